"""Finds what each system was before a change."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from grader.facts import System

AnySystem = TypeVar("AnySystem", bound=System)


def predecessors(before: Sequence[AnySystem], after: Sequence[System]) -> dict[str, AnySystem]:
    """By the id of the later system. One that was moved or renamed is known by its agents, its tools or its file."""
    gone = {old.id: old for old in before}
    found = {new.id: gone.pop(new.id) for new in after if new.id in gone}
    for new in (new for new in after if new.id not in found):
        marks = _marks(new)
        closest = max(gone.values(), key=lambda old: len(marks & _marks(old)), default=None)
        if closest and marks & _marks(closest):
            found[new.id] = gone.pop(closest.id)
        elif whole := same_agents(new, before):
            found[new.id] = whole
    return found


def fragments(earlier: Mapping[str, System]) -> set[str]:
    """Among the predecessors' keys, the systems that are only a further part of one that another already continues."""
    continuing = {old.id: later for later, old in reversed(list(earlier.items()))}
    return earlier.keys() - continuing.values()


def same_agents(system: System, others: Sequence[AnySystem]) -> AnySystem | None:
    """The system that this one is only a part of, or another way into."""
    own = _agents(system)
    return max((each for each in others if own <= _agents(each)), key=lambda each: len(each.actions), default=None)


def _agents(system: System) -> set[tuple[str, str]]:
    """A hand-written agent is named after its caller, so only its file tells which one it is."""
    return {("" if agent.framework == "custom" else agent.name, agent.place.path) for agent in system.agents}


def _marks(system: System) -> set[str]:
    return {system.entry.path, *(fact.name for fact in (*system.agents, *system.actions))}
