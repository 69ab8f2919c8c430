"""Where an agent's steps come out: an interface, a log, or nowhere."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Literal

from grader.extract.events import (
    Act,
    Ask,
    Event,
    Generation,
    Show,
    Tool,
    authors,
    function_name,
    is_within_run,
    place,
    written,
)
from grader.extract.pages import Pages
from grader.facts import Output, Place
from grader.program.modules import Program
from grader.program.values import Source


class Outputs:
    def __init__(self, program: Program, events: Sequence[Event]) -> None:
        self.pages = Pages(program.snapshot, program.shipped)
        self.shows = [event for event in events if isinstance(event, Show)]
        self.reads_requests = any(isinstance(event, Ask) and any(event.context.loops()) for event in events)
        self.intermediate = _intermediate(events)
        self.working = {frame for e in events if isinstance(e, (Act, Generation)) for frame in e.context.frames()}

    def of(self, producers: set[Event], interactive: bool, logged: bool) -> Iterator[Output]:
        """`logged` says whether a framework prints the steps anyway."""
        shows = [show for show in self.shows if any(s.event in producers and s.kind != "choice" for s in show.origin)]
        for show in shows:
            steps = any(self._is_step(source, show, shows) for source in show.origin if source.event in producers)
            output = (
                self._judge(show, interactive) if steps else _output(show, "final", "only the answer comes out here")
            )
            logged |= output.channel == "log"
            yield output
        pages = self.pages
        if logged and pages.redirect:
            yield _seen("stdout", pages.redirect, "what is printed is redirected to the page", guessed=False)
        if not any(map(self._takes_steps, producers)):
            return
        if pages.signs.place and pages.signs.strong:
            yield _seen("page", pages.signs.place, "a page's code renders steps")
        if (self.reads_requests or pages.terminal_session) and pages.terminal_view:
            yield _seen("terminal", pages.terminal_view, "an interactive session draws tool calls")

    def _takes_steps(self, producer: Event) -> bool:
        if not isinstance(producer, Generation):
            return True
        agents = producer.run.actors() if producer.run else ()
        return (
            producer.offers_tools
            or producer in self.intermediate
            or len(agents) > 1
            or bool(producer.run and producer.run.call is None)
        )

    def _is_step(self, source: Source, show: Show, others: Sequence[Show]) -> bool:
        if show.channel == "file" and isinstance(source.event, Tool):  # a tool that writes files is doing its job
            return False
        if source.kind != "model":
            return source.kind in ("step", "result")
        if show.channel == "file" or source.event not in self.intermediate or self._is_last_answer(source.event, show):
            return False
        # An answer that also feeds another call is a step only beside a later one.
        beside = (o for o in others if o.channel == show.channel and o.at != show.at and source not in o.origin)
        return (
            show.channel == "log" or self.intermediate[source.event] or any(written(other.origin) for other in beside)
        )

    def _is_last_answer(self, generation: Event, show: Show) -> bool:
        """Of a loop that goes on until a model is done, only that answer is shown after it or on the way out."""
        loop = next((loop for loop in generation.context.loops() if loop.continues and authors(loop.exits)), None)
        if loop is None:
            return False
        if loop not in show.context.loops():
            return show.order > generation.order
        inside = takewhile(lambda frame: frame.subject not in (loop, loop.activation), show.context.frames())
        in_its_body = takewhile(lambda frame: frame.kind != "call", reversed(list(inside)))
        return any(frame.leaves and frame not in self.working for frame in in_its_body)

    def _judge(self, show: Show, interactive: bool) -> Output:
        if show.channel == "interface" or (show.channel == "element" and interactive):
            return _output(show, "interface", "a step is passed to a widget")
        if show.channel in ("stream", "reply") and (page := self.pages.signs.place):
            return _output(show, "interface", "steps are sent to a page that shows them", page)
        between_agents = any(
            isinstance(a, Generation) and a.run and len(a.run.actors()) > 1 for a in authors(show.origin)
        )
        if show.channel == "stream" and self.pages.paths and between_agents:
            return _output(
                show, "interface", "steps are streamed to a web page", Place(path=self.pages.paths[0], line=1)
            )
        if show.channel == "reply" or (show.channel == "stream" and self.pages.paths):
            return _output(show, "final", "the result is returned to the caller")
        return _output(
            show,
            "log",
            "a step is written to a file" if show.channel == "file" else "a step is passed to a print or a logger",
        )


def _seen(name: str, at: Place, note: str, guessed: bool = True) -> Output:
    return Output(name=name, place=at, note=note, channel="interface", guessed=guessed)


def _output(show: Show, channel: Literal["interface", "log", "final"], note: str, page: Place | None = None) -> Output:
    return Output(
        name=function_name(show.context) or show.channel,
        place=place(show.at),
        note=note,
        related=(page,) if page else (),
        presence=show.context.presence,
        guessed=page is not None,
        channel=channel,
    )


def _intermediate(events: Sequence[Event]) -> dict[Event, bool]:
    """The model calls whose answers feed another call, or (True) are run."""
    fed: dict[Event, bool] = {}
    for event in events:
        if isinstance(event, Generation):
            for author in authors(written(event.inputs)):
                fed.setdefault(author, False)
        elif isinstance(event, Act) and event.effect.kind in ("runs_code", "queries") and not is_within_run(event):
            fed |= {a: True for a in authors(event.origin) if isinstance(a, Generation) and not a.offers_tools}
    return fed
