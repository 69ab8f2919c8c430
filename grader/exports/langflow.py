"""Langflow: components, each with its fields and its Python, and edges from an output into a field."""

from dataclasses import replace
from typing import Any

from grader.exports.document import MalformedError, embedded, listed, mapping, text, under
from grader.exports.flow import Flow, Node

PART_FIELDS = ("llm", "agent_llm", "model", "language_model", "memory", "embedding", "embedding_model", "retriever")
MAX_FIELDS = 2000  # of a component, whose tools each get a copy of them
MAX_GIVEN_TOOLS = 20_000  # in one flow, where each edge may give all of a component's


def is_flow(value: dict[str, Any]) -> bool:
    return any("template" in mapping(node, "data", "node") for node in listed(value, "data", "nodes"))


def read(flow: Flow, value: dict[str, Any]) -> None:
    flow.name, flow.id = text(value, "name"), text(value, "id")
    for position, entry in enumerate(listed(value, "data", "nodes")):
        data, at = mapping(entry, "data"), (*flow.at, "data", "nodes", position, "data")
        # A bundle's component is written `ext:duckduckgo:DuckDuckGoSearchComponent@official`.
        written = text(data, "type") or "note"
        kind = written.rpartition(":")[2].partition("@")[0]
        fields = mapping(data, "node", "template").items()
        settings = {name: under(each, "value") for name, each in fields if not text(each, "password")}
        node = Node(
            text(data, "node", "display_name"), written, kind, (*at, "type"), settings, (*at, "node", "template")
        )
        node.has_own_code = bool(text(data, "node", "edited"))
        flow.add(text(entry, "id"), node).named_at = (*at, "id")
    calls: dict[Node, list[Node]] = {}
    given = 0
    for edge in listed(value, "data", "edges"):
        into, key = _target_field(edge), text(edge, "source")
        for source, target in flow.ends(key, text(edge, "target")):
            if into == "tools":
                if source not in calls:
                    calls[source] = _calls(flow, source)
                target.tools += calls[source]
                if (given := given + len(calls[source])) > MAX_GIVEN_TOOLS:
                    raise MalformedError
            elif into in PART_FIELDS:
                target.parts.append(source)
            else:
                source.following.append(target)
                earlier = listed(target.settings, into)
                earlier.append(f"{{{{{key}}}}}")
                target.settings[into] = earlier


def _target_field(edge: Any) -> str:
    """Earlier releases wrote only a text: JSON with œ for its quotes, or `type|field|node`."""
    written = text(edge, "targetHandle")
    handle = mapping(edge, "data", "targetHandle") or embedded(written.replace("œ", '"'))
    return text(handle, "fieldName") or written.partition("|")[2].partition("|")[0]


def _calls(flow: Flow, component: Node) -> list[Node]:
    """In tool mode, each of a component's outputs is a tool that can be renamed, switched off or held for approval."""
    if len(component.settings) > MAX_FIELDS:
        raise MalformedError
    entries = [entry for entry in listed(component.settings, "tools_metadata") if text(entry, "name")]
    calls = (
        replace(
            component,
            settings=component.settings | {"called_as": text(entry, "name")},
            called_as=text(entry, "name"),
            needs_approval=bool(listed(entry, "approval_actions")),
            disabled=entry.get("status") is False,
        )
        for entry in entries
    )
    return list(map(flow.with_meaning, calls)) or [component]
