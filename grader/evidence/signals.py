"""What the text and the facts say of each line. weights.yaml has how much each of these signals counts."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import PurePosixPath

import numpy as np

from grader.evidence.files import FRONT_END, SETTINGS, Files
from grader.evidence.pointers import Pointer, Topic
from grader.evidence.search import search_paths
from grader.evidence.table import Column, Signals, Table, summed
from grader.evidence.terms import by_rank, general_terms
from grader.evidence.weights import Weights
from grader.facts import Facts
from grader.scoring.agent_question import AGENT
from grader.sources.selection import SHELL_SUFFIXES

MAX_POINTERS = 300  # for one topic

_NAME = re.compile(rb"[\w-]+")


def path_signals(files: Files, facts: Facts) -> dict[str, Callable[[str], float]]:
    """Those that follow from a file's path."""
    main_paths = {fact.place.path for system in facts.systems[:1] for fact in system.all_facts()}
    folders = {path.rpartition("/")[0] for path in files.known}
    return {
        "file of the main system": main_paths.__contains__,
        "folder with a fact": lambda path: path.rpartition("/")[0] in folders,
        "folder depth": lambda path: math.log1p(path.count("/")),
        "demo": lambda path: files.weights[path] < 1,
        "settings file": lambda path: path.endswith(SETTINGS),
        "front end": lambda path: path.endswith(FRONT_END),
        "shell script": lambda path: path.endswith(SHELL_SUFFIXES),
    }


class TextSignals:
    def __init__(
        self, table: Table, facts: Facts, topics: Mapping[str, Topic], words: Iterable[str], path_words: Iterable[str]
    ) -> None:
        """`words` and `path_words` are searched for too, for their own weights."""
        self._table, self._topics, self._facts = table, topics, facts
        general = general_terms()
        lists = (general.model, *general.shapes.values(), *(topic.terms for topic in topics.values()), words)
        self.lines_with = table.search.find(term for terms in lists for term in terms)
        in_paths = (*path_words, *(term for topic in topics.values() for term in topic.terms))
        self.files_with = search_paths(table.paths, in_paths)
        self.shapes = {
            name: table.marked(*(self.lines_with[term] for term in terms)) for name, terms in general.shapes.items()
        }
        self.values = np.minimum(self.shapes["switch"] + self.shapes["number"] + self.shapes["default"], 1)
        _, folder_numbers = np.unique([path.rpartition("/")[0] for path in table.paths], return_inverse=True)
        self._folders = folder_numbers[table.file_of]
        self._strongest = cache(self._strongest_terms)

    def general(self) -> Signals:
        table = self._table
        copies = Counter(table.texts)
        lengths = np.fromiter(map(len, table.texts), np.float32, table.size)
        model = table.marked(*(self.lines_with[term] for term in general_terms().model))
        agent = self._strongest(AGENT)
        terms = sum(map(self._strongest, self._topics), table.zeros())
        pointed = sum((self._pointed(topic.pointers) for topic in self._topics.values()), table.zeros())
        routine = np.maximum(self.shapes["type"], self.shapes["error"])
        return {
            **self.shapes,
            **{f"under {name}": table.of_parent(self.shapes[name]) for name in ("branch", "loop", "class", "import")},
            "under a type or an error": np.minimum(table.of_parent(routine + table.of_parent(routine)), 1),
            "length": np.log(lengths),
            "very long": (lengths > 140).astype(np.float32),
            "not indented": (table.indents == 0).astype(np.float32),
            "depth": np.log1p(table.indents, dtype=np.float32),
            "lines under it": np.log1p(table.of_children(table.ones())),
            "copies": np.log(np.fromiter(map(copies.__getitem__, table.texts), np.float32, table.size)),
            "agent term": agent,
            "agent terms nearby": np.log1p(table.around(agent, 20, 20)),
            "agent terms in file": np.log1p(table.of_file(agent)),
            "model terms in file": np.log1p(table.of_file(model)),
            "any term": terms,
            "any terms nearby": np.log1p(table.around(terms, 20, 20)),
            "topics in file": sum(
                (np.minimum(table.of_file(self._strongest(name) ** 2), 1) for name in self._topics), table.zeros()
            ),
            "importers": self._importers(),
            "any fact": np.minimum(pointed, 1),
            "any facts nearby": np.log1p(table.around(pointed, 20, 20)),
            "any facts in file": np.log1p(table.of_file(pointed)),
            "file size": np.log(table.of_file(table.ones())),
            **{name: table.by_path(value) for name, value in path_signals(table.files, self._facts).items()},
        }

    def of_topic(self, name: str) -> Signals:
        table, topic = self._table, self._topics[name]
        strongest, count, rare, rare_in_file = self._strongest(name), table.zeros(), table.zeros(), table.zeros()
        kinds_in_file, in_path = np.zeros((2, len(table.paths)), np.float32)
        for term, weight in by_rank(topic.terms).items():
            in_path[self.files_with.get(term, [])] = 1
            if len(lines := self.lines_with.get(term, ())):
                files, each, in_file = np.unique(table.file_of[lines], return_inverse=True, return_counts=True)
                count[lines] += 1
                rare[lines] += weight / math.sqrt(len(lines))
                rare_in_file[lines] += weight / in_file[each]
                kinds_in_file[files] += weight
        pointed = self._pointed(topic.pointers)
        inside = table.zeros()
        for place, share in topic.pointers[:MAX_POINTERS]:
            span = table.at(place, whole=True)
            inside[span.start : span.stop] += share / math.sqrt(len(span) or 1)
        return {
            "term": np.minimum(count, 1),
            "terms": np.log1p(count),
            "strongest term": strongest,
            "rare term": np.sqrt(rare),
            "term that is rare in file": np.sqrt(rare_in_file),
            "term with a switch": np.minimum(count, 1) * self.shapes["switch"],
            "term with a number": np.minimum(count, 1) * self.shapes["number"],
            "term with a default": np.minimum(count, 1) * self.shapes["default"],
            "term in a call": strongest * self.shapes["call"],
            "under a term": table.of_parent(strongest),
            "terms in its heads": np.log1p(table.of_heads(strongest)),
            "term in its path": in_path[table.file_of],
            "terms in folder": np.log1p(summed(rare, self._folders)),
            "terms under it": np.log1p(table.of_children(strongest)),
            "terms beside it": np.log1p(table.around(strongest, 3, 3)),
            "terms nearby": np.log1p(table.around(strongest, 20, 20)),
            "terms in file": np.log1p(table.of_file(strongest)),
            "rare terms in file": np.log1p(table.of_file(rare)),
            "kinds of term in file": np.log1p(kinds_in_file)[table.file_of],
            "fact": np.sqrt(pointed),
            "inside a fact": np.sqrt(np.minimum(inside, 1)),
            "facts beside it": np.sqrt(table.around(pointed, 3, 3)),
            "facts in file": np.log1p(table.of_file(pointed)),
        }

    def add_words(self, score: Column, weights: Weights) -> None:
        for word, weight in weights.words.items():
            score[self.lines_with[word]] += weight
        by_file = np.zeros(len(self._table.paths), np.float32)
        for word, weight in weights.path_words.items():
            by_file[self.files_with[word]] += weight
        score += by_file[self._table.file_of]

    def _importers(self) -> Column:
        """How often an import names the line's file."""
        imports = b"\n".join(self._table.texts[line] for line in np.flatnonzero(self.shapes["import"]).tolist())
        named = Counter(_NAME.findall(imports))
        return self._table.by_path(lambda path: math.log1p(named[PurePosixPath(path).stem.encode()]))

    def _strongest_terms(self, name: str) -> Column:
        column = self._table.zeros()
        for term, weight in by_rank(self._topics[name].terms).items():  # the weakest come first
            column[self.lines_with.get(term, [])] = weight
        return column

    def _pointed(self, pointers: Iterable[Pointer]) -> Column:
        column = self._table.zeros()
        for place, share in sorted(pointers, key=lambda pointer: pointer[1])[-MAX_POINTERS:]:
            span = self._table.at(place)
            column[span.start : span.stop] = share / (len(span) or 1)
        return column
