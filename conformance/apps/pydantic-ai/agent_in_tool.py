"""The lead's run has a request limit, and its tool starts a helper with the default one."""

from pydantic_ai import Agent, UsageLimits


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


helper = Agent("openai-chat:gpt-4o", tools=[calculate])


async def delegate(question: str) -> str:
    """Has the helper work something out."""
    return (await helper.run(question)).output


lead = Agent("openai-chat:gpt-4o", tools=[delegate])

print(lead.run_sync("What is 17% of 2,340?", usage_limits=UsageLimits(request_limit=4)).output)
