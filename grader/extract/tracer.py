"""Watches an abstract run from outside: makes frameworks' components, and records what happens."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import TypeVar

from grader.extract.actions.dispatch import Dispatch
from grader.extract.actions.effects import Effects
from grader.extract.actions.files import is_whole_input
from grader.extract.actions.served import Served
from grader.extract.actions.tools import Tools
from grader.extract.components.model import ACTORS, Component, component_of, components_in, held_by
from grader.extract.components.runs import Runs
from grader.extract.events import (
    Act,
    Ask,
    Effect,
    Event,
    Generation,
    Show,
    Tool,
    enclosing_tool,
    offer_tools,
    written,
)
from grader.extract.gates.approvers import Approvers
from grader.extract.gates.pauses import note_resuming_call, note_resumption
from grader.extract.gates.waits import Waits
from grader.extract.project.flags import find_flags
from grader.extract.project.versions import Versions
from grader.facts import Fact
from grader.frameworks.catalog import Catalog, Framework
from grader.frameworks.schema import Symbol
from grader.program.context import Context
from grader.program.evaluator import Evaluator
from grader.program.modules import Program
from grader.program.settings import load_behind
from grader.program.syntax import ANONYMOUS, Site
from grader.program.values import (
    FIXED,
    Arguments,
    Closure,
    Const,
    Instance,
    Items,
    Opaque,
    Origin,
    Source,
    Step,
    Value,
    argument_source,
    indirect,
    is_steered,
    options_of,
)

Happening = TypeVar("Happening", bound=Event)

STEP_KEYS = re.compile(
    r"tool_?[cC]alls?|tool_?[rR]esults|function_calls?|intermediate_steps|steps|new_?[iI]tems|raw_responses|tasks_output"
    r"|(all_|new_|inner_|chat_|_oai_)?messages(_json)?|chat_history|fullStream|reasoning\w*|thoughts?|stream_events|logs"
    r"|to_input_list"
)
ANSWER_KEYS = (
    -1,
    "final_output",
    "finalOutput",
    "summary",
    "result",
    "last_message",
    "output",
    "textStream",
    "delta",
    "text_stream",
)
CALL_KEYS = ("input", "arguments", "args", "function", "name")
BOOKKEEPING_KEYS = re.compile(
    r"usage\w*|\w*_tokens|cost|id|\w+_id|model|created|status|status_code|finish_reason|stem|suffix"
)
BUILDING = re.compile(r"compile|build|clone|copy|(with|add|set|bind|as|register|configure|from|create)(_.*|[A-Z].*)?")
WAITS_FOR_OTHERS = re.compile(rb"new Promise|withResolvers|\.wait(_for)?\(|[fF]uture|[qQ]ueue\w*\.get\(")
TELLING_RUNS = re.compile(r"initiate_chat|kickoff|run_stream|astream|print_response")
CHAIN, ALL_OF = "chain", "all of"


class Tracer:
    """The evaluator's host."""

    def __init__(self, program: Program, catalog: Catalog, versions: Versions) -> None:
        self._written: dict[str, list[Fact]] = {}
        self.catalog = catalog
        self.versions = versions
        self.events: list[Event] = []
        self.components: list[Component] = []
        self.declared: dict[Value, Component] = {}  # by the part of a file that describes each
        self.effects = Effects(self)
        self.words = self.effects.libraries.data
        self.tools = Tools(self)
        self.dispatch = Dispatch(self)
        self.picked, self.looked_up, self.branch = self.dispatch.picked, self.dispatch.looked_up, self.dispatch.branch
        self.served = Served(self)
        self.waits = Waits(self)
        self.runs = Runs(self)
        self.evaluator: Evaluator = Evaluator(program, self)
        self.approvers = Approvers(self.evaluator)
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

    def act(self, at: Site, effect: Effect) -> None:
        self.waits.before_act(effect)
        self.note(Act(at, self.context, effect=effect, unsettled=self.evaluator.control.unsettled))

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
        if not name.endswith("Executor") or name[0] == "?" or "(" in name:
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
        documents = self.evaluator.calls.documents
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

    def call(self, callee: Opaque, arguments: Arguments, subclass: Instance | None = None) -> Value | None:
        if isinstance(callee, Component):
            return self._call_component(callee, "__call__", arguments)
        method = callee.name.rpartition(".")[2]
        if method in self.effects.libraries.data.resumes:
            note_resuming_call(self, callee, arguments)
        if not self.words.continues.isdisjoint([method, *arguments.keywords]):
            note_resumption(self, says_yes=True, is_sure=False)
        if receiver := self._receiver(callee, method):
            return self._call_component(receiver, method, arguments)
        if (found := self.symbol_of(callee.name)) is None:
            return None if subclass else self.effects.call(callee, arguments)
        if loaded := next(
            (self.declared[v] for v in options_of(arguments.get(0) or Opaque()) if v in self.declared), None
        ):
            return loaded
        component = self.make(*found, callee.name, arguments)
        if subclass:
            component.instance, component.at = subclass, subclass.at
            subclass.base = component
        elif component.role == "run" or component.symbol.starts:
            return self.runs.start(component, arguments)
        elif (
            is_steered(arguments.origin)
            and component.acts
            and (component.framework.header.library or (component.title.islower() and not component.symbol.toolsets))
        ):
            result = self.tools.use(component, "run", arguments)
            return component if component.framework.header.library else result
        elif component.role == "part" and component.symbol.tools:  # such as `register_function(f, caller=agent)`
            for agent, _ in (found for value in arguments.keywords.values() for found in components_in(value)):
                agent.attached += [component] if agent.role == "agent" and component.title.islower() else []
        return component

    def _receiver(self, callee: Opaque, method: str) -> Component | None:
        if isinstance(callee.owner, Component):
            return callee.owner
        if not callee.origin:
            return self._guess_receiver(method) if callee.name[0] == "?" and TELLING_RUNS.search(method) else None
        held = held_by(callee)
        # A sandbox's methods hang off its attributes, and an unknown wrapper is run as what it wraps.
        nested = next((link for link in callee.lineage() if isinstance(link, Component) and link.role == "tool"), None)
        runnable = [c for c in held if (listed := c.symbol.methods.get(method)) and listed.role == "run"]
        return nested or max(runnable, key=lambda c: (c.role in ACTORS, self.components.index(c)), default=None)

    def _guess_receiver(self, method: str) -> Component | None:
        """Of an unknown object, a method that only a framework's agents have."""
        able = [c for c in self.components if c.role in ACTORS and method in c.symbol.methods and not c.generation]
        return max(reversed(able), key=lambda component: "Proxy" in component.title, default=None)

    def _call_component(self, receiver: Component, method: str, arguments: Arguments) -> Value:
        decorates = len(arguments.positional) == 1 and isinstance(arguments.positional[0], Closure)
        if method == "__call__" and decorates and receiver.role not in ACTORS:
            receiver.unnamed.append(arguments.positional[0])
            return receiver
        if listed := receiver.symbol.methods.get(method):
            call = self.make(receiver.framework, method, method, arguments, listed)
            call.receiver = receiver
            if listed.role == "run" or listed.starts:
                return self.runs.start(call, arguments)
            if listed.role == "part":
                receiver.attached.append(call)
                if receiver.role == "tool":
                    return self.tools.use(receiver, method, arguments)
                return call if "*" in listed.tools and not arguments.positional else receiver
            return call
        if receiver.role == "tool" or (receiver.role == "part" and receiver.acts):
            return self.tools.use(receiver, method, arguments)
        if method == "pipe" and (chain := self.combine("|", receiver, Items(arguments.positional), arguments.at)):
            return chain
        if receiver.generation and not BUILDING.fullmatch(method):
            return Opaque("?", self.narrow(receiver.origin, method))
        receiver.take(arguments)
        return receiver

    def combine(self, operator: str, left: Value, right: Value, at: Site) -> Value | None:
        held = [component for side in (left, right) for component, _ in components_in(side)]
        if (model := next((c for c in held if c.role in ("model", *ACTORS)), None)) is None:
            if held and operator.startswith("&"):
                return self.make(
                    held[0].framework, ALL_OF, ALL_OF, Arguments(at, [left, right]), Symbol(needs_all=True)
                )
            return Items([left, right]) if held else None
        runs = {name: method for name, method in model.symbol.methods.items() if method.role == "run"}
        return self.make(
            model.framework, CHAIN, CHAIN, Arguments(at, [left, right]), Symbol(role="chain", methods=runs)
        )

    def narrow(self, origin: Origin, key: Hashable) -> Origin:
        is_steps = isinstance(key, str) and STEP_KEYS.fullmatch(key)
        if is_steps or key in ANSWER_KEYS:
            ran = (source.event.generation for source in origin if source.kind == "object")
            origin = frozenset(s for s in origin if s.kind != "object") | {g.source for g in ran if g}
        if not is_steered(origin):
            return origin
        if isinstance(key, str) and enclosing_tool(self.context) and is_whole_input(origin, key):
            origin |= argument_source(key)
        if isinstance(key, str) and BOOKKEEPING_KEYS.fullmatch(key):
            return indirect(origin)
        if is_steps or (key in CALL_KEYS and offer_tools(origin)):
            return frozenset(source.as_kind("step") if source.kind == "model" else source for source in origin)
        return frozenset(map(_as_answer, origin)) if key in ANSWER_KEYS else origin

    def narrow_to_kind(self, origin: Origin, kind: str) -> Origin:
        if kind not in self.effects.libraries.data.answer_events:
            return origin
        return frozenset(_as_answer(source) if getattr(source.event, "run", None) else source for source in origin)

    def inherited(self, instance: Instance, name: str) -> Value | None:
        for decorator in (d for cls in instance.cls.ancestry for d in cls.decorators if isinstance(d, Opaque)):
            symbol = found[0].symbol(found[1]) if (found := self.symbol_of(decorator.name)) else Symbol()
            if name in symbol.loads:
                return Const(symbol.loads[name])
            if name in symbol.collects:
                methods = self.evaluator.objects.methods(instance)
                marked = [method for method in methods if symbol.collects[name] in method.function.decorator_names]
                return Items(self.evaluator.calls.call_with(method) for method in marked)
        return None

    def decorated(self, closure: Closure, result: Value) -> Value:
        component = component_of(result)
        return result if component and component.role == "tool" else closure

    def returned(self, closure: Closure, arguments: Arguments, result: Value, since: int) -> Value:
        function = closure.function
        self.effects.files.note_checks(function, arguments.origin)
        if closure.receiver and (started := self.runs.start_overridden(closure, arguments)):
            return started
        spread = written(arguments.rest.origin) if arguments.rest and since == self.clock else FIXED
        if (
            offer_tools(spread) and function.name not in ANONYMOUS and not enclosing_tool(self.context)
        ):  # `add(**arguments)`, a tool that only computes
            self.note(Tool(function.at, self.context, name=function.name, chosen_by=spread))
        if (tool := enclosing_tool(self.context)) and WAITS_FOR_OTHERS.search(function.source):
            tool.waits = True
        return self.waits.returned(closure, arguments.at, since) or result

    def repeat(self, since: int, until: int, arguments: Arguments) -> Origin:
        distinct = {(type(event), event.at): event for event in self.events[since:until]}
        earlier = sorted(distinct.values(), key=lambda event: isinstance(event, Generation) and event.offers_tools)
        by_kind = ([event for event in earlier if isinstance(event, kind)] for kind in (Ask, Generation, Act, Show))
        made = FIXED
        for event in sorted((event for events in by_kind for event in events[-3:]), key=lambda event: event.order):
            given = arguments.origin | made
            if isinstance(event, Generation):
                made |= {self.note(replace(event, context=self.context, inputs=arguments.origin)).source}
            elif isinstance(event, Ask):
                made |= {Source("person", self.note(replace(event, context=self.context)))}
            elif isinstance(event, Act) and (written(given) if event.origin else enclosing_tool(self.context)):
                self.act(event.at, event.effect._replace(origin=written(given) if event.origin else FIXED))
            elif isinstance(event, Show) and is_steered(given):
                self.note(replace(event, context=self.context, origin=given))
        return made

    def delivered(self, registrar: Opaque, value: Value, at: Site) -> None:
        self.effects.delivered(registrar, value, at)


def _as_answer(source: Source) -> Source:
    is_run = source.kind == "step" and isinstance(source.event, Generation)
    return source.as_kind("model") if is_run else source
