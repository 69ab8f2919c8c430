"""`grader review`: the queue in the terminal, and the server for the browser."""

import json
import sqlite3
import sys
from enum import StrEnum
from typing import Annotated

import typer
from typer import Argument, Option

from grader.cli import review_correct, review_read, review_team, review_trust
from grader.cli.console import say
from grader.cli.layout import show_columns, show_line
from grader.cli.options import BlindOption, ReviewerOption, StoreOption
from grader.common.text import counted
from grader.errors import UsageError
from grader.review import trust
from grader.review.reviewer import Reviewer, reviewer_name
from grader.review.wording import marks, rung_in_words
from grader.store.database import open_store, transaction
from grader.store.queue_items import Filter, Item, count_items, facet_values, get_item, page_of_items
from grader.store.queue_ladders import DIGESTS, TELLS, ladder_for
from grader.store.queue_log import last_entry, live_entries, select_entries

review = typer.Typer(help="Settle the grades that need a person.", rich_markup_mode=None)

LimitOption = Annotated[int, Option(min=1, max=10**9, metavar="N", help="The most lines to show.")]


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    JSONL = "jsonl"


@review.command("list")
def list_queue(
    state: Annotated[
        str,
        Option(help="open, decided, automatic, moot or all; or disputed, guessed, ungraded, reopened, split or audit."),
    ] = "open",
    attribute: Annotated[str, Option(metavar="NAME", help="Only this attribute.")] = "",
    framework: Annotated[str, Option(metavar="NAME", help="Only repositories that use this framework.")] = "",
    repository: Annotated[str, Option(metavar="TEXT", help="Only repositories whose name has this in it.")] = "",
    limit: Annotated[
        int | None, Option(min=1, max=10**9, metavar="N", help="The most items to show. Default: 50 in a table.")
    ] = None,
    format: Annotated[
        Format, Option("--format", "-f", case_sensitive=False, help="How to print the items.")
    ] = Format.TABLE,
    reviewer: ReviewerOption = None,
    store: StoreOption = None,
) -> None:
    """List the queue, with what matters most first."""
    wanted = Filter(state, attribute, framework, repository)
    with open_store(store) as db:
        items, total = page_of_items(db, wanted, limit or (50 if format is Format.TABLE else sys.maxsize))
        if format is Format.TABLE:
            _print_items(items)
            _summarise(db, wanted, items, total, reviewer_name(reviewer))
        elif format is Format.JSON:
            typer.echo(json.dumps([_as_data(item) for item in items], indent=2))
        else:
            for item in items:
                typer.echo(json.dumps(_as_data(item)))


def _as_data(item: Item) -> dict[str, object]:
    fields = ("id", "target", "rubric", "attribute", "state", "reason", "rules_level", "model_level", "level")
    return {name: getattr(item, name) for name in fields} | {"frameworks": item.framework_names}


def _print_items(items: list[Item]) -> None:
    def status(item: Item) -> str:
        return f"{item.status}: {item.level}" if item.level else item.status

    rows = [
        (str(item.id), item.target, item.attribute, item.rules_level or "-", item.model_level or "-", status(item))
        for item in items
    ]
    show_columns(("item", "repository", "attribute", "rules", "model", "state"), rows, shrink=1)


def _summarise(db: sqlite3.Connection, wanted: Filter, items: list[Item], total: int, reviewer: str) -> None:
    if items:
        say(f"{counted(total, 'item')}{f', {len(items)} shown' if len(items) < total else ''}.")
        say(f"Next: grader review show {items[0].id}, or grader review serve for the browser")
    else:
        say("Nothing to review." if wanted == Filter() else "No item matches.")
        for facet in ("attribute", "framework"):
            if (asked := getattr(wanted, facet)) and asked not in (known := facet_values(db, facet)) and known:
                say(f"The queue's {facet}s are {', '.join(known)}.")
    if unread := sum(trust.count_unread(db, reviewer, rung) for rung in (TELLS, DIGESTS)):
        say(f"{counted(unread, 'automatic decision')} to read: grader review trust")


@review.command()
def show(
    item: Annotated[int | None, Argument(help="Its number. Default: the one that matters most.")] = None,
    context: Annotated[int, Option("--context", "-C", min=0, metavar="N", help="Lines around each excerpt.")] = 0,
    blind: BlindOption = False,
    reviewer: ReviewerOption = None,
    store: StoreOption = None,
) -> None:
    """Show an item: the question, both opinions and the code."""
    from grader.cli.review_question import question_lines
    from grader.review.handout import hand_out
    from grader.review.question import question_of

    who = Reviewer(reviewer_name(reviewer), blind)
    with open_store(store) as db:
        if item is not None:
            found: Item | None = get_item(db, item)
        else:
            with transaction(db):
                found = hand_out(db, who, Filter())
        if found is None:
            say("Nothing to hand you. `grader review list` shows any items that are skipped or with others.")
            return
        question = question_of(db, found, who)
        typer.echo("\n".join(question_lines(question, found, context)))
        if question.ladder:
            say(f"Suggested: {question.ladder.suggestion}")
        say(f"For all the evidence and the files: grader review read {found.id}")
        if found.state == "open":
            say(f"Next: grader review decide {found.id} {'|'.join(found.levels)}{' --blind' if blind else ''}")


@review.command()
def decide(
    item: Annotated[int, Argument(help="Its number.")],
    level: Annotated[str, Argument(help="A level; 'rules' or 'model' to side with one; 'none' for no agent here.")],
    note: Annotated[str, Option("--note", "-m", metavar="TEXT", help="Why.")] = "",
    blind: BlindOption = False,
    reviewer: ReviewerOption = None,
    store: StoreOption = None,
) -> None:
    """Decide an item. The decision becomes the grade."""
    from grader.review import deciding
    from grader.review.consequences import after_deciding

    who = Reviewer(reviewer_name(reviewer), blind)
    with open_store(store) as db:
        with transaction(db):
            asked = get_item(db, item)
            entry = deciding.decide(db, asked, deciding.level_named(asked, level, who), who, note)
        decided = get_item(db, entry.item_id)
        say(f"Item {decided.id}, {decided.target}: {decided.attribute} is {entry.level} ({decided.say(entry.level)}).")
        for sentence in after_deciding(db, entry, who):
            say(sentence)
        if (ladder := ladder_for(db, who.name, decided)) and ladder.offer and not blind:
            say(f"On offer for such items: {rung_in_words(ladder.offer)}.")
            say(f"To take it: grader review trust --grant {ladder.kind}")
        left = count_items(db, who.view_of(Filter()))
        say(f"{counted(left, 'item')} open. To take it back: grader review undo {decided.id}")


@review.command()
def undo(
    item: Annotated[int | None, Argument(help="Its number. Default: the item that you decided last.")] = None,
    reviewer: ReviewerOption = None,
    store: StoreOption = None,
) -> None:
    """Take back a decision: your own on the item, or else its latest. The log keeps both."""
    from grader.review import deciding
    from grader.review.consequences import after_undoing

    name = reviewer_name(reviewer)
    with open_store(store) as db:
        with transaction(db):
            if item is None:
                entry = last_entry(db, name)
            else:
                entries = live_entries(db, get_item(db, item).id)
                entry = max(entries, key=lambda entry: (entry.reviewer == name, entry.id), default=None)
            if entry is None:
                raise UsageError(f"{name if item is None else f'item {item}'} has no decision to undo")
            undone = deciding.undo(db, entry, name)
        after = get_item(db, entry.item_id)
        say(f"Undid {entry.reviewer}'s decision, {entry.level}. Item {after.id} is {after.state}.")
        for sentence in after_undoing(undone):
            say(sentence)


@review.command()
def log(limit: LimitOption = 50, store: StoreOption = None) -> None:
    """Show the latest decisions: who, when and why."""
    with open_store(store) as db:
        entries = select_entries(db, "1 ORDER BY id DESC LIMIT ?", limit)
        for entry in entries:
            item = get_item(db, entry.item_id)
            what = ", ".join((f"{item.attribute} is {entry.level}", *marks(entry)))
            show_line(f"{entry.when}  {entry.reviewer}  item {item.id}, {item.target}")
            show_line(f"  {what}. {entry.note}".rstrip())
    if not entries:
        say("No decisions yet.")


review.command()(review_read.read)
review.command()(review_correct.correct)
for command in (review_team.serve, review_trust.trust, review_team.audit, review_team.stats, review_team.export):
    review.command()(command)
