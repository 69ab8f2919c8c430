"""The `grader review` commands for a team: the server, audits, agreement and labels."""

import os
import sqlite3
from collections.abc import Sequence
from typing import Annotated

import typer
from typer import Option

from grader.cli.console import say
from grader.cli.layout import show_columns, show_line
from grader.cli.options import BlindOption, StoreOption
from grader.common.text import counted
from grader.errors import UsageError
from grader.review.reviewer import Reviewer, reviewer_name
from grader.review.wording import audit_in_words, kappa_in_words
from grader.store.database import open_store, store_folder

RubricNameOption = Annotated[
    str | None, Option("--rubric", metavar="NAME", help="Default: the rubric that grades most of the store.")
]


def serve(
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = 8765,
    host: Annotated[str, Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    public_url: Annotated[
        str | None, Option(metavar="URL", help="Where reviewers reach the server, if that is another address.")
    ] = None,
    reviewers: Annotated[
        list[str] | None,
        Option("--reviewer", metavar="NAME", help="Print a link for this person. Repeatable. Default: you."),
    ] = None,
    blind: BlindOption = False,
    double: Annotated[bool, Option("--double", help="Hand every item to two reviewers.")] = False,
    store: StoreOption = None,
) -> None:
    """Review in the browser."""
    from grader.review.web.server import ReviewServer

    given: Sequence[str | None] = reviewers or [os.environ.get("GRADER_REVIEWER") or None]
    names = dict.fromkeys(map(reviewer_name, given))
    server = ReviewServer(
        store_folder(store), [Reviewer(name, blind, double) for name in names], host, port, public_url
    )
    if not server.is_loopback:
        say("Other machines can reach this server, and it speaks plain HTTP. Put it behind TLS or a tunnel.")
    say("Each link signs in as that reviewer until the server stops. Ctrl-C stops it.")
    for name, link in server.links.items():
        show_line(f"{name}: {link}")
    server.run()


def audit(
    size: Annotated[int, Option("--size", "-n", min=1, metavar="N", help="How many more grades to draw.")] = 50,
    seed: Annotated[int, Option(metavar="N", help="The same seed draws the same grades.")] = 0,
    rubric: RubricNameOption = None,
    store: StoreOption = None,
) -> None:
    """Queue a random sample of all grades, to measure how often they are wrong."""
    from grader.review.audits import draw_audit

    with open_store(store) as db:
        drawn = draw_audit(db, _rubric_name(db, rubric), size, seed)
    if not drawn:
        raise UsageError("there is no grade left to draw", "`grader review stats` shows what the audit has found")
    say(f"Drew {counted(len(drawn), 'grade')}{', all that were left,' if len(drawn) < size else ''} with seed {seed}.")
    if decided := sum(item.state != "open" for item in drawn):
        say(f"People have already decided {decided:,} of them, which leaves {len(drawn) - decided:,} to review.")
    say("Next: grader review list --state audit, and after deciding them, grader review stats")


def stats(store: StoreOption = None) -> None:
    """Show the agreement among reviewers, and the audited error rate."""
    from grader.review.agreement import agreement
    from grader.review.audits import audit_outcome, outcome_where_agreed

    with open_store(store) as db:
        rows = [
            (row.rubric, row.attribute, str(row.rated), str(row.unanimous), kappa_in_words(row.kappa))
            for row in agreement(db)
        ]
        outcome, agreed = audit_outcome(db), outcome_where_agreed(db)
    show_columns(("rubric", "attribute", "items", "unanimous", "Fleiss' kappa"), rows)
    show_line("" if rows else "No item has two independent decisions yet.")
    for sentence in audit_in_words(outcome, agreed):
        show_line(sentence)
    if outcome.waiting:
        show_line(f"{outcome.waiting:,} to go.")


def export(rubric: RubricNameOption = None, store: StoreOption = None) -> None:
    """Print people's decisions as a labels file for `grader eval`."""
    from grader.review.export import labelled_repositories

    with open_store(store) as db:
        lines = [repository.as_line() for repository in labelled_repositories(db, _rubric_name(db, rubric))]
    for line in lines:
        typer.echo(line)
    say(f"Labels for {counted(len(lines), 'repository', 'repositories')}.")


def _rubric_name(db: sqlite3.Connection, asked: str | None) -> str:
    known = [name for (name,) in db.execute("SELECT rubric FROM standings GROUP BY rubric ORDER BY count(*) DESC")]
    if not known:
        raise UsageError("the store has no grades", "run `grader run` first, or name the store with --store")
    if asked and asked not in known:
        raise UsageError(f'nothing is graded by "{asked}"', f"the store has {', '.join(known)}")
    return asked or known[0]
