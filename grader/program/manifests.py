"""Reads the files in which a project describes itself. One that is malformed says nothing."""

import json
import re
import tomllib
from typing import Any

from grader.program.file_text import FileText
from grader.program.glances import GlancedFile, glance
from grader.sources.snapshot import Snapshot

STRING_OR_COMMENT = re.compile(rb'("(?:[^"\\\n]|\\.)*+"?)|//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)')
STRING_OR_LAST_COMMA = re.compile(rb'("(?:[^"\\\n]|\\.)*+"?)|,(?=\s*+[\]}])')
VERSION = re.compile(rb'([:=] ?")[~^]?\d+\.\d[\d.]*(?:-[a-z]+\.[\d.a-f]+)?"')


@glance
def without_versions(manifest: FileText) -> bytes:
    """Every release changes these numbers. A reader that has no use for them lets stored facts outlast it."""
    return VERSION.sub(rb'\g<1>0"', manifest.whole)


def read_manifest(snapshot: Snapshot, path: str) -> dict[str, Any]:
    """TOML, or JSON that may have comments and trailing commas. Its version numbers are all 0."""
    source = without_versions(GlancedFile(snapshot, path))
    try:
        return tomllib.loads(source.decode()) if path.endswith(".toml") else table(_json(source))
    except (ValueError, RecursionError):
        return {}


def _json(source: bytes) -> object:
    try:
        return json.loads(source)
    except ValueError:
        return json.loads(STRING_OR_LAST_COMMA.sub(rb"\1", STRING_OR_COMMENT.sub(rb"\1", source)))


def table(value: object, *keys: str) -> dict[str, Any]:
    """The mapping under these keys; empty if there is none."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def texts(value: object) -> list[str]:
    """Every text in a value, however it is nested, but for the keys."""
    found, pending = [], [value]
    while pending:
        if isinstance(item := pending.pop(), str):
            found.append(item)
        elif isinstance(item, (list, dict)):
            pending += reversed(item.values() if isinstance(item, dict) else item)
    return found
