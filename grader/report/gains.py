"""The short table of what each agent gained and lost, which `check` and `diff` both show."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.differences import TOPIC_WORDS, Difference
from grader.facts import Place
from grader.text import counted, printable

MAX_ROWS = 12
HEADER = ("Agent", "Freedom", "What", "Before", "After", "Line")


class Row(NamedTuple):
    agent: str
    direction: str
    what: str
    before: str
    after: str
    place: Place | None
    is_earlier: bool  # the place is in the earlier code

    @property
    def cells(self) -> tuple[str, ...]:
        return self.agent, self.direction, self.what, self.before, self.after


def gain_rows(differences: Sequence[Difference]) -> list[Row]:
    return [
        Row(
            each.agent or each.system,
            each.direction,
            f"{TOPIC_WORDS[each.topic]}: {each.subject}",
            each.before,
            each.after,
            next(iter((*each.places, *each.earlier_places)), None),
            not each.places,
        )
        for each in differences[:MAX_ROWS]
        if not each.is_lost_track
    ]


def left_off(differences: Sequence[Difference]) -> str:
    lost = sum(each.is_lost_track for each in differences)
    more = len(differences) - len(gain_rows(differences)) - lost
    parts = [f"{more:,} more"] * bool(more) + [f"the analysis lost track of {counted(lost, 'fact')}"] * bool(lost)
    return f"({'; '.join(parts)}; --format json lists them)" if parts else ""


def gain_lines(differences: Sequence[Difference]) -> Iterator[str]:
    """For a terminal, grouped by agent."""
    rows = gain_rows(differences)
    for agent in dict.fromkeys(row.agent for row in rows):
        yield printable(f"  {agent or 'in the changed lines'}")
        for row in (row for row in rows if row.agent == agent):
            yield printable(
                f"    {row.direction:<8}{row.what}: {row.before} -> {row.after}  {row.place or ''}".rstrip()
            )
    if more := left_off(differences):
        yield f"  {more}"
