"""Signs that a person is asked through an interface that isn't followed: a wait, a button, a later handler."""

import re
from collections.abc import Sequence

from grader.extract.events import Act, Ask, Doubt, Effect, Event, Tool, enclosing_tool, unknown_effect
from grader.extract.gates.questions import Signal
from grader.extract.generations import Generation, authors
from grader.extract.recording import Recording
from grader.frameworks.conventions import load_conventions
from grader.frameworks.libraries import load_libraries
from grader.program.context import Context
from grader.program.syntax import Site
from grader.program.values import (
    Arguments,
    Closure,
    Const,
    Opaque,
    Origin,
    Source,
    Value,
    is_steered,
    is_written,
    unknown_from,
)

# The project's own names only pick the likelier reading. The grade is marked either way.
ABOUT_ASKING = re.compile(r"approv|confirm|permi[st]|consent|ask|human|question", re.I)
ASKS_BY_NAME = re.compile(
    r"_?((ask|request|get|prompt|wait)_?(for)?_?(user|human|tool)?_?(approval|confirmation|permission)"
    r"|confirm(_?(action|command|terminal|tool\w*|exec\w*|run))?|ask_?(user|human))",
    re.I,
)
CALLBACK_NAME = re.compile(
    r"_?(on|ask|request|get|prompt|wait)?_?(for)?_?(user|human|tool)?_?(approve|approval|confirm|confirmation|permission)"
    r"_?(request(ed)?|required|needed|callback|handler|fn|func|tool\w*|action|command)?",
    re.I,
)
WAITS = "it waits for another part of the program, which may ask a person"
SEEMS_ASKED = "a person seems to be asked here, by a way that wasn't followed"
MAY_WAIT = re.compile(rb"await |\.wait\(|new Promise|getch|readchar")


def wait(recording: Recording, arguments: Arguments) -> Value | None:
    """The program waits until another part of it gives a signal."""
    if not recording.latest_answer() and not enclosing_tool(recording.context):
        return None
    names = " ".join(function.name for function in list(recording.context.functions())[:3])
    if ABOUT_ASKING.search(re.sub("[tT]ask", "", names)):
        return _guess(recording, arguments.at, recording.context)
    recording.note(
        Doubt(arguments.at, recording.context, note=WAITS, before_acts=not enclosing_tool(recording.context))
    )
    return possible_decision(recording, arguments.at)


def possible_decision(recording: Recording, at: Site) -> Value:
    """A reply from elsewhere. It is taken for a person's decision once the program branches on it."""
    return unknown_from(frozenset([Source("signal", Signal(at, recording.context, guessed=True, is_yes_or_no=True))]))


def is_about_an_answer(context: Context) -> bool:
    """In a tool, under a test of a model's answer, or going through the calls that it asks for."""
    return bool(enclosing_tool(context)) or any(is_steered(frame.depends_on) for frame in context.frames())


def note_decisions(recording: Recording, tested: Origin) -> None:
    signals = [source.event for source in tested if source.kind == "signal" and not source.event.order]
    for signal in sorted(signals, key=lambda signal: signal.at):
        recording.note(signal)
        if isinstance(signal, Signal):
            recording.note(Doubt(signal.at, signal.context, note=SEEMS_ASKED, before_acts=not signal.context.label))


def callback_by_name(recording: Recording, callee: Opaque, arguments: Arguments) -> Value | None:
    """Of a function that is handed in from somewhere that wasn't followed."""
    if not (callee.is_unknown and CALLBACK_NAME.fullmatch(callee.name.rpartition(".")[2])):
        return None
    if isinstance(tool := recording.context.label, Tool):
        effect = unknown_effect("it calls a function that is handed in, which may do more than ask")
        tool.lost.append(Act(arguments.at, recording.context, effect=effect))
    return possible_decision(recording, arguments.at) if is_about_an_answer(recording.context) else None


def question_by_name(recording: Recording, closure: Closure, arguments: Arguments, result: Value, since: int) -> Value:
    """The result of a function in which no question was seen, although it waits, and its name may promise one."""
    function = closure.function
    is_named = ASKS_BY_NAME.fullmatch(function.name)
    is_outside_verdict = type(result) is Opaque and since == recording.clock and is_written(arguments.origin)
    if not ((is_named or is_outside_verdict) and MAY_WAIT.search(function.source)):
        return result
    if any(isinstance(event, (Ask, Generation)) for event in recording.events[since:]):
        return result
    if is_named and _is_reply_from_elsewhere(result, recording.events[since:]):
        return _guess(recording, arguments.at, recording.context)
    if (
        is_outside_verdict
        and isinstance(result, Opaque)
        and result.arguments
        and load_libraries().use_of(result.name) is None
    ):
        result.origin |= {Source("signal", Doubt(arguments.at, recording.context, note=WAITS, before_acts=True))}
    return result


def _is_reply_from_elsewhere(result: Value, happenings: Sequence[Event]) -> bool:
    """A function that gives nothing back, or that was seen to act, waited for its own work and not for a person."""
    gives_nothing = isinstance(result, Const) and result.value is None
    return not (gives_nothing or any(isinstance(event, Act) and not event.effect.guessed for event in happenings))


def button(recording: Recording, arguments: Arguments) -> Value | None:
    """A button whose value is tested. What stands under the test waits for a click."""
    if not recording.latest_answer():
        return None
    ask = recording.note(Ask(arguments.at, recording.context, is_request=True, is_button=True))
    return unknown_from(frozenset([Source("person", ask)]))


def note_click_before(recording: Recording, effect: Effect) -> None:
    """An interface's handler or a route that acts on an answer from an earlier entry point was set off by somebody."""
    entry = recording.context.entry
    writers = sorted(authors(effect.origin), key=lambda author: author.order)
    if not writers or recording.context.label or any(author.context.entry is entry for author in writers):
        return
    handlers = recording.evaluator.calls.callbacks.handlers.values()
    registrars = (registrar for closure, registrar in handlers if closure.function.at == entry.at)
    routes = load_conventions().services.web_handlers
    if any(load_libraries().use_of(each.name) == "shows" or routes.match(each.name) for each in registrars):
        _guess(recording, entry.at, writers[-1].context.entry)


def _guess(recording: Recording, at: Site, context: Context) -> Value:
    ask = recording.note(Ask(at, context, guessed=True, is_yes_or_no=True))
    recording.note(Doubt(at, context, note=SEEMS_ASKED))
    return unknown_from(frozenset([Source("person", ask)]))
