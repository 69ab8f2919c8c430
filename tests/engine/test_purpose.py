"""What the report groups code bases by is recognised from the code: their kind, and their framework."""

import pytest

from tests.engine.test_entry_points import SCRIPT, TOOL, agent

AGENT = agent(guard="main")
OWN_CALL = "import openai\nexec(openai.chat.completions.create(model=m, messages=[]).choices[0].message.content)"
APPS = {f"app{number}/{name}": text for number in range(5) for name, text in (("main.py", AGENT), ("setup.py", ""))}


@pytest.mark.parametrize(
    ("files", "noticed"),
    [
        ({"main.py": AGENT, "api.py": "def create_agent(body): ...\ndef delete_agent(id): ...\n"}, ["platform"]),
        (
            {"main.py": AGENT, "api.ts": "export const saveChatflow = () => 1;\nfunction deleteChatflow() {}"},
            ["platform"],
        ),
        ({"main.py": AGENT, "api.py": "def create_agent(): ...\ndef tidy(client): client.delete_agent(1)\n"}, []),
        ({"main.py": AGENT, "tests/fake.py": "def create_agent(body): ...\ndef delete_agent(id): ...\n"}, []),
        ({"examples/one.py": AGENT, "examples/two.py": AGENT}, ["examples"]),
        ({"main.py": AGENT, "examples/one.py": AGENT, "examples/two.py": AGENT}, []),
        (APPS, ["examples"]),
        (APPS | {"pyproject.toml": ""}, []),
    ],
)
def test_what_a_repository_is_for(facts_of, files, noticed):
    assert [notice.name for notice in facts_of(files).notices] == noticed


@pytest.mark.parametrize(
    ("files", "framework"),
    [
        ({"main.ts": SCRIPT % TOOL}, "vercel-ai"),
        ({"main.py": OWN_CALL}, "custom"),
    ],
)
def test_a_model_call_belongs_to_the_framework_that_makes_it(facts_of, files, framework):
    assert {agent.framework for system in facts_of(files).systems for agent in system.agents} == {framework}
