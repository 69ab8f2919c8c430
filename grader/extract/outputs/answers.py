"""Tells a model's final answer from the steps on the way to it."""

from collections.abc import Sequence, Set
from itertools import takewhile

from grader.extract.events import Act, Event, Show, Tool, enclosing_tool, is_within_run, written
from grader.extract.generations import Generation, authors
from grader.extract.outputs.displays import streams_around
from grader.program.values import Source, is_written
from grader.program.verdicts import FLAG, VERDICT


class Answers:
    def __init__(self, events: Sequence[Event], read_in_passing: Set[Event]) -> None:
        self.read_in_passing = read_in_passing
        self.intermediate = _intermediate(events)
        self._acts = [event for event in events if isinstance(event, (Act, Tool))]
        self._told = {source for event in events if isinstance(event, Generation) for source in event.inputs}
        self.working = {frame for e in events if isinstance(e, (Act, Generation)) for frame in e.context.frames()}

    def takes_steps(self, producer: Event) -> bool:
        if not isinstance(producer, Generation):
            return True
        agents = producer.run.actors() if producer.run else ()
        return (
            producer.offers_tools
            or producer in self.intermediate
            or len(agents) > 1
            or bool(producer.run and producer.run.call is None)
        )

    def is_step(self, source: Source, show: Show) -> bool:
        if show.channel == "file" and isinstance(source.event, Tool):  # a tool that writes files is doing its job
            return False
        if source.kind == "result" and self._only_passes_answer_on(source.event, show):
            return False
        if source.kind != "model":
            return source.kind in ("step", "result")
        if self._is_read_in_passing(source, show) or self._is_saved_before_acting(source.event, show):
            return True
        return self.is_on_the_way(source, show) and (show.channel == "log" or self.intermediate[source.event])

    def _is_saved_before_acting(self, producer: Event, show: Show) -> bool:
        """A reply that is saved on the way to carrying out its tool calls is not the last one."""
        if show.channel != "file" or not (isinstance(producer, Generation) and producer.offers_tools):
            return False
        if next(producer.context.loops(), None) not in set(show.context.loops()):
            return False
        around = next(frame for frame in show.context.frames() if frame.kind != "call")
        return any(
            act.order > show.order
            and producer in authors(act.chosen_by if isinstance(act, Tool) else act.origin)
            and around in act.context.frames()
            for act in self._acts
        )

    def _is_read_in_passing(self, source: Source, show: Show) -> bool:
        """The last message of each update in a run's stream is a step, until the last update."""
        if source.event not in self.read_in_passing or source.event not in streams_around(show.context):
            return False
        run = source.event.run if isinstance(source.event, Generation) else None
        return self.takes_steps(source.event) or bool(run and any(member.tools for member in run.members.values()))

    def may_be_step(self, source: Source, show: Show, others: Sequence[Show]) -> bool:
        """An answer that also feeds another call is likely a step beside a later one, unless it is a chat's history."""
        beside = (o for o in others if o.channel == show.channel and o.at != show.at and source not in o.origin)
        return self.is_on_the_way(source, show) and any(written(other.origin) for other in beside)

    def is_on_the_way(self, source: Source, show: Show) -> bool:
        is_fed_on = source.kind == "model" and source.event in self.intermediate
        return is_fed_on and show.channel != "file" and not self._is_last_answer(source.event, show)

    def is_last_work(self, results: Sequence[Source]) -> bool:
        """Whether these come of plain answers, and no model is told of them."""
        is_plain = all(isinstance(each.event, Generation) and not each.event.offers_tools for each in results)
        return bool(results) and is_plain and self._told.isdisjoint(results)

    def _only_passes_answer_on(self, producer: Event, show: Show) -> bool:
        """What comes back from saving or posting a finished run's answer is no step of that run."""
        is_run = isinstance(producer, Generation) and bool(producer.run and producer.run.actors())
        return is_run and producer not in self.intermediate and not is_within_run(show)

    def _is_last_answer(self, generation: Event, show: Show) -> bool:
        """Of a loop that goes on until a model is done, only that answer is shown after it or on the way out."""
        # The first call may stand before the loop, which then tests its answer or puts a later one in its place.
        later = (
            loop
            for other in sorted(authors(show.origin), key=lambda each: each.order)
            for loop in other.context.loops()
        )
        loops = (
            *generation.context.loops(),
            *(loop for loop in later if generation in authors(loop.exits | loop.replaced)),
        )
        loop = next((loop for loop in loops if loop.continues and authors(loop.exits)), None)
        if loop is None:
            return False
        if loop not in show.context.loops():
            return show.order > generation.order
        inside = takewhile(lambda frame: frame.subject not in (loop, loop.activation), show.context.frames())
        in_its_body = takewhile(lambda frame: frame.kind != "call", reversed(list(inside)))
        return any(frame.leaves and frame not in self.working for frame in in_its_body)


def _intermediate(events: Sequence[Event]) -> dict[Event, bool]:
    """The model calls whose answers feed another call, decide on a call or an action, or (True) are run."""
    fed: dict[Event, bool] = {}
    latest: dict[object, Generation] = {}  # among the nodes of each graph
    for event in events:
        if isinstance(event, Generation):
            for author in authors(frozenset(each for each in event.inputs if each.kind != "choice")):
                fed.setdefault(author, False)
            for author in (each for frame in event.context.frames() for each in authors(frame.origin)):
                fed.setdefault(author, False)
            if _decides_on_another_pass(event):
                fed.setdefault(event, False)
            if isinstance(run := event.context.label, Generation):
                if run in latest and latest[run].at != event.at:
                    fed.setdefault(latest[run], False)
                latest[run] = event
        elif isinstance(event, (Act, Tool)) and not enclosing_tool(event.context):
            origin = event.chosen_by if isinstance(event, Tool) else event.origin
            bare = (a for a in authors(origin) if isinstance(a, Generation) and not a.offers_tools)
            fed |= {
                author: True for author in bare if author is not event.context.label and _carries_out(event, author)
            }
            for author in (
                each for frame in event.context.frames() if frame.origin >= VERDICT for each in authors(frame.origin)
            ):
                fed.setdefault(author, False)
    return fed


def _decides_on_another_pass(generation: Generation) -> bool:
    """In a loop that works on something, as opposed to one that gives a new answer each time."""
    is_review = is_written(generation.inputs)
    loops = (loop for loop in generation.context.loops() if loop.continues and (loop.feeds_back or is_review))
    return any(loop.exits & (VERDICT | FLAG) and generation in authors(loop.exits) for loop in loops)


def _carries_out(action: Act | Tool, order: Generation) -> bool:
    """Whether an action does what a model said, as opposed to saving or sending its answer."""
    if isinstance(action, Tool) or action.effect.kind in ("runs_code", "queries"):
        return True
    return action.effect.kind == "network" and not set(order.context.loops()).isdisjoint(action.context.loops())
