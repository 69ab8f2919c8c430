"""How far reviewers agree with each other."""

import sqlite3
from collections import defaultdict
from typing import NamedTuple

from grader.common.stats import fleiss_kappa
from grader.store.queue_log import all_entries, first_answers


class Agreement(NamedTuple):
    rubric: str
    attribute: str
    rated: int  # items that several people decided
    unanimous: int
    kappa: float | None  # None when every answer was the same level


def agreement(db: sqlite3.Connection) -> list[Agreement]:
    """Fleiss' kappa for each attribute, over the first answers that people gave without sight of each other's."""
    query = """SELECT id, rubric, attribute FROM items WHERE id IN (
        SELECT item_id FROM decisions WHERE rung IS NULL GROUP BY item_id HAVING count(DISTINCT reviewer) > 1)"""
    ratings: defaultdict[tuple[str, str], list[list[str]]] = defaultdict(list)
    for item_id, rubric, attribute in db.execute(query).fetchall():
        levels = [entry.level for entry in first_answers(all_entries(db, item_id)) if not entry.informed]
        if len(levels) > 1:
            ratings[rubric, attribute].append(levels)
    return [
        Agreement(*key, len(rated), sum(len(set(levels)) == 1 for levels in rated), fleiss_kappa(rated))
        for key, rated in sorted(ratings.items())
    ]
