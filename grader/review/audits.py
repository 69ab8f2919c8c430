"""Draws a random sample of all grades for people to check, and says what they found."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grader.scoring.agent_question import AGENT, NO_AGENT
from grader.store.database import transaction
from grader.store.queue import item_for
from grader.store.queue_items import Item, get_item
from grader.store.queue_log import refresh
from grader.store.results import Result, current_result, current_results, get_result


class AuditedGrade(NamedTuple):
    repository: str  # its key, as in `Result.key`
    attribute: str
    machine_level: str  # what the rules and the model gave, before anybody decided
    person_level: str  # NO_AGENT if the person found that the repository has no agent


class AuditOutcome(NamedTuple):
    checked: int
    wrong: int
    waiting: int


class _Drawn(NamedTuple):
    item: Item
    grade: AuditedGrade | None  # None until a person has checked it


def draw_audit(db: sqlite3.Connection, rubric: str, size: int, seed: int) -> list[Item]:
    """Adds up to `size` grades to the sample. One seed always draws the same ones, and a second draw goes on."""
    drawn: list[Item] = []
    for result, attribute in _shuffled_grades(db, rubric, seed):
        with transaction(db):
            if item := _draw(db, result, attribute):
                drawn.append(item)
        if len(drawn) == size:
            break
    return drawn


def _shuffled_grades(db: sqlite3.Connection, rubric: str, seed: int) -> Iterator[tuple[Result, str]]:
    """It reads no record but those that are asked for."""
    attributes: dict[int, list[str]] = {}
    cells = []
    for result in current_results(db, rubric):
        if result.status == "graded":
            if result.rubric_id not in attributes:
                attributes[result.rubric_id] = list(result.rubric.attributes)
            for name in attributes[result.rubric_id]:
                cells.append((hashlib.sha256(f"{seed} {name} {result.key}".encode()).digest()[:8], result.id, name))
    return ((get_result(db, result_id), name) for _, result_id, name in sorted(cells))


def _draw(db: sqlite3.Connection, result: Result, attribute: str) -> Item | None:
    """None if a run has just replaced the result, or the grade has no level or is in the sample already."""
    standing = current_result(db, result.key, result.rubric.name)
    level = result.record.grades[attribute].level
    if standing is None or standing.id != result.id or level is None:
        return None
    item = item_for(db, result, attribute)
    if item.audit_turn:
        return None
    mark = """UPDATE items SET audited_level = ?, drawn_after = (SELECT coalesce(max(id), 0) FROM decisions),
        audit_turn = (SELECT coalesce(max(audit_turn), 0) + 1 FROM items WHERE audited_level IS NOT NULL)
        WHERE id = ?"""
    db.execute(mark, (level, item.id))
    refresh(db, item.id)
    return get_item(db, item.id)


def audited_grades(db: sqlite3.Connection, rubric: str | None = None) -> list[AuditedGrade]:
    """A random sample of all the graded repositories' grades, with what people found, in the order of drawing."""
    return [each.grade for each in _reached(_drawn(db, rubric)) if each.grade]


def audit_outcome(db: sqlite3.Connection, rubric: str | None = None) -> AuditOutcome:
    drawn = _drawn(db, rubric)
    return _outcome(_reached(drawn), drawn)


def outcome_where_agreed(db: sqlite3.Connection, rubric: str | None = None) -> AuditOutcome:
    """How often both graders are wrong together. Audits that drew only agreed grades count here, and only here."""
    drawn = _drawn(db, rubric)
    agreed = [each for each in _reached(drawn) if each.item.rules_level == each.item.model_level]
    return _outcome([*agreed, *(each for each in drawn if not each.item.audit_turn)], drawn)


def _outcome(counted: Iterable[_Drawn], drawn: Iterable[_Drawn]) -> AuditOutcome:
    grades = [each.grade for each in counted if each.grade]
    wrong = sum(grade.machine_level != grade.person_level for grade in grades)
    return AuditOutcome(len(grades), wrong, waiting=sum(each.item.state == "open" for each in drawn))


def _drawn(db: sqlite3.Connection, rubric: str | None) -> list[_Drawn]:
    query = f"""SELECT items.*, key, standing AND EXISTS (SELECT 1 FROM items AS agent
            WHERE (agent.repository_id, agent.rubric, agent.attribute, agent.level, agent.state)
                = (items.repository_id, items.rubric, '{AGENT}', '{NO_AGENT}', 'decided')),
            EXISTS (SELECT 1 FROM decisions WHERE id = decision_id AND rung IS NULL)
        FROM items JOIN repositories ON repositories.id = repository_id
        WHERE audited_level IS NOT NULL AND rubric = coalesce(?, rubric) ORDER BY audit_turn"""
    found = []
    for *columns, key, has_no_agent, by_a_person in db.execute(query, (rubric,)):
        item = Item(*columns)
        level = NO_AGENT if has_no_agent else item.level if by_a_person else None
        grade = AuditedGrade(key, item.attribute, item.audited_level, level) if level and item.audited_level else None
        found.append(_Drawn(item, grade))
    return found


def _reached(drawn: Iterable[_Drawn]) -> list[_Drawn]:
    """The sample as far as reviewers have worked through it.

    Some grades are decided in ordinary review, and those are the doubtful ones. To count them before their turn would
    overstate the errors.
    """
    sample = [each for each in drawn if each.item.audit_turn]
    first_waiting = next((place for place, each in enumerate(sample) if each.item.state == "open"), None)
    if first_waiting is None:
        return sample
    in_turn = (
        place + 1
        for place, (item, _) in enumerate(sample)
        if (item.decision_id or 0) > (item.drawn_after or 0) and (place < first_waiting or not item.cause)
    )
    return sample[: max(in_turn, default=0)]
