"""The lead has a limit on model calls, and its tool starts a helper that has none."""

from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


helper = create_agent("openai:gpt-4o", tools=[calculate])


def delegate(question: str) -> str:
    """Has the helper work something out."""
    return helper.invoke({"messages": [question]})["messages"][-1].content


lead = create_agent("openai:gpt-4o", tools=[delegate], middleware=[ModelCallLimitMiddleware(run_limit=4)])

print(lead.invoke({"messages": ["What is 17% of 2,340?"]})["messages"][-1].content)
