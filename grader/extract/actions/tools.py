"""Finds the tools that an agent is given, and follows each one's body with the model's arguments."""

import re
from collections.abc import Iterator, Sequence

from grader.common.words import words_of
from grader.extract.actions.files import Files
from grader.extract.actions.outside_tools import call_directly, judge_without_body
from grader.extract.actions.served import Served
from grader.extract.bodies import follow_tool
from grader.extract.components.membership import Run
from grader.extract.components.model import ACTORS, Component, component_of, held_by
from grader.extract.events import Tool
from grader.extract.generations import Generation
from grader.extract.recording import Recording
from grader.frameworks.conventions import load_conventions
from grader.frameworks.libraries import load_libraries
from grader.masking import shortened
from grader.program.file_text import FileText
from grader.program.glances import glance
from grader.program.modules import Module
from grader.program.syntax import ANONYMOUS, Definition, Site, dotted
from grader.program.values import (
    MAX_ITEMS,
    MAX_OPTIONS,
    Alternative,
    Arguments,
    Choice,
    ClassValue,
    Closure,
    Const,
    Instance,
    Items,
    Mapping,
    Opaque,
    Partial,
    Value,
    contents,
    options_of,
    text_of,
    unknown_from,
    walk,
)

ACTING_USES = ("evaluates", "shell", "spawns", "http", "asks", "writes_path", "deletes_path")
MAX_NESTING = 6


class Tools:
    def __init__(self, recording: Recording, served: Served, files: Files) -> None:
        self._served = served
        self._files = files
        self.recording = recording
        self.known: dict[object, Tool] = {}
        self.unresolved: list[Tool] = []
        self._copies: dict[Mapping, Component] = {}

    def given_to(self, component: Component) -> Iterator[tuple[Tool, bool]]:
        for path in component.symbol.tools:
            values = [*component.fields.values(), *component.unnamed] if path == "*" else _along(component, path)
            for value in values:
                if path == "*":
                    value = Items(item for item, _ in walk(value) if isinstance(item, (Closure, Instance, Component)))
                yield from self.listed_in(value, component.at)

    def listed_in(self, value: Value, at: Site, optional: bool = False, depth: int = 0) -> Iterator[tuple[Tool, bool]]:
        inside: list[Value] = []
        self.recording.evaluator.spend(1)
        if isinstance(value, Mapping) and (hosted := value.entries.keys() & load_conventions().tools.hosted_keys):
            inside = [Const(key) for key in sorted(hosted)]
        elif isinstance(value, Alternative):
            inside, optional = [value.value], True
        elif isinstance(value, Choice):
            known = [option for option in value.options if type(option) is not Opaque or not option.is_nameless]
            inside = known if any(not isinstance(option, Const) for option in known) else list(value.options)
        elif isinstance(value, Mapping) and (changed := self._changed_copy(value)):
            inside = [changed]
        elif isinstance(value, Items) or (isinstance(value, Mapping) and not _describes_tool(value)):
            inside = list(contents(value))
        elif (wrapper := component_of(value)) and (wrapped := _wrapped_tools(wrapper)):
            inside = wrapped
        elif type(value) is Opaque and value.arguments and load_conventions().tools.declarations.search(value.name):
            inside = [Mapping(dict(value.arguments.keywords))]
        elif type(value) is Opaque and (held := [c for c in held_by(value) if c.role == "tool"]):
            inside = list(held)
        elif type(value) is Opaque and self._is_empty_slot(value):
            inside, optional = [Opaque()], True
        elif tool := self._tool(value, at):
            tool.removable |= value in self.recording.evaluator.switched_on
            yield tool, optional
        if len(inside) >= (MAX_ITEMS if isinstance(value, Items) else MAX_OPTIONS):
            self.recording.evaluator.program.mark_incomplete(
                at.path, f"only {len(inside)} of a list of tools were followed"
            )
        if inside and depth >= MAX_NESTING:
            self.recording.evaluator.program.mark_incomplete(
                at.path, f"has tools that nest more than {MAX_NESTING} deep"
            )
        keys = {entry: key for key, entry in value.keywords().items()} if isinstance(value, Mapping) else {}
        for item in dict.fromkeys(inside) if depth < MAX_NESTING else ():
            listed = list(self.listed_in(item, at, optional, depth + 1))
            for tool, _ in listed if item in keys else ():
                tool.names.add(keys[item])
                if len(listed) == 1 and not isinstance(item, Items):  # the model is told the key
                    tool.name = keys[item]
            yield from listed

    def _changed_copy(self, mapping: Mapping) -> Component | None:
        """`{...tool, execute}` is one tool with another body or setting, and not a table of two."""
        tool = component_of(mapping.others[0]) if len(mapping.others) == 1 else None
        if not tool or tool.role != "tool" or Closure not in map(type, tool.fields.values()):
            return None
        if any(component_of(entry) or Closure in map(type, contents(entry)) for entry in mapping.entries.values()):
            return None  # further tools stand beside a set of them
        if mapping not in self._copies:
            copy = self._copies[mapping] = Component(tool.framework, tool.kinds, tool.symbol, tool.name, tool.context)
            copy.at, copy.fields = tool.at, tool.fields | mapping.keywords()
        return self._copies[mapping]

    def _is_empty_slot(self, tools: Opaque) -> bool:
        """Whether these are the tools that a user may plug in, and the project plugs in none."""
        filling = load_conventions().tools.slots.get(tools.short_name.rpartition(".")[2])
        shipped = self.recording.evaluator.program.shipped
        return filling is not None and not any(_matches(module, filling.pattern.encode()) for module in shipped)

    def _tool(self, value: Value, at: Site) -> Tool | None:
        recording = self.recording
        if isinstance(value, ClassValue):
            value = recording.evaluator.objects.some_instance(value)
        elif type(value) is Opaque and (found := recording.symbol_of(value.name)):
            value = recording.make(*found, value.name, Arguments(at))
        component = component_of(value)
        if (component and component.role in ACTORS) or (isinstance(value, Const) and not isinstance(value.value, str)):
            return None
        if component and component.symbol.toolsets:  # the data names each of its tools
            return None
        bodies = list(self._bodies(value))
        name = _name(value, bodies)
        if not bodies and (name == "{}" or (component and _only_steers(component))):
            return None
        at = component.at if component else at
        # One wrapper is many tools, if each is made around another function.
        key = tuple((body.function, *_functions_around(body)) for body in bodies) or (at, name)
        if key not in self.known:
            at = bodies[0].function.at if len(bodies) == 1 else at
            self.known[key] = recording.note(Tool(at, recording.context, name=name, component=component))
            self.known[key].names = self._called_as(value, bodies)
            self._examine(self.known[key], value, bodies)
        return self.known[key]

    def _called_as(self, value: Value, bodies: Sequence[Closure]) -> set[str]:
        """The name that the model is told, where the project gives it."""
        component = component_of(value)
        given = (
            [component.fields.get(key) for key in load_conventions().tools.name_keys] + component.unnamed[:1]
            if component
            else []
        )
        if isinstance(value, Instance):
            given.append(self.recording.evaluator.objects.member(value, "name"))
        if texts := [each.value for each in given if isinstance(each, Const) and isinstance(each.value, str)]:
            return {texts[0]}
        if isinstance(value, (Mapping, Const)):
            return {_name(value, [])}
        if component and not bodies and not component.argument_names and component.title.islower():
            return {component.title}  # a built-in function, given as it was imported
        is_function = (
            len(bodies) == 1
            and not isinstance(value, Instance)
            and not any(given[: len(load_conventions().tools.name_keys)])
        )
        return {bodies[0].function.name} - {*ANONYMOUS, "execute"} if is_function else set()

    def _examine(self, tool: Tool, value: Value, bodies: Sequence[Closure]) -> None:
        component = tool.component
        # LangChain's plain `Tool` passes one text, and leaves the other parameters at their defaults.
        single = component and component.title == "Tool" and "func" in component.fields
        one_text = Arguments(tool.at, [unknown_from(frozenset([tool.source]))])
        for body in bodies:
            follow_tool(self.recording, tool, body, one_text if single else None)
        if bodies:
            return
        if outside := next(filter(_acts, [value, *_wrapped(component)]), None):
            follow_tool(self.recording, tool, outside, one_text)
        elif not _is_described(component):
            judge_without_body(self.recording, self._served, tool, value)
            self.unresolved += [tool] if tool.guessed else []

    def _bodies(self, value: Value) -> Iterator[Closure]:
        component = component_of(value)
        if component and load_conventions().tools.server_classes.search(component.name):
            return
        instance = value if isinstance(value, Instance) else component.instance if component else None
        if isinstance(value, Closure):
            yield value
        elif isinstance(value, (Mapping, Const)):
            inner = value.entries.get("function", value) if isinstance(value, Mapping) else value
            own = [item for item in dict.fromkeys([*contents(value), *contents(inner)]) if isinstance(item, Closure)]
            yield from own or self._functions_called(_name(value, []))
        elif type(value) is Opaque and value.arguments and words_of(value.name)[-1:] == ["tool"]:
            # A library that has no data makes a tool of a function, as `defineTool(schema, function)` does.
            yield from (item for item, _ in walk(Items(value.arguments.values())) if isinstance(item, Closure))
        yield from (functions := [item for item in _wrapped(component) if isinstance(item, Closure)])
        if instance and not functions:
            methods = list(self.recording.evaluator.objects.methods(instance))
            bodies = list(
                filter(
                    None,
                    (
                        self.recording.evaluator.objects.method(instance, name)
                        for name in load_conventions().tools.body_methods
                    ),
                )
            )
            main = [*bodies[:1], *(body for body in bodies[1:] if body.function.name == "_arun")]
            marked = [
                m for m in methods if load_conventions().tools.method_marks.search(" ".join(m.function.decorator_names))
            ]
            yield from marked or main or [m for m in methods if not m.function.name.startswith("_")]

    def _functions_called(self, name: str) -> list[Closure]:
        """A tool that is declared by a schema is taken to be the function of that name."""
        evaluator, (module_name, _, last) = self.recording.evaluator, name.rpartition(".")
        if module_name and all(part.isidentifier() for part in name.split(".")):  # a YAML file gives its dotted path
            importer = next((module for module in evaluator.program.shipped if module.is_python), None)
            found = importer and evaluator.members.attribute(evaluator.imports.namespace(module_name, importer), last)
            return [found] if isinstance(found, Closure) else []
        function = evaluator.by_name.function(name)
        return [function] if function else []

    def use(self, component: Component, method: str, arguments: Arguments) -> Value:
        """The program calls a tool itself."""
        body = (
            next(self._bodies(component), None) if load_conventions().tools.invoking_methods.fullmatch(method) else None
        )
        if body is None:
            return call_directly(self.recording, self._files, component, method, arguments)
        # It takes the body's arguments as one dict, as a script's body does itself.
        if method.endswith("invoke") and (given := arguments.get(0)) and body.scope.module.is_python:
            named = given.keywords() if isinstance(given, Mapping) else {}
            arguments = Arguments(arguments.at, (), named, None if named else unknown_from(given.origin))
        return self.recording.evaluator.calls.invoke(body, arguments)

    def stand_in_for_unresolved(self, declaring: Sequence[Module]) -> None:
        """Tools that reach an agent by a way that wasn't followed are taken to be those declared and not yet given."""
        evaluator, before = self.recording.evaluator, set(self.known)
        # Where code was passed over, a tool is more likely to have been missed than to be unused.
        if not self.unresolved and not (evaluator.program.partly_read and self.known):
            return
        for module in declaring:
            for value in list(evaluator.imports.load(module).variables.values()):
                if isinstance(value, ClassValue) and any("Tool" in dotted(base) for base in value.definition.bases):
                    evaluator.objects.some_instance(value)
        declared = [c for c in self.recording.components if c.role == "tool" and not c.framework.header.library]
        found = [self._tool(component.instance or component, component.at) for component in declared]
        fresh = [tool for key, tool in self.known.items() if key not in before and tool in found]
        if fresh and not self.unresolved:
            self._add_placeholder()
        for placeholder in self.unresolved:
            placeholder.acts += [act for tool in fresh for act in tool.acts]

    def _add_placeholder(self) -> None:
        runs = (event.run for event in self.recording.events if isinstance(event, Generation) and event.run)
        members = (member for run in runs for member in run.members.values() if member.tools)
        if member := max(members, key=lambda member: len(member.tools), default=None):
            component = member.component
            further = Tool(component.at, component.context, name="further tools", guessed=True, unseen=True)
            self.unresolved.append(further)
            member.tools.append((self.unresolved[-1], False))


def _functions_around(body: Closure) -> Iterator[Definition]:
    """The functions and classes that a nested function gets from the call or the loop's pass that made it."""
    variables = body.scope.variables if body.scope.parent else {}
    for value in (value for name, value in variables.items() if name in body.function.words):
        if isinstance(value, Instance):
            yield value.cls.definition
        inside = _wrapped(value) if isinstance(value, Component) and value.role == "tool" else contents(value)
        yield from (each.function for each in (value, *inside) if isinstance(each, Closure))


@glance
def _matches(text: FileText, pattern: bytes) -> bool:
    return bool(re.search(pattern, text.source))


def _wrapped(component: Component | None) -> list[Value]:
    if component is None:
        return []
    callbacks = component.framework.approval_callbacks
    named = [
        item
        for name, item in component.fields.items()
        if name not in (*load_conventions().tools.not_bodies, *callbacks)
    ]
    return [item for item, optional in walk(Items([*named, *component.unnamed])) if not optional]


def _acts(value: Value) -> bool:
    """Whether it is a library's function with a known effect, such as `eval`."""
    callee = value.callee if isinstance(value, Partial) else value
    if type(callee) is not Opaque or callee.arguments:
        return False
    use = load_libraries().use_of(callee.name)
    return use in ACTING_USES or (use == "nothing" and callee.name.rpartition(".")[2].islower())


def _along(component: Component, path: str) -> list[Value]:
    first, *rest = path.split(".")
    values = [component.fields[first]] if first in component.fields else []
    for key in rest:
        holders = (option for value in values for option in options_of(value))
        tables = (h.entries if isinstance(h, Mapping) else getattr(h, "fields", {}) for h in holders)
        values = [table[key] for table in tables if key in table]
    return values


def _wrapped_tools(component: Component) -> list[Value]:
    """A wrapper around what is already a tool, and says nothing of its own, stands for that tool."""
    given = (
        *component.unnamed,
        *(component.fields[key] for key in ("wrapped", "tools", "toolsets") if key in component.fields),
    )
    options: list[Value] = [
        item for value in given for item, _ in walk(value) if isinstance(item, (Component, Instance, Closure))
    ]
    wraps = component.role == "tool" and any((held := component_of(o)) and held.role == "tool" for o in options)
    return options if wraps and not component.acts else []


def _only_steers(component: Component) -> bool:
    """Such as a way to leave a loop, which is listed among the tools and is none."""
    return component.role == "part" and not component.symbol.facts and not component.symbol.tools


def _describes_tool(mapping: Mapping) -> bool:
    return any(isinstance(mapping.entries.get(key), Const) for key in ("type", "name", "description", "command", "url"))


def _is_described(component: Component | None) -> bool:
    """Whether the framework's data says what it does, or it stands for other agents."""
    parts = Run(component, started=False).members if component else ()
    claims = (claim for part in parts for claim in part.symbol.claims())
    return any(part.acts or part.role in ACTORS for part in parts) or any(c.gate and not c.when for c in claims)


def _name(value: Value, bodies: list[Closure]) -> str:
    component = component_of(value)
    if isinstance(value, Instance):
        return value.cls.definition.name
    if isinstance(value, Mapping):
        function = value.entries.get("function")
        table = function.entries if isinstance(function, Mapping) else value.entries
        return next((text_of(table[key]) for key in ("name", "type", "command", "url") if key in table), "a tool")
    if bodies and bodies[0].function.name not in (*ANONYMOUS, "execute"):
        return bodies[0].function.name
    if component:
        named = next((component.fields[key] for key in ("name", "id") if key in component.fields), None)
        return text_of(named) if isinstance(named, Const) else component.title
    if isinstance(value, Opaque):
        return "unknown tools" if value.is_unknown else value.short_name
    return shortened(text_of(value), 60) if isinstance(value, Const) else "a tool"
