"""What a file's imports bind, also where an outside name comes by way of the project's own modules."""

import re
from functools import cache
from typing import NamedTuple

from grader.program.file_text import WHOLE, FileText
from grader.program.glances import glance
from grader.program.modules import WORD, Module, Program

_FROM_IMPORT = re.compile(rb"from[ \t]+([\w.]+)[ \t]+import[ \t]*(\([^()]{0,4000}\)|[^\n]*)")
_PLAIN_IMPORT = re.compile(rb"\n[ \t]*+import[ \t]+([\w., \t]+)")
_LOADS = re.compile(rb"""import(?:_module|__)\(\s*["']([\w.]+)["']""")  # far quicker to look for than the next
_LOADED = re.compile(rb"(?<![\w.])(\w++) *= *[\w.]*" + _LOADS.pattern)
_SCRIPT_IMPORT = re.compile(
    rb"""\b(?:import(?! type\b)|const|let|var)\s([\w\s{},*:$]{1,2000}?)"""
    rb"""(?:from\s*|=\s*(?:await )?(?:require|import)\(\s*)["'`]([^"'`\n]+)"""
)
_BINDING = re.compile(r"(\w+|\*)(?:\s+as\s+(\w+)|\s*:\s*(\w+))?")
_SCRIPT_EXPORT = re.compile(rb"""export\s*(\{[^{}]{0,2000}\}|\*(?: as \w+)?)\s*from\s*["']([^"'\n]+)""")
_EXPORTS_NAMES = re.compile(rb"export *[{*]|exports *= *\{")
_COMMENT = re.compile("#.*")
MAX_HOPS = 8


class Binding(NamedTuple):
    package: str  # as the import has it
    name: str  # what the package calls it; empty for the package itself, or its default export


@glance
def bindings_in(text: FileText) -> dict[str, Binding]:
    found: dict[str, Binding] = {}
    if not text.is_python:
        for listed, package in _SCRIPT_IMPORT.findall(text.code):
            listed = re.split(rb"\b(?:import|const|let|var)\s", listed)[-1].decode()
            for name, alias, field in _BINDING.findall(re.sub(r"\btype +\w+", "", listed)):
                is_named = name != "*" and "{" in listed and name in listed[listed.index("{") :]
                found[alias or field or name] = Binding(package.decode(), name if is_named else "")
        return found
    for listed in _PLAIN_IMPORT.findall(b"\n" + text.code):
        for words in filter(None, map(str.split, listed.decode().split(","))):
            root = words[0].partition(".")[0]
            found[words[-1] if "as" in words else root] = Binding(words[0], "")
    for package, listed in _FROM_IMPORT.findall(text.code):
        for name, alias, _ in _BINDING.findall(listed.decode(errors="replace")):
            found[alias or name] = Binding(package.decode(), name)
    loaded = _LOADED.findall(text.code) if _LOADS.search(text.code) else ()
    return found | {name.decode(): Binding(package.decode(), "") for name, package in loaded}


class Reexports:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._offered: dict[Module, dict[str, Binding]] = {}
        self.taken_by = cache(self._taken_by)
        self.bindings_in = cache(bindings_in)
        self._exports_names = cache(_exports_names)
        self._defines = cache(_defines)

    def _taken_by(self, module: Module) -> dict[str, Binding]:
        """The outside names that a file gets from the project's own modules, by what it calls them."""
        carriers = {name: own for name in module.imports if (own := self._carrier(name, module))}
        return self._followed(self.bindings_in(module), carriers, module, MAX_HOPS) if carriers else {}

    def _own(self, imported: str, importer: Module) -> Module | None:
        stem = self._program.resolve(imported, importer)
        own = None if stem is None else self._program.module_at(stem, importer.is_python)
        return None if own is importer else own

    def _carrier(self, imported: str, importer: Module) -> Module | None:
        """The project's module behind an import, if a quick look leaves it possible that it passes a name on."""
        if (own := self._own(imported, importer)) is None or not own.imports:
            return None
        if not own.is_python:
            return own if self._exports_names(own) else None
        listed = importer.imports[imported]
        if WHOLE in listed or "*" in listed:
            return own
        return (
            None if all(self._defines(own, name.encode()) for name in WORD.findall(_COMMENT.sub("", listed))) else own
        )

    def _followed(
        self, bindings: dict[str, Binding], carriers: dict[str, Module], module: Module, hops: int
    ) -> dict[str, Binding]:
        found: dict[str, Binding] = {}
        for name, binding in bindings.items():
            offered = self._offered_by(carriers[binding.package], hops) if binding.package in carriers else {}
            if binding.name in ("", "*"):  # the whole module
                prefix = "" if name.startswith("*") else f"{name}."
                found |= {prefix + key: each for key, each in offered.items() if key in module.words or not prefix}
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
            bindings = self.bindings_in(module) | _exports_in(module)
            own = {each.package: found for each in bindings.values() if (found := self._own(each.package, module))}
            outside = {name: each for name, each in bindings.items() if each.package not in own}
            self._offered[module] = outside | self._followed(bindings, own, module, hops - 1)
        return self._offered.get(module, {})


@glance
def _exports_names(text: FileText) -> bool:
    return bool(_EXPORTS_NAMES.search(text.source))


@glance
def _defines(text: FileText, name: bytes) -> bool:
    return b"def " + name in text.source or b"class " + name in text.source


@glance
def _exports_in(text: FileText) -> dict[str, Binding]:
    """Of `export ... from`. Each `export *` has a key of its own, which starts with the star."""
    found = {}
    for listed, package in () if text.is_python else _SCRIPT_EXPORT.findall(text.code):
        for name, alias, _ in _BINDING.findall(listed.decode()):
            key = alias or (f"*{package.decode()}" if name == "*" else name)
            found[key] = Binding(package.decode(), "" if name == "*" and alias else name)
    return found
