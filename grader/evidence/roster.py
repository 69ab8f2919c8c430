"""The lines that say which tools there are: each list that hands tools over, and each tool's declaration."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from grader.evidence.files import FRONT_END
from grader.evidence.outline import MAX_BLOCK
from grader.evidence.packing import Worth
from grader.evidence.table import Column, Table
from grader.evidence.terms import general_terms

MAX_LISTS, MAX_DECLARATIONS = 12, 150
NEXT_LIST, DECLARATION, DESCRIPTION = 0.6, 0.2, 0.1  # of the worth of an entry of the first list
BESIDE = 8  # lines between the parts of one declaration

_SEVERAL = rb"(?:tool_?(?:s|kits|sets?|def\w*|list|names|registry|map|handlers)|functions|plugins|skills)"
_OPENS = rb"[\w.!*&<>\[\] ]{0,200}[\[{(]{1,9}"
_NAMES_A_LIST = re.compile(
    _SEVERAL + rb"""\w{0,20}["']?(?:: ?[^=]{1,80})? ?(?::?=|:)(?: ?\(.{0,80}\) =>)?(?:""" + _OPENS + rb")?$", re.I
)
_MAKES_A_LIST = re.compile(_SEVERAL + rb"\w{0,20} ?\(", re.I)
_LISTS_NAME = re.compile(rb"\b\w{0,60}" + _SEVERAL + rb"\w*|$", re.I)
_SPREAD = re.compile(rb"^(?:\.\.\.|\*)\(?(?:\w+\.)*(\w+)")  # one list inside another
_RETURNS_A_LIST = re.compile(rb"return\b" + _OPENS + rb"$")
# A name, a call or a spread, perhaps under a key. A key with a literal value is a setting, and no tool.
_ENTRY = re.compile(
    rb"""(?:\.\.\.|\*).*|(?:- )?["']?[\w.-]+["']?,?(?:\s+(?:#|//).*)?"""
    rb"""|(?:["']?[\w.]+["']?: ?)?(?:new |&)?(?!true|false|null|None|True|False|z\.)[A-Za-z_][\w.:]*(?:[({].*)?,?"""
)
_REGISTERS = re.compile(
    rb"tools\.(?:append|push|add|extend)\(|(?:register|add)\w{0,12}tools?\(|register\((?:new )?[\w.]*tool", re.I
)
_DEFINES = re.compile(rb"(?:(?:export|public|pub|static|async) )*(?:def|fn|func|function|[\w<>\[\]]+) \w+ ?\(")
_NAME = re.compile(rb"""(?:\w+ ){0,3}["']?(?:tool_?|action_)?name["']?(?:: str)? ?[:=] ?["'`][\w.-]+["'`]""", re.I)
_DESCRIPTION = re.compile(rb"""(?:\w+ ){0,3}["']?(?:tool_?|action_)?description["']?(?:: str)? ?[:=]""", re.I)


class ToolList(NamedTuple):
    name: bytes
    entries: list[int]  # positions in the table


class Roster:
    """A grade needs only the most telling tool, but a list of doors needs every one."""

    def __init__(self, table: Table, likelihood: Column) -> None:
        """`likelihood` says of each line how likely it is to belong to the main agent or to its tools."""
        self._table, self._texts = table, table.texts
        self._lines_with = table.search.find(("tool", "name", *general_terms().tool_lists))
        weight = table.by_path(lambda path: table.files.weights[path] / (1 + 9 * path.endswith(FRONT_END)))
        self._nearness = np.sqrt(table.of_file(likelihood) + np.float32(1e-9)) * weight

    def worth(self) -> Worth:
        worth: dict[int, float] = {}
        declarations = sorted(self._declarations(), key=lambda lines: -self._nearness[lines[0]])
        for name, *description in declarations[:MAX_DECLARATIONS]:
            worth |= {name: DECLARATION} | dict.fromkeys(description, DESCRIPTION)
        lists = sorted(self._lists(), key=lambda each: -self._nearness[each.entries[0]] * len(each.entries))
        for rank, (_, entries) in enumerate(lists[:MAX_LISTS]):
            spread = {name for line in entries for name in _SPREAD.findall(self._texts[line])}
            lines = [*entries, *(line for other in lists if other.name in spread for line in other.entries)]
            worth |= {line: max(worth.get(line, 0), NEXT_LIST**rank) for line in lines}
        table = self._table
        return {(table.paths[table.file_of[line]], int(table.rows[line])): value for line, value in worth.items()}

    def _lists(self) -> Iterator[ToolList]:
        """The entries of each list, and for each file the calls that register one tool at a time."""
        registered: dict[int, list[int]] = {}
        for line in sorted({int(line) for term in general_terms().tool_lists for line in self._lines_with[term]}):
            text = self._texts[line]
            heads = [line] if _NAMES_A_LIST.search(text) else []
            if _MAKES_A_LIST.search(text) and _DEFINES.match(text):
                heads = [each for each in self._under(line) if _RETURNS_A_LIST.match(self._texts[each])]
            for head in heads:
                inside = list(self._under(head))
                entries = [each for each in inside if _ENTRY.fullmatch(self._texts[each])]
                if 2 * len(entries) > len(inside) > 1:
                    yield ToolList(_LISTS_NAME.findall(text)[0], entries)
            if _REGISTERS.search(text):
                registered.setdefault(self._table.file_of[line], []).append(line)
        yield from (ToolList(b"", lines) for lines in registered.values())

    def _declarations(self) -> Iterator[list[int]]:
        """The line with a tool's name, and then any that starts its description."""
        table, mentions = self._table, self._table.marked(self._lines_with["tool"])
        for line in self._lines_with["tool"].tolist():
            head = line if self._texts[line].startswith((b"@", b"#[")) else line - 1
            if self._texts[head].startswith((b"@", b"#[")):
                yield from ([each] for each in self._first(_DEFINES, head))
        is_about_tools = (table.around(mentions, BESIDE, BESIDE) + table.by_path(_is_a_tools_file)) > 0
        names = self._lines_with["name"]
        for line in names[is_about_tools[names]].tolist():
            if _NAME.match(self._texts[line]):
                yield from ([line, each] for each in self._first(_DESCRIPTION, line))

    def _first(self, pattern: re.Pattern[bytes], after: int) -> list[int]:
        near = range(after + 1, min(after + BESIDE, self._table.size))
        file_of = self._table.file_of
        return [line for line in near if file_of[line] == file_of[after] and pattern.match(self._texts[line])][:1]

    def _under(self, head: int) -> Iterator[int]:
        table = self._table
        for line in range(head + 1, min(head + MAX_BLOCK, table.size)):
            # YAML may have a list's entries as far left as its key.
            depth = table.indents[line] + self._texts[line].startswith(b"- ")
            if table.file_of[line] != table.file_of[head] or depth <= table.indents[head]:
                return
            yield line


def _is_a_tools_file(path: str) -> bool:
    return any(word in path.lower() for word in general_terms().tool_lists)
