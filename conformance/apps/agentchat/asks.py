"""The executor's approval function asks a person."""

import asyncio

from autogen_agentchat.agents import ApprovalResponse, AssistantAgent, CodeExecutorAgent
from autogen_agentchat.conditions import TextMentionTermination
from autogen_agentchat.teams import RoundRobinGroupChat
from autogen_ext.code_executors.local import LocalCommandLineCodeExecutor
from autogen_ext.models.openai import OpenAIChatCompletionClient


def review(request):
    return ApprovalResponse(approved=input(f"{request.code}? ") == "y", reason="The user decided.")


coder = AssistantAgent("coder", OpenAIChatCompletionClient(model="gpt-4o"))
runner = CodeExecutorAgent("runner", code_executor=LocalCommandLineCodeExecutor(), approval_func=review)
team = RoundRobinGroupChat([coder, runner], termination_condition=TextMentionTermination("DONE"))

print(asyncio.run(team.run(task="What is 17% of 2,340?")).messages[-1].content)
