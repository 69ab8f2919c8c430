"""Keeps to a limit for each host, and tries again after a passing fault."""

import threading
from contextlib import nullcontext
from dataclasses import dataclass

from grader.errors import GraderError
from grader.pipeline.job import Analysis, Job, Unchanged
from grader.pipeline.workers import Runner
from grader.sources import PassingError

FIRST_PAUSE_SECONDS = 1.0
# A host that fails this many times in a row is down. Each target then gets one try, until one works.
FAULTS_IN_A_ROW = 20


@dataclass
class _Host:
    slots: threading.Semaphore
    faults_in_a_row: int = 0


class PoliteRunner:
    def __init__(self, runner: Runner, per_host: int, retries: int) -> None:
        self.capacity = runner.capacity
        self._runner = runner
        self._per_host = per_host
        self._retries = retries
        self._hosts: dict[str, _Host] = {}
        self._closed = threading.Event()

    def run(self, job: Job) -> Analysis | Unchanged:
        if not job.target.is_remote:
            return self._runner.run(job)
        import tenacity  # a run on local folders is spared the import

        name = job.target.host
        host = self._hosts.get(name) or self._hosts.setdefault(name, _Host(threading.Semaphore(self._per_host)))
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(PassingError),
            wait=tenacity.wait_exponential(FIRST_PAUSE_SECONDS / 2) + tenacity.wait_random(0, FIRST_PAUSE_SECONDS / 2),
            stop=lambda tries: tries.attempt_number > self._retries or host.faults_in_a_row >= FAULTS_IN_A_ROW,
            sleep=self._pause,
            reraise=True,
        )
        return retrying(self._try_once, job, host)

    def _try_once(self, job: Job, host: _Host) -> Analysis | Unchanged:
        try:
            with host.slots if job.target.host else nullcontext():
                outcome = self._runner.run(job)
        except PassingError:
            host.faults_in_a_row += 1
            raise
        host.faults_in_a_row = 0
        return outcome

    def _pause(self, seconds: float) -> None:
        if self._closed.wait(seconds):
            raise GraderError("the run was stopped")

    def close(self) -> None:
        self._closed.set()
