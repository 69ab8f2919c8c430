"""Audits: a random sample of all grades."""

from grader.review import trust
from grader.review.audits import audit_outcome, audited_grades, draw_audit, outcome_where_agreed
from grader.review.wording import audit_in_words
from grader.store.database import open_store, transaction
from grader.store.queue_ladders import get_ladder
from tests.review.results import add, decide, grade, queued, save

NAMES = [f"app-{number}" for number in range(8)]


def cells(items):
    return [(item.target, item.attribute) for item in items]


def sample(db, names, seed):
    for name in names:
        save(db, name)
    drawn = cells(draw_audit(db, "cihon", 20, seed))
    assert drawn == cells(queued(db, "audit"))
    return drawn


def test_a_seed_draws_the_same_grades_in_any_store_disputed_ones_too(db, tmp_path):
    drawn = sample(db, NAMES, seed=1)
    assert len(drawn) == 20
    assert {item.reason for item in queued(db, "audit")} == {"audit", "disputed"}
    with open_store(tmp_path / "same") as same, open_store(tmp_path / "other") as other:
        assert sample(same, reversed(NAMES), seed=1) == drawn != sample(other, NAMES, seed=2)


def test_each_audited_grade_has_the_graders_level_and_the_persons(db):
    save(db, "real"), save(db, "look-alike", model=None)
    draw_audit(db, "cihon", 100, 0)
    decide(db, queued(db, "audit", repository="look-alike")[0], "none")
    for item in queued(db, "audit"):
        decide(db, item, "middle" if item.attribute in ("orchestration", "actions") else item.audited_level)
    save(db, "real", above=2)
    assert {
        ("real", "orchestration", "higher", "middle"),
        ("real", "environment", "lower", "lower"),
        ("look-alike", "orchestration", "middle", "none"),
    } < set(audited_grades(db, "cihon"))
    assert audit_in_words(audit_outcome(db), outcome_where_agreed(db)) == [
        "7 of 10 audited grades were wrong: 70.0% (95% interval 39.7% to 89.2%).",
        "1 of 4 that both graders agreed on were wrong: 25.0% (95% interval 4.6% to 69.9%).",
    ]


def test_what_ordinary_review_decided_counts_only_in_its_turn(db):
    for name in NAMES:
        save(db, name)
    decide(db, queued(db, repository="app-3")[0], "none")
    drawn = draw_audit(db, "cihon", 40, 0)
    decide(db, queued(db, "audit", attribute="orchestration")[-1], "lower")
    assert audit_outcome(db) == (0, 0, 34)

    for item in queued(db, "audit")[:15]:
        decide(db, item, item.audited_level)
    reached = drawn[: item.audit_turn]
    assert [each[:2] for each in audited_grades(db)] == cells(reached)
    assert 0 < audit_outcome(db).wrong == sum(each.target == "app-3" for each in reached) < 5


def test_a_second_audit_draws_other_grades_until_none_is_left(grader, db):
    add(db, "one")
    decide(db, add(db, "two"), "middle")
    assert "Drew 4 grades with" in grader("review", "audit", "--size", 4).stderr
    first = set(cells(queued(db, "audit")))
    assert "Drew 6 grades, all that were left" in grader("review", "audit", "--size", 20).stderr
    assert (len(queued(db, "audit")), first < set(cells(queued(db, "audit")))) == (9, True)
    assert "no grade left to draw" in grader("review", "audit", code=2).stderr


def test_an_automatic_decision_that_is_drawn_is_put_to_a_person(db):
    first = add(db, "first")
    decide(db, first, "middle")
    with transaction(db):
        trust.set_rung(get_ladder(db, "ann", first.kind), 3)
    second = add(db, "second")
    draw_audit(db, "cihon", 100, 0)
    assert second.id in [item.id for item in queued(db, "audit")]
    assert grade(db, "second") == ("middle", "reviewed")


def test_an_audit_of_agreed_grades_alone_is_no_sample_of_all(db):
    save(db, model="middle")
    [item] = draw_audit(db, "cihon", 1, 0)
    db.execute("UPDATE items SET audit_turn = NULL, drawn_after = NULL")  # as the migration leaves it
    decide(db, queued(db, "audit")[0], item.audited_level)
    assert (audited_grades(db), outcome_where_agreed(db)) == ([], (1, 0, 0))
