"""Lets other commands know that a blind or a double review is being served from a store."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

# An empty database, for SQLite's locks: they work on every system, and end with their process even if it is killed.
LOCK_FILE = "independent-review.lock"
NO_CORRECTIONS = (
    "one person's correction would move the grades, so facts can't be corrected in a blind or double review"
)


@contextmanager
def independent_review(store: Path) -> Iterator[None]:
    with closing(sqlite3.connect(store / LOCK_FILE, isolation_level=None)) as lock:
        lock.execute("BEGIN")
        lock.execute("SELECT * FROM sqlite_master").fetchall()
        yield


def is_under_independent_review(store: Path) -> bool:
    if not (store / LOCK_FILE).exists():
        return False
    with closing(sqlite3.connect(store / LOCK_FILE, timeout=0.1, isolation_level=None)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            return True
    return False
