"""The only tool needs approval, and the program grants each request by itself."""

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


review = HumanInTheLoopMiddleware(interrupt_on={"calculate": True})
tutor = create_agent("openai:gpt-4o", tools=[calculate], middleware=[review], checkpointer=InMemorySaver())
thread = {"configurable": {"thread_id": "1"}}

result = tutor.invoke({"messages": ["What is 17% of 2,340?"]}, thread)
while "__interrupt__" in result:
    result = tutor.invoke(Command(resume={"decisions": [{"type": "approve"}]}), thread)
print(result["messages"][-1].content)
