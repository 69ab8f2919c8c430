"""Known frameworks whose classes are picked by a name that is only known at run time."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, repeat

from grader.extract.components.model import ACTORS
from grader.extract.project.survey import Survey
from grader.facts import Unread
from grader.frameworks.catalog import Framework
from grader.program.documents import MAX_BYTES
from grader.program.file_text import FileText
from grader.program.glances import glance, has_any
from grader.program.modules import Module
from grader.program.scalars import scalars_in
from grader.sources.searching import holds_any, starting_with
from grader.sources.snapshot import Snapshot

IMPORTING = (b"import_module(", b"__import__(", b"locate(", b"resolve_name(", b"import_string(", b"instantiate(")
PYTHON_IMPORT = re.compile(rb"\b(?:%b)" % b"|".join(map(re.escape, IMPORTING)))
COMPUTED_SCRIPT_IMPORT = re.compile(rb"""(?:import|require)\((?!\s*["'][^"'\n]*["']\s*\))""")
NAMES_START = re.compile(rb"""\s*f?["'](\w+)[\w.]*(["']\s*[,)])?""")
DOTTED_TEXT = re.compile(rb"""["'`](@?[\w/.:-]{2,100})["'`{$]""")
# A member that is named by anything but one plain text.
PYTHON_MEMBER = rb"getattr\(\s*%(name)b[\w.]*\s*,|(?:vars|getmembers|attrgetter\([^()]*\))\(\s*%(name)b\b"
OR_ITS_DICT = rb"|\b%(name)b[\w.]*\.__dict__"  # slow to search for
MEMBER_OF_AN_IMPORT = re.compile(rb"""getattr\(\s*[\w.]*import(?:_module|__)\(\s*["']([\w.]+)["'][^()]*\),\s*+[^"']""")
SCRIPT_MEMBER = rb"""(?<![\w.])%(name)b(?: as \w+\))?\[(?!\])"""
PYTHON_SIGNS = [
    re.compile(sign)
    for sign in (
        rb"""getattr\(\s*(?!self\b)[\w.]++(?:\(|,\s*+(?!["']\w+["']\s*[,)]))""",
        rb"attrgetter",
        rb"vars\(",
        b"getmembers",
        b"__dict__",
        rb"globals\(",
    )
]
SCRIPT_SIGNS = [re.compile(sign) for sign in (rb"\* as ", rb"require\(", rb"import\(")]
MAX_LOOK_UPS = 50
IMPORTING_PACKAGES = frozenset(["importlib", "pydoc", "pkgutil", "django", "werkzeug", "hydra"])
LOOKS_UP_GLOBALS = re.compile(rb"""globals\(\)(?:\[(?!["'])[^\n\]]*\](?! *=[^=])|\.get\((?!["']))""")


def computed_uses(survey: Survey, modules: Sequence[Module], others: Sequence[str]) -> Iterator[Unread]:
    """`others` are the files that may hold the names, where it is worth looking there."""
    loading: list[tuple[Module, int]] = []
    for module in modules:
        yield from _members(survey, module)
        if (offset := _computed_import(survey, module)) is not None:
            texts = list(_dotted_texts(module))
            named = list(_named_frameworks(survey, module.path, texts, module))
            yield from [_lead(module, offset, named[0][0]), *(lead for _, lead in named)] if named else ()
            loading.append((module, offset))
    for path in others if loading else ():
        loader = max(loading, key=lambda each: b"getattr(" in each[0].code)
        for framework, lead in _named_frameworks(survey, path, _values_in(survey.snapshot, path), loader[0]):
            yield from (_lead(*loader, framework), lead)


def _values_in(snapshot: Snapshot, path: str) -> list[tuple[str, int]]:
    """Of a settings file; or the packages that a list of requirements names. Each comes with its line."""
    name = path.rpartition("/")[2]
    is_requirements = name == "pyproject.toml" or (name.startswith("requirements") and name.endswith(".txt"))
    is_settings = name.endswith((".json", ".yaml", ".yml")) and not name.startswith(("package", "pnpm"))
    if not (is_requirements or is_settings) or len(source := snapshot.skim(path)) > MAX_BYTES:
        return []
    if is_settings:
        return [(each.value, each.line) for each in scalars_in(source.decode())]
    names = (re.match(r"""\s*["']?([\w-]*)""", line) for line in source.decode().split("\n"))
    return [(found[1].replace("-", "_"), number) for number, found in enumerate(names, 1) if found]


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
    if not _may_pick_a_member(module):
        return
    for member in MEMBER_OF_AN_IMPORT.finditer(module.code):
        if framework := _framework_of(survey, member[1].decode(), module):
            yield _lead(module, member.start(), framework)
    python_member = PYTHON_MEMBER + OR_ITS_DICT if b".__dict__" in module.code else PYTHON_MEMBER
    for name, binding in survey.reexports.bindings_in(module).items():
        framework = _framework_of(survey, binding.package, module)
        if framework is None:
            continue
        if module.is_python and framework.key_of(binding.name) and (found := LOOKS_UP_GLOBALS.search(module.code)):
            yield _lead(module, found.start(), framework)
        if not binding.name or (module.is_python and binding.name.islower() and not framework.key_of(binding.name)):
            pattern = (python_member if module.is_python else SCRIPT_MEMBER) % {b"name": re.escape(name.encode())}
            for found in islice(re.finditer(pattern, module.code), MAX_LOOK_UPS):
                if not re.match(rb"""\s*["']\w+["']\s*[,)\]]""", module.code[found.end() : found.end() + 200]):
                    yield _lead(module, found.start(), framework)


@glance
def _may_pick_a_member(text: FileText) -> bool:
    return any(sign.search(text.source) for sign in (PYTHON_SIGNS if text.is_python else SCRIPT_SIGNS))


@glance
def _may_compute_an_import(text: FileText) -> bool:
    return holds_any(text.source, (b"import(", b"require(")) and bool(COMPUTED_SCRIPT_IMPORT.search(text.source))


def _computed_import(survey: Survey, module: Module) -> int | None:
    if not module.is_python:
        found = _may_compute_an_import(module) and COMPUTED_SCRIPT_IMPORT.search(module.code)
        return found.start() if found else None
    signs = (b"__import__(",) if IMPORTING_PACKAGES.isdisjoint(module.packages) else IMPORTING
    calls = starting_with(PYTHON_IMPORT, module.code, IMPORTING) if has_any(module, *signs) else ()
    for call in calls:
        start = NAMES_START.match(module.code, call.end())
        is_literal = start and start[2] and b"import" in call[0]
        if not (is_literal or (start and survey.program.resolve(start[1].decode(), module) is not None)):
            return call.start()
    return None


def _dotted_texts(module: Module) -> Iterator[tuple[str, int]]:
    """With their lines. Those that a plain import statement holds are left out."""
    for number, line in enumerate(module.code.split(b"\n"), 1):
        texts = DOTTED_TEXT.finditer(line)
        yield from ((text[1].decode(), number) for text in texts if not line.endswith(b"from ", 0, text.start()))


def _named_frameworks(
    survey: Survey, path: str, texts: Sequence[tuple[str, int]], loader: Module
) -> Iterator[tuple[Framework, Unread]]:
    """A text names a framework's module, and either one of its agents is named or the loader picks a member."""
    last_words = {re.split(r"[.:]", text)[-1] for text, _ in texts}
    for text, line in texts:
        imported = text.partition(":")[0].rstrip(".")
        if not imported or (framework := _framework_of(survey, imported, loader)) is None:
            continue
        # `agents` and `ai` are everyday words, which count only as the start of a dotted name.
        is_telling = text.startswith(("@", framework.name[:4]))
        if not is_telling and text.isalpha():
            continue
        words = last_words | loader.words if is_telling else last_words
        picks_a_member = is_telling and imported in framework.header.imports and "getattr" in loader.words
        if picks_a_member or any(_acts(framework, key) for word, key in framework.last_names.items() if word in words):
            yield (
                framework,
                Unread(path=path, line=line, why=f"names a part of {framework.name} that is loaded by name"),
            )


def _acts(framework: Framework, key: str) -> bool:
    symbol = framework.symbol(key)
    return symbol.role in ACTORS or bool(symbol.starts)
