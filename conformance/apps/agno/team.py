"""The team has limits, and its member has none."""

from agno.agent import Agent
from agno.models.openai import OpenAIChat
from agno.team import Team


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


helper = Agent(id="helper", name="helper", model=OpenAIChat(id="gpt-4o"), tools=[calculate])
team = Team(name="lead", members=[helper], model=OpenAIChat(id="gpt-4o"), tool_call_limit=4, max_iterations=4)

print(team.run("What is 17% of 2,340?").content)
