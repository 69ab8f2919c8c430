"""Masks secrets in text on its way to a model, the store, a log or a report.

Much text passes through here, so every pattern starts with a literal, which `re` finds many times faster than a choice.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache

MASK = "[masked]"
_LEAD_IN = 500  # characters; a secret's name is never further before it

Span = tuple[int, int]

# Keys that their issuers mark with a prefix, by that prefix. Where it could begin a name, the rest must not be words.
_NOT_WORDS = r"(?=[\w-]{0,200}[A-Z0-9]|[a-z]{20})"
_ISSUED = {
    ("sk-", "glpat-", "pypi-AgE", "ya29."): _NOT_WORDS + r"[\w-]{16,}",
    ("xai-", "pplx-", "tvly-", "nvapi-", "fc-", "csk-", "llx-", "GOCSPX-", "AIza"): _NOT_WORDS + r"[\w-]{24,}",
    ("xoxb-", "xoxp-", "xoxa-", "xoxs-", "xapp-"): r"\d[\w-]{9,}",
    ("sk_", "rk_", "whsec_"): r"(?:live_|test_)?[A-Za-z0-9]{16,}",
    ("ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "lsv2_", "pcsk_"): _NOT_WORDS + r"\w{20,}",
    ("hf_", "gsk_", "npm_", "r8_", "e2b_", "dtn_", "ntn_", "secret_"): r"[A-Za-z0-9]{28,}",
    ("AKIA", "ASIA"): r"[A-Z0-9]{16}",
    ("SG.",): r"[\w-]{16,}+\.[\w-]{16,}",
    ("eyJ",): r"(?<![\w-]eyJ)[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*",
}
_AFTER_PREFIX = {prefix: rest for prefixes, rest in _ISSUED.items() for prefix in prefixes}
# Matched against the text in lower case. The secret is the last group.
_AFTER_SCHEME = r"(?=[a-z+/_.~-]{0,200}\d)([\w+/.~-]{16,}=*)"
_AFTER_USER = r"""[^,()]{1,200},\s{0,80}["']([^"'\n{]{4,200})["']"""
_IN_CONTEXT = {
    **dict.fromkeys(("auth=(", "auth = (", "basicauth(", "digestauth(", ".login("), _AFTER_USER),
    "://": r"""[^\s/:@'"]{0,200}:(?![{$<])([^\s/'"]{1,500})@|([\w-]{20,500})@""",
    "bearer ": _AFTER_SCHEME,
    "basic ": _AFTER_SCHEME,
    "token ": _AFTER_SCHEME,
    "sig=": r"([\w%+/=.~-]{16,})",
    "signature=": r"(?<=[?&-]signature=)([\w%+/=.~-]{16,})",
    "?code=": r"([\w%+/=.~-]{16,})",
    "hooks.slack.com/services/": r"([\w/-]{16,})",
    "/api/webhooks/": r"(\d+/[\w-]{16,})",
    ":aa": r"(?<=\d{8}:aa)([\w-]{30,})",  # a Telegram bot's
}
_SECRET_NAMES = ("key", "secret", "token", "pass", "pwd", "credential", "authorization")
# The rest of such a name, then its value: assigned, under a key, or as the fallback of a look-up.
_NAMED = r"""
    (?:(?<=pass)(?:word|wd|phrase)|(?<=credential)s)?(?P<end>)(?:_?\d{1,2})?
    (?P<closed>\\?["'`])?[\])]{0,2}
    (?:[ \t]{0,40}:[ \t]?(?:str|string|secretstr|optional\[str\]|str\ ?\|\ ?none))?
    [ \t]{0,40}(?P<sign>[:=]=?|,|\bor\b|\|\||\?\?)
    (?:\s{0,80}(?:(?:secretstr|field)?\(\s{0,80})?(?:default\ ?=\ ?)?[rbf]?\\?(?P<quote>["'`])
       (?P<quoted>(?![\s,.)+])(?:(?!(?P=quote))[^\n\\]|\\(?!(?P=quote)).){4,4096}+)(?=\\?(?P=quote))
     | [ \t]{0,40}(?P<bare>[\w+/~!@$%^*.-]{6,4096}+=*+)(?![(\[]))
"""
# Matches up to the name's end. `key` and `token` alone also name dictionary keys and pieces of text.
_SURE_NAME = r"((api|access|secret|private|auth|bot|account|subscription)[_-]?(key|token)|secret|pass\w+|_pass|pwd)$"
_NAMES_A_VALUE = r"[{<]\w|^\$[A-Z_]|^[A-Z]+[A-Z0-9]?[A-Z]*(_[A-Z0-9]+)+$|^(os\.environ|env)[/:]|://|\[masked"
_PRIVATE_KEY = r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----((?:(?!-----)[\w\s+/=\\\"',:#-])*+)"


@cache
def _after(literal: str, pattern: str) -> re.Pattern[str]:
    return re.compile(f"{re.escape(literal)}(?:{pattern})", re.VERBOSE | re.ASCII)


def mask(text: str) -> str:
    """Keeps the number of lines, and all that is not a secret. Masking twice changes nothing more."""
    # Only ASCII is lowered, so that positions stay the same.
    lowered = text.lower() if text.isascii() else text.encode("ascii", "replace").decode().lower()
    spans = sorted([*_private_keys(text), *_issued(text), *_in_context(lowered), *_named(text, lowered)])
    parts, done = [], 0
    for start, end in spans:
        if start >= done:
            parts += [text[done:start], MASK]
        done = max(done, end)
    return "".join([*parts, text[done:]])


def masked_lines(text: str, numbers: Collection[int]) -> dict[int, str]:
    """Some lines of `mask(text)`, by their number from 1, without the cost of masking all the others."""
    if "PRIVATE KEY" in text:  # its body may be of any length
        lines = mask(text).removesuffix("\n").split("\n")
        return {number: lines[number - 1] for number in sorted(numbers) if number <= len(lines)}
    lines = text.removesuffix("\n").split("\n")
    wanted = sorted(number for number in numbers if number <= len(lines))
    needed = sorted(_with_lead_ins(lines, set(wanted)))
    masked = dict(zip(needed, mask("\n".join(lines[number - 1] for number in needed)).split("\n"), strict=False))
    return {number: masked[number] for number in wanted}


def _with_lead_ins(lines: list[str], numbers: set[int]) -> set[int]:
    needed = set(numbers)
    for number in numbers:
        length = 0
        while number > 1 and number - 1 not in numbers and length < _LEAD_IN:
            number -= 1
            needed.add(number)
            length += len(lines[number - 1]) + 1
    return needed


def mask_value(name: str, value: str) -> str:
    """A setting's value on its own, where only its name may show that it is a secret."""
    return MASK if mask(f'{name}="{value}"').endswith(f'="{MASK}"') else mask(value)


def _private_keys(text: str) -> Iterator[Span]:
    if "PRIVATE KEY" in text:
        line = re.compile(r"\\n|([A-Za-z0-9+/=]{16,})")
        for key in re.finditer(_PRIVATE_KEY, text):
            yield from (found.span() for found in line.finditer(text, *key.span(1)) if found[1])


def _issued(text: str) -> Iterator[Span]:
    for prefix in filter(text.__contains__, _AFTER_PREFIX):
        # After an escaped line end, as in "\nsk-...", a letter comes before the prefix.
        starts_word = rf"(?:(?<![A-Za-z0-9].{{{len(prefix)}}})|(?<=\\[nt].{{{len(prefix)}}}))"
        yield from (found.span() for found in _after(prefix, starts_word + _AFTER_PREFIX[prefix]).finditer(text))


def _in_context(lowered: str) -> Iterator[Span]:
    for literal in filter(lowered.__contains__, _IN_CONTEXT):
        yield from (
            found.span(found.lastindex or 0) for found in _after(literal, _IN_CONTEXT[literal]).finditer(lowered)
        )


def _named(text: str, lowered: str) -> Iterator[Span]:
    for word in _SECRET_NAMES:
        start = -1
        while (start := lowered.find(word, start + 1)) >= 0:
            if found := _after("", _NAMED).match(lowered, start + len(word)):
                span = found.span("quoted" if found["quoted"] else "bare")
                if _is_secret(text[max(start - 16, 0) : found.end("end")], text[slice(*span)], found):
                    yield span
                    start = span[1] - 1


def _is_secret(name: str, value: str, found: re.Match[str]) -> bool:
    is_sure = bool(re.search(_SURE_NAME, name.lower()))
    is_random = bool(re.search(r"\d", value) and re.search(r"[A-Za-z]", value)) and " " not in value
    if re.search(_NAMES_A_VALUE, value) or (found["sign"] == "," and not (found["closed"] and found["quoted"])):
        return False
    if found["bare"]:  # in code, that is a variable; in an environment file or YAML, a value
        is_variable = all(
            re.fullmatch(r"[A-Za-z]{0,24}\d{0,2}[A-Za-z]{0,24}", part) for part in re.split("[._]", value)
        )
        is_environment = name.endswith(("PASSWORD", "SECRET")) and found.start("bare") == found.end("end") + 1
        return is_environment or (is_random and not is_variable and (is_sure or len(value) >= 16))
    if is_sure:
        return found["sign"] != "," or is_random or name.endswith(("PASSWORD", "SECRET"))
    return is_random and len(value) >= 16
