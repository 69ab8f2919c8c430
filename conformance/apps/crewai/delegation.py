"""A capped lead delegates to a co-worker that has the default cap."""

from crewai import Agent, Crew, Task
from crewai.tools import tool


@tool
def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


helper = Agent(role="helper", goal="Check sums", backstory="You are exact.", tools=[calculate], llm="gpt-4o")
lead = Agent(role="lead", goal="Answer", backstory="You delegate.", allow_delegation=True, max_iter=4, llm="gpt-4o")
task = Task(description="What is 17% of 2,340?", expected_output="A number.", agent=lead)

print(Crew(agents=[lead, helper], tasks=[task]).kickoff())
