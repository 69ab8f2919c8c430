"""The only tool needs approval, and the program puts each request to a person."""

from agents import Agent, Runner, function_tool, set_default_openai_api


@function_tool(needs_approval=True)
def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


set_default_openai_api("chat_completions")
tutor = Agent(name="tutor", model="gpt-4o", tools=[calculate])

result = Runner.run_sync(tutor, "What is 17% of 2,340?")
while result.interruptions:
    state = result.to_state()
    for request in result.interruptions:
        if input(f"{request.arguments}? ") == "y":
            state.approve(request)
        else:
            state.reject(request)
    result = Runner.run_sync(tutor, state)
print(result.final_output)
