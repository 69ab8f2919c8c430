"""Puts the system that a maintainer would call the main one first, and leaves out its helpers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from grader.extract.events import Act, Event
from grader.extract.generations import Generation
from grader.facts import Fact, Place, System
from grader.program.context import Context
from grader.program.entries import Entries
from grader.program.modules import WORD, Module
from grader.program.starts import Start

DOTTED_PATH = re.compile(rb"""["'](\w+(?:\.\w+)+)(?::\w+)?["']""")


class Ranking:
    def __init__(self, entries: Entries, systems: Mapping[Context, System], events: Mapping[Context, list[Event]]):
        self._entries = entries
        self._program = entries.evaluator.program
        self._systems = systems
        self._events = events
        self._starts = [*entries.named, *entries.declared]
        self._ranks = {entry: self._rank(entry) for entry in systems}
        self._declared = [system for entry, system in systems.items() if self._is_declared(entry)]

    def main_first(self) -> list[System]:
        """By what the user names and the project declares; else the one that runs with the most tools."""
        kept = [pair for pair in self._systems.items() if not (self._is_helper(*pair) or self._is_repeat(*pair))]
        kept.sort(key=lambda pair: (self._ranks[pair[0]], not pair[1].started, -len(pair[1].actions)))
        return [system for _, system in kept]

    def notices(self) -> Iterator[Fact]:
        for start in self._entries.named:
            if not any(self._distance(entry, start) is not None for entry in self._systems):
                note = "no agent was seen to run from the entry point that was named"
                yield Fact(name="entry", place=Place(path=start.path, line=1), note=note)

    def _is_declared(self, entry: Context) -> bool:
        return self._ranks[entry][0] < len(self._starts)

    def _rank(self, entry: Context) -> tuple[int, int]:
        distances = ((rank, self._distance(entry, start)) for rank, start in enumerate(self._starts))
        found = next(((rank, distance) for rank, distance in distances if distance is not None), None)
        return found or (len(self._starts), not self._is_reached(entry.at.path))

    def _distance(self, entry: Context, start: Start) -> int | None:
        """0 for the start itself, 1 for what runs through it, 2 for another system in its file, such as a route."""
        if (entry.at.path, entry.subject) == start:
            return 0
        generations = (event for event in self._events[entry] if isinstance(event, Generation))
        called = (function for generation in generations for function in generation.context.functions())
        if start.name and any((each.at.path, each.name) == (start.path, start.name) for each in called):
            return 1
        return 2 if entry.at.path == start.path and not self._entries.is_function(start) else None

    def _is_repeat(self, entry: Context, system: System) -> bool:
        """A script that only calls the function which the user named."""
        rank, distance = self._ranks[entry]
        direct = (each for other, each in self._systems.items() if self._ranks[other] == (rank, 0))
        is_caller = rank < len(self._entries.named) and distance > 0
        return is_caller and any(_conduct(system) == _conduct(each) for each in direct)

    def _is_helper(self, entry: Context, system: System) -> bool:
        """A function that a declared system's code leads to, and that does nothing which that system doesn't."""
        if entry not in self._entries.uncalled or self._is_declared(entry) or not self._is_reached(entry.at.path):
            return False
        events = self._events[entry]
        # A provider's wrapper offers the tools to a model, and leaves it to its caller to run them.
        only_asks = not any(isinstance(e, Act) or (isinstance(e, Generation) and e.run) for e in events) and all(
            effect.place == action.place for action in system.actions for effect in action.effects
        )
        if only_asks and not any(loop.repeats for loop in system.loops):
            return any(_effects(system) <= _effects(main) for main in self._declared)
        return any(_conduct(system) <= _conduct(main) for main in self._declared)

    def _is_reached(self, path: str) -> bool:
        return len(self._systems) > 1 and path in self._reached

    @cached_property
    def _reached(self) -> set[str]:
        """The files that the entry points import, directly or not."""
        reached = {start.path for start in self._starts} & self._program.modules.keys()
        pending = [self._program.modules[path] for path in reached]
        while pending:
            fresh = {module for module in self._imported(pending.pop()) if module.path not in reached}
            reached.update(module.path for module in fresh)
            pending += fresh
        return reached

    def _imported(self, module: Module) -> Iterator[Module]:
        imports = dict(module.imports)
        if "importlib" in module.packages:  # a table of classes by their dotted paths
            dotted = (path.decode() for path in DOTTED_PATH.findall(module.code))
            imports |= {name: "" for path in dotted for name in (path, path.rpartition(".")[0]) if name not in imports}
        for name, listed in imports.items():
            if (stem := self._program.resolve(name, module)) is not None:
                stems: Sequence[str] = [stem, *(f"{stem}/{word}" for word in WORD.findall(listed))]
                yield from filter(None, (self._program.module_at(each, module.is_python) for each in stems))


def _effects(system: System) -> set[tuple[str, str]]:
    actions = (action for action in system.actions if action.presence != "off")
    return {(effect.kind, effect.reach) for action in actions for effect in action.effects}


def _conduct(system: System) -> set[object]:
    return {
        *(agent.place for agent in system.agents),
        *((action.effects, action.approval, action.presence) for action in system.actions),
        *((loop.place, loop.repeats, loop.caps, loop.presence) for loop in system.loops),
        *((output.place, output.channel) for output in system.outputs),
        *((end.place, end.aspects) for end in system.open_ends),
        frozenset((gate.place, gate.asks, gate.presence) for gate in system.gates),
    }
