"""Installs the project as a user does, and grades from outside the checkout."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.apps import TEAM_LEVELS, levels, team
from tests.support.repositories import Repository

pytestmark = pytest.mark.slow

PROJECT = Path(__file__).parents[2]


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A commit of the files as they are now, less what git ignores."""
    repository = Repository(tmp_path_factory.mktemp("source") / "grader")
    for name in ("grader", "prompts", "rubrics"):
        shutil.copytree(PROJECT / name, repository.path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(PROJECT / name, repository.path)
    repository.git("add", "--all")
    repository.git("commit", "--quiet", "--message", "Copy the project")
    return repository


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The second install finds the dependencies that the first one brought."""
    environment = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", environment)
    return environment / "bin"


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_grader_has_all_that_it_needs(route, checkout, programs, make_folder, tmp_path):
    pip, grader = programs / "pip", programs / "grader"
    requirement = f"git+{checkout.url}"
    if route == "wheel":
        run(pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, checkout.path)
        [requirement] = tmp_path.glob("autonomy_grader-*.whl")
    run(pip, "uninstall", "--yes", "autonomy-grader")
    run(pip, "install", "--no-compile", requirement)
    make_folder(team())

    record = json.loads(run(grader, "run", "app", "--format", "jsonl", cwd=tmp_path))
    assert levels(record) == TEAM_LEVELS
    library = "import grader; print(grader.__file__, grader.grade('app').grades['actions'].level)"
    location, level = run(programs / "python", "-c", library, cwd=tmp_path).split()
    assert Path(location).is_relative_to(programs.parent) and level == "higher"
    assert Path(location).with_name("py.typed").exists()

    run(grader, "run", "app", "--model", "openai/gpt-4o", "--batch-out", "batch.jsonl", cwd=tmp_path)
    assert "use_docker" in (tmp_path / "batch.jsonl").read_text()
    run(grader, "report", "--out", "site", cwd=tmp_path)
    assert (tmp_path / "site/index.html").exists()
