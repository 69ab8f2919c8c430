"""Tool results that go back to the model by a way that wasn't followed, as when a page posts them to its server."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from grader.facts import Loop, Place
from grader.program.modules import Module

if TYPE_CHECKING:
    from grader.extract.tracer import Tracer

NOTE = "tools' results are sent back by a way that wasn't followed, which is taken to call the model again each time"


def resending_loops(tracer: "Tracer", loops: Sequence[Loop]) -> list[Loop]:
    """For a system in which the model is offered tools, and nothing was seen to go round."""
    if any(loop.repeats for loop in loops):
        return []
    evaluator, words = tracer.evaluator, tracer.words
    is_followed = any(not words.tool_results.isdisjoint(function.words) for function in evaluator.calls.followed)
    for module in evaluator.program.shipped:
        is_unseen = not is_followed and (module.scope is None or not module.relevant_words)
        if (line := _line_of(words.tool_results, module)) and (is_unseen or _line_of(words.next_turns, module)):
            return [
                Loop(name="resend", place=Place(path=module.path, line=line, end_line=line), note=NOTE, guessed=True)
            ]
    return []


def _line_of(texts: Iterable[str], module: Module) -> int | None:
    starts = (module.code.find(text.encode()) for text in texts if text.encode() in module.source)
    first = min((start for start in starts if start >= 0), default=None)
    return None if first is None else module.code.count(b"\n", 0, first) + 1
