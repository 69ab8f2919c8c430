"""Renders the site's HTML."""

import textwrap
from collections.abc import Collection
from functools import cache, partial
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from grader import __version__
from grader.excerpts import Excerpts
from grader.facts import Place
from grader.links import line_url
from grader.record import OverallLevel, Record
from grader.report.markdown import STATUS_WORDS
from grader.report.site.defaults import CHANGES
from grader.report.site.diagram import diagram
from grader.report.site.entries import HAS_DOOR, UNATTENDED, Entry, SystemEntry
from grader.report.site.findings import Findings
from grader.scoring.oversight import OverseenAction, overseen_actions
from grader.scoring.rubric import Attribute, Rubric
from grader.stats import wilson_interval
from grader.text import counted, printable

MAX_SYSTEMS = 20  # drawn on one page; the others get a line each
MAX_LINES = 8
MAX_WIDTH = 200
LEFT_OUT_WORDS = {
    "test": "it is a test",
    "demo": "it is an example",
    "docs": "it is documentation",
    "vendored": "it is a copy of another project",
    "dead": "nothing runs or exports it",
    "switched off": "it is behind a setting that is off",
    "excluded": "its path was excluded",
}


class ShownSystem(NamedTuple):
    summary: SystemEntry
    overall: dict[str, OverallLevel]
    actions: list[OverseenAction]
    diagram: Markup | None


class Quote(NamedTuple):
    numbers: str
    code: str


def index_page(findings: Findings, title: str, charts: Collection[str], audit: tuple[int, int]) -> str:
    return _render(
        "index.html", findings=findings, rubric=findings.rubric, title=title, charts=charts, audit=audit, root=""
    )


def repository_page(entry: Entry, record: Record, excerpts: Excerpts, rubric: Rubric) -> str:
    systems: list[ShownSystem] = []
    for summary, system in zip(entry.systems, record.systems, strict=True):
        actions = overseen_actions(system)
        drawn = diagram(system, actions) if len(systems) < MAX_SYSTEMS else None
        systems.append(ShownSystem(summary, system.overall, actions, drawn))
    # Systems often share a tool, which is listed once.
    every = [action for each in systems for action in each.actions]
    doors = {(a.action.name, a.place): a for a in every if a.is_unapproved_door}.values()
    doubtful = {(a.action.name, a.place): a for a in every if a.is_doubtful_door}.values()
    contents: dict[str, object] = {"entry": entry, "record": record, "rubric": rubric, "systems": systems}
    contents |= {"doors": doors, "doubtful": doubtful}
    return _render("repository.html", **contents, quote=partial(_quote, excerpts), title=entry.name, root="../")


def _quote(excerpts: Excerpts, place: Place) -> Quote:
    kept = excerpts.get(place.path, {})
    numbers = [number for number in range(place.line, (place.end_line or place.line) + 1)[:MAX_LINES] if number in kept]
    code = textwrap.dedent("\n".join(kept[number][:MAX_WIDTH] for number in numbers))
    return Quote("\n".join(map(str, numbers)), code)


def _level(attribute: Attribute, level: str | None) -> Markup:
    if level is None:
        return _badge("quiet", "not graded")
    rank = attribute.rank(level)
    colour = "least" if rank == 0 else "most" if rank == len(attribute.levels) - 1 else "between"
    return _badge(f"level {colour}", attribute.levels[rank].words)


@cache
def _badge(style: str, words: str) -> Markup:
    return Markup('<span class="{}">{}</span>').format(style, words)


def _where(place: Place, web_url: str | None) -> Markup:
    code, url = f"<code>{escape(place)}</code>", line_url(web_url, place.path, place.line)
    return Markup(f'<a href="{escape(url)}">{code}</a>' if url else code)


def _render(template: str, **contents: object) -> str:
    """Jinja escapes markup, and this spells out the characters that hide or reorder text."""
    body = Markup(_environment().get_template(template).render(contents))
    lines = _environment().get_template("base.html").render(contents, body=body).split("\n")
    return "\n".join(line if line.isprintable() else printable(line) for line in lines)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "percent": "{:.0%}".format,
        "number": "{:,}".format,
        "counted": counted,
        "level": _level,
        "where": _where,
    }
    environment.globals |= {
        "version": __version__,
        "wilson_interval": wilson_interval,
        "STATUS_WORDS": STATUS_WORDS,
        "LEFT_OUT_WORDS": LEFT_OUT_WORDS,
        "CHANGES": CHANGES,
        "HAS_DOOR": HAS_DOOR,
        "UNATTENDED": UNATTENDED,
    }
    return environment
