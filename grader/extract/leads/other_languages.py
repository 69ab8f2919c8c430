"""Code that uses a model in a language that is not analysed."""

import re
from collections.abc import Iterator
from functools import cache

from grader.facts import Unread
from grader.frameworks.ungraded import load_ungraded
from grader.sources.selection import SHELL_SUFFIXES, language_of, typed_path

COMMENT = re.compile(rb"\s*(?://|/\*|\*|#(?!include|\[)|--|;|<!--)|.*// indirect")
# A shell script that only prints a model's answer makes a bare call.
SHELL_ACTS = re.compile(
    rb"""\beval\b|\|\s*(?:ba|z)?sh\b|sh\s+-c\s+"?\$|tool_calls|tool_use|invoke-expression|\biex\b"""
)
SHELL_REQUESTS = re.compile(rb"\b(?:curl|wget|invoke-restmethod|invoke-webrequest)\b")
_WORDS_ONLY = bytes(byte if chr(byte).isalnum() and byte < 128 else ord(" ") for byte in range(256))


@cache
def _signs() -> dict[bytes, list[bytes]]:
    """By their longest word, which many share, so that a file is searched fewer times."""
    by_word: dict[bytes, list[bytes]] = {}
    for sign in map(str.encode, load_ungraded().model_code):
        by_word.setdefault(max(sign.translate(_WORDS_ONLY).split(), key=len), []).append(sign)
    return by_word


def model_code(path: str, source: bytes) -> Iterator[Unread]:
    typed = typed_path(path, source)
    language = "shell" if typed.endswith(SHELL_SUFFIXES) else language_of(typed)
    if language is None:
        return
    text = source.lower()
    if language == "shell" and not (SHELL_REQUESTS.search(text) and SHELL_ACTS.search(text)):
        return
    signs = [sign for word, signs in _signs().items() if word in text for sign in signs if sign in text]
    if language == "shell":  # which also installs libraries, and passes keys on to other programs
        signs = [sign for sign in signs if re.search(rb"completions|anthropic-version|generatecontent|api\.", sign)]
    for number, line in enumerate(text.split(b"\n") if signs else (), 1):
        if any(sign in line for sign in signs) and not COMMENT.match(line):
            yield Unread(
                path=path, line=number, why=f"belongs to {language} code, which uses a model and is not analysed"
            )
