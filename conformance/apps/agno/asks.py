"""The only tool needs approval, and the program puts each request to a person."""

from agno.agent import Agent
from agno.db.in_memory import InMemoryDb
from agno.models.openai import OpenAIChat
from agno.tools import tool


@tool(requires_confirmation=True)
def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


tutor = Agent(model=OpenAIChat(id="gpt-4o"), tools=[calculate], db=InMemoryDb())
result = tutor.run("What is 17% of 2,340?")
while result.is_paused:
    for requirement in result.active_requirements:
        if input(f"{requirement.tool_execution.tool_args}? ") == "y":
            requirement.confirm()
        else:
            requirement.reject()
    result = tutor.continue_run(result, requirements=result.requirements)
print(result.content)
