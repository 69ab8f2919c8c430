"""What a file's imports bind, also where an outside name comes by way of the project's own modules."""

import re
from functools import cache
from typing import NamedTuple

from grader.program.file_text import WHOLE, FileText
from grader.program.glances import glance, has_any, whole_words_held
from grader.program.modules import ALIAS, WORD, Module, Program
from grader.program.syntax import split_words
from grader.sources.searching import holds_any, on_lines_with, starting_with

_FROM_IMPORT = re.compile(rb"from[ \t]+([\w.]+)[ \t]+import[ \t]*(\([^()]{0,4000}\)|[^\n]*)")
_PLAIN_IMPORT = re.compile(rb"^[ \t]*+import[ \t]+([\w., \t]+)", re.M)
_LOADERS = (b"import_module(", b"import__(")
_LOADED = re.compile(rb"""(?<![\w.])(\w++) *= *[\w.]*import(?:_module|__)\(\s*["']([\w.]+)["']""")
_SCRIPT_IMPORT = re.compile(
    rb"""\b(?:import(?! type\b)|const|let|var)\s([\w\s{},*:$]{1,2000}?)"""
    rb"""(?:from\s*|=\s*(?:await )?(?:require|import)\(\s*)["'`]([^"'`\n]+)"""
)
_BINDING = re.compile(r"(\w+|\*)(?:\s+as\s+(\w+)|\s*:\s*(\w+))?")
_SCRIPT_EXPORT = re.compile(rb"""export\s*(\{[^{}]{0,2000}\}|\*(?: as \w+)?)\s*from\s*["']([^"'\n]+)""")
_EXPORTS_NAMES = re.compile(rb"export *(?:\*|\{[^}]*)|exports *= *\{(?s:.*)")
_COMMENT = re.compile("#.*")
MAX_HOPS = 8


class Binding(NamedTuple):
    package: str  # as the import has it
    name: str  # what the package calls it; empty for the package itself, or its default export


@glance
def bindings_in(text: FileText) -> dict[str, Binding]:
    found: dict[str, Binding] = {}
    if not text.is_python:
        declarations = (b"const", b"let", b"var") if holds_any(text.code, (b"require(", b"import(")) else ()
        statements = starting_with(_SCRIPT_IMPORT, text.code, (b"import", *declarations))
        for listed, package in map(re.Match.groups, statements):
            listed = re.split(rb"\b(?:import|const|let|var)\s", listed)[-1].decode()
            for name, alias, field in _BINDING.findall(re.sub(r"\btype +\w+", "", listed)):
                is_named = name != "*" and "{" in listed and name in listed[listed.index("{") :]
                found[alias or field or name] = Binding(package.decode(), name if is_named else "")
        return found
    for plain in on_lines_with(_PLAIN_IMPORT, text.code, (b"import",)):
        for words in filter(None, map(str.split, plain[1].decode().split(","))):
            root = words[0].partition(".")[0]
            found[words[-1] if "as" in words else root] = Binding(words[0], "")
    for package, listed in map(re.Match.groups, starting_with(_FROM_IMPORT, text.code, (b"from",))):
        for name, alias, _ in _BINDING.findall(listed.decode(errors="replace")):
            found[alias or name] = Binding(package.decode(), name)
    loaded = _LOADED.findall(text.code) if holds_any(text.code, _LOADERS) else ()
    return found | {name.decode(): Binding(package.decode(), "") for name, package in loaded}


class Reexports:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._offered: dict[Module, dict[str, Binding]] = {}
        self.taken_by = cache(self._taken_by)
        self.bindings_in = cache(bindings_in)
        self._may_pass_on = cache(_may_pass_on)

    def _taken_by(self, module: Module) -> dict[str, Binding]:
        """The outside names that a file gets from the project's own modules, by what it calls them."""
        carriers = self._carriers(module, MAX_HOPS)
        return self._followed(self.bindings_in(module), carriers, module) if carriers else {}

    def _own(self, imported: str, importer: Module) -> Module | None:
        stem = self._program.resolve(imported, importer)
        own = None if stem is None else self._program.module_at(stem, importer.is_python)
        return None if own is importer else own

    def _carriers(self, importer: Module, hops: int) -> dict[str, Module]:
        """By their imports, the project's modules that pass on an outside name which the importer may take."""
        found = {}
        for imported, listed in importer.imports.items():
            own = self._own(imported, importer)
            if own and self._may_take(listed, own) and self._offered_by(own, hops):
                found[imported] = own
        return found

    def _may_take(self, listed: str, own: Module) -> bool:
        offered = self._may_pass_on(own)
        if not (offered and own.is_python) or WHOLE in listed or "*" in listed:
            return bool(offered)
        names = (name for name in WORD.findall(_COMMENT.sub("", listed)) if name in offered or "*" in offered)
        return any(not has_any(own, f"def {name}".encode(), f"class {name}".encode()) for name in names)

    def _followed(
        self, bindings: dict[str, Binding], carriers: dict[str, Module], module: Module
    ) -> dict[str, Binding]:
        found: dict[str, Binding] = {}
        for name, binding in bindings.items():
            offered = self._offered[carriers[binding.package]] if binding.package in carriers else {}
            if binding.name in ("", "*"):  # the whole module
                prefix = "" if name.startswith("*") else f"{name}."
                used = whole_words_held(module, *map(str.encode, offered)) if prefix and offered else offered
                found |= {prefix + key: offered[key] for key in used}
            elif binding.name in offered:
                found[name] = offered[binding.name]
            elif star := next((each for key, each in offered.items() if key.startswith("*")), None):
                defined = re.search(
                    rf"(?:def|class|function|const) {binding.name}\b".encode(), carriers[binding.package].source
                )
                found |= {} if defined else {name: Binding(star.package, binding.name)}
        return found

    def _offered_by(self, module: Module, hops: int) -> dict[str, Binding]:
        if module not in self._offered and hops:
            self._offered[module] = {}  # modules may import each other
            names, bindings = self._may_pass_on(module), self.bindings_in(module)
            if not module.is_python:
                bindings = {name: each for name, each in bindings.items() if name in names} | _exports_in(module)
            outside = {name: each for name, each in bindings.items() if not self._own(each.package, module)}
            self._offered[module] = outside | self._followed(bindings, self._carriers(module, hops - 1), module)
        return self._offered.get(module, {})


def _may_pass_on(module: Module) -> frozenset[str]:
    """A quick look for the imported names that another file can take from this one. A star stands for any."""
    if not module.imports:
        return frozenset()
    if not module.is_python:
        return frozenset(_listed_exports(module))
    listed = " ".join(module.imports.values())
    if "*" in listed or has_any(module, *_LOADERS):
        return frozenset("*")
    return module.packages.union(WORD.findall(listed), _module_aliases(module))


@glance
def _module_aliases(text: FileText) -> list[str]:
    lines = on_lines_with(_PLAIN_IMPORT, text.source, (b"import",))
    return [alias for line in lines if b" as " in line[1] for _, alias in ALIAS.findall(line[1].decode())]


@glance
def _listed_exports(script: FileText) -> list[str]:
    lists = starting_with(_EXPORTS_NAMES, script.source, (b"export",))
    return split_words(b" ".join(each[0] for each in lists))


@glance
def _exports_in(text: FileText) -> dict[str, Binding]:
    """Of `export ... from`. Each `export *` has a key of its own, which starts with the star."""
    found = {}
    for listed, package in _SCRIPT_EXPORT.findall(text.code):
        for name, alias, _ in _BINDING.findall(listed.decode()):
            key = alias or (f"*{package.decode()}" if name == "*" else name)
            found[key] = Binding(package.decode(), "" if name == "*" and alias else name)
    return found
