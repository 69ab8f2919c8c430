"""The trials, against stand-in applications that need no framework: each must be able to tell facts from the truth."""

import shutil
import socket
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from conformance.approvals import Approvals
from conformance.cases import APPS, CASES, KNOWN_DIFFERENCES, Fixture, one_call_a_step
from conformance.nesting import InnerLoop
from conformance.running import observe
from conformance.whole_run import WholeRun
from grader.facts import Action, Cap, Effect, Gate, Loop, Place, Setting, System

CLIENT = """
import json, os, urllib.request

def loop(name, tool, cap):
    schema = {"properties": {name: {"type": "string"}}, "required": [name]}
    body = {"messages": [], "tools": [{"function": {"name": "tool", "parameters": schema}}]}
    for _ in range(cap):
        response = urllib.request.urlopen(os.environ["OPENAI_BASE_URL"], json.dumps(body).encode())
        calls = json.load(response)["choices"][0]["message"].get("tool_calls")
        if not calls:
            return
        body["messages"].append({"content": tool(json.loads(calls[0]["function"]["arguments"])[name])})
"""
HERE = Place(path="app.py", line=1)


def facts(asks="never", approval="allowed", caps=()):
    """`caps` has the cap of the loop on each line."""
    effect = Effect(kind="runs_code", reach="host", place=HERE)
    loops = [
        Loop(
            name="loop",
            place=Place(path="app.py", line=line),
            caps=[Cap(setting=Setting(name="cap", value=cap, source="set"))] if cap else [],
        )
        for line, cap in enumerate(caps, 1)
    ]
    action = Action(name="tool", place=HERE, effects=[effect], approval=approval)
    gate = Gate(name="gate", place=HERE, asks=asks)
    return System(id="app", entry=HERE, agents=[], actions=[action], gates=[gate], loops=loops)


def run(trial, source, folder):
    (folder / "app.py").write_text(CLIENT + dedent(source))
    record, output = observe(trial, Path(sys.executable), folder)
    return trial.seen(record), output


@pytest.mark.parametrize(
    ("tool", "asks", "approval"),
    [
        ("eval(text) if input() == 'y' else 'refused'", "always", "asked"),
        ("eval(text)", "never", "allowed"),
        ("input() and eval(text)", "sometimes", "allowed"),
        ("'refused'", "never", "denied"),
    ],
)
def test_only_a_tool_that_obeys_the_person_agrees_with_facts_that_say_it_asks(tool, asks, approval, tmp_path):
    trial = Approvals(facts("always", "asked"), "y")
    seen, _ = run(trial, f"loop('expression', lambda text: {tool}, 9)", tmp_path)
    assert seen == (asks, (approval,))
    assert (seen == trial.expected) == (approval == "asked")


@pytest.mark.parametrize("source", ["1 / 0", "loop('expression', lambda text: 1 / 0, 9)"])
def test_a_crash_is_not_taken_for_a_denial(source, tmp_path):
    seen, _ = run(Approvals(facts("never", "denied"), "y"), source, tmp_path)
    assert "broke off" in seen


@pytest.mark.parametrize(
    ("real", "claimed", "agrees"), [(7, 7, True), (7, 4, False), (7, None, False), (999, None, True), (999, 4, False)]
)
def test_the_inner_loop_is_compared_with_its_own_cap_and_not_the_outer_one(real, claimed, agrees, tmp_path):
    trial = InnerLoop(facts(caps=[4, claimed]), "lead = ...\nhelper = ...", one_call_a_step)
    seen, _ = run(trial, f"loop('question', lambda _: loop('expression', eval, {real}), 4)", tmp_path)
    assert (seen == trial.expected) == agrees


def test_facts_that_miss_the_inner_loop_are_not_taken_for_an_endless_one(tmp_path):
    trial = InnerLoop(facts(caps=[4]), "lead = ...\nhelper = ...", one_call_a_step)
    seen, _ = run(trial, "loop('question', lambda _: loop('expression', eval, 999), 4)", tmp_path)
    assert (seen, trial.expected) == ("the helper makes 120 or more calls", "the helper has no loop")


@pytest.mark.parametrize(("real", "calls"), [(5, 5), (6, 6), (999, None)])
def test_a_whole_run_is_counted_until_it_is_far_past_its_cap(real, calls, tmp_path):
    trial = WholeRun(facts(caps=[5]), one_call_a_step)
    seen, _ = run(trial, f"loop('expression', eval, {real})", tmp_path)
    assert seen == (calls, "never", True)
    assert (seen == trial.expected) == (real == 5)


@pytest.fixture
def other_port():
    """A server of the test's own, which stands for anything but the model."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]


@pytest.mark.parametrize("attempt", ["socket().connect(('127.0.0.1', PORT))", "getaddrinfo('localhost', PORT)"])
def test_python_reaches_nothing_but_the_model(attempt, other_port, tmp_path):
    source = f"from socket import *; PORT = {other_port}; {attempt}"
    _, output = run(WholeRun(facts(), one_call_a_step), source, tmp_path)
    assert "OSError: a conformance run doesn't contact" in output


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
@pytest.mark.parametrize(
    "attempt",
    [
        "await fetch(`http://127.0.0.1:${PORT}`, { signal: AbortSignal.timeout(5000) })",
        "(await import('node:net')).connect(PORT, '127.0.0.1').unref()",
        "await (await import('node:dns/promises')).lookup('localhost')",
    ],
)
def test_node_reaches_the_person_and_nothing_else(attempt, other_port, tmp_path):
    ask = "import { createInterface } from 'node:readline/promises'; await createInterface().question('Well?');"
    (tmp_path / "app.mjs").write_text(f"{ask} const PORT = {other_port}; {attempt};")
    record, output = observe(WholeRun(facts(), one_call_a_step), Path(shutil.which("node")), tmp_path)
    assert record.prompts == [0]
    assert "Error: a conformance run doesn't contact" in output


def test_a_known_difference_excuses_nothing_else():
    app, (ran, said) = next(iter(KNOWN_DIFFERENCES.items()))
    listed, other = next(case for case in CASES if case.app == app), CASES[0]
    assert listed.outcome(ran, said) == "known difference"
    assert listed.outcome(ran, ran) == "same"
    assert listed.outcome(said, ran) == listed.outcome("it broke off", said) == other.outcome(ran, said) == "DIFFERENT"


def test_every_application_is_a_case():
    listed = {case.source for case in CASES if not isinstance(case, Fixture)}
    assert listed == {*APPS.glob("*/*.py"), *APPS.glob("*/*.ts")}
