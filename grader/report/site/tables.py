"""The report's data as CSV files, with a description of every column."""

import csv
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

from pydantic import RootModel

from grader.common.text import spreadsheet_cell
from grader.datafiles import load_yaml
from grader.record import Provenance
from grader.report.site.cells import WEAKEST_FIRST, Cells
from grader.report.site.defaults import CHANGES
from grader.report.site.entries import ActionRow, PathRow
from grader.report.site.figures import Cell, Tally
from grader.report.site.findings import Findings
from grader.report.site.groups import Group
from grader.report.site.headlines import EXPOSED

Rows = Iterator[Sequence[object]]  # the header first
MADE_BY = ("rubric", "rubric_digest", "model", "grader", "analyser", "prompt_digest")
NO_VALUE = "none"
# The columns that follow a question's own, by the end of their names.
OF_A_CELL = {
    "_state": "Whether {} is agreed, unchecked, disputed or reviewed.",
    "_guessed": "True if {} is a guess.",
    "_possible": f"What settling the disputes could make {{}}, between spaces. {NO_VALUE} is no agent.",
}
OF_A_REPOSITORY = {
    "_lowest": "The lowest level of {} that other settings reach.",
    "_highest": "The highest level of {} that other settings reach.",
    "_machine": "The graders' level of {}, before anybody decided.",
}


class Descriptions(RootModel[dict[str, dict[str, str]]]):
    """By file and column."""


def write_tables(findings: Findings, folder: Path) -> None:
    headers = {name: _write(folder / f"{name}.csv", rows(findings)) for name, rows in TABLES.items()}
    _write(folder / "columns.csv", _columns(findings, headers))


def _write(path: Path, rows: Rows) -> Sequence[object]:
    """Returns the header."""
    header = next(rows)
    # Excel reads UTF-8 only behind a byte-order mark.
    with path.open("w", newline="", encoding="utf-8-sig") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(map(_safe, row) for row in rows)
    return header


@lru_cache(maxsize=4096, typed=True)  # most cells are one of a few words
def _safe(cell: object) -> str:
    return spreadsheet_cell(cell) if isinstance(cell, str) else "" if cell is None else str(cell)


def _columns(findings: Findings, headers: Mapping[str, Sequence[object]]) -> Rows:
    described = load_yaml(Path(__file__).with_name("columns.yaml"), Descriptions).root
    of_questions = {}
    for name in (*findings.questions, *findings.rubric.overall):
        if headline := findings.headlines.get(name):
            of_questions[name] = f"yes for those that {headline.claim} Otherwise no or unknown."
        else:
            levels = ", ".join(f"{level} ({words})" for level, words in findings.words(name).items())
            of_questions[name] = f"{findings.title(name)}: {levels}."
        of_questions |= {name + end: words.format(name) for end, words in (OF_A_CELL | OF_A_REPOSITORY).items()}
    header = ["file", "column", "description"]
    yield header
    for name, columns in {**headers, "columns": header}.items():
        words = of_questions | described["shared"] | described.get(name, {})
        yield from ([f"{name}.csv", column, words[str(column)]] for column in columns)


def _cell_columns(questions: Iterable[str]) -> list[str]:
    return [question + end for question in questions for end in ("", *OF_A_CELL)]


def _cell_values(cells: Cells, questions: Iterable[str]) -> list[object]:
    return [value for question in questions for value in _values_of(cells.get(question))]


@cache
def _values_of(cell: Cell | None) -> tuple[object, ...]:
    if cell is None:
        return None, None, None, None
    possible = " ".join(sorted(each or NO_VALUE for each in cell.possible))
    return (cell.value, cell.state, cell.guessed, possible) if cell.value else (None, None, None, possible)


def _made_by(provenance: Provenance | None) -> list[str | None]:
    return [getattr(provenance, field, None) for field in MADE_BY]


def _repositories(findings: Findings) -> Rows:
    names = findings.rubric.attributes
    about = ["target", "commit", "status", "frameworks", "copy_of", "platform", "stale", "code_base_kind", "counted"]
    yield [
        *about,
        *_cell_columns(findings.questions),
        *(name + end for name in names for end in OF_A_REPOSITORY),
        *MADE_BY,
        "committed",
    ]
    for entry in findings.entries:
        original = findings.original_of(entry)
        row: list[object] = [
            entry.target,
            entry.commit,
            entry.status,
            " ".join(entry.frameworks) if entry.systems else "",
        ]
        row += [original and original.target, entry.kind == "platform", bool(entry.stale), entry.kind]
        row += [entry.is_current and not original, *_cell_values(entry.cells, findings.questions)]
        for name in names:
            row += [*entry.ranges.get(name, (None, None)), entry.machine_levels.get(name)]
        yield [*row, *_made_by(entry.made_by), entry.committed]


def _frameworks(findings: Findings) -> Rows:
    yield ["target", "framework", "status", *_cell_columns(findings.questions)]
    for name, group in findings.frameworks.items():
        for entry, cells in group.members:
            yield [entry.target, name, entry.status, *_cell_values(cells, findings.questions)]


def _systems(findings: Findings) -> Rows:
    questions = [*findings.rubric.attributes, *findings.rubric.overall, *findings.headlines]
    yield ["target", "system", "place", "frameworks", "automation", "counted", *_cell_columns(questions), *MADE_BY]
    for entry, system in findings.systems:
        about = entry.target, system.id, system.place, " ".join(system.frameworks), system.automation, system.counted
        yield [*about, *_cell_values(system.cells, questions), *_made_by(entry.made_by)]


def _actions(findings: Findings) -> Rows:
    yield ["target", "system", *ActionRow._fields]
    yield from ([entry.target, system.id, *action] for entry, system in findings.systems for action in system.actions)


def _exposure(findings: Findings) -> Rows:
    yield ["target", "system", "automation", "started_by", "exposed", "guessed", *PathRow._fields]
    for entry, system in findings.exposed_systems():
        cell = system.cells[EXPOSED]
        about = entry.target, system.id, system.automation, system.started_by, cell.value, cell.guessed
        yield from ([*about, *path] for path in system.paths or [PathRow("", "", "", None)])


def _figures(findings: Findings) -> Rows:
    numbers = ["count", "total", "share", "ci_low", "ci_high", "if_settled_against", "if_settled_for"]
    doubts = ["not_understood", "failed", "guesses", "guesses_in_count", "if_wrong_low", "if_wrong_high"]
    audited = ["corrected", "corrected_low", "corrected_high", "more_audits_to_halve"]
    yield ["group", "unit", "question", "level", *numbers, *WEAKEST_FIRST, *doubts, *audited]
    for group in findings.groups:
        yield from ([group.name, "code base", *row] for row in _shares(findings, group, group.tallies))
    yield from (["all", "system", *row] for row in _shares(findings, findings.all, findings.system_tallies))


def _shares(findings: Findings, group: Group, tallies: Mapping[str, Tally]) -> Rows:
    def rounded(*fractions: float) -> list[float]:
        return [round(each, 4) for each in fractions]

    for question, tally in tallies.items():
        for level in findings.rubric.level_words.get(question, ["yes"]) if tally.total else ():
            share = tally.share(level)
            row = [
                question,
                level,
                share.hits,
                share.total,
                *rounded(share.fraction, *share.interval, *share.if_settled),
            ]
            row += [tally.states[state] for state in WEAKEST_FIRST]
            row += [group.statuses["not_understood"], group.statuses["failed"], tally.guesses, share.guesses]
            row += rounded(*share.if_wrong)
            corrected = findings.corrected(question, level) if tallies is findings.all.tallies else None
            yield [*row, *rounded(*corrected[:3]), corrected.more_to_halve] if corrected else [*row, *[None] * 4]


def _defaults(findings: Findings) -> Rows:
    yield ["framework", "class", "setting", "default", "code_bases", *CHANGES, "versions", "guesses"]
    for row in findings.defaults:
        changes = row.changes
        yield [*row.default, len(row.uses), *(changes[each] for each in CHANGES), " ".join(row.versions), row.guesses]


def _default_uses(findings: Findings) -> Rows:
    yield ["target", "framework", "class", "setting", "default", "version", "change", "effect", "guessed"]
    yield from ([entry.target, *use.default, *use[1:]] for row in findings.defaults for entry, use in row.uses)


def _trend(findings: Findings) -> Rows:
    yield ["sweep", "cohort", "target", "commit", "status", *_cell_columns(findings.questions)]
    for point in findings.trend:
        for cohort, group in (("throughout", point.panel), ("others", point.others)):
            for entry, cells in group.members:
                yield [
                    point.label,
                    cohort,
                    entry.target,
                    entry.commit,
                    entry.status,
                    *_cell_values(cells, findings.questions),
                ]


def _moves(findings: Findings) -> Rows:
    yield ["sweep", "target", "question", "before", "after", "direction", "cause", "guessed", "reason", "place"]
    for point in findings.trend:
        for entry, question, before, after, rose, cause, guessed, reason in point.moves:
            direction = "rose" if rose else "fell"
            yield [point.label, entry.target, question, before, after, direction, cause, guessed, *reason[:2]]


def _turnover(findings: Findings) -> Rows:
    yield ["sweep", "target", "change", "why"]
    yield from ([point.label, each.entry.target, *each[1:]] for point in findings.trend for each in point.turnover)


def _audit(findings: Findings) -> Rows:
    yield ["target", "attribute", "machine_level", "person_level"]
    yield from ([each.entry.target, *each[1:]] for each in findings.audit.checked)


TABLES: dict[str, Callable[[Findings], Rows]] = {
    "repositories": _repositories,
    "frameworks": _frameworks,
    "systems": _systems,
    "actions": _actions,
    "exposure": _exposure,
    "figures": _figures,
    "defaults": _defaults,
    "default_uses": _default_uses,
    "trend": _trend,
    "moves": _moves,
    "turnover": _turnover,
    "audit": _audit,
}
