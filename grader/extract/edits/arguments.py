"""Arguments that free or confine a program, such as `--privileged` and `--read-only`, wherever they are written."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.differences import Difference, Direction, Topic
from grader.extract.edits.change import Change, Side, uncancelled
from grader.extract.edits.changed_files import Version
from grader.frameworks.safeguards import load_safeguards

BETWEEN_ARGUMENTS = re.compile(r"""[\s"'`,]+""")
PROSE = re.compile(r"^(?:#|//|/?\*)|(?:\b[A-Za-z]+ ){6}")


class _Argument(NamedTuple):
    version: Version
    line: int
    text: str
    topic: Topic
    frees: bool


def argument_differences(change: Change) -> Iterator[Difference]:
    old, new = uncancelled(_arguments(change, "before"), _arguments(change, "after"), lambda each: each.text)
    for each in (each for each in old if change.file_of[each.version].after.text):
        direction: Direction = "lost" if each.frees else "gained"
        yield change.difference(each.topic, direction, each.text, each, None, before="given")
    for each in new:
        direction = "gained" if each.frees else "lost"
        yield change.difference(each.topic, direction, each.text, None, each, after="given")


def _arguments(change: Change, side: Side) -> Iterator[_Argument]:
    data = load_safeguards()
    tables = ((data.freeing_arguments, True), (data.restricting_arguments, False))
    known = {text: (topic, frees) for table, frees in tables for topic, texts in table.items() for text in texts}
    pattern = re.compile(rf"(?:{'|'.join(map(re.escape, known))})(?![\w-])")
    for version in change.versions(side):
        for number in (number for number in version.changed if not PROSE.search(version.line(number))):
            # A formatter may put an option and its value on two lines.
            own, following = (BETWEEN_ARGUMENTS.sub(" ", version.line(each)).strip() for each in (number, number + 1))
            found = (each for each in pattern.finditer(f"{own} {following}") if each.start() < len(own))
            yield from (_Argument(version, number, each[0], *known[each[0]]) for each in found)
