"""`grader review serve`, over HTTP."""

import re
from concurrent.futures import ThreadPoolExecutor

from grader.store.queue_log import select_entries
from tests.review.results import add, decide, grade, queued, save


def item_of(response):
    found = re.fullmatch(r"/items/(\d+)", response.url.path)
    return found and int(found[1])


def test_only_a_reviewer_on_the_servers_own_pages_gets_in(serve, db):
    add(db)
    server = serve()
    assert server.url.startswith("http://127.0.0.1:")
    stranger, ann = server.client(), server.client("ann")
    for path in ("/", "/items/1", "/static/keys.js", "/missing", "/?token=wrong", "/?token=é"):
        response = stranger.get(path)
        assert (response.status_code, "acme" in response.text) == (401, False)
    assert stranger.post("/items/1", data={"level": "lower"}).status_code == 401

    assert ann.get("/", headers={"Host": "rebound.invalid"}).status_code == 400
    for headers in ({"Origin": "http://other.invalid"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}):
        assert ann.post("/items/1", data={"level": "lower"}, headers=headers).status_code == 403
    del ann.headers["Origin"]
    assert ann.post("/items/1", data={"level": "lower"}).status_code == 403
    assert grade(db) == ("higher", "disputed")

    signed_in = stranger.get(server.links["ann"])
    assert "token" not in str(signed_in.url)
    assert "HttpOnly" in signed_in.history[0].headers["Set-Cookie"]
    assert signed_in.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")


def test_every_page_answers_and_bad_requests_are_named(serve, db):
    decide(db, add(db), "middle")
    save(db, rounds=50)
    add(db, "acme/proxy", has_agent=False)
    ann = serve().client("ann")
    for path in ("/items/1", "/items/2", "/items/3", "/results/1", "/results/3", "/results/2/actions", "/repositories"):
        assert "acme/" in ann.get(path).raise_for_status().text
    for path, text in {"/log": "acme/crew", "/trust": "orchestration", "/quality": "audited"}.items():
        assert text in ann.get(path).raise_for_status().text

    refused = {"/items/99": 404, f"/items/{10**30}": 404, "/?offset=x": 400, "/?state=x": 400, "/results/2/x": 404}
    assert {path: ann.get(path).status_code for path in refused} == refused
    assert "not a level" in ann.post("/items/2", data={"level": "highest"}).text
    assert "has changed since" in ann.post("/items/1", data={"level": "lower"}).text

    for query, items in {"repository=PROXY": ["3"], "repository=%25": [], "attribute=orchestration": ["2"]}.items():
        assert re.findall(r'href="/items/(\d+)[^"]*" data-row', ann.get(f"/?{query}").text) == items


def test_an_item_has_the_rubrics_guidance_in_words_for_a_newcomer(serve, db):
    add(db)
    page = serve().client("ann").get("/items/1").text
    assert "Of several agent systems, grade the most autonomous." in page
    assert "Use each setting&#39;s default" in page


def test_a_colleagues_address_opens_as_ones_own_page_and_saves_nothing_under_either_name(serve, db):
    add(db)
    bob = serve(reviewers=("ann", "bob")).client("bob")
    assert "as=bob" in bob.get("/items/1?as=ann").text
    assert bob.post("/items/1?as=ann", data={"level": "lower"}).status_code == 401
    assert not select_entries(db, "1")


def work_through(client):
    handed = []
    page = client.get("/next")
    while item := item_of(page):
        handed.append(item)
        page = client.post(f"/items/{item}", data={"level": "middle", "seen": 0}).raise_for_status()
    return handed


def test_reviewers_at_once_are_handed_different_items_and_lose_nothing(serve, db):
    items = [add(db, f"app-{number}").id for number in range(24)]
    names = ("ann", "bob", "cy")
    server = serve(reviewers=names)
    with ThreadPoolExecutor() as pool:
        handed = list(pool.map(work_through, [server.client(name) for name in names]))
    assert sorted(item for share in handed for item in share) == items
    assert sorted((entry.reviewer, entry.item_id) for entry in select_entries(db, "1")) == sorted(
        (name, item) for name, share in zip(names, handed, strict=True) for item in share
    )


def test_two_who_open_one_item_both_count(serve, db):
    add(db)
    server = serve(reviewers=("ann", "bob"))
    ann, bob = server.client("ann"), server.client("bob")
    ann.get("/items/1")
    assert "is also with ann" in bob.get("/items/1").text
    ann.post("/items/1", data={"level": "middle", "seen": 0})
    bob.post("/items/1", data={"level": "lower", "seen": 0})
    assert [item.status for item in queued(db)] == ["split"]
    assert bob.post("/decisions/1/undo").status_code == 403


def test_a_double_review_hands_each_item_out_twice_and_hides_the_first_decision(serve, db):
    add(db, "one"), add(db, "two")
    server = serve("--double", reviewers=("ann", "bob", "cy"))
    ann, bob = server.client("ann"), server.client("bob")
    ann.post("/items/1", data={"level": "middle", "note": "first thoughts"})
    assert "first thoughts" in ann.get("/log").text
    assert not any("first thoughts" in bob.get(path).text for path in ("/items/1", "/log", "/results/1"))
    assert (work_through(bob), work_through(ann), work_through(server.client("cy"))) == ([1, 2], [2], [])


def test_an_acknowledged_decision_survives_a_kill(serve, db):
    add(db)
    server = serve()
    answer = server.client("ann").post("/items/1", data={"level": "middle"}, follow_redirects=False)
    server.kill()
    assert (answer.status_code, grade(db)) == (303, ("middle", "reviewed"))


def test_a_port_in_use_is_named(serve, grader):
    port = serve().url.rpartition(":")[2]
    assert "choose another --port" in grader("review", "serve", "--port", port, code=2).stderr
