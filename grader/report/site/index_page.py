"""Renders the report's first page."""

from collections.abc import Collection

from markupsafe import Markup

from grader.common.stats import wilson_interval
from grader.report.markdown import STATUS_WORDS
from grader.report.site.causes import CAUSE_WORDS
from grader.report.site.defaults import CHANGES
from grader.report.site.entries import Entry
from grader.report.site.findings import Findings
from grader.report.site.headlines import NESTED
from grader.report.site.lists import Links
from grader.report.site.rendering import fragment, level_badge, range_words, render
from grader.report.site.study import Study
from grader.report.site.tables import TABLES
from grader.scoring.rubric import Rubric


def index_page(findings: Findings, study: Study, title: str, charts: Collection[str]) -> str:
    link = Links(findings, "")
    return render(
        "index.html",
        title=title,
        root="",
        findings=findings,
        rubric=findings.rubric,
        study=study,
        charts=charts,
        link=lambda entry: Markup(link(entry)),
        error_rate=wilson_interval(findings.audit.wrong, len(findings.audit.checked)),
        rows=[_table_row(findings, entry, link(entry)) for entry in findings.entries],
        NESTED=NESTED,
        CHANGES=CHANGES,
        CAUSE_WORDS=CAUSE_WORDS,
        TABLES=TABLES,
    )


def _table_row(findings: Findings, entry: Entry, link: str) -> Markup:
    labels: list[str] = [entry.kind] if entry.status == "graded" else []
    labels += ["stale" if entry.is_current else "gone"] if entry.stale else []
    labels += [f"copy of {original.name}"] if (original := findings.original_of(entry)) else []
    notes = fragment("table_notes", tuple(entry.frameworks) if entry.systems else (), tuple(labels))
    if entry.status == "graded":
        cells = _table_levels(findings.rubric, entry)
    else:
        cells = f'<td colspan="{len(findings.rubric.attributes)}" class="quiet">{STATUS_WORDS[entry.status]}</td>'
    return Markup(f'<tr><th scope="row">{link} <small>{notes}</small></th>{cells}</tr>\n')


def _table_levels(rubric: Rubric, entry: Entry) -> str:
    """Only a platform shows its ranges."""
    shown = []
    for name, attribute in rubric.attributes.items():
        cell = entry.cells.get(name)
        words = range_words(attribute, entry.ranges.get(name)) if entry.kind == "platform" else ""
        shown.append(fragment("table_level", level_badge(attribute, cell.value if cell else None), cell, words))
    return "".join(shown)
