"""Follows a fixed panel of code bases through the sweeps, and tells changes in their code from all other changes."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from grader.report.markdown import STATUS_WORDS
from grader.report.site.causes import Cause, attributes_behind, cause_of
from grader.report.site.cells import Cells
from grader.report.site.entries import Entry, Reason, distinct
from grader.report.site.groups import Group, Member, members_of
from grader.report.site.headlines import ANSWERS, OF_DOORS, headlines_of
from grader.scoring.rubric import Rubric

Swept = Mapping[str, Entry]  # by key


class Move(NamedTuple):
    entry: Entry  # the later one
    question: str
    before: str
    after: str
    rose: bool
    cause: Cause
    guessed: bool  # at either end
    reason: Reason


class Turnover(NamedTuple):
    entry: Entry
    change: Literal["joined", "left"]
    why: str


class Point(NamedTuple):
    """One sweep. Its moves and turnover are since the sweep before it."""

    label: str
    day: str
    panel: Group
    others: Group
    moves: list[Move]
    turnover: list[Turnover]
    unchanged: int  # code bases of the panel whose code is the same as in the first sweep


def trend(db: sqlite3.Connection, sweeps: Sequence[tuple[str, str, Swept]], rubric: Rubric) -> list[Point]:
    """From each sweep's label, day and entries, oldest first."""
    if len(sweeps) < 2:
        return []
    history = [swept for _, _, swept in sweeps]
    questions = [*headlines_of(rubric), *rubric.attributes]
    present = [entry for key, entry in history[-1].items() if all(_is_graded(swept.get(key)) for swept in history)]
    # Copies are judged once, so that the panel has one size in every sweep.
    panel = [entry.key for entry in distinct(present).values()]
    moves = [
        {key: list(_moves(db, before[key], after[key], questions, rubric)) for key in panel}
        for before, after in pairwise(history)
    ]
    lines = {key: _line([swept[key] for swept in history], [step[key] for step in moves], questions) for key in panel}

    points, throughout = [], {entry.key for entry in present}
    for index, (label, day, swept) in enumerate(sweeps):
        codes = {swept[key].code for key in throughout}  # a new copy of an old code base is no newcomer
        others = distinct(entry for entry in swept.values() if entry.is_current and entry.code not in codes)
        members = (Member(swept[key], lines[key][index]) for key in panel)
        point = Point(
            label,
            day,
            Group(f"sweep {label} throughout", f"Present throughout, in sweep {label}", members, questions),
            Group(
                f"sweep {label} others",
                f"Joiners and leavers, in sweep {label}",
                members_of(others.values()),
                questions,
            ),
            [move for key in panel for move in moves[index - 1][key]] if index else [],
            list(_turnover(history[index - 1], swept)) if index else [],
            sum(swept[key].has_same_code(history[0][key]) for key in panel),
        )
        points.append(point)
    return points


def _is_graded(entry: Entry | None) -> bool:
    return entry is not None and entry.status == "graded" and entry.is_current


def _moves(
    db: sqlite3.Connection, before: Entry, after: Entry, questions: Sequence[str], rubric: Rubric
) -> Iterator[Move]:
    for question in questions if before is not after else ():
        old, new = before.value(question), after.value(question)
        if old and new and old != new:
            order = list(rubric.level_words.get(question, ANSWERS))
            inputs = attributes_behind(question, rubric)
            guessed = before.cells[question].guessed or after.cells[question].guessed
            cause = cause_of(db, before, after, question, rubric)
            rose = order.index(new) > order.index(old)
            yield Move(after, question, old, new, rose, cause, guessed, _reason(before, after, question, inputs))


def _reason(before: Entry, after: Entry, question: str, attributes: Sequence[str]) -> Reason:
    """That of the level that moved, or else of the system that now has the trait."""
    moved = [name for name in attributes if before.value(name) != after.value(name)]
    # A door's own line says more than a level that moved beside it.
    names = (question, *moved) if question in OF_DOORS else (*moved, question)
    reasons = (after.reasons[name] for name in names if name in after.reasons)
    return next(reasons, Reason("No system is seen to do this."))


def _line(entries: Sequence[Entry], moves: Sequence[Sequence[Move]], questions: Sequence[str]) -> list[Cells]:
    """One code base's cells in each sweep. Back from the last, a value changes only where the code changed it."""
    answered = [question for question in questions if all(entry.value(question) for entry in entries)]
    line = [{question: entries[-1].cells[question] for question in answered}]
    for entry, step in zip(reversed(entries[:-1]), reversed(moves), strict=True):
        real = {move.question for move in step if move.cause == "code"}
        own = {
            name: entry.cells[name]
            for name, later in line[0].items()
            if name in real or entry.cells[name].value == later.value
        }
        line.insert(0, line[0] | own)
    return line


def _turnover(before: Swept, after: Swept) -> Iterator[Turnover]:
    for key, entry in after.items():
        if _is_graded(entry) and not _is_graded(before.get(key)):
            why = f"in the sweep before, {_why_not_graded(before[key])}" if key in before else "added to the list"
            yield Turnover(entry, "joined", why)
    for key, entry in before.items():
        if _is_graded(entry) and not _is_graded(after.get(key)):
            yield Turnover(entry, "left", _why_not_graded(after[key]) if key in after else "taken off the list")


def _why_not_graded(entry: Entry) -> str:
    if not entry.is_current:
        return f"gone ({entry.stale})"
    return f"failed ({entry.error})" if entry.status == "failed" else STATUS_WORDS[entry.status]
