"""Renders one repository's page."""

import html
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from grader.facts import Action, Place
from grader.record import Grade, GradedSystem, Record
from grader.report.site.diagram import diagram
from grader.report.site.entries import Entry, SystemEntry
from grader.report.site.headlines import NESTED
from grader.report.site.quotes import quotes
from grader.report.site.rendering import fragment, level_badge, range_words, render
from grader.scoring.oversight import OverseenAction, listed_once, overseen_actions
from grader.scoring.rubric import Attribute, Rubric
from grader.store.excerpts import Excerpts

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


class ShownGrade(NamedTuple):
    grade: Grade
    attribute: Attribute
    opening: Markup
    closing: Markup
    places: list[Place]


class ShownSystem(NamedTuple):
    heading: Markup
    overall: Markup
    rows: list[tuple[Action, Markup]]
    diagram: Markup | None


def repository_page(entry: Entry, record: Record, excerpts: Excerpts, rubric: Rubric) -> str:
    found = list(zip(entry.systems, record.systems, strict=True))
    ordered = [*found[:1], *sorted(found[1:], key=partial(_autonomy, rubric), reverse=True)]
    overseen = [overseen_actions(system) for _, system in ordered]
    systems = [_shown(*pair, overseen[at], rubric, is_drawn=at < MAX_SYSTEMS) for at, pair in enumerate(ordered)]
    doors = listed_once((system for _, system in ordered), lambda each: each.is_unapproved_door)
    doubtful = listed_once((system for _, system in ordered), lambda each: each.is_doubtful_door)
    paths = {path: None for summary, _ in ordered for path in summary.paths if path.inlet}
    return render(
        "repository.html",
        title=entry.name,
        root="../",
        entry=entry,
        record=record,
        rubric=rubric,
        overview=_overview(entry, rubric),
        has_guess=any(cell.guessed for cell in entry.cells.values()),
        doors=doors,
        paths=list(paths),
        doubtful=doubtful,
        grades=list(_grades(entry, record, rubric)),
        systems=systems,
        overruled=list(map(str, record.all_overruled())),
        quotes=partial(quotes, excerpts, record.web_url),
        LEFT_OUT_WORDS=LEFT_OUT_WORDS,
    )


def _overview(entry: Entry, rubric: Rubric) -> Markup:
    graded = (
        (name, attribute.title, level_badge(attribute, cell.value), cell.guessed)
        for name, attribute in rubric.attributes.items()
        if (cell := entry.cells.get(name)) and cell.value
    )
    return fragment("grade_links", tuple(graded))


def _grades(entry: Entry, record: Record, rubric: Rubric) -> Iterator[ShownGrade]:
    for name, attribute in rubric.attributes.items() if record.status == "graded" else ():
        if grade := record.grades.get(name):
            badge = level_badge(attribute, grade.level)
            opening = fragment("grade_opening", name, attribute.title, attribute.question, badge, entry.cells[name])
            to_lower = attribute.level(grade.level).to_lower if grade.level else ""
            closing = fragment("grade_closing", bool(grade.range), range_words(attribute, grade.range), to_lower)
            places = list(dict.fromkeys((*grade.rules.evidence, *grade.model.evidence)))
            yield ShownGrade(grade, attribute, opening, closing, places)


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
