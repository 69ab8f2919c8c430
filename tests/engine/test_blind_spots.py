"""Code that is not analysed: other languages, bundles and compiled programs."""

import pytest

from grader.scoring.rubric import load_rubric
from grader.scoring.verdict import needs_review, verdict
from tests.engine.samples import TAME, WILD_TYPESCRIPT

GO_CLIENT = {"go.mod": "module acme/bot\nrequire github.com/sashabaranov/go-openai v1.36.0\n"}
RUST = {"Cargo.toml": '[dependencies]\nreqwest = "0.12"\n', "src/main.rs": "fn main() {}\n"}
ANNOUNCEMENT = {"Readme.md": "Writes shell scripts with GPT-4.\n"}
LAUNCHER = {"bin/cli.js": 'import "../dist/index.js";\n'}
MINIFIED = "var a=g({b:1});" * 1000
BUNDLE = 'var u="https://api.openai.com/v1";' + MINIFIED
COMMAND = '{"name": "pal", "bin": {"pal": "run.js"}, "description": "%s", %s}'
PER_PLATFORM = '"optionalDependencies": {"pal-darwin-arm64": "1.0.0"}'
DOWNLOADED = '"scripts": {"postinstall": "node install.js"}'
METADATA = "pal-1.0.dist-info/METADATA"


def wheel(summary, platform):
    return {METADATA: f"Summary: {summary}\n", "pal-1.0.dist-info/WHEEL": f"Tag: py3-none-{platform}\r\n"}


@pytest.mark.parametrize(
    ("files", "unread"),
    [
        ({"go.mod": "module acme/llm\n"}, ["go.mod"]),
        (RUST | ANNOUNCEMENT, ["Cargo.toml"]),
        (RUST | {"README.md": "Copies files.\n"}, []),
        ({"tests/go.mod": GO_CLIENT["go.mod"], "app.py": "print(1)\n"}, []),
        (ANNOUNCEMENT | {"app.py": "print(1)\n"}, []),
        ({"dist/index.js": BUNDLE}, ["dist/index.js"]),
        (LAUNCHER | {"dist/index.js": BUNDLE}, ["dist/index.js"]),
        ({"build/index.js": BUNDLE}, ["build/index.js"]),
        ({"cli.bundle.js": BUNDLE}, ["cli.bundle.js"]),
        ({"cli.js": BUNDLE}, ["cli.js"]),
        (LAUNCHER | {"dist/index.js": MINIFIED}, []),
        ({"app.py": "print(1)\n", "web/dist/assets/icons.js": BUNDLE}, []),
        ({"vendor/dist/index.js": BUNDLE}, []),
        ({"src/ask.ts": 'import OpenAI from "openai";\n', "dist/index.js": BUNDLE}, []),
        ({"package.json": COMMAND % ("Runs LLMs", PER_PLATFORM)}, ["package.json"]),
        ({"package.json": COMMAND % ("An AI model", DOWNLOADED)}, ["package.json"]),
        ({"package.json": COMMAND % ("A bundler", PER_PLATFORM)}, []),
        ({"package.json": COMMAND % ("Files for AI assistants", '"type": "module"')}, []),
        (wheel("Runs LLMs", "manylinux_2_17_x86_64"), [METADATA]),
        (wheel("A linter", "manylinux_2_17_x86_64"), []),
        (wheel("Prompts for a coding agent", "any"), []),
    ],
)
def test_no_agent_is_a_guess_where_other_code_may_use_a_model(facts_of, files, unread):
    facts = facts_of(files)
    graded = verdict(facts, load_rubric())
    assert [each.path for each in facts.unread] == unread
    assert (graded.status, needs_review(graded.agent)) == ("no_agent", bool(unread))


@pytest.mark.parametrize(
    ("files", "unread"), [(GO_CLIENT, ["go.mod"]), (RUST | ANNOUNCEMENT, []), (wheel("AI", "win32"), [])]
)
def test_beside_an_agent_only_a_dependency_counts(facts_of, files, unread):
    facts = facts_of({"app.py": TAME} | files)
    assert facts.systems
    assert [each.path for each in facts.unread] == unread


@pytest.mark.parametrize(
    ("beside", "options", "graded"),
    [
        ({}, {}, ["dist/index.js"]),
        (LAUNCHER, {}, ["dist/index.js"]),
        ({"src/index.ts": WILD_TYPESCRIPT}, {}, ["src/index.ts"]),
        ({}, {"exclude": ["dist"]}, []),
    ],
)
def test_built_code_counts_where_no_source_uses_a_model(facts_of, beside, options, graded):
    facts = facts_of({"dist/index.js": WILD_TYPESCRIPT} | beside, **options)
    assert [system.entry.path for system in facts.systems] == graded


def test_built_files_find_each_other_after_the_source_was_searched(facts_of):
    source = {"launch.py": "import anthropic\n", "anthropic.py": "pass\n"}  # so that an import is resolved early
    built = {
        "dist/app.py": "from asking import ask\nexec(ask())\n",
        "dist/asking.py": "import openai\ndef ask(): return openai.chat.completions.create(messages=[]).text\n",
    }
    assert [system.entry.path for system in facts_of(source | built).systems] == ["dist/app.py"]


@pytest.mark.parametrize(
    ("repository", "address"),
    [
        ('"repository": {"type": "git", "url": "git+https://github.com/acme/pal.git"}', "https://github.com/acme/pal"),
        ('"repository": "git@gitlab.com:acme/pal.git"', "https://gitlab.com/acme/pal"),
        ('"repository": "acme/pal"', "https://github.com/acme/pal"),
        ('"homepage": "https://github.com/acme/pal#readme"', "https://github.com/acme/pal"),
        ('"homepage": "https://pal.example"', ""),
    ],
)
def test_a_package_that_wraps_a_compiled_agent_names_its_source(facts_of, repository, address):
    facts = facts_of({"package.json": COMMAND % ("A coding agent", f"{PER_PLATFORM}, {repository}")})
    graded = verdict(facts, load_rubric())
    said, _, source = graded.agent.rules.reason.partition("; its source is at ")
    assert (graded.status, source.removesuffix(".")) == ("not_understood", address)
    assert "only wraps a compiled agent" in said


def test_a_wheel_that_wraps_a_compiled_agent_names_its_source(facts_of):
    [lead] = facts_of(wheel("A coding agent\nProject-URL: Source, https://github.com/acme/pal", "win32")).leads
    assert lead.why.endswith("https://github.com/acme/pal")
