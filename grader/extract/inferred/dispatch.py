"""Tools that a prompt describes and the program parses from the answer, known by the branches that carry them out."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from grader.common.words import words_of
from grader.frameworks.libraries import load_libraries
from grader.frameworks.wording import load_wording, words_among
from grader.index.files import Definition, File, Span, Use

BRANCHES = [re.compile(rb"""%b ["']([a-z]+(?:_[a-z]+)+)["']""" % start) for start in (b"case", b"==")]
PAGES = (".tsx", ".jsx")  # these choose how to draw a tool
FEWEST = 3  # names, for a choice to be one among tools


def is_shell_name(name: str) -> bool:
    named = load_libraries().named_tool(name)
    if named is None or named.effect != "runs_code":
        return False
    wording = load_wording()
    return wording.tending_a_shell.isdisjoint(words_of(name)) or bool(words_among(name, wording.running))


def branches_for_tools(files: Iterable[File]) -> list[tuple[Use, Span]]:
    """Each name with its code. The longest comes first, since a short one only labels the tool or sorts it."""
    acting = (file for file in files if b"tool" in file.lowered and not file.path.endswith(PAGES))
    names = chain.from_iterable(map(_dispatched_in, acting))
    branches = ((name, name.file.block_at(name.start)) for name in names)
    return sorted(branches, key=lambda branch: branch[1].start - branch[1].end)


def _dispatched_in(file: File) -> Iterator[Use]:
    """The names of each choice among several, one of which bids a shell to run something."""
    choices: dict[tuple[Definition, int], list[Use]] = defaultdict(list)
    for found in chain.from_iterable(pattern.finditer(file.source) for pattern in BRANCHES):
        name = Use(found.start(1), found[1].decode(), False, file)
        line = file.source[file.source.rfind(b"\n", 0, name.start) + 1 : name.start]
        choices[name.function, len(line) - len(line.lstrip())].append(name)
    for names in choices.values():
        distinct = {name.name for name in names}
        if len(distinct) >= FEWEST and any(
            name.startswith(load_wording().running) and is_shell_name(name) for name in distinct
        ):
            yield from names
