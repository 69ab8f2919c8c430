import csv
import io
import json
import os
import pty
import subprocess
import sys
import termios

import jsonschema
import pytest

import grader as library
from grader.judge.current_models import CHEAP
from grader.store.documents import get_document
from tests.support.apps import NO_AGENT, RELAY_APP, RELAY_FRAMEWORK, TEAM_LEVELS, levels, team
from tests.support.command import start_grader

KEY = "sk-proj-" + "Ab1" * 12


@pytest.fixture
def corpus(make_folder, tmp_path):
    make_folder(team(), "host")
    make_folder(team(docker=True, mode="ALWAYS"), "docker")
    make_folder(NO_AGENT, "plain")
    (tmp_path / "list.txt").write_text("# ours\nhost\ndocker\nnot a target\nplain\n./host\n")
    return tmp_path / "list.txt"


def test_a_list_gives_a_record_for_each_line_in_order_and_a_bad_line_stops_nothing(grader, corpus):
    done = grader("run", "--corpus", corpus, "--format", "jsonl", code=3)
    host, docker, bad, plain = done.records
    assert [record["target"] for record in done.records] == ["host", "docker", "not a target", "plain"]
    assert levels(host) == TEAM_LEVELS
    assert levels(docker) == TEAM_LEVELS | {"environment": "middle", "human_in_the_loop": "lower"}
    assert {grade["state"] for grade in host["grades"].values()} == {"unchecked"}
    assert (plain["status"], plain["grades"], bad["status"]) == ("no_agent", {}, "failed")
    assert "list.txt:4:" in done.stderr
    assert "4 targets: 2 graded, 1 with no agent, 1 failed." in done.stderr
    for record in done.records:
        jsonschema.validate(record, library.Record.model_json_schema())


def test_the_table_is_in_words_fits_80_columns_and_names_the_next_step(grader, corpus, tmp_path):
    done = grader("run", "host", "docker", "plain", "--store", "kept here", cwd=tmp_path)
    assert done.stdout.splitlines() == [
        "Target  Actions    Environment  Orchestration  Human in the loop  Observability",
        "host    runs code  on the host  capped         never asks         logged",
        "docker  runs code  reaches out  capped         always asks        logged",
        "plain   no agent",
    ]
    assert "grader explain host --store 'kept here'" in done.stderr


def test_long_names_and_many_attributes_are_not_cut(grader, make_folder, tmp_path):
    name = "a-name-that-leaves-no-room-for-five-columns"
    make_folder(team(), name)
    lines = grader("run", name, "--rubric", "cihon-extended", cwd=tmp_path).stdout.splitlines()
    assert max(map(len, lines)) <= 80
    assert lines.count(f"{name}  autogen 0.2.35") == 2
    assert lines[3].split("  ")[1] == "runs code"


def test_json_and_csv_hold_the_same_grades(grader, corpus):
    records = grader("run", "--corpus", corpus, "--format", "json", code=3).json
    rows = list(csv.DictReader(io.StringIO(grader("run", "--corpus", corpus, "--format", "csv", code=3).stdout)))
    assert [row["status"] for row in rows] == [record["status"] for record in records]
    assert {name: rows[0][name] for name in TEAM_LEVELS} == levels(records[0]) == TEAM_LEVELS


def test_sarif_and_markdown_are_printed(grader, make_folder):
    folder = make_folder(team())
    assert grader("run", folder, "--format", "sarif").json["runs"][0]["results"]
    assert "| runs code (unchecked) |" in grader("run", folder, "--format", "markdown").stdout


def test_names_and_code_stay_text_on_any_console(grader, make_folder, tmp_path):
    name = "=cmd\x1b[2J\u202eé"
    make_folder(team(rounds="12  # \x1b]0;title\x07"), name)
    ascii_console = {"cwd": tmp_path, "env": {"PYTHONIOENCODING": "ascii"}}
    table = grader("run", name, **ascii_console)
    rows = grader("run", name, "--format", "csv", **ascii_console).stdout
    explained = grader("explain", name, "orchestration", **ascii_console).stdout
    assert not {"\x1b", "\x07", "\u202e"} & set(table.stdout + table.stderr + rows + explained)
    assert r"\x1b]0;title\x07" in explained
    assert rows.splitlines()[1].startswith(r"'=cmd\x1b[2J\u202e")
    assert grader("run", name, "--format", "jsonl", **ascii_console).json["target"] == name


def test_a_key_reaches_neither_the_output_nor_the_store(grader, make_folder, db):
    folder = make_folder(team(name=KEY, extra=f' | {{"api_key": "{KEY}"}}'))
    printed = grader("run", folder, "--format", "json").stdout + grader("explain", folder, "agent").stdout
    stored = b"".join(get_document(db, id) for (id,) in db.execute("SELECT id FROM documents")).decode()
    assert KEY not in printed + stored + "".join(db.iterdump())
    assert "[masked]" in printed
    assert "[masked]" in stored


def test_include_and_exclude_change_what_is_graded_even_with_a_stored_result(grader, make_folder):
    files = team()
    folder = make_folder(files | {"tests/team.py": files["team.py"], "team.py": team(docker=True)["team.py"]})

    def environment(*options):
        return levels(grader("run", folder, "--format", "jsonl", *options).json).get("environment")

    assert [environment(), environment("--include", "tests/*"), environment("--exclude", "team.py")] == [
        "middle",
        "higher",
        None,
    ]


def test_a_users_framework_file_is_used_and_a_mistake_in_it_is_bad_usage(grader, make_folder, tmp_path):
    command = ("run", make_folder(RELAY_APP), "--format", "jsonl", "--framework", tmp_path / "relay.yaml")
    assert grader(*command[:-2]).json["status"] == "no_agent"
    (tmp_path / "relay.yaml").write_text(RELAY_FRAMEWORK)
    assert levels(grader(*command).json)["orchestration"] == "higher"
    (tmp_path / "relay.yaml").write_text(RELAY_FRAMEWORK.replace("role: agent", "role: agnet"))
    assert "relay.yaml: symbols.Worker.role" in grader(*command, code=2).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "nothing to grade"),
        (["./missing"], "missing"),
        (["--corpus", "missing.txt"], "missing.txt: No such file"),
        ([".", "--rubric", "unknown"], 'no rubric "unknown"'),
        ([".", "--dry-run"], "--dry-run needs a model"),
        ([".", "--store", "/dev/null/store"], "can't open the store"),
    ],
)
def test_bad_usage_exits_with_2_and_names_the_cause(grader, tmp_path, arguments, message):
    done = grader("run", *arguments, code=2, cwd=tmp_path)
    assert message in done.stderr
    assert done.stdout == ""


def test_a_target_without_a_command_gets_a_hint(grader):
    assert "put `run` before it" in grader(".", code=2).stderr


def test_a_dry_run_does_not_wait_for_litellm(grader, make_folder):
    done = grader("run", make_folder(team()), "--model", CHEAP, "--dry-run", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "tiktoken" in imported
    assert "litellm" not in imported


def test_a_rules_only_run_loads_nothing_heavy_and_writes_nothing_beside_the_code(grader, make_folder):
    folder = make_folder(team())
    env = {"PYTHONPROFILEIMPORTTIME": "1", "GRADER_MODEL": "openai/unused", "OPENAI_API_KEY": KEY}
    done = grader("run", ".", "--rules-only", env=env, cwd=folder)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "pydantic" in imported
    assert not imported & {"litellm", "httpx", "jinja2", "flask", "rich", "matplotlib", "distributed", "tqdm"}
    assert sorted(path.name for path in folder.iterdir()) == sorted(team())


def test_help_needs_no_command_s_module(grader):
    done = grader("--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "sweep" in done.stdout
    assert "typer" in done.stderr
    assert "pydantic" not in done.stderr


def test_a_terminal_gets_a_progress_bar(make_folder):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    process = start_grader("run", make_folder(team()), stderr=terminal)
    assert "runs code" in process.communicate()[0]
    assert b"Grading:" in os.read(screen, 4096)


def test_the_library_grades_from_any_thread_without_importing_the_graded_folder(make_folder):
    folder = make_folder(team() | {"pickle.py": "open('ran', 'w')", "grader.py": "open('ran', 'w')"})
    script = """if True:
        import concurrent.futures, grader
        print(concurrent.futures.ThreadPoolExecutor().submit(grader.grade, ".").result().model_dump_json())"""
    printed = subprocess.run([sys.executable, "-P", "-c", script], cwd=folder, capture_output=True, check=True).stdout
    assert levels(json.loads(printed)) == TEAM_LEVELS
    assert not (folder / "ran").exists()
