"""Reads the queue's items. It loads no record, so that a list is quick."""

import json
import sqlite3
from typing import NamedTuple

from grader.errors import UsageError

STATES = ("open", "decided", "automatic", "moot")
# Why an item is open, and what that adds to its weight, which is below 100.
REASONS = {"split": 400, "reopened": 300, "disputed": 200, "guessed": 100, "audit": 0}

_CONDITIONS = {
    "state": "state = :state",
    "reason": "reason = :reason",
    "audited": "audited_level IS NOT NULL",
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

    def where(self) -> tuple[str, dict[str, object]]:
        if self.state not in (*STATES, *REASONS, "all"):
            raise UsageError(f'no state "{self.state}"', f"give one of {', '.join((*STATES, *REASONS))} or all")
        values: dict[str, object] = {
            "state": "open" if self.state in REASONS else "" if self.state == "all" else self.state,
            "reason": self.state if self.state in REASONS and self.state != "audit" else "",
            "audited": self.state == "audit",  # whatever else it is open for
            "attribute": self.attribute,
            "framework": self.framework and f",{self.framework.lower()},",
            "repository": self.repository and f"%{_without_wildcards(self.repository[:500])}%",
        }
        return " AND ".join(_CONDITIONS[name] for name, value in values.items() if value) or "1", values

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
