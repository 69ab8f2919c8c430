import json
import shutil

import pytest

from grader.store.runs import series, sweeps
from tests.support.apps import levels, team
from tests.support.sweeps import comparable, count


def test_only_what_changed_is_downloaded(grader, ecosystem, host, sweep, db, tmp_path):
    remotes = ecosystem(3)
    first = grader(*sweep).records
    assert sorted(host.looks) == sorted(host.downloads) == ["r0", "r1", "r2"]

    host.forget()
    second = grader(*sweep)
    assert (sorted(host.looks), host.downloads, second.records) == (["r0", "r1", "r2"], [], first)
    assert "(3 unchanged)" in second.stderr
    assert "\r" not in second.stderr

    commit = remotes[1].commit(team(docker=False))
    third = grader(*sweep).records
    assert (host.downloads, third[1]["commit"], levels(third[1])["environment"]) == (["r1"], commit, "higher")
    assert [run.name for run in sweeps(db)] == ["nightly"] * 3

    host.forget()
    (tmp_path / "strict.yaml").write_text("extends: cihon\nname: strict\nthresholds: {application_cap: 3}\n")
    rescored = grader(*sweep, "--rubric", tmp_path / "strict.yaml", "--keep", 1).records
    assert [levels(record)["orchestration"] for record in rescored] == ["middle", "higher", "higher"]
    assert (host.downloads, len(sweeps(db)), list(tmp_path.glob("store/downloads/*"))) == ([], 1, [])


@pytest.mark.slow
def test_a_model_is_paid_only_for_new_evidence(grader, ecosystem, host, model, sweep, db):
    remotes = ecosystem(2)
    model.answers = {"actions": "higher", "environment": "higher", "human_in_the_loop": "higher"}
    first = grader(*sweep, *model.options).records
    assert [record["grades"]["environment"]["state"] for record in first] == ["agreed", "disputed"]
    assert (len(model.requests), count(db, "items"), first[0]["usage"]["calls"]) == (2, 1, 1)

    remotes[1].commit({"README.md": "Now with a README.\n"})
    second = grader(*sweep, *model.options).records
    assert (len(model.requests), count(db, "items")) == (2, 1)
    assert [record["usage"]["calls"] for record in second] == [0, 0]

    grader(*sweep, "--rules-only")
    assert db.execute("SELECT state FROM items").fetchone()[0] == "open"

    host.forget()
    other = grader(*sweep, "--model", "openai/other", "--api-base", model.url).records
    assert (len(model.requests), host.downloads, other[0]["made_by"]["model"]) == (4, [], "openai/other")


def test_a_failed_call_is_made_again_and_the_second_round_gets_more_lines(grader, ecosystem, host, model, sweep):
    [remote] = ecosystem(1)
    # A small project is shown whole, so other code has to fill the first request.
    filler = [f"def colour_{number}():\n    return {number}\n" for number in range(4000, 5500)]
    remote.commit({"palette.py": "".join(filler)})
    model.fail("wrong_key")
    failed = grader(*sweep, *model.options, code=3)
    assert {grade["state"] for grade in failed.json["grades"].values()} == {"unchecked"}
    assert failed.stderr.count("error:") == 1

    model.answers, model.needs = {"orchestration": "insufficient"}, ["colour_4711"]
    model.second_answers = {"orchestration": "higher"}
    grade = grader(*sweep, *model.options).json["grades"]["orchestration"]
    assert (grade["level"], grade["state"]) == ("higher", "disputed")
    assert ["4711" in prompt for prompt in model.prompts] == [False, False, True]


@pytest.mark.slow
def test_a_dry_run_calls_nothing_and_leaves_no_sweep_or_grade(grader, ecosystem, model, sweep, db):
    ecosystem(1)
    assert "Dry run" in grader(*sweep, *model.options, "--dry-run").stderr
    assert (model.requests, count(db, "runs"), count(db, "standings")) == ([], 0, 0)


def test_a_deleted_repository_keeps_its_grade_until_it_returns(grader, ecosystem, sweep, tmp_path):
    remotes = ecosystem(2)
    first = grader(*sweep).records
    shutil.move(remotes[0].path, tmp_path / "away")
    gone, other = grader(*sweep, code=3).records
    assert "private or does not exist" in gone["stale"]
    assert [gone | {"stale": None}, other] == first
    shutil.move(tmp_path / "away", remotes[0].path)
    assert grader(*sweep).records == first


def test_a_look_back_exports_a_list_that_repeats_it(grader, ecosystem, host, sweep, tmp_path):
    [remote] = ecosystem(1)
    then = remote.git("rev-parse", "HEAD")
    now = remote.commit(team(docker=True), date="2025-03-01")
    grader(*sweep)
    pinned = tmp_path / "pinned.txt"
    past = grader(*sweep, "--as-of", "2025-03-01", "--export", pinned).json
    assert (past["commit"], levels(past)["environment"]) == (then, "higher")
    assert pinned.read_text().splitlines()[1:] == [f"{host.url('r0')}@{then}"]
    assert comparable([grader("sweep", "--corpus", pinned).json | {"target": past["target"]}]) == comparable([past])
    assert now[:7] in grader("explain", host.url("r0")).stdout


@pytest.mark.slow
def test_what_the_time_budget_leaves_goes_first_next_time(grader, ecosystem, host, sweep):
    ecosystem(3)
    grader(*sweep)
    host.faults["r1"] = ["hang"]
    cut = grader(*sweep, "--jobs", 1, "--max-time", "2s")
    left = [name for name, record in zip(("r0", "r1", "r2"), cut.records, strict=True) if record["stale"]]
    assert "r1" in left
    assert all(record["status"] == "graded" for record in cut.records)
    assert f"{len(left)} left for the next run" in cut.stderr

    host.forget()
    assert not any(record["stale"] for record in grader(*sweep, "--jobs", 1).records)
    assert sorted(host.looks[: len(left)]) == left


def test_one_command_grades_several_days_with_one_batch_and_draws_the_trend(
    grader, ecosystem, model, sweep, db, tmp_path
):
    [remote] = ecosystem(1)
    then = remote.git("rev-parse", "HEAD")
    now = remote.commit(team(docker=True), date="2025-03-01")
    requests, answers, site = tmp_path / "requests.jsonl", tmp_path / "answers.jsonl", tmp_path / "site"
    days = "--as-of", "2025-04-01", "--as-of", "2025-03-01"
    study = *sweep, *days, *model.options, "--batch-out", requests, "--report", site

    assert [record["commit"] for record in grader(*study).records] == [then, now]
    asked = [json.loads(line) for line in requests.read_text().splitlines()]
    replies = ({"custom_id": each["custom_id"], "response": {"body": model.completion(each["body"])}} for each in asked)
    answers.write_text("".join(f"{json.dumps(reply)}\n" for reply in replies))
    answered = grader(*study, "--batch-in", answers).records
    assert [record["grades"]["actions"]["model"]["level"] for record in answered] == ["middle"] * 2
    assert (len(asked), requests.read_text(), model.requests) == (2, "", [])
    assert [run.label for run in series(db, sweeps(db)[-1])] == ["nightly#3", "nightly#4"]
    assert (site / "charts/trend.svg").exists()
