"""A JSON or YAML file as plain values, which can say on which line each of them is."""

import json
import math
import re
import sys
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import yaml

Keys = tuple[str | int, ...]  # the way to a value: keys, and positions in lists

MAX_DEPTH = 100
MAX_SETTING_DEPTH = 12
MAX_ALIASED_VALUES = 100_000
_DECODER = json.JSONDecoder(strict=False)
_BETWEEN_VALUES = re.compile(r"[\s,:]*")
_YAML_WORDS = {"true": True, "True": True, "false": False, "False": False, "null": None, "~": None, "": None}


class MalformedError(Exception):
    """The text is no JSON or YAML that can be read."""


class Document(ABC):
    root: Any

    @abstractmethod
    def line_of(self, keys: Keys) -> int:
        """Of a value, or of the nearest one around it that the file has."""

    def span_of(self, keys: Keys) -> tuple[int, float]:
        """Lines between which a value surely lies: an item of a list ends where the next one starts."""
        depth = max((depth for depth, key in enumerate(keys) if isinstance(key, int)), default=None)
        if depth is None:
            return 1, math.inf
        first, following = self.line_of(keys[: depth + 1]), self.line_of((*keys[:depth], int(keys[depth]) + 1))
        return first, following if following > first else math.inf


def parse(text: str) -> Document:
    try:
        return _Json(text) if text[:1000].lstrip().startswith(("{", "[")) else _Yaml(text)
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        raise MalformedError from error


class _Json(Document):
    """Lines are worked out only for the values that are asked about, which is many times quicker."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._start = self._skip(0)
        self.root = _DECODER.raw_decode(text, self._start)[0]  # people paste notes after it
        self._members: dict[int, dict[str | int, int]] = {}

    def line_of(self, keys: Keys) -> int:
        offset = self._start
        for key in keys:
            if offset not in self._members:
                self._members[offset] = dict(self._members_at(offset))
            if key not in self._members[offset]:
                break
            offset = self._members[offset][key]
        return bisect_left(self._line_ends, offset) + 1

    @cached_property
    def _line_ends(self) -> list[int]:
        return list(map(re.Match.start, re.finditer("\n", self._text)))

    def _members_at(self, start: int) -> Iterator[tuple[str | int, int]]:
        text, offset, position = self._text, self._skip(start + 1), 0
        while text[start] in "{[" and text[offset] not in "}]":
            key = position
            if text[start] == "{":
                key, offset = _DECODER.raw_decode(text, offset)
                offset = self._skip(offset)
            yield key, offset
            offset, position = self._skip(_DECODER.raw_decode(text, offset)[1]), position + 1

    def _skip(self, offset: int) -> int:
        between = _BETWEEN_VALUES.match(self._text, offset)
        return between.end() if between else offset


class _Yaml(Document):
    """Built from the parser's events, since its own builder crashes on deep nesting. Numbers stay text."""

    def __init__(self, text: str) -> None:
        self._parser = yaml.CSafeLoader(text)
        self._lines: dict[int, dict[str | int, int]] = {}  # of the members of each list and mapping, by its id
        self._anchors: dict[str, tuple[Any, int]] = {}  # each with the number of values in it
        self._values = self._aliased = 0
        self._parser.get_event()
        has_document = isinstance(self._parser.get_event(), yaml.DocumentStartEvent)
        self.root = self._value(self._parser.get_event(), 0) if has_document else None

    def line_of(self, keys: Keys) -> int:
        value, line = self.root, 0
        for key in keys:
            if not isinstance(value, (dict, list)) or key not in self._lines.get(id(value), ()):
                break
            value, line = value[key], self._lines[id(value)][key]  # type: ignore[index]
        return line + 1

    def _value(self, event: Any, depth: int) -> Any:
        before = self._values
        self._values += 1
        if type(event) is yaml.ScalarEvent:
            value = event.value if event.style else _YAML_WORDS.get(event.value, event.value)
        elif type(event) is yaml.AliasEvent:
            value, size = self._anchors.get(str(event.anchor), (None, 0))
            self._values, self._aliased = self._values + size, self._aliased + size
            if self._aliased > MAX_ALIASED_VALUES:
                raise MalformedError
            return value
        else:
            value = self._collection(type(event) is yaml.MappingStartEvent, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _collection(self, is_mapping: bool, depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise MalformedError
        members: dict[str | int, Any] = {}
        lines: dict[str | int, int] = {}
        next_event: Any = self._parser.get_event
        while not isinstance(event := next_event(), yaml.CollectionEndEvent):
            if is_mapping and type(event) is not yaml.ScalarEvent:
                raise MalformedError
            key = sys.intern(event.value) if is_mapping else len(members)
            lines[key] = event.start_mark.line
            members[key] = self._value(next_event() if is_mapping else event, depth)
        collection = members if is_mapping else list(members.values())
        self._lines[id(collection)] = lines
        return collection


def mapping(value: Any, *keys: str) -> dict[str, Any]:
    """The mapping under these keys. An export may hold anything anywhere, so whatever else is there is empty."""
    found = under(value, *keys)
    return found if isinstance(found, dict) else {}


def listed(value: Any, *keys: str) -> list[Any]:
    found = under(value, *keys)
    return found if isinstance(found, list) else []


def text(value: Any, *keys: str) -> str:
    """A scalar as text. False is empty, like a missing value."""
    found = value.get(keys[0]) if len(keys) == 1 and type(value) is dict else under(value, *keys)
    if type(found) is str:
        return found if found.isascii() else found.encode(errors="replace").decode()
    return "" if found is None or found is False or isinstance(found, (dict, list)) else str(found).lower()


def under(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def embedded(value: Any) -> Any:
    """What a text of JSON holds. Any other value stays as it is."""
    try:
        return _DECODER.decode(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return value


def texts_in(value: Any) -> Iterator[str]:
    pending = [value]
    while pending:
        if isinstance(value := pending.pop(), str):
            yield value
        elif isinstance(value, dict):
            pending += value.values()
        elif isinstance(value, list):
            pending += value


def values_in(
    value: Any, is_skipped: Callable[[str], bool], keys: Keys = (), name: str = ""
) -> Iterator[tuple[Keys, str, str]]:
    """Each scalar as text, with the way to it and the name that it is given. Texts of JSON are opened."""
    if len(keys) > MAX_SETTING_DEPTH or is_skipped(name):
        return
    if isinstance(value, str) and value.startswith(("{", "[", "={")):
        held = embedded(value.lstrip("="))
        value = held if isinstance(held, (dict, list)) else value
    if isinstance(value, list):
        for position, item in enumerate(value):
            yield from values_in(item, is_skipped, (*keys, position), name)
    elif isinstance(value, dict):
        # A value may be named by its neighbour, as in {"name": "apiKey", "value": "…"}.
        label = text(value, "name") or text(value, "key") or text(value, "variable") or text(value, "variableName")
        for key, item in value.items():
            own_name = (label or name) if key.lower().endswith("value") else text(key)
            yield from values_in(item, is_skipped, (*keys, key), own_name)
    elif shown := text(value):
        yield keys, name, shown
