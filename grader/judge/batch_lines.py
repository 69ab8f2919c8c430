"""The lines of OpenAI's batch files, for its Chat Completions and its Responses endpoint."""

from typing import Any

from openai.types.chat import ChatCompletion

from grader.judge.calls import Call, safe_text
from grader.judge.limits import Unanswered
from grader.judge.model_specs import ModelSpecs


def request_line(name: str, call: Call, specs: ModelSpecs) -> dict[str, Any]:
    url, body = "/v1/chat/completions", specs.parameters.applied_to(call)
    if specs.listed.get("mode") == "responses":
        url, body = "/v1/responses", {"input": call["messages"], "max_output_tokens": call["max_tokens"]}
        body["text"] = {"format": {"type": "json_schema", **call["response_format"]["json_schema"]}}
    return {"custom_id": name, "method": "POST", "url": url, "body": {"model": specs.name, **body}}


def completion_in(result: dict[str, Any]) -> ChatCompletion:
    """Asks for no more than the text, since answers may be put together by hand. Raises Unanswered."""
    match result:
        case {"error": {"message": str(message)}} | {"response": {"body": {"error": {"message": str(message)}}}}:
            problem = safe_text(message)
        case {"response": {"body": {"choices": [{"message": dict(message)} as choice, *_]} as body}}:
            usage = _tokens(body, "prompt_tokens", "completion_tokens")
            return _completion(message.get("content"), message.get("refusal"), choice.get("finish_reason"), *usage)
        case {"response": {"body": {"output": list(output)} as body}}:
            text, refusal = _joined(output, "text"), _joined(output, "refusal")
            return _completion(text, refusal, _finish_reason(body), *_tokens(body, "input_tokens", "output_tokens"))
        case _:
            problem = "it has no response.body.choices and no response.body.output"
    raise Unanswered(f"the batch has no usable answer: {problem}", "add --batch-out to ask again")


def _completion(text: object, refusal: object, finish_reason: object, read: int, written: int) -> ChatCompletion:
    message = {"role": "assistant", "content": str(text or ""), "refusal": str(refusal or "")}
    choice: Any = {"index": 0, "message": message, "finish_reason": finish_reason or "stop"}
    usage: Any = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    return ChatCompletion.construct(choices=[choice], usage=usage)


def _tokens(body: dict[str, Any], read: str, written: str) -> tuple[int, int]:
    usage = body.get("usage")
    match (usage.get(read), usage.get(written)) if isinstance(usage, dict) else None:
        case int(input_tokens), int(output_tokens):
            return input_tokens, output_tokens
    return 0, 0


def _joined(output: list[Any], key: str) -> str:
    """From the messages alone: the model's reasoning is an item of the output too."""
    texts: list[str] = []
    for item in output:
        match item:
            case {"type": "message", "content": list(parts)}:
                texts += (str(part.get(key, "")) for part in parts if isinstance(part, dict))
    return "".join(texts)


def _finish_reason(body: dict[str, Any]) -> str:
    match body:
        case {"incomplete_details": {"reason": reason}}:
            return "content_filter" if reason == "content_filter" else "length"
    return "stop"
