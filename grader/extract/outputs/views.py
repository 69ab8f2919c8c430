"""Finds the code that draws or logs steps, where the evaluator did not follow them to it."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, tee

from grader.extract.events import place
from grader.extract.outputs.outlets import Outlet
from grader.extract.outputs.scripts import Scripts
from grader.extract.outputs.step_flow import Sighting, StepFlow
from grader.extract.outputs.step_words import StepWords
from grader.facts import Output, Place
from grader.frameworks.interfaces import Steps, load_interfaces
from grader.program.glances import GlancedFile

DRAWN = ("markup", "widget")


class Views:
    def __init__(self, pages: Sequence[GlancedFile], windows: Sequence[GlancedFile], rest: Sequence[GlancedFile]):
        """`windows` import a toolkit or a chat's package."""
        self._pages, self._windows = pages, windows
        self._data = load_interfaces()
        self._scripts = Scripts()
        self._drawn: dict[Steps, Place | None] = {}
        self._all: Iterator[Sighting] = chain.from_iterable(map(self._by_usual_words, (windows, pages, rest)))

    @cached_property
    def of_tool_calls(self) -> Output | None:
        """A page that draws what a library calls a tool call."""
        at = _first(self._follow(self._pages, self._data.library_steps), ["markup"])
        return Output(name="page", place=at, note="a page draws each tool call", channel="interface") if at else None

    @cached_property
    def likely(self) -> Output | None:
        """An interface that is given a step, or that draws a message in which one was sent."""
        if at := _first(self._from_the_start(), DRAWN):
            return seen("interface", at, "what looks like a step is put in this interface")
        sent = list(self.sightings("sent"))
        keys = frozenset(key for each in sent for key in each.step.keys) - self._data.common_keys
        tags = frozenset(tag for each in sent for tag in each.step.tags)
        return self.drawing(tags=tags) or self.drawing(keys=keys)

    def drawing(self, tags: frozenset[str] = frozenset(), keys: frozenset[str] = frozenset()) -> Output | None:
        """An interface that draws the messages with one of these tags, or what is under one of these keys."""
        if (labels := Steps(fields=keys, types=tags)) not in self._drawn:
            self._drawn[labels] = _first(self._follow([*self._pages, *self._windows], labels), DRAWN)
        at = self._drawn[labels]
        return seen("interface", at, "this interface draws a message in which steps are sent") if at else None

    def sightings(self, outlet: Outlet) -> Iterator[Sighting]:
        return (each for each in self._from_the_start() if each.outlet == outlet)

    def logs_in(self, files: Sequence[GlancedFile]) -> Iterator[Sighting]:
        return (each for each in self._by_usual_words(files) if each.outlet == "log")

    def _from_the_start(self) -> Iterator[Sighting]:
        """Files are read only as far as somebody asks, and only once."""
        self._all, fresh = tee(self._all)
        return fresh

    def _by_usual_words(self, files: Sequence[GlancedFile]) -> Iterator[Sighting]:
        return self._follow(files, self._data.library_steps, self._data.usual_steps)

    def _follow(self, files: Sequence[GlancedFile], *steps: Steps) -> Iterator[Sighting]:
        flow = StepFlow(self._scripts, words := StepWords(*steps))
        for script in self._scripts.holding(files, words.texts) if words.texts else ():
            yield from flow.read(script)


def seen(name: str, at: Place, note: str) -> Output:
    return Output(name=name, place=at, note=note, channel="interface", guessed=True)


def likely_logged(at: Place, note: str) -> Output:
    return Output(name="log", place=at, note=note, channel="log", guessed=True)


def _first(sightings: Iterable[Sighting], outlets: Container[str]) -> Place | None:
    return next((place(each.at) for each in sightings if each.outlet in outlets), None)
