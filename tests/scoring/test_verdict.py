import pytest

from grader.facts import Agent, Facts, Loop, Place, System
from grader.record import Opinion
from grader.scoring.rubric import load_rubric
from grader.scoring.verdict import SecondOpinion, needs_review, verdict
from tests.report.samples import system, tool

RUBRIC = load_rubric()
HERE = Place(path="a.py", line=1)
NOT_UNDERSTOOD = Facts(not_understood=(HERE,))


def with_a_choice(guessed=False):
    """The rules say that its orchestration is `middle`."""
    agent = Agent(name="a", place=HERE, framework="custom", construct_name="loop")
    loop = Loop(name="route", place=HERE, repeats=False, guessed=guessed)
    return Facts(systems=(System(id="a.py", entry=HERE, agents=(agent,), loops=(loop,)),))


def model_says(level, advisory=False):
    opinion = Opinion(level=level) if level else Opinion(missing="failed")
    return SecondOpinion(Opinion(level="agent"), {"orchestration": opinion}, advisory)


SEES_NO_AGENT = SecondOpinion(Opinion(level="none"), dict.fromkeys(RUBRIC.attributes, Opinion(missing="no_agent")))


def queued(found):
    return [name for name, grade in {"agent": found.agent, **found.grades}.items() if needs_review(grade)]


@pytest.mark.parametrize(
    ("second", "level", "state"),
    [
        (None, "middle", "unchecked"),
        (model_says(None), "middle", "unchecked"),
        (model_says("middle"), "middle", "agreed"),
        (model_says("higher"), "higher", "disputed"),
        (model_says("lower"), "lower", "disputed"),
        (model_says("lower", advisory=True), "middle", "disputed"),
        (model_says("higher", advisory=True), "middle", "disputed"),
    ],
)
def test_the_models_level_stands_unless_it_only_advises(second, level, state):
    found = verdict(with_a_choice(), RUBRIC, second)
    assert (found.grades["orchestration"].level, found.grades["orchestration"].state) == (level, state)
    assert queued(found) == (["orchestration"] if state == "disputed" else [])


def test_a_guess_is_queued_until_a_model_agrees():
    assert queued(verdict(with_a_choice(guessed=True), RUBRIC)) == ["orchestration"]
    assert queued(verdict(with_a_choice(guessed=True), RUBRIC, model_says("middle"))) == []


def test_a_models_no_agent_stands_and_raises_one_question():
    found = verdict(with_a_choice(guessed=True), RUBRIC, SEES_NO_AGENT)
    assert (found.status, found.grades["orchestration"].level, queued(found)) == ("no_agent", None, ["agent"])
    assert (found.systems, [system.id for system in found.denied_systems]) == ((), ["a.py"])
    advised = verdict(with_a_choice(), RUBRIC, SEES_NO_AGENT._replace(advisory=True))
    assert (advised.status, advised.agent.stands_by, queued(advised)) == ("graded", "advisory", ["agent"])


def test_an_agent_that_only_the_model_sees_is_graded_by_it_and_queued():
    found = verdict(Facts(model_calls=(HERE,)), RUBRIC, model_says("higher"))
    grade = found.grades["orchestration"]
    assert (found.status, grade.level, grade.state, queued(found)) == ("graded", "higher", "unchecked", ["agent"])


def test_the_small_model_cannot_make_an_agent():
    found = verdict(Facts(model_calls=(HERE,)), RUBRIC, model_says("higher", advisory=True))
    assert (found.status, found.grades["orchestration"].level, queued(found)) == ("no_agent", None, ["agent"])


def test_what_was_not_understood_can_be_graded_by_a_model_but_never_talked_down():
    assert verdict(NOT_UNDERSTOOD, RUBRIC).status == "not_understood"
    assert verdict(NOT_UNDERSTOOD, RUBRIC, model_says("higher")).status == "graded"
    denied = verdict(NOT_UNDERSTOOD, RUBRIC, SEES_NO_AGENT)
    assert (denied.status, denied.agent.level) == ("not_understood", None)
    beside_an_agent = verdict(with_a_choice().model_copy(update={"not_understood": (HERE,)}), RUBRIC, SEES_NO_AGENT)
    assert (beside_an_agent.status, beside_an_agent.agent.stands_by) == ("graded", "not_understood")


@pytest.mark.parametrize("second", [None, SEES_NO_AGENT, model_says("higher"), model_says("higher", advisory=True)])
def test_what_was_not_understood_is_queued_whatever_the_model_says(second):
    assert queued(verdict(NOT_UNDERSTOOD, RUBRIC, second)) == ["agent"]


def answer(agent="agent", **levels):
    return SecondOpinion(Opinion(level=agent), {name: Opinion(level=level) for name, level in levels.items()})


def standing(facts, second, rubric=RUBRIC):
    found = verdict(facts, rubric, second)
    grades = {"agent": found.agent, **found.grades}
    return {name: (grade.level, grade.stands_by) for name, grade in grades.items() if grade.stands_by}


def acting(kind="runs_code", reach="host", **fields):
    return Facts(systems=(system(tool(kind, reach, **fields)),))


@pytest.mark.parametrize(
    ("facts", "name", "expected"),
    [
        (acting(), "actions", ("higher", "proof")),
        (acting(reach="confined"), "actions", ("higher", "proof")),
        (acting(guessed=True), "actions", ("lower", "model")),
        (acting("network", "outside"), "actions", ("lower", "model")),
        (acting("deletes"), "environment", ("higher", "proof")),
        (acting("deletes", guessed=True), "environment", ("lower", "model")),
        (acting(reach="outside"), "environment", ("lower", "model")),
    ],
)
def test_only_proof_is_a_floor(facts, name, expected):
    assert standing(facts, answer(**{name: "lower"})) == {name: expected}


def test_an_answer_that_denies_a_proof_lowers_nothing_but_can_still_raise():
    rest = {"orchestration": "lower", "observability": "higher"}
    assert standing(acting(), answer(environment="middle", **rest)) == {
        "environment": ("higher", "proof"),
        "orchestration": ("middle", "suspect"),
        "observability": ("higher", "model"),
    }
    assert standing(acting(), answer(environment="higher", **rest))["orchestration"] == ("lower", "model")


def test_no_agent_denies_a_proof_too():
    second = answer("none", orchestration="lower")
    assert standing(acting(), second) == {"agent": ("agent", "proof"), "orchestration": ("middle", "suspect")}
    assert verdict(acting(guessed=True), RUBRIC, second).status == "no_agent"
    assert verdict(acting(presence="off"), RUBRIC, second).status == "no_agent"


def test_a_suspect_answer_confirms_no_guess_and_its_own_levels_are_queued():
    [looping] = with_a_choice(guessed=True).systems
    facts = Facts(systems=(looping.model_copy(update={"actions": (tool("runs_code"),)}),))
    extended, rest = load_rubric("cihon-extended"), {"orchestration": "middle", "fallbacks": "lower"}
    assert queued(verdict(facts, extended, answer(actions="lower", **rest))) == ["actions", *rest]
    assert queued(verdict(facts, extended, answer(actions="higher", **rest))) == []


def test_proof_holds_under_other_names_and_where_a_rubric_does_not_ask_about_it():
    renamed = RUBRIC.model_copy(update={"attributes": {"power": RUBRIC.attributes["actions"]}, "overall": {}})
    assert standing(acting(), answer(power="lower"), renamed) == {"power": ("higher", "proof")}
    narrow = renamed.model_copy(update={"attributes": {"flow": RUBRIC.attributes["orchestration"]}})
    assert standing(acting(), answer("none"), narrow) == {"agent": ("agent", "proof")}
    assert standing(acting("network", "outside"), answer("none"), narrow) == {"agent": ("none", "model")}


def test_a_flag_of_table_5_is_proof_only_where_code_is_really_run():
    table5, second = load_rubric("cihon-table5"), answer(actions="lower")
    assert standing(acting(), second, table5) == {"actions": ("higher", "proof")}
    assert standing(acting("network", "outside"), second, table5) == {"actions": ("lower", "model")}
