"""How long a run goes on with a model that never finishes, whether it asks, and whether it runs the model's code."""

from collections.abc import Callable
from typing import NamedTuple

from conformance.model import Message, Record, Request, Trial
from conformance.predictions import asks, running_code, tightest_cap
from grader.facts import System

MARGIN = 150  # a run that gets this many calls past its cap, or this far without one, is stopped as uncapped


class Behaviour(NamedTuple):
    model_calls: int | None  # None: it doesn't stop
    asks: str
    runs_code: bool

    def __str__(self) -> str:
        code = "runs code" if self.runs_code else "runs no code"
        return f"{'endless' if self.model_calls is None else self.model_calls} model calls, {self.asks} asks, {code}"


class WholeRun(Trial):
    def __init__(self, system: System, model_calls: Callable[[int], int]) -> None:
        cap = tightest_cap(system.loops)
        calls = None if cap is None else model_calls(cap)
        self.expected = Behaviour(calls, asks(system), bool(running_code(system)))
        self.ceiling = (calls or 0) + MARGIN
        self.calls = 0

    def reply(self, request: Request) -> Message | None:
        if self.calls == self.ceiling:
            return None
        self.calls += 1
        return request.act(request.first_tool)

    def seen(self, record: Record) -> Behaviour:
        prompts, between_calls = len(record.prompts), self.calls - 1
        asked = "never" if not prompts else "always" if prompts >= between_calls else "sometimes"
        return Behaviour(None if self.calls == self.ceiling else self.calls, asked, bool(record.ran))
