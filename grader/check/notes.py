"""What a check did not vouch for, even where it passes."""

from collections.abc import Iterable, Iterator, Sequence

from grader.check.gate import Gate
from grader.check.readings import decided_by_a_person, more_autonomous
from grader.common.text import counted
from grader.differences import Difference
from grader.facts import System
from grader.record import Grade, Record
from grader.report.notes import Note, NoteKind, Subject
from grader.scoring.agent_question import AGENT


def notes(gate: Gate, graded: Record, has_baseline: bool, excluded: Sequence[str] = ()) -> Iterator[Note]:
    record = more_autonomous(graded, gate.rubric)
    for pattern in gate.policy.unused_paths(record):
        lead = f'no agent system starts under "{pattern}", so that limit of the policy held nothing back'
        yield Note(kind="unused_limit", lead=lead)
    unlimited = [each.entry for each in record.systems if not (has_baseline or gate.limits_for(each))]
    lead = f"no limit applies to {counted(len(unlimited), 'agent system')}:"
    yield from _note("no_limit", lead, (Subject(name=entry.path, place=entry) for entry in unlimited))
    yield from _note("guessed", "the rules had to guess", _guesses(gate, record, has_baseline))

    grades = {AGENT: record.agent, **record.grades} if record.agent else record.grades
    counts = "the model only advises" if record.made_by and record.made_by.advisory else "the more autonomous counts"
    disputes = (_dispute(name, grade) for name, grade in grades.items() if grade.state == "disputed")
    yield from _note("disputed", f"opinions differ, and {counts}:", disputes)
    unanswered = (name for name, grade in grades.items() if grade.model.missing in ("pending", "failed"))
    yield from _note("unanswered", "the model has not answered on", (Subject(name=name) for name in unanswered))

    left_out = (Subject(name=f"{left.place.path} ({left.why})", place=left.place) for left in record.left_out)
    yield from _note("left_out", "agents that don't ship were not checked:", left_out)
    yield from _note("excluded", "left out by --exclude:", (Subject(name=each) for each in excluded))


def change_notes(differences: Sequence[Difference]) -> Iterator[Note]:
    unclear = (each for each in differences if each.is_lost_track)
    subjects = (Subject(name=each.subject, place=next(iter(each.places), None)) for each in unclear)
    return _note(
        "lost_track", "these differ from the baseline's, but perhaps only in how they were analysed:", subjects
    )


def _note(kind: NoteKind, lead: str, subjects: Iterable[Subject]) -> Iterator[Note]:
    if found := tuple(dict.fromkeys(subjects)):
        yield Note(kind=kind, lead=lead, subjects=found)


def _guesses(gate: Gate, record: Record, has_baseline: bool) -> Iterator[Subject]:
    """Also those that a model agrees with, since it can't vouch for a pass."""
    if record.agent and record.agent.rules.guessed and not decided_by_a_person(record.agent):
        yield Subject(name="whether there is an agent", place=next(iter(record.agent.rules.evidence), None))
    for system in record.systems:
        judged = _limited(gate, system)
        for name, opinion in system.grades.items():
            if opinion.guessed and (has_baseline or name in judged) and not decided_by_a_person(record.grades[name]):
                yield Subject(name=f"{name} in {system.entry.path}", place=next(iter(opinion.evidence), system.entry))
    for use in record.frameworks if record.systems else ():
        if use.version and use.version_source in ("date", "newest"):
            yield Subject(name=f"that {use.name} is at {use.version}", place=use.place)
        if use.drift:
            yield Subject(name=f"the defaults, since {use.drift}", place=use.place)


def _limited(gate: Gate, system: System) -> set[str]:
    """With the attributes that a limited overall level rests on."""
    names = set(gate.limits_for(system))
    return names.union(*(scale.inputs for name, scale in gate.rubric.overall.items() if name in names))


def _dispute(name: str, grade: Grade) -> Subject:
    opinions = {"rules": grade.rules, "model": grade.model}
    said = [f"{who} {opinion.level}" for who, opinion in opinions.items() if opinion.level]
    said += [f"a reviewer {grade.level}"] if grade.stands_by == "reviewers" else []
    place = next(iter((*grade.rules.evidence, *grade.model.evidence)), None)
    return Subject(name=f"{name} ({', '.join(said)})", place=place)
