"""Reads the nodes of a syntax tree. The grammars name a node's parts alike, so this serves every indexed language."""

import re

from tree_sitter import Node

MAX_DEPTH = 120
MAX_TEXT = 400
BLOCK = re.compile(r"block$|^(?:class|switch)_body$|^(?:declaration|statement)_list$")
LIST = re.compile(
    r"^(?:list|set|tuple|array|literal_value|token_tree)$|^(?:array|collection|initializer)_(?:expr|init)"
)
LITERAL = re.compile(r"string|^(?:true|false|none|null|nil|undefined|number|integer|float|regex)$|_literal$")
NOT_LITERAL = ("composite_literal", "func_literal")
NAME = re.compile(r"[A-Za-z_][\w.:]*|-[\d_]+")
LAYOUT = re.compile(r"(?<=[(\[{]) |,? ?(?=[)\]}])| (?=\.)")
QUOTED = re.compile(r"""[a-zA-Z@$]{0,2}#?("{3}|'{3}|["'`])(.*)\1#?""", re.DOTALL)


def operator_of(node: Node) -> str:
    """Of a node with two operands."""
    operator = field_of(node, "operator", "operators")
    return operator.type if operator and node.named_child_count > 1 and "assignment" not in node.type else ""


def field_of(node: Node, *names: str) -> Node | None:
    return next(filter(None, map(node.child_by_field_name, names)), None)


def is_literal(node: Node) -> bool:
    return bool(LITERAL.search(node.type)) and node.type not in NOT_LITERAL


def is_value(node: Node) -> bool:
    """A literal, or a name that may have dots."""
    return is_literal(node) or (node.end_byte - node.start_byte < MAX_TEXT and bool(NAME.fullmatch(text_of(node))))


def plain_value(node: Node) -> str:
    text = text_of(node)
    if is_literal(node):
        return quoted[2] if (quoted := QUOTED.fullmatch(text)) else text
    return re.split(r"[.:]", text.removesuffix(".value"))[-1]


def text_of(node: Node) -> str:
    return (node.text or b"")[:MAX_TEXT].decode(errors="replace")


def lines_of(node: Node) -> range:
    return range(node.start_point.row + 1, node.end_point.row + 2)


def tidy_text(node: Node) -> str:
    """The same however a formatter breaks its lines and quotes its texts."""
    text = " ".join((node.text or b"")[: 4 * MAX_TEXT].decode(errors="replace").replace("'", '"').split())
    return LAYOUT.sub("", text)[: MAX_TEXT // 2]


def unwrapped(node: Node) -> Node:
    """Without the brackets around it."""
    while node.type == "parenthesized_expression" and node.named_child_count == 1:
        node = node.named_children[0]
    return node
