"""The shipped data files agree with themselves."""

import pytest
from packaging.version import Version

from grader.frameworks.catalog import load_catalog
from grader.frameworks.schema import ByVersion

FRAMEWORKS = load_catalog().frameworks


def with_methods(symbols):
    for name, symbol in symbols.items():
        yield name, symbol
        yield from with_methods(symbol.methods)


@pytest.mark.parametrize("name", FRAMEWORKS)
def test_conditions_name_symbols_that_exist(name):
    symbols = list(with_methods(FRAMEWORKS[name].body.symbols))
    claims = [claim for _, symbol in symbols for topic in symbol.facts.values() for claim in topic]
    named = set()
    for condition in (each for claim in claims for each in (claim.when, claim.unless, *claim.needs_person) if each):
        named.update(condition.inside or (), condition.beside or (), condition.seen or ())
        named.update(*(test.made_by or () for test in condition.settings.values()))
    assert named <= {key for key, _ in symbols}


@pytest.mark.parametrize("name", sorted(set(FRAMEWORKS) - {"praisonai-js"}))  # its change has no release yet
def test_each_change_of_a_default_has_a_date(name):
    body = FRAMEWORKS[name].body
    defaults = [default for _, symbol in with_methods(body.symbols) for default in symbol.defaults.values()]
    changes = {Version(version) for default in defaults if isinstance(default, ByVersion) for version in default.since}
    assert changes - {Version("0")} <= set(map(Version, body.releases))


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("langchain_openai.ChatOpenAI", "Chat[!GMPRS]*"),
        ("langchain_google_genai.ChatGoogleGenerativeAI", "ChatGoogle*"),
        ("langchain_core.prompts.ChatPromptTemplate", None),
        ("langchain_core.messages.ToolMessage", None),
        ("langchain_community.retrievers.TavilySearchAPIRetriever", None),
    ],
)
def test_patterns_leave_prompts_messages_and_retrievers_alone(name, key):
    assert FRAMEWORKS["langchain"].key_of(name) == key
