"""`grader eval`."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from grader.cli.console import ExitCode
from grader.cli.eval_table import evaluation_lines
from grader.cli.grading import GradingOptions, grading, option_groups
from grader.cli.options import FORMAT
from grader.errors import UsageError
from grader.evaluation.cases import Case, cases_of, check_labels, target_of
from grader.evaluation.measures import evaluate
from grader.review.labels import DEFAULT_LABEL_SET, LabelledRepository, read_labels
from grader.sources import Target


@option_groups
def eval(
    labels: Annotated[Path, Argument(metavar="LABELS", help="JSON Lines, with one labelled repository a line.")],
    options: GradingOptions,
    label_set: Annotated[
        str, Option("--set", metavar="KEY", help="The key that holds each line's labels.")
    ] = DEFAULT_LABEL_SET,
    folder: Annotated[
        Path | None,
        Option(exists=True, file_okay=False, metavar="DIR", help="Read DIR/OWNER+NAME as it is, and fetch nothing."),
    ] = None,
    only: Annotated[
        list[str] | None, Option(metavar="TEXT", help="Only lines whose repo or frameworks contain this. Repeatable.")
    ] = None,
    form: Annotated[Literal["table", "json"], FORMAT] = "table",
) -> None:
    """Grade the repositories of a labels file, and measure how often the grades agree with it."""
    rows = {number: row for number, row in read_labels(labels, label_set).items() if _is_wanted(row, only)}
    if not rows:
        raise UsageError(f"no line of {labels} matches --only")
    targets = {number: _target(labels, number, row, folder) for number, row in rows.items()}
    cites_lines = any(label.evidence for row in rows.values() for label in row.labels.values())
    with grading(options, keep_evidence=cites_lines) as session:
        check_labels(labels, rows, session.rubric)
        cases: list[Case] = []
        for row, graded in zip(rows.values(), session.grade(list(targets.values())), strict=True):
            cases += cases_of(row, graded.result.record, graded.record, graded.result.evidence)
    evaluation = evaluate(cases, len(rows), session.rubric.level_words)
    if form == "json":
        typer.echo(evaluation.model_dump_json(indent=2, ensure_ascii=True))
    else:
        typer.echo("\n".join(evaluation_lines(evaluation, session.rubric)))
    if session.failed:
        raise typer.Exit(ExitCode.FAILED)


def _is_wanted(row: LabelledRepository, only: list[str] | None) -> bool:
    names = " ".join((row.repo, *(row.frameworks or ()))).casefold()
    return not only or any(text.casefold() in names for text in only)


def _target(labels: Path, number: int, row: LabelledRepository, folder: Path | None) -> Target:
    try:
        return target_of(row, labels.parent, folder)
    except UsageError as error:
        raise UsageError(f"{labels}:{number}: {error.message}", error.hint) from error
