"""A project's graded files as a call graph."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from grader.extract.project.settings_files import settings_holding
from grader.frameworks.channels import Channel, load_channels
from grader.frameworks.libraries import RUNS_SOMETHING, load_libraries
from grader.frameworks.wording import load_wording, words_among
from grader.index.files import File, indexed
from grader.index.graph import Graph
from grader.index.languages import PYTHON, TSX, grammar_of
from grader.program.glances import has_any, has_any_lowered
from grader.program.modules import Module, Program
from grader.sources.searching import encoded

BUILT_IN_SITES = (b"exec(", b"eval(", b"input(")
PATH_ALIASES = (".", "@/", "~", "#", "$")


def graph_of(program: Program, with_loops: bool) -> Graph:
    """Unless `with_loops`, it holds only the files that may run code or ask a person."""
    modules = _worth_indexing(program, load_wording().subjects if with_loops else ())
    return graph_among(program, modules, load_channels() if with_loops else ())


def graph_among(program: Program, modules: Iterable[Module], channels: Iterable[Channel] = ()) -> Graph:
    def locate(imported: str, path: str) -> str | None:
        importer = program.modules[path]
        stem = program.resolve(imported, importer)
        found = program.module_at(stem, importer.is_python) if stem is not None else None
        return found.path if found else None

    def is_outside(imported: str, path: str) -> bool:
        importer = program.modules[path]
        if importer.is_python and imported.partition(".")[0] in sys.stdlib_module_names:
            return True
        return not imported.startswith(PATH_ALIASES) and program.resolve(imported, importer) is None

    return Graph(map(_indexed, modules), locate, is_outside, load_libraries().plain_methods, channels)


def _indexed(module: Module) -> File:
    grammar = PYTHON if module.is_python else grammar_of(module.path) or TSX
    return indexed(module.program.snapshot, module.path, module.parsable, grammar, module.take_tree())


def texts_of(program: Program, documents: Sequence[str], words: tuple[bytes, ...]) -> dict[str, bytes]:
    """Of the code and the settings files in which a default may be written, those that hold any of the words."""
    holding = (module for module in program.shipped if has_any(module, *words))
    code = {module.path: module.source for module in holding if not words_among(module.path, load_wording().side_files)}
    return code | settings_holding(program.snapshot, documents, words)


def _worth_indexing(program: Program, subjects: tuple[str, ...]) -> Iterator[Module]:
    spelled, functions = encoded(subjects), _functions_by_package()
    for module in program.shipped:
        names = {name for package in module.packages & functions.keys() for name in functions[package]}
        is_subject = spelled and (module.relevant_words or has_any_lowered(module, *spelled))
        if is_subject or has_any(module, *BUILT_IN_SITES, *sorted(names)):
            yield module


@cache
def _functions_by_package() -> dict[str, set[bytes]]:
    """Those that run code or ask a person."""
    calls, functions = load_libraries().data.calls, defaultdict(set)
    for pattern in (pattern for purpose in (*RUNS_SOMETHING, "asks") for pattern in calls.get(purpose, ())):
        if package := pattern.partition(".")[0].strip("*"):
            functions[package].add(pattern.rpartition(".")[2].encode())
    return functions
