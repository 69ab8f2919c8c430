"""The command line that a subprocess call is given, as words."""

import re
from collections.abc import Iterable, Iterator

from grader.extract.given import UNKNOWN, Given, flattened
from grader.extract.started.options import MAYBE_GIVEN, unknown_words
from grader.facts import Place
from grader.frameworks.catalog import Catalog
from grader.program.modules import Module
from grader.program.values import Arguments, Items, Mapping, Opaque, Value, options_of

# A list gets items that its own lines don't show: `[*flags]`, `[...flags]`, `.extend(flags)` or `+= flags`.
TAKES_A_LIST = re.compile(rb"[\[(,]\s*(?:\*|\.\.\.)\w|\.(?:extend|concat)\(\s*\w|\+= *\w|\] *\+ *\w")
OPTIONAL_LIST = re.compile(rb"(?:\?|&&) *\[[^\[\]]*\] *(?:: *\[ *\]|\))|\[[^\[\]]*\] +if\b(?=.{0,200}else +\[\])")
MAX_LINES = 200


def command_lines(arguments: Arguments, at: Place, modules: dict[str, Module]) -> Iterator[list[Given]]:
    """Several, where the program chooses among lists."""
    first = arguments.get(0, "args", "cmd", "command") or arguments.rest
    options = (value.entries for value in arguments.positional if isinstance(value, Mapping))
    in_options = [each[key] for each in options for key in ("cmd", "args") if key in each]  # as in Bun and Deno
    if isinstance(first, Mapping):
        first, in_options = next(iter(in_options), None), []
    later = [value for value in arguments.positional[1:] if not isinstance(value, Mapping)] or in_options
    for program in options_of(first) if first else ():
        for rest in options_of(later[0]) if len(later) == 1 else [Items(later)]:
            words = [*_words(program, at), *_words(rest, at)]
            may_hold_lists = _may_hold_lists(words, at, modules) and not _is_exact(program, rest)
            # An unknown value after a program's name may be a whole list of arguments.
            is_list = type(rest) is Opaque and len(words) == 2
            words = [
                word._replace(doubt=MAYBE_GIVEN) if _is_in_optional_list(word, modules) else word for word in words
            ]
            yield [
                unknown_words(at) if position and word.text == UNKNOWN and (may_hold_lists or is_list) else word
                for position, word in enumerate(words)
            ]


def _words(value: Value, at: Place) -> Iterator[Given]:
    """One word for each item. Of an item that may be one of several texts, that is the first which is known."""
    for item in value.items if isinstance(value, Items) else [value]:
        known = [] if type(item) is Opaque else [given for given in flattened(item, at) if not given.key]
        ordered = sorted(known, key=lambda given: (given.presence == "off", given.text == UNKNOWN))
        word = next(iter(ordered), Given(UNKNOWN, at))
        is_one_of_several = len({given.text for given in known if given.presence != "off"}) > 1
        yield word._replace(doubt=MAYBE_GIVEN) if is_one_of_several else word


def with_doubts(words: list[Given], at: Place, open_tests: Iterable[Place]) -> list[Given]:
    """A word may not be given if it is inside an unsettled `if`, while the program's name and the call are outside."""
    apart = [test for test in open_tests if not any(map(test.holds, (at, words[0].place)))]
    return [
        word._replace(doubt=MAYBE_GIVEN) if any(test.holds(word.place) for test in apart) else word for word in words
    ]


def _is_in_optional_list(word: Given, modules: dict[str, Module]) -> bool:
    """Going by its line, as a list that is spread into another keeps no trace of the test that chose it."""
    at = word.place
    if word.presence != "always" or not word.text.startswith("-") or at.path not in modules:
        return False
    lists = OPTIONAL_LIST.findall(b"".join(modules[at.path].lines[at.line - 1 : at.line]))
    return any(word.text.encode(errors="replace") in each for each in lists)


def _is_exact(*values: Value) -> bool:
    return all(value.exact for value in values if isinstance(value, Items))


def _may_hold_lists(words: list[Given], at: Place, modules: dict[str, Module]) -> bool:
    """Going by the lines from a command's first flag to the call, since a spread leaves no trace in a value."""
    flags = [word.place for word in words if word.text.startswith("-")] or [at]
    path = flags[0].path
    lines = [each.line for each in (*flags, at) if each.path == path]
    source = modules[path].lines[min(lines) - 1 : max(lines) + 2][:MAX_LINES] if path in modules else []
    return any(map(TAKES_A_LIST.search, source))


def agent_by_flags(words: list[Given], source: bytes, catalog: Catalog) -> str | None:
    """For a path that is looked up at run time: the one agent that the file names and whose flags these are."""
    given = {word.text.partition("=")[0] for word in words if re.match(r"--?[a-zA-Z]", word.text)}
    fitting = []
    for name, framework in catalog.programs.items():
        if any(flag.startswith("--") for flag in given) and name.encode() in source.lower():
            agent = framework.ready_made
            listed = {flag for flags in (*agent.switches, *agent.flags, *agent.list_flags) for flag in flags.split()}
            fitting += [name] if len(given & listed) > max(1, len(given - listed) * 2) else []
    return fitting[0] if len(fitting) == 1 else None
