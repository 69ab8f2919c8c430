"""Chooses the stored results that a report covers."""

import os
import re
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from grader.errors import UsageError
from grader.report.site.names import local_names, shown_name
from grader.scoring.rubric import DEFAULT_RUBRIC, Rubric
from grader.sources import parse_target
from grader.store.queue import with_decisions
from grader.store.results import Result, current_result, current_results, keys_typed_as, rubric_names, run_results
from grader.store.runs import Run, find_sweep, series, sweeps

MAX_SWEEPS = 12


class Stored(NamedTuple):
    id: int
    stale: str | None
    local_name: str | None


class Selection(NamedTuple):
    rubric: Rubric
    results: list[Stored]
    sweep: Run | None  # the one that is reported on; None for every repository in the store
    series: list[tuple[Run, list[Stored]]]  # the sweeps of the trend, oldest first
    platforms: dict[str, str]  # the names that the report shows, by key
    incomparable: int  # left out, because a rubric of the same name had other levels when they were graded


def select(db: sqlite3.Connection, rubric_name: str | None, sweep: str | None, platforms: Sequence[str]) -> Selection:
    run = find_sweep(db, sweep) if sweep else None
    if run and rubric_name not in (None, run.rubric):
        raise UsageError(f"the sweep {run.label} used the rubric {run.rubric}", "leave out --rubric")
    name = run.rubric if run else rubric_name or _usual_rubric(db)
    results = list(run_results(db, run.id) if run else map(_unless_deleted, current_results(db, name)))
    if not results:
        others = ", ".join(rubric_names(db))
        hint = f"the store has results by {others}" if others else "grade something first, with `grader run`"
        raise UsageError(f"no results by the rubric {name}", hint)
    rubric = max(results, key=lambda result: result.id).rubric
    swept = [(each, list(run_results(db, each.id))) for each in _series(db, name, run)]
    every = {result.key: result for _, each in (*swept, (run, results)) for result in each}
    names = local_names(every)
    fits: dict[int, bool] = {}

    def comparable(results: Iterable[Result]) -> list[Stored]:
        kept = []
        for result in results:
            if result.rubric_id not in fits:
                fits[result.rubric_id] = _level_ids(result.rubric) == _level_ids(rubric)
            if fits[result.rubric_id]:
                kept.append(Stored(result.id, result.stale, names.get(result.key)))
        return kept

    current = comparable(results)
    points = [(each, kept) for each, its_results in swept if (kept := comparable(its_results))]
    shown = {key: names.get(key) or shown_name(result.target) for key, result in every.items()}
    keys = {key for target in platforms for key in _keys(db, target, shown)} | _graded_as_platforms(db, name)
    marked = {key: shown[key] for key in sorted(keys) if key in shown}
    return Selection(rubric, current, run, points, marked, len(results) - len(current))


def _unless_deleted(result: Result) -> Result:
    """If the folder around it is missing too, the store may well have been brought from another machine."""
    path = Path(result.key)
    is_plain_path = path.is_absolute() and not re.search("[@#]", result.key)  # those add a ref or a subfolder
    is_deleted = is_plain_path and os.path.isdir(path.parent) and not os.path.exists(path)
    return replace(result, stale=result.stale or "it has been deleted") if is_deleted else result


def _usual_rubric(db: sqlite3.Connection) -> str:
    names = rubric_names(db)
    return names[0] if len(names) == 1 else DEFAULT_RUBRIC


def _level_ids(rubric: Rubric) -> dict[str, tuple[str, ...]]:
    return {name: attribute.level_ids for name, attribute in rubric.attributes.items()}


def _series(db: sqlite3.Connection, rubric_name: str, until: Run | None) -> list[Run]:
    """The sweeps that share a name with `until`, or else with the latest, evenly thinned."""
    last = until or next((run for run in reversed(sweeps(db)) if run.rubric == rubric_name), None)
    runs = series(db, last) if last else []
    if len(runs) > MAX_SWEEPS:
        runs = [runs[round(step * (len(runs) - 1) / (MAX_SWEEPS - 1))] for step in range(MAX_SWEEPS)]
    return runs


def _keys(db: sqlite3.Connection, target: str, shown: Mapping[str, str]) -> list[str]:
    """By the name that the report shows, with or without its commit, or as it was typed."""
    if found := [key for key, name in shown.items() if target in (name, re.sub("@[0-9a-f]{40}", "", name))]:
        return found
    key = next(iter(keys_typed_as(db, target)), None) or parse_target(target).identity
    if current_result(db, key) is None:
        raise UsageError(f'--platform "{target}" has not been graded', "spell it as the report shows it")
    return [key]


def _graded_as_platforms(db: sqlite3.Connection, reported: str) -> set[str]:
    """What another rubric's `kind` says holds in this report too."""
    keys = set()
    for name in set(rubric_names(db)) - {reported}:
        results = list(current_results(db, name))
        for result in results if results and "kind" in results[-1].rubric.attributes else ():
            kind = with_decisions(db, result).grades.get("kind")
            if kind and kind.level == "platform":
                keys.add(result.key)
    return keys
