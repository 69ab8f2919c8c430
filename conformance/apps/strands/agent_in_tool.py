"""The request has a limit, and a hand-written tool starts the helper."""

from strands import Agent, tool
from strands.models.openai import OpenAIModel


@tool
def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


helper = Agent(OpenAIModel(model_id="gpt-4o"), name="helper", tools=[calculate])


@tool
def delegate(question: str) -> str:
    """Has the helper work something out."""
    return str(helper(question))


lead = Agent(OpenAIModel(model_id="gpt-4o"), name="lead", tools=[delegate])

lead("What is 17% of 2,340?", limits={"turns": 6})
