"""A large hand-written agent whose model sits behind an injected service, so that only names tell its parts."""

import pytest

from grader.scoring.rubric import load_rubric
from grader.scoring.verdict import needs_review, verdict
from tests.engine.samples import TAME, WILD

PROVIDER = """\
import openai

class Provider:
    def send(self, messages):
        return openai.chat.completions.create(model="gpt-4o", messages=messages)
"""
AGENT = """\
class Agent:
    def work(self, services):
        while calls := services["llm"].send(self.history):
            self.execute_tool_calls(calls)

    def execute_tool_calls(self, calls):
        self.bus.emit(calls)
"""
SHELL = {"tools/shell.py": "def start(line): ...\n"}
CAP = {"settings.py": "max_steps: int = 40\nassert max_steps > 0, max_steps\n"}


def large(files, size=150_000):
    return {"provider.py": PROVIDER, "agent.py": AGENT, "data.py": f"TEXT = '{'x' * size}'\n"} | files


@pytest.fixture
def graded(facts_of):
    return lambda files: verdict(facts_of(files), load_rubric())


@pytest.mark.parametrize(
    ("files", "attribute", "level", "place"),
    [
        ({}, "actions", "middle", "agent.py:6"),
        (SHELL, "actions", "higher", "tools/shell.py:1"),
        (SHELL, "environment", "higher", "tools/shell.py:1"),
        ({"tools/review.py": "def run_code_review(): ...\n"}, "actions", "middle", "agent.py:6"),
        ({"tools/old.py": "x = 1\n# def run_shell(line): ...\n"}, "actions", "middle", "agent.py:6"),
        ({"ui/agent.ts": "class Agent {\n  async #runShellAction() {}\n}\n"}, "actions", "higher", "ui/agent.ts:2"),
        ({}, "orchestration", "higher", "agent.py:6"),
        (CAP, "orchestration", "middle", "settings.py:1"),
        ({"settings.py": CAP["settings.py"].replace("40", "5000")}, "orchestration", "higher", "settings.py:1"),
        ({"settings.py": CAP["settings.py"].replace("40", "None")}, "orchestration", "higher", "agent.py:6"),
        (
            {"settings.py": CAP["settings.py"].replace("steps", "history_turns")},
            "orchestration",
            "higher",
            "agent.py:6",
        ),
        ({}, "human_in_the_loop", "higher", "agent.py:6"),
        (
            {"tools/gate.py": "import os\ndef request_approval(): ...\n"},
            "human_in_the_loop",
            "middle",
            "tools/gate.py:2",
        ),
        ({"tools/post.py": "def send_confirmation_email(): ...\n"}, "human_in_the_loop", "higher", "agent.py:6"),
        ({}, "observability", "middle", "agent.py:6"),
        ({"shell.py": "import os\nimport prompt_toolkit\n"}, "observability", "lower", "shell.py:2"),
    ],
)
def test_each_part_is_a_guess_with_its_line(graded, files, attribute, level, place):
    grade = graded(large(files)).grades[attribute]
    assert grade.level == level
    assert place in map(str, grade.rules.evidence)
    assert needs_review(grade)


@pytest.mark.parametrize(
    "files",
    [
        large({}, size=1000),
        large({"provider.py": ""}),
        large({"agent.py": AGENT.replace("execute_tool_calls", "format_tool_calls")}),
        large({"agent.py": f"from mcp.server import Server\n{AGENT}"}),
        large({"agent.py": "", "tests/agent.py": AGENT}),
    ],
    ids=["small", "no model", "only passes calls on", "serves another's model", "in a test"],
)
def test_names_alone_make_no_agent(graded, files):
    assert graded(files).status == "no_agent"


def test_a_side_agent_does_not_hide_the_main_one(graded):
    found = graded(large({"poem.py": TAME, **SHELL}, size=350_000))
    assert len(found.systems) == 2
    assert found.grades["actions"].level == "higher"


def test_a_frameworks_agent_with_tools_gets_no_guessed_ones(graded):
    searcher = "from agents import Agent, Runner, WebSearchTool\nRunner.run_sync(Agent(tools=[WebSearchTool()]), 'Hi')"
    found = graded(large({"search.py": searcher, **SHELL}, size=350_000))
    assert len(found.systems) == 1
    assert found.grades["actions"].level == "middle"


def test_no_agent_is_only_a_guess_where_something_was_not_read(graded):
    assert not needs_review(graded({"provider.py": PROVIDER}).agent)
    partly_read = graded({"provider.py": f"{PROVIDER}\nx = = 1\n"})
    assert partly_read.status == "no_agent"
    assert needs_review(partly_read.agent)


@pytest.mark.parametrize(
    ("size", "doubted"), [(1000, set()), (450_000, {"orchestration", "human_in_the_loop", "observability"})]
)
def test_what_was_not_found_is_a_guess_where_callers_were_passed_over(graded, size, doubted):
    agent = WILD.replace("message=", "max_turns=5, message=")
    found = graded({"app.py": agent, "cli.py": f"from app import proxy\nTEXT = '{'x' * size}'\n"})
    assert {name for name, grade in found.grades.items() if needs_review(grade)} == doubted
    assert found.grades["actions"].level == "higher"
