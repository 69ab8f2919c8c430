"""Tool results that go back to the model by a way that wasn't followed, as when a page posts them to its server."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from grader.facts import Loop, Place

if TYPE_CHECKING:
    from grader.extract.tracer import Tracer

NOTE = "code that wasn't followed sends tools' results back, and is taken to call the model again each time"


def resending_loops(tracer: "Tracer", loops: Sequence[Loop]) -> list[Loop]:
    """For a system in which the model is offered tools, and nothing was seen to go round."""
    if any(loop.repeats for loop in loops):
        return []
    evaluator, words = tracer.evaluator, tracer.words.tool_results
    if any(not words.isdisjoint(function.words) for function in evaluator.calls.followed):
        return []
    for module in (module for module in evaluator.program.shipped if module.scope is None or not module.relevant_words):
        if starts := [
            start
            for word in words
            if word.encode() in module.source and (start := module.code.find(word.encode())) >= 0
        ]:
            line = module.code.count(b"\n", 0, min(starts)) + 1
            return [
                Loop(name="resend", place=Place(path=module.path, line=line, end_line=line), note=NOTE, guessed=True)
            ]
    return []
