"""The append-only log of corrections to facts, and whether each is still true of a result's code."""

import sqlite3
from collections.abc import Iterator

from grader.facts import Fact, Place
from grader.record import Correction
from grader.scoring.profile import known_systems
from grader.store.database import now
from grader.store.queue_basis import code_at, digest, fact_content
from grader.store.results import Result, get_result

CITED_LINES = 8  # a model cites the first line of a tool, so a correction rests on this many more


def add_correction(db: sqlite3.Connection, result: Result, correction: Correction) -> int:
    row = {"repository_id": result.repository_id, "result_id": result.id}
    row |= correction.model_dump(mode="json", exclude={"id", "reopened"})
    insert = f"INSERT INTO corrections ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) RETURNING id"
    [(correction_id,)] = db.execute(insert, tuple(row.values()))
    return int(correction_id)


def undo_correction(db: sqlite3.Connection, correction_id: int, reviewer: str) -> None:
    db.execute("INSERT INTO correction_undos VALUES (?, ?, ?)", (correction_id, reviewer, now()))


def corrections_of(db: sqlite3.Connection, result: Result, version_of: str | None = None) -> tuple[Correction, ...]:
    """The last word on each fact of the repository, oldest first. `version_of` is as for `with_decisions`."""
    query = """SELECT * FROM live_corrections
        WHERE repository_id IN (?, (SELECT id FROM repositories WHERE key = ?)) ORDER BY id"""
    last: dict[tuple[str, str, str], Correction] = {}
    for row in db.execute(query, (result.repository_id, version_of)).fetchall():
        correction = Correction.model_validate(dict(row))
        reopened = not _holds(correction, get_result(db, row["result_id"]), result)
        fact = (correction.kind, "" if correction.kind == "main" else correction.system, correction.tool)
        # One that was made on this code outranks a later one that was made on other code.
        if not reopened or fact not in last or last[fact].reopened:
            last[fact] = correction.model_copy(update={"reopened": reopened})
    return tuple(sorted(last.values(), key=lambda correction: correction.id))


def _holds(correction: Correction, old: Result, new: Result) -> bool:
    if old.id == new.id or (old.revision and old.revision == new.revision):
        return True
    if correction.kind == "main":
        return any(system.id == correction.system for system in known_systems(new.record, new.rubric))
    found, now_found = (sorted(_found_by_the_rules(correction, result)) for result in (old, new))
    # A model cites other lines each time that it is asked, so its passages need only be found again.
    cited = [(place.path, _bare(code_at(old, place))) for place in _cited_places(correction, old)]
    is_shown = all(passage in _bare(code_at(new, _whole_file(new, path))) for path, passage in cited)
    return bool(found or cited) and found == now_found and is_shown


def _found_by_the_rules(correction: Correction, result: Result) -> Iterator[str]:
    """A digest of each fact that the correction rests on, with its code."""
    for system in (each for each in result.record.found_systems if each.id == correction.system):
        facts: list[Fact] = [*system.agents, *system.actions]
        if correction.tool:
            cited = list(_cited_places(correction, result))
            facts = [
                action
                for action in system.actions
                if action.name == correction.tool or any(map(action.place.holds, cited))
            ]
            facts += system.gates if facts and correction.kind == "approval" else ()
        for fact in facts:
            yield digest(fact_content(fact), [code_at(result, place) for place in fact.places()])


def _cited_places(correction: Correction, result: Result) -> Iterator[Place]:
    cited = result.record.cited_system
    if cited is None or known_systems(result.record, result.rubric)[0].id != correction.system:
        return
    facts = [fact for fact in cited.actions if fact.name == correction.tool] if correction.tool else cited.all_facts()
    for place in (place for fact in facts for place in fact.places()):
        yield place.model_copy(update={"end_line": place.line + CITED_LINES})


def _whole_file(result: Result, path: str) -> Place:
    return Place(path=path, line=1, end_line=max(result.excerpts.get(path, ()), default=1))


def _bare(code: str) -> str:
    return " ".join(code.split())
