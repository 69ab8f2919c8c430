"""Compares two sweeps, or two gradings of one target."""

import sqlite3
from collections.abc import Iterable
from typing import get_args

from grader.diff.model import Comparison, Kind, RepositoryChanges
from grader.diff.repository import compare_repository
from grader.diff.side import Side
from grader.errors import UsageError
from grader.store.queue import with_decisions
from grader.store.results import Result, run_results
from grader.store.runs import Run, find_sweep, sweeps


def choose_sweeps(db: sqlite3.Connection, first: str | None, second: str | None) -> tuple[Run, Run]:
    """One sweep, by default the latest, is compared with the one of its name before it."""
    if first and second:
        return _named(db, first), _named(db, second)
    later = _named(db, first) if first else next(reversed(sweeps(db)), None)
    if later is None:
        raise UsageError("no sweep has finished", "run `grader sweep` twice, or compare refs with --target")
    earlier = [run for run in sweeps(db, later.name) if run.id < later.id]
    if not earlier:
        raise UsageError(f"{later.label} is the first sweep of its name", "sweep again, or name two sweeps")
    return earlier[-1], later


def _named(db: sqlite3.Connection, text: str) -> Run:
    try:
        return find_sweep(db, text)
    except UsageError as error:
        raise UsageError(error.message, f"{error.hint}; for refs, write: grader diff --target TARGET REF") from None


def compare_sweeps(db: sqlite3.Connection, before: Run, after: Run) -> Comparison:
    def pairs() -> Iterable[tuple[Result | None, Result | None]]:
        earlier = {result.repository_id: result for result in run_results(db, before.id)}
        for result in run_results(db, after.id):
            yield earlier.pop(result.repository_id, None), result
        yield from ((result, None) for result in earlier.values())

    return compare(before.label, after.label, pairs())


def compare(
    before: str, after: str, pairs: Iterable[tuple[Result | None, Result | None]], versions_of: str | None = None
) -> Comparison:
    """`versions_of` is the key of the one repository that all the results are refs of."""

    def side(result: Result | None) -> Side | None:
        return Side(result, with_decisions(result.db, result, versions_of)) if result else None

    repositories: list[RepositoryChanges] = []
    unchanged = not_compared = 0
    for old, new in pairs:
        is_same = old and new and old.record_id == new.record_id
        if not is_same and (found := compare_repository(side(old), side(new))).changes:
            repositories.append(found)
        elif new and (new.stale or new.status == "failed"):
            not_compared += 1
        else:
            unchanged += 1
    order = get_args(Kind)
    repositories.sort(key=lambda found: (min(order.index(change.kind) for change in found.changes), found.target))
    return Comparison(
        before=before, after=after, unchanged=unchanged, not_compared=not_compared, repositories=tuple(repositories)
    )
