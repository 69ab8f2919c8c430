"""Finds the column of targets in a list that was saved from a spreadsheet or a database."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from grader.errors import UsageError
from grader.sources.list_lines import BULLET, Likeness, LineReader

_DELIMITERS = "\t,;"
_SAMPLE_ROWS = 200
_SAMPLE_COLUMNS = 256
# Headings that name the column of targets, the surest first.
_HEADINGS = [
    re.compile(rf"(?:[a-z]{{1,20}}[ _.-]?){{0,2}}(?:{words})(?:[ _.-]?(?:name|url|link|address))?", re.IGNORECASE)
    for words in ("targets?", "repos?|repositor(?:y|ies)|git(?:hub|lab)?", "urls?|links?|address(?:es)?|full_name|path")
]


def heading_rank(text: str) -> int:
    """How surely this heads a column of targets; 0 if it doesn't."""
    return next((len(_HEADINGS) - place for place, words in enumerate(_HEADINGS) if words.fullmatch(text.strip())), 0)


@dataclass(frozen=True)
class Table:
    delimiter: str
    column: int
    header: list[str]
    header_line: int  # 0 if there is none

    def cells(self, text: str, name: str) -> Iterator[tuple[int, str]]:
        """The line's number and the target's cell, for each row below the header."""
        try:
            for number, row in _rows(text, self.delimiter, strict=True):
                if number > self.header_line and row != self.header:
                    yield number, _cell(row, self.column)
        except csv.Error as error:
            raise UsageError(f"{name} is not a valid table: {error}", "look for a quote that is not closed") from None


def find_table(text: str, name: str, reader: LineReader) -> Table | None:
    """None unless most of the first rows that hold a target have several cells."""
    best, best_count = None, 0
    for delimiter in filter(text.__contains__, _DELIMITERS):
        with suppress(csv.Error):
            rows = {number: row[:_SAMPLE_COLUMNS] for number, row in islice(_rows(text, delimiter), _SAMPLE_ROWS)}
            wide = [row for row in rows.values() if _is_wide(row) and any(map(reader.likeness, row))]
            others = [row for row in rows.values() if row not in wide and re.search("[/:]", "".join(row))]
            if len(wide) > best_count and len(wide) >= len(others):
                best, best_count = (delimiter, rows), len(wide)
    return _with_column(*best, name, reader) if best else None


def _with_column(delimiter: str, rows: dict[int, list[str]], name: str, reader: LineReader) -> Table:
    likenesses = {number: list(map(reader.likeness, row)) for number, row in rows.items()}
    first_target = next(number for number, row in likenesses.items() if any(row))
    above = [number for number, row in rows.items() if number < first_target and _is_wide(row)]
    header_line = max(above, key=lambda number: max(map(heading_rank, rows[number])), default=0)
    header = rows.get(header_line, [])
    counts: Counter[tuple[int, Likeness]] = Counter(
        (column, likeness) for row in likenesses.values() for column, likeness in enumerate(row) if likeness
    )
    # A column that only now and then looks like a target, as a description can, is none.
    usual = [place for place, count in counts.items() if 2 * count >= max(counts.values())]
    columns = sorted({column for column, _ in counts if heading_rank(_cell(header, column))} | dict(usual).keys())

    def merit(column: int) -> tuple[bool, bool, int, int]:
        likeness = max(Likeness, key=lambda likeness: (counts[column, likeness], likeness))
        heading = heading_rank(_cell(header, column))
        return heading == len(_HEADINGS), heading > 0, likeness, heading

    best, *rivals = [column for column in columns if merit(column) == max(map(merit, columns))]
    for rival in rivals:
        if any(reader.differ(_cell(row, best), _cell(row, rival)) for row in rows.values()):
            raise UsageError(
                f"{name}: columns {best + 1} and {rival + 1} hold different targets",
                'give one target a line, or head the column that you mean "target"',
            )
    return Table(delimiter, best, header, header_line)


def _rows(text: str, delimiter: str, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    """Those that are neither blank nor comments, with the line that each starts on."""
    rows, number = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict), 1
    for row in rows:
        if "".join(row).strip() and not re.match(r"#(?!\d*$)", row[0].strip()):  # "#" alone heads row numbers
            yield number, [cell.strip() for cell in row]
        number = rows.line_num + 1


def _cell(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def _is_wide(row: list[str]) -> bool:
    return sum(bool(cell) and not cell.startswith("# ") for cell in row) > 1 and not BULLET.match(row[0])
