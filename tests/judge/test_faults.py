import time
from email.utils import formatdate

import pytest

from grader.errors import GraderError, UsageError
from tests.judge.samples import ask_all, evidence_of, many, outcomes


@pytest.mark.parametrize("fault", ["rate_limit", "server_error", "disconnect", "not_json", "wrong_shape", "truncated"])
def test_a_passing_fault_costs_exactly_one_more_request(make_judge, server, fault):
    server.fail(fault)
    assert outcomes(make_judge().ask(evidence_of())) == {"middle"}
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("fault", "requests", "billed", "words"),
    [
        ("rate_limit", 5, 0, "rate limit"),
        ("server_error", 5, 0, "provider failed"),
        ("overflow", 1, 0, "too long"),
        ("not_json", 2, 2, "not valid"),
        ("wrong_shape", 2, 2, "not valid"),
        ("truncated", 2, 2, "cut short"),
        ("refusal", 1, 1, "refused: I can't help"),
        ("content_filter", 1, 1, "content filter"),
    ],
)
def test_a_lasting_fault_gives_no_level_and_is_not_cached(make_judge, server, fault, requests, billed, words):
    server.fail(fault, times=None)
    judge = make_judge()
    judgement = judge.ask(evidence_of())
    assert outcomes(judgement) == {"failed"}
    assert words in judgement.error
    assert (len(server.requests), judgement.usage.calls) == (requests, billed)
    assert not judgement.is_final
    assert judge.stopped is None
    server.recover()
    assert outcomes(judge.ask(evidence_of())) == {"middle"}


def test_a_hanging_request_times_out(make_judge, server):
    server.fail("hang", times=None)
    judgement = make_judge(timeout=0.05).ask(evidence_of())
    assert "--model-timeout" in judgement.hint


@pytest.mark.parametrize(
    ("fault", "remedy"), [("wrong_key", "OPENAI_API_KEY"), ("wrong_model", "--model"), ("spent_quota", "add credit")]
)
def test_a_fault_that_every_call_would_meet_stops_them_all(make_judge, server, monkeypatch, fault, remedy):
    monkeypatch.setenv("OPENAI_API_KEY", "open-sesame")
    judge = make_judge(concurrency=1)
    judge.ask(evidence_of())
    server.fail(fault, times=None)
    *refused, cached = ask_all(judge, [*many(5), evidence_of()])
    assert len(server.requests) == 2
    assert all(outcomes(judgement) == {"failed"} for judgement in refused)
    assert outcomes(cached) == {"middle"}
    assert remedy in judge.stopped.hint
    assert "open-sesame" not in judge.stopped.message + refused[0].model_dump_json()
    with pytest.raises(GraderError):
        judge.check()


def test_an_outage_stops_the_calls_after_a_few_targets(make_judge, server):
    server.fail("server_error", times=None)
    judge = make_judge(concurrency=1)
    ask_all(judge, many(10))
    assert len(server.requests) == 15
    assert "provider failed" in judge.stopped.message


@pytest.mark.parametrize("fault", ["not_json", "refusal"])
def test_a_model_that_answers_only_garbage_is_soon_no_longer_paid(make_judge, server, fault):
    server.fail(fault, times=None)
    judge = make_judge(concurrency=1)
    assert all(outcomes(judgement) == {"failed"} for judgement in ask_all(judge, many(10)))
    assert judge.usage.calls == len(server.requests) == {"not_json": 8, "refusal": 4}[fault]
    assert "3 requests in a row got no usable reply" in judge.stopped.message


def test_a_few_targets_that_derail_a_sound_model_stop_no_others(make_judge, server):
    server.fail("not_json", times=6)
    judge = make_judge(concurrency=1)
    assert [judgement.is_final for judgement in ask_all(judge, many(5))] == [False] * 3 + [True] * 2
    assert judge.stopped is None


def test_a_model_that_can_answer_only_the_sample_is_stopped_too(make_judge, server):
    judge = make_judge(concurrency=1)
    server.fail("refusal", times=3)
    ask_all(judge, many(3))
    server.fail("refusal", times=None)
    ask_all(judge, many(20))
    assert len(server.requests) == 12 + 1


def test_retry_after_is_waited_out(make_judge, server):
    server.retry_after = "0.4"
    server.fail("rate_limit")
    make_judge().ask(evidence_of())
    assert server.times[1] - server.times[0] >= 0.4


def test_a_wait_of_hours_ends_the_calls_instead(make_judge, server):
    server.retry_after = formatdate(time.time() + 7200, usegmt=True)
    server.fail("rate_limit")
    judge = make_judge()
    assert outcomes(judge.ask(evidence_of())) == {"failed"}
    assert "asks to wait 7," in judge.stopped.message


def test_a_server_without_structured_output_is_asked_in_words_from_then_on(make_judge, server):
    server.fail("no_schemas")
    assert all(judgement.is_final for judgement in ask_all(make_judge(concurrency=1), many(2)))
    assert ["response_format" in request for request in server.requests] == [True, False, False]


def test_requests_a_minute_hold_across_threads(make_judge, server):
    started = time.monotonic()
    ask_all(make_judge(requests_per_minute=400), many(4))
    assert all(at - started >= 0.15 * index for index, at in enumerate(server.times))
    assert len(server.times) == 4


def test_cost_is_reported_and_the_limit_is_never_passed(make_judge, server):
    server.delay = 0.02
    judge = make_judge(model="openai/gpt-4o", max_cost=0.07)
    judgements = ask_all(judge, many(12))
    usage = judge.usage
    assert usage.cost == pytest.approx(usage.input_tokens * 2.5e-6 + usage.output_tokens * 1e-5)
    assert 0.01 < usage.cost <= 0.07
    assert {frozenset(outcomes(judgement)) for judgement in judgements} == {
        frozenset(["middle"]),
        frozenset(["pending"]),
    }
    assert not any(judgement.error for judgement in judgements)
    assert "--max-cost" in judge.stopped.message


def test_a_given_price_is_the_one_that_counts(make_judge):
    for model in ("openai/scripted", "openai/gpt-4o"):
        usage = make_judge(model=model, price=(1, 4), max_cost=1).ask(evidence_of()).usage
        assert usage.cost == pytest.approx((usage.input_tokens + 4 * usage.output_tokens) / 1e6)
    assert outcomes(make_judge(price=(1, 4), max_cost=0.001).ask(many(1)[0])) == {"pending"}


def test_a_dry_run_estimates_and_sends_nothing(make_judge, server):
    judge = make_judge(model="openai/gpt-4o", dry_run=True)
    judgement = judge.ask(evidence_of())
    assert outcomes(judgement) == {"pending"}
    assert 1000 < judgement.usage.input_tokens < 4000
    assert judgement.usage.cost > 0
    assert judge.summary()[0].startswith("Dry run")
    assert not server.requests


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"max_cost": 1}, "give --price"),
        ({"model": "gtp-4o-mini", "api_base": None}, "did you mean gpt-4o-mini"),
        ({"context_tokens": 600}, "no room"),
    ],
)
def test_settings_that_cannot_work_are_refused_before_any_call(make_judge, settings, words):
    with pytest.raises(UsageError) as error:
        make_judge(**settings)
    assert words in f"{error.value.message} {error.value.hint}"
