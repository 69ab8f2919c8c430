"""The facts about started agents that levels don't show: their lines, who can start them, and what servers do."""

import datetime
import json

import pytest

from grader.extract.actions.mcp_servers import judge_server
from grader.extract.given import Given
from grader.facts import Place
from grader.frameworks.mcp_servers import load_servers

CI = ".github/workflows/a.yml"
WORKFLOW = """\
on: issue_comment
jobs:
  fix:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: anthropics/claude-code-action@v1
        with:
          prompt: Fix it
          claude_args: >-
            --permission-mode default
            --allowedTools "Bash(gh pr view:*),
            Bash(gh pr comment:*)"
            --max-turns 12
"""
SETTINGS = """\
{
  "permissions": {
    "allow": ["mcp__pay"],
    "deny": [
      "Bash(rm:*)"
    ]
  }
}
"""
SERVERS = '{"mcpServers": {\n"pay": {"url": "https://mcp.stripe.com"},\n"other": {"command": "zorp"}}}'


@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")])
def test_each_rule_mode_server_and_cap_has_its_line(facts_of, saved):
    files = {CI: WORKFLOW, ".claude/settings.json": SETTINGS, ".mcp.json": SERVERS}
    [system] = facts_of({path: saved(text) for path, text in files.items()}).systems
    actions = {each.name: (str(each.place), each.effects[0].kind, each.approval) for each in system.actions}
    assert actions["Bash(gh pr view:*)"] == (f"{CI}:13", "network", "allowed")
    assert actions["Bash(gh pr comment:*)"] == (f"{CI}:14", "sends", "allowed")
    assert actions["Bash(rm:*)"] == (".claude/settings.json:5", "deletes", "denied")
    assert actions["MCP server pay"] == (".mcp.json:2", "network", "allowed")
    assert actions["MCP server other"] == (".mcp.json:3", "unknown", "denied")
    assert [(gate.place.line, gate.settings[0].value) for gate in system.gates] == [(12, "default")]
    caps = [(cap.setting.value, cap.setting.chain[0].place.line) for cap in system.loops[0].caps]
    assert caps == [(12, 15), (600, 5)]
    assert (system.id, system.automation) == (f"{CI}:fix", True)


GEMINI = "uses: google-github-actions/run-gemini-cli@v0"
CLAUDE = "uses: anthropics/claude-code-action@v1"
MEMBER = "github.event.comment.author_association == 'MEMBER'"


@pytest.mark.parametrize(
    ("on", "condition", "step", "who"),
    [
        ("issue_comment", "true", GEMINI, ["anyone"]),
        ("issue_comment", "contains(github.event.comment.body, '@bot')", GEMINI, ["anyone"]),
        ("issue_comment", MEMBER, GEMINI, ["signed_in"]),
        ("issue_comment", MEMBER.replace("==", "!="), GEMINI, ["anyone"]),
        ("issue_comment", MEMBER.replace("MEMBER", "NONE"), GEMINI, ["anyone"]),
        ("issue_comment", f"{MEMBER} || github.event.issue.number", GEMINI, ["anyone"]),
        ("issue_comment", "github.actor == 'ada'", GEMINI, ["signed_in"]),
        (
            "[issue_comment, issues]",
            f"({MEMBER} && true) || github.event_name == 'issues'",
            GEMINI,
            ["signed_in", "anyone"],
        ),
        ("[issues, schedule, push]", "github.event_name != 'issues'", GEMINI, ["schedule", "operator"]),
        ("{issues: {types: [labeled]}}", "true", GEMINI, ["signed_in"]),
        ("[pull_request, pull_request_target]", "true", GEMINI, ["signed_in", "anyone"]),
        ("workflow_call", "true", GEMINI, ["unknown"]),
        ("issues", "true", CLAUDE, ["signed_in"]),
        ("issues", "true", f"{CLAUDE}, with: {{allowed_non_write_users: '*'}}", ["signed_in", "anyone"]),
        ("issues", "true", f"{CLAUDE}, with: {{allowed_non_write_users: ada}}", ["signed_in", "signed_in"]),
    ],
)
def test_who_can_start_a_job(facts_of, on, condition, step, who):
    job = f"    if: {json.dumps(condition)}\n    runs-on: ubuntu-latest\n    steps: [{{{step}}}]\n"
    [system] = facts_of({CI: f"on: {on}\njobs:\n  a:\n{job}"}).systems
    assert [trigger.who for trigger in system.triggers] == who


def test_an_event_brings_the_text_of_strangers_and_a_schedule_does_not(facts_of):
    [system] = facts_of({CI: WORKFLOW.replace("issue_comment", "[issues, schedule]")}).systems
    assert [trigger.brings for trigger in system.triggers] == ["issues", None]


def test_a_launch_that_is_not_read_stays_a_lead_beside_one_that_is(facts_of):
    script = "codex exec fix\n" + "echo\n" * 9 + "ssh box 'codex exec --yolo fix'\n"
    assert [place.line for place in facts_of({"a.sh": script}).not_understood] == [11]


def test_a_workflow_that_is_not_well_formed_is_unread_unless_it_is_all_comments(facts_of):
    assert [each.path for each in facts_of({CI: WORKFLOW + "  - ["}).unread] == [CI]
    assert facts_of({CI: "".join(f"# {line}" for line in WORKFLOW.splitlines(True))}).unread == ()


def test_an_example_job_counts_only_without_a_real_one(facts_of):
    assert [each.entry.path for each in facts_of({"examples/a.yml": WORKFLOW}).systems] == ["examples/a.yml"]
    assert [each.entry.path for each in facts_of({CI: WORKFLOW}).systems] == [CI]


def effects(*settings, tool="*"):
    at = Place(path="a.json", line=1)
    given = [Given(text, at, tuple(key.split("."))) for key, text in settings]
    return {effect.kind for effect in judge_server(given, tool).effects}


@pytest.mark.parametrize(("day", "kind"), [(13, "unknown"), (14, "runs_code")])
def test_a_server_that_is_not_pinned_has_the_tools_of_the_commits_date(day, kind):
    given = [Given("@playwright/mcp", Place(path="a.json", line=1), ("args",))]
    judged = judge_server(given, date=datetime.date(2025, 11, day))
    assert {effect.kind for effect in judged.effects} == {kind, "network", "sends"}


GITHUB = ("args", "ghcr.io/github/github-mcp-server:v1")


@pytest.mark.parametrize(
    ("settings", "kinds"),
    [
        ([GITHUB], {"network", "sends", "deletes"}),
        ([GITHUB, ("args", "--read-only")], {"network"}),
        ([GITHUB, ("env.GITHUB_READ_ONLY", "1")], {"network"}),
        ([GITHUB, ("env.GITHUB_READ_ONLY", "0")], {"network", "sends", "deletes"}),
        ([GITHUB, ("includeTools", "get_issue"), ("includeTools", "add_issue_comment")], {"network", "sends"}),
        ([("url", "https://api.githubcopilot.com/mcp/readonly")], {"network"}),
        ([("args", "@stripe/mcp"), ("args", "--tools=customers.read")], {"network", "pays"}),
        ([("args", "mcp/slack"), ("allowed_tools", "slack_reply_to_thread")], {"sends"}),
        ([("args", "mcp/slack"), ("allowed_tools", "slack_get_thread_replies")], {"network"}),
        ([("args", "mcp/notion"), ("allowed_tools", "API-post-search")], {"network"}),
        ([("args", "@playwright/mcp"), ("allowed_tools", "browser_run_code_unsafe")], {"runs_code"}),
        ([("args", "@playwright/mcp"), ("allowed_tools", "browser_click")], {"sends"}),
        ([("args", "@zereight/mcp-gitlab"), ("args", "--permission-mode=readonly")], {"network"}),
        ([("args", "mcp/github"), ("args", "--tools=get_issue")], {"network"}),
        ([("args", "postgres-mcp"), ("args", "--access-mode"), ("args", "restricted")], {"queries"}),
        ([("command", "zorp"), ("env.NOTE", "mcp-server-time")], {"unknown"}),
    ],
)
def test_switches_and_filters_narrow_a_server(settings, kinds):
    assert effects(*settings) == kinds


def test_each_name_belongs_to_one_server():
    data = load_servers()
    for name, server in data.servers.items():
        for alias in server.known_as:
            assert name in (data.named_by(alias), data.named_by(f"https://{alias}")), alias


REUSABLE = """\
on: {workflow_call: {inputs: {flags: {default: --sandbox read-only}}}}
jobs: {inner: {runs-on: self-hosted, steps: [{run: "codex exec ${{ inputs.flags }} fix"}]}}
"""
COMPOSITE = """\
inputs: {flags: {default: --sandbox read-only}}
runs: {using: composite, steps: [{run: "codex exec ${{ inputs.flags }} fix"}]}
"""


@pytest.mark.parametrize(
    ("path", "text", "job"),
    [
        (".github/workflows/b.yml", REUSABLE, "{uses: ./.github/workflows/b.yml, with: {flags: --yolo}}"),
        ("fix/action.yml", COMPOSITE, "{runs-on: self-hosted, steps: [{uses: ./fix, with: {flags: --yolo}}]}"),
    ],
)
def test_a_called_file_gets_the_inputs_and_triggers_of_its_caller(facts_of, path, text, job):
    def conduct(files):
        [system] = facts_of(files).systems
        return system.actions[0].effects[0].reach, [trigger.who for trigger in system.triggers]

    assert conduct({path: text}) == ("outside", ["unknown"])
    assert conduct({path: text, CI: f"on: issues\njobs: {{outer: {job}}}"}) == ("host", ["anyone"])
