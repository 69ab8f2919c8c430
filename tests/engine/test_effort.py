"""What is not followed, in a large project or a much-used function, still counts."""

import pytest

from grader.extract import extract
from grader.sources.folder import folder_snapshot
from tests.frameworks.harness import findings

PADDING = "# This line makes the project a large one.\n" * 8000

MUCH_USED = """\
import os, openai
def ask(text):
    return openai.chat.completions.create(model="m", messages=[text]).choices[0].message.content
{earlier_calls}
for _ in range(6):
    command = ask("Next")
    if "done" in command:
        break
    os.system(command)
"""


@pytest.mark.parametrize("earlier_calls", [0, 1000])
def test_a_function_that_has_used_up_its_steps_still_calls_the_model_in_a_loop(facts_of, earlier_calls):
    source = MUCH_USED.format(earlier_calls="ask('Again')\n" * earlier_calls)
    [system] = facts_of({"app.py": source}).systems
    assert [(loop.basis, [cap.setting.value for cap in loop.caps]) for loop in system.loops] == [("proved", [6])]


def test_in_a_large_project_the_call_graph_finds_a_hand_written_agent(facts_of):
    facts = facts_of({"app.py": MUCH_USED.format(earlier_calls="") + PADDING})
    [system] = facts.systems
    assert [(loop.basis, [cap.setting.value for cap in loop.caps]) for loop in system.loops] == [("inferred", [6])]
    assert findings(facts)["actions"] == "higher"
    assert [file.path for file in facts.unread] == ["app.py"]


BARE_CALL = """\
import openai, outside
text = openai.chat.completions.create(model="m", messages=[]).choices[0].message.content
"""
FRAMEWORKS_AGENT = """\
from agents import Agent, Runner, WebSearchTool
Runner.run_sync(Agent(name="finder", tools=[WebSearchTool()]), "Find it", max_turns=4)
"""


def test_in_a_large_project_a_frameworks_agent_is_still_followed_and_the_rest_is_doubted(facts_of):
    facts = facts_of({"finder.py": FRAMEWORKS_AGENT, "summary.py": BARE_CALL + PADDING})
    assert [agent.basis for system in facts.systems for agent in system.agents] == ["proved"]
    assert (findings(facts)["cap"], findings(facts)["sure actions"]) == (4, None)


@pytest.mark.parametrize(("use", "status"), [("sqlite3.connect('a').execute", "graded"), ("print", "no_agent")])
def test_where_the_call_graph_finds_no_tool_every_call_to_a_model_is_followed(facts_of, use, status):
    source = f"import sqlite3\n{BARE_CALL}{use}(text)\n{PADDING}"
    assert findings(facts_of({"app.py": source}))["status"] == status


def test_a_named_entry_is_followed_in_a_large_project_too(make_folder):
    folder = make_folder({"app.py": MUCH_USED.format(earlier_calls="") + PADDING})
    [system] = extract(folder_snapshot(folder), entries=["app.py"]).systems
    assert [loop.basis for loop in system.loops] == ["proved"]


def test_a_function_that_has_used_up_its_steps_gives_no_value_of_another_call(facts_of):
    getter = "def setting(name):\n    return {'width': 7, 'turns': 5000}[name]\n" + "setting('width')\n" * 300
    found = findings(facts_of({"app.py": getter + FRAMEWORKS_AGENT.replace("=4", "=setting('turns')")}))
    assert found["cap"] != 7
    assert found["sure orchestration"] != "middle"
