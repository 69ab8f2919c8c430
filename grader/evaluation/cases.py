"""Finds the code that each line of a labels file is about, and pairs its labels with its grades."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Literal

from grader.errors import UsageError
from grader.evidence import Evidence
from grader.facts import Frozen
from grader.record import Grade, Ground, Opinion, Record, State
from grader.review.labels import Label, LabelledRepository
from grader.scoring.agent_question import AGENT, NO_AGENT
from grader.scoring.rubric import Rubric
from grader.scoring.verdict import needs_review
from grader.sources import Target, parse_target

Grader = Literal["rules", "model", "final"]

NONE = NO_AGENT  # also stands for no grade


class Case(Frozen):
    """One labelled cell."""

    repo: str
    frameworks: tuple[str, ...]
    attribute: str
    label: str
    sure: bool
    why: str
    labelled_lines: tuple[str, ...]
    lines_shown: int | None  # how many of those are in the model's snippets; None if no snippets were chosen
    answers: dict[Grader, str]  # a grader that wasn't asked, or declined, is absent
    marked: tuple[Grader, ...]  # those whose answer comes with a warning
    reasons: dict[Grader, str]
    state: State | None
    stands_by: Ground | None
    guessed: bool
    insufficient: bool  # the model said that its evidence was


def check_labels(path: Path, rows: Mapping[int, LabelledRepository], rubric: Rubric) -> None:
    for number, row in rows.items():
        for name, label in row.labels.items():
            if name not in rubric.attributes:
                hint = f"it has {', '.join(rubric.attributes)}; choose another with --rubric"
                raise UsageError(f'{path}:{number}: the rubric {rubric.name} has no attribute "{name}"', hint)
            if label.level not in (None, NONE, *rubric.level_words[name]):
                hint = f"use one of {', '.join(rubric.level_words[name])}, or null"
                raise UsageError(f'{path}:{number}: {name} has no level "{label.level}"', hint)
    if all(row.agent is None and not row.labels for row in rows.values()):
        raise UsageError(f"{path} labels nothing", 'give each line "labels" or "agent"')


def target_of(row: LabelledRepository, base: Path, folder: Path | None) -> Target:
    if folder:
        name = re.sub(r"^(pypi|npm):|(?<=.)(==|@).*", "", row.repo).removesuffix(".git").rstrip("/")
        copy = folder.resolve() / "+".join(name.split("/")[-2:])
        if not copy.is_dir():
            raise UsageError(f"{copy} does not exist", f"put {row.repo} there, or leave out --folder to fetch it")
        # A copy may hold the whole repository, or the subfolder alone.
        return parse_target(str(copy / row.subdir if row.subdir and (copy / row.subdir).exists() else copy))
    target = parse_target(f"{row.repo}#{row.subdir}" if row.subdir else row.repo, base)
    return replace(target.at(row.commit), ref_may_go_on=target.ref_may_go_on) if row.commit else target


def cases_of(row: LabelledRepository, unreviewed: Record, final: Record, evidence: Evidence | None) -> Iterator[Case]:
    """`unreviewed` is the record before any review, and `final` the one after."""
    found = sorted({agent.framework for system in unreviewed.found_systems for agent in system.agents})
    frameworks = tuple(found) if row.frameworks is None else row.frameworks
    labels = dict(row.labels) if row.agent is None else {AGENT: Label(level=AGENT if row.agent else NONE), **row.labels}
    for name, label in labels.items():
        grade = _grade(unreviewed, name)
        opinions: dict[Grader, Opinion] = {"rules": grade.rules, "model": grade.model} if grade else {}
        yield Case(
            repo=row.repo,
            frameworks=frameworks,
            attribute=name,
            label=label.level or NONE,
            sure=label.sure,
            why=label.why,
            labelled_lines=label.evidence,
            lines_shown=_lines_shown(label, name, row.subdir, evidence) if evidence else None,
            answers=_answers(unreviewed, final, name),
            marked=tuple(_marked(unreviewed, final, name)),
            reasons={grader: _reason(opinion) for grader, opinion in opinions.items() if opinion.level},
            state=grade.state if grade else None,
            stands_by=grade.stands_by if grade else None,
            guessed=bool(grade and grade.rules.guessed),
            insufficient=bool(grade and grade.model.missing == "insufficient"),
        )


def _grade(record: Record, name: str) -> Grade | None:
    return record.agent if name == AGENT else record.grades.get(name)


def _answers(before: Record, after: Record, name: str) -> dict[Grader, str]:
    """Missing an agent, or failing on a target, is a wrong answer and not an absent one."""
    grade, settled = _grade(before, name), _grade(after, name)
    answers: dict[Grader, str] = {}
    if not (grade and grade.rules.missing == "no_rule"):
        answers["rules"] = (grade and grade.rules.level) or _without_level(before)
    if grade and grade.model.level:
        answers["model"] = grade.model.level
    elif before.agent and before.agent.model.level == NONE:
        answers["model"] = NONE
    return answers | {"final": (settled and settled.level) or _without_level(after)}


def _marked(before: Record, after: Record, name: str) -> Iterator[Grader]:
    """A cell with no level has the mark of the answer to whether there is an agent. A model marks nothing."""
    own = (grade.rules for grade in (_grade(before, name), before.agent) if grade and grade.rules.level)
    if (rules := next(own, None)) is None or rules.guessed:
        yield "rules"
    settled = next((grade for grade in (_grade(after, name), after.agent) if grade and grade.level), None)
    if settled is None or needs_review(settled):
        yield "final"


def _without_level(record: Record) -> str:
    return record.status if record.status in ("failed", "not_understood") else NONE


def _reason(opinion: Opinion) -> str:
    return f"{opinion.reason} ({', '.join(map(str, opinion.evidence[:3]))})" if opinion.evidence else opinion.reason


def _lines_shown(label: Label, name: str, subdir: str | None, evidence: Evidence) -> int:
    shown = {str(place) for packet in evidence.packets if name in packet.attributes for place in packet.places()}
    return sum(line in shown or f"{subdir}/{line}" in shown for line in label.evidence)
