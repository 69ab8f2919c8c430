"""Environment variables that a change switches on, and whose names don't say what for."""

from collections.abc import Iterator

from grader.differences import Difference
from grader.extract.edits.bindings import EditedBindings
from grader.extract.edits.change import Change
from grader.extract.edits.meanings import meaning_of
from grader.extract.edits.reach import Reach
from grader.frameworks.safeguards import load_safeguards, truth_of, vocabulary_of

MAX_LOOKED_UP = 10


def switch_differences(change: Change, edited: EditedBindings, reach: Reach) -> Iterator[Difference]:
    """One counts if the code tests it together with a tool or a power."""
    data = load_safeguards()
    flipped = [(old, new) for old, new in edited.changed if truth_of(old.value) is False]
    switches = [
        (old, new, name)
        for old, new in (*flipped, *((None, new) for new in edited.added))
        if truth_of(new.value) and (name := new.labels[0].text).isupper() and not meaning_of(new).firm_sense
        if vocabulary_of(name) & (data.enabling | data.granting)
        and not vocabulary_of(name) & (data.cosmetic | data.negating)
        if old or not new.scope.name
    ]
    for old, new, name in switches[:MAX_LOOKED_UP]:
        if any((vocabulary_of(test) - vocabulary_of(name)) & data.powers for test in reach.tests_of(name)):
            yield change.difference("tool", "gained", name, old, new)
