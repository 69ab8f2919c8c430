"""Puts the Flask application together."""

import sqlite3
import threading
from pathlib import Path

from flask import Flask, g, render_template
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException

from grader.common.links import line_url
from grader.common.text import counted, printable
from grader.errors import GraderError
from grader.review import trust, wording
from grader.review.question import why_no_level
from grader.review.web import code, corrections, items, overviews
from grader.review.web.access import Access, protect
from grader.review.web.context import carried
from grader.review.web.listing import anchor
from grader.store import queue_ladders
from grader.store.database import connect
from grader.store.queue_log import minute


def create_app(store: Path, access: Access) -> Flask:
    app = Flask(__name__)
    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = 3600
    app.jinja_options = {
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
        "finalize": _visible,
    }
    app.jinja_env.globals.update(wording=wording, trust=trust, ladders=queue_ladders, counted=counted, minute=minute)
    app.jinja_env.globals.update(why_no_level=why_no_level, line_url=line_url, anchor=anchor, carried=carried)
    connections = threading.local()

    def open_store() -> None:
        if not hasattr(connections, "db"):
            connections.db = connect(store)
        g.db = connections.db

    app.before_request(access.admit)
    app.url_defaults(access.name_reviewer)
    app.before_request(open_store)
    app.after_request(protect)
    app.register_blueprint(items.pages)
    app.register_blueprint(code.pages)
    app.register_blueprint(corrections.pages)
    app.register_blueprint(overviews.pages)

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[str, int]:
        return _error_page(error.name, error.description or ""), error.code or 500

    @app.errorhandler(GraderError)
    def not_done(error: GraderError) -> tuple[str, int]:
        return _error_page("That wasn't done", ": ".join(filter(None, (error.message, error.hint)))), 409

    @app.errorhandler(sqlite3.OperationalError)
    def store_failed(error: sqlite3.OperationalError) -> tuple[str, int]:
        return _error_page("The store can't be used", f"{error}. Nothing was saved."), 503

    return app


def _visible(value: object) -> object:
    """Escaping stops markup. This spells out the characters that would reorder or hide text."""
    return printable(value) if type(value) is str else value


def _error_page(title: str, detail: str) -> str:
    return render_template("error.html", title=title, detail=detail)
