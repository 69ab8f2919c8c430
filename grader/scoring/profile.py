"""The profile: a repository's systems as the levels that stand make them. Every view reads it, so no two disagree."""

from collections.abc import Mapping, Sequence

from grader.facts import Action, Agent, Place
from grader.record import Authority, Correction, Decision, Grade, GradedSystem, Record, RulesOpinion
from grader.scoring.agent_question import NO_AGENT
from grader.scoring.cited import with_cited_facts
from grader.scoring.corrections import applies, in_words, main_first, with_correction
from grader.scoring.overall import overall_levels, system_levels
from grader.scoring.overruling import AMENDMENTS, BASES, Ruling, with_approvals
from grader.scoring.rubric import Attribute, Rubric
from grader.scoring.rules import RULES
from grader.scoring.scorer import as_shipped, combined_range, giving_the_grade, system_grades
from grader.scoring.verdict import with_agent

# The fields of a record that deriving its profile can change.
_DERIVED = ("status", "systems", "denied_systems", "overruled", "agent", "grades", "source")


def profile(record: Record, rubric: Rubric, *, cited_facts: bool = True) -> Record:
    """From a record whose systems are the rules' own. Without `cited_facts`, only a model's levels count."""
    source = record
    if record.status == "graded":
        known = known_systems(record, rubric)
        record = record.model_copy(update={"systems": known if cited_facts else record.systems})
        record = _corrected(_under_levels(main_first(record), rubric), known, rubric)
    if record.status != "graded":
        return record if record is source else record.model_copy(update={"source": source})
    systems = tuple(
        each.model_copy(update={"overall": overall_levels(record, each, rubric)}) for each in record.systems
    )
    grades = {name: _with_range(record, name, rubric) for name in record.grades}
    return record.model_copy(update={"systems": systems, "grades": grades, "source": source})


def known_systems(record: Record, rubric: Rubric) -> tuple[GradedSystem, ...]:
    """What the rules and the model found between them, before any level or correction overrules it."""
    if record.cited_system is None or (record.made_by and record.made_by.advisory):
        return record.systems or _unfound_system(record, rubric)
    denies_proof = any(grade.stands_by == "proof" for grade in record.all_grades())
    main, *others = with_cited_facts(record.systems, record.cited_system, only_adds=denies_proof)
    main = main.model_copy(update={"grades": system_grades(main, rubric, record.unread)})
    return tuple(sorted((main, *others), key=lambda system: system.automation))


def _corrected(record: Record, known: Sequence[GradedSystem], rubric: Rubric) -> Record:
    """Each correction changes its fact, and the levels follow, except one that a person has decided since."""
    for correction in filter(applies, record.corrections):
        before, record = record, with_correction(record, correction, known, rubric)
        decision = Decision(level=NO_AGENT, reviewer=correction.reviewer, at=correction.at, note=in_words(correction))
        if before.systems and not record.systems and record.agent:
            if _is_decided_since(record.agent, correction):
                return before
            return with_agent(record, record.agent.decided(decision))
        grades = dict(record.grades)
        for name, grade in record.grades.items():
            was, level = (_level_of_systems(each, name, rubric) for each in (before, record))
            if level and level != was and not _is_decided_since(grade, correction):
                grades[name] = grade.decided(decision.model_copy(update={"level": level}))
        record = _under_levels(record.model_copy(update={"grades": grades}), rubric)
    return record


def _is_decided_since(grade: Grade, correction: Correction) -> bool:
    return grade.decision is not None and not grade.decision.automatic and grade.decision.at > correction.at


def _level_of_systems(record: Record, name: str, rubric: Rubric) -> str | None:
    levels = [level for system in giving_the_grade(record.systems) if (level := system.grades[name].level)]
    return rubric.attributes[name].combined(levels) if levels else None


def before_profile(record: Record) -> Record:
    """The rules' systems with the opinions and decisions. Change its grades, and `profile` shows what would follow."""
    source = record.source or record
    return record.model_copy(update={name: getattr(source, name) for name in _DERIVED})


def _unfound_system(record: Record, rubric: Rubric) -> tuple[GradedSystem, ...]:
    """Where the rules found no agent and another grader did, its levels still need a system to belong to."""
    cited = [place for grade in record.all_grades() for place in (*grade.model.evidence, *grade.rules.evidence)]
    if not (record.agent and cited):
        return ()
    basis = BASES[_authority(record.agent)]
    agent = Agent(name="agent", place=cited[0], basis=basis, framework="custom", construct_name="agent")
    grades = dict.fromkeys(rubric.attributes, RulesOpinion(missing="insufficient"))
    return (GradedSystem(id=cited[0].path, entry=cited[0], agents=(agent,), grades=grades),)


def _under_levels(record: Record, rubric: Rubric) -> Record:
    counted = {system.id for system in giving_the_grade(record.systems)}
    systems = (_conformed(record, each, rubric) if each.id in counted else each for each in record.systems)
    return record.model_copy(update={"systems": tuple(systems)})


def _conformed(record: Record, found: GradedSystem, rubric: Rubric) -> GradedSystem:
    """The system with its share of the repository's levels, and with facts that give those."""
    levels = {name: level for name, level in system_levels(record, found, rubric).items() if name in record.grades}
    rulings = {name: _ruling(record.grades[name], level, name, rubric, found.entry) for name, level in levels.items()}
    system = found
    for rule, amend in AMENDMENTS.items():
        for name, level in levels.items():
            attribute, is_changed = rubric.attributes[name], level != found.grades[name].level
            # A flag of Table 5 is not read off the facts, so it speaks of them only where it was overruled.
            if attribute.rule != rule and not (is_changed and attribute.rule == f"table5_{rule}"):
                continue
            rank = attribute.rank(level)
            may_differ = is_changed or system is not found or record.corrections
            if may_differ and RULES[rule](as_shipped(system), rubric.thresholds).rank != rank:
                system = amend(system, rank, rulings[name], rubric.thresholds)
            if rule == "human_in_the_loop":
                is_news = is_changed or record.grades[name].state == "reviewed"
                system = with_approvals(system, rank, rulings[name], _any if is_news else _is_not_the_rules)
    return _regraded(record, system, found, levels, rulings, rubric)


def _any(_: Action) -> bool:
    return True


def _is_not_the_rules(action: Action) -> bool:
    return action.basis in ("cited", "decided")


def _regraded(
    record: Record,
    system: GradedSystem,
    found: GradedSystem,
    levels: Mapping[str, str],
    rulings: Mapping[str, Ruling],
    rubric: Rubric,
) -> GradedSystem:
    grades = dict(found.grades)
    if system != found:
        regraded = system_grades(system, rubric, record.unread)
        grades |= {name: regraded[name] for name in levels if regraded[name].level}
    for name, level in levels.items():
        ruling, grade = rulings[name], record.grades[name]
        if grades[name].level != level:  # no fact bears on it
            reason = f"{ruling.why[0].upper()}{ruling.why[1:]}."
            grades[name] = RulesOpinion(level=level, reason=reason, evidence=(ruling.place,), basis=BASES[ruling.by])
        elif grade.state == "reviewed" and grade.level == level:
            grades[name] = grades[name].model_copy(update={"guessed": False})
    return system.model_copy(update={"grades": grades})


def _authority(grade: Grade) -> Authority:
    if grade.state == "reviewed" or grade.stands_by == "reviewers":
        return "reviewer"
    return "model" if grade.level == grade.model.level else "rules"


def _ruling(grade: Grade, level: str, name: str, rubric: Rubric, entry: Place) -> Ruling:
    attribute = rubric.attributes[name]
    places = (place for opinion in (grade.model, grade.rules) if opinion.level == level for place in opinion.evidence)
    why = f'the level of {attribute.title.lower()} is "{attribute.level(level).words}"'
    return Ruling(_authority(grade), why, next(places, entry))


def _with_range(record: Record, name: str, rubric: Rubric) -> Grade:
    grade, attribute = record.grades[name], rubric.attributes[name]
    span = combined_range([system.grades[name] for system in giving_the_grade(record.systems)], attribute)
    return grade.model_copy(update={"range": _spanning(span, grade.level, attribute)})


def _spanning(span: tuple[str, str] | None, level: str | None, attribute: Attribute) -> tuple[str, str] | None:
    return (min(*span, level, key=attribute.rank), max(*span, level, key=attribute.rank)) if span and level else None
