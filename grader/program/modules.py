"""The project's source files: which there are, what they import, and their syntax on demand."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache

from tree_sitter import Node as Tree

from grader.facts import Place, Unread
from grader.program.file_text import FileText, imports_in
from grader.program.glances import GlancedFile, glance, has_any
from grader.program.python import Piece
from grader.program.resolution import Resolver
from grader.program.scope import classify
from grader.program.syntax import Block, words_in
from grader.program.workspaces import Workspaces
from grader.sources.selection import CODE_SUFFIXES, COMPONENT_SUFFIXES, PYTHON_SUFFIXES
from grader.sources.snapshot import Snapshot

ASSETS = re.compile(r"(^|/)(static|assets|public|build|js)/")
BUNDLED = "is a minified or bundled script"
MAY_ACT = (b"exec(", b"eval(", b"subprocess", b"importlib", b"os.system", b"child_process", b"tool_call", b"while True")

ALIAS = re.compile(r"\b(\w{1,99}) +as +(\w+)")
WORD = re.compile(r"\w+")
STORED_NAME = re.compile(rb"""\.(\w+) *([-+]?)=(?!=)""")
STORED_KEY = re.compile(rb"""\[["'](\w+)["']\] *[-+]?=(?!=)""")
SHARED_NAMES = [re.compile(word + rb" +([\w, ]+)") for word in (b"global", b"nonlocal", b"let")]


def module_paths(snapshot: Snapshot) -> list[str]:
    """The files that hold Python, TypeScript or JavaScript."""
    suffixes = (*CODE_SUFFIXES, *COMPONENT_SUFFIXES)
    return [path for path in snapshot.paths if snapshot.scripts.get(path, path).endswith(suffixes)]


@glance
def _imports(text: FileText) -> dict[str, str]:
    return imports_in(text.source, text.is_python)


@lru_cache(maxsize=4096)
def _shared(packages: frozenset[str]) -> frozenset[str]:
    """Many files import the same packages, and one set for them all saves memory."""
    return packages


class Module(GlancedFile):
    """One source file."""

    def __init__(self, path: str, program: "Program") -> None:
        super().__init__(program.snapshot, path)
        self.folder = sys.intern(path.rpartition("/")[0])
        self.program = program
        self.is_python = program.snapshot.scripts.get(path, path).endswith(PYTHON_SUFFIXES)
        self._tree: Tree | None = None
        self.forget_run()

    def forget_run(self) -> None:
        self.relevant_words: set[str] = set()  # names that lead to agents; empty in a file that has none
        self.star_imports: list[str] = []
        self.main_blocks: list[Block] = []

    @cached_property
    def text(self) -> FileText:
        text = super().text
        if not text.is_ordinary:
            self.snapshot.source(self.path)  # which lists it, if it can't be read
        if text.is_bundle and classify(self.path) == "shipped" and not ASSETS.search(self.path):
            self.program.mark_incomplete(self.path, BUNDLED)
        return text

    @cached_property
    def _in_full(self) -> FileText:
        self.snapshot.read_in_full.add(self.path)
        return self.text

    @cached_property
    def source(self) -> bytes:
        return self._in_full.source

    @property
    def parsable(self) -> bytes:
        return self._in_full.forms.parsable

    @property
    def code(self) -> bytes:
        return self._in_full.code

    def place_of(self, offset: int) -> Place:
        """Of an offset in `code`."""
        return Place(path=self.path, line=self.code.count(b"\n", 0, offset) + 1)

    @cached_property
    def lines(self) -> list[bytes]:
        return self.source.split(b"\n")

    @cached_property
    def may_act(self) -> bool:
        return has_any(self, *MAY_ACT)

    @cached_property
    def passes_names_on(self) -> bool:
        return any("*" in listed for listed in self.imports.values()) if self.is_python else has_any(self, b"port *")

    @property
    def words(self) -> frozenset[str]:
        return self._in_full.words

    @cached_property
    def body(self) -> Block:
        if self.is_python:
            return Piece(self.path, 1, *self._in_full.forms, self.program.mark_incomplete).statements()
        from grader.program.typescript import TypeScriptLowering

        lowering = TypeScriptLowering(self.path, self.source, self.program.mark_incomplete)
        self._tree = lowering.root.walk().node  # a new node, which doesn't keep those that lowering visits alive
        return lowering.module()

    def take_tree(self) -> Tree | None:
        """That of a script which was parsed for its `body`. Trees are large, so it is given only once."""
        tree, self._tree = self._tree, None
        return tree

    @cached_property
    def imports(self) -> dict[str, str]:
        return _imports(self)

    @cached_property
    def packages(self) -> frozenset[str]:
        """The first names of its imports. Asking these is much quicker than searching the text."""
        return _shared(frozenset([name.partition(".")[0].removeprefix("node:") for name in self.imports]))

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

    def apart(self) -> "Program":
        """The same files for another run of the evaluator, which needn't search their texts again."""
        other = Program(self.snapshot, list(self.modules))
        other.workspaces = self.workspaces
        for path, module in self.modules.items():
            known = vars(module)
            vars(other.modules[path]).update({name: known[name] for name in ("text", "imports") if name in known})
        return other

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
