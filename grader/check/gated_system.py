"""Each system's levels as a gate sees them, with the lines behind each."""

from collections.abc import Iterator
from typing import NamedTuple

from grader.check.readings import decided_by_a_person
from grader.check.scales import SCALES, scale_opinions
from grader.facts import Place, System
from grader.record import Grade, GradedSystem, Opinion, Record
from grader.report.alerts import door_places
from grader.scoring.exposure import exposure_of, harm_of
from grader.scoring.overall import derive, system_levels, traits
from grader.scoring.rubric import Attribute, Rubric
from grader.scoring.rules import RULES
from grader.scoring.scorer import all_switched_on, describe, variants


class GatedSystem(NamedTuple):
    system: GradedSystem
    opinions: dict[str, Opinion]  # by attribute and overall scale; each has a level
    vouched: frozenset[str]  # those whose level the rules or a reviewer gave
    harm: tuple[bool, ...]  # of its most dangerous door


def gated_systems(record: Record, rubric: Rubric, worst_case: bool) -> list[GatedSystem]:
    return [_gated(record, system, rubric, worst_case) for system in record.systems]


def _gated(record: Record, system: GradedSystem, rubric: Rubric, worst_case: bool) -> GatedSystem:
    opinions: dict[str, Opinion] = {}
    for name, level in system_levels(record, system, rubric).items():
        attribute = rubric.attributes[name]
        candidates = list(_candidates(record.grades[name], system.grades[name], level, attribute))
        if worst_case:
            candidates += _other_settings(system, system.grades[name].level, attribute, rubric)
        opinions[name] = max(candidates, key=lambda opinion: attribute.rank(opinion.level or level))

    grades = record.grades
    vouched = {name for name in opinions if grades[name].rules.level or decided_by_a_person(grades[name])}
    judged = all_switched_on(system) if worst_case else system
    doors = exposure_of(judged).doors[:1]
    worst = [place for door in doors for place in door_places(door)[:1]]
    for name, opinion in opinions.items():
        if "action" in rubric.attributes[name].facts and rubric.attributes[name].combine == "highest":
            is_cited = bool(doors and set(doors[0].action.places()) & set(opinion.evidence))
            opinions[name] = opinion.model_copy(update={"evidence": (*worst * is_cited, *opinion.evidence)})
    values = {name: opinion.level for name, opinion in opinions.items() if opinion.level} | traits(judged)
    for name, derived in derive(values, rubric).items():
        inputs = [each for each in opinions if each in rubric.overall[name].inputs]
        places = dict.fromkeys([*worst, *(place for each in inputs for place in opinions[each].evidence[:2])])
        reason = f"{derived.derivation[:1].upper()}{derived.derivation[1:]}."
        opinions[name] = Opinion(level=derived.level, reason=reason, evidence=tuple(places))
        if vouched.issuperset(inputs):
            vouched.add(name)
    opinions = opinions | {
        name: each for name, each in scale_opinions(judged).items() if name not in rubric.level_words
    }
    vouched |= SCALES.keys() - rubric.level_words.keys()
    return GatedSystem(system, opinions, frozenset(vouched), max(map(harm_of, doors), default=()))


def _candidates(grade: Grade, own: Opinion, level: str, attribute: Attribute) -> Iterator[Opinion]:
    yield next((each for each in (own, grade.model) if each.level == level), Opinion(level=level))
    # A model or a reviewer grades the whole repository. Where that is above the rules, any system may be the cause.
    if grade.level and grade.rules.level and attribute.rank(grade.level) > attribute.rank(grade.rules.level):
        yield grade.model if grade.level == grade.model.level else Opinion(level=grade.level)


def _other_settings(system: System, shipped: str | None, attribute: Attribute, rubric: Rubric) -> Iterator[Opinion]:
    if shipped is None or attribute.rule not in RULES:
        return
    for variant in variants(system):
        finding = RULES[attribute.rule](variant, rubric.thresholds)
        if finding.rank > attribute.rank(shipped):
            opinion = describe(finding, attribute, finding.rank, finding.rank)
            evidence = tuple(dict.fromkeys((*_switches(system, attribute), *opinion.evidence)))
            yield Opinion(level=opinion.level, reason=f"With other settings: {opinion.reason}", evidence=evidence)


def _switches(system: System, attribute: Attribute) -> Iterator[Place]:
    """The gates and outputs that a setting can remove, which a finding made without them can't cite."""
    kinds = {"gate", "output"}.intersection(attribute.facts)
    return (
        fact.place
        for kind in attribute.facts
        if kind in kinds
        for fact in system.of_kind(kind)
        if fact.presence == "on"
    )
