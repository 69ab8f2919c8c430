"""Text that looks random, wherever it stands."""

import re
import string
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import add

from grader.masking.shapes import has_published_shape
from grader.masking.values import Span, is_needed, line_before, may_be_password

_SHORTEST = 12
_TOKEN_CHARACTERS = (string.ascii_letters + string.digits + "+/_=.~%-").encode()
# With every such character turned into one, a token is found by a literal.
_AS_X = bytes(ord("x" if byte in _TOKEN_CHARACTERS else " ") for byte in range(256))
_TOKEN = re.compile(b"x" * _SHORTEST + b"x*")
_MAY_BE_RANDOM = re.compile(r"\d|(?<![A-Za-z])(?:[a-z]{14}|[A-Z]{14})|[a-z][A-Z][a-z]?[A-Z]")

# The letters that often follow each letter, in English words and in the names that programmers make of them.
_FOLLOWERS = (
    "a:bcdfgiklmnprstuvwxy b:aceijlorsuy c:acehiklorstuy d:abdegilorstu e:abcdefgilmnopqrstvwxy f:aefilortuy "
    "g:aeghilnoprsu h:aeiortu i:abcdefgklmnoprstvxz j:eosu k:aeis l:adeilmostuy m:abeilmopsu n:acdefgiklnopstuvy "
    "o:abcdfgiklmnoprstuvwx p:adehiloprstuy q:u r:acdefgiklmnoprstuvy s:acehiklmopqstuwy t:acehilmoprstuwy "
    "u:abcdefgilmnprst v:aeio w:aehinors x:ceipt y:elmnpst z:ae"
)
_LETTER_PAIRS = [entry[0] + second for entry in _FOLLOWERS.split() for second in entry[2:]]
_USUAL_PAIRS = frozenset(
    [case(pair) for pair in _LETTER_PAIRS for case in (str.lower, str.upper, str.title)]
    + [first + second for first in string.digits for second in string.digits]
)
_WORD_BREAK = re.compile(r"[_-]|(?<=[a-z]{2})(?=[A-Z][a-z]{2})")
_WORD = re.compile(r"[A-Z][a-z]{2,13}+(?![a-z])|(?<![A-Za-z])[a-z]{4,14}+(?![a-z])")
_PLAINLY_WORDS = re.compile(r"(?:[a-z]{1,13}+(?:[_-]+|\d?$))++|(?:[A-Z]{1,13}+(?:_|$))++|\d+")
_LABEL = re.compile(r"(?=[a-z_-]{9})(?:[a-z]{3,12}[_-])+")
_HEXADECIMAL = re.compile(r"(?i)(?<![a-z0-9])(?:0x)?(?:[0-9a-f]{16,}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})")
_PINNED = re.compile(
    r"(?i)(?:[\w/]@|(?:sha\d*|commit|revision|\brev|\bref|tree|digest|checksum)[\"']?[ :=/-]{1,3}[\"']?)$"
)
_CONDA_PIN = re.compile(r"[\w.-]{1,60}=\d[\w.]{0,20}=\w{0,16}h[0-9a-f]{7}\w{0,12}")
_SOURCE_FILE = re.compile(
    r"\.(?:py|ipynb|[cm]?[jt]sx?|vue|svelte|json|ya?ml|toml|sh|go|rs|java|cs|kt|rb|php|swift|zip|gz|tgz|whl)$"
)
_MADE_UP = re.compile(
    r"""(?![\#^])(?:
        (?=.*[a-z])(?=.*[!@\#$&*])   # letters, a digit and a sign
      | [A-Z][a-z]{3,}+\d{2,}$   # Summer24
      | (?i:.*?(?:s[e3]cr[e3]t|pa[s5]{2}w[o0]?r?d))(?!.*_)
    )""",
    re.VERBOSE,
)
_QUOTED_WORD = r"""(?=[^\s"'\d]{0,128}+\d)([A-Za-z0-9!@#$%^&*_+?~-]{8,128}+)(?=\\?["'])"""
_QUOTED_WORDS = [re.compile(quote + _QUOTED_WORD) for quote in "\"'"]


def random_looking(text: str) -> Iterator[Span]:
    for found in _TOKEN.finditer(text.encode("ascii", "replace").translate(_AS_X)):
        start, end = found.span()
        start += text[start - 1 : start + 1] in ("\\n", "\\t")  # the letter of an escape
        token = text[start:end]
        for first, last in _random_parts(token) if len(token) < 200 else _random_parts.__wrapped__(token):
            if not _is_name(text, start, end, (start + first, start + last)):
                yield start + first, start + last
    for pattern in _QUOTED_WORDS:
        yield from (word.span(1) for word in pattern.finditer(text) if _is_made_up(word[1]))


@lru_cache(maxsize=20_000)
def _random_parts(token: str) -> list[Span]:
    """Words between slashes, dots and equals signs stay, so that an address or an assignment can still be read."""
    if not _MAY_BE_RANDOM.search(token):
        return []
    spans = []
    for is_words, group in groupby(
        re.finditer(r"[^/.=]+", token.replace("%20", "///")), lambda part: _is_words(part[0])
    ):
        if not is_words:
            parts = list(group)
            start, end = parts[0].start(), parts[-1].end()
            if _is_random(token[start:end]):
                label = _LABEL.match(token, start, end)
                spans.append((label.end() if label and _is_words(label[0]) else start, end))
    return spans


def _oddness(piece: str) -> float:
    """The share of neighbouring characters that seldom meet in words: about 0.7 in random text."""
    words = _WORD_BREAK.split(piece)
    pairs = [pair for word in words for pair in map(add, word, word[1:])]
    return 1 - sum(map(_USUAL_PAIRS.__contains__, pairs)) / len(pairs) if pairs else 0


def _wordiness(run: str) -> float:
    """The share of it that reads as words. `E2BDataAnalysisTool` and `Qwen3-235B-A22B-Instruct` are odd, but names."""
    return sum(len(word) for word in _WORD.findall(run) if _oddness(word) < (0.2 if len(word) < 7 else 0.3)) / len(run)


def _is_words(part: str) -> bool:
    return bool(_PLAINLY_WORDS.fullmatch(part)) or (
        (_oddness(part) < 0.15 or _wordiness(part) > 0.6) and not _is_random(part)
    )


def _is_random(run: str) -> bool:
    if len(run) < _SHORTEST:
        return False
    if any(len(re.sub(r"\d", "", found)) > 1 for found in _HEXADECIMAL.findall(run)):
        return True
    pieces = re.findall(r"[A-Za-z0-9]+", run)
    for piece in pieces:
        has_digit = not piece.isalpha()
        if len(piece) >= 16 and len(re.findall(r"\d+", piece)) >= 4 and _oddness(piece) >= 0.3:
            return True
        if len(piece) >= (_SHORTEST if has_digit else 14) and not piece.isdigit() and _wordiness(piece) < 0.4:
            if _oddness(piece) >= (0.36 if len(piece) < 20 or not has_digit else 0.25):
                return True
            if len(piece) >= 20 and not (run.isalpha() and run.islower()) and has_published_shape(run[:200]):
                return True
    # A key may be cut into short pieces by the signs of its alphabet.
    odd = sum(len(piece) for piece in pieces if len(piece) > 2 and _oddness(piece) >= 0.3)
    return odd >= max(16, 0.6 * len(run)) and _wordiness(run) < 0.2 and not is_needed(run)


def _is_name(text: str, start: int, end: int, span: Span) -> bool:
    """Whether it names a function, a module, a file or a revision: things that a grade and its links need."""
    before = line_before(text, span[0])[-100:]
    run = text[span[0] : min(span[1], span[0] + 100)]
    if run.replace(".", "").isidentifier() and (
        text[span[1] : span[1] + 1] == "(" or re.match(r"\s*(?:from|import) [\w., ]*$", before)
    ):
        return True
    if re.fullmatch(r"[0-9a-f]{12,64}", run) and _PINNED.search(before):
        return True
    if _CONDA_PIN.fullmatch(text, start, end):
        return True
    return bool(_SOURCE_FILE.search(text[max(start, end - 8) : end])) and not re.search(r"://\S*$", before)


def _is_made_up(word: str) -> bool:
    """Whether a whole string is spelled as people make up passwords, and as they don't spell names."""
    return bool(_MADE_UP.match(word)) and may_be_password(word)
