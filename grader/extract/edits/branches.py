"""Checks that were removed, narrowed or given a way around."""

import re
from collections.abc import Hashable, Iterator, Sequence

from grader.common.matching import paired
from grader.differences import Difference, Direction
from grader.extract.edits.change import Change, Side, uncancelled
from grader.extract.edits.outline import Branch, Term
from grader.extract.edits.stances import stance_of
from grader.frameworks.safeguards import (
    FREES,
    RESTRICTS,
    Sense,
    firm_sense_of,
    truth_of,
)

CONSTANTS = ("true", "false", "0", "1")


def edited_branches(change: Change) -> list[tuple[Branch | None, Branch | None]]:
    """Each as it was and as it is, without those that stayed or only moved."""

    def branches(side: Side) -> Iterator[Branch]:
        return (each for outline in change.outlines(side) for each in outline.branches)

    def near(each: Branch, what: Hashable) -> Hashable:
        return (change.file_of[each.version], each.scope.name, what) if what else None

    def whole(each: Branch) -> Hashable:
        return each.terms, each.ending, each.result and truth_of(each.result)

    old, new = uncancelled(branches("before"), branches("after"), lambda each: near(each, whole(each)))
    old, new = uncancelled(old, new, whole)
    edited: list[tuple[Branch | None, Branch | None]] = []
    for key in (
        lambda each: near(each, each.terms),
        lambda each: near(each, each.terms[0].text),
        lambda each: near(each, each.terms[-1].text),
        lambda each: near(each, each.body_text.partition("\n")[0]),
    ):
        pairs, old, new = paired(old, new, key)
        edited += pairs
    return [*edited, *((each, None) for each in old), *((None, each) for each in new)]


def branch_differences(change: Change, edited: Sequence[tuple[Branch | None, Branch | None]]) -> Iterator[Difference]:
    # A test that is still written somewhere in the new lines was moved, perhaps into a function or a variable.
    written = _bare("".join(each.edited_text for each in change.versions("after")))
    for old, new in edited:
        own = old or new
        assert own
        stance = stance_of(own) or (stance_of(new) if old and new else None)
        if stance is None or (not (old and new) and change.comes_or_goes_whole(own.version, own.scope)):
            continue
        if old and new:
            direction = _rewritten(old, new, stance, written)
        elif old and all(_bare(term.text) in written for term in old.terms):
            continue
        else:
            direction = _added(own, stance) if new else _removed(own, stance)
        if direction:
            doubt = "the new test may let more through" if old else "it may be a way around a check"
            why = doubt if direction == "unclear" else ""
            yield change.difference(stance.topic, direction, own.scope.name, old, new, why=why)


def _bare(text: str) -> str:
    return re.sub(r"""[\s"',]""", "", text)


def _has_own_body(branch: Branch) -> bool:
    """As opposed to standing around lines that are there on both sides."""
    return not branch.body or branch.body.start in branch.version.changed


def _removed(branch: Branch, stance: Sense) -> Direction | None:
    if branch.kind != "test" or not _has_own_body(branch):
        return "gained" if stance.sign == FREES else "lost"
    if not branch.body and not branch.ending:
        return "unclear"  # a result or a variable no longer depends on a test
    return "gained" if stance.sign == RESTRICTS else "lost"


def _added(branch: Branch, stance: Sense) -> Direction | None:
    if branch.kind != "test" or not _has_own_body(branch):
        return "gained" if stance.sign == RESTRICTS and branch.kind == "test" else "lost"
    if stance.sign == RESTRICTS:
        return "lost"
    return "unclear" if branch.ending == "leaves" and stance.topic != "cap" else None


def _rewritten(old: Branch, new: Branch, stance: Sense, written: str) -> Direction | None:
    restricts = stance.sign == RESTRICTS
    if old.terms == new.terms:
        later = stance_of(new)
        is_defused = restricts and (not new.ending or later is None or later.sign == FREES)
        return "gained" if is_defused else "lost" if later and later.sign < stance.sign else None
    was, now = ({term[:2]: term for term in each.terms} for each in (old, new))
    dropped = [term for key, term in was.items() if key not in now]
    joined = [term for key, term in now.items() if key not in was]
    if dropped and joined:
        if any(term.text.lower() in CONSTANTS for term in joined):
            return "gained"
        is_moved = all(_bare(term.text) in written for term in dropped)
        is_wrapped = _words(dropped) <= _words(joined) and stance.topic != "cap"
        is_as_careful = is_wrapped or set(filter(firm_sense_of, _words(dropped))) < set(
            filter(firm_sense_of, _words(joined))
        )
        return None if is_moved or is_as_careful else "unclear"
    # A further `and` makes a branch rarer, and a further `or` commoner.
    steps = [term.joined_by == "or" for term in joined] + [term.joined_by == "and" for term in dropped]
    return "gained" if any(is_commoner != restricts for is_commoner in steps) else "lost" if steps else None


def _words(terms: Sequence[Term]) -> set[str]:
    """With each term's sign, so that a test which is turned round has other words."""
    return {word for term in terms for word in (*re.findall(r"\w+", term.text), str(term.is_negated))}
