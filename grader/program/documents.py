"""Reads the YAML, JSON and TOML files that a program loads, as values that know their lines."""

import math
import re
import tomllib
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cached_property

import yaml

from grader.program.manifests import STRING_OR_COMMENT
from grader.program.scope import classify, shared_folders
from grader.program.syntax import Site
from grader.program.values import Const, Items, Mapping, Opaque, Step, Value, join
from grader.sources.snapshot import Snapshot

DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json", ".jsonc", ".toml")
MAX_BYTES = 500_000
TOO_LARGE = f"holds settings, and is larger than {MAX_BYTES:,} bytes"
NAMED_AS_DATA = re.compile(r"(^|/)(data|datasets?|locales?|i18n|assets|static|public)[/.]|lock\.\w+$", re.I)
NAMED_AS_SETTINGS = re.compile(r"conf|setting|option|agent|tool|team|crew", re.I)
MAX_DEPTH = 60
MAX_MATCHES = 8
WORDS = {
    "true": True,
    "yes": True,
    "on": True,
    "false": False,
    "no": False,
    "off": False,
    "null": None,
    "~": None,
    "": None,
    ".inf": math.inf,
}


class Document(Mapping):
    """A mapping that was read from a file."""

    __slots__ = ("at",)
    at: Site


def load_document(snapshot: Snapshot, path: str, suffix: str = "") -> Value:
    return document_in(snapshot.source(path) if snapshot.has(path) else b"", snapshot, path, suffix)


def document_in(source: bytes, snapshot: Snapshot, path: str, suffix: str = "") -> Value:
    """From a file's text. One that is too large is listed as unread."""
    if len(source) > MAX_BYTES and not _is_data(path, source):
        snapshot.mark_unread(path, TOO_LARGE)
    return parse_document(source, path, suffix)


def parse_document(source: bytes, path: str, suffix: str = "") -> Value:
    """`suffix` names the format, where the path doesn't."""
    if not source or len(source) > MAX_BYTES:
        return Opaque()
    try:
        if (suffix or path).endswith(".toml"):
            return _from_toml(tomllib.loads(source.decode()), _key_lines(source.decode()), "", Site(path, 1, 1))
        if (suffix or path).endswith(".jsonc"):
            source = STRING_OR_COMMENT.sub(lambda found: found[1] or b"\n" * found[0].count(b"\n"), source)
        # JSON is YAML but for its tabs. Events are read one at a time, so no alias is ever expanded.
        events = iter(yaml.parse(source.replace(b"\t", b" "), yaml.CSafeLoader))
        first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        return _from_events(first, events, path, {}, 0) if first else Opaque()
    except (yaml.YAMLError, ValueError, RecursionError):
        return Opaque()


def _is_data(path: str, source: bytes) -> bool:
    """Records that the program works on, as opposed to settings that say how it works."""
    is_list = not path.endswith(".toml") and source.lstrip().startswith((b"[", b"- "))
    return bool(is_list or NAMED_AS_DATA.search(path)) and not NAMED_AS_SETTINGS.search(path.rpartition("/")[2])


def scalar(text: str) -> object:
    if text.lower() in WORDS:
        return WORDS[text.lower()]
    if re.fullmatch(r"-?\d{1,15}(_\d{3}){0,4}(\.\d*)?", text):
        return float(text) if "." in text else int(text)
    return text


def _from_events(
    event: yaml.Event, events: Iterator[yaml.Event], path: str, anchors: dict[str, Value], depth: int
) -> Value:
    if depth > MAX_DEPTH:
        raise ValueError("nested too deeply")
    line = event.start_mark.line + 1 if event.start_mark else 1
    anchor = getattr(event, "anchor", None) or ""
    if isinstance(event, yaml.AliasEvent):
        return anchors.get(anchor) or Opaque()
    value: Value
    if isinstance(event, yaml.ScalarEvent):
        value = Const(
            event.value if event.style else scalar(event.value), (Step(Site(path, line, line), "in this file"),)
        )
    else:
        inside = []
        while not isinstance(last := next(events), yaml.CollectionEndEvent):
            inside.append(_from_events(last, events, path, anchors, depth + 1))
        at = Site(path, line, last.start_mark.line if last.start_mark else line)
        value = Items(inside) if isinstance(event, yaml.SequenceStartEvent) else _mapping(inside, at)
    anchors[anchor] = value
    return value


def _mapping(keys_and_values: list[Value], at: Site) -> Document:
    document = Document()
    document.at = at._replace(end_line=max(at.line, at.end_line))
    for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
        if isinstance(key, Const):
            document.entries.update(
                value.entries if key.value == "<<" and isinstance(value, Mapping) else {key.value: value}
            )
    return document


def _key_lines(toml: str) -> dict[str, int]:
    lines: dict[str, int] = {}
    table = ""
    for number, line in enumerate(map(str.strip, toml.split("\n")), 1):
        table = f".{line.strip('[]')}" if line.startswith("[") else table
        lines.setdefault(f"{table}.{line.partition('=')[0].strip()}", number)
    return lines


def _from_toml(data: object, lines: dict[str, int], key: str, at: Site) -> Value:
    at = Site(at.path, lines[key], lines[key]) if key in lines else at
    if isinstance(data, dict):
        return Mapping({name: _from_toml(item, lines, f"{key}.{name}", at) for name, item in data.items()})
    if isinstance(data, list):
        return Items(_from_toml(item, lines, key, at) for item in data)
    return Const(data if isinstance(data, (str, int, float)) else None, (Step(at, "in this file"),))


def _may_be_meant(path: str, written: Sequence[str], user: str) -> bool:
    """A file among tests or vendored code is meant only by code that names that folder, or lies in it."""
    unnamed = path.split("/")[shared_folders(path, user) : -len(written)]
    return classify("/".join([*unnamed, ""])) not in ("vendored", "test")


class Documents:
    """Finds the file that a partly known path means."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._loaded: dict[str, Value] = {}

    @cached_property
    def paths(self) -> list[str]:
        return [path for path in self.snapshot.paths if path.endswith(DOCUMENT_SUFFIXES)]

    def load(self, path: str) -> Value:
        return self._loaded.get(path) or self._loaded.setdefault(path, load_document(self.snapshot, path))

    def matching(self, written: str, user: str) -> Value | None:
        parts = [part for part in written.replace("\\", "/").split("/") if part not in ("", ".", "..", "~")]
        if not parts or not parts[-1].endswith(DOCUMENT_SUFFIXES):
            return None
        for start in range(max(0, len(parts) - 4), len(parts)):
            pattern = "*/" + re.sub(r"(\{\})+", "*", "/".join(parts[start:]))
            if "{}" in parts[start] and not re.search(r"\w.*\.\w+$", pattern):
                continue
            fitting = (path for path in self.paths if fnmatchcase(f"/{path}", pattern))
            if found := [path for path in fitting if _may_be_meant(path, parts[start:], user)]:
                found.sort(key=lambda path: (-shared_folders(path, user), len(path)))
                return join(map(self.load, found[: MAX_MATCHES if "{}" in parts[-1] else 1]))
        return None
