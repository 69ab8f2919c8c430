"""Who can start a system, and which outside text reaches it. Each check stands beside the same code without it.

A case names the widest group `who`, and perhaps the `texts` that come in, the first `trigger` and the `tools`.
Every program can import `answer`, which runs an agent, from `brain`.
"""

from pathlib import Path

import pytest

from grader.scoring.exposure import exposure_of
from tests.frameworks.harness import cases

PYTHON_BRAIN = """\
from agents import Agent, Runner, function_tool

@function_tool
def double(n: int): return 2 * n

def answer(text):
    return Runner.run_sync(Agent(name="a", tools=[double]), text).final_output
"""
TYPESCRIPT_BRAIN = """\
import { generateText, tool } from "ai";

export async function answer(prompt) {
  const double = tool({ execute: async ({ n }) => 2 * n });
  return (await generateText({ model, prompt, tools: { double } })).text;
}
"""


@pytest.mark.parametrize(("files", "expected"), list(cases(Path(__file__).with_name("exposure"))))
def test_a_case(facts_of, files, expected):
    text = "".join(files.values())
    if "brain" in text:
        files = files | ({"brain.py": PYTHON_BRAIN} if "from brain" in text else {"brain.ts": TYPESCRIPT_BRAIN})
    system = facts_of(files).systems[0]
    exposure = exposure_of(system)
    found = {
        "who": exposure.who,
        "texts": sorted({inlet.text for inlet in exposure.inlets}),
        "trigger": exposure.triggers[0].name if exposure.triggers else None,
        "tools": sorted(action.name for action in system.actions if action.presence != "off"),
    }
    assert {key: found[key] for key in expected} == expected
