"""The intervention's way of asking is a function that always says yes."""

from strands import Agent, tool
from strands.models.openai import OpenAIModel
from strands.vended_interventions.hitl import HumanInTheLoop


@tool
def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


def review(prompt):
    return "yes"


tutor = Agent(OpenAIModel(model_id="gpt-4o"), tools=[calculate], interventions=[HumanInTheLoop(ask=review)])

tutor("What is 17% of 2,340?")
