"""Reads the queue's items. It loads no record, so that a list is quick."""

import json
import sqlite3
from typing import NamedTuple

from grader.errors import UsageError
from grader.scoring.agent_question import AGENT, NO_AGENT

STATES = ("open", "decided", "automatic", "moot")
# Why an item is open, and what that adds to its weight, which is below 100.
REASONS = {"split": 400, "reopened": 300, "disputed": 200, "guessed": 100, "ungraded": 100, "audit": 0}

ANSWERED = "EXISTS (SELECT 1 FROM live_decisions WHERE item_id = items.id AND +reviewer = :name AND +rung IS NULL)"
_SAW_NO_AGENT = f"""repository_id IN (
    SELECT agent.repository_id FROM live_decisions AS own CROSS JOIN items AS agent ON agent.id = own.item_id
    WHERE own.reviewer = :name AND own.rung IS NULL AND own.level = '{NO_AGENT}' AND agent.attribute = '{AGENT}'
        AND agent.standing AND agent.level IS NOT '{AGENT}')"""
# Another reviewer has closed it alone: by deciding it, or by "no agent here". The second is asked the same questions.
_CLOSED_BY_ONE = f"""(state = 'decided' AND votes = 1 AND (attribute != '{AGENT}' OR reason != 'correction')
    OR state = 'moot' AND votes < 2 AND reason != 'correction' AND standing AND (repository_id, rubric) IN (
        SELECT repository_id, rubric FROM items AS agent
        WHERE state = 'decided' AND attribute = '{AGENT}' AND votes = 1 AND level = '{NO_AGENT}'))"""
_CONDITIONS = {
    "attribute": "attribute = :attribute",
    "framework": "instr(frameworks, :framework)",
    "repository": r"target LIKE :repository ESCAPE '\'",
}


class Item(NamedTuple):
    id: int
    repository_id: int
    rubric: str
    attribute: str
    basis: str
    result_id: int
    standing: bool
    cause: str | None
    earlier_id: int | None
    audited_level: str | None
    kind: str | None
    pattern: str
    weight: int
    target: str
    frameworks: str
    words: str
    rules_level: str | None
    model_level: str | None
    state: str
    reason: str
    priority: int
    votes: int
    level: str | None
    decision_id: int | None
    audit_turn: int | None
    drawn_after: int | None
    group_priority: int

    @property
    def levels(self) -> dict[str, str]:
        """Each level's words, least autonomous first."""
        levels: dict[str, str] = json.loads(self.words)
        return levels

    @property
    def framework_names(self) -> list[str]:
        return [name for name in self.frameworks.split(",") if name]

    @property
    def subject(self) -> str:
        return "agent or not" if self.attribute == AGENT else self.attribute.replace("_", " ")

    @property
    def status(self) -> str:
        return self.reason if self.state == "open" else self.state

    def say(self, level: str | None) -> str:
        return self.levels.get(level or "", level or "")

    def rank(self, level: str) -> int:
        return list(self.levels).index(level)


class Filter(NamedTuple):
    """An empty field matches everything. `state` is a state, a reason for being open, or `all`."""

    state: str = "open"
    attribute: str = ""
    framework: str = ""
    repository: str = ""
    waiting_for: str = ""  # a reviewer: the open items are those that still need this person's answer
    double: bool = False  # and every item needs two people's

    def where(self) -> tuple[str, dict[str, object]]:
        if self.state not in (*STATES, *REASONS, "all"):
            raise UsageError(f'no state "{self.state}"', f"give one of {', '.join((*STATES, *REASONS))} or all")
        values: dict[str, object] = {
            "attribute": self.attribute,
            "framework": self.framework and f",{self.framework.lower()},",
            "repository": self.repository and f"%{_without_wildcards(self.repository[:500])}%",
        }
        conditions = [self._in_state(), *(_CONDITIONS[name] for name, value in values.items() if value)]
        return " AND ".join(conditions), values | {"state": self.state, "name": self.waiting_for}

    def _in_state(self) -> str:
        is_open = f"(state = 'open' OR {_CLOSED_BY_ONE})" if self.double else "state = 'open'"
        if self.waiting_for:
            is_open += f" AND NOT {ANSWERED} AND NOT {_SAW_NO_AGENT}"
        if self.state == "audit":  # whatever else it is open for
            return f"{is_open} AND audited_level IS NOT NULL"
        if self.state in REASONS:
            return f"{is_open} AND reason = :state"
        closed = f"state = :state AND NOT ({is_open})" if self.double else "state = :state"
        return {"open": is_open, "all": "1"}.get(self.state, closed)

    @property
    def order(self) -> str:
        """An audit is taken in the order of drawing, so that the part which is done is a fair sample too."""
        return "audit_turn, id" if self.state == "audit" else "group_priority DESC, repository_id, priority DESC, id"


def _without_wildcards(text: str) -> str:
    return text.replace("\\", r"\\").replace("%", r"\%").replace("_", r"\_")


def select_items(db: sqlite3.Connection, where: str, *parameters: object) -> list[Item]:
    return [Item(*row) for row in db.execute(f"SELECT * FROM items WHERE {where}", parameters)]


def get_item(db: sqlite3.Connection, item_id: int) -> Item:
    found = select_items(db, "id = ?", str(item_id))  # as text, a number too large for SQLite just matches nothing
    if not found:
        raise UsageError(f"there is no item {item_id}", "`grader review list` shows the items")
    return found[0]


def standing_items(db: sqlite3.Connection, repository_id: int, rubric: str) -> dict[str, Item]:
    """The items of a repository's standing result, by attribute."""
    items = select_items(db, "repository_id = ? AND rubric = ? AND standing", repository_id, rubric)
    return {item.attribute: item for item in items}


def list_items(db: sqlite3.Connection, wanted: Filter, limit: int, offset: int = 0) -> list[Item]:
    """A repository's items come together, and what matters most comes first."""
    where, values = wanted.where()
    order = f"ORDER BY {wanted.order}"
    page = f"SELECT id FROM items INDEXED BY items_in_order WHERE {where} {order} LIMIT {limit:d} OFFSET {offset:d}"
    return [Item(*row) for row in db.execute(f"SELECT * FROM items WHERE id IN ({page}) {order}", values)]


def items_of_repository(db: sqlite3.Connection, wanted: Filter, repository_id: int) -> list[Item]:
    where, values = wanted.where()
    query = f"SELECT * FROM items INDEXED BY items_by_repository WHERE repository_id = {repository_id:d} AND {where}"
    return [Item(*row) for row in db.execute(f"{query} ORDER BY {wanted.order}", values)]


def count_items(db: sqlite3.Connection, wanted: Filter) -> int:
    where, values = wanted.where()
    return int(db.execute(f"SELECT count(*) FROM items INDEXED BY items_in_order WHERE {where}", values).fetchone()[0])


def page_of_items(db: sqlite3.Connection, wanted: Filter, limit: int, offset: int = 0) -> tuple[list[Item], int]:
    """With the number of all that match. A short page has been through the whole index once, which is enough."""
    items = list_items(db, wanted, limit, offset)
    is_last = len(items) < limit and (items or not offset)
    return items, offset + len(items) if is_last else count_items(db, wanted)


def facet_values(db: sqlite3.Connection, facet: str) -> list[str]:
    """Every `attribute` or `framework` that an item has had."""
    return [value for (value,) in db.execute("SELECT value FROM item_facets WHERE facet = ?", (facet,))]
