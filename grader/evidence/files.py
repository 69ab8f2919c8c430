"""Which files are searched, and how much each counts."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import PurePosixPath

from grader.evidence.exports import Rows, rows_of
from grader.evidence.outline import Outline
from grader.evidence.terms import general_terms
from grader.globs import matches
from grader.program.scope import Layout, as_source, classify
from grader.sources.selection import CODE_SUFFIXES, OTHER_SOURCES, is_within, language_of
from grader.sources.snapshot import Snapshot

MAX_FILES = 20_000
MAX_FILE_CHARACTERS = 400_000
MAX_SETTINGS_CHARACTERS = 40_000  # a larger JSON or YAML file is data
MAX_OUTLINED_CHARACTERS = 1_500_000
MINIFIED_LINE = 400  # characters in the average line
ASIDE = 0.15  # the weight of a demo beside shipped agents

_FRONT_END = (".tsx", ".jsx", ".vue", ".svelte", ".astro", ".html")
_SETTINGS = (".yaml", ".yml", ".json", ".jsonc", ".toml", ".ini", ".cfg", ".properties", "Dockerfile")
_BOILERPLATE = re.compile(
    r"(?:^|/)(?:\.github/|locales?/|i18n/|components/ui/|(?:package|tsconfig[^/]*|components)\.json$)"
    r"|\.devcontainer/|(?:tailwind|eslint|postcss)[^/]*$|lock\.\w+$|\.min\.js$|\.d\.ts$"
)
_AGENT_WORDS = ("agent(", "crew(", "graph(", "chain(", "tool_call", "toolcall", "tool_use", "tools=", "tools:")
_WORD = re.compile(r"[\w-]+")
_IMPORTING = re.compile(r"""(?:from|import) .{1,200}|['"/][\w-]{1,80}+\.\w{2,5}['"]""")


class Files:
    """The readable text of one target, without its tests, vendored code and data."""

    def __init__(self, snapshot: Snapshot, known: Collection[str], include: Sequence[str], exclude: Sequence[str]):
        """`known` are the files that the facts point to; they count whatever their names say."""
        self._snapshot = snapshot
        self._known = known
        self._exports: dict[str, Rows] = {}
        self._traces: dict[str, int] = {}
        self._sizes: dict[str, int] = {}
        self._mentions: dict[str, set[str]] = {}
        roles = dict.fromkeys(known, "shipped")
        layout = Layout(snapshot.paths, snapshot.subfolder)
        for path in self._listed(exclude):
            if matches(path, include) or not layout.in_environment(path):
                roles.setdefault(path, "shipped" if matches(path, include) else _role(path))
        self.weights: dict[str, float] = {}

        def look_at(kinds: Collection[str], weight: float) -> None:
            for path in [path for path, role in roles.items() if role in kinds][:MAX_FILES]:
                self._look_at(path, weight)

        look_at(["shipped"], 1)
        if not any(count and _role(path) != "built" for path, count in self._traces.items()):
            look_at(["built"], 1)
        look_at(["demo"], ASIDE if self._has_agent() else 1)
        if not self._has_agent():
            look_at(["test", "docs"], 1)

    @property
    def has_model(self) -> bool:
        return any(self._traces.values())

    def text(self, path: str) -> str:
        return self._rows(path).text

    def outline(self, path: str) -> Outline:
        return Outline(path, *self._rows(path))

    def _rows(self, path: str) -> Rows:
        if path in self._exports:
            return self._exports[path]
        rows = rows_of(path, self._snapshot.text(path))
        return rows if rows.numbers is None else self._exports.setdefault(path, rows)

    def most_relevant(self) -> Iterator[str]:
        """Files that use a model, then what they import and what imports them, as far as there is room."""
        users = [path for path in self.weights if self._traces[path] or path in self._known]
        imported = Counter(name for path in users for name in self._mentions[path])
        user_names = {_module_name(path) for path in users}

        def relevance(path: str) -> float:
            own = 10 * (path in self._known) + math.log1p(self._traces[path])
            linked = (_module_name(path) in imported) + (not user_names.isdisjoint(self._mentions[path]))
            return self.weights[path] * (0.1 + own + linked + 0.5 * path.endswith(_FRONT_END))

        room = MAX_OUTLINED_CHARACTERS
        for path in sorted(self.weights, key=relevance, reverse=True):
            if self._sizes[path] <= room:
                room -= self._sizes[path]
                yield path

    def _listed(self, exclude: Sequence[str]) -> Iterator[str]:
        """Another language is searched only if it was seen to use a model."""
        languages = {language_of(self._snapshot.scripts.get(path, path)) for path in self._known}
        others = (suffix for suffix, language in OTHER_SOURCES.items() if language in languages)
        suffixes = (*CODE_SUFFIXES, *_FRONT_END, *_SETTINGS, *others)
        for path in self._snapshot.paths:
            is_readable = self._snapshot.scripts.get(path, path).endswith(suffixes) and not _BOILERPLATE.search(path)
            if is_readable and is_within(path, self._snapshot.subfolder) and not matches(path, exclude):
                yield path

    def _has_agent(self) -> bool:
        return bool(self._known) or any(count > 1 for count in self._traces.values())

    def _look_at(self, path: str, weight: float) -> None:
        if PurePosixPath(path).name.startswith(".env"):
            return
        text = self.text(path)
        is_settings = path.endswith(_SETTINGS)
        is_bulk = len(text) > (MAX_SETTINGS_CHARACTERS if is_settings else MAX_FILE_CHARACTERS)
        is_minified = len(text) > MINIFIED_LINE * (text.count("\n") + 10)
        if (is_bulk or is_minified) and (path not in self._known or len(text) > MAX_OUTLINED_CHARACTERS):
            return
        lowered = text.lower()
        has_trace = any(term in lowered for term in general_terms().model)
        agent_words = 0 if is_settings or not has_trace else sum(map(lowered.count, _AGENT_WORDS))
        self._traces[path] = has_trace + agent_words
        self._mentions[path] = set(_WORD.findall(" ".join(_IMPORTING.findall(text))))
        self._sizes[path] = len(text)
        self.weights[path] = weight


def _role(path: str) -> str:
    kind = classify(path)
    return "built" if kind == "vendored" and classify(as_source(path)) == "shipped" else kind


def _module_name(path: str) -> str:
    file = PurePosixPath(path)
    return file.parent.name if file.stem in ("__init__", "index") else file.stem
