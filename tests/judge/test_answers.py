import pickle
import sqlite3
from contextlib import closing

import pytest

from grader.evidence import Evidence
from tests.judge.samples import QUESTIONS, ask_all, evidence_of, many, outcomes


def test_one_request_answers_every_question_and_cites_real_lines(make_judge, server):
    server.answers = {"actions": "higher", "observability": "lower"}
    server.cite = "agent.run"
    judgement = make_judge().ask(evidence_of())
    levels = {name: opinion.level for name, opinion in judgement.opinions.items()}
    assert levels == dict.fromkeys(QUESTIONS[1:], "middle") | server.answers
    assert judgement.agent.level == "agent"
    assert [str(place) for place in judgement.opinions["actions"].evidence] == ["app/team.py:41"]
    assert judgement.is_final
    (request,) = server.requests
    assert request["response_format"]["json_schema"]["strict"] is True
    assert (request["temperature"], request["max_tokens"]) == (0, 12_200)
    assert "tools" not in request


def test_no_trace_of_a_model_costs_no_call(make_judge, server):
    judgement = make_judge().ask(Evidence())
    assert outcomes(judgement) == {"not_asked"}
    assert not server.requests


def test_a_model_that_sees_no_agent_grades_nothing(make_judge, server):
    server.agent, server.cite = False, [1]
    judgement = make_judge().ask(evidence_of())
    assert judgement.agent.level == "none"
    assert outcomes(judgement) == {"no_agent"}


def test_a_stray_citation_is_reported_and_only_stray_ones_are_no_answer(make_judge, server):
    server.cite = [2, 99, 0]
    opinion = make_judge().ask(evidence_of()).opinions["actions"]
    assert [place.line for place in opinion.evidence] == [41]
    assert "2 citations matched no line" in opinion.reason
    server.cite = [99]
    judgement = make_judge().ask(evidence_of("other = Agent()"))
    assert outcomes(judgement) == {"failed"}
    assert "cite at least one of the lines 1 to 1" in server.prompts[-1]


def test_the_second_round_fills_in_what_was_insufficient(make_judge, server):
    server.answers, server.needs = {"actions": "insufficient", "environment": "insufficient"}, ["search"]
    server.second_answers = {"actions": "higher", "observability": "insufficient"}
    judge = make_judge()
    first = judge.ask(evidence_of())
    assert first.needs == {"actions": ("search",), "environment": ("search",)}
    assert not first.is_final
    second = judge.ask(evidence_of("def search(code): exec(code)", extended=True), earlier=first)
    assert second.opinions["actions"].level == "higher"
    assert second.opinions["environment"].missing == "insufficient"
    assert second.opinions["observability"] == first.opinions["observability"]
    assert second.is_final
    assert second.usage.calls == 2


def test_a_failed_second_round_keeps_the_first_answers(make_judge, server):
    server.answers, server.needs = {"actions": "insufficient"}, ["search"]
    judge = make_judge()
    first = judge.ask(evidence_of())
    server.fail("refusal")
    second = judge.ask(evidence_of("more = 1", extended=True), earlier=first)
    assert outcomes(second) == {"middle", "failed"}
    assert not second.is_final


def test_moved_lines_are_answered_from_the_cache_at_their_new_places(make_judge, server):
    make_judge().ask(evidence_of(first_line=10))
    moved = make_judge(timeout=5, concurrency=2).ask(evidence_of(first_line=70))
    assert len(server.requests) == 1
    assert moved.opinions["actions"].evidence[0].line == 70
    assert moved.usage.calls == 0


def test_another_model_rubric_or_text_is_asked_again(make_judge, server, tmp_path):
    rubric = tmp_path / "own.yaml"
    rubric.write_text("extends: cihon\nname: own\nattributes: {actions: {guidance: Be strict.}}")
    make_judge().ask(evidence_of())
    make_judge(model="openai/other").ask(evidence_of())
    make_judge(rubric).ask(evidence_of())
    make_judge().ask(evidence_of("agent = Agent()"))
    assert len(server.requests) == 4
    assert make_judge(rubric).prompt_digest != make_judge().prompt_digest


def test_copies_that_are_asked_about_at_once_pay_once(make_judge, server):
    server.delay = 0.05
    assert all(judgement.is_final for judgement in ask_all(make_judge(), [evidence_of()] * 4))
    assert len(server.requests) == 1


def test_calls_overlap_up_to_the_concurrency(make_judge, server):
    judge = make_judge(concurrency=3)
    judge.check()
    server.delay = 0.5
    ask_all(judge, many(4))
    assert server.most_at_once == 3


class Planted:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def test_a_pickle_planted_in_the_cache_is_not_loaded(make_judge, server, tmp_path):
    make_judge().ask(evidence_of())
    with closing(sqlite3.connect(tmp_path / "answers" / "cache.db")) as db, db:
        assert db.execute("UPDATE Cache SET mode = 4, value = ?", [pickle.dumps(Planted(tmp_path / "ran"))]).rowcount
    assert make_judge().ask(evidence_of()).is_final
    assert not (tmp_path / "ran").exists()
    assert len(server.requests) == 2
    assert (tmp_path / "answers").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("name", ["secrecy", "schema", "model_config", "_2"])
def test_an_attribute_of_ones_own_needs_only_rubric_data(make_judge, server, tmp_path, name):
    rubric = tmp_path / "own.yaml"
    rubric.write_text(f"""
        extends: cihon
        name: own
        attributes:
          {name}:
            title: Secrecy
            question: Does it hide its work?
            levels:
              - {{id: 0, label: open_book, words: open, description: It hides nothing.}}
              - {{id: 1, label: hides_work, words: hides, description: It deletes its traces.}}
    """)
    server.answers = {name: "hides_work"}
    judgement = make_judge(rubric).ask(evidence_of(questions=(*QUESTIONS, name)))
    assert judgement.opinions[name].level == "1"
    assert "- hides_work: It deletes its traces." in server.prompts[0]


def test_a_models_words_are_masked_and_cannot_steer_a_terminal(make_judge, server):
    server.reason = "Uses \x1b[2J\nsk-" + "A1" * 20
    assert make_judge().ask(evidence_of()).agent.reason == "Uses \\x1b[2J [masked]"


def test_a_small_context_gets_one_request_for_each_question(make_judge):
    assert not make_judge().budget.split
    budget = make_judge(context_tokens=4096).budget
    assert budget.split
    assert 1000 < budget.tokens < 2048
