"""Translates between OpenAI's chat completions, which the scripted model speaks, and other providers' protocols."""

from collections.abc import Callable
from typing import NamedTuple


class Protocol(NamedTuple):
    as_chat: Callable  # of a request
    from_chat: Callable  # of a response


def _chat_request(body, parts):
    messages = [{"content": part["text"]} for part in parts]
    return {"model": body.get("model", ""), "messages": messages, "response_format": {}}


def _unpacked(completion):
    (choice,), usage = completion["choices"], completion["usage"]
    cut_short = choice["finish_reason"] == "length"
    return choice["message"]["content"], cut_short, usage["prompt_tokens"], usage["completion_tokens"]


def _anthropic_response(completion):
    text, cut_short, read, written = _unpacked(completion)
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": completion["model"],
        "content": [{"type": "text", "text": text}],
        "stop_reason": "max_tokens" if cut_short else "end_turn",
        "usage": {"input_tokens": read, "output_tokens": written},
    }


def _gemini_response(completion):
    text, cut_short, read, written = _unpacked(completion)
    content = {"role": "model", "parts": [{"text": text}]}
    return {
        "candidates": [{"content": content, "finishReason": "MAX_TOKENS" if cut_short else "STOP"}],
        "usageMetadata": {"promptTokenCount": read, "candidatesTokenCount": written, "totalTokenCount": read + written},
    }


def _ollama_response(completion):
    text, cut_short, read, written = _unpacked(completion)
    return {
        "message": {"role": "assistant", "content": text},
        "done": True,
        "done_reason": "length" if cut_short else "stop",
        "prompt_eval_count": read,
        "eval_count": written,
    }


def _responses_response(completion):
    text, _, read, written = _unpacked(completion)
    reasoning = {"type": "reasoning", "content": [{"type": "reasoning_text", "text": "Let me see {"}]}
    message = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}
    return {"output": [reasoning, message], "error": None, "usage": {"input_tokens": read, "output_tokens": written}}


RESPONSES = Protocol(
    lambda body: _chat_request(body, ({"text": each["content"]} for each in body["input"])), _responses_response
)
_BY_PATH = {
    "/chat/completions": Protocol(dict, dict),
    "/messages": Protocol(
        lambda body: _chat_request(body, [*body["system"], *body["messages"][0]["content"]]), _anthropic_response
    ),
    ":generateContent": Protocol(
        lambda body: _chat_request(
            body, [*body.get("system_instruction", {}).get("parts", ()), *body["contents"][0]["parts"]]
        ),
        _gemini_response,
    ),
    "/api/chat": Protocol(lambda body: {**body, "response_format": {}}, _ollama_response),
}


def at(path):
    return next((protocol for ending, protocol in _BY_PATH.items() if path.partition("?")[0].endswith(ending)), None)
