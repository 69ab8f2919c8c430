import shutil
from dataclasses import replace

from grader.diff.comparing import choose_sweeps, compare, compare_sweeps
from grader.record import Record
from grader.store.database import transaction
from grader.store.runs import finish_run, start_run
from tests.report.samples import record_of, system, tool, unattended
from tests.report.samples import save as save_record
from tests.review.results import add, decide, new_result, save
from tests.support.apps import NO_AGENT, team
from tests.support.saving import save_result


def gists(comparison):
    return {
        found["target"].rpartition("/")[2]: [
            (change["kind"], change["attribute"], *(cause["kind"] for cause in change["causes"]))
            for change in found["changes"]
        ]
        for found in comparison["repositories"]
    }


def test_two_nights(grader, make_repository, tmp_path):
    first = {"rises": team(docker=True), "starts": NO_AGENT, "stops": team(), "same": team(), "deleted": team()}
    remotes = {
        name: make_repository(files, name) for name, files in (first | {"dropped": team(), "new": team()}).items()
    }

    def sweep(*names, code=0):
        grader("sweep", "--name", "nightly", *(remotes[name].url for name in names), code=code)

    assert "no sweep has finished" in grader("diff", code=2).stderr
    assert "--target" in grader("diff", "HEAD~1", "HEAD", code=2).stderr
    sweep(*first, "dropped")
    assert "first sweep of its name" in grader("diff", code=2).stderr
    remotes["rises"].commit(team())
    remotes["starts"].commit(team())
    remotes["stops"].commit({"team.py": None})
    remotes["same"].commit({"README.md": "Hello"})
    shutil.rmtree(remotes["deleted"].path)
    sweep(*first, "new", code=3)

    comparison = grader("diff", "--format", "json").json
    assert gists(comparison) == {
        "rises": [("rose", "environment", "code")],
        "starts": [("appeared", None, "code")],
        "stops": [("vanished", None, "code")],
        "new": [("appeared", None, "list")],
        "dropped": [("vanished", None, "list")],
    }
    assert (comparison["unchanged"], comparison["not_compared"]) == (1, 1)
    backwards = grader("diff", "nightly", "nightly~1", "--format", "json").json
    assert gists(backwards)["rises"] == [("fell", "environment", "code")]


def test_the_grader_changed_and_the_code_did_not(grader, make_folder):
    app = make_folder(team(mode="TERMINATE"))
    rubric = make_folder({"tight.yaml": "extends: cihon\nname: tight\nthresholds: {application_cap: 5}\n"}, "rubrics")
    for options in (["--rubric", rubric / "tight.yaml"], [], ["--exclude", "team.py"]):
        grader("sweep", "--name", "nightly", app, *options)
    assert gists(grader("diff", "nightly~1", "--format", "json").json) == {"app": [("fell", "orchestration", "grader")]}
    assert gists(grader("diff", "--format", "json").json) == {"app": [("vanished", None, "grader")]}


def test_the_model_changed_its_mind(db):
    pair = save(db, model="middle"), save(db, model="higher")
    [found] = compare("a", "b", [pair]).repositories
    [change] = found.changes
    assert (change.kind, change.state, [cause.kind for cause in change.causes]) == ("rose", "disputed", ["model"])


def test_a_reviewer_made_the_difference(db):
    earlier = save(db, model="higher", restart="again()")
    decide(db, add(db, model="higher", rounds=13), "middle", note="It is bounded")
    [found] = compare("a", "b", [(earlier, save(db, model="higher", rounds=13))]).repositories
    [change] = found.changes
    assert (change.kind, change.reason, [cause.kind for cause in change.causes]) == (
        "fell",
        "It is bounded",
        ["review"],
    )


def test_code_and_analyser_changed_together(db):
    def result(rounds, analysis):
        new = new_result(model=None, rounds=rounds)
        record = new.record.model_copy(update={"content_id": str(rounds)})
        with transaction(db):
            return save_result(db, replace(new, record=record, analysis=analysis))

    [found] = compare("a", "b", [(result(12, "old"), result(5000, "new"))]).repositories
    assert [cause.kind for cause in found.changes[0].causes] == ["code", "grader"]
    assert [line.text for line in found.changes[0].lines] == ["ROUNDS = 12", "ROUNDS = 5000"]


def test_a_rise_after_a_failed_night_is_reported(db):
    nights = (
        record_of("app", system(tool("runs_code"))),
        Record(target="app", status="failed"),
        record_of("app", unattended()),
    )
    for number, record in enumerate(nights):
        run = start_run(db, "nightly", "cihon")
        save_record(db, record, revision=str(number), run=run)
        finish_run(db, run.id)
    [found] = compare_sweeps(db, *choose_sweeps(db, None, None)).repositories
    assert found.since == "nightly#1" and ("rose", "environment") in [
        (each.kind, each.attribute) for each in found.changes
    ]


def test_a_guess_and_a_fragment_are_no_rise(db):
    def graded(revision, *systems):
        return save_record(db, record_of("app", *systems, content_id=revision), revision=revision)

    search, likely_shell = tool("network"), tool("runs_code", "host", guessed=True, basis="inferred")
    fragment = system().model_copy(update={"id": "app.py:helper"})
    pair = graded("1", system(search)), graded("2", system(search, likely_shell), fragment)
    [found] = compare("a", "b", [pair]).repositories
    assert {change.kind for change in found.changes} == {"lost_track"}
    assert [each.is_lost_track for each in found.differences] == [True]
