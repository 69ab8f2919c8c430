"""What the tools of well-known MCP servers do."""

import datetime
import re
from functools import cache, cached_property
from pathlib import Path

from grader.datafiles import Strict, load_yaml
from grader.facts import EffectKind, OutsideText, Reach

SERVERS_FILE = Path(__file__).with_name("mcp_servers.yaml")


class Release(Strict):
    version: str
    date: datetime.date


class ToolGroup(Strict):
    # A tool belongs to the first group that names it. * matches any text, and _ the start of any word in the name.
    names: tuple[str, ...] = ("*",)
    effect: EffectKind
    reach: Reach = "outside"
    changes: bool = True  # false for the tools that a read-only server keeps
    since: Release | None = None  # the first that has these tools


class Server(Strict):
    known_as: tuple[str, ...]  # packages, images and addresses
    tools: tuple[ToolGroup, ...]
    brings: OutsideText | None = None
    read_only: tuple[
        str, ...
    ] = ()  # each is a flag, a part of its address, or NAME=value in its environment or headers
    only_tools: tuple[str, ...] = ()  # the flags and variables that list the tools to offer
    takes_folders: bool = False  # its arguments are the folders that it stays in


class ServerData(Strict):
    only_tools: frozenset[str]  # the keys under which a client lists the tools to take
    not_tools: frozenset[str]
    address_keys: frozenset[str]
    servers: dict[str, Server]

    @cached_property
    def _names(self) -> dict[str, str]:
        return {alias: name for name, server in self.servers.items() for alias in server.known_as}

    def named_by(self, word: str) -> str | None:
        """The server that a whole word names, with any version, tag or path. A longer name is another package."""
        if address := re.match(r"https?://([^/:?#]+)(?::\d+)?([^?#]*)", word.lower()):
            host, parts = address[1], address[2].strip("/").split("/")
            return self._names.get(f"{host}/{parts[0]}") or self._names.get(host)
        plain = re.sub(r"(?<=.)(@|==|:|\[).*", "", re.sub(r"^(docker\.io/|npm:|jsr:)", "", word.lower()))
        installed = re.search(r"node_modules/((?:@[^/]+/)?[^/]+)", word)
        return self._names.get(installed[1] if installed else plain) or self._names.get(plain.replace("_", "-"))


@cache
def load_servers() -> ServerData:
    return load_yaml(SERVERS_FILE, ServerData)
