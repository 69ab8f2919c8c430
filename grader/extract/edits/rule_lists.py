"""Edits to lists of rules that a list's name alone doesn't explain."""

import re
from collections.abc import Iterator, Sequence

from grader.differences import ABSENT, Difference
from grader.extract.edits.bindings import EditedBindings
from grader.extract.edits.change import Change
from grader.extract.edits.effects import is_harmless_by_name
from grader.extract.edits.meanings import meaning_of
from grader.extract.edits.outline import Binding
from grader.extract.edits.settings import PARTS
from grader.extract.edits.stances import stance_of
from grader.frameworks.safeguards import FREES, RESTRICTS, Sense, firm_sense_of, load_safeguards, vocabulary_of

MAX_ENTRIES = 100  # on each side


def rule_list_differences(change: Change, edited: EditedBindings) -> Iterator[Difference]:
    removed, added = (_entries(change, side) for side in (edited.removed, edited.added))
    for old in removed:
        named = meaning_of(old).firm_sense
        sense = named or _sense_by_use(change, old)
        if sense is None or sense.sign == FREES or (not named and is_harmless_by_name(old.value)):
            continue
        others = [new for new in added if new.labels == old.labels]
        # An entry that is only removed from a list with a telling name is read with the settings.
        if (others or not named) and not any(_covers(new.value, old.value) for new in others):
            new = next(iter(others), None)
            why = "no new entry is seen to cover the old one" if new else ""
            fields = {"before": old.value, "after": new.value if new else ABSENT, "why": why}
            yield change.difference(sense.topic, "unclear" if new else "gained", _list_name(old), old, new, **fields)
    for new in (each for each in added if not meaning_of(each).firm_sense):
        if change.is_new_word(_list_name(new)) or change.is_new_name(new.value) or is_harmless_by_name(new.value):
            continue
        if (sense := _sense_by_use(change, new)) and sense.sign == FREES:
            yield change.difference(sense.topic, "gained", _list_name(new), None, new, after=new.value)


def scope_differences(change: Change, edited: EditedBindings) -> Iterator[Difference]:
    """OAuth scopes that allow more than to read, unless they are a part of one that was asked for before."""
    earlier = {
        scope for outline in change.outlines("before") for binding in outline.bindings for scope in _scopes(binding)
    }
    for new in (*edited.added, *(new for _, new in edited.changed)):
        for scope in _scopes(new):
            is_covered = any(f"{scope}.".startswith((f"{each}.", f"{each}:")) for each in earlier)
            words = vocabulary_of(scope.rstrip("/").rpartition("/")[2])
            if not is_covered and ("write" in words or not words & load_safeguards().reading_scopes):
                yield change.difference("deny_rule", "gained", "OAuth scopes", None, new, after=scope)


def _scopes(binding: Binding) -> list[str]:
    if binding.form != "literal" or not vocabulary_of(_list_name(binding)) & {"scope", "scopes"}:
        return []
    is_of_oauth = "https://" in binding.value or "oauth" in binding.version.text.lower()
    return re.findall(r"[^\s,]+", binding.value) if is_of_oauth else []


def _entries(change: Change, bindings: Sequence[Binding]) -> list[Binding]:
    entries = (each for each in bindings if each.role == "entry" and each.form == "literal")
    return [each for each in entries if not change.comes_or_goes_whole(each.version, each.scope)][:MAX_ENTRIES]


def _list_name(entry: Binding) -> str:
    return next((label.text for label in entry.labels if not label.is_call), "")


def _covers(new: str, old: str) -> bool:
    """A pattern matches all that it did if it only got shorter, or got further alternatives."""
    was, now = (set(PARTS.findall(text)) for text in (old, new))
    return all(any(part in each for part in now if re.search(r"\w\w", part)) or each in now for each in was)


def _sense_by_use(change: Change, entry: Binding) -> Sense | None:
    """What it means to be on the list, going by a safeguard in its file that looks there."""
    file, name = change.file_of[entry.version], re.escape(_list_name(entry))
    looks_there = re.compile(rf" in (?:\w+\.)?{name}\b|\b{name}\.(?:has|includes|[cC]ontains|some)\(")
    own = firm_sense_of(file.after.path.rpartition("/")[2])
    branches = (each for outline in change.outlines("after") for each in outline.branches if each.version is file.after)
    for branch in branches:
        for term in (each for each in branch.terms if name and looks_there.search(each.text)):
            if stance := stance_of(branch):
                return stance.reversed() if term.is_negated else stance
            # A safeguard that leaves at once for what is off the list holds only what is on it.
            if own and own.sign == RESTRICTS and term.is_negated and branch.ending == "leaves":
                return own
    return None
