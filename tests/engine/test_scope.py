"""Which code is graded, and as which systems."""

import json
from textwrap import indent

import pytest

from grader.extract import extract
from grader.sources.folder import folder_snapshot
from tests.engine.samples import TAME, WILD
from tests.frameworks.harness import findings
from tests.support.apps import team


def left_out(facts):
    return {each.place.path: each.why for each in facts.left_out}


def function(name, source):
    return f"def {name}():\n{indent(source, '    ')}\n"


@pytest.mark.parametrize(
    ("path", "why"),
    [
        ("tests/flows.py", "test"),
        ("src/conftest.py", "test"),
        ("test_flow.py", "demo"),
        ("examples/plot.py", "demo"),
        ("evals/judge.py", "demo"),
        ("benchmarks/gaia/run.py", "demo"),
        ("docs/guide.py", "docs"),
        ("contests/run.py", None),
        ("latest.py", None),
        ("doctor/run.py", None),
        ("democracy/run.py", None),
        ("vendors/run.py", None),
        ("scripts/nightly.py", None),
    ],
)
def test_an_agent_that_does_not_ship_is_named_and_left_out(facts_of, path, why):
    facts = facts_of({"main.py": TAME, path: WILD})
    assert left_out(facts) == ({path: why} if why else {})
    assert findings(facts)["actions"] == ("lower" if why else "higher")


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("examples/plot.py", "graded"),
        ("test_flow.py", "graded"),
        ("tests/test_flow.py", "no_agent"),
        ("docs/guide.py", "no_agent"),
        ("third_party/lib/run.py", "no_agent"),
        ("venv/lib/run.py", "no_agent"),
    ],
)
def test_only_demos_stand_in_when_nothing_else_has_an_agent(facts_of, path, status):
    assert findings(facts_of({path: WILD}))["status"] == status


def test_a_demo_that_shipped_code_runs_is_graded(facts_of):
    files = {"main.py": f"{TAME}from examples.plot import plot\nplot()\n", "examples/plot.py": function("plot", WILD)}
    assert findings(facts_of(files))["actions"] == "higher"


def framework_with_its_own_command():
    names = ("ConversableAgent", "AssistantAgent", "UserProxyAgent", "GroupChat", "GroupChatManager")
    copy = {f"autogen/part_{number}.py": f"class {name}: ...\n" for number, name in enumerate(names * 2)}
    return {"autogen/__init__.py": "", "autogen/cli.py": WILD, **copy}


def test_a_framework_by_itself_is_graded_by_its_own_entry_points(facts_of):
    assert findings(facts_of(framework_with_its_own_command()))["actions"] == "higher"


def test_a_copy_of_the_framework_is_not_the_application(facts_of):
    facts = facts_of({"main.py": TAME, **framework_with_its_own_command()})
    assert findings(facts)["actions"] == "lower"
    assert set(left_out(facts).values()) == {"vendored"}


@pytest.mark.parametrize(
    ("source", "actions"),
    [
        (function("unused", WILD), "lower"),
        (function("plot", WILD) + "plot()", "higher"),
        (function("plot", WILD) + "# plot()", "lower"),
        (function("plot", WILD) + "COMMANDS = {'plot': plot}\nCOMMANDS[input()]()", "higher"),
        ("from flask import Flask\napp = Flask('x')\n@app.post('/')\n" + function("plot", WILD), "higher"),
        (f"if False:\n{indent(WILD, '    ')}", "lower"),
        (f"if __name__ == '__main__':\n{indent(WILD, '    ')}", "higher"),
        (WILD.replace("proxy.initiate_chat", "# proxy.initiate_chat"), "lower"),
    ],
    ids=["uncalled", "called", "call commented out", "in a table", "a route", "if False", "main", "never started"],
)
def test_dead_code_does_not_count(facts_of, source, actions):
    facts = facts_of({"main.py": TAME, "plot.py": source})
    assert findings(facts)["actions"] == actions
    assert left_out(facts) == ({"plot.py": "dead"} if actions == "lower" else {})


@pytest.mark.parametrize(
    ("options", "entries"),
    [
        ([], ["jobs/plot.py", "main.py"]),
        (["--exclude", "jobs"], ["main.py"]),
        (["--exclude", "./jobs/*.py", "--include", "examples/"], ["examples/plot.py", "main.py"]),
        (["--include", "**/plot.py", "--exclude", "examples"], ["jobs/plot.py", "main.py"]),
    ],
)
def test_include_and_exclude_overrule(grader, make_folder, options, entries):
    folder = make_folder({"main.py": TAME, "jobs/plot.py": WILD, "examples/plot.py": WILD})
    [record] = grader("run", folder, "--format", "jsonl", *options).records
    assert sorted(system["entry"]["path"] for system in record["systems"]) == entries


def test_a_subfolder_is_graded_alone_with_the_code_and_lock_file_of_its_root(grader, make_repository):
    repository = make_repository(
        {
            "examples/support/team.py": team(docker=True)["team.py"].replace("settings", "shared.settings"),
            "examples/other/main.py": WILD,
            "shared/settings.py": "ROUNDS = 5000\n",
            "uv.lock": '[[package]]\nname = "pyautogen"\nversion = "0.2.27"\n',
        }
    )
    [record] = grader("run", f"{repository.url}#examples/support", "--format", "jsonl").records
    assert [use["version"] for use in record["frameworks"]] == ["0.2.27"]
    assert record["grades"]["environment"]["level"] == "middle"
    [system] = record["systems"]
    caps = [cap["setting"] for loop in system["loops"] for cap in loop["caps"]]
    assert [cap["chain"][-1]["place"]["path"] for cap in caps if cap["value"] == 5000] == ["shared/settings.py"]


@pytest.mark.parametrize(("kind", "status"), [("code", "graded"), ("markdown", "no_agent")])
def test_a_notebook_counts_like_a_script(facts_of, kind, status):
    imports, rest = WILD.split("\n\n")
    sources = ["%pip install pyautogen\n!ls", imports, "DOCKER = False", f"%%time\n{rest.replace('False', 'DOCKER')}"]
    outputs = [{"output_type": "stream", "text": ["x" * 100] * 100}]
    cells = [{"cell_type": kind, "outputs": outputs, "source": source.splitlines(True)} for source in sources]
    text = json.dumps({"cells": cells, "metadata": {}, "nbformat": 4}, indent=1)
    facts = facts_of({"plot.ipynb": text})
    assert (findings(facts)["status"], facts.unread) == (status, ())
    if kind == "code":
        cited = [text.splitlines()[place.line - 1] for place in facts.systems[0].actions[0].places()]
        assert findings(facts)["environment"] == "higher"
        assert any("DOCKER = False" in line for line in cited)


def test_systems_are_graded_apart_and_then_together(facts_of):
    facts = facts_of({"asks.py": WILD.replace("NEVER", "ALWAYS"), "plot.py": WILD, "poem.py": TAME})
    assert len(facts.systems) == 3
    assert (findings(facts)["actions"], findings(facts)["human"]) == ("higher", "middle")


def test_the_ids_of_systems_survive_edits(facts_of):
    def actions_by_id(name, source, **others):
        facts = facts_of({"server.py": f"from flask import Flask\napp = Flask('x')\n{source}", **others}, name)
        return {system.id: bool(system.actions) for system in facts.systems if system.entry.path == "server.py"}

    plot, poem = "@app.post('/plot')\n" + function("plot", WILD), "@app.post('/poem')\n" + function("poem", TAME)
    before = actions_by_id("before", plot + poem)
    assert sorted(before.values()) == [False, True]
    assert actions_by_id("moved", f"# Routes\n\n{poem}\n\n{plot}") == before
    assert actions_by_id("changed", plot.replace("coder", "author").replace("NEVER", "ALWAYS") + poem) == before
    assert actions_by_id("joined", plot + poem, **{"another.py": WILD}) == before


def test_a_windowed_python_script_is_graded(make_folder):
    facts = extract(folder_snapshot(make_folder({"app.pyw": WILD})))
    assert [system.id for system in facts.systems] == ["app.pyw"]


@pytest.mark.parametrize("name", ["test.yml", "benchmark.yaml", "e2e.test.yml", "review.yml"])
def test_a_ci_job_runs_whatever_it_is_called(facts_of, name):
    job = "on: push\njobs:\n  fix:\n    runs-on: ubuntu-latest\n    steps:\n      - run: claude -p 'Fix the tests'\n"
    beside = facts_of({"main.py": TAME, f".github/workflows/{name}": job})
    assert [system.automation for system in beside.systems] == [False, True]
    of_an_example = facts_of({"main.py": TAME, f"examples/bot/.github/workflows/{name}": job}, "other")
    assert [system.automation for system in of_an_example.systems] == [False]
