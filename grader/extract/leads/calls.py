"""Finds in a file's text the calls of the names that its imports bind."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from grader.extract.project.bindings import Binding
from grader.program.modules import Module
from grader.program.prose import SHORT_STRING
from grader.sources.searching import starting_with

MAX_ARGUMENTS_BYTES = 6000
MAX_CALLS = 300
_STARTS_A_NAME, _STARTS_A_MEMBER = re.compile(rb"(?<![\w.])"), re.compile(rb"(?<!\w)")
_CALL = re.compile(rb"(\w++)((?:\.\w+){0,8})(?:<[^()\n]{0,80}>|\[[\w, ]{0,80}\])?\(")
_ASSIGNED = re.compile(rb"\b(\w++)(?: *: *[\w.<>\[\]]+)? *= *(?:await |new )*$")
_CHAINED = re.compile(rb"\s*\.(\w+)\(")
_USED = re.compile(rb"\.(\w+)(?:\(| *=(?!=)|\.append\(|\n *(?:async )?def )(.{0,200})")
_SPREAD = re.compile(rb"(?:\*\*|\.\.\.|\A\s*(?=\w+\s*\Z)|config *= *)(\w+)")
_KEPT = re.compile(rb"(?::[\w.\[\], ]++)? *+= *+(?:dict\(|\{)([^;]{0,600}?)[})]\s*[;\n]")
_BASE = re.compile(rb"(?:class \w+\((?:[\w.]+, *)*|extends )(\w+)((?:\.\w+)*)[^\n]*((?:\n(?:[ \t][^\n]*)?){0,60})")
_BRACKET = re.compile(rb"[()]|" + SHORT_STRING.pattern)


class Call(NamedTuple):
    binding: Binding
    names: list[str]  # from the imported name to the one that is called
    offset: int
    arguments: bytes
    rest: bytes  # what follows it
    variable: str  # that its result is given to, if any
    is_base_class: bool = False


def calls_of(module: Module, bindings: dict[str, Binding]) -> Iterator[Call]:
    """Of the bound names and their members, of the methods of what those calls gave, and as base classes."""
    results: dict[str, Binding] = {}
    # Of `lib.Agent`, where the project's `lib` passes the name on, the call is found at the last name.
    through = {name.rpartition(".")[2]: each for name, each in bindings.items() if "." in name}
    yield from _calls(module.code, through, on_self=True)
    for call in _calls(module.code, bindings):
        if call.variable and call.variable not in bindings:
            results[call.variable] = Binding(call.binding.package, call.names[-1])
        yield call
    yield from _calls(module.code, results, on_self=True)
    bases = starting_with(_BASE, module.code, (b"class ", b"extends ")) if bindings else ()
    for base in bases:  # a subclass's fields are as good as arguments
        if binding := bindings.get(base[1].decode()):
            names = [binding.name or base[1].decode(), *base[2].decode().split(".")[1:]]
            yield Call(binding, names, base.start(), base[3], b"", "", is_base_class=True)


def own_arguments(arguments: bytes) -> bytes:
    """Without the arguments of the calls inside them, and without a function that is passed."""
    parts, depth, done = [], 0, 0
    for match in _BRACKET.finditer(arguments):
        if match[0] == b"(" and (depth := depth + 1) == 1:
            parts.append(arguments[done : match.end()])
        elif match[0] == b")" and (depth := depth - 1) == 0:
            done = match.start()
    own = b"".join([*parts, b"" if depth else arguments[done:]])
    return own.partition(b"{")[0] if re.match(rb"[^{]*(?:=>|\bfunction\b)", own) else own


def spread_into(call: Call, code: bytes) -> bytes:
    """The text of the settings that were put in a variable first, as in `Agent(**settings)`."""
    name = spread[1] if (spread := _SPREAD.search(call.arguments)) else b""
    for start in islice(_occurrences(name, code), MAX_CALLS if name else 0):
        if _STARTS_A_NAME.match(code, start) and (kept := _KEPT.match(code, start + len(name))):
            return b", " + kept[1]
    return b""


def members_used_on(call: Call, code: bytes) -> Iterator[tuple[str, bytes]]:
    """Each member of the call's result that is called, set or used to decorate, with what follows it."""
    rest = call.rest
    while chained := _CHAINED.match(rest):
        end = _end_of_arguments(rest, chained.end())
        yield chained[1].decode(), rest[chained.end() : end]
        rest = rest[end + 1 :]
    for start in islice(_occurrences(f"{call.variable}.".encode(), code), MAX_CALLS if call.variable else 0):
        if _STARTS_A_MEMBER.match(code, start) and (used := _USED.match(code, start + len(call.variable))):
            yield used[1].decode(), used[2]


def _calls(code: bytes, bindings: dict[str, Binding], on_self: bool = False) -> Iterator[Call]:
    starts = sorted({start for name in islice(bindings, MAX_CALLS) for start in _occurrences(name.encode(), code)})
    is_whole = _STARTS_A_MEMBER if on_self else _STARTS_A_NAME
    matches = (_CALL.match(code, start) for start in starts if is_whole.match(code, start))
    for match in islice((match for match in matches if match and match[1].decode() in bindings), MAX_CALLS):
        binding, end = bindings[match[1].decode()], _end_of_arguments(code, match.end())
        names = [binding.name or match[1].decode(), *match[2].decode().split(".")[1:]]
        before = code[max(0, match.start() - 120) : match.start()].rpartition(b"\n")[2]
        if before.count(b'"') % 2 and not before.endswith(b"{"):  # inside a message
            continue
        variable = assigned[1].decode() if b"=" in before and (assigned := _ASSIGNED.search(before)) else ""
        yield Call(binding, names, match.start(), code[match.end() : end], code[end + 1 : end + 600], variable)


def _occurrences(name: bytes, code: bytes) -> Iterator[int]:
    start = -1
    while (start := code.find(name, start + 1)) >= 0:
        yield start


def _end_of_arguments(code: bytes, start: int) -> int:
    depth = 1
    for match in _BRACKET.finditer(code, start, start + MAX_ARGUMENTS_BYTES):
        depth += (match[0] == b"(") - (match[0] == b")")
        if not depth:
            return match.start()
    return start + MAX_ARGUMENTS_BYTES
