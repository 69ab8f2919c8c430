"""A project's graded files as a call graph."""

import json
import sys
from collections.abc import Iterable
from contextlib import suppress

from grader.frameworks.libraries import load_libraries
from grader.index.files import File
from grader.index.graph import Graph
from grader.index.languages import PYTHON, TSX, TYPESCRIPT
from grader.program.modules import Module, Program

PATH_ALIASES = (".", "@/", "~", "#", "$")


def graph_of(program: Program, modules: Iterable[Module]) -> Graph:
    own_packages = tuple(f"{name}/" for name in _workspace_names(program))

    def locate(imported: str, path: str) -> str | None:
        importer = program.modules[path]
        stem = program.resolve(imported, importer)
        found = program.module_at(stem, importer.is_python) if stem is not None else None
        return found.path if found else None

    def is_outside(imported: str, path: str) -> bool:
        importer = program.modules[path]
        if importer.is_python and imported.partition(".")[0] in sys.stdlib_module_names:
            return True
        is_own = imported.startswith(PATH_ALIASES) or f"{imported}/".startswith(own_packages)
        return not is_own and program.resolve(imported, importer) is None

    files = (
        File(
            module.path,
            module.source,
            PYTHON if module.is_python else TYPESCRIPT if module.path.endswith("ts") else TSX,
        )
        for module in modules
    )
    return Graph(files, locate, is_outside, load_libraries().plain_methods)


def _workspace_names(program: Program) -> list[str]:
    names = []
    for path in (path for path in program.snapshot.paths if path.endswith("package.json")):
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            names.append(str(json.loads(program.snapshot.text(path))["name"]))
    return names
