"""What the commands that grade share: their options, the progress bar, and the messages about failures."""

import functools
import inspect
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass, is_dataclass, replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from grader.cli import options as shared
from grader.cli.console import say, show_error
from grader.cli.progress import Progress
from grader.errors import UsageError
from grader.pipeline import Graded, Scope, Settings, TargetLimits
from grader.pipeline.driver import Pipeline
from grader.pipeline.session import Opened, answers_folder, open_pipeline
from grader.scoring.rubric import DEFAULT_RUBRIC, load_rubric
from grader.sources import BadLine, Target
from grader.sources.limits import MB
from grader.store.runs import Run

if TYPE_CHECKING:
    from grader.judge import JudgeSettings
    from grader.judge.judge import Judge
    from grader.judge.settings import Price


def option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Shows typer the fields of each parameter that is a dataclass, and hands the command the dataclass."""
    own = inspect.signature(command).parameters
    grouped = [name for name, each in own.items() if is_dataclass(each.annotation)]
    groups = {name: inspect.signature(own[name].annotation) for name in grouped}
    parameters = [each for name, each in own.items() if name not in groups]
    parameters += [field for group in groups.values() for field in group.parameters.values()]

    @functools.wraps(command)
    def expanded(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = own[name].annotation(**{field: values.pop(field) for field in group.parameters})
        command(**values)

    signature = inspect.Signature([each.replace(kind=each.KEYWORD_ONLY) for each in parameters])
    expanded.__signature__ = signature  # type: ignore[attr-defined]
    expanded.__annotations__ = {each.name: each.annotation for each in parameters}
    return expanded


@dataclass(frozen=True)
class GradingOptions:
    rubric: shared.RubricOption = DEFAULT_RUBRIC
    include: shared.IncludeOption = None
    exclude: shared.ExcludeOption = None
    entry: shared.EntryOption = None
    framework: shared.FrameworkOption = None
    store: shared.StoreOption = None
    model: shared.ModelOption = None
    api_base: shared.ApiBaseOption = None
    rules_only: shared.RulesOnlyOption = False
    advisory: Annotated[bool, Option("--advisory", help="Queue the model's dissent, but let it change no level.")] = (
        False
    )
    dry_run: Annotated[bool, Option("--dry-run", help="Estimate tokens and cost, and call no model.")] = False
    max_cost: Annotated[
        float | None, Option(min=0, metavar="USD", help="Stop calling the model before the cost passes this.")
    ] = None
    price: Annotated[
        str | None,
        Option(metavar="INPUT,OUTPUT", help="The model's price in US dollars for a million tokens, such as 0.5,2."),
    ] = None
    concurrency: Annotated[int, Option(min=1, metavar="N", help="Model calls at once.")] = 8
    requests_per_minute: Annotated[
        float | None, Option(min=0.01, metavar="N", help="The most model calls to start in a minute.")
    ] = None
    model_timeout: Annotated[float, Option(min=0.1, metavar="SECONDS", help="For each model call.")] = 180
    context_tokens: Annotated[
        int | None, Option(min=1, metavar="N", help="The model's context, if litellm doesn't know it.")
    ] = None
    batch_out: Annotated[
        Path | None, Option(dir_okay=False, metavar="FILE", help="Write the requests as an OpenAI batch file instead.")
    ] = None
    batch_in: Annotated[
        Path | None, Option(exists=True, dir_okay=False, metavar="FILE", help="Take the answers from a batch's output.")
    ] = None
    jobs: shared.JobsOption = None
    timeout: Annotated[
        float, Option(min=0.1, max=86_400, metavar="SECONDS", help="To fetch and analyse one target.")
    ] = TargetLimits.seconds
    max_memory: Annotated[int, Option(min=1, max=10_000_000, metavar="MB", help="To analyse one target.")] = (
        TargetLimits.memory_bytes // MB
    )
    max_download: Annotated[float, Option(min=0, max=10_000_000, metavar="MB", help="For one target.")] = (
        TargetLimits.download_bytes // MB
    )
    per_host: Annotated[int, Option(min=1, metavar="N", help="Targets fetched from one host at once.")] = (
        Settings.per_host
    )
    retries: Annotated[int, Option(min=0, metavar="N", help="Further tries after a passing network fault.")] = (
        Settings.retries
    )

    def settings(self) -> Settings:
        return Settings(
            rubric=load_rubric(self.rubric),
            judge=self.judge_settings(),
            scope=Scope(
                tuple(self.include or ()),
                tuple(self.exclude or ()),
                tuple(self.framework or ()),
                tuple(self.entry or ()),
            ),
            limits=TargetLimits(self.timeout, self.max_memory * MB, int(self.max_download * MB)),
            jobs=self.jobs,
            per_host=self.per_host,
            retries=self.retries,
        )

    def judge_settings(self) -> "JudgeSettings | None":
        if self.rules_only or not self.model:
            given = {
                "--dry-run": self.dry_run,
                "--batch-out": self.batch_out,
                "--batch-in": self.batch_in,
                "--api-base": self.api_base and not self.rules_only,
                "--price": self.price and not self.rules_only,
                "--advisory": self.advisory and not self.rules_only,
            }
            if option := next(filter(given.get, given), None):
                hint = "leave out --rules-only" if self.rules_only else "name one with --model"
                raise UsageError(f"{option} needs a model", hint)
            return None
        from grader.judge import JudgeSettings

        return JudgeSettings(
            model=self.model,
            cache_folder=answers_folder(self.store),
            api_base=self.api_base,
            advisory=self.advisory,
            concurrency=self.concurrency,
            requests_per_minute=self.requests_per_minute,
            max_cost=self.max_cost,
            price=None if self.price is None else _price(self.price),
            timeout=self.model_timeout,
            context_tokens=self.context_tokens,
            dry_run=self.dry_run,
            batch_out=self.batch_out,
            batch_in=self.batch_in,
        )


def _price(typed: str) -> "Price":
    from grader.judge.settings import Price

    with suppress(ValueError):
        read, written = (float(part.strip().removeprefix("$")) for part in typed.split(","))
        if 0 <= read < math.inf and 0 <= written < math.inf:
            return Price(read, written)
    hint = "give US dollars for a million input tokens, a comma, and for a million output tokens, such as 0.5,2"
    raise UsageError(f'--price "{typed}" is not two amounts', hint)


class Session:
    def __init__(self, opened: Opened, settings: Settings) -> None:
        self.db = opened.db
        self.settings = settings
        self.rubric = settings.rubric
        self.judge = opened.judge
        self.failed = False
        self._opened = opened

    def grade(
        self,
        targets: Sequence[Target | BadLine],
        *,
        aside: bool = False,
        sweep: Run | None = None,
        deadline: float | None = None,
    ) -> Iterator[Graded]:
        """As `Pipeline.grade`, with a progress bar, and each failure shown once."""
        progress = Progress(len(targets))
        try:
            for graded in self._opened.pipeline.grade(
                targets, aside=aside, sweep=sweep, deadline=deadline, on_finish=progress.advance
            ):
                self.failed |= graded.failed
                if graded.failed and not graded.left_over and not self._is_why_the_judge_stopped(graded):
                    progress.clear()
                    _show_failure(graded)
                yield graded
        finally:
            progress.close()

    def as_of(self, day: date | None) -> AbstractContextManager["Session"]:
        """For the code of another day. It shares the judge, and so its budget and its batch files."""
        return self._with(replace(self.settings, as_of=day), self.judge)

    def by_the_rules_alone(self) -> AbstractContextManager["Session"]:
        return self._with(replace(self.settings, judge=None), None)

    @contextmanager
    def _with(self, settings: Settings, judge: "Judge | None") -> Iterator["Session"]:
        with closing(Pipeline(self.db, settings, judge)) as pipeline:
            session = Session(self._opened._replace(pipeline=pipeline), settings)
            yield session
        self.failed |= session.failed

    def _is_why_the_judge_stopped(self, graded: Graded) -> bool:
        stopped = self._opened.judge and self._opened.judge.stopped
        return bool(stopped and stopped.message == graded.record.error)


@contextmanager
def grading(options: GradingOptions, **settings: Any) -> Iterator[Session]:
    """`settings` are the fields of `Settings` that no shared option sets."""
    chosen = replace(options.settings(), **settings)
    with open_pipeline(chosen, options.store) as opened:
        yield Session(opened, chosen)
    if judge := opened.judge:
        for line in judge.summary():
            say(line)
        if judge.stopped:
            show_error(judge.stopped.message, judge.stopped.hint)


def _show_failure(graded: Graded) -> None:
    record = graded.record
    if record.stale:
        show_error(f"{record.target}: {record.stale}", "its last grade is kept, marked as stale")
    else:
        named = "" if isinstance(graded.target, BadLine) else f"{record.target}: "
        show_error(f"{named}{record.error}", record.hint or "")
