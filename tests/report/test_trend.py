import shutil

import pytest

from grader.facts import Place
from grader.store.runs import NOT_REACHED, finish_run, start_run
from grader.store.saving import add_to_run
from tests.report.reading import counts, figure, rows
from tests.report.samples import record_of, save, system, tool, unattended
from tests.support.apps import team


def test_a_trend_keeps_newcomers_apart(grader, db, tmp_path):
    first = start_run(db, "nightly", "cihon", as_of="2025-01-01")
    save(db, record_of("a/old", system()), run=first)
    finish_run(db, first.id)
    second = start_run(db, "nightly", "cihon", as_of="2026-01-01")
    save(db, record_of("a/old", system(tool("network"))), revision="2", run=second)
    save(db, record_of("a/new", unattended()), run=second)
    finish_run(db, second.id)
    save(db, record_of("a/unrelated", system()))

    out = tmp_path / "site"
    grader("report", "--out", out, "--sweep", "nightly")
    assert counts(figure(out, "actions", "lower", "sweep 2025-01-01 #1 throughout")) == (1, 1)
    assert counts(figure(out, "actions", "middle", "sweep 2026-01-01 #2 throughout")) == (1, 1)
    assert counts(figure(out, "actions", "higher", "sweep 2026-01-01 #2 others")) == (1, 1)
    assert [row["target"] for row in rows(out, "repositories")] == ["a/new", "a/old"]
    assert (out / "charts/trend.svg").exists()


def test_only_repositories_that_were_really_there_are_present_throughout(grader, make_repository, build, tmp_path):
    remotes = [make_repository(team(name=f"coder{number}"), f"r{number}") for number in range(7)]
    urls = [remote.path.as_uri() for remote in remotes]
    grader("sweep", "--name", "nightly", "--jobs", 1, *urls)
    for remote in remotes[:2]:
        shutil.rmtree(remote.path)
    remotes[6].commit(team(name="coder6", docker=True))
    for _ in range(2):
        grader("sweep", "--name", "nightly", "--jobs", 1, *urls[:2], *urls[3:], code=3)

    out = build(sweep="nightly")
    panel = [row for row in rows(out, "figures") if row["group"].endswith("throughout")]
    assert {row["total"] for row in panel} == {"4"}
    assert [row["count"] for row in panel if row["question"] == "on_host"] == ["4", "3", "3"]
    assert [(row["target"], row["change"], row["why"].split(" (")[0]) for row in rows(out, "turnover")] == [
        ("r0", "left", "gone"),
        ("r1", "left", "gone"),
        ("r2", "left", "taken off the list"),
    ]
    [move] = [row for row in rows(out, "moves") if row["question"] == "environment"]
    assert (move["target"], move["direction"], move["cause"]) == ("r6", "fell", "code") and "Docker" in move["reason"]
    assert counts(figure(out, "runs_code", "yes")) == (4, 4)
    assert "sweeps named <b>nightly</b>" in (out / "index.html").read_text()


@pytest.mark.parametrize(
    ("content", "analyser", "cause", "line"),
    [("new", "a", "code", ["0", "1"]), ("old", "b", "grader", ["1", "1"]), ("new", "b", "grader_or_code", ["1", "1"])],
)
def test_what_a_new_analyser_caused_is_left_out(db, build, content, analyser, cause, line):
    before, after = record_of("a/app", system(), content_id="old"), record_of("a/app", unattended(), content_id=content)
    after = after.model_copy(update={"made_by": after.made_by.model_copy(update={"analyser": analyser})})
    two_sweeps(db, before, after)
    out = build()
    figures = (row for row in rows(out, "figures") if row["group"].endswith("throughout"))
    assert [row["count"] for row in figures if row["question"] == "runs_code"] == line
    assert {row["cause"] for row in rows(out, "moves") if row["after"] != "unknown"} == {cause}


def test_a_deleted_folder_is_not_current(db, build, tmp_path):
    (tmp_path / "kept").mkdir()
    for name in ("kept", "deleted"):
        save(db, record_of(str(tmp_path / name), unattended()))
    out = build()
    assert [(row["target"], row["counted"]) for row in rows(out, "repositories")] == [
        ("deleted", "False"),
        ("kept", "True"),
    ]
    assert counts(figure(out, "runs_code", "yes")) == (1, 1)


def two_sweeps(db, *records):
    for revision, record in enumerate(records):
        run = start_run(db, "nightly", "cihon")
        save(db, record, revision=str(revision), run=run)
        finish_run(db, run.id)


def test_losing_track_of_a_door_is_no_fall(db, build):
    two_sweeps(db, *(record_of("a/app", system(tool("sends", approval=each))) for each in ("allowed", "unknown")))
    out = build()
    assert [row["cause"] for row in rows(out, "moves") if row["question"] == "unapproved_door"] == ["not_known"]
    assert [row["unapproved_door"] for row in rows(out, "trend")] == ["unknown", "unknown"]


def test_a_repository_that_a_sweep_had_no_time_for_stays_in_the_panel(db, build):
    first, second = (start_run(db, "nightly", "cihon") for _ in range(2))
    add_to_run(db, second.id, save(db, record_of("a/app", system()), run=first), NOT_REACHED)
    finish_run(db, first.id), finish_run(db, second.id)
    out = build(sweep="nightly")
    assert ([row["cohort"] for row in rows(out, "trend")], rows(out, "turnover")) == (["throughout"] * 2, [])


def judged(*actions, **levels):
    """With a model that cites the first line, where the agent is built."""
    record = record_of("a/app", system(*actions), model=levels, cited=(Place(path="app.py", line=1),))
    return record.model_copy(update={"made_by": record.made_by.model_copy(update={"model": "m"})})


def causes(out):
    return {row["question"]: row["cause"] for row in rows(out, "moves")}


@pytest.mark.parametrize(("code", "cause", "first"), [("same", "model", "higher"), ("edited", "code", "middle")])
def test_a_models_second_reading_of_the_same_lines_is_no_rise(db, build, code, cause, first):
    for revision, (text, level) in enumerate([("same", "middle"), (code, "higher")]):
        run = start_run(db, "nightly", "cihon")
        save(db, judged(tool("network"), orchestration=level), text, revision=str(revision), run=run)
        finish_run(db, run.id)
    out = build()
    assert causes(out) == {"orchestration": cause}
    assert [row["orchestration"] for row in rows(out, "trend")] == [first, "higher"]


def test_a_level_that_both_graders_raise_is_a_rise(db, build):
    two_sweeps(db, judged(tool("network"), actions="middle"), judged(tool("runs_code"), actions="higher"))
    assert causes(build())["actions"] == "code"


def test_a_dispute_that_only_changes_sides_is_no_rise(db, build):
    shells = (tool("runs_code", "host", basis=basis) for basis in ("inferred", "proved"))
    two_sweeps(db, *(judged(shell, actions="middle") for shell in shells))
    assert causes(build())["actions"] == "dispute"


@pytest.mark.parametrize(("basis", "cause"), [("inferred", "guess"), ("proved", "code")])
def test_a_guess_that_moves_no_level_is_no_rise(db, build, basis, cause):
    tools = tool("network"), tool("sends", basis=basis)
    two_sweeps(db, record_of("a/app", system(tools[0])), record_of("a/app", system(*tools)))
    assert causes(build())["unapproved_door"] == cause


def test_the_report_says_how_old_the_code_is_and_how_much_of_it_never_changed(db, build):
    for revision in "12":
        run = start_run(db, "nightly", "cihon")
        for name, content, day in (("a/dormant", "0", "2023-04-25"), ("a/alive", revision, f"2026-0{revision}-01")):
            record = record_of(name, system(), content_id=name + content, commit=content * 40, date=day)
            save(db, record, revision=revision, run=run)
        finish_run(db, run.id)
    out = build()
    page = (out / "index.html").read_text()
    assert "date from 2023-04-25 to 2026-02-01" in page and "In 1 of them the code is the same" in page
    assert [row["committed"] for row in rows(out, "repositories")] == ["2026-02-01", "2023-04-25"]
