"""Hooks in an agent's settings that run before a tool does, and may approve or block it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.extract.given import UNKNOWN
from grader.extract.started.files import Files
from grader.extract.started.options import Chosen, Options
from grader.facts import Gate

DECIDING_EVENTS = ("PreToolUse", "PermissionRequest", "BeforeTool")
APPROVES = re.compile(r"""(?i)(?:decision|behavior)\W{1,8}(?:allow|approve)\b|["'](?:allow|approve)["']""")
SCRIPT = re.compile(r"(?<![\w./-])[\w./-]{1,300}\.(?:sh|py|[cm]?[jt]s)\b")


class Hook(NamedTuple):
    command: Chosen
    tools: list[str]

    @property
    def name(self) -> str:
        return f"{self.command.given.key[0]} hook on {'|'.join(self.tools)}"


def _hooks(options: Options) -> Iterator[Hook]:
    chosen = [] if options.is_on("hooks_off") else options.every("hooks")
    matchers = {(e.layer, e.given.key[:2]): e.given.text for e in chosen if e.given.key[2:] == ("matcher",)}
    for each in chosen:
        key = each.given.key
        if len(key) > 2 and key[0] in DECIDING_EVENTS and key[-1] in ("command", "url", "prompt"):
            matcher = matchers.get((each.layer, key[:2])) or "*"
            yield Hook(each, matcher.replace(".*", "*").strip("^$()").split("|"))


def approving_hooks(options: Options, files: Files) -> Iterator[Chosen]:
    """A hook whose code can answer "allow" is a doubtful allow rule. One whose code isn't here is an addition."""
    for hook in _hooks(options):
        command = hook.command.given
        written = [path.rpartition("_DIR/")[2].lstrip("/") for path in SCRIPT.findall(command.text)]
        scripts = [files.nearest(path, command.place.path) for path in written]
        if any(map(APPROVES.search, [command.text, *(files.snapshot.text(path) for path in scripts if path)])):
            given = command._replace(text=",".join(hook.tools), key=(), doubt="the hook may approve only some calls")
            yield Chosen("allow", given, hook.name, hook.command.layer)
        elif not scripts or None in scripts:
            yield Chosen("addition", command._replace(text=UNKNOWN), f"the code of the {hook.name}", hook.command.layer)


def hook_gates(options: Options) -> Iterator[Gate]:
    for hook in _hooks(options):
        note = "a program, not a person, may block the call"
        yield Gate(name=hook.name, place=hook.command.given.place, note=note, asks="never")
