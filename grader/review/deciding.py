"""Makes and takes back decisions. Call these inside a transaction."""

import sqlite3
from typing import NamedTuple

from grader.common.text import printable
from grader.errors import UsageError
from grader.masking import mask
from grader.review.reviewer import Reviewer
from grader.scoring.agent_question import AGENT, NO_AGENT
from grader.store.database import now
from grader.store.queue import item_for, queue_ungraded
from grader.store.queue_items import Item, get_item, standing_items
from grader.store.queue_ladders import Ladder, copies_without_precedent, get_ladder, ladder_for, settle_alike
from grader.store.queue_log import (
    Entry,
    all_entries,
    append,
    first_answers,
    get_entry,
    live_entries,
    outcome,
    refresh,
    select_entries,
    votes,
)
from grader.store.results import get_result

MAX_NOTE = 2000


class Undone(NamedTuple):
    stepped_down: Ladder | None = None
    copies: int = 0  # automatic decisions that followed it, and went with it


def clean_note(note: str) -> str:
    if len(note) > MAX_NOTE:
        raise UsageError(f"a note is at most {MAX_NOTE:,} characters")
    return printable(mask(" ".join(note.split())))


def decide(
    db: sqlite3.Connection, item: Item, level: str, reviewer: Reviewer, note: str = "", seen: int | None = None
) -> Entry:
    """`none` on any item means "no agent here". `seen` is the last decision that the reviewer's page showed."""
    _refuse_if_outdated(db, item, reviewer)
    if level not in (*item.levels, NO_AGENT):
        choices = ", ".join(f"{known} ({words})" for known, words in item.levels.items())
        raise UsageError(f'"{level}" is not a level of {item.attribute}', f"give one of {choices}")
    note = clean_note(note)

    result = get_result(db, item.result_id)
    if level in item.levels:
        entry = _answer(db, item, level, reviewer, note, seen)
    else:
        entry = _answer(db, item_for(db, result, AGENT), level, reviewer, note, seen=0, asked_on=item.id)
    if reviewer.independent and not entry.informed:
        _count_levels_as_an_agent(db, item)
    queue_ungraded(db, result)
    db.execute("DELETE FROM claims WHERE reviewer = ?", (reviewer.name,))
    return entry


def _answer(
    db: sqlite3.Connection,
    item: Item,
    level: str,
    reviewer: Reviewer,
    note: str,
    seen: int | None,
    asked_on: int | None = None,
) -> Entry:
    past, live = all_entries(db, item.id), live_entries(db, item.id)
    if live and _says_the_same(live[-1], reviewer, level, note) and item.level == level:
        return live[-1]  # a key pressed twice, or a form sent again
    own = [entry for entry in past if entry.reviewer == reviewer.name and not entry.automatic]
    is_first = all(entry.blind and entry not in first_answers(past) for entry in own)
    shown = [entry for entry in reviewer.visible(item, live) if seen is None or entry.id <= seen]
    ladder = None if reviewer.blind or item.state != "open" else ladder_for(db, reviewer.name, item)
    decision_id = append(
        db,
        item,
        level,
        reviewer.name,
        note,
        blind=reviewer.blind and is_first,
        informed=any(entry.reviewer != reviewer.name and not entry.automatic for entry in shown),
        suggested=ladder.suggestion if ladder else None,
        asked_on=asked_on,
    )
    for entry in live:
        if entry.automatic and entry.level != level:
            undo(db, entry, reviewer.name)
    for entry in own:
        _take_back(db, copies_without_precedent(db, entry), reviewer.name)
    if item.kind:
        settle_alike(db, item.kind, item.pattern)
    return get_entry(db, decision_id)


def _count_levels_as_an_agent(db: sqlite3.Connection, item: Item) -> None:
    """Whoever gave a level saw an agent. Against a "no agent here" that was hidden from them, that makes a split."""
    items = standing_items(db, item.repository_id, item.rubric)
    agent = items.pop(AGENT, None)
    if agent is None or agent.level != NO_AGENT:
        return
    answered = {entry.reviewer for entry in live_entries(db, agent.id)}
    graded = {vote.reviewer: vote for other in items.values() for vote in votes(live_entries(db, other.id))}
    for name, vote in graded.items():
        if name not in answered:
            append(db, agent, AGENT, name, "Follows from giving a level.", blind=vote.blind, asked_on=vote.item_id)


def undo(db: sqlite3.Connection, entry: Entry, reviewer: str) -> Undone:
    """Also takes back what followed from the decision."""
    if entry.undone_by:
        return Undone()
    where = "reviewer = ? AND rung IS NULL AND asked_on = ? AND level = ? AND undone_by IS NULL"
    _take_back(db, [entry, *select_entries(db, where, entry.reviewer, entry.item_id, AGENT)], reviewer)
    copies = copies_without_precedent(db, entry)
    _take_back(db, copies, reviewer)
    if not entry.kind or (ladder := get_ladder(db, entry.reviewer, entry.kind)).rung == 1:
        return Undone(copies=len(copies))
    ladder.move(ladder.rung - 1, "undo")
    return Undone(get_ladder(db, entry.reviewer, entry.kind), len(copies))


def _take_back(db: sqlite3.Connection, entries: list[Entry], reviewer: str) -> None:
    for entry in entries:
        db.execute("INSERT INTO undos VALUES (?, ?, ?)", (entry.id, reviewer, now()))
        refresh(db, entry.item_id)


def dismissed_by(db: sqlite3.Connection, item: Item, reviewer: Reviewer) -> Item | None:
    """The item on which the repository was found to have no agent, as far as the reviewer may know."""
    agent = standing_items(db, item.repository_id, item.rubric).get(AGENT)
    if agent is None or item.attribute == AGENT:
        return None
    known = outcome(reviewer.visible(agent, live_entries(db, agent.id)))
    return agent if known and known.level == NO_AGENT else None


def level_named(item: Item, text: str, reviewer: Reviewer) -> str:
    """A level as a person types it: its id, its words, or whose opinion it is."""
    spellings = {} if reviewer.blind else {"rules": item.rules_level, "model": item.model_level}
    spellings["no agent"] = NO_AGENT
    spellings |= {_plain(words): level for level, words in item.levels.items()}
    spellings |= {_plain(level): level for level in item.levels}
    return spellings.get(_plain(text)) or text


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").replace("-", " ").split())


def _says_the_same(entry: Entry, reviewer: Reviewer, level: str, note: str) -> bool:
    return not entry.automatic and (entry.reviewer, entry.level, entry.note) == (reviewer.name, level, note)


def _refuse_if_outdated(db: sqlite3.Connection, item: Item, reviewer: Reviewer) -> None:
    if not get_item(db, item.id).standing:
        newer = standing_items(db, item.repository_id, item.rubric).get(item.attribute)
        hint = f"item {newer.id} asks about the code as it is now" if newer else "there is nothing left to decide"
        raise UsageError(f"item {item.id} is about code that has changed since", hint)
    if agent := dismissed_by(db, item, reviewer):
        raise UsageError(f"{item.target} was found to have no agent", f"undo item {agent.id} first")
