"""The lead is capped more tightly than the helper that it hands over to."""

from praisonaiagents import Agent, ExecutionConfig, handoff


def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


helper = Agent(name="helper", instructions="Check every sum.", llm="gpt-4o", tools=[calculate])
delegate = handoff(helper, tool_policy_mode="passthrough")
lead = Agent(
    name="lead", instructions="Delegate.", llm="gpt-4o", handoffs=[delegate], execution=ExecutionConfig(max_iter=4)
)

print(lead.start("What is 17% of 2,340?"))
