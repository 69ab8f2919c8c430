"""A quick look at every source file: is it shipped, and does it use a framework or a model?"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import Literal, NamedTuple

from grader.common.globs import matches
from grader.extract.components.model import ACTORS
from grader.extract.project.bindings import Binding, Reexports
from grader.extract.project.flags import find_flags
from grader.extract.project.shipping import Shipping, deployed, named_by
from grader.facts import Fact, LeftOut, Place
from grader.frameworks.catalog import Catalog, Framework
from grader.frameworks.libraries import load_libraries
from grader.program.file_text import WHOLE, FileText
from grader.program.glances import GlancedFile, glance, has_any, has_any_in_code, has_word_in_code, whole_words_held
from grader.program.modules import ALIAS, WORD, Module, Program, module_paths
from grader.program.prose import without_prose
from grader.program.scope import Kind, Layout, as_source, classify
from grader.program.starts import named_starts
from grader.program.workspaces import package_of
from grader.sources.searching import on_lines_with, words_held
from grader.sources.selection import is_within
from grader.sources.snapshot import Snapshot

Category = Kind | Literal["excluded", "outside"]
ADDRESS_NAME = re.compile(rb"(?:export const |const )?(\w+) *[=:].*http")
MADE = re.compile(rb"(?:=|return|default) +(?:new +)?(\w++)[\w.]*+\(")
MAX_FLAGGED_FILES = 5000  # past it, flags are looked for only in the files that lead to agents
MAX_BINDINGS = 2000  # characters of names in one import
MIN_VENDORED_FILES = 8


class Seed(NamedTuple):
    """A file that uses a framework or a model, with the names by which it does."""

    words: set[str]
    frameworks: list[Framework]
    builds: dict[str, str]  # names of agents, teams, chains and graphs, and the modules that they are from
    model_trace: str  # text that shows that it calls a model
    roles: set[str]

    def first_agent(self, module: Module) -> Place | None:
        """Where the file first builds an agent, unless its import is only in a comment or a text."""
        in_prose = {imported for imported in self.builds.values() if not has_any_in_code(module, imported.encode())}
        in_prose &= module.imports.keys()  # the others come by way of the project's own modules
        return first_use(module, [name for name, imported in self.builds.items() if imported not in in_prose])

    def first_model_call(self, module: Module) -> Place | None:
        return first_use(module, [self.model_trace], b"") if self.model_trace else None

    @property
    def builds_agents(self) -> bool:
        return bool(self.builds or self.roles & {"agent", "team", "graph"})

    @property
    def calls_models(self) -> bool:
        """As opposed to only defining tools or parts for agents that are elsewhere."""
        return bool(self.model_trace or self.builds or self.roles & {"model", "run"})


class Survey:
    def __init__(
        self,
        snapshot: Snapshot,
        catalog: Catalog,
        include: Sequence[str],
        exclude: Sequence[str],
        entries: Sequence[str] = (),
    ) -> None:
        self.snapshot = snapshot
        self.starts = named_starts(snapshot, entries)
        self.catalog = catalog
        self._include, self._exclude = include, exclude
        self.libraries = load_libraries().data
        self.traces = self.libraries.model_traces
        self.model_roots = tuple(package.partition(".")[0] for package in self.libraries.model_packages)
        self.layout = Layout(snapshot.paths, snapshot.subfolder)
        self.categories = {path: self.category_of(path) for path in module_paths(snapshot)}
        self._other_categories: dict[str, Category] = {}
        self.copies = dict(self._framework_copies())
        self.imported: set[str] = set()  # the files that count only because graded code imports them
        self._open("vendored")
        self.take_in_imports("shipped", ("test", "demo", "docs", "vendored", "outside"))
        # A published package has only what was built, and perhaps a launcher.
        self.built_code_counts = not self.seeds(self.modules("shipped"))
        if self.built_code_counts and (built := dict(self._built_code())):
            self.categories |= built
            self.program.add(built)
            self.reexports = Reexports(self.program)

    def _open(self, category_of_copies: Category) -> None:
        copied = (
            path for path in self.categories if path.startswith(tuple(self.copies)) and classify(path) == "shipped"
        )
        self.categories |= {path: category_of_copies for path in copied if not matches(path, self._include)}
        self.categories |= {start.path: "shipped" for start in self.starts}
        paths = [path for path, category in self.categories.items() if category != "vendored"]
        self.program = Program(self.snapshot, paths, self._is_described)
        self.reexports = Reexports(self.program)
        self._seeds: dict[Module, Seed | None] = {}

    def take_in_imports(self, category: Category, others: Sequence[Category]) -> None:
        """What code of one category imports has that category too, whatever its folder is called."""
        copies = tuple(self.copies)
        aside = {path for path, own in self.categories.items() if own in others and not path.startswith(copies)}
        if not aside:
            return
        everything = Program(self.snapshot, [])
        everything.modules = {path: self.module(path) for path in self.categories}
        shipping = Shipping(everything, self.layout, aside, self._is_library)
        doubtful = [path for path in aside if self.is_doubtful(path) and as_source(path) == path]
        users = [path for path in self.snapshot.paths if self.category_in_effect(path) == category]
        started = named_by(map(self.file, users), doubtful) if doubtful else set()
        started |= deployed(self.snapshot, users, aside)
        found = started | shipping.imported_by([*self.modules(category), *map(everything.modules.__getitem__, started)])
        self.imported |= found
        self.categories |= dict.fromkeys(found, category)
        self._seeds = {module: seed for module, seed in self._seeds.items() if module.path not in found}
        if missing := found - self.program.modules.keys():
            self.program.add(missing)
            self.reexports = Reexports(self.program)

    def module(self, path: str) -> Module:
        """Also of a file that is no part of the program."""
        return self.program.modules.get(path) or Module(path, self.program)

    def file(self, path: str) -> GlancedFile:
        """Of any kind. A module has its text at hand."""
        return self.program.modules.get(path) or GlancedFile(self.snapshot, path)

    def _is_described(self, imported: str) -> bool:
        return bool(self.catalog.importing(imported, "typescript")) or is_model_package(imported)

    def _is_library(self, imported: str, module: Module) -> bool:
        is_framework = self.catalog.importing(imported, "python" if module.is_python else "typescript")
        # A framework named `agents` doesn't make the project's own `agents.examples` a library.
        is_nearby = module.is_python and f"{imported}.".startswith(self._top_names)
        return bool(is_framework or is_model_package(imported)) and not is_nearby

    @cached_property
    def _top_names(self) -> tuple[str, ...]:
        shipped = (path for path, category in self.categories.items() if category == "shipped")
        folders = {folder for path in shipped for folder in path.split("/")[:-1]}
        return tuple(f"{folder}." for folder in folders | {path.partition("/")[0] for path in self.categories})

    def take_as_framework(self) -> None:
        """The project is the framework itself: its entry points are graded, with its symbols as the data has them."""
        self._open("shipped")
        for framework in self.copies.values():
            symbols = filter(str.isidentifier, framework.body.symbols)
            self.program.described |= dict.fromkeys(symbols, framework.header.imports[0])

    def category_of(self, path: str) -> Category:
        if any(start.path == path for start in self.starts):
            return "shipped"
        folder = self.snapshot.subfolder
        if not is_within(path, folder):
            return "vendored" if classify(path) == "vendored" or self.layout.in_environment(path) else "outside"
        relative = path.removeprefix(folder).lstrip("/")
        if self._exclude and matches(relative or path, self._exclude):
            return "excluded"
        if self._include and matches(relative or path, self._include):
            return "shipped"
        return "vendored" if self.layout.in_environment(path) else classify(relative)

    def category_in_effect(self, path: str) -> Category:
        """Of any file, once imports have had their say."""
        if path not in self._other_categories and path not in self.categories:
            self._other_categories[path] = self.category_of(path)
        return self.categories.get(path) or self._other_categories[path]

    def take_as_demos(self, paths: Iterable[str]) -> None:
        self.categories |= dict.fromkeys(paths, "demo")

    def is_doubtful(self, path: str) -> bool:
        """Whether a file is set aside by nothing better than a folder's name, such as `vendor` or `testing`."""
        category = self.category_in_effect(path)
        is_ours = is_within(path, self.snapshot.subfolder) and not path.startswith(tuple(self.copies))
        if category not in ("test", "docs", "vendored") or not is_ours or matches(path, self._exclude):
            return False
        return not self.layout.surely_does_not_ship(path)

    def _built_code(self) -> Iterator[tuple[str, Category]]:
        for path, category in self.categories.items():
            is_set_aside = category == "vendored" and classify(path) == "vendored"  # not as a framework's copy
            if is_set_aside and (as_such := self.category_of(as_source(path))) != "vendored":
                yield path, as_such

    def _framework_copies(self) -> Iterator[tuple[str, Framework]]:
        """The top packages that have a framework's import name and define its agents."""
        packages = {path.removesuffix("__init__.py") for path in self.categories if path.endswith("/__init__.py")}
        for package in sorted(packages):
            parent, _, name = package[:-1].rpartition("/")
            for framework in self.catalog.importing(name, "python") if f"{parent}/" not in packages else ():
                files = [path for path in self.categories if path.startswith(package)]
                if len(files) >= MIN_VENDORED_FILES and self._defines_agents(files, framework):
                    yield package, framework

    def _defines_agents(self, files: Sequence[str], framework: Framework) -> bool:
        defined = {
            name.decode()
            for path in files
            for name in re.findall(rb"class (\w+)", without_prose(self.snapshot.source(path), path))
        }
        listed = {key.partition(".")[0] for key in framework.body.symbols}
        return len(defined & listed) >= min(4, len(listed))

    def modules(self, *categories: Category) -> list[Module]:
        return [module for path, module in self.program.modules.items() if self.categories[path] in categories]

    def seeds(self, modules: Sequence[Module]) -> dict[Module, Seed]:
        for module in modules:
            if module not in self._seeds:
                self._seeds[module] = self._seed(module)
        return {module: seed for module in modules if (seed := self._seeds[module])}

    def _seed(self, module: Module) -> Seed | None:
        seed = Seed(set(), [], {}, "", set())
        trace = ""
        if described := self.program.described:
            for name in sorted(module.words & described.keys()):
                self._add_import(
                    seed, module, described[name], name, self.catalog.importing(described[name], "python")[0]
                )
            return seed if seed.words else None
        for imported, listed in module.imports.items():
            for framework in self.catalog.importing(imported, "python" if module.is_python else "typescript"):
                if _is_marked(framework, module) and not self._is_own(imported, module):
                    self._add_import(seed, module, imported, listed, framework)
            if not imported.startswith(self.model_roots):
                continue
            parts = imported.split(".", 2)
            names = (imported, ".".join(parts[:2]), parts[0], *(f"{imported}.{name}" for name in listed.split()[:3]))
            package = next((name for name in names if name in self.libraries.model_packages), None)
            if package and not self._is_own(imported, module):
                trace = imported
                seed.words.update(calls := self.libraries.model_packages[package])
                if not _calls_any(module, calls):  # it only makes the client, and other files call the model
                    clients = _names_imported(module, imported, listed)[0] | {parts[-1]}
                    seed.words.update(_made_among(module, *sorted(map(str.encode, clients))))
        is_graded = self.categories[module.path] in ("shipped", "demo")
        for alias, binding in self.reexports.taken_by(module).items() if is_graded else ():
            self._add_reexport(seed, module, alias.rpartition(".")[2], binding)
        is_searched = is_graded or self.is_doubtful(module.path)
        for text in _traces_in(module) if is_searched else ():
            trace = trace or text
            seed.words.update(self.traces[text], _names_of_address(module, text.encode()))
            if not _calls_any(module, self.traces[text]):  # it only holds the address, for other files to call
                seed.words.update(WORD.findall(text)[-1:])
        return seed._replace(model_trace=trace) if seed.words else None

    def _add_reexport(self, seed: Seed, module: Module, alias: str, binding: Binding) -> None:
        for framework in self.catalog.importing(binding.package, "python" if module.is_python else "typescript"):
            if _is_marked(framework, module) and not self._is_own(binding.package, module):
                listed = f"{binding.name} as {alias}" if binding.name not in ("", "*") else WHOLE
                self._add_import(seed, module, binding.package, listed, framework)

    def _is_own(self, imported: str, module: Module) -> bool:
        """A package of the project's may have a library's name, as `agents` often does, without having its classes."""
        stem = self.program.resolve(imported, module)
        own = self.program.module_at(stem, module.is_python) if stem is not None else None
        if own is None or own is module or not _has_source(own):
            return False
        listed = module.imports.get(imported, WHOLE)
        if not module.is_python or WHOLE in listed or "*" in listed or own.passes_names_on:
            return True
        names = WORD.findall(ALIAS.sub(r"\1", re.sub("#.*", "", listed)))
        return all(self.program.exists(f"{stem}/{name}") or has_word_in_code(own, name.encode()) for name in names)

    def _add_import(self, seed: Seed, module: Module, imported: str, listed: str, framework: Framework) -> None:
        names, listed = _names_imported(module, imported, listed)
        aliases = {alias: name for name, alias in ALIAS.findall(listed)}
        if (
            not names
            or "*" in listed
            or WHOLE in listed
            or any(name.islower() and not framework.key_of(name) for name in names)
        ):
            names.update(whole_words_held(module, *map(str.encode, framework.last_names)))
        for name in names:
            if key := framework.key_of(f"{imported}.{aliases.get(name, name)}") or framework.last_names.get(name):
                seed.words.add(name)
                symbol = framework.symbol(key)
                seed.roles.add("sandbox" if framework.header.library else symbol.role)
                if symbol.role in ACTORS:
                    seed.builds[name] = imported
                for method, made in symbol.methods.items():  # an index is a part, but makes a query engine
                    if made.role in ACTORS and has_any(module, f".{method}(".encode()):
                        seed.builds[method] = imported
        if seed.words and framework not in seed.frameworks:
            seed.frameworks.append(framework)

    def flags(self) -> Iterator[Fact]:
        modules = self.modules("shipped", "demo")
        seeds = self.seeds(modules)
        if len(modules) > MAX_FLAGGED_FILES:
            modules = [module for module in modules if module.relevant_words or module in seeds]
        for framework in dict.fromkeys(framework for seed in seeds.values() for framework in seed.frameworks):
            if framework.body.flags:
                yield from find_flags(modules, framework.body.flags, framework.header.imports)

    def left_out(self, graded: Sequence[Category]) -> Iterator[LeftOut]:
        for why in ("test", "demo", "docs", "excluded"):
            for module, seed in self.seeds(self.modules(why) if why not in graded else []).items():
                if found := seed.first_agent(module):
                    yield LeftOut(place=found, why=why)
        copied = (f"{package}__init__.py" for package in self.copies)
        yield from (
            LeftOut(place=Place(path=p, line=1), why="vendored") for p in copied if p not in self.program.modules
        )


@glance
def _traces_in(text: FileText) -> list[str]:
    held = words_held(text.source, _model_traces())
    return [trace.decode() for trace in _model_traces() if trace in held] if held else []


@cache
def _model_traces() -> tuple[bytes, ...]:
    return tuple(map(str.encode, load_libraries().data.model_traces))


@glance
def _names_of_address(text: FileText, trace: bytes) -> list[str]:
    addresses = (ADDRESS_NAME.match(line[:200]) for line in text.source.split(b"\n") if trace in line)
    return [address[1].decode() for address in addresses if address]


@glance
def _made_among(text: FileText, *names: bytes) -> list[str]:
    """Those that it calls and keeps the result of."""
    return sorted({made[1].decode() for made in on_lines_with(MADE, text.code, names) if made[1] in names})


@glance
def _has_source(text: FileText) -> bool:
    return bool(text.source.strip())


def _is_marked(framework: Framework, module: Module) -> bool:
    markers = framework.header.markers
    return not markers or has_any(module, *(marker.encode() for marker in markers))


def is_model_package(imported: str) -> bool:
    names = (imported.partition(".")[0], ".".join(imported.split(".")[:2]), package_of(imported))
    return not load_libraries().data.model_packages.keys().isdisjoint(names)


def _calls_any(module: Module, words: Sequence[str]) -> bool:
    return has_any_in_code(module, *(f"{word}{mark}".encode() for word in words for mark in "(."))


def _names_imported(module: Module, imported: str, listed: str) -> tuple[set[str], str]:
    """The names in a file's imports of one module, and the text that lists them."""
    if not (module.is_python or listed):
        listed = _listed_from(module, imported.encode())
    return set(WORD.findall(listed)) - {"from", "require", "as", "type", "await"}, listed


@glance
def _listed_from(script: FileText, imported: bytes) -> str:
    before = re.split(rf"""["']{re.escape(imported.decode())}["']""", script.source.decode(), maxsplit=20)[:-1]
    return " ".join(re.split(r"\b(?:import|const|let|var)\b", text[-MAX_BINDINGS:])[-1] for text in before)


def first_use(module: Module, names: Sequence[str], ending: bytes = rb"[.\w]{0,200}\(") -> Place | None:
    """Where a file first calls one of these names."""
    line = _first_line_with(module, *(re.escape(name.encode()) + ending for name in names))
    return Place(path=module.path, line=line) if line else None


@glance
def _first_line_with(text: FileText, *patterns: bytes) -> int | None:
    found = (re.search(pattern, text.code) for pattern in patterns)
    start = min((match.start() for match in found if match), default=None)
    return None if start is None else text.code.count(b"\n", 0, start) + 1
