"""Packages and classes that the frameworks' data lacks, and that are used as agents are."""

import posixpath
import re
import sys
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache, cached_property, lru_cache

from grader.extract.leads.calls import Call, calls_of
from grader.extract.leads.likeness import agent_word, is_like_an_agent
from grader.extract.project.bindings import Binding
from grader.extract.project.shipping import workspace_packages
from grader.extract.project.survey import Survey, is_model_package
from grader.facts import Unread
from grader.frameworks.catalog import Catalog
from grader.frameworks.libraries import load_libraries
from grader.frameworks.ungraded import load_ungraded
from grader.program.file_text import WHOLE, FileText
from grader.program.glances import glance
from grader.program.modules import Module
from grader.program.workspaces import package_of
from grader.sources.searching import encoded, holds_any, words_held

DEFINITION = re.compile(rb"^(?:export )?(?:async )?(?:class|function|def|var|const) (\w+)", re.M)
ADDS_A_TOOL = re.compile(rb"ools?[(\n]")
MAX_DEFINITIONS = 10
MAX_CACHED_NAMES = 20_000


@cache
def _tool_keywords() -> list[re.Pattern[bytes]]:
    """One for each first three letters, since a pattern that starts with a literal is many times quicker."""
    words = load_ungraded().words.tools
    endings = {word[:3]: "|".join("_?".join(w[3:]) for w in words if w[:3] == word[:3]) for word in words}
    return [
        re.compile(rf"""{stem}(?<![\w.]{stem})_?(?i:{rest})["']?\s*[=:,}}]""".encode())
        for stem, rest in endings.items()
    ]


@cache
def _agent_calls() -> dict[bytes, re.Pattern[bytes]]:
    """Without the first letter, which may be of either case."""
    ending = rb"s?(?:\.\w+\(| as |[(<]|\):| \{)"
    return {word[1:]: re.compile(word[1:] + ending) for word in encoded(load_ungraded().words.agent)}


@lru_cache(maxsize=MAX_CACHED_NAMES)
def _listed_names(package: str) -> tuple[str, ...] | None:
    """The patterns for what builds an agent, if the data knows the package."""
    listed = load_ungraded().agent_packages
    names = (package.partition(".")[0], ".".join(package.split(".")[:2]), package_of(package))
    key = next((name for name in (*names, f"{package.partition('/')[0]}/*") if name in listed), None)
    return None if key is None else listed[key] or ("*",)


@lru_cache(maxsize=MAX_CACHED_NAMES)
def _has_no_data(name: str, is_python: bool, catalog: Catalog) -> bool:
    if name.startswith((".", "/", "~", "#", "$", "@/", "node:")):
        return False
    if is_python and name.partition(".")[0] in sys.stdlib_module_names:
        return False
    if catalog.importing(name, "python" if is_python else "typescript"):
        return False
    return _listed_names(name) is not None or not (is_model_package(name) or load_libraries().use_of(f"{name}.call"))


@glance
def _may_give_tools(text: FileText) -> bool:
    source = text.source
    if b"gpt-" in source:
        return True
    names_a_model = holds_any(source, (b"odel", b"llm", b"claude"))
    return names_a_model and any(keyword.search(source) for keyword in (ADDS_A_TOOL, *_tool_keywords()))


@glance
def _calls_an_agent(text: FileText) -> bool:
    calls = _agent_calls()
    return any(calls[word].search(text.source) for word in words_held(text.source, tuple(calls)))


class OutsideCalls:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._calls_an_agent = cache(_calls_an_agent)

    def like_agents(self, module: Module) -> Iterator[Unread]:
        packages = {name for name in module.imports if _has_no_data(name, module.is_python, self._survey.catalog)}
        if packages and not _may_give_tools(module):
            packages = {name for name in packages if _listed_names(name) or self._may_name_an_agent(name, module)}
        packages = {name for name in packages if not self._is_own(name, module)}
        bindings = {name: each for name, each in self._passed_on(module) if not name.startswith("*")}
        if not (packages or bindings):
            return
        imported = self._survey.reexports.bindings_in(module)
        bindings |= {name: each for name, each in imported.items() if each.package in packages}
        if star := bindings.pop("*", None):
            called = set(re.findall(r"(?<![\w.])([A-Z]\w+)\(", module.code.decode())) - self._bound_names(module)
            bindings |= {name: Binding(star.package, name) for name in sorted(called)}
        for call in calls_of(module, bindings):
            is_listed = _listed_names(call.binding.package) is not None
            if self._is_listed_use(call) or is_like_an_agent(call, module.code, package_tells=not is_listed):
                why = f"uses {call.binding.package}, which seems to build or run an agent and has no framework data"
                yield Unread(path=module.path, line=module.place_of(call.offset).line, why=why)

    def _passed_on(self, module: Module) -> Iterator[tuple[str, Binding]]:
        for name, each in self._survey.reexports.taken_by(module).items():
            if _has_no_data(each.package, module.is_python, self._survey.catalog) and not self._is_own(
                each.package, module
            ):
                yield name, each

    def _bound_names(self, module: Module) -> set[str]:
        defined = (name.decode() for name in DEFINITION.findall(module.code))
        return {*self._survey.reexports.bindings_in(module), *defined}

    def _may_name_an_agent(self, package: str, module: Module) -> bool:
        listed = module.imports[package]
        if module.is_python and WHOLE not in listed and "*" not in listed:
            return bool(agent_word().search(f"{package} {listed}".lower()))
        return bool(agent_word().search(package)) or self._calls_an_agent(module)

    def _is_own(self, name: str, module: Module) -> bool:
        program = self._survey.program
        if module.is_python:
            stem = program.resolve(name, module) or program.resolve(name.partition(".")[0], module)
            # A script may be named after the package that it imports.
            return stem is not None and f"{stem}.py" != module.path
        if program.resolve(name, module) is not None:
            return True
        if _listed_names(name) is None and "/" in name and program.resolve(f"~/{name.lstrip('@')}", module):
            return True
        return package_of(name) in self._workspace

    @cached_property
    def _workspace(self) -> dict[str, str]:
        return workspace_packages(self._survey.snapshot)

    def _is_listed_use(self, call: Call) -> bool:
        patterns = _listed_names(call.binding.package) or ()
        return any(fnmatchcase(name, pattern) for name in call.names for pattern in patterns)


def unlisted_agents(survey: Survey, module: Module) -> Iterator[Unread]:
    """A known framework may have gained a kind of agent that its data doesn't list."""
    language = "python" if module.is_python else "typescript"
    owners = {name: found for name in module.imports if (found := survey.catalog.importing(name, language))}
    outside = {name for name in owners if survey.program.resolve(name, module) is None}
    if not outside:
        return
    imported = survey.reexports.bindings_in(module)
    for call in calls_of(module, {name: each for name, each in imported.items() if each.package in outside}):
        frameworks = owners[call.binding.package]
        is_listed = any(each.header.library or each.lists_name(name) for each in frameworks for name in call.names)
        # Only a class is taken for one, since `run` and `invoke` are also called on what a listed name gives.
        is_class = call.names[-1][:1].isupper()
        if is_class and not is_listed and is_like_an_agent(call, module.code, package_tells=True):
            why = f"uses {call.names[-1]}, which seems to be an agent that the data on {frameworks[0].name} lacks"
            yield Unread(path=module.path, line=module.place_of(call.offset).line, why=why)


def own_definitions(survey: Survey, modules: Sequence[Module]) -> Iterator[Unread]:
    """The project is a known framework, as its published package is, and brings model clients of its own."""
    folder, data = survey.snapshot.subfolder, load_ungraded()
    for name, place in workspace_packages(survey.snapshot).items():
        frameworks = [each for each in survey.catalog.importing(name, "typescript") if name in each.header.imports]
        if place != folder or not (name in data.agent_packages or any(not f.header.library for f in frameworks)):
            continue
        symbols = [key for each in frameworks for key in each.body.symbols if each.symbol(key).starts]
        patterns = (*data.agent_packages.get(name, ()), *symbols, "*Agent")
        why = f"defines the agents of the framework {name}"
        found = [
            Unread(path=module.path, line=module.place_of(match.start()).line, why=why)
            for module in modules
            for match in DEFINITION.finditer(module.code)
            if any(fnmatchcase(match[1].decode(), pattern) for pattern in patterns)
        ]
        manifest = posixpath.join(folder, "package.json")
        line = survey.snapshot.skim(manifest).partition(b'"name"')[0].count(b"\n") + 1
        yield from found[:MAX_DEFINITIONS] or [Unread(path=manifest, line=line, why=why)]
