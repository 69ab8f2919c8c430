"""The intervention lets one of two tools pass."""

from strands import Agent, tool
from strands.models.openai import OpenAIModel
from strands.vended_interventions.hitl import HumanInTheLoop


@tool
def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


@tool
def estimate(expression: str) -> str:
    """Works out an expression, to the nearest whole number."""
    return str(round(eval(expression)))


tutor = Agent(
    OpenAIModel(model_id="gpt-4o"),
    tools=[calculate, estimate],
    interventions=[HumanInTheLoop(ask="stdio", allowed_tools=["calculate"])],
)

tutor("What is 17% of 2,340?")
