"""The lead is capped more tightly than the helper that is its tool."""

from praisonaiagents import Agent, ExecutionConfig


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


helper = Agent(name="helper", instructions="Check every sum.", llm="gpt-4o", tools=[calculate])
lead = Agent(
    name="lead", instructions="Delegate.", llm="gpt-4o", tools=[helper.as_tool()], execution=ExecutionConfig(max_iter=4)
)

print(lead.start("What is 17% of 2,340?"))
