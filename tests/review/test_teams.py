"""Several reviewers and their agreement."""

import pytest

from grader.review.agreement import agreement
from grader.review.export import labelled_repositories
from grader.review.handout import hand_out, skip
from grader.review.reviewer import Reviewer
from grader.store.database import transaction
from grader.store.queue_items import Filter
from grader.store.queue_log import last_entry
from tests.review.results import add, decide, grade, queued, record_of, save, undo


def test_reviewers_who_differ_leave_the_higher_level_until_a_third_decides(db):
    item = add(db)
    decide(db, item, "lower", "ann", blind=True)
    decide(db, item, "middle", "bob", blind=True)
    assert ([each.status for each in queued(db)], grade(db)) == (["split"], ("higher", "disputed"))
    assert not list(labelled_repositories(db, "cihon"))

    decide(db, item, "middle", "cy", blind=True)
    [row] = labelled_repositories(db, "cihon")
    assert (grade(db), row.labels["orchestration"].sure) == (("middle", "reviewed"), False)


def test_one_who_sees_a_decision_overrules_it_and_is_no_second_rater(db):
    item = add(db)
    decide(db, item, "lower", "ann")
    overruling = decide(db, item, "middle", "bob")
    assert (grade(db), agreement(db)) == (("middle", "reviewed"), [])
    undo(db, overruling, "bob")
    assert grade(db) == ("lower", "reviewed")


def test_a_decision_is_not_blind_after_a_look_at_the_opinions(db):
    item = add(db)
    undo(db, decide(db, item, "lower"))
    assert not decide(db, item, "middle", blind=True).blind


def test_fleiss_kappa_over_independent_decisions(db):
    answers = [("higher", "higher"), ("middle", "middle"), ("middle", "middle"), ("higher", "middle")]
    for number, pair in enumerate(answers):
        item = add(db, f"app-{number}")
        for reviewer, level in zip(("ann", "bob"), pair, strict=True):
            decide(db, item, level, reviewer, double=True)
    decide(db, add(db, "once"), "higher")
    [row] = agreement(db)
    # Observed 3/4; by chance (3/8)² + (5/8)² = 17/32.
    assert (row.attribute, row.rated, row.unanimous, row.kappa) == ("orchestration", 4, 3, pytest.approx(7 / 15))


def test_a_split_that_was_settled_is_no_sure_label_and_a_change_of_mind_is(db):
    split, changed = add(db, "split"), add(db, "changed")
    decide(db, split, "lower", "ann", double=True)
    decide(db, split, "middle", "bob", double=True)
    decide(db, split, "middle", "ann")
    decide(db, changed, "lower"), decide(db, changed, "middle")
    assert [row.labels["orchestration"].sure for row in labelled_repositories(db, "cihon")] == [False, True]


def test_a_slip_that_is_undone_before_anybody_else_answers_is_no_first_answer(db):
    item = add(db)
    undo(db, decide(db, item, "lower", "ann", blind=True))
    assert decide(db, item, "middle", "ann", blind=True).blind
    decide(db, item, "middle", "bob", blind=True)
    assert [row.unanimous for row in agreement(db)] == [1]


def test_undoing_a_level_takes_back_the_agent_that_followed_from_it(db):
    item = add(db)
    decide(db, item, "none", "ann", blind=True)
    entry = decide(db, item, "middle", "bob", blind=True)
    assert (last_entry(db, "bob"), record_of(db).status) == (entry, "graded")
    undo(db, entry, "bob")
    assert record_of(db).status == "no_agent"


def test_a_repositorys_items_come_together_and_go_to_one_reviewer(db):
    save(db, "small", model="higher")
    for name in ("large", "other"):
        save(db, name, model="lower", model_sees_agent=False)
    assert [item.target for item in queued(db)] == ["large", "large", "other", "other", "small"]
    with transaction(db):
        handed = [hand_out(db, Reviewer(name), Filter()) for name in ("ann", "bob")]
        assert [item.target for item in handed] == ["large", "other"]
    decide(db, handed[1], "agent", "bob")
    with transaction(db):
        skip(db, "ann", handed[0])
        assert hand_out(db, Reviewer("bob"), Filter(), after=handed[1]).target == "other"
