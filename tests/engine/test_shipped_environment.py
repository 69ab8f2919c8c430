"""Which code a committed .env reaches, and what is never read from it."""

import pytest

from tests.frameworks.harness import findings

AGENT = """\
import os
from agents import Agent, Runner, WebSearchTool
from dotenv import load_dotenv

load_dotenv()
agent = Agent(name=os.getenv("{name}", "finder"), tools=[WebSearchTool()])
Runner.run_sync(agent, "Go", max_turns=int(os.getenv("TURNS", "9")))
"""


@pytest.mark.parametrize(("folder", "cap"), [("", 30), ("one/", 30), ("other/", 9)])
def test_it_reaches_only_the_code_below_it(facts_of, folder, cap):
    files = {"one/app.py": AGENT.format(name="TITLE"), "other/start.py": "load_dotenv()", f"{folder}.env": "TURNS=30"}
    assert findings(facts_of(files))["cap"] == cap


def test_the_nearest_file_counts(facts_of):
    files = {"one/app.py": AGENT.format(name="TITLE"), ".env": "TURNS=30", "one/.env": "TURNS=40"}
    assert findings(facts_of(files))["cap"] == 40


@pytest.mark.parametrize(
    ("name", "value", "is_read"),
    [("TITLE", "walrus", True), ("DB_PASSWORD", "walrus", False), ("TITLE", "w4Lru5x9", False)],
)
def test_what_may_be_a_secret_is_not_read(facts_of, name, value, is_read):
    facts = facts_of({"app.py": AGENT.format(name=name), ".env": f"{name}={value}"})
    assert (value in facts.model_dump_json()) == is_read
