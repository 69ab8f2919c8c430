"""What litellm really sends for each provider, and what is made of that provider's replies."""

import pytest

from grader.judge import JudgeSettings
from grader.judge.current_models import CHEAP, STRONG
from grader.judge.faults import diagnose
from grader.judge.libraries import litellm
from grader.judge.model_specs import THINKING_TOKENS, specs_of
from tests.judge.samples import ask_all, evidence_of, many, outcomes

GEMINI = "gemini/gemini-3.5-flash"


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    for provider in ("ANTHROPIC", "AZURE", "GEMINI"):
        monkeypatch.setenv(f"{provider}_API_KEY", "open-sesame")


@pytest.fixture
def sent_for(make_judge, server):
    def sent(model, targets=1, **settings):
        judge = make_judge(model=model, concurrency=1, **settings)
        assert [judgement.error for judgement in ask_all(judge, many(targets))] == [None] * targets
        return [body for _, body in server.sent]

    return sent


@pytest.mark.parametrize("model", [STRONG, "anthropic/claude-unheard-9"])
def test_claude_gets_room_to_think_and_caches_the_fixed_part(sent_for, model):
    first, second = sent_for(model, targets=2)
    assert first["max_tokens"] > THINKING_TOKENS
    assert first["system"][-1]["cache_control"] == {"type": "ephemeral"}
    assert first["messages"] != second["messages"]
    assert first | {"messages": None} == second | {"messages": None}


@pytest.mark.parametrize("model", [CHEAP, "azure/our-grader"])
def test_a_reasoning_model_gets_room_to_think_and_no_temperature(sent_for, model):
    (body,) = sent_for(model)
    assert body.keys().isdisjoint({"temperature", "max_tokens"})
    assert body["max_completion_tokens"] > THINKING_TOKENS


def test_a_model_that_does_not_think_gets_temperature_0_and_no_more_room(sent_for):
    (body,) = sent_for("azure/gpt-4o")
    assert body["temperature"] == 0 and body["max_tokens"] < THINKING_TOKENS


def test_an_unlisted_model_may_think_as_far_as_its_context_goes(sent_for):
    sent_for("openai/scripted")
    roomy, tight = sent_for("openai/small", context_tokens=8192)
    assert roomy["max_tokens"] > THINKING_TOKENS
    assert 3000 < tight["max_tokens"] < 8192 - 1000


@pytest.mark.parametrize(
    ("model", "refusals", "parameters"),
    [
        ("openai/gateway", ["no_max_tokens", "no_temperature"], {"max_completion_tokens"}),
        ("azure/old-deployment", ["no_max_completion_tokens"], {"max_tokens"}),
    ],
)
def test_a_refused_parameter_is_left_out_from_then_on(sent_for, server, model, refusals, parameters):
    for refusal in refusals:
        server.fail(refusal)
    _, second_target = sent_for(model, targets=2)[len(refusals) :]
    assert second_target.keys() - {"model", "messages", "response_format", "stream"} == parameters


def test_a_model_that_cannot_write_so_much_gets_less_room(sent_for, server):
    server.fail("too_much_room")
    assert [body["max_tokens"] for body in sent_for("openai/scripted", targets=2)[1:]] == [4096, 4096]


def test_a_refusal_that_cannot_be_mended_is_not_tried_for_ever(make_judge, server):
    server.fail("no_temperature", times=None)
    assert "rejected" in make_judge().ask(evidence_of()).error
    assert len(server.requests) == 2


def test_once_a_reply_was_cut_short_all_requests_get_more_room(sent_for, server):
    server.fail("truncated")
    short, again, next_target = (body["max_tokens"] for body in sent_for("openai/gpt-4o", targets=2))
    assert short < again == next_target


@pytest.mark.parametrize("model", [GEMINI, "gemini/gemini-9-unheard"])
def test_gemini_keeps_its_own_temperature(sent_for, model):
    (body,) = sent_for(model)
    assert body["generationConfig"].get("temperature", 1) == 1


@pytest.mark.parametrize(
    ("quota", "delay", "stop"),
    [("PerMinute", "0.1s", None), ("PerMinute", "7200s", "asks to wait 7,200 s"), ("PerDay", "1s", "quota is spent")],
)
def test_gemini_says_in_the_body_how_long_to_wait(make_judge, server, quota, delay, stop):
    server.retry_after = None
    server.error_details = [{"violations": [{"quotaId": f"GenerateRequests{quota}PerProject"}]}, {"retryDelay": delay}]
    server.fail("gemini_quota")
    judge = make_judge(model=GEMINI)
    assert outcomes(judge.ask(evidence_of())) == {"failed" if stop else "middle"}
    assert stop in judge.stopped.message if stop else judge.stopped is None


def test_anthropics_spent_usage_limit_stops_the_run(make_judge, server):
    server.fail("anthropic_usage_limit", times=None)
    judge = make_judge(model=STRONG, concurrency=1)
    ask_all(judge, many(3))
    assert len(server.requests) == 1
    assert "quota is spent" in judge.stopped.message


@pytest.mark.parametrize("model", ["ollama/qwen3", "ollama_chat/qwen3"])
def test_a_reply_that_ollama_cut_short_is_called_so(make_judge, server, model):
    server.fail("truncated", times=None)
    assert "cut short" in make_judge(model=model, api_base=server.url.removesuffix("/v1")).ask(evidence_of()).error


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("openai/gpt-oss-120b", "openai/gpt-oss-120b"),
        ("openai/openai/gpt-oss-120b", "openai/gpt-oss-120b"),
        ("gpt-oss-120b", "gpt-oss-120b"),
        ("Qwen/Qwen3-32B", "Qwen/Qwen3-32B"),
        ("openai/gpt-4o", "gpt-4o"),
        ("openai/own", "own"),
    ],
)
def test_a_server_is_asked_for_the_name_that_it_knows(sent_for, typed, sent):
    assert [body["model"] for body in sent_for(typed)] == [sent]


@pytest.mark.parametrize(
    ("model", "variable"),
    [("bedrock/anthropic.claude-sonnet-5-5", "set AWS_BEARER_TOKEN_BEDROCK"), ("groq/own", "set GROQ_API_KEY")],
)
def test_the_hint_names_a_variable_that_litellm_reads(tmp_path, model, variable):
    specs = specs_of(JudgeSettings(model=model, cache_folder=tmp_path))
    assert variable in diagnose(litellm.AuthenticationError("Refused.", specs.provider, specs.name), specs).hint


@pytest.mark.parametrize(("model", "retired"), [("o1", True), (CHEAP, False)])
def test_a_retired_model_is_called_so_before_anything_is_paid(make_judge, model, retired):
    assert ("was retired on" in " ".join(make_judge(model=model, dry_run=True).summary())) == retired
