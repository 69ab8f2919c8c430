"""`grader review trust`"""

import sqlite3
from typing import Annotated

import typer
from typer import Option

from grader.cli.console import say
from grader.cli.layout import show_line
from grader.cli.options import ReviewerOption, StoreOption
from grader.common.text import counted, printable
from grader.errors import UsageError
from grader.review import trust as trusting
from grader.review.reviewer import reviewer_name
from grader.review.wording import kind_in_words, next_rung, percent, rung_in_words
from grader.store.database import open_store, transaction
from grader.store.queue_items import get_item
from grader.store.queue_ladders import DIGESTS, TELLS, TOP, Ladder, get_ladder, ladders


def trust(
    grant: Annotated[str | None, Option(metavar="KIND", help="Move this ladder up, by one or to --rung.")] = None,
    revoke: Annotated[str | None, Option(metavar="KIND", help="Move this ladder down, by one or to --rung.")] = None,
    rung: Annotated[int | None, Option(min=1, max=TOP, metavar="N")] = None,
    read: Annotated[bool, Option("--read", help="Mark the automatic decisions shown as read.")] = False,
    reviewer: ReviewerOption = None,
    store: StoreOption = None,
) -> None:
    """Show or change how much the queue may do for you."""
    name = reviewer_name(reviewer)
    if grant and revoke:
        raise UsageError("give --grant or --revoke, not both")
    if rung and not (grant or revoke):
        raise UsageError("--rung goes with --grant or --revoke")
    with open_store(store) as db:
        if kind := grant or revoke:
            _move(db, name, kind, 1 if grant else -1, rung)
            return
        found = ladders(db, name)
        for ladder in found:
            _print_ladder(ladder)
        _print_unread(db, name, read)
    say("To change one: grader review trust --grant KIND, or --revoke KIND" if found else "No disagreements yet.")


def _move(db: sqlite3.Connection, name: str, kind: str, step: int, rung: int | None) -> None:
    with transaction(db):
        ladder = get_ladder(db, name, kind)
        rung = rung or ladder.rung + step
        if (rung - ladder.rung) * step < 0:
            raise UsageError(f"the ladder is at rung {ladder.rung}", "--grant moves it up, and --revoke down")
        settled = trusting.set_rung(ladder, rung)
    say(f"{kind} is at {rung_in_words(rung)} for {name}.")
    if settled:
        say(f"{counted(settled, 'open item')} decided automatically: grader review list --state automatic")


def _print_ladder(ladder: Ladder) -> None:
    record = ladder.record
    rates = ", ".join(f"{name} {percent(share)}" for name, share in trusting.rates(ladder).items())
    typer.secho(printable(ladder.kind), bold=True)
    show_line(f"  {kind_in_words(ladder.example)}")
    show_line(f"  {rung_in_words(ladder.rung)}")
    show_line(f"  {counted(record.total(), 'decision')}, {record['automatic']:,} automatic; {rates}")
    show_line(f"  {next_rung(ladder)}")
    typer.echo()


def _print_unread(db: sqlite3.Connection, name: str, read: bool) -> None:
    told, digest = trusting.told(db, name), trusting.digest(db, name)
    if not told and not digest:
        return
    typer.secho("Decided for you", bold=True)
    for entry in told:
        item = get_item(db, entry.item_id)
        show_line(f"  item {item.id}, {item.target}: {item.attribute} is {entry.level}. {entry.note}")
    for line in digest:
        show_line(f"  {line.day}: {counted(line.times, 'item')} as {line.level} ({kind_in_words(line.example)})")
    if read:
        with transaction(db):
            trusting.mark_read(db, name, TELLS, max((entry.id for entry in told), default=0))
            trusting.mark_read(db, name, DIGESTS, max((line.last_decision_id for line in digest), default=0))
    else:
        say("Undo any with grader review undo ITEM, then: grader review trust --read")
