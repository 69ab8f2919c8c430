"""What the index needs to know of a file's syntax, in any language."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple, Protocol

SPACES = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))
# A type, after what only wraps it or points to it.
TYPE_NAME = re.compile(rb"(?:Optional\[|(?:Promise|Arc|Box|Rc|Option|Mutex)<|dyn |impl |mut |[\"'*&])*([\w.]*)")

# A text is a string that may span lines, and an annotation is the name of a decorator or an attribute.
Kind = Literal["annotation", "comparison", "loop", "text"]
Named = tuple[int, str, bool]  # where a name is used, the name, and whether it is called


class Span(NamedTuple):
    start: int
    end: int

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end

    def among(self, ordered: "Sequence[Span]") -> "Sequence[Span]":
        """Those that start inside this one."""
        return ordered[bisect_left(ordered, (self.start,)) : bisect_left(ordered, (self.end,))]


class Defined(NamedTuple):
    """A function or a class, as it is written."""

    span: Span
    name: Span
    is_class: bool = False


class Import(NamedTuple):
    module: str
    name: str | None  # None for the module itself


class Reading(Protocol):
    @property
    def source(self) -> bytes:
        """The file's text, in which spaces may have replaced the comments."""

    @property
    def names(self) -> Collection[str]:
        """They include every name that is used."""

    def definitions(self) -> Iterable[Defined]: ...

    def bases(self) -> Iterable[Span]:
        """The names of what classes extend, each of which stands inside its class."""

    def imports(self) -> Iterable[tuple[str, Import]]:
        """Each local name with what it stands for."""

    def types(self) -> Iterable[tuple[str, int]]:
        """Each variable or field, with the offset of its declared type or of what is called to make it."""

    def spans(self, kind: Kind) -> Iterable[Span]: ...

    def uses_in(self, span: Span) -> Iterable[Named]:
        """In the order of the text."""

    def uses_of(self, names: Collection[str]) -> Iterable[Named]: ...


def decoded(text: bytes) -> str:
    return text.decode("utf-8", "replace")
