"""Finds the code that draws or logs steps, where the evaluator did not follow them to it."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property

from grader.extract.events import place
from grader.extract.outputs.scripts import Scripts
from grader.extract.outputs.step_flow import Outlet, Sighting, StepFlow
from grader.extract.outputs.step_words import StepWords
from grader.facts import Output, Place
from grader.frameworks.interfaces import Steps, load_interfaces
from grader.program.glances import GlancedFile

DRAWN = ("markup", "widget")


class Views:
    def __init__(self, pages: Sequence[GlancedFile], windows: Sequence[GlancedFile], rest: Sequence[GlancedFile]):
        """`windows` import a toolkit or a chat's package."""
        self._pages, self._windows, self._rest = pages, windows, rest
        self._data = load_interfaces()
        self._scripts = Scripts()

    @cached_property
    def of_tool_calls(self) -> Output | None:
        """A page that draws what a library calls a tool call."""
        at = _first(self._follow(self._pages, self._data.library_steps), ["markup"])
        return at and Output(name="page", place=at, note="a page draws each tool call", channel="interface")

    @cached_property
    def likely(self) -> Output | None:
        """An interface that is given a step, or that draws a message in which one was sent."""
        if at := _first(self._by_usual_words, DRAWN):
            return seen("interface", at, "what looks like a step is put in this interface")
        sent = [each for each in self._by_usual_words if each.outlet == "sent"]
        keys = frozenset(key for each in sent for key in each.step.keys) - self._data.common_keys
        tags = frozenset(tag for each in sent for tag in each.step.tags)
        for labels in (Steps(fields=frozenset(), types=tags), Steps(fields=keys, types=frozenset())):
            if at := _first(self._follow([*self._pages, *self._windows], labels), DRAWN):
                return seen("interface", at, "this interface draws a message in which steps are sent")
        return None

    def first(self, outlet: Outlet) -> Place | None:
        return _first(self._by_usual_words, [outlet])

    @cached_property
    def _by_usual_words(self) -> list[Sighting]:
        groups, data = (self._windows, self._rest, self._pages), self._data
        return [each for files in groups for each in self._follow(files, data.library_steps, data.usual_steps)]

    def _follow(self, files: Sequence[GlancedFile], *steps: Steps) -> Iterator[Sighting]:
        flow = StepFlow(self._scripts, words := StepWords(*steps))
        for script in self._scripts.holding(files, words.texts) if words.texts else ():
            yield from flow.read(script)


def seen(name: str, at: Place, note: str) -> Output:
    return Output(name=name, place=at, note=note, channel="interface", guessed=True)


def _first(sightings: Iterable[Sighting], outlets: Container[str]) -> Place | None:
    return next((place(each.at) for each in sightings if each.outlet in outlets), None)
