"""The run is capped, and the helper is the lead's tool."""

import asyncio

from google.adk.agents import Agent
from google.adk.agents.run_config import RunConfig
from google.adk.models.lite_llm import LiteLlm
from google.adk.runners import InMemoryRunner
from google.adk.tools.agent_tool import AgentTool


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


helper = Agent(name="helper", model=LiteLlm("openai/gpt-4o"), tools=[calculate])
lead = Agent(name="lead", model=LiteLlm("openai/gpt-4o"), tools=[AgentTool(agent=helper)])

asyncio.run(InMemoryRunner(agent=lead).run_debug("What is 17% of 2,340?", run_config=RunConfig(max_llm_calls=6)))
