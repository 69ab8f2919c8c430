"""Goes through the stored results once, on several cores if there are many, and writes each one's page."""

import gc
import multiprocessing
import sqlite3
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from grader.common.cores import usable_cores
from grader.report.site.entries import Entry, summarise
from grader.report.site.names import published
from grader.report.site.repository_page import repository_page
from grader.report.site.selection import Stored
from grader.scoring.rubric import Rubric
from grader.store.database import open_store
from grader.store.queue import with_decisions
from grader.store.results import get_result

MAX_WORKERS = 8
BATCH = 200  # results for one worker at a time


class Summary(NamedTuple):
    entry: Entry
    line: str  # the record as JSON; empty if it has no page


@dataclass(frozen=True)
class Reader:
    """Summarises stored results, in this process or another."""

    store: Path
    rubric: Rubric
    platforms: frozenset[str]
    with_reviewers: bool
    pages: Path | None

    def __call__(self, batch: Sequence[Stored]) -> list[Summary]:
        with open_store(self.store) as db:
            summaries = [self._summary(db, stored) for stored in batch]
        gc.collect(0)  # a worker collects nothing by itself
        return summaries

    def _summary(self, db: sqlite3.Connection, stored: Stored) -> Summary:
        result = replace(get_result(db, stored.id), stale=stored.stale)
        record = published(with_decisions(db, result), stored.local_name, with_reviewers=self.with_reviewers)
        is_platform, is_local = result.key in self.platforms, stored.local_name is not None
        entry = summarise(result, record, self.rubric, is_platform=is_platform, is_local=is_local)
        if self.pages is None:  # a trend needs only the cells
            return Summary(entry._replace(systems=[], settings=[]), "")
        page = repository_page(entry, record, result.excerpts, self.rubric)
        (self.pages / entry.page).write_text(page, encoding="utf-8")
        return Summary(entry, record.model_dump_json())

    def read(self, results: Sequence[Stored]) -> Iterator[Summary]:
        batches = [results[start : start + BATCH] for start in range(0, len(results), BATCH)]
        if len(batches) < 3:
            yield from self(results)
            return
        workers = min(len(batches), usable_cores(), MAX_WORKERS)
        with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), gc.disable) as pool:
            yield from (summary for summaries in pool.map(self, batches) for summary in summaries)
