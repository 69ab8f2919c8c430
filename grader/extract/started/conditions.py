"""Whom the `if` of a GitHub job lets through, for one event."""

import re
from collections.abc import Iterator
from enum import IntEnum

TOKEN = re.compile(r"'[^']*'|&&|\|\||[()]")
ASSOCIATION = re.compile(r"author_association")
STRANGERS = re.compile(r"NONE|FIRST_TIME|CONTRIBUTOR|MANNEQUIN")
NAMES_A_PERSON = re.compile(r"github\.(?:triggering_)?actor\b|\.(?:user|sender)\.login\b")
# Only people with access to the repository can set a label, or push a branch of its own.
NEEDS_ACCESS = re.compile(
    r"\.label\.name\s*==|contains\(\s*github\.event\.\w+\.labels|head\.repo\.full_name\s*==|\.fork\s*==\s*false"
)
EVENT_TEST = re.compile(r"github\.event_name\s*([!=]=)\s*'(\w+)'")
MAX_DEPTH = 20


class Admits(IntEnum):
    NOBODY = 0
    MEMBERS = 1
    ANYONE = 2


def admits(condition: str, event: str, depth: int = 0) -> Admits:
    """A test that is not understood keeps nobody out."""
    text = condition.strip().removeprefix("${{").removesuffix("}}").strip()
    if depth > MAX_DEPTH:
        return Admits.ANYONE
    for operator, combine in (("||", max), ("&&", min)):
        if len(parts := list(_split(text, operator))) > 1:
            return combine(admits(part, event, depth + 1) for part in parts)
    if text.startswith("(") and text.endswith(")"):
        return admits(text[1:-1], event, depth + 1)
    if test := EVENT_TEST.fullmatch(text):
        return Admits.ANYONE if (test[2] == event) == (test[1] == "==") else Admits.NOBODY
    if text == "false":
        return Admits.NOBODY
    if text.startswith("!") or "!=" in text or (text.endswith("== false") and "fork" not in text):
        return Admits.ANYONE
    is_member = ASSOCIATION.search(text) and not STRANGERS.search(text)
    is_named = NAMES_A_PERSON.search(text) and ("'" in text or "repository_owner" in text or "vars." in text)
    return Admits.MEMBERS if is_member or is_named or NEEDS_ACCESS.search(text) else Admits.ANYONE


def _split(text: str, operator: str) -> Iterator[str]:
    """Outside brackets and quotes."""
    depth = start = 0
    for token in TOKEN.finditer(text):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if token[0] == operator and not depth:
            yield text[start : token.start()]
            start = token.end()
    yield text[start:]
