"""The code on an item's page: the cited lines with their colours, and the lines around them."""

from collections.abc import Iterator, Sequence
from functools import cache
from textwrap import dedent
from typing import NamedTuple

from pygments import token

from grader.excerpts import KEPT_CONTEXT, lines_around
from grader.facts import Place
from grader.lexers import lexer_for
from grader.review.question import Exhibit, Question
from grader.store.queue_basis import digest

NEAR = 2  # lines on each side that show without asking for more
SHORT_PLACE = 9  # lines; of a longer one, only the start shows at first
MOST_LINES = 300

_STYLES = {
    token.Comment: "comment",
    token.String: "string",
    token.Number: "number",
    token.Keyword.Constant: "number",
    token.Keyword: "keyword",
    token.Operator.Word: "keyword",
    token.Name.Function: "name",
    token.Name.Class: "name",
    token.Name.Decorator: "name",
    token.Name.Tag: "name",
}

Pieces = list[tuple[str, str]]  # a style and its text


class Line(NamedTuple):
    number: int
    pieces: Pieces
    looks: str  # classes of the stylesheet
    exhibits: list[Exhibit]


class File(NamedTuple):
    path: str
    first_line: int
    extra: bool
    lines: list[Line]


def anchor(path: str, line: int) -> str:
    return f"line-{digest(path)[:8]}-{line}"


def listing(question: Question) -> Iterator[File]:
    excerpts = question.result.excerpts
    cited = [exhibit.place for exhibit in question.exhibits]
    cited += [link.place for setting in question.settings for link in setting.chain]
    places = [*cited, *question.other_places]
    room = MOST_LINES
    for path in dict.fromkeys(place.path for place in places):
        here = [place for place in cited if place.path == path]
        others = [place for place in places if place.path == path]
        shown = {number for place in here for number in _first_view(excerpts.get(path, {}), place)}
        kept: dict[int, str] = {}
        for place in others:
            for number, text in lines_around(excerpts, place, KEPT_CONTEXT).items():
                if number in shown or len(kept) < room:
                    kept[number] = text
        room -= len(kept)
        exhibits = [exhibit for exhibit in question.exhibits if exhibit.place.path == path]
        lines = [
            Line(number, pieces, _looks(number, kept, shown, here), [e for e in exhibits if e.place.line == number])
            for number, pieces in _coloured_lines(path, kept, {place.line for place in others})
        ]
        if lines or here:
            yield File(path, others[0].line, not here, lines)


def _first_view(lines: dict[int, str], place: Place) -> range:
    """The place and its nearest lines, with no blank ones at the edges."""
    end = place.end_line or place.line
    first, last = place.line - NEAR, end + NEAR if end - place.line < SHORT_PLACE else place.line + 2 * NEAR
    written = [number for number in range(first, last + 1) if lines.get(number, "").strip() or number == place.line]
    return range(written[0], written[-1] + 1)


def _looks(number: int, kept: dict[int, str], shown: set[int], cited: Sequence[Place]) -> str:
    looks = {
        "cited": any(place.line == number for place in cited),
        "within": any(place.line < number <= (place.end_line or 0) for place in cited),
        "extra": number not in shown,
        "after-gap": number - 1 not in kept and number != min(kept),
        "after-hidden": number in shown and number - 1 not in shown and number != min(shown),
    }
    return " ".join(name for name, applies in looks.items() if applies)


def _coloured_lines(path: str, kept: dict[int, str], statements: set[int]) -> Iterator[tuple[int, Pieces]]:
    """Context can begin inside a string, which would turn the colours inside out, so each statement starts afresh."""
    numbers = sorted(kept)
    for stretch in _cut_before(numbers, {number for number in numbers if number - 1 not in kept}):
        texts = dict(zip(stretch, dedent("\n".join(kept[number] for number in stretch)).split("\n"), strict=False))
        for run in _cut_before(stretch, statements):
            yield from zip(run, _coloured(path, [texts[number] for number in run]), strict=True)


def _cut_before(numbers: list[int], starts: set[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for number in numbers:
        if not runs or number in starts:
            runs.append([])
        runs[-1].append(number)
    return runs


def _coloured(path: str, lines: list[str]) -> list[Pieces]:
    coloured: list[Pieces] = [[]]
    lexer = lexer_for(path)
    for _, kind, text in lexer.get_tokens_unprocessed("\n".join(lines) + "\n"):
        style = _style(kind)
        for index, part in enumerate(text.split("\n")):
            if index:
                coloured.append([])
            if coloured[-1] and coloured[-1][-1][0] == style:
                coloured[-1][-1] = (style, coloured[-1][-1][1] + part)
            elif part:
                coloured[-1].append((style, part))
    # What a reviewer reads must be the code, even where a lexer drops some of a fragment.
    coloured += [[]] * len(lines)
    return [
        pieces if "".join(text for _, text in pieces) == line else [("", line)]
        for line, pieces in zip(lines, coloured, strict=False)
    ]


@cache
def _style(kind: token._TokenType) -> str:
    return next((_STYLES[parent] for parent in reversed(kind.split()) if parent in _STYLES), "")
