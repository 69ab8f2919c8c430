"""The gate has a pattern where it needs a tool's exact name."""

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


review = HumanInTheLoopMiddleware(interrupt_on={"calc*": True})
tutor = create_agent("openai:gpt-4o", tools=[calculate], middleware=[review], checkpointer=InMemorySaver())
thread = {"configurable": {"thread_id": "1"}}

result = tutor.invoke({"messages": ["What is 17% of 2,340?"]}, thread)
while "__interrupt__" in result:
    decision = "approve" if input(f"{result['__interrupt__'][0].value}? ") == "y" else "reject"
    result = tutor.invoke(Command(resume={"decisions": [{"type": decision}]}), thread)
print(result["messages"][-1].content)
