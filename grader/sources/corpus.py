"""The corpus list: one target a line, a Markdown list of links, or a table with a column of targets."""

import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from grader.errors import UsageError
from grader.masking import mask
from grader.sources.decoding import decode
from grader.sources.limits import MAX_LIST_BYTES, MB
from grader.sources.list_lines import BULLET, LineReader
from grader.sources.list_tables import find_table, heading_rank
from grader.sources.parsing import parse_target
from grader.sources.target import Target, without_credentials

_INVISIBLE = str.maketrans("", "", "\ufeff\u200b\u200e\u200f\u2060\x1a")
_LINK_DEFINITION = re.compile(r" {0,3}\[[^\]]{1,200}\]:\s")
_MARKDOWN_LINK = re.compile(r"\]\(\w+://")
_RULE = re.compile(r"[-=*_|:\s]+|```.*|<!--.*")
_PLACE_ON_PAGE = re.compile(r"\]\(#")


@dataclass(frozen=True)
class BadLine:
    """`message` starts with the list's name and the line's number."""

    text: str
    message: str
    hint: str


def read_corpus(path: Path) -> Iterator[Target | BadLine]:
    """In order and without duplicates. `-` is standard input. A list that can't be read raises UsageError at once."""
    from_input = str(path) == "-"
    name = "standard input" if from_input else str(path)
    try:
        with nullcontext(sys.stdin.buffer) if from_input else path.open("rb") as stream:
            data = stream.read(MAX_LIST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{name}: {error.strerror}", "--corpus takes a text file with one target a line") from error
    if len(data) > MAX_LIST_BYTES:
        raise UsageError(f"{name} is larger than {MAX_LIST_BYTES // MB} MB", "split the list")
    text = decode(data)
    if "\0" in text.rstrip("\0") or text.startswith("{\\rtf"):
        raise UsageError(f"{name} is not plain text", "save it as text with one target a line, or a sheet as CSV")
    # A pipe, as in `--corpus <(command)`, has no folder of its own.
    is_piped = from_input or not path.is_file() or path.is_relative_to("/dev")
    base = Path.cwd() if is_piped else path.absolute().parent
    text, reader = text.rstrip("\0").translate(_INVISIBLE), LineReader(base)
    if table := find_table(text, name, reader):
        lines = list(table.cells(text, name))
    else:
        lines = list(_listing_lines(text, path.suffix.lower() in (".md", ".markdown"), reader))
    return _entries(lines, name, base, reader)


def _listing_lines(text: str, is_markdown: bool, reader: LineReader) -> Iterator[tuple[int, str]]:
    """The lines that should hold a target, with their numbers: not a column's heading, nor Markdown's prose."""
    lines = text.split("\n")
    for definition in filter(_LINK_DEFINITION.match, lines):
        reader.define_link(definition)
    is_markdown = is_markdown or any(_MARKDOWN_LINK.search(line.partition("# ")[0]) for line in lines)
    is_first = True
    for number, (line, following) in enumerate(pairwise([*lines, ""]), 1):
        if not line.strip() or line.lstrip().startswith("#") or _RULE.fullmatch(line) or _LINK_DEFINITION.match(line):
            continue
        is_underlined = bool(following.strip() and _RULE.fullmatch(following) and not BULLET.match(line))
        is_heading = is_underlined or (is_first and heading_rank(line.strip("\"',; \t")))
        is_first = False
        if not (is_heading or (is_markdown and _is_prose(line, reader))) or reader.starts_with_target(line):
            yield number, line


def _is_prose(line: str, reader: LineReader) -> bool:
    """Whatever is no item, row, lone word or line that starts with a link, and the items of a table of contents."""
    if BULLET.match(line) or "|" in line:
        return bool(_PLACE_ON_PAGE.search(line)) and not reader.links(line)
    if line.lstrip(" *_").startswith(("[", "<", "!")):
        return not (line.lstrip(" *_").startswith("[") and reader.links(line))
    return len(line.split()) > 1 or line.rstrip().endswith((".", ":"))


def _entries(lines: list[tuple[int, str]], name: str, base: Path, reader: LineReader) -> Iterator[Target | BadLine]:
    seen: set[str] = set()
    for number, line in lines:
        try:
            if not line:
                raise UsageError("this row has no target", "fill in its cell, or delete the row")
            if not (line := reader.target_text(line)):
                continue
            target = parse_target(line, base)
        except UsageError as error:
            shown = mask(without_credentials(line.strip()[:300])) or f"{name}:{number}"
            yield BadLine(shown, f"{name}:{number}: {error.message}", error.hint)
            continue
        if (identity := target.identity) not in seen:
            seen.add(identity)
            yield target
