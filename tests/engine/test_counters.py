"""Which words a file steps, and so may count with in code that was not followed."""

import pytest

from grader.program.counters import stepped_in


@pytest.mark.parametrize(
    ("source", "stepped"),
    [
        ("self.turns += 1", {"+turns"}),
        ("state['left'] -= cost", {"-left"}),
        ("this.depth++", {"+depth"}),
        ("run(depth + 1)", {"+depth"}),
        ("state.get('tries', 0) + 1", {"+tries"}),
        ("turns = 1", set()),
        ("width + margin", set()),
    ],
)
def test_a_word_that_is_added_to_or_taken_from(source, stepped):
    assert stepped_in(source.encode()) == stepped
