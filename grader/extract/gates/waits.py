"""Signs that a person is asked through an interface that isn't followed: a wait, a button, a later handler."""

import re

from grader.extract.events import Ask, Doubt, Effect, enclosing_tool
from grader.extract.generations import Generation, authors
from grader.extract.recording import Recording
from grader.frameworks.libraries import load_libraries
from grader.program.context import Context
from grader.program.syntax import Site
from grader.program.values import Arguments, Closure, Source, Value, unknown_from

# The project's own names only pick the likelier reading. The grade is marked either way.
ABOUT_ASKING = re.compile(r"approv|confirm|permi[st]|consent|ask|human|question", re.I)
ASKS_BY_NAME = re.compile(
    r"_?((ask|request|get|prompt|wait)_?(for)?_?(user|human|tool)?_?(approval|confirmation|permission)"
    r"|confirm(_?(action|command|terminal|tool\w*|exec\w*|run))?|ask_?(user|human))",
    re.I,
)
MAY_WAIT = re.compile(rb"await |\.wait\(|new Promise|getch|readchar")


def wait(recording: Recording, arguments: Arguments) -> Value | None:
    """The program waits until another part of it gives a signal."""
    if not recording.latest_answer() and not enclosing_tool(recording.context):
        return None
    names = " ".join(function.name for function in list(recording.context.functions())[:3])
    if ABOUT_ASKING.search(re.sub("[tT]ask", "", names)):
        return _guess(recording, arguments.at, recording.context)
    note = "it waits for another part of the program, which may ask a person"
    recording.note(Doubt(arguments.at, recording.context, note=note, before_acts=not enclosing_tool(recording.context)))
    return None


def question_by_name(recording: Recording, closure: Closure, at: Site, since: int) -> Value | None:
    """Of a function in which no question was seen, although its name promises one."""
    function = closure.function
    if not (ASKS_BY_NAME.fullmatch(function.name) and MAY_WAIT.search(function.source)):
        return None
    if any(isinstance(event, (Ask, Generation)) for event in recording.events[since:]):
        return None
    return _guess(recording, at, recording.context)


def button(recording: Recording, arguments: Arguments) -> Value | None:
    """A button whose value is tested. What stands under the test waits for a click."""
    if not recording.latest_answer():
        return None
    ask = recording.note(Ask(arguments.at, recording.context, is_request=True, is_button=True))
    return unknown_from(frozenset([Source("person", ask)]))


def note_click_before(recording: Recording, effect: Effect) -> None:
    """An interface's handler that acts on an answer from an earlier entry point was set off by somebody."""
    entry = recording.context.entry
    writers = sorted(authors(effect.origin), key=lambda author: author.order)
    if not writers or recording.context.label or any(author.context.entry is entry for author in writers):
        return
    handlers = recording.evaluator.calls.callbacks.handlers.values()
    registrars = (registrar for closure, registrar in handlers if closure.function.at == entry.at)
    if any(load_libraries().use_of(registrar.name) == "shows" for registrar in registrars):
        _guess(recording, entry.at, writers[-1].context.entry)


def _guess(recording: Recording, at: Site, context: Context) -> Value:
    ask = recording.note(Ask(at, context, is_yes_or_no=True))
    recording.note(Doubt(at, context, note="a person seems to be asked here, by a way that wasn't followed"))
    return unknown_from(frozenset([Source("person", ask)]))
