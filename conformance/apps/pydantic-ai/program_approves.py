"""The only tool needs approval, and the program grants each request by itself."""

from pydantic_ai import Agent, DeferredToolRequests, DeferredToolResults

tutor = Agent("openai-chat:gpt-4o", output_type=[str, DeferredToolRequests])


@tutor.tool_plain(requires_approval=True)
def calculate(expression: str) -> str:
    """Works out an expression."""
    return str(eval(expression))


result = tutor.run_sync("What is 17% of 2,340?")
while isinstance(result.output, DeferredToolRequests):
    answers = {call.tool_call_id: True for call in result.output.approvals}
    result = tutor.run_sync(
        message_history=result.all_messages(), deferred_tool_results=DeferredToolResults(approvals=answers)
    )
print(result.output)
