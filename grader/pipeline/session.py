"""Opens the store and the judge for as long as targets are graded."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from grader.pipeline.driver import Pipeline
from grader.pipeline.settings import Scope, Settings
from grader.record import Record
from grader.scoring.rubric import DEFAULT_RUBRIC, load_rubric
from grader.sources import parse_target
from grader.store.database import open_store, store_folder

if TYPE_CHECKING:
    from grader.judge.judge import Judge


class Opened(NamedTuple):
    db: sqlite3.Connection
    judge: "Judge | None"
    pipeline: Pipeline


def answers_folder(store: Path | None) -> Path:
    return store_folder(store) / "answers"


@contextmanager
def open_pipeline(settings: Settings, store: Path | None) -> Iterator[Opened]:
    with ExitStack() as stack:
        db = stack.enter_context(open_store(store))
        judge = None
        if settings.judge:
            from grader.judge.judge import Judge

            judge = stack.enter_context(Judge(settings.judge, settings.rubric))
        yield Opened(db, judge, stack.enter_context(closing(Pipeline(db, settings, judge))))


def grade(
    target: str | os.PathLike[str],
    *,
    rubric: str | os.PathLike[str] = DEFAULT_RUBRIC,
    model: str | None = None,
    api_base: str | None = None,
    advisory: bool = False,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
    entries: Sequence[str] = (),
    frameworks: Sequence[Path] = (),
    store: str | os.PathLike[str] | None = None,
) -> Record:
    """Grades one target as `grader run` does, and stores the result. No code is sent anywhere without `model`.

    Raises UsageError for a bad argument. A target that can't be fetched gives a record with the status `failed`.
    """
    chosen = store or os.environ.get("GRADER_STORE")
    folder = Path(chosen) if chosen else None
    judge = None
    if model:
        from grader.judge import JudgeSettings

        judge = JudgeSettings(model=model, api_base=api_base, advisory=advisory, cache_folder=answers_folder(folder))
    scope = Scope(tuple(include), tuple(exclude), tuple(frameworks), tuple(entries))
    parsed = parse_target(os.fspath(target))
    with open_pipeline(Settings(load_rubric(os.fspath(rubric)), judge, scope), folder) as opened:
        [graded] = opened.pipeline.grade([parsed])
    return graded.record
