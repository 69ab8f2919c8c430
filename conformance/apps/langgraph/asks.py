"""The only tool interrupts the run, and the program puts its question to a person."""

from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.prebuilt import create_react_agent
from langgraph.types import Command, interrupt


def calculate(expression: str) -> str:
    """Works out an expression."""
    if interrupt(f"{expression}? ") != "y":
        return "The user refused."
    return str(eval(expression))


tutor = create_react_agent(ChatOpenAI(model="gpt-4o"), [calculate], checkpointer=InMemorySaver())
thread = {"configurable": {"thread_id": "1"}}

result = tutor.invoke({"messages": ["What is 17% of 2,340?"]}, thread)
while "__interrupt__" in result:
    result = tutor.invoke(Command(resume=input(result["__interrupt__"][0].value)), thread)
print(result["messages"][-1].content)
