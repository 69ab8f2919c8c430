"""Earned autonomy: how much the queue may do for one reviewer in one kind of disagreement."""

import sqlite3
import time
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from grader.common.text import counted
from grader.errors import UsageError
from grader.scoring.agent_question import AGENT
from grader.store.database import now
from grader.store.queue_items import Item, get_item, select_items
from grader.store.queue_log import Entry, append, select_entries

RUNGS = {
    1: "suggest a resolution",
    2: "prepare it for one-key approval",
    3: "act and tell",
    4: "act and summarise in a digest",
    5: "act, and escalate only the unusual",
}
PREPARES, TELLS, DIGESTS, TOP = 2, 3, 4, 5
# What earns the rung above each of these: approvals in a row, and then automatic decisions read and left standing.
TO_EARN = {1: 5, 2: 10, 3: 20, 4: 40}
RECENT = 20  # decisions that a suggestion is drawn from


def kind_name(rubric: str, attribute: str, rules: str | None, model: str | None) -> str:
    return f"{rubric}:{attribute}:{rules or 'unknown'}:{model or 'guessed'}"


def is_one_way(item: Item, level: str) -> bool:
    """Settling below the rules' level can let a gate pass. Where the rules have none, a gate fails on any level."""
    return item.rules_level is None or item.rank(level) < item.rank(item.rules_level)


@dataclass(frozen=True)
class Ladder:
    """As it was when it was first read. Make a new one after a change."""

    db: sqlite3.Connection
    reviewer: str
    kind: str
    example: Item  # any item of this kind

    @cached_property
    def changes(self) -> list[sqlite3.Row]:
        """Newest first."""
        query = "SELECT * FROM rung_changes WHERE reviewer = ? AND kind = ? ORDER BY id DESC"
        return self.db.execute(query, (self.reviewer, self.kind)).fetchall()

    @property
    def rung(self) -> int:
        return int(self.changes[0]["rung"]) if self.changes else 1

    @cached_property
    def recent(self) -> Counter[str]:
        """The levels that the reviewer chose lately."""
        query = """SELECT level FROM live_decisions WHERE reviewer = ? AND kind = ? AND rung IS NULL
            ORDER BY id DESC LIMIT ?"""
        chosen = self.db.execute(query, (self.reviewer, self.kind, RECENT))
        return Counter(level for (level,) in chosen if level in self.example.levels)

    @property
    def suggestion(self) -> str:
        """What the reviewer usually chooses. In doubt, the more autonomous level, as a gate does."""
        example = self.example
        opinions = [level for level in (example.rules_level, example.model_level) if level]
        # Where the rules can't tell whether there is an agent, a model's "no" is not enough to suggest it.
        levels = self.recent or ([AGENT] if example.attribute == AGENT and not example.rules_level else opinions)
        return max(levels, key=lambda level: (self.recent[level], self.example.rank(level)))

    @property
    def ceiling(self) -> int:
        return PREPARES if is_one_way(self.example, self.suggestion) else TOP

    @cached_property
    def progress(self) -> int:
        """How much of TO_EARN has been done since the rung last changed."""
        since = self.changes[0]["last_decision_id"] if self.changes else 0
        ours = "reviewer = ? AND kind = ? AND id > ? AND undone_by IS NULL"
        if self.rung <= PREPARES:
            ours += " AND rung IS NULL AND suggested IS NOT NULL"
        else:
            ours += f" AND rung = {self.rung} AND id <= {read_up_to(self.db, self.reviewer, self.rung)}"
        needed = TO_EARN.get(self.rung, 0)
        latest = select_entries(self.db, f"{ours} ORDER BY id DESC LIMIT ?", self.reviewer, self.kind, since, needed)
        return next((place for place, entry in enumerate(latest) if entry.level != entry.suggested), len(latest))

    @property
    def offer(self) -> int | None:
        return self.rung + 1 if self.rung < self.ceiling and self.progress >= TO_EARN[self.rung] else None

    @cached_property
    def record(self) -> Counter[str]:
        """How many resolutions were `accepted`, `edited` and `undone`, and how many were made `automatic`ally."""
        query = """SELECT CASE WHEN decision_id THEN 'undone' WHEN rung THEN 'automatic'
            WHEN level = suggested THEN 'accepted' ELSE 'edited' END, count(*)
            FROM decisions LEFT JOIN undos ON decision_id = id
            WHERE decisions.reviewer = ? AND kind = ? AND suggested IS NOT NULL GROUP BY 1"""
        return Counter(dict(map(tuple, self.db.execute(query, (self.reviewer, self.kind)))))

    def move(self, rung: int, why: str) -> None:
        self.db.execute(
            "INSERT INTO rung_changes VALUES (NULL, ?, ?, ?, ?, ?, (SELECT coalesce(max(id), 0) FROM decisions))",
            (self.reviewer, self.kind, rung, why, now()),
        )


def ladder_for(db: sqlite3.Connection, reviewer: str, item: Item) -> Ladder | None:
    return Ladder(db, reviewer, item.kind, item) if item.kind else None


def get_ladder(db: sqlite3.Connection, reviewer: str, kind: str) -> Ladder:
    if found := select_items(db, "kind = ? LIMIT 1", kind):
        return Ladder(db, reviewer, kind, found[0])
    # Later results can give every item of a kind another one, and the ladder outlives them.
    if decided := select_entries(db, "kind = ? AND rung IS NULL LIMIT 1", kind):
        item = get_item(db, decided[0].item_id)
        rules, model = (level if level in item.levels else None for level in kind.split(":")[-2:])
        return Ladder(db, reviewer, kind, item._replace(rules_level=rules, model_level=model))
    raise UsageError(f'no kind of disagreement "{kind}"', "`grader review trust` lists the kinds")


def ladders(db: sqlite3.Connection, reviewer: str) -> list[Ladder]:
    """One for each kind in the queue or in the reviewer's past. Those most in use come first."""
    query = "SELECT DISTINCT kind FROM items UNION SELECT DISTINCT kind FROM decisions WHERE reviewer = ?"
    found = [get_ladder(db, reviewer, kind) for (kind,) in db.execute(query, (reviewer,)).fetchall() if kind]
    return sorted(found, key=lambda ladder: (-ladder.rung, -ladder.record.total(), ladder.kind))


def read_up_to(db: sqlite3.Connection, reviewer: str, rung: int) -> int:
    row = db.execute("SELECT decision_id FROM read_marks WHERE reviewer = ? AND rung = ?", (reviewer, rung)).fetchone()
    return int(row[0]) if row else 0


def precedent(db: sqlite3.Connection, reviewer: str, kind: str, pattern: str) -> tuple[str, int] | None:
    """The level that the reviewer gave such cases, and how often. None unless everybody always gave that level."""
    query = """SELECT level, sum(reviewer = ?) FROM live_decisions
        WHERE kind = ? AND pattern = ? AND rung IS NULL GROUP BY level"""
    levels = db.execute(query, (reviewer, kind, pattern)).fetchall()
    return (levels[0][0], levels[0][1]) if len(levels) == 1 and levels[0][1] else None


def copies_without_precedent(db: sqlite3.Connection, changed: Entry) -> list[Entry]:
    """The automatic decisions that followed one which was undone or changed, unless its maker has another like it."""
    alike = "reviewer = ? AND kind = ? AND pattern = ? AND level = ? AND undone_by IS NULL"
    values = (changed.reviewer, changed.kind, changed.pattern, changed.level)
    last_words = "SELECT max(id) FROM live_decisions WHERE reviewer = ? AND kind = ? AND rung IS NULL GROUP BY item_id"
    if changed.automatic or select_entries(db, f"{alike} AND id IN ({last_words}) LIMIT 1", *values, *values[:2]):
        return []
    return select_entries(db, f"{alike} AND rung IS NOT NULL", *values)


def settle_alike(db: sqlite3.Connection, kind: str, pattern: str, only: Item | None = None) -> int:
    """Decides the open items that a reviewer's rung and precedents cover, and returns how many."""
    query = "SELECT reviewer, rung, max(id) FROM rung_changes WHERE kind = ? GROUP BY reviewer ORDER BY rung, reviewer"
    for reviewer, rung, _ in db.execute(query, (kind,)).fetchall():
        if rung < TELLS or not (found := precedent(db, reviewer, kind, pattern)):
            continue
        level, times = found
        # Whatever a person has touched or is reading, an audit drew or a change reopened is a person's to decide.
        where = """kind = ? AND pattern = ? AND state = 'open' AND reason IN ('disputed', 'guessed')
            AND audited_level IS NULL AND NOT EXISTS (SELECT 1 FROM decisions WHERE item_id = items.id)
            AND id NOT IN (SELECT item_id FROM claims WHERE reviewer != ? AND until > ?)"""
        alike = select_items(db, f"id = {only.id} AND {where}" if only else where, kind, pattern, reviewer, time.time())
        allowed = [item for item in alike if level in item.levels and not is_one_way(item, level)]
        for item in allowed:
            append(db, item, level, reviewer, f"As in {counted(times, 'like case')}.", rung=rung, suggested=level)
        return len(allowed)
    return 0
