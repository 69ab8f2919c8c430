"""The rule scorer: a pure function from facts and a rubric to the rules' opinions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from grader.facts import Fact, Facts, Place, System, Unread
from grader.record import GradedSystem, RulesOpinion, Status
from grader.scoring.doubts import Doubt, doubt_of_automation, doubts
from grader.scoring.rubric import Attribute, Rubric, Thresholds
from grader.scoring.rules import RULES, Finding
from grader.scoring.table5 import TABLE5_RULES, flags_of

MAX_EVIDENCE = 6
MAX_ALTERNATIVES = 8
SWITCHED = ("actions", "loops", "gates", "outputs", "open_ends")

AnySystem = TypeVar("AnySystem", bound=System)


class Score(NamedTuple):
    status: Status
    systems: tuple[GradedSystem, ...]
    grades: dict[str, RulesOpinion]
    agent: RulesOpinion | None = None  # set where the rubric has its own idea of what an agent is


def score(facts: Facts, rubric: Rubric) -> Score:
    if rubric.reads_flags:
        return _score_flags(facts, rubric)
    if not facts.systems:
        status: Status = "not_understood" if facts.not_understood else "no_agent"
        return Score(status, (), dict.fromkeys(rubric.attributes, RulesOpinion(missing="no_agent")))
    systems = tuple(
        GradedSystem(**dict(each), grades=system_grades(each, rubric, facts.unread)) for each in facts.systems
    )
    grades = {
        name: _combine([system.grades[name] for system in giving_the_grade(systems)], attribute)
        for name, attribute in rubric.attributes.items()
    }
    if not facts.has_own_agent and (doubt := doubt_of_automation(facts)):
        grades = {name: _doubted(opinion, [doubt]) for name, opinion in grades.items()}
    return Score("graded", systems, grades)


def giving_the_grade(systems: Sequence[AnySystem]) -> list[AnySystem]:
    """Automation is always listed, but gives the repository's grade only if there is no other agent."""
    return [system for system in systems if not system.automation] or list(systems)


def _score_flags(facts: Facts, rubric: Rubric) -> Score:
    if (flags := flags_of(facts)) is None:
        none = RulesOpinion(level="none", rule="no_autogen", reason="There is no AutoGen 0.2 code.")
        return Score("no_agent", (), dict.fromkeys(rubric.attributes, RulesOpinion(missing="no_agent")), none)
    grades = dict.fromkeys(rubric.attributes, RulesOpinion(missing="no_rule"))
    for name, attribute in rubric.attributes.items():
        if attribute.rule:
            finding = TABLE5_RULES[attribute.rule](flags)
            grades[name] = describe(finding, attribute, finding.rank, finding.rank)
    agent = RulesOpinion(level="agent", rule="autogen", reason="It has AutoGen code.", evidence=(flags.system.entry,))
    return Score("graded", (GradedSystem(**dict(flags.system), grades=grades),), grades, agent)


def as_shipped(system: System) -> System:
    """The system without what sits behind a setting that is off."""
    kept = {kind: tuple(fact for fact in getattr(system, kind) if fact.presence != "off") for kind in SWITCHED}
    return system.model_copy(update=kept)


def all_switched_on(system: System) -> System:
    """With every optional action present, and without the approvals that a setting can remove."""
    optional = any(gate.asks != "never" and gate.presence == "on" for gate in system.gates)
    fixed = any(gate.asks != "never" and gate.presence == "always" for gate in system.gates)
    actions = (
        action.model_copy(
            update={
                "presence": "always",
                "approval": "allowed" if optional and not fixed and action.approval != "denied" else action.approval,
            }
        )
        for action in system.actions
    )
    return system.model_copy(update={"actions": tuple(actions)})


def _without_removable(facts: Sequence[Fact]) -> tuple[Fact, ...]:
    replaceable = {fact.place for fact in facts if fact.presence == "off"}
    return tuple(f for f in facts if f.presence == "always" or (f.presence == "on" and f.place in replaceable))


def variants(system: System) -> Iterator[System]:
    """The system as it ships, and then as other settings could make it."""
    shipped = as_shipped(system)
    yield shipped
    yield system
    # A setting can remove what it adds, but not what it only chooses the form of.
    yield shipped.model_copy(update={kind: _without_removable(getattr(system, kind)) for kind in SWITCHED})
    for kind in SWITCHED:
        for other in [fact for fact in getattr(system, kind) if fact.presence == "off"][:MAX_ALTERNATIVES]:
            kept = (fact for fact in getattr(shipped, kind) if fact.presence == "always" or fact.place != other.place)
            yield shipped.model_copy(update={kind: (*kept, other)})
    lifted = (
        loop.model_copy(update={"caps": tuple(cap for cap in loop.caps if not cap.adjustable)})
        for loop in shipped.loops
    )
    yield shipped.model_copy(update={"loops": tuple(lifted)})


def system_grades(system: System, rubric: Rubric, unread: Sequence[Unread]) -> dict[str, RulesOpinion]:
    possible = list(variants(system))
    left_open = list(doubts(possible[0], () if system.automation else unread))
    return {
        name: _doubted(_opinion(possible, attribute, rubric.thresholds), left_open)
        for name, attribute in rubric.attributes.items()
    }


def _doubted(opinion: RulesOpinion, left_open: Sequence[Doubt]) -> RulesOpinion:
    """The opinion as a guess, which names what would settle it, if something left open could overturn it."""
    if (doubt := next((each for each in left_open if opinion.rule in each.overturns), None)) is None:
        return opinion
    reason = opinion.reason if doubt.why in opinion.reason else f"{opinion.reason} Left open: {doubt.why}."
    evidence = _distinct([*opinion.evidence[: MAX_EVIDENCE - 1], doubt.place]) if doubt.place else opinion.evidence
    return opinion.model_copy(update={"guessed": True, "reason": reason, "evidence": evidence})


def _opinion(possible: Sequence[System], attribute: Attribute, thresholds: Thresholds) -> RulesOpinion:
    if attribute.rule not in RULES:
        return RulesOpinion(missing="no_rule")
    findings = [RULES[attribute.rule](variant, thresholds) for variant in possible]
    ranks = [finding.rank for finding in findings]
    return describe(findings[0], attribute, min(ranks), max(ranks))


def describe(finding: Finding, attribute: Attribute, lowest: int, highest: int) -> RulesOpinion:
    facts = sorted(finding.facts, key=lambda fact: (fact.guessed, fact.basis != "proved"))
    notes = list(dict.fromkeys(fact.note for fact in facts if fact.note))[:2]
    return RulesOpinion(
        level=attribute.levels[finding.rank].id,
        range=(attribute.levels[lowest].id, attribute.levels[highest].id),
        rule=finding.rule,
        reason=f"{finding.summary}: {'; '.join(notes)}." if notes else f"{finding.summary}.",
        evidence=_distinct([place for fact in facts for place in list(fact.places())[:3]]),
        guessed=bool(facts) and facts[0].guessed,
        basis=facts[0].basis if facts else "proved",
    )


def _distinct(places: Sequence[Place]) -> tuple[Place, ...]:
    return tuple({str(place): place for place in places}.values())[:MAX_EVIDENCE]


def combined_range(opinions: Sequence[RulesOpinion], attribute: Attribute) -> tuple[str, str] | None:
    if not (spans := [opinion.range for opinion in opinions if opinion.range]):
        return None
    return attribute.combined(low for low, _ in spans), attribute.combined(high for _, high in spans)


def _combine(opinions: Sequence[RulesOpinion], attribute: Attribute) -> RulesOpinion:
    if attribute.rule is None:
        return opinions[0]

    level = attribute.combined(opinion.level for opinion in opinions if opinion.level)
    reach = combined_range(opinions, attribute)
    if deciding := [opinion for opinion in opinions if opinion.level == level]:
        chosen = min(deciding, key=lambda each: (each.guessed, each.basis != "proved")).model_copy(
            update={"range": reach}
        )
    else:
        one, other, *_ = {opinion.level: opinion for opinion in sorted(opinions, key=lambda o: not o.guessed)}.values()
        chosen = RulesOpinion(
            level=level,
            range=reach,
            rule="systems_differ",
            reason=f"The systems differ. {one.reason} Elsewhere: {other.reason}",
            evidence=_distinct([*one.evidence[:3], *other.evidence[:3]]),
        )
    # The level is sure only if it holds whatever the levels of the guessed systems really are.
    sure = [opinion.level for opinion in opinions if opinion.level and not opinion.guessed]
    guess = next((opinion for opinion in opinions if opinion.guessed), None)
    holds = all(attribute.combined([*sure, each.id]) == level for each in attribute.levels)
    if chosen.guessed or guess is None or holds:
        return chosen
    reason = chosen.reason if guess.reason in chosen.reason else f"{chosen.reason} A guess elsewhere: {guess.reason}"
    evidence = _distinct([*chosen.evidence[: MAX_EVIDENCE - 2], *guess.evidence[-2:]])
    return chosen.model_copy(update={"guessed": True, "reason": reason, "evidence": evidence})
