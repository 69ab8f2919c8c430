"""What the rules couldn't grade reaches the model."""

import json

import pytest

from grader.evidence import Budget, extend
from grader.sources.folder import folder_snapshot
from tests.engine.samples import TAME, WILD
from tests.engine.test_leads import LEADS
from tests.evidence.samples import filler, shown
from tests.support.exports import DIFY, FLOWISE, LANGFLOW, PRIVATE, n8n, n8n_flow


def text_of(evidence):
    return "\n".join(line.text for packet in evidence.packets for file in packet.files for line in file.lines)


@pytest.mark.parametrize(("path", "text", "_"), LEADS, ids=range(len(LEADS)))
def test_every_lead_is_shown(evidence_of, path, text, _):
    facts, evidence = evidence_of({path: text, **filler(2)})
    assert facts.not_understood
    assert set(map(str, facts.not_understood)) <= shown(evidence)


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"poem.py": TAME, "fix.sh": "set -e\nclaude -p fix"}, "fix.sh:2"),
        ({"vendor/plot.py": WILD}, "vendor/plot.py:3"),
    ],
)
def test_a_lead_that_is_unread_is_shown(evidence_of, files, place):
    assert place in shown(evidence_of(files)[1])


@pytest.mark.parametrize(
    ("path", "export", "wanted"),
    [
        ("a.json", n8n(), ["maxIterations: 4", "httpRequestTool", "tools: Timetable", "Oban"]),
        ("a.json", n8n(indent=None), ["maxIterations: 4", "httpRequestTool", "tools: Timetable"]),
        ("a.yml", DIFY, ["type: agent", "tavily_search"]),
        ("a.json", FLOWISE, ["type: toolAgent", "maxIterations: 6"]),
        ("a.json", LANGFLOW, ["max_iterations: 15"]),
        ("a.json", n8n()[:-9], ["langchain.agent"]),
    ],
    ids=["n8n", "n8n on one line", "Dify", "Flowise", "Langflow", "cut short"],
)
def test_an_export_is_shown_without_credentials_or_pinned_data(evidence_of, make_folder, path, export, wanted):
    _, first = evidence_of({path: export})
    needs = {"actions": [path, "credentials", "pinData", *PRIVATE]}
    second = extend(folder_snapshot(make_folder({})), first, needs, Budget()) or first
    for text in map(text_of, (first, second)):
        assert [piece for piece in wanted if piece not in text] == []
        assert [piece for piece in PRIVATE if piece in text] == []


def test_the_rest_of_a_language_is_searched_once_it_is_seen_to_use_a_model(evidence_of):
    tool = {"tools.go": 'package main\nfunc run(c string) { exec.Command("sh", "-c", c) }\n'}
    assert evidence_of(tool)[1].packets == ()
    assert "tools.go:2" in shown(evidence_of({"go.mod": "require github.com/openai/openai-go v1.0.0\n"})[1])


def test_a_started_agents_key_is_masked(evidence_of):
    key = "sk-ant-api03-" + "Zq7" * 20
    text = text_of(evidence_of({"fix.sh": f"ANTHROPIC_API_KEY={key} claude -p fix\n"})[1])
    assert ("claude -p fix" in text, key in text) == (True, False)


@pytest.mark.parametrize("indent", [None, 2])
def test_a_large_export_shows_its_deciding_nodes(evidence_of, indent):
    filling = ("set", {f"field{n}": f"value {n}" for n in range(20)})
    code = "\n".join([*(f"const a{n} = {n};" for n in range(60)), "return eval(query);"])
    steps = {f"Step {n}": filling for n in range(80)}
    agent = {
        "Agent": ("langchain.agent", {"options": {"maxIterations": 77}}),
        "Sum": ("langchain.toolCode", {"jsCode": code}),
    }
    flow = n8n_flow({"Start": "webhook"} | steps | agent, " > ".join(["Start", *steps, "Agent"]), "Sum @ Agent")
    text = text_of(evidence_of({"a.json": json.dumps(flow, indent=indent)})[1])
    assert [piece for piece in ("maxIterations: 77", "tools: Sum", "eval(query)") if piece not in text] == []
