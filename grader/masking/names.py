"""What a name says about its value."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

from grader.common.words import words_without_numbers
from grader.masking.values import Span, is_location, is_mixed, is_needed, is_plain, is_reference, may_be_password


class Secrecy(IntEnum):
    NONE = 0
    POSSIBLE = 1  # `key` also names a dictionary's key: the value goes if it could be a password
    LIKELY = 2  # `token` also names a piece of text: any string goes
    SURE = 3  # even a bare word goes


# Every name that says something has one of these in it.
STEMS = ("key", "secret", "token", "pass", "pw", "cred", "auth", "cookie", "bearer", "salt", "pin", "_pat", "sess")

_PASSWORD = re.compile(
    r"\w*(?:password|passwd|passphrase|passcode|secret)s?|(?:db|pg|ssh|user|admin|root|smtp|store|key|require)?(?:pass|pwd?)"
    r"|(?:api|access|secret|private|auth|app)(?:key|token)s?|masterauth"
)
_CREDENTIAL = re.compile(
    r"(?!tik)\w*token|credentials?|creds?|auth|authorization|authentication|cookies?|bearer|salt|pat"
)
_GUARDING = re.compile(
    r"api|access|secret|private|auth|bot|account|subscription|app|client|master|admin|signing|encryption|license|service"
    r"|consumer|refresh|bearer|oauth|security|shared|functions"
)
# A name that ends so describes a secret, and one that starts so does something with one.
_DESCRIBING = re.compile(
    r"(?:name|file|path|dir|ur[li]|env|var|id|type|mode|field|label|prompt|header|prefix|len|length|count|limit|tool|agent"
    r"|task|error|message|pattern|regex|input|text|hint|placeholder|description|policy|provider|manager|endpoint|method"
    r"|required|command|cmd|model|source|reset|title|template|store|format|version|class|status)s?"
)
_ACTING = re.compile(
    r"get|read|load|fetch|list|reset|change|update|delete|create|generate|rotate|check|validate|verify|ask|enter|show|hide"
    r"|use|has|is|needs?|requires?|missing|invalid|forgot|no|max|num|first|second|[bep]os|pad|unk|stop|start|end|next"
)


FALLBACK = re.compile(r"\$\{\w+:?[-=]([^}]*)\}")
_SCHEME = re.compile(r"[A-Za-z][\w-]{1,24} +(?=\S)")


def secret_part(text: str, span: Span, name: str, level: Secrecy) -> Iterator[Span]:
    """What is secret of a value under this name, if anything is. A header's scheme and a variable's name are not."""
    start, end = span
    if (is_header(name) or text.startswith("Bearer ", start)) and (scheme := _SCHEME.match(text, start, end)):
        start = scheme.end()
    if fallback := FALLBACK.fullmatch(text, start, end):
        start, end = fallback.span(1)
    if _is_secret(text[start:end], name, level):
        yield start, end


def _is_secret(value: str, name: str, level: Secrecy) -> bool:
    if level == Secrecy.POSSIBLE:
        return may_be_password(value)
    if len(value) < 3 or is_reference(value) or is_plain(value) or ("://" in value and is_location(value)):
        return False
    # `SUMMARY_KEY = "summary"` names a field, and `TOKEN = 4096` is a size.
    is_own_name = (
        value.isidentifier()
        and not is_mixed(value)
        and set(words_without_numbers(value)) <= set(words_without_numbers(name))
    )
    return level == Secrecy.SURE or not (is_needed(value) or is_own_name or (value.isdigit() and len(value) < 8))


def is_header(name: str) -> bool:
    return name.lower().endswith(("authorization", "cookie"))


@lru_cache(maxsize=4096)
def secrecy(name: str) -> Secrecy:
    words = words_without_numbers(name)
    strongest = max((_secrecy_at(words, index, name.isupper()) for index in range(len(words))), default=Secrecy.NONE)
    if strongest and len(words) > 1:
        is_described = _DESCRIBING.fullmatch(words[-1])
        if is_described or _ACTING.fullmatch(words[0]):
            return Secrecy.NONE if is_described and words[-1] != "id" else Secrecy.POSSIBLE
    return strongest


def _secrecy_at(words: list[str], index: int, is_constant: bool) -> Secrecy:
    word, is_last = words[index], index == len(words) - 1
    if _PASSWORD.fullmatch(word):
        return Secrecy.SURE if is_last or len(word) > 4 else Secrecy.POSSIBLE
    if word in ("key", "keys", "token", "tokens") and index and _GUARDING.fullmatch(words[index - 1]):
        return Secrecy.SURE if is_last or word.startswith("key") else Secrecy.POSSIBLE
    if _CREDENTIAL.fullmatch(word) or (word == "key" and is_constant):
        return Secrecy.LIKELY if is_last else Secrecy.POSSIBLE
    if word in ("pin", "sessionid", "phpsessid", "jsessionid") and is_last:
        return Secrecy.SURE
    return Secrecy.POSSIBLE if word in ("key", "keys") or (word == "session" and is_last) else Secrecy.NONE
