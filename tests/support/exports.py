"""Small workflow exports."""

import json
from itertools import pairwise

import yaml

PRIVATE = ("Harbour account", "Mrs Ada Pinned", "ferry-pass", "tide-word")


def n8n_flow(nodes, *wires, **rest):
    """A node is its short type, or that and its parameters. A wire is `A > B > C`, or `Tool @ Agent`."""
    entries, connections = [], {}
    for name, node in nodes.items():
        kind, parameters, *flags = (node, {}) if isinstance(node, str) else node
        package = "@n8n/n8n-nodes-" if kind.startswith("langchain.") else "" if "." in kind else "n8n-nodes-base."
        entries.append({"parameters": parameters, "name": name, "type": package + kind, **dict.fromkeys(flags, True)})
    for wire in wires:
        purpose, mark = ("ai_tool", " @ ") if " @ " in wire else ("main", " > ")
        for source, target in pairwise(wire.split(mark)):
            connections.setdefault(source, {}).setdefault(purpose, [[]])[0].append({"node": target})
    return {**rest, "nodes": entries, "connections": connections}


def dify_flow(nodes, *wires):
    """A node is its data. `parentId` is moved to where Dify has it."""
    entries = [
        {"id": key, "parentId": data.get("parentId"), "data": {"title": key} | data} for key, data in nodes.items()
    ]
    graph = {"edges": _edges(wires), "nodes": entries}
    variables = [{"name": "harbour", "value": PRIVATE[2]}]
    workflow = {"environment_variables": variables, "graph": graph}
    return yaml.safe_dump({"app": {"mode": "workflow"}, "kind": "app", "workflow": workflow})


def flowise_flow(nodes, *wires):
    """A node is its type and its inputs."""
    entries = [
        {"id": key, "data": {"label": key, "name": kind, "baseClasses": [], "credential": PRIVATE[3], "inputs": inputs}}
        for key, (kind, inputs) in nodes.items()
    ]
    edges = _edges(wires, lambda field: {"targetHandle": f"x-input-{field}-Tool"})
    return json.dumps({"nodes": entries, "edges": edges}, indent=1)


def langflow_flow(nodes, *wires):
    """A node is its type and the values of its fields."""
    entries = []
    for key, (kind, values) in nodes.items():
        template = {name: {"value": value} for name, value in values.items()}
        template["pass_phrase"] = {"value": PRIVATE[3], "password": True}
        entries.append({"id": key, "data": {"type": kind, "node": {"display_name": key, "template": template}}})
    edges = _edges(wires, lambda field: {"data": {"targetHandle": {"fieldName": field}}})
    return json.dumps({"data": {"nodes": entries, "edges": edges}}, indent=1)


def _edges(wires, into=None):
    """`A > B.tools` ends in B's field of that name."""
    ends = (pair for wire in wires for pair in pairwise(wire.split(" > ")))
    parts = ((source.partition(".")[0], *target.partition(".")[::2]) for source, target in ends)
    return [{"source": source, "target": target, **(into(field) if field else {})} for source, target, field in parts]


def n8n(kind="langchain.agent", indent=1, disabled=False):
    fields = [{"name": "API key", "value": PRIVATE[3]}, {"name": "port", "value": "Oban"}]
    headers = {"parameters": [{"name": "X-Pass", "value": PRIVATE[2]}]}
    nodes = {
        "Start 🚢": "manualTrigger",
        "Timetable": ("httpRequestTool", {"headerParameters": headers, "fields": fields}),
        "Planner": (kind, {"options": {"maxIterations": 4}}, *["disabled"] * disabled),
    }
    pinned = {"Start": [{"json": {"customer": PRIVATE[1], "type": "@n8n/n8n-nodes-langchain.lmChatOpenAi"}}]}
    flow = n8n_flow(nodes, "Start 🚢 > Planner", "Timetable @ Planner", pinData=pinned)
    flow["nodes"][1]["credentials"] = {"httpAuth": {"id": "7", "name": PRIVATE[0]}}
    return json.dumps(flow, indent=indent)


DIFY_TOOL = {"provider_name": "langgenius/tavily/tavily", "tool_name": "tavily_search", "enabled": True}
DIFY_AGENT = {"type": "agent", "agent_strategy_name": "ReAct", "agent_parameters": {"tools": {"value": [DIFY_TOOL]}}}
DIFY = dify_flow({"start": {"type": "start"}, "agent": DIFY_AGENT}, "start > agent")
FLOWISE = flowise_flow({"agent": ("toolAgent", {"maxIterations": "6"}), "web": ("serper", {})}, "web > agent.tools")
LANGFLOW = langflow_flow({"agent": ("Agent", {"max_iterations": 15}), "web": ("URL", {})}, "web > agent.tools")
