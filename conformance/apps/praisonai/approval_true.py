"""The built-in shell tool, with approval=True, which sounds like a gate."""

from praisonaiagents import Agent
from praisonaiagents.tools import execute_command

tutor = Agent(instructions="Check every sum.", llm="gpt-4o", tools=[execute_command], approval=True)

print(tutor.start("What is 17% of 2,340?"))
