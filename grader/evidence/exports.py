"""A workflow export as a model is shown it: its nodes, their wires and their settings, one value a row.

Rows are made only from what the readers know to be a node's settings, so pinned data and credentials have no way in.
A row that starts with a dot is always shown with its node's first row. The indented ones may be left out.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from grader.exports import flows_in
from grader.exports.document import MalformedError, text, values_in
from grader.exports.flow import Flow, Node
from grader.frameworks.platforms import load_exports
from grader.masking import MASK, mask, mask_value, shortened

MAX_ROWS_OF_A_TEXT = 4
MAX_OTHER_ROWS = 30  # of one node, besides those that decide what it does
MAX_OTHER_ROWS_ON_A_LINE = 80
MAX_VALUE = 3000  # characters
MAX_WIRES = 8  # on one row


class Rows(NamedTuple):
    text: str
    numbers: list[int] | None = None  # each row's line in the file, where that differs


class Row(NamedTuple):
    line: int
    text: str


def rows_of(path: str, source: str, wanted: Sequence[int] | None = None, flows: Sequence[Flow] = ()) -> Rows:
    """Many exports are written on one line, of which only the start could be shown. Other files stay as they are.

    With `wanted`, a sorted list of lines, only their rows are made. `flows` are the file's, if they were read already.
    """
    platforms = [] if flows else load_exports().platforms_of(path, source.encode())
    try:
        flows, is_malformed = flows_in(source, platforms) if platforms else flows, False
    except MalformedError:
        is_malformed = True
    rows = [row for flow in flows for row in _flow_rows(flow, wanted)]
    rows = rows or [row for name in platforms for row in _signs(name, source)]
    if not rows and not is_malformed:
        return Rows(source)
    rows = sorted((row for row in rows if _has_any(wanted, row.line, row.line)), key=lambda row: row.line) or [
        Row(1, "")
    ]
    return Rows(mask("\n".join(row.text for row in rows)), [row.line for row in rows])


def lines_of(path: str, source: str, wanted: Collection[int], flows: Sequence[Flow] = ()) -> dict[int, str] | None:
    """What is shown of some of an export's own lines, by their numbers. None for any other file."""
    rows = rows_of(path, source, sorted(wanted), flows)
    if rows.numbers is None:
        return None
    lines: dict[int, list[str]] = {}
    for number, row in zip(rows.numbers, rows.text.split("\n"), strict=False):
        lines.setdefault(number, []).append(row.strip() if number in lines else row)
    return {number: " ".join(parts) for number, parts in lines.items()}


def _has_any(wanted: Sequence[int] | None, first: int, last: float) -> bool:
    return wanted is None or bisect_left(wanted, first) < bisect_right(wanted, last)


def _signs(platform: str, source: str) -> Iterator[Row]:
    """In a damaged export nothing tells settings from pinned data, so only the marks of its models are shown."""
    line, done = 1, 0
    for sign in islice(load_exports().platforms[platform].model_sign.finditer(source), MAX_OTHER_ROWS):
        line, done = line + source.count("\n", done, sign.start()), sign.start()
        yield Row(line, sign[0])


def _flow_rows(flow: Flow, wanted: Sequence[int] | None) -> Iterator[Row]:
    names = dict.fromkeys(name for record in flow.platform.records for name in record.when)
    settings = "".join(f", {name}: {_one_row(value)}" for name in names if (value := text(flow.settings, name)))
    line_of = flow.document.line_of
    nodes = [node for node in flow.nodes.values() if node.named_at and node.meaning.role != "note"]
    yield Row(line_of(flow.at), f"workflow of {flow.platform.title}{settings}")
    # On one line, a fact's place can't say which rows matter, so there must be few others.
    is_one_line = len(nodes) > 1 and line_of(nodes[0].at) == line_of(nodes[-1].at)
    room = min(MAX_OTHER_ROWS, MAX_OTHER_ROWS_ON_A_LINE // len(nodes)) if is_one_line else MAX_OTHER_ROWS
    for node in nodes:
        if _has_any(wanted, *flow.document.span_of(node.at)):
            rows = list(_node_rows(flow, node, room))
            yield from (Row(min(row.line for row in rows), "node"), *rows)


def _node_rows(flow: Flow, node: Node, room: int) -> Iterator[Row]:
    line_of = flow.document.line_of
    yield Row(line_of(node.named_at), f".name: {_one_row(node.name)}")
    yield from (Row(line_of(node.at), row) for row in _wiring(node))
    yield from _setting_rows(flow, node, room)
    for tool in (tool for tool in node.tools if not tool.named_at):
        yield Row(line_of(tool.at), f".tool: {_one_row(tool.type)}{_marks(tool)}")
        yield from _setting_rows(flow, tool, 0)


def _wiring(node: Node) -> Iterator[str]:
    yield f".type: {_one_row(node.type)}{_marks(node)}"
    wired_tools = [tool for tool in node.tools if tool.named_at]
    for label, others in (("next", node.following), ("tools", wired_tools), ("uses", node.parts)):
        names = list(dict.fromkeys(_one_row(other.name) + _marks(other) for other in others))
        yield from (f".{label}: {', '.join(names[at : at + MAX_WIRES])}" for at in range(0, len(names), MAX_WIRES))
    if (cap := node.meaning.cap) and node.tools and not text(node.setting(cap.setting)):
        yield f".{cap.setting}: not set, so {cap.default}"


def _marks(node: Node) -> str:
    return " (disabled)" * node.disabled + " (a person approves each call)" * node.needs_approval


def _setting_rows(flow: Flow, node: Node, room: int) -> Iterator[Row]:
    """All that decide what the node does, and as many others as there is room for."""
    code, acts = flow.code_in(node), load_exports().acting_code.search
    for keys, name, value in values_in(node.settings, _is_hidden):
        path = ".".join(_one_row(key) for key in keys if isinstance(key, str))
        is_deciding = path in flow.platform.deciding_settings
        is_deciding |= node.meaning.role == "server" and not _names_a_secret(name)
        if path in code:
            lines = [row for row in value.splitlines() if row.strip()]
            deciding, others = list(islice(filter(acts, lines), MAX_ROWS_OF_A_TEXT * 2)), lines[:room]
        elif is_deciding or (room > 0 and not _names_a_secret(name)):
            lines = [row for row in shortened(value, MAX_VALUE).splitlines() if row.strip()][:MAX_ROWS_OF_A_TEXT]
            deciding, others = (lines, []) if is_deciding else ([], lines[:room])
        else:
            continue
        if path in code or not (path == "code" and flow.platform.embeds_code):
            line = flow.document.line_of((*node.settings_at, *keys))
            yield from (Row(line, f".{path}: {shortened(row.strip(), MAX_VALUE)}") for row in deciding)
            yield from (
                Row(line, f"  {'  ' if at else f'{path}: '}{shortened(row, MAX_VALUE)}")
                for at, row in enumerate(others)
            )
            room -= len(others)


@lru_cache(maxsize=4096)
def _is_hidden(name: str) -> bool:
    exports = load_exports()
    return name in exports.layout_keys or bool(
        exports.private_keys.fullmatch(name[-100:].replace("-", "_").replace(" ", "_"))
    )


@lru_cache(maxsize=4096)
def _names_a_secret(name: str) -> bool:
    return mask_value(name, "swordfish") == MASK


def _one_row(name: str) -> str:
    return " ".join(text(name).split())
