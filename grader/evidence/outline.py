"""How a file's rows nest, by indentation, which reads code, settings and markup alike."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse

from grader.evidence.cleaning import Cleaned, shortened

MAX_LINE = 200  # characters
MAX_DEPTH = 40
MAX_BLOCK = 200  # rows that are looked at under one head
WHOLE_STATEMENT = 25  # tokens; of a longer call or block, a part may be shown without the rest
NO_PARENT = -1
# A row that starts with a closing bracket, or with a dot, lies this much deeper than it is indented.
CLOSES, CHAINS = 0.5, 0.25

_TOKEN = re.compile(r"[A-Z]?[a-z]{1,10}|[A-Z]{1,5}|\d{1,3}|[!-/:-@\[-^`{-~]{2,3}|[^\x00-\x7f]")
_BRACKETS = re.compile(r"\s*(?:(?:[)\]},;]|</[\w.]*>|/?>)+:?(?: \{)?|\{|end|fi|done)$")
_CLOSING = re.compile(r"[)\]>]|\{$|\}(?!\s*(?:else|catch|finally))")  # or a brace that opens a block on its own line


def tokens_in(line: str) -> int:
    """An estimate that needs no tokenizer, with the line's number and indentation."""
    return len(_TOKEN.findall(line[:MAX_LINE])) + 3


def is_bracket(line: str) -> bool:
    """Whether the line only opens or closes something."""
    return bool(_BRACKETS.match(line[:MAX_LINE]))


def parents_of(depths: Iterable[float]) -> list[int]:
    """For each depth, the position of the nearest smaller one before it. What only closes is no parent."""
    parents: list[int] = []
    open_depths, open_positions = [-1.0], [NO_PARENT]
    for position, depth in enumerate(depths):
        while open_depths[-1] >= depth:
            del open_depths[-1], open_positions[-1]
        parents.append(open_positions[-1])
        if depth % 1 != CLOSES and len(open_depths) < MAX_DEPTH:
            open_depths.append(depth)
            open_positions.append(position)
    return parents


@lru_cache(maxsize=10_000)
def _cost_of(line: str) -> int:
    return 1 if is_bracket(line) else tokens_in(shortened(line)) if line else 0


class Outline:
    """A row is a position among `lines`. It is its line's number less one, except in a workflow export."""

    def __init__(self, path: str, cleaned: Cleaned, numbers: Sequence[int] | None = None) -> None:
        self.path = path
        self.lines = list(map(str.rstrip, cleaned.text.split("\n")))
        self.numbers = numbers or range(1, len(self.lines) + 1)
        self._in_string = cleaned.in_string
        self._statements: dict[int, list[int] | None] = {}
        depths = list(self._depths())
        self._parents = parents_of(depths)
        self._chained: dict[int, list[int]] = defaultdict(list)  # the rows that go on with a head, at its own depth
        for row, (depth, parent) in enumerate(zip(depths, self._parents, strict=True)):
            if depth - depths[parent] == CHAINS:
                self._chained[parent].append(row)

    def cost(self, row: int) -> int:
        return _cost_of(self.lines[row][: 3 * MAX_LINE])

    def lineage(self, row: int) -> Iterator[int]:
        """The row, and the heads of the calls, conditions, loops and functions around it."""
        while row != NO_PARENT:
            yield row
            row = self._parents[row]

    def block(self, head: int) -> Iterator[int]:
        """A row and those that are nested in it."""
        yield head
        for row in range(head + 1, min(head + MAX_BLOCK, len(self.lines))):
            if self._parents[row] < head:
                break
            if self.lines[row]:
                yield row

    def passage(self, row: int) -> set[int]:
        """What a row is shown with: its heads, and the whole of its statement if that is short."""
        heads = list(self.lineage(row))
        rows = {row, *(head for head in heads if self.lines[head].strip(" \t:{") != "try")}
        rows.update(*(self._chained[head][:MAX_BLOCK] for head in heads if head in self._chained))
        for statement in map(self._short_statement, heads):
            if statement is None:
                break
            rows.update(statement)
        return rows

    def _short_statement(self, head: int) -> list[int] | None:
        """None if it is long. Many rows share a head, so the answer is kept."""
        if head not in self._statements:
            rows, room = [], WHOLE_STATEMENT
            for row in filterfalse(self._in_string.__contains__, self.block(head)):
                rows.append(row)
                if (room := room - self.cost(row)) < 0:
                    break
            self._statements[head] = rows if room >= 0 else None
        return self._statements[head]

    def _depths(self) -> Iterator[float]:
        for row, line in enumerate(self.lines):
            if not line or row in self._in_string:
                yield MAX_LINE**2 + CLOSES  # inside whatever is open
            else:
                indent = len(line) - len(line.lstrip())
                yield indent + (CHAINS if line[indent] == "." else CLOSES if _CLOSING.match(line, indent) else 0)
