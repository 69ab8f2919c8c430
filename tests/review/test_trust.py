"""The ladder of earned autonomy."""

from itertools import count

import pytest

from grader.errors import UsageError
from grader.review import trust
from grader.review.export import labelled_repositories
from grader.store.database import transaction
from grader.store.queue_ladders import DIGESTS, TELLS, get_ladder
from grader.store.queue_log import get_entry
from tests.review.results import add, decide, grade, queued, record_of, undo

MORE = "cihon:orchestration:middle:higher"
LESS = "cihon:orchestration:middle:lower"
names = (f"acme/app-{number}" for number in count())


def settle(db, times, level="higher", reviewer="ann", **options):
    return [decide(db, add(db, next(names), **options), level, reviewer) for _ in range(times)]


def ladder(db, kind=MORE, reviewer="ann"):
    return get_ladder(db, reviewer, kind)


def grant(db, rung, kind=MORE, reviewer="ann"):
    with transaction(db):
        return trust.set_rung(ladder(db, kind, reviewer), rung)


def test_a_rung_is_offered_and_never_taken(db):
    settle(db, 4)
    assert ladder(db).offer is None
    settle(db, 20)
    assert (ladder(db).rung, ladder(db).offer) == (1, 2)
    assert ladder(db, reviewer="bob").offer is None
    assert add(db).state == "open"


def test_an_edit_or_a_refusal_starts_the_count_again(db):
    settle(db, 4)
    settle(db, 1, "middle")
    settle(db, 4)
    assert (ladder(db).progress, trust.rates(ladder(db))) == (4, {"accepted": 8 / 9, "edited": 1 / 9, "undone": 0})
    settle(db, 1)
    with transaction(db):
        trust.decline_offer(ladder(db))
    assert (ladder(db).rung, ladder(db).offer) == (1, None)


def test_the_suggestion_is_the_cautious_level_until_the_reviewer_shows_otherwise(db):
    add(db)
    assert ladder(db).suggestion == "higher"
    settle(db, 1, "middle")
    assert ladder(db).suggestion == "middle"


def test_rung_three_settles_like_cases_and_tells(db):
    settle(db, 2, "middle")
    add(db, "waiting")
    assert (grant(db, 2), grant(db, 3)) == (0, 1)
    add(db, "later")

    assert grade(db, "waiting") == grade(db, "later") == ("middle", "reviewed")
    assert record_of(db, "later").grades["orchestration"].decision.automatic
    assert len(trust.told(db, "ann")) == 2
    assert {row.repo for row in labelled_repositories(db, "cihon")}.isdisjoint({"waiting", "later"})


def test_rung_four_keeps_a_digest_and_rung_five_only_the_log(db):
    settle(db, 1)
    grant(db, 4)
    add(db, "one"), add(db, "two")
    grant(db, 5)
    assert add(db, "three").state == "automatic"
    assert (trust.told(db, "ann"), [line.times for line in trust.digest(db, "ann")]) == ([], [2])
    with transaction(db):
        trust.mark_read(db, "ann", DIGESTS, 1000)
    assert trust.digest(db, "ann") == []


def test_automatic_decisions_earn_a_rung_only_once_they_are_read(db):
    settle(db, 1)
    grant(db, 3)
    for _ in range(20):
        add(db, next(names))
    assert ladder(db).offer is None
    with transaction(db):
        trust.mark_read(db, "ann", TELLS, trust.told(db, "ann")[-1].id)
    assert ladder(db).offer == 4


def test_the_unusual_is_asked_about_at_the_top_rung(db):
    settle(db, 3)
    grant(db, 5)
    assert add(db, "usual").state == "automatic"
    assert add(db, "other-framework", framework="crewai").state == "open"
    assert add(db, "guessed", guessed=True).state == "open"
    assert add(db, "usual", rounds=13).status == "reopened"


def test_cases_that_people_decided_differently_are_no_precedent(db):
    settle(db, 3)
    settle(db, 1, "middle", reviewer="bob")
    grant(db, 5)
    assert add(db).state == "open"


def test_settling_below_the_rules_stops_at_rung_two(db):
    settle(db, 1, "lower", model="lower")
    grant(db, 2, LESS)
    settle(db, 10, "lower", model="lower")
    assert (ladder(db, LESS).progress, ladder(db, LESS).offer) == (10, None)
    with pytest.raises(UsageError, match="stops at rung 2"):
        grant(db, 3, LESS)


def test_a_rung_granted_beforehand_never_settles_below_the_rules(db):
    first = add(db, "first", model="lower")
    grant(db, 5, LESS)
    decide(db, first, "lower")
    assert add(db, model="lower").state == "open"


def test_an_undo_drops_that_ladder_and_no_other(db):
    settle(db, 1), settle(db, 1, "middle", model="lower")
    grant(db, 4), grant(db, 4, LESS), grant(db, 2, reviewer="bob")
    item = add(db)
    undo(db, get_entry(db, item.decision_id))

    assert (ladder(db).rung, ladder(db, LESS).rung, ladder(db, reviewer="bob").rung) == (3, 4, 2)
    settle(db, 1)
    assert [each.id for each in queued(db)] == [item.id]  # still acting, but not on this one again


def test_overruling_an_automatic_decision_is_an_undo(db):
    settle(db, 1)
    grant(db, 3)
    decide(db, add(db), "middle", reviewer="bob")
    assert (ladder(db).rung, grade(db)) == (2, ("middle", "reviewed"))


@pytest.mark.parametrize(("precedents", "left"), [(0, 0), (1, 3)])
def test_copies_go_with_a_changed_decision_unless_another_supports_them(db, precedents, left):
    settle(db, precedents, "middle")
    mistyped = add(db, "mistyped")
    decide(db, mistyped, "middle")
    grant(db, 3)
    for _ in range(3):
        add(db, next(names))
    decide(db, mistyped, "higher")
    assert len(queued(db, "automatic")) == left
