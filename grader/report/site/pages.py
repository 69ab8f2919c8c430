"""Renders the index and each repository's page."""

import html
from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from grader.excerpts import Excerpts
from grader.facts import Action
from grader.record import GradedSystem, Record
from grader.report.site.defaults import CHANGES
from grader.report.site.diagram import diagram
from grader.report.site.entries import Entry, SystemEntry
from grader.report.site.findings import Findings
from grader.report.site.headlines import EXPOSED, NESTED
from grader.report.site.kinds import KIND_WORDS
from grader.report.site.lists import Links
from grader.report.site.quotes import quotes
from grader.report.site.rendering import fragment, level_badge, render
from grader.report.site.study import Study
from grader.report.site.tables import TABLES
from grader.report.site.trend import CAUSE_WORDS
from grader.scoring.exposure import CAVEAT
from grader.scoring.oversight import OverseenAction, overseen_actions
from grader.scoring.rubric import Rubric
from grader.stats import wilson_interval

MAX_SYSTEMS = 20  # drawn on one page; the others get a line each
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
    heading: Markup
    overall: Markup
    rows: list[tuple[Action, Markup]]
    diagram: Markup | None


def index_page(findings: Findings, study: Study, title: str, charts: Collection[str]) -> str:
    audit = findings.audit
    contents: dict[str, object] = {"findings": findings, "rubric": findings.rubric, "study": study, "charts": charts}
    link = Links(findings, "")
    contents |= {
        "link": lambda entry: Markup(link(entry)),
        "error_rate": wilson_interval(audit.wrong, len(audit.checked)),
    }
    contents |= {
        "levels": partial(_table_levels, findings.rubric),
        "NESTED": NESTED,
        "CHANGES": CHANGES,
        "CAUSE_WORDS": CAUSE_WORDS,
        "TABLES": TABLES,
        **WORDS,
    }
    return render("index.html", **contents, title=title, root="")


def _table_levels(rubric: Rubric, entry: Entry) -> Markup:
    """Only a platform shows its ranges."""
    shown = []
    for name, attribute in rubric.attributes.items():
        cell = entry.cells.get(name)
        span = entry.ranges.get(name, ()) if entry.kind == "platform" else ()
        words = " to ".join(attribute.level(level).words for level in span) if len(set(span)) > 1 else ""
        shown.append(fragment("table_level", level_badge(attribute, cell.value if cell else None), cell, words))
    return Markup("".join(shown))


def repository_page(entry: Entry, record: Record, excerpts: Excerpts, rubric: Rubric) -> str:
    found = list(zip(entry.systems, record.systems, strict=True))
    ordered = [*found[:1], *sorted(found[1:], key=partial(_autonomy, rubric), reverse=True)]
    overseen = [overseen_actions(system) for _, system in ordered]
    systems = [_shown(*pair, overseen[at], rubric, is_drawn=at < MAX_SYSTEMS) for at, pair in enumerate(ordered)]
    # Systems often share a tool, which is listed once.
    every = [action for actions in overseen for action in actions]
    doors = {(a.action.name, a.place): a for a in every if a.is_unapproved_door}.values()
    doubtful = {(a.action.name, a.place): a for a in every if a.is_doubtful_door}.values()
    paths = {path: None for summary, _ in ordered for path in summary.paths if path.inlet}
    contents: dict[str, object] = {"entry": entry, "record": record, "rubric": rubric, "systems": systems}
    contents |= {"doors": doors, "doubtful": doubtful, "paths": list(paths), "LEFT_OUT_WORDS": LEFT_OUT_WORDS, **WORDS}
    return render(
        "repository.html", **contents, quotes=partial(quotes, excerpts, record.web_url), title=entry.name, root="../"
    )


def _shown(
    summary: SystemEntry, system: GradedSystem, actions: list[OverseenAction], rubric: Rubric, *, is_drawn: bool
) -> ShownSystem:
    cells = summary.cells
    badges = tuple(
        (level_badge(attribute, cells[name].value), cells[name].guessed)
        for name, attribute in rubric.attributes.items()
        if name in cells
    )
    levels = fragment("system_levels", summary.automation, summary.counted, badges)
    heading = Markup(f"<code>{html.escape(summary.place)}</code>{levels}")
    if not is_drawn:
        return ShownSystem(heading, Markup(), [], None)
    overall = tuple((derived, cells[name].guessed) for name, derived in system.overall.items())
    rows = [(each.action, _oversight(each)) for each in actions]
    return ShownSystem(heading, fragment("overall_levels", overall), rows, diagram(system, actions))


def _oversight(each: OverseenAction) -> Markup:
    door = each.is_unapproved_door, each.door_words
    return fragment(
        "oversight", each.effect, each.action.presence == "off", *door, each.approval, each.rung, each.rung_words
    )


def _autonomy(rubric: Rubric, pair: tuple[SystemEntry, GradedSystem]) -> tuple[int, list[int]]:
    """By the headlines that hold for it, and then by its levels in the rubric's order."""
    values = {question: cell.value for question, cell in pair[0].cells.items()}
    ranks = [each.rank(level) if (level := values.get(name)) else -1 for name, each in rubric.attributes.items()]
    return sum(values.get(question) == "yes" for question in NESTED), ranks
