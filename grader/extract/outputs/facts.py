"""Where an agent's steps come out: an interface, a log, or nowhere."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from grader.extract.events import Ask, Event, Show, function_name, is_within_run, place, written
from grader.extract.generations import Generation, authors
from grader.extract.outputs.answers import Answers
from grader.extract.outputs.displays import Displays, Message
from grader.extract.outputs.pages import Pages
from grader.extract.outputs.views import likely_logged, seen
from grader.facts import OpenEnd, Output, Place
from grader.frameworks.libraries import load_libraries
from grader.program.modules import Module, Program
from grader.program.values import Source

# A call of anything but one fixed text.
CALL_WITH_VALUES = re.compile(rb"""(?<![\w.])([\w.]++)\((?!\s*+(?:"[^"\n]*+"|'[^'\n]*+')?\s*+\))""")


class Outputs:
    def __init__(self, program: Program, events: Sequence[Event], displays: Displays) -> None:
        self.displays = displays
        displays.add_later_items()
        self.pages = Pages(program.snapshot, program.shipped)
        self.shows = [event for event in events if isinstance(event, Show)]
        self.reads_requests = any(isinstance(event, Ask) and any(event.context.loops()) for event in events)
        self.answers = Answers(events, displays.read_in_passing)

    def of(self, producers: set[Event], has_tools: bool, interactive: bool, logged: bool) -> list[Output]:
        """`logged` says whether a framework prints the steps anyway."""
        shows = self._shows_of(producers)
        found = [self._followed(show, producers, shows, interactive) for show in shows]
        shipped = [output for output in found if output.presence != "off"]
        logged |= any(output.channel == "log" for output in shipped)
        if logged and self.pages.redirect:
            found.append(seen("stdout", self.pages.redirect, "what is printed is redirected to the page"))
        if has_tools or any(map(self.answers.takes_steps, producers)):
            is_shown = any(output.channel == "interface" and not output.guessed for output in shipped)
            found += () if is_shown else self._likely_interfaces(producers, has_tools)
            found += () if logged or is_shown or not has_tools else self._likely_log(producers)
        return found

    def _shows_of(self, producers: set[Event]) -> list[Show]:
        """What is logged only when something has failed is no record of the steps."""
        shows = (show for show in self.shows if _sources(show, producers))
        return [s for s in shows if s.channel != "log" or all(frame.kind != "handler" for frame in s.context.frames())]

    def _followed(self, show: Show, producers: set[Event], others: Sequence[Show], interactive: bool) -> Output:
        sources = _sources(show, producers)
        steps = [source for source in sources if self.answers.is_step(source, show)]
        # In an interface, the answers under two buttons or on two pages are rarely the steps of one task.
        beside = [other for other in others if show.channel != "interface" or other.context is show.context]
        may_be_step = any(self.answers.may_be_step(each, show, beside) for each in sources)
        is_unspecific = self._is_unspecific(show, steps)
        if not (steps or may_be_step) or (is_unspecific and (_is_sifted(show) or show in self.displays.stored)):
            return _output(show, "final", "only the answer comes out here")
        output = self._judge(show, interactive)
        if show.at in self.displays.debug_logs:
            level = {"guessed": True} if self.pages.may_log_debug else {"presence": "off"}
            return output.model_copy(update={"note": "a step is logged at the debug level", **level})
        # What a tool gives back is often passed on as the answer, which an interface shows in any case.
        may_be_answer = output.channel == "interface" and not is_within_run(show) and _is_result(steps, show)
        if may_be_answer and self.answers.is_last_work(steps):
            return _output(show, "final", "only the answer comes out here")
        return output.model_copy(update={"guessed": True}) if may_be_answer or is_unspecific or not steps else output

    def _is_unspecific(self, show: Show, steps: Sequence[Source]) -> bool:
        """An interface gets one agent's messages, and its code never speaks of tool calls. It may show only answers."""
        is_after_run = show.channel == "interface" and not is_within_run(show)
        return is_after_run and bool(steps) and all(map(_is_one_agents, steps)) and not self.pages.likely_view

    def _likely_interfaces(self, producers: set[Event], has_tools: bool) -> Iterator[Output]:
        """The interfaces that show steps, going by their own code."""
        pages = self.pages
        if has_tools and (view := pages.views.of_tool_calls):
            served = {author for show in self.shows if show.channel == "stream" for author in authors(show.origin)}
            is_anothers = bool(served) and served.isdisjoint(producers)
            yield view.model_copy(update={"guessed": is_anothers})
        elif view := self._view_of_messages(producers) or (pages.likely_view if has_tools else None):
            yield view
        elif pages.signs.place and pages.signs.strong:
            yield seen("page", pages.signs.place, "a page's code renders steps")
        if (self.reads_requests or pages.terminal_session) and pages.terminal_view:
            yield seen("terminal", pages.terminal_view, "an interactive session draws tool calls")
        if pages.toolkit and pages.has_relay:
            yield seen("relay", pages.toolkit, "a queue or an emitter is taken to bring the steps to this interface")

    def _view_of_messages(self, producers: set[Event]) -> Output | None:
        """An interface that draws a kind of message in which a step was seen to leave."""
        if not (self.displays.messages and self.pages.has_interface):
            return None
        carrying = [message for message in self.displays.messages if self._carries_steps(message, producers)]
        tags = frozenset(tag for message in carrying for tag in message.tags)
        keys = frozenset(key for message in carrying for key in message.keys)
        return self.pages.views.drawing(tags=tags) or self.pages.views.drawing(keys=keys)

    def _carries_steps(self, message: Message, producers: set[Event]) -> bool:
        answers, show = self.answers, message.show
        return any(
            answers.is_step(source, show)
            or answers.is_on_the_way(source, show)
            or (message.is_list and answers.intermediate.get(source.event))
            for source in _sources(show, producers)
        )

    def _likely_log(self, producers: set[Event]) -> Iterator[Output]:
        logs = [show for show in self._shows_of(producers) if show.channel == "log"]
        off = {show.at for show in logs if show.context.presence == "off"}
        sightings = (each for each in self.pages.views.logs_in(self._modules_around(producers)) if each.at not in off)
        if log := self.pages.likely_log(sightings):
            yield log
        elif at := self.pages.tracer:
            yield likely_logged(at, "this tracing service is taken to be sent the steps")
        elif at := self._unfollowed_log(producers):
            yield likely_logged(at, "what is printed or logged here was not followed, and is taken to be a step")

    def open_ends(self, producers: set[Event], has_tools: bool, outputs: Sequence[Output]) -> Iterator[OpenEnd]:
        """Where the steps may come out besides, if that would be more visible than `outputs`."""
        channels = {output.channel for output in outputs if output.presence != "off"}
        if "interface" in channels or not (has_tools or any(map(self.answers.takes_steps, producers))):
            return
        found = list(self._interfaces(producers, logged="log" in channels))
        if "log" not in channels:
            found.append((self._unfollowed_log(producers), "what is printed or logged here was not followed"))
        yield from (OpenEnd(name="steps", place=at, note=note, aspects=("steps",)) for at, note in found if at)

    def _interfaces(self, producers: set[Event], logged: bool) -> Iterator[tuple[Place | None, str]]:
        """An interface is accounted for once the answer was followed into it, and nothing else was."""
        pages = self.pages
        reached = {show.channel for show in self.shows if written(show.origin)}
        if "interface" not in reached:
            yield pages.toolkit, "this interface may show the steps, by a way that wasn't followed"
            if pages.chat and (not logged or any(pages.views.sightings("sent"))):
                yield pages.chat, "this chat may be sent the steps"
        shows = self._shows_of(producers)
        for show in (show for show in shows if show.channel == "interface"):
            sources = _sources(show, producers)
            if any(
                self.answers.is_step(source, show) or self.answers.may_be_step(source, show, shows)
                for source in sources
            ):
                yield place(show.at), "what is shown here is taken to be the answer, and may be a step"
        is_sent = any(_may_carry_steps(show, producers) for show in self.shows)
        replied = (author for show in self.shows if show.channel == "reply" for author in authors(show.origin))
        if is_sent or pages.has_relay or not ("interface" in reached or any(map(self._is_agents, replied))):
            yield pages.client, "this page may be sent the steps"
        yield pages.signs.place, "this page may render the steps"
        if logged or "log" not in reached:
            yield pages.terminal_session, "this interactive session may draw the steps"

    def _unfollowed_log(self, producers: set[Event]) -> Place | None:
        """In the code around the agents, a print or a logger with a value in it that the evaluation never came to."""
        followed = {(at.path, line) for at in self.displays.followed_logs for line in range(at.line, at.end_line + 1)}
        libraries = load_libraries()
        for module in self._modules_around(producers):
            line, counted = 1, 0
            for call in CALL_WITH_VALUES.finditer(module.code):
                name = call[1].decode()  # a tracing service's own functions mostly set it up
                if libraries.use_of(name) == "logs" and name.partition(".")[0] not in libraries.data.packages["logs"]:
                    line, counted = line + module.code.count(b"\n", counted, call.start()), call.start()
                    if (module.path, line) not in followed:
                        return Place(path=module.path, line=line)
        return None

    def _modules_around(self, producers: set[Event]) -> list[Module]:
        paths = {frame.at.path for producer in producers for frame in producer.context.frames()}
        return [module for module in self.pages.shipped if module.path in paths]

    def _is_agents(self, producer: Event) -> bool:
        """As opposed to a bare call that some other route makes."""
        return self.answers.takes_steps(producer) or bool(isinstance(producer, Generation) and producer.run)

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
        if show.channel == "stream":
            output = _output(show, "log", "steps are streamed to a client that is not in the repository")
            return output.model_copy(update={"guessed": True})
        return _output(
            show,
            "log",
            "a step is written to a file" if show.channel == "file" else "a step is passed to a print or a logger",
        )


def _sources(show: Show, producers: set[Event]) -> list[Source]:
    """What it holds of their text, and does not merely depend on."""
    return [source for source in show.origin if source.event in producers and source.kind != "choice"]


def _is_one_agents(source: Source) -> bool:
    """As opposed to a team's or a graph's, in which every message but the last is a step."""
    run = source.event.run if isinstance(source.event, Generation) else None
    return bool(run and [member.component.role for member in run.actors()] == ["agent"])


def _is_sifted(show: Show) -> bool:
    """Whether it stands under a test of what it shows."""
    shown = authors(show.origin)
    return any(shown & authors(frame.origin) for frame in show.context.frames() if frame.kind == "branch")


def _is_result(steps: Sequence[Source], show: Show) -> bool:
    """A result that is put in a box names its call too."""
    return (any if show.channel == "element" else all)(source.kind == "result" for source in steps)


def _may_carry_steps(show: Show, producers: set[Event]) -> bool:
    kinds = {source.kind for source in show.origin if source.event in producers}
    return bool(kinds) if show.channel == "stream" else show.channel == "reply" and "step" in kinds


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
