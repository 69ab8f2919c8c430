"""Where a project starts: the entry points that it declares, and those that the user names."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from grader.errors import GraderError
from grader.program import syntax as s
from grader.program.glances import GlancedFile
from grader.program.manifests import read_manifest, table, texts, without_versions
from grader.program.modules import Module, Program, module_paths
from grader.program.scope import classify
from grader.program.workspaces import joined, sources_of
from grader.sources.snapshot import Snapshot

CONSOLE_SCRIPT = re.compile(r"([\w.-]{1,99}) *= *([\w.]{1,200}:[\w.]{1,99})")
PROJECT_NAME = re.compile(r"""\bname *= *["']?([\w.-]+)""")
CONTAINER_COMMAND = re.compile(r"^[ \t]*(?:CMD|ENTRYPOINT)\b((?:\\\n|.)*)", re.M)
COMPOSE_COMMAND = re.compile(r"^[ \t]+(?:command|entrypoint):(.*(?:\n[ \t]+- .*)*)", re.M)
WORD_OF_A_COMMAND = re.compile(r"[\w@./:-]+")
PACKAGE_MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg", "package.json")
START_SCRIPTS = ("start", "dev", "serve")
# From the likeliest to be the main one.
OWN_COMMAND, COMMAND, SERVICE, MAIN_MODULE = range(4)


class Start(NamedTuple):
    path: str
    name: str = ""  # of a function, a variable or `Class.method`; empty for the whole file


def named_starts(snapshot: Snapshot, named: Sequence[str]) -> list[Start]:
    """Each is PATH or PATH:FUNCTION, from the graded folder or else from the repository's root."""
    known = set(module_paths(snapshot)) if named else set()
    starts = []
    for text in named:
        written, _, name = text.replace("\\", "/").partition(":")
        path = next(filter(known.__contains__, (joined(snapshot.subfolder, written), joined("", written))), None)
        if path is None:
            hint = "give a Python, TypeScript or JavaScript file by its path in the target, as in app/cli.py:main"
            raise GraderError(f"the entry point {text} names no source file", hint)
        defined = list(dict.fromkeys(_names(Module(path, Program(snapshot, [])).body)))
        if name and name not in defined:
            hint = f"it defines {', '.join(defined[:12])}" if defined else "name the file alone"
            raise GraderError(f"the entry point {text} is not defined in {path}", hint)
        starts.append(Start(path, name))
    return starts


def _names(block: s.Block, owner: str = "") -> Iterator[str]:
    for node in s.bindings(block):
        if isinstance(node.target, s.Name) and not isinstance(node.value, s.Import):
            yield owner + node.target.name
            yield from _names(node.value.body, f"{node.target.name}.") if isinstance(node.value, s.Class) else ()


def declared_starts(program: Program) -> list[Start]:
    """The likeliest to be the main one first: those of the outermost package, and of them its own command."""
    ranked = []
    for path in program.snapshot.paths:
        folder, _, name = path.rpartition("/")
        if (read := READERS.get("Dockerfile" if "Dockerfile" in name else name)) and classify(path) == "shipped":
            depth = 1 if name == "__main__.py" else path.count("/")
            ranked += [((depth > 0, rank, depth), start) for rank, start in read(_Declaration(program, path, folder))]
    return list(dict.fromkeys(start for _, start in sorted(ranked, key=lambda pair: pair[0])))


def declared_command(program: Program) -> Start | None:
    """The likeliest of the commands that installing the project puts on the path."""
    ranked = []
    for path in program.snapshot.paths:
        folder, _, name = path.rpartition("/")
        if name in PACKAGE_MANIFESTS and classify(path) == "shipped":
            found = READERS[name](_Declaration(program, path, folder))
            ranked += [((path.count("/"), rank), start) for rank, start in found if rank <= COMMAND]
    return min(ranked)[1] if ranked else None


class _Declaration(NamedTuple):
    """A file that may say how the project is started."""

    program: Program
    path: str
    folder: str

    @property
    def text(self) -> str:
        return without_versions(GlancedFile(self.program.snapshot, self.path)).decode()

    def pyproject(self) -> Iterator[tuple[int, Start]]:
        manifest = read_manifest(self.program.snapshot, self.path)
        for project in (table(manifest, "project"), table(manifest, "tool", "poetry")):
            yield from self._commands(table(project, "scripts") | table(project, "gui-scripts"), project.get("name"))

    def setup(self) -> Iterator[tuple[int, Start]]:
        name = PROJECT_NAME.search(self.text)
        return self._commands(dict(CONSOLE_SCRIPT.findall(self.text.partition("console_scripts")[2])), name and name[1])

    def package(self) -> Iterator[tuple[int, Start]]:
        manifest = self.program.workspaces.manifests.get(self.folder, {})
        name, commands = str(manifest.get("name")).rpartition("/")[2], manifest.get("bin")
        yield from self._commands({name: commands} if isinstance(commands, str) else table(commands), name)
        yield from self._services(texts([table(manifest, "scripts").get(script) for script in START_SCRIPTS]))

    def langgraph(self) -> Iterator[tuple[int, Start]]:
        graphs = table(read_manifest(self.program.snapshot, self.path), "graphs")
        return self._commands({name: table(graph).get("path", graph) for name, graph in graphs.items()}, None)

    def container(self) -> Iterator[tuple[int, Start]]:
        return self._services(CONTAINER_COMMAND.findall(self.text))

    def compose(self) -> Iterator[tuple[int, Start]]:
        return self._services(COMPOSE_COMMAND.findall(self.text))

    def procfile(self) -> Iterator[tuple[int, Start]]:
        return self._services(line.partition(":")[2] for line in self.text.splitlines() if not line.startswith("#"))

    def main_module(self) -> Iterator[tuple[int, Start]]:
        yield MAIN_MODULE, Start(self.path)

    def _commands(self, commands: dict[str, object], project: object) -> Iterator[tuple[int, Start]]:
        for name, target in commands.items():
            is_own = name.replace("_", "-").lower() == str(project).replace("_", "-").lower()
            for start in filter(None, map(self._start, texts(target)[:1])):
                yield OWN_COMMAND if is_own else COMMAND, start

    def _services(self, lines: Iterable[str]) -> Iterator[tuple[int, Start]]:
        for line in lines:
            words = WORD_OF_A_COMMAND.findall(line)
            for before, word in zip(["", *words], words, strict=False):
                may_be_code = before == "-m" or not set(word).isdisjoint("./:")
                if may_be_code and (start := self._start(word)):
                    yield SERVICE, start

    def _start(self, reference: str) -> Start | None:
        """Of a path or a module's name, perhaps with `:name` after it."""
        target, _, name = reference.partition(":")
        program = self.program
        # In a container the project lies under some other folder, and a Dockerfile may lie apart from it.
        paths = [target.split("/", 2)[-1], target[1:]] if target.startswith("/") else [target]
        for folder, path in ((folder, path) for folder in (self.folder, "") for path in paths):
            if (whole := joined(folder, path)) in program.modules and not whole.endswith("js"):
                return Start(whole, name)
            built = (program.module_at(stem, python=False) for stem in sources_of(folder, path))
            if module := next(filter(None, built), None):
                return Start(module.path, name)
        is_dotted = all(map(str.isidentifier, target.split(".")))
        if is_dotted and (stem := program.resolve_python(target, self.folder)) is not None:
            stems = [stem] if name else [posixpath.join(stem, "__main__"), stem]
            module = next(filter(None, (program.module_at(each, python=True) for each in stems)), None)
            return Start(module.path, name.partition(" ")[0]) if module else None
        return None


READERS = {
    "pyproject.toml": _Declaration.pyproject,
    **dict.fromkeys(("setup.py", "setup.cfg"), _Declaration.setup),
    "package.json": _Declaration.package,
    "langgraph.json": _Declaration.langgraph,
    **dict.fromkeys(("Dockerfile", "Containerfile"), _Declaration.container),
    **dict.fromkeys(("compose.yaml", "compose.yml", "docker-compose.yaml", "docker-compose.yml"), _Declaration.compose),
    "Procfile": _Declaration.procfile,
    "__main__.py": _Declaration.main_module,
}
