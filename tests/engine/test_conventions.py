"""The words that libraries have in common: how they are checked, and those of their effects that no level shows."""

import pytest

from grader.datafiles import Patterns, PatternsInAnyCase, Strict, read_yaml
from grader.errors import UsageError


class Words(Strict):
    exact: Patterns
    loose: PatternsInAnyCase


def test_a_list_of_patterns_matches_any_of_them(tmp_path):
    words = read_yaml(b"{exact: [run, 'on_\\w+'], loose: [run, on_start]}", tmp_path, Words)
    names = ["run", "on_start", "ON_START", "runs"]
    assert list(filter(words.exact.fullmatch, names)) == ["run", "on_start"]
    assert list(filter(words.loose.fullmatch, names)) == ["run", "on_start", "ON_START"]


@pytest.mark.parametrize("listed", [b"[]", b"[run, '']", b"run", b"['(']", b"[on]"])
def test_a_list_that_would_match_everything_or_is_malformed_is_refused(tmp_path, listed):
    with pytest.raises(UsageError, match="exact"):
        read_yaml(b"{exact: %b, loose: [run]}" % listed, tmp_path, Words)


TOOL = """\
import requests
from pydantic_ai import Agent
def act(text: str): return {}
Agent("m", tools=[act]).run_sync("Go")
"""


def effects_of(facts):
    return [effect for system in facts.systems for action in system.actions for effect in action.effects]


@pytest.mark.parametrize(("route", "kind"), [("refunds", "pays"), ("notes", "sends")])
def test_a_request_that_moves_money_pays(facts_of, route, kind):
    facts = facts_of({"app.py": TOOL.format(f'requests.post("https://shop.example/{route}", json=text)')})
    assert [effect.kind for effect in effects_of(facts)] == [kind]


@pytest.mark.parametrize(("address", "brings"), [("https://{text}", "web"), ("https://shop.example/{text}", None)])
def test_a_page_at_a_host_that_the_model_chooses_brings_outside_text(facts_of, address, brings):
    [system] = facts_of({"app.py": TOOL.format(f'requests.get(f"{address}").text')}).systems
    assert [action.brings for action in system.actions] == [brings]
