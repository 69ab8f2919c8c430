"""What a decision or an undo did that the reviewer would not expect, in sentences."""

import sqlite3
from collections.abc import Iterator

from grader.common.text import counted
from grader.review.deciding import Undone
from grader.review.reviewer import Reviewer
from grader.review.wording import kind_in_words, rung_in_words
from grader.store.queue_items import get_item
from grader.store.queue_ladders import get_ladder
from grader.store.queue_log import Entry, all_entries, live_entries, votes


def after_deciding(db: sqlite3.Connection, entry: Entry, reviewer: Reviewer) -> Iterator[str]:
    item = get_item(db, entry.item_id)
    if not reviewer.sees_others(item):
        return
    others = [vote for vote in votes(live_entries(db, item.id)) if vote.level != entry.level]
    if others and item.level != entry.level:
        said = " and ".join(f'{vote.reviewer} decided "{item.say(vote.level)}"' for vote in others)
        state = f"item {item.id} is split" if item.level is None else "the majority stands"
        yield f"Your answer is not the grade: {said}, so {state}."
    for other in all_entries(db, item.id):
        if other.automatic and other.kind and other.undone_by == entry.reviewer:
            ladder = get_ladder(db, other.reviewer, other.kind)
            if (ladder.changes[0]["why"], ladder.changes[0]["last_decision_id"]) == ("undo", entry.id):
                whose = "your" if other.reviewer == reviewer.name else f"{other.reviewer}'s"
                rung = rung_in_words(ladder.rung)
                yield f"You overruled an automatic decision, so {whose} ladder for such items stepped down to {rung}."


def after_undoing(undone: Undone) -> Iterator[str]:
    if undone.copies:
        yield f"{counted(undone.copies, 'automatic decision')} copied from it went back to the queue."
    if ladder := undone.stepped_down:
        yield f"The ladder for {kind_in_words(ladder.example)} stepped down to {rung_in_words(ladder.rung)}."
