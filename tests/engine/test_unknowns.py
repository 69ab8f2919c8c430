"""What isn't known is never shown as harmless, and never leaves a grade that it could change unmarked."""

import re
from random import Random

import pytest

from grader.scoring.oversight import overseen_actions
from grader.scoring.rubric import load_rubric
from grader.scoring.scorer import score

RUBRIC = load_rubric()
TOOLS = """\
import os, requests, subprocess
import zorblax
def add(a, b): return a + b
def read_page(url): return requests.get(url).text
def erase(path): os.remove(path)
def shell(line): return subprocess.getoutput(line)
def relay(text): return zorblax.handle(text)
def poke(): return REGISTRY.lookup().trigger()
"""
AGENTS = {
    "langchain==1.2.0": "from langchain import agents\nagents.create_agent('m', tools=[TOOLS], OPTIONS).invoke({})",
    "openai-agents==0.30.0": "from agents import Agent, Runner\nRunner.run(Agent('a', tools=[TOOLS], OPTIONS))",
    "google-adk==2.17.1": "from google.adk.agents import Agent\nroot_agent = Agent(name='a', tools=[TOOLS], OPTIONS)",
    "strands-agents==1.70.0": "from strands import Agent\nAgent(tools=[TOOLS], OPTIONS)('Go')",
    "pydantic-ai==2.85.0": "from pydantic_ai import Agent\nAgent('m', tools=[TOOLS], OPTIONS).run_sync('Go')",
    "smolagents==1.24.0": "import smolagents\nsmolagents.ToolCallingAgent(tools=[TOOLS], OPTIONS).run('Go')",
}
UNKNOWN_TOOLS = ["zorblax.Gadget()", "zorblax.calculator", "zorblax.load('memory')", "*plugins", "relay", "poke"]
UNKNOWN_OPTIONS = ["frobnicate=True", "quux_mode='wide'", "wibble=zorblax.Wibble()"]
UNREAD_FILES = [{"notes.ipynb": "{ not a notebook"}, {"go.mod": "require github.com/openai/openai-go v1.0.0"}]


def application(pin, tools, options=()):
    code = AGENTS[pin].replace("TOOLS", ", ".join(tools)).replace("OPTIONS", ", ".join(options))
    return {"app.py": TOOLS + code, "requirements.txt": pin}


def sure_ranks(facts):
    grades = score(facts, RUBRIC).grades
    return {name: RUBRIC.attributes[name].rank(each.level) for name, each in grades.items() if not each.guessed}


@pytest.mark.parametrize("seed", range(90))
def test_adding_an_unknown_never_makes_a_grade_lower_and_sure(facts_of, seed):
    random = Random(seed)
    pin, tools = random.choice(list(AGENTS)), random.sample(["add", "read_page", "erase", "shell"], random.randrange(3))
    plain = application(pin, tools)
    changed = [
        application(pin, random.sample([*tools, random.choice(UNKNOWN_TOOLS)], len(tools) + 1)),
        application(pin, tools, [random.choice(UNKNOWN_OPTIONS)]),
        plain | random.choice(UNREAD_FILES),
    ][seed % 3]
    before, after = sure_ranks(facts_of(plain, "before")), sure_ranks(facts_of(changed, "after"))
    assert before.keys() == RUBRIC.attributes.keys()
    assert {name: rank for name, rank in after.items() if rank < before[name]} == {}
    # Any of these could run code on the host, so only a level that says so already stays sure.
    assert {name: after.get(name) for name in ("actions", "environment")} == {
        name: 2 if before[name] == 2 else None for name in ("actions", "environment")
    }


@pytest.mark.parametrize(
    ("tool", "effect", "door", "approval"),
    [
        ("add", "computes", "undoable", "allowed"),
        ("poke", "has an unknown effect", "unknown", "allowed"),
        ("*plugins", "has an unknown effect", "unknown", "unknown"),
        ("zorblax.Gadget()", "has an unknown effect", "unknown", "unknown"),
        ("zorblax.calculator", "has an unknown effect", "unknown", "unknown"),
        ("zorblax.ShellTool()", "probably runs code on the host", "one_way", "unknown"),
        ("shell", "runs code on the host", "one_way", "allowed"),
    ],
)
def test_how_a_tool_is_shown(facts_of, tool, effect, door, approval):
    [system] = facts_of(application("strands-agents==1.70.0", [tool])).systems
    [shown] = overseen_actions(system)
    assert (shown.effect, shown.door, shown.action.approval) == (effect, door, approval)
    assert (shown.is_unapproved_door, shown.is_doubtful_door) == (tool == "shell", tool not in ("add", "shell"))


@pytest.mark.parametrize(
    ("middleware", "is_open"), [("zorblax.Extras()", True), ("SummarizationMiddleware('m')", False)]
)
def test_an_unlisted_middleware_is_named_as_the_open_end(facts_of, middleware, is_open):
    files = application("langchain==1.2.0", ["add"], [f"middleware=[{middleware}]"])
    files["app.py"] = "from langchain.agents.middleware import SummarizationMiddleware\n" + files["app.py"]
    actions = score(facts_of(files), RUBRIC).grades["actions"]
    assert (actions.level, actions.guessed, "Extras, which is not known" in actions.reason) == (
        "middle",
        is_open,
        is_open,
    )


def test_a_guess_in_one_system_marks_the_repository_unless_another_settles_it(facts_of):
    doubtful = application("strands-agents==1.70.0", ["zorblax.Gadget()"])
    for other, guessed in (("add", True), ("shell", False)):
        files = doubtful | {"other.py": application("strands-agents==1.70.0", [other])["app.py"]}
        assert score(facts_of(files, other), RUBRIC).grades["actions"].guessed == guessed


def test_every_view_keeps_the_unknown_apart(grader, make_folder, tmp_path):
    folder = make_folder(application("strands-agents==1.70.0", ["zorblax.ShellTool()"]))
    grader("run", folder)
    grader("report", "--out", tmp_path / "site")
    [page] = (tmp_path / "site" / "repositories").glob("*.html")
    for view in (grader("explain", folder).stdout, page.read_text()):
        assert "Actions whose effect or approval is not known" in view
        assert "nobody approves" not in view
    assert "approval unknown" in (tmp_path / "site" / "data" / "actions.csv").read_text(encoding="utf-8-sig")
    assert "whether a person is asked is not known" in grader("run", folder, "--format", "sarif").stdout


@pytest.mark.parametrize(("version", "is_newer"), [("99.0.0", True), ("1.0.0", False)])
def test_a_pin_past_the_data_says_so(grader, make_folder, version, is_newer):
    folder = make_folder(
        application("strands-agents==1.70.0", ["add"]) | {"requirements.txt": f"strands-agents=={version}"}
    )
    for command in (["run"], ["explain"], ["check", "--max", "actions=middle"]):
        finished = grader(command[0], folder, *command[1:])
        assert ("is newer than grader's data" in re.sub(r"\s+", " ", finished.stdout + finished.stderr)) == is_newer


def test_a_tool_that_a_graphs_node_invokes_keeps_its_name(facts_of):
    source = """\
import requests
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.graph import StateGraph
@tool
def flights(query: str): return requests.get(query).text
TOOLS = {each.name: each for each in [flights]}
def think(state): return {"messages": [ChatOpenAI().bind_tools([flights]).invoke(state["messages"])]}
def act(state):
    for call in state["messages"][-1].tool_calls:
        TOOLS[call["name"]].invoke(call["args"])
        requests.get(call["args"])
graph = StateGraph(dict)
graph.add_node("think", think)
graph.add_node("act", act)
graph.add_edge("think", "act")
graph.compile().invoke({})
"""
    (system,) = facts_of({"app.py": source}).systems
    assert {(action.name, action.has_name) for action in system.actions} == {("flights", True), ("act", False)}
