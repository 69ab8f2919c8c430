"""Shares that know their denominator and how firm their grades are."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from grader.common.stats import wilson_interval
from grader.record import State

Outcome = bool | None  # whether a cell has the value that is asked about; None if it is not counted
AGAINST: tuple[Outcome, ...] = (False, None, True)
FOR: tuple[Outcome, ...] = (True, None, False)


class Cell(NamedTuple):
    """One repository's or system's value for one question. None means that it is not counted."""

    value: str | None
    state: State
    guessed: bool  # it could have any value. So could a repository that was not understood
    possible: frozenset[str | None]  # the value, and any that settling a dispute could make it


# Most cells are one of a few, and shared ones pass quickly between processes.
shared_cell = cache(Cell)


class Share(NamedTuple):
    hits: int
    total: int
    guesses: int  # among the hits
    if_settled: tuple[float, float]  # with every dispute settled against the value, and for it
    if_wrong: tuple[float, float]  # and also every guess, and every repository that was not understood

    @property
    def fraction(self) -> float:
        return self.hits / self.total if self.total else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.hits, self.total)


class Tally:
    """The answers to one question, over a group."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        self._cells = Counter(cells)
        self.states: Counter[State] = Counter()
        self.guesses = 0
        for cell, count in self._cells.items():
            if cell.value is not None:
                self.states[cell.state] += count
                self.guesses += count * cell.guessed
        self.total = self.states.total()

    def share(self, value: str) -> Share:
        hits = sum(count for cell, count in self._cells.items() if cell.value == value)
        guesses = sum(count for cell, count in self._cells.items() if cell.value == value and cell.guessed)
        settled, wrong = (
            (self._moved(value, AGAINST, guesses_too), self._moved(value, FOR, guesses_too))
            for guesses_too in (False, True)
        )
        return Share(hits, self.total, guesses, settled, wrong)

    def _moved(self, value: str, preferred: tuple[Outcome, ...], guesses_too: bool) -> float:
        """A repository that may have no agent moves the denominator as well."""
        outcomes: Counter[Outcome] = Counter()
        for cell, count in self._cells.items():
            possible = {None if each is None else each == value for each in cell.possible}
            possible |= {True, False} if guesses_too and cell.guessed else set()
            outcomes[next(outcome for outcome in preferred if outcome in possible)] += count
        return outcomes[True] / (outcomes[True] + outcomes[False] or 1)


def percent(fraction: float) -> str:
    """With as many decimals as it takes not to show some as none, or most as all."""
    shown = (f"{fraction:.{decimals}%}" for decimals in range(6))
    return next((text for text in shown if 0 < float(text[:-1]) < 100), f"{fraction:.0%}")
