"""What becomes of items and decisions as commits come and go."""

import sqlite3

import pytest

from grader.errors import UsageError
from grader.facts import Facts, Place
from grader.record import Record
from grader.report.alerts import ungraded_alerts
from grader.review.question import question_of
from grader.review.reviewer import Reviewer
from grader.scoring.verdict import verdict
from grader.store.database import transaction
from grader.store.queue import item_for, with_decisions
from grader.store.saving import NewResult
from tests.review.results import RUBRIC, add, decide, grade, queued, record_of, save, undo
from tests.support.saving import save_result


def correct(db, result, attribute, level):
    with transaction(db):
        item = item_for(db, result, attribute)
    return decide(db, item, level)


def test_only_disagreements_and_unchecked_guesses_are_queued(db):
    save(db, "agreed", model="middle")
    save(db, "sure", model=None)
    save(db, "checked-guess", model="middle", guessed=True)
    save(db, "guess", model=None, guessed=True)
    save(db, "disputed")
    assert [(item.target, item.reason) for item in queued(db)] == [("disputed", "disputed"), ("guess", "guessed")]


def test_a_model_that_sees_more_autonomy_comes_before_one_that_sees_less(db):
    save(db, "less", model="lower")
    save(db, "more", model="higher")
    save(db, "agent", model="middle", model_sees_agent=False)
    assert [item.target for item in queued(db)] == ["agent", "more", "less"]


def test_running_again_or_moving_lines_keeps_the_item(db):
    item = add(db)
    save(db)
    save(db, above=30)
    assert [each.id for each in queued(db, "all")] == [item.id]


@pytest.mark.parametrize(
    "change",
    [{"above": 40}, {"tail": "print('done')"}, {"path": "src/app.py", "above": 1}, {"model": None, "above": 2}],
)
def test_a_decision_carries_over_changes_that_leave_its_code_alone(db, change):
    decide(db, add(db), "middle", note="restart() only logs")
    save(db, **change)
    assert grade(db) == ("middle", "reviewed")
    assert record_of(db).grades["orchestration"].decision.note == "restart() only logs"
    assert not queued(db)


def test_changed_code_reopens_and_shows_the_change(db):
    first = save(db)
    decide(db, queued(db)[0], "middle")
    item = add(db, rounds=500)

    assert (item.status, grade(db)) == ("reopened", ("higher", "disputed"))
    changes = question_of(db, item, Reviewer("ann")).changes
    assert changes.facts == [("-", "stops after 12 rounds"), ("+", "stops after 500 rounds")]
    assert {("-", "ROUNDS = 12"), ("+", "ROUNDS = 500")} < set(changes.code)
    assert with_decisions(db, first).grades["orchestration"].state == "reviewed"


@pytest.mark.parametrize("decided", ["lower", "middle"])
def test_a_change_to_lines_that_only_the_model_cites_reopens(db, decided):
    decide(db, add(db), decided)
    assert add(db, restart="while True: restart(chat)").status == "reopened"


def test_a_second_change_still_shows_the_decision_and_a_revert_brings_it_back(db):
    decided = add(db)
    decide(db, decided, "middle")
    save(db, rounds=20)
    assert add(db, rounds=30).earlier_id == decided.id
    save(db, above=3)
    assert (grade(db), queued(db)) == (("middle", "reviewed"), [])


def test_an_item_leaves_when_a_commit_ends_the_disagreement(db):
    item = add(db)
    save(db, rounds=5000)
    assert (grade(db), queued(db)) == (("higher", "agreed"), [])
    with pytest.raises(UsageError, match="has changed since"):
        decide(db, item, "middle")


def test_an_old_decision_does_not_lower_code_that_lost_its_cap(db):
    decide(db, add(db), "middle")
    save(db, rounds=5000)
    assert (grade(db), queued(db)) == (("higher", "agreed"), [])


def test_a_correction_reopens_when_the_graders_repeat_themselves_on_changed_code(db):
    correct(db, save(db, model="middle"), "orchestration", "higher")
    assert grade(db) == ("higher", "reviewed")
    assert add(db, model="middle", rounds=13).status == "reopened"
    assert grade(db) == ("higher", "disputed")


def test_an_undone_correction_leaves_nothing_to_review(db):
    undo(db, correct(db, save(db, model="middle"), "actions", "higher"))
    assert (grade(db, attribute="actions"), queued(db)) == (("lower", "agreed"), [])


def test_no_agent_takes_the_grades_and_items_away_until_it_is_undone(db):
    item = add(db)
    entry = decide(db, item, "none")
    save(db, above=5)
    record = record_of(db)
    assert (record.status, record.grades, queued(db)) == ("no_agent", {}, [])

    undo(db, entry)
    assert (grade(db), [each.id for each in queued(db)]) == (("higher", "disputed"), [item.id])


def test_an_agent_that_only_the_model_found_is_one_item(db):
    item = add(db, has_agent=False)
    assert (item.attribute, grade(db)) == ("agent", ("higher", "unchecked"))
    decide(db, item, "agent")
    assert (record_of(db).agent.state, grade(db)) == ("reviewed", ("higher", "unchecked"))


@pytest.mark.parametrize("statement", ["DELETE FROM decisions", "UPDATE decisions SET level = 'lower'"])
def test_decisions_are_append_only(db, statement):
    decide(db, add(db), "middle")
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        db.execute(statement)


def test_a_reviewer_brings_back_the_systems_that_a_model_denied(db):
    item = add(db, model="middle", model_sees_agent=False)
    assert (record_of(db).status, record_of(db).systems) == ("no_agent", ())
    decide(db, item, "agent")
    record = record_of(db)
    assert (record.status, len(record.systems), record.denied_systems) == ("graded", 1, ())
    assert (record.grades["orchestration"].level, record.agent.stands_by) == ("middle", None)


def test_a_models_no_agent_does_not_take_away_a_level_that_a_person_gave(db):
    correct(db, save(db, model=None), "orchestration", "higher")
    save(db, model="middle", model_sees_agent=False)
    assert (record_of(db).agent.stands_by, grade(db)) == ("reviewers", ("higher", "reviewed"))


def test_only_a_decision_on_this_code_makes_no_agent_of_what_was_not_understood(db):
    def not_understood(code):
        facts = Facts(not_understood=(Place(path="app.py", line=1),))
        found = verdict(facts, RUBRIC)._asdict()
        record = Record(target="acme/crew", not_understood=facts.not_understood, **found)
        with transaction(db):
            save_result(db, NewResult("acme/crew", record, RUBRIC, facts, {"app.py": {1: code}}, revision=code))

    not_understood("build()")
    [item] = queued(db)
    assert question_of(db, item, Reviewer("ann")).ladder.suggestion == "agent"
    decide(db, item, "none")
    assert (record_of(db).status, list(ungraded_alerts(record_of(db)))) == ("no_agent", [])
    not_understood("build().run()")
    assert (record_of(db).status, [each.status for each in queued(db)]) == ("not_understood", ["reopened"])
    assert [alert.path for alert in ungraded_alerts(record_of(db))] == ["app.py"]


def test_a_run_without_the_model_does_not_lose_a_correction(db):
    correct(db, save(db, model="middle"), "orchestration", "higher")
    save(db, model=None, above=1)
    assert add(db, model="middle", rounds=13).status == "reopened"


def test_a_lowered_grade_that_is_reopened_is_marked_and_no_longer_lowered(db):
    correct(db, save(db, model="middle"), "orchestration", "lower")
    save(db, model="middle", rounds=13)
    assert grade(db) == ("middle", "disputed")


def test_the_grades_of_an_agent_that_only_a_person_found_are_queued_while_that_stands(db):
    entry = correct(db, save(db, has_agent=False, model=None), "agent", "agent")
    save(db, has_agent=False, model=None, above=2)
    assert sorted(item.attribute for item in queued(db, "ungraded")) == sorted(RUBRIC.attributes)
    undo(db, entry)
    assert not queued(db)
