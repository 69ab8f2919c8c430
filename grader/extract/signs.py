"""Signs of an agent's parts in the names that a project gives its files, classes, functions and settings."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from statistics import mode
from typing import NamedTuple

from grader.facts import Place
from grader.program.modules import Module

# Each pattern starts with a literal, which makes scanning many times quicker.
PYTHON_NAMES = [re.compile(word + rb" +(\w+)") for word in (b"def", b"class")]
SCRIPT_NAMES = [re.compile(word + rb"\*? +(?:async +)?(\w+)") for word in (b"function", b"class", b"async", b"private")]
WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|-")
ABOUT_AGENTS = (b"gent", b"LLM", b"llm", b"ssistant", b"tool_call", b"oolCall")
TOOL_FOLDER = re.compile(r"(^|/)(tool(kit|set)?s|function_calling)/")
SERVES_TOOLS = ("mcp.server", "fastmcp", "@modelcontextprotocol/sdk/server")  # to another program's model

# The rest of a cap's name; then perhaps a type or the end of a key, and a default.
CAP = (
    rb"[A-Za-z_]{0,24}?(?i:iter(?:ation)?s?|steps?|turns?|rounds?|loops?|reflections)(?:_num)?\b"
    rb"""(?=["']?(?:: ?[\w |\[\]]{1,30}?)? ?(?:=|:|,|\?\?) ?(?:Field\(\s{0,40})?(?:default=)?(\d{1,9})\b|)"""
)
NOT_A_CAP = re.compile(r"_per_|retr|token|histor|summar|_age_")
MIN_CAP_MENTIONS = 3


class Sign(NamedTuple):
    name: str  # in lower case, with underscores
    place: Place


class Signs:
    def __init__(self, shipped: Sequence[Module]) -> None:
        self.modules = [module for module in shipped if not module.path.endswith((".tsx", ".jsx"))]

    @cached_property
    def _defined(self) -> list[tuple[str, bytes, Module]]:
        """Each name, the text that defines it, and its file."""
        return [(*found, module) for module in self.modules if _is_about_agents(module) for found in _names_in(module)]

    def first_named(self, pattern: re.Pattern[str]) -> Sign | None:
        for name, definition, module in self._defined:
            if pattern.fullmatch(name) and (found := re.search(re.escape(definition) + rb"\b", module.code)):
                return Sign(name, _place(module, found))
        return None

    def usual_cap(self) -> tuple[Sign, int] | None:
        """The limit on steps that is named most often, if a number is written under that name."""
        mentions = defaultdict(list)
        for module in self.modules:
            for start in filter(module.source.__contains__, (b"max", b"MAX")):
                for found in re.finditer(start + CAP, module.code):
                    mentions[_plain(found[0].decode())].append((int(found[1] or 0), module, found))
        names = (name for name in mentions if len(mentions[name]) >= MIN_CAP_MENTIONS and not NOT_A_CAP.search(name))
        name = max(names, key=lambda name: len(mentions[name]), default="")
        if not (numbers := [number for number, _, _ in mentions[name] if number]):
            return None
        usual = mode(numbers)
        return next((Sign(name, _place(module, found)), usual) for n, module, found in mentions[name] if n == usual)


def _is_about_agents(module: Module) -> bool:
    if any(name.startswith(SERVES_TOOLS) for name in module.imports):
        return False
    return bool(TOOL_FOLDER.search(module.path)) or any(map(module.source.__contains__, ABOUT_AGENTS))


def _names_in(module: Module) -> Iterator[tuple[str, bytes]]:
    for pattern in PYTHON_NAMES if module.is_python else SCRIPT_NAMES:
        yield from ((_plain(found[1].decode()), found[0]) for found in pattern.finditer(module.source))
    if TOOL_FOLDER.search(module.path):
        stem = _plain(module.path.rpartition("/")[2].partition(".")[0])
        yield f"{stem.removesuffix('_tool')}_tool", b""


def _plain(name: str) -> str:
    return (name if name.islower() and "-" not in name else WORD_BREAK.sub("_", name).lower()).strip("_")


def _place(module: Module, found: re.Match[bytes]) -> Place:
    return Place(path=module.path, line=module.code.count(b"\n", 0, found.start()) + 1)
