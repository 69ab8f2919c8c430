"""A hook asks a person before every tool call."""

from crewai import Agent, Crew, Task
from crewai.hooks import before_tool_call
from crewai.tools import tool


@tool
def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


@before_tool_call
def review(context):
    return context.request_human_input(prompt=f"{context.tool_input}?") == "y"


tutor = Agent(role="tutor", goal="Check sums", backstory="You are exact.", tools=[calculate], llm="gpt-4o")
task = Task(description="What is 17% of 2,340?", expected_output="A number.", agent=tutor)

print(Crew(agents=[tutor], tasks=[task]).kickoff())
