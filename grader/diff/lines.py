"""The lines behind a change."""

from collections.abc import Iterable, Sequence
from typing import Literal

from grader.diff.model import Line
from grader.diff.side import Side, meaning
from grader.facts import Fact, Place

MAX_LINES = 2  # of each side


def differing_places(own: Sequence[Fact], other: Sequence[Fact]) -> list[Place]:
    known = set(map(meaning, other))
    return [place for fact in own if meaning(fact) not in known for place in fact.places()]


def edited_lines(name: Literal["before", "after"], own: Side, other: Side, places: Sequence[Place]) -> list[Line]:
    """The lines at `places` that the other side lacks. Only if there are none, those further inside them."""
    if own.record.content_id == other.record.content_id:
        return []
    known = {path: {text.strip() for text in lines.values()} for path, lines in other.result.excerpts.items()}
    anywhere = set[str]().union(*known.values())

    def edited(candidates: Iterable[Place]) -> list[Line]:
        # A file that the other side lacks may have been renamed.
        lines = shown_lines(name, own, candidates, limit=None)
        return [line for line in lines if line.text not in known.get(line.place.path, anywhere)][:MAX_LINES]

    inner = (
        Place(path=place.path, line=number)
        for place in places
        for number, text in own.span(place).items()
        if not text.startswith(("#", "//"))
    )
    return [line.model_copy(update={"changed": True}) for line in edited(places) or edited(inner)]


def shown_lines(
    name: Literal["before", "after"], side: Side, places: Iterable[Place], limit: int | None = MAX_LINES
) -> list[Line]:
    starts = dict.fromkeys(Place(path=place.path, line=place.line) for place in places)
    lines = [Line(side=name, place=place, text=text, changed=False) for place in starts if (text := side.text(place))]
    return lines[:limit]
