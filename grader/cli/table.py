"""Records as a table for the terminal, in words."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from typer import style

from grader.cli.layout import GAP, terminal_width
from grader.common.text import counted, printable
from grader.record import Grade, Record
from grader.scoring.rubric import Attribute, Rubric
from grader.scoring.verdict import needs_review

MARKS = {"!": "the graders disagree", "?": "the rules had to guess", "*": "settled in review"}
STATUS_WORDS = {"no_agent": "no agent", "not_understood": "there may be an agent, but it was not understood"}


class Cell(NamedTuple):
    text: str
    colour: str | None = None

    def padded(self, width: int) -> str:
        return style(self.text, fg=self.colour) + " " * (width - len(self.text))


class Row(NamedTuple):
    target: str
    frameworks: str
    cells: dict[str, Cell]
    notes: list[str]  # in place of the cells, if there are none


def frameworks_of(record: Record) -> str:
    return ", ".join(f"{use.name} {use.version}" if use.version else use.name for use in record.frameworks)


def level_cell(grade: Grade | None, attribute: Attribute) -> Cell:
    if grade is None or grade.level is None:
        return Cell("-")
    rank = attribute.rank(grade.level)
    colour = "green" if rank == 0 else "red" if rank == len(attribute.levels) - 1 else "yellow"
    return Cell(printable(attribute.level(grade.level).words) + _mark(grade), colour)


def table_lines(records: Iterable[Record], rubric: Rubric) -> Iterator[str]:
    """A name is never cut short. Where names and grades don't fit side by side, each takes a line."""
    rows = [_row(record, rubric) for record in records]
    width = terminal_width()
    titles = {name: printable(attribute.title) for name, attribute in rubric.attributes.items()}
    margin, widths = _column_widths(rows, titles, width)
    for number, band in enumerate(_bands(widths, width - margin)):
        shown = [row for row in rows if row.cells or number == 0]
        if any(row.cells for row in shown):
            if number:
                yield ""
            yield from _header(titles, band, margin)
        for row in shown:
            yield from _row_lines(row if number == 0 else row._replace(notes=[]), band, margin, width)
    yield from _legend(rows)


def _column_widths(rows: Sequence[Row], titles: dict[str, str], width: int) -> tuple[int, dict[str, int]]:
    """That of the names, or 0 if they take a line of their own, and each attribute's. Titles wrap only if they must."""
    cells = {name: max((len(row.cells[name].text) for row in rows if row.cells), default=1) for name in titles}
    whole = {name: max(cells[name], len(title)) for name, title in titles.items()}
    narrow = {name: max(cells[name], *map(len, title.split()), 1) for name, title in titles.items()}
    names = max([len("Target"), *(len(row.target) for row in rows)])
    for margin, widths in product((names, 0), (whole, narrow)):
        if margin + _span(widths.values()) <= width:
            return margin, widths
    return 0, narrow


def _span(widths: Iterable[int]) -> int:
    return sum(len(GAP) + each for each in widths)


def _legend(rows: Sequence[Row]) -> Iterator[str]:
    texts = {cell.text for row in rows for cell in row.cells.values()} | {note for row in rows for note in row.notes}
    if legend := [f"{mark} {words}" for mark, words in MARKS.items() if any(text.endswith(mark) for text in texts)]:
        yield from ("", "   ".join(legend))


def _mark(grade: Grade | None) -> str:
    if grade is None:
        return ""
    return {"disputed": "!", "reviewed": "*"}.get(grade.state, "?" if needs_review(grade) else "")


def _row(record: Record, rubric: Rubric) -> Row:
    cells, notes = {}, []
    if record.status == "graded":
        cells = {name: level_cell(record.grades.get(name), each) for name, each in rubric.attributes.items()}
        if record.agent and needs_review(record.agent):
            notes.append(f"may have no agent{_mark(record.agent)}")
        if any(grade.stands_by == "proof" for grade in record.all_grades()):
            notes.append("the model denied a proof, so it lowers no level")
        if record.error:
            notes.append("the model's check failed")
        if record.not_understood:
            notes.append(f"{counted(len(record.not_understood), 'sign')} of an agent not understood")
    elif record.status == "failed":
        notes.append(f"failed: {record.error}")
    else:
        notes.append(STATUS_WORDS[record.status] + _mark(record.agent))
    if record.status == "no_agent" and record.left_out:
        reasons = ", ".join(sorted({left.why for left in record.left_out}))
        notes.append(f"{counted(len(record.left_out), 'file')} with agents left out ({reasons})")
    if record.status == "not_understood" and len(record.unread) == 1:
        notes.append(f"{record.unread[0].path} {record.unread[0].why}")
    elif record.unread:
        notes.append(f"{counted(len({each.path for each in record.unread}), 'file')} couldn't be read in full")
    notes += [use.drift for use in record.frameworks if use.drift]
    if record.stale:
        notes.append(f"stale: {record.stale}")
    return Row(printable(record.target), printable(frameworks_of(record)), cells, list(map(printable, notes)))


def _bands(widths: dict[str, int], room: int) -> Iterator[dict[str, int]]:
    """As many columns as fit, then the next lot."""
    band: dict[str, int] = {}
    for name, width in widths.items():
        if band and _span((*band.values(), width)) > room:
            yield band
            band = {}
        band[name] = width
    yield band


def _header(titles: dict[str, str], band: dict[str, int], margin: int) -> Iterator[str]:
    columns = [textwrap.wrap(titles[name], width) for name, width in band.items()]
    height = max(map(len, columns))
    for line in range(-height, 0):
        words = [column[line] if -line <= len(column) else "" for column in columns]
        first = ("Target" if margin and line == -1 else "").ljust(margin)
        yield style(GAP.join([first, *map(str.ljust, words, band.values())]).rstrip(), bold=True)


def _row_lines(row: Row, band: dict[str, int], margin: int, width: int) -> Sequence[str]:
    lines = [GAP.join(row.cells[name].padded(each) for name, each in band.items()).rstrip()] if row.cells else []
    lines += [line for note in row.notes for line in textwrap.wrap(note, width - margin - len(GAP))]
    indented = [" " * margin + GAP + line for line in lines]
    if margin:
        return [row.target.ljust(margin) + GAP + lines[0], *indented[1:]]
    room = width - len(row.target) - len(GAP)
    frameworks = textwrap.shorten(row.frameworks, room, placeholder=" ...") if room > 10 else ""
    return [style(row.target, bold=True) + (GAP + style(frameworks, dim=True) if frameworks else ""), *indented]
