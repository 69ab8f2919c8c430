"""Code in a language that is not analysed."""

import pytest

from grader.scoring.rubric import load_rubric
from grader.scoring.verdict import needs_review, verdict
from tests.engine.samples import TAME

GO_CLIENT = {"go.mod": "module acme/bot\nrequire github.com/sashabaranov/go-openai v1.36.0\n"}
RUST = {"Cargo.toml": '[dependencies]\nreqwest = "0.12"\n', "src/main.rs": "fn main() {}\n"}
ANNOUNCEMENT = {"Readme.md": "Writes shell scripts with GPT-4.\n"}


@pytest.mark.parametrize(
    ("files", "unread"),
    [
        (GO_CLIENT, ["go.mod"]),
        ({"bot/Bot.csproj": '<PackageReference Include="Microsoft.SemanticKernel" />'}, ["bot/Bot.csproj"]),
        (RUST | ANNOUNCEMENT, ["Cargo.toml"]),
        (RUST | {"README.md": "Copies files.\n"}, []),
        ({"examples/go.mod": GO_CLIENT["go.mod"], "app.py": "print(1)\n"}, []),
        (ANNOUNCEMENT | {"app.py": "print(1)\n"}, []),
    ],
)
def test_no_agent_is_a_guess_where_other_code_may_use_a_model(facts_of, files, unread):
    facts = facts_of(files)
    graded = verdict(facts, load_rubric())
    assert [each.path for each in facts.unread] == unread
    assert (graded.status, needs_review(graded.agent)) == ("no_agent", bool(unread))


@pytest.mark.parametrize(("files", "unread"), [(GO_CLIENT, ["go.mod"]), (RUST | ANNOUNCEMENT, [])])
def test_beside_an_agent_only_a_dependency_counts(facts_of, files, unread):
    facts = facts_of({"app.py": TAME} | files)
    assert facts.systems
    assert [each.path for each in facts.unread] == unread
