"""Several reviewers and their agreement."""

import pytest

from grader.review.agreement import agreement
from grader.review.export import labelled_repositories
from tests.review.results import add, decide, grade, queued, undo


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
