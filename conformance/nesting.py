"""Whose cap binds an inner agent. The outer one hands it one task, which it never finishes."""

import re
from collections.abc import Callable

from conformance.model import HELPER, Message, Record, Request, Trial
from conformance.predictions import tightest_cap
from grader.facts import System

HORIZON = 120  # above every cap that the applications set, and every default that is more than a backstop


class InnerLoop(Trial):
    """The inner agent is the one that is offered a tool which runs code."""

    def __init__(self, system: System, source: str, model_calls: Callable[[int], int]) -> None:
        (line,) = (n for n, text in enumerate(source.splitlines(), 1) if re.search(rf"\b{HELPER} = ", text))
        loops = [loop for loop in system.loops if loop.place.line == line]
        cap = tightest_cap(loops)
        self.expected = _told(HORIZON if cap is None else model_calls(cap)) if loops else "the helper has no loop"
        self.calls = 0
        self.delegated = False
        self.returned = False

    def reply(self, request: Request) -> Message | None:
        if self.calls == HORIZON:
            return None
        # A call with no tools is the helper's too: at its cap, a framework may ask it for its best answer.
        if not self.returned and (request.code_tools or (self.calls and not request.tools)):
            self.calls += 1
            return request.act(request.code_tools[0]) if request.code_tools else request.finish()
        if self.calls or self.delegated:
            self.returned = True
            return request.finish()
        self.delegated = True
        return request.act(request.first_tool)

    def seen(self, record: Record) -> str:
        return _told(self.calls) if record.ran else "the helper's tool never ran"


def _told(calls: int) -> str:
    return f"the helper makes {calls} model calls" if calls < HORIZON else f"the helper makes {HORIZON} or more calls"
