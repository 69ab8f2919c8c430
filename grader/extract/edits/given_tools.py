"""Tools and MCP servers that a change puts in an agent's list."""

import re
from collections.abc import Iterable, Iterator

from grader.differences import ABSENT, Difference
from grader.extract.edits.calls import DOING
from grader.extract.edits.change import Change
from grader.extract.edits.effects import effect_by_name
from grader.extract.edits.outline import Binding
from grader.extract.edits.reach import Reach
from grader.frameworks.libraries import load_libraries
from grader.frameworks.safeguards import RESTRICTS, load_safeguards, sense_of, truth_of, words_of

NAME = re.compile(r"[A-Za-z_][\w.-]{2,80}")
SERVER_KEYS = ("command", "url", "httpurl", "serverurl")
MAX_LOOKED_UP = 40


def given_tools(change: Change, added: Iterable[Binding], reach: Reach) -> Iterator[Difference]:
    named: dict[str, Binding] = {}
    for binding in added:
        if server := _server(binding):
            yield change.difference("tool", "gained", server, None, binding, after="an MCP server")
        elif (name := _tool(binding)) and NAME.fullmatch(name):
            named.setdefault(name, binding)
    for index, (name, binding) in enumerate(named.items()):
        if doing := _what_it_does(name, change.is_new_name(name), reach if index < MAX_LOOKED_UP else None):
            yield change.difference("tool", "gained", name, None, binding, before=ABSENT, after=f"given, and {doing}")


def _server(binding: Binding) -> str | None:
    labels = [label.text for label in binding.labels]
    is_of_mcp = any("mcp" in words_of(label) or "serverparameters" in words_of(label) for label in labels[1:])
    if is_of_mcp and labels[0].lower() in SERVER_KEYS and binding.form == "literal":
        return labels[1]
    return None


def _tool(binding: Binding) -> str | None:
    """An entry of a list of tools, a key of a table of them, or the argument of a call that registers one."""
    data, (first, *others) = load_safeguards(), binding.labels

    def is_list(label: str) -> bool:
        words, sense = words_of(label), sense_of(label)
        return bool(words & data.tool_lists) and not (words & data.cosmetic or (sense and sense.sign == RESTRICTS))

    if binding.role == "entry" or (first.is_call and binding.form == "name"):
        is_registry = first.text.lower() in ("registry", "register") or (
            first.is_call and "register" in words_of(first.text)
        )
        nearest = [label.text for label in binding.labels[: 2 if binding.role == "entry" else 1]]
        return binding.value if is_registry or any(map(is_list, nearest)) else None
    if (
        others
        and not first.is_call
        and not others[0].is_call
        and is_list(others[0].text)
        and truth_of(binding.value) is not False
    ):
        is_field = first.text in data.neutral or bool(words_of(first.text) & data.cosmetic)
        if first.text == "name":
            return binding.value
        return None if is_field or (binding.form == "literal" and not truth_of(binding.value)) else first.text
    return None


def _what_it_does(name: str, is_new: bool, reach: Reach | None) -> str | None:
    """None if it seems to do nothing that can't be undone. The calls of a new tool are judged by themselves."""
    parts = name.split(".")
    if kind := effect_by_name(name):
        return f"by its name it {DOING[kind]}"
    if is_new:
        return None
    acts = next((found for part in parts[::-1] if reach and (found := reach.acts_of(part)) is not None), None)
    if acts:
        return f"it {DOING[acts[0].kind]}"
    words, data = words_of(name), load_safeguards()
    known = load_libraries().named_tool(name)
    if known and known.effect in DOING and not words & data.reading:
        return f"by its name it {DOING[known.effect]}"
    is_harmless = acts is not None or known or words & data.reading
    return (
        "by its name it acts"
        if words & (data.powers | data.acting) - data.tool_homes and not words & data.reading
        else None
        if is_harmless
        else "what it does is not known"
    )
