"""Deciding and undoing in real Chromium: nothing is decided unseen, and nothing is lost or changed in silence."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from grader.review import trust
from grader.store.database import transaction
from grader.store.queue_ladders import get_ladder
from grader.store.queue_log import select_entries
from tests.review.browsing import press, ready, target
from tests.review.results import add, decide, grade, queued, record_of, save

pytestmark = pytest.mark.slow


def test_a_second_press_does_not_decide_the_item_that_has_just_appeared(serve, visit, db):
    add(db, "one"), add(db, "two")
    page = visit(serve())
    page.clock.install(time=datetime(2030, 1, 1))
    page.clock.pause_at(datetime(2030, 1, 2))
    press(page, "Enter")
    page.clock.run_for(1000)
    press(page, "2")
    page.clock.run_for(150)
    page.keyboard.press("2")
    page.locator(".choice").first.click(force=True)
    page.clock.run_for(1000)
    press(page, "3")
    assert [(entry.item_id, entry.level) for entry in select_entries(db, "1")] == [(1, "middle"), (2, "higher")]


def test_a_typed_note_outlasts_undo_and_skip(serve, visit, db):
    add(db, "one"), add(db, "two")
    page = visit(serve())
    note = page.locator("[name=note]")
    press(page, "Enter")
    page.keyboard.type("nabout one\n")
    press(page, "2")
    expect(note).to_have_value("")
    page.keyboard.type("nabout two\n")
    press(page, "u")
    expect(note).to_have_value("about one")
    press(page, "s")
    expect(note).to_have_value("about two")
    press(page, "3")
    press(page, "s")
    press(page, "3")
    assert [entry.note for entry in select_entries(db, "undone_by IS NULL")] == ["about two", "about one"]


def test_undoing_no_agent_here_returns_to_the_item_where_it_was_said(serve, visit, db):
    add(db, "one"), add(db, "two")
    page = visit(serve())
    press(page, "Enter")
    press(page, "x")
    expect(page.locator(".last span")).to_have_text("Your last decision: one has no agent")
    press(page, "u")
    assert "/items/1?" in page.url
    expect(page.locator(".notice")).to_have_text("Undone: no agent.")


def test_an_agent_that_the_graders_missed_gets_its_five_grades_next(serve, visit, db):
    save(db, "missed", has_agent=False, model=None)
    add(db, "other")
    server = serve()
    page = visit(server)
    page.goto(f"{server.url}/results/1/agent")
    press(page, "2")
    page.goto(f"{server.url}/?state=ungraded")
    expect(page.locator("h1")).to_have_text("5 ungraded items")
    press(page, "Enter")
    for _ in range(5):
        expect(page.locator(".cited")).to_contain_text("AssistantAgent")
        press(page, "2")
    assert [each.level for each in record_of(db, "missed").grades.values()] == ["middle"] * 5


def test_changing_an_answer_after_back_goes_on_through_the_queue(serve, visit, db):
    add(db, "one"), add(db, "two")
    page = visit(serve())
    press(page, "Enter")
    press(page, "2")
    page.go_back()
    press(page, "3")
    assert (target(page), grade(db, "one")) == ("two", ("higher", "reviewed"))


def test_a_search_for_a_repository_does_not_filter_the_queue(serve, visit, db):
    add(db, "one"), add(db, "two")
    page = visit(serve())
    press(page, "g")
    page.keyboard.type("/two")
    press(page, "Enter")
    expect(page.locator("tbody tr")).to_have_count(1)
    press(page, "q")
    expect(page.locator("h1")).to_have_text("2 open items")


def grant_rung_three(db, item):
    with transaction(db):
        trust.set_rung(get_ladder(db, "ann", item.kind), 3)


def test_undoing_a_mistyped_key_takes_back_what_was_copied_from_it(serve, visit, db):
    items = [add(db, f"app-{number}") for number in range(9)]
    grant_rung_three(db, items[0])
    page = visit(serve())
    press(page, "Enter")
    press(page, "2")
    assert len(queued(db, "automatic")) == 8
    press(page, "u")
    expect(page.locator("main")).to_contain_text("8 automatic decisions copied from it went back to the queue.")
    assert (len(queued(db)), grade(db, "app-5")) == (9, ("higher", "disputed"))


def test_overruling_an_automatic_decision_says_that_the_rung_dropped(serve, visit, db):
    decide(db, first := add(db, "one"), "higher")
    grant_rung_three(db, first)
    server = serve()
    page = visit(server)
    page.goto(f"{server.url}/items/{add(db, 'two').id}")
    ready(page)
    press(page, "2")
    expect(page.locator("#news")).to_contain_text("your ladder for such items stepped down to rung 2")
