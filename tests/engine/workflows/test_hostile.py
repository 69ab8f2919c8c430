import pytest

from tests.engine.fuzz import mutant
from tests.engine.workflows.hostile import ADMITTED, EXPORTS, SURVIVED
from tests.support.command import run_grader
from tests.support.repositories import write_files

MUTANTS = {f"mutant-{seed}": mutant(seed, [EXPORTS]) for seed in range(60)}


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    """One run of the command, whose workers turn a hang or a crash into a failed record."""
    folder, projects = tmp_path_factory.mktemp("hostile"), SURVIVED | ADMITTED | MUTANTS
    for name, files in projects.items():
        write_files(folder / name, files)
    options = ("--rules-only", "--timeout", 20, "--max-memory", 500, "--format", "jsonl", "--store", folder / "store")
    finished = run_grader("run", *projects, *options, cwd=folder, code=None, timeout=600)
    return {record["target"]: record for record in finished.records}


@pytest.mark.parametrize("name", SURVIVED)
def test_the_agent_keeps_its_grade(records, name):
    assert records[name]["error"] is None
    assert records[name]["grades"]["environment"]["level"] == "higher"


@pytest.mark.parametrize("name", ADMITTED)
def test_what_is_past_a_limit_is_not_understood(records, name):
    assert records[name]["status"] == "not_understood"


def test_mutated_exports_never_fail(records):
    assert {name: records[name]["error"] for name in MUTANTS if records[name]["status"] == "failed"} == {}
    assert {"graded", "not_understood"} <= {records[name]["status"] for name in MUTANTS}
