"""A capped lead manages a helper that has the default cap."""

from smolagents import OpenAIServerModel, ToolCallingAgent, tool


@tool
def calculate(expression: str) -> str:
    """Works out an expression.

    Args:
        expression: In Python.
    """
    return str(eval(expression))


model = OpenAIServerModel("gpt-4o")
helper = ToolCallingAgent(tools=[calculate], model=model, name="helper", description="Works something out.")
lead = ToolCallingAgent(tools=[], model=model, managed_agents=[helper], max_steps=4)

lead.run("What is 17% of 2,340?")
