import json

import pytest

from tests.support.apps import NO_AGENT, team

GRAPH = """
    from langgraph.prebuilt import create_react_agent

    def add(a: int, b: int) -> int:
        "Adds."
        return a + b

    create_react_agent("openai:gpt-4o", tools=[add]).invoke({"messages": "1 + 1"})
    """


@pytest.fixture
def changes(grader, make_repository):
    """The changes between two commits of a remote."""

    def compare(first, second, dates=("2024-09-01", "2024-09-02")):
        repository = make_repository(first, date=dates[0])
        repository.git("tag", "old")
        repository.commit(second, date=dates[1])
        found = grader("diff", "--target", repository.url, "old", "main", "--format", "json").json["repositories"]
        return found[0]["changes"] if found else []

    return compare


def gist(change):
    return change["kind"], change["attribute"], [cause["kind"] for cause in change["causes"]]


def edits(change):
    return [(line["side"], line["place"]["path"], line["text"]) for line in change["lines"] if line["changed"]]


def test_leaving_docker_is_a_rise_on_that_line(changes):
    [change] = changes(team(docker=True), team(docker=False))
    assert gist(change) == ("rose", "environment", ["code"])
    assert edits(change) == [
        ("before", "team.py", 'code_execution_config={"use_docker": True},'),
        ("after", "team.py", 'code_execution_config={"use_docker": False},'),
    ]


def test_a_constant_in_another_file(changes):
    [change] = changes(team(rounds=5000, mode="TERMINATE"), team(rounds=12, mode="TERMINATE"))
    assert gist(change) == ("fell", "orchestration", ["code"])
    assert edits(change) == [("before", "settings.py", "ROUNDS = 5000"), ("after", "settings.py", "ROUNDS = 12")]


def test_moved_and_renamed_code_is_no_change(changes):
    assert changes(team(), team(extra="  # a comment") | {"team.py": None, "crew.py": team()["team.py"]}) == []


def test_a_new_pin_changes_a_default(changes):
    pins = [{"requirements.txt": f"langgraph=={version}\n"} for version in ("0.6.0", "1.0.6")]
    [change] = changes({"app.py": GRAPH} | pins[0], pins[1])
    assert gist(change) == ("rose", "orchestration", ["framework_default"])
    assert "recursion_limit went from 25 to 10000" in change["causes"][0]["detail"]
    assert ("after", "requirements.txt", "langgraph==1.0.6") in edits(change)


def test_a_later_commit_changes_the_guessed_version(changes):
    [change] = changes({"app.py": GRAPH}, {"README.md": "Hello"}, dates=("2025-06-01", "2026-06-01"))
    assert gist(change) == ("rose", "orchestration", ["guessed_version"])
    assert edits(change) == []


def test_a_new_pin_is_not_blamed_for_an_edit(changes):
    [change] = changes(team(docker=True), team(docker=False) | {"requirements.txt": "pyautogen==0.2.34\n"})
    assert gist(change) == ("rose", "environment", ["code"])


def test_a_second_system_appears_beside_a_freer_one(changes):
    [change] = changes(team(), {"other.py": team(docker=True, name="second")["team.py"]})
    assert gist(change) == ("appeared", None, ["code"])
    assert change["system"] and {path for _, path, _ in edits(change)} == {"other.py"}


def test_an_agent_that_cant_be_read_any_more(changes):
    [change] = changes(team() | NO_AGENT, {"team.py": b"#" * 9_000_000})
    assert change["after"] != "graded"
    assert "team.py can't be read" in change["causes"][0]["detail"]


def test_uncommitted_work_in_each_format(grader, make_repository, make_folder):
    repository = make_repository(team(docker=True))
    hostile = team()["team.py"].replace("False},", "False},  # \x1b[2J | <b> @all")
    make_folder({"team.py": hostile}, "repository")
    table = grader("diff", "--target", ".", "HEAD", cwd=repository.path).stdout
    assert "rose" in table and "+ team.py:10" in table and "\x1b" not in table
    assert table.endswith("HEAD -> now: 1 rose in 1 repository.\n")
    row = grader("diff", "--target", repository.path, "HEAD", "--format", "markdown").stdout.splitlines()[-1]
    assert row.count(" | ") == 4 and "<b>" not in row and "@all" not in row


def test_a_missing_ref_is_a_failure_and_no_fall(grader, make_repository):
    done = grader("diff", "--target", make_repository(team()).path, "main", "nope", "--format", "json", code=3)
    assert [change["kind"] for change in done.json["repositories"][0]["changes"]] == ["unknown"]
    assert '"nope"' in done.stderr


def flow(title, indent=None, **options):
    agent = {"name": "Agent", "type": "@n8n/n8n-nodes-langchain.agent", "parameters": {"options": options}}
    nodes = [agent, {"name": "Sums", "type": "@n8n/n8n-nodes-langchain.toolCalculator"}]
    connections = {"Sums": {"ai_tool": [[{"node": "Agent", "type": "ai_tool", "index": 0}]]}}
    return json.dumps({"name": title, "nodes": nodes, "connections": connections}, indent=indent)


def test_a_gain_is_placed_in_its_own_flow_and_not_at_a_namesake(grader, make_repository):
    repository = make_repository({"a.json": flow("a"), "b.json": flow("b", 2)})
    repository.git("tag", "old")
    repository.commit({"a.json": flow("renamed"), "b.json": flow("b", 2, maxIterations=500)})
    [found] = grader("diff", "--target", repository.url, "old", "main", "--format", "json").json["repositories"]
    assert [(each["direction"], each["places"][0]["path"]) for each in found["differences"]] == [("gained", "b.json")]
