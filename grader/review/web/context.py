"""What every page reads from the request."""

import sqlite3
from typing import Any

from flask import abort, g, redirect, render_template, request, url_for
from werkzeug import Response

from grader.review.consequences import after_deciding
from grader.review.reviewer import Reviewer
from grader.store.queue_items import REASONS, STATES, Filter, get_item
from grader.store.queue_log import last_entry
from grader.store.results import Result, get_result

NUMBER = "int(max=1000000000000000)"  # in a route: no more than SQLite holds
FILTERS = ("state", "attribute", "framework", "repository")


def db() -> sqlite3.Connection:
    connection: sqlite3.Connection = g.db
    return connection


def reviewer() -> Reviewer:
    admitted: Reviewer = g.reviewer
    return admitted


def wanted() -> Filter:
    """The filter that the reviewer asked for, which the links of the queue and its items carry along."""
    state, attribute, framework, repository = (request.args.get(name, "").strip() for name in FILTERS)
    asked = Filter(state or "open", attribute, framework, repository)
    if asked.state not in (*STATES, *REASONS, "all"):
        abort(400, f'There is no state "{asked.state}".')
    return asked if asked.state in states() else asked._replace(state="open")


def states() -> tuple[str, ...]:
    """Why an item is open says what the graders think of it, except that an audit draws from all grades."""
    return ("open", "audit") if reviewer().blind else (STATES[0], *REASONS, *STATES[1:], "all")


def number(name: str, default: int = 0) -> int:
    """A count or an id from the form or the address."""
    text = request.values.get(name) or str(default)
    if not (text.isascii() and text.isdecimal() and len(text) < 15):
        abort(400, f'"{name}" must be a whole number.')
    return int(text)


def stored_result(result_id: int) -> Result:
    if not db().execute("SELECT 1 FROM results WHERE id = ?", (result_id,)).fetchone():
        abort(404, "There is no such repository.")
    return get_result(db(), result_id)


def carried() -> dict[str, str]:
    asked = Filter() if request.endpoint == "overviews.repositories" else wanted()  # its search is not the queue's
    return {name: getattr(asked, name) for name in FILTERS if getattr(asked, name) != getattr(Filter(), name)}


def link(endpoint: str, **values: Any) -> str:
    values = carried() | values
    return url_for(endpoint, **values)


def go(endpoint: str, **values: Any) -> Response:
    return redirect(link(endpoint, **values), 303)


def page(template: str, **values: Any) -> str:
    last = last_entry(db(), reviewer().name)
    last_item = last and get_item(db(), last.item_id)
    news = list(after_deciding(db(), last, reviewer())) if last and last.id == number("decided") else []
    shared = {"db": db(), "reviewer": reviewer(), "link": link, "last": last, "last_item": last_item, "news": news}
    return render_template(template, **shared, **values)


def refuse_if_blind() -> None:
    if reviewer().blind:
        abort(403, "This page shows earlier opinions, so it is closed during a blind review.")
