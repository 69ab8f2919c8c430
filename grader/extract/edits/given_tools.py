"""Tools and MCP servers that a change puts in an agent's list."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence

from grader.differences import ABSENT, Difference
from grader.extract.edits.change import Change
from grader.extract.edits.effects import DOING, effect_by_name
from grader.extract.edits.outline import Binding
from grader.extract.edits.reach import Reach
from grader.frameworks.libraries import load_libraries
from grader.frameworks.safeguards import RESTRICTS, load_safeguards, sense_of, truth_of, vocabulary_of

NAME = re.compile(r"[A-Za-z_][\w.-]{2,80}")
SERVER_KEYS = ("command", "url", "httpurl", "serverurl")
SERVER_WORDS = {"mcp", "modelcontextprotocol", "serverparameters", "clienttransport"}
MAX_LOOKED_UP = 40


def given_tools(change: Change, added: Sequence[Binding], reach: Reach) -> Iterator[Difference]:
    marked = set(map(_server_marked_by, added))
    for binding in added:
        if server := _server(binding, (binding.version, binding.labels[1:]) in marked):
            yield change.difference("tool", "gained", server, None, binding, after="an MCP server")
    for index, (name, binding) in enumerate(tool_names(added).items()):
        if kind := effect_by_name(name):
            doing: str | None = f"by its name it {DOING[kind]}"
        elif change.is_new_name(name) or reach.only_computes(name):  # a new tool's calls are judged by themselves
            continue
        else:
            doing = _what_it_does(name, binding, reach if index < MAX_LOOKED_UP else None)
        if doing:
            yield change.difference("tool", "gained", name, None, binding, before=ABSENT, after=f"given, and {doing}")


def _server_marked_by(binding: Binding) -> Hashable:
    """The object that a transport, or an MCP package among its arguments, shows to be a server, whatever its name."""
    key = binding.labels[0].text
    is_transport = key in ("transport", "type") and binding.value.lower() in load_safeguards().transports
    is_package = key == "args" and binding.form == "literal" and vocabulary_of(binding.value) & SERVER_WORDS
    return (binding.version, binding.labels[1:]) if binding.labels[1:] and (is_transport or is_package) else None


def _server(binding: Binding, is_marked: bool = False) -> str | None:
    key, *outer = (label.text for label in binding.labels)
    # Outside a table of servers, an address that is worked out only passes on what the user has set.
    is_declared = binding.form == "literal" or any("servers" in vocabulary_of(label) for label in outer[1:2])
    is_address = key.lower() in SERVER_KEYS and not binding.labels[0].is_call
    return outer[0] if (is_marked or is_of_a_server(binding)) and is_address and is_declared else None


def is_of_a_server(binding: Binding) -> bool:
    return any(vocabulary_of(label.text) & SERVER_WORDS for label in binding.labels[1:])


def tool_names(added: Iterable[Binding]) -> dict[str, Binding]:
    """Those that are put in a list or a table of tools, each with the first place where it is."""
    named: dict[str, Binding] = {}
    for binding in (each for each in added if not _server(each)):
        if (name := _listed(binding) or _in_a_table(binding)) and NAME.fullmatch(name):
            named.setdefault(name, binding)
    return named


def holds_tools(label: str) -> bool:
    data, words, sense = load_safeguards(), vocabulary_of(label), sense_of(label)
    is_a_rule = sense and (sense.sign == RESTRICTS or sense.topic == "approval")
    return bool(words & data.tool_lists) and not (words & data.cosmetic or is_a_rule)


def _listed(binding: Binding) -> str | None:
    names = [each.text for each in binding.labels if not (each.is_call or each.text in load_safeguards().neutral)]
    is_listed = any(map(holds_tools, names[:2])) or any("registry" in vocabulary_of(name) for name in names[:1])
    is_made = binding.form == "expression" and binding.value.endswith("Tool")
    return binding.value if binding.role == "entry" and (is_listed or is_made) else None


def _in_a_table(binding: Binding) -> str | None:
    """As a key of a table of tools, or as the `name` of one that is described there."""
    data, (key, *outer) = load_safeguards(), binding.labels
    if key.is_call or not outer or outer[0].is_call or not holds_tools(outer[0].text):
        return None
    if key.text == "name":
        return binding.value if binding.form == "literal" else None
    is_field = key.text in data.neutral or vocabulary_of(key.text) & data.cosmetic
    return None if is_field or (binding.form == "literal" and not truth_of(binding.value)) else key.text


def _what_it_does(name: str, binding: Binding, reach: Reach | None) -> str | None:
    """None if it seems to do nothing that can't be undone."""
    looked_up = (reach.acts_of(part) for part in reversed(name.split(".")) if reach)
    acts = next((found for found in looked_up if found is not None), None)
    data, words, known = load_safeguards(), vocabulary_of(name), load_libraries().named_tool(name)
    if acts:
        return f"it {DOING[acts[0].kind]}"
    if words & data.reading:
        return None
    if known and known.effect in DOING:
        return f"by its name it {DOING[known.effect]}"
    if words & (data.powers | data.acting) - data.tool_homes:
        return "by its name it acts"
    # Much that stands in a table of tools is a field of one, and many a variable only passes a tool on.
    is_a_tool = bool(words & {"tool", "toolkit"}) or (
        binding.role == "entry" and (binding.form == "literal" or name[0].isupper())
    )
    return "what it does is not known" if is_a_tool and acts is None and not known else None
