"""Reads and writes attributes and items."""

import math
import re
from collections.abc import Hashable
from typing import Any

from grader.program.base_evaluator import BaseEvaluator
from grader.program.operators import depending_on
from grader.program.settings import ENVIRONMENTS, shipped_variable
from grader.program.shipped_environment import SUPPLIED
from grader.program.values import (
    NONE,
    UNKNOWN,
    Alternative,
    Arguments,
    Choice,
    ClassValue,
    Closure,
    Const,
    Instance,
    Items,
    Mapping,
    Namespace,
    Opaque,
    Partial,
    ScriptMap,
    Value,
    alternative,
    contents,
    indirect,
    is_steered,
    is_written,
    join,
    options_of,
    unknown,
    unknown_from,
)

GENERIC = re.compile(r"^[^?(]*\.[A-Z][a-z]\w*$")
ENDLESS = ("maxsize", "inf", "MAX_SAFE_INTEGER", "MAX_VALUE", "POSITIVE_INFINITY")
TRAP = "(get)"  # the key of a JavaScript proxy's `get`
MAX_NAME = 200
STATE_VALUES = (None, True, False, 0, "")


def element_of(value: Value) -> Value:
    """Any one of the things in a container."""
    if isinstance(value, Choice):
        inside = (
            alternative(element_of(o.value)) if isinstance(o, Alternative) else element_of(o) for o in value.options
        )
        return depending_on(join(inside), value.picked_by)
    if isinstance(value, (Items, Mapping)):
        return join(contents(value))
    return value if isinstance(value, Opaque) else unknown(value)


def picked_from_list(item: Value, test: Value) -> Value:
    """A list of the project's objects or functions that is searched by a model's text serves as a table."""
    is_entry = not is_steered(item.origin) and all(
        isinstance(o, (Closure, Instance, Mapping)) for o in options_of(item)
    )
    steered = frozenset(source for source in indirect(test.origin) if source.kind == "choice")
    return depending_on(item, steered) if is_entry else item


def _picked(member: Value, owner: Choice) -> Value:
    """A flag that is the same in every entry of a table doesn't depend on which entry is picked."""
    is_flag = type(member) is Const and isinstance(member.value, bool)
    is_shared = is_flag and all(isinstance(option, (Instance, Mapping)) for option in owner.options)
    return member if is_shared else depending_on(member, owner.picked_by)


class Members:
    def __init__(self, evaluator: BaseEvaluator) -> None:
        self.evaluator = evaluator

    def child(self, owner: Opaque, key: Hashable) -> Opaque:
        if (child := owner.children.get(key)) is None:
            name = f"{owner.name}.{key}" if len(owner.name) < MAX_NAME else f"{UNKNOWN}.{key}"
            child = owner.children[key] = Opaque(name, owner=owner)
        if owner.origin:
            child.origin |= self.evaluator.host.narrow(owner.origin, key)
        return child

    def attribute(self, owner: Value, name: Any) -> Value:
        found = self.find(owner, name)
        if found is None:
            if isinstance(owner, Mapping) and not owner.others and not self.evaluator.scope.module.is_python:
                found = NONE
            else:
                rest = owner.others if isinstance(owner, Mapping) else [] if isinstance(owner, Instance) else [owner]
                return self.child(unknown(*rest), name)
        # A flag or counter that the file changes says little by the one value seen so far.
        changes = type(found) is Const and found.value in STATE_VALUES and not found.adjustable
        changes = changes and name in self.evaluator.scope.module.changing_fields
        return join([found, Opaque(f"{UNKNOWN}.{name}")]) if changes else found

    def find(self, owner: Value, name: Any) -> Value | None:
        if isinstance(owner, Opaque):
            if name in owner.fields:
                return owner.fields[name]
            if owner.name in ENVIRONMENTS and isinstance(name, str) and name.isupper():
                if shipped := shipped_variable(self.evaluator, name):
                    return shipped
                # Python's `environ[name]` raises unless the user sets it.
                return Opaque() if owner.name == "os.environ" or SUPPLIED.search(name) else Const(None, adjustable=True)
            return (
                Const(math.inf)
                if name in ENDLESS and owner.name in ("sys", "math", "Number")
                else self.child(owner, name)
            )
        if isinstance(owner, Choice):
            return self._of_each(owner, name)
        if isinstance(owner, ScriptMap) and name == "size":
            return unknown_from(indirect(owner.origin))
        if isinstance(owner, Mapping) and name not in owner.entries and TRAP in owner.entries:
            return self.evaluator.calls.trace(
                owner.entries[TRAP], Arguments(self.evaluator.context.at, [Mapping(), Const(name)])
            )
        if isinstance(owner, Mapping):
            return owner.entries.get(name) or next((self.find(o, name) for o in owner.others if o.origin), None)
        if isinstance(owner, (Instance, ClassValue)):
            return self.evaluator.objects.member(owner, name)
        if isinstance(owner, Namespace):
            return self.evaluator.imports.member(owner, name) if isinstance(name, str) else None
        if isinstance(owner, Closure):
            if name == "constructor":  # the way to JavaScript's `AsyncFunction`, which has no name of its own
                return self.evaluator.external("Function")
            return Const(owner.function.name) if name == "__name__" else None
        if name in ("value", "parent") and isinstance(owner, Const):  # an enum's member, a path's folder
            return owner if name == "value" else Opaque()
        if isinstance(owner, Items) and name in ("append", "put", "put_nowait"):  # handed on as a callback
            return Partial(self.evaluator.external("list.append"), Arguments(self.evaluator.context.at, [owner]))
        return unknown_from(indirect(owner.origin)) if name == "length" else None

    def _of_each(self, owner: Choice, name: Any) -> Value | None:
        found = []
        for option in owner.options:
            if isinstance(option, Alternative):
                found += [alternative(value)] if (value := self.find(option.value, name)) else []
            elif value := self.find(option, name):
                found.append(value)
            elif option.origin or isinstance(option, Mapping) or (owner.picked_by and isinstance(option, Instance)):
                found.append(self.attribute(option, name))
        return _picked(join(found), owner) if found else None

    def item(self, owner: Value, key: Value) -> Value:
        if isinstance(owner, Choice):
            present = (
                option for option in options_of(owner) if not (isinstance(option, Const) and option.value is None)
            )
            return _picked(join(self.item(option, key) for option in present), owner)
        if isinstance(owner, Instance) and (method := self.evaluator.objects.method(owner, "__getitem__")):
            return self.evaluator.calls.call_with(method, key)
        if type(owner) is Opaque and owner.name == "sys.modules" and getattr(key, "name", "") == "__name__":
            module = self.evaluator.scope.module
            return Namespace(module.path.removesuffix(".py"), ".", module)
        if type(owner) is Opaque and not owner.origin and GENERIC.search(owner.name):  # as in `Agent[Context]`
            return owner
        if not isinstance(key, Const) or is_steered(key.origin):
            return self.any_item(owner, key)
        if isinstance(owner, Items):
            if owner.exact and isinstance(key.value, int) and -len(owner.items) <= key.value < len(owner.items):
                return owner.items[key.value]
            return element_of(owner)
        if isinstance(owner, Const) and isinstance(
            owner.value, str
        ):  # a path that a framework replaces by its contents
            owner = self.evaluator.documents.matching(owner.value, self.evaluator.scope.module.path) or Opaque()
        if isinstance(owner, Mapping) and key.value not in owner.entries and owner.others:
            return join(self.child(o, key.value) if type(o) is Opaque else o for o in owner.others)
        return self.attribute(owner, key.value)

    def any_item(self, owner: Value, key: Value) -> Value:
        """An item, or an attribute, whose key is not one known value."""
        keys = options_of(key)
        if isinstance(owner, Mapping) and not key.origin and all(isinstance(k, Const) for k in keys):
            return join(self.attribute(owner, k.value) for k in keys if isinstance(k, Const))
        if isinstance(owner, Mapping) and is_steered(key.origin):
            self.evaluator.host.looked_up(owner)
        if isinstance(owner, Opaque):
            return join(owner.fields.values()) if owner.fields else self.child(owner, UNKNOWN)
        if isinstance(owner, Mapping) and not contents(owner):  # such as a defaultdict, whose items get filled
            owner.add_other(Opaque())
        if isinstance(owner, ClassValue) and is_steered(key.origin):
            owner = self.evaluator.objects.some_instance(owner)
        if isinstance(owner, (Instance, Namespace)):
            owner = Items(self.evaluator.objects.callables(owner))
        return depending_on(element_of(owner), indirect(key.origin))

    def store_item(self, owner: Value, key: Value, value: Value) -> None:
        self.store(owner, key, value)  # also where its own method passes the item on to something that isn't followed
        if isinstance(owner, Instance) and (method := self.evaluator.objects.method(owner, "__setitem__")):
            self.evaluator.calls.call_with(method, key, value)

    def store(self, owner: Value, key: Value, value: Value) -> None:
        evaluator = self.evaluator
        value = evaluator.as_present(value)
        targets = options_of(owner)
        for target in targets:
            if isinstance(target, (Items, Mapping)) and is_steered(key.origin):  # the model decides what is in it
                target.origin |= indirect(key.origin)
            if isinstance(target, Items):
                target.add(value)
            elif isinstance(target, Mapping) and not isinstance(key, Const):
                target.add_other(value)
                if is_written(key.origin):
                    target.fill_blanks(value)
            elif (fields := self._fields(target)) is not None:
                name = key.value if isinstance(key, Const) else UNKNOWN
                if (
                    value.origin
                    and type(target) is Opaque
                    and evaluator.idioms.setters.fullmatch(f"{target.name}.{name}")
                ):
                    evaluator.calls.call_with(self.child(target, name), value)
                old = fields.get(name)
                if old is None and isinstance(target, Instance) and isinstance(value, Choice) and not options_of(value):
                    old = evaluator.objects.member(target, name)
                if old is None and type(target) is Opaque and is_steered(target.origin) and evaluator.uncertain:
                    old = self.child(target, name)  # the model's own value stays on the other paths
                if old is None and not isinstance(target, Instance) and self._may_stay_unset(value):
                    old = Opaque()
                replaces = not evaluator.uncertain and len(targets) == 1 and name != UNKNOWN
                fields[name] = value if old is None or replaces else join([old, value])
                if isinstance(target, (Mapping, Instance)) or (type(target) is Opaque and target.arguments):
                    target.origin |= value.origin

    def _may_stay_unset(self, value: Value) -> bool:
        """A flag that a function sets on some of its paths only doesn't settle later tests of it."""
        activation = self.evaluator.activation
        is_flag = type(value) is Const and isinstance(value.value, bool) and not value.adjustable
        return is_flag and activation.closure is not None and self.evaluator.uncertain > activation.depth

    def _fields(self, target: Value) -> dict[Any, Value] | None:
        if isinstance(target, Mapping):
            return target.entries
        if isinstance(target, ClassValue):
            return self.evaluator.objects.members_of(target)
        if isinstance(target, Namespace) and target.module:
            return self.evaluator.imports.load(target.module).variables
        return target.fields if isinstance(target, (Instance, Opaque)) else None
