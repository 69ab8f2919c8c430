"""Every tool needs approval, from a back end that grants it by itself."""

from praisonaiagents import Agent
from praisonaiagents.approval import ApprovalConfig, AutoApproveBackend


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


review = ApprovalConfig(backend=AutoApproveBackend(), all_tools=True)
tutor = Agent(instructions="Check every sum.", llm="gpt-4o", tools=[calculate], approval=review)

print(tutor.start("What is 17% of 2,340?"))
