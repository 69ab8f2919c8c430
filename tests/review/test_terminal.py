"""`grader review` in the terminal."""

import pytest

from grader.review.deciding import level_named
from grader.review.labels import read_labels
from grader.review.reviewer import Reviewer
from tests.review.results import add, decide, grade, record_of, save


def test_list_show_decide_and_undo(grader, db):
    item = add(db)
    save(db, "other/guess", model=None, guessed=True, framework="crewai")
    assert grader("review", "list").stdout.splitlines()[1:] == [
        "1     acme/crew    orchestration  middle  higher  disputed",
        "2     other/guess  orchestration  middle  -       guessed",
    ]

    shown = grader("review", "show").stdout
    for expected in ("rules: middle (capped)", "model: higher", "--> app.py:5", "max_round is 12", "app.py:3: "):
        assert expected in shown
    assert "cited by the model" in shown

    assert "item 2, other/guess" in grader("review", "show", "--reviewer", "bob").stdout

    grader("review", "decide", item.id, "rules", "--reviewer", "ann", "--note", "it only logs")
    decision = record_of(db).grades["orchestration"].decision
    assert (decision.level, decision.reviewer, decision.note) == ("middle", "ann", "it only logs")
    assert [row["target"] for row in grader("review", "list", "--format", "json").json] == ["other/guess"]

    grader("review", "undo", env={"GRADER_REVIEWER": "ann"})
    assert grade(db) == ("higher", "disputed")
    assert "orchestration is middle, undone by ann. it only logs" in grader("review", "log").stdout


@pytest.mark.parametrize(
    ("typed", "level"), [("Middle ", "middle"), ("fixed flow", "lower"), ("model", "higher"), ("no-agent", "none")]
)
def test_a_level_can_be_named_in_several_ways(db, typed, level):
    assert level_named(add(db), typed, Reviewer("ann")) == level


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["decide", 1, "highest"], "give one of lower (fixed flow), middle (capped), higher (unbounded)"),
        (["show", 10**30], "there is no item"),
        (["undo", 1], "item 1 has no decision to undo"),
        (["list", "--state", "closed"], 'no state "closed"'),
        (["trust", "--grant", "nothing"], "no kind of disagreement"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(grader, db, arguments, message):
    add(db)
    assert message in grader("review", *arguments, code=2).stderr
    assert grade(db) == ("higher", "disputed")


def test_escapes_are_spelled_out_and_a_blind_view_has_no_opinion(grader, db):
    add(db, "evil\x1b[2J", restart="go('\x1b]0;x\x07')", reason="Trust me.\x1b[1A")
    listed, shown = grader("review", "list").stdout, grader("review", "show", 1).stdout
    assert "evil\\x1b[2J" in listed
    assert "go('\\x1b]0;x\\x07')" in shown
    assert "Trust me.\\x1b[1A" in shown

    blind = grader("review", "show", 1, "--blind")
    assert "GroupChat(" in blind.stdout
    assert not any(word in blind.stdout + blind.stderr for word in ("Trust me", "rules:", "stops after", "Suggested"))


def test_a_key_in_a_note_is_not_stored(db):
    assert decide(db, add(db), "middle", note="uses sk-" + "A1b2" * 8).note == "uses [masked]"


def test_trust_grants_tells_and_revokes(grader, db):
    decide(db, add(db, "first"), "higher")
    add(db, "second")
    kind, ann = "cihon:orchestration:middle:higher", ("--reviewer", "ann")
    assert "1 open item decided automatically" in grader("review", "trust", "--grant", kind, "--rung", 3, *ann).stderr

    shown = grader("review", "trust", *ann).stdout
    assert "2 decisions, 1 automatic; accepted 100%, edited 0%, undone 0%" in shown
    assert "item 2, second: orchestration is higher" in shown
    assert "rung 2" in grader("review", "trust", "--revoke", kind, *ann).stderr
    assert add(db, "third").state == "open"


def test_export_is_a_labels_file(grader, db, tmp_path):
    decide(db, add(db), "middle", note="café")
    decide(db, add(db, "acme/proxy"), "none")
    (tmp_path / "labels.jsonl").write_text(grader("review", "export").stdout)
    crew, proxy = read_labels(tmp_path / "labels.jsonl").values()
    assert (crew.repo, crew.commit) == ("acme/crew", record_of(db).commit)
    assert [(name, label.level, label.why) for name, label in crew.labels.items()] == [
        ("orchestration", "middle", "café")
    ]
    assert (proxy.agent, proxy.labels) == (False, {})
