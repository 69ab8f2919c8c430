"""What is likeliest in a large product, where the evaluator follows the code only in part."""

import pytest

from grader.extract.inferred.unexplained import Followed
from grader.scoring.rubric import load_rubric
from grader.scoring.verdict import needs_review, verdict
from tests.engine.test_inferred import AGENT, CAPPED, DOCKER, SEARCHES, SHELL, main_of, project

SETTINGS = {"settings.py": "max_steps: int = 40\n"}
HELPER = """\
from agents import Agent, Runner, function_tool
import os
@function_tool
def perform(line: str):
    os.system(line)
Runner.run_sync(Agent(name="helper", tools=[perform]), "Go", max_turns=5000)
"""


@pytest.fixture
def followed_in_part(monkeypatch):
    """As if the project were too large to be followed in full."""
    follow = Followed.__init__

    def follow_in_part(self, tracer):
        follow(self, tracer)
        self.is_whole = False

    monkeypatch.setattr(Followed, "__init__", follow_in_part)


@pytest.fixture
def partly_graded(facts_of, followed_in_part):
    return lambda files: verdict(facts_of(project(files)), load_rubric(), None).grades


@pytest.mark.parametrize(("path", "level"), [("scripts/helper.py", "middle"), ("app/helper.py", "higher")])
def test_a_system_beside_the_main_agent_settles_no_cap(partly_graded, path, level):
    grade = partly_graded(CAPPED | SETTINGS | {path: HELPER})["orchestration"]
    assert (grade.level, needs_review(grade)) == (level, True)


@pytest.mark.parametrize(("default", "level"), [("docker", "middle"), ("local", "higher")])
def test_the_default_sandbox_is_guessed_to_hold_every_agent(partly_graded, default, level):
    grade = partly_graded({"helper.py": HELPER, "box.py": f"{DOCKER}runtime: str = '{default}'\n"})["environment"]
    assert (grade.level, needs_review(grade)) == (level, True)


DISPATCH = """\
import os
def carry_out(tool):
    match tool.name:
        case "read_file":
            return open(tool.path).read()
        case "list_files":
            return os.listdir(tool.path)
        case "{}":
            if ask_approval(tool):
                os.system(tool.line)
"""


def test_tools_that_only_a_prompt_describes_are_known_by_their_branches(facts_of):
    actions = {each.name: each for each in main_of(facts_of, {"run.py": DISPATCH.format("execute_command")}).actions}
    shell = actions["execute_command"]
    assert (shell.effects[0].kind, str(shell.effects[0].place), shell.approval) == ("runs_code", "run.py:10", "asked")
    assert actions["read_file"].approval != "asked"


def test_a_choice_among_other_names_is_no_dispatch_of_tools(facts_of):
    actions = main_of(facts_of, {"run.py": DISPATCH.format("shell_warning")}).actions
    assert "read_file" not in [action.name for action in actions]


@pytest.mark.parametrize(("counter", "is_capped"), [("self.consecutive_passes", False), ("self.passes", True)])
def test_a_limit_on_a_streak_is_no_cap(facts_of, counter, is_capped):
    agent = CAPPED["agent.py"].replace("if turn", f"if {counter}")
    assert bool(main_of(facts_of, {"agent.py": agent} | SETTINGS).loops[0].caps) == is_capped


TERMINAL = """\
import os
class Terminal:
    def chat(self, agent):
        {}
    def shell_command(self, line):
        os.system(line)
"""


@pytest.mark.parametrize(("chat", "runs_code"), [("agent.work(self.services)", False), ("pass", True)])
def test_a_shell_escape_beside_the_call_that_starts_the_agent_is_a_persons(facts_of, chat, runs_code):
    actions = main_of(facts_of, {"terminal.py": TERMINAL.format(chat), "searches.py": SEARCHES}).actions
    assert any(effect.kind == "runs_code" for action in actions for effect in action.effects) == runs_code


@pytest.mark.parametrize(("tools", "guessed"), [(SEARCHES, True), ("", False)])
def test_a_runner_that_none_of_the_known_tools_comes_to_is_a_guess(facts_of, tools, guessed):
    files = project({"agent.py": AGENT, "searches.py": tools} | SHELL)
    grade = verdict(facts_of(files), load_rubric(), None).grades["actions"]
    assert (grade.level, needs_review(grade)) == ("higher", guessed)


BOX = "import os\ndef execute(self, tool_line):\n    return {}(tool_line)\n"


@pytest.mark.parametrize(("call", "level"), [("self.client().exec_command", "middle"), ("os.system", "higher")])
def test_a_clients_method_in_a_sandboxs_code_is_guessed_to_run_there(partly_graded, call, level):
    grade = partly_graded({"sandbox/backend.py": BOX.format(call)})["environment"]
    assert (grade.level, needs_review(grade)) == (level, True)


@pytest.mark.parametrize(
    ("path", "words", "guessed"),
    [
        ("tools/box.py", "'docker run box'", True),
        ("tools/box.py", "'docker-compose.yml'", False),
        ("scripts/box.py", "'docker run box'", False),
    ],
)
def test_only_a_sandbox_that_the_product_starts_puts_the_host_in_doubt(facts_of, path, words, guessed):
    grade = verdict(facts_of(project(SHELL | {path: f"LINE = {words}\n"})), load_rubric(), None).grades["environment"]
    assert (grade.level, needs_review(grade)) == ("higher", guessed)


def test_a_limit_has_the_fallback_of_its_look_up(facts_of):
    settings = {"settings.py": 'max_steps = int(os.getenv("ACME_DEPTH", "7"))\n', "other.py": "go(max_steps=50)\n"}
    assert main_of(facts_of, CAPPED | settings).loops[0].settings[0].value == 7


@pytest.mark.parametrize(("name", "kind"), [("browser", "unknown"), ("apply_patch", "unknown"), ("add", "computes")])
def test_a_tool_that_only_queues_its_work_is_not_called_harmless(facts_of, name, kind):
    tool = f"@tool\ndef {name}(text):\n    return Job(text)\n"
    assert main_of(facts_of, {"jobs.py": tool}).actions[0].effects[0].kind == kind


@pytest.mark.parametrize(("default", "reach"), [("docker", "outside"), ("local", "host")])
def test_a_tools_files_are_guessed_to_lie_in_the_default_sandbox(facts_of, default, reach):
    tool = "import os\n@tool\ndef tidy(path):\n    os.remove(path)\n"
    files = {"tidy.py": tool, "box.py": f"{DOCKER}runtime: str = '{default}'\n"}
    assert main_of(facts_of, files).actions[0].effects[0].reach == reach


SECOND_BACKEND = "from crewai import Agent as Member\nMember(role='a', goal='b', backstory='c').kickoff('Go')\n"


@pytest.mark.parametrize(("more", "guessed"), [(SECOND_BACKEND, True), ("", False)])
def test_one_of_several_frameworks_may_be_a_backend_that_is_off(partly_graded, more, guessed):
    grade = partly_graded({"agent.py": HELPER + more})["orchestration"]
    assert (grade.level, needs_review(grade)) == ("higher", guessed)


PICKER = """\
import json, openai, requests
def measure(text):
    return {}
move = json.loads(openai.chat.completions.create(model="m", messages=[]).choices[0].message.content)
print({{"measure": measure}}[move["name"]](move["text"]))
"""


@pytest.mark.parametrize(("work", "guessed"), [("len(text)", True), ("requests.get(text)", False)])
def test_helpers_that_only_compute_make_no_sure_agent(followed_in_part, facts_of, work, guessed):
    assert needs_review(verdict(facts_of({"app.py": PICKER.format(work)}), load_rubric(), None).agent) == guessed
