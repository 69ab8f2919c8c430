"""Things worth a reader's attention, each tied to lines. SARIF and Markdown are written from them."""

import hashlib
import json
from collections.abc import Iterator
from typing import Literal

from grader.facts import Frozen, Place, System
from grader.record import Record
from grader.scoring.overall import system_levels
from grader.scoring.oversight import OverseenAction, overseen_actions
from grader.scoring.rubric import Rubric
from grader.scoring.verdict import needs_review

# Beside these, each attribute and overall scale of the rubric is a topic.
ONE_WAY_DOOR = "one_way_door"
NOT_GRADED = "not_graded"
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

    @property
    def fingerprint(self) -> str:
        """Survives moved lines and changes of wording."""
        return hashlib.sha256(json.dumps([self.topic, self.system, self.subject]).encode()).hexdigest()[:32]


def topic_title(topic: str, rubric: Rubric) -> str:
    titles = {ONE_WAY_DOOR: "One-way door", NOT_GRADED: "Not graded"}
    return (titles | {name: each.title for name, each in (rubric.attributes | rubric.overall).items()})[topic]


def door_alert(system: System, door: OverseenAction, lead: str = "A one-way door") -> Alert:
    action = door.action
    lead += ", perhaps" if door.door == "unknown" else ""
    asked = ASKED_WORDS.get(action.approval, "a person is not asked")
    return Alert(
        topic=ONE_WAY_DOOR,
        message=f"{lead}: {action.name} {door.effect}, and {asked}.",
        places=tuple(dict.fromkeys(action.places())),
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
