"""Exports made to hang or crash the readers, and sound ones for the fuzzer to mutate."""

import json

from tests.engine.workflows import test_n8n, test_other_platforms
from tests.support.exports import DIFY, langflow_flow, n8n_flow

SHELL = ("executeCommandTool", {"command": "={{ $fromAI('command') }}"})
TEST = ("if", {"left": "={{ $json.output }}"})
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(60))

EXPORTS = [
    *({"flow.json": json.dumps(flow, indent=1)} for flow, _ in test_n8n.CASES.values()),
    *(test_other_platforms.file_of(text) for text, _ in test_other_platforms.CASES.values()),
]


def wild(nodes=(), *wires, **rest):
    """An agent with a shell, among other nodes."""
    own = {"Start": "manualTrigger", "Agent": "langchain.agent", "Shell": SHELL}
    return {"flow.json": json.dumps(n8n_flow(own | dict(nodes), "Start > Agent", "Shell @ Agent", *wires, **rest))}


def many(node, count):
    return {f"N{n}": node for n in range(count)}


def chain(count):
    return " > ".join(["Agent", *many(None, count), "Agent"])


SURVIVED = {
    "export-long-cycle": wild(many(TEST, 4000), chain(4000)),
    "export-dense-wires": wild(many(TEST, 200), *(f"N{a} > N{b}" for a in range(200) for b in range(200)), chain(200)),
    "export-tool-cycle": wild(many("langchain.agentTool", 2), "Agent @ N0 @ N1 @ Agent"),
    "export-calls-itself": wild(
        {"In": "executeWorkflowTrigger", "Call": ("langchain.toolWorkflow", {"workflowId": "w"})},
        *("In > Agent", "Call @ Agent"),
        id="w",
    ),
    "export-long-expression": wild({"N0": ("gmail", {"message": "$('" * 200_000})}, chain(1)),
    "export-long-code": wild({"N0": ("code", {"jsCode": "eval(" * 30_000})}, chain(1)),
    "export-blank-code": wild({"N0": ("code", {"jsCode": " \n" * 90_000})}, chain(1)),
    "export-surrogates": wild({"\ud800": ("\ud800.\ud800", {"\ud800": "\ud800"})}, "\ud800 @ Agent"),
}
ADMITTED = {
    "export-too-many-nodes": wild(many("set", 6000)),
    "export-deep-json": {"flow.json": wild()["flow.json"][:-1] + ', "x": ' + "[" * 400_000},
    "export-deep-yaml": {"flow.yml": DIFY + "x: " + "[" * 400_000},
    "export-many-tools": {
        "flow.json": langflow_flow(
            {"agent": ("Agent", {}), "web": ("URL", {"tools_metadata": [{"name": "t"}] * 5000})},
            *["web > agent.tools"] * 5000,
        )
    },
    "export-aliases": {"flow.yml": DIFY + ALIASES},
}
