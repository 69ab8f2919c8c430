import pytest

from grader.common.words import first_word, words_of, words_without_numbers


@pytest.mark.parametrize("name", ["maxHTTPCalls2", "MAX_HTTP_CALLS_2", "--max-http-calls-2", "Max.http calls2"])
def test_a_name_has_the_same_words_in_every_style(name):
    assert words_of(name) == ["max", "http", "calls", "2"]
    assert words_without_numbers(name) == ["max", "http", "calls"]
    assert first_word(name) == "max"


def test_a_name_may_have_no_words():
    assert (words_of("__"), first_word("__")) == ([], "")
