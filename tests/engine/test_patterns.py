"""The patterns that read a project's text take linear time on a text that was made to make them backtrack."""

import time

import pytest

from grader.evidence import roster
from grader.extract import analysis
from grader.extract.edits import effects, renames, settings_outline, stances
from grader.extract.inferred import sites
from grader.extract.leads import calls, launches, likeness
from grader.extract.project import survey
from grader.extract.triggers import checks
from grader.index import parsed

REPEATS = 100_000  # a quadratic search of so many takes minutes


@pytest.mark.parametrize(
    ("search", "start", "repeated"),
    [
        (analysis.ASSIGNED.match, b"a:", b" "),
        (calls._KEPT.match, b":", b" "),
        (checks.PASSES_IF_UNSET.search, b"if not a:", b" "),
        (effects.FIXED_COMMAND.match, "", " "),
        (effects.PROMISIFIED.findall, b"", b"a"),
        (effects.SHELL_FILLER.findall, "", "\n"),
        (launches.TEXT.findall, "", '"\\'),
        (likeness.FIRST_ARGUMENT.match, b"", b" "),
        (parsed.LAST_NAME.search, "", "a"),
        (renames.CHOSEN.findall, "", "\n"),
        (roster._NAMES_A_LIST.search, b"tools =", b"["),
        (settings_outline.TEXT.findall, "", '"\\'),
        (sites.GIVEN_FIXED.match, b"run(", b" "),
        (stances.TEXTS.findall, "'", " "),
        (survey.MADE.findall, b"= ", b"a"),
    ],
)
def test_a_pattern_does_not_backtrack(search, start, repeated):
    text = start + repeated * REPEATS + ("~" if isinstance(start, str) else b"~")
    began = time.process_time()
    search(text)
    assert time.process_time() - began < 2
