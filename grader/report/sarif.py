"""Alerts as SARIF 2.1.0."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from urllib.parse import quote

from grader import __version__
from grader.facts import Place
from grader.record import Record
from grader.report.alerts import NOT_GRADED, ONE_WAY_DOOR, Alert, record_alerts, topic_title
from grader.report.notes import Note, Subject
from grader.scoring.rubric import Rubric
from grader.text import printable

SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

Json = dict[str, Any]


def records_sarif(records: Iterable[Record], rubric: Rubric) -> str:
    """One run for each target, because paths start from its root."""
    runs = (_run(record, list(record_alerts(record, rubric)), (), record.error, rubric) for record in records)
    return _log(runs, rubric)


def check_sarif(
    record: Record, alerts: Sequence[Alert], notes: Sequence[Note], error: str | None, rubric: Rubric
) -> str:
    """`error` is what kept the check from being finished."""
    return _log([_run(record, alerts, notes, error, rubric)], rubric)


def _log(runs: Iterable[Json], rubric: Rubric) -> str:
    tool = {"driver": {"name": "grader", "version": __version__, "rules": _rules(rubric)}}
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [{"tool": tool} | run for run in runs]}, indent=2)


def _run(record: Record, alerts: Sequence[Alert], notes: Sequence[Note], error: str | None, rubric: Rubric) -> Json:
    # Code scanning refuses a whole file over one result that has no place, so those are notifications.
    unplaced = (alert for alert in alerts if not alert.places and record.status != "failed")
    notifications = [{"level": "error", "message": _message(error)}] if error else []
    notifications += ({"level": alert.severity, "message": _message(alert.message)} for alert in unplaced)
    notifications += (notification for note in notes for notification in _notifications(note))
    return {
        "invocations": [{"executionSuccessful": not error, "toolExecutionNotifications": notifications}],
        "properties": {"target": record.target, "commit": record.commit, "rubric": rubric.name},
        "results": [_result(alert) for alert in alerts if alert.places],
    }


def _notifications(note: Note) -> Iterator[Json]:
    for subject in note.subjects or (Subject(name=""),):
        yield {
            "level": "warning",
            "message": _message(f"{note.lead} {subject.name}".rstrip()),
            "locations": [_location(subject.place)] if subject.place else [],
            "properties": {"kind": note.kind},
        }


def _rules(rubric: Rubric) -> list[Json]:
    descriptions = {
        ONE_WAY_DOOR: ("An action that can't be undone runs without a person's approval.", "Ask a person first."),
        NOT_GRADED: ("Code that may hold an agent was not graded.", "Make it readable, exclude it, or waive it."),
    }
    for name, attribute in rubric.attributes.items():
        levels = (f"{level.id} ({level.words}): {level.description} {level.to_lower}" for level in attribute.levels)
        descriptions[name] = (attribute.question, "\n".join(levels))
    for name, scale in rubric.overall.items():
        descriptions[name] = (scale.source or scale.title, ", ".join(scale.levels.values()))
    return [
        {
            "id": topic,
            "shortDescription": {"text": topic_title(topic, rubric)},
            "fullDescription": {"text": description},
            "help": {"text": advice},
        }
        for topic, (description, advice) in descriptions.items()
    ]


def _result(alert: Alert) -> Json:
    first, *others = alert.places
    return {
        "ruleId": alert.topic,
        "level": alert.severity,
        "message": _message(alert.message),
        "locations": [_location(first)],
        "relatedLocations": [{"id": number, **_location(place)} for number, place in enumerate(others, 1)],
        "partialFingerprints": {"grader/v1": alert.fingerprint},
        "suppressions": [{"kind": "external", "justification": alert.waived}] if alert.waived else [],
        "properties": {"system": alert.system},
    }


def _location(place: Place) -> Json:
    artifact = {"uri": quote(place.path, errors="surrogateescape"), "uriBaseId": "%SRCROOT%"}
    region = {"startLine": place.line, "endLine": place.end_line or place.line}
    return {"physicalLocation": {"artifactLocation": artifact, "region": region}}


def _message(text: str) -> Json:
    """SARIF reads square brackets as links and braces as placeholders."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[\\\[\]]", r"\\\g<0>", printable(text)))}
