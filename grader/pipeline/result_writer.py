"""Enters what came of each target in the store, in one short transaction."""

import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from grader.errors import GraderError
from grader.pipeline.recipe import Recipe
from grader.sources import BadLine, GoneError, Target
from grader.store.database import transaction
from grader.store.pruning import drop_old_results
from grader.store.results import Result, current_result, get_result
from grader.store.runs import Run, last_visit, note_visit
from grader.store.saving import NewResult, add_result, add_to_run, put_forward

Outcome = NewResult | int | GraderError  # an integer is the id of a stored result that still holds


class NotReachedError(GraderError):
    """The run's time was up before the target was done."""


class Entry(NamedTuple):
    result: Result
    reused: bool
    left_over: bool
    failed: bool
    outranked: bool


@dataclass(frozen=True)
class ResultWriter:
    db: sqlite3.Connection
    recipe: Recipe
    sweep: Run | None
    aside: bool
    past: bool
    dry_run: bool

    def order(self, targets: Sequence[Target | BadLine]) -> Iterator[int]:
        """A sweep starts with the targets that have waited longest."""
        if self.sweep is None:
            return iter(range(len(targets)))
        visits = [last_visit(self.db, self.sweep.name, _key(target)) for target in targets]
        return iter(sorted(range(len(targets)), key=visits.__getitem__))

    def enter(self, target: Target | BadLine, outcome: Outcome) -> Entry:
        db, key, rubric = self.db, _key(target), self.recipe.rubric.name
        not_reached = isinstance(outcome, NotReachedError)
        new = self.recipe.failure(key, target.text, outcome) if isinstance(outcome, GraderError) else outcome
        error = None if isinstance(new, int) else new.record.error
        with transaction(db):
            result = get_result(db, new) if isinstance(new, int) else add_result(db, new)
            left_over = not_reached or not (result.complete or error or self.dry_run)
            outranked = False
            if not (self.aside or self.dry_run or not_reached or isinstance(target, BadLine)):
                standing = put_forward(db, result, rubric, past=self.past)
                outranked = standing.id != result.id and standing.revision == result.revision and not self.past
                if outranked and (resettled := self.recipe.resettled(standing)):
                    put_forward(db, add_result(db, resettled), rubric)
            stale = None
            if self.sweep:
                result, stale = self._enter_in_sweep(self.sweep, result, outcome, error)
            elif not isinstance(new, int):
                drop_old_results(db, result)
        failed = bool(error) and not (not_reached and stale)
        result = result if result.stale == stale else replace(result, stale=stale)
        return Entry(result, isinstance(new, int) or bool(stale), left_over, failed, outranked)

    def _enter_in_sweep(
        self, sweep: Run, result: Result, outcome: Outcome, error: str | None
    ) -> tuple[Result, str | None]:
        """The last good result stands in for a target that is gone or was not reached, with why it is stale."""
        stale = None
        if isinstance(outcome, GoneError | NotReachedError) and not self.past:
            last = current_result(self.db, result.key, self.recipe.rubric.name)
            if last and last.status != "failed":
                result, stale = last, error
        add_to_run(self.db, sweep.id, result, stale)
        if not isinstance(outcome, NotReachedError) and (result.complete or isinstance(outcome, GraderError)):
            note_visit(self.db, sweep.name, result.repository_id)
        return result, stale


def _key(target: Target | BadLine) -> str:
    return target.text if isinstance(target, BadLine) else target.identity
