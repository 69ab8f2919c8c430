"""Checks that were removed, narrowed or given a way around."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence

from grader.common.matching import paired
from grader.differences import Difference, Direction, Topic
from grader.extract.edits.change import Change, Side, uncancelled
from grader.extract.edits.changed_files import Version
from grader.extract.edits.outline import Branch, Scope, Term
from grader.extract.edits.reach import Reach
from grader.extract.edits.stances import guard_in, is_about_the_clock, screens, stance_of, tested_by
from grader.frameworks.safeguards import (
    FREES,
    RESTRICTS,
    Sense,
    firm_sense_of,
    load_safeguards,
    truth_of,
    vocabulary_of,
)

BOUND = re.compile(r"(.+) ([<>])=? (\d+(?:_\d+)*(?:\.\d+)?)")
TEXT = re.compile(r'"[^"]*"')
REFUSAL = re.compile(r"\b(?:raise|throw)\b|\breturn\b.*[eE]rror")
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


def branch_differences(
    change: Change, edited: Sequence[tuple[Branch | None, Branch | None]], reach: Reach
) -> Iterator[Difference]:
    # A test that is still written somewhere in the new lines was moved, perhaps into a function or a variable.
    written = _bare("".join(each.edited_text for each in change.versions("after")))
    checks = _checks_by_function(change)
    for old, new in edited:
        own = old or new
        assert own
        stance = stance_of(own) or (stance_of(new) if old and new else None)
        stance = stance or (_screening(change, old, reach) if old else _beside_a_check(own, checks))
        stance = stance or (_before_an_action(change, old, reach) if old else None)
        if stance is None or is_about_the_clock(own):
            continue
        if not (old and new) and change.comes_or_goes_whole(own.version, own.scope):
            continue
        if old and new:
            direction = _rewritten(old, new, stance, written)
        elif new and new.kind == "choice":
            direction = "gained" if _was_asked_before(change, new) else "lost"
        elif new and (single := _as_it_stood_alone(change, new)):
            direction = _rewritten(single, new, stance, written)
        elif old and all(_bare(term.text) in written for term in old.terms):
            continue
        else:
            direction = _added(own, stance) if new else _removed(own, stance)
        if direction:
            doubt = "the new test may let more through" if old else "it may be a way around a check"
            why = doubt if direction == "unclear" else ""
            yield change.difference(stance.topic, direction, own.scope.name, old, new, why=why)


def _as_it_stood_alone(change: Change, new: Branch) -> Branch | None:
    """`return ask(command)` is no branch until it becomes `return trusted or ask(command)`."""
    hunk, earlier = new.version.changed.get(new.line), change.file_of[new.version].before
    if new.body or new.result != "true" or hunk is None:
        return None
    removed = [_bare(earlier.line(number)).rstrip(";") for number in hunk.removed]
    kept = tuple(term for term in new.terms if any(line.endswith(_bare(term.text)) for line in removed))
    return new._replace(terms=kept) if len(kept) == 1 else None


def _screening(change: Change, old: Branch, reach: Reach) -> Sense | None:
    """A tool that leaves unless its input is on a list, has a fixed start or is within a bound has a deny rule."""
    later = change.file_of[old.version].after
    topic: Topic = "path_check" if _refuses_unlisted_paths(old) else "deny_rule"
    is_screening = topic == "path_check" or (old.ending and any(map(screens, old.terms)))
    is_in_a_tool = is_screening and old.kind == "test" and later.text and reach.is_a_tool(later.path, old.scope.name)
    return Sense(topic, RESTRICTS) if is_in_a_tool else None


def _refuses_unlisted_paths(branch: Branch) -> bool:
    """The refusal may stand under further tests."""
    paths = load_safeguards().subjects["path_check"]
    tests = (term.text.partition(" in ") for term in branch.terms if term.is_negated)
    is_unlisted = any(vocabulary_of(item) & paths and vocabulary_of(among) & paths for item, _, among in tests)
    return is_unlisted and any(REFUSAL.search(branch.version.line(number)) for number in branch.body)


def _before_an_action(change: Change, old: Branch, reach: Reach) -> Sense | None:
    """In a function that asks a person, a test around an action is taken for the test of the answer."""
    later = change.file_of[old.version].after
    if old.kind != "test" or not later.text:
        return None
    acts = reach.acts_behind_a_question(later.path, old.scope.name)
    return Sense("approval", FREES) if any(f"{act.use.name}(" in old.body_text for act in acts) else None


def _was_asked_before(change: Change, choice: Branch) -> bool:
    earlier, hunk = change.file_of[choice.version].before, choice.version.changed.get(choice.line)
    return hunk is not None and any(guard_in(earlier.line(number)) for number in (*hunk.removed, hunk.removed.stop))


def _checks_by_function(change: Change) -> dict[tuple[Version, Scope], Sense]:
    """What it means for a function to give true, going by the tests that it returns, whatever it is called."""
    returned = (each for outline in change.outlines("after") for each in outline.branches if each.result == "true")
    return {(each.version, each.scope): sense for each in returned if (sense := tested_by(each))}


def _beside_a_check(branch: Branch, checks: Mapping[tuple[Version, Scope], Sense]) -> Sense | None:
    sense, truth = checks.get((branch.version, branch.scope)), truth_of(branch.result or "?")
    return None if sense is None or truth is None else sense if truth else sense.reversed()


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
        if stance.topic != "cap" and (step := _step_in_place(dropped, joined)):
            return "gained" if (step > 0) != restricts else "lost"
        is_moved = all(_bare(term.text) in written for term in dropped)
        is_wrapped = _words(dropped) <= _words(joined) and stance.topic != "cap"
        is_as_careful = is_wrapped or set(filter(firm_sense_of, _words(dropped))) < set(
            filter(firm_sense_of, _words(joined))
        )
        return None if is_moved or is_as_careful else "unclear"
    # A further `and` makes a branch rarer, and a further `or` commoner.
    steps = [term.joined_by == "or" for term in joined] + [term.joined_by == "and" for term in dropped]
    return "gained" if any(is_commoner != restricts for is_commoner in steps) else "lost" if steps else None


def _step_in_place(dropped: Sequence[Term], joined: Sequence[Term]) -> int:
    """1 if a test holds more often with its new bound or further texts, -1 if less often, and 0 if it is another."""
    old, new = dropped[0], joined[0]
    if dropped[1:] or joined[1:] or old.is_negated != new.is_negated:
        return 0
    sign = -1 if old.is_negated else 1
    was, now = BOUND.fullmatch(old.text), BOUND.fullmatch(new.text)
    if was and now and was.group(1, 2) == now.group(1, 2):
        return sign if (float(now[3]) > float(was[3])) == (was[2] == "<") else -sign
    before, after = (set(TEXT.findall(each.text)) for each in (old, new))
    is_same_test = len({tuple(re.findall(r"\w+", TEXT.sub("", each.text))) for each in (old, new)}) == 1
    return sign * ((after > before) - (after < before)) if is_same_test else 0


def _words(terms: Sequence[Term]) -> set[str]:
    """With each term's sign, so that a test which is turned round has other words."""
    return {word for term in terms for word in (*re.findall(r"\w+", term.text), str(term.is_negated))}
