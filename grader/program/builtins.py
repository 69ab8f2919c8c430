"""The languages' own functions, as far as they move values around."""

import re
from collections.abc import Callable

from grader.program import settings
from grader.program.base_evaluator import BaseEvaluator
from grader.program.context import COUNTERS, is_number
from grader.program.members import TRAP, element_of, picked_from_list
from grader.program.operators import as_list, extend, flattened, is_text, merge
from grader.program.schemas import parse_by_schema
from grader.program.values import (
    FIXED,
    NONE,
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
    Text,
    Value,
    alternative,
    concatenate,
    indirect,
    is_adjustable,
    is_steered,
    join,
    options_of,
    text_of,
    texts_in,
    truth,
    unknown,
    unknown_from,
    walk,
)
from grader.program.verdicts import FLAG

Builtin = Callable[[BaseEvaluator, Arguments], Value | None]
BUILTINS: dict[str, Builtin] = {}


def builtin(*names: str) -> Callable[[Builtin], Builtin]:
    def register(function: Builtin) -> Builtin:
        BUILTINS.update(dict.fromkeys(names, function))
        return function

    return register


def call_builtin(evaluator: BaseEvaluator, callee: Opaque, arguments: Arguments) -> Value | None:
    if known := BUILTINS.get(callee.name):
        return known(evaluator, arguments)
    if callee.name in evaluator.idioms.passes_through:
        return arguments.get(0)
    return settings.read_setting(evaluator, callee, arguments) or parse_by_schema(evaluator, callee, arguments)


@builtin(
    *("sorted", "iter", "aiter", "copy.copy", "copy.deepcopy", "textwrap.dedent", "structuredClone"),
    *("asyncio.run", "asyncio.create_task", "asyncio.ensure_future", "asyncio.shield", "contextlib.aclosing"),
    *("Promise.all", "Promise.resolve", "Promise.allSettled", "Object.freeze", "types.MappingProxyType"),
    *("os.path.abspath", "os.path.expanduser", "os.path.realpath", "os.path.normpath", "util.promisify"),
    *("asyncio.get_event_loop().run_until_complete", "asyncio.new_event_loop().run_until_complete"),
)
def _same(_: BaseEvaluator, arguments: Arguments) -> Value | None:
    return arguments.get(0)


@builtin("contextlib.AsyncExitStack().enter_async_context", "contextlib.ExitStack().enter_context")
def _enter(evaluator: BaseEvaluator, arguments: Arguments) -> Value:
    return evaluator.objects.entered(arguments.get(0) or Opaque())


@builtin("reversed")
def _reversed(evaluator: BaseEvaluator, arguments: Arguments) -> Value | None:
    """A run's messages are gone through backwards to find its answer."""
    items = arguments.get(0) or NONE
    has_steps = any(source.kind == "step" for source in items.origin)
    return unknown_from(evaluator.host.narrow(items.origin, -1)) if has_steps else arguments.get(0)


@builtin("typing.cast")
def _cast(_: BaseEvaluator, arguments: Arguments) -> Value | None:
    return arguments.get(1)


@builtin("int", "float", "Number", "parseInt", "parseFloat", "Number.parseInt", "round")
def _number(_: BaseEvaluator, arguments: Arguments) -> Value:
    def convert(value: Value) -> Value:
        if not isinstance(value, Const):
            return unknown_from(indirect(value.origin))
        try:
            number = float(value.value)
        except (TypeError, ValueError, OverflowError):
            return value if value.value is None else Opaque()
        return value.derived(int(number) if number.is_integer() else number)

    return join(map(convert, options_of(arguments.get(0) or Const(0))))


@builtin("bool", "Boolean")
def _boolean(_: BaseEvaluator, arguments: Arguments) -> Value:
    value = arguments.get(0) or NONE
    holds = truth(value)
    return (
        unknown_from(indirect(value.origin))
        if holds is None
        else Const(holds, getattr(value, "trail", ()), is_adjustable(value))
    )


@builtin("str", "String")
def _string(_: BaseEvaluator, arguments: Arguments) -> Value:
    return concatenate(arguments.positional[:1])


@builtin("os.path.join", "pathlib.Path", "pathlib.Path.cwd", "pathlib.Path.home", "path.join", "path.resolve")
def _path(_: BaseEvaluator, arguments: Arguments) -> Value:
    return concatenate(arguments.positional, "/") if arguments.positional else Text("{}", arguments.origin)


@builtin("isinstance")
def _is_instance(_: BaseEvaluator, arguments: Arguments) -> Value:
    """Which of its classes a model's answer was parsed to is a verdict, and that it is a list or a text is none."""
    classes = (item for item, _ in walk(arguments.get(1) or NONE))
    is_verdict = any(isinstance(each, ClassValue) or "." in getattr(each, "name", "") for each in classes)
    return unknown_from(indirect(arguments.origin) | (FLAG if is_verdict and is_steered(arguments.origin) else FIXED))


@builtin("hasattr", "callable", "any", "all", "type", "Array.isArray")
def _property_of(_: BaseEvaluator, arguments: Arguments) -> Value:
    return unknown_from(indirect(arguments.origin))


def _extreme(pick: Callable[..., Const]) -> Builtin:
    def choose(_: BaseEvaluator, arguments: Arguments) -> Value:
        numbers = [value for value in arguments.positional if isinstance(value, Const) and is_number(value)]
        all_known = len(numbers) == len(arguments.positional) > 1
        return pick(numbers, key=lambda number: number.value) if all_known else join(arguments.positional)

    return choose


BUILTINS.update({"min": _extreme(min), "max": _extreme(max), "Math.min": _extreme(min), "Math.max": _extreme(max)})


@builtin("len")
def _length(evaluator: BaseEvaluator, arguments: Arguments) -> Value | None:
    items = arguments.get(0)
    if isinstance(items, Items) and items.exact and len(items.items) > 1 and not is_steered(items.origin):
        return Const(len(items.items))
    return _property_of(evaluator, arguments)


@builtin(
    *("list", "tuple", "set", "frozenset", "Set"),
    *("collections.deque", "asyncio.Queue", "queue.Queue", "multiprocessing.Queue"),
)
def _list(_: BaseEvaluator, arguments: Arguments) -> Value:
    extend(items := Items(), arguments.get(0) or NONE)
    return items


@builtin("asyncio.gather", "itertools.chain")
def _gather(_: BaseEvaluator, arguments: Arguments) -> Value:
    return Items(arguments.values(), exact=arguments.rest is None)


@builtin(
    "dict",
    "collections.ChainMap",
    "collections.OrderedDict",
    "types.SimpleNamespace",
    "vars",
    "Object.fromEntries",
)
def _dict(_: BaseEvaluator, arguments: Arguments) -> Value:
    mapping = Mapping()
    for value in (*arguments.positional, Mapping(dict(arguments.keywords))):
        merge(mapping, _from_pairs(value) if isinstance(value, Items) else value)
    return mapping


@builtin("Map")
def _script_map(evaluator: BaseEvaluator, arguments: Arguments) -> Value:
    merge(made := ScriptMap(), _dict(evaluator, arguments) or NONE)
    return made


@builtin("Object.assign")
def _assign(evaluator: BaseEvaluator, arguments: Arguments) -> Value | None:
    target, merged = arguments.get(0), _dict(evaluator, arguments)
    for more in arguments.positional[1:] if isinstance(target, (Mapping, Instance)) else ():
        merge(update := Mapping(), more)
        for key, value in update.pairs():
            evaluator.members.store(arguments.positional[0], key, value)
    return target if isinstance(target, Instance) else merged


@builtin("collections.namedtuple")
def _named_tuple(evaluator: BaseEvaluator, arguments: Arguments) -> Value:
    fields = Const(" ".join(texts_in(arguments.get(1, "field_names") or NONE)).replace(",", " "))
    return Partial(evaluator.external("namedtuple.make"), Arguments(arguments.at, [fields]))


@builtin("namedtuple.make")
def _make_named_tuple(_: BaseEvaluator, arguments: Arguments) -> Value:
    fields, *given = arguments.positional
    by_name = dict(zip(text_of(fields).split(), given, strict=False)) | arguments.keywords
    by_position = {position: by_name[name] for position, name in enumerate(text_of(fields).split()) if name in by_name}
    return Mapping({**by_name, **by_position}, [arguments.rest] if arguments.rest else [])


@builtin("dataclasses.replace")
def _replace(_: BaseEvaluator, arguments: Arguments) -> Value | None:
    if not isinstance(original := arguments.get(0), Instance):
        return None
    copy = Instance(original.cls, arguments.at)
    copy.fields, copy.base, copy.rest = original.fields | arguments.keywords, original.base, original.rest
    copy.origin = arguments.origin
    return copy


def _from_pairs(pairs: Items) -> Mapping:
    mapping = Mapping()
    for item in pairs.items:
        for pair in item.options if isinstance(item, Choice) else [item]:
            inner = pair.value if isinstance(pair, Alternative) else pair
            parts = inner.items if isinstance(inner, Items) else []
            key, value = parts if len(parts) == 2 else (inner, element_of(inner))
            value = value if inner is pair else alternative(value)
            if isinstance(key, Const) and key.value not in mapping.entries:
                merge(mapping, Mapping({key.value: value}))
            else:
                mapping.add_other(value)
    return mapping


@builtin("collections.defaultdict")
def _default_dict(evaluator: BaseEvaluator, arguments: Arguments) -> Value:
    """Its keys share one default."""
    factory = arguments.get(0) or NONE
    default = evaluator.calls.call_with(factory) if not isinstance(factory, Const) else NONE
    mapping = Mapping(others=[default if isinstance(default, (Items, Mapping, Instance)) else Opaque()])
    merge(mapping, arguments.get(1) or NONE)
    return mapping


def _view(method: str) -> Builtin:
    return lambda evaluator, arguments: evaluator.calls.call_method(
        arguments.get(0) or NONE, method, Arguments(arguments.at)
    )


BUILTINS.update({f"Object.{method}": _view(method) for method in ("keys", "values", "entries")})


@builtin("enumerate")
def _enumerate(evaluator: BaseEvaluator, arguments: Arguments) -> Value:
    items = arguments.get(0) or NONE
    if isinstance(items, Opaque) and items.name in COUNTERS:
        return items
    numbered = Items((Items([Opaque(), item]) for item in evaluator.control.passes(items)), exact=False)
    evaluator.control.producers[numbered] = evaluator.control.producers.get(items, set())
    return numbered


@builtin("itertools.islice")
def _islice(evaluator: BaseEvaluator, arguments: Arguments) -> Value:
    items, stop = arguments.get(0) or NONE, arguments.get(2) or arguments.get(1) or NONE
    if isinstance(stop, Const) and stop.value is None:
        return items
    evaluator.control.take_at_most(items, stop, arguments.at)
    if items in evaluator.control.endless or (isinstance(items, Opaque) and items.name in COUNTERS):
        return Opaque("range()", items.origin, arguments=Arguments(arguments.at, [stop]))
    return items


@builtin("itertools.cycle")
def _cycle(evaluator: BaseEvaluator, arguments: Arguments) -> Value:
    return _endlessly(evaluator, element_of(arguments.get(0) or NONE))


def _endlessly(evaluator: BaseEvaluator, item: Value) -> Value:
    evaluator.control.endless.add(items := Items([item], exact=False))
    return items


@builtin("itertools.repeat")
def _repeat(evaluator: BaseEvaluator, arguments: Arguments) -> Value:
    items, times = _endlessly(evaluator, arguments.get(0) or NONE), arguments.get(1, "times")
    return Opaque("range()", items.origin, arguments=Arguments(arguments.at, [times])) if times else items


@builtin("clearInterval", "window.clearInterval")
def _clear_interval(evaluator: BaseEvaluator, _: Arguments) -> Value:
    if (loop := next(evaluator.context.loops(), None)) and loop.is_timer:
        evaluator.control.leave("break")
    return NONE


@builtin("zip")
def _zip(_: BaseEvaluator, arguments: Arguments) -> Value:
    return Items([Items(map(element_of, arguments.positional))], exact=False)


@builtin("next", "anext", "random.choice", "heapq.heappop")
def _next(_: BaseEvaluator, arguments: Arguments) -> Value:
    return element_of(arguments.get(0) or NONE)


@builtin("map")
def _map(evaluator: BaseEvaluator, arguments: Arguments) -> Value:
    elements = evaluator.control.passes(arguments.get(1) or NONE)
    return Items((evaluator.calls.call_with(arguments.get(0) or NONE, item) for item in elements), exact=False)


@builtin("Array.from")
def _array_from(evaluator: BaseEvaluator, arguments: Arguments) -> Value | None:
    items, function = as_list(arguments.get(0) or NONE), arguments.get(1)
    return _map(evaluator, Arguments(arguments.at, [function, items])) if function else items


@builtin("filter")
def _filter(evaluator: BaseEvaluator, arguments: Arguments) -> Value:
    test, items = arguments.get(0) or NONE, arguments.get(1) or NONE
    elements = evaluator.control.passes(items)
    return Items((picked_from_list(item, evaluator.calls.call_with(test, item)) for item in elements), exact=False)


@builtin("itertools.chain.from_iterable", "sum")
def _flatten(_: BaseEvaluator, arguments: Arguments) -> Value | None:
    lists = arguments.get(0)
    return flattened(lists) if isinstance(lists, Items) and any(type(each) is Items for each in lists.items) else None


@builtin("functools.reduce")
def _reduce(evaluator: BaseEvaluator, arguments: Arguments) -> Value:
    function, items, start = (arguments.get(position) or Opaque() for position in range(3))
    return evaluator.calls.call_method(items, "reduce", Arguments(arguments.at, [function, start]))


@builtin("Promise")
def _promise(evaluator: BaseEvaluator, arguments: Arguments) -> Value:
    results = Items(exact=False)
    resolve = Partial(evaluator.external("Promise.settle"), Arguments(arguments.at, [results]))
    outcome = evaluator.calls.call_with(arguments.get(0) or NONE, resolve, Opaque())
    if not results.items and _keeps_its_resolver(arguments.get(0) or NONE):
        outcome = evaluator.host.call(evaluator.external("Promise.withResolvers"), arguments) or outcome
    return join([*results.items, unknown(outcome)])


def _keeps_its_resolver(executor: Value) -> bool:
    """Whether a promise's `resolve` is stored, for some other part of the program or a key press to call."""
    if not isinstance(executor, Closure) or not executor.function.parameters:
        return False
    name = re.escape(getattr(executor.function.parameters[0].target, "name", "resolve")).encode()
    stored = rb"[=:] *%b(?!\()|\.(set\([^()]*, *|push\()%b\)|[{,]\s*%b\s*(,\s*\w+\s*)*,?\s*\}" % (name, name, name)
    return b"stdin.on(" in executor.function.source or bool(re.search(stored, executor.function.source))


@builtin("Proxy")
def _proxy(_: BaseEvaluator, arguments: Arguments) -> Value | None:
    target, traps = arguments.get(0), arguments.get(1)
    is_empty = isinstance(target, Mapping) and not target.entries and not target.others
    return (
        Mapping({TRAP: traps.entries["get"]})
        if is_empty and isinstance(traps, Mapping) and "get" in traps.entries
        else target
    )


@builtin("inspect.getmembers")
def _members(evaluator: BaseEvaluator, arguments: Arguments) -> Value | None:
    owners = [owner for owner in options_of(arguments.get(0) or NONE) if isinstance(owner, (Instance, Namespace))]
    found = (member for owner in owners for member in evaluator.objects.callables(owner))
    return Items((Items([Opaque(), member]) for member in found), exact=False) if owners else None


@builtin("Promise.settle", "list.append", "heapq.heappush")
def _settle(_: BaseEvaluator, arguments: Arguments) -> Value:
    results, value = arguments.get(0), arguments.get(1) or arguments.rest or NONE
    if isinstance(results, Items):
        results.add(value)
    return value


@builtin("getattr", "Reflect.get")
def _getattr(evaluator: BaseEvaluator, arguments: Arguments) -> Value | None:
    owner, name, default = (arguments.get(position) for position in range(3))
    if owner is None or name is None:
        return None
    if not isinstance(name, Const):
        # As with the module's own name, a known name stands for the unknown ones that a setting might give.
        known = [each.value for each in options_of(name) if isinstance(each, Const) and is_text(each) and each.value]
        if known and not is_steered(name.origin) and any(isinstance(each, Namespace) for each in options_of(owner)):
            return join(evaluator.members.find(owner, each) or Opaque() for each in known)
        return join(evaluator.members.any_item(option, name) for option in options_of(owner))
    found = evaluator.members.find(owner, name.value)
    if found and default and type(found) is Opaque and not found.origin:
        return join([found, default])
    return found or default or unknown(owner)


@builtin("setattr", "object.__setattr__")
def _setattr(evaluator: BaseEvaluator, arguments: Arguments) -> Value:
    if len(arguments.positional) == 3:
        evaluator.members.store(*arguments.positional)
    return NONE


@builtin("globals", "locals")
def _globals(evaluator: BaseEvaluator, _: Arguments) -> Value:
    variables = evaluator.module_scope.variables
    return Mapping(
        {name: value for name, value in variables.items() if isinstance(value, (Closure, Instance))}, [Opaque()]
    )


@builtin("functools.partial")
def _partial(evaluator: BaseEvaluator, arguments: Arguments) -> Value | None:
    return join(evaluator.calls.partial(callee, arguments) for callee in options_of(arguments.get(0) or Opaque()))


@builtin("importlib.import_module")
def _import_module(evaluator: BaseEvaluator, arguments: Arguments) -> Value | None:
    imports, importer = evaluator.imports, evaluator.scope.module
    name = arguments.get(0) or NONE
    modules = [
        imports.namespace(o.value, importer)
        for o in options_of(name)
        if isinstance(o, Const) and is_text(o) and o.value
    ]
    modules = modules or (
        [] if is_steered(name.origin) or isinstance(name, Const) else imports.plugins(text_of(name), importer)
    )
    if all(isinstance(module, Opaque) for module in modules):  # it may be a file that the program wrote
        evaluator.host.call(evaluator.external("__import__"), arguments)
    return join(modules) if modules else None


@builtin("sys.exit", "exit", "quit", "process.exit", "os._exit")
def _exit(evaluator: BaseEvaluator, _: Arguments) -> Value:
    evaluator.control.leave("exit")
    return NONE
