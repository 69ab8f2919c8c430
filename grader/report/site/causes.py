"""Tells whether an answer moved between two sweeps because the code did, or for another reason."""

import sqlite3
from collections.abc import Sequence
from typing import Literal

from grader.report.site.entries import Entry
from grader.report.site.headlines import headlines_of
from grader.scoring.rubric import Rubric
from grader.store.excerpts import lines_around
from grader.store.results import Result, get_result

Cause = Literal["code", "grader", "grader_or_code", "review", "not_known", "model", "dispute", "guess"]
CAUSE_WORDS: dict[Cause, str] = {
    "code": "the code changed",
    "grader": "the code is the same, and was graded in another way",
    "grader_or_code": "both the code and the grader changed",
    "review": "a reviewer decided one of the two grades",
    "not_known": "one of the two answers is not known, so the code need not have changed in this",
    "model": "only the model changed its level, and every line that it cited is there at both dates",
    "dispute": "neither the rules nor the model changed its level, but the other side of their dispute now stands",
    "guess": "none of the repository's levels behind this moved, and one of the two answers is a guess",
}


def cause_of(db: sqlite3.Connection, before: Entry, after: Entry, question: str, rubric: Rubric) -> Cause:
    is_level = question in rubric.attributes
    cells = before.cells[question], after.cells[question]
    if not is_level and any(cell.value == "unknown" for cell in cells):
        return "not_known"
    attributes = attributes_behind(question, rubric)
    machine_agrees = all(before.machine_levels.get(name) == after.machine_levels.get(name) for name in attributes)
    if machine_agrees and any(
        entry.value(name) != entry.machine_levels.get(name) for entry in (before, after) for name in attributes
    ):
        return "review"
    if before.has_same_code(after):
        return "grader"
    if (before.recipe, before.made_by) != (after.recipe, after.made_by):
        return "grader_or_code"
    moved = [name for name in attributes if before.value(name) != after.value(name)]
    if not moved:
        return "guess" if any(cell.guessed for cell in cells) else "code"
    if not (after.made_by and after.made_by.model):
        return "code"
    results = get_result(db, before.result_id), get_result(db, after.result_id)
    causes = [_of_level(*results, name) for name in moved]
    return "code" if "code" in causes else causes[0]


def attributes_behind(question: str, rubric: Rubric) -> Sequence[str]:
    return [question] if question in rubric.attributes else headlines_of(rubric)[question].attributes


def _of_level(before: Result, after: Result, attribute: str) -> Cause:
    old, new = (result.record.grades.get(attribute) for result in (before, after))
    if not (old and new) or old.rules.level != new.rules.level:
        return "code"
    if old.model.level == new.model.level:
        return "dispute"
    is_unchanged = _cites_only_lines_of(before, after, attribute) and _cites_only_lines_of(after, before, attribute)
    return "model" if is_unchanged else "code"


def _cites_only_lines_of(own: Result, other: Result, attribute: str) -> bool:
    """A line that wasn't kept with the other result may be new, so it counts as a change."""
    cited = [
        (place.path, text.strip())
        for place in own.record.grades[attribute].model.evidence
        for text in lines_around(own.excerpts, place).values()
    ]
    kept = {(path, text.strip()) for path, lines in other.excerpts.items() for text in lines.values()}
    return bool(cited) and kept.issuperset(cited)
