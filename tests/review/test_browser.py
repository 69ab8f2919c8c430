"""The pages in real Chromium, by keyboard."""

import pytest
from playwright.sync_api import expect

from grader.store.queue_ladders import get_ladder
from grader.store.queue_log import select_entries
from tests.review.browsing import press, target
from tests.review.results import add, decide, grade, queued, record_of, save

pytestmark = pytest.mark.slow

MARKUP = "</script><img src=x onerror=alert(1)><b id=injected>{{7*7}}\"'&"


def test_deciding_with_a_note_undoing_skipping_and_no_agent(serve, visit, db):
    for name in ("one", "two", "three"):
        add(db, name, tail="\n\n\nfar_away()")
    page = visit(serve())
    press(page, "Enter")
    expect(page.locator(".opinion h2")).to_contain_text(["capped", "unbounded"])
    expect(page.locator(".chains")).to_contain_text("the constant ROUNDS app.py:3")
    assert page.locator("[data-key=o]").get_attribute("href") == f"{record_of(db, 'one').web_url}/app.py#L5"
    expect(page.get_by_text("far_away()")).to_be_hidden()
    page.keyboard.press("c")
    expect(page.get_by_text("far_away()")).to_be_visible()

    page.keyboard.type("n1 in 3 runs stops\n")  # its digits and letters are text, and Enter decides nothing
    press(page, "2")
    assert (target(page), grade(db, "one")) == ("two", ("middle", "reviewed"))
    assert [entry.note for entry in select_entries(db, "1")] == ["1 in 3 runs stops"]

    press(page, "u")
    assert (target(page), grade(db, "one")) == ("one", ("higher", "disputed"))
    press(page, "s")
    press(page, "x")
    assert (target(page), record_of(db, "two").status) == ("three", "no_agent")
    press(page, "3")
    expect(page.locator("h1")).to_have_text("1 open item")
    press(page, "s")
    assert target(page) == "one"


def test_correcting_an_agreed_grade_from_the_repositorys_page(serve, visit, db):
    save(db, model="middle")
    page = visit(serve())
    press(page, "g")
    page.keyboard.press("j")
    press(page, "Enter")
    page.keyboard.type("jj")
    press(page, "Enter")
    press(page, "3")
    expect(page.locator("#grades tbody tr").nth(1)).to_contain_text("runs code")
    assert grade(db, attribute="actions") == ("higher", "reviewed")


def test_two_reviewers(serve, visit, db):
    add(db, "one"), add(db, "two")
    server = serve(reviewers=("ann", "bob"))
    ann, bob = visit(server, "ann"), visit(server, "bob")
    press(ann, "Enter"), press(bob, "Enter")
    assert (target(ann), target(bob)) == ("one", "two")
    press(ann, "2")
    expect(ann.locator(".notice")).to_contain_text("Nothing more to hand you")
    press(bob, "3")
    assert [(entry.reviewer, entry.level) for entry in select_entries(db, "1")] == [
        ("ann", "middle"),
        ("bob", "higher"),
    ]


def test_blind_review(serve, visit, db):
    decide(db, add(db), "higher", "bob", note="bob's thoughts")
    server = serve("--blind", "--double")
    page = visit(server)
    press(page, "Enter")
    expect(page.locator(".cited").first).to_be_visible()
    for leak in ("bob", "restarted", "stops after", "suggested", "disputed", "by rules", "by model", "decided"):
        assert leak not in page.content()
    press(page, "3")
    assert [entry.blind for entry in select_entries(db, "1 ORDER BY id")] == [False, True]
    assert [page.goto(server.url + path).status for path in ("/log", "/results/1", "/trust")] == [403] * 3


def test_an_offer_an_automatic_decision_and_a_step_down(serve, visit, db):
    for number in range(8):
        kind = add(db, f"app-{number}").kind
    page = visit(serve())
    press(page, "Enter")
    for _ in range(5):
        expect(page.locator(".offer, .approve")).to_have_count(0)
        press(page, "3")
    expect(page.locator(".offer")).to_contain_text("rung 2")
    assert get_ladder(db, "ann", kind).rung == 1
    press(page, "y")
    press(page, "Enter")
    assert grade(db, "app-5") == ("higher", "reviewed")

    press(page, "t")
    page.get_by_label("Grant rung 3").click()
    expect(page.locator("#told li")).to_have_count(2)
    page.locator("#told").get_by_role("button", name="Undo").first.click()
    expect(page.locator("main")).to_contain_text("stepped down to rung 2")
    assert (get_ladder(db, "ann", kind).rung, len(queued(db))) == (2, 1)


def test_a_repository_full_of_markup_stays_text_on_a_narrow_dark_screen(serve, visit, db):
    hostile = {"path": f"{MARKUP}.py", "restart": f"x = '{MARKUP}\u202e'", "reason": MARKUP, "framework": MARKUP}
    decide(db, add(db, MARKUP * 3, **hostile), "middle", note=MARKUP)
    save(db, MARKUP * 3, rounds=13, **hostile)
    server = serve()
    page = visit(server, viewport={"width": 360, "height": 700}, color_scheme="dark")
    for path in (
        "/",
        "/log",
        "/repositories",
        "/results/2",
        "/items/1",
        "/code/2/evidence",
        "/code/2/files?q=x",
        "/items/2",
    ):
        page.goto(server.url + path)
        assert MARKUP in page.locator("main").inner_text()
        expect(page.locator("img, #injected")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    expect(page.locator(".code")).to_contain_text("\\u202e")
    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 21, 27)")
