"""Where results meet the queue: a new result's questions go in, and decisions come out over a record."""

import json
import sqlite3
from collections.abc import Iterable
from datetime import datetime

from grader.record import Decision, Grade, Record
from grader.scoring.agent_question import AGENT, NO_AGENT
from grader.scoring.profile import profile
from grader.scoring.verdict import needs_review, with_agent
from grader.store import queue_basis
from grader.store.corrections import corrections_of
from grader.store.queue_basis import digest, grade_of, is_blank, level_words
from grader.store.queue_items import Item, get_item, select_items, standing_items
from grader.store.queue_ladders import kind_name, settle_alike
from grader.store.queue_log import get_entry, live_entries, outcome, refresh, votes
from grader.store.results import Result, get_result


def enqueue(db: sqlite3.Connection, result: Result) -> None:
    """Brings a repository's items into line with the result that now stands. Call it inside a transaction."""
    known = select_items(db, "repository_id = ? ORDER BY id DESC", result.repository_id)
    if not known and not any(map(needs_review, result.record.all_grades())):
        return
    known = [item for item in known if item.rubric == result.rubric.name]
    corrected = _moved_by_corrections(db, result)
    where = "repository_id = ? AND rubric = ? AND standing"
    db.execute(
        f"UPDATE items SET standing = 0, state = 'moot' WHERE {where}", (result.repository_id, result.rubric.name)
    )
    if result.status == "failed":
        return
    for attribute in (AGENT, *result.rubric.attributes):
        _follow(db, result, attribute, [item for item in known if item.attribute == attribute], attribute in corrected)
    queue_ungraded(db, result)


def _moved_by_corrections(db: sqlite3.Connection, result: Result) -> set[str]:
    """The attributes that a corrected fact has settled. Once no system is left, that is all of them."""
    if not corrections_of(db, result):
        return set()
    before, after = _decided_record(db, result, None), with_decisions(db, result)
    names = {AGENT, *result.rubric.attributes}
    if before.status != after.status:
        return names
    return {name for name in names if grade_of(before, name).decision != grade_of(after, name).decision}


def queue_ungraded(db: sqlite3.Connection, standing: Result) -> None:
    """Where a person found an agent that the graders didn't, the grades that they left blank need a person too."""
    agent = standing_items(db, standing.repository_id, standing.rubric.name).get(AGENT)
    for attribute in standing.rubric.attributes if agent and agent.level == AGENT else ():
        if is_blank(grade_of(standing.record, attribute)):
            item_for(db, standing, attribute)


def _follow(db: sqlite3.Connection, result: Result, attribute: str, known: list[Item], is_corrected: bool) -> None:
    grade = grade_of(result.record, attribute)
    cause = None if not needs_review(grade) else "disputed" if grade.state == "disputed" else "guessed"
    item = _still_true(db, known, result)
    if item and item.votes:
        earlier = None
    elif (earlier := _last_decided(db, known, item)) and (cause or _overruled_alike(db, earlier, grade)):
        cause = "reopened"
    if cause and is_corrected and not (item and item.audited_level):  # an audit needs a person's answer
        cause = "corrected"
    if item:
        audited = item.audited_level and (grade.level or item.audited_level)
        earlier_id = earlier.id if earlier and cause else item.earlier_id
        row = _describe(result, attribute, cause) | {"earlier_id": earlier_id, "audited_level": audited, "standing": 1}
        db.execute(
            f"UPDATE items SET {', '.join(f'{name} = ?' for name in row)} WHERE id = ?", (*row.values(), item.id)
        )
        refresh(db, item.id)
        item = get_item(db, item.id)
    elif cause:
        item = add_item(db, result, attribute, cause, earlier)
    if item and item.kind and item.state == "open":
        settle_alike(db, item.kind, item.pattern, only=item)


def _still_true(db: sqlite3.Connection, known: list[Item], result: Result) -> Item | None:
    """The item that asks about the same facts and code as the result has. One that people decided comes first."""
    basis = None
    for item in sorted(known, key=lambda item: (not item.votes, item.result_id != result.id, not item.standing)):
        if item.result_id == result.id:
            return item
        basis = basis or queue_basis.basis(result, item.attribute)
        old = get_result(db, get_entry(db, item.decision_id).result_id if item.decision_id else item.result_id)
        if old.revision == result.revision and queue_basis.same_code_and_rule(old, result, item.attribute):
            return item
        if item.basis == basis and queue_basis.citations_hold(old, result, item.attribute, item.level):
            return item
    return None


def _last_decided(db: sqlite3.Connection, known: list[Item], same: Item | None) -> Item | None:
    """The decided item that the change of code leaves behind, also across changes that nobody has looked at."""
    latest = max(known, key=lambda item: item.decision_id or 0, default=None)
    previous = next((item for item in known if item.standing), latest)
    if previous and not previous.level and previous.cause in ("reopened", "corrected") and previous.earlier_id:
        previous = get_item(db, previous.earlier_id)
    return previous if previous and previous.level and previous != same else None


def _overruled_alike(db: sqlite3.Connection, earlier: Item, grade: Grade) -> bool:
    """Whether the graders say again what a person corrected. If they have changed their minds, it is moot."""
    before = grade_of(get_result(db, earlier.result_id).record, earlier.attribute)
    # A run without the model, then or now, shows no change of mind.
    repeated = grade.rules.level == before.rules.level and len({grade.model.level, before.model.level} - {None}) < 2
    return repeated and grade.level is not None and grade.level != earlier.level


def add_item(
    db: sqlite3.Connection, result: Result, attribute: str, cause: str | None = None, earlier: Item | None = None
) -> Item:
    row = _describe(result, attribute, cause) | {"earlier_id": earlier and earlier.id}
    insert = f"INSERT INTO items ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) RETURNING id"
    [(item_id,)] = db.execute(insert, tuple(row.values()))
    facets = [("attribute", attribute), *(("framework", use.name.lower()) for use in result.record.frameworks)]
    db.executemany("INSERT OR IGNORE INTO item_facets VALUES (?, ?)", facets)
    refresh(db, item_id)
    return get_item(db, item_id)


def item_for(db: sqlite3.Connection, standing: Result, attribute: str) -> Item:
    """The item on one grade of a standing result, which is made if the grade was never queued."""
    found = standing_items(db, standing.repository_id, standing.rubric.name).get(attribute)
    return found or add_item(db, standing, attribute)


def _describe(result: Result, attribute: str, cause: str | None) -> dict[str, object]:
    record, grade = result.record, grade_of(result.record, attribute)
    frameworks = sorted({use.name.lower() for use in record.frameworks})
    kind = kind_name(result.rubric.name, attribute, grade.rules.level, grade.model.level)
    model = record.made_by and record.made_by.model
    return {
        "repository_id": result.repository_id,
        "rubric": result.rubric.name,
        "attribute": attribute,
        "basis": queue_basis.basis(result, attribute),
        "result_id": result.id,
        "cause": cause,
        "kind": kind if needs_review(grade) else None,
        "pattern": digest(grade.rules.rule, grade.rules.guessed, frameworks, model, bool(record.unread)),
        "weight": _weight(result, attribute),
        "target": record.target,
        "frameworks": f",{','.join(frameworks)},",
        "words": json.dumps(level_words(result, attribute)),
        "rules_level": grade.rules.level,
        "model_level": grade.model.level,
    }


def _weight(result: Result, attribute: str) -> int:
    """Below 100. Whether there is an agent comes first, since the other grades hang on it."""
    if attribute == AGENT:
        return 99

    def height(name: str, level: str | None) -> float:
        levels = list(level_words(result, name))
        return levels.index(level) / (len(levels) - 1) if level else 0

    grades = result.record.grades
    grade = grade_of(result.record, attribute)
    rules, model = height(attribute, grade.rules.level), height(attribute, grade.model.level or grade.rules.level)
    autonomy = sum(height(name, each.level) for name, each in grades.items()) / max(len(grades), 1)
    names = list(result.rubric.attributes)
    prominence = 1 - names.index(attribute) / len(names)
    rules_may_have_missed_it = model > rules
    stakes = 25 * (abs(model - rules) + max(model, rules))
    return round(stakes + 15 * (autonomy + prominence + rules_may_have_missed_it))


def with_decisions(db: sqlite3.Connection, result: Result, version_of: str | None = None) -> Record:
    """The result's profile, in which the decisions that are true of its code have become the grades.

    `version_of` is the key of a repository that this is another ref of, whose decisions count too.
    """
    corrections = corrections_of(db, result, version_of)
    return profile(
        _decided_record(db, result, version_of).model_copy(update={"corrections": corrections}), result.rubric
    )


def _decided_record(db: sqlite3.Connection, result: Result, version_of: str | None) -> Record:
    record = result.record
    where = """repository_id IN (?, (SELECT id FROM repositories WHERE key = ?))
        AND (votes OR decision_id OR cause = 'reopened' AND result_id = ?) ORDER BY id DESC"""
    known = select_items(db, where, result.repository_id, version_of, result.id)
    if not known or result.status == "failed":
        return record

    def decided(graded: Record, attributes: Iterable[str]) -> dict[str, Grade]:
        found = {}
        for attribute in attributes:
            asked = [item for item in known if (item.rubric, item.attribute) == (result.rubric.name, attribute)]
            item, grade = _still_true(db, asked, result), grade_of(graded, attribute)
            if item and (changed := _decided_grade(db, item, grade)) != grade:
                found[attribute] = changed
        return found

    if agent := decided(record, [AGENT]).get(AGENT):
        record = with_agent(record, agent)
    elif record.denied_systems:
        # Whoever gave one of its levels saw an agent, and a model doesn't overrule that.
        seen = with_agent(record, grade_of(record, AGENT).model_copy(update={"level": AGENT, "stands_by": "reviewers"}))
        if any(not (each.decision and each.decision.automatic) for each in decided(seen, seen.grades).values()):
            record = seen
    if record.status != "graded":
        return record
    return record.model_copy(update={"grades": record.grades | decided(record, result.rubric.attributes)})


def _decided_grade(db: sqlite3.Connection, item: Item, grade: Grade) -> Grade:
    entries = live_entries(db, item.id)
    if entry := outcome(entries):
        at = datetime.fromisoformat(entry.at)
        decision = Decision(
            level=entry.level, reviewer=entry.reviewer, at=at, note=entry.note, automatic=entry.automatic
        )
        return grade.decided(decision)
    # While reviewers are split, or their decision is reopened, their levels can raise the grade but not lower it.
    held = {grade.level, *(vote.level for vote in votes(entries))}
    if item.earlier_id and not entries:
        held.add(get_item(db, item.earlier_id).level)
    level = next((each for each in reversed(item.levels) if each in held), None)
    if level != grade.level and (item.attribute, level) != (AGENT, NO_AGENT):
        return grade.model_copy(update={"level": level, "state": "disputed", "stands_by": "reviewers"})
    if item.status == "reopened" and not entries:
        return grade.model_copy(update={"state": "disputed", "stands_by": grade.stands_by or "reopened"})
    return grade.model_copy(update={"state": "disputed"}) if entries else grade
