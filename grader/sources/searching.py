"""Looks for many words at once in a text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ahocorasick_rs import BytesAhoCorasick, MatchKind

FEW_WORDS = 4


@lru_cache(maxsize=2048)
def _automaton(words: tuple[bytes, ...], overlapping: bool = False) -> BytesAhoCorasick:
    """One that finds no overlapping matches is ten times as quick."""
    return BytesAhoCorasick(words, MatchKind.Standard if overlapping else MatchKind.LeftmostFirst)


@lru_cache(maxsize=2048)
def _quickest_for(words: tuple[bytes, ...]) -> list[BytesAhoCorasick]:
    """A few words are found several times as quickly one by one."""
    return [_automaton((word,)) for word in words] if len(words) <= FEW_WORDS else [_automaton(words)]


def holds_any(text: bytes, words: tuple[bytes, ...]) -> bool:
    """Every text holds the empty word."""
    if not all(words):
        return True
    for each in _quickest_for(words):  # noqa: SIM110  (a generator would take longer than the search)
        if each.find_matches_as_indexes(text):
            return True
    return False


def offsets_of(text: bytes, words: tuple[bytes, ...]) -> list[int]:
    return sorted([start for each in _quickest_for(words) for _, start, _ in each.find_matches_as_indexes(text)])


def starting_with(pattern: re.Pattern[bytes], text: bytes, words: tuple[bytes, ...]) -> list[re.Match[bytes]]:
    """The matches of a pattern that starts with one of the words. It is tried only where they stand."""
    matches, end = [], 0
    for start in offsets_of(text, words):
        if start >= end and (match := pattern.match(text, start)):
            matches.append(match)
            end = match.end()
    return matches


def words_held(text: bytes, words: tuple[bytes, ...]) -> set[bytes]:
    found = _automaton(words, True).find_matches_as_indexes(text, overlapping=True) if holds_any(text, words) else ()
    return {words[number] for number, _, _ in found}


def on_lines_with(pattern: re.Pattern[bytes], text: bytes, words: tuple[bytes, ...]) -> Iterator[re.Match[bytes]]:
    """The matches of a pattern that needs one of the words and spans no lines. The other lines are not searched."""
    end = -1
    for start in offsets_of(text, words):
        if start > end:
            end = line_end if (line_end := text.find(b"\n", start)) >= 0 else len(text)
            yield from pattern.finditer(text, text.rfind(b"\n", 0, start) + 1, end)


@lru_cache(maxsize=2048)
def encoded(words: tuple[str, ...] | frozenset[str]) -> tuple[bytes, ...]:
    return tuple(sorted(word.encode() for word in words))
