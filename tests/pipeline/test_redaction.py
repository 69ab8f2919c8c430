import pytest

import grader
from grader.extract import extract
from grader.facts import Fact, Facts, Place, Setting
from grader.pipeline.redaction import MAX_LINE_LENGTH, cut_excerpts, masked_facts
from grader.review.deciding import decide
from grader.review.reviewer import Reviewer
from grader.sources import open_snapshot, parse_target
from grader.sources.folder import folder_snapshot
from grader.store import pruning
from grader.store.queue import item_for
from grader.store.results import history
from tests.support.apps import team
from tests.support.exports import DIFY, PRIVATE, n8n

HERE = Place(path="a.py", line=1)


def test_secrets_in_notes_and_settings_are_masked_and_the_rest_is_kept():
    values = {"password": "hunter2 two", "mode": "NEVER", "max_tokens": 400000, "text": "\ud800"}
    settings = tuple(Setting(name=name, value=value, source="set") for name, value in values.items())
    fact = Fact(name="db", place=HERE, note="reads postgres://app:s3cret@db/main", settings=settings)
    masked = Facts.model_validate_json(masked_facts(Facts(notices=(fact,))).model_dump_json()).notices[0]
    assert masked.note == "reads postgres://app:[masked]@db/main"
    assert [setting.value for setting in masked.settings] == ["[masked]", "NEVER", 400000, "\\ud800"]


def test_a_name_that_was_cut_inside_a_password_is_masked_in_its_note_too_and_paths_stay():
    name, place = "reads postgres://app:swordf", Place(path="8f4b7f84" * 4 + "/run", line=1)
    [masked] = masked_facts(Facts(notices=(Fact(name=name, place=place, note=f"{name} is a tool"),))).notices
    assert (masked.note, masked.place) == ("reads postgres://app:[masked] is a tool", place)


def test_a_key_that_starts_above_the_kept_lines_is_masked_and_long_lines_are_cut(make_folder):
    key = ["-----BEGIN RSA PRIVATE KEY-----", *["MIIEow" * 10] * 30, "-----END RSA PRIVATE KEY-----"]
    folder = make_folder({"a.py": "\n".join([*key, "run()", "x, " * 1000])})
    with open_snapshot(parse_target(str(folder))) as snapshot:
        lines = cut_excerpts(snapshot, [Place(path="a.py", line=33), Place(path="gone.py", line=1)])["a.py"]
    assert (min(lines), lines[21], lines[33], len(lines[34])) == (21, "[masked]", "run()", MAX_LINE_LENGTH)


def test_a_folder_that_is_graded_after_every_edit_keeps_its_latest_and_decided_results(make_folder, db, monkeypatch):
    monkeypatch.setattr(pruning, "KEPT_RESULTS", 2)
    for rounds in range(10, 15):
        grader.grade(folder := make_folder(team(rounds=str(rounds))))
        if rounds == 10:
            [first] = history(db, str(folder))
            decide(db, item_for(db, first, "actions"), "middle", Reviewer("ann"))
    assert [result.id for result in history(db, str(folder))] == [5, 4, first.id]
    assert first.excerpts["settings.py"][1] == "ROUNDS = 10"


def test_a_long_name_is_masked_before_it_is_cut(make_folder):
    name = "Keeper of the build machines, who logs in by echo " + "Winter" + "25x | sudo -S true"
    code = f"from agents import Agent, Runner\nRunner.run_sync(Agent(name={name!r}), 'Go')"
    stored = masked_facts(extract(folder_snapshot(make_folder({"app.py": code})))).model_dump_json()
    assert "Keeper of the build" in stored
    assert "Winter" not in stored


@pytest.mark.parametrize(
    ("path", "text", "kept"),
    [("a.json", n8n(), "langchain.agent"), ("a.json", n8n(indent=None), "Oban"), ("a.yml", DIFY, "agent")],
    ids=["n8n", "n8n on one line", "Dify"],
)
def test_an_export_is_stored_without_its_pinned_data_and_credentials(make_folder, path, text, kept):
    snapshot = folder_snapshot(make_folder({path: text}))
    stored = "\n".join(cut_excerpts(snapshot, [Place(path=path, line=1, end_line=80)])[path].values())
    assert [private for private in PRIVATE if private in stored] == []
    assert kept in stored


def test_a_file_that_is_no_export_is_stored_as_it_is_written(make_folder):
    text = '{"pinData": {"port": "Oban"}}'
    snapshot = folder_snapshot(make_folder({"a.json": text}))
    assert cut_excerpts(snapshot, [Place(path="a.json", line=1)]) == {"a.json": {1: text}}
