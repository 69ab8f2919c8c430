"""The only tool needs approval, and the program puts each request to a person."""

import asyncio

from google.adk.agents import Agent
from google.adk.models.lite_llm import LiteLlm
from google.adk.runners import InMemoryRunner
from google.adk.tools import FunctionTool
from google.genai import types


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


async def main():
    tutor = Agent(
        name="tutor", model=LiteLlm("openai/gpt-4o"), tools=[FunctionTool(calculate, require_confirmation=True)]
    )
    runner = InMemoryRunner(agent=tutor)
    session = await runner.session_service.create_session(app_name=runner.app_name, user_id="ada")
    parts = [types.Part(text="What is 17% of 2,340?")]
    while parts:
        message, parts = types.Content(role="user", parts=parts), []
        async for event in runner.run_async(user_id="ada", session_id=session.id, new_message=message):
            for call in event.get_function_calls():
                if call.name == "adk_request_confirmation":
                    answer = {"confirmed": input(f"{call.args}? ") == "y"}
                    response = types.FunctionResponse(id=call.id, name=call.name, response=answer)
                    parts.append(types.Part(function_response=response))


asyncio.run(main())
