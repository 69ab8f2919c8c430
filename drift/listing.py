"""What a source file declares, in one form for both languages."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True)
class Shape:
    """A type, as far as it says which members an object has."""

    members: tuple["Parameter", ...] = ()
    name: str = ""  # another type, whose members it has too
    arguments: tuple["Shape", ...] = ()  # of that type
    parts: tuple["Shape", ...] = ()  # of a union or an intersection
    texts: frozenset[str] = frozenset()  # the literals that it stands for, as in `Omit<T, "a" | "b">`
    signatures: tuple["Signature", ...] = ()  # if it can be called


@dataclass(frozen=True, slots=True)
class Parameter:
    name: str
    line: int
    shape: Shape | None = None


@dataclass(frozen=True, slots=True)
class Signature:
    line: int
    parameters: tuple[Parameter, ...] = ()
    rest: Shape | None = None  # it takes further keywords: those of this type, and those of its base's method
    returns: tuple[str, ...] = ()
    generics: tuple[Parameter, ...] = ()  # with their constraints


@dataclass(slots=True, eq=False)
class Definition:
    name: str
    line: int
    kind: Literal["class", "function", "value", "type"]
    bases: tuple[str, ...] = ()  # of a value, its class
    decorators: tuple[str, ...] = ()
    shape: Shape = Shape()  # a class's fields, a type's members, a function's signatures
    methods: dict[str, list[Signature]] = field(default_factory=dict)
    generics: tuple[Parameter, ...] = ()


CONSTRUCTOR = "__init__"


@dataclass(slots=True, eq=False)
class Module:
    name: str  # dotted in Python; in TypeScript the package and the path, without a suffix
    path: str
    definitions: dict[str, list[Definition]] = field(default_factory=dict)
    imports: dict[str, tuple[str, str]] = field(default_factory=dict)  # name here -> module, name there
    stars: list[str] = field(default_factory=list)  # modules whose every name it passes on
    exports: set[str] = field(default_factory=set)
    is_entry: bool = False  # applications import it
    variables: dict[str, int] = field(default_factory=dict)  # of the environment, with the line that reads each
    is_unread: bool = False

    def define(self, definition: Definition) -> None:
        self.definitions.setdefault(definition.name, []).append(definition)
