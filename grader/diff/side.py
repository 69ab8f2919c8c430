"""One of the two gradings of a repository."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, get_args

from grader.facts import Fact, FactKind, Place, System, without_fields
from grader.record import Record
from grader.store.excerpts import lines_around
from grader.store.results import Result

ALL_KINDS: tuple[FactKind, ...] = get_args(FactKind)
_POSITIONS = {"place", "related", "chain", "note"}


class Side(NamedTuple):
    result: Result
    record: Record  # with reviewers' decisions

    def text(self, place: Place) -> str:
        return self.result.excerpts.get(place.path, {}).get(place.line, "").strip()

    def span(self, place: Place) -> dict[int, str]:
        return {number: text.strip() for number, text in lines_around(self.result.excerpts, place).items()}


def facts_of(systems: Iterable[System], kinds: Sequence[FactKind]) -> list[Fact]:
    return [fact for system in systems for kind in kinds for fact in system.of_kind(kind)]


def meaning(fact: Fact) -> str:
    """What a fact says, wherever it stands."""
    return repr(without_fields(fact.model_dump(), _POSITIONS))
