"""Dify: an app with either a graph of nodes, or one model and its tools."""

from typing import Any

from grader.exports.document import Keys, listed, mapping, text, under
from grader.exports.flow import Flow, Node


def is_flow(value: dict[str, Any]) -> bool:
    return bool(text(value, "app", "mode") and (mapping(value, "workflow", "graph") or mapping(value, "model_config")))


def read(flow: Flow, value: dict[str, Any]) -> None:
    flow.name, flow.settings = text(value, "app", "name"), {"mode": text(value, "app", "mode")}
    if graph := mapping(value, "workflow", "graph"):
        _read_graph(flow, graph, (*flow.at, "workflow", "graph"))
    else:
        _read_single_model(flow, mapping(value, "model_config"))


def _read_single_model(flow: Flow, config: dict[str, Any]) -> None:
    mode, at = flow.settings["mode"], (*flow.at, "model_config")
    is_agent = mode == "agent-chat" or text(config, "agent_mode", "enabled")
    settings: dict[str, Any] = {key: config[key] for key in ("agent_mode", "pre_prompt") if key in config}
    app = Node(flow.name, mode, "agent-chat" if is_agent else "llm", (*flow.at, "app", "mode"), settings, at)
    flow.add("app", app).named_at = (*flow.at, "app", "name")
    if is_agent:
        _add_tools(flow, app, listed(config, "agent_mode", "tools"), (*at, "agent_mode", "tools"))
        if listed(config, "dataset_configs", "datasets", "datasets"):  # an agent is given its knowledge as a tool
            kind, where = "knowledge-retrieval", (*at, "dataset_configs", "datasets")
            flow.add_tool(app, Node("dataset", kind, kind, where, {}, where))


def _read_graph(flow: Flow, graph: dict[str, Any], graph_at: Keys) -> None:
    inner: dict[Node, str] = {}  # the nodes inside an iteration or a loop, each with the key of that
    for position, entry in enumerate(listed(graph, "nodes")):
        data, at = mapping(entry, "data"), (*graph_at, "nodes", position, "data")
        kind = text(data, "type") or "note"
        node = _tool(data, at) if kind == "tool" else Node(text(data, "title"), kind, kind, (*at, "type"), data, at)
        flow.add(text(entry, "id"), node).named_at = (*at, "title")
        if around := text(entry, "parentId"):
            inner[node] = around
        for name, parameter in mapping(data, "agent_parameters").items():
            _add_tools(flow, node, listed(parameter, "value"), (*at, "agent_parameters", name, "value"))
            if name.startswith("mcp_server") and (servers := under(parameter, "value")):
                where = (*at, "agent_parameters", name)
                flow.add_tool(node, Node(name, "mcp", "mcp", where, {"servers_config": servers}, where))
    for edge in listed(graph, "edges"):
        for source, target in flow.ends(text(edge, "source"), text(edge, "target")):
            source.following.append(target)
    for key, node in flow.nodes.items():
        if first := text(node.settings, "start_node_id"):
            node.following += [target for _, target in flow.ends(key, first)]
    for node, around in inner.items():
        if not node.following and around in flow.nodes:
            node.following.append(flow.nodes[around])


def _add_tools(flow: Flow, agent: Node, entries: list[Any], at: Keys) -> None:
    for position, entry in enumerate(entries):
        if text(entry, "tool_name") and entry.get("enabled", True):
            flow.add_tool(agent, _tool(entry, (*at, position)))


def _tool(data: dict[str, Any], at: Keys) -> Node:
    """Its kind is `provider/tool` for a plug-in, whose provider may be written `langgenius/tavily/tavily`."""
    name, provider = text(data, "tool_name"), text(data, "provider_name") or text(data, "provider_id")
    source = text(data, "provider_type") or text(data, "type")
    owner = source if source in ("api", "workflow", "mcp") else provider.rpartition("/")[2]
    return Node(name, f"{provider}/{name}", f"{owner}/{name}", (*at, "tool_name"), data, at)
