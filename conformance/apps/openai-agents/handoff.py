"""The run is capped, and the lead hands over to the helper."""

from agents import Agent, Runner, function_tool, set_default_openai_api


@function_tool
def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


set_default_openai_api("chat_completions")
helper = Agent(name="helper", model="gpt-4o", tools=[calculate])
lead = Agent(name="lead", model="gpt-4o", handoffs=[helper])

print(Runner.run_sync(lead, "What is 17% of 2,340?", max_turns=4).final_output)
