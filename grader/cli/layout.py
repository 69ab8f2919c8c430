"""Fits text to the terminal. Whatever comes out is safe to print."""

import shutil
import textwrap
from collections.abc import Sequence
from itertools import zip_longest

import typer

from grader.common.text import printable

GAP = "  "
NARROWEST = 40
LONGEST_PROSE = 100
NARROWEST_COLUMN = 16
LONGEST_WORD = 32


def terminal_width() -> int:
    return max(shutil.get_terminal_size().columns, NARROWEST)


def wrapped(text: str, first: str = "  ", rest: str = "    ") -> list[str]:
    """`first` and `rest` start the lines. A path is never broken."""
    width = min(terminal_width(), LONGEST_PROSE)
    wrapper = textwrap.TextWrapper(width, first, rest, break_long_words=False, break_on_hyphens=False)
    return wrapper.wrap(printable(" ".join(text.split())))


def heading(title: str, colour: str | None = None) -> list[str]:
    return ["", typer.style(printable(title), fg=colour, bold=True)]


def table(rows: Sequence[Sequence[str]], indent: str = "  ") -> list[str]:
    """The first row is the heading. Where the terminal is too narrow, as few cells as may be go on in the next line."""
    cells = [[printable(" ".join(cell.split())) for cell in row] for row in rows]
    columns = list(zip(*cells, strict=True))
    widths = [max(map(len, column)) for column in columns]
    # No word is broken, unless it is longer than any name should be.
    least = [
        min(max(len(word) for cell in column for word in [*cell.split(), " "]), LONGEST_WORD) for column in columns
    ]
    for _ in range(sum(widths) + len(indent) + len(GAP) * (len(widths) - 1) - terminal_width()):
        if spare := [column for column in range(len(widths)) if widths[column] > least[column]]:
            widths[min(spare, key=lambda column: sum(len(cell) >= widths[column] for cell in columns[column][1:]))] -= 1
    lines = []
    for number, row in enumerate(cells):
        pieces = (textwrap.wrap(cell, width, break_on_hyphens=False) for cell, width in zip(row, widths, strict=True))
        for line in zip_longest(*pieces, fillvalue=""):
            text = indent + GAP.join(map(str.ljust, line, widths)).rstrip()
            lines.append(text if number else typer.style(text, bold=True))
    return lines


def show_line(text: str) -> None:
    typer.echo(printable(text))


def show_columns(heading: Sequence[str], rows: Sequence[Sequence[str]], shrink: int = 0) -> None:
    """The column `shrink` loses its beginning where the terminal is too narrow."""
    if not rows:
        return
    cells = [[printable(cell) for cell in row] for row in (heading, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    spare = terminal_width() - sum(widths) - len(GAP) * (len(widths) - 1)
    widths[shrink] = min(widths[shrink], max(widths[shrink] + spare, NARROWEST_COLUMN))
    for number, row in enumerate(cells):
        typer.secho(GAP.join(map(_fitted, row, widths)).rstrip(), bold=number == 0 or None)


def _fitted(cell: str, width: int) -> str:
    return cell.ljust(width) if len(cell) <= width else f"...{cell[3 - width :]}"
