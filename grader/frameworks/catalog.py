"""Finds a framework by what a file imports, and loads its data only then."""

import datetime
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache, cached_property, lru_cache
from pathlib import Path

import yaml

from grader.datafiles import reading
from grader.errors import UsageError
from grader.frameworks.ready_made import ReadyMade
from grader.frameworks.schema import Body, Header, Symbol

DATE = re.compile(rb"20\d\d-\d\d-\d\d")
DATA_FOLDER = Path(__file__).with_name("data")
MERGED_FIELDS = ("defaults", "facts", "methods")


class Framework:
    def __init__(self, path: Path) -> None:
        self.path = path
        with reading(path):
            self._text = path.read_bytes()
            self.header = Header.model_validate(next(yaml.load_all(self._text, yaml.CSafeLoader), None))
        self.name = self.header.name
        self._symbols: dict[str, Symbol] = {}
        self.key_of = lru_cache(maxsize=4096)(self._key_of)

    @property
    def dates(self) -> list[str]:
        return [day.decode() for day in DATE.findall(self._text)]

    @cached_property
    def body(self) -> Body:
        with reading(self.path):
            documents = list(yaml.load_all(self._text, yaml.CSafeLoader))
            if len(documents) != 2:
                raise UsageError(f"{self.path} must have two parts", "put a line of --- between header and symbols")
            return Body.model_validate(documents[1])

    @property
    def ready_made(self) -> ReadyMade:
        if self.body.started is None:
            raise UsageError(f"{self.path} names a program, and doesn't describe it", "add `started:` to the file")
        return self.body.started

    @cached_property
    def _patterns(self) -> list[str]:
        return [name for name in self.body.symbols if "*" in name]

    @cached_property
    def last_names(self) -> dict[str, str]:
        """The word by which code that uses each symbol can be told, and the symbol's key."""
        words = {key: key.split(".")[0 if key[:1].isupper() else -1] for key in self.body.symbols if "*" not in key}
        return {word: key for key, word in words.items()} | {key: key for key in words if "." not in key}

    @cached_property
    def _listed_arguments(self) -> frozenset[str]:
        paths = (path for symbol in self.body.symbols.values() for path in symbol.setting_paths())
        modelled = {key for path in paths for key in path.split(".")}
        return self.body.holders | self.body.irrelevant.arguments | modelled

    @cached_property
    def approval_callbacks(self) -> frozenset[str]:
        """The arguments whose functions are tried for whether they ask, and so are no tool's body."""
        claims = (claim for symbol in self.body.symbols.values() for claim in symbol.claims())
        conditions = (each for claim in claims for each in (claim.when, claim.unless) if each)
        tests = (item for condition in conditions for item in condition.settings.items())
        return frozenset(path.rpartition(".")[2] for path, test in tests if test.asks is not None)

    @cached_property
    def run_methods(self) -> frozenset[str]:
        methods = (item for symbol in self.body.symbols.values() for item in symbol.methods.items())
        return frozenset(name for name, method in methods if method.role == "run")

    def lists_argument(self, name: str) -> bool:
        """Whether the data models an argument, or calls it irrelevant."""
        return name in self._listed_arguments

    def lists_name(self, dotted_name: str) -> bool:
        """Whether the data models a class or a function, or calls it irrelevant."""
        last = dotted_name.rpartition(".")[2]
        return bool(self.key_of(dotted_name)) or any(fnmatchcase(last, name) for name in self.body.irrelevant.names)

    def _key_of(self, dotted_name: str) -> str | None:
        """The key under which the data describes an imported name."""
        parts = dotted_name.split(".")
        names = (".".join(parts[-2:]), parts[-1])
        exact = next((name for name in names if name in self.body.symbols), None)
        return exact or next((key for key in self._patterns if fnmatchcase(names["." not in key], key)), None)

    def lineage(self, key: str) -> list[str]:
        """The symbol's key, then those that it is like."""
        keys = [key]
        while (parent := self.body.symbols[keys[-1]].like) and parent not in keys:
            keys.append(parent)
        return keys

    def symbol(self, key: str) -> Symbol:
        if key not in self._symbols:
            *descendants, symbol = (self.body.symbols[name] for name in self.lineage(key))
            for child in reversed(descendants):
                own = {field: getattr(child, field) for field in child.model_fields_set}
                merged = {field: getattr(symbol, field) | getattr(child, field) for field in MERGED_FIELDS}
                symbol = symbol.model_copy(update=own | merged)
            self._symbols[key] = symbol
        return self._symbols[key]


class Catalog:
    """The shipped frameworks and a user's own, which replace shipped ones of the same name."""

    def __init__(self, extra_files: Sequence[Path]) -> None:
        shipped = [Framework(path) for path in sorted(DATA_FOLDER.glob("*.yaml"))]
        extra = [Framework(path) for path in extra_files]
        for framework in extra:
            _ = framework.body  # a mistake shows at once, not when some repository first imports it
        self.frameworks = {framework.name: framework for framework in (*shipped, *extra)}
        self.programs = {known.header.program: known for known in self.frameworks.values() if known.header.program}
        prefixes = [(prefix, known) for known in self.frameworks.values() for prefix in known.header.imports]
        self._prefixes = sorted(prefixes, key=lambda pair: -len(pair[0].rstrip("*")))
        self._starts = tuple(prefix.partition("*")[0] for prefix, _ in prefixes)
        self.importing = lru_cache(maxsize=20_000)(self._importing)

    def last_change_by(self, date: datetime.date) -> str:
        """The latest date in the data that is not after this one. Two dates that give the same are graded alike."""
        return max((day for day in self._dates if day <= date.isoformat()), default="")

    @cached_property
    def _dates(self) -> set[str]:
        return {day for framework in self.frameworks.values() for day in framework.dates}

    def _importing(self, module: str, language: str) -> list[Framework]:
        """The frameworks that a module belongs to, the most specific first."""
        if not module.startswith(self._starts):
            return []
        return [
            framework
            for prefix, framework in self._prefixes
            if module[:1] == prefix[:1] and framework.header.language == language and _is_within(module, prefix)
        ]


def _is_within(module: str, prefix: str) -> bool:
    return (
        module.startswith(prefix[:-1])
        if prefix.endswith("*")
        else f"{module}.".startswith((f"{prefix}.", f"{prefix}/"))
    )


@cache
def load_catalog(extra_files: tuple[Path, ...] = ()) -> Catalog:
    return Catalog(extra_files)
