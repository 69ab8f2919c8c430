"""Fills a token budget with the passages that are worth most for their size, and lays them out as lines."""

from collections.abc import Collection, Iterator, Mapping
from itertools import groupby

from grader.evidence.model import FileLines, Line
from grader.evidence.notes import Notes
from grader.evidence.outline import MAX_LINE, Outline, Passage, is_closing, tokens_in

GAP = 2  # tokens for the mark of omitted code
FIXED = 10


def pack(worth: Mapping[Passage, float], tokens: int, notes: Notes, shown: Collection[Passage] = ()) -> set[Passage]:
    """The chosen passages with their parents. Those in `shown` are among them, and cost nothing."""

    def cost(passage: Passage) -> int:
        said = (note for row in passage.rows for note in notes.get((passage.file.path, passage.file.numbers[row]), ()))
        return passage.cost + GAP + sum(tokens_in(note) - 1 for note in said)

    def density(passage: Passage) -> float:
        return worth[passage] / (passage.cost + FIXED)

    chosen = set(shown)
    files = {passage.file for passage in chosen}
    spent = 0
    for passage in sorted(worth, key=density, reverse=True):
        if tokens - spent < FIXED:
            break
        added = [outer for outer in passage.lineage() if outer not in chosen]
        price = sum(map(cost, added)) + (0 if passage.file in files else tokens_in(passage.file.path) + 4)
        if spent + price <= tokens:
            chosen.update(added)
            files.add(passage.file)
            spent += price
    return chosen


def lay_out(chosen: Collection[Passage], notes: Notes) -> tuple[FileLines, ...]:
    """In the order of paths and lines, so that the same code always gives the same prompt."""
    by_file = groupby(sorted(chosen, key=lambda passage: passage.file.path), lambda passage: passage.file)
    return tuple(
        FileLines(path=file.path, lines=tuple(_lines(file, {row for each in passages for row in each.rows}, notes)))
        for file, passages in by_file
    )


def _lines(file: Outline, rows: set[int], notes: Notes) -> Iterator[Line]:
    lines: list[Line] = []
    for row, text in enumerate(file.lines):
        if row in rows and not (lines and is_closing(text)):
            said = notes.get((file.path, file.numbers[row]))
            clipped = text if len(text) <= MAX_LINE else text[:MAX_LINE] + "…"
            lines.append(Line(number=file.numbers[row], text=clipped, notes=("; ".join(said),) if said else ()))
        elif text and lines and not lines[-1].gap_after:
            # A bracket joins the line before it, which spares a line's number.
            change = {"text": lines[-1].text + text.strip()[:20]} if row in rows else {"gap_after": True}
            lines[-1] = lines[-1].model_copy(update=change)
    return iter(lines)
