"""Writes results, and keeps track of which one stands for each repository. Call these inside a transaction."""

import json
import sqlite3
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from grader.facts import Facts
from grader.record import Record
from grader.scoring.rubric import Rubric
from grader.store.database import now
from grader.store.documents import put_document
from grader.store.excerpts import Excerpts
from grader.store.queue import enqueue
from grader.store.results import Result, current_result, get_result

if TYPE_CHECKING:
    from grader.evidence import Evidence


@dataclass(frozen=True)
class NewResult:
    """What is stored of one grading. All its text is already masked."""

    key: str
    record: Record
    rubric: Rubric
    facts: Facts = field(default_factory=Facts)
    excerpts: Excerpts = field(default_factory=dict)
    evidence: "Evidence | None" = None
    revision: str = ""
    analysis: str = ""
    selector: str = ""
    recipe: str = ""
    complete: bool = True


def add_result(db: sqlite3.Connection, new: NewResult) -> Result:
    """Adds to the repository's history, and leaves alone what stands for it."""
    upsert = "INSERT INTO repositories (key, target) VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET target = ?2"
    [(repository_id,)] = db.execute(f"{upsert} RETURNING id", (new.key, new.record.target))
    row: dict[str, object] = {"repository_id": repository_id, "revision": new.revision, "recipe": new.recipe}
    same = "SELECT id FROM results WHERE repository_id = :repository_id AND revision = :revision AND recipe = :recipe"
    if new.complete and (found := db.execute(f"{same} AND complete", row).fetchall()):  # another run got there first
        return get_result(db, found[0]["id"])
    row["record_id"] = put_document(db, new.record.model_dump_json(exclude_defaults=True))
    if not new.complete and (found := db.execute(f"{same} AND record_id = :record_id", row).fetchall()):
        return get_result(db, found[0]["id"])  # a failure that repeats every night
    row |= {
        "analysis": new.analysis,
        "selector": new.selector,
        "complete": new.complete,
        "status": new.record.status,
        "rubric_id": put_document(db, new.rubric.model_dump_json()),
        "facts_id": put_document(db, new.facts.model_dump_json(exclude_defaults=True)),
        "excerpts_id": put_document(db, json.dumps(new.excerpts, sort_keys=True)),
        "evidence_id": new.evidence and put_document(db, new.evidence.model_dump_json()),
        "created_at": now(),
    }
    insert = f"INSERT INTO results ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) RETURNING id"
    [(result_id,)] = db.execute(insert, tuple(row.values()))
    return get_result(db, result_id).knowing(record=new.record, rubric=new.rubric, facts=new.facts)


def put_forward(db: sqlite3.Connection, result: Result, rubric: str, *, past: bool = False) -> Result:
    """Lets a result stand for its repository, unless a better one does. Returns the one that stands.

    With `past`, it is a look back and doesn't take the place of a later commit's.
    """
    before = current_result(db, result.key, rubric)
    stale = None
    if before and before.id != result.id and _outranks(before, result, past):
        if past:
            return before
        stale = result.record.error if result.status == "failed" else None
        result = before
    db.execute("REPLACE INTO standings VALUES (?, ?, ?, ?, ?)", (result.repository_id, rubric, result.id, stale, now()))
    if before is None or before.id != result.id:
        enqueue(db, result)
    return result


def add_to_run(db: sqlite3.Connection, run_id: int, result: Result, stale: str | None = None) -> None:
    db.execute("REPLACE INTO run_results VALUES (?, ?, ?, ?)", (run_id, result.repository_id, result.id, stale))


def _outranks(standing: Result, new: Result, past: bool) -> bool:
    """A failure, a look back, or a second look at the same code without the model takes no grade away."""
    if standing.status == "failed":
        return False
    if new.status == "failed":
        return True
    if standing.revision != new.revision:
        before, after = standing.record.date, new.record.date
        return past and not (before and after and after > before)
    same_question = (standing.facts_id, standing.rubric_id) == (new.facts_id, new.rubric_id)
    return same_question and _checked(standing.record) and not _checked(new.record)


def _checked(record: Record) -> bool:
    return any(grade.model.level for grade in record.all_grades())
