"""Reads stored results."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Self

from grader.facts import Facts
from grader.record import Record
from grader.store.documents import get_document
from grader.store.excerpts import Excerpts

if TYPE_CHECKING:
    from grader.evidence import Evidence
    from grader.scoring.rubric import Rubric

_COLUMNS = """results.id, results.repository_id, key, target, revision, analysis, recipe, complete, status,
    record_id, rubric_id, facts_id, excerpts_id, evidence_id, selector, created_at"""
_RESULTS = "results JOIN repositories ON repositories.id = results.repository_id"
_STANDING = f"SELECT {_COLUMNS}, stale FROM {_RESULTS} JOIN standings ON standings.result_id = results.id"
_ANY = f"SELECT {_COLUMNS}, stale FROM {_RESULTS} LEFT JOIN standings ON standings.result_id = results.id"


@dataclass(frozen=True)
class Result:
    """One grading of one repository. Its documents are read when they are first used."""

    db: sqlite3.Connection
    id: int
    repository_id: int
    key: str
    target: str
    revision: str
    analysis: str
    recipe: str
    complete: bool
    status: str
    record_id: int
    rubric_id: int
    facts_id: int
    excerpts_id: int
    evidence_id: int | None
    selector: str
    created_at: str
    stale: str | None

    def knowing(self, **documents: object) -> Self:
        """Spares the reading of documents that the caller has at hand."""
        vars(self).update(documents)
        return self

    @cached_property
    def record(self) -> Record:
        """As the graders left it, without reviewers' decisions."""
        record = Record.model_validate_json(get_document(self.db, self.record_id))
        return record.model_copy(update={"stale": self.stale})

    @cached_property
    def facts(self) -> Facts:
        return Facts.model_validate_json(get_document(self.db, self.facts_id))

    @cached_property
    def excerpts(self) -> Excerpts:
        files = json.loads(get_document(self.db, self.excerpts_id))
        return {path: dict(zip(map(int, lines), lines.values(), strict=True)) for path, lines in files.items()}

    @cached_property
    def evidence(self) -> "Evidence | None":
        from grader.evidence import Evidence

        return Evidence.model_validate_json(get_document(self.db, self.evidence_id)) if self.evidence_id else None

    @cached_property
    def rubric(self) -> "Rubric":
        return _parsed_rubric(get_document(self.db, self.rubric_id))


@lru_cache(maxsize=16)
def _parsed_rubric(document: bytes) -> "Rubric":
    from grader.scoring.rubric import Rubric

    return Rubric.model_validate_json(document)


def _select(db: sqlite3.Connection, query: str, *parameters: object) -> Iterator[Result]:
    return (Result(db, *row) for row in db.execute(query, parameters))


def get_result(db: sqlite3.Connection, result_id: int) -> Result:
    [result] = _select(db, f"{_ANY} WHERE results.id = ?", result_id)
    return result


def current_result(db: sqlite3.Connection, key: str, rubric: str | None = None) -> Result | None:
    """The result that stands for a repository: under the named rubric, or else the one used last."""
    query = f"{_STANDING} WHERE key = ? AND rubric = coalesce(?, rubric) ORDER BY checked_at DESC LIMIT 1"
    found = list(_select(db, query, key, rubric))
    return found[0] if found else None


def current_results(db: sqlite3.Connection, rubric: str) -> Iterator[Result]:
    """The result that stands for each repository graded by the named rubric."""
    return _select(db, f"{_STANDING} WHERE rubric = ? ORDER BY standings.repository_id", rubric)


def history(db: sqlite3.Connection, key: str) -> list[Result]:
    """Every result of a repository, newest first."""
    return list(_select(db, f"{_ANY} WHERE key = ? ORDER BY results.id DESC", key))


def finished_revisions(db: sqlite3.Connection, key: str, recipe: str) -> dict[str, int]:
    """The id of the complete result that a recipe gave for each revision."""
    query = f"SELECT revision, results.id FROM {_RESULTS} WHERE key = ? AND recipe = ? AND complete"
    return dict(db.execute(query, (key, recipe)))


def last_analysed(
    db: sqlite3.Connection, key: str, analysis: str, selector: str, as_of: str | None = None
) -> Result | None:
    """A result for the last revision that an analysis saw, on a look back to `as_of` if there was one.

    One with the selector's evidence is preferred.
    """
    of_that_day = """EXISTS (SELECT 1 FROM run_results AS swept JOIN runs ON runs.id = run_id
        WHERE swept.result_id = results.id AND as_of = ?)"""
    query = f"{_ANY} WHERE key = ? AND analysis = ? ORDER BY {of_that_day} DESC, results.id DESC"
    found = list(_select(db, query, key, analysis, as_of))
    latest = [result for result in found if result.revision == found[0].revision]
    return max(latest, key=lambda result: result.selector == selector, default=None)


def run_results(db: sqlite3.Connection, run_id: int) -> Iterator[Result]:
    query = f"""SELECT {_COLUMNS}, stale FROM {_RESULTS} JOIN run_results ON run_results.result_id = results.id
        WHERE run_id = ? ORDER BY run_results.repository_id"""
    return _select(db, query, run_id)


def keys_typed_as(db: sqlite3.Connection, target: str) -> list[str]:
    """The repositories that were last typed in this way, which a table's first column shows."""
    return [key for (key,) in db.execute("SELECT key FROM repositories WHERE target = ? ORDER BY id DESC", (target,))]


def last_checked(db: sqlite3.Connection, result: Result) -> datetime:
    """When a run last found that the result holds."""
    query = "SELECT checked_at FROM standings WHERE result_id = ?"
    return datetime.fromisoformat(max((at for (at,) in db.execute(query, (result.id,))), default=result.created_at))


def rubric_names(db: sqlite3.Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT DISTINCT rubric FROM standings ORDER BY rubric")]
