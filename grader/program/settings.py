"""Where settings come from: the environment, command-line options, field defaults and configuration files."""

import re

from grader.program.base_evaluator import BaseEvaluator
from grader.program.documents import scalar
from grader.program.shipped_environment import SUPPLIED
from grader.program.syntax import Assign, Call, Class, Site, dotted
from grader.program.values import (
    NONE,
    UNKNOWN,
    Arguments,
    Closure,
    Const,
    Mapping,
    Opaque,
    Text,
    Value,
    join,
    options_of,
    text_of,
    texts_in,
    truth,
    via,
)

ENVIRONMENTS = ("os.environ", "process.env")
ENV_PREFIX = re.compile(rb"""env_prefix["']? *[=:] *["'](\w+)""")
OPTION_TABLE = " options"


def environment_variable(evaluator: BaseEvaluator, name: str, default: Value | None, at: Site) -> Value:
    if stored := next(filter(None, (environment(evaluator, where).fields.get(name) for where in ENVIRONMENTS)), None):
        return stored
    if shipped := shipped_variable(evaluator, name):
        return shipped
    if (default is None or truth(default) is False) and SUPPLIED.search(name):
        return Opaque()
    return via(default or NONE, at, f"fallback for the environment variable {name}", adjustable=True)


def shipped_variable(evaluator: BaseEvaluator, name: str) -> Value | None:
    return evaluator.shipped_environment.get(name, evaluator.scope.module.path)


def fill_from_environment(evaluator: BaseEvaluator, definition: Class, fields: dict[str, Value]) -> None:
    """Of a pydantic settings class, whose fields are read from variables of their names."""
    prefix = found[1].decode() if (found := ENV_PREFIX.search(definition.source)) else ""
    for node in (node for node in definition.body if isinstance(node, Assign) and node.annotation):
        keywords = node.value.keywords if isinstance(node.value, Call) else ()
        aliases = (dotted(value) for keyword, value in keywords if keyword in ("alias", "validation_alias", "env"))
        if shipped := shipped_variable(evaluator, next(aliases, prefix + dotted(node.target)).upper()):
            texts = (option for option in options_of(shipped) if isinstance(option, Const))
            fields[dotted(node.target)] = join(text.derived(scalar(text.value)) for text in texts)


def environment(evaluator: BaseEvaluator, where: str) -> Opaque:
    root, name = where.split(".")
    return evaluator.members.child(evaluator.external(root), name)


def read_setting(evaluator: BaseEvaluator, callee: Opaque, arguments: Arguments) -> Value | None:
    name, at, idioms = callee.name, arguments.at, evaluator.idioms
    last = name.rpartition(".")[2]
    if name in idioms.environment_getters:
        key, default = arguments.get(0, "key"), arguments.get(1, "default")
        if isinstance(key, Const):
            return environment_variable(evaluator, str(key.value), default, at)
        return via(default, at, "fallback for an environment variable", adjustable=True) if default else None
    if last in ("add_argument", "option", "set_defaults") and name.startswith((*idioms.option_parsers, UNKNOWN)):
        _declare_option(callee, arguments)
        return callee.owner
    if last in ("parse_args", "parse_known_args", "opts") and callee.owner:
        return _option_table(callee)
    if name in idioms.option_decorators and callee.arguments:
        return _with_option(arguments.get(0), callee.arguments)
    if idioms.field_makers.fullmatch(name):
        factory = arguments.get(-1, "default_factory", "factory")
        return evaluator.calls.call_with(factory) if factory else arguments.get(0, "default") or Opaque()
    if idioms.option_makers.fullmatch(name):
        return _option_default(arguments.get(0, "default") or Opaque(), at, "the option")
    if last in idioms.injectors and arguments.positional:
        return evaluator.calls.call(arguments.positional[0], Arguments(at, rest=Opaque()))
    if idioms.number_widgets.fullmatch(name):
        return via(arguments.get(3, "value") or Opaque(), at, "default of the control", adjustable=True)
    if idioms.document_loaders.fullmatch(name) and arguments.positional:
        return load_behind(evaluator, arguments.positional[0])
    return None


def _option_table(callee: Opaque) -> Mapping:
    """One table for a parser and all its groups and sub-parsers."""
    parser, link = callee, callee.owner
    while link:  # a chain of options is often longer than a value's lineage
        parser, link = link if link.arguments is not None or link.is_nameless else parser, link.owner
    table = parser.fields.setdefault(OPTION_TABLE, Mapping(others=[Opaque()]))
    return table if isinstance(table, Mapping) else Mapping()


def _option_name(arguments: Arguments) -> str:
    flags = [flag for value in arguments.positional[:3] for flag in re.findall(r"(?<![\w-])--([\w-]+)", text_of(value))]
    written = arguments.get(-1, "dest") or (Const(flags[0]) if flags else arguments.get(0)) or NONE
    return text_of(written).strip("-").replace("-", "_")


def _option_default(default: Value, at: Site, name: str) -> Value:
    unset = isinstance(default, Const) and default.value in (None, "")
    return via(default, at, f"no default for {name}" if unset else f"default of {name}", adjustable=True)


def _declared_default(arguments: Arguments, name: str) -> Value:
    action, first = text_of(arguments.get(-1, "action") or NONE), text_of(arguments.get(0) or NONE)
    is_flag = action == "store_true" or "is_flag" in arguments.keywords or "/--" in first
    implied = Const(False) if is_flag else Const(True) if action == "store_false" else NONE
    if "default" not in arguments.keywords and ("required" in arguments.keywords or not first.startswith("-")):
        return Opaque()
    return _option_default(
        arguments.keywords.get("default", implied), arguments.at, f"the option --{name.replace('_', '-')}"
    )


def _declare_option(callee: Opaque, arguments: Arguments) -> None:
    table = _option_table(callee)
    if callee.name.endswith("set_defaults"):
        for name, value in arguments.keywords.items():
            table.entries[name] = join([table.entries.get(name, value), value]) if isinstance(value, Closure) else value
    elif callee.name.endswith("option"):  # commander: flags, description, perhaps a parser, default
        name = re.sub(r"_(\w)", lambda match: match[1].upper(), _option_name(arguments))
        takes_value = "<" in text_of(arguments.get(0) or NONE)
        default = arguments.get(3) or arguments.get(2) or (NONE if takes_value else Const(False))
        table.entries[name] = _option_default(default, arguments.at, f"the option {name}")
    else:
        table.entries[_option_name(arguments)] = _declared_default(arguments, _option_name(arguments))


def _with_option(function: Value | None, option: Arguments) -> Value | None:
    if not isinstance(function, Closure):
        return function
    plain = [text for value in option.positional if (text := text_of(value)).isidentifier()]
    name = plain[0] if plain else _option_name(option)
    keywords = (function.bound.keywords if function.bound else {}) | {name: _declared_default(option, name)}
    return Closure(function.function, function.scope, bound=Arguments(option.at, (), keywords))


def paths_behind(value: Value) -> list[str]:
    """The texts that a value is, or that were given to the calls it came from, as in `open(path).read()`."""
    texts = []
    for option in options_of(value):
        if isinstance(option, (Const, Text)):
            texts.append(text_of(option))
        elif isinstance(option, Opaque):
            given = (link.arguments.positional[:1] for link in option.lineage() if link.arguments)
            texts += [text for first in given for argument in first for text in texts_in(argument)]
    return texts


def load_behind(evaluator: BaseEvaluator, source: Value) -> Value | None:
    found = (evaluator.documents.matching(path, evaluator.scope.module.path) for path in paths_behind(source))
    documents = [document for document in found if document]
    return join(documents) if documents else None
