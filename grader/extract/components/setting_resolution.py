"""Reads a setting of a component: what the application gives, or else the framework's default for its version."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from grader.extract.components.membership import Member, Run
from grader.extract.components.model import Component, component_of
from grader.extract.events import place
from grader.extract.recording import Recording
from grader.facts import Link, Scalar, Setting
from grader.frameworks.schema import ByVersion
from grader.masking import shortened
from grader.program.settings import ENVIRONMENTS, environment
from grader.program.syntax import Constant, Jump
from grader.program.values import (
    Closure,
    Const,
    Instance,
    Items,
    Mapping,
    Opaque,
    Value,
    is_adjustable,
    options_of,
)

MAX_VALUE = 200
PERHAPS = Opaque()  # what may or may not be in something unknown


class Default(NamedTuple):
    value: Scalar


class Reading(NamedTuple):
    name: str
    given: Sequence[Value]  # what the application passes, as far as that is known
    default: Default | None
    unknown: bool  # it passes something that is not known
    adjustable: bool
    passed: bool = False  # it is passed by name, and not perhaps among unknown arguments
    borrowed: bool = False  # `given` is only what the project writes under this name elsewhere
    unsure: bool = False  # it is a callback whose answer could not be followed
    skippable: bool = False  # it is a callback that asks a person only about some calls

    def effective(self) -> Sequence[Value]:
        return self.given or ([Const(self.default.value)] if self.default else [])


class Reader:
    def __init__(self, recording: Recording, run: Run) -> None:
        self.recording = recording
        self.run = run
        self.read = cache(self._read)

    def default_of(self, component: Component, path: str) -> Default | None:
        if path not in component.symbol.defaults:
            return None
        default = component.symbol.defaults[path]
        if not isinstance(default, ByVersion):
            return Default(default)
        return Default(default.at(self.recording.versions.of(component.framework)))

    def _read(self, member: Member, path: str) -> Reading:
        component = member.component
        first, *rest = keys = path.split(".")
        starts: list[Value] = [component]
        if first == "env":
            starts = [environment(self.recording.evaluator, where) for where in ENVIRONMENTS]
            found = [start.fields[rest[0]] for start in starts if isinstance(start, Opaque) and rest[0] in start.fields]
            if not found and (shipped := self.recording.evaluator.shipped_environment.get(rest[0], component.at.path)):
                found = [shipped]
            return Reading(rest[0], [o for value in found for o in options_of(value)], None, False, False, bool(found))
        if first in ("run", "parent"):
            holder = self.run.starter_of(member) if first == "run" else member.parent
            starts, keys = [holder.component] if holder else [], rest
        if first == "seen":
            starts, keys = [switch for switch in self.recording.switches() if rest[0] in switch.kinds], rest[1:]
        own_default = self.default_of(component, path)
        values, defaults = self._descend(starts, keys)
        options = [option for value in values for option in options_of(value)]
        known = [option for option in options if not _is_unknown(option)]
        unknown = len(known) < len(options)
        passed = any(option is not PERHAPS for option in options)
        if first == "run" and not starts and self.recording.written_as(keys[-1]):
            unknown = passed = True  # by a run that wasn't followed
        default = own_default or next(iter(defaults), None)
        # None stands for "not given" wherever a real value is also possible, and beside something unknown.
        real = [option for option in known if not (isinstance(option, Const) and option.value is None)]
        if unknown and default:  # a setting with a plain default is not the list that a getter may also return
            real = [option for option in real if not isinstance(option, Items)]
        if unknown and not real and (usual := self.recording.usual_value(keys[-1])):
            return Reading(keys[-1], [usual], default, unknown, True, passed, borrowed=True)
        return Reading(
            keys[-1], real or ([] if unknown else known), default, unknown, any(map(is_adjustable, values)), passed
        )

    def is_missing_in_some(self, member: Member, path: str) -> bool:
        """Whether one of several dicts in a list, such as a queue of chats, lacks the setting."""
        *keys, last = path.split(".")
        lists = [value for value in self._descend([member.component], keys)[0] if isinstance(value, Items)]
        return any(isinstance(item, Mapping) and not self._field(item, last) for item in _holders(lists))

    def _descend(self, values: Sequence[Value], keys: Sequence[str]) -> tuple[list[Value], list[Default]]:
        defaults: list[Default] = []
        for depth, key in enumerate(keys):
            holders = list(_holders(values))
            components = filter(None, map(component_of, holders))
            defaults += filter(None, (self.default_of(component, ".".join(keys[depth:])) for component in components))
            values = [value for holder in holders for value in self._field(holder, key)]
        return list(values), defaults

    def _field(self, holder: Value, key: str) -> list[Value]:
        if component := component_of(holder):
            if key == "self":
                return [component.receiver] if component.receiver else []
            found: list[Value] = [part.fields[key] for part in (component, *component.attached) if key in part.fields]
            if not found and component.instance:
                declared = (
                    cls.members[key] for cls in component.instance.cls.ancestry if cls.members and key in cls.members
                )
                own = component.instance.fields.get(key) or next(declared, None)
                found = [own] if own and not isinstance(own, Closure) else []
            return found or ([PERHAPS] if component.open else [])
        if isinstance(holder, Mapping):
            return [holder.entries[key]] if key in holder.entries else [PERHAPS] if holder.others else []
        if isinstance(holder, Instance):
            return [holder.fields[key]] if key in holder.fields else []
        if isinstance(holder, Opaque) and holder.arguments is not None and not holder.is_unknown:
            return [holder.arguments.keywords[key]] if key in holder.arguments.keywords else []
        return [PERHAPS] if _is_unknown(holder) else []

    def setting(self, member: Member, reading: Reading, value: Value | None = None) -> Setting:
        default = reading.default.value if reading.default else None
        framework = member.component.framework.name
        value = value or next(iter(reading.given), None)
        if value is None:
            return _left_alone(reading.name, default, reading.unknown, framework)
        return as_setting(reading.name, value).model_copy(update={"framework": framework, "framework_default": default})


@lru_cache(maxsize=4096, typed=True)
def _left_alone(name: str, default: Scalar, unknown: bool, framework: str) -> Setting:
    source: Literal["unknown", "default"] = "unknown" if unknown else "default"
    return Setting(name=name, value=default, source=source, framework=framework, framework_default=default)


def as_setting(name: str, value: Value) -> Setting:
    if _is_unknown(value):
        return Setting(name=name, source="unknown")
    constants = [each for each in (value.items if isinstance(value, Items) else [value]) if isinstance(each, Const)]
    steps = (step for each in constants for step in reversed(each.trail))
    chain = tuple(dict.fromkeys(Link(place=place(step.at), note=step.note) for step in steps))
    component = component_of(value)
    made = component.title if component else value.short_name if isinstance(value, Opaque) and value.arguments else None
    return Setting(name=name, value=made or _written_out(value) or scalar_of(value), source="set", chain=chain)


def _written_out(value: Value) -> str | None:
    """A list with its constants, or a dict with its keys and switches. Its other entries are settings of their own."""
    if isinstance(value, Items):
        items = (repr(each.value) if isinstance(each, Const) else "..." for each in value.items)
        return shortened(f"[{', '.join(items)}]", MAX_VALUE)
    if isinstance(value, Mapping):
        entries = (
            f"{key!r}: {each.value if isinstance(each, Const) and isinstance(each.value, bool) else '...'}"
            for key, each in value.entries.items()
        )
        return shortened(f"{{{', '.join([*entries, *['...'] * bool(value.others)])}}}", MAX_VALUE)
    return None


def scalar_of(value: Value) -> Scalar:
    """A constant's value; the last name of something imported, such as an enum's member; else just True."""
    if isinstance(value, Const):
        scalar: Scalar = shortened(value.value, MAX_VALUE) if isinstance(value.value, str) else value.value
        return None if scalar == float("inf") else scalar
    if isinstance(value, Closure):
        only = value.function.body[0] if len(value.function.body) == 1 else None
        fixed = only.value if isinstance(only, Jump) else None
        return fixed.value if isinstance(fixed, Constant) else "a function"
    if type(value) is Opaque and value.arguments is None:
        return value.name.removesuffix(".name").removesuffix(".value").rpartition(".")[2]
    return True


def _is_unknown(value: Value) -> bool:
    return type(value) is Opaque and (value.is_unknown or "()." in value.name or "session_state" in value.name)


def _holders(values: Sequence[Value], depth: int = 0) -> Iterator[Value]:
    for option in (option for value in values for option in options_of(value)):
        if isinstance(option, Items) and depth < 3:
            yield from _holders(option.items, depth + 1)
        else:
            yield option
