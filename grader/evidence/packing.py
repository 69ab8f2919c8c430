"""Fills a token budget with the rows that are worth most for their size, and lays them out as masked lines."""

import heapq
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from operator import itemgetter

from grader.evidence.cleaning import shortened
from grader.evidence.files import Files
from grader.evidence.model import FileLines, Line
from grader.evidence.notes import Notes
from grader.evidence.outline import MAX_LINE, Outline, is_bracket, tokens_in
from grader.masking import masked_lines

Row = tuple[str, int]  # a path, and a row of its outline
Worth = Mapping[Row, float]

GAP = 1  # tokens for the mark of omitted code
CHEAP_ROW, CHEAP_FILE = 12, 40  # tokens that a row, and the first one of a file, seldom cost less than


def pack(files: Files, worth: Worth, tokens: int, notes: Notes, shown: Collection[Row] = ()) -> set[Row]:
    """The chosen rows with their passages. Those in `shown` are among them, and cost nothing."""
    chosen, paths = set(shown), {path for path, _ in shown}
    # A row waits by its worth for a token. Its price is a low guess at first, so that few files need be outlined.
    waiting = [(-value / CHEAP_ROW, CHEAP_ROW, row) for row, value in worth.items()]
    heapq.heapify(waiting)
    while waiting and tokens >= CHEAP_ROW:
        _, expected, (path, row) = heapq.heappop(waiting)
        if (path, row) in chosen:
            continue
        if path not in paths and expected < CHEAP_FILE:
            heapq.heappush(waiting, (-worth[path, row] / CHEAP_FILE, CHEAP_FILE, (path, row)))
        elif (file := files.outline(path)).lines[row]:
            added = [(path, each) for each in sorted(file.passage(row)) if (path, each) not in chosen]
            price = price_of(files, added, notes, paths)
            if price > expected:
                heapq.heappush(waiting, (-sum(worth.get(each, 0) for each in added) / price, price, (path, row)))
            elif price <= tokens:
                chosen.update(added)
                paths.add(path)
                tokens -= price
    return chosen


def price_of(files: Files, rows: Collection[Row], notes: Notes, shown_paths: Collection[str] = ()) -> int:
    """In tokens, with the heading of each file that is not shown yet."""
    price = sum(tokens_in(path) + 4 for path in {path for path, _ in rows} if path not in shown_paths)
    for path, row in rows:
        file = files.outline(path)
        price += file.cost(row) + GAP + sum(tokens_in(note) - 1 for note in notes.get((path, file.numbers[row]), ()))
    return price


def lay_out(files: Files, chosen: Collection[Row], notes: Notes) -> tuple[FileLines, ...]:
    """In the order of paths and lines, so that the same code always gives the same prompt."""
    return tuple(
        FileLines(path=path, lines=tuple(_lines(files.outline(path), [row for _, row in rows], notes)))
        for path, rows in groupby(sorted(chosen), itemgetter(0))
    )


def _lines(file: Outline, chosen: list[int], notes: Notes) -> Iterator[Line]:
    rows = [row for row in chosen if row == chosen[0] or not is_bracket(file.lines[row])]
    masked = masked_lines("\n".join(file.lines), [row + 1 for row in rows])
    for row, following in zip(rows, [*rows[1:], len(file.lines)], strict=True):
        text, gap_after = shortened(masked[row + 1][: 3 * MAX_LINE]), False
        text = text if len(text) <= MAX_LINE else text[:MAX_LINE] + "…"
        for between in filter(None, file.lines[row + 1 : following]):
            if gap_after := not is_bracket(between):
                break
            # A bracket joins the line before it, which spares a line's number.
            text += (" " if between[-1].isalnum() else "") + between.strip()[:20] if len(text) < MAX_LINE else ""
        said = notes.get((file.path, file.numbers[row]))
        yield Line(number=file.numbers[row], text=text, gap_after=gap_after, notes=("; ".join(said),) if said else ())
