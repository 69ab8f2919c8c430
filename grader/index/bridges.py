"""Joins what no call does: a call that sends under a key, and the definitions that receive under the same key.

`bus.emit("done")` comes to the listener of `bus.on("done", next)`, `fetch("/api/chat")` to the route `/chat`,
`jobs.put(job)` to the function with `jobs.get()`, and `send_task("app.work")` to `work` in `app.py`.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Protocol

from grader.index.files import Definition, File, Span, Use

# A call's first argument, where that is a text, perhaps after a base address, or a constant.
KEY = re.compile(rb"""\w+\(\s*(?:(?:[\w.]+ \+ )?f?["'`]([^"'`\s]{1,200})["'`]|(?:\w+\.)*([A-Z]\w+)\s*[,)])""")
OWN_ADDRESS = re.compile(r"(?:\w+://(?:localhost|127\.0\.0\.1)[:\d]*|\$?\{[^/]*\})?(/[^?#]*)")
FIXED_SEGMENT = re.compile(r"[\w.-]+")
WAITS = re.compile(rb"\w+\(\s*(?:\)|timeout|block)")
MAX_PARTIES = 40  # a key with more senders or receivers than this says nothing about who hears whom


class Channel(Protocol):
    """The names of the calls at the two ends of one kind of bridge. With no far end, the key names a definition."""

    @property
    def sends(self) -> Collection[str]: ...

    @property
    def listens(self) -> Collection[str]: ...

    @property
    def takes(self) -> Collection[str]: ...

    @property
    def files(self) -> Mapping[str, str]: ...


class Bridges:
    def __init__(
        self,
        files: Collection[File],
        channels: Iterable[Channel],
        linked: Callable[[Use], Sequence[Definition]],
        named: Callable[[str], Sequence[Definition]],
    ) -> None:
        self._files, self._linked, self._named = files, linked, named
        self.receivers: dict[Use, list[Definition]] = {}
        self.senders: dict[Definition, list[Use]] = defaultdict(list)
        for channel in channels:
            for senders, receivers in self._joined(channel):
                if 0 < len(receivers) <= MAX_PARTIES and len(senders) <= MAX_PARTIES:
                    self.receivers |= dict.fromkeys(senders, receivers)
                    for receiver in receivers:
                        self.senders[receiver] += senders

    def _joined(self, channel: Channel) -> Iterator[tuple[list[Use], list[Definition]]]:
        if not (channel.listens or channel.takes):
            for key, senders in _by_key(self._files, channel.sends).items():
                yield senders, self._definitions_at(key)
            return
        # `get` is written everywhere, so it is looked for last, and only in the files that hold a key.
        if channel.takes:
            sent = _by_key(self._files, channel.sends)
            heard = _by_key(self._holding(sent), channel.takes)
        else:
            heard = _by_key(self._files, channel.listens, is_listening=True)
            sent = _by_key(self._holding(heard) if "get" in channel.sends else self._files, channel.sends)
        for key, senders in sent.items():
            calls = heard.get(key, [])[: MAX_PARTIES + 1]
            waiting = (use.function for use in calls if WAITS.match(use.file.source, use.start))
            found = waiting if channel.takes else (each for use in calls for each in self._handlers(use))
            yield senders, list(dict.fromkeys([*found, *self._file_routes(channel, key)]))

    def _holding(self, keys: Collection[str]) -> list[File]:
        return [file for file in self._files if any(map(file.names.__contains__, keys))]

    def _handlers(self, listening: Use) -> Iterator[Definition]:
        """What it decorates, or else what it is handed and what a function that is written in place calls."""
        file, start = listening.file, listening.start
        block = file.block_at(start)
        if file.source[block.start : start].lstrip().startswith(b"@"):
            yield from filter(None, [file.definition_after(start)])
        else:
            yield from (each for use in file.uses_in(Span(start + 1, block.end)) for each in self._linked(use))

    def _file_routes(self, channel: Channel, key: str) -> Iterator[Definition]:
        for stem, name in channel.files.items() if key.startswith("/") else ():
            for function in self._named(name):
                path = PurePosixPath(function.file.path)
                if path.stem == stem and _route_key(str(path.parent)) == key:
                    yield function

    def _definitions_at(self, dotted: str) -> list[Definition]:
        module, _, name = dotted.replace(":", ".").rpartition(".")
        ending = module.replace(".", "/")
        return [each for each in self._named(name) if _module_of(each.file).endswith(ending)]


def _module_of(file: File) -> str:
    return file.path.rpartition(".")[0].removesuffix("/__init__")


def _by_key(files: Iterable[File], names: Collection[str], is_listening: bool = False) -> dict[str, list[Use]]:
    grouped = defaultdict(list)
    for use in (use for file in files for use in file.uses_of(names) if use.is_call):
        for key in _keys_of(use, is_listening):
            grouped[key].append(use)
    return grouped


def _keys_of(call: Use, is_listening: bool) -> Iterator[str]:
    """The first argument. Where that isn't written out, the bus, queue or registry itself is the key."""
    written = KEY.match(call.file.source, call.start)
    text = (written[1] or written[2]).decode(errors="replace") if written else ""
    if address := OWN_ADDRESS.match(text):
        yield _route_key(address[1])
        return
    yield from filter(None, [text])
    # A sender whose key is computed may come to any of the listeners.
    is_an_item = call.file.source.endswith(b"].", 0, call.start)  # whose name is only that of its container
    if (is_listening or not text) and not is_an_item and call.receiver and (holder := call.receiver[-1]):
        owner = call.function.owner if holder in ("self", "this") else None
        yield owner.name if owner else holder


def _route_key(path: str) -> str:
    """Routers add prefixes and clients fill in parameters, so only the last fixed part is the same at both ends."""
    return "/" + next(filter(FIXED_SEGMENT.fullmatch, reversed(path.split("/"))), "")
