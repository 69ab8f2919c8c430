"""A file as a tree of passages, by indentation, which reads code, YAML and markup alike."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from grader.evidence.cleaning import clean
from grader.sources.selection import SHEBANG_BYTES, typed_path

MAX_LINE = 200  # characters
MAX_DEPTH = 40
SHORT_SIGNATURE = 4  # lines; of a longer one, each parameter stands alone
WHOLE_STATEMENT = 90  # tokens; a longer call or literal is split into its arguments

_TOKEN = re.compile(r"[A-Z]?[a-z]{1,10}|[A-Z]{1,5}|\d{1,3}|[!-/:-@\[-^`{-~]{2,3}|[^\x00-\x7f]")
_CLOSING_ONLY = re.compile(r"\s*(?:[)\]},;]|</[\w.]*>|/?>)+$")
_CONTINUING = re.compile(r"\s*(?:[)\]>]|\}(?!\s*(?:else|catch|finally))|\.\w|\?\.)")
_BLOCK = re.compile(
    r"\s*(?:\} ?|export |default |async |public |private |protected |static )*"
    r"(?:def|class|function|if|elif|else|for|while|do|try|except|catch|finally|with|match|switch|case)"
    r"\b(?![.:]\S| ?=)"
)
_DEFINITION = re.compile(
    r"\s*(?:(?:export|default|async|public|private|protected|static|readonly|const|let|var) )*"
    r"(?:(?:def|class|function\*?) (?P<callable>\w+)"
    r"|(?P<arrow>\w+)(?: ?: ?[\w.<>]+)? = (?:async |useCallback\(|function\b|\(.*=> [{(]$|\(\{?$)"
    r"|(?P<method>\w+)\((?!.*=>).*\{$"
    r"|(?:self\.|this\.)?[\"']?(?P<value>\w+)[\"']? ?(?::|=(?!=)))"
)
# Types, error handling and warnings match many terms and decide few grades.
_ROUTINE = re.compile(
    r"\s*(?:(?:export )?(?:interface|type) \w|except\b|\}? ?catch\b|raise\b|throw\b|[\w.]+\.(?:error|warn|exception))"
)
_IMPORT = re.compile(r"\s*(?:import\b(?!\()|from \S+ import\b)")


@dataclass(eq=False, slots=True)
class Passage:
    """A short statement, or the head of a block or a long call. It is shown whole, and only with its parents."""

    file: "Outline"
    parent: "Passage | None"
    rows: list[int]  # indexes into the file's lines
    children: list["Passage"] = field(default_factory=list)
    function: "Passage | None" = None  # the nearest function or class around it
    text: str = ""
    cost: int = 0
    inner_cost: int = 0  # of the code under it
    defines: str = ""
    is_block: bool = False
    is_callable: bool = False
    is_prose: bool = False  # a line inside a long string
    is_import: bool = False
    is_routine: bool = False

    def lineage(self) -> Iterator["Passage"]:
        passage: Passage | None = self
        while passage and passage.parent:
            yield passage
            passage = passage.parent

    def descendants(self) -> Iterator["Passage"]:
        for child in self.children:
            yield child
            yield from child.descendants()


def tokens_in(line: str) -> int:
    """An estimate that needs no tokenizer, with the line's number and indentation."""
    return len(_TOKEN.findall(line[:MAX_LINE])) + 3


def is_closing(line: str) -> bool:
    return bool(_CLOSING_ONLY.match(line[:MAX_LINE]))


@lru_cache(maxsize=10_000)
def _cost_of(line: str) -> int:
    return 1 if is_closing(line) else tokens_in(line)


class Outline:
    def __init__(self, path: str, text: str, numbers: Sequence[int] | None = None) -> None:
        """`numbers` are the rows' lines in the file, if the text is not the file's own."""
        self.path = path
        self.lines, self.in_string = clean(typed_path(path, text[:SHEBANG_BYTES].encode()), text)
        self.numbers = numbers or range(1, len(self.lines) + 1)
        self.root = Passage(self, None, [])
        self._nest()
        self._costs = [_cost_of(line[:MAX_LINE]) for line in self.lines]
        for passage in self.root.children:
            self._measure(passage)
        self.passages: list[Passage] = []
        for passage in self.root.children:
            self._settle(passage)
        self._by_row = {row: passage for passage in self.passages for row in passage.rows}

    def at(self, number: int) -> list[Passage]:
        """The passages on a line of the file. Only an export that was written on one line has several."""
        rows = range(bisect_left(self.numbers, number), bisect_right(self.numbers, number))
        return list(dict.fromkeys(self._by_row[row] for row in rows if row in self._by_row))

    def _nest(self) -> None:
        open_passages = [(-1, self.root)]
        decorated = False
        for row, line in enumerate(self.lines):
            if not line:
                continue
            if row in self.in_string:
                owner = open_passages[-1][1]
                owner.children.append(Passage(self, owner, [row], is_prose=True))
                continue
            indent = len(line) - len(line.lstrip())
            while open_passages[-1][0] > indent or len(open_passages) > MAX_DEPTH:
                open_passages.pop()
            level, last = open_passages[-1]
            if level == indent and (decorated or _CONTINUING.match(line)):
                self._continue(last, row)
            else:
                if level == indent:
                    open_passages.pop()
                parent = open_passages[-1][1]
                last = Passage(self, parent, [row], is_routine=parent.is_routine or bool(_ROUTINE.match(line)))
                parent.children.append(last)
                open_passages.append((indent, last))
            decorated = line.lstrip().startswith("@") and not last.children and line.count("(") == line.count(")")

    def _continue(self, passage: Passage, row: int) -> None:
        if self.lines[row].endswith((":", "{")) and _BLOCK.match(self._head(passage)):
            # What came before this line was a signature or a condition, and no body.
            inner = [row for part in islice(passage.descendants(), SHORT_SIGNATURE + 1) for row in part.rows]
            if len(inner) <= SHORT_SIGNATURE:
                passage.rows += inner
                passage.children = []
        passage.rows.append(row)

    def _head(self, passage: Passage) -> str:
        for row in passage.rows[:MAX_DEPTH]:
            if not (line := self.lines[row][:MAX_LINE]).lstrip().startswith("@"):
                return line
        return ""

    def _measure(self, passage: Passage) -> int:
        """Gives the cost of its code with all that is under it."""
        passage.inner_cost = sum(map(self._measure, passage.children))
        passage.cost = sum([self._costs[row] for row in passage.rows])
        return 0 if passage.is_prose else passage.cost + passage.inner_cost

    def _settle(self, passage: Passage) -> None:
        """Describes and lists a passage and those under it, and joins short statements."""
        if not passage.is_prose:
            head = self._head(passage)
            if found := _DEFINITION.match(head):
                passage.defines = found[found.lastgroup or 0]
                passage.is_callable = found.lastgroup != "value"
            passage.is_block = passage.is_callable or bool(_BLOCK.match(head))
            passage.is_import = "import" in head and bool(_IMPORT.match(head))
        if passage.children and not passage.is_block and passage.inner_cost <= WHOLE_STATEMENT:
            parts = list(passage.descendants())
            passage.rows += [row for part in parts if not part.is_prose for row in part.rows]
            passage.children = [part for part in parts if part.is_prose]
            passage.cost += passage.inner_cost
        passage.rows.sort()
        passage.text = "\n".join([self.lines[row][:MAX_LINE] for row in passage.rows])
        self.passages.append(passage)
        for child in passage.children:
            child.parent, child.function = passage, passage if passage.is_callable else passage.function
            self._settle(child)
