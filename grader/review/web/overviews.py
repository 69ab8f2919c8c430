"""The pages about more than one item: a repository, the log, trust and quality."""

from flask import Blueprint, request
from werkzeug import Response

from grader.review import trust as trusting
from grader.review.agreement import agreement
from grader.review.audits import audit_outcome, outcome_where_agreed
from grader.review.web.context import NUMBER, db, go, number, page, refuse_if_blind, reviewer, stored_result
from grader.scoring.agent_question import AGENT
from grader.scoring.profile import profile
from grader.store.database import transaction
from grader.store.queue import with_decisions
from grader.store.queue_basis import grade_of, level_words
from grader.store.queue_items import Item, get_item, standing_items
from grader.store.queue_ladders import DIGESTS, TELLS, get_ladder, ladders
from grader.store.queue_log import Entry, select_entries
from grader.store.results import current_result, history

PAGE_SIZE = 50
MOST_RESULTS = 30

pages = Blueprint("overviews", __name__)
pages.before_request(refuse_if_blind)


@pages.get("/repositories")
def repositories() -> str:
    offset, text = number("offset"), request.args.get("repository", "").strip()
    query = """SELECT result_id, target, rubric, created_at FROM repositories
        CROSS JOIN standings ON standings.repository_id = repositories.id CROSS JOIN results ON results.id = result_id
        WHERE instr(lower(target), lower(?)) ORDER BY target LIMIT ? OFFSET ?"""
    rows = db().execute(query, (text, PAGE_SIZE + 1, offset)).fetchall()
    return page(
        "repositories.html",
        rows=rows[:PAGE_SIZE],
        text=text,
        offset=offset,
        more=len(rows) > PAGE_SIZE,
        page_size=PAGE_SIZE,
    )


@pages.get(f"/results/<{NUMBER}:result_id>")
def repository(result_id: int) -> str:
    """Any of a repository's results leads to the one that stands under the same rubric."""
    asked = stored_result(result_id)
    result = current_result(db(), asked.key, asked.rubric.name) or asked
    items = standing_items(db(), result.repository_id, result.rubric.name)
    # In a double review, the grades would give away a first decision.
    hidden = any(item.votes and not reviewer().sees_others(item) for item in items.values())
    past = [each for each in history(db(), result.key)[:MOST_RESULTS] if each.rubric.name == result.rubric.name]
    ours = "item_id IN (SELECT id FROM items WHERE repository_id = ? AND rubric = ?) ORDER BY id DESC"
    return page(
        "repository.html",
        result=result,
        item_id=None,
        record=profile(result.record, result.rubric) if hidden else with_decisions(db(), result),
        attributes=(AGENT, *result.rubric.attributes),
        items=items,
        hidden=hidden,
        grade_of=grade_of,
        level_words=level_words,
        history=[(each, each.record if hidden else with_decisions(db(), each)) for each in past],
        entries=_with_items(select_entries(db(), ours, result.repository_id, result.rubric.name)),
    )


@pages.get("/log")
def log() -> str:
    offset = number("offset")
    entries = select_entries(db(), "1 ORDER BY id DESC LIMIT ? OFFSET ?", PAGE_SIZE + 1, offset)
    return page(
        "log.html",
        entries=_with_items(entries[:PAGE_SIZE]),
        offset=offset,
        more=len(entries) > PAGE_SIZE,
        page_size=PAGE_SIZE,
    )


@pages.get("/quality")
def quality() -> str:
    return page("quality.html", agreement=agreement(db()), audit=audit_outcome(db()), agreed=outcome_where_agreed(db()))


@pages.get("/trust")
def trust() -> str:
    name = reviewer().name
    told = _with_items(trusting.told(db(), name))
    return page("trust.html", yours=ladders(db(), name), told=told, digest=trusting.digest(db(), name))


@pages.post("/trust")
def move_ladder() -> Response:
    with transaction(db()):
        ladder = get_ladder(db(), reviewer().name, request.form["kind"])
        if "decline" in request.form:
            trusting.decline_offer(ladder)
        else:
            trusting.set_rung(ladder, number("rung"))
    return go("items.start") if "go_on" in request.form else go("overviews.trust")


@pages.post("/trust/read")
def mark_read() -> Response:
    with transaction(db()):
        trusting.mark_read(db(), reviewer().name, DIGESTS if "digest" in request.form else TELLS, number("up_to"))
    return go("overviews.trust")


def _with_items(entries: list[Entry]) -> list[tuple[Entry, Item]]:
    pairs = ((entry, get_item(db(), entry.item_id)) for entry in entries)
    return [(entry, item) for entry, item in pairs if reviewer().visible(item, [entry])]
