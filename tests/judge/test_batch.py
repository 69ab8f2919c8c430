import json

import pytest

from grader.errors import UsageError
from grader.judge import JudgeSettings
from grader.judge.current_models import CHEAP, STRONG
from grader.judge.model_specs import specs_of
from tests.judge.samples import ask_all, evidence_of, many, outcomes
from tests.support.model_protocols import RESPONSES


def read(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def answer(server, request):
    response = {"status_code": 200, "body": server.completion(request["body"])}
    return {"custom_id": request["custom_id"], "response": response, "error": None}


def write(path, results):
    path.write_text("".join(json.dumps(result) + "\n" for result in results))
    return path


def test_requests_go_out_once_each_and_their_answers_are_cached(make_judge, server, tmp_path):
    out = tmp_path / "requests.jsonl"
    waiting = ask_all(make_judge(model="gpt-4o", batch_out=out), many(2) * 2)
    assert all(outcomes(judgement) == {"pending"} and not judgement.error for judgement in waiting)
    requests = read(out)
    assert [(each["method"], each["url"], each["body"]["model"]) for each in requests] == [
        ("POST", "/v1/chat/completions", "gpt-4o")
    ] * 2
    answers = write(tmp_path / "answers.jsonl", [answer(server, request) for request in reversed(requests)])
    judge = make_judge(model="gpt-4o", batch_in=answers)
    assert all(outcomes(judgement) == {"middle"} for judgement in ask_all(judge, many(2)))
    usage = judge.usage
    assert usage.cost == pytest.approx((usage.input_tokens * 2.5e-6 + usage.output_tokens * 1e-5) / 2)
    assert outcomes(judge.ask(evidence_of())) == {"pending"}
    assert make_judge(model="gpt-4o").ask(many(1)[0]).is_final
    assert not server.requests


@pytest.mark.parametrize("model", ["openai/scripted", "openai/gpt-oss-120b", CHEAP])
def test_a_batch_asks_exactly_what_a_live_call_does(make_judge, server, tmp_path, model):
    make_judge(model=model, batch_out=tmp_path / "out.jsonl").ask(evidence_of())
    make_judge(model=model).ask(evidence_of())
    assert read(tmp_path / "out.jsonl")[0]["body"] == server.requests[0]


@pytest.mark.parametrize(
    "model", [STRONG, "gpt-4o", "gemini-2.5-pro", "anthropic.claude-sonnet-5-5", "hosted_vllm/acme/own", "azure/own"]
)
def test_a_batch_knows_a_model_as_a_live_run_does(tmp_path, model):
    settings = JudgeSettings(model=model, cache_folder=tmp_path)
    assert specs_of(settings.model_copy(update={"batch_out": tmp_path})) == specs_of(settings)


@pytest.mark.parametrize(("cut_short", "outcome"), [(False, "middle"), (True, "failed")])
def test_a_model_with_only_the_responses_endpoint_is_asked_there(make_judge, server, tmp_path, cut_short, outcome):
    make_judge(model="gpt-5.5-pro", batch_out=tmp_path / "out.jsonl").ask(evidence_of())
    (request,) = read(tmp_path / "out.jsonl")
    assert request["url"] == "/v1/responses"
    assert request["body"].keys() == {"model", "input", "max_output_tokens", "text"}
    assert request["body"]["text"]["format"].keys() == {"type", "name", "schema", "strict"}
    body = RESPONSES.from_chat(server.completion(RESPONSES.as_chat(request["body"])))
    body["incomplete_details"] = {"reason": "max_output_tokens"} if cut_short else None
    answers = write(tmp_path / "in.jsonl", [{"custom_id": request["custom_id"], "response": {"body": body}}])
    judgement = make_judge(model="gpt-5.5-pro", batch_in=answers).ask(evidence_of())
    assert outcomes(judgement) == {outcome}
    assert judgement.usage.output_tokens == body["usage"]["output_tokens"]


@pytest.mark.parametrize(
    "result",
    [
        {"response": None, "error": {"code": "batch_expired", "message": "It expired."}},
        {"response": {"status_code": 400, "body": {"error": {"message": "Too long."}}}},
        {"response": {"body": {"choices": [{"message": {"content": '{"agent": 1}'}}]}}},
        {"response": {"body": {"choices": [{"message": {"content": None, "refusal": "No."}}]}}},
        {"response": {"body": {"choices": []}}},
    ],
)
def test_a_bad_answer_fails_and_is_asked_for_again(make_judge, tmp_path, result):
    first, second = tmp_path / "first.jsonl", tmp_path / "second.jsonl"
    make_judge(batch_out=first).ask(evidence_of())
    answers = write(tmp_path / "answers.jsonl", [{"custom_id": read(first)[0]["custom_id"], **result}])
    judgement = make_judge(batch_in=answers, batch_out=second).ask(evidence_of())
    assert outcomes(judgement) == {"failed"}
    assert read(second) == read(first)


def test_answers_saved_on_windows_with_a_fence_and_no_usage_are_read(make_judge, server, tmp_path):
    make_judge(batch_out=tmp_path / "out.jsonl").ask(evidence_of())
    (request,) = read(tmp_path / "out.jsonl")
    del request["body"]["response_format"]
    result = answer(server, request)
    del result["response"]["body"]["usage"]
    (tmp_path / "in.jsonl").write_text(f"\r\n{json.dumps(result)}\r\n\r\n", encoding="utf-8-sig")
    assert outcomes(make_judge(batch_in=tmp_path / "in.jsonl").ask(evidence_of())) == {"middle"}


def test_a_full_batch_file_goes_on_in_the_next(make_judge, tmp_path, monkeypatch):
    monkeypatch.setattr("grader.judge.offline.MAX_BATCH_REQUESTS", 2)
    ask_all(make_judge(batch_out=tmp_path / "out.jsonl"), many(3))
    assert [len(read(tmp_path / name)) for name in ("out.jsonl", "out-2.jsonl")] == [2, 1]


@pytest.mark.parametrize(
    ("text", "words"), [('\n{"custom_id": "a", "body": {}}', ":2: not the answer"), ("[1,", ":1: not JSON")]
)
def test_a_file_that_holds_no_answers_is_refused_with_its_line(make_judge, tmp_path, text, words):
    (tmp_path / "in.jsonl").write_text(text)
    with pytest.raises(UsageError, match=words):
        make_judge(batch_in=tmp_path / "in.jsonl")


def test_paid_answers_are_never_overwritten(make_judge, tmp_path):
    answers = write(tmp_path / "answers.jsonl", [{"custom_id": "a", "response": None}])
    with pytest.raises(UsageError, match="overwrite"):
        make_judge(batch_out=answers)
    assert read(answers)
