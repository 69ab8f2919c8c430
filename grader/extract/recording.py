"""What has been seen so far in an abstract run: the events, and the frameworks' components."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

from grader.extract.components.model import Component
from grader.extract.events import Act, Ask, Event, enclosing_tool
from grader.extract.gates.approvers import Approvers
from grader.extract.generations import Generation
from grader.extract.project.flags import find_flags
from grader.extract.project.versions import Versions
from grader.facts import Fact
from grader.frameworks.catalog import Catalog, Framework
from grader.frameworks.conventions import load_conventions
from grader.frameworks.libraries import load_libraries
from grader.frameworks.schema import Symbol
from grader.program.context import Context
from grader.program.evaluator import Evaluator
from grader.program.settings import load_behind
from grader.program.syntax import Site
from grader.program.values import (
    FIXED,
    UNKNOWN,
    Arguments,
    Const,
    Opaque,
    Origin,
    Step,
    Value,
    is_steered,
)

Happening = TypeVar("Happening", bound=Event)


class Recording:
    def __init__(self, evaluator: Evaluator, catalog: Catalog, versions: Versions) -> None:
        self.evaluator = evaluator
        self.catalog = catalog
        self.versions = versions
        self.words = load_libraries().data
        self.approvers = Approvers(evaluator)
        self.events: list[Event] = []
        self.components: list[Component] = []
        self.declared: dict[Value, Component] = {}  # by the part of a file that describes each
        self.shared: dict[str, Value] = {}  # what the latest run was given for its tools and hooks
        self._written: dict[str, list[Fact]] = {}
        self._symbols: dict[tuple[str, bool], tuple[Framework, str] | None] = {}

    @property
    def clock(self) -> int:
        return len(self.events)

    @property
    def context(self) -> Context:
        return self.evaluator.context

    def note(self, event: Happening) -> Happening:
        event.order = len(self.events)
        self.events.append(event)
        if isinstance(event, Generation):
            event.blind_branches, event.timeout = self.evaluator.control.blind_branches, self.evaluator.time_limit
        if isinstance(event, (Act, Ask)) and (tool := enclosing_tool(event.context)):
            tool.acts.append(event) if isinstance(event, Act) else tool.asks.append(event)
        return event

    def is_models_turn(self) -> bool:
        """Whether the program is here because of what a model said."""
        return (
            self.context.label is not None
            or self.context.case is not None
            or any(is_steered(frame.origin) for frame in self.context.frames())
        )

    def latest_answer(self, anywhere: bool = False) -> Origin:
        for event in reversed(self.events):
            if isinstance(event, Generation) and (anywhere or event.context.entry is self.context.entry):
                return frozenset([event.source])
        return FIXED

    def switches(self) -> Iterator[Component]:
        return (c for c in self.components if c.role == "switch" and c.context.presence != "off")

    def written_as(self, name: str) -> list[Fact]:
        """Where the project gives a value under a setting's name, if the name is a telling one."""
        if name not in self._written:
            self._written[name] = (
                list(find_flags(self.evaluator.program.shipped, [name, name.upper()], ()))
                if "_" in name and "config" not in name
                else []
            )
        return self._written[name]

    def usual_value(self, name: str) -> Const | None:
        literals = [
            (flag.settings[0].value, flag.place) for flag in self.written_as(name) if flag.settings[0].value is not None
        ]
        counts = Counter(value for value, _ in literals)
        value, at = max(literals, key=lambda literal: counts[literal[0]], default=(None, None))
        return Const(value, (Step(Site(at.path, at.line, at.line), "written under this name"),)) if at else None

    def symbol_of(self, name: str) -> tuple[Framework, str] | None:
        """The framework, and the key in its data, of an imported name."""
        module = self.evaluator.scope.module
        if (name, module.is_python) not in self._symbols:
            frameworks = (
                [] if "(" in name else self.catalog.importing(name, "python" if module.is_python else "typescript")
            )
            frameworks = [*frameworks, *(self.catalog.frameworks[b] for f in frameworks for b in f.body.borrows)]
            owner, _, last = name.rpartition(".")
            # `Agent.from_tools` is a way to make an `Agent`.
            names = (name, owner) if last[:1].islower() and owner.rpartition(".")[2][:1].isupper() else (name,)
            found = ((framework, key) for n in names for framework in frameworks if (key := framework.key_of(n)))
            self._symbols[name, module.is_python] = next(found, None) or self._look_alike(names[-1])
        return self._symbols[name, module.is_python]

    def _look_alike(self, name: str) -> tuple[Framework, str] | None:
        """Another package's `RetryAgentExecutor` is taken to extend the `AgentExecutor` of a framework in use."""
        if not name.endswith(load_conventions().runs.extended_classes) or name.startswith(UNKNOWN) or "(" in name:
            return None
        frameworks = (self.catalog.frameworks[used] for used in self.versions.used_in)
        return next(
            ((f, key) for f in frameworks for key in f.body.symbols if "Agent" in key and name.endswith(key)), None
        )

    def make(
        self, framework: Framework, key: str, name: str, arguments: Arguments, symbol: Symbol | None = None
    ) -> Component:
        kinds = [key] if symbol else framework.lineage(key)
        component = Component(framework, kinds, symbol or framework.symbol(key), f"{name}()", self.context)
        component.at = arguments.at
        documents = self.evaluator.documents
        loaded = {
            key: found
            for key, path in component.symbol.loads.items()
            if (found := documents.matching(path, arguments.at.path))
        }
        component.note_arguments(arguments)
        component.take(arguments.after(Arguments(arguments.at, (), loaded)), component.symbol.params)
        if path := component.fields.get(component.symbol.reads or ""):
            component.take(Arguments(arguments.at, (), {"options": load_behind(self.evaluator, path) or Opaque()}))
        self.components.append(component)
        return component
