"""A value without quotes. In code it is a variable; in settings, a command or a string it is the secret itself."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.masking.names import FALLBACK, Secrecy, is_header, secrecy, secret_part
from grader.masking.values import SIGHT, Span, is_mixed, is_plain, is_reference

_LONGEST_HEADER = 4096
_WORD = re.compile(r"""[ \t]{0,40}((?:[^\s"'`\\]++|\\[^\s"'`nr])++)""")
_LINE = re.compile(r"""(?:[^\s"'`\\]++|\\[^\s"'`nr]|[ \t]++(?!#|//))++""")
_ON_NEXT_LINE = re.compile(
    r"[ \t]{0,9}(?:[|>][+-]?)?\r?\n([ \t]{1,40})(-\ )?([^\s:(\[{#\"']{4,500}+)\r?$", re.MULTILINE
)
_STATEMENT_START = re.compile(r"[ \t]*(?:(?:-|#|//|export|ENV|ARG|set|%env)[ \t]+)*[\w.]*")
_EXPRESSION = re.compile(r"[(\[]|[!*]*[A-Za-z_][\w.?]*[(\[<]|!*[A-Za-z_]\w*(?:\??\.[A-Za-z_]\w*)+!?(?:[,;:)\]}]|$)")
_OPERATOR = re.compile(r"[=(\[|?+]| (?:or|if|as|and) |[,;]$")
_NO_VALUE = ("${", "$(", "{", "<<", "%q(", "%Q(")  # these open a reference, an object or a string
_QUOTES = ("'", '"', "`")
_LISTED = {";": re.compile(r"\{(?:[^{}]|\}\})*\}(?=;|$)|[^;]*"), "&": re.compile(r"[^&\s{]*")}


class Assignment(NamedTuple):
    before: str  # the line, up to the name
    name: str
    level: Secrecy
    joint: str  # the sign between name and value, or a space
    name_end: int
    joint_end: int
    is_text: bool  # it lies in a string or a command


def unquoted(text: str, given: Assignment) -> Iterator[Span]:
    limit = given.joint_end + (_LONGEST_HEADER if is_header(given.name) else SIGHT)
    if given.joint == ":" and given.level == Secrecy.SURE and (below := _ON_NEXT_LINE.match(text, given.joint_end)):
        if not given.before.strip() and len(below[1]) > len(given.before):
            yield from secret_part(text, below.span(3), given.name, Secrecy.POSSIBLE if below[2] else given.level)
    elif (word := _WORD.match(text, given.joint_end, limit)) and (line := _LINE.match(text, word.start(1), limit)):
        start = word.start(1)
        if given.level > Secrecy.POSSIBLE or is_mixed(word[1]):
            value, level = _reading(given, start, word[1], line[0].rstrip(), text[line.end() : line.end() + 1])
            yield from secret_part(text, (start, start + len(value)), given.name, level)


def _reading(given: Assignment, start: int, word: str, line: str, after: str) -> tuple[str, Secrecy]:
    """How much of the line is the value, if any, and how sure it is that this is no variable."""
    before, name, level, joint, *_ = given
    nothing = "", level
    is_tight = joint == "=" and start == given.name_end + 1
    if given.is_text and joint == ":" and (is_header(name) or ("-" in name and before.endswith(("'", '"')))):
        return line, level
    if (is_plain(word) and not is_header(name)) or word.startswith(("--", "=", "//")) or re.fullmatch(r"-\w?", word):
        return nothing
    if is_tight and (before.endswith((";", "&", "?")) or (given.is_text and ";" in line)):
        listed = _LISTED["&" if before.endswith(("&", "?")) else ";"].match(line)  # a query, or a connection string
        return listed[0] if listed else word, level
    if fallback := FALLBACK.match(line):
        return fallback[0], level
    if word.startswith(_NO_VALUE) or (word[0] in "$<" and (is_reference(word) or is_reference(line))):
        return nothing
    is_own_line = joint in (":", "=") and bool(_STATEMENT_START.fullmatch(before))
    if _EXPRESSION.match(word) and not ((is_own_line or given.is_text) and _only_looks_like_code(word, line, after)):
        return nothing
    if is_own_line and _is_setting(given, is_tight, line, after):
        is_yaml = joint == ":" and not (" " in line or line[0].isupper())  # not a sentence or a type
        is_sure = level == Secrecy.SURE or is_yaml or (is_tight and name.isupper()) or is_header(name)
        # In a shell, the command may follow on the same line.
        return word if is_tight and name.isupper() else line, level if is_sure else Secrecy.POSSIBLE
    word = re.split(r",(?=\w+=)", word if joint == " " else word.rstrip(",;:)]}"))[0]
    is_openssl = name == "pass" and "-pass" in before
    is_in_braces = (
        joint == ":"
        and level == Secrecy.SURE
        and "{" in before
        and word.isalpha()
        and word.islower()
        and not secrecy(word)
    )
    if joint in (" ", ":-") or is_openssl or is_in_braces or (is_tight and (given.is_text or name.isupper())):
        return word, level
    return nothing if _is_variable_name(word) else (word, Secrecy.POSSIBLE)


def _only_looks_like_code(word: str, line: str, after: str) -> bool:
    """`Summer.2024` and `ab(9!x` are passwords, though they start as an attribute and a call do."""
    is_whole = word == line and word[-1] not in "()[],;{" and not ("(" in word and after in _QUOTES)
    return is_whole and bool(re.search(r"\d\d|\d[!@#$%^&*]|[@#$%^&]", word))


def _is_setting(given: Assignment, is_tight: bool, line: str, after: str) -> bool:
    """Whether the rest of the line is one plain value, and not code or a sentence about the secret."""
    if is_header(given.name) and not line.endswith(","):
        return True
    if " " in line and not (is_tight and given.name.isupper()):
        return not (_OPERATOR.search(line) or after in _QUOTES or any(map(secrecy, line.split())))
    value = line.rstrip(",;)")
    if value != line:
        return False
    if not _is_variable_name(value):
        return True
    is_code = given.joint == "=" and not (is_tight and given.name.isupper())
    return value != given.name and not (is_code and (secrecy(value) or (given.before.endswith(".") and not is_tight)))


def _is_variable_name(word: str) -> bool:
    return word.isidentifier() and (not is_mixed(word) or (bool(secrecy(word)) and not re.search(r"\d\d", word)))
