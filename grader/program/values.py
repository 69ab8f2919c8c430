"""Abstract values: what is known of a value, where it came through, and who wrote it."""

import itertools
import operator
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from grader.program.modules import Module
from grader.program.syntax import Class, Function, Import, Site, new_tuple

MAX_OPTIONS = 40
MAX_SIMPLE_OPTIONS = 8
MAX_ITEMS = 200
MAX_WALKED = 400
MAX_TEXT = 2000
MAX_TRAIL = 8
MAX_SOURCES = 32
UNKNOWN = "?"  # the name of a value of which not even the source is known
LITERAL = "written here"

# model and step: text that a model wrote, as its answer or on the way. result: what an action gave back.
# choice: merely depends on one of those. limit: depends on a counter's comparison with a bound.
# toggle: a flag that a loop sets. object: holds or was made from one of a framework's objects.
# verdict: depends on a test of what a model said, and not just of whether it answered.
# signal: a reply that another part of the program gives, perhaps for a person.
# argument: which of the arguments that a model gave it comes from.
# listed: that argument, or else the value itself, was found in a fixed list.
SourceKind = Literal[
    "model",
    "step",
    "result",
    "choice",
    "person",
    "counter",
    "toggle",
    "limit",
    "object",
    "verdict",
    "argument",
    "listed",
    "signal",
]

_serials = itertools.count()


class Source:
    """Where part of a value comes from. `event` is whatever the caller wants to remember about that."""

    __slots__ = ("_variants", "event", "kind", "serial")

    def __init__(self, kind: SourceKind, event: Any = None, variants: "dict[str, Source] | None" = None) -> None:
        self.kind = kind
        self.event = event
        self.serial = next(_serials)
        self._variants = {} if variants is None else variants
        self._variants[kind] = self

    def as_kind(self, kind: SourceKind) -> "Source":
        return self._variants.get(kind) or Source(kind, self.event, self._variants)


Origin = frozenset[Source]
FIXED: Origin = frozenset()
COUNTED: Origin = frozenset([Source("counter")])
TOGGLED: Origin = frozenset([Source("toggle")])
WRITTEN = frozenset(["model", "step"])
STEERING = frozenset(["model", "step", "result", "choice"])
_kind = operator.attrgetter("kind")


def indirect(origin: Origin) -> Origin:
    """The origin of something that depends on a text without containing it."""
    if not origin:
        return origin
    kept = [source for source in origin if source.kind not in ("counter", "object", "listed")]
    return frozenset([source.as_kind("choice") if source.kind in STEERING else source for source in kept])


@lru_cache(maxsize=4096)
def argument_source(name: str) -> Origin:
    return frozenset([Source("argument", name)])


def argument_names(origin: Origin) -> set[str]:
    return {source.event for source in origin if source.kind == "argument"}


def is_written(origin: Origin) -> bool:
    return not WRITTEN.isdisjoint(map(_kind, origin)) if origin else False


def is_steered(origin: Origin) -> bool:
    return not STEERING.isdisjoint(map(_kind, origin)) if origin else False


class Step(NamedTuple):
    at: Site
    note: str


class Value:
    __slots__ = ("origin",)
    origin: Origin


class Const(Value):
    """A known scalar. It is adjustable when it is only the default of an option or an environment variable."""

    __slots__ = ("adjustable", "trail", "value")

    def __init__(self, value: Any, trail: tuple[Step, ...] = (), adjustable: bool = False, origin: Origin = FIXED):
        self.value = value
        self.trail = trail
        self.adjustable = adjustable
        self.origin = origin

    def derived(self, value: Any) -> "Const":
        return Const(value, self.trail, self.adjustable, self.origin)


class Text(Value):
    """A string or path of which only some parts are known; the others are written as `{}`."""

    __slots__ = ("known",)

    def __init__(self, known: str, origin: Origin) -> None:
        self.known = known[:MAX_TEXT]
        self.origin = origin


class Opaque(Value):
    """Something from outside the project, named by how it was reached: `openai.OpenAI().chat`."""

    __slots__ = ("arguments", "children", "fields", "name", "owner")

    def __init__(
        self,
        name: str = UNKNOWN,
        origin: Origin = FIXED,
        owner: "Opaque | None" = None,
        arguments: "Arguments | None" = None,
    ) -> None:
        self.name = name or UNKNOWN  # JavaScript allows an import from ""
        self.origin = origin
        self.owner = owner  # whose attribute or result it is
        self.arguments = arguments  # of the call that returned it
        self.fields: dict[Any, Value] = {}  # what the project stored on it
        self.children: dict[Any, Opaque] = {}

    @property
    def is_unknown(self) -> bool:
        """It was reached from something unknown, as `?.messages.create` is, and not from an import or a built-in."""
        return self.name[0] == UNKNOWN

    @property
    def is_nameless(self) -> bool:
        """Unknown, and not even the attribute or result of something."""
        return self.name == UNKNOWN

    @property
    def short_name(self) -> str:
        return ".".join(self.name.replace("()", "").split(".")[-2:])

    def lineage(self) -> Iterator["Opaque"]:
        link: Opaque | None = self
        for _ in range(MAX_TRAIL):
            if link is None:
                return
            yield link
            link = link.owner


class Items(Value):
    """A list, tuple, set or what a generator yields. It is exact when nothing more can be in it."""

    __slots__ = ("exact", "items")

    def __init__(self, items: Iterable[Value] = (), exact: bool = True) -> None:
        self.items = list(items)[:MAX_ITEMS] if items else []
        self.exact = exact
        self.origin = origin_of(self.items) if items else FIXED

    def add(self, item: Value) -> None:
        self.exact = False
        self.origin |= item.origin
        if len(self.items) < MAX_ITEMS and item not in self.items:
            self.items.append(item)


class Mapping(Value):
    """A dict or object literal. `others` are the values under keys that aren't known."""

    __slots__ = ("entries", "others")

    def __init__(self, entries: dict[Any, Value] | None = None, others: Sequence[Value] = ()) -> None:
        self.entries = {} if entries is None else entries
        self.others = list(others)
        self.origin = origin_of([*self.entries.values(), *others]) if entries or others else FIXED

    def keywords(self) -> dict[str, Value]:
        return {key: value for key, value in self.entries.items() if isinstance(key, str)}

    def pairs(self) -> list[tuple[Value, Value]]:
        known: list[tuple[Value, Value]] = [(Const(key), value) for key, value in self.entries.items()]
        return known + [(unknown(other), other) for other in self.others]

    def fill_blanks(self, value: Value) -> None:
        """With a value under a key that isn't known, which may be that of any entry that is left empty."""
        for key, entry in self.entries.items():
            if type(entry) is Const and entry.value in ("", None):
                self.entries[key] = join([entry, value])

    def add_other(self, value: Value) -> None:
        self.origin |= value.origin
        if len(self.others) < MAX_OPTIONS and value not in self.others:
            self.others.append(value)


class ScriptMap(Mapping):
    """JavaScript's `Map`, whose elements are pairs, where a dict's are keys."""

    __slots__ = ()


class Choice(Value):
    """One of several values. `picked_by` is the origin of the key that selected it from a table."""

    __slots__ = ("options", "picked_by")

    def __init__(self, options: Sequence[Value], picked_by: Origin = FIXED) -> None:
        self.options = options
        self.picked_by = picked_by
        self.origin = origin_of(options) | picked_by if picked_by else origin_of(options)


class Alternative(Value):
    """A value that only a setting other than the shipped one leads to."""

    __slots__ = ("value",)

    def __init__(self, value: Value) -> None:
        self.value = value
        self.origin = FIXED


class Scope:
    __slots__ = ("journal", "module", "parent", "variables")

    def __init__(self, module: Module, parent: "Scope | None" = None) -> None:
        self.module = module
        self.parent = parent
        self.variables: dict[str, Value] = {}
        self.journal: dict[str, Value | None] | None = None  # the old values of what the current branch changed

    def set(self, name: str, value: Value) -> None:
        if self.journal is not None and name not in self.journal:
            self.journal[name] = self.variables.get(name)
        self.variables[name] = value

    def holding(self, name: str) -> "Scope | None":
        scope: Scope | None = self
        while scope and name not in scope.variables:
            scope = scope.parent
        return scope


class Closure(Value):
    __slots__ = ("bound", "function", "owner", "receiver", "scope", "wrapper")

    def __init__(
        self,
        function: Function,
        scope: Scope,
        owner: "ClassValue | None" = None,
        receiver: Value | None = None,
        bound: "Arguments | None" = None,
    ) -> None:
        self.function = function
        self.scope = scope
        self.owner = owner
        self.receiver = receiver
        self.bound = bound
        self.wrapper: Closure | None = None  # a decorator's, which is called in its place
        self.origin = FIXED


class ClassValue(Value):
    __slots__ = ("ancestry", "decorators", "definition", "externals", "instance", "members", "scope")

    def __init__(self, definition: Class, scope: Scope) -> None:
        self.definition = definition
        self.scope = scope
        self.members: dict[str, Value] | None = None  # filled in, with the next three, on first use
        self.ancestry: list[ClassValue] = [self]
        self.externals: list[Opaque] = []
        self.decorators: list[Value] = []
        self.instance: Instance | None = None  # the latest
        self.origin = FIXED


class Instance(Value):
    __slots__ = ("at", "base", "cls", "fields", "rest")

    def __init__(self, cls: ClassValue, at: Site) -> None:
        self.cls = cls
        self.at = at
        self.fields: dict[Any, Value] = {}
        self.base: Value | None = None  # what an external base class made of it
        self.rest: Value | None = None  # unknown data that it was filled from
        self.origin = FIXED


class Imported(Value):
    """Stands in a variable until that is read, so that only the files that matter are parsed."""

    __slots__ = ("importer", "node")

    def __init__(self, node: Import, importer: Module) -> None:
        self.node = node
        self.importer = importer
        self.origin = FIXED


class Namespace(Value):
    """One of the project's modules or packages."""

    __slots__ = ("module", "name", "stem")

    def __init__(self, stem: str, name: str, module: Module | None) -> None:
        self.stem = stem
        self.name = name
        self.module = module
        self.origin = FIXED


class ParentView(Value):
    """`super()`."""

    __slots__ = ("after", "instance")

    def __init__(self, instance: Instance, after: ClassValue) -> None:
        self.instance = instance
        self.after = after
        self.origin = FIXED


class Arguments:
    __slots__ = ("at", "keywords", "positional", "rest")

    def __init__(
        self,
        at: Site,
        positional: Sequence[Value] = (),
        keywords: dict[str, Value] | None = None,
        rest: Value | None = None,
    ) -> None:
        self.at = at
        self.positional = positional
        self.keywords = keywords or {}
        self.rest = rest  # stands for arguments that were spread from something unknown

    def values(self) -> list[Value]:
        values = [*self.positional, *self.keywords.values()]
        return [*values, self.rest] if self.rest else values

    @property
    def origin(self) -> Origin:
        return origin_of(self.values() if self.keywords or self.rest else self.positional)

    def after(self, bound: "Arguments | None") -> "Arguments":
        if bound is None:
            return self
        return Arguments(self.at, [*bound.positional, *self.positional], bound.keywords | self.keywords, self.rest)

    def get(self, position: int, *names: str) -> Value | None:
        if 0 <= position < len(self.positional):
            return self.positional[position]
        for name in names:
            if name in self.keywords:
                return self.keywords[name]
        return None


class Partial(Value):
    """A class or an outside function with some of its arguments."""

    __slots__ = ("bound", "callee")

    def __init__(self, callee: Value, bound: Arguments) -> None:
        self.callee = callee
        self.bound = bound
        self.origin = callee.origin | bound.origin


NONE = Const(None)
HOLDERS = (Items, Mapping, Choice, Alternative)


def origin_of(values: Iterable[Value]) -> Origin:
    origin = FIXED
    for value in values:
        if value.origin and not value.origin <= origin:
            origin = origin | value.origin if origin else value.origin
    return origin if len(origin) <= MAX_SOURCES else _latest(origin)


def _latest(origin: Origin) -> Origin:
    """Keeps origins small: the latest few sources of each kind."""
    by_kind: dict[str, list[Source]] = {}
    for source in sorted(origin, key=lambda source: source.serial):
        by_kind.setdefault(source.kind, []).append(source)
    return frozenset(source for sources in by_kind.values() for source in sources[-MAX_SOURCES // len(by_kind) // 2 :])


def unknown(*sources: Value) -> Opaque:
    return Opaque(UNKNOWN, origin_of(sources))


def unknown_from(origin: Origin) -> Opaque:
    return Opaque(UNKNOWN, origin)


def is_unknown(value: Value) -> bool:
    return type(value) is Opaque and value.is_unknown


def join(values: Iterable[Value]) -> Value:
    """One value for several. Plain unknowns become one, and only the first few scalars and texts are kept apart."""
    if type(values) is list and len(values) == 1 and type(values[0]) not in (Choice, Alternative):
        only: Value = values[0]
        return only
    distinct: dict[object, Value] = {}
    blurred: list[Value] = []
    picked_by, simple = FIXED, 0
    for value in values:
        if type(value) is Choice:
            options = value.options
            picked_by = picked_by | value.picked_by if value.picked_by else picked_by
        else:
            options = (value,)
        for option in options:
            key: object = option
            if type(option) is Opaque:
                if option.is_unknown and not option.fields and (option.arguments is None or not option.origin):
                    blurred.append(option)
                    continue
            elif type(option) is Const:
                key = (type(option.value), option.value, option.origin)
            elif type(option) is Text:
                key = (option.known, option.origin)
            elif len(distinct) < MAX_OPTIONS:
                distinct[key] = option
                continue
            if key not in distinct:
                simple += 1
                if simple <= MAX_SIMPLE_OPTIONS:
                    distinct[key] = option
                else:
                    blurred.append(option)
    options = list(distinct.values())
    if blurred:
        options.append(blurred[0] if len(blurred) == 1 and type(blurred[0]) is Opaque else unknown(*blurred))
    if len(options) == 1 and not picked_by and type(options[0]) is not Alternative:
        return options[0]
    return Choice(options, picked_by) if options else Opaque()


def options_of(value: Value) -> Sequence[Value]:
    """What the value can be as the project ships."""
    if type(value) is Choice:
        return [option for option in value.options if type(option) is not Alternative]
    return () if type(value) is Alternative else (value,)


def alternative(value: Value) -> Value:
    options = value.options if isinstance(value, Choice) else [value]
    return join(option if isinstance(option, Alternative) else Alternative(option) for option in options)


def truth(value: Value) -> bool | None:
    if type(value) is Const:
        return None if value.origin else bool(value.value)
    if type(value) is Choice:
        truths = {truth(option) for option in options_of(value)}
        return truths.pop() if len(truths) == 1 else None
    if isinstance(value, (Closure, ClassValue, Instance)):
        return True
    if isinstance(value, Items) and value.exact and value.items:
        return True
    return True if isinstance(value, Mapping) and value.entries else None


def is_adjustable(value: Value) -> bool:
    if type(value) is Choice:
        return any(type(option) is Alternative or is_adjustable(option) for option in value.options)
    return type(value) is Const and value.adjustable


def via(value: Value, at: Site, note: str, adjustable: bool = False, origin: Origin = FIXED) -> Value:
    """Remembers a place that a constant came through."""
    if type(value) is Const:
        trail = value.trail
        same_line = trail and trail[-1].at.line == at.line and trail[-1].at.path == at.path
        if note and not (same_line and trail[-1].note != LITERAL):
            trail = (*(trail[:-1] if same_line else trail[:MAX_TRAIL]), new_tuple(Step, (at, note)))
        return Const(
            value.value, trail, value.adjustable or adjustable, value.origin | origin if origin else value.origin
        )
    if type(value) is Choice and (adjustable or origin):
        return Choice([via(option, at, note, adjustable, origin) for option in value.options], value.picked_by)
    return value


def text_of(value: Value) -> str:
    """What is known of a value as text."""
    if isinstance(value, Const):
        return str(value.value)
    if isinstance(value, Choice):
        # A default says nothing of the text that a model may write in its place.
        options = [option for option in options_of(value) if is_written(option.origin)] or options_of(value)
        return next((text for o in options if o is not NONE and (text := text_of(o)) not in ("{}", "None")), "{}")
    return value.known if isinstance(value, Text) else "{}"


def concatenate(parts: Sequence[Value], separator: str = "") -> Value:
    text = separator.join(map(text_of, parts))
    constants = [part for part in parts if type(part) is Const]
    if len(constants) < len(parts) or len(text) > MAX_TEXT:
        return Text(text, origin_of(parts))
    return Const(text, constants[0].trail if constants else (), any(c.adjustable for c in constants), origin_of(parts))


def walk(value: Value) -> Iterator[tuple[Value, bool]]:
    """The value and everything in its containers, each with whether it is behind a setting that is off."""
    if not isinstance(value, HOLDERS):
        yield value, False
        return
    seen: set[Value] = set()
    pending: list[tuple[Value, bool]] = [(value, False)]
    while pending and len(seen) < MAX_WALKED:
        value, optional = pending.pop()
        if value in seen:
            continue
        seen.add(value)
        if not isinstance(value, HOLDERS):
            yield value, optional
        elif type(value) is Alternative:
            pending.insert(0, (value.value, True))
        elif type(value) is Choice:
            pending += zip(reversed(value.options), itertools.repeat(optional))
        else:
            yield value, optional
            pending += zip(reversed(contents(value)), itertools.repeat(optional))


def contents(value: Value) -> Sequence[Value]:
    if isinstance(value, Items):
        return value.items
    return [*value.entries.values(), *value.others] if isinstance(value, Mapping) else ()


def texts_in(value: Value) -> Iterator[str]:
    return (text_of(item) for item, optional in walk(value) if not optional and isinstance(item, (Const, Text)))
