"""Alerts as SARIF 2.1.0."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from urllib.parse import quote

from grader import __version__
from grader.common.text import printable
from grader.facts import Place
from grader.record import Record
from grader.report.alerts import TOPICS, Alert, record_alerts, topic_title
from grader.report.notes import Note, Subject
from grader.report.outcome import Outcome
from grader.scoring.rubric import Rubric

SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
FINGERPRINT = "grader/v1"
MAX_RUNS = 20  # that code scanning takes in one file

Json = dict[str, Any]


def records_sarif(records: Iterable[Record], rubric: Rubric) -> str:
    """One run for each target, because paths start from its root. The last run takes those that are too many."""
    runs = [_run(record, list(record_alerts(record, rubric)), (), record.error, rubric) for record in records]
    if len(runs) > MAX_RUNS:
        runs[MAX_RUNS - 1 :] = [_joined(runs[MAX_RUNS - 1 :])]
    return _log(runs, "run", rubric)


def check_sarif(outcome: Outcome, rubric: Rubric) -> str:
    return _log([_run(outcome.record, outcome.alerts, outcome.notes, outcome.error, rubric)], "check", rubric)


def _log(runs: Sequence[Json], command: str, rubric: Rubric) -> str:
    """Code scanning refuses two runs of one tool unless each has a category: its id, up to the last slash."""
    tool = {"driver": {"name": "grader", "version": __version__, "rules": _rules(rubric)}}
    seen: Counter[str] = Counter()
    for run in runs:
        seen[target := run["properties"]["target"]] += 1
        category = f"{target} ({seen[target]})" if seen[target] > 1 else target
        run["automationDetails"] = {"id": f"grader/{command}/{category}/"}
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [{"tool": tool} | run for run in runs]}, indent=2)


def _joined(runs: Sequence[Json]) -> Json:
    for run in runs:
        for result in run["results"]:
            result["properties"]["target"] = target = run["properties"]["target"]
            result["partialFingerprints"][FINGERPRINT] += f":{target}"
    return {
        "invocations": [invocation for run in runs for invocation in run["invocations"]],
        "properties": {"target": "others", "targets": [run["properties"] for run in runs]},
        "results": [result for run in runs for result in run["results"]],
    }


def _run(record: Record, alerts: Sequence[Alert], notes: Sequence[Note], error: str | None, rubric: Rubric) -> Json:
    # Code scanning refuses a whole file over one result that has no place, and it ignores suppressions. So those
    # with no place and those that are waived are notifications.
    unplaced = (alert for alert in alerts if not alert.places and record.status != "failed")
    notifications = [{"level": "error", "message": _message(error)}] if error else []
    notifications += ({"level": alert.severity, "message": _message(alert.message)} for alert in unplaced)
    notifications += (_waiver(alert) for alert in alerts if alert.waived)
    notifications += (notification for note in notes for notification in _notifications(note))
    return {
        "invocations": [{"executionSuccessful": not error, "toolExecutionNotifications": notifications}],
        "properties": {"target": record.target, "commit": record.commit, "rubric": rubric.name},
        "results": [_result(alert) for alert in alerts if alert.places and not alert.waived],
    }


def _waiver(alert: Alert) -> Json:
    return {
        "level": "note",
        "message": _message(f"{alert.message} Waived: {alert.waived}"),
        "locations": [_location(place) for place in alert.places[:1]],
        "properties": {"kind": "waived"},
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
    descriptions = {topic: (words.meaning, words.advice) for topic, words in TOPICS.items()}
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
        "partialFingerprints": {FINGERPRINT: alert.fingerprint},
        "properties": {"system": alert.system},
    }


def _location(place: Place) -> Json:
    artifact = {"uri": quote(place.path, errors="surrogateescape"), "uriBaseId": "%SRCROOT%"}
    region = {"startLine": place.line, "endLine": place.end_line or place.line}
    return {"physicalLocation": {"artifactLocation": artifact, "region": region}}


def _message(text: str) -> Json:
    """SARIF reads square brackets as links and braces as placeholders."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[\\\[\]]", r"\\\g<0>", printable(text)))}
