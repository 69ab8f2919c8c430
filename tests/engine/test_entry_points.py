"""The main system is the one that the user names or the project declares, and its helpers are no systems."""

import json

import pytest

from grader import GraderError, grade
from tests.engine.test_inferred import project


def agent(function="main", tools="", guard=""):
    source = f"""\
import subprocess
from pydantic_ai import Agent
def shell(line: str): return subprocess.run(line, shell=True)
def {function}():
    Agent("m", tools=[{tools}]).run_sync("Hi")
"""
    return source + (f'if __name__ == "__main__":\n    {guard}()\n' if guard else "")


def ids(facts):
    return [system.id for system in facts.systems]


SCRIPTS = {"bot/a.py": agent(tools="shell", guard="main"), "bot/z.py": agent("go", guard="go")}
SCRIPT = 'import { generateText } from "ai";\nawait generateText({ model, tools: { %s } });\n'
TOOL = "a: { execute: async () => 1 }"


@pytest.mark.parametrize(
    "declaration",
    [
        {"pyproject.toml": '[project.scripts]\nbot = "bot.z:go"'},
        {"pyproject.toml": '[project]\nname = "my_bot"\n[project.scripts]\nx = "bot.a:main"\nmy-bot = "bot.z:go"'},
        {"pyproject.toml": '[tool.poetry.scripts]\nbot = "bot.z:go"'},
        {"setup.py": 'setup(entry_points={"console_scripts": ["bot=bot.z:go"]})'},
        {"setup.cfg": "[options.entry_points]\nconsole_scripts =\n    bot = bot.z:go"},
        {"langgraph.json": '{"graphs": {"bot": "./bot/z.py:go"}}'},
        {"Dockerfile": 'FROM python\nCOPY bot/a.py .\nCMD ["python", "/app/bot/z.py"]'},
        {"docker/Dockerfile": "ENTRYPOINT python -m bot.z"},
        {"compose.yaml": "services:\n  bot:\n    command: python bot/z.py"},
        {"Procfile": "# old: python bot/a.py\nworker: python bot/z.py"},
    ],
)
def test_a_declared_entry_point_is_the_main_system(facts_of, declaration):
    assert ids(facts_of(SCRIPTS | declaration)) == ["bot/z.py", "bot/a.py"]


@pytest.mark.parametrize(
    "near_miss",
    [
        {},
        {"pyproject.toml": '[project]\ndescription = "bot.z:go"'},
        {"pyproject.toml": "[project.scripts]\nbot = 3\nother = 'missing:go'\nthird = ''"},
        {"pyproject.toml": "[project.scripts"},
        {"Dockerfile": "RUN python bot/z.py"},
        {"tests/Procfile": "worker: python bot/z.py"},
    ],
)
def test_with_nothing_declared_the_system_with_the_most_tools_is_first(facts_of, near_miss):
    assert ids(facts_of(SCRIPTS | near_miss)) == ["bot/a.py", "bot/z.py"]


def test_a_package_that_runs_as_a_program_is_first(facts_of):
    files = SCRIPTS | {"bot/__main__.py": agent("go", guard="go")}
    assert ids(facts_of(files))[0] == "bot/__main__.py"


@pytest.mark.parametrize(
    ("manifest", "main"),
    [
        ({"bin": "./dist/z.js"}, "src/z.ts"),
        ({"name": "@acme/bot", "bin": {"other": "dist/a.js", "bot": "dist/z.js"}}, "src/z.ts"),
        ({"scripts": {"start": "tsx --env-file=.env src/z.ts"}}, "src/z.ts"),
        ({"scripts": {"seed": "tsx src/z.ts"}}, "src/a.ts"),
    ],
)
def test_a_package_json_declares_the_main_system(facts_of, manifest, main):
    files = {"src/a.ts": SCRIPT % f"{TOOL},\nb{TOOL}", "src/z.ts": SCRIPT % TOOL, "package.json": json.dumps(manifest)}
    assert ids(facts_of(files))[0] == main


PROVIDER = """\
import openai
TOOLS = [{"type": "function", "function": {"name": "%s"}}]
class Model:
    def __init__(self, **settings): self.settings = settings
    def query(self, messages):
        return openai.OpenAI().chat.completions.create(messages=messages, tools=TOOLS).choices[0].message
"""
PRODUCT = {
    "pyproject.toml": '[project.scripts]\nbot = "bot.cli:main"',
    "bot/__init__.py": "",
    "bot/models/first.py": PROVIDER % "bash",
    "bot/models/second.py": PROVIDER % "bash",
    "bot/models/__init__.py": """\
import importlib
MODELS = {"first": "bot.models.first.Model", "second": "bot.models.second.Model"}
def get_model(kind):
    module, name = MODELS.get(kind, kind).rsplit(".", 1)
    return getattr(importlib.import_module(module), name)()
""",
    "bot/agent.py": """\
import subprocess
class Base:
    def __init__(self, model, **settings): self.model = model
    def run(self): self.work()
    def work(self): self.repeat()
    def repeat(self):
        while self.step(): pass
    def step(self): return self.act(self.think())
    def think(self): return self.model.query([])
class Careful(Base):
    def __init__(self, *args, **kwargs): super().__init__(*args, **kwargs)
    def act(self, message):
        if input("Run it?") == "y":
            subprocess.run(message.content, shell=True)
        return message.content
""",
    "bot/cli.py": """\
from bot.agent import Careful
from bot.models import get_model
def main():
    Careful(get_model("first"), **load_settings()).run()
""",
}


def test_an_injected_model_is_followed_and_other_providers_are_no_systems(facts_of):
    [system] = facts_of(PRODUCT).systems
    assert system.id == "bot/cli.py:main"
    assert [(action.place.path, action.approval) for action in system.actions] == [("bot/agent.py", "asked")]


def test_a_provider_that_acts_by_itself_stays_a_system(facts_of):
    acting = (PROVIDER % "bash").replace("return openai", "reply = openai") + "        exec(reply.content)\n"
    facts = facts_of(PRODUCT | {"bot/models/second.py": acting})
    assert ids(facts) == ["bot/cli.py:main", "bot/models/second.py:Model.query"]


def test_a_provider_that_offers_another_kind_of_tool_stays_a_system(facts_of):
    facts = facts_of(PRODUCT | {"bot/models/second.py": PROVIDER % "frobnicate"})
    assert ids(facts) == ["bot/cli.py:main", "bot/models/second.py:Model.query"]


UNUSED = {"app.py": agent(guard="main"), "jobs.py": agent("nightly", "shell")}
METHOD = """\
from pydantic_ai import Agent
class Job:
    def go(self): Agent("m").run_sync("Hi")
"""


@pytest.mark.parametrize(
    ("files", "entries", "expected"),
    [
        (UNUSED, [], ["app.py"]),
        (UNUSED, ["jobs.py:nightly"], ["jobs.py:nightly", "app.py"]),
        (UNUSED, ["./jobs.py"], ["jobs.py:nightly", "app.py"]),
        (UNUSED, ["app.py", "jobs.py:nightly"], ["app.py", "jobs.py:nightly"]),
        (UNUSED | {"tests/job.py": agent("go")}, ["tests/job.py:go"], ["tests/job.py:go", "app.py"]),
        (UNUSED | {"jobs.py": METHOD}, ["jobs.py:Job.go"], ["jobs.py:Job.go", "app.py"]),
        (UNUSED | {"jobs.py": METHOD}, ["jobs.py:Job"], ["jobs.py:Job.go", "app.py"]),
        (
            UNUSED | {"jobs.py": "from pydantic_ai import Agent\nidle = Agent('m')"},
            ["jobs.py:idle"],
            ["jobs.py", "app.py"],
        ),
        (SCRIPTS | {"Procfile": "web: python bot/a.py"}, ["bot/z.py:go"], ["bot/z.py:go", "bot/a.py"]),
    ],
)
def test_a_named_entry_point_is_run_and_comes_first(facts_of, files, entries, expected):
    facts = facts_of(files, entries=entries)
    assert (ids(facts), facts.notices) == (expected, ())


def test_a_named_entry_point_with_no_agent_is_noted(facts_of):
    facts = facts_of(UNUSED | {"plain.py": "def go(): pass"}, entries=["plain.py:go"])
    assert (ids(facts), [notice.place.path for notice in facts.notices]) == (["app.py"], ["plain.py"])


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("missing.py", "names no source file"),
        ("", "names no source file"),
        ("../app/app.py", "names no source file"),
        ("jobs.py:daily", "is not defined in jobs.py"),
        ("jobs.py:Agent", "is not defined in jobs.py"),
    ],
)
def test_an_entry_point_that_does_not_exist_is_an_error(facts_of, entry, message):
    with pytest.raises(GraderError, match=message):
        facts_of(UNUSED, entries=[entry])


def test_the_option_names_another_result(grader, make_folder):
    command = ("run", make_folder(UNUSED), "--format", "jsonl")

    def systems(*options):
        return [system["id"] for system in grader(*command, *options).json["systems"]]

    assert systems() == ["app.py"]
    assert systems("--entry", "jobs.py:nightly", "--entry", "app.py") == ["jobs.py:nightly", "app.py"]
    assert systems("--entry", "app.py", "--entry", "jobs.py:nightly") == ["app.py", "jobs.py:nightly"]
    explained = grader("explain", command[1], "--all").stdout
    assert explained.index("Agent system app.py") < explained.index("Agent system jobs.py:nightly")
    assert "it defines shell, nightly" in grader(*command, "--entry", "jobs.py:daily", code=3).stderr


def test_the_library_takes_entry_points(make_folder, tmp_path):
    record = grade(make_folder(UNUSED), entries=["jobs.py:nightly"], store=tmp_path / "store")
    assert record.systems[0].id == "jobs.py:nightly"


def test_a_named_entry_point_stays_ahead_of_a_system_that_only_the_call_graph_finds(facts_of):
    files = project(UNUSED)
    assert ids(facts_of(files))[0] == "agent.py:work"
    assert ids(facts_of(files, entries=["jobs.py:nightly"]))[:2] == ["jobs.py:nightly", "agent.py:work"]
