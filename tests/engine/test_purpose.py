"""Platforms and collections of examples are recognised from the code."""

import pytest

from tests.engine.test_entry_points import agent

AGENT = agent(guard="main")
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
