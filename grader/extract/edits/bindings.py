"""The values that a change sets, alters and removes, without those that only moved."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from grader.common.matching import paired
from grader.extract.edits.change import Change, Side, uncancelled
from grader.extract.edits.meanings import meaning_of
from grader.extract.edits.outline import Binding


class EditedBindings(NamedTuple):
    changed: list[tuple[Binding, Binding]]
    removed: list[Binding]
    added: list[Binding]


def edited_bindings(change: Change) -> EditedBindings:
    def keys(each: Binding) -> Hashable:
        return change.file_of[each.version], tuple(label for label in each.labels if not label.is_call)

    def in_place(each: Binding) -> Hashable:
        hunk = each.version.changed.get(each.line)
        return (keys(each), hunk) if hunk and each.role != "entry" else None

    old, new = _bindings(change, "before"), _bindings(change, "after")
    old, new = uncancelled(old, new, lambda each: (keys(each), each.scope.name, each.value))
    changed, old, new = paired(old, new, lambda each: in_place(each) if each.form == "literal" else None)
    old, new = uncancelled(old, new, lambda each: (meaning_of(each), each.value))
    for key in (in_place, lambda each: keys(each) if each.role == "setting" else None):
        more, old, new = paired(old, new, key)
        changed += more
    return EditedBindings(changed, old, new)


def _bindings(change: Change, side: Side) -> list[Binding]:
    """A constant's name stands for its value, so that naming a literal changes nothing."""
    found = [each for outline in change.outlines(side) for each in outline.bindings]
    literals = [each for each in found if each.form == "literal" and each.role == "setting" and not each.labels[1:]]
    counts = Counter(each.labels[0].text for each in literals)
    constants = {name: each for each in literals if (name := each.labels[0].text).isupper() and counts[name] == 1}

    def resolved(each: Binding) -> Binding:
        constant = constants.get(each.value) if each.form == "name" else None
        if constant is None:
            return each
        is_edited = constant.version is each.version and each.line not in each.version.changed
        return each._replace(value=constant.value, form="literal", line=constant.line if is_edited else each.line)

    return list(map(resolved, found))
