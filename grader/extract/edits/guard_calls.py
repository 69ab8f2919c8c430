"""Calls that ask a person or check an action, and that a change removes or adds."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from grader.differences import Difference, Direction, Topic
from grader.extract.edits.calls import Call, EditedCalls
from grader.extract.edits.change import Change
from grader.extract.edits.changed_files import Version
from grader.extract.edits.code_outline import code_outline
from grader.extract.edits.outline import Outline
from grader.extract.edits.reach import Reach
from grader.extract.edits.stances import guard_topic, stance_of
from grader.frameworks.libraries import Use as Purpose
from grader.frameworks.safeguards import RESTRICTS, listing, load_safeguards, vocabulary_of

GUARDING: dict[Purpose | None, Topic] = {"asks": "approval", "interrupts": "approval", "runs_in_sandbox": "sandbox"}
TESTED = re.compile(r"\b(?:if|elif|while|return|and|or)\b|&&|\|\|")
MAX_LOOKED_UP = 20  # on each side


def guard_call_differences(change: Change, calls: EditedCalls, reach: Reach) -> Iterator[Difference]:
    @cache
    def guarded_by(name: str) -> Topic | None:
        """Of a helper that has a refusal in its code, whatever it is called."""
        files = (each.file for each in reach.declaring(name))
        outlines = (code_outline(Version(file.path, file.source.decode()), file.grammar) for file in files)
        return _refusal_of(name, change.outlines("before")) or _refusal_of(name, outlines)

    sides: dict[Direction, list[Call]] = {"gained": calls.removed, "lost": calls.added}
    for direction, edited in sides.items():
        edited = [call for call in edited if not change.comes_or_goes_whole(call.version, call.scope)]
        helpers = [call for call in edited if _may_check(call)][:MAX_LOOKED_UP]
        for call in edited:
            if topic := _topic_of(call, reach) or (guarded_by(call.use.name) if call in helpers else None):
                old, new = (call, None) if direction == "gained" else (None, call)
                yield change.difference(topic, direction, call.scope.name or call.use.name, old, new)


def _topic_of(call: Call, reach: Reach) -> Topic | None:
    use = call.use
    purpose = call.calls.purpose_of(use) if use.is_call else None
    if call.is_decorator and vocabulary_of(use.name) & load_safeguards().checking:  # as `@requires("admin")` is
        return guard_topic(use.name) or "trigger"
    if purpose == "cleans":
        return "path_check" if reach.is_in_a_tool(use) else None
    return GUARDING.get(purpose) or (None if _is_a_test(call) else guard_topic(use.name))


def _is_a_test(call: Call) -> bool:
    """What a test such as `needs_approval` means is read from the branch that it decides."""
    is_predicate = vocabulary_of(call.use.name) & load_safeguards().predicates
    return bool(is_predicate and TESTED.search(call.version.line(call.line)))


def _may_check(call: Call) -> bool:
    data, words = load_safeguards(), vocabulary_of(call.use.name)
    is_named = words & (data.checking | {"resolve"}) or listing(data.subjects, words) == "path_check"
    return bool(call.use.is_call and is_named) and not (call.act or words & data.acting or _is_a_test(call))


def _refusal_of(name: str, outlines: Iterable[Outline]) -> Topic | None:
    branches = (each for outline in outlines for each in outline.branches if each.scope.name == name and each.ending)
    return next((stance.topic for stance in map(stance_of, branches) if stance and stance.sign == RESTRICTS), None)
