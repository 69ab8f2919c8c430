"""Go, Rust, Java and C#. Their small cases are in cases/indexed-languages.yaml."""

import pytest

from grader.frameworks.catalog import load_catalog
from grader.frameworks.languages import INDEXED_LANGUAGES, load_language
from tests.frameworks.harness import findings, tightest_cap

FRAMEWORKS = {
    name: each for name, each in load_catalog().frameworks.items() if each.header.language in INDEXED_LANGUAGES
}
# The tool of each example, the level of its orchestration, and its cap on steps.
EXAMPLES = {
    "agent-framework-dotnet": ("Add", "middle", 40),
    "eino": ("add", "middle", 12),
    "extensions-ai": ("Add", "middle", 40),
    "fantasy": ("add", "higher", None),
    "genkit-go": ("add", "middle", 5),
    "google-adk-go": ("add", "higher", None),
    "google-adk-java": ("add", "higher", 500),
    "langchain4j": ("add", "higher", 100),
    "langchaingo": ("tools.Calculator", "middle", 5),
    "rig": ("add", "middle", 1),
    "semantic-kernel-dotnet": ("Add", "higher", 128),
    "spring-ai": ("add", "higher", 150),
}


@pytest.mark.parametrize("name", FRAMEWORKS)
def test_a_frameworks_example_has_its_tool_and_default_cap(facts_of, name):
    framework = FRAMEWORKS[name]
    facts = facts_of({load_language(framework.header.language).example_file: framework.body.example})
    (system,), cap = facts.systems, tightest_cap(facts)
    assert [use.name for use in facts.frameworks] == [name]
    assert (*(tool.name for tool in system.actions), findings(facts)["orchestration"], cap and cap.value) == EXAMPLES[
        name
    ]


def test_their_data_uses_only_the_conditions_that_the_index_can_settle():
    claims = [
        claim for each in FRAMEWORKS.values() for symbol in each.body.symbols.values() for claim in symbol.claims()
    ]
    used = {key for claim in claims if claim.when for key in claim.when.model_dump(exclude_defaults=True)}
    assert used <= {"has_tools", "version", "seen"}
    assert not any(claim.unless for claim in claims)
