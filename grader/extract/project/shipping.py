"""Finds the files that code imports from folders which their names would set aside."""

import posixpath
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache, cached_property
from itertools import pairwise

from grader.program.file_text import FileText, imports_in
from grader.program.glances import GlancedFile, glance, has_any
from grader.program.modules import WORD, Module, Program
from grader.program.scope import MARKS_OF_A_BUILD, Layout, classify
from grader.program.workspaces import package_of
from grader.sources.searching import holds_any, on_lines_with, starting_with
from grader.sources.selection import CODE_SUFFIXES, SHELL_NAMES, SHELL_SUFFIXES
from grader.sources.snapshot import Snapshot

SEARCH_PATH = re.compile(rb"(?:sys\.path\b|addsitedir\()[^\n]*")
LOADERS = (b"run_path", b"spec_from_file_location", b"SourceFileLoader", b"new Worker", b"fork")
LOADS_A_FILE = re.compile(rb"(?!\Bfork)(?:%b)\([^;]{0,300}" % b"|".join(LOADERS))
LOADING_PACKAGES = frozenset(["runpy", "importlib", "worker_threads", "child_process"])
QUOTED = re.compile(rb"""["']([^"'\n]{1,200})["']""")
IMPORTS_FROM_PACKAGE = re.compile(rb"""import_module\(\s*f["']([\w.]+)\.\{|import\(\s*`(\.[^`$]*)/\$\{""")
PACKAGE_NAME = re.compile(rb'"name"\s*:\s*"([^"\n]+)"')
NAME = re.compile(r"[\w-]+")
NOT_OF_A_NAME = re.compile(r"[^\w-]")
STARTING_FILES = (
    *CODE_SUFFIXES,
    *SHELL_SUFFIXES,
    *SHELL_NAMES,
    "pyproject.toml",
    "setup.cfg",
    "package.json",
    "langgraph.json",
)
RUNS_A_MODULE = re.compile(rb"""-m["', ]+([\w.]+)""")
TEST_RUNNERS = frozenset(["pytest", "unittest", "jest", "vitest", "mocha", "playwright", "--test"])
# The command by which a container or a hosting service starts the application.
START_COMMAND = re.compile(rb"^(?:CMD|ENTRYPOINT|\w+:) .*", re.M)
ENDS_A_FILES_NAME = re.compile(rb"""\.(?:py|[cm]?[jt]s)\b|:(?<=\w:)\w+(?:["'\s]|$)""")


def workspace_packages(snapshot: Snapshot) -> dict[str, str]:
    """The folder of each npm package that the project itself holds, by its name."""
    manifests = (path for path in snapshot.paths if posixpath.basename(path) == "package.json")
    named = ((_package_name(GlancedFile(snapshot, path)), path) for path in manifests if "node_modules/" not in path)
    return {name: posixpath.dirname(path) for name, path in named if name}


@glance
def _package_name(manifest: FileText) -> str | None:
    return name[1].decode() if (name := PACKAGE_NAME.search(manifest.whole)) else None


def named_by(users: Iterable[GlancedFile], paths: Iterable[str]) -> set[str]:
    """Those of `paths` that a command or an entry point names, as `vendor/bot.py` or `vendor.bot:main`."""
    by_ending = defaultdict(list)
    for path in paths:
        *_, folder, name = ["", *path.split("/")]
        by_ending[folder, name.partition(".")[0]].append(path)
    folders = sorted({folder.encode() for folder, _ in by_ending if folder})
    starting = (user for user in users if user.snapshot.scripts.get(user.path, user.path).endswith(STARTING_FILES))
    endings = (ending for user in starting for ending in _named_files(user, *folders))
    return {path for folder, name in endings if folder for path in by_ending.get((folder, name), ())}


@glance
def _named_files(file: FileText, *folders: bytes) -> list[tuple[str, str]]:
    """The last folder and the name of each, on the lines that name one of the folders."""
    text, found = file.whole, []
    if not holds_any(text, folders):
        return []
    for ending in on_lines_with(ENDS_A_FILES_NAME, text, folders):
        line = text[max(0, ending.start() - 300) : ending.start()].rpartition(b"\n")[2].decode(errors="replace")
        if not line.lstrip().startswith(("#", "//", "*", "/*")):
            folder, name = ["", *NOT_OF_A_NAME.split(line)][-2:]
            found.append((folder, name))
    for module in on_lines_with(RUNS_A_MODULE, text, folders):
        package, _, name = module[1].decode().rpartition(".")
        found.append((package.rpartition(".")[2], name))
    return found


def deployed(snapshot: Snapshot, users: Iterable[str], paths: Collection[str]) -> set[str]:
    """Those of `paths` that a Dockerfile or a Procfile starts as the application, even from a folder of tests."""
    found: set[str] = set()
    for folder, _, name in (user.rpartition("/") for user in users):
        is_deployed = name in ("Dockerfile", "Procfile")
        lines = _start_commands(GlancedFile(snapshot, posixpath.join(folder, name))) if is_deployed else []
        for words in (re.findall(r"[\w./-]+", line.decode(errors="replace")) for line in lines):
            files = (file for word in words for file in (word, f"{word.replace('.', '/')}.py"))
            is_test_run = not TEST_RUNNERS.isdisjoint(words)
            found.update(() if is_test_run else (posixpath.normpath(posixpath.join(folder, file)) for file in files))
    return {path for path in found if path in paths}


@glance
def _start_commands(text: FileText) -> list[bytes]:
    return START_COMMAND.findall(text.whole)


@glance
def _imports_in_code(text: FileText) -> dict[str, str]:
    return imports_in(text.code, text.is_python)


@glance
def _loads_a_file(text: FileText) -> bool:
    return bool(starting_with(LOADS_A_FILE, text.source, LOADERS))


class Shipping:
    def __init__(
        self, program: Program, layout: Layout, aside: Collection[str], is_library: Callable[[str, Module], bool]
    ) -> None:
        """`program` has all the files. `is_library` tells the imports whose meaning is known without their code."""
        self._program = program
        self._layout = layout
        self._aside = aside
        self._is_library = is_library
        self._searched: set[str] = set()  # words in the lines that add to Python's search path
        self._searched_names: set[str] = set()  # what lies in the folders with those names
        names = set(self._names_on_the_way())
        self._has_such_a_name = cache(lambda text: not names.isdisjoint(NAME.findall(text)))

    def _names_on_the_way(self) -> Iterator[str]:
        """An import that has none of these leads to no file that is set aside, and so needn't be resolved."""
        folders = {path.rpartition("/")[0] for path in self._program.modules if path not in self._aside}
        for folder, name in {(f, n if f in folders else "") for f, _, n in (p.rpartition("/") for p in self._aside)}:
            parts = folder.split("/")
            marked = [part for part in parts if classify(f"{part}/") != "shipped"]
            yield from NAME.findall(name.partition(".")[0] if name and not marked else " ".join(marked[:1] or parts))

    def imported_by(self, modules: Iterable[Module]) -> set[str]:
        """Directly, or through one another."""
        pending = list(modules) if self._aside else []
        for module in pending:
            self._note_search_path(module)
        found: set[str] = set()
        while pending:
            for path in self._imported(pending.pop()):
                if path in self._aside and path not in found and not self._is_built_from_source(path):
                    found.add(path)
                    pending.append(self._program.modules[path])
                    self._note_search_path(pending[-1])
        return found

    @cached_property
    def _children(self) -> dict[str, set[str]]:
        """On the way to the files that are set aside, the modules and packages in the folders of each name."""
        children = defaultdict(set)
        for path in self._aside:
            for parent, child in pairwise(path.removesuffix(".py").split("/")):
                children[parent].add(child)
        return children

    def _note_search_path(self, module: Module) -> None:
        if "site" in module.packages or ("sys" in module.packages and has_any(module, b"sys.path")):
            # The folder is often put in a variable first, so every text in the file may name it.
            texts = QUOTED.findall(module.code) if SEARCH_PATH.search(module.code) else ()
            names = NAME.findall(b" ".join(text for text in texts if b" " not in text).decode(errors="replace"))
            for name in set(names) - self._searched:
                self._searched.add(name)
                self._searched_names |= self._children.get(name, set())

    def _imported(self, module: Module) -> Iterator[str]:
        for name, listed in module.imports.items():
            if self._may_lead_aside(name, listed, module) and self._aside_among(self._targets(name, listed, module)):
                # Only now is it worth telling the file's code from its comments.
                for written, names in _imports_in_code(module).items():
                    yield from self._targets(written, names, module)
                break
        if ("importlib" in module.packages and has_any(module, b"import_module(")) or "${" in "".join(module.imports):
            for dotted, relative in IMPORTS_FROM_PACKAGE.findall(module.code):
                folder = self._program.resolve((dotted or relative).decode(), module)
                yield from (path for path in self._aside if posixpath.dirname(path) == folder)
        if not LOADING_PACKAGES.isdisjoint(module.packages) and _loads_a_file(module):
            yield from self._loaded_files(module)

    def _aside_among(self, paths: Iterable[str]) -> bool:
        return any(path in self._aside for path in paths)

    def _may_lead_aside(self, name: str, listed: str, module: Module) -> bool:
        if self._has_such_a_name(name) or self._has_such_a_name(listed) or module.path in self._aside:
            return True
        if not module.is_python:
            return package_of(name) in self._packages
        return name.partition(".")[0] in self._searched_names

    def _targets(self, name: str, listed: str, importer: Module) -> Iterator[str]:
        is_standard = importer.is_python and name.partition(".")[0] in sys.stdlib_module_names
        if (is_standard and "." not in name) or self._is_library(name, importer):
            return
        program, python = self._program, importer.is_python
        stem = program.resolve(name, importer)
        if stem is None:
            yield from () if python or name[0] == "." else self._behind_alias(name, importer)
            return
        stems = [stem]
        if python:
            depth = name.lstrip(".").count(".")
            if name[0] != "." and not self._is_searched("/".join(stem.split("/")[: -depth - 1]), importer):
                return
            stems += [stem.rsplit("/", up)[0] for up in range(1, depth + 1)]  # the packages on the way
            stems += [f"{stem}/{word}" for word in WORD.findall(listed)]
        if found := [module.path for each in stems if (module := program.module_at(each, python))]:
            yield from found
        elif not python:  # a folder whose package.json names its first file
            yield from self._package_files(stem)

    def _is_searched(self, root: str, importer: Module) -> bool:
        """Whether Python looks for a top-level name in this folder: `import utils` doesn't mean `examples/utils.py`."""
        folder = f"{root}/"
        if not root or f"{importer.folder}/".startswith(folder) or posixpath.basename(root) in self._searched:
            return True
        return classify(folder) == "shipped" and not self._layout.in_environment(folder)

    def _behind_alias(self, name: str, importer: Module) -> Iterator[str]:
        """A package of the workspace, or a path from a base folder that the compiler's settings give."""
        if folder := self._packages.get(package_of(name)):
            yield from self._package_files(folder)
        elif "/" in name and (stem := self._program.resolve(f"~/{name.lstrip('@~#$')}", importer)):
            yield from (module.path for module in [self._program.module_at(stem, False)] if module)

    def _package_files(self, folder: str) -> Iterator[str]:
        inside = (path for path in self._aside if path.startswith(f"{folder}/"))
        return (path for path in inside if classify(MARKS_OF_A_BUILD.sub("", path[len(folder) + 1 :])) == "shipped")

    @cached_property
    def _packages(self) -> dict[str, str]:
        return workspace_packages(self._program.snapshot)

    def _loaded_files(self, module: Module) -> Iterator[str]:
        """Its path may be joined from parts, as in `HERE / "vendor" / "agent.py"`."""
        for call in LOADS_A_FILE.findall(module.code):
            parts = [part for text in QUOTED.findall(call) for part in text.decode(errors="replace").split("/")]
            if last := next((index for index, part in enumerate(parts) if part.endswith(CODE_SUFFIXES)), 0):
                ending = f"/{parts[last - 1]}/{parts[last]}"
                yield from (path for path in self._aside if f"/{path}".endswith(ending))

    def _is_built_from_source(self, path: str) -> bool:
        """A launcher imports `dist/index.js`, but `src/index.ts` is the same code."""
        build = MARKS_OF_A_BUILD.search(path)
        if build is None or not build[1]:
            return False
        package, name = path[: build.start()], posixpath.basename(path).partition(".")[0]
        sources = (other for other in self._program.modules if other.startswith(package) and other not in self._aside)
        return any(
            other.startswith(f"{package}src/") or posixpath.basename(other).startswith(f"{name}.ts")
            for other in sources
        )
