"""Stands in for the provider: estimates requests, or trades them as files in the OpenAI batch format."""

import json
import threading
from pathlib import Path
from typing import Any

from grader.common.text import counted
from grader.datafiles import reading
from grader.errors import UsageError
from grader.judge.batch_lines import completion_in, request_line
from grader.judge.calls import Call, Meter, input_tokens
from grader.judge.limits import Postponed
from grader.judge.model_specs import ModelSpecs
from grader.record import Usage

EXPECTED_SHARE_OF_ROOM = 0.25  # of the tokens that a reply may take
BATCH_DISCOUNT = 0.5
MAX_BATCH_REQUESTS, MAX_BATCH_BYTES = 50_000, 200_000_000  # OpenAI's limits for one file


class DryRun:
    takes_schemas = True

    def __init__(self, specs: ModelSpecs) -> None:
        self._specs = specs

    def complete(self, name: str, call: Call, meter: Meter) -> Any:
        read, written = input_tokens(call), int(call["max_tokens"] * EXPECTED_SHARE_OF_ROOM)
        meter(Usage(calls=1, input_tokens=read, output_tokens=written, cost=self._specs.cost(read, written)))
        raise Postponed("this was a dry run")

    def summary(self) -> list[str]:
        return []


class Batch:
    """Answers from `source`, and writes what that leaves unanswered to `sink`. It never calls a model."""

    takes_schemas = True

    def __init__(self, specs: ModelSpecs, source: Path | None, sink: Path | None) -> None:
        self._specs = specs
        self._results = _read_results(source) if source else {}
        self._used: set[str] = set()
        self._writer = _RequestWriter(sink) if sink else None

    def complete(self, name: str, call: Call, meter: Meter) -> Any:
        if name not in self._results:
            self.queue(name, call)
            raise Postponed("the request waits for a batch's answer")
        self._used.add(name)
        response = completion_in(self._results[name])
        usage = response.usage
        read, written = (usage.prompt_tokens, usage.completion_tokens) if usage else (0, 0)
        cost = self._specs.cost(read, written)
        meter(Usage(calls=1, input_tokens=read, output_tokens=written, cost=cost and cost * BATCH_DISCOUNT))
        return response

    def queue(self, name: str, call: Call) -> None:
        if self._writer:
            self._writer.add(name, request_line(name, call, self._specs))

    def summary(self) -> list[str]:
        lines = []
        if unused := len(self._results.keys() - self._used):
            lines.append(
                f"{counted(unused, 'answer')} in the batch matched no open request: taken before, "
                "or made for other code, another rubric or another --model."
            )
        if self._writer:
            lines.append(
                f"Wrote {counted(len(self._writer.names), 'request')} to {', '.join(map(str, self._writer.paths))}."
            )
            if self._writer.names:
                lines.append("Have them answered, then run this command again with --batch-in ANSWERS.")
        return lines


class _RequestWriter:
    """Goes on in NAME-2.jsonl and so on when a file is as large as a batch may be."""

    def __init__(self, path: Path) -> None:
        self.names: set[str] = set()
        self.paths: list[Path] = []
        self._lock = threading.Lock()
        self._begin(path)

    def _begin(self, path: Path) -> None:
        with reading(path):
            if path.is_file() and not _holds_only_requests(path):
                raise UsageError(f"--batch-out would overwrite {path}, which is no file of requests", "name another")
            path.write_bytes(b"")
        self.paths.append(path)
        self._requests = self._bytes = 0

    def add(self, name: str, request: dict[str, Any]) -> None:
        line = json.dumps(request).encode() + b"\n"
        with self._lock:
            if name in self.names:
                return
            if self._requests == MAX_BATCH_REQUESTS or self._bytes + len(line) > MAX_BATCH_BYTES:
                self._begin(self.paths[0].with_stem(f"{self.paths[0].stem}-{len(self.paths) + 1}"))
            with self.paths[-1].open("ab") as file:
                file.write(line)
            self.names.add(name)
            self._requests += 1
            self._bytes += len(line)


def _holds_only_requests(path: Path) -> bool:
    with path.open("rb") as file:
        return all(b'"method": "POST"' in line for line in file)


def _read_results(path: Path) -> dict[str, dict[str, Any]]:
    hint = 'give the output of a batch: one JSON object a line, each with "custom_id" and "response"'
    results: dict[str, dict[str, Any]] = {}
    with reading(path), path.open(encoding="utf-8-sig") as file:
        for number, line in enumerate(file, 1):
            if not line.strip():
                continue
            try:
                result = json.loads(line)
            except json.JSONDecodeError as error:
                raise UsageError(f"{path}:{number}: not JSON: {error.msg}", hint) from error
            match result:
                case {"custom_id": str(name), "response": {"body": {"choices": _} | {"output": [_, *_]}}}:
                    results[name] = result
                case {"custom_id": str(name), "response": _} | {"custom_id": str(name), "error": _}:
                    results.setdefault(name, result)  # in joined files, a failure never hides an answer
                case _:
                    raise UsageError(f"{path}:{number}: not the answer to a request", hint)
    return results
