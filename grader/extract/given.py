"""Settings as a flat list of texts, each with the keys that lead to it and its line, whatever they were written in."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from grader.extract.components.model import component_of
from grader.extract.events import place
from grader.facts import Place, Presence
from grader.program.values import MAX_ITEMS, Alternative, Choice, Const, Items, Mapping, Opaque, Text, Value

UNKNOWN = "…"  # stands in a text for a part that could not be resolved
MAX_VALUES = 5000
MAX_DEPTH = 12
Key = tuple[str | int, ...]


class Given(NamedTuple):
    text: str  # empty for an empty list
    place: Place
    key: Key = ()  # names, and positions in lists
    presence: Presence = "always"
    doubt: str = ""  # why it may not hold

    @property
    def names(self) -> list[str]:
        return [part for part in self.key if isinstance(part, str)]

    @property
    def is_true(self) -> bool:
        return self.text.strip().lower() not in ("", "false", "0", "no", "off", "disabled")


def flattened(value: Value, at: Place, key: Key = ()) -> list[Given]:
    """`at` is the place of whatever has no line of its own. What lies past a limit is given as unknown."""
    found = list(islice(_leaves(value, Given(UNKNOWN, at, key), 0), MAX_VALUES))
    found += [Given(UNKNOWN, at, key)] * (len(found) == MAX_VALUES)
    return [each for each in found if each is not None]


def _leaves(value: Value, unknown: Given, depth: int) -> Iterator[Given | None]:
    """None stands for a step that found nothing, so that aliases of empty values count towards the limit too."""
    yield None
    if isinstance(value, Const) and value.value is not None:
        text = str(value.value).lower() if isinstance(value.value, bool) else str(value.value)
        presence: Presence = "on" if value.adjustable and unknown.presence == "always" else unknown.presence
        yield Given(text, place(value.trail[0].at) if value.trail else unknown.place, unknown.key, presence)
    elif isinstance(value, Text):
        yield unknown._replace(text=value.known.replace("{}", UNKNOWN))
    elif isinstance(value, Items) and not value.items:
        yield unknown._replace(text="")
    elif depth == MAX_DEPTH:
        yield unknown
    elif isinstance(value, Alternative):
        yield from _leaves(value.value, unknown._replace(presence="off"), depth + 1)
    elif isinstance(value, Choice):
        for option in value.options:
            yield from _leaves(option, unknown, depth + 1)
    elif not isinstance(value, Const):
        for name, part in _parts(value):
            yield from _leaves(part, unknown._replace(key=(*unknown.key, name)), depth + 1) if part else [unknown]


def _parts(value: Value) -> Sequence[tuple[str | int, Value | None]]:
    """None for the parts that are not known."""
    if isinstance(value, Items):
        return [*enumerate(value.items), *[("", None)] * (len(value.items) == MAX_ITEMS)]
    if isinstance(value, Mapping):
        return [*((str(name), part) for name, part in value.entries.items()), *[("", None)] * bool(value.others)]
    if component := component_of(value):
        return [
            *component.fields.items(),
            *enumerate([*component.unnamed, *component.attached, *filter(None, [component.receiver])]),
        ]
    if isinstance(value, Opaque) and value.arguments and not value.is_unknown:  # a library's constructor
        return [*enumerate(value.arguments.positional), *value.arguments.keywords.items()]
    return [("", None)]
