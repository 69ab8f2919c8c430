"""What a file sets and what it tests, in a form that is the same for every language and for settings files."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from grader.extract.edits.changed_files import Version

# An entry is in a list, a variable is a function's own, and a result is what a function returns.
Role = Literal["setting", "entry", "variable", "result"]
Ending = Literal["raises", "leaves", ""]


class Label(NamedTuple):
    text: str
    is_call: bool = False  # a function or its first argument, which may be mere plumbing, as `getenv` is


class Scope(NamedTuple):
    """A function, a class, or a statement outside them all."""

    name: str
    lines: range
    is_function: bool = False


class Binding(NamedTuple):
    """A value under a name: of a variable, key, argument or parameter, or what a function returns."""

    version: Version
    line: int
    labels: tuple[Label, ...]  # the nearest first
    value: str  # without quotes; the last name of a dotted one
    form: Literal["literal", "name", "expression"]
    role: Role
    scope: Scope
    holder: range  # the lines of the call, object or list that it is a part of


class Term(NamedTuple):
    """One of the tests that `and` and `or` join."""

    text: str
    is_negated: bool
    joined_by: Literal["and", "or", ""]


class Branch(NamedTuple):
    """A condition, with what happens directly under it."""

    version: Version
    line: int
    terms: tuple[Term, ...]
    scope: Scope
    body: range  # lines; none for an assertion or a function's result
    body_text: str = ""  # without that of the branches inside it
    ending: Ending = ""
    result: str | None = None  # what it returns
    # A filter's scope is named after the list that it makes. A choice is an expression that asks in one of its arms.
    kind: Literal["test", "loop", "filter", "choice"] = "test"
    origins: tuple[Term, ...] = ()  # the terms that are variables, as what those were given


@dataclass
class Outline:
    bindings: list[Binding] = field(default_factory=list)
    entries: list[Binding] = field(default_factory=list)  # of lists, each whole as it is written
    branches: list[Branch] = field(default_factory=list)
    scopes: set[str] = field(default_factory=set)  # their names
