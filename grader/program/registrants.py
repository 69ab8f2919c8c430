"""Files that add to another file's registry when they are imported, although nothing reads a name of theirs."""

import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterator
from functools import cache, cached_property

from grader.program.file_text import FileText
from grader.program.glances import glance, has_any
from grader.program.modules import WORD, Module, Program

# At the top level of a file: a decorator, or a call whose result isn't kept.
REGISTERING = rb"\n(?:@(\w+)|(\w+)[.\w]*\()"
EXTENDING = rb"\nclass \w+\(([\w., ]+)"
LOADS_BY_NAME = (b"import_module(", b"spec_from_file_location(", b"__import__(", b"await import(", b"meta.glob")


class Registrants:
    def __init__(self, program: Program, loaded: Container[Module]) -> None:
        self._loaded = loaded
        self.program = program
        self._words = cache(_words_matched)

    def using(self, module: Module, names: Collection[str]) -> Iterator[Module]:
        """The files that use one of a module's names as they are imported."""
        patterns = (REGISTERING, EXTENDING) if b"__init_subclass__" in module.source else (REGISTERING,)
        return self._matching(module, {*names, _import_name(module)}, patterns)

    def extending(self, module: Module, name: str) -> Iterator[Module]:
        return self._matching(module, {name}, (EXTENDING,))

    def _matching(self, module: Module, names: set[str], patterns: tuple[bytes, ...]) -> Iterator[Module]:
        ways_in = (_import_name(module), module.folder.rpartition("/")[2])
        for other in dict.fromkeys(other for way in ways_in for other in self._importers.get(way, ())):
            if other not in self._loaded and other.is_python == module.is_python:
                uses = any(not names.isdisjoint(self._words(other, pattern)) for pattern in patterns)
                if uses and self._is_imported(other):
                    yield other

    def _is_imported(self, module: Module) -> bool:
        return _import_name(module) in self._importers or self._has_loader

    @cached_property
    def _has_loader(self) -> bool:
        return any(has_any(module, *LOADS_BY_NAME) for module in self.program.shipped)

    @cached_property
    def _importers(self) -> dict[str, list[Module]]:
        """By each name that may be that of an imported file."""
        importers = defaultdict(list)
        for module in self.program.shipped:
            for word in set(re.findall(r"[\w-]+", " ".join([*module.imports, *module.imports.values()]))):
                importers[word].append(module)
        return importers


@glance
def _words_matched(text: FileText, pattern: bytes) -> list[str]:
    return sorted({word for found in re.finditer(pattern, text.source) for word in WORD.findall(found[0].decode())})


def _import_name(module: Module) -> str:
    stem = module.path.rpartition(".")[0].removesuffix("/__init__").removesuffix("/index")
    return stem.rpartition("/")[2].partition(".")[0]
