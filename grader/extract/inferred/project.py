"""A project's graded files as a call graph."""

import re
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
from grader.program.file_text import FileText
from grader.program.glances import glance, has_any
from grader.program.modules import Module, Program
from grader.sources.searching import encoded, holds_any, offsets_of, starting_with

BUILT_IN_SITES = (b"exec(", b"eval(", b"input(")
# As opposed to a method, such as that of a regular expression, and to the end of a longer name.
BUILT_IN = re.compile(rb"(?<![\w.])|(?<=builtins\.)|(?<=window\.)|(?<=globalThis\.)|(?<=raw_)")
BYTES_PER_MENTION = 2000  # a file that names an agent or a tool more rarely only touches on them
PAGE_SUFFIXES = (".tsx", ".jsx", ".vue", ".svelte")
PATH_ALIASES = (".", "@/", "~", "#", "$")


def graph_of(program: Program, with_loops: bool) -> Graph:
    """Unless `with_loops`, it holds only the files that may run code or ask a person."""
    modules = _worth_indexing(program, with_loops)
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


def _worth_indexing(program: Program, with_loops: bool) -> Iterator[Module]:
    functions = _functions_by_package()
    for module in program.shipped:
        names = {name for package in module.packages & functions.keys() for name in functions[package]}
        is_subject = with_loops and (module.relevant_words or _is_about_agents(module))
        if is_subject or _calls_a_built_in(module) or (names and has_any(module, *sorted(names))):
            yield module


@glance
def _is_about_agents(text: FileText) -> bool:
    """A page speaks of agents in all its labels, so only what it does with a tool call counts."""
    wording, lowered = load_wording(), text.source.lower()
    mentions = len(offsets_of(lowered, encoded(wording.subjects)))
    if mentions * BYTES_PER_MENTION > len(lowered) and not text.path.endswith(PAGE_SUFFIXES):
        return True
    handling = (*wording.reads_tool_calls, *wording.tool_result_keys, *wording.tool_result_names, *wording.page_replies)
    return mentions > 0 and (holds_any(text.source, encoded(handling)) or holds_any(lowered, (b"approv",)))


@glance
def _calls_a_built_in(text: FileText) -> bool:
    return bool(starting_with(BUILT_IN, text.source, BUILT_IN_SITES))


@cache
def _functions_by_package() -> dict[str, set[bytes]]:
    """Those that run code or ask a person."""
    calls, functions = load_libraries().data.calls, defaultdict(set)
    for pattern in (pattern for purpose in (*RUNS_SOMETHING, "asks") for pattern in calls.get(purpose, ())):
        if package := pattern.partition(".")[0].strip("*"):
            functions[package].add(pattern.rpartition(".")[2].encode())
    return functions
