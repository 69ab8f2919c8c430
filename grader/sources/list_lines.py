"""Finds the target in one line or cell of a list, among bullets, links and descriptions."""

import os
import re
from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grader.errors import UsageError
from grader.sources.parsing import parse_target
from grader.sources.target import FORGES

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MAX_LINE_LENGTH = 4096
BULLET = re.compile(r"^\s*(?:[-*+•]|\d{1,6}[.)])\s+(?:\[[ xX]\]\s+)?")
_COMMENT = re.compile(r"(?:^|\s)#")
_WRAPPING = " \t\xa0,;\"'`“”‘’<>*"  # noqa: RUF001
_SEPARATOR = re.compile(r"\s(?:--?|[–—:])(?:\s|$)|[–—]|:\s|\s\(|[\t,;]")  # noqa: RUF001
_URL = re.compile(r"(?:git\+)?(?:https?|ssh|git|file)://[^\s<>\"`|,;()\[\]]*[^\s<>\"'`|,;()\[\].:!*]", re.IGNORECASE)
_IMAGE_OR_LINK = re.compile(r"""\]\([^()]*\)|(?:src|href)=["'][^"']*""")


class Likeness(IntEnum):
    """How surely some text names something to grade."""

    NONE = 0
    WEB_PAGE = 1  # a home page, or a repository on a host that is not known
    NAME = 2  # owner/name or a path, which other words can look like
    ADDRESS = 3


class LineReader:
    def __init__(self, base: Path) -> None:
        """Relative paths start from `base`."""
        self._base = base
        self._references: dict[str, Any] = {}

    def define_link(self, line: str) -> None:
        """Notes a Markdown line of the form `[label]: address`."""
        _markdown().parse(line, self._references)

    def target_text(self, line: str) -> str:
        """Empty for a comment. If no target stands out, the whole text is given, for the parser to explain."""
        line = BULLET.sub("", line).strip()
        text = _COMMENT.split(line, maxsplit=1)[0].strip(_WRAPPING)
        if not text or text.startswith("#"):
            return ""
        if len(text) > MAX_LINE_LENGTH or os.path.exists(self._base / text):
            return text
        if "|" in text:
            return self._likeliest(map(self.target_text, line[:MAX_LINE_LENGTH].split("|"))) or text
        first, rest = _split_off_description(text)
        if not re.search(r"[\s,;\[(–—]", text):  # noqa: RUF001
            return first
        if self.likeness(first) or _URL.fullmatch(first):
            if not self._is_another_target(rest, first):
                return first
            raise UsageError("this line has more than one target", "give one target a line")
        line = line[:MAX_LINE_LENGTH] if "[" in text else text  # a link's words may hold a #
        links = [*self.links(line), *_URL.findall(_IMAGE_OR_LINK.sub("", line))]
        return self._likeliest([*links, rest]) or next(iter(links), text)

    def starts_with_target(self, line: str) -> bool:
        text = _COMMENT.split(line[:MAX_LINE_LENGTH], maxsplit=1)[0].strip(_WRAPPING)
        return bool(self.likeness(_split_off_description(text)[0]))

    def likeness(self, text: str) -> Likeness:
        text = text.strip(_WRAPPING)
        if not re.search("[A-Za-z]", text) or text.upper() == "N/A":  # dates and fractions have slashes too
            return Likeness.NONE
        try:
            target = parse_target(text, self._base)
        except UsageError:
            return Likeness.NONE
        if target.kind == "git" and target.location.startswith("http"):
            if target.host not in FORGES and not target.location.endswith(".git"):
                return Likeness.WEB_PAGE
            if target.host not in text.lower() and ":" not in text:
                return Likeness.NAME
        return Likeness.ADDRESS if target.is_remote else Likeness.NAME

    def differ(self, one: str, other: str) -> bool:
        """Whether both name a target, and not the same one."""
        if not (self.likeness(one) and self.likeness(other)):
            return False
        return len({parse_target(text.strip(_WRAPPING), self._base).identity for text in (one, other)}) > 1

    def links(self, line: str) -> list[str]:
        """Where its Markdown and HTML links lead, less badges and places on the same page."""
        if not ("[" in line or "href" in line):
            return []
        tokens = _markdown().parseInline(line[:MAX_LINE_LENGTH], self._references)[0].children or []
        found = [
            str(token.attrs["href"])
            for token, inside in pairwise(tokens)
            if token.type == "link_open" and inside.type != "image"
        ]
        return [link for link in (*found, *re.findall(r"""href=["']([^"']+)""", line)) if not link.startswith("#")]

    def _likeliest(self, candidates: Iterable[str]) -> str | None:
        best = max(candidates, key=self.likeness, default="")
        return best.strip(_WRAPPING) if self.likeness(best) else None

    def _is_another_target(self, rest: str, first: str) -> bool:
        """A description may be a home page, or the same repository spelled another way."""
        other = _split_off_description(rest)[0]
        return self.likeness(other) >= self.likeness(first) and self.differ(first, other)


def _split_off_description(text: str) -> tuple[str, str]:
    """A URL ends at a space too, unless the space is in its subfolder."""
    first, *rest = _SEPARATOR.split(text, maxsplit=1)
    if (url := _URL.match(first)) and "#" not in url[0] and re.match(r"[.:]?(\s|$)", first[url.end() :]):
        first, rest = url[0], [text[url.end() :].lstrip(".:-–— ")]  # noqa: RUF001
    return first.strip(_WRAPPING), "".join(rest).strip(_WRAPPING)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt()
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # nothing is rendered, and file: is a target
    return parser
