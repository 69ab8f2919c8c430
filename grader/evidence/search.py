"""Finds many terms at once in a text. A term matches from the start of a word, in any case and naming style."""

import re
from collections.abc import Iterable
from itertools import chain

import numpy as np
from ahocorasick_rs import BytesAhoCorasick
from numpy.typing import NDArray

from grader.evidence.terms import UNSPOKEN, squeezed

Positions = NDArray[np.intp]

_STRETCH = 1_000_000  # bytes that are searched at a time, which bounds the memory for matches
_INSIDE_A_WORD, _WORD_START, _NAME_START = 0, 1, 2
_BARE_CALL = re.compile(r"[a-z]+\(")  # `eval(` is that function, and not `run_eval(`


def among(text: NDArray[np.uint8], characters: bytes) -> NDArray[np.bool_]:
    return np.frombuffer(text.tobytes().translate(bytes(byte in characters for byte in range(256))), np.bool_)


class Search:
    def __init__(self, lines: Iterable[bytes]) -> None:
        text = b"\n".join([b"", *lines, b""])
        characters = np.frombuffer(text, np.uint8)
        self._text = squeezed(text)
        self._starts = _starts(characters)[~among(characters, UNSPOKEN)]
        self._breaks = np.flatnonzero(np.frombuffer(self._text, np.uint8) == ord("\n"))

    def find(self, terms: Iterable[str]) -> dict[str, Positions]:
        """The positions of the lines that hold each term. A line break in a term ties it to a line's start or end."""
        listed = [term for term in dict.fromkeys(terms) if squeezed(term.encode()).strip()]
        automaton = BytesAhoCorasick([squeezed(term.encode()) for term in listed])
        least = np.array([_NAME_START if _BARE_CALL.fullmatch(term) else _WORD_START for term in listed])
        count, keys, start = len(self._breaks), [np.empty(0, np.intp)], 0
        while start < len(self._text) - 1:
            end = self._text.find(b"\n", min(start + _STRETCH, len(self._text) - 1))
            found = automaton.find_matches_as_indexes(self._text[start : end + 1], overlapping=True)
            matches = np.fromiter(chain.from_iterable(found), np.intp).reshape(-1, 3)
            term, _, last = matches[self._starts[start + matches[:, 1]] >= least[matches[:, 0]]].T
            keys.append(term * count + np.searchsorted(self._breaks, start + last - 1) - 1)
            start = end
        ordered = np.sort(np.concatenate(keys))
        ordered = ordered[np.diff(ordered, prepend=-1) > 0]
        cuts = np.searchsorted(ordered, np.arange(1, len(listed)) * count)
        return dict(zip(listed, np.split(ordered % count, cuts), strict=False))


def _starts(text: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """What starts at each character. `HTTPClient` is one name of two words."""
    lower, upper = (text >= ord("a")) & (text <= ord("z")), (text >= ord("A")) & (text <= ord("Z"))
    letter = lower | upper
    starts_name = ~(letter & np.roll(letter | (text == ord("_")), 1))
    starts_word = starts_name | ~np.roll(letter, 1) | (upper & (np.roll(lower, 1) | np.roll(lower, -1)))
    starts: NDArray[np.uint8] = starts_name.astype(np.uint8) + starts_word
    return starts
