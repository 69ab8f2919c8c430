"""Several reviewers in real Chromium."""

import pytest
from playwright.sync_api import expect

from grader.review.agreement import agreement
from grader.review.audits import audit_outcome, draw_audit
from grader.store.queue_log import select_entries
from tests.review.browsing import press, target
from tests.review.results import add, decide, grade, queued, record_of, save, undo

pytestmark = pytest.mark.slow

TEAM = ("ann", "bob")


def text_of(page):
    return page.locator("main").inner_text()


@pytest.mark.parametrize("keys", ["x2", "2x"])
def test_no_agent_here_and_a_level_are_two_hidden_answers_in_either_order(serve, visit, db, keys):
    add(db)
    server = serve("--double", "--blind", reviewers=TEAM)
    ann, bob = visit(server, "ann"), visit(server, "bob")
    queue_before = text_of(bob)
    press(bob, "Enter")
    item_before = text_of(bob)
    press(ann, "Enter"), press(ann, keys[0])

    press(bob, "q")
    assert text_of(bob) == queue_before
    press(bob, "Enter")
    assert text_of(bob) == item_before
    bob.keyboard.type("nbob's reason\n")
    press(bob, keys[1])
    assert select_entries(db, "reviewer = 'bob' AND note = ?", "bob's reason")
    assert [(item.attribute, item.status) for item in queued(db)] == [("agent", "split")]
    assert (record_of(db).status, grade(db)) == ("graded", ("middle", "reviewed"))
    for page in (ann, bob):
        page.reload()
        expect(page.locator("h1")).to_have_text("0 open items for you")


def test_a_split_stays_hidden_and_a_changed_answer_leaves_kappa_alone(serve, visit, db):
    add(db, "one"), add(db, "two")
    server = serve("--double", "--blind", reviewers=TEAM)
    ann, bob = visit(server, "ann"), visit(server, "bob")
    for page, keys in ((ann, "23"), (bob, "22")):
        expect(page.locator("h1")).to_have_text("2 open items for you")
        for key in ("Enter", *keys):
            press(page, key)
        expect(page.locator("h1")).to_have_text("0 open items for you")
        bob.reload()
    before = agreement(db)
    press(bob, "u"), press(bob, "3")
    assert (agreement(db), before[0].unanimous) == (before, 1)
    assert [entry.blind for entry in select_entries(db, "1 ORDER BY id")] == [True] * 4 + [False]


def test_an_undone_first_decision_is_hidden_from_the_second_reviewer(serve, visit, db):
    undo(db, decide(db, add(db), "lower", note="first thoughts", double=True))
    server = serve("--double", reviewers=TEAM)
    for name, is_shown in (("ann", True), ("bob", False)):
        page = visit(server, name)
        for path in ("/items/1", "/items/1?undone=1", "/log", "/results/1"):
            page.goto(server.url + path)
            assert ("first thoughts" in page.content()) == is_shown


def test_start_reviewing_keeps_to_splits_and_shows_both_decisions_first(serve, visit, db):
    decide(db, add(db, "second decision due"), "middle", "bob", double=True)
    split = add(db, "split")
    decide(db, split, "lower", "ann", "ann's reason", double=True)
    decide(db, split, "higher", "bob", "bob's reason", double=True)
    page = visit(serve("--double"), viewport={"width": 1280, "height": 600})
    page.get_by_role("link", name="1 split item").click()
    press(page, "Enter")
    assert target(page) == "split"
    for reason in ("ann's reason", "bob's reason"):
        expect(page.get_by_text(reason)).to_be_in_viewport(ratio=1)
    press(page, "2")
    assert grade(db, "split") == ("middle", "reviewed")


def test_each_tab_records_as_the_reviewer_that_it_shows(serve, visit, db):
    add(db, "one"), add(db, "two"), add(db, "three")
    server = serve(reviewers=TEAM)
    ann = visit(server, "ann")
    press(ann, "Enter")
    bob = ann.context.new_page()
    bob.goto(server.links["bob"])
    press(ann, "2"), press(bob, "Enter"), press(ann, "2"), press(bob, "3")
    assert [entry.reviewer for entry in select_entries(db, "1 ORDER BY id")] == ["ann", "ann", "bob"]
    assert [page.locator(".who").inner_text() for page in (ann, bob)] == ["ann", "bob"]


def test_no_agent_here_against_anothers_agent_says_that_it_split(serve, visit, db):
    save(db, model_sees_agent=False)
    decide(db, queued(db, attribute="agent")[0], "agent", "bob")
    page = visit(serve())
    press(page, "Enter"), press(page, "x")
    expect(page.locator("#news")).to_contain_text('bob decided "an agent", so item 1 is split')


def test_a_blind_reviewer_gets_to_the_audit(serve, visit, db):
    for number in range(6):
        add(db, f"app-{number}")
    drawn = draw_audit(db, "cihon", 3, 0)
    page = visit(serve("--blind"))
    page.get_by_label("State").select_option("audit")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator("h1")).to_have_text("3 audit items")
    for key in ("Enter", *"111"):
        press(page, key)
    assert [entry.item_id for entry in select_entries(db, "blind ORDER BY id")] == [item.id for item in drawn]
    assert audit_outcome(db).checked == 3
