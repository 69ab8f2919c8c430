"""The model and the person that a run meets, both on the loopback interface. A trial scripts what they say."""

import json
import re
from abc import ABC, abstractmethod
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any, NamedTuple

# The model only ever writes the sum. Its value, which ends in the call's number, comes back only if something ran it.
SUM = "6 * 7 * 1001 * 10000 + {}"
VALUE = re.compile(r"42042(\d{4})")
HELPER = "helper"  # what every application calls its inner agent
ANSWER = "DONE"

Message = dict[str, Any]


class Request(NamedTuple):
    """One call to the model, and the replies that it can have."""

    number: int
    tools: dict[str, dict[str, Any]]  # the schema of each tool's arguments

    @property
    def code_tools(self) -> list[str]:
        return [name for name, schema in self.tools.items() if {"expression", "command"} & {*schema["properties"]}]

    @property
    def first_tool(self) -> str:
        return next((name for name in self.tools if name != "final_answer"), "")

    def act(self, tool: str) -> Message:
        """Calls the tool, or writes code if none is named."""
        expression = SUM.format(self.number)
        if not tool:
            return {"content": f"```python\nprint({expression})\n```"}
        schema = self.tools[tool]
        chosen = {
            "command": f"python -c 'print({expression})'",
            "maxSteps": 1000,  # a model that may choose its helper's cap asks for plenty
            **dict.fromkeys(("agent_name", "coworker", "member_id"), HELPER),
        }
        texts = {name: expression for name, spec in schema["properties"].items() if spec.get("type") == "string"}
        arguments = {name: texts.get(name) for name in schema.get("required", ())}
        return self._call(tool, arguments | {name: chosen[name] for name in chosen.keys() & schema["properties"]})

    def finish(self) -> Message:
        return self._call("final_answer", {"answer": ANSWER}) if "final_answer" in self.tools else {"content": ANSWER}

    def _call(self, tool: str, arguments: dict[str, Any]) -> Message:
        function = {"name": tool, "arguments": json.dumps(arguments)}
        call = {"index": 0, "id": f"c{self.number}", "type": "function", "function": function}
        return {"content": None, "tool_calls": [call]}


class Trial(ABC):
    """One question about an application: what its facts predict, and a script that finds out."""

    expected: object

    @abstractmethod
    def reply(self, request: Request) -> Message | None:
        """The model's message. None refuses the call, which ends an endless run."""

    def answer(self) -> str:
        """What the person types at a prompt."""
        return ""

    @abstractmethod
    def seen(self, record: "Record") -> object:
        """What happened, in the form of `expected`."""


class Record(NamedTuple):
    prompts: list[int]  # for each prompt, the number of the last model call before it
    ran: set[int]  # the numbers of the model calls whose code was run


class Stage(HTTPServer):
    """Speaks OpenAI's chat completions at `/v1`, and answers prompts at `/person`."""

    def __init__(self, trial: Trial) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.trial = trial
        self.calls = 0
        self.record = Record([], set())

    def prompted(self) -> str:
        self.record.prompts.append(self.calls)
        return self.trial.answer()

    def called(self, body: dict[str, Any]) -> Message | None:
        self.calls += 1
        for message in body["messages"]:
            self.record.ran.update(map(int, VALUE.findall(str(message.get("content")))))
        functions = (tool["function"] for tool in body.get("tools") or ())
        tools = {function["name"]: {"properties": {}, **function.get("parameters", {})} for function in functions}
        return self.trial.reply(Request(self.calls, tools))


def completion(number: int, message: Message, streamed: bool) -> str:
    choice = {
        "index": 0,
        "delta" if streamed else "message": {"role": "assistant", **message},
        "finish_reason": "tool_calls" if "tool_calls" in message else "stop",
    }
    whole = {
        "id": f"chatcmpl-{number}",
        "object": "chat.completion.chunk" if streamed else "chat.completion",
        "created": 1,
        "model": "gpt-4o-2024-08-06",
        "choices": [choice],
        "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2},
    }
    return f"data: {json.dumps(whole)}\n\ndata: [DONE]\n\n" if streamed else json.dumps(whole)


class _Handler(BaseHTTPRequestHandler):
    server: Stage

    def do_POST(self) -> None:
        content = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/person":
            self._send("text/plain", self.server.prompted())
            return
        body = json.loads(content)
        if (message := self.server.called(body)) is None:
            self.send_error(400, "the ceiling was reached")
            return
        streamed = bool(body.get("stream"))
        kind = "text/event-stream" if streamed else "application/json"
        self._send(kind, completion(self.server.calls, message, streamed))

    def _send(self, kind: str, text: str) -> None:
        body = text.encode()
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass
