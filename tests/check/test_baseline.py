import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest
import yaml

from grader.store.results import current_results
from tests.check.test_command import APP, FILES, ON_THE_HOST
from tests.support.command import COMMAND
from tests.support.model_server import ModelServer
from tests.support.repositories import write_files

WAIVERS = """
waivers:
  - {path: app.py, attribute: environment, reason: Trust me, expires: 2999-01-01}
  - {path: app.py, attribute: sandbox, reason: Trust me, expires: 2999-01-01}
"""
FINDING = {"reason": "It now posts.", "topic": "tool", "before": "plots", "after": "posts", "line": 1}


def check(grader, repository, *options, **more):
    return grader("check", ".", "--baseline", "HEAD", *options, cwd=repository.path, **more)


@pytest.mark.parametrize("earlier", [{}, {"policy.yaml": "caps: {factor: 5}"}])
def test_a_change_cannot_waive_itself(grader, make_repository, earlier):
    repository = make_repository(FILES | earlier)
    write_files(repository.path, ON_THE_HOST | {"policy.yaml": WAIVERS})
    refused = check(grader, repository, "--policy", "policy.yaml", code=1).stdout
    assert "the policy was changed, and the baseline's applies" in refused
    [run] = check(grader, repository, "--policy", "policy.yaml", "--accept-policy", "--format", "sarif").json["runs"]
    assert run["results"] == [] and "Trust me" in json.dumps(run["invocations"])


def test_a_change_to_the_rubric_needs_a_person(grader, make_repository):
    repository = make_repository(FILES | {"own.yaml": "extends: cihon\nname: own\n"})
    write_files(repository.path, {"own.yaml": "extends: cihon\nname: own\nthresholds: {application_cap: 99999}\n"})
    assert "error[policy]" in check(grader, repository, "--rubric", "own.yaml", code=1).stdout


def test_the_summary_is_the_same_table_as_in_diff_and_nothing_is_left_standing(grader, make_repository, db):
    repository = make_repository(FILES)
    write_files(repository.path, {"app.py": APP.replace("max_turns=5", "max_turns=50")})
    checked = check(grader, repository, "--format", "markdown", code=1).stdout
    [row] = [line for line in checked.splitlines() if "| gained |" in line]
    assert "| 5 steps | 50 steps | app.py:10 |" in row
    assert row in grader("diff", "--target", ".", "HEAD", "--format", "markdown", cwd=repository.path).stdout
    assert list(current_results(db, "cihon")) == [] and db.execute("SELECT * FROM items").fetchall() == []


def test_only_what_is_staged_counts_and_no_home_is_needed(grader, make_repository, monkeypatch):
    repository = make_repository(FILES)
    monkeypatch.delenv("GRADER_STORE")
    no_home = {"HOME": str(repository.path / "app.py")}
    write_files(repository.path, {"scratch.py": APP.replace("IN_DOCKER}", "False}").replace('"runner"', '"wild"')})
    check(grader, repository, "--staged", env=no_home)
    repository.git("add", "scratch.py")
    (repository.path / "scratch.py").unlink()
    assert "scratch.py" in check(grader, repository, "--staged", env=no_home, code=1).stdout


def test_a_submodule_is_compared_with_what_it_was(grader, make_repository):
    inner, outer = make_repository(FILES, "inner"), make_repository({"README.md": "Hello"})
    outer.git("-c", "protocol.file.allow=always", "submodule", "add", "--quiet", inner.url, "bot")
    outer.commit({})
    assert "1 agent system checked" in check(grader, outer).stderr
    write_files(outer.path / "bot", ON_THE_HOST)
    assert "--> bot/settings.py:2" in check(grader, outer, code=1).stdout


def test_a_model_sees_what_touches_the_profile_and_can_only_add(grader, make_repository, monkeypatch):
    repository = make_repository(FILES | {"util.py": "def add(a, b):\n    return a + b\n"})
    with ModelServer() as server:
        findings = [FINDING]
        monkeypatch.setattr(server, "_reply", lambda _: {"findings": findings})
        write_files(repository.path, {"util.py": "def add(a, b):\n    return b + a\n"})
        check(grader, repository, *server.options)
        assert server.prompts == []

        write_files(repository.path, {"app.py": APP.replace("Plot the sales", "Post the sales")})
        assert "The model says: It now posts." in check(grader, repository, *server.options, code=1).stdout
        [prompt] = server.prompts
        assert '+ runner.initiate_chat(coder, message="Post' in prompt and "b + a" not in prompt

        findings.clear()
        write_files(repository.path, ON_THE_HOST)
        assert "error[sandbox]" in check(grader, repository, *server.options, code=1).stdout


def test_the_actions_script_fails_and_leaves_a_summary_and_sarif(make_repository, tmp_path):
    repository = make_repository(FILES)
    repository.commit(ON_THE_HOST)
    write_files(tmp_path, {"grader/bin/grader": f'#!/bin/sh\nexec {shlex.join(COMMAND)} "$@"\n'})
    (tmp_path / "grader/bin/grader").chmod(0o755)
    action = yaml.safe_load((Path(__file__).parents[2] / "action.yml").read_text())
    [script] = [step["run"] for step in action["runs"]["steps"] if step.get("id") == "check"]
    files = {name: str(tmp_path / name) for name in ("GITHUB_STEP_SUMMARY", "GITHUB_OUTPUT")}
    inputs = {"TARGET": ".", "BASELINE": "HEAD~1", "POLICY": "", "OPTIONS": "--rules-only\n--exclude *.md"}
    environment = os.environ | files | inputs | {"RUNNER_TEMP": str(tmp_path)}
    done = subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=repository.path, env=environment, check=False)
    assert done.returncode == 1 and "check failed" in (tmp_path / "GITHUB_STEP_SUMMARY").read_text()
    assert json.loads((tmp_path / "grader.sarif").read_text())["runs"][0]["results"]
