"""A workflow export as a model is shown it: one value a row, without credentials, pinned data or layout."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from grader.frameworks.ungraded import load_ungraded
from grader.masking import mask, mask_value
from grader.program.scalars import Scalar, scalars_in

MAX_ROWS_OF_A_VALUE = 25
MAX_VALUE = 2000  # characters


class Rows(NamedTuple):
    text: str
    numbers: list[int] | None = None  # each row's line in the file, where that differs


def rows_of(path: str, text: str) -> Rows:
    """Many exports are written on one line, of which only the start could be shown. Other files stay as they are."""
    if not load_ungraded().exports.platforms_of(path, text.encode()):
        return Rows(text)
    rows = list(_rows([each for each in scalars_in(text) if _is_shown(each)]))
    return Rows("\n".join(row for row, _ in rows), [number for _, number in rows])


def lines_of(path: str, text: str) -> dict[int, str] | None:
    """What is shown of each of an export's own lines, by its number. None for any other file."""
    rows = rows_of(path, text)
    if rows.numbers is None:
        return None
    lines: dict[int, list[str]] = {}
    for number, row in zip(rows.numbers, rows.text.split("\n"), strict=False):
        lines.setdefault(number, []).append(row.strip() if number in lines else row)
    return {number: " ".join(parts) for number, parts in lines.items()}


def _is_shown(scalar: Scalar) -> bool:
    exports, keys = load_ungraded().exports, scalar.keys
    # A component of Langflow embeds its whole source, and every choice that its fields offer.
    is_bulk = "template" in keys and (keys[-1] != "value" or "code" in keys)
    if is_bulk or scalar.value in ("", "null") or not exports.layout_keys.isdisjoint(keys):
        return False
    return not any(map(exports.private_keys.fullmatch, keys))


def _rows(scalars: list[Scalar]) -> Iterator[tuple[str, int]]:
    # A secret may be named by its neighbour, as in {"name": "apiKey", "value": "…"}.
    names = {each.path[:-1]: each.value for each in scalars if each.path[-1:] in (("name",), ("key",), ("variable",))}
    is_private = load_ungraded().exports.private_keys.fullmatch
    masked = cache(lambda name, value: mask(mask_value(name, value)))  # nodes repeat most of their settings
    previous: tuple[str | int, ...] = ()
    for scalar in scalars:
        path = scalar.path
        name = names.get(path[:-1], "") if path[-1:] == ("value",) else "".join(scalar.keys[-1:])
        if not path or is_private(name.replace("-", "_").replace(" ", "_")):
            continue
        labels = ["-" if isinstance(part, int) else f"{' '.join(part.split())}:" for part in path]
        shared = next((depth for depth, pair in enumerate(zip(path, previous, strict=False)) if len(set(pair)) > 1), 0)
        yield from ((" " * depth + labels[depth], scalar.line) for depth in range(shared, len(path) - 1))
        first, *more = masked(name, scalar.value)[:MAX_VALUE].split("\n")[:MAX_ROWS_OF_A_VALUE]
        yield f"{' ' * (len(path) - 1)}{labels[-1]} {first}", scalar.line
        yield from ((" " * len(path) + row, scalar.line) for row in more)
        previous = path
