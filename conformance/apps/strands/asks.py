"""An intervention asks in the terminal before every tool call."""

from strands import Agent, tool
from strands.models.openai import OpenAIModel
from strands.vended_interventions.hitl import HumanInTheLoop


@tool
def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


tutor = Agent(OpenAIModel(model_id="gpt-4o"), tools=[calculate], interventions=[HumanInTheLoop(ask="stdio")])

tutor("What is 17% of 2,340?")
