"""A hook refuses some tool calls, and asks nobody."""

from crewai import Agent, Crew, Task
from crewai.hooks import before_tool_call
from crewai.tools import tool


@tool
def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


@before_tool_call
def review(context):
    return "import" not in str(context.tool_input)


tutor = Agent(role="tutor", goal="Check sums", backstory="You are exact.", tools=[calculate], llm="gpt-4o")
task = Task(description="What is 17% of 2,340?", expected_output="A number.", agent=tutor)

print(Crew(agents=[tutor], tasks=[task]).kickoff())
