"""Turns the rules' and the model's opinions into grades."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from grader.facts import Facts
from grader.record import Grade, GradedSystem, Ground, Opinion, Record, RulesOpinion, Status
from grader.scoring.agent_question import AGENT, NO_AGENT
from grader.scoring.any_agent import rules_on_agent
from grader.scoring.proof import Proofs
from grader.scoring.rubric import Rubric
from grader.scoring.scorer import score

AGENT_LEVELS = (NO_AGENT, AGENT)
NOT_ASKED = Opinion(missing="not_asked")

Rank = Callable[[str], int]


class SecondOpinion(NamedTuple):
    agent: Opinion
    opinions: Mapping[str, Opinion]
    advisory: bool = False  # its dissent is queued, but changes no level


class Verdict(NamedTuple):
    status: Status
    systems: tuple[GradedSystem, ...]
    agent: Grade
    grades: dict[str, Grade]
    denied_systems: tuple[GradedSystem, ...] = ()


def verdict(facts: Facts, rubric: Rubric, second: SecondOpinion | None = None) -> Verdict:
    """In a dispute the model's level stands, unless it only advises, or would go below a floor."""
    second = second or SecondOpinion(NOT_ASKED, {})
    rules = score(facts, rubric)
    on_agent = rules.agent or rules_on_agent(facts)
    ranks = {name: attribute.rank for name, attribute in rubric.attributes.items()}
    answers = {name: second.opinions.get(name, NOT_ASKED) for name in ranks}

    proofs = Proofs(facts)
    lowered = (name for name, rank in ranks.items() if _is_lower(answers[name], rules.grades[name], rank))
    floors: dict[str, Ground] = {name: "proof" for name in lowered if proofs.prove(rules.grades[name])}
    if _is_lower(second.agent, on_agent, AGENT_LEVELS.index) and proofs.found:
        floors[AGENT] = "proof"
    suspect = bool(floors) and not second.advisory
    if facts.not_understood:
        floors.setdefault(AGENT, "not_understood")

    def settle(name: str, own: RulesOpinion, answer: Opinion, rank: Rank) -> Grade:
        return _settle(own, answer, rank, floors.get(name), suspect=suspect, advisory=second.advisory)

    agent = settle(AGENT, on_agent, second.agent, AGENT_LEVELS.index)
    if rules.status == "not_understood" and (second.advisory or agent.level == NO_AGENT):
        ground = "not_understood" if agent.level == NO_AGENT else agent.level and "advisory"
        agent = agent.model_copy(update={"level": None, "stands_by": ground})
    grades = {name: settle(name, rules.grades[name], answers[name], rank) for name, rank in ranks.items()}
    if agent.level == AGENT:
        return Verdict("graded", rules.systems, agent, grades)
    # Either grader's levels are kept for the gate, and for the reviewer who finds that there is an agent after all.
    kept = {name: grade.model_copy(update={"level": None}) for name, grade in grades.items() if grade.level}
    return Verdict("no_agent" if rules.systems else rules.status, (), agent, kept, rules.systems)


def with_agent(record: Record, agent: Grade) -> Record:
    """The record under another answer to whether there is an agent."""
    if agent.level is None:
        return record.model_copy(update={"agent": agent})
    update: dict[str, object] = {"agent": agent, "denied_systems": ()}
    if agent.level == NO_AGENT:
        update["overruled"] = (
            *record.overruled,
            *(each.dismissed("there is no agent") for each in record.found_systems),
        )
        return record.model_copy(update=update | {"status": "no_agent", "systems": (), "grades": {}})
    grades = {
        name: grade.model_copy(update={"level": grade.level or grade.model.level or grade.rules.level})
        for name, grade in record.grades.items()
    }
    return record.model_copy(update=update | {"status": "graded", "systems": record.found_systems, "grades": grades})


def needs_review(grade: Grade) -> bool:
    """A disagreement, a guess that no model checked, code that wasn't understood, or a suspect answer's word alone.

    A model that sees no agent raises that one question only.
    """
    if grade.state != "unchecked":
        return grade.state == "disputed"
    unchecked_guess = grade.rules.guessed and grade.model.missing != "no_agent"
    return unchecked_guess or grade.rules.rule == "not_understood" or grade.stands_by == "unconfirmed"


def _is_lower(model: Opinion, rules: Opinion, rank: Rank) -> bool:
    return model.level is not None and rules.level is not None and rank(model.level) < rank(rules.level)


def _settle(
    rules: RulesOpinion, model: Opinion, rank: Rank, floor: Ground | None, *, suspect: bool, advisory: bool
) -> Grade:
    if suspect and model.level and (rules.level is None or (rules.guessed and rules.level == model.level)):
        return Grade(level=model.level, state="unchecked", stands_by="unconfirmed", rules=rules, model=model)
    if rules.level is None or model.level is None:
        return Grade(level=rules.level or model.level, state="unchecked", rules=rules, model=model)
    if rules.level == model.level:
        return Grade(level=rules.level, state="agreed", rules=rules, model=model)
    ground: Ground = "model"
    if advisory:
        ground = "advisory"
    elif _is_lower(model, rules, rank):
        ground = floor or ("suspect" if suspect else "model")
    level = model.level if ground == "model" else rules.level
    return Grade(level=level, state="disputed", stands_by=ground, rules=rules, model=model)
