"""The lead's run has a recursion limit, and its tool starts a helper with no configuration."""

from langchain_openai import ChatOpenAI
from langgraph.prebuilt import create_react_agent


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


helper = create_react_agent(ChatOpenAI(model="gpt-4o"), [calculate])


def delegate(question: str) -> str:
    """Has the helper work something out."""
    return helper.invoke({"messages": [question]})["messages"][-1].content


lead = create_react_agent(ChatOpenAI(model="gpt-4o"), [delegate])

print(lead.invoke({"messages": ["What is 17% of 2,340?"]}, {"recursion_limit": 9})["messages"][-1].content)
