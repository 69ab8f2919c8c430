"""Outlines code. The grammars name the parts of a node alike, so one walk reads every indexed language."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tree_sitter import Node

from grader.extract.edits.changed_files import Version
from grader.extract.edits.outline import Binding, Branch, Ending, Label, Outline, Role, Scope, Term
from grader.frameworks.safeguards import gathers_tools, load_safeguards, truth_of
from grader.index.languages import Grammar, parse

MAX_DEPTH = 120
MAX_TEXT = 400
SKIPPED = re.compile(r"comment|^import_|^use_decl|^using_|^type$|^type_(?:alias|annotation|arguments)|^interface_decl")
BLOCK = re.compile(r"block$|^(?:class|switch)_body$|^(?:declaration|statement)_list$")
LIST = re.compile(
    r"^(?:list|set|tuple|array|literal_value|token_tree)$|^(?:array|collection|initializer)_(?:expr|init)"
)
LITERAL = re.compile(r"string|^(?:true|false|none|null|nil|undefined|number|integer|float|regex)$|_literal$")
NOT_LITERAL = ("composite_literal", "func_literal")
NAME = re.compile(r"[A-Za-z_][\w.:]*|-[\d_]+")
QUOTED = re.compile(r"""[a-zA-Z@$]{0,2}#?("{3}|'{3}|["'`])(.*)\1#?""", re.DOTALL)
LAST_WORD = re.compile(r"([\w-]+)\W*$")
NAMING = re.compile(r"assignment|declarat|_spec$|_item$|parameter$|argument$|pair|field_|keyed_element|_definition$")
ENDINGS: dict[Ending, re.Pattern[str]] = {
    "raises": re.compile(r"\b(?:raise|throw|bail|panic|abort|exit)\b|\breturn Err\("),
    "leaves": re.compile(r"\b(?:return|continue|break)\b"),
}
RESULT = re.compile(r"\breturn\b[ (]*(?:Ok\(|Promise\.resolve\()?([^\n;]*)")
JOINS: dict[str, Literal["and", "or"]] = {"and": "and", "&&": "and", "or": "or", "||": "or"}


class _Context(NamedTuple):
    scope: Scope | None = None
    labels: tuple[Label, ...] = ()
    role: Role = "setting"
    holder: range = range(0)
    depth: int = 0


def code_outline(version: Version, grammar: Grammar) -> Outline:
    walk = _Walk(version)
    for statement in parse(version.text.encode(), grammar).named_children:
        walk.visit(statement, _Context(_top_scope(statement), holder=_lines(statement)))
    return walk.outline


class _Walk:
    def __init__(self, version: Version) -> None:
        self.version, self.outline = version, Outline()

    def visit(self, node: Node, context: _Context) -> None:
        kind = node.type
        if context.depth > MAX_DEPTH or SKIPPED.search(kind):
            return
        context = context._replace(depth=context.depth + 1)
        if _is_value(node):
            self._bind(node, context)
        elif _field(node, "body") and (_field(node, "name", "parameters", "parameter")):
            self._definition(node, context)
        elif BLOCK.search(kind):
            self._children(node, context._replace(labels=(), role="setting", holder=_lines(node)))
        elif kind.startswith("return_") and context.scope:
            self._result(node, context._replace(labels=(Label(context.scope.name),), role="result"))
        elif arguments := _field(node, "arguments"):
            self._call(node, arguments, context)
        elif NAMING.search(kind) and (parts := _name_and_value(node)):
            self._named(node, *parts, context)
        elif LIST.search(kind):
            self._children(node, context._replace(role="entry", holder=_lines(node)))
        elif operator := _operator(node):
            self._operation(node, operator, context)
        elif branch := _branch(node, self.version, context.scope):
            self.outline.branches.append(branch)
            self._children(node, context)
        else:
            self._children(node, context._replace(holder=_lines(node)) if kind in ("object", "dictionary") else context)

    def _children(self, node: Node, context: _Context) -> None:
        for child in node.named_children:
            self.visit(child, context)

    def _bind(self, node: Node, context: _Context, value: str | None = None) -> None:
        labels, text = context.labels, _text(node)
        if node.type == "shorthand_property_identifier":
            labels = (Label(text), *labels)
        if labels and context.scope:
            form: Literal["literal", "name", "expression"] = "literal" if _is_literal(node) else "name"
            form = form if _is_value(node) else "expression"
            value = (text if form == "expression" else _plain(node)) if value is None else value
            line = node.start_point.row + 1
            found = Binding(self.version, line, labels, value, form, context.role, context.scope, context.holder)
            self.outline.bindings.append(found)

    def _definition(self, node: Node, context: _Context) -> None:
        own, is_function = _field(node, "name"), bool(_field(node, "parameters", "parameter"))
        keys = [label.text for label in context.labels if not label.is_call]
        scope = context.scope
        if name := _text(own) if own else next(iter(keys), ""):
            scope = Scope(name, _lines(node), is_function)
            self.outline.scopes.add(name)
        for child in node.named_children:
            is_body = child == _field(node, "body") and not own
            labels = context.labels if is_body else ()
            self.visit(
                child, _Context(scope, labels, context.role if is_body else "setting", _lines(node), context.depth)
            )

    def _result(self, node: Node, context: _Context) -> None:
        for value in node.named_children[:1]:
            self._note_test(value, context)
        self._children(node, context)

    def _note_test(self, value: Node, context: _Context) -> None:
        """A test that is returned, or kept under a name, is a branch that gives true for that name."""
        if context.scope and (terms := tuple(_terms(value))) and (len(terms) > 1 or _operator(value)):
            scope = context.scope._replace(name=context.labels[0].text)
            line = value.start_point.row + 1
            self.outline.branches.append(Branch(self.version, line, terms, scope, range(0), result="true"))

    def _named(self, node: Node, name: Node, value: Node, context: _Context) -> None:
        is_variable = bool(context.scope and context.scope.is_function and not context.labels)
        is_variable &= bool(re.search("assignment$|assignment_(?:expr|stat)|declarat", node.type)) and "." not in _text(
            name
        )
        label = Label(_plain(name) if _is_value(name) else _text(name)[:80])
        inner = context._replace(labels=(label, *context.labels), role="variable" if is_variable else "setting")
        if not _is_value(value):
            self._bind(value, inner)
            self._note_test(value, inner)
        self.visit(value, inner)

    def _call(self, node: Node, arguments: Node, context: _Context) -> None:
        callee = _field(node, "function", "constructor", "name", "type")
        words = re.findall(r"\w+", _text(callee).partition("<")[0]) if callee else []
        name, given = "".join(words[-1:]), arguments.named_children
        if context.role == "entry" and callee:
            self._bind(node, context, ".".join(words[-2:]))
        if callee and not _is_value(callee):
            self.visit(callee, context._replace(role="setting") if context.role == "entry" else context)
        labels = (Label(name, is_call=True), *context.labels)
        role: Role = "setting" if context.role == "entry" else context.role
        if name.lower() in load_safeguards().adding and words[1:]:
            labels, role = (Label(words[-2]), *labels), "entry"
        elif gathers_tools(name):
            labels, role = (Label(name), *labels), "entry"
        elif given[1:] and "string" in given[0].type:
            labels, given = (Label(_plain(given[0]), is_call=True), *labels), given[1:]
        for argument in given:
            self.visit(argument, context._replace(labels=labels, role=role, holder=_lines(node)))

    def _operation(self, node: Node, operator: str, context: _Context) -> None:
        left, right = node.named_children[0], node.named_children[-1]
        named = LAST_WORD.search(_text(left))
        inner = context._replace(labels=(Label(named[1] if named else "", is_call=True), *context.labels))
        if operator in ("==", "===", "!=", "!=="):
            known = len(self.outline.bindings)
            self.visit(left, context)
            has_default = any(
                each.form == "literal" for each in self.outline.bindings[known:] if truth_of(each.value) is not None
            )
            # A switch that is read as `!= "false"` is on until it is set.
            if _is_literal(right) and truth_of(_plain(right)) is not None and not has_default:
                self._bind(right, context, str(operator.startswith("!")).lower())
        elif operator in ("??", "||", "or", "<", "<=", ">", ">="):
            self.visit(left, context)
            self.visit(right, inner)
        else:
            self._children(node, context if operator in ("+", "|") else context._replace(labels=()))


def _branch(node: Node, version: Version, scope: Scope | None) -> Branch | None:
    kind, line = node.type, node.start_point.row + 1
    if scope and kind == "assert_statement" and node.named_children:
        terms = tuple(_terms(node.named_children[0], is_negated=True))
        return Branch(version, line, terms, scope, range(0), _text(node), "raises")
    is_loop = kind.startswith(("while_", "for_"))
    condition = _field(node, "condition", "right") if is_loop else _field(node, "condition")
    if not (scope and condition and (body := _field(node, "consequence", "body"))):
        return None
    statements = _statements(body)
    if not statements:
        return None
    text = "\n".join(
        _text(each).partition("\n")[0] if _field(each, "condition", "body") else _text(each) for each in statements
    )
    last = "" if _field(statements[-1], "condition") else _text(statements[-1])
    ending: Ending = next((name for name, pattern in ENDINGS.items() if pattern.search(last.partition("\n")[0])), "")
    result = found[1].strip(" )") if (found := RESULT.match(last)) else None
    lines = range(statements[0].start_point.row + 1, statements[-1].end_point.row + 2)
    return Branch(version, line, tuple(_terms(condition)), scope, lines, text, ending, result, is_loop)


def _statements(body: Node) -> list[Node]:
    if not BLOCK.search(body.type):
        return [body]
    return [each for child in body.named_children if "comment" not in child.type for each in _statements(child)]


def _terms(
    node: Node, is_negated: bool = False, joined_by: Literal["and", "or", ""] = "", depth: int = 0
) -> Iterator[Term]:
    """Negations are moved inwards, and `x in (a, b)` is read as `x == a or x == b`."""
    children, operator = [each for each in node.named_children if "comment" not in each.type], _operator(node)
    first = node.children[0].type if node.children else ""
    if depth < MAX_DEPTH and len(children) == 1 and first in ("(", "not", "!", "await"):
        yield from _terms(children[0], is_negated != (first in ("not", "!")), joined_by, depth + 1)
    elif depth < MAX_DEPTH and operator in JOINS:
        join = JOINS[operator] if not is_negated else "or" if JOINS[operator] == "and" else "and"
        for child in children:
            yield from _terms(child, is_negated, join, depth + 1)
    elif operator in ("in", "not in") and LIST.search(children[-1].type):
        is_negated ^= operator == "not in"
        join = "and" if is_negated else "or"
        yield from (
            Term(f"{_text(children[0])} == {_text(each)}", is_negated, join) for each in children[-1].named_children
        )
    elif operator in ("==", "===", "!=", "!==", "in", "not in"):
        relation = "in" if operator.endswith("in") else "=="
        text = f"{_text(children[0])} {relation} {_text(children[-1])}"
        yield Term(text, is_negated != operator.startswith(("!", "not")), joined_by)
    else:
        yield Term(" ".join(_text(node).split()), is_negated, joined_by)


def _operator(node: Node) -> str:
    """Of a node with two operands."""
    operator = _field(node, "operator", "operators")
    return operator.type if operator and node.named_child_count > 1 and "assignment" not in node.type else ""


def _name_and_value(node: Node) -> tuple[Node, Node] | None:
    name, children = _field(node, "left", "name", "key", "pattern", "field", "property"), node.named_children
    value = _field(node, "right", "value")
    if value is None and any(child.type in ("=", ":") for child in node.children) and not _field(node, "type"):
        name, value = name or children[0], children[-1]
    return (name, value) if name and value and name != value else None


def _top_scope(statement: Node) -> Scope:
    return Scope(re.split(r"[=({\n]", _text(statement))[0].strip(), _lines(statement))


def _field(node: Node, *names: str) -> Node | None:
    return next(filter(None, map(node.child_by_field_name, names)), None)


def _is_literal(node: Node) -> bool:
    return bool(LITERAL.search(node.type)) and node.type not in NOT_LITERAL


def _is_value(node: Node) -> bool:
    """A literal, or a name that may have dots."""
    return _is_literal(node) or (node.end_byte - node.start_byte < MAX_TEXT and bool(NAME.fullmatch(_text(node))))


def _plain(node: Node) -> str:
    text = _text(node)
    if _is_literal(node):
        return quoted[2] if (quoted := QUOTED.fullmatch(text)) else text
    return re.split(r"[.:]", text.removesuffix(".value"))[-1]


def _text(node: Node) -> str:
    return (node.text or b"")[:MAX_TEXT].decode(errors="replace")


def _lines(node: Node) -> range:
    return range(node.start_point.row + 1, node.end_point.row + 2)
