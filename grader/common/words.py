"""Splits a name into its words."""

import re

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")


def words_of(name: str) -> list[str]:
    """In lower case, however they are joined. `parseHTTPReply_2` has parse, http, reply and 2."""
    return [word.lower() for word in _WORD.findall(name)]


def words_without_numbers(name: str) -> list[str]:
    return [word for word in words_of(name) if word.isalpha()]


def first_word(name: str) -> str:
    """Empty if there is none."""
    return found[0].lower() if (found := _WORD.search(name)) else ""
