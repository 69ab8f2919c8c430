"""Holds one framework's data against its source."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from packaging.version import Version

from drift import arguments, bearing
from drift.editions import editions, numbered_distributions
from drift.hints import Hints
from drift.library import Declared, Library
from drift.listing import Module
from drift.registry import Published, Registry
from grader.frameworks.catalog import Catalog, Framework
from grader.frameworks.schema import Symbol
from grader.sources.faults import SourceError

_UNUSED_FOLDERS = frozenset({"test", "tests", "__tests__", "examples", "templates", "node_modules"})


@dataclass(frozen=True)
class Unlisted:
    group: str  # the symbol that takes the argument, or what kind of part it is
    place: str


@dataclass
class Drift:
    """Each name keeps the first place where it was seen, which is in the newest release that has it."""

    read: list[Published] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    arguments: dict[str, Unlisted] = field(default_factory=dict)
    names: dict[str, Unlisted] = field(default_factory=dict)
    environment: dict[str, Unlisted] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.faults or self.arguments or self.names or self.environment)


class Comparison:
    def __init__(self, framework: Framework, catalog: Catalog, hints: Hints, registry: Registry) -> None:
        self._framework, self._hints, self._registry = framework, hints, registry
        self._catalog = catalog
        self._with_borrowed = [framework, *(catalog.frameworks[name] for name in framework.body.borrows)]
        self._found: set[str] = set()
        self._drift = Drift()

    def run(self) -> Drift:
        if self._hints.unpublished:
            return self._drift
        try:
            for index, edition in enumerate(editions(self._framework, self._hints, self._registry)):
                if index == 0 and numbered_distributions(self._framework, self._hints):
                    self._check_newest(edition[0])
                self._compare(self._library(edition))
        except SourceError as error:
            self._drift.faults.append(f"a download failed: {error}")
        else:
            self._check_all_found()
        return self._drift

    def _check_newest(self, newest: Published) -> None:
        if Version(newest.version) > max(map(Version, self._framework.body.releases), default=Version("0")):
            self._drift.faults.append(f'{newest} is newer than the data; add "{newest.version}": {newest.date}')

    def _check_all_found(self) -> None:
        symbols = self._framework.body.symbols
        templates = {symbol.like for symbol in symbols.values()}
        if not self._found:
            self._drift.faults.append("no symbol was found: name the distributions in its hints")
        elif lost := [key for key in symbols if key not in {*self._found, *templates, *self._hints.elsewhere}]:
            self._drift.faults.append(f"found in no release that was read: {', '.join(lost)}")

    def _library(self, edition: list[Published]) -> Library:
        origins = {module: str(release) for release in edition for module in self._registry.modules(release)}
        self._drift.read += (release for release in edition if release not in self._drift.read)
        return Library({module: origin for module, origin in origins.items() if self._is_used(module)})

    def _is_used(self, module: Module) -> bool:
        return _UNUSED_FOLDERS.isdisjoint(module.path.split("/")) and not any(
            fnmatchcase(module.path, pattern) for pattern in self._hints.skip
        )

    def _is_own(self, module: Module) -> bool:
        """A companion may be read only for the base classes in it."""
        language = self._framework.header.language
        return language == "typescript" or self._framework in self._catalog.importing(module.name, language)

    def _compare(self, library: Library) -> None:
        drift, framework = self._drift, self._framework
        for key, declared, method in dict.fromkeys(self._symbols(library)):
            self._found.add(key)
            for label, (module, parameter) in self._arguments(library, key, declared, method):
                name = parameter.name
                if name.isidentifier() and not name.startswith("_") and not framework.lists_argument(name):
                    drift.arguments.setdefault(name, Unlisted(label, library.place(module, parameter.line)))
        own = list(filter(self._is_own, library.modules))
        drift.faults += (f"can't be read: {library.place(module, 1)}" for module in own if module.is_unread)
        if not self._hints.arguments_only:
            self._compare_parts(library)
            self._compare_variables(library, own)

    def _symbols(self, library: Library) -> Iterator[tuple[str, Declared, str | None]]:
        """The data's key for each public definition, and for each of its members, as in `Runner.run`."""
        for name, declared in (*library.public, *(("tools", table) for table in library.tool_tables)):
            if not self._is_own(declared.module):
                continue
            if key := self._framework.key_of(name):
                yield key, declared, None
            owner = name.rpartition(".")[2]
            for member in self._members(library, declared, owner):
                if (key := self._framework.key_of(f"{owner}.{member}")) and "." in key:
                    yield key, declared, member

    def _members(self, library: Library, declared: Declared, owner: str) -> set[str]:
        owners = (key.partition(".")[0] for key in self._framework.body.symbols if "." in key)
        if not any(fnmatchcase(owner, pattern) for pattern in owners):
            return set()
        definitions = [each.definition for each in library.lineage(declared)]
        return {name for each in definitions for name in (*each.methods, *(one.name for one in each.shape.members))}

    def _arguments(
        self, library: Library, key: str, declared: Declared, method: str | None
    ) -> Iterator[tuple[str, arguments.Argument]]:
        symbol, language = self._framework.symbol(key), self._framework.header.language
        if not ("*" in key or _is_model_client(symbol) or bearing.is_called_by_model(declared.definition)):
            if method:
                own = arguments.of_method(library, declared, method, symbol, language)
            else:
                own = arguments.of_call(library, declared, symbol, language)
            yield from ((key, argument) for argument in own)
        for name, listed in symbol.methods.items():
            if _is_model_client(listed):
                continue
            taken = arguments.of_method(library, declared, name, listed, language)
            yield from ((f"{key}.{name}", argument) for argument in taken)

    def _compare_parts(self, library: Library) -> None:
        for name, declared, sign in bearing.parts(library, self._hints):
            if self._is_own(declared.module) and not any(each.lists_name(name) for each in self._with_borrowed):
                place = library.place(declared.module, declared.definition.line)
                self._drift.names.setdefault(name.rpartition(".")[2], Unlisted(sign, place))

    def _compare_variables(self, library: Library, modules: list[Module]) -> None:
        body = self._framework.body
        listed = {path for symbol in body.symbols.values() for path in symbol.setting_paths()}
        listed |= {f"env.{name}" for name in body.irrelevant.environment}
        for module in modules:
            for name, line in module.variables.items():
                if bearing.variable_may_bear(name) and f"env.{name}" not in listed:
                    self._drift.environment.setdefault(name, Unlisted("read", library.place(module, line)))


def _is_model_client(symbol: Symbol) -> bool:
    """A model call that starts a run, such as `generateText`, takes tools and caps as an agent does."""
    return symbol.role == "model" and not symbol.starts
