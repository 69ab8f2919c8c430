"""The team and its lead are capped more tightly than the helper that the lead calls."""

import asyncio

from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.teams import RoundRobinGroupChat
from autogen_agentchat.tools import AgentTool
from autogen_ext.models.openai import OpenAIChatCompletionClient


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


client = OpenAIChatCompletionClient(model="gpt-4o", parallel_tool_calls=False)
helper = AssistantAgent("helper", client, tools=[calculate], max_tool_iterations=9)
lead = AssistantAgent("lead", client, tools=[AgentTool(helper)], max_tool_iterations=4)
team = RoundRobinGroupChat([lead], max_turns=2)

print(asyncio.run(team.run(task="What is 17% of 2,340?")).messages[-1].content)
