"""What the evaluator asks of whoever knows the world outside the project."""

from collections.abc import Collection, Hashable
from contextlib import AbstractContextManager
from typing import Protocol

from grader.program.context import Context
from grader.program.syntax import Site
from grader.program.values import Arguments, Closure, Instance, Mapping, Opaque, Origin, Value


class Host(Protocol):
    @property
    def clock(self) -> int:
        """Counts the things of interest that have happened."""

    def call(self, callee: Opaque, arguments: Arguments, subclass: Instance | None = None) -> Value | None:
        """The result of an outside call, or None if it means nothing special."""

    def combine(self, operator: str, left: Value, right: Value, at: Site) -> Value | None:
        """The result of `|` or `&`, if these are a framework's objects."""

    def narrow(self, origin: Origin, key: Hashable) -> Origin:
        """The origin of one attribute or item of something."""

    def narrow_to_kind(self, origin: Origin, kind: str) -> Origin:
        """The origin of something that a test has shown to be of the kind that this word names."""

    def inherited(self, instance: Instance, name: str) -> Value | None:
        """An attribute that a framework's class decorator adds."""

    def decorated(self, closure: Closure, result: Value) -> Value:
        """What a function's name stands for after a decorator returned `result`."""

    def picked(self, closure: Closure, by: Origin, arguments: Arguments, owner: Value | None) -> Value:
        """Calls a function, or a member of `owner`, that was chosen from a table by a key of that origin."""

    def looked_up(self, table: Mapping) -> None:
        """A model's text is used as a key of this table."""

    def branch(self, frame: Context, names: Collection[str]) -> AbstractContextManager[None]:
        """Stands around a branch that is taken when a model's text is one of the names."""

    def tested(self, origin: Origin) -> None:
        """The program branches on a value of this origin."""

    def run_since(self, since: int, written_before: int) -> Origin:
        """The origin of the code and queries that a model wrote before one time, and that were run since another."""

    def only_answered_since(self, since: int) -> bool:
        """Whether a model was called since that time, with no request read and nothing done on its word."""

    def returned(self, closure: Closure, arguments: Arguments, result: Value, since: int) -> Value:
        """The result of one of the project's functions, which began at that time."""

    def replay(self, since: int, until: int, arguments: Arguments) -> Origin:
        """A function that was followed between those times is called again; gives its result's origin."""

    def delivered(self, registrar: Opaque, value: Value, at: Site) -> None:
        """A handler gave this value to whatever it was registered with."""
