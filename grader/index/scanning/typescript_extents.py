"""Where a type, an expression or a function ends in TypeScript."""

import re

from grader.index.scanning.brackets import Brackets
from grader.index.scanning.scanner import NAME, text_before

MAX_TYPE = 2000  # bytes, also of an expression apart from what it has in brackets


def _type_arguments(depth: int) -> bytes:
    inner = b"|" + _type_arguments(depth - 1) if depth else b""
    return rb"<(?:[^<>;{}]++|(?<==)>|\{(?:[^{}]++|\{[^{}]*+\})*+\}%b)*+>" % inner


GENERICS = b"(?:%b)" % _type_arguments(3)
FUNCTION = re.compile(
    rb"\s*+(?:async\b\s*+)?(?:(function\b[\s*]*+(?:%b)?\s*+)?%b?\s*+\(|%b\s*+(=>))" % (NAME, GENERICS, NAME)
)
AFTER_PARAMETERS = re.compile(rb"\s*+(?:(:)|(?=\{|=>))")
# After an arrow, these make it a function's type and not a function.
A_TYPE = re.compile(
    rb"\s*+(?:(?:void|string|number|boolean|any|unknown)\b(?! +[\w(])|[A-Z][\w.]*+(?:\[\]|\s*+[<|;,}]))"
)
TYPE_PART = re.compile(rb"=>|[(\[{<>)\]};,=\n]")
EXPRESSION_PART = re.compile(rb"[(\[{)\]};,]|\n(?![ \t]*+[\n.?:|&+<])|%b" % GENERICS.replace(b"<", rb"<(?<=\w<)", 1))
UNFINISHED = (*b": | & ? < , + = => extends".split(), b" is")
SPACE = re.compile(rb"\s*+")


class Extents:
    """Each method is given the offset at which something starts, and gives None if that is something else."""

    def __init__(self, code: bytes, brackets: Brackets) -> None:
        self._code, self._end_of = code, brackets.end_of

    def of_function(self, start: int, may_be_a_type: bool = False) -> int | None:
        """One that is written as a value, with an arrow or without."""
        if (head := FUNCTION.match(self._code, start)) is None:
            return None
        if head[1]:
            return self.of_method(head.end() - 1)
        arrow = head.start(2) if head[2] else self._after_signature(head.end() - 1, b"=>")
        if arrow is None or (may_be_a_type and A_TYPE.match(self._code, arrow + 2)):
            return None
        return self.of_statement(arrow + 2)

    def of_method(self, parameters: int) -> int | None:
        body = self._after_signature(parameters, b"{")
        return None if body is None else self._end_of(body)

    def _after_signature(self, parameters: int, expected: bytes) -> int | None:
        if (after := AFTER_PARAMETERS.match(self._code, self._end_of(parameters))) is None:
            return None
        offset = self.of_type(after.end(), (expected, b",", b"=")) if after[1] else after.end()
        return offset if self._code.startswith(expected, offset) else None

    def of_type(self, start: int, stops: tuple[bytes, ...]) -> int:
        """It ends at the first of the stops that is not a part of it, or else with its statement."""
        depth, offset, last = 0, start, start + MAX_TYPE
        while part := TYPE_PART.search(self._code, offset, last):
            (at, offset), text = part.span(), part[0]
            if text in b")]};" or (text in stops and not depth and not (text in b"{\n" and self._goes_on(at))):
                return at
            if text in b"([{":
                offset = self._end_of(at)
            depth += (text == b"<") - (text == b">")
        return min(last, len(self._code))

    def of_statement(self, start: int) -> int:
        """A block, or an expression."""
        code = self._code
        start = offset = space.end() if (space := SPACE.match(code, start)) else start
        if code.startswith(b"{", start):
            return self._end_of(start)
        last = start + MAX_TYPE
        while part := EXPRESSION_PART.search(code, offset, last):
            (at, offset), text = part.span(), part[0]
            if text in b"([{":
                offset = self._end_of(at)
                last += offset - part.end()
            elif len(text) == 1 and not (text == b"\n" and self._goes_on(at)):
                return at
        return min(last, len(code))

    def _goes_on(self, offset: int) -> bool:
        return text_before(self._code, offset).endswith(UNFINISHED)
