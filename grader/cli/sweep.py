"""`grader sweep`"""

import time
from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from grader.cli.console import ExitCode, say
from grader.cli.formats import Format, FormatOption, print_records
from grader.cli.grading import GradingOptions, Session, grading, option_groups
from grader.cli.report import report as write_report
from grader.cli.run import CorpusOption, TargetsArgument, listed_targets
from grader.cli.summary import Tally
from grader.errors import UsageError
from grader.pipeline import ClusterSettings
from grader.record import Record
from grader.store.database import store_folder
from grader.store.runs import Run
from grader.sweep.budget import parse_duration
from grader.sweep.night import KEPT_SWEEPS, check_name, recorded_sweep, sole_sweep
from grader.sweep.pinning import PinnedList


@dataclass(frozen=True)
class ClusterOptions:
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Analyse on a Dask cluster, such as tls://host:8786.")
    ] = None
    tls_ca_file: Annotated[
        Path | None, Option(exists=True, dir_okay=False, metavar="FILE", help="The cluster's certificate authority.")
    ] = None
    tls_cert: Annotated[
        Path | None, Option(exists=True, dir_okay=False, metavar="FILE", help="This client's certificate.")
    ] = None
    tls_key: Annotated[
        Path | None, Option(exists=True, dir_okay=False, metavar="FILE", help="Its key, if that is a separate file.")
    ] = None

    def settings(self) -> ClusterSettings | None:
        wants_tls = self.tls_ca_file or self.tls_cert or self.tls_key
        if wants_tls and not (self.scheduler and self.tls_ca_file and self.tls_cert):
            raise UsageError("TLS needs --scheduler, --tls-ca-file and --tls-cert together")
        if self.scheduler is None:
            return None
        return ClusterSettings(self.scheduler, self.tls_ca_file, self.tls_cert, self.tls_key)


@option_groups
def sweep(
    *,
    targets: TargetsArgument = None,
    corpus: CorpusOption = None,
    name: Annotated[
        str | None,
        Option("--name", metavar="NAME", help="Sweeps of one name form a history. Default: the list's name."),
    ] = None,
    as_of: Annotated[
        list[datetime] | None,
        Option(
            formats=["%Y-%m-%d"],
            metavar="YYYY-MM-DD",
            help="Grade the last commit before this day. Repeat it for one sweep a day.",
        ),
    ] = None,
    report: Annotated[
        Path | None, Option(file_okay=False, metavar="DIR", help="Then write the report, with the trend, here.")
    ] = None,
    max_time: Annotated[
        str | None, Option(metavar="DURATION", help="Stop after this long, such as 90m or 6h, and leave the rest.")
    ] = None,
    export: Annotated[
        Path | None, Option(dir_okay=False, metavar="FILE", help="Write the list, pinned to the graded commits.")
    ] = None,
    keep: Annotated[int, Option(min=1, metavar="N", help="Sweeps of this name to keep.")] = KEPT_SWEEPS,
    form: FormatOption = Format.JSONL,
    options: GradingOptions,
    cluster: ClusterOptions,
) -> None:
    """Keep a list graded, paying only for what changed. It is `run` with a name and a history."""
    deadline = time.monotonic() + parse_duration(max_time) if max_time else None
    listed = listed_targets(targets or (), corpus)
    name = check_name(name or (corpus.stem if corpus and corpus.is_file() else "default"))
    days: Sequence[date | None] = sorted({each.date() for each in as_of}) if as_of else [None]
    if keep < len(days):
        raise UsageError(f"--keep {keep} would drop some of these {len(days)} sweeps", "raise it, or leave it out")
    if report:
        from grader.report.site.folder import check_folder

        check_folder(report)
    folder = store_folder(options.store)
    chosen = {"as_of": days[-1], "cluster": cluster.settings(), "scratch": folder / "downloads"}
    finished: list[Run] = []

    def records(session: Session, pinned: PinnedList | None) -> Generator[Record, None, None]:
        for day in days:
            started, tally = time.monotonic(), Tally()
            with session.as_of(day) as then, recorded_sweep(then.db, name, then.settings, keep) as run:
                label = f"{run.label if run else name}{f' as of {day}' if day else ''}"
                _log(f"sweep {label} started")
                results = then.grade(listed, sweep=run, deadline=deadline)
                yield from tally.counting(pinned.noting(results) if pinned and day == days[-1] else results)
            finished.extend([run] if run else [])
            _log(f"sweep {label} finished in {time.monotonic() - started:,.1f} s")
            for line in tally.lines(has_model=bool(session.settings.judge)):
                say(line)

    with grading(options, **chosen) as session, ExitStack() as stack:
        pinned = stack.enter_context(PinnedList(export, session.settings)) if export else None
        stack.enter_context(sole_sweep(folder, deadline, on_wait=lambda: _log("waiting for another sweep to end")))
        print_records(stack.enter_context(closing(records(session, pinned))), session.rubric, form)
    if report and finished:
        write_report(report, sweep=finished[-1].label, store=options.store)
    raise Exit(ExitCode.FAILED if session.failed else ExitCode.DONE)


def _log(message: str) -> None:
    say(f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ} {message}")
