"""The project's source files: which there are, what they import, and their syntax on demand."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from grader.facts import Place, Unread
from grader.program.prose import Texts, split_prose
from grader.program.python import Piece
from grader.program.resolution import Resolver
from grader.program.scope import classify
from grader.program.script_blocks import script_of
from grader.program.syntax import Block, words_in
from grader.program.workspaces import Workspaces
from grader.sources.selection import CODE_SUFFIXES, COMPONENT_SUFFIXES, PYTHON_SUFFIXES
from grader.sources.snapshot import Snapshot

MAX_MEAN_LINE = 500  # longer lines mean a minified bundle
ASSETS = re.compile(r"(^|/)(static|assets|public|build|js)/")
MAX_SCRIPT_BYTES = 500_000
BUNDLED = "is a minified or bundled script"
MAX_IMPORT_BYTES = 4000
MAY_ACT = (b"exec(", b"eval(", b"subprocess", b"importlib", b"os.system", b"child_process", b"tool_call", b"while True")
WHOLE = "."  # among an import's names: the module itself

# Each pattern starts with a literal, which makes scanning many times quicker.
FROM_IMPORT = re.compile(rb"from[ \t]+([.\w]+)[ \t\\\n]{1,80}import[ \t]*(\([^()]{0,4000}\)|(?:[^\n#\\]|\\\n){0,4000})")
PLAIN_IMPORT = re.compile(rb"import(?<![^\s;]import)(?<!\w import)[ \t]+([\w., \t]+)")
NAMED_IMPORT = re.compile(rb"""import(?:_module|__)\(\s{0,80}["']([\w.]+)["']""")
SCRIPT_IMPORTS = [
    re.compile(word + rb"""\s{0,9}\(?\s{0,9}["'`]([^"'`\n]+)["'`]""") for word in (b"from", b"require", b"import")
]
ALIAS = re.compile(r"\b(\w{1,99}) +as +(\w+)")
WORD = re.compile(r"\w+")
STORED_NAME = re.compile(rb"""\.(\w+) *([-+]?)=(?!=)""")
STORED_KEY = re.compile(rb"""\[["'](\w+)["']\] *[-+]?=(?!=)""")
SHARED_NAMES = [re.compile(word + rb" +([\w, ]+)") for word in (b"global", b"nonlocal", b"let")]


def module_paths(snapshot: Snapshot) -> list[str]:
    """The files that hold Python, TypeScript or JavaScript."""
    suffixes = (*CODE_SUFFIXES, *COMPONENT_SUFFIXES)
    return [path for path in snapshot.paths if snapshot.scripts.get(path, path).endswith(suffixes)]


def imports_in(text: bytes, is_python: bool) -> dict[str, str]:
    """Each module that the text imports, with the text of the names taken from it."""
    if not is_python:
        return {name.decode(): "" for pattern in SCRIPT_IMPORTS for name in pattern.findall(text)}
    found: dict[str, str] = {}
    # Imports mostly come first, and one plain search spares three patterns the rest.
    head = text[: text.rfind(b"import") + MAX_IMPORT_BYTES]
    for listed in (*PLAIN_IMPORT.findall(head), *NAMED_IMPORT.findall(head)):
        for part in listed.decode().split(","):
            if words := part.split():
                found[words[0]] = WHOLE
    for module, names in FROM_IMPORT.findall(head):
        name = module.decode()
        found[name] = f"{found.get(name, '')} {names.decode('utf-8', 'replace')}"
    return found


class Module:
    """One source file."""

    def __init__(self, path: str, program: "Program") -> None:
        self.path = path
        self.folder = path.rpartition("/")[0]
        self.program = program
        self.is_python = program.snapshot.scripts.get(path, path).endswith(PYTHON_SUFFIXES)
        self.forget_run()

    def forget_run(self) -> None:
        self.relevant_words: set[str] = set()  # names that lead to agents; empty in a file that has none
        self.star_imports: list[str] = []
        self.main_blocks: list[Block] = []

    @cached_property
    def source(self) -> bytes:
        source = self.program.snapshot.source(self.path)
        if self.path.endswith(COMPONENT_SUFFIXES):
            source = script_of(source)
        longest = (
            min(MAX_SCRIPT_BYTES, MAX_MEAN_LINE * (source.count(b"\n") + 10)) if not self.is_python else len(source)
        )
        minified = len(source) > longest
        if minified and re.search(rb"^import .*from ", source):  # written by hand, around one very long line
            return source
        if minified and classify(self.path) == "shipped" and not ASSETS.search(self.path):
            self.program.mark_incomplete(self.path, BUNDLED)
        return b"" if minified else source

    @cached_property
    def _texts(self) -> Texts:
        return split_prose(self.source, self.path)

    @property
    def parsable(self) -> bytes:
        return self._texts.parsable

    @property
    def code(self) -> bytes:
        return self._texts.code

    def place_of(self, offset: int) -> Place:
        """Of an offset in `code`."""
        return Place(path=self.path, line=self.code.count(b"\n", 0, offset) + 1)

    @cached_property
    def lines(self) -> list[bytes]:
        return self.source.split(b"\n")

    @cached_property
    def may_act(self) -> bool:
        return any(map(self.source.__contains__, MAY_ACT))

    @cached_property
    def passes_names_on(self) -> bool:
        return any("*" in listed for listed in self.imports.values()) if self.is_python else b"port *" in self.source

    @cached_property
    def words(self) -> frozenset[str]:
        return words_in(self.source)

    @cached_property
    def body(self) -> Block:
        if self.is_python:
            return Piece(self.path, 1, *self._texts, self.program.mark_incomplete).statements()
        from grader.program.typescript import TypeScriptLowering

        return TypeScriptLowering(self.path, self.source, self.program.mark_incomplete).module()

    @cached_property
    def imports(self) -> dict[str, str]:
        return imports_in(self.source, self.is_python)

    @cached_property
    def packages(self) -> frozenset[str]:
        """The first names of its imports. Asking these is much quicker than searching the text."""
        return frozenset([name.partition(".")[0].removeprefix("node:") for name in self.imports])

    @cached_property
    def changing_fields(self) -> frozenset[str]:
        """Attributes and keys that this file changes, so that one known value says little about them."""
        stores = Counter(name for name, operator in STORED_NAME.findall(self.source) for _ in range(1 + bool(operator)))
        changed = [name for name, count in stores.items() if count > 1] + STORED_KEY.findall(self.source)
        return frozenset(name.decode() for name in changed)

    @cached_property
    def changing_names(self) -> frozenset[str]:
        patterns = SHARED_NAMES[:2] if self.is_python else SHARED_NAMES[2:]
        return words_in(b" ".join(names for pattern in patterns for names in pattern.findall(self.source)))


class Program:
    def __init__(
        self, snapshot: Snapshot, paths: Sequence[str], is_library: Callable[[str], bool] = lambda _: False
    ) -> None:
        """`is_library` tells the npm packages whose meaning is known, even where the project holds their source."""
        self.snapshot = snapshot
        self.modules = {path: Module(path, self) for path in paths}
        self.shipped: Sequence[Module] = ()  # those that are graded
        self.described: dict[str, str] = {}  # own names that are taken as those of an outside package
        self.partly_read: dict[str, Unread] = {}
        self.workspaces = Workspaces(snapshot)
        self._is_library = is_library

    def add(self, paths: Iterable[str]) -> None:
        """Takes in more files, and keeps what was read of the others."""
        self.modules = dict(sorted((self.modules | {path: Module(path, self) for path in paths}).items()))
        vars(self).pop("_resolver", None)

    def mark_incomplete(self, path: str, why: str, others: Iterable[str] = ()) -> None:
        """Notes that a file was not followed in full."""
        self.partly_read.setdefault(path, Unread(path=path, why=why, others=tuple(others)))

    def unread(self) -> list[Unread]:
        return list(self.partly_read.values())

    def module_at(self, stem: str, python: bool) -> Module | None:
        path = self._resolver.file_at(stem, python)
        return self.modules[path] if path else None

    def exists(self, stem: str) -> bool:
        return self._resolver.exists(stem)

    def resolve(self, name: str, importer: Module) -> str | None:
        """The path, less its suffix, of the project's module or package that an import names."""
        return self._resolver.resolve(name, importer.folder, importer.is_python)

    def resolve_python(self, name: str, folder: str) -> str | None:
        """For a name that a file of settings in that folder gives."""
        return self._resolver.resolve(name, folder, True)

    @cached_property
    def _resolver(self) -> Resolver:
        return Resolver(self.modules, self.snapshot.scripts, self.workspaces, self._is_library)
