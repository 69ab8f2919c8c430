"""The facts that a framework's data claims for the symbols that a project uses."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from packaging.specifiers import SpecifierSet

from grader.extract.indexed.project import Project
from grader.extract.inferred.abilities import inferred
from grader.extract.inferred.caps import Limit, cap_from
from grader.extract.loops.facts import explained
from grader.extract.project.versions import Versions
from grader.facts import Action, Agent, Cap, Effect, Fact, Gate, Loop, Output, Setting
from grader.frameworks.catalog import Framework
from grader.frameworks.schema import Claim, Condition, Symbol
from grader.frameworks.wording import any_of
from grader.index.files import Use

AGENT_ROLES = {"agent": "agent", "model": "agent", "team": "team", "chain": "chain", "graph": "chain"}
# A setting is given as a field, an argument, a builder's method or an annotation.
GIVEN = r"[.\s(,{{@]{}\b\s*[:=(.\n]"
GIVEN_A_VALUE = rb"%b\s*[:=(]\s*(?:\w+\(\)?\.?|\w+(?:\.|::))*(\w+)"


class Used(NamedTuple):
    framework: Framework
    key: str
    use: Use

    @property
    def symbol(self) -> Symbol:
        return self.framework.symbol(self.key)


class Symbols:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.versions = Versions(project.snapshot)
        self._is_given = cache(self._search_for)
        self.used = [used for framework in project.frameworks for used in self._uses_of(framework)]

    def _uses_of(self, framework: Framework) -> Iterator[Used]:
        graph, importers = self.project.graph, self.project.frameworks[framework]
        self.versions.used_in[framework.name] = importers[0].path
        for file in importers:
            for use in (*file.uses, *file.annotations):
                key = framework.key_of(".".join(use.names[-2:]))
                is_meant = use.is_call or use.name[0].isupper()  # and so is no variable that happens to have the name
                if key and is_meant and ("." in key or not graph.link(use).targets or use.receiver):
                    yield Used(framework, key, use)

    @cached_property
    def agents(self) -> list[Used]:
        """A bare model is an agent only where it is given tools."""
        built = (used for used in self.used if used.symbol.role in AGENT_ROLES)
        return [used for used in built if used.symbol.role != "model" or self.has_tools(used)]

    def has_tools(self, used: Used) -> bool:
        if used.symbol.tools in ((), ("*",)):
            return bool(used.symbol.tools)
        return self._is_given(used.framework, used.symbol.tools)

    def _search_for(self, framework: Framework, settings: tuple[str, ...]) -> bool:
        given = any_of(settings, GIVEN)
        return any(given.search(file.source) for file in self.project.frameworks[framework])

    def agent(self, used: Used) -> Agent:
        fields = inferred(used.use.function.name or used.key, used.use.place, f"{used.key} is used", guessed=False)
        role = AGENT_ROLES[used.symbol.role]
        return Agent.model_validate(
            fields | {"framework": used.framework.name, "construct_name": used.use.name, "role": role}
        )

    def claimed(self, used: Used) -> Iterator[Fact]:
        for topic in used.symbol.facts.values():
            if claim := next((claim for claim in topic if not claim.when or self._holds(claim.when, used)), None):
                yield from self._facts_of(claim, used)

    def _holds(self, condition: Condition, used: Used) -> bool:
        version = self.versions.of(used.framework)
        return (
            condition.has_tools in (None, self.has_tools(used))
            and (not condition.version or SpecifierSet(condition.version).contains(version, True))
            and (not condition.seen or any(each.key in condition.seen for each in self.used))
        )

    def _facts_of(self, claim: Claim, used: Used) -> Iterator[Fact]:
        place, note = used.use.place, claim.note or f"{used.key} is one of the framework's own"
        fields = inferred(".".join(used.use.names[-2:]), place, note, claim.guessed)
        if claim.action:
            yield Action(**fields, effects=(Effect(kind=claim.action, reach=claim.reach, place=place, note=note),))
        if claim.loop:
            caps = tuple(filter(None, (self._cap(name, used) for name in claim.caps)))
            fields["guessed"] = claim.guessed or any(cap.setting.source == "unknown" for cap in caps)
            is_set = any(cap.setting.source != "default" for cap in caps)
            caps = tuple(cap for cap in caps if (cap.setting.source != "default") == is_set)
            yield explained(Loop(**fields, repeats=claim.loop == "repeats", caps=caps))
        if claim.gate and claim.gate != "denies":  # which tools it stands before is not known
            yield Gate(**inferred(fields["name"], place, note), asks=claim.gate)
        if claim.output:
            yield Output(**fields, channel=claim.output)

    def _cap(self, name: str, used: Used) -> Cap | None:
        """By the value that is given nearest to the agent, or else the framework's default."""
        given, function = re.compile(GIVEN_A_VALUE % name.encode()), used.use.function
        near = [(used.use.file, function.span), *((file, file.top.span) for file in self.project.graph.files.values())]
        for file, span in near:
            if found := given.search(file.source, *span):
                limit = Limit(
                    found[1].decode().replace("_", "") if found[1][:1].isdigit() else found[1].decode(),
                    Use(found.start(), name, False, file).place,
                )
                cap = cap_from(limit, self.project.texts)
                named = {"name": name, "framework": used.framework.name}
                return cap and cap.model_copy(update={"setting": cap.setting.model_copy(update=named)})
        default = used.symbol.default_at(name, self.versions.of(used.framework))
        setting = Setting(name=name, value=default, source="default", framework=used.framework.name)
        return Cap(setting=setting.model_copy(update={"framework_default": default})) if default else None
