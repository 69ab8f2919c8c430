"""`grader diff`"""

from typing import Annotated, Literal

import typer
from typer import Argument, Option

from grader.cli.console import ExitCode
from grader.cli.grading import GradingOptions, grading, option_groups
from grader.cli.layout import terminal_width
from grader.cli.options import FORMAT
from grader.compare.profiles import Profile
from grader.compare.versions import compare_versions, open_versions
from grader.diff.comparing import choose_sweeps, compare, compare_sweeps
from grader.diff.model import Comparison
from grader.diff.rendering import markdown, table_lines
from grader.errors import UsageError
from grader.sources import parse_target
from grader.store.database import open_store

Format = Literal["table", "markdown", "json"]


@option_groups
def diff(
    before: Annotated[
        str | None, Argument(metavar="BEFORE", help="A sweep, such as nightly~1; with --target, a ref.")
    ] = None,
    after: Annotated[str | None, Argument(metavar="AFTER", help="A later sweep or ref.")] = None,
    *,
    target: Annotated[
        str | None, Option("--target", metavar="TARGET", help="Grade two refs or versions of this.")
    ] = None,
    form: Annotated[Format, FORMAT] = "table",
    options: GradingOptions,
) -> None:
    """Show what each agent gained and lost, and what rose, fell, appeared and vanished, with the cause and the lines.

    With no argument, the latest sweep is compared with the one before it. With --target and one ref, that ref is
    compared with the target as it is now. The grading options apply to --target only.
    """
    if target is None:
        with open_store(options.store) as db:
            _show(compare_sweeps(db, *choose_sweeps(db, before, after)), form)
        return
    if before is None:
        raise UsageError("--target needs a ref to compare with", "for example: grader diff --target . HEAD~1")
    parsed = parse_target(target)
    with grading(options) as session:
        refs = parsed.at(before), parsed.at(after) if after else parsed
        old, new = session.grade(refs, aside=True)
        differences = None
        if "failed" not in (old.record.status, new.record.status):
            with open_versions(*refs, session.settings) as versions:
                differences = compare_versions(
                    versions, Profile.of(old), Profile.of(new), session.settings.scope
                ).differences
        comparison = compare(before, after or "now", [(old.result, new.result)], parsed.identity, differences)
    named = tuple(found.model_copy(update={"target": parsed.text}) for found in comparison.repositories)
    _show(comparison.model_copy(update={"repositories": named}), form)
    if session.failed:
        raise typer.Exit(ExitCode.FAILED)


def _show(comparison: Comparison, form: Format) -> None:
    if form == "json":
        typer.echo(comparison.model_dump_json(indent=2, ensure_ascii=True))
    elif form == "markdown":
        typer.echo(markdown(comparison))
    else:
        typer.echo("\n".join(table_lines(comparison, terminal_width())))
