"""Classes and their instances."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from grader.program import syntax as s
from grader.program.base_evaluator import BaseEvaluator
from grader.program.by_name import MAX_GUESSES
from grader.program.context import Activation
from grader.program.glances import has_any
from grader.program.settings import fill_from_environment
from grader.program.values import (
    FIXED,
    NONE,
    Arguments,
    ClassValue,
    Closure,
    Const,
    Imported,
    Instance,
    Items,
    Mapping,
    Namespace,
    Opaque,
    ParentView,
    Scope,
    Value,
    is_steered,
    is_unknown,
    join,
    options_of,
    via,
)

CLASS_NAME = re.compile(rb"class (\w+)")
MAX_ANCESTORS = 20


class Objects:
    def __init__(self, evaluator: BaseEvaluator) -> None:
        self.evaluator = evaluator
        self.classes: list[ClassValue] = []
        self._annotated: dict[ClassValue, dict[str, tuple[s.Node, Scope]]] = {}
        self._defined: set[s.Class] = set()

    def define(self, cls: ClassValue) -> ClassValue:
        if cls.definition not in self._defined:
            self._defined.add(cls.definition)
            self.classes.append(cls)
            self.evaluator.by_name.add(cls)
        for node in cls.definition.decorators:
            cls.decorators.append(decorator := self.evaluator.evaluate(node))
            if isinstance(decorator, Closure):  # a registry
                self.evaluator.calls.call_with(decorator, cls)
        if cls.definition.bases and self._may_have_hook(cls):
            self.members_of(cls)
            if isinstance(hook := self._declared(cls, "__init_subclass__", after=cls), Closure):
                self.evaluator.calls.trace(
                    Closure(hook.function, hook.scope, hook.owner, cls), Arguments(cls.definition.at)
                )
        return cls

    def _may_have_hook(self, cls: ClassValue) -> bool:
        """Looking at a class's bases loads their files, so it is put off unless one has `__init_subclass__`."""
        return not self._hook_words.isdisjoint(
            s.dotted(base).rpartition(".")[2].encode() for base in cls.definition.bases
        )

    @cached_property
    def _hook_words(self) -> set[bytes]:
        hooking = (module for module in self.evaluator.program.shipped if has_any(module, b"__init_subclass__"))
        return {name for module in hooking for name in CLASS_NAME.findall(module.source)}

    def subclasses(self, cls: ClassValue) -> list[ClassValue]:
        self.evaluator.imports.load_heirs(cls)
        name = cls.definition.name
        heirs = [
            other for other in self.classes if any(s.dotted(base).endswith(name) for base in other.definition.bases)
        ]
        for heir in heirs:
            self.members_of(heir)
        return [heir for heir in heirs if cls in heir.ancestry[1:]]

    def _implementations(self, instance: Instance, name: str) -> list[Value]:
        """An object of which only the abstract class is known may be of any class that extends it."""
        heirs = self.subclasses(instance.cls) if instance.rest else []
        relevant = [heir for heir in heirs if heir.scope.module.relevant_words] or heirs
        return [method for heir in relevant[:MAX_GUESSES] if (method := self.method(self.some_instance(heir), name))]

    def members_of(self, cls: ClassValue) -> dict[str, Value]:
        if cls.members is not None:
            return cls.members
        evaluator, body = self.evaluator, Scope(cls.scope.module, cls.scope)
        cls.members = body.variables
        saved, evaluator.scope, evaluator.activation = (evaluator.scope, evaluator.activation), body, Activation(None)
        for base in (
            base for node in cls.definition.bases for base in options_of(evaluator.evaluate(_unsubscripted(node)))
        ):
            if isinstance(base, ClassValue):
                self.members_of(base)
                cls.ancestry = [*(c for c in cls.ancestry if c is cls or c not in base.ancestry), *base.ancestry][
                    :MAX_ANCESTORS
                ]
                cls.externals += base.externals[:MAX_ANCESTORS]
            elif isinstance(base, Opaque):
                cls.externals.append(base)
        from_environment = any(base.name.endswith(evaluator.idioms.settings_bases) for base in cls.externals)
        for node in cls.definition.body:
            self._define_member(node, cls, body, from_environment)
        if from_environment:
            fill_from_environment(evaluator, cls.definition, body.variables)
        evaluator.scope, evaluator.activation = saved
        return cls.members

    def _define_member(self, node: s.Node, cls: ClassValue, body: Scope, adjustable: bool) -> None:
        if not (isinstance(node, s.Assign) and isinstance(node.target, s.Name)):
            return
        name = node.target.name
        if isinstance(node.value, s.Function):
            if "setter" not in node.value.decorator_names:
                body.variables[name] = Closure(node.value, cls.scope, cls)
        else:
            body.variables[name] = via(
                self.evaluator.evaluate(node.value), node.at, f"default of the field {name}", adjustable
            )

    def _declared(self, cls: ClassValue, name: Any, after: ClassValue | None = None) -> Value | None:
        self.members_of(cls)
        for owner in cls.ancestry[cls.ancestry.index(after) + 1 :] if after in cls.ancestry else cls.ancestry:
            if owner.members and name in owner.members:
                return owner.members[name]
        return None

    def _bound(self, closure: Closure, receiver: Instance | ClassValue) -> Closure:
        names = closure.function.decorator_names
        if "classmethod" in names:
            receiver = receiver.cls if isinstance(receiver, Instance) else receiver
        elif (
            "staticmethod" in names
            or closure.owner is None
            or (isinstance(receiver, ClassValue) and closure.function.takes_self)
        ):
            return closure
        return Closure(closure.function, closure.scope, closure.owner, receiver)

    def method(self, instance: Instance, name: str) -> Closure | None:
        found = self._declared(instance.cls, name)
        return self._bound(found, instance) if isinstance(found, Closure) else None

    def methods(self, instance: Instance) -> Iterator[Closure]:
        self.members_of(instance.cls)
        names = dict.fromkeys(name for owner in instance.cls.ancestry for name in owner.members or ())
        return (method for name in names if not name.startswith("__") and (method := self.method(instance, name)))

    def iterated(self, instance: Instance) -> Value:
        """What a loop over an object goes through."""
        for name in ("__next__", "__anext__", "__iter__", "__aiter__"):
            if method := self.method(instance, name):
                result = self.evaluator.calls.call_with(method)
                return Items([result], exact=False) if "next" in name else result
        return instance

    def entered(self, manager: Value) -> Value:
        """A project's own context manager often sets up there what its methods use."""
        for name in ("__enter__", "__aenter__"):
            if isinstance(manager, Instance) and (method := self.method(manager, name)):
                given = self.evaluator.calls.call_with(method)
                return manager if is_unknown(given) else given
        return manager

    def callables(self, owner: Instance | Namespace) -> list[Value]:
        if isinstance(owner, Instance):
            return list(self.methods(owner))
        variables = self.evaluator.imports.load(owner.module).variables if owner.module else {}
        defined = (value for value in variables.values() if not isinstance(value, (Imported, Const)))
        made_here = (value for value in defined if type(value) is not Opaque or value.arguments)
        return [value for value in made_here if not isinstance(value, Closure) or value.scope.module is owner.module]

    def member(self, owner: Instance | ClassValue, name: Any) -> Value | None:
        if isinstance(owner, Instance) and name in owner.fields:
            return owner.fields[name]
        cls = owner.cls if isinstance(owner, Instance) else owner
        found = self._declared(cls, name)
        if isinstance(found, Closure):
            is_abstract = "abstractmethod" in found.function.decorator_names or _is_stub(found.function)
            if is_abstract and isinstance(owner, Instance) and (methods := self._implementations(owner, name)):
                return join(methods) if "property" not in found.function.decorator_names else Opaque()
            method = self._bound(found, owner)
            is_property = "property" in " ".join(found.function.decorator_names)
            return self.evaluator.calls.call_with(method) if is_property else method
        if isinstance(owner, ClassValue):
            return found or (Const(cls.definition.name) if name == "__name__" else None)
        if owner.rest and is_steered(owner.rest.origin):
            return self.evaluator.members.attribute(owner.rest, name)
        if type(found) is Opaque and found.is_nameless and not found.origin:  # declared, and given no value
            found = self._by_annotation(owner, name)
        if found:
            return join([found, Opaque()]) if owner.rest else found
        if name in ("__dict__", "__class__"):
            return Mapping(owner.fields) if name == "__dict__" else cls
        if name == "start" and any(base.name.endswith(self.evaluator.idioms.threads) for base in cls.externals):
            return self.method(owner, "run")
        if type(name) is int and any(base.name.endswith("NamedTuple") for base in cls.externals):
            return next((self.member(owner, field) for field in list(self._fields(cls))[name:]), None)
        inherited = self.evaluator.host.inherited(owner, name)
        if not inherited and (fallback := self.method(owner, "__getattr__")) and not str(name).startswith("_"):
            return self.evaluator.calls.call_with(fallback, Const(name))
        return inherited or (self.evaluator.members.find(owner.base, name) if owner.base else None)

    def _fields(self, cls: ClassValue) -> dict[str, tuple[s.Node, Scope]]:
        if cls not in self._annotated:
            self._annotated[cls] = {
                node.target.name: (node.annotation, owner.scope)
                for owner in reversed(cls.ancestry)
                for node in owner.definition.body
                if isinstance(node, s.Assign) and isinstance(node.target, s.Name) and node.annotation
                if not s.dotted(_unsubscripted(node.annotation)).endswith("ClassVar")
            }
        return self._annotated[cls]

    def _by_annotation(self, instance: Instance, name: str) -> Value | None:
        field = self._fields(instance.cls).get(name)
        return self.evaluator.typed(*field) if field else None

    def construct(self, cls: ClassValue, arguments: Arguments) -> Instance:
        self.evaluator.spend(1)
        earlier, instance = cls.instance, Instance(cls, arguments.at)
        cls.instance = instance
        if maker := self.method(instance, "__new__"):  # a singleton sets itself up there
            self.evaluator.calls.call(maker, arguments)
        if initialiser := self.method(instance, "__init__"):
            self.evaluator.calls.call(initialiser, arguments)
            if (
                earlier and earlier.cls is cls and not instance.fields and instance.base is None
            ):  # it wasn't followed again
                instance.fields, instance.base, instance.origin = dict(earlier.fields), earlier.base, earlier.origin
            if instance.base is None and cls.externals:
                self._initialise_base(instance, Arguments(arguments.at), fills=False)
        else:
            self._initialise_base(instance, arguments, fills=True)
        for name in ("__post_init__", "model_post_init"):
            if finisher := self.method(instance, name):
                self.evaluator.calls.call_with(finisher)
        for ancestor in cls.ancestry:
            ancestor.instance = instance if ancestor.instance is None or ancestor.instance.rest else ancestor.instance
        return instance

    def _initialise_base(self, instance: Instance, arguments: Arguments, fills: bool) -> None:
        bases = instance.cls.externals
        made = (self.evaluator.host.call(base, arguments, instance) for base in bases)
        instance.base = next(filter(None, made), None)
        if instance.base is None and bases:
            instance.base = Opaque(f"{bases[0].name}()", owner=bases[0], arguments=arguments)
        instance.origin |= arguments.origin | (instance.base.origin if instance.base else FIXED)
        if fills:
            declared = self._fields(instance.cls)
            given = dict(zip(declared, arguments.positional, strict=False)) | arguments.keywords
            instance.fields |= {
                name: self._coerced(value, declared.get(name), arguments) for name, value in given.items()
            }
            instance.rest = arguments.rest

    def _coerced(self, value: Value, field: tuple[s.Node, Scope] | None, arguments: Arguments) -> Value:
        """A dict given for a field that is itself a model takes on that model's defaults."""
        if isinstance(value, Mapping) and field and (typed := self.evaluator.typed(*field)):
            return self.validate(typed.cls, value, arguments.at)
        return value

    def validate(self, cls: ClassValue, data: Value, at: s.Site) -> Value:
        made = []
        for option in options_of(data):
            known = option.keywords() if isinstance(option, Mapping) else {}
            made.append(self.construct(cls, Arguments(at, (), known, None if known else option)))
        return join(made)

    def some_instance(self, cls: ClassValue) -> Instance:
        """The latest instance, or one made from unknown arguments."""
        return cls.instance or self.construct(cls, Arguments(cls.definition.at, rest=Opaque()))

    def guess_methods(self, name: str, anywhere: bool) -> list[Closure]:
        """The methods that a call on an unknown receiver may mean."""
        classes = self.evaluator.by_name.classes_with(name, anywhere)
        return [method for cls in classes if (method := self.method(self.some_instance(cls), name))]

    def parsed_methods(self, answer: Value, name: str, at: s.Site) -> list[Closure]:
        """The methods of the data models that a library may have parsed an answer into."""
        classes = (cls for cls in self.evaluator.by_name.classes_with(name, anywhere=False) if _is_data_model(cls))
        made = (self.construct(cls, Arguments(at, rest=answer)) for cls in classes)
        return [method for instance in made if (method := self.method(instance, name))]

    def parent_view(self) -> Value:
        closure = next((c for c in self.evaluator.calls.enclosing() if c.owner), None)
        if closure and closure.owner and isinstance(closure.receiver, Instance):
            return ParentView(closure.receiver, closure.owner)
        return Opaque()

    def call_parent(self, view: ParentView, name: str, arguments: Arguments) -> Value:
        instance = view.instance
        if isinstance(found := self._declared(instance.cls, name, view.after), Closure):
            return self.evaluator.calls.call(self._bound(found, instance), arguments)
        if name == "__init__":
            self._initialise_base(instance, arguments, fills=True)
            return NONE
        if name == "__new__":
            return instance
        return self.evaluator.calls.call_method(instance.base or Opaque(), name, arguments)


def _is_data_model(cls: ClassValue) -> bool:
    return any(s.dotted(base).endswith("BaseModel") for base in cls.definition.bases)


def _is_stub(function: s.Function) -> bool:
    return function.source.rstrip().endswith((b"...", b" pass", b"NotImplementedError", b"NotImplementedError()"))


def _unsubscripted(base: s.Node) -> s.Node:
    return base.owner if isinstance(base, s.Subscript) else base
