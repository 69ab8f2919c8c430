"""Which brackets of a text belong together."""

from bisect import bisect_left
from itertools import accumulate

ALL_ALIKE = bytes.maketrans(b")[]{}", b"(((((")
NONE = -1


class Brackets:
    def __init__(self, code: bytes) -> None:
        """`code` has no strings and no comments."""
        gaps = code.translate(ALL_ALIKE).split(b"(")
        self._offsets = list(accumulate([len(gap) + 1 for gap in gaps], initial=-1))[1:-1]
        self._innermost = [NONE]  # before each bracket, and at the end
        self._ends: dict[int, int] = {}
        opened = [NONE]
        for offset in self._offsets:
            if code[offset] in b"([{":
                opened.append(offset)
            elif len(opened) > 1:
                self._ends[opened.pop()] = offset + 1
            self._innermost.append(opened[-1])

    def around(self, offset: int) -> int:
        """The offset of the innermost bracket that is open there, or `NONE`."""
        return self._innermost[bisect_left(self._offsets, offset)]

    def end_of(self, opening: int) -> int:
        """The offset after its partner. A bracket that is never closed holds nothing."""
        return self._ends.get(opening, opening + 1)
