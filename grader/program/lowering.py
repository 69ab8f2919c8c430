"""What the two languages' lowerings share."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any, ClassVar

from tree_sitter import Language, Parser
from tree_sitter import Node as Tree

from grader.program.syntax import UNSUPPORTED, Constant, Jump, Loop, Name, Node, Site, new_tuple

MAX_NESTING = 120
MAX_LITERAL_ITEMS = 400

MarkIncomplete = Callable[[str, str], None]  # notes why a file was not followed in full


@cache
def parser_for(grammar: Callable[[], object]) -> Parser:
    return Parser(Language(grammar()))


class Lowering:
    """Turns a tree-sitter tree into syntax nodes.

    For a tree of the type x, a method `on_x` gives one node, or a method `lines_of_x` gives any number of statements.
    """

    expressions: ClassVar[dict[str, Callable[[Any, Tree], Node]]]
    blocks: ClassVar[dict[str, Callable[[Any, Tree], list[Node]]]]

    def __init_subclass__(cls) -> None:
        cls.expressions, cls.blocks = (
            {name.removeprefix(prefix): getattr(cls, name) for name in dir(cls) if name.startswith(prefix)}
            for prefix in ("on_", "lines_of_")
        )

    def __init__(
        self, path: str, source: bytes, root: Tree, mark_incomplete: MarkIncomplete, first_line: int = 1
    ) -> None:
        self.path = path
        self.source = source
        self.root = root
        self.mark_incomplete = mark_incomplete
        self.first_line = first_line
        self.depth = 0
        self.assigned: set[str] = set()
        if root.has_error and (broken := self.first_fault()):
            mark_incomplete(path, f"has a syntax error at or after line {self.site(broken).line}; the rest was read")

    def first_fault(self) -> Tree | None:
        return next((child for child in self.root.children if child.has_error), None)

    def site(self, tree: Tree) -> Site:
        first = self.first_line
        return new_tuple(Site, (self.path, tree.start_point[0] + first, tree.end_point[0] + first))

    def raw(self, tree: Tree) -> bytes:
        return self.source[tree.start_byte : tree.end_byte]

    def text(self, tree: Tree | None) -> str:
        return self.source[tree.start_byte : tree.end_byte].decode("utf-8", "replace") if tree else ""

    def constant(self, value: object, tree: Tree) -> Constant:
        return Constant(value, self.site(tree))

    def number(self, tree: Tree) -> Node:
        digits = self.text(tree).replace("_", "")
        try:
            return self.constant(int(digits) if digits.isdigit() else float(digits), tree)
        except ValueError:
            return UNSUPPORTED

    def expression(self, tree: Tree | None) -> Node:
        if tree is None:
            return UNSUPPORTED
        if (kind := tree.type) == "identifier":  # most are
            return self.named(self.source[tree.start_byte : tree.end_byte])
        if self.depth > MAX_NESTING:
            self.mark_incomplete(self.path, f"nests more than {MAX_NESTING} deep")
            return UNSUPPORTED
        if kind not in self.expressions:
            return (self.statements([tree]) or [UNSUPPORTED])[-1] if kind in self.blocks else UNSUPPORTED
        self.depth += 1
        lowered = UNSUPPORTED if tree.is_missing else self.expressions[kind](self, tree)
        self.depth -= 1
        return lowered

    @staticmethod
    @lru_cache(maxsize=20_000)
    def named(spelling: bytes) -> Node:
        """The parser makes up an empty name where one is missing."""
        return Name(spelling.decode(errors="replace")) if spelling else UNSUPPORTED

    def part(self, tree: Tree, name: str) -> Node:
        return self.expression(tree.child_by_field_name(name))

    def optional_part(self, tree: Tree, name: str) -> Node | None:
        child = tree.child_by_field_name(name)
        return self.expression(child) if child else None

    def first(self, tree: Tree) -> Node:
        for child in tree.named_children:
            if child.type != "comment":
                return self.expression(child)
        return UNSUPPORTED

    def statements(self, trees: Iterable[Tree | None]) -> list[Node]:
        block: list[Node] = []
        for tree in filter(None, trees):
            kind = tree.type
            if kind in self.blocks and self.depth <= MAX_NESTING:
                self.depth += 1
                block += self.blocks[kind](self, tree)
                self.depth -= 1
            elif (lowered := self.expression(tree)) is not UNSUPPORTED:
                block.append(lowered)
        return block

    def block(self, tree: Tree, name: str) -> list[Node]:
        return self.statements([tree.child_by_field_name(name)])

    def items(self, tree: Tree) -> list[Tree]:
        return children(tree)[:MAX_LITERAL_ITEMS]

    def loop(self, tree: Tree, target: Node | None, subject: Node, *body: Tree | None) -> Loop:
        outer, self.assigned = self.assigned, set()
        loop = Loop(target, subject, self.statements(body), self.site(tree), frozenset(self.assigned))
        self.assigned |= outer
        return loop

    def on_while_statement(self, tree: Tree) -> Node:
        return self.loop(tree, None, self.part(tree, "condition"), tree.child_by_field_name("body"))

    def on_return_statement(self, tree: Tree) -> Node:
        return Jump("return", self.first(tree) if tree.named_child_count else None, self.site(tree))

    def on_break_statement(self, tree: Tree) -> Node:
        return Jump("break", None, self.site(tree))

    def on_continue_statement(self, tree: Tree) -> Node:
        return Jump("continue", None, self.site(tree))


def children(tree: Tree) -> list[Tree]:
    return [child for child in tree.named_children if child.type != "comment"]
