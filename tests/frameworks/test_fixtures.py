"""The sample applications get the grades that the rubric gives them."""

from pathlib import Path

import pytest

from grader.frameworks.catalog import load_catalog
from grader.frameworks.languages import INDEXED_LANGUAGES
from tests.support.command import run_grader

FIXTURES = Path(__file__).parents[2] / "fixtures"

# actions, environment, orchestration, human_in_the_loop, observability
EXPECTED = {
    "adk-essay": "lower lower higher higher higher",
    "adk-js-trips": "middle middle higher higher higher",
    "ag2-operator": "higher higher higher higher higher",
    "agency-swarm-ops": "higher higher higher higher middle",
    "agent-framework-refunds": "middle middle middle lower higher",
    "agentchat-debate": "lower lower middle higher higher",
    "agentchat-sandbox": "higher middle middle higher lower",
    "agentchat-solver": "higher higher higher higher middle",
    "agno-markets": "middle middle higher higher middle",
    "atomic-agents-haiku": "lower lower lower higher higher",
    "autogen-analyst": "higher higher higher higher middle",
    "autogen-editors": "lower lower middle lower middle",
    "autonomy-chores": "higher higher middle middle middle",
    "beeai-js-weather": "middle middle middle higher higher",
    "beeai-weather": "middle middle middle lower higher",
    "browser-use-fares": "middle middle middle higher middle",
    "camel-statistician": "higher middle middle higher higher",
    "ci-helpers": "higher higher higher higher middle",
    "claude-js-migrator": "higher higher higher higher higher",
    "claude-reviewer": "higher higher middle higher middle",
    "codex-js-upgrader": "higher higher higher higher higher",
    "codex-reviewer": "higher middle higher higher higher",
    "convex-support": "middle middle middle higher middle",
    "copilot-fixer": "higher higher higher higher higher",
    "copilot-js-fixer": "higher higher higher higher higher",
    "copilotkit-todos": "middle lower higher higher lower",
    "crewai-newsletter": "middle middle middle middle middle",
    "crewai-quote": "middle lower middle middle higher",
    "deepagents-coder": "higher higher higher middle higher",
    "dspy-facts": "middle middle middle higher higher",
    "fast-agent-finder": "higher middle higher middle middle",
    "genkit-menu": "middle lower middle higher higher",
    "gpt-researcher-report": "middle middle middle higher middle",
    "griptape-research": "middle middle middle higher middle",
    "handwritten-shell": "higher higher middle lower middle",
    "harbour-flows": "higher higher higher middle middle",
    "haystack-units": "middle lower middle higher higher",
    "inngest-builder": "higher higher middle higher higher",
    "kaiban-blog": "lower lower middle middle middle",
    "langchain-js-search": "middle middle middle higher higher",
    "langchain-summariser": "lower lower lower higher higher",
    "langgraph-js-notes": "middle higher higher higher higher",
    "langgraph-support": "middle lower middle higher higher",
    "langroid-sums": "middle lower higher higher middle",
    "letta-companion": "middle middle middle higher middle",
    "letta-js-companion": "higher middle middle higher middle",
    "livekit-js-reception": "middle lower middle higher higher",
    "livekit-reception": "middle lower middle higher higher",
    "llamaindex-handbook": "middle lower middle higher middle",
    "llamaindex-ts-facts": "middle middle higher higher middle",
    "marvin-dice": "middle lower higher higher middle",
    "mastra-weather": "middle middle middle higher higher",
    "mcp-agent-finder": "middle middle middle higher middle",
    "mcp-use-js-reader": "middle middle middle higher middle",
    "mcp-use-reader": "middle middle middle higher middle",
    "metrics-agent": "no_agent",
    "open-interpreter-tidy": "higher higher middle lower middle",
    "openai-agents-js-charts": "higher middle middle higher middle",
    "openai-agents-triage": "middle lower middle higher middle",
    "openhands-fixer": "higher middle middle higher middle",
    "pandasai-sales": "higher higher middle higher middle",
    "phidata-news": "middle middle middle higher middle",
    "pi-fixer": "higher higher higher higher higher",
    "pipecat-forecast": "middle middle higher higher middle",
    "plugin-runner": "higher higher middle middle middle",
    "praisonai-js-team": "middle middle middle middle middle",
    "praisonai-maintainer": "higher higher middle higher middle",
    "pydantic-ai-calculator": "higher higher middle higher higher",
    "semantic-kernel-menu": "middle lower middle higher higher",
    "smolagents-maths": "higher lower middle higher middle",
    "stagehand-js-prices": "middle middle middle higher middle",
    "stagehand-prices": "middle middle middle higher middle",
    "strands-admin": "higher higher middle lower middle",
    "strands-js-admin": "higher higher higher higher middle",
    "swarm-rooms": "middle lower higher higher higher",
    "swarms-essay": "lower lower lower higher middle",
    "tanstack-stock": "middle lower middle higher higher",
    "vercel-helpdesk": "middle middle middle higher higher",
    "voltagent-rates": "middle middle middle higher higher",
}


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    names = sorted(folder.name for folder in FIXTURES.iterdir() if folder.is_dir())
    store = tmp_path_factory.mktemp("store")
    finished = run_grader("run", *names, "--rules-only", "--format", "jsonl", "--store", store, cwd=FIXTURES)
    return dict(zip(names, finished.records, strict=True))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_application_gets_its_grades(records, name):
    record = records[name]
    assert (" ".join(grade["level"] for grade in record["grades"].values()) or record["status"]) == EXPECTED[name]


def test_every_framework_has_a_sample_application(records):
    used = {use["name"] for record in records.values() for use in record["frameworks"]}
    known = {
        name: each for name, each in load_catalog().frameworks.items() if each.header.language not in INDEXED_LANGUAGES
    }
    assert {name for name, known in known.items() if not known.header.library} <= used


def test_the_demo_has_a_look_alike_and_one_guess_to_review(grader):
    demo = grader("run", "--corpus", FIXTURES / "corpus.txt", "--format", "jsonl").records
    guessed = {each["target"] for each in demo if any(grade["rules"]["guessed"] for grade in each["grades"].values())}
    assert guessed == {"plugin-runner"}
    assert [each["target"] for each in demo if each["status"] != "graded"] == ["metrics-agent"]
