"""The judge through the real command. Each run imports litellm, so there are few."""

import json
import sys

import pytest

from grader.cli.grading import GradingOptions
from grader.errors import UsageError
from grader.judge.current_models import STRONG
from tests.evidence.samples import APPLICATION, filler
from tests.judge.samples import QUESTIONS, evidence_of
from tests.support import command

TINY_MODEL = "local/HuggingFaceTB/SmolLM2-135M-Instruct"
CHAT = {
    "chat.py": """\
from autogen import AssistantAgent, UserProxyAgent

helper = AssistantAgent("helper", system_message="{{ 7 * 7 }}")
user = UserProxyAgent("user", human_input_mode="NEVER", code_execution_config={"use_docker": False})
user.initiate_chat(helper, message="Plot the data", max_turns=4)
""",
    "requirements.txt": "pyautogen==0.2.35\n",
}


def test_the_model_is_independent_and_deaf_to_the_repositorys_settings(grader, make_folder, server, monkeypatch):
    folder = make_folder(CHAT | {".env": "OPENAI_API_KEY=planted-key\n"})
    server.answers, server.cite = {"actions": "lower"}, "UserProxyAgent("
    # Under `python -c`, as in a notebook, litellm would look for a .env in the working folder.
    monkeypatch.setattr(command, "COMMAND", [sys.executable, "-P", "-c", "from grader.cli import main; main()"])
    monkeypatch.delenv("LITELLM_MODE")
    run = grader("run", ".", "--format", "jsonl", *server.options, cwd=folder)
    (record,) = run.records
    actions = record["grades"]["actions"]
    assert (actions["level"], actions["state"], actions["model"]["level"]) == ("higher", "disputed", "lower")
    assert actions["model"]["evidence"][0]["line"] == 4
    (prompt,) = server.prompts
    assert "{{ 7 * 7 }}" in prompt
    assert "0.2.35" in prompt
    assert not any(grade["rules"]["reason"][:30] in prompt for grade in record["grades"].values())
    assert server.keys == ["none"]
    assert "1 call" in run.stderr
    assert "Warning" not in run.stderr


def test_a_batch_takes_a_second_round(grader, make_folder, server, tmp_path):
    options = ("run", make_folder(APPLICATION | filler()), "--format", "jsonl", "--model", "closed-network")
    requests, answers = tmp_path / "requests.jsonl", tmp_path / "answers.jsonl"
    server.answers, server.needs = {"observability": "insufficient"}, ["amount * 57"]
    server.second_answers = {"observability": "higher"}
    timed = {"PYTHONPROFILEIMPORTTIME": "1"}  # lists every import on stderr
    imports = grader(*options, "--batch-out", requests, env=timed).stderr
    for missing in ("pending", None):
        request = json.loads(requests.read_text())
        response = {"status_code": 200, "body": server.completion(request["body"])}
        answers.write_text(json.dumps({"custom_id": request["custom_id"], "response": response}))
        run = grader(*options, "--batch-in", answers, "--batch-out", requests, env=timed)
        (record,), imports = run.records, imports + run.stderr
        assert record["grades"]["observability"]["model"]["missing"] == missing
    assert record["grades"]["observability"]["model"]["level"] == "higher"
    assert not requests.read_text()
    assert " instructor\n" in imports and " litellm\n" not in imports


def test_the_rules_alone_import_no_model_library(grader, make_folder):
    imports = grader("run", make_folder(CHAT), env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert " typer\n" in imports and " litellm\n" not in imports and " instructor\n" not in imports


def test_time_outs_that_use_up_the_money_are_failures_that_may_be_billed(grader, make_folder, server):
    server.fail("hang", times=None)
    limits = ("--price", "0,$1", "--max-cost", "0.02", "--model-timeout", "0.2")
    said = grader("run", make_folder(CHAT), *server.options, *limits, code=3).stderr
    assert "1 call timed out and may still be billed, at up to $0.01" in said
    assert "--model-timeout" in said and "no paid call" not in said


@pytest.mark.parametrize("price", ["3", "0,5,2", "-1,2", "nan,1", "cheap,1", ""])
def test_a_price_that_is_not_two_amounts_is_refused(price):
    with pytest.raises(UsageError, match="not two amounts"):
        GradingOptions(model="own", price=price).judge_settings()


def test_doctor_says_that_a_model_was_retired(grader, server):
    server.fail("wrong_model")
    said = grader("doctor", "--model", "o1", "--api-base", server.url, code=3).stdout
    assert "o1 was retired on 2026-10-23" in said and STRONG in said


@pytest.mark.slow
def test_a_tiny_real_model_gives_valid_answers_and_changes_no_level(grader, make_folder):
    options = ("run", make_folder(CHAT), "--format", "jsonl")
    (record,) = grader(*options, "--model", TINY_MODEL, timeout=900).records
    assert record["usage"]["output_tokens"] > 0
    assert record["agent"]["model"]["level"] in ("agent", "none")
    for grade in record["grades"].values():
        assert grade["model"]["level"] or grade["model"]["missing"] == "no_agent"
        assert all(place["path"] == "chat.py" for place in grade["model"]["evidence"])
        assert grade["level"] == grade["rules"]["level"]


@pytest.mark.slow
def test_a_tiny_real_model_keeps_to_the_labels_of_every_attribute(make_judge):
    judge = make_judge(model=TINY_MODEL, api_base=None)
    for name in QUESTIONS[1:]:
        opinion = judge.ask(evidence_of(questions=[name])).opinions[name]
        assert opinion.level in ("lower", "middle", "higher"), opinion.reason
        assert {place.line for place in opinion.evidence} <= {40, 41}


@pytest.mark.slow
def test_a_folder_that_holds_no_model_is_named_once(grader, make_folder, tmp_path):
    run = grader("run", make_folder(CHAT), "--model", f"local/{tmp_path}", code=3)
    assert "can't load the model" in run.stderr
