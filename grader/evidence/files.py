"""Which files are searched, how much each counts, and what each holds."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache

from grader.common.globs import matches
from grader.evidence.cleaning import Cleaned, clean_any, clean_indexed, clean_python
from grader.evidence.exports import Rows, rows_of
from grader.evidence.outline import Outline
from grader.evidence.terms import general_terms
from grader.frameworks.platforms import may_be_export
from grader.index.files import File, indexed
from grader.index.languages import PYTHON, grammar_of
from grader.program.prose import split_prose
from grader.program.scope import Layout, as_source, classify
from grader.sources.selection import (
    CODE_SUFFIXES,
    COMPONENT_SUFFIXES,
    OTHER_SOURCES,
    PYTHON_SUFFIXES,
    SHELL_SUFFIXES,
    is_within,
)
from grader.sources.snapshot import Snapshot

MAX_FILES = 20_000
MAX_FILE_BYTES = 400_000
MAX_KNOWN_BYTES = 1_500_000  # of a file that a fact points to
MAX_SETTINGS_BYTES = 40_000  # a larger JSON or YAML file is data, unless it is named as the configuration
KEPT_TEXTS = 200
MINIFIED_LINE = 400  # bytes in the average line
ASIDE = 0.15  # the weight of a demo beside shipped agents

FRONT_END = (".tsx", ".jsx", *COMPONENT_SUFFIXES, ".html", ".razor", ".cshtml", ".erb")
SETTINGS = (".yaml", ".yml", ".json", ".jsonc", ".toml", ".ini", ".cfg", ".properties", "Dockerfile")
CONFIGURATION = ("config.yaml", "config.yml", "config.toml")  # often long, for its comments
_SEARCHED = (*CODE_SUFFIXES, *OTHER_SOURCES, *SHELL_SUFFIXES, *FRONT_END, *SETTINGS)
_BOILERPLATE = re.compile(
    r"(?:^|/)(?:\.github/|locales?/|i18n/|components/ui/|(?:package|tsconfig[^/]*|components)\.json$)"
    r"|\.devcontainer/|(?:tailwind|eslint|postcss)[^/]*$|lock\.(?:json|ya?ml)$|\.min\.js$|\.d\.ts$|\.pb\.go$"
)
_AGENT_WORDS = ("agent(", "crew(", "graph(", "chain(", "tool_call", "toolcall", "tool_use", "tools=", "tools:")


class Files:
    """The readable text of one target, without its tests, vendored code and data."""

    def __init__(self, snapshot: Snapshot, known: Collection[str], include: Sequence[str], exclude: Sequence[str]):
        """`known` are the files that the facts point to; they count whatever their names say."""
        self._snapshot = snapshot
        self.known = known
        self._exports: dict[str, Rows] = {}  # slow to make, and so always kept
        self.rows, self.outline = lru_cache(KEPT_TEXTS)(self._rows), cache(self._outline)
        self._python = cache(lambda path: clean_python(snapshot.source(path)))
        roles = dict.fromkeys(known, "shipped")
        layout = Layout(snapshot.paths, snapshot.subfolder)
        for path in self._listed(exclude):
            if matches(path, include) or not layout.in_environment(path):
                roles.setdefault(path, "shipped" if matches(path, include) else _role(path))
        roles = {path: role for path, role in roles.items() if not path.rpartition("/")[2].startswith(".env")}
        self.weights: dict[str, float] = {}
        self.sizes: dict[str, int] = {}  # in bytes

        def take(kinds: Collection[str], weight: float) -> None:
            for path in [path for path, role in roles.items() if role in kinds][:MAX_FILES]:
                if self._is_readable(path, source := self.source(path)):
                    self.weights[path], self.sizes[path] = weight, len(source)

        take(["shipped"], 1)
        if not any(_role(path) != "built" and self._has_trace(path) for path in self.weights):
            take(["built"], 1)
        take(["demo"], ASIDE if self._has_agent() else 1)
        if not self._has_agent():
            take(["test", "docs"], 1)

    @property
    def has_model(self) -> bool:
        return any(map(self._has_trace, self.weights))

    def weighted_size(self, paths: Iterable[str]) -> float:
        return sum(self.weights[path] * self.sizes[path] for path in paths)

    def source(self, path: str) -> bytes:
        """What its rows hold."""
        return self.rows(path).text.encode() if may_be_export(path) else self._snapshot.source(path)

    def rough_text(self, path: str) -> str:
        """To search in. It may hold comments, since only Python's come out without parsing the file."""
        return self._python(path).text if self._typed(path).endswith(PYTHON_SUFFIXES) else self.rows(path).text

    def index(self, path: str) -> File | None:
        """None for a language that the index doesn't read."""
        if (grammar := grammar_of(self._typed(path))) is None:
            return None
        source = self._snapshot.source(path)
        source = split_prose(source, path).parsable if grammar is PYTHON else source
        file = indexed(self._snapshot, path, source, grammar)
        return file if file.source else File(path, source, grammar)  # extraction takes a bundle to be empty

    def _rows(self, path: str) -> Rows:
        rows = self._exports.get(path) or rows_of(path, self._snapshot.text(path))
        return rows if rows.numbers is None else self._exports.setdefault(path, rows)

    def _outline(self, path: str) -> Outline:
        text, numbers = self.rows(path)
        if numbers is not None:
            return Outline(path, Cleaned(text), numbers)
        if self._typed(path).endswith(PYTHON_SUFFIXES):
            return Outline(path, self._python(path))
        file = self.index(path)
        return Outline(path, clean_indexed(file) if file else clean_any(self._typed(path), text))

    def _typed(self, path: str) -> str:
        return self._snapshot.scripts.get(path, path)

    def _listed(self, exclude: Sequence[str]) -> Iterator[str]:
        for path in self._snapshot.paths:
            is_searched = self._typed(path).endswith(_SEARCHED) and not _BOILERPLATE.search(path)
            if is_searched and is_within(path, self._snapshot.subfolder) and not matches(path, exclude):
                yield path

    def _is_readable(self, path: str, text: bytes) -> bool:
        if path in self.known:
            return len(text) <= MAX_KNOWN_BYTES
        may_be_data = path.endswith(SETTINGS) and not path.endswith(CONFIGURATION)
        longest = MAX_SETTINGS_BYTES if may_be_data else MAX_FILE_BYTES
        return len(text) <= min(longest, MINIFIED_LINE * (text.count(b"\n") + 10))

    def _has_trace(self, path: str) -> bool:
        return any(map(self.rows(path).text.lower().__contains__, general_terms().model))

    def _has_agent(self) -> bool:
        code = (path for path in self.weights if not path.endswith(SETTINGS))
        worded = (path for path in code if any(map(self.rows(path).text.lower().__contains__, _AGENT_WORDS)))
        return bool(self.known) or any(map(self._has_trace, worded))


def _role(path: str) -> str:
    kind = classify(path)
    return "built" if kind == "vendored" and classify(as_source(path)) == "shipped" else kind
