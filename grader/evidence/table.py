"""Every line of code of the shortlisted files, side by side, so that all can be weighed at once."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.evidence.files import Files
from grader.evidence.outline import CLOSES, MAX_LINE, NO_PARENT, parents_of
from grader.evidence.search import Positions, Search, among
from grader.facts import Place

Column = NDArray[np.floating[Any]]  # a number for each line, in 32 bits to spare memory
Signals = dict[str, Column]

NEAREST_HEADS = 5

_COMMENTS = (b"//", b"/*", b"* ", b"*/", b"# ", b"-- ", b"<!--")
_SAYS_NOTHING = b"()[]{}<>,;:*#/ \t"


class Table:
    """Blank lines, comments and lone brackets have no position in it, so adding them changes no other line's worth."""

    def __init__(self, files: Files, paths: Sequence[str]) -> None:
        self.files, self.paths = files, paths
        self._file_numbers = {path: number for number, path in enumerate(self.paths)}
        self.texts: list[bytes] = []
        rows: list[int] = []
        indents: list[int] = []
        firsts = [0]
        for path in self.paths:
            lines = files.rough_text(path).encode().split(b"\n")
            is_code = list(map(_is_code, lines))
            kept = list(compress(lines, is_code))
            self.texts += [line.strip()[: 2 * MAX_LINE] for line in kept]
            indents += [len(line) - len(line.lstrip()) for line in kept]
            rows += compress(range(len(lines)), is_code)
            firsts.append(len(rows))
        self.size = len(rows)
        self.rows, self.indents, self._firsts = (np.array(each, np.intp) for each in (rows, indents, firsts))
        self.file_of = np.repeat(np.arange(len(self.paths)), np.diff(firsts))
        self.search = Search(self.texts)
        closes = among(np.frombuffer(bytes(text[0] for text in self.texts), np.uint8), b")]>")
        self._parents = np.array(parents_of((self.indents + CLOSES * closes).tolist()), np.intp)
        self._has_parent = (self._parents != NO_PARENT) & (self.file_of[self._parents] == self.file_of)

    def positions_from(self, path: str, rows: Positions | Sequence[int]) -> Positions:
        """For each row of a file, the position of the first line of code that isn't above it."""
        start, end = self._firsts[(number := self._file_numbers[path]) : number + 2]
        positions: Positions = start + np.searchsorted(self.rows[start:end], rows)
        return positions

    def at(self, place: Place, *, whole: bool = False) -> range:
        """Those on its first line, of which only a workflow export can have several, or on all its lines."""
        if place.path not in self._file_numbers:
            return range(0)
        last = place.end_line if whole and place.end_line else place.line
        numbers = self.files.rows(place.path).numbers
        rows = (bisect_left(numbers, place.line), bisect_right(numbers, last)) if numbers else (place.line - 1, last)
        return range(*self.positions_from(place.path, rows))

    def zeros(self) -> Column:
        return np.zeros(self.size, np.float32)

    def ones(self) -> Column:
        return np.ones(self.size, np.float32)

    def marked(self, *positions: Positions) -> Column:
        column = self.zeros()
        for each in positions:
            column[each] = 1
        return column

    def by_path(self, value: Callable[[str], float]) -> Column:
        return np.array(list(map(value, self.paths)), np.float32)[self.file_of]

    def of_parent(self, column: Column) -> Column:
        return np.where(self._has_parent, column[self._parents], 0)

    def of_heads(self, column: Column) -> Column:
        """The sum over the nearest few lines that it is nested in."""
        total = self.zeros()
        for _ in range(NEAREST_HEADS):
            total = self.of_parent(total + column)
        return total

    def of_children(self, column: Column) -> Column:
        nested = self._has_parent
        return np.bincount(self._parents[nested], column[nested], self.size).astype(np.float32)

    def of_file(self, column: Column) -> Column:
        return summed(column, self.file_of)

    def around(self, column: Column, before: int, after: int) -> Column:
        """The sum over a line's neighbours, without its own."""
        sums = np.cumsum(np.pad(column, (before + 1, after)), dtype=np.float64)
        near: Column = np.maximum(sums[before + after + 1 :] - sums[: self.size] - column, 0).astype(np.float32)
        return near


def _is_code(line: bytes) -> bool:
    """A quick guess. Comments are taken out exactly once a file is chosen."""
    text = line.strip()
    return b"*/" in text[:-2] if text.startswith(_COMMENTS) else bool(text.strip(_SAYS_NOTHING))


def summed(column: Column, groups: Positions) -> Column:
    """For each line, the sum over its group."""
    return np.bincount(groups, column).astype(np.float32)[groups]


def largest(column: Column, count: int) -> Positions:
    """The positions of the largest values, the largest first. Equal ones keep their order."""
    least = np.partition(column, -count)[-count] if len(column) > count else 0
    positions = np.flatnonzero((column >= least) & (column > 0))
    return positions[np.argsort(-column[positions], kind="stable")][:count]
