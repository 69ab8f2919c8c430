import json

import pytest

from tests.frameworks.harness import findings
from tests.support.exports import DIFY, DIFY_TOOL, FLOWISE, LANGFLOW, dify_flow, flowise_flow, langflow_flow

LLM = {"start": {"type": "start"}, "llm": {"type": "llm"}}
AGENT_CHAT = """\
app: {mode: agent-chat}
model_config:
  agent_mode:
    max_iteration: 7
    tools: [{provider_id: code, tool_name: simple_code, enabled: %s}]
"""
START = {"start": ("startAgentflow", {})}
CHAT = {"in": ("ChatInput", {}), "agent": ("Agent", {})}
COMPONENT = "import subprocess\nclass Mine(Component):\n    def build(self):\n        return %s\n"


def after_llm(**data):
    return dify_flow(LLM | {"step": data}, "start > llm > step")


def dify_code(source):
    variables = [{"variable": "text", "value_selector": [source, "text"]}]
    return after_llm(type="code", code="def main(text):\n    return {'result': eval(text)}\n", variables=variables)


def dify_loop(**data):
    inside = {"llm": {"type": "llm", "parentId": "loop"}}
    return dify_flow(LLM | inside | {"loop": {"type": "loop", "start_node_id": "llm", **data}}, "start > loop")


def agentflow(asks):
    tools = [{"agentSelectedTool": "gmail", "agentSelectedToolRequiresHumanInput": asks}]
    return flowise_flow(START | {"agent": ("agentAgentflow", {"agentTools": tools})}, "start > agent")


def review_cycle(tested):
    test = ("seqCondition", {"conditionUI": json.dumps([{"variable": tested}])})
    nodes = {"start": ("seqStart", {}), "write": ("seqLLMNode", {}), "test": test}
    return flowise_flow(nodes | {"loop": ("seqLoop", {"loopToName": "write"})}, "start > write > test > loop")


def langflow_tool(kind, **values):
    return langflow_flow(CHAT | {"tool": (kind, values)}, "in > agent.input_value", "tool > agent.tools")


CASES = {
    "Dify: an agent node": (DIFY, {"actions": "middle", "cap": 3, "observability": "middle", "guessed": []}),
    "Dify: an agent app": (
        AGENT_CHAT % "true",
        {"actions": "higher", "environment": "middle", "cap": 7, "observability": "lower"},
    ),
    "Dify: one model": (dify_flow(LLM, "start > llm"), {"sure actions": "lower", "sure orchestration": "lower"}),
    "Flowise: a cycle that counts": (review_cycle("$flow.state.messages.length"), {"orchestration": "middle"}),
    "Flowise: a cycle that doesn't": (review_cycle("$flow.state.verdict"), {"sure orchestration": "higher"}),
    "Dify: a tool that is off": (AGENT_CHAT % "false", {"actions": "lower"}),
    "Dify: no model": (dify_flow(LLM | {"llm": {"type": "http-request"}}, "start > llm"), {"status": "no_agent"}),
    "Dify: two models": (after_llm(type="llm"), {"actions": "lower", "orchestration": "lower"}),
    "Dify: a search that the model wrote": (
        after_llm(type="tool", **DIFY_TOOL, tool_parameters={"query": {"value": "{{#llm.text#}}"}}),
        {"actions": "middle", "orchestration": "lower"},
    ),
    "Dify: code runs the model's text": (dify_code("llm"), {"sure actions": "higher", "environment": "middle"}),
    "Dify: a loop until the model is done": (
        dify_loop(loop_count=4, break_conditions=[{"variable_selector": ["llm", "text"]}]),
        {"orchestration": "middle", "cap": 4},
    ),
    "Dify: a fixed number of rounds": (dify_loop(loop_count=4), {"orchestration": "lower"}),
    "Flowise: a chatflow": (FLOWISE, {"actions": "middle", "environment": "middle", "cap": 6, "guessed": []}),
    "Flowise: a backup": (json.dumps({"ChatFlow": [{"flowData": FLOWISE}]}), {"actions": "middle", "cap": 6}),
    "Flowise: an agentflow has no cap": (agentflow(False), {"orchestration": "higher", "human": "higher"}),
    "Flowise: each call is approved": (agentflow(True), {"orchestration": "middle", "human": "lower"}),
    "Flowise: a loop back": (
        flowise_flow(
            START
            | {"judge": ("conditionAgentAgentflow", {}), "loop": ("loopAgentflow", {"loopBackToNode": "judge-J"})},
            "start > judge > loop",
        ),
        {"orchestration": "middle", "cap": 5},
    ),
    "Langflow: an agent": (LANGFLOW, {"actions": "middle", "environment": "middle", "cap": 15, "guessed": []}),
    "Langflow: an interpreter": (langflow_tool("PythonREPLComponent"), {"actions": "higher", "environment": "higher"}),
    "Langflow: an interpreter that is off": (
        langflow_tool("PythonREPLComponent", tools_metadata=[{"name": "run", "status": False}]),
        {"actions": "lower"},
    ),
    "Langflow: an approved tool": (
        langflow_tool("URL", tools_metadata=[{"name": "fetch", "approval_actions": ["approve"]}]),
        {"human": "lower"},
    ),
    "Langflow: a component that runs commands": (
        langflow_tool("Mine", code=COMPONENT % "subprocess.run(self.command, shell=True)"),
        {"actions": "higher", "environment": "higher"},
    ),
    "Langflow: a component that doesn't": (langflow_tool("Mine", code=COMPONENT % "self.text"), {"actions": "middle"}),
    "Langflow: a known MCP server": (
        langflow_tool("MCPTools", mcp_server={"config": {"command": "uvx", "args": ["mcp-shell-server"]}}),
        {"sure actions": "higher"},
    ),
    "Langflow: the answer is run": (
        langflow_flow(CHAT | {"run": ("PythonREPLComponent", {})}, "in > agent.input_value > run.python_code"),
        {"sure actions": "higher"},
    ),
    "Langflow: no model": (
        langflow_flow(CHAT | {"agent": ("ChatOutput", {})}, "in > agent.input_value"),
        {"status": "no_agent"},
    ),
}


def file_of(text):
    return {"flow.json" if text.startswith("{") else "flow.yml": text}


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_grades(facts_of, text, expected):
    found = findings(facts_of(file_of(text)))
    assert {name: found[name] for name in expected} == expected


def test_code_that_runs_only_the_request_is_no_action(facts_of):
    assert not any(system.actions for system in facts_of(file_of(dify_code("start"))).systems)


@pytest.mark.parametrize(
    ("text", "name", "on_its_line", "who"),
    [
        (DIFY, "tavily_search", "tavily_search", "anyone"),
        (FLOWISE, "search", "serper", "anyone"),
        (LANGFLOW, "web", "URL", "signed_in"),
    ],
    ids=["Dify", "Flowise", "Langflow"],
)
def test_a_tool_has_its_name_line_and_outside_text(facts_of, text, name, on_its_line, who):
    [system] = facts_of(file_of(text)).systems
    [tool] = system.actions
    assert (tool.name, tool.brings, system.triggers[0].who) == (name, "web", who)
    assert on_its_line in text.split("\n")[tool.place.line - 1]
