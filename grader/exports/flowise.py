"""Flowise: in a chatflow the parts point into their chain or agent, and in an agentflow the edges are its steps."""

from typing import Any

from grader.exports.document import Keys, embedded, listed, mapping, text
from grader.exports.flow import Flow, Node

STEP_INPUTS = ("sequentialNode", "llmNode", "supervisor", "promptValues", "functionInputVariables", "input")
ACTING_CATEGORIES = ("Agent", "Chains", "Engine", "Multi Agents", "Sequential Agents", "Tools", "Utilities")
KNOWLEDGE = ("agentKnowledgeDocumentStores", "agentKnowledgeVSEmbeddings")


def is_flow(value: dict[str, Any]) -> bool:
    return any("baseClasses" in mapping(node, "data") for node in listed(value, "nodes"))


def read(flow: Flow, value: dict[str, Any]) -> None:
    flow.name = text(value, "name")
    inner: dict[Node, str] = {}  # the nodes inside an iteration, each with the key of that
    for position, entry in enumerate(listed(value, "nodes")):
        data, at = mapping(entry, "data"), (*flow.at, "nodes", position, "data")
        node = flow.add(text(entry, "id"), _node(data, at))
        node.named_at = (*at[:-1], "id")
        if around := text(entry, "parentNode"):
            inner[node] = around
        _add_listed_tools(flow, node, may_ask=not around)
    for edge in listed(value, "edges"):
        _, has_input, anchor = text(edge, "targetHandle").partition("-input-")
        into = anchor.partition("-")[0]
        for source, target in flow.ends(text(edge, "source"), text(edge, "target")):
            if not has_input or into in STEP_INPUTS:
                source.following.append(target)
            else:
                (target.tools if into == "tools" else target.parts).append(source)
    _close_cycles(flow, inner)
    is_agentflow = any(node.type.endswith("Agentflow") for node in flow.nodes.values())
    is_team = any(node.type == "supervisor" or node.type.startswith("seq") for node in flow.nodes.values())
    flow.settings = {"type": "agentflow" if is_agentflow else "team" if is_team else "chatflow"}


def _node(data: dict[str, Any], at: Keys) -> Node:
    written, settings = text(data, "name"), mapping(data, "inputs")
    name = text(settings, "agentName") or text(settings, "llmNodeName") or text(settings, "workerName")
    category, selected = text(data, "category"), text(settings, "toolAgentflowSelectedTool")
    kind = selected or (category if category and not category.startswith(ACTING_CATEGORIES) else written)
    node = Node(name or text(data, "label"), written, kind, (*at, "name"), settings, (*at, "inputs"))
    if selected:
        node.type, node.settings = node.kind, mapping(settings, "toolAgentflowSelectedToolConfig") | settings
    node.called_as = text(settings, "name") or text(settings, "toolName")
    return node


def _add_listed_tools(flow: Flow, agent: Node, may_ask: bool) -> None:
    """Inside an iteration, Flowise ignores a tool's wish for approval."""
    for position, entry in enumerate(listed(embedded(agent.settings.get("agentTools")))):
        if kind := text(entry, "agentSelectedTool"):
            at, config = (*agent.settings_at, "agentTools", position), "agentSelectedToolConfig"
            tool = Node(kind, kind, kind, (*at, "agentSelectedTool"), mapping(entry, config), (*at, config))
            tool.needs_approval = may_ask and bool(text(entry, "agentSelectedToolRequiresHumanInput"))
            tool.called_as = text(tool.settings, "name")
            flow.add_tool(agent, tool)
    for key in KNOWLEDGE:
        for position, entry in enumerate(listed(agent.settings, key)):
            name, at = text(entry, "knowledgeName") or text(entry, "documentStore"), (*agent.settings_at, key, position)
            called = name.rpartition(":")[2].lower().replace(" ", "_")
            flow.add_tool(agent, Node(called, "retrieverTool", "retrieverTool", at, {}, at))


def _close_cycles(flow: Flow, inner: dict[Node, str]) -> None:
    """A loop's way back is a setting, and an iteration's steps only lie inside it."""
    by_name = {node.name.lower(): node for node in flow.nodes.values()}
    reached = {target for node in flow.nodes.values() for target in node.following}
    for node in flow.nodes.values():
        back = flow.nodes.get(text(node.settings, "loopBackToNode").partition("-")[0])
        if back := back or by_name.get(text(node.settings, "loopToName").lower()):
            node.following.append(back)
        if text(node.settings, "interrupt"):
            for tool in node.tools:
                tool.needs_approval = True
    for node, key in inner.items():
        if (around := flow.nodes.get(key)) and node not in reached:
            around.following.append(node)
        if around and not node.following:
            node.following.append(around)
