"""Finds many terms at once in a text. A term matches from the start of a word, in any case and naming style."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
from ahocorasick_rs import BytesAhoCorasick
from numpy.typing import NDArray

from grader.evidence.terms import UNSPOKEN, squeezed

Positions = NDArray[np.intp]

_STRETCH = 10_000  # lines that are searched at a time, which bounds the memory
_WORD_START, _NAME_START = 1, 2  # inside a word, 0
_BARE_CALL = re.compile(r"[a-z]+\(")  # `eval(` is that function, and not `run_eval(`


def among(text: NDArray[np.uint8], characters: bytes) -> NDArray[np.bool_]:
    return np.frombuffer(text.tobytes().translate(bytes(byte in characters for byte in range(256))), np.bool_)


class Stretch:
    """Some lines in the form that is searched."""

    def __init__(self, lines: Sequence[bytes], first: int) -> None:
        text = b"\n".join([b"", *lines, b""])
        characters = np.frombuffer(text, np.uint8)
        self._first = first
        self._text = squeezed(text)
        self._starts = _starts(characters)[~among(characters, UNSPOKEN)]
        self._breaks = np.flatnonzero(np.frombuffer(self._text, np.uint8) == ord("\n"))

    def matches(self, automaton: BytesAhoCorasick, least_starts: Positions) -> tuple[Positions, Positions]:
        """The number of the term and the position of the line, for each match that starts where its term may."""
        found = automaton.find_matches_as_indexes(self._text, overlapping=True)
        terms, starts, ends = np.fromiter(chain.from_iterable(found), np.intp).reshape(-1, 3).T
        counts = self._starts[starts] >= least_starts[terms]
        return terms[counts], self._first + np.searchsorted(self._breaks, ends[counts] - 1) - 1


class Search:
    def __init__(self, lines: Sequence[bytes]) -> None:
        self._size = len(lines) + 1
        self._stretches = [Stretch(lines[at : at + _STRETCH], at) for at in range(0, self._size, _STRETCH)]

    def find(self, terms: Iterable[str]) -> dict[str, Positions]:
        """The positions of the lines that hold each term. A line break in a term ties it to a line's start or end."""
        listed = [term for term in dict.fromkeys(terms) if squeezed(term.encode()).strip()]
        automaton = BytesAhoCorasick([squeezed(term.encode()) for term in listed])
        least_starts = np.array([_NAME_START if _BARE_CALL.fullmatch(term) else _WORD_START for term in listed])
        found = (stretch.matches(automaton, least_starts) for stretch in self._stretches)
        # One number holds both the term and the line, so that one sort orders them and brings repeats together.
        pairs = np.sort(np.concatenate([numbers * self._size + lines for numbers, lines in found]))
        pairs = pairs[np.diff(pairs, prepend=-1) > 0]
        cuts = np.searchsorted(pairs, np.arange(1, len(listed)) * self._size)
        return dict(zip(listed, np.split(pairs % self._size, cuts), strict=False))


def search_paths(paths: Iterable[str], terms: Iterable[str]) -> dict[str, Positions]:
    return Search([path.encode().replace(b"\n", b"") for path in paths]).find(terms)


def _starts(text: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """What starts at each character. `HTTPClient` is one name of two words."""
    lower, upper = (text >= ord("a")) & (text <= ord("z")), (text >= ord("A")) & (text <= ord("Z"))
    letter = lower | upper
    starts_name = ~(letter & np.roll(letter | (text == ord("_")), 1))
    starts_word = starts_name | ~np.roll(letter, 1) | (upper & (np.roll(lower, 1) | np.roll(lower, -1)))
    starts: NDArray[np.uint8] = starts_name.astype(np.uint8) + starts_word
    return starts
