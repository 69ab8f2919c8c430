"""Finds the names of secrets, in code, settings, headers, connection strings and options, and what is given to them."""

import re
from collections.abc import Iterator

from grader.masking.arguments import CALL_STEMS, in_call, in_expression
from grader.masking.bindings import bound_to
from grader.masking.names import STEMS, Secrecy, secrecy, secret_part
from grader.masking.unquoted import Assignment, unquoted
from grader.masking.values import LITERAL, SIGHT, Span, is_variable, line_before, may_be_password

_NAME_START = re.compile(r"[\w-]{0,60}", re.ASCII)
_NAME_END = re.compile(r"[\w-]{1,80}+(?![\w-])", re.ASCII)
_SIGN = re.compile(
    r"""(?P<closed>\\{0,3}["'`])?(?:[\])]{1,2}(?![:,]))?
    (?:(?P<paired>,?\s{1,80}\\?["']?(?i:value|default)\\?["']?\ ?[:=])   # a name and its value, side by side
     | (?P<tag>>)(?=[^<>\n]{1,200}</)
     | (?:\??:\ ?[A-Za-z][\w.\[\]|, ]{0,40}?(?<=[a-z\]])\ (?==\ )|:\ ?str(?==))?   # a type
       [ \t]{0,40}(?P<sign>:=|:-|=>|[=!]==?|[:=,]|\bor\b|\|\|=?|\?\?=?)
     | (?P<typed>\.(?:send_keys|fill|type)\(|[:\ ]{0,2}["']\)\s{1,80}\w{1,30}\.send(?:line)?\()
     | (?P<space>(?:[ \t]|\\\n){1,40}|\n[ \t]{0,40}-\ ))""",
    re.VERBOSE,
)
_QUOTED = re.compile(rf"(?:\s|\\\n){{0,80}}+{LITERAL}", re.VERBOSE)
_METHOD = re.compile(r"\.\w{1,20}(?=\()")
_OPENING = re.compile(r"\s{1,80}(?=\()")
_AFTER_SCHEME = re.compile(r"[ \t]([\w+/.~!@#$%^&*-]{6,2000}+=*)")
_FIRST_ARGUMENT = re.compile(r"""\w\(\s*\\?["'`][#.]?$""")
_TAG_START = re.compile(r"""<(?:\w+:)?$|(?:name|key)=["']$""")
_UNPACKING = re.compile(r"\s*(?:[\w.]+, ?)+")
_IN_COMMAND = re.compile(r"""(?i)(?:run|system|exec|execSync|popen|call)\(\[?f?["'`][^"'`]+$""")
_DIRECTIVE = re.compile(r"\s*(?:ENV |machine .* )|.*config\w* set ")
# An apostrophe, a whole string, or the quote of one that is still open.
_STRINGS = re.compile(r"""\w\w'(?=\w)|(["'`])(?:\\.|(?!\1)[^\\])*+\1|(?P<open>["'`])""")


def under_names(text: str, lowered: str) -> Iterator[Span]:
    last = (0, 0)
    for start, end in sorted(_names(lowered)):
        if not last[0] <= start < end < last[1]:  # a name inside a secret needs no look of its own
            for last in _after_name(text, text[start:end], end):
                yield last


def _after_name(text: str, name: str, end: int) -> Iterator[Span]:
    if text.startswith("(", end):
        yield from in_call(text, name, end)
    elif name == "jwt" and (method := _METHOD.match(text, end)):
        yield from in_call(text, name, method.end())
    elif (level := secrecy(name)) and (sign := _SIGN.match(text, end)):
        yield from _value(text, name, level, sign)
    if level := secrecy(name):
        yield from bound_to(text, name, end, level)
    if name.lower() in ("bearer", "token") and (found := _AFTER_SCHEME.match(text, end)) and may_be_password(found[1]):
        yield found.span(1)


def _names(lowered: str) -> set[Span]:
    names = set()
    for stem in (*STEMS, *CALL_STEMS):
        at = lowered.find(stem)
        while at >= 0:
            rest = _NAME_END.match(lowered, at)
            if rest and (first := _NAME_START.match(lowered[max(at - 60, 0) : at][::-1])):
                names.add((at - first.end(), rest.end()))
            at = lowered.find(stem, rest.end() if rest else at + len(stem))
    return names


def _value(text: str, name: str, level: Secrecy, sign: re.Match[str]) -> Iterator[Span]:
    before, start = line_before(text, sign.start() - len(name)), sign.end()
    is_option = name.startswith("-")
    if sign["tag"]:
        if _TAG_START.search(before[-40:]):
            yield from secret_part(text, (start, text.index("<", start)), name, level)
        return
    if not is_option:
        level = min(level, _most_for_sign(text, name, level, sign, before))
    if not level or (sign["sign"] == "," and not sign["closed"]) or (sign["space"] and sign["closed"]):
        return
    open_quote = None if sign["closed"] else next(filter(None, (s["open"] for s in _STRINGS.finditer(before))), None)
    if quoted := _QUOTED.match(text, start):
        value = quoted["quoted"]
        # In `print("key: ", key, "...")` the quote ends a string, and what follows it is code.
        is_code = quoted["quote"] == open_quote and not (value[:1].isalnum() and may_be_password(value))
        is_next_name = sign["sign"] == "," and (is_variable(value) or value.startswith("-"))
        if not (is_code or is_next_name):
            yield from secret_part(text, quoted.span("quoted"), name, level)
            if text.startswith((" +", "+", " if "), quoted.end()):
                yield from in_expression(text, start, name, level)
            if sign["sign"] == "=" and _UNPACKING.fullmatch(before):
                yield from _further_items(text, quoted.end(), name, level)
    elif sign["sign"] != "," and not sign["typed"]:
        if sign["sign"] and not open_quote:
            opening = _OPENING.match(text, start)
            yield from in_expression(text, opening.end() if opening else start, name, level)
        joint = sign["sign"] or " "
        is_text = bool(open_quote) or is_option
        yield from unquoted(text, Assignment(before, name, level, joint, sign.start(), start, is_text))


def _further_items(text: str, start: int, name: str, level: Secrecy) -> Iterator[Span]:
    """In `user, password = "a", "b"`, any of the values may be the secret."""
    end = start + SIGHT
    while text.startswith(",", start) and (item := _QUOTED.match(text, start + 1, end)):
        yield from secret_part(text, item.span("quoted"), name, level)
        start = item.end()


def _most_for_sign(text: str, name: str, level: Secrecy, sign: re.Match[str], before: str) -> Secrecy:
    """A comma or a space joins a name to its value only here and there. Mostly it leads to the next word."""
    if sign["sign"] == ",":
        name_start = sign.start() - len(name)
        return level if _FIRST_ARGUMENT.search(text[max(name_start - 100, 0) : name_start]) else Secrecy.POSSIBLE
    if not sign["space"] or _DIRECTIVE.fullmatch(before) or name.lower() == "requirepass":
        return level
    if (
        name.lower() == "password"
        and re.search(r"(?i)\b(?:user|role) ", before)
        and "'" in text[sign.end() : sign.end() + 2]
    ):
        return level  # SQL
    if name == "password" and _IN_COMMAND.search(before):
        return level
    return Secrecy.POSSIBLE if level == Secrecy.SURE else Secrecy.NONE
