import re
from pathlib import Path

import pytest

from grader.judge.current_models import CHEAP, STRONG
from grader.judge.model_table import listed_provider_and_name, listing

ROOT = Path(__file__).parents[2]
HOSTED_MODEL = re.compile(r"(?:\w+/)?(?:gpt-\d|claude-[a-z]+-\d|claude-\d|gemini-\d)(?:[\w.-]*\w)?")


@pytest.mark.parametrize("model", [STRONG, CHEAP])
def test_a_model_that_we_name_has_a_price_and_no_end_date(model):
    listed = listing(*listed_provider_and_name(model))
    assert listed["input_cost_per_token"] > 0
    assert "deprecation_date" not in listed


def test_the_manual_and_the_hints_name_no_other_model():
    pages = [ROOT / "README.md", ROOT / "action.yml", ROOT / "Makefile", *ROOT.glob("docs/*.md")]
    pages.remove(ROOT / "docs/frameworks.md")  # its models are in samples of graded code
    sources = [*ROOT.glob("grader/cli/*.py"), *ROOT.glob("grader/judge/*.py")]
    named = {name for path in (*pages, *sources) for name in HOSTED_MODEL.findall(path.read_text("utf-8"))}
    assert named == {STRONG, CHEAP}
