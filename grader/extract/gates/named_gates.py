"""Gates that name the tools which they stand before."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.extract.components.model import component_of
from grader.extract.components.setting_resolution import Reading
from grader.extract.events import Tool
from grader.program.values import Closure, Const, Items, Mapping, Value, options_of, truth


class Coverage(NamedTuple):
    covered: list[Tool]
    passing: list[Tool]
    doubtful: list[Tool]
    has_other_names: bool  # it may name tools that are not among these


def coverage(reading: Reading, tools: Sequence[Tool], spares: bool) -> Coverage:
    """A name covers only the tool that is called exactly that."""
    entries = [entry for value in reading.effective() for entry in _entries(value)]
    names = {name for entry in entries if (name := _name_of(entry))}
    objects = set(filter(None, map(component_of, entries)))
    named = [tool for tool in tools if tool.names & names or tool.component in objects]
    spare_names = names.difference(*(tool.names for tool in tools))
    is_partial = reading.unknown or any(not _name_of(entry) and not component_of(entry) for entry in entries)
    has_other_names = is_partial or any("*" not in name for name in spare_names)
    doubtful = [tool for tool in tools if tool not in named and (is_partial or (has_other_names and not tool.names))]
    others = [tool for tool in tools if tool not in named and tool not in doubtful]
    return Coverage(*((others, named) if spares else (named, others)), doubtful, has_other_names)


def _entries(value: Value) -> Iterator[Value]:
    if isinstance(value, Mapping):
        yield from (Const(key) for key, entry in value.entries.items() if truth(entry) is not False)
        yield from (Items() for _ in value.others[:1])  # stands for the keys that aren't known
    elif isinstance(value, Items):
        yield from (option for item in value.items for option in options_of(item))
    elif truth(value) is not False:
        yield value


def _name_of(entry: Value) -> str | None:
    if isinstance(entry, Closure):
        return entry.function.name
    return entry.value if isinstance(entry, Const) and isinstance(entry.value, str) else None
