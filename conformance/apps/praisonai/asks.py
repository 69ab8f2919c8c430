"""The built-in shell tool, with the back end that asks in the terminal."""

from praisonaiagents import Agent
from praisonaiagents.approval import ConsoleBackend
from praisonaiagents.tools import execute_command

tutor = Agent(instructions="Check every sum.", llm="gpt-4o", tools=[execute_command], approval=ConsoleBackend())

print(tutor.start("What is 17% of 2,340?"))
