"""Lists what an npm package declares: names and types from its .d.ts files, variables from its scripts."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

from drift.listing import CONSTRUCTOR, Definition, Module, Parameter, Shape, Signature

_SUFFIX = re.compile(r"(\.d)?\.[cm]?[jt]s$")
_DECLARATIONS = (".d.ts", ".d.mts", ".d.cts")
# Bundles run to megabytes, and this finds `process.env.X`, `env["X"]` and `getEnvironmentVariable("X")` alike.
_VARIABLE = re.compile(r"""[eE]nv\w*(?:\(\))?(?:\??\.|(?:\?\.)?[\[(]\s*["'`])([A-Z][A-Z0-9_]+)\b""")
# The grammar stumbles over `import("x").Name<T>` and `export type *`, and leaving these words out changes no member.
_BEYOND_GRAMMAR = re.compile(r"""import\(["'][^"']*["']\)\.|(?<=export )type (?=\*)""")
_METHODS = ("method_signature", "method_definition", "abstract_method_signature")
_PROPERTIES = ("property_signature", "public_field_definition")


def list_modules(files: Mapping[str, str | None]) -> Iterator[Module]:
    manifest = json.loads(files.get("package.json") or "{}")
    package = manifest.get("name", "").removeprefix("@types/")
    pointers = [manifest.get(key) for key in ("exports", "types", "typings", "main")]
    entries = {posixpath.normpath(_SUFFIX.sub("", path)) for path in _texts(pointers)} or {"index"}
    parser = Parser(Language(tree_sitter_typescript.language_typescript()))
    for path, text in files.items():
        stem = _SUFFIX.sub("", path)
        module = Module(f"{package}/{stem}", path, is_unread=text is None)
        if path.endswith(_DECLARATIONS):
            module.is_entry = any(fnmatchcase(stem, entry) for entry in entries)
            root = parser.parse(_BEYOND_GRAMMAR.sub("", text or "").encode()).root_node
            module.is_unread |= root.is_error
            _read(module, root)
            yield module
        elif path.endswith((".js", ".mjs", ".cjs")):
            module.name = f"{package}/{path}"
            for found in _VARIABLE.finditer(text or ""):
                if found[1] not in module.variables:
                    module.variables[found[1]] = found.string.count("\n", 0, found.start()) + 1
            yield module


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def _text(node: Node | None) -> str:
    return (node.text or b"").decode().strip("\"'") if node else ""


def _field(node: Node, name: str) -> str:
    return _text(node.child_by_field_name(name))


def _line(node: Node) -> int:
    return node.start_point[0] + 1


def _children(node: Node | None) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"] if node else []


def _below(node: Node, *kinds: str) -> Iterator[Node]:
    for child in node.named_children:
        yield from [child] if child.type in kinds else _below(child, *kinds)


def _read(module: Module, root: Node) -> None:
    for statement in root.named_children:
        origin = _field(statement, "source") or module.name
        if origin.startswith("."):
            origin = posixpath.normpath(posixpath.join(module.name, "..", _SUFFIX.sub("", origin)))
        is_export = statement.type == "export_statement"
        if statement.type == "import_statement" or (is_export and not statement.child_by_field_name("declaration")):
            for specifier in _below(statement, "import_specifier", "export_specifier"):
                there = _field(specifier, "name")
                here = _field(specifier, "alias") or there
                if (origin, there) != (module.name, here):
                    module.imports[here] = origin, there
                if is_export:
                    module.exports.add(here)
            if is_export and any(child.type == "*" for child in statement.children):
                module.stars.append(origin)
            elif is_export:  # `export default X` and `export = X`
                module.exports |= {_text(child) for child in statement.named_children if child.type == "identifier"}
            continue
        for definition in _definitions(statement):
            module.define(definition)
            if is_export:
                module.exports.add(definition.name)


def _definitions(node: Node) -> Iterator[Definition]:
    name, line = _field(node, "name"), _line(node)
    match node.type:
        case "export_statement" | "ambient_declaration" | "lexical_declaration" | "variable_declaration":
            for child in node.named_children:
                yield from _definitions(child)
        case "internal_module":  # `Agent.Options` is looked up as `Options`
            inner = (each for child in _children(node.child_by_field_name("body")) for each in _definitions(child))
            yield from (each for each in inner if each.kind == "type")
        case "function_signature" | "function_declaration":
            yield Definition(name, line, "function", shape=Shape(signatures=(_signature(node),)))
        case "variable_declarator":
            shape = _shape(node.child_by_field_name("type"))
            yield Definition(name, line, "function" if shape.signatures else "value", _names(shape), shape=shape)
        case "type_alias_declaration":
            shape = _shape(node.child_by_field_name("value"))
            yield Definition(name, line, "type", shape=shape, generics=_generics(node))
        case "class_declaration" | "abstract_class_declaration" | "interface_declaration":
            yield _class(node)


def _class(node: Node) -> Definition:
    is_interface = node.type == "interface_declaration"
    heritage = [child for child in node.named_children if child.type in ("class_heritage", "extends_type_clause")]
    clauses = heritage if is_interface else [clause for each in heritage for clause in each.named_children]
    parents = [_shape(child) for clause in clauses for child in _children(clause) if child.type != "type_arguments"]
    body = node.child_by_field_name("body")
    own = _shape(body)
    definition = Definition(
        _field(node, "name"),
        _line(node),
        "type" if is_interface else "class",
        tuple(name for parent in parents for name in _names(parent)),
        shape=Shape(own.members, parts=tuple(parents), signatures=own.signatures),
        generics=_generics(node),
    )
    for member in own.members:
        if member.shape and member.shape.signatures:
            name = CONSTRUCTOR if member.name == "constructor" else member.name
            definition.methods.setdefault(name, []).extend(member.shape.signatures)
    return definition


def _generics(node: Node) -> tuple[Parameter, ...]:
    return tuple(
        Parameter(_field(each, "name"), _line(each), _shape(each.child_by_field_name("constraint")))
        for each in _children(node.child_by_field_name("type_parameters"))
    )


def _signature(node: Node) -> Signature:
    parameters = tuple(
        Parameter("", _line(each), _shape(each.child_by_field_name("type")))
        for each in _children(node.child_by_field_name("parameters"))
        if _field(each, "pattern") != "this"
    )
    returned = _names(_shape(node.child_by_field_name("return_type")))
    return Signature(_line(node), parameters, returns=returned, generics=_generics(node))


def _names(shape: Shape) -> tuple[str, ...]:
    if shape.name in ("Promise", "Array"):
        return _names(Shape(parts=shape.arguments))
    return (shape.name,) if shape.name else tuple(name for part in shape.parts for name in _names(part))


def _shape(node: Node | None) -> Shape:
    if node is None:
        return Shape()
    children = _children(node)
    match node.type:
        case "type_identifier" | "identifier" | "nested_type_identifier" | "member_expression":
            return Shape(name=_text(node).rpartition(".")[2])
        case "generic_type":
            arguments = tuple(map(_shape, _children(node.child_by_field_name("type_arguments"))))
            return Shape(name=_field(node, "name").rpartition(".")[2], arguments=arguments)
        case "object_type" | "interface_body" | "class_body":
            calls = tuple(_signature(child) for child in children if child.type == "call_signature")
            sources = [_shape(_children(each)[0]) for each in _mapped_keys(children)]
            return Shape(tuple(filter(None, map(_member, children))), parts=tuple(sources), signatures=calls)
        case "function_type" | "constructor_type":
            return Shape(signatures=(_signature(node),))
        case "literal_type":
            return Shape(texts=frozenset({_text(node)}))
        case "lookup_type":
            return Shape(name="[]", arguments=tuple(map(_shape, children)))
        case "conditional_type" if _field(node, "right").startswith("infer "):  # `T extends infer O ? {...}` restates T
            return _shape(node.child_by_field_name("left"))
        case "conditional_type":
            return Shape(parts=tuple(_shape(node.child_by_field_name(name)) for name in ("consequence", "alternative")))
        case "union_type" | "intersection_type":
            parts = tuple(map(_shape, _operands(node)))
            return Shape(parts=parts, texts=frozenset(text for part in parts for text in part.texts))
        case "array_type":
            return Shape(name="Array", arguments=(_shape(children[0]),))
        case "type_annotation" | "parenthesized_type" | "constraint" | "type_query" | "readonly_type" if children:
            return _shape(children[0])
    return Shape()


def _operands(node: Node) -> list[Node]:
    """A union of hundreds of names is parsed as that many levels."""
    found, waiting = [], [node]
    while waiting:
        if (each := waiting.pop()).type == node.type:
            waiting += reversed(_children(each))
        else:
            found.append(each)
    return found


def _mapped_keys(members: list[Node]) -> Iterator[Node]:
    """The `keyof T` of each `[K in keyof T]`."""
    for member in members:
        for clause in member.named_children if member.type == "index_signature" else ():
            if clause.type == "mapped_type_clause":
                yield from (child for child in clause.named_children if child.type == "index_type_query")


def _member(node: Node) -> Parameter | None:
    if any(child.type == "accessibility_modifier" and _text(child) != "public" for child in node.children):
        return None
    if node.type in _METHODS:
        return Parameter(_field(node, "name"), _line(node), Shape(signatures=(_signature(node),)))
    if node.type in _PROPERTIES:
        return Parameter(_field(node, "name"), _line(node), _shape(node.child_by_field_name("type")))
    return None
