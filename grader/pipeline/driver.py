"""Feeds targets to the workers and the judge through a bounded window. Only the calling thread uses the store."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import islice
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, NamedTuple

from grader.common.cores import usable_cores
from grader.errors import GraderError
from grader.pipeline.hosts import PoliteRunner
from grader.pipeline.job import load_analyser
from grader.pipeline.recipe import Recipe
from grader.pipeline.result_writer import Entry, NotReachedError, Outcome, ResultWriter
from grader.pipeline.settings import Settings
from grader.pipeline.task import plan
from grader.pipeline.workers import Runner, RunnerLostError, Workers
from grader.record import Record, Usage
from grader.sources import BadLine, Target
from grader.store.database import require_writable
from grader.store.queue import with_decisions
from grader.store.results import Result
from grader.store.runs import NOT_REACHED, Run

if TYPE_CHECKING:
    from grader.judge.judge import Judge

_LONG_LIST = 100
_MAX_WAITING_WHOLE = 16


class Graded(NamedTuple):
    target: Target | BadLine
    record: Record  # with reviewers' decisions
    result: Result
    reused: bool  # the result was in the store already
    left_over: bool  # a budget ran out before it was done
    failed: bool  # the target could not be read, or a model call failed
    outranked: bool  # a result of the same code that a model checked stands in its place


class Pipeline:
    def __init__(self, db: sqlite3.Connection, settings: Settings, judge: "Judge | None" = None) -> None:
        """`judge` is made from `settings.judge`."""
        require_writable(db)  # before any work is done or paid for
        self._db = db
        self._settings = settings
        self._judge = judge
        if settings.scope.framework_files:
            load_analyser(settings.scope)
        self._recipe = Recipe(settings, judge)
        self._running = ExitStack()
        # Results still survive a killed process. A power cut may take the last few, which the next run makes again.
        db.execute("PRAGMA synchronous = NORMAL")

    def grade(
        self,
        targets: Sequence[Target | BadLine],
        *,
        aside: bool = False,
        sweep: Run | None = None,
        deadline: float | None = None,
        on_finish: Callable[[], object] = lambda: None,
    ) -> Iterator[Graded]:
        """One for each target, in their order. Each is stored as soon as it is done, and `on_finish` called.

        With `aside`, results are kept for reuse, but stand for no repository and queue nothing.
        `deadline` is on the clock of `time.monotonic`.
        """
        dry_run = bool(self._settings.judge and self._settings.judge.dry_run)
        writer = ResultWriter(
            self._db, self._recipe, sweep, aside=aside, past=bool(self._settings.as_of), dry_run=dry_run
        )
        waiting: dict[int, Entry] = {}
        position = 0
        for index, outcome in self._outcomes(targets, writer.order(targets), deadline):
            entry = writer.enter(targets[index], outcome)
            # Many may wait for one slow target. A copy of a result holds none of its documents.
            waiting[index] = (
                entry if len(waiting) < _MAX_WAITING_WHOLE else entry._replace(result=replace(entry.result))
            )
            on_finish()
            while position in waiting:
                yield self._graded(targets[position], waiting.pop(position))
                position += 1

    def close(self) -> None:
        """Stops the work of any `grade` that was not read to its end."""
        self._running.close()

    def _outcomes(
        self, targets: Sequence[Target | BadLine], order: Iterator[int], deadline: float | None
    ) -> Iterator[tuple[int, Outcome]]:
        """In the order in which they finish. If the runner is lost, those that are done come before the error."""
        lost = None
        under_way: dict[Future[Outcome], int] = {}
        finished: SimpleQueue[Future[Outcome]] = SimpleQueue()
        with self._running.enter_context(ExitStack()) as stack:
            runner = self._runner(targets, stack)
            # Enough threads that the judge's waits leave no worker idle, and the workers' none of its calls.
            width = runner.capacity + (2 * self._settings.judge.concurrency if self._settings.judge else 0)
            threads = ThreadPoolExecutor(width, "target")
            stack.callback(threads.shutdown, wait=False, cancel_futures=True)
            while deadline is None or time.monotonic() < deadline:
                for index in islice(order, 2 * width - len(under_way)):
                    future = threads.submit(self._work_on(targets[index], runner))
                    under_way[future] = index
                    future.add_done_callback(finished.put)
                if not under_way:
                    break
                try:
                    future = finished.get(timeout=deadline and max(deadline - time.monotonic(), 0))
                except Empty:
                    break
                if isinstance(outcome := future.result(), RunnerLostError):
                    lost = outcome
                    break
                yield under_way.pop(future), outcome
            done = {future for future in under_way if future.done()}
        if lost:
            outcomes = ((under_way[future], future.result()) for future in done)
            yield from ((index, outcome) for index, outcome in outcomes if not isinstance(outcome, RunnerLostError))
            raise lost
        not_reached = NotReachedError(NOT_REACHED, "the next sweep starts with it")
        yield from ((index, future.result() if future in done else not_reached) for future, index in under_way.items())
        yield from ((index, not_reached) for index in order)

    def _work_on(self, target: Target | BadLine, runner: Runner) -> Callable[[], Outcome]:
        if isinstance(target, BadLine):
            return lambda: GraderError(target.message, target.hint)
        task = plan(self._db, target, self._settings, self._recipe)

        def work() -> Outcome:
            try:
                return task.carry_out(runner, self._judge)
            except GraderError as error:
                return error

        return work

    def _runner(self, targets: Sequence[Target | BadLine], stack: ExitStack) -> Runner:
        settings = self._settings
        processes = max(min(settings.jobs or _default_jobs(targets, settings), len(targets)), 1)
        if processes > 1:
            load_analyser(settings.scope)
        runner: Runner = stack.enter_context(closing(Workers(processes, settings.scratch)))
        if settings.cluster:
            from grader.pipeline.cluster import Cluster

            cluster = Cluster(settings.cluster, self._recipe.made_by.analyser, settings.scope.framework_files, runner)
            runner = stack.enter_context(closing(cluster))
        return stack.enter_context(closing(PoliteRunner(runner, settings.per_host, settings.retries)))

    def _graded(self, target: Target | BadLine, entry: Entry) -> Graded:
        result = entry.result
        update = {"target": target.text, "usage": Usage()} if entry.reused else {"target": target.text}
        record = with_decisions(self._db, result).model_copy(update=update)
        return Graded(target, record, result, entry.reused, entry.left_over, entry.failed, entry.outranked)


def _default_jobs(targets: Sequence[Target | BadLine], settings: Settings) -> int:
    """One for each core, and more where they would wait: for a network, or on a long list for the driver."""
    cores = usable_cores()
    if settings.cluster:
        return cores
    if not any(isinstance(target, Target) and target.host for target in targets):
        return cores + 2 if cores > 1 and len(targets) >= _LONG_LIST else cores
    return max(cores, min(settings.per_host, 4 * cores))
