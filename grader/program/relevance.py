"""From the files that use a framework or a model, finds the definitions and files that lead to them."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from grader.program import syntax as s
from grader.program.file_text import WHOLE, FileText
from grader.program.glances import glance, has_any, is_longer_than, whole_words_held
from grader.program.modules import ALIAS, WORD, Module, Program

CALLER_BYTES = 200_000  # callers are taken in, the nearest first, up to this much source
LISTED_NAMES = re.compile(r"port (?:\w+, )?\{([^{}]{0,4000})\}")
UNTELLING = frozenset(["__init__", "logger", "self"])


class Relevance(NamedTuple):
    modules: list[Module]  # the furthest from the agents first
    skipped: list[Module]


def spread_relevance(
    program: Program, candidates: Sequence[Module], seeds: Sequence[Module], room: int = CALLER_BYTES
) -> Relevance:
    """Grows the `relevant_words` of the seeds, and of the modules that lead to them."""
    importers = defaultdict(list)
    for module in candidates:
        for imported, listed in module.imports.items():
            if module.is_python:
                last = imported.rpartition(".")[2]
            else:  # an alias or a package's name says nothing of the file's
                found_at = (program.resolve(imported, module) or "").removesuffix("/index")
                last = found_at.rpartition("/")[2].partition(".")[0]
            for word in {last, *s.split_words(listed.encode())}:
                importers[word].append((module, imported))
    folders = {seed.folder for seed in seeds}
    loaders = {m.folder: m for m in candidates if m.folder in folders and has_any(m, b"import_module(")}
    for loader in filter(None, (loaders.get(seed.folder) for seed in seeds)):
        loader.relevant_words.add("import_module")
        seeds = seeds if loader in seeds else [*seeds, loader]
    found = dict.fromkeys(seeds)
    skipped: dict[Module, None] = {}
    pending = list(seeds)
    outlines: dict[Module, _Outline] = {}
    while pending:
        module = pending.pop(0)
        exported = (outlines.get(module) or outlines.setdefault(module, _Outline(module))).grow()
        stem = posixpath.splitext(module.path)[0].removesuffix("/__init__").removesuffix("/index")
        for importer, imported in dict.fromkeys(importers[posixpath.basename(stem).partition(".")[0]]):
            target = program.resolve(imported, importer)
            if (
                importer is module
                or target is None
                or target.removesuffix("/index") not in (stem, posixpath.dirname(stem))
            ):
                continue
            names = _names_in(importer, imported, exported, whole=target != stem)
            if not names or (importer in found and names <= importer.relevant_words):
                continue
            if importer not in found:
                if is_longer_than(importer, b"%d" % room):
                    skipped[importer] = None
                    continue
                found[importer], room = None, room - len(importer.source)
            importer.relevant_words |= names | outlines[module].methods
            pending += [] if importer in pending else [importer]
    return Relevance(list(found)[::-1], list(skipped))


def _names_in(importer: Module, imported: str, exported: set[str], whole: bool) -> set[str]:
    """What an importer calls the exported names that it uses."""
    listed = importer.imports[imported]
    if not exported:
        return set()
    passes_on = "*" in listed or (not importer.is_python and has_any(importer, b"export *"))
    if passes_on:
        names = exported
    elif whole or WHOLE in listed or not importer.is_python:
        names = set(whole_words_held(importer, *sorted(map(str.encode, exported))))
    else:
        names = exported & set(WORD.findall(listed))
    renamed = ALIAS.findall(listed) if importer.is_python else _renamed_in(importer)
    aliases = {alias for name, alias in renamed if name in exported}
    return names | aliases | set(_default_names(importer, imported.encode()) if "default" in exported else ())


@glance
def _renamed_in(script: FileText) -> list[tuple[str, str]]:
    return ALIAS.findall(" ".join(LISTED_NAMES.findall(script.source.decode())))


@glance
def _default_names(text: FileText, imported: bytes) -> list[str]:
    """What a file calls a module's default export."""
    return re.findall(rf"import +(\w{{1,99}})[^;\n]{{0,200}}{re.escape(imported.decode())}", text.source.decode())


class _Outline:
    """A module's definitions that are not yet known to lead to agents."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.methods: set[str] = set()
        bindings = [(node.target.name, node) for node in s.bindings(module.body) if isinstance(node.target, s.Name)]
        self.names = {name for name, _ in bindings}
        self.waiting: list[tuple[str, frozenset[str], s.Node]] = [
            (
                name,
                node.value.words
                if isinstance(node.value, s.Definition)
                else s.words_in(b" ".join(module.lines[node.at.line - 1 : node.at.end_line])),
                node.value,
            )
            for name, node in bindings
            if not isinstance(node.value, (s.Import, s.Constant))
        ]

    def grow(self) -> set[str]:
        """Adds the names that do to the module's words, and gives those of them that it exports."""
        words = self.module.relevant_words
        while hits := [entry for entry in self.waiting if not words.isdisjoint(entry[1])]:
            self.waiting = [entry for entry in self.waiting if words.isdisjoint(entry[1])]
            for name, _, value in hits:
                words.add(name)
                self.methods |= {name} - self.names
                members = (member.value for member in s.bindings(value.body)) if isinstance(value, s.Class) else ()
                methods = (member for member in members if isinstance(member, s.Function))
                self.waiting += [
                    (method.name, method.words, method) for method in methods if method.name not in UNTELLING
                ]
        words -= UNTELLING
        return set(words) if self.module.passes_names_on else words & self.names
