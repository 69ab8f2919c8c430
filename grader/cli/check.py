"""`grader check`."""

import datetime
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option, style

from grader.check.gate import Gate
from grader.check.notes import notes
from grader.check.policy import Policy, load_policy, parse_limits
from grader.check.readings import more_autonomous
from grader.cli.annotate import excerpt
from grader.cli.console import ExitCode, say
from grader.cli.grading import GradingOptions, Session, grading, option_groups
from grader.cli.options import FORMAT
from grader.diff.lines import edited_lines
from grader.diff.side import Side
from grader.errors import GraderError, UsageError
from grader.excerpts import Excerpts
from grader.facts import Place
from grader.globs import matches
from grader.pipeline import Graded
from grader.record import Record
from grader.report.alerts import Alert
from grader.report.markdown import check_markdown
from grader.report.notes import MAX_LISTED, Note
from grader.report.sarif import check_sarif
from grader.scoring.rubric import Rubric
from grader.sources import Target, parse_target
from grader.store.queue import with_decisions
from grader.text import counted, printable

MAX_PLACES = 3


Format = Literal["text", "json", "sarif", "markdown"]


@option_groups
def check(
    target: Annotated[str, Argument(metavar="TARGET", help="Anything that `grader run` takes, such as .")],
    options: GradingOptions,
    limits: Annotated[
        list[str] | None,
        Option("--max", metavar="ATTRIBUTE=LEVEL", help="The most that any agent system may have. Repeatable."),
    ] = None,
    baseline: Annotated[
        str | None, Option(metavar="REF", help="Fail only on what rose since this branch, tag, commit or version.")
    ] = None,
    worst_case: Annotated[
        bool, Option("--worst-case", help="Judge what other settings could reach, and not the defaults.")
    ] = False,
    policy: Annotated[Path | None, Option(metavar="FILE", help="A YAML file of limits by path, and waivers.")] = None,
    form: Annotated[Format, FORMAT] = "text",
) -> None:
    """Exit with 1 when an agent is more autonomous than allowed, or than it was."""
    now = parse_target(target)
    with grading(options) as session:
        rubric = session.rubric
        rules = load_policy(policy, rubric) if policy else Policy()
        gate = Gate(rubric, parse_limits(limits or (), rubric), rules, worst_case)
        if not (gate.limits or rules.limits or baseline):
            raise UsageError("there is nothing to check against", "give --max, --baseline, or a --policy with limits")
        before = _graded_baseline(session, now, baseline) if baseline else None
        [graded] = session.grade([now])
        unread = tuple(each for each in graded.record.unread if not matches(each.path, options.exclude or ()))
        record, excerpts = graded.record.model_copy(update={"unread": unread}), graded.result.excerpts
        alerts = gate.alerts(record, before.record if before else None, datetime.datetime.now(datetime.UTC).date())
        if before:
            alerts = [_edits_first(alert, graded, before) for alert in alerts]

    remarks = list(notes(gate, record, bool(baseline), options.exclude or ()))
    error = (record.error or f"the baseline: {before and before.record.error}") if session.failed else None
    record = more_autonomous(record, rubric)
    checked = sum(bool(baseline or gate.limits_for(system)) for system in record.systems)
    if record.systems and not checked:
        hint = f"match the file where one starts, such as {record.systems[0].entry.path}"
        raise UsageError(f"no limit of {policy} applies to any agent system", hint)
    if text := _rendered(form, record, alerts, remarks, error, excerpts, rubric):
        typer.echo(text)
    if form != "text" or not sys.stdout.isatty():  # else they have just been shown
        for note in remarks:
            say(f"note: {note.sentence}")
    failing = sum(not alert.waived for alert in alerts)
    if failing:
        outcome = f"Failed: {counted(failing, 'problem')}"
    elif error:
        outcome = "Not finished: the model's check failed, so this is not a pass"
    else:
        outcome = f"Passed: {counted(checked, 'agent system')} checked"
    say(f"{outcome}, {len(alerts) - failing} waived." if len(alerts) > failing else f"{outcome}.")
    if failing or session.failed:
        raise typer.Exit(ExitCode.GATE_FAILED if failing and record.status != "failed" else ExitCode.FAILED)


def _graded_baseline(session: Session, target: Target, ref: str) -> Graded:
    [graded] = session.grade([target.at(ref)], aside=True)
    if graded.record.status == "failed":
        raise GraderError("the baseline could not be graded, so nothing was checked")
    return graded._replace(record=with_decisions(session.db, graded.result, version_of=target.identity))


def _edits_first(alert: Alert, now: Graded, before: Graded) -> Alert:
    sides = Side(now.result, now.record), Side(before.result, before.record)
    edited = [line.place for line in edited_lines("after", *sides, alert.places)]
    return alert.model_copy(update={"places": _apart([*edited, *alert.places])})


def _apart(places: Sequence[Place]) -> tuple[Place, ...]:
    """Without those that overlap an earlier one."""
    kept: list[Place] = []
    for place in places:
        last = place.end_line or place.line
        if not any(k.path == place.path and k.line <= last and place.line <= (k.end_line or k.line) for k in kept):
            kept.append(place)
    return tuple(kept)


def _rendered(
    form: Format,
    record: Record,
    alerts: Sequence[Alert],
    remarks: Sequence[Note],
    error: str | None,
    excerpts: Excerpts,
    rubric: Rubric,
) -> str:
    if form == "sarif":
        return check_sarif(record, alerts, remarks, error, rubric)
    if form == "markdown":
        return check_markdown(record, alerts, remarks, error, rubric)
    if form == "json":
        problems = [alert.model_dump(mode="json") | {"fingerprint": alert.fingerprint} for alert in alerts]
        found = {
            "target": record.target,
            "commit": record.commit,
            "status": record.status,
            "passed": not error and all(alert.waived for alert in alerts),
            "error": error,
            "problems": problems,
            "notes": [note.model_dump(mode="json") | {"message": note.sentence} for note in remarks],
        }
        return json.dumps(found, indent=2)
    lines = [line for alert in alerts for line in _text(alert, excerpts)]
    return "\n".join([*lines, *(line for note in remarks for line in _note_text(note))])


def _note_text(note: Note) -> Iterator[str]:
    yield f"{style(f'note[{note.kind}]:', bold=True)} {printable(note.lead)}"
    for subject in note.subjects[:MAX_LISTED]:
        yield printable(f"    {subject.name}" + (f" --> {subject.place}" if subject.place else ""))
    yield from (f"    {line}" for line in note.unlisted)
    yield ""


def _text(alert: Alert, excerpts: Excerpts) -> Iterator[str]:
    word, colour = ("waived", "yellow") if alert.waived else ("error", "red")
    yield f"{style(f'{word}[{alert.topic}]:', fg=colour, bold=True)} {printable(alert.message)}"
    if alert.waived:
        yield from (f"   --> {printable(str(place))}" for place in alert.places[:1])
        yield f"    = {printable(alert.waived)}"
    else:
        yield from (line for place in _apart(alert.places)[:MAX_PLACES] for line in excerpt(excerpts, place))
        if alert.system:
            yield f"    = in the system that starts in {printable(alert.path)}"
    yield ""
