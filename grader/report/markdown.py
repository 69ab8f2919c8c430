"""Grades and alerts as GitHub-flavoured Markdown, for a pull request or a job's summary."""

import re
from collections.abc import Iterable, Iterator, Sequence

from grader.common.links import line_url
from grader.common.text import printable
from grader.differences import Difference
from grader.facts import Place
from grader.record import Grade, Record
from grader.report.alerts import NOT_GRADED, ONE_WAY_DOOR, Alert, record_alerts
from grader.report.gains import HEADER, gain_rows, left_off
from grader.report.notes import MAX_LISTED, Note
from grader.report.outcome import Outcome
from grader.scoring.rubric import Attribute, Rubric

MAX_PLACES = 3
STATUS_WORDS = {"graded": "graded", "no_agent": "no agent", "not_understood": "not understood", "failed": "failed"}


def escaped(text: str) -> str:
    """Text that forms no markup, link, mention or reference to an issue."""
    inert = re.sub(r"[\\`*_\[\]<>|~&!$#]|:(?=//)|(?<=www)\.", r"\\\g<0>", printable(text), flags=re.IGNORECASE)
    # A backslash doesn't stop GitHub from notifying @name, but a zero-width space does.
    return re.sub(r"[@#]", r"\g<0>&#8203;", inert)


def link(place: Place, web_url: str | None) -> str:
    url = line_url(web_url, place.path, place.line)
    return f"[{escaped(str(place))}]({url})" if url else escaped(str(place))


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The cells are Markdown already."""
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *rows))


def records_markdown(records: Iterable[Record], rubric: Rubric) -> str:
    rows, sections = [], []
    for record in records:
        rows.append(_row(record, rubric))
        if alerts := [alert for alert in record_alerts(record, rubric) if alert.topic in (ONE_WAY_DOOR, NOT_GRADED)]:
            sections += [f"### {escaped(record.target)}", _alert_list(alerts, record)]
    return "\n\n".join(["## Agent autonomy", table(_header(rubric), rows), *sections])


def check_markdown(outcome: Outcome, rubric: Rubric) -> str:
    record, failing = outcome.record, outcome.failing
    words = "failed" if failing else "not finished" if outcome.error else "passed"
    parts = [f"## Agent autonomy check {words}", escaped(outcome.error or "")]
    parts += [gains_table(outcome.differences, record.web_url), _alert_list(failing, record)]
    if waived := [alert for alert in outcome.alerts if alert.waived]:
        parts += ["Waived:", _alert_list(waived, record)]
    if outcome.notes:
        parts += ["Notes:", "\n".join(line for note in outcome.notes for line in _note_lines(note, record))]
    return "\n\n".join(filter(None, [*parts, table(_header(rubric), [_row(record, rubric)])]))


def gains_table(differences: Sequence[Difference], web_url: str | None, earlier_web_url: str | None = None) -> str:
    rows = [
        [*map(escaped, row.cells), link(row.place, earlier_web_url if row.is_earlier else web_url) if row.place else ""]
        for row in gain_rows(differences)
    ]
    return "\n\n".join(filter(None, [table(HEADER, rows) if rows else "", left_off(differences)]))


def _header(rubric: Rubric) -> list[str]:
    return ["Target", *(escaped(attribute.title) for attribute in rubric.attributes.values())]


def _row(record: Record, rubric: Rubric) -> list[str]:
    if record.status != "graded":
        status = STATUS_WORDS[record.status]
        if record.agent and (record.agent.state == "disputed" or record.agent.rules.guessed):
            status += f" ({_state(record.agent)})"
        return [escaped(record.target), status, *[""] * (len(rubric.attributes) - 1)]
    cells = (_cell(record.grades.get(name), attribute) for name, attribute in rubric.attributes.items())
    return [escaped(record.target), *cells]


def _cell(grade: Grade | None, attribute: Attribute) -> str:
    if grade is None or grade.level is None:
        return "not graded"
    words = escaped(attribute.level(grade.level).words)
    return words if grade.state == "agreed" else f"{words} ({_state(grade)})"


def _state(grade: Grade) -> str:
    guessed = grade.state == "unchecked" and grade.rules.guessed
    return escaped("; ".join(filter(None, [grade.state, "guessed" if guessed else "", grade.why])))


def _note_lines(note: Note, record: Record) -> Iterator[str]:
    yield f"- {escaped(note.lead[0].upper() + note.lead[1:])}"
    for subject in note.subjects[:MAX_LISTED]:
        yield f"  - {escaped(subject.name)}" + (f" ({link(subject.place, record.web_url)})" if subject.place else "")
    yield from (f"  - {line}" for line in note.unlisted)


def _alert_list(alerts: Iterable[Alert], record: Record) -> str:
    def item(alert: Alert) -> str:
        places = ", ".join(link(place, record.web_url) for place in alert.places[:MAX_PLACES])
        waiver = f"*Waiver: {escaped(alert.waived)}*" if alert.waived else ""
        return " ".join(filter(None, ["-", escaped(alert.message), places and f"({places})", waiver]))

    return "\n".join(map(item, alerts))
