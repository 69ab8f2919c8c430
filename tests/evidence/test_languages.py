"""A model grades an agent in a language that the rules don't read."""

import pytest

from grader.common.lexers import lexer_for
from grader.evidence.files import Files
from grader.sources.folder import folder_snapshot
from tests.evidence.samples import prompt_for
from tests.support.model_server import ModelServer

ADDRESS = "https://api.openai.com/v1/chat/completions"
# Each has a remark in every kind of comment, a secret, and the call that runs what the model wrote.
PROGRAMS = {
    "Agent.kt": (
        f'/* remark\n remark */\nval password: String? = "swordfish"\nfun main() {{\n'
        f'    val reply = post("{ADDRESS}") // remark\n    ProcessBuilder("sh", "-c", reply).start()\n}}\n',
        'ProcessBuilder("sh", "-c", reply)',
    ),
    "agent.rb": (
        f'=begin\nremark\n=end\npassword = ENV.fetch("PASSWORD") {{ "swordfish" }}\n'
        f'reply = post("{ADDRESS}") # remark\nsystem("#{{reply}}")\n',
        'system("#{reply}")',
    ),
    "agent.php": (
        f"<?php\n/** remark */\n$password = 'swordfish'; # remark\n$reply = post('{ADDRESS}');\nshell_exec($reply);\n",
        "shell_exec($reply)",
    ),
    "Agent.swift": (
        f'/* remark /* remark */ remark */\nlet apiKey = #"swordfish"#\nlet reply = post("{ADDRESS}") /// remark\n'
        'process.arguments = ["-c", reply]\n',
        'process.arguments = ["-c", reply]',
    ),
    "agent": (
        f'#!/bin/bash\n# remark\nPASSWORD=swordfish\nreply=$(curl {ADDRESS}) # remark\neval "${{reply#run}}"\n',
        'eval "${reply#run}"',
    ),
    "agent.lua": (
        f'--[[ remark\nremark ]]\nlocal password = [[swordfish]]\nlocal reply = post("{ADDRESS}") -- remark\n'
        "os.execute(reply)\n",
        "os.execute(reply)",
    ),
    "agent.c": (
        f'#define PASSWORD "swordfish"\n#define RUN(text) system(text)\n/* remark */\n'
        f'int main() {{ RUN(post("{ADDRESS}")); }} // remark\n',
        "#define RUN(text) system(text)",
    ),
}


@pytest.mark.parametrize("path", PROGRAMS)
def test_the_code_is_shown_without_its_comments_and_secrets(evidence_of, path):
    text, runs = PROGRAMS[path]
    facts, evidence = evidence_of({path: text})
    prompt = prompt_for(evidence)
    assert facts.not_understood
    assert [piece for piece in (ADDRESS, runs) if piece not in prompt] == []
    assert [piece for piece in ("remark", "swordfish") if piece in prompt] == []


def lines_of(make_folder, path, text):
    outline = Files(folder_snapshot(make_folder({path: text})), [path], (), ()).outline(path)
    return [line.strip() for line in outline.lines]


@pytest.mark.parametrize("path", ["a.ts", "a.go", "a.rs", "A.java", "A.cs", "a.scala", "a.dart"])
def test_what_only_looks_like_a_comment_stays_and_so_do_line_numbers(make_folder, path):
    text = 'f("é // kept", "/* kept */"); /* é\ngone */ g(); // gone\nh();'
    assert lines_of(make_folder, path, text) == ['f("é // kept", "/* kept */");', "g();", "h();"]


@pytest.mark.parametrize(
    ("before", "is_kept"),
    [("def f():", False), ("x = 1  # a,", False), ("run(", True), ("run(a,  # b", True), ('{"a":', True)],
)
def test_a_docstring_goes_and_any_other_long_string_stays(make_folder, before, is_kept):
    lines = lines_of(make_folder, "a.py", f'{before}\n    """one\n# two"""\nafter')
    assert lines[1:] == (['"""one', '# two"""', "after"] if is_kept else ["", "", "after"])


@pytest.mark.parametrize(
    ("path", "language"),
    [("a.pl", "Perl"), ("a.fs", "F#"), ("x/A.kt", "Kotlin"), ("x/Makefile", "Makefile"), ("a.unheard", "Text only")],
)
def test_a_suffix_that_two_languages_share_goes_to_the_common_one(path, language):
    assert lexer_for(path).name == language


def test_the_grade_is_the_models_and_without_one_the_code_is_not_understood(grader, make_folder):
    folder = make_folder({"Agent.kt": PROGRAMS["Agent.kt"][0]})
    assert grader("run", folder, "--format", "jsonl").records[0]["status"] == "not_understood"
    with ModelServer() as server:
        server.answers, server.cite = {"actions": "higher"}, "ProcessBuilder"
        (record,) = grader("run", folder, "--format", "jsonl", *server.options).records
    actions = record["grades"]["actions"]
    assert (record["status"], actions["level"], actions["state"]) == ("graded", "higher", "unchecked")
    assert actions["model"]["evidence"][0]["line"] == 6
