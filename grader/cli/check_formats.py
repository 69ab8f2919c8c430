"""The outcome of `grader check`, in each of its formats."""

import json
from collections.abc import Iterator, Sequence
from typing import Literal

from typer import style

from grader.cli.annotate import MAX_WIDTH, excerpt
from grader.common.text import printable
from grader.facts import Place
from grader.report.alerts import Alert
from grader.report.gains import gain_lines
from grader.report.markdown import check_markdown
from grader.report.notes import MAX_LISTED, Note
from grader.report.outcome import Outcome
from grader.report.sarif import check_sarif
from grader.scoring.rubric import Rubric

MAX_PLACES = 3

Format = Literal["text", "json", "sarif", "markdown"]


def rendered(outcome: Outcome, form: Format, rubric: Rubric) -> str:
    if form == "sarif":
        return check_sarif(outcome, rubric)
    if form == "markdown":
        return check_markdown(outcome, rubric)
    if form == "json":
        return _json(outcome)
    lines = [line for alert in outcome.alerts for line in _alert_text(alert, outcome)]
    if outcome.differences:
        lines += [style("Since the baseline:", bold=True), *gain_lines(outcome.differences), ""]
    return "\n".join([*lines, *(line for note in outcome.notes for line in _note_text(note))])


def _json(outcome: Outcome) -> str:
    found = {
        "target": outcome.record.target,
        "commit": outcome.record.commit,
        "status": outcome.record.status,
        "passed": not (outcome.error or outcome.failing),
        "error": outcome.error,
        "problems": [alert.model_dump(mode="json") | {"fingerprint": alert.fingerprint} for alert in outcome.alerts],
        "differences": [each.model_dump(mode="json") for each in outcome.differences],
        "notes": [note.model_dump(mode="json") | {"message": note.sentence} for note in outcome.notes],
    }
    return json.dumps(found, indent=2)


def _note_text(note: Note) -> Iterator[str]:
    yield f"{style(f'note[{note.kind}]:', bold=True)} {printable(note.lead)}"
    for subject in note.subjects[:MAX_LISTED]:
        yield printable(f"    {subject.name}" + (f" --> {subject.place}" if subject.place else ""))
    yield from (f"    {line}" for line in note.unlisted)
    yield ""


def _alert_text(alert: Alert, outcome: Outcome) -> Iterator[str]:
    word, colour = ("waived", "yellow") if alert.waived else ("error", "red")
    yield f"{style(f'{word}[{alert.topic}]:', fg=colour, bold=True)} {printable(alert.message)}"
    if alert.waived:
        yield from (f"   --> {printable(str(place))}" for place in alert.places[:1])
        yield f"    = {printable(alert.waived)}"
    else:
        places = _apart(alert.places)[: 2 if alert.before else MAX_PLACES]
        yield from (line for place in places for line in excerpt(outcome.excerpts, place))
        if (place := alert.earlier_place) and (code := outcome.earlier_excerpts.get(place.path, {}).get(place.line)):
            yield printable(f"    = before, at {place}: {code.strip()[:MAX_WIDTH]}")
        if alert.system:
            yield f"    = in the system that starts in {printable(alert.path)}"
    yield ""


def _apart(places: Sequence[Place]) -> list[Place]:
    """Without those that overlap an earlier one."""
    kept: list[Place] = []
    for place in places:
        if not any(each.holds(place) or place.holds(each) for each in kept):
            kept.append(place)
    return kept
