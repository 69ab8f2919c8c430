"""Reads a file by parsing it, from what its language's query captures."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property

from grader.index.languages import Captures
from grader.index.reading import SPACES, Defined, Import, Named, Span, decoded

# The name by which a file knows what it imports by a path, which in Go may end in a version.
LAST_NAME = re.compile(r"(?<!\w)(?:go-)?(\w++)(?:-sdk)?(?:-go)?(?:[/.]v\d+)?$")


class Parsed:
    def __init__(self, source: bytes, captures: Captures) -> None:
        self._captures = captures
        kept = bytearray(source)
        for start, end in self._captured("ignored"):  # comments, and tests that stand in a shipped file
            kept[start:end] = source[start:end].translate(SPACES)
        self.source = bytes(kept)

    @property
    def names(self) -> Collection[str]:
        return self._uses_by_name.keys()

    def definitions(self) -> Iterator[Defined]:
        for kind in ("function", "class"):
            for name, whole in zip(self._captured(kind), self._captured(f"{kind}.whole"), strict=True):
                if self._is_kept(name[0]):
                    yield Defined(Span(*whole), Span(*name), kind == "class")
        # Methods that are written apart from their type are in a class of their own, with the type's name.
        extensions = sorted(self.spans("extension"))
        for name in self.spans("extended"):
            yield Defined(extensions[bisect_left(extensions, (name.start,)) - 1], name, True)

    def bases(self) -> list[Span]:
        return self.spans("base")

    def imports(self) -> Iterator[tuple[str, Import]]:
        kinds = ("module", "imported", "whole", "path", "alias")
        parts = sorted((span.start, kind, self._text(span)) for kind in kinds for span in self.spans(kind))
        for start, end in sorted(set(self.spans("import"))):
            own = parts[bisect_left(parts, (start,)) : bisect_left(parts, (end,))]
            module = next((text for _, kind, text in own if kind == "module"), "")
            aliases = [text for _, kind, text in own if kind == "alias"]
            for (_, kind, text), following in zip(own, [*own[1:], None], strict=False):
                if kind == "path" and (last := LAST_NAME.search(text)):
                    yield aliases[0] if aliases else last[1], Import(text, None)
                elif kind in ("imported", "whole"):
                    local = following[2] if following and following[1] == "alias" else text
                    yield local, Import(module, text if kind == "imported" else None)

    def types(self) -> Iterator[tuple[str, int]]:
        variables = sorted(self.spans("variable"))
        for kind, step in (("type", -1), ("type.first", 0)):
            for start, _ in sorted(self.spans(kind)):
                if 0 <= (position := bisect_left(variables, (start,)) + step) < len(variables):
                    yield self._text(variables[position]), start

    def spans(self, kind: str) -> list[Span]:
        return [Span(start, end) for start, end in self._captured(kind) if self._is_kept(start)]

    def uses_in(self, span: Span) -> list[Named]:
        return self._uses[bisect_left(self._uses, (span.start,)) : bisect_left(self._uses, (span.end,))]

    def uses_of(self, names: Collection[str]) -> list[Named]:
        return [use for name in self._uses_by_name.keys() & names for use in self._uses_by_name[name]]

    @cached_property
    def _uses(self) -> list[Named]:
        return sorted(
            (start, decoded(self.source[start:end]), kind == "call")
            for kind in ("call", "mention")
            for start, end in self._captured(kind)
            if self._is_kept(start)
        )

    @cached_property
    def _uses_by_name(self) -> dict[str, list[Named]]:
        by_name = defaultdict(list)
        for use in self._uses:
            by_name[use[1]].append(use)
        return by_name

    def _captured(self, kind: str) -> Iterator[tuple[int, int]]:
        offsets = iter(self._captures.get(kind, ()))
        return zip(offsets, offsets, strict=True)

    def _is_kept(self, offset: int) -> bool:
        return not self.source.startswith(b" ", offset)

    def _text(self, span: Span) -> str:
        return decoded(self.source[span.start : span.end])
