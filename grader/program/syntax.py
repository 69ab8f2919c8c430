"""The few kinds of node that both languages are lowered to."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar, dataclass_transform

T = TypeVar("T")
new_tuple = tuple.__new__  # makes a named tuple twice as quickly as its class does
ANONYMOUS = ("lambda", "function")  # what a function with no name of its own is called
# Splitting at these is several times quicker than a regular expression.
SEPARATORS = bytes(byte if byte > 127 or chr(byte).isalnum() or byte == ord("_") else ord(" ") for byte in range(256))


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """A dataclass that is compared by identity, and quick to define and to make."""
    return dataclass(slots=True, eq=False, repr=False, match_args=False)(cls)


class Site(NamedTuple):
    path: str
    line: int
    end_line: int


class Node:
    __slots__ = ()


Block = Sequence[Node]


@record
class Unsupported(Node):
    """Syntax whose value is not followed."""


UNSUPPORTED = Unsupported()


@record
class Constant(Node):
    value: Any
    at: Site
    evaluated: Any = None  # the evaluator's, so that it is made once


@record
class Name(Node):
    name: str


@record
class Super(Node):
    """The base class's view of the current object."""


@record
class Attribute(Node):
    owner: Node
    name: str


@record
class Subscript(Node):
    owner: Node
    key: Node | None  # None for a slice


@record
class Spread(Node):
    value: Node


@record
class Call(Node):
    callee: Node
    positional: Block
    keywords: Sequence[tuple[str | None, Node]]  # no name for **
    at: Site


@record
class ListOf(Node):
    items: Block


@record
class DictOf(Node):
    pairs: Sequence[tuple[Node | None, Node]]  # no key for a spread


@record
class Template(Node):
    parts: Block


@record
class Arithmetic(Node):
    operator: str
    left: Node
    right: Node
    at: Site


@record
class Comparison(Node):
    operator: str  # spelled as in Python
    left: Node
    right: Node
    at: Site


@record
class Logic(Node):
    operator: str  # and, or, ??
    left: Node
    right: Node


@record
class Not(Node):
    operand: Node


@record
class Conditional(Node):
    test: Node
    then: Node
    otherwise: Node


@record
class Comprehension(Node):
    clauses: Sequence[tuple[Node, Node]]  # target and iterable
    conditions: Block
    element: Node  # a DictOf of one pair makes a dict, when `keyed`
    keyed: bool


@record
class Import(Node):
    module: str
    name: str | None  # None for the module itself, * for all its names


@record
class Yield(Node):
    value: Node


@record
class Assign(Node):
    target: Node
    value: Node
    at: Site
    declares: bool = True  # False when the name belongs to an enclosing scope
    annotation: Node | None = None
    enters: bool = False  # it is a `with`, which binds what its manager gives


@record
class If(Node):
    test: Node
    then: Block
    otherwise: Block
    at: Site


@record
class Loop(Node):
    """A `while` loop over a test, or, with a target, a `for` loop over an iterable."""

    target: Node | None
    subject: Node
    body: Block
    at: Site
    assigned: frozenset[str]


@record
class Jump(Node):
    kind: Literal["return", "break", "continue", "raise"]
    value: Node | None
    at: Site


@record
class Try(Node):
    body: Block
    handlers: Sequence[Block]
    final: Block
    caught: Sequence[frozenset[str]] = ()  # the names of what each handler catches; none for everything
    seconds: Node | None = None  # after which the body is cancelled


@record
class Parameter:
    target: Node
    default: Node | None
    annotation: Node | None
    at: Site
    gathers: str = ""  # * or **


class Inside(NamedTuple):
    body: Block
    parameters: Sequence[Parameter] = ()


@record
class Definition(Node):
    """A function or class. Its inside is lowered when it is first needed."""

    name: str
    at: Site
    source: bytes
    lower: Callable[[], Inside]
    decorators: Block = ()
    _decorator_names: list[str] | None = None
    _inside: Inside | None = None
    _words: frozenset[str] | None = None

    @property
    def words(self) -> frozenset[str]:
        if self._words is None:
            self._words = words_in(self.source)
        return self._words

    @property
    def decorator_names(self) -> list[str]:
        if self._decorator_names is None:
            self._decorator_names = [dotted(node).partition("(")[0].rpartition(".")[2] for node in self.decorators]
        return self._decorator_names

    @property
    def inside(self) -> Inside:
        if self._inside is None:
            self._inside = self.lower()
        return self._inside

    @property
    def body(self) -> Block:
        return self.inside.body


@record
class Function(Definition):
    takes_self: bool = True  # as a method, whether the receiver is its first parameter

    @property
    def parameters(self) -> Sequence[Parameter]:
        return self.inside.parameters


@record
class Class(Definition):
    bases: Block = ()


def dotted(node: Node) -> str:
    """The names in an expression, as far as they tell what it is: `self.limits.steps`, `len(history)`."""
    if isinstance(node, Name):
        return node.name
    if isinstance(node, Attribute):
        return f"{dotted(node.owner)}.{node.name}"
    if isinstance(node, Subscript):
        return f"{dotted(node.owner)}.{dotted(node.key) if node.key else ''}"
    if isinstance(node, Call):
        return f"{dotted(node.callee)}({dotted(node.positional[0]) if node.positional else ''})"
    if isinstance(node, (Arithmetic, Logic)):
        return f"{dotted(node.left)} {dotted(node.right)}"
    return node.value if isinstance(node, Constant) and isinstance(node.value, str) else ""


def split_words(source: bytes) -> list[str]:
    return source.translate(SEPARATORS).decode(errors="replace").split()


def words_in(source: bytes) -> frozenset[str]:
    return frozenset(split_words(source))


def count_word(word: str, source: bytes) -> int:
    """Quicker than splitting, for one word."""
    spelled, count, end = word.encode(), 0, 0
    while spelled and (start := source.find(spelled, end)) >= 0:
        end = start + len(spelled)
        count += not (source[start - 1 : start] + source[end : end + 1]).translate(SEPARATORS).strip()
    return count


def bindings(block: Block) -> Iterator[Assign]:
    """A block's assignments and definitions, also under a condition."""
    for node in block:
        if isinstance(node, Assign):
            yield node
        elif isinstance(node, If):
            yield from bindings([*node.then, *node.otherwise])
        elif isinstance(node, Try):
            yield from bindings(node.body)
