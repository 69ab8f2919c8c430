"""Signs that a person is asked through an interface that isn't followed: a wait, a button, a later handler."""

import re
from typing import TYPE_CHECKING

from grader.extract.events import Ask, Doubt, Effect, Generation, authors, enclosing_tool
from grader.frameworks.libraries import load_libraries
from grader.program.context import Context
from grader.program.syntax import Site
from grader.program.values import Arguments, Closure, Opaque, Source, Value

if TYPE_CHECKING:
    from grader.extract.tracer import Tracer

# The project's own names only pick the likelier reading. The grade is marked either way.
ABOUT_ASKING = re.compile(r"approv|confirm|permi[st]|consent|ask|human|question", re.I)
ASKS_BY_NAME = re.compile(
    r"_?((ask|request|get|prompt|wait)_?(for)?_?(user|human|tool)?_?(approval|confirmation|permission)"
    r"|confirm(_?(action|command|terminal|tool\w*|exec\w*|run))?|ask_?(user|human))",
    re.I,
)
MAY_WAIT = re.compile(rb"await |\.wait\(|new Promise|getch|readchar")


class Waits:
    def __init__(self, tracer: "Tracer") -> None:
        self.tracer = tracer

    def wait(self, arguments: Arguments) -> Value | None:
        """The program waits until another part of it gives a signal."""
        tracer = self.tracer
        if not tracer.latest_answer() and not enclosing_tool(tracer.context):
            return None
        names = " ".join(function.name for function in list(tracer.context.functions())[:3])
        if ABOUT_ASKING.search(re.sub("[tT]ask", "", names)):
            return self._guess(arguments.at, tracer.context)
        note = "it waits for another part of the program, which may ask a person"
        tracer.note(Doubt(arguments.at, tracer.context, note=note, before_acts=not enclosing_tool(tracer.context)))
        return None

    def returned(self, closure: Closure, at: Site, since: int) -> Value | None:
        """Of a function in which no question was seen, although its name promises one."""
        function, tracer = closure.function, self.tracer
        if not (ASKS_BY_NAME.fullmatch(function.name) and MAY_WAIT.search(function.source)):
            return None
        if any(isinstance(event, (Ask, Generation)) for event in tracer.events[since:]):
            return None
        return self._guess(at, tracer.context)

    def button(self, arguments: Arguments) -> Value | None:
        """A button whose value is tested. What stands under the test waits for a click."""
        if not self.tracer.latest_answer():
            return None
        ask = self.tracer.note(Ask(arguments.at, self.tracer.context, is_request=True, is_button=True))
        return Opaque("?", frozenset([Source("person", ask)]))

    def before_act(self, effect: Effect) -> None:
        """An interface's handler that acts on an answer from an earlier entry point was set off by somebody."""
        tracer, entry = self.tracer, self.tracer.context.entry
        writers = sorted(authors(effect.origin), key=lambda author: author.order)
        if not writers or tracer.context.label or any(author.context.entry is entry for author in writers):
            return
        handlers = tracer.evaluator.calls.callbacks.handlers.values()
        registrars = (registrar for closure, registrar in handlers if closure.function.at == entry.at)
        if any(load_libraries().use_of(registrar.name) == "shows" for registrar in registrars):
            self._guess(entry.at, writers[-1].context.entry)

    def _guess(self, at: Site, context: Context) -> Value:
        ask = self.tracer.note(Ask(at, context, prompt="confirm"))
        self.tracer.note(Doubt(at, context, note="a person seems to be asked here, by a way that wasn't followed"))
        return Opaque("?", frozenset([Source("person", ask)]))
