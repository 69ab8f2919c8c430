"""Hands items to reviewers, so that two of them don't work on one. Call what writes inside a transaction."""

import sqlite3
import time

from grader.review.reviewer import Reviewer
from grader.store.queue_items import Filter, Item, get_item

CLAIM_SECONDS = 600  # after which an item in a forgotten tab is free again

_NEW_TO_THEM = """NOT EXISTS (SELECT 1 FROM skips WHERE reviewer = :name AND item_id = items.id)
    AND NOT EXISTS (SELECT 1 FROM live_decisions WHERE item_id = items.id AND +reviewer = :name AND +rung IS NULL)"""
_HOLDERS = "(SELECT count(*) FROM claims WHERE item_id = items.id AND reviewer != :name AND until > :now)"


def hand_out(db: sqlite3.Connection, reviewer: Reviewer, wanted: Filter) -> Item | None:
    """Claims the item that matters most of those that are free. In a double review, second decisions come first."""
    item = None
    if reviewer.double:
        item = _first(db, reviewer, wanted._replace(state="decided"), f"votes = 1 AND {_HOLDERS} = 0")
    item = item or _first(db, reviewer, wanted, f"{_HOLDERS} < {2 if reviewer.double else 1}")
    if item:
        claim(db, reviewer.name, item)
    return item


def _first(db: sqlite3.Connection, reviewer: Reviewer, wanted: Filter, free: str) -> Item | None:
    where, values = wanted.where()
    query = f"""SELECT id FROM items INDEXED BY items_in_order WHERE {where} AND {free} AND {_NEW_TO_THEM}
        ORDER BY {wanted.order} LIMIT 1"""
    row = db.execute(query, values | {"name": reviewer.name, "now": time.time()}).fetchone()
    return get_item(db, row[0]) if row else None


def claim(db: sqlite3.Connection, reviewer: str, item: Item) -> None:
    db.execute("REPLACE INTO claims VALUES (?, ?, ?)", (reviewer, item.id, time.time() + CLAIM_SECONDS))


def holders(db: sqlite3.Connection, item: Item) -> list[str]:
    query = "SELECT reviewer FROM claims WHERE item_id = ? AND until > ?"
    return [name for (name,) in db.execute(query, (item.id, time.time()))]


def skip(db: sqlite3.Connection, reviewer: str, item: Item) -> None:
    """Leaves the item to the others."""
    db.execute("INSERT OR IGNORE INTO skips VALUES (?, ?)", (reviewer, item.id))
    db.execute("DELETE FROM claims WHERE reviewer = ?", (reviewer,))


def count_skipped(db: sqlite3.Connection, reviewer: str) -> int:
    query = "SELECT count(*) FROM skips CROSS JOIN items ON id = item_id WHERE reviewer = ? AND state = 'open'"
    return int(db.execute(query, (reviewer,)).fetchone()[0])


def take_back_skips(db: sqlite3.Connection, reviewer: str) -> None:
    db.execute("DELETE FROM skips WHERE reviewer = ?", (reviewer,))
