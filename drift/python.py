"""Lists what the Python files of a distribution declare."""

import ast
import re
import warnings
from collections.abc import Iterator, Mapping

from drift.listing import Definition, Module, Parameter, Shape, Signature

_VARIABLE = re.compile(r"[A-Z][A-Z0-9_]+")
# Python 3.11 can't parse `class Box[T]`, `def first[T]` or `type Pair = `, which say nothing of arguments.
_TYPE_PARAMETERS = r"\[(?:[^][]|\[(?:[^][]|\[[^][]*\])*\])*\]"
_NEWER_SYNTAX = re.compile(
    rf"(?m)^( *(?:class|def|async def) \w+){_TYPE_PARAMETERS}|^( *)type (\w+)(?:{_TYPE_PARAMETERS})?(?= =)"
)
_Function = ast.FunctionDef | ast.AsyncFunctionDef


def list_modules(files: Mapping[str, str | None]) -> Iterator[Module]:
    for path, text in files.items():
        parts = path.removeprefix("src/").removesuffix(".py").split("/")
        if not path.endswith(".py") or not all(part.isidentifier() for part in parts):
            continue
        name = ".".join(parts).removesuffix(".__init__")
        module = Module(name, path, is_entry="._" not in f".{name}")
        if tree := _parse(text):
            _read(module, tree, package=parts[:-1])
            if "env" in (text or "").lower():
                module.variables = _variables(tree)
        else:
            module.is_unread = True
        yield module


def _parse(text: str | None) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return None if text is None else ast.parse(_NEWER_SYNTAX.sub(r"\1\2\3", text))
    except (SyntaxError, ValueError, RecursionError):
        return None


def _statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Those under `if` and `try` too."""
    for statement in body:
        if isinstance(statement, ast.If | ast.Try):
            yield from _statements(statement.body + statement.orelse)
        else:
            yield statement


def _read(module: Module, tree: ast.Module, package: list[str]) -> None:
    for statement in _statements(tree.body):
        match statement:
            case ast.ImportFrom(source, names, level):
                start = package[: len(package) - level + 1] if level else []
                origin = ".".join([*start, *filter(None, [source])])
                module.stars += [origin for alias in names if alias.name == "*"]
                module.imports |= {alias.asname or alias.name: (origin, alias.name) for alias in names}
            case ast.ClassDef():
                module.define(_class(statement))
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                decorators, shape = _names(statement.decorator_list), Shape(signatures=(_signature(statement),))
                module.define(Definition(statement.name, statement.lineno, "function", (), decorators, shape))
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                if isinstance(value, ast.Call) and _names(value.args[:1]) == (f"_{name}",):  # it wraps its private twin
                    value = ast.Name(f"_{name}")
                if isinstance(value, ast.Name) and value.id != name:
                    module.imports[name] = module.name, value.id
                else:
                    made_by = _names([value]) if isinstance(value, ast.Call) else ()
                    module.define(Definition(name, statement.lineno, "value", made_by))
    module.exports = set(module.definitions)
    if module.path.endswith("__init__.py"):  # a lazy export is only a text, in `__all__` or a table
        texts = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
        module.exports |= {*module.imports, *(text for text in texts if isinstance(text, str) and text.isidentifier())}
    else:
        module.exports |= {name for name, (origin, _) in module.imports.items() if origin == module.name}
    module.exports = {name for name in module.exports if name.isidentifier() and not name.startswith("_")}


def _name(node: ast.expr | None) -> str:
    match node:
        case ast.Name(name) | ast.Attribute(_, name) | ast.Constant(str(name)):
            return name.partition("[")[0]
        case ast.Subscript(inner) | ast.Call(inner):
            return _name(inner)
    return ""


def _names(nodes: list[ast.expr]) -> tuple[str, ...]:
    return tuple(filter(None, map(_name, nodes)))


def _class(node: ast.ClassDef) -> Definition:
    definition = Definition(node.name, node.lineno, "class", _names(node.bases), _names(node.decorator_list))
    fields: list[Parameter] = []
    for statement in _statements(node.body):
        if isinstance(statement, _Function):
            definition.methods.setdefault(statement.name, []).append(_signature(statement))
        elif isinstance(statement, ast.AnnAssign):
            fields += (Parameter(name, statement.lineno) for name in _field_names(statement))
    definition.shape = Shape(tuple(fields))
    return definition


def _field_names(field: ast.AnnAssign) -> list[str]:
    keywords = field.value.keywords if isinstance(field.value, ast.Call) else []
    options = {each.arg: each.value.value for each in keywords if isinstance(each.value, ast.Constant)}
    if _name(field.annotation) == "ClassVar" or options.get("init") is False or _name(field.target) == "model_config":
        return []
    names = _name(field.target), options.get("alias"), options.get("validation_alias")
    return [name for name in names if isinstance(name, str)]


def _signature(node: _Function) -> Signature:
    named = [each for each in (*node.args.args, *node.args.kwonlyargs) if each.arg not in ("self", "cls")]
    parameters = [Parameter(each.arg, each.lineno) for each in named]
    rest = None
    if keywords := node.args.kwarg:
        parameters += _keys_read(node, keywords.arg)
        hint = keywords.annotation
        rest = Shape(name=_name(hint.slice) if isinstance(hint, ast.Subscript) and _name(hint) == "Unpack" else "")
    return Signature(node.lineno, tuple(parameters), rest, _returned(node.returns))


def _returned(hint: ast.expr | None) -> tuple[str, ...]:
    match hint:
        case ast.BinOp(left, _, right):
            return _returned(left) + _returned(right)
        case ast.Subscript(outer, inner) if _name(outer).lower() in ("list", "sequence", "optional"):
            return _returned(inner)
    return _names([hint] if hint else [])


def _keys_read(function: _Function, mapping: str) -> Iterator[Parameter]:
    for node in ast.walk(function):
        match node:
            case ast.Call(ast.Attribute(ast.Name(name), "get" | "pop"), [ast.Constant(str(key)), *_]) | ast.Subscript(
                ast.Name(name), ast.Constant(str(key)), ast.Load()
            ) if name == mapping and key.isidentifier():
                yield Parameter(key, node.lineno)


def _variables(tree: ast.Module) -> dict[str, int]:
    """Upper-case texts that go to anything with "env" in its name, so a framework's own readers count too."""
    constants: dict[str, str] = {}
    uses: list[ast.expr] = []
    for node in ast.walk(tree):
        match node:
            case ast.Assign([target], ast.Constant(str(text))) | ast.AnnAssign(target, _, ast.Constant(str(text))):
                constants[_name(target)] = text
                if "ENV" in _name(target).upper().split("_"):  # another module may be the one that reads it
                    uses.append(target)
            case ast.Call(ast.Attribute(owner, "get" | "pop" | "setdefault"), [key, *_]) if _is_environment(owner):
                uses.append(key)
            case ast.Call(function, arguments) if _is_environment(function):
                uses += arguments[:1] if _name(function) == "getenv" else arguments
            case ast.Subscript(owner, key, ast.Load()) | ast.Compare(key, [ast.In() | ast.NotIn()], [owner]):
                if _is_environment(owner):
                    uses.append(key)
    found: dict[str, int] = {}
    for use in uses:
        name = _name(use) if isinstance(use, ast.Constant) else constants.get(_name(use), "")
        if _VARIABLE.fullmatch(name):
            found.setdefault(name, use.lineno)
    return found


def _is_environment(node: ast.expr) -> bool:
    return "env" in _name(node).lower()
