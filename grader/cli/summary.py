"""Counts what a run found, and says what to do next."""

import os
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from grader.common.text import counted
from grader.pipeline import Graded
from grader.record import GROUND_WORDS, Ground, Record
from grader.scoring.verdict import needs_review

_STATUS_WORDS = {
    "graded": "graded",
    "no_agent": "with no agent",
    "not_understood": "not understood",
    "failed": "failed",
}


def command_line(store: Path | None, *words: str) -> str:
    """A command to paste, which names the store if the user had to."""
    from_environment = store is None or store == Path(os.environ.get("GRADER_STORE", ""))
    return shlex.join(["grader", *words, *(() if from_environment else ("--store", str(store)))])


class Tally:
    def __init__(self) -> None:
        self.statuses: Counter[str] = Counter()
        self.states: Counter[str] = Counter()
        self.grounds: Counter[Ground] = Counter()
        self.reused = self.left_over = self.stale = self.to_review = self.automatic = self.outranked = 0
        self.first_read: str | None = None

    def counting(self, results: Iterable[Graded]) -> Iterator[Record]:
        for graded in results:
            record = graded.record
            self.statuses[record.status] += 1
            self.states.update(grade.state for grade in record.grades.values() if grade.level)
            self.reused += graded.reused and not record.stale
            self.stale += bool(record.stale)
            self.left_over += graded.left_over
            self.outranked += graded.outranked
            for grade in record.all_grades():
                self.to_review += needs_review(grade)
                self.grounds.update(filter(None, [grade.stands_by]))
                self.automatic += bool(grade.decision and grade.decision.automatic)
            if record.status != "failed":
                self.first_read = self.first_read or record.target
            yield record

    def lines(self, has_model: bool) -> Iterator[str]:
        found = [
            f"{self.statuses[status]:,} {words}" for status, words in _STATUS_WORDS.items() if self.statuses[status]
        ]
        aside = {"unchanged": self.reused, "stale": self.stale, "left for the next run": self.left_over}
        notes = ", ".join(f"{count:,} {words}" for words, count in aside.items() if count)
        yield f"{counted(self.statuses.total(), 'target')}: {', '.join(found)}{f' ({notes})' if notes else ''}."
        if has_model and self.states:
            yield f"Grades: {', '.join(f'{count:,} {state}' for state, count in sorted(self.states.items()))}."
        elif self.states["unchecked"]:
            yield "The rules graded alone, so the grades are unchecked. --model adds a check."
        for ground in filter(self.grounds.__contains__, GROUND_WORDS):
            yield f"For {counted(self.grounds[ground], 'question')}, {GROUND_WORDS[ground]}."
        if self.outranked:
            yield f"For {counted(self.outranked, 'target')}, the store keeps the grades that a model checked earlier."
        if self.automatic:
            yield f"{counted(self.automatic, 'grade')} settled automatically: see `grader review trust`."

    def next_steps(self, store: Path | None) -> Iterator[str]:
        if self.to_review:
            yield f"To settle {counted(self.to_review, 'open question')}: {command_line(store, 'review', 'list')}"
        if self.first_read:
            yield f"To see why: {command_line(store, 'explain', self.first_read)}"
