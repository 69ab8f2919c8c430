"""The queue, an item, and what a reviewer does with it."""

from collections.abc import Iterator

from flask import Blueprint, abort, request
from werkzeug import Response

from grader.review import deciding, handout
from grader.review.consequences import after_undoing
from grader.review.question import Question, question_of
from grader.review.web.context import NUMBER, db, go, number, page, refuse_if_blind, reviewer, states, wanted
from grader.review.web.listing import listing
from grader.scoring.agent_question import AGENT
from grader.store.database import transaction
from grader.store.queue import item_for
from grader.store.queue_items import (
    REASONS,
    Filter,
    Item,
    count_items,
    facet_values,
    get_item,
    items_of_repository,
    page_of_items,
    select_items,
    standing_items,
)
from grader.store.queue_ladders import Ladder, get_ladder
from grader.store.queue_log import Entry, get_entry, last_entry
from grader.store.results import Result, get_result

PAGE_SIZE = 50

pages = Blueprint("items", __name__)


@pages.get("/")
def queue() -> str:
    offset = number("offset")
    items, total = page_of_items(db(), reviewer().view_of(wanted()), PAGE_SIZE, offset)
    return page(
        "queue.html",
        wanted=wanted(),
        items=items,
        total=total,
        offset=offset,
        page_size=PAGE_SIZE,
        states=states(),
        splits=count_items(db(), Filter("split")) if reviewer().double and not reviewer().blind else 0,
        # Were "agent" offered only once it is used, it would give away a hidden "no agent here".
        attributes=dict.fromkeys((AGENT, *facet_values(db(), "attribute"))),
        frameworks=facet_values(db(), "framework"),
        skipped=handout.count_skipped(db(), reviewer()),
        handed_all="done" in request.args,
        offers=_offers(None),
    )


@pages.get("/next")
def start() -> Response:
    with transaction(db()):
        return _move_on()


@pages.get(f"/items/<{NUMBER}:item_id>")
def item(item_id: int) -> str:
    found = _item(item_id)
    holders = handout.holders(db(), found)
    if (found.state == "open" or not reviewer().sees_others(found)) and reviewer().name not in holders:
        with transaction(db()):
            handout.claim(db(), reviewer().name, found)
    return _question_page(question_of(db(), found, reviewer()), [name for name in holders if name != reviewer().name])


@pages.post(f"/items/<{NUMBER}:item_id>")
def decide(item_id: int) -> Response:
    with transaction(db()):
        found = _item(item_id)
        decided = _decide(found)
        if "correcting" in request.args:
            return go("overviews.repository", result_id=found.result_id, decided=decided)
        return _move_on(found, decided)


@pages.post(f"/items/<{NUMBER}:item_id>/skip")
def skip(item_id: int) -> Response:
    with transaction(db()):
        found = _item(item_id)
        handout.skip(db(), reviewer().name, found)
        return _move_on(found)


@pages.post("/skipped")
def take_back_skips() -> Response:
    with transaction(db()):
        handout.take_back_skips(db(), reviewer().name)
        return _move_on()


@pages.post(f"/decisions/<{NUMBER}:decision_id>/undo")
def undo(decision_id: int) -> Response:
    with transaction(db()):
        entry = get_entry(db(), decision_id)
        if entry.reviewer != reviewer().name and not entry.automatic:
            abort(403, f"Only {entry.reviewer} can undo this here. You can overrule it by deciding the item.")
        ladder, copies = deciding.undo(db(), entry, reviewer().name)
    told = {"undone": entry.id, "stepped_down": 1 if ladder else None, "copies": copies or None}
    return go("items.item", item_id=entry.asked_on or entry.item_id, **told)


@pages.route(f"/results/<{NUMBER}:result_id>/<attribute>", methods=["GET", "POST"])
def correct(result_id: int, attribute: str) -> str | Response:
    """A grade that may never have been queued. Only a decision makes an item of it."""
    refuse_if_blind()
    if request.method == "POST":
        with transaction(db()):
            decided = _decide(item_for(db(), _standing_result(result_id, attribute), attribute))
        return go("overviews.repository", result_id=result_id, decided=decided)
    result = _standing_result(result_id, attribute)
    if found := standing_items(db(), result.repository_id, result.rubric.name).get(attribute):
        return go("items.item", item_id=found.id, correcting=None if found.state == "open" else 1)
    return _question_page(Question(result, attribute, reviewer()), [])


def _decide(found: Item) -> int:
    note = request.form.get("note", "")
    if "approve" in request.form and not note.strip():
        note = "Approved as prepared."
    level = request.form.get("level") or request.form["approve"]
    return deciding.decide(db(), found, level, reviewer(), note, number("seen")).id


def _to_do() -> Filter:
    """The open items within the filter."""
    return wanted() if wanted().state in REASONS else wanted()._replace(state="open")


def _move_on(after: Item | None = None, decided: int | None = None) -> Response:
    following = handout.hand_out(db(), reviewer(), _to_do(), after)
    if following:
        return go("items.item", item_id=following.id, decided=decided)
    return go("items.queue", done=1, decided=decided)


def _question_page(question: Question, holders: list[str]) -> str:
    result, found = question.result, question.item
    standing = standing_items(db(), result.repository_id, result.rubric.name)
    undone = _just_undone()
    return page(
        "item.html",
        question=question,
        item=found,
        item_id=found and found.id,
        result=result,
        record=result.record,
        files=list(listing(question)),
        holders=holders,
        newer=standing.get(question.attribute) if found and not found.standing else None,
        dismissed_by=found and deciding.dismissed_by(db(), found, reviewer()),
        undone=undone,
        undone_news=list(_undone_news(undone)) if undone else [],
        remaining=count_items(db(), reviewer().view_of(_to_do())),
        related=items_of_repository(db(), reviewer().view_of(Filter()), result.repository_id),
        offers=_offers(found),
    )


def _just_undone() -> Entry | None:
    if not number("undone"):
        return None
    entry = get_entry(db(), number("undone"))
    shown = reviewer().visible(get_item(db(), entry.item_id), [entry]) or (entry.automatic and not reviewer().blind)
    return entry if shown and entry.undone_by else None


def _undone_news(undone: Entry) -> Iterator[str]:
    yield f"Undone: {get_item(db(), undone.item_id).say(undone.level)}."
    stepped_down = undone.kind if number("stepped_down") and not reviewer().blind else None
    ladder = get_ladder(db(), undone.reviewer, stepped_down) if stepped_down else None
    yield from after_undoing(deciding.Undone(ladder, number("copies")))


def _offers(current: Item | None) -> list[Ladder]:
    """A rung is offered straight after the decision that earned it, and on items of its kind."""
    if reviewer().blind:
        return []
    last = last_entry(db(), reviewer().name)
    kinds = dict.fromkeys(kind for kind in (last and last.kind, current and current.kind) if kind)
    found = (get_ladder(db(), reviewer().name, kind) for kind in kinds)
    return [ladder for ladder in found if ladder.offer][:1]


def _item(item_id: int) -> Item:
    return next(iter(select_items(db(), "id = ?", item_id)), None) or abort(404, f"There is no item {item_id}.")


def _standing_result(result_id: int, attribute: str) -> Result:
    if not db().execute("SELECT 1 FROM standings WHERE result_id = ?", (result_id,)).fetchone():
        abort(409, "The repository was graded again since this page was made. Open its page once more.")
    result = get_result(db(), result_id)
    if result.status == "failed" or attribute not in (AGENT, *result.rubric.attributes):
        abort(404, "There is no such grade.")
    return result
