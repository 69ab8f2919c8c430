import pytest

from grader.index.files import File
from grader.index.languages import grammar_of, parse

RUST_TESTS = "#[cfg(test)]\nmod tests {\n    fn check() {\n        fake()\n    }\n}\n"
RUST_MAIN = "fn main() {\n    run()\n}\n"


@pytest.mark.parametrize(
    "text",
    [
        RUST_MAIN + RUST_TESTS,
        "\n" + RUST_TESTS + RUST_MAIN,
        RUST_MAIN + RUST_TESTS.replace("fake()", 'fake(r#"{\n}\n"#)'),
    ],
)
def test_rusts_tests_are_left_out_wherever_they_stand(text):
    file = File("main.rs", text.encode(), grammar_of("main.rs"))
    assert ([each.name for each in file.definitions], [use.name for use in file.uses]) == (["main"], ["run"])
    assert b"fake" not in file.source


def test_a_tree_that_was_parsed_already_is_used_only_if_it_is_of_the_same_text():
    grammar = grammar_of("app.ts")
    for parsed in (b"run(a)", b"r(a,b)"):
        file = File("app.ts", b"run(a)", grammar, tree=parse(parsed, grammar))
        assert [use.name for use in file.uses] == ["run", "a"]
