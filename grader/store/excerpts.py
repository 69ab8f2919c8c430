"""The masked lines that are kept with a result, so that showing it needs no download."""

from grader.facts import Place

Excerpts = dict[str, dict[int, str]]  # path, line number, text

KEPT_CONTEXT = 12  # lines on each side of a place


def lines_around(excerpts: Excerpts, place: Place, context: int = 0) -> dict[int, str]:
    """The kept lines of a place and `context` lines on each side."""
    kept = excerpts.get(place.path, {})
    numbers = range(place.line - context, (place.end_line or place.line) + context + 1)
    return {number: kept[number] for number in numbers if number in kept}


def merged(one: Excerpts, other: Excerpts) -> Excerpts:
    return {path: one.get(path, {}) | other.get(path, {}) for path in one | other}
