"""Hands items to reviewers, so that two of them don't work on one. Call what writes inside a transaction."""

import sqlite3
import time

from grader.review.reviewer import Reviewer
from grader.store.queue_items import ANSWERED, Filter, Item, get_item

CLAIM_SECONDS = 600  # after which an item in a forgotten tab is free again

_SKIPPED = "id IN (SELECT item_id FROM skips WHERE reviewer = :name)"
_HELD = "claims.reviewer != :name AND until > :now"
_HOLDERS = f"(SELECT count(*) FROM claims WHERE item_id = items.id AND {_HELD})"
_NOBODY_READS_IT = f"""repository_id NOT IN (
    SELECT held.repository_id FROM claims CROSS JOIN items AS held ON held.id = item_id WHERE {_HELD})"""


def hand_out(db: sqlite3.Connection, reviewer: Reviewer, wanted: Filter, after: Item | None = None) -> Item | None:
    """Claims the item that matters most of those that are free.

    So that a repository's code is read once, its items go to one reviewer, one after another. An audit keeps its order.
    """
    preferences = ["1"]
    if wanted.state != "audit" and not reviewer.double:
        preferences.insert(0, _NOBODY_READS_IT)
    if wanted.state != "audit" and after:
        preferences.insert(0, f"repository_id = {after.repository_id} AND reason != 'audit'")
    for preference in preferences:
        if item := _first(db, reviewer, wanted, preference):
            claim(db, reviewer.name, item)
            return item
    return None


def _first(db: sqlite3.Connection, reviewer: Reviewer, wanted: Filter, preference: str) -> Item | None:
    where, values = reviewer.view_of(wanted).where()
    free = f"{_HOLDERS} < {'max(2 - votes, 1)' if reviewer.double else 1}"
    # A split waits for a third person, unless one of the two asks for the splits.
    new = "1" if wanted.state == "split" and not reviewer.blind else f"NOT {ANSWERED}"
    query = f"""SELECT id FROM items WHERE {where} AND {preference} AND {free} AND {new} AND NOT {_SKIPPED}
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


def count_skipped(db: sqlite3.Connection, reviewer: Reviewer) -> int:
    where, values = reviewer.view_of(Filter()).where()
    query = f"SELECT count(*) FROM skips CROSS JOIN items ON id = item_id WHERE reviewer = :name AND {where}"
    return int(db.execute(query, values | {"name": reviewer.name}).fetchone()[0])


def take_back_skips(db: sqlite3.Connection, reviewer: str) -> None:
    db.execute("DELETE FROM skips WHERE reviewer = ?", (reviewer,))
