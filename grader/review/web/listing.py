"""Code as the pages show it: the lines that matter with their colours, and the lines around them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from textwrap import dedent
from typing import NamedTuple

from grader.facts import Place
from grader.review.question import Exhibit, Question
from grader.review.web.colouring import Pieces, coloured
from grader.store.excerpts import KEPT_CONTEXT, lines_around
from grader.store.queue_basis import digest

NEAR = 2  # lines on each side that show without asking for more
SHORT_PLACE = 25  # lines; of a longer one, only the start shows at first
MOST_LINES = 400
MOST_CHARACTERS = 20_000  # of a line


class Line(NamedTuple):
    number: int
    pieces: Pieces
    looks: str  # classes of the stylesheet
    exhibits: list[Exhibit]
    goes_on_to: int | None  # the last line of a cited place that is cut off after this one


class File(NamedTuple):
    path: str
    first_line: int
    extra: bool
    lines: list[Line]


def anchor(path: str, line: int) -> str:
    return f"line-{digest(path)[:8]}-{line}"


def listing(question: Question) -> Iterator[File]:
    """An item's code."""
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
        lines = listed_lines(path, kept, shown, here, exhibits)
        if lines or here:
            yield File(path, others[0].line, not here, lines)


def listed_lines(
    path: str,
    texts: Mapping[int, str],
    shown: Collection[int] | None = None,
    cited: Sequence[Place] = (),
    exhibits: Sequence[Exhibit] = (),
) -> list[Line]:
    """The lines that are not among `shown` appear when the reviewer asks for more context."""
    shown = texts.keys() if shown is None else shown
    first, first_shown = min(texts, default=0), min(shown, default=0)

    def looks(number: int) -> str:
        classes = {
            "cited": any(place.line == number for place in cited),
            "within": any(place.line < number <= (place.end_line or 0) for place in cited),
            "extra": number not in shown,
            "after-gap": number - 1 not in texts and number != first,
            "after-hidden": number in shown and number - 1 not in shown and number != first_shown,
        }
        return " ".join(name for name, applies in classes.items() if applies)

    def goes_on_to(number: int) -> int | None:
        is_last = number in shown and number + 1 not in shown
        ends = (place.end_line for place in cited if is_last and place.line <= number < (place.end_line or 0))
        return max(filter(None, ends), default=None)

    return [
        Line(number, pieces, looks(number), [e for e in exhibits if e.place.line == number], goes_on_to(number))
        for number, pieces in _coloured_lines(path, texts, {place.line for place in cited})
    ]


def _first_view(lines: dict[int, str], place: Place) -> range:
    """The place and its nearest lines, with no blank ones at the edges."""
    end = min(place.end_line or place.line, place.line + SHORT_PLACE)
    around = range(place.line - NEAR, end + NEAR + 1)
    written = [number for number in around if lines.get(number, "").strip() or number == place.line]
    return range(written[0], written[-1] + 1)


def _coloured_lines(path: str, texts: Mapping[int, str], cited: set[int]) -> Iterator[tuple[int, Pieces]]:
    stretches: list[list[int]] = []
    for number in sorted(texts):
        if number - 1 not in texts:
            stretches.append([])
        stretches[-1].append(number)
    for stretch in stretches:
        lines = dedent("\n".join(_shortened(texts[number]) for number in stretch)).split("\n")
        statements = {number - stretch[0] for number in cited}
        yield from zip(stretch, coloured(path, lines, statements, from_top=stretch[0] == 1), strict=True)


def _shortened(line: str) -> str:
    return line if len(line) <= MOST_CHARACTERS else f"{line[:MOST_CHARACTERS]}…"
