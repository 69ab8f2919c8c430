"""n8n: a list of nodes, and `connections` by the name of the node that each wire leaves."""

import re
from collections.abc import Iterator
from typing import Any

from grader.exports.document import listed, mapping, text
from grader.exports.flow import Flow, Node

OWN_PACKAGES = {"n8n-nodes-base": "", "@n8n/n8n-nodes-langchain": "langchain."}
NOT_IN_A_TOOL_NAME = re.compile(r"[^a-zA-Z0-9_-]+")


def is_flow(value: dict[str, Any]) -> bool:
    return any("n8n-nodes-" in text(node, "type") for node in listed(value, "nodes"))


def read(flow: Flow, value: dict[str, Any]) -> None:
    flow.name, flow.id, flow.settings = text(value, "name"), text(value, "id"), mapping(value, "settings")
    for position, entry in enumerate(listed(value, "nodes")):
        at, name, written = (*flow.at, "nodes", position), text(entry, "name"), text(entry, "type")
        settings = mapping(entry, "parameters")
        node = Node(name, written, _kind(written), (*at, "type"), settings, (*at, "parameters"), (*at, "name"))
        node.disabled = bool(text(entry, "disabled"))
        node.called_as = text(settings, "toolName") or NOT_IN_A_TOOL_NAME.sub("_", node.name)
        if node.kind.startswith("langchain.tool"):  # older versions of these have a setting for it
            node.called_as = text(settings, "name") or node.called_as
        flow.add(name, node)
    for name, wires in mapping(value, "connections").items():
        for purpose, target_name in _wires(mapping(wires)):
            for source, target in flow.ends(name, target_name):
                if purpose == "main":
                    source.following.append(target)
                else:
                    (target.tools if purpose == "ai_tool" else target.parts).append(source)
    _put_approvals_on_their_tools(flow)


def _kind(written: str) -> str:
    """`gmailTool` is the `gmail` node, given to an agent."""
    package, _, name = written.rpartition(".")
    if package not in OWN_PACKAGES:
        return written
    return OWN_PACKAGES[package] + (name if OWN_PACKAGES[package] else name.removesuffix("Tool"))


def _wires(by_purpose: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for purpose, outputs in by_purpose.items():
        for output in listed(outputs):
            yield from ((purpose, text(wire, "node")) for wire in listed(output) or [output] if wire)


def _put_approvals_on_their_tools(flow: Flow) -> None:
    """A review node stands between an agent and the tools that it guards."""
    for review in flow.nodes.values():
        if review.meaning.role == "gate":
            for tool in review.tools:
                tool.needs_approval = True
