"""The append-only log of decisions, and the state of an item that follows from it."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from grader.errors import UsageError
from grader.scoring.agent_question import AGENT, NO_AGENT
from grader.store.database import now
from grader.store.queue_items import REASONS, Item, get_item, standing_items


class Entry(NamedTuple):
    id: int
    item_id: int
    result_id: int
    level: str
    reviewer: str
    at: str
    note: str
    blind: bool
    informed: bool
    rung: int | None
    kind: str | None
    pattern: str
    suggested: str | None
    asked_on: int | None
    undone_by: str | None
    undone_at: str | None

    @property
    def automatic(self) -> bool:
        return self.rung is not None

    @property
    def when(self) -> str:
        return minute(self.at)


def minute(stored_time: str) -> str:
    return f"{stored_time[:10]} {stored_time[11:16]} UTC"


def select_entries(db: sqlite3.Connection, where: str, *parameters: object) -> list[Entry]:
    query = f"""SELECT * FROM (SELECT decisions.*, undos.reviewer AS undone_by, undos.at AS undone_at
        FROM decisions LEFT JOIN undos ON undos.decision_id = decisions.id) WHERE {where}"""
    return [Entry(*row) for row in db.execute(query, parameters)]


def get_entry(db: sqlite3.Connection, decision_id: int) -> Entry:
    found = select_entries(db, "id = ?", str(decision_id))
    if not found:
        raise UsageError(f"there is no decision {decision_id}")
    return found[0]


def all_entries(db: sqlite3.Connection, item_id: int) -> list[Entry]:
    """An item's decisions, undone ones too, oldest first."""
    return select_entries(db, "item_id = ? ORDER BY id", item_id)


def live_entries(db: sqlite3.Connection, item_id: int) -> list[Entry]:
    """An item's decisions that were not undone, oldest first."""
    return select_entries(db, "item_id = ? AND undone_by IS NULL ORDER BY id", item_id)


def last_entry(db: sqlite3.Connection, reviewer: str) -> Entry | None:
    """What an undo takes back: the last answer that the reviewer gave, and not one that follows from it."""
    given = f"(asked_on IS NULL OR level = '{NO_AGENT}')"
    where = f"reviewer = ? AND rung IS NULL AND undone_by IS NULL AND {given} ORDER BY id DESC LIMIT 1"
    return next(iter(select_entries(db, where, reviewer)), None)


def append(
    db: sqlite3.Connection,
    item: Item,
    level: str,
    reviewer: str,
    note: str,
    *,
    blind: bool = False,
    informed: bool = False,
    rung: int | None = None,
    suggested: str | None = None,
    asked_on: int | None = None,
) -> int:
    row = (item.id, item.result_id, level, reviewer, now(), note, blind, informed, rung, item.kind, item.pattern)
    insert = "INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id"
    [(decision_id,)] = db.execute(insert, (*row, suggested, asked_on))
    refresh(db, item.id)
    return int(decision_id)


def votes(entries: Sequence[Entry]) -> list[Entry]:
    """Each person's last word. One who decides with the others' decisions in view overrules them."""
    counted: dict[str, Entry] = {}
    for entry in entries:
        if entry.informed:
            counted.clear()
        if not entry.automatic:
            counted[entry.reviewer] = entry
    return sorted(counted.values())


def first_answers(entries: Sequence[Entry]) -> list[Entry]:
    """Each person's first word, from all of an item's entries.

    An answer that was taken back before anybody else had answered was a slip: nothing can have swayed its maker.
    """
    people = [entry for entry in entries if not entry.automatic]
    first: dict[str, Entry] = {}
    for entry in people:
        others = (other for other in people if other.reviewer != entry.reviewer)
        if entry.undone_at is None or any(other.at < entry.undone_at for other in others):
            first.setdefault(entry.reviewer, entry)
    return list(first.values())


def outcome(entries: Sequence[Entry]) -> Entry | None:
    """The decision that stands: that of most people, or with no people an automatic one. None when they are split."""
    cast = votes(entries)
    if not cast:
        return entries[-1] if entries else None
    tally = Counter(entry.level for entry in cast)
    return next((entry for entry in reversed(cast) if tally[entry.level] * 2 > len(cast)), None)


def refresh(db: sqlite3.Connection, item_id: int) -> None:
    """Brings an item's state into line with its decisions, and those of the items that hang on it."""
    item = get_item(db, item_id)
    others = standing_items(db, item.repository_id, item.rubric)
    agent = others.pop(AGENT, None)
    if item.attribute != AGENT:
        _set_state(db, item, agent.level if agent else None)
    else:
        level = _set_state(db, item, None)
        for other in others.values() if item.standing else ():
            _set_state(db, other, level)
    # What only an audit drew is not grouped: it comes last, in the order of drawing.
    regroup = """UPDATE items SET group_priority = iif(reason = 'audit', -coalesce(audit_turn, 0), (
            SELECT coalesce(max(priority), 0) FROM items
            WHERE repository_id = ?1 AND rubric = ?2 AND standing AND reason != 'correction'))
        WHERE repository_id = ?1 AND rubric = ?2 AND standing"""
    db.execute(regroup, (item.repository_id, item.rubric))


def _set_state(db: sqlite3.Connection, item: Item, agent: str | None) -> str | None:
    """`agent` is the decision on whether the repository has one. Returns the item's own."""
    entries = live_entries(db, item.id)
    decision = outcome(entries)
    reason = "split" if entries and not decision else item.cause or _other_reason(item, agent)
    if not item.standing or agent == NO_AGENT:
        state = "moot"
    elif decision and not (decision.automatic and item.audited_level):  # an audit needs a person's answer
        state = "automatic" if decision.automatic else "decided"
    else:
        state = "open" if reason in REASONS else "moot"
    priority = 0 if reason == "audit" else REASONS.get(reason, 0) + item.weight
    people = len({entry.reviewer for entry in entries if not entry.automatic})
    level = decision.level if decision else None
    db.execute(
        "UPDATE items SET state = ?, reason = ?, priority = ?, votes = ?, level = ?, decision_id = ? WHERE id = ?",
        (state, reason, priority, people, level, decision and decision.id, item.id),
    )
    return level


def _other_reason(item: Item, agent: str | None) -> str:
    """Why there is an item on a grade that the graders left no doubt about."""
    if agent == AGENT and not (item.rules_level or item.model_level):
        return "ungraded"
    return "audit" if item.audited_level else "correction"
