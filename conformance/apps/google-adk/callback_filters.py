"""A callback refuses some tool calls, and asks nobody."""

import asyncio

from google.adk.agents import Agent
from google.adk.models.lite_llm import LiteLlm
from google.adk.runners import InMemoryRunner


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


def review(tool, args, tool_context):
    return {"error": "No imports."} if "import" in args["expression"] else None


tutor = Agent(name="tutor", model=LiteLlm("openai/gpt-4o"), tools=[calculate], before_tool_callback=review)

asyncio.run(InMemoryRunner(agent=tutor).run_debug("What is 17% of 2,340?"))
