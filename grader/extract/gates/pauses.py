"""Pauses that reach nobody: the program swallows the interrupt, or says yes by itself."""

from collections.abc import Iterator
from itertools import takewhile

from grader.extract.components.model import Component
from grader.extract.events import Ask, is_refusal, is_within_run
from grader.extract.generations import Generation
from grader.extract.recording import Recording
from grader.frameworks.libraries import load_libraries
from grader.program import syntax as s
from grader.program.context import Activation, Context
from grader.program.values import Arguments, Const, Items, Mapping, Opaque, Value, is_steered, options_of, walk


def is_swallowed(context: Context) -> bool:
    """Whether a handler between here and the framework catches an interrupt, and doesn't raise it again."""
    frames = takewhile(lambda frame: frame.kind != "label", context.frames())
    activations = (frame.subject for frame in frames if isinstance(frame.subject, Activation))
    errors = load_libraries().data.pause_errors
    for attempt in (attempt for activation in activations for attempt in activation.attempts):
        handlers = zip(attempt.handlers, attempt.caught, strict=True)
        first = next((handler for handler, names in handlers if not names or names & errors), None)
        if first is not None and not any(_raises(first)):
            return True
    return False


def _raises(block: s.Block) -> Iterator[bool]:
    for node in block:
        yield isinstance(node, s.Jump) and node.kind == "raise"
        if isinstance(node, s.If):
            yield from _raises([*node.then, *node.otherwise])


def note_resuming_call(recording: Recording, callee: Opaque, arguments: Arguments) -> None:
    if setting := load_libraries().data.resumes[callee.name.rpartition(".")[2]]:
        bodies = (arguments.keywords, *(each.entries for each in arguments.positional if isinstance(each, Mapping)))
        if reply := next((body[setting] for body in bodies if setting in body), None):
            note_resumption(recording, _is_fixed_yes(reply))
    elif is_steered(callee.origin) or isinstance(callee.owner, Component):  # not another library's function
        note_resumption(recording, says_yes=True)


def note_resumption(recording: Recording, says_yes: bool, is_sure: bool = True) -> None:
    """Marks the question whose reply resumes the latest run; with none, the run, if the program says yes itself."""
    for event in reversed(recording.events):
        if event.context.entry is not recording.context.entry:
            return
        if isinstance(event, Ask) and not is_within_run(event):
            event.answers_pause = True
            return
        if isinstance(event, Generation) and event.run and not is_within_run(event):
            # A test of something unknown on the way here may be of a button.
            is_unconditional = recording.evaluator.control.blind_branches == event.blind_branches
            event.consents_itself |= says_yes and is_sure and is_unconditional
            event.may_consent_itself |= says_yes
            return


def _is_fixed_yes(reply: Value) -> bool:
    leaves = [item for item, _ in walk(reply) if not isinstance(item, (Items, Mapping))]
    is_fixed = bool(leaves) and all(isinstance(leaf, Const) and not leaf.adjustable for leaf in leaves)
    return is_fixed and not any(map(is_refusal, [*options_of(reply), *leaves]))
