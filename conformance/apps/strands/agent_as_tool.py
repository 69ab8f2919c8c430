"""The request has a limit, and the helper is the lead's tool."""

from strands import Agent, tool
from strands.models.openai import OpenAIModel


@tool
def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


helper = Agent(OpenAIModel(model_id="gpt-4o"), name="helper", tools=[calculate])
lead = Agent(OpenAIModel(model_id="gpt-4o"), name="lead", tools=[helper.as_tool()])

lead("What is 17% of 2,340?", limits={"turns": 6})
