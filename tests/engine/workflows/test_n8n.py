import json

import pytest

from grader.scoring.any_agent import rules_on_agent
from tests.frameworks.harness import findings
from tests.support.exports import n8n, n8n_flow

AGENT = {"Start": "manualTrigger", "Agent": "langchain.agent"}
OUTPUT = "={{ $json.output }}"
TEST = ("if", {"conditions": [{"leftValue": OUTPUT}]})
ASK = ("slack", {"operation": "sendAndWait", "message": OUTPUT})
MAIL = ("gmail", {"message": "={{ $('Agent').item.json.output }}"})


def with_tool(tool, agent="langchain.agent"):
    return n8n_flow(AGENT | {"Agent": agent, "Tool": tool}, "Start > Agent", "Tool @ Agent")


def with_steps(*steps, wires=()):
    named = dict(zip("ABCD", steps, strict=False))
    return n8n_flow(AGENT | named, " > ".join(["Start", "Agent", *named]), *wires)


@pytest.fixture
def read(facts_of):
    return lambda flow, **files: facts_of({"flow.json": json.dumps(flow, indent=1), **files})


def routed(name):
    steps = {"Route": ("switch", {"value": OUTPUT}), "Call": ("executeWorkflow", {"workflowId": name})}
    called = (
        n8n_flow({"In": "executeWorkflowTrigger", "Step": step}, "In > Step", name=title)
        for title, step in (("Helper", "langchain.chainLlm"), ("Plain", "set"))
    )
    return [n8n_flow(AGENT | steps, "Start > Agent > Route > Call"), *called]


CASES = {
    "no tool": (with_steps(), {"actions": "lower", "orchestration": "lower", "observability": "middle", "guessed": []}),
    "a calculator": (with_tool("langchain.toolCalculator"), {"actions": "middle", "environment": "lower", "cap": 10}),
    "a high cap": (
        with_tool("gmailTool", ("langchain.agent", {"options": {"maxIterations": 5000}})),
        {"orchestration": "higher", "environment": "middle"},
    ),
    "a disabled tool": (with_tool(("gmailTool", {}, "disabled")), {"actions": "lower"}),
    "a shell": (
        with_tool(("executeCommandTool", {"command": "={{ $fromAI('command') }}"})),
        {"sure actions": "higher", "sure environment": "higher"},
    ),
    "a fixed command": (with_tool(("executeCommandTool", {"command": "uptime"})), {"actions": "middle"}),
    "code that evaluates": (with_tool(("langchain.toolCode", {"jsCode": "return eval(query)"})), {"actions": "higher"}),
    "Python that evaluates": (
        with_tool(("langchain.toolCode", {"language": "python", "pythonCode": "return eval(_query)"})),
        {"actions": "higher", "environment": "higher"},
    ),
    "code that only says eval": (
        with_tool(("langchain.toolCode", {"jsCode": "// no eval(query)\nreturn query.trim()"})),
        {"sure actions": "middle", "sure environment": "lower"},
    ),
    "code that fetches": (
        with_tool(("langchain.toolCode", {"jsCode": "return await this.helpers.httpRequest({url: query})"})),
        {"actions": "middle", "environment": "middle"},
    ),
    "a hosted interpreter": (
        n8n_flow(AGENT | {"Agent": ("langchain.openAi", {"builtInTools": {"codeInterpreter": True}})}, "Start > Agent"),
        {"actions": "higher", "environment": "middle"},
    ),
    "an unknown tool": (with_tool("n8n-nodes-zorp.zorpTool"), {"actions": "middle", "sure actions": None}),
    "an unknown step": (with_steps("frobnicate"), {"sure actions": None, "sure environment": None}),
    "the answer is mailed": (with_steps(MAIL), {"actions": "lower", "environment": "middle"}),
    "a fixed text is mailed": (with_steps(("gmail", {"message": "Done"})), {"environment": "lower"}),
    "the answer is run": (with_steps(("executeCommand", {"command": OUTPUT})), {"sure actions": "higher"}),
    "the request is run": (
        with_steps(("executeCommand", {"command": "={{ $('Start').item.json.command }}"})),
        {"actions": "lower"},
    ),
    "a step's code runs the answer": (
        with_steps(("code", {"jsCode": "for (const item of $input.all()) eval(item.json.output)"})),
        {"actions": "higher"},
    ),
    "a disabled step hands on": (with_steps(("set", {}, "disabled"), MAIL), {"environment": "middle"}),
    "the answer is a query": (
        with_steps(("postgres", {"operation": "executeQuery", "query": OUTPUT})),
        {"actions": "middle", "environment": "lower"},
    ),
    "the answer is stored": (with_steps(("postgres", {})), {"actions": "lower", "environment": "lower"}),
    "a branch to a model": (with_steps(TEST, "langchain.chainLlm"), {"orchestration": "middle"}),
    "a branch to no model": (with_steps(TEST, MAIL), {"orchestration": "lower"}),
    "a cycle": (with_steps(TEST, wires=["A > Agent"]), {"sure orchestration": "higher"}),
    "a counted cycle": (
        with_steps(("if", {"conditions": [OUTPUT, "={{ $runIndex }}"]}), wires=["A > Agent"]),
        {"orchestration": "middle", "sure orchestration": None},
    ),
    "a cycle through a person": (with_steps(ASK, TEST, wires=["B > Agent"]), {"human": "middle", "cap": None}),
    "a walk through a list": (
        n8n_flow(AGENT | {"Each": "splitInBatches", "If": TEST}, "Start > Each > Agent > If > Each"),
        {"orchestration": "lower"},
    ),
    "a timed wait": (with_steps("wait"), {"human": "higher"}),
    "a wait for a form": (with_steps(("wait", {"resume": "form"})), {"human": "middle"}),
    "a review of the only tool": (
        n8n_flow(AGENT | {"Review": "slackHitlTool", "Mail": "gmailTool"}, "Start > Agent", "Mail @ Review @ Agent"),
        {"human": "lower"},
    ),
    "no history": (with_steps() | {"settings": {"saveDataSuccessExecution": "none"}}, {"observability": "higher"}),
    "a model picks a workflow that has a model": (routed("Helper"), {"sure orchestration": "middle"}),
    "a model picks a workflow that has none": (routed("Plain"), {"sure orchestration": "lower"}),
    "a model picks a missing workflow": (routed("Gone"), {"orchestration": "middle", "sure orchestration": None}),
    "an export that lost its wires": (
        n8n_flow(AGENT | {"Model": "langchain.lmChatOllama", "Mail": "gmailTool"}, "Start > Agent"),
        {"actions": "lower", "sure actions": None},
    ),
    "a bare call": (n8n_flow(AGENT | {"Agent": "langchain.openAi"}, "Start > Agent"), {"status": "no_agent"}),
    "an unconnected agent": (n8n_flow(AGENT | {"Set": "set"}, "Start > Set"), {"status": "no_agent"}),
    "an agent that is run by hand": (n8n_flow(AGENT | {"Mail": MAIL}, "Agent > Mail"), {"environment": "middle"}),
    "a loose agent beside a live one": (
        n8n_flow(AGENT | {"Old": "langchain.agent", "Mail": "gmail"}, "Start > Agent", "Old > Mail"),
        {"environment": "lower"},
    ),
    "the answer is posted to a sandbox": (
        with_steps(("httpRequest", {"method": "POST", "url": "http://sandbox/v1/sandbox/run", "body": OUTPUT})),
        {"actions": "higher", "environment": "middle"},
    ),
    "the answer is posted": (
        with_steps(("httpRequest", {"method": "POST", "url": "https://example.com/exec", "body": OUTPUT})),
        {"actions": "lower", "environment": "middle"},
    ),
    "an unknown node that may be an agent": (
        n8n_flow(AGENT | {"Agent": "n8n-nodes-zorp.claudeCode"}, "Start > Agent"),
        {"status": "not_understood"},
    ),
    "an agent cut off by damage": (n8n_flow(AGENT, "Start > Gone"), {"status": "not_understood"}),
    "a backup of several": ([with_steps(), with_tool("gmailTool")], {"actions": "middle"}),
    "a template": ({"workflow": with_tool("gmailTool")}, {"actions": "middle"}),
}


@pytest.mark.parametrize(("flow", "expected"), CASES.values(), ids=CASES)
def test_grades(read, flow, expected):
    found = findings(read(flow))
    assert {name: found[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("trigger", "who", "brings"),
    [
        ("webhook", "anyone", "web"),
        (("webhook", {"authentication": "headerAuth"}), "signed_in", "web"),
        ("langchain.chatTrigger", "operator", None),
        (("langchain.chatTrigger", {"public": True}), "anyone", "chat"),
        ("gmailTrigger", "anyone", "mail"),
        ("scheduleTrigger", "schedule", None),
        ("zorpTrigger", "unknown", None),
    ],
)
def test_who_can_start_a_flow(read, trigger, who, brings):
    [system] = read(n8n_flow(AGENT | {"Start": trigger}, "Start > Agent")).systems
    assert [(each.who, each.brings) for each in system.triggers] == [(who, brings)]


def test_a_trigger_brings_what_a_step_fetches_for_the_model(read):
    nodes = AGENT | {"Start": "scheduleTrigger", "Inbox": ("gmail", {"operation": "getAll"})}
    assert read(n8n_flow(nodes, "Start > Inbox > Agent")).systems[0].triggers[0].brings == "mail"
    assert read(n8n_flow(nodes, "Start > Agent > Inbox")).systems[0].triggers[0].brings is None


def test_tools_have_the_models_names_for_them_and_their_own_lines(read):
    flow = n8n_flow(
        AGENT | {"Read my mail": ("gmailTool", {"operation": "getAll"}), "Reply": "gmailTool"},
        *("Start > Agent", "Read my mail @ Agent", "Reply @ Agent"),
    )
    [system], lines = read(flow).systems, json.dumps(flow, indent=1).split("\n")
    assert [(each.name, each.effects[0].kind, each.brings) for each in system.actions] == [
        ("Read_my_mail", "network", "mail"),
        ("Reply", "sends", None),
    ]
    assert [lines[each.place.line - 2].strip() for each in system.actions] == [
        '"name": "Read my mail",',
        '"name": "Reply",',
    ]


@pytest.mark.parametrize(("steps", "approval"), [((ASK, TEST, MAIL), "asked"), ((ASK, MAIL), "allowed")])
def test_a_question_approves_a_step_only_if_its_answer_is_tested(read, steps, approval):
    assert read(with_steps(*steps)).systems[0].actions[-1].approval == approval


def test_a_tool_does_what_the_workflow_that_it_calls_does(read):
    nodes = {"In": "executeWorkflowTrigger", "Run": ("executeCommand", {"command": "={{ $json.query }}"})}
    called = json.dumps(n8n_flow(nodes, "In > Run", id="w7"))
    flow = with_tool(("langchain.toolWorkflow", {"workflowId": {"value": "w7"}}))
    assert findings(read(flow))["sure actions"] is None
    assert findings(read(flow, **{"called.json": called}))["sure actions"] == "higher"


def test_a_compose_file_can_switch_the_history_off(read):
    compose = "services:\n  n8n:\n    environment:\n      %s EXECUTIONS_DATA_SAVE_ON_SUCCESS=none\n"
    assert findings(read(with_steps(), **{"compose.yml": compose % "#"}))["observability"] == "middle"
    assert findings(read(with_steps(), **{"compose.yml": compose % "-"}))["observability"] == "higher"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_is_read_however_it_was_saved(facts_of, encoding):
    clean = facts_of({"flow.json": n8n()})
    assert clean.systems
    assert facts_of({"flow.json": n8n().replace("\n", "\r\n").encode(encoding)}) == clean


def test_a_bare_call_is_only_guessed_to_be_no_agent(read):
    opinions = (
        rules_on_agent(read(n8n_flow(AGENT | {"Agent": kind}, "Start > Agent"))) for kind in ("langchain.openAi", "set")
    )
    assert [(each.level, each.guessed) for each in opinions] == [("none", True), ("none", False)]


def test_an_agent_that_is_not_graded_is_listed(read):
    nodes = AGENT | {"Loose": "langchain.agent", "Off": ("langchain.agent", {}, "disabled")}
    assert [each.why for each in read(n8n_flow(nodes, "Start > Agent > Off")).left_out] == ["dead", "switched off"]


@pytest.mark.parametrize(
    ("address", "only", "kinds", "brings"),
    [
        ("https://api.githubcopilot.com/mcp/", ["get_issue"], {"network"}, "issues"),
        ("https://api.githubcopilot.com/mcp/", ["add_issue_comment"], {"sends"}, "issues"),
        ("https://example.com/mcp/", [], {"unknown"}, None),
    ],
)
def test_an_mcp_node_has_the_tools_that_it_takes_from_its_server(read, address, only, kinds, brings):
    client = ("langchain.mcpClientTool", {"endpointUrl": address, "includeTools": only})
    [tool] = read(with_tool(client)).systems[0].actions
    assert ({effect.kind for effect in tool.effects}, tool.brings) == (kinds, brings)
