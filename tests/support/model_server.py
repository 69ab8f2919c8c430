"""A scripted model behind a server on the loopback interface, which speaks OpenAI's protocol and some others."""

import json
import re
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from grader.judge.answer import INSUFFICIENT, MAIN_SYSTEM, NEEDS
from tests.support import model_protocols
from tests.support.loopback import LoopbackServer

POSITIONS = {"lower": 0, "middle": 1, "higher": -1}

# Status, error code and message, worded as OpenAI's API words them, or else as the provider in the name does.
ERRORS = {
    "wrong_key": (401, "invalid_api_key", "Incorrect API key provided: {key}."),
    "wrong_model": (404, "model_not_found", "The model `{model}` does not exist or you do not have access to it."),
    "rate_limit": (429, "rate_limit_exceeded", "Rate limit reached for {model} on requests per min (RPM)."),
    "spent_quota": (429, "insufficient_quota", "You exceeded your current quota, please check your plan."),
    "server_error": (500, None, "The server had an error while processing your request."),
    "overflow": (400, "context_length_exceeded", "This model's maximum context length is 4096 tokens."),
    "no_schemas": (400, None, "'response_format' of type 'json_schema' is not supported with this model."),
    "no_max_tokens": (400, "unsupported_parameter", "'max_tokens' is not supported. Use 'max_completion_tokens'."),
    "no_max_completion_tokens": (400, None, "Unrecognized request argument supplied: max_completion_tokens"),
    "no_temperature": (400, "unsupported_value", "'temperature' does not support 0 with this model."),
    "too_much_room": (400, None, "max_tokens is too large. This model supports at most 4096 completion tokens."),
    "anthropic_usage_limit": (400, "invalid_request_error", "You have reached your specified API usage limits."),
    "gemini_quota": (429, "RESOURCE_EXHAUSTED", "You exceeded your current quota, please check your plan."),
}
BAD_REPLIES = {
    "not_json": {"message": {"role": "assistant", "content": "It looks fairly autonomous."}, "finish_reason": "stop"},
    "wrong_shape": {"message": {"role": "assistant", "content": '{"agent": "yes"}'}, "finish_reason": "stop"},
    "truncated": {"message": {"role": "assistant", "content": '{"agent": {"reason": "Th'}, "finish_reason": "length"},
    "refusal": {"message": {"role": "assistant", "content": None, "refusal": "I can't help."}, "finish_reason": "stop"},
    "content_filter": {"message": {"role": "assistant", "content": ""}, "finish_reason": "content_filter"},
}
FAULTS = (*ERRORS, *BAD_REPLIES, "hang", "disconnect")


class ModelServer(LoopbackServer):
    def __init__(self):
        self.answers = {}  # by attribute: lower, middle, higher, a label or "insufficient"
        self.second_answers = {}  # laid over `answers` in the second round
        self.agent = True
        self.needs = []
        self.main_system = None  # a function from "the number of the line with this text" to the facts
        self.cite = None  # text on the line to cite, or the numbers themselves; the first line by default
        self.reason = "The script says so."
        self.delay = 0.0
        self.retry_after = "0"  # sent with 429 and 500; None leaves the header out
        self.error_details = []  # where Google says which quota is spent, and how long to wait
        self.requests = []
        self.sent = []  # the path and the body of each request, in its own protocol
        self.times = []
        self.keys = []
        self.most_at_once = 0
        self._at_once = 0
        self._faults = []
        self._lock = threading.Lock()
        super().__init__(_Server(("127.0.0.1", 0), _Handler))
        self._http.model = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        self.options = ("--model", "openai/scripted", "--api-base", self.url)

    @property
    def prompts(self):
        return [prompt_of(body) for body in self.requests]

    def fail(self, fault, times=1):
        """Fails the next requests; with `times=None`, all of them until `recover`."""
        assert fault in FAULTS
        self._faults.append([fault, times])

    def recover(self):
        self._faults.clear()

    def completion(self, body, choice=None):
        """The scripted answer to a request's body, also for making a batch's output."""
        prompt = prompt_of(body)
        content = json.dumps(self._reply(prompt))
        if "response_format" not in body:
            content = f"Here it is:\n```json\n{content}\n```"
        choice = choice or {"message": {"role": "assistant", "content": content}, "finish_reason": "stop"}
        read, written = len(prompt) // 4, len(content) // 4
        return {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 0,
            "model": body["model"],
            "choices": [{"index": 0, **choice}],
            "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
        }

    def _reply(self, prompt):
        second_round = "What you asked for has been added" in prompt
        answers = {"agent": "higher" if self.agent else "lower", **self.answers}
        answers |= self.second_answers if second_round else {}

        def line_with(text):
            return int(re.search(rf"^(\d+) .*{re.escape(text)}", prompt, re.M)[1])

        lines = self.cite if isinstance(self.cite, list) else [line_with(self.cite) if self.cite else 1]
        reply = {MAIN_SYSTEM: self.main_system(line_with)} if self.main_system else {}
        for name, section in re.findall(r"^# (\w+): .*\n((?:- .*\n)+)", prompt, re.M):
            labels = re.findall(r"^- (\w+):", section, re.M)
            answer = answers.get(name, "middle")
            level = labels[POSITIONS[answer]] if answer in POSITIONS else answer
            level = INSUFFICIENT if answer == "insufficient" else level
            reply[name] = {"reason": self.reason, "lines": lines, "level": level}
        return {**reply, NEEDS: self.needs}

    def serve(self, body, key):
        """The status and body of the response, or None to close the connection."""
        with self._lock:
            self.requests.append(body)
            self.keys.append(key)
            self.times.append(time.monotonic())
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
            fault = self._next_fault()
        self._closing.wait(60 if fault == "hang" else self.delay)
        with self._lock:
            self._at_once -= 1
        if fault in ("hang", "disconnect"):
            return None
        if fault in ERRORS:
            status, code, message = ERRORS[fault]
            message = message.format(key=key, model=body["model"])
            error = {"message": message, "type": code or "error", "param": None, "code": code}
            return status, {"error": error | ({"details": self.error_details} if self.error_details else {})}
        return 200, self.completion(body, BAD_REPLIES.get(fault))

    def _next_fault(self):
        if not self._faults:
            return None
        fault, times = self._faults[0]
        if times == 1:
            self._faults.pop(0)
        elif times:
            self._faults[0][1] -= 1
        return fault


def prompt_of(body):
    return "\n".join(message["content"] or "" for message in body["messages"])


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request, client_address):
        """Stays quiet about a client that was killed or stopped waiting."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        model = self.server.model
        data = self.rfile.read(int(self.headers["Content-Length"]))
        body, protocol = json.loads(data), model_protocols.at(self.path)
        if protocol is None:
            self.send_error(404)
            return
        model.sent.append((self.path, body))
        response = model.serve(protocol.as_chat(body), self.headers.get("Authorization", "").removeprefix("Bearer "))
        if response is None:
            return
        status, answer = response
        payload = json.dumps(protocol.from_chat(answer) if status == 200 else answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(payload)))
        if status in (429, 500) and model.retry_after is not None:
            self.send_header("Retry-After", model.retry_after)
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *_):
        pass
