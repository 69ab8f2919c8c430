"""Turns the rules' and the model's opinions into grades."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from grader.facts import Facts
from grader.record import Grade, GradedSystem, Opinion, RulesOpinion, Status
from grader.scoring.any_agent import rules_on_agent
from grader.scoring.rubric import Rubric
from grader.scoring.scorer import score

AGENT_LEVELS = ("none", "agent")
NOT_ASKED = Opinion(missing="not_asked")


class SecondOpinion(NamedTuple):
    agent: Opinion
    opinions: Mapping[str, Opinion]
    advisory: bool = False  # its dissent is queued, but changes no level


class Verdict(NamedTuple):
    status: Status
    systems: tuple[GradedSystem, ...]
    agent: Grade
    grades: dict[str, Grade]


def verdict(facts: Facts, rubric: Rubric, second: SecondOpinion | None = None) -> Verdict:
    second = second or SecondOpinion(NOT_ASKED, {})
    rules = score(facts, rubric)
    agent = _settle(rules.agent or rules_on_agent(facts), second.agent, AGENT_LEVELS.index, second.advisory)
    if rules.status == "not_understood" and (second.advisory or agent.level == "none"):
        agent = agent.model_copy(update={"level": None})  # nothing may talk a framework's use down to "no agent"

    grades = {
        name: _settle(rules.grades[name], second.opinions.get(name, NOT_ASKED), attribute.rank, second.advisory)
        for name, attribute in rubric.attributes.items()
    }
    if agent.level == "agent":
        return Verdict("graded", rules.systems, agent, grades)
    # The model's levels are kept for the reviewer who finds that there is an agent after all.
    kept = {name: grade.model_copy(update={"level": None}) for name, grade in grades.items() if grade.model.level}
    return Verdict(rules.status, (), agent, kept)


def needs_review(grade: Grade) -> bool:
    """A disagreement, or a guess that no model checked. A model that sees no agent raises that one question only."""
    unchecked_guess = grade.state == "unchecked" and grade.rules.guessed and grade.model.missing != "no_agent"
    return grade.state == "disputed" or unchecked_guess


def _settle(rules: RulesOpinion, model: Opinion, rank: Callable[[str], int], advisory: bool) -> Grade:
    if rules.level is None or model.level is None:
        return Grade(level=rules.level or model.level, state="unchecked", rules=rules, model=model)
    if rules.level == model.level:
        return Grade(level=rules.level, state="agreed", rules=rules, model=model)
    level = rules.level if advisory else max(rules.level, model.level, key=rank)
    return Grade(level=level, state="disputed", rules=rules, model=model)
