"""Secrets that are known by their place in a call or an expression."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from grader.common.words import words_without_numbers
from grader.masking.names import Secrecy, secrecy
from grader.masking.values import (
    LITERAL,
    SIGHT,
    Span,
    is_location,
    is_plain,
    is_reference,
    is_variable,
    may_be_password,
)

# Every call that is looked at has one of these in its name, or a stem of a secret's name.
_CLIENTS = ("client", "api", "driver", "hmac", "smtp")
CALL_STEMS = (*_CLIENTS, "login", "log_in", "signin", "sign_in", "connect", "ftp", "sequelize", "jwt")

_MAX_DEPTH = 3
_MAX_PARTS = 60
_PART = re.compile(rf"{LITERAL}|(?P<keyword>\w{{1,40}}+)\ ?=(?![=>])|\w+|\n\s*|[()\[\]{{}},;\#\"'`=]", re.VERBOSE)
_QUOTE = re.compile("[\"'`]")
_USER = re.compile(r"""(?i)(?:user(?:_?name)?|login|e?mail|admin|root|sender|@[\w.]+)["'\])]*,\s*[rb]?\\?["'`]$""")
_ANOTHER_ITEM = re.compile(r"""\\?["'`],\s{0,80}+[^\s)\]]""")
_HOST_AND_PORT = re.compile(r"\([^,]{1,200},\s{0,80}(?:\d+|\w*(?i:port))\s*,")
_HOLDS_ONE = re.compile(r"(?i)(?:^|[_ ])(?:get|getenv|env|config|field|option|secretstr|secret|str|bytes|from|encode)$")


class Literal(NamedTuple):
    span: Span
    value: str
    depth: int  # of brackets, from where the search began
    position: int  # among the items of the innermost bracket
    keyword: str
    opener: str  # the innermost bracket, after the name before it


def _literals(text: str, start: int, ends_at_bracket: bool) -> Iterator[Literal]:
    """The strings of one expression. A deep nest ends the search, which keeps it short."""
    if not _QUOTE.search(text, start, start + SIGHT):
        return
    brackets: list[tuple[str, int]] = []
    position, keyword, last = 0, "", ""
    for part in islice(_PART.finditer(text, start, start + SIGHT), _MAX_PARTS):
        sign = part[0].strip() or "\n"
        if part["quote"]:
            opener = brackets[-1][0] if brackets else ""
            yield Literal(part.span("quoted"), part["quoted"], len(brackets), position, keyword, opener)
        elif sign in ("(", "[") or sign == "{":
            is_attached = text[part.start() - 1 : part.start()].replace("_", "a").isalnum()
            brackets.append(((last if is_attached else "") + sign, position))
            position, keyword = 0, ""
            if len(brackets) > _MAX_DEPTH:
                return
        elif sign in "\"'`;#" or (not brackets and (sign in ")]},\n=" or part["keyword"])):
            return
        elif sign in (")", "]", "}"):
            position = brackets.pop()[1]
            if ends_at_bracket and not brackets:
                return
        elif sign == ",":
            position, keyword = position + 1, ""
        elif part["keyword"]:
            keyword = part["keyword"]
        last = sign


def _could_be_secret(value: str) -> bool:
    return len(value) >= 3 and not (is_reference(value) or is_location(value) or is_plain(value))


def _is_user(text: str, literal: Literal) -> bool:
    """Of a pair that signs in, the first is the user."""
    return literal.depth > 0 and literal.position == 0 and bool(_ANOTHER_ITEM.match(text, literal.span[1]))


def in_expression(text: str, start: int, name: str, level: Secrecy) -> Iterator[Span]:
    """In what is given to a secret's name: a fallback, a wrapped value, the parts of a sum, the items of a list."""
    for literal in _literals(text, start, ends_at_bracket=False):
        callee, bracket = literal.opener[:-1], literal.opener[-1:]
        if literal.keyword not in ("", "default") or is_variable(literal.value) or not _could_be_secret(literal.value):
            continue
        if bracket == "{":  # under `passwords` each value is one; under `password` it is a schema
            is_value = (
                name.lower().endswith("s")
                and literal.depth == 1
                and text[literal.span[0] - 3 : literal.span[0]].find(":") >= 0
            )
        elif callee:
            is_looked_up = literal.position == 0 and not literal.keyword and not re.match("(?i)secret|field", callee)
            is_value = bracket == "(" and bool(_HOLDS_ONE.search(callee)) and not is_looked_up
        else:
            is_subscript = bracket == "[" and text[literal.span[0] - 3] in ")]"
            is_value = not (is_subscript or (level < Secrecy.SURE and _is_user(text, literal)))
        if may_be_password(literal.value) or (is_value and level >= Secrecy.LIKELY):
            yield literal.span


def in_call(text: str, callee: str, start: int) -> Iterator[Span]:
    """Among the positional arguments of something that takes credentials, or of a client."""
    words = words_without_numbers(callee) or [""]
    signs_in = bool(re.search(r"(?:log_?in|sign_?in\w*|authenticate|auth|credentials?)$", callee.lower()))
    is_setter = words[0] in ("set", "with") or callee[0].isupper()
    takes_secret = signs_in or callee == "jwt" or (is_setter and secrecy(callee) >= Secrecy.LIKELY)
    connects = words[-1] in ("connect", "connection", "ftp", "tls", "sequelize")
    if not (takes_secret or connects or secrecy(callee) or words[-1] in _CLIENTS):
        return
    literals = [literal for literal in _literals(text, start, ends_at_bracket=True) if not literal.keyword]
    for literal in literals:
        is_own = literal.depth == 1
        if not _could_be_secret(literal.value) or not (is_own or (secrecy(callee) and may_be_password(literal.value))):
            continue
        is_user = signs_in and _is_user(text, literal)
        follows_user = _USER.search(text[max(literal.span[0] - 100, start) : literal.span[0]])
        if (
            may_be_password(literal.value)
            or (takes_secret and not is_user and words[0] not in ("get", "use", "require", "check"))
            or (follows_user and " " not in literal.value)
            or (connects and literal.position == (3 if _HOST_AND_PORT.match(text, start) else 2))
        ):
            yield literal.span
