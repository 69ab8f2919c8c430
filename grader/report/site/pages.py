"""Renders the index and each repository's page."""

import textwrap
from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from grader.excerpts import Excerpts
from grader.facts import Place
from grader.record import GradedSystem, OverallLevel, Record
from grader.report.site.defaults import CHANGES
from grader.report.site.diagram import diagram
from grader.report.site.entries import Entry, SystemEntry
from grader.report.site.findings import Findings
from grader.report.site.headlines import EXPOSED, NESTED
from grader.report.site.kinds import KIND_WORDS
from grader.report.site.lists import Links
from grader.report.site.rendering import render
from grader.report.site.study import Study
from grader.report.site.tables import TABLES
from grader.report.site.trend import CAUSE_WORDS
from grader.scoring.exposure import CAVEAT
from grader.scoring.oversight import OverseenAction, overseen_actions
from grader.scoring.rubric import Rubric
from grader.stats import wilson_interval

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
WORDS = {"KIND_WORDS": KIND_WORDS, "CAVEAT": CAVEAT, "EXPOSED": EXPOSED}


class ShownSystem(NamedTuple):
    summary: SystemEntry
    overall: dict[str, OverallLevel]
    actions: list[OverseenAction]
    diagram: Markup | None


class Quote(NamedTuple):
    numbers: str
    code: str
    lines_cut: int


def index_page(findings: Findings, study: Study, title: str, charts: Collection[str]) -> str:
    audit = findings.audit
    contents: dict[str, object] = {"findings": findings, "rubric": findings.rubric, "study": study, "charts": charts}
    contents |= {"link": Links(findings, ""), "error_rate": wilson_interval(audit.wrong, len(audit.checked))}
    contents |= {"NESTED": NESTED, "CHANGES": CHANGES, "CAUSE_WORDS": CAUSE_WORDS, "TABLES": TABLES, **WORDS}
    return render("index.html", **contents, title=title, root="")


def repository_page(entry: Entry, record: Record, excerpts: Excerpts, rubric: Rubric) -> str:
    found = list(zip(entry.systems, record.systems, strict=True))
    systems: list[ShownSystem] = []
    for summary, system in (*found[:1], *sorted(found[1:], key=partial(_autonomy, rubric), reverse=True)):
        actions = overseen_actions(system)
        drawn = diagram(system, actions) if len(systems) < MAX_SYSTEMS else None
        systems.append(ShownSystem(summary, system.overall, actions, drawn))
    # Systems often share a tool, which is listed once.
    every = [action for each in systems for action in each.actions]
    doors = {(a.action.name, a.place): a for a in every if a.is_unapproved_door}.values()
    doubtful = {(a.action.name, a.place): a for a in every if a.is_doubtful_door}.values()
    paths = {path: None for each in systems for path in each.summary.paths if path.inlet}
    contents: dict[str, object] = {"entry": entry, "record": record, "rubric": rubric, "systems": systems}
    contents |= {"doors": doors, "doubtful": doubtful, "paths": list(paths), "LEFT_OUT_WORDS": LEFT_OUT_WORDS, **WORDS}
    return render("repository.html", **contents, quote=partial(_quote, excerpts), title=entry.name, root="../")


def _autonomy(rubric: Rubric, pair: tuple[SystemEntry, GradedSystem]) -> tuple[int, list[int]]:
    """By the headlines that hold for it, and then by its levels in the rubric's order."""
    values = {question: cell.value for question, cell in pair[0].cells.items()}
    ranks = [each.rank(level) if (level := values.get(name)) else -1 for name, each in rubric.attributes.items()]
    return sum(values.get(question) == "yes" for question in NESTED), ranks


def _quote(excerpts: Excerpts, place: Place) -> Quote:
    kept = excerpts.get(place.path, {})
    whole = range(place.line, (place.end_line or place.line) + 1)
    numbers = [number for number in whole[:MAX_LINES] if number in kept]
    lines = (line if len(line) <= MAX_WIDTH else f"{line[:MAX_WIDTH]} […]" for line in map(kept.__getitem__, numbers))
    return Quote("\n".join(map(str, numbers)), textwrap.dedent("\n".join(lines)), len(whole) - len(numbers))
