"""Puts together what each reader finds in a change, and cancels what only took another form."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from grader.differences import ABSENT, CapRule, Difference
from grader.extract.edits.arguments import argument_differences
from grader.extract.edits.bindings import edited_bindings
from grader.extract.edits.branches import branch_differences, edited_branches
from grader.extract.edits.calls import Call, edited_calls
from grader.extract.edits.change import Change
from grader.extract.edits.changed_files import ChangedFile, changed_files
from grader.extract.edits.declared_tools import declared_tool_differences
from grader.extract.edits.dropped_folders import dropped_folders
from grader.extract.edits.given_tools import given_tools, tool_names
from grader.extract.edits.guard_calls import guard_call_differences
from grader.extract.edits.new_effects import calls_beside_a_question, new_effects
from grader.extract.edits.outline import Branch
from grader.extract.edits.reach import Reach
from grader.extract.edits.relevance import Relevance
from grader.extract.edits.rule_lists import rule_list_differences, scope_differences
from grader.extract.edits.server_arguments import server_argument_differences
from grader.extract.edits.settings import setting_differences
from grader.extract.edits.switches import switch_differences
from grader.facts import Place, System
from grader.sources.snapshot import Snapshot

NEAR = 8  # lines


class Edits(NamedTuple):
    differences: list[Difference]
    files: list[ChangedFile]  # those that count, less what was only renamed
    renames: dict[str, str]


def read_edits(before: Snapshot, after: Snapshot, paths: Sequence[str], relevance: Relevance, rule: CapRule) -> Edits:
    """`paths` are those that differ."""
    change = Change(changed_files(before, after, list(filter(relevance.counts, paths))))
    bindings, branches = edited_bindings(change), edited_branches(change)
    given = {part for name in tool_names(bindings.added) for part in name.split(".")}
    reach = Reach(after, list(filter(relevance.ships, after.paths)), relevance.later.systems, given)
    calls = edited_calls(change, reach)
    found = [
        *given_tools(change, bindings.added, reach),
        *declared_tool_differences(change, bindings),
        *branch_differences(change, branches, reach),
        *new_effects(change, calls, reach),
        *guard_call_differences(change, calls, reach),
        *setting_differences(change, bindings, rule),
        *argument_differences(change),
        *server_argument_differences(change),
        *scope_differences(change, bindings),
        *switch_differences(change, bindings, reach),
        *dropped_folders(change, calls, reach),
    ]
    gone = _with_their_actions(calls.acting().removed)
    found = _without_replaced(
        [each for each in found if not (each.is_risky and gone.intersection(each.earlier_places))]
    )
    found += rule_list_differences(change, bindings)
    told = {each.places[0] for each in found if each.is_risky}
    found += (each for each in calls_beside_a_question(change, calls, reach) if each.places[0] not in told)
    found += _behind_guesses(change, branches, relevance.earlier.systems, found)
    return Edits(list(_one_for_each_place(found)), change.files, change.renames)


def _around(places: Iterable[Place]) -> set[tuple[str, int]]:
    return {(each.path, line) for each in places for line in range(each.line - NEAR, each.line + NEAR + 1)}


def _with_their_actions(calls: Iterable[Call]) -> set[Place]:
    """The lines that were removed together with these calls. A check is not missed once its action is gone too."""
    hunks = {(call.version, call.version.changed[call.line]) for call in calls}
    return {version.place(line) for version, hunk in hunks if not hunk.added for line in hunk.removed}


def _without_replaced(found: Sequence[Difference]) -> list[Difference]:
    """A safeguard that was removed, or rewritten, is made up for by a new one at the same place or in its function."""
    added = [each for each in found if each.direction == "lost" and each.before == ABSENT]
    near = _around(each.places[0] for each in added)
    homes = {(each.topic, each.subject, each.places[0].path) for each in added}

    def is_replaced(old: Difference) -> bool:
        place = old.places[0]
        is_removed = old.direction == "unclear" or (old.direction == "gained" and old.after == ABSENT)
        return is_removed and ((place.path, place.line) in near or (old.topic, old.subject, place.path) in homes)

    return [each for each in found if not is_replaced(each)]


def _behind_guesses(
    change: Change,
    branches: Sequence[tuple[Branch | None, Branch | None]],
    systems: Sequence[System],
    known: Sequence[Difference],
) -> Iterator[Difference]:
    """Conditions that were rewritten or removed where the rules could only guess at a gate or a cap."""
    guesses = [
        ("approval", gate.place) for system in systems for gate in system.gates if gate.guessed and gate.asks != "never"
    ]
    guesses += [
        ("cap", link.place)
        for system in systems
        for loop in system.loops
        if loop.guessed
        for cap in loop.caps
        for link in cap.setting.chain
    ]
    explained = _around(place for each in known for place in each.earlier_places)
    for old, new in branches:
        if old is None or change.comes_or_goes_whole(old.version, old.scope):
            continue
        place, lines = old.version.place(old.line), range(old.line - 2, max(old.body.stop, old.line + 1))
        topic = next((topic for topic, at in guesses if at.path == place.path and at.line in lines), None)
        if topic and (place.path, place.line) not in explained:
            why = f"the rules could only guess at this {topic}, so they can't tell whether it still holds"
            yield change.difference("open_end", "unclear", old.scope.name, old, new, why=why)


def _one_for_each_place(found: Sequence[Difference]) -> Iterator[Difference]:
    """Several readers may see one edit."""
    last: dict[tuple[object, ...], Difference] = {}
    for each in sorted(found, key=lambda each: not each.is_risky):
        place = each.places[0]
        keys = [
            (place, each.is_risky, each.subject if each.topic == "tool" else ""),
            (place.path, each.subject, each.after, each.before),
        ]
        if not any(key in last for key in keys):
            yield each
        last |= dict.fromkeys(keys, each)
