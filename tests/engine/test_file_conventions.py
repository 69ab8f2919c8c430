"""What a file's name, place or manifest says about it."""

import json

import pytest

from grader.program.documents import MAX_BYTES
from grader.program.scalars import scalars_in
from grader.program.scope import classify
from grader.program.script_blocks import script_of
from tests.engine.test_entry_points import agent
from tests.frameworks.harness import findings

MINIFIED = "var a=1;" * 2000


@pytest.mark.parametrize(("path", "is_listed"), [("src/chart.js", True), ("static/chart.js", False)])
def test_a_bundle_among_assets_is_not_missed(facts_of, path, is_listed):
    facts = facts_of({"app.py": agent(guard="main"), path: MINIFIED})
    assert (path in [unread.path for unread in facts.unread]) == is_listed


@pytest.mark.parametrize(
    ("path", "is_listed"), [("limits.json", True), ("data/cities.json", False), ("data/agent.json", True)]
)
def test_a_file_too_large_to_read_is_missed_only_if_it_may_hold_settings(facts_of, path, is_listed):
    app = f"import json\nloaded = json.load(open('{path}'))\n{agent(guard='main')}"
    facts = facts_of({"app.py": app, path: json.dumps({"text": "x" * MAX_BYTES})})
    assert (path in [unread.path for unread in facts.unread]) == is_listed


@pytest.mark.parametrize(
    ("name", "kind"), [("app.min.js", "vendored"), ("app.d.ts", "vendored"), ("min.js", "shipped")]
)
def test_built_files_are_told_by_their_endings(name, kind):
    assert classify(f"src/{name}") == kind


STEPS = """\
import { generateText, stepCountIs, tool } from "ai";
await generateText({ tools: { a: tool({ execute: () => 1 }) }, stopWhen: stepCountIs(Number(process.env.STEPS ?? 9)) });
"""


@pytest.mark.parametrize(("start", "cap"), [("node --env-file=.env app.js", 30), ("node app.js", 9)])
def test_a_start_script_may_load_the_committed_environment(facts_of, start, cap):
    manifest = json.dumps({"scripts": {"start": start}, "dependencies": {"ai": "5.0.0"}})
    assert findings(facts_of({"app.js": STEPS, ".env": "STEPS=30", "package.json": manifest}))["cap"] == cap


@pytest.mark.parametrize("name", ["one", "two"])
def test_the_command_that_is_named_after_its_project_is_the_main_one(facts_of, name):
    setup = (
        f"[metadata]\nname = {name}\n[options.entry_points]\nconsole_scripts =\n  one = one:main\n  two = two:main\n"
    )
    facts = facts_of({"setup.cfg": setup, "one.py": agent(), "two.py": agent(tools="shell")})
    assert facts.systems[0].entry.path == f"{name}.py"


@pytest.mark.parametrize(("attribute", "is_imported"), [("src", True), ("title", False)])
def test_a_components_script_may_be_in_another_file(attribute, is_imported):
    script = script_of(f'<script {attribute}="./agent.ts"></script>'.encode())
    assert (b'import "./agent.ts"' in script) == is_imported


def test_json_that_is_no_yaml_is_read():
    scalars = scalars_in('{"mood": "\\ud83d\\ude00",\n"steps": 5}')
    assert [(scalar.value, scalar.line) for scalar in scalars] == [("😀", 1), ("5", 2)]
