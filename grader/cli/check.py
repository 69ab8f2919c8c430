"""`grader check`."""

import os
import sqlite3
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from grader.check.checking import Check
from grader.check.policy import parse_limits
from grader.cli.check_formats import Format, rendered
from grader.cli.console import ExitCode, say
from grader.cli.grading import GradingOptions, Session, grading, option_groups
from grader.cli.options import FORMAT
from grader.common.text import counted
from grader.errors import UsageError
from grader.pipeline import Graded
from grader.report.outcome import Outcome
from grader.sources import Target, parse_target
from grader.store.database import open_store, transaction


@option_groups
def check(
    target: Annotated[str, Argument(metavar="TARGET", help="Anything that `grader run` takes, such as .")],
    options: GradingOptions,
    limits: Annotated[
        list[str] | None,
        Option("--max", metavar="ATTRIBUTE=LEVEL", help="The most that any agent system may have. Repeatable."),
    ] = None,
    baseline: Annotated[
        str | None,
        Option(metavar="REF", help="Fail only on what was gained since this branch, tag, commit or version."),
    ] = None,
    worst_case: Annotated[
        bool, Option("--worst-case", help="Judge what other settings could reach, and not the defaults.")
    ] = False,
    policy: Annotated[Path | None, Option(metavar="FILE", help="A YAML file of limits by path, and waivers.")] = None,
    accept_policy: Annotated[
        bool, Option("--accept-policy", help="Apply the policy as it is now, and not as the baseline has it.")
    ] = False,
    staged: Annotated[bool, Option("--staged", help="Judge what git is about to commit, and not the folder.")] = False,
    form: Annotated[Format, FORMAT] = "text",
) -> None:
    """Exit with 1 when an agent has more freedom than is allowed, or than it had."""
    now = parse_target(target)
    if staged and (now.kind != "folder" or now.ref):
        raise UsageError("--staged needs a folder of a git repository, with no ref")
    now = replace(now, staged=staged)
    with _writable_store(options) as options, grading(options) as session:
        most = parse_limits(limits or (), session.rubric)
        if baseline is None:
            outcome = Check(_aside(session), session.settings, most, policy, worst_case).against_limits(now)
        else:
            rule_files = [*(options.framework or ()), *filter(Path.is_file, [Path(options.rubric)])]
            with session.by_the_rules_alone() as rules:
                checking = Check(_aside(rules), session.settings, most, policy, worst_case)
                outcome = checking.against_baseline(now, baseline, session.judge, rule_files, accept_policy)
    if text := rendered(outcome, form, session.rubric):
        typer.echo(text)
    if form != "text" or not _is_read_with_stderr():  # else they have just been shown
        for note in outcome.notes:
            say(f"note: {note.sentence}")
    say(_last_line(outcome))
    if outcome.failing or outcome.error:
        raise typer.Exit(
            ExitCode.GATE_FAILED if outcome.failing and outcome.record.status != "failed" else ExitCode.FAILED
        )


def _is_read_with_stderr() -> bool:
    """Whether the output goes to a terminal, or to the same pipe or log as the errors."""
    with suppress(OSError):  # a stream in memory has no file
        return sys.stdout.isatty() or os.path.sameopenfile(sys.stdout.fileno(), sys.stderr.fileno())
    return False


def _aside(session: Session) -> Callable[[Target], Graded]:
    def grade(target: Target) -> Graded:
        [graded] = session.grade([target], aside=True)
        return graded

    return grade


@contextmanager
def _writable_store(options: GradingOptions) -> Iterator[GradingOptions]:
    """A check needs nothing that is stored, so with a read-only home it keeps nothing."""
    with ExitStack() as stack:
        try:
            with open_store(options.store) as db, transaction(db):
                pass
        except (UsageError, sqlite3.Error):
            if options.store:
                raise
            options = replace(options, store=Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="grader-"))))
        yield options


def _last_line(outcome: Outcome) -> str:
    failing, waived = len(outcome.failing), len(outcome.alerts) - len(outcome.failing)
    if failing:
        words = f"Failed: {counted(failing, 'problem')}"
    elif outcome.error:
        words = f"Not finished: the model's check failed, so this is not a pass ({outcome.error})"
    else:
        words = f"Passed: {counted(outcome.checked, 'agent system')} checked"
    return f"{words}, {waived} waived." if waived else f"{words}."
