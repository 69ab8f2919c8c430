"""Quotes the graded code. A large report has a hundred thousand quotes, which is too many for a template."""

import textwrap
from collections.abc import Iterable
from html import escape

from markupsafe import Markup

from grader.common.text import counted
from grader.facts import Place
from grader.report.site.rendering import where
from grader.store.excerpts import Excerpts

MAX_LINES = 8
MAX_WIDTH = 200


def quotes(excerpts: Excerpts, web_url: str | None, places: Iterable[Place]) -> Markup:
    figures = (
        f"<figure><figcaption>{where(place, web_url)}</figcaption>{_lines(excerpts, place)}</figure>\n"
        for place in places
    )
    return Markup("".join(figures))


def _lines(excerpts: Excerpts, place: Place) -> str:
    kept = excerpts.get(place.path, {})
    whole = range(place.line, (place.end_line or place.line) + 1)
    if not (numbers := [number for number in whole[:MAX_LINES] if number in kept]):
        return ""
    lines = [line if len(line) <= MAX_WIDTH else f"{line[:MAX_WIDTH]} […]" for line in map(kept.__getitem__, numbers)]
    code, margin = escape(textwrap.dedent("\n".join(lines))), "\n".join(map(str, numbers))
    cut = len(whole) - len(numbers)
    more = f"<small>… and {counted(cut, 'more line')}</small>" if cut else ""
    return f'<div><pre aria-hidden="true">{margin}</pre><pre>{code}</pre></div>{more}'
