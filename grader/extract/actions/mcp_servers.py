"""What an MCP server's tools do, going by the data on the package or address that a client is given."""

import datetime
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import pairwise
from typing import NamedTuple

from packaging.version import Version

from grader.extract.events import Effect, unknown_effect
from grader.extract.given import UNKNOWN, Given
from grader.facts import OutsideText, Reach
from grader.frameworks.mcp_servers import Server, ToolGroup, load_servers

WHOLE_SERVER = re.compile(r"https?://|(npx|uvx|bunx|pipx|docker|uv|node|python3?) ")
BETWEEN_WORDS = re.compile(r"[-.]|(?<=[a-z])(?=[A-Z])")
PINNED = re.compile(r"(?:@|==|:)v?(\d{1,9}(?:\.\d{1,9}){1,3})$")
WHOLE_HOST = re.compile(r"/|~/?|\$\{?HOME\}?/?|/(home|Users)(/[^/]+)?/?|[A-Z]:[\\/]*")


class Judgement(NamedTuple):
    is_known: bool
    effects: list[Effect]
    brings: OutsideText | None = None


def each_server(given: Sequence[Given]) -> list[list[Given]]:
    """One client may be given several servers, each as a mapping or as one text."""
    address_keys = load_servers().address_keys
    keyed = (each.key[:depth] for each in given for depth, name in enumerate(each.key) if name in address_keys)
    if len(roots := list(dict.fromkeys(keyed))) > 1:
        return [[each for each in given if each.key[: len(root)] == root] for root in roots]
    listed = [each for each in given if WHOLE_SERVER.match(each.text) and not _is_argument(each)]
    shared = [each for each in given if each not in listed]
    return [[each, *shared] for each in listed] if len(listed) > 1 else [list(given)]


def _is_argument(given: Given) -> bool:
    return not {"args", "env", "headers"}.isdisjoint(given.names)


def judge_server(given: Sequence[Given], tool: str = "*", date: datetime.date | None = None) -> Judgement:
    """Of all the tools that it offers and the client takes, or of those that `tool` names. `date` is the commit's."""
    data, shipped = load_servers(), [each for each in given if each.presence != "off"]
    words = [word for each in shipped if not {"env", "headers"} & set(each.names) for word in each.text.split()]
    package = next(filter(data.named_by, words), "")
    if (name := data.named_by(package)) is None:
        return Judgement(False, [unknown_effect("what this MCP server's tools do is not known")])
    server, switches = data.servers[name], set(_switches(shipped, words))
    is_read_only = not switches.isdisjoint(map(str.lower, server.read_only))
    groups = [group for each in _offered(server, shipped, switches, tool) if (group := _released(each, package, date))]
    if is_read_only:
        groups = [group for group in groups if not group.changes] or [g for g in server.tools if not g.changes]
    is_whole_host = server.takes_folders and any(map(WHOLE_HOST.fullmatch, words))
    note = f"the {name} MCP server{', read-only' if is_read_only else ''}"
    effects = (
        unknown_effect(f"later releases of {note} run code on the host, and none is pinned")
        if group.effect == "unknown"
        else Effect(group.effect, _reach(group, is_whole_host), note, brings=server.brings)
        for group in groups
    )
    return Judgement(True, list(dict.fromkeys(effects)), server.brings)


def _reach(group: ToolGroup, is_whole_host: bool) -> Reach:
    return ("host" if group.changes else "outside") if is_whole_host else group.reach


def _switches(given: Sequence[Given], words: Sequence[str]) -> Iterator[str]:
    """Every way in which a switch can be set, as `--flag`, `/end-of-address` or `name=value`, in lower case."""
    found = [*words, *(f"{flag}={value}" for flag, value in pairwise(words))]
    found += (f"{each.names[-1]}={each.text}" for each in given if each.names)
    found += (part for word in words if "://" in word for part in re.findall(r"/[\w-]+(?=/?$|\?)|\w+=\w+", word))
    return map(str.lower, found)


def _offered(server: Server, given: Sequence[Given], switches: set[str], tool: str) -> list[ToolGroup]:
    data = load_servers()
    flags = tuple(f"{flag.lower()}=" for flag in server.only_tools)
    offered = [name for switch in switches if switch.startswith(flags) for name in switch.partition("=")[2].split(",")]
    left_out = {each.text for each in given if data.not_tools.intersection(each.names) and not each.doubt}
    taken = [
        each.text for each in given if data.only_tools.intersection(each.names) and each.names[-1] not in data.not_tools
    ]
    names = [tool] if tool != "*" else taken or sorted(offered)
    if names and not any("*" in name or UNKNOWN in name or name == "all" for name in names):
        return [_group_of(server, name) for name in names if name and name not in left_out]
    if tool.rstrip("*") and (group := _group_of(server, tool)).names != ("*",):  # such as `get_*`
        return [group]
    return [group for group in server.tools if not left_out.issuperset(group.names)]


def _released(group: ToolGroup, package: str, date: datetime.date | None) -> ToolGroup | None:
    """An older project gets a newer tool too when it is next started, unless it pins its server."""
    if group.since is None:
        return group
    if pin := PINNED.search(package):
        return group if Version(pin[1]) >= Version(group.since.version) else None
    return group if date is None or date >= group.since.date else ToolGroup(effect="unknown")


def _group_of(server: Server, tool: str) -> ToolGroup:
    plain = BETWEEN_WORDS.sub("_", tool).lower()
    fitting = (
        g for g in server.tools if any(fnmatchcase(each, name) for name in g.names for each in (plain, f"_{plain}"))
    )
    return next(fitting, server.tools[-1])
