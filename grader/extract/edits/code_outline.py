"""Outlines code, in one walk that reads every indexed language."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tree_sitter import Node

from grader.extract.edits.changed_files import Version
from grader.extract.edits.code_branches import branches_at, terms_of
from grader.extract.edits.nodes import (
    BLOCK,
    LIST,
    MAX_DEPTH,
    MAX_TEXT,
    field_of,
    is_literal,
    is_value,
    lines_of,
    operator_of,
    plain_value,
    text_of,
    tidy_text,
    unwrapped,
)
from grader.extract.edits.outline import Binding, Branch, Label, Outline, Role, Scope, Term
from grader.frameworks.safeguards import gathers_tools, load_safeguards, truth_of
from grader.index.languages import Grammar, parse

SKIPPED = re.compile(r"comment|^import_|^use_decl|^using_|^type$|^type_(?:alias|annotation|arguments)|^interface_decl")
ASSIGNING = re.compile(r"assignment$|assignment_(?:expr|stat)|declarat")
LAST_WORD = re.compile(r"([\w-]+)\W*$")
TYPE_ARGUMENT = re.compile(r"<([\w.]+)>$")
TOOLS = "tools"  # the label of whatever is handed to a function that gathers tools
NAMING = re.compile(r"assignment|declarat|_spec$|_item$|parameter$|argument$|pair|field_|keyed_element|_definition$")


class _Context(NamedTuple):
    scope: Scope
    labels: tuple[Label, ...] = ()
    role: Role = "setting"
    holder: range = range(0)
    depth: int = 0


def code_outline(version: Version, grammar: Grammar) -> Outline:
    walk = _Walk(version)
    for statement in parse(version.text.encode(), grammar).named_children:
        walk.visit(statement, _Context(_top_scope(statement), holder=lines_of(statement)))
    return walk.outline


class _Walk:
    def __init__(self, version: Version) -> None:
        self.version, self.outline = version, Outline()
        self._assigned: dict[str, str] = {}  # what each variable was given last

    def visit(self, node: Node, context: _Context) -> None:
        kind = node.type
        if context.depth > MAX_DEPTH or SKIPPED.search(kind):
            return
        context = context._replace(depth=context.depth + 1)
        if kind == "enum_variant":
            self._variant(node, context)
        elif is_value(node):
            self._bind(node, context)
        elif field_of(node, "body") and (field_of(node, "name", "parameters", "parameter")):
            self._definition(node, context)
        elif BLOCK.search(kind):
            self._block(node, context._replace(labels=(), role="setting", holder=lines_of(node)))
        elif kind.startswith("return_"):
            self._result(node, _as_result(context))
        elif arguments := field_of(node, "arguments"):
            self._call(node, arguments, context)
        elif NAMING.search(kind) and (parts := _name_and_value(node)):
            self._named(node, *parts, context)
        elif LIST.search(kind):
            self._list(node, context._replace(role="entry", holder=lines_of(node)))
        elif kind == "composite_literal" and context.role == "entry":  # Go's `Shell{}` in a list
            self._bind(node, context, text_of(node).partition("{")[0])
            self._children(node, context)
        elif operator := operator_of(node):
            self._operation(node, operator, context)
        elif kind == "if_clause":
            self._note_filter(node.named_children[-1], context)
        else:
            found = branches_at(node, self.version, context.scope)
            self.outline.branches += (each._replace(origins=self._origins_of(each)) for each in found)
            self._children(
                node, context._replace(holder=lines_of(node)) if kind in ("object", "dictionary") else context
            )

    def _origins_of(self, branch: Branch) -> tuple[Term, ...]:
        return tuple(
            term._replace(text=self._assigned[term.text]) for term in branch.terms if term.text in self._assigned
        )

    def _note_filter(self, test: Node, context: _Context) -> None:
        if name := next((label.text for label in context.labels if not label.is_call), ""):
            scope, line = context.scope._replace(name=name), test.start_point.row + 1
            self.outline.branches.append(
                Branch(self.version, line, tuple(terms_of(test)), scope, range(0), kind="filter")
            )

    def _children(self, node: Node, context: _Context) -> None:
        for child in node.named_children:
            self.visit(child, context)

    def _bind(self, node: Node, context: _Context, value: str | None = None) -> None:
        self.outline.bindings += self._bound(node, context, value)

    def _bound(self, node: Node, context: _Context, value: str | None = None) -> Iterator[Binding]:
        labels, text = context.labels, text_of(node)
        if node.type == "shorthand_property_identifier":
            labels = (Label(text), *labels)
        if labels:
            form: Literal["literal", "name", "expression"] = "literal" if is_literal(node) else "name"
            form = form if is_value(node) else "expression"
            value = (tidy_text(node) if form == "expression" else plain_value(node)) if value is None else value
            line = node.start_point.row + 1
            yield Binding(self.version, line, labels, value, form, context.role, context.scope, context.holder)

    def _list(self, node: Node, context: _Context) -> None:
        for child in (each for each in node.named_children if not SKIPPED.search(each.type)):
            self.outline.entries += self._bound(child, context)
        self._children(node, context)

    def _variant(self, node: Node, context: _Context) -> None:
        """Rust marks the default of an enum with an attribute above the variant."""
        above = node.prev_named_sibling
        while above and above.type != "enum_variant":
            if text_of(above) == "#[default]":
                self._bind(field_of(node, "name") or node, context._replace(labels=(Label(context.scope.name),)))
            above = above.prev_named_sibling

    def _definition(self, node: Node, context: _Context) -> None:
        own, is_function = field_of(node, "name"), bool(field_of(node, "parameters", "parameter"))
        keys = [label.text for label in context.labels if not label.is_call]
        scope = context.scope
        if name := text_of(own) if own else next(iter(keys), ""):
            scope = Scope(name, lines_of(node), is_function)
            self.outline.scopes.add(name)
        body = field_of(node, "body")
        for child in node.named_children:
            inner = _Context(scope, holder=lines_of(node), depth=context.depth)
            if child == body and not own:  # what it gives stands under the names around it
                inner = inner._replace(labels=context.labels, role=context.role)
                if context.labels[:1] == (Label("filter", is_call=True),):
                    self._note_filter(child, context)
            self.visit(child, inner)

    def _block(self, node: Node, context: _Context) -> None:
        """In Rust, a function gives its last expression."""
        gives_its_last = node.parent is not None and node.parent.type == "function_item"
        result = _as_result(context)
        if gives_its_last and context.scope.name == "default" and (owner := _implemented_type(node)):
            result = context._replace(labels=(Label(owner),))
        for child in node.named_children:
            is_result = gives_its_last and child.next_named_sibling is None and not text_of(child).endswith((";", "}"))
            self.visit(child, result if is_result else context)

    def _result(self, node: Node, context: _Context) -> None:
        for value in node.named_children[:1]:
            self._note_test(unwrapped(value), context)
        self._children(node, context)

    def _note_test(self, value: Node, context: _Context) -> None:
        """A test that is returned, or kept under a name, is a branch that gives true for that name."""
        if (terms := tuple(terms_of(value))) and (len(terms) > 1 or operator_of(value)):
            scope = context.scope._replace(name=context.labels[0].text)
            line = value.start_point.row + 1
            self.outline.branches.append(Branch(self.version, line, terms, scope, range(0), result="true"))

    def _named(self, node: Node, name: Node, value: Node, context: _Context) -> None:
        is_own = context.scope.is_function and not context.labels and "." not in text_of(name)
        is_variable = is_own and bool(ASSIGNING.search(node.type))
        if is_variable:
            self._assigned[text_of(name).partition(",")[0]] = text_of(value)
        label = Label(plain_value(name) if is_value(name) else text_of(name)[:80])
        inner = context._replace(labels=(label, *context.labels), role="variable" if is_variable else "setting")
        if not is_value(value):
            self._bind(value, inner)
            self._note_test(value, inner)
        self.visit(value, inner)

    def _call(self, node: Node, arguments: Node, context: _Context) -> None:
        callee, owner = field_of(node, "function", "constructor", "name", "type"), field_of(node, "object")
        words = [word for part in (owner, callee) if part for word in re.findall(r"\w+", _last_names(part))]
        name, given = "".join(words[-1:]), arguments.named_children
        role: Role = "setting" if context.role == "entry" else context.role
        if context.role == "entry" and callee:
            self._bind(node, context, ".".join(words[-2:]))
        for part in (part for part in (owner, callee) if part and not is_value(part)):
            self.visit(part, context._replace(role=role))
        labels = (Label(name, is_call=True), *context.labels)
        if name.lower() in load_safeguards().adding and (words[1:] or given[1:]):
            added_to, given = (words[-2], given) if words[1:] else (plain_value(given[0]), given[1:])
            labels, role = (Label(added_to), *labels), "entry"
        elif name in ("of", "asList"):  # Java's lists
            role = "entry"
        elif gathers_tools(name, "".join(words[-2:-1])) or (name == "tool" and _is_one_thing(given)):
            labels, role = (Label(TOOLS), *labels), "entry"
            for given_type in TYPE_ARGUMENT.findall(text_of(callee) if callee else ""):  # as in `AddFromType<Mail>()`
                self._bind(node, context._replace(labels=labels, role=role), given_type)
        elif given[1:] and "string" in given[0].type:
            labels, given = (Label(plain_value(given[0]), is_call=True), *labels), given[1:]
        for argument in given:
            self.visit(argument, context._replace(labels=labels, role=role, holder=lines_of(node)))

    def _operation(self, node: Node, operator: str, context: _Context) -> None:
        left, right = node.named_children[0], node.named_children[-1]
        named = LAST_WORD.search(text_of(left))
        inner = context._replace(labels=(Label(named[1] if named else "", is_call=True), *context.labels))
        if operator in ("==", "===", "!=", "!=="):
            known = len(self.outline.bindings)
            self.visit(left, context)
            has_default = any(
                each.form == "literal" for each in self.outline.bindings[known:] if truth_of(each.value) is not None
            )
            # A switch that is read as `!= "false"` is on until it is set.
            if is_literal(right) and truth_of(plain_value(right)) is not None and not has_default:
                self._bind(right, context, str(operator.startswith("!")).lower())
        elif operator in ("??", "||", "or", "<", "<=", ">", ">="):
            self.visit(left, context)
            self.visit(right, inner)
        else:
            self._children(node, context if operator in ("+", "|") else context._replace(labels=()))


def _is_one_thing(given: list[Node]) -> bool:
    """As in a builder's `.tool(Adder)`, whereas `tool({...})` and `tool(name=...)` describe one."""
    return len(given) == 1 and bool(re.search("identifier|call|struct", given[0].type))


def _last_names(callee: Node) -> str:
    """The end of a chain of calls, however long, without its type arguments."""
    return re.sub(r"<.*>$", "", (callee.text or b"")[-MAX_TEXT:].decode(errors="replace").rpartition(")")[2])


def _as_result(context: _Context) -> _Context:
    return context._replace(labels=(Label(context.scope.name),), role="result")


def _implemented_type(body: Node) -> str:
    """Of the Rust `impl` that has the function with this body."""
    block = body.parent and body.parent.parent and body.parent.parent.parent
    return text_of(owner) if block and (owner := field_of(block, "type")) else ""


def _name_and_value(node: Node) -> tuple[Node, Node] | None:
    name, children = field_of(node, "left", "name", "key", "pattern", "field", "property"), node.named_children
    value = field_of(node, "right", "value")
    if value is None and any(child.type in ("=", ":") for child in node.children) and not field_of(node, "type"):
        name, value = name or children[0], children[-1]
    return (name, unwrapped(value)) if name and value and name != value else None


def _top_scope(statement: Node) -> Scope:
    return Scope(re.split(r"[=({\n]", text_of(statement))[0].strip(), lines_of(statement))
