"""A record as a gate reads it, so that a model can fail a check and never pass one."""

from collections.abc import Sequence

from grader.record import Grade, Record
from grader.scoring.profile import before_profile, profile
from grader.scoring.rubric import Rubric
from grader.scoring.verdict import AGENT_LEVELS, with_agent


def more_autonomous(record: Record, rubric: Rubric) -> Record:
    """With the more autonomous opinion wherever no person decided. An adviser's doesn't count against the rules'.

    The facts that a model cites could close a door, so only its levels count.
    """
    read = _read(before_profile(record), rubric, with_model=not (record.made_by and record.made_by.advisory))
    return profile(read, rubric, cited_facts=False)


def decided_by_a_person(grade: Grade | None) -> bool:
    return bool(grade and grade.state == "reviewed" and not (grade.decision and grade.decision.automatic))


def _read(record: Record, rubric: Rubric, *, with_model: bool) -> Record:
    if record.agent and (agent := _highest(record.agent, AGENT_LEVELS, with_model)) != record.agent:
        record = with_agent(record, agent)
    if record.status != "graded":
        return record
    grades = {name: _highest(each, list(rubric.level_words[name]), with_model) for name, each in record.grades.items()}
    return record.model_copy(update={"grades": grades})


def _highest(grade: Grade, levels: Sequence[str], with_model: bool) -> Grade:
    if decided_by_a_person(grade) or grade.rules.level is None:
        return grade
    held = [grade.rules.level]
    if with_model and grade.model.level:
        held.append(grade.model.level)
    if grade.level and (grade.decision or grade.stands_by == "reviewers"):
        held.append(grade.level)
    if (level := max(held, key=levels.index)) == grade.level:
        return grade
    return grade.model_copy(update={"level": level, "state": "disputed", "decision": None, "stands_by": None})
