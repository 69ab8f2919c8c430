"""Lets a person correct one fact of a repository's profile, and take that back. Call these inside a transaction."""

import sqlite3
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from difflib import get_close_matches

from grader.errors import UsageError
from grader.facts import UNNAMED_IN
from grader.record import Correction, CorrectionKind, GradedSystem, Record
from grader.review.deciding import clean_note
from grader.review.reviewer import Reviewer
from grader.scoring.agent_question import AGENT
from grader.scoring.corrections import OF_SYSTEMS, STATEMENTS
from grader.scoring.profile import before_profile, known_systems
from grader.store.corrections import add_correction, corrections_of, undo_correction
from grader.store.queue import enqueue, with_decisions
from grader.store.queue_basis import grade_of, level_words
from grader.store.results import Result

MOST_NAMED = 12  # in a hint


def correct(
    db: sqlite3.Connection,
    result: Result,
    reviewer: Reviewer,
    statement: tuple[CorrectionKind, str],
    *,
    system: str = "",
    tool: str = "",
    note: str = "",
) -> Correction:
    """With no `system` named, it is the first one that has the tool."""
    if statement not in STATEMENTS:
        raise UsageError(f'"{" ".join(statement).strip()}" is nothing that can be corrected')
    kind, value = statement
    if bool(tool) == (kind in OF_SYSTEMS):
        raise UsageError("this is said of a system, not of a tool" if tool else "name the tool that this is about")
    tools = correctable(with_decisions(db, result), result)
    if not tools:
        raise UsageError(f"{result.target} has no agent system to correct", "decide first that it has an agent")
    if system and system not in tools:
        raise _unknown("system", system, list(tools))
    if not any(tool in names for names in tools.values()):
        tool = tool.removeprefix(UNNAMED_IN)
    candidates = [system] if system else list(tools)
    if not (having := [each for each in candidates if not tool or tool in tools[each]]):
        raise _unknown("tool", tool, [name for each in candidates for name in tools[each]])
    correction = Correction(
        system=having[0],
        tool=tool,
        kind=kind,
        value=value,
        reviewer=reviewer.name,
        at=datetime.now(UTC),
        note=clean_note(note),
    )
    correction_id = add_correction(db, result, correction)
    enqueue(db, result)
    return correction.model_copy(update={"id": correction_id})


def correctable(record: Record, result: Result) -> dict[str, list[str]]:
    """The names of the tools of each system in a profile, with those that were overruled."""
    known = known_systems(before_profile(record), result.rubric)

    def names(system: GradedSystem) -> list[str]:
        found = (action for each in (system, *known) if each.id == system.id for action in each.actions)
        return list(dict.fromkeys(action.name for action in found))

    return {system.id: names(system) for system in record.systems}


def undo(db: sqlite3.Connection, result: Result, correction_id: int, reviewer: Reviewer) -> Correction:
    corrections = corrections_of(db, result)
    if (found := next((each for each in corrections if each.id == correction_id), None)) is None:
        hint = f"it has {', '.join(str(each.id) for each in corrections) or 'none'}"
        raise UsageError(f"{result.target} has no correction {correction_id}", hint)
    undo_correction(db, found.id, reviewer.name)
    enqueue(db, result)
    return found


def moved_levels(before: Record, after: Record, result: Result) -> Iterator[str]:
    """A sentence on each level that differs."""
    for name in (AGENT, *(result.rubric.attributes if after.status == "graded" else ())):
        was, now = (grade_of(record, name).level for record in (before, after))
        if now and was != now:
            words = level_words(result, name)
            yield f"{name} is now {words[now]} ({now})" + (f", and was {words[was]}." if was else ".")


def _unknown(what: str, name: str, known: Sequence[str]) -> UsageError:
    close = get_close_matches(name, known, n=1) if len(known) > MOST_NAMED else ()
    hint = f"did you mean {close[0]}?" if close else f"its {what}s are {', '.join(known[:MOST_NAMED]) or 'none'}"
    return UsageError(f'there is no {what} "{name}"', hint)
