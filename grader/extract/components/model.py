"""A framework's objects as the application builds them, and the runs that start them."""

from collections.abc import Iterator
from dataclasses import field
from typing import TYPE_CHECKING

from grader.frameworks.catalog import Framework
from grader.frameworks.schema import Symbol
from grader.program.context import Context
from grader.program.syntax import record
from grader.program.values import (
    NONE,
    Arguments,
    Const,
    Instance,
    Mapping,
    Opaque,
    Source,
    Text,
    Value,
    join,
    options_of,
    walk,
)

if TYPE_CHECKING:
    from grader.extract.components.graphs import GraphShape
    from grader.extract.events import Generation, Tool

BOUND_RUNS = (".run", ".arun", ".invoke", ".ainvoke", ".results")
ACTORS = ("agent", "team", "chain", "graph")


class Component(Opaque):
    """The result of calling one of a framework's symbols. Its `fields` are its settings."""

    def __init__(self, framework: Framework, kinds: list[str], symbol: Symbol, name: str, context: Context) -> None:
        super().__init__(name)
        self.framework = framework
        self.kinds = kinds  # its symbol's key, and those that it is like
        self.symbol = symbol
        self.context = context
        self.at = context.at
        self.origin = frozenset([Source("object", self)])
        self.unnamed: list[Value] = []
        self.open = False  # some of its arguments are not known
        self.argument_names: list[str] = []  # of those that it was made with
        self.attached: list[Component] = []
        self.receiver: Component | None = None
        self.instance: Instance | None = None
        self.generation: Generation | None = None  # the latest that it took part in

    @property
    def role(self) -> str:
        return self.symbol.role

    @property
    def title(self) -> str:
        return self.instance.cls.definition.name if self.instance else self.name.removesuffix("()").rpartition(".")[2]

    @property
    def acts(self) -> bool:
        return bool(self.symbol.toolsets) or any(claim.action for claim in self.symbol.claims())

    def note_arguments(self, arguments: Arguments) -> None:
        options = dict(zip(self.symbol.params, arguments.positional, strict=False)).get("options")
        spread = [each for each in options_of(options or NONE) if isinstance(each, Mapping)]
        self.argument_names = [*arguments.keywords, *(name for each in spread for name in each.keywords())]

    def take(self, arguments: Arguments, params: tuple[str, ...] = ()) -> None:
        named = dict(zip(params, arguments.positional, strict=False)) | arguments.keywords
        self.unnamed += arguments.positional[len(params) :]
        self.open |= arguments.rest is not None
        for name in ("options", *self.symbol.spreads):
            for spread in options_of(named.get(name) or Mapping()):
                if isinstance(spread, Mapping):
                    named = spread.keywords() | named
                    self.open |= bool(spread.others)
                    if name == "options" and self.framework.header.language == "typescript":
                        named.pop(name, None)
                elif type(spread) is Opaque:
                    self.open = True
        for name, value in named.items():
            self.fields[name] = join([self.fields[name], value]) if name in self.fields else value

    def holdings(self) -> list[Value]:
        kept = (value for name, value in self.fields.items() if name not in self.symbol.ignores)
        own = self.instance.fields.values() if self.instance else ()
        return [*kept, *self.unnamed, *self.attached, *(value for value in own if component_of(value))]


def component_of(value: Value) -> Component | None:
    held = value.base if type(value) is Instance else value
    return held if type(held) is Component else None


def components_in(value: Value) -> Iterator[tuple[Component, bool]]:
    """The components in a value, also through calls that aren't understood, each with whether it is optional."""
    for item, optional in () if type(value) in (Const, Text) else walk(value):
        if type(item) is Opaque:
            if item.origin and (item.arguments is not None or item.name.endswith(BOUND_RUNS)):
                yield from ((held, optional) for held in held_by(item))
        elif component := component_of(item):
            yield component, optional
        elif type(item) is Instance and item.cls.externals:  # such as a condition that wraps another
            yield from ((held, optional) for held in held_by(item) if held.role == "part")


def held_by(value: Value) -> list[Component]:
    return sorted((source.event for source in value.origin if source.kind == "object"), key=lambda held: held.at)


@record
class Member:
    """A component's place in one run."""

    component: Component
    parent: "Member | None"
    optional: bool
    tools: "list[tuple[Tool, bool]]" = field(default_factory=list)  # each with whether it is optional
    shape: "GraphShape | None" = None

    def ancestors(self) -> Iterator["Member"]:
        member = self.parent
        while member:
            yield member
            member = member.parent


class Run:
    """Everything that one call starts. With no call, it is an agent that is only built and exported."""

    def __init__(self, root: Component, started: bool) -> None:
        self.call = root if started else None
        self._parts: dict[tuple[Member, int], list[Member]] = {}
        self.members: dict[Component, Member] = {}
        pending = [Member(root, None, False)]
        while pending:
            member = pending.pop(0)
            if member.component in self.members:
                continue
            self.members[component := member.component] = member
            holdings = [*([component.receiver] if component.receiver else ()), *component.holdings()]
            for held, optional in (found for value in holdings for found in components_in(value)):
                optional |= member.optional or (held.context.presence == "off" and root.context.presence != "off")
                pending.append(Member(held, member, optional))
            pending.sort(key=lambda waiting: waiting.optional)

    def actors(self) -> list[Member]:
        return [member for member in self.members.values() if member.component.role in ACTORS]

    def within(self, member: Member) -> list[Member]:
        """A member's own parts: itself and what it holds, short of other agents."""
        key = (member, len(self.members))  # tools join a run after it is made
        if key not in self._parts:
            separate = ("team", "agent") if member.component.role == "agent" else ("team",)
            self._parts[key] = list(self._parts_of(member, separate))
        return self._parts[key]

    def with_call(self, member: Member) -> list[Member]:
        """A member's own parts, and the call that starts the run, which may bring tools and limits too."""
        return [*self.within(member), *filter(None, [self.starter_of(member)])]

    def starter_of(self, member: Member) -> Member | None:
        """The call that starts a member. An agent that serves as a tool is not started by the outer call."""
        inner = next((holder for holder in member.ancestors() if holder.component.symbol.own_run), None)
        return inner or (self.members[self.call] if self.call else None)

    def binding(self, member: Member) -> list[Member]:
        """The parts whose limits bind a member's own loop, and not that of an agent in it."""
        return [*self._parts_of(member, short_of=ACTORS), *filter(None, [self.starter_of(member)])]

    def _parts_of(self, member: Member, short_of: tuple[str, ...]) -> Iterator[Member]:
        seen, pending = {member.component}, [member]
        while pending:
            yield (current := pending.pop())
            for held, _ in (found for value in current.component.holdings() for found in components_in(value)):
                if held not in seen and held.role not in short_of and held in self.members:
                    seen.add(held)
                    pending.append(self.members[held])
