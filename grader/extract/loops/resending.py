"""Tool results that go back to the model by a way that wasn't followed, as when a page posts them to its server."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from grader.extract.recording import Recording
from grader.facts import Loop, Place
from grader.frameworks.wording import load_wording
from grader.program.glances import has_any
from grader.program.modules import Module

RESEND = "resend"  # the name of such a loop
NOTE = "tools' results are sent back by a way that wasn't followed, which is taken to call the model again each time"


class Resending:
    def __init__(self, recording: Recording) -> None:
        self._evaluator = recording.evaluator
        self._result_keys, self._next_turns = load_wording().tool_result_keys, recording.words.next_turns

    def loops(self, seen: Sequence[Loop]) -> list[Loop]:
        """For a system in which the model is offered tools, and nothing was seen to go round."""
        if any(loop.repeats for loop in seen):
            return []
        followed = self._evaluator.calls.followed
        is_followed = any(not function.words.isdisjoint(self._result_keys) for function in followed)
        for module, line in self._senders:
            is_unseen = not is_followed and (module not in self._evaluator.scopes or not module.relevant_words)
            if is_unseen:
                return [_loop_at(module, line)]
        shipped = self._evaluator.program.shipped
        return [_loop_at(module, at) for module in shipped if (at := _line_of(self._next_turns, module))][:1]

    @cached_property
    def _senders(self) -> list[tuple[Module, int]]:
        """The files that name a tool's result, each with the line where it first does."""
        shipped = self._evaluator.program.shipped
        return [(module, line) for module in shipped if (line := _line_of(self._result_keys, module))]


def _loop_at(module: Module, line: int) -> Loop:
    return Loop(name=RESEND, place=Place(path=module.path, line=line, end_line=line), note=NOTE, guessed=True)


def _line_of(texts: Iterable[str], module: Module) -> int | None:
    starts = (module.code.find(text.encode()) for text in texts if has_any(module, text.encode()))
    first = min((start for start in starts if start >= 0), default=None)
    return None if first is None else module.code.count(b"\n", 0, first) + 1
