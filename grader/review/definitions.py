"""Finds where a name is defined in the graded files, and where it is used."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from grader.facts import Place
from grader.index.files import File
from grader.index.languages import grammar_of
from grader.review.graded_files import GradedFiles, Hit

MOST_HITS = 2000  # of a very common name
LINES_OF_A_VALUE = 6


class Occurrences(NamedTuple):
    definitions: list[Place]
    uses: list[Hit]


def occurrences(files: GradedFiles, name: str, near: str = "") -> Occurrences:
    """Functions and classes come first, and then the lines that give the name a value. `near` is the asking file."""
    word = rf"(?<![\w$]){re.escape(name)}(?![\w$])"
    # The name before `=` or `:`, as a variable, a field, a parameter or a key, but not in a comparison.
    given_a_value = re.compile(rf"""^[\w\s.*#$<>\[\]"'-]*?{word}["'\]?!]*\s*(=(?![=>])|:(?!:))""")
    hits = list(islice(files.search(name, re.compile(word)), MOST_HITS))
    if near in files and not any(hit.path == near for hit in hits):
        hits += islice(files.search(name, re.compile(word), within=near), MOST_HITS)
    hits.sort(key=lambda hit: hit.path != near)
    found = [place for path in dict.fromkeys(hit.path for hit in hits) for place in _declared(files, path, name)]
    starts = {(place.path, place.line) for place in found}
    uses = []
    for hit in (hit for hit in hits if hit[:2] not in starts):
        if given_a_value.match(hit.text):
            goes_on = hit.text.rstrip().endswith(("(", "[", "{", "=", ":"))
            found.append(Place(path=hit.path, line=hit.line, end_line=hit.line + LINES_OF_A_VALUE * goes_on))
        else:
            uses.append(hit)
    return Occurrences(found, uses)


def _declared(files: GradedFiles, path: str, name: str) -> Iterator[Place]:
    if grammar := grammar_of(path):
        definitions = File(path, files.raw(path).encode(), grammar).definitions
        yield from (definition.place for definition in definitions if definition.name == name)
