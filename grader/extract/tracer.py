"""Watches an abstract run from outside: makes frameworks' components, and records what happens."""

import re
from collections.abc import Hashable
from functools import cache

from grader.datafiles import load_yaml
from grader.extract.actions.dispatch import Dispatch
from grader.extract.actions.effects import Effects
from grader.extract.actions.files import Files, is_whole_input
from grader.extract.actions.served import Served
from grader.extract.actions.tools import Tools
from grader.extract.components.model import ACTORS, Component, component_of, components_in, held_by
from grader.extract.components.runs import Runs
from grader.extract.events import Act, Ask, Tool, enclosing_tool, written
from grader.extract.gates import waits
from grader.extract.gates.pauses import note_resuming_call, note_resumption
from grader.extract.generations import Generation, offer_tools
from grader.extract.project.versions import Versions
from grader.extract.recording import Recording
from grader.extract.replay import replay
from grader.frameworks.catalog import Catalog
from grader.frameworks.conventions import load_conventions
from grader.frameworks.libraries import LIBRARIES_FILE
from grader.frameworks.schema import Symbol
from grader.program.evaluator import Evaluator
from grader.program.idioms import Idioms
from grader.program.modules import Program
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
    Value,
    argument_source,
    indirect,
    is_steered,
    options_of,
    unknown_from,
)

WAITS_FOR_OTHERS = re.compile(rb"new Promise|withResolvers|pWaitFor|\.wait(_for)?\(|[fF]uture|[qQ]ueue\w*\.get\(")
LAST_ITEM = -1  # of a list of messages, which is the answer
CHAIN, ALL_OF = "chain", "all of"


class Tracer(Recording):
    """The evaluator's host. It hands what it is told to the parts that add to the recording."""

    def __init__(self, program: Program, catalog: Catalog, versions: Versions) -> None:
        super().__init__(Evaluator(program, self, _idioms()), catalog, versions)
        self.files = Files(self)
        served = Served(self)
        self.tools = Tools(self, served, self.files)
        dispatch = Dispatch(self)
        self.picked, self.looked_up, self.branch = dispatch.picked, dispatch.looked_up, dispatch.branch
        self.effects = Effects(self, self.files, served, self.tools, dispatch)
        self.runs = Runs(self, self.tools, self.files)

    def call(self, callee: Opaque, arguments: Arguments, subclass: Instance | None = None) -> Value | None:
        if isinstance(callee, Component):
            return self._call_component(callee, "__call__", arguments)
        method = callee.name.rpartition(".")[2]
        if method in self.words.resumes:
            note_resuming_call(self, callee, arguments)
        if not self.words.continues.isdisjoint([method, *arguments.keywords]):
            note_resumption(self, says_yes=True, is_sure=False)
        path = ".".join(callee.name.split(".")[-2:])  # as in `client.agents.create`
        owners = (link for link in callee.lineage() if isinstance(link, Component))
        if receiver := next((owner for owner in owners if path in owner.symbol.methods), None):
            return self._call_component(receiver, path, arguments)
        if receiver := self._receiver(callee, method):
            return self._call_component(receiver, method, arguments)
        if (found := self.symbol_of(callee.name)) is None:
            if subclass:
                return None
            return waits.callback_by_name(self, callee, arguments) or self.effects.call(callee, arguments)
        if loaded := next(
            (self.declared[v] for v in options_of(arguments.get(0) or Opaque()) if v in self.declared), None
        ):
            return loaded
        component = self.make(*found, callee.name, arguments)
        if component.symbol.takes_attributes and callee.owner:
            component.take(Arguments(arguments.at, (), callee.owner.fields))
        if subclass:
            component.instance, component.at = subclass, subclass.at
            subclass.base = component
        elif component.symbol.runs:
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
            return (
                self._guess_receiver(method)
                if callee.is_unknown and load_conventions().runs.telling_methods.search(method)
                else None
            )
        held = held_by(callee)
        # A sandbox's methods hang off its attributes, and an unknown wrapper is run as what it wraps.
        nested = next((link for link in callee.lineage() if isinstance(link, Component) and link.role == "tool"), None)
        runnable = [c for c in held if (listed := c.symbol.methods.get(method)) and listed.runs]
        return nested or max(runnable, key=lambda c: (c.role in ACTORS, self.components.index(c)), default=None)

    def _guess_receiver(self, method: str) -> Component | None:
        """Of an unknown object, a method that only a framework's agents have."""
        able = [c for c in self.components if c.role in ACTORS and method in c.symbol.methods and not c.answer]
        starters = load_conventions().runs.starters
        return max(reversed(able), key=lambda component: bool(starters.search(component.title)), default=None)

    def _call_component(self, receiver: Component, method: str, arguments: Arguments) -> Value:
        decorates = len(arguments.positional) == 1 and isinstance(arguments.positional[0], Closure)
        if method == "__call__" and decorates and receiver.role not in ACTORS:
            receiver.unnamed.append(arguments.positional[0])
            return receiver
        if listed := receiver.symbol.methods.get(method):
            call = self.make(receiver.framework, method, method, arguments, listed)
            call.receiver = receiver
            if listed.runs:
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
        if receiver.answer and not load_conventions().runs.building_methods.fullmatch(method):
            return unknown_from(self.narrow(receiver.origin, method))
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
        keys = load_conventions().results
        if key == LAST_ITEM:
            self.effects.displays.note_last_item(origin)
        is_answer = key == LAST_ITEM or key in keys.answer_keys or key in keys.from_the_end
        is_steps = isinstance(key, str) and bool(keys.step_keys.fullmatch(key))
        if is_steps or is_answer:
            held = [source.event for source in origin if source.kind == "object"]
            is_steps = is_steps or (len(held) == 1 and self._is_followed_by_another(held[0]))
            ran = (component.answer for component in held)
            origin = frozenset(s for s in origin if s.kind != "object") | set(filter(None, ran))
        if not is_steered(origin):
            return origin
        if isinstance(key, str) and enclosing_tool(self.context) and is_whole_input(origin, key):
            origin |= argument_source(key)
        if isinstance(key, str) and keys.bookkeeping_keys.fullmatch(key):
            return indirect(origin)
        if is_steps or (key in keys.call_keys and offer_tools(origin)):
            return frozenset(source.as_kind("step") if source.kind == "model" else source for source in origin)
        return frozenset(map(_as_answer, origin)) if is_answer else origin

    def _is_followed_by_another(self, part: Component) -> bool:
        """Of a crew's tasks, only the last gives the answer."""
        alike = [each for each in self.components if each.answer is part.answer and each.kinds == part.kinds]
        return part.role == "part" and part.answer is not None and part is not alike[-1]

    def narrow_to_kind(self, origin: Origin, kind: str) -> Origin:
        if kind not in self.words.answer_events:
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
        self.files.note_checks(function, arguments.origin)
        if closure.receiver and (start := self.runs.overridden_start(closure)):
            return self.call(start, arguments) or result
        spread = written(arguments.rest.origin) if arguments.rest and since == self.clock else FIXED
        if (
            offer_tools(spread) and function.name not in ANONYMOUS and not enclosing_tool(self.context)
        ):  # `add(**arguments)`, a tool that only computes
            self.note(Tool(function.at, self.context, name=function.name, chosen_by=spread))
        if (tool := enclosing_tool(self.context)) and WAITS_FOR_OTHERS.search(function.source):
            tool.waits = True
        return waits.question_by_name(self, closure, arguments, result, since)

    def tested(self, origin: Origin) -> None:
        waits.note_decisions(self, origin)

    def run_since(self, since: int, written_before: int) -> Origin:
        acts = (event for event in self.events[since:] if isinstance(event, Act) and not enclosing_tool(event.context))
        ran = FIXED.union(*(written(act.origin) for act in acts if act.effect.kind in ("runs_code", "queries")))
        return FIXED if offer_tools(ran) else frozenset(each for each in ran if each.event.order < written_before)

    def only_answered_since(self, since: int) -> bool:
        events, unsettled = self.events[since:], self.evaluator.control.unsettled
        has_acted = any(isinstance(e, Tool) or (isinstance(e, Act) and e.origin) for e in events)
        is_chat = any(isinstance(e, Ask) and e.unsettled == unsettled for e in events)
        return not (has_acted or is_chat) and any(isinstance(e, Generation) for e in events)

    def replay(self, since: int, until: int, arguments: Arguments) -> Origin:
        return replay(self, self.events[since:until], arguments.origin)

    def delivered(self, registrar: Opaque, value: Value, at: Site) -> None:
        self.effects.displays.delivered(registrar, value, at)


@cache
def _idioms() -> Idioms:
    return load_yaml(LIBRARIES_FILE.with_name("idioms.yaml"), Idioms)


def _as_answer(source: Source) -> Source:
    is_run = source.kind == "step" and isinstance(source.event, Generation)
    return source.as_kind("model") if is_run else source
