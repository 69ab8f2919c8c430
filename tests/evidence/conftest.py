import pytest

from grader.evidence import Budget, select
from grader.extract import extract
from grader.facts import Facts
from grader.scoring.rubric import load_rubric
from grader.sources.folder import folder_snapshot


@pytest.fixture(scope="session")
def rubric():
    return load_rubric()


@pytest.fixture
def choose(make_folder, rubric):
    """Evidence for files, by default with no facts, as when extraction found nothing."""

    def run(files, facts=None, name="app", budget=None, **scope):
        return select(folder_snapshot(make_folder(files, name)), facts or Facts(), rubric, budget or Budget(), **scope)

    return run


@pytest.fixture
def evidence_of(make_folder, choose):
    def run(files):
        facts = extract(folder_snapshot(make_folder(files)))
        return facts, choose({}, facts)

    return run
