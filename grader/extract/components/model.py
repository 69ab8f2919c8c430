"""A framework's objects as the application builds them."""

from collections.abc import Iterator

from grader.frameworks.catalog import Framework
from grader.frameworks.conventions import load_conventions
from grader.frameworks.schema import Symbol
from grader.program.context import Context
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
        self.answer: Source | None = None  # of the latest run that it took part in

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
            if item.origin and (
                item.arguments is not None or item.name.endswith(load_conventions().runs.bound_methods)
            ):
                yield from ((held, optional) for held in held_by(item))
        elif component := component_of(item):
            yield component, optional
        elif type(item) is Instance and item.cls.externals:  # such as a condition that wraps another
            yield from ((held, optional) for held in held_by(item) if held.role == "part")


def held_by(value: Value) -> list[Component]:
    return sorted((source.event for source in value.origin if source.kind == "object"), key=lambda held: held.at)
