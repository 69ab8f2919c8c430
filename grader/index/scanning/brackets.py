"""Which brackets of a text belong together."""

from bisect import bisect_left
from itertools import accumulate

OPENING = {ord(")"): ord("("), ord("]"): ord("["), ord("}"): ord("{")}
ALL_ALIKE = bytes.maketrans(b")[]{}", b"(((((")
BRACE = ord("{")
NONE = -1


class Brackets:
    """Of code without strings and comments. A stray bracket, as in the text of markup, spoils nothing past a brace."""

    def __init__(self, code: bytes) -> None:
        gaps = code.translate(ALL_ALIKE).split(b"(")
        self._offsets = list(accumulate([len(gap) + 1 for gap in gaps], initial=-1))[1:-1]
        self._open_before = open_before = [NONE]  # each bracket, and the end
        self._ends: dict[int, int] = {}
        outer: list[int] = []
        innermost = NONE
        for offset in self._offsets:
            if (opening := OPENING.get(code[offset])) is None:
                outer.append(innermost)
                innermost = offset
            else:
                while opening == BRACE and outer and code[innermost] != opening:
                    innermost = outer.pop()
                if outer and code[innermost] == opening:
                    self._ends[innermost] = offset + 1
                    innermost = outer.pop()
            open_before.append(innermost)

    def around(self, offset: int) -> int:
        """The offset of the innermost bracket that is open there, or `NONE`."""
        return self._open_before[bisect_left(self._offsets, offset)]

    def end_of(self, opening: int) -> int:
        """The offset after its partner. A bracket that is never closed holds nothing."""
        return self._ends.get(opening, opening + 1)
