"""Methods of strings, lists, dicts, queues and data models."""

import re

from grader.program.base_evaluator import BaseEvaluator
from grader.program.members import element_of, picked_from_list
from grader.program.operators import extend, flattened, holds_constant, is_text, merge
from grader.program.values import (
    NONE,
    UNKNOWN,
    Arguments,
    ClassValue,
    Closure,
    Const,
    Instance,
    Items,
    Mapping,
    Opaque,
    Text,
    Value,
    concatenate,
    indirect,
    is_steered,
    join,
    options_of,
    text_of,
    unknown,
    unknown_from,
)

ADDING = ("append", "add", "push", "unshift", "insert", "appendleft", "put", "put_nowait", "enqueue")
TAKING = ("pop", "popleft", "shift", "get", "get_nowait", "at", "__anext__", "__next__", "next", "recv")
MAPPING = ("map", "flatMap", "forEach", "filter", "find", "findLast", "some", "every")
UNCHANGED_TEXT = ("strip", "trim", "resolve", "absolute", "expanduser", "as_posix", "encode", "decode", "toString")
TESTS = ("endswith", "endsWith", "includes", "count", "find", "indexOf", "isdigit")
ATTACHING = ("attach", "set_content", "add_attachment", "add_alternative", "set_payload")  # to an email
OF_UNKNOWNS = {*TESTS, *ADDING, "replace", "at", "pop", "slice", *ATTACHING, "write", "set", "get", "bind"}
COPYING = ("copy", "model_copy", "deepcopy")


def call_container_method(evaluator: BaseEvaluator, owner: Value, name: str, arguments: Arguments) -> Value | None:
    """The result, or None when this is no such method."""
    if type(owner) is Opaque:
        return _of_unknown(evaluator, owner, name, arguments) if name in OF_UNKNOWNS else None
    if isinstance(owner, Items):
        return _of_list(evaluator, owner, name, arguments)
    if isinstance(owner, Mapping):
        return None if isinstance(owner.entries.get(name), Closure) else _of_dict(evaluator, owner, name, arguments)
    if isinstance(owner, (Const, Text)):
        return _of_text(owner, name, arguments)
    if isinstance(owner, ClassValue) and name == "__subclasses__":
        return Items(evaluator.objects.subclasses(owner), exact=False)
    if (
        isinstance(owner, ClassValue)
        and evaluator.idioms.validating_methods.fullmatch(name)
        and not evaluator.objects.member(owner, name)
    ):
        return evaluator.objects.validate(owner, arguments.get(0) or Opaque(), arguments.at)
    if (
        isinstance(owner, Instance)
        and name in (*COPYING, "dict", "model_dump")
        and not evaluator.objects.method(owner, name)
    ):
        if isinstance(update := arguments.keywords.get("update"), Mapping):
            changed = Arguments(arguments.at, [owner], update.keywords())
            return evaluator.calls.call(evaluator.external("dataclasses.replace"), changed)
        return owner if name in COPYING else _dump(evaluator, owner)
    return _of_function(evaluator, owner, name, arguments) if isinstance(owner, Closure) else None


def _of_function(evaluator: BaseEvaluator, function: Closure, name: str, arguments: Arguments) -> Value | None:
    if name in ("call", "apply") and not function.function.takes_self:  # JavaScript's, whose first argument is `this`
        given = evaluator.control.passes(arguments.get(1) or Items()) if name == "apply" else arguments.positional[1:]
        return evaluator.calls.call_with(function, *given)
    if name in ("remote", "local", "aio", "delay"):
        return evaluator.calls.call(function, arguments)
    return function if name == "bind" else None


def _dump(evaluator: BaseEvaluator, instance: Instance, nested: bool = False) -> Mapping:
    declared = {n: v for cls in instance.cls.ancestry[::-1] for n, v in evaluator.objects.members_of(cls).items()}
    fields = {name: value for name, value in (declared | instance.fields).items() if not isinstance(value, Closure)}
    for name, value in () if nested else fields.items():
        if any(isinstance(option, Instance) for option in options_of(value)):
            fields[name] = join(_dump(evaluator, o, True) if isinstance(o, Instance) else o for o in options_of(value))
    return Mapping(fields, [instance.rest] if instance.rest else [])


def _of_list(evaluator: BaseEvaluator, items: Items, name: str, arguments: Arguments) -> Value | None:
    given = arguments.positional
    if name in ADDING and given:
        for value in given if name == "push" else given[-1:] if name == "insert" else given[:1]:
            items.add(evaluator.as_present(value))
        # A record that a stream fills in later is empty as yet, but it is there because of what the model sent.
        if any(isinstance(option, Mapping) or type(option) is Opaque for option in options_of(given[-1])):
            items.origin |= frozenset(source for source in evaluator.activation.guards if source.kind == "choice")
        return NONE
    if name in ("extend", "update", "concat") and given:
        target = Items(items.items, items.exact) if name == "concat" else items
        extend(target, evaluator.as_present(given[0]))
        return target
    if name in MAPPING and given:
        results = [evaluator.calls.call_with(given[0], item) for item in evaluator.control.passes(items)]
        if name in ("map", "flatMap"):
            return Items(results, exact=False) if name == "map" else flattened(Items(results))
        if name == "findLast":  # an unknown item may stand for a whole list that was spread into this one
            last = (evaluator.members.child(o, name) if type(o) is Opaque else o for o in items.items)
            return picked_from_list(join(last), unknown(*results))
        if name == "find":
            return picked_from_list(element_of(items), unknown(*results))
        return items if name == "filter" else unknown(*results)
    if name == "reduce" and given:
        result = arguments.get(1) or element_of(items)
        for item in evaluator.control.passes(items):
            result = evaluator.calls.call_with(given[0], result, item)
        return result
    if name == "join":
        return concatenate(items.items, " ") if items.exact else Text("{}", items.origin)
    if name in ("includes", "has") and given and isinstance(given[0], Const) and not given[0].origin:
        is_listed = holds_constant(items, given[0])
        return None if is_listed is None else Const(is_listed, adjustable=given[0].adjustable)
    if name in ("includes", "has") and not (items.items or items.origin):
        return Opaque()  # a model can't sway a test against a list that ships empty, such as of what is always allowed
    if name in TAKING:
        return element_of(items)
    if name == "flat":
        return flattened(items)
    return items if name in (*COPYING, "slice", "sort", "reverse", "toSorted", "toReversed", "values") else None


def _of_dict(evaluator: BaseEvaluator, mapping: Mapping, name: str, arguments: Arguments) -> Value | None:
    key, second = arguments.get(0), arguments.get(1, "default")
    if name == "get" and key and (known := _only_key(key)) and known is not key:
        given = [known if value is key else value for value in arguments.positional]
        return _of_dict(evaluator, mapping, name, Arguments(arguments.at, given, arguments.keywords))
    if name in ("get", "pop", "setdefault") and key:
        if not isinstance(key, Const) or is_steered(key.origin):
            if name == "setdefault" and second:
                evaluator.members.store(mapping, key, second)
            found = evaluator.members.any_item(mapping, key)
            is_handler = isinstance(second, (Closure, Instance))
            return join([found, second]) if second and is_handler else found
        if key.value in mapping.entries:
            found = evaluator.members.attribute(mapping, key.value)
            if name == "pop" and not evaluator.uncertain:
                del mapping.entries[key.value]
            return found
        if name == "setdefault" and second:
            evaluator.members.store(mapping, key, second)
        # An empty dict is one that gets filled somewhere.
        is_open = mapping.others or key.value in evaluator.scope.module.changing_fields
        return join([second or NONE, evaluator.members.item(mapping, key)]) if is_open else second or NONE
    if name == "set" and key and second:
        evaluator.members.store(mapping, key, second)
        return NONE
    if name == "update":
        merge(update := Mapping(dict(arguments.keywords)), key or NONE)
        for entry, value in update.entries.items():
            evaluator.members.store(mapping, Const(entry), value)
        merge(mapping, Mapping(others=update.others))
        return NONE
    if name == "forEach" and key:
        for entry, value in mapping.pairs():
            evaluator.calls.call_with(key, value, entry)
        return NONE
    if name in ("items", "entries", "keys", "values"):
        made = (pair[name == "values"] if name in ("keys", "values") else Items(pair) for pair in mapping.pairs())
        return Items(made, exact=not mapping.others)
    return Mapping(dict(mapping.entries), mapping.others) if name in COPYING else None


def _only_key(key: Value) -> Value | None:
    """Merging settings leaves a value beside things that are nobody's key: tables, and marks for "not set"."""
    keys = [
        each for each in options_of(key) if not isinstance(each, Mapping) and getattr(each, "name", "") != "object()"
    ]
    return keys[0] if len(keys) == 1 and is_text(keys[0]) and not is_steered(key.origin) else None


def _of_text(text: Const | Text, name: str, arguments: Arguments) -> Value | None:
    if name in UNCHANGED_TEXT:
        return text
    if not is_text(text):
        return None
    if isinstance(text, Const) and name in ("lower", "toLowerCase", "upper", "toUpperCase"):
        return text.derived(text.value.lower() if "ower" in name else text.value.upper())
    if name.lower() == "startswith" and isinstance(start := arguments.get(0), Const) and _is_fixed(text):
        return Const(text_of(text).startswith(text_of(start)))
    if name in ("rsplit", "rpartition") and isinstance(text, Const) and not text.origin:  # of a class's dotted path
        given = [value.value for value in arguments.positional if isinstance(value, Const)]
        if given[:1] in (["."], [":"]) and given[1:] == ([1] if name == "rsplit" else []):
            return Items(map(text.derived, getattr(text.value, name)(*given)))
    if name == "join" and (parts := arguments.get(0)):
        return (
            concatenate(parts.items, text_of(text))
            if isinstance(parts, Items) and parts.items
            else Text("{}", parts.origin)
        )
    if name in ("format", "replace", "rstrip", "lstrip"):
        return Text(re.sub(r"\{\w*\}", "{}", text_of(text)), text.origin | arguments.origin)
    if name == "joinpath":
        return concatenate([text, *arguments.positional], "/")
    return unknown_from(indirect(text.origin | arguments.origin)) if name in TESTS else None


def _is_fixed(text: Const | Text) -> bool:
    """A literal that was passed in as it stands, such as a tool's name."""
    return isinstance(text, Const) and not (text.origin or text.adjustable)


def _of_unknown(evaluator: BaseEvaluator, owner: Opaque, name: str, arguments: Arguments) -> Value | None:
    """Sessions, queues and parsed replies: unknown things that behave like dicts and lists."""
    key, second = arguments.get(0), arguments.get(1, "default")
    is_data = owner.is_unknown or is_steered(owner.origin) or "session" in owner.name[-16:]
    if (name in TESTS and is_data) or (name == "replace" and key and text_of(key) in ("/", "..")):
        return unknown_from(indirect(owner.origin | arguments.origin))
    if name == "bind":  # JavaScript's gives a function its `this`, whereas a library's own takes settings
        is_this = isinstance(key, Opaque) and len(arguments.positional) == 1 and not evaluator.scope.module.is_python
        return owner if is_this and not owner.arguments else None
    if name == "at" and key and is_data:
        return evaluator.members.item(owner, key)
    takes_last = (name == "pop" and not key) or (name == "slice" and getattr(key, "value", None) == -1)
    if takes_last and is_steered(owner.origin) and not owner.fields:
        return evaluator.members.item(owner, Const(-1))
    if name in ADDING and key and is_data and not arguments.keywords:
        owner.origin |= key.origin
        owner.fields[UNKNOWN] = join([owner.fields.get(UNKNOWN, key), key])
        return NONE if name in ("append", "push") else None
    if key and (name in ATTACHING or (name == "write" and owner.name.startswith("io."))):
        owner.origin |= key.origin
    if not (isinstance(key, Const) and isinstance(key.value, str)) or "/" in key.value:
        return None
    if name == "set" and second:
        evaluator.members.store(owner, key, second)
    elif name == "get" and (is_data or key.value in owner.fields):
        found = evaluator.members.attribute(owner, key.value)
        return join([found, second]) if second and not is_steered(found.origin) else found
    return None
