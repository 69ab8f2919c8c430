"""Whose level stands, through the pipeline and the real command."""

from dataclasses import replace

import pytest

from grader import grade
from grader.diff.comparing import compare
from grader.store.database import transaction
from grader.store.results import current_result, history
from grader.store.saving import NewResult
from tests.support.apps import TEAM_LEVELS, team
from tests.support.saving import save_result

LIMIT = "--max", "orchestration=lower"


@pytest.fixture
def folder(make_folder, server):
    """The rules say that its loop is capped, and the model that its flow is fixed."""
    server.answers = TEAM_LEVELS | {"orchestration": "lower"}
    return make_folder(team())


def flow(record):
    found = record.grades["orchestration"]
    return found.level, found.state, found.stands_by


def test_advisory_can_be_switched_on_and_off_for_one_call(folder, server, db):
    def graded(**options):
        record = grade(folder, model="openai/scripted", api_base=server.url, **options)
        assert flow(current_result(db, str(folder)).record) == flow(record)
        return flow(record)

    assert graded() == ("lower", "disputed", "model")
    assert graded(advisory=True) == ("middle", "disputed", "advisory")
    assert graded() == ("lower", "disputed", "model")
    assert len(server.requests) == 1

    advised, heeded = history(db, str(folder))
    [change] = compare("a", "b", [(heeded, advised)]).repositories[0].changes
    assert (change.kind, change.stands_by) == ("rose", "advisory")
    assert [(cause.kind, cause.detail) for cause in change.causes] == [("grader", "the model now only advises")]


@pytest.mark.parametrize(("model", "level"), [("openai/scripted", "lower"), ("local", "middle")])
@pytest.mark.parametrize("asks_again", [False, True])
def test_a_dispute_settled_in_an_earlier_way_is_settled_anew_for_free(folder, server, db, model, level, asks_again):
    options = {"model": "openai/scripted", "api_base": server.url}
    grade(folder, **options)
    [stored] = history(db, str(folder))
    record = stored.record
    earlier = record.grades["orchestration"].model_copy(update={"level": "middle", "stands_by": None})
    made_by = record.made_by.model_copy(update={"model": model})
    old = record.model_copy(update={"grades": record.grades | {"orchestration": earlier}, "made_by": made_by})
    with transaction(db):
        db.execute("UPDATE results SET recipe = 'gone'")
        new = NewResult(stored.key, old, stored.rubric, stored.facts, stored.excerpts, revision=stored.revision)
        save_result(db, replace(new, recipe="earlier"))

    for _ in range(2):
        grade(folder, **(options if asks_again else {}))
    expected = "lower" if asks_again else level
    assert flow(current_result(db, stored.key).record)[:2] == (expected, "disputed")
    assert flow(current_result(db, stored.key).record)[2] == ("model" if expected == "lower" else "advisory")
    assert len(server.requests) == 1
    assert len(history(db, stored.key)) == (3 if asks_again else 4)


def test_the_models_level_is_the_grade_but_passes_no_check(grader, folder, server):
    run = grader("run", folder, *server.options)
    assert "For 1 question, the model's answer stands until a person decides." in run.stderr
    assert "the model's answer stands" in grader("explain", folder, "orchestration").stdout
    assert "For now, the model's answer stands" in grader("review", "show").stdout
    assert "stands" not in grader("review", "show", "--blind").stdout
    checked = grader("check", folder, *LIMIT, *server.options, "--format", "json", code=1).json
    assert [problem["topic"] for problem in checked["problems"]] == ["orchestration"]
    assert "orchestration (rules middle, model lower)" in checked["notes"][0]["message"]

    grader("review", "decide", "1", "model")
    grader("check", folder, *LIMIT)


def test_an_adviser_needs_a_model_and_fails_no_check(grader, folder, server):
    server.answers["orchestration"] = "higher"
    command = "check", folder, "--max", "orchestration=middle"
    assert "--advisory needs a model" in grader(*command, "--advisory", code=2).stderr
    assert "the model only advises" in grader(*command, *server.options, "--advisory").stdout
    grader(*command, *server.options, code=1)


@pytest.mark.parametrize("form", ["json", "markdown", "sarif"])
def test_a_check_whose_model_failed_never_says_that_it_passed(grader, folder, server, form):
    server.fail("refusal", times=None)
    run = grader("check", folder, "--max", "actions=higher", *server.options, "--format", form, code=3)
    assert run.stderr.splitlines()[-1].startswith("Not finished")
    if form == "markdown":
        assert run.stdout.startswith("## Agent autonomy check not finished")
    elif form == "json":
        assert (run.json["passed"], bool(run.json["error"])) == (False, True)
    else:
        assert run.json["runs"][0]["invocations"][0]["executionSuccessful"] is False
