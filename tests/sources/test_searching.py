"""Searching by words first gives what a pattern alone would."""

import random
import re

import pytest

from grader.sources.searching import holds_any, on_lines_with, starting_with

FEW, MANY = (b"from", b"use"), (b"from", b"use", b"let", b"var", b"const")


def random_texts():
    chance = random.Random(0)
    pieces = [*MANY, b" ", b" ", b" ", b"\n", b"a", b"_", b";"]
    return [b"".join(chance.choices(pieces, k=chance.randrange(30))) for _ in range(300)]


@pytest.mark.parametrize("words", [FEW, MANY])
@pytest.mark.parametrize("search", [starting_with, on_lines_with])
def test_a_search_at_the_words_finds_every_match_once(search, words):
    pattern = re.compile(rb"\b(?:%b) [\w ]+" % b"|".join(words))
    expected = [[match.span() for match in pattern.finditer(text)] for text in random_texts()]
    assert [[match.span() for match in search(pattern, text, words)] for text in random_texts()] == expected
    assert sum(map(len, expected)) > 20


@pytest.mark.parametrize("words", [(), (b"",), FEW, MANY])
def test_a_text_holds_any_of_its_parts(words):
    for text in random_texts():
        assert holds_any(text, words) == any(word in text for word in words)
