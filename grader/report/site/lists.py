"""Writes the pages that list the repositories behind each figure."""

from collections import defaultdict
from collections.abc import Iterator
from html import escape
from pathlib import Path

from markupsafe import Markup

from grader.report.site.entries import Entry
from grader.report.site.findings import Findings
from grader.report.site.groups import Group
from grader.report.site.rendering import render

Sections = list[tuple[str, str, list[str]]]  # the anchor, the heading and the items, which are markup


class Links:
    """A repository that has left the list has no page. Each link is made once, since it is on dozens of lists."""

    def __init__(self, findings: Findings, root: str) -> None:
        self._links = {
            entry.key: f'<a href="{root}repositories/{entry.page}">{escape(entry.name)}</a>'
            for entry in findings.entries
        }

    def __call__(self, entry: Entry) -> str:
        return self._links.get(entry.key) or escape(entry.name)


def write_lists(findings: Findings, folder: Path) -> set[str]:
    """Returns the pages' names."""
    written = set()
    for page, title, subtitle, sections in _lists(findings, Links(findings, "../")):
        shown = [(anchor, heading, len(items), Markup("".join(items))) for anchor, heading, items in sections]
        text = render("list.html", title=title, subtitle=subtitle, sections=shown, root="../")
        (folder / page).write_text(text, encoding="utf-8")
        written.add(page)
    return written


def _lists(findings: Findings, link: Links) -> Iterator[tuple[str, str, str, Sections]]:
    for group in findings.groups:
        for question in (name for name, tally in group.tallies.items() if tally.total):
            headline = findings.headlines.get(question)
            title = f"Code bases that {headline.claim}" if headline else findings.title(question)
            yield group.page(question), title, group.title, _by_answer(findings, group, question, link)
    for row in findings.defaults:
        items: dict[str, list[str]] = defaultdict(list)
        for entry, use in row.uses:
            items[f"{use.change.capitalize()}, and it {use.effect}"].append(
                _item(link(entry), use.guessed, use.version)
            )
        framework, class_name, setting, value = row.default
        sections = [(f"use-{number}", *each) for number, each in enumerate(items.items())]
        yield row.page, f"{setting}, whose default is {value}", f"{framework} {class_name}", sections


def _by_answer(findings: Findings, group: Group, question: str, link: Links) -> Sections:
    items: dict[str | None, list[str]] = defaultdict(list)
    for entry, cells in group.members:
        if (cell := cells.get(question)) and (cell.value or cell.guessed):
            note = "disputed" if cell.state == "disputed" else ""
            items[cell.value].append(_item(link(entry), cell.guessed and bool(cell.value), note))
    sections = [
        (value, words.capitalize(), items[value]) for value, words in reversed(findings.words(question).items())
    ]
    return [*sections, *([("not-understood", "Not understood, so not counted", items[None])] if items[None] else [])]


def _item(link: str, guessed: bool, note: str) -> str:
    notes = f"{note}, a guess".removeprefix(", ") if guessed else note
    return f"<li>{link} <i>{escape(notes)}</i></li>" if notes else f"<li>{link}</li>"
