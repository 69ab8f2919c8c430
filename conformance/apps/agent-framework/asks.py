"""The only tool needs approval, and the program puts each request to a person."""

import asyncio

from agent_framework import Agent, Message, tool
from agent_framework.openai import OpenAIChatCompletionClient


@tool(approval_mode="always_require")
def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


async def main():
    tutor = Agent(OpenAIChatCompletionClient(model="gpt-4o"), tools=[calculate])
    session = tutor.create_session()
    result = await tutor.run("What is 17% of 2,340?", session=session)
    while result.user_input_requests:
        answers = [
            request.to_function_approval_response(input(f"{request.function_call.arguments}? ") == "y")
            for request in result.user_input_requests
        ]
        result = await tutor.run(Message("user", answers), session=session)
    print(result.text)


asyncio.run(main())
