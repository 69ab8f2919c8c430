"""Finds the literal occurrences of the names that a framework lists under `flags`."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from grader.facts import Fact, Place, Setting
from grader.program.glances import has_any
from grader.program.modules import Module

MAX_IN_A_FILE = 50
# After a name: perhaps an annotation or a key's closing quote, then its value.
VALUE = rb"""(?:\s{0,9}:[^=\n,'"]{1,60}=|["']\s{0,9}:|\s{0,9}=(?!=))\s{0,99}(\{|\w+\b(?![.(\[])|"\w*"|'\w*'|)"""


def find_flags(modules: Iterable[Module], flags: Sequence[str], imports: Sequence[str]) -> Iterator[Fact]:
    """A plain name is a setting, in any file. `name*` and a phrase count only in files that import the framework."""
    stems = [(flag, flag.removesuffix("*").encode()) for flag in flags]
    settings = [(flag, stem) for flag, stem in stems if flag.isidentifier()]
    packages = set(imports)
    for module in (module for module in modules if module.is_python):
        imports_it = packages and not packages.isdisjoint([name.partition(".")[0] for name in module.imports])
        sought = stems if imports_it else settings
        for flag, stem in sought if has_any(module, *(stem for _, stem in sought)) else ():
            if stem not in module.source:
                continue
            if flag.isidentifier():
                yield from _matches(module, module.code, flag, re.escape(stem) + VALUE)
            elif flag.endswith("*"):
                yield from _matches(module, module.code, flag, re.escape(stem) + rb"\w*[()]")
            else:
                yield from _matches(module, module.source, flag, re.escape(stem))


def _matches(module: Module, text: bytes, flag: str, pattern: bytes) -> Iterator[Fact]:
    for _, match in zip(range(MAX_IN_A_FILE), re.finditer(pattern, text), strict=False):
        if flag.isidentifier() and flag.islower() and re.fullmatch(rb"\w", text[match.start() - 1 : match.start()]):
            continue
        place = Place(path=module.path, line=text.count(b"\n", 0, match.start()) + 1)
        yield Fact(name=flag, place=place, settings=(_setting(flag, match[1]),) if flag.isidentifier() else ())


def _setting(name: str, literal: bytes) -> Setting:
    if literal == b"{":
        return Setting(name=name, value=True, source="set")
    with suppress(ValueError, SyntaxError):
        value = ast.literal_eval(literal.decode())
        # Only a bare word is kept, so that no key can be.
        if not isinstance(value, str) or value.isalpha():
            return Setting(name=name, value=value, source="set")
    return Setting(name=name, source="unknown")
