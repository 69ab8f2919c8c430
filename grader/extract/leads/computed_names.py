"""Known frameworks whose classes are picked by a name that is only known at run time."""

import re
from collections.abc import Iterator, Sequence
from itertools import repeat

from grader.extract.components import ACTORS
from grader.extract.leads.calls import bindings_in
from grader.extract.survey import Survey
from grader.facts import Unread
from grader.frameworks.catalog import Framework
from grader.program.documents import DOCUMENT_SUFFIXES, MAX_BYTES
from grader.program.modules import Module
from grader.program.scalars import scalars_in

IMPORTING = (b"import_module(", b"__import__(", b"locate(", b"resolve_name(", b"import_string(", b"instantiate(")
PYTHON_IMPORT = re.compile(rb"\b(?:%b)" % b"|".join(map(re.escape, IMPORTING)))
COMPUTED_SCRIPT_IMPORT = re.compile(rb"""(?:import|require)\((?!\s*["'][^"'\n]*["']\s*\))""")
DOTTED_TEXT = re.compile(rb"""["'`](@?[\w/.:-]{2,100})["'`{$]""")
# A member that is named by anything but one plain text.
PYTHON_MEMBER = rb"""getattr\(\s*%(name)b[\w.]*\s*,|(?:vars|getmembers)\(\s*%(name)b\b|\b%(name)b[\w.]*\.__dict__"""
SCRIPT_MEMBER = rb"""(?<![\w.])%(name)b(?: as \w+\))?\[(?!\])"""
PYTHON_SIGNS = [
    re.compile(sign)
    for sign in (
        rb"""getattr\(\s*(?!self\b)[\w.]+,\s*+(?!["']\w+["']\s*[,)])""",
        rb"vars\(",
        b"getmembers",
        b"__dict__",
        rb"globals\(",
    )
]
SCRIPT_SIGNS = [re.compile(sign) for sign in (rb"\* as ", rb"require\(", rb"import\(")]
IMPORTING_PACKAGES = frozenset(["importlib", "pydoc", "pkgutil", "django", "werkzeug", "hydra"])
LOOKS_UP_GLOBALS = re.compile(rb"globals\(\)(?:\[|\.get\()")


def computed_uses(survey: Survey, modules: Sequence[Module], others: Sequence[str]) -> Iterator[Unread]:
    """`others` are the files that may hold the names, where it is worth looking there."""
    loading: list[tuple[Module, int]] = []
    for module in modules:
        yield from _members(survey, module)
        if (offset := _computed_import(module)) is not None:
            texts = [(text, module.place_of(at).line) for text, at in _dotted_texts(module)]
            named = list(_named_frameworks(survey, module.path, texts, module))
            yield from [_lead(module, offset, named[0][0]), *(lead for _, lead in named)] if named else ()
            loading.append((module, offset))
    for path in (path for path in others if loading and path.endswith(DOCUMENT_SUFFIXES) and path[-5:] != ".toml"):
        source = survey.snapshot.skim(path)
        if len(source) <= MAX_BYTES and not re.search(r"package(-lock)?\.json$", path):
            values = [(each.value, each.line) for each in scalars_in(source.decode())]
            for framework, lead in _named_frameworks(survey, path, values, loading[0][0]):
                yield from (_lead(*loading[0], framework), lead)


def _lead(module: Module, offset: int, framework: Framework) -> Unread:
    why = f"picks a part of {framework.name} by a computed name"
    return Unread(path=module.path, line=module.place_of(offset).line, why=why)


def _framework_of(survey: Survey, imported: str, module: Module) -> Framework | None:
    frameworks = survey.catalog.importing(imported, "python" if module.is_python else "typescript")
    if not frameworks or survey.program.resolve(imported, module) is not None:
        return None
    return next((each for each in frameworks if not each.header.library), None)


def _members(survey: Survey, module: Module) -> Iterator[Unread]:
    language = "python" if module.is_python else "typescript"
    if not any(map(survey.catalog.importing, module.imports, repeat(language))):
        return
    if not any(sign.search(module.source) for sign in (PYTHON_SIGNS if module.is_python else SCRIPT_SIGNS)):
        return
    for name, binding in bindings_in(module).items():
        framework = _framework_of(survey, binding.package, module)
        if framework is None:
            continue
        if module.is_python and framework.key_of(binding.name) and (found := LOOKS_UP_GLOBALS.search(module.code)):
            yield _lead(module, found.start(), framework)
        if not binding.name or (module.is_python and binding.name.islower() and not framework.key_of(binding.name)):
            pattern = (PYTHON_MEMBER if module.is_python else SCRIPT_MEMBER) % {b"name": re.escape(name.encode())}
            for found in re.finditer(pattern, module.code):
                if not re.match(rb"""\s*["']\w+["']\s*[,)\]]""", module.code[found.end() : found.end() + 200]):
                    yield _lead(module, found.start(), framework)


def _computed_import(module: Module) -> int | None:
    if not module.is_python:
        is_likely = b"import(" in module.source or b"require(" in module.source
        found = (
            is_likely and COMPUTED_SCRIPT_IMPORT.search(module.source) and COMPUTED_SCRIPT_IMPORT.search(module.code)
        )
        return found.start() if found else None
    signs = (b"__import__(",) if IMPORTING_PACKAGES.isdisjoint(module.packages) else IMPORTING
    calls = PYTHON_IMPORT.finditer(module.code) if any(map(module.source.__contains__, signs)) else ()
    is_literal = re.compile(rb"""\s*["'][\w.]+["']\s*[,)]""").match
    return next(
        (call.start() for call in calls if b"import" not in call[0] or not is_literal(module.code, call.end())), None
    )


def _dotted_texts(module: Module) -> Iterator[tuple[str, int]]:
    """Apart from those that a plain import statement holds."""
    found = ((match[1].decode(), match.start()) for match in DOTTED_TEXT.finditer(module.code))
    return ((text, at) for text, at in found if not module.code.endswith(b"from ", 0, at))


def _named_frameworks(
    survey: Survey, path: str, texts: Sequence[tuple[str, int]], loader: Module
) -> Iterator[tuple[Framework, Unread]]:
    """A framework counts if a text names its module, and one of its agents is named too."""
    last_words = {re.split(r"[.:]", text)[-1] for text, _ in texts}
    for text, line in texts:
        if text and (framework := _framework_of(survey, text.partition(":")[0].rstrip("."), loader)):
            # `agents` and `ai` are everyday words, so the agent's name must then be in a text as well.
            words = last_words | loader.words if text.startswith(framework.name[:4]) else last_words
            if any(_acts(framework, key) for word, key in framework.last_names.items() if word in words):
                why = f"names a part of {framework.name} that is loaded by name"
                yield framework, Unread(path=path, line=line, why=why)


def _acts(framework: Framework, key: str) -> bool:
    symbol = framework.symbol(key)
    return symbol.role in ACTORS or bool(symbol.starts)
