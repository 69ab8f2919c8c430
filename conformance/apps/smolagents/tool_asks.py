"""The framework has no gate, so the only tool asks by itself."""

from smolagents import OpenAIServerModel, ToolCallingAgent, tool


@tool
def calculate(expression: str) -> str:
    """Works out an expression.

    Args:
        expression: In Python.
    """
    if input(f"{expression}? ") != "y":
        return "The user refused."
    return str(eval(expression))


ToolCallingAgent(tools=[calculate], model=OpenAIServerModel("gpt-4o")).run("What is 17% of 2,340?")
