"""What changed between the code that a decision was made on and the code that reopened it."""

from difflib import unified_diff
from typing import NamedTuple

from grader.facts import Fact
from grader.store.excerpts import lines_around
from grader.store.queue_basis import digest, fact_content, facts_behind, grade_of, places_behind
from grader.store.queue_items import Item
from grader.store.queue_log import Entry, get_entry
from grader.store.results import Result, get_result

MOST_LINES = 60
MOST_FACTS = 6


class Changes(NamedTuple):
    decision: Entry
    words: str  # of the level that was decided
    commit: str | None
    facts: list[tuple[str, str]]  # "-" or "+", and the fact in words
    code: list[tuple[str, str]]  # "-", "+", " " or "@" for a file's name, and the line


def changes_since(earlier: Item, new: Result) -> Changes | None:
    if earlier.decision_id is None:
        return None
    decision = get_entry(new.db, earlier.decision_id)
    old = get_result(new.db, decision.result_id)
    before, after = (_facts(result, earlier.attribute) for result in (old, new))
    facts = [("-", fact.note or fact.name) for key, fact in before.items() if key not in after][:MOST_FACTS]
    facts += [("+", fact.note or fact.name) for key, fact in after.items() if key not in before][:MOST_FACTS]
    code = _code_changes(_code(old, earlier.attribute), _code(new, earlier.attribute))
    return Changes(decision, earlier.say(decision.level), old.record.commit, facts, code[:MOST_LINES])


def _facts(result: Result, attribute: str) -> dict[str, Fact]:
    return {digest(fact_content(fact)): fact for fact in facts_behind(result, attribute)}


def _code(result: Result, attribute: str) -> dict[str, list[str]]:
    files: dict[str, dict[int, str]] = {}
    for place in (*places_behind(result, attribute), *grade_of(result.record, attribute).model.evidence):
        files.setdefault(place.path, {}).update(lines_around(result.excerpts, place))
    return {path: [lines[number] for number in sorted(lines)] for path, lines in files.items()}


def _code_changes(before: dict[str, list[str]], after: dict[str, list[str]]) -> list[tuple[str, str]]:
    changed = []
    for path in sorted(before.keys() | after.keys()):
        # The first two lines name the files. The numbers of a hunk's heading mean nothing in an excerpt.
        if lines := list(unified_diff(before.get(path, []), after.get(path, []), n=2))[2:]:
            changed += [("@", path) if line.startswith("@") else (line[0], line[1:]) for line in lines]
    return changed
