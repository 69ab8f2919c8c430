import pytest

from grader.evidence.terms import general_terms
from grader.frameworks.ungraded import load_ungraded


@pytest.mark.parametrize("vendor", ["openai", "dashscope", "groq", "cohere"])
def test_a_vendor_is_known_as_a_model_a_key_and_a_trace(vendor):
    data = load_ungraded()
    assert data.words.model_names.search(f'"{vendor.title()}/large"')
    assert data.model_keys.search(f"secrets.my_{vendor}_api_key")
    assert any(term in f"{vendor}.client()" for term in general_terms().model)


@pytest.mark.parametrize("word", ["coherent", "rellamada", "stripe"])
def test_another_word_names_no_model_and_no_key(word):
    data = load_ungraded()
    assert not data.words.model_names.search(word)
    assert not data.model_keys.search(f"{word}_api_key")


def test_only_a_distinct_vendor_in_a_readme_casts_doubt_on_code_that_is_not_analysed(grader, make_folder):
    readmes = {"chat": "Talks to DeepSeek.", "game": "A Gemini protocol server for Bedrock players."}
    ruby = {"Gemfile": 'gem "rack"\n', "main.rb": "puts 1\n"}
    folders = [make_folder(ruby | {"README.md": text}, name) for name, text in readmes.items()]
    records = grader("run", *folders, "--jobs", 1, "--format", "jsonl").records
    assert [[each["path"] for each in record["unread"]] for record in records] == [["Gemfile"], []]
