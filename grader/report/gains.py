"""The short table of what each agent gained and lost, which `check` and `diff` both show."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.common.text import counted, printable
from grader.differences import TOPIC_WORDS, Difference
from grader.facts import Place
from grader.report.notes import listed

MAX_ROWS = 8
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
    return [_row(group) for group in _groups(differences)[:MAX_ROWS]]


def _groups(differences: Sequence[Difference]) -> list[list[Difference]]:
    """Those of one agent that differ only in their subject share a row."""
    groups: dict[object, list[Difference]] = {}
    for each in (each for each in differences if not each.is_lost_track):
        groups.setdefault((each.agent or each.system, each.topic, each.direction, each.before, each.after), []).append(
            each
        )
    return list(groups.values())


def _row(group: Sequence[Difference]) -> Row:
    first = group[0]
    what = f"{TOPIC_WORDS[first.topic]}: {listed(each.subject for each in group)}"
    place = next(iter((*first.places, *first.earlier_places)), None)
    return Row(first.agent or first.system, first.direction, what, first.before, first.after, place, not first.places)


def left_off(differences: Sequence[Difference]) -> str:
    lost, more = sum(each.is_lost_track for each in differences), sum(map(len, _groups(differences)[MAX_ROWS:]))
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
