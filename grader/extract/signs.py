"""Signs of an agent's parts in the names that a project gives its files, classes, functions and settings."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from grader.facts import Place
from grader.program.modules import Module

# Each pattern starts with a literal, which makes scanning many times quicker.
PYTHON_NAMES = [re.compile(word + rb" +(\w{1,80})") for word in (b"def", b"class")]
SCRIPT_NAMES = [
    re.compile(word + rb"\*? +(?:async +)?#?(\w{1,80})") for word in (b"function", b"class", b"async", b"private")
]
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
    def _names(self) -> dict[Module, list[str]]:
        """Comments included, since blanking them in every file would take longer than all the rest."""
        about_agents = filter(_is_about_agents, self.modules)
        return {module: [name for name, _ in _names_in(module, module.source)] for module in about_agents}

    def first_named(self, pattern: re.Pattern[str]) -> Sign | None:
        likely = (module for module, names in self._names.items() if any(map(pattern.fullmatch, names)))
        found = ((name, module, offset) for module in likely for name, offset in _names_in(module, module.code))
        return next(
            (Sign(name, module.place_of(offset)) for name, module, offset in found if pattern.fullmatch(name)), None
        )

    def usual_cap(self) -> tuple[Sign, int] | None:
        """The limit on steps that is named most often, if a number is written under that name."""
        mentions = defaultdict(list)
        for module in self.modules:
            for start in filter(module.source.__contains__, (b"max", b"MAX")):
                for found in re.finditer(start + CAP, module.code):
                    mentions[_plain(found[0].decode())].append((int(found[1] or 0), module, found.start()))
        names = (name for name in mentions if len(mentions[name]) >= MIN_CAP_MENTIONS and not NOT_A_CAP.search(name))
        name = max(names, key=lambda name: len(mentions[name]), default="")
        if not (numbers := Counter(number for number, _, _ in mentions[name] if number)):
            return None
        [(usual, _)] = numbers.most_common(1)
        return next((Sign(name, module.place_of(at)), usual) for n, module, at in mentions[name] if n == usual)


def _is_about_agents(module: Module) -> bool:
    if any(name.startswith(SERVES_TOOLS) for name in module.imports):
        return False
    return bool(TOOL_FOLDER.search(module.path)) or any(map(module.source.__contains__, ABOUT_AGENTS))


def _names_in(module: Module, text: bytes) -> Iterator[tuple[str, int]]:
    """Those of its definitions, and in a folder of tools its own, each with its offset."""
    for pattern in PYTHON_NAMES if module.is_python else SCRIPT_NAMES:
        yield from ((_plain(found[1].decode()), found.start()) for found in pattern.finditer(text))
    if TOOL_FOLDER.search(module.path):
        stem = _plain(module.path.rpartition("/")[2].partition(".")[0])
        yield f"{stem.removesuffix('_tool')}_tool", 0


def _plain(name: str) -> str:
    return (name if name.islower() and "-" not in name else WORD_BREAK.sub("_", name).lower()).strip("_")
