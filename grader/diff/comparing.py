"""Compares two sweeps, or two gradings of one target."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from typing import get_args

from grader.diff.model import Comparison, Kind, RepositoryChanges
from grader.diff.repository import compare_repository
from grader.diff.side import Side
from grader.differences import Difference
from grader.errors import UsageError
from grader.store.queue import with_decisions
from grader.store.results import Result, get_result, run_results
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
    since: dict[int, str] = {}

    def pairs() -> Iterable[tuple[Result | None, Result | None]]:
        earlier = {result.repository_id: result for result in run_results(db, before.id)}
        for result in run_results(db, after.id):
            old = earlier.pop(result.repository_id, None)
            is_back = old and old.status == "failed" and result.status != "failed"
            if is_back and (good := _last_good(db, before, result.repository_id)):
                old, since[result.repository_id] = good
            yield old, result
        yield from ((result, None) for result in earlier.values())

    return compare(before.label, after.label, pairs(), since=since)


def _last_good(db: sqlite3.Connection, failed_in: Run, repository_id: int) -> tuple[Result, str] | None:
    """With its sweep's label."""
    query = """SELECT result_id, run_id FROM run_results
        JOIN runs ON runs.id = run_id JOIN results ON results.id = result_id
        WHERE name = ? AND run_id < ? AND run_results.repository_id = ? AND status != 'failed'
        ORDER BY run_id DESC LIMIT 1"""
    for result_id, run_id in db.execute(query, (failed_in.name, failed_in.id, repository_id)).fetchall():
        return get_result(db, result_id), failed_in._replace(id=run_id).label
    return None


def compare(
    before: str,
    after: str,
    pairs: Iterable[tuple[Result | None, Result | None]],
    versions_of: str | None = None,
    differences: Sequence[Difference] | None = None,
    since: Mapping[int, str] | None = None,
) -> Comparison:
    """`versions_of` is the key of the one repository that all the results are refs of, and `differences` are what its
    files show. `since` has, by repository, the sweep of an earlier result that stands in for a failure.
    """

    def side(result: Result | None) -> Side | None:
        return Side(result, with_decisions(result.db, result, versions_of)) if result else None

    repositories: list[RepositoryChanges] = []
    unchanged = not_compared = 0
    for old, new in pairs:
        is_same = old and new and old.record_id == new.record_id
        found = None if is_same and not differences else compare_repository(side(old), side(new), differences)
        if found and (found.changes or not all(each.is_lost_track for each in found.differences)):
            repositories.append(
                found.model_copy(update={"since": since.get(new.repository_id) if since and new else None})
            )
        elif new and (new.stale or new.status == "failed"):
            not_compared += 1
        else:
            unchanged += 1
    repositories.sort(key=lambda found: (_urgency(found), found.target))
    return Comparison(
        before=before, after=after, unchanged=unchanged, not_compared=not_compared, repositories=tuple(repositories)
    )


def _urgency(found: RepositoryChanges) -> int:
    order = get_args(Kind)
    has_gains = any(each.is_risky for each in found.differences)
    return 0 if has_gains else min((order.index(change.kind) for change in found.changes), default=len(order))
