"""Things worth a reader's attention, each tied to lines. SARIF and Markdown are written from them."""

import hashlib
import json
from collections.abc import Iterator
from typing import Literal, NamedTuple

from grader.differences import Difference
from grader.facts import REACHES, Frozen, Place, System
from grader.record import Record
from grader.scoring.overall import system_levels
from grader.scoring.oversight import ONE_WAY, OverseenAction, overseen_actions
from grader.scoring.rubric import Rubric
from grader.scoring.verdict import needs_review

# Beside these, each attribute and overall scale of the rubric is a topic.
ONE_WAY_DOOR = "one_way_door"
NOT_GRADED = "not_graded"
DOORS, EXPOSURE, TRIGGER, POLICY = "one_way_doors", "exposure", "trigger", "policy"


class TopicWords(NamedTuple):
    title: str
    meaning: str
    advice: str


_UNDO = "Undo it, or waive it in the policy."
TOPICS = {
    ONE_WAY_DOOR: TopicWords(
        "One-way door", "An agent can do something that may not be undone.", "Ask a person first."
    ),
    NOT_GRADED: TopicWords(
        "Not graded", "Code that may hold an agent was not graded.", "Make it readable, exclude it, or waive it."
    ),
    "approval": TopicWords("Approval", "A person is asked less often.", _UNDO),
    "sandbox": TopicWords("Sandbox", "A sandbox was removed or loosened.", _UNDO),
    "path_check": TopicWords("Path check", "An agent can reach more files.", _UNDO),
    "deny_rule": TopicWords("Allow or deny rule", "A rule lets an agent do more.", _UNDO),
    "cap": TopicWords("Cap", "A limit on an agent's loop was removed or raised far.", _UNDO),
    "open_end": TopicWords("Open end", "The rules can't tell what a change does.", "Read it, and then waive it."),
    TRIGGER: TopicWords("Trigger", "More people can start an agent.", "Check who is asking."),
    DOORS: TopicWords("One-way doors", "An action that can't be undone is over the limit.", "Ask a person first."),
    EXPOSURE: TopicWords("Exposure", "Text that strangers wrote can reach an unapproved door.", "Ask a person first."),
    POLICY: TopicWords(
        "Policy", "A change edits the rules that it is checked by.", "Read it, and pass --accept-policy."
    ),
}
ASKED_WORDS = {"sometimes": "a person is not always asked", "unknown": "whether a person is asked is not known"}


class Alert(Frozen):
    topic: str
    severity: Literal["error", "warning", "note"] = "error"
    message: str
    places: tuple[Place, ...] = ()  # the most telling first
    path: str = ""  # where its system starts, or the file that wasn't graded
    system: str = ""
    subject: str = ""  # tells alerts of one topic and system apart
    waived: str | None = None  # the reason
    before: str | None = None  # against a baseline
    after: str | None = None
    earlier_place: Place | None = None  # in the baseline

    @property
    def fingerprint(self) -> str:
        """Survives moved lines and changes of wording."""
        return hashlib.sha256(json.dumps([self.topic, self.system, self.subject]).encode()).hexdigest()[:32]


def topic_title(topic: str, rubric: Rubric) -> str:
    titles = {name: words.title for name, words in TOPICS.items()}
    return (titles | {name: each.title for name, each in (rubric.attributes | rubric.overall).items()})[topic]


def door_places(door: OverseenAction) -> tuple[Place, ...]:
    """Its most dangerous line first."""
    effects = sorted(door.action.effects, key=lambda each: (each.kind not in ONE_WAY, REACHES.index(each.reach)))
    return tuple(dict.fromkeys([*(effect.place for effect in effects), *door.action.places()]))


def difference_alert(found: Difference, entry_path: str | None) -> Alert:
    """`entry_path` is where its system starts, if it has one."""
    topic = ONE_WAY_DOOR if found.topic == "tool" else found.topic
    of_agent = f" of {found.agent}" if found.agent and found.agent != found.subject else ""
    look = " A person should look." if found.direction == "unclear" else ""
    why = f" {found.why[0].upper()}{found.why[1:]}." if found.why else ""
    return Alert(
        topic=topic,
        message=f"{TOPICS[topic].title}: {found.subject}{of_agent}: {found.before} -> {found.after}.{why}{look}",
        places=tuple(dict.fromkeys(found.places)),
        path=entry_path or found.places[0].path,
        system=found.system,
        subject=f"{found.agent or found.places[0].path}/{found.subject}",
        before=found.before,
        after=found.after,
        earlier_place=next(iter(found.earlier_places), None),
    )


def door_alert(system: System, door: OverseenAction) -> Alert:
    action = door.action
    lead = "A one-way door, perhaps" if door.door == "unknown" else "A one-way door"
    asked = ASKED_WORDS.get(action.approval, "a person is not asked")
    return Alert(
        topic=ONE_WAY_DOOR,
        message=f"{lead}: {action.name} {door.effect}, and {asked}.",
        places=door_places(door),
        path=system.entry.path,
        system=system.id,
        subject=f"{action.agent}/{action.name}",
    )


def ungraded_alerts(record: Record) -> Iterator[Alert]:
    if record.status == "failed":
        yield Alert(topic=NOT_GRADED, message=f"It could not be graded: {record.error}")
    for unread in record.unread:
        yield Alert(
            topic=NOT_GRADED,
            message=f"The file was not read in full, so an agent in it could be missed: {unread.why}",
            places=(Place(path=unread.path, line=unread.line or 1),),
            path=unread.path,
            subject=unread.path,
        )
    by_path: dict[str, list[Place]] = {}
    decision = record.agent.decision if record.agent else None
    dismissed = record.status == "no_agent" and decision and not decision.automatic
    for place in () if dismissed else record.not_understood:
        by_path.setdefault(place.path, []).append(place)
    for path, places in by_path.items():
        message = "An agent may be built or started here, but the code was not understood."
        yield Alert(topic=NOT_GRADED, message=message, places=tuple(places), path=path, subject=f"{path}/framework")
    for system in record.denied_systems:
        message = "The rules found an agent system here. The model sees none, which stands until a person decides."
        yield Alert(topic=NOT_GRADED, message=message, places=(system.entry,), path=system.entry.path, system=system.id)


def record_alerts(record: Record, rubric: Rubric) -> Iterator[Alert]:
    """With no limits to go by: unapproved one-way doors, each level above the least autonomous, and each in doubt."""
    for system in record.systems:
        doors = (each for each in overseen_actions(system) if each.is_unapproved_door or each.is_doubtful_door)
        yield from (door_alert(system, door).model_copy(update={"severity": "warning"}) for door in doors)
        for name, level in system_levels(record, system, rubric).items():
            attribute, own, grade = rubric.attributes[name], system.grades[name], record.grades[name]
            if not (attribute.rank(level) or needs_review(grade)):
                continue
            opinion = next((each for each in (own, grade.model) if each.level == level), None)
            reason = opinion.reason if opinion else "A reviewer decided so."
            reason += f" For now, {grade.why}." if grade.why and level == grade.level else ""
            state = "guessed" if grade.state == "unchecked" and own.guessed else grade.state
            yield Alert(
                topic=name,
                severity="warning" if level == attribute.levels[-1].id else "note",
                message=f"{attribute.title}: {attribute.level(level).words} ({level}, {state}). {reason}",
                places=(opinion.evidence if opinion else ()) or (system.entry,),
                path=system.entry.path,
                system=system.id,
            )
    yield from (alert.model_copy(update={"severity": "warning"}) for alert in ungraded_alerts(record))
