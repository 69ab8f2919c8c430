"""Code that uses a model in a language that is not analysed."""

import re
from collections.abc import Iterator
from functools import cache

from grader.facts import Unread
from grader.frameworks.libraries import load_libraries
from grader.frameworks.ungraded import load_ungraded
from grader.program.script_blocks import script_of
from grader.sources.selection import SHELL_SUFFIXES, language_of, typed_path

COMMENT = re.compile(rb"\s*(?://|/\*|\*|#(?!include|\[)|--|;|<!--)|echo [^$`]*$|.*// indirect")
# A shell script or a page that only shows a model's answer makes a bare call.
ACTS = {
    "shell": re.compile(
        rb"""\beval\b|\|\s*(?:ba|z)?sh\b|sh\s+-c\s+"?\$|tool_calls|tool_use|invoke-expression|\biex\b"""
    ),
    "HTML": re.compile(rb"\beval\(|new function\(|tool_calls|tool_use|functioncall|runpython"),
}
_WORDS_ONLY = bytes(byte if chr(byte).isalnum() and byte < 128 else ord(" ") for byte in range(256))


@cache
def _signs() -> dict[bytes, list[bytes]]:
    """By their longest word, which many share, so that a file is searched fewer times."""
    by_word: dict[bytes, list[bytes]] = {}
    for sign in map(str.encode, load_ungraded().model_code):
        by_word.setdefault(max(sign.translate(_WORDS_ONLY).split(), key=len), []).append(sign)
    return by_word


@cache
def _routes() -> list[bytes]:
    return [route.lower().encode() for route in load_libraries().data.model_urls if not route.isdigit()]


def model_code(path: str, source: bytes) -> Iterator[Unread]:
    typed = typed_path(path, source)
    language = "shell" if typed.endswith(SHELL_SUFFIXES) else "HTML" if typed.endswith(".html") else language_of(typed)
    if language is None:
        return
    text = source.lower()
    if language in ACTS:
        # These also install libraries and pass keys on, so only a request counts.
        signs = [sign for sign in _routes() if sign in text]
        text = script_of(text) if signs and language == "HTML" else text
        signs = signs if signs and ACTS[language].search(text) else []
    else:
        signs = [sign for word, signs in _signs().items() if word in text for sign in signs if sign in text]
    for number, line in enumerate(text.split(b"\n") if signs else (), 1):
        if any(sign in line for sign in signs) and not COMMENT.match(line):
            why = f"belongs to {language} code, which uses a model and is not analysed"
            yield Unread(path=path, line=number, why=why)
