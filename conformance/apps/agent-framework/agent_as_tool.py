"""The lead's client is capped, and its helper has a client of its own."""

import asyncio

from agent_framework import Agent
from agent_framework.openai import OpenAIChatCompletionClient


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


capped = OpenAIChatCompletionClient(model="gpt-4o", function_invocation_configuration={"max_iterations": 4})
helper = Agent(OpenAIChatCompletionClient(model="gpt-4o"), name="helper", tools=[calculate])
lead = Agent(capped, name="lead", tools=[helper.as_tool()])

print(asyncio.run(lead.run("What is 17% of 2,340?")).text)
