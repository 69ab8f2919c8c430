"""What the index adds, once the text has shown the likeliest lines: their functions, callers, callees and names."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

import numpy as np

from grader.evidence.search import Positions
from grader.evidence.table import Column, Signals, Table, largest, summed
from grader.evidence.weights import Weights
from grader.frameworks.libraries import load_libraries
from grader.index.files import Definition, File, Span, Use
from grader.index.graph import Graph

MAX_LINKED_BYTES = 400_000
MAX_LINKED_FILES = 120
FOLLOWED_LINES, FOLLOWED_FUNCTIONS = 60, 15  # for each topic
MAX_USES = 60  # a name that is used more often links nothing
NEGLIGIBLE, TINY = 1e-4, np.float32(1e-8)  # shares of a topic
HANDED_ON = 0.2

_SETTING_NAME = re.compile(rb"\b(?=\w{0,40}(?:[A-Za-z]_[A-Za-z]|[a-z][A-Z])|[A-Z]{4})\w{5,60}+(?!\()")


class LinkSignals:
    def __init__(self, table: Table, shares: Mapping[str, Column], values: Column) -> None:
        """A topic's `shares` add up to 1 over all lines. `values` marks the lines that give a literal value."""
        self._table, self._shares, self._values = table, shares, values
        self._total = sum(shares.values(), table.zeros())
        self._files = {file.path: file for file in self._likeliest_files()}
        self._breaks = cache(lambda file: np.flatnonzero(np.frombuffer(file.source, np.uint8) == ord("\n")))
        self._graph = Graph(self._files.values(), lambda *_: None, self._is_outside, load_libraries().plain_methods)
        self._own_names = {part.partition(".")[0] for path in table.paths for part in path.split("/")}
        self._definitions = [each for file in self._files.values() for each in (file.top, *file.definitions)]
        self._numbers = {definition: number for number, definition in enumerate(self._definitions)}
        # The number of each line's innermost definition. A file that isn't linked counts as one.
        self._function_of = table.file_of + len(self._definitions)
        for file in self._files.values():
            self._locate_definitions(file)
        self._followed = {name: largest(column, FOLLOWED_LINES) for name, column in shares.items()}
        names = (name for lines in self._followed.values() for line in lines for name in self._names_on(line))
        self._lines_with = table.search.find(names)

    def general(self) -> Signals:
        table = self._table
        functions = [each for each in self._definitions if each.name and not each.is_class]
        unused = (each for each in functions if each.name not in self._graph.uses)
        return {
            "linked": table.by_path(self._files.__contains__),
            "in a function": self._by_definition(dict.fromkeys(functions, 1)),
            "in an unused function": self._by_definition(dict.fromkeys(unused, 1)),
            "head of a definition": self._marked(lambda file: [each.name_start for each in file.definitions]),
            "head of a loop": self._marked(lambda file: [each.start for each in file.loops]),
            "comparison": self._marked(lambda file: [each.start for each in file.comparisons]),
            "function's share of all topics": _scaled(summed(self._total, self._function_of)),
            "file's share of all topics": _scaled(table.of_file(self._total)),
        }

    def of_topic(self, name: str) -> Signals:
        table, shares = self._table, self._shares[name]
        of_function = summed(shares, self._function_of)
        return {
            "share": np.log(shares + TINY),
            "large share": _scaled(shares),
            "file's share": _scaled(table.of_file(shares)),
            "small beside its function": _gain(of_function / summed(table.ones(), self._function_of), shares),
            "small beside its parent": _gain(table.of_parent(shares), shares),
            "small beside its neighbours": _gain(table.around(shares, 3, 3) / 6, shares),
            "in what likely lines call": _gain(self._called(name), of_function),
            "calls a likely function": _gain(self._calling(shares), shares),
            "sets what a likely line uses": _gain(self._setting(name), shares),
        }

    def add_words(self, score: Column, weights: Weights) -> None:
        """They have all been counted in the shares."""

    def _likeliest_files(self) -> Iterator[File]:
        table, room = self._table, MAX_LINKED_BYTES
        for number in largest(np.bincount(table.file_of, self._total).astype(np.float32), MAX_LINKED_FILES):
            size = table.files.sizes[path := table.paths[number]]
            if size <= room and (file := table.files.index(path)):
                room -= size
                yield file

    def _is_outside(self, imported: str, _path: str) -> bool:
        """Going by names alone, so that this errs in other ways than extraction does."""
        return not imported.startswith(".") and self._own_names.isdisjoint(re.split(r"[./:]", imported))

    def _lines(self, file: File, offsets: Sequence[int], rows_down: int = 0) -> Positions:
        return self._table.positions_from(file.path, np.searchsorted(self._breaks(file), offsets) + rows_down)

    def _marked(self, offsets_in: Callable[[File], Sequence[int]]) -> Column:
        lines = (self._lines(file, offsets_in(file)) for file in self._files.values())
        return self._table.marked(*(each[each < self._table.size] for each in lines))

    def _locate_definitions(self, file: File) -> None:
        definitions = (file.top, *file.definitions)  # an outer one comes before those inside it
        firsts = self._lines(file, [each.span.start for each in definitions])
        ends = self._lines(file, [each.span.end for each in definitions], rows_down=1)
        for definition, first, end in zip(definitions, firsts, ends, strict=True):
            self._function_of[first:end] = self._numbers[definition]

    def _by_definition(self, values: Mapping[Definition, float]) -> Column:
        column = np.zeros(len(self._definitions) + len(self._table.paths), np.float32)
        column[[self._numbers[each] for each in values]] = list(values.values())
        return column[self._function_of]

    def _likeliest_functions(self, shares: Column, count: int) -> dict[Definition, float]:
        sums = np.bincount(self._function_of, shares, len(self._definitions))[: len(self._definitions)]
        return {self._definitions[number]: sums[number] for number in largest(sums.astype(np.float32), count)}

    def _uses_on(self, line: int) -> Sequence[Use]:
        file, row = self._files.get(self._table.paths[self._table.file_of[line]]), self._table.rows[line]
        if file is None:
            return ()
        breaks = self._breaks(file)
        return file.uses_in(Span(breaks[row - 1] if row else 0, breaks[row] if row < len(breaks) else len(file.source)))

    def _called(self, topic: str) -> Column:
        shares: dict[Definition, float] = defaultdict(float)
        for line in self._followed[topic]:
            for cost, targets in map(self._graph.link, self._uses_on(line)[:MAX_USES]):
                for target in targets:
                    shares[target] += self._shares[topic][line] / cost / len(targets)
        return self._by_definition(shares)

    def _calling(self, shares: Column) -> Column:
        column = self._table.zeros()
        for function, share in self._likeliest_functions(shares, FOLLOWED_FUNCTIONS).items():
            # What runs a method may only name its class, as a list of tools does.
            for called in filter(None, (function, function.owner)):
                uses = self._graph.uses.get(called.name, [])[:MAX_USES]
                callers = [use for use in uses if called in self._graph.link(use).targets]
                for use in callers:
                    (line,) = self._lines(use.file, [use.start])
                    column[line : line + 1] += share / len(callers)
        return column

    def _names_on(self, line: int) -> list[str]:
        return [name.decode() for name in dict.fromkeys(_SETTING_NAME.findall(self._table.texts[line]))]

    def _setting(self, topic: str) -> Column:
        """The index doesn't follow values. A setting has one name in code, options and files, in different styles."""
        column = self._table.zeros()
        for line in self._followed[topic]:
            for lines in map(self._lines_with.__getitem__, self._names_on(line)):
                if 0 < len(setting := lines[(self._values[lines] > 0) & (lines != line)]) <= MAX_USES:
                    column[setting] += self._shares[topic][line] / len(setting)
        return column


def _scaled(shares: Column, unit: Column | float = NEGLIGIBLE) -> Column:
    scaled: Column = np.log1p(shares / unit)
    return scaled


def _gain(handed_on: Column, own: Column) -> Column:
    """How much more a line would have, if what it is linked to handed on some of its share."""
    return _scaled(HANDED_ON * handed_on, own + TINY)
