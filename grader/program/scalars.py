"""Reads JSON or YAML of any size as a flat run of values, each with its line and the keys that lead to it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import yaml

MAX_DEPTH = 60
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]|[\w.+-]++', re.DOTALL)
_OPEN_MAPPING, _OPEN_LIST, _CLOSE, _VALUE = range(4)

_Token = tuple[int, str, int]  # its kind, text and line


class Scalar(NamedTuple):
    path: tuple[str | int, ...]  # keys, and positions in lists
    value: str
    line: int

    @property
    def keys(self) -> list[str]:
        return [part for part in self.path if isinstance(part, str)]


def scalars_in(text: str) -> Iterator[Scalar]:
    """As far as the text is well formed. Aliases are not expanded."""
    path: list[str | int | None] = []  # None in a mapping that awaits a key
    tokens = _json_tokens(text) if text.lstrip().startswith(("{", "[")) else _yaml_tokens(text)
    for kind, value, line in tokens:
        if kind in (_OPEN_MAPPING, _OPEN_LIST):
            if len(path) == MAX_DEPTH:
                return
            path.append(None if kind == _OPEN_MAPPING else 0)
            continue
        if kind == _CLOSE:
            del path[-1:]
        elif path and path[-1] is None:
            path[-1] = value
            continue
        else:
            yield Scalar(tuple(part for part in path if part is not None), value, line)
        if path:
            path[-1] = path[-1] + 1 if isinstance(path[-1], int) else None


def _json_tokens(text: str) -> Iterator[_Token]:
    """libyaml refuses some valid JSON, such as an escaped emoji."""
    kinds = {"{": _OPEN_MAPPING, "[": _OPEN_LIST, "}": _CLOSE, "]": _CLOSE}
    line, done = 1, 0
    for match in _JSON_TOKEN.finditer(text):
        line += text.count("\n", done, match.start())
        token, done = match[0], match.start()
        yield (_VALUE, _unquoted(token), line) if token[0] == '"' else (kinds.get(token, _VALUE), token, line)


def _unquoted(token: str) -> str:
    if "\\" in token:
        with suppress(ValueError):
            return str(json.loads(token, strict=False)).encode(errors="replace").decode()
    return token[1:-1]


def _yaml_tokens(text: str) -> Iterator[_Token]:
    with suppress(yaml.YAMLError, UnicodeError):
        for event in yaml.parse(text, yaml.CSafeLoader):
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.CollectionStartEvent):
                yield _OPEN_MAPPING if isinstance(event, yaml.MappingStartEvent) else _OPEN_LIST, "", line
            elif isinstance(event, yaml.CollectionEndEvent):
                yield _CLOSE, "", line
            elif isinstance(event, yaml.ScalarEvent):
                yield _VALUE, event.value, line + (event.style in ("|", ">"))  # a block starts on the next line
            elif isinstance(event, yaml.AliasEvent):
                yield _VALUE, "", line
