"""Worker processes on this machine. One that hangs or crashes costs one target, and is replaced.

The processes and pipes are multiprocessing's, but no ready-made pool does the job. The standard library's can't stop
one task. Pebble's can, but in a trial it refused to start in a daemonic process, as a Dask worker is, and took 0.1 s to
open and close. multiprocessing's `spawn`, which all of them need once there are threads, imported a `signal.py` from
the working folder, which may be the graded code. A pool that never forks pays 0.4 s of imports for each worker.
"""

import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from queue import LifoQueue
from typing import Protocol

from grader.errors import GraderError
from grader.pipeline.job import Analysis, Job, Unchanged
from grader.pipeline.worker import attempt, serve_fork
from grader.sources import LimitError
from grader.sources.limits import MB

_STOP_WAIT_SECONDS = 1


class RunnerLostError(GraderError):
    """No job can be run any more, which is no fault of any target's. The whole run stops."""


class Runner(Protocol):
    capacity: int  # how many jobs keep it busy

    def run(self, job: Job) -> Analysis | Unchanged:
        """Blocks, and may be called from many threads. Raises GraderError."""


class Workers:
    def __init__(self, capacity: int, scratch: Path | None = None) -> None:
        self.capacity = capacity
        self._all = [_Worker(scratch) for _ in range(capacity)]
        self._idle: LifoQueue[_Worker] = LifoQueue()
        # A fork has all its imports already, but is only safe with no other thread.
        may_fork = sys.platform == "linux" and threading.active_count() == 1
        connections: list[Connection] = []
        for worker in self._all:
            if may_fork and not multiprocessing.current_process().daemon:
                connections.append(worker.fork(connections))
            self._idle.put(worker)

    def run(self, job: Job) -> Analysis | Unchanged:
        worker = self._idle.get()
        try:
            outcome = worker.run(job) if os.name == "posix" else attempt(job, None)
            if isinstance(outcome, MemoryError | ChildProcessError):  # perhaps no fault of this target's
                outcome = worker.run(job)
        finally:
            self._idle.put(worker)
        if isinstance(outcome, MemoryError):
            raise LimitError(f"it needs more than {job.limits.memory_bytes // MB} MB of memory", "raise --max-memory")
        if isinstance(outcome, ChildProcessError):
            raise GraderError(f"its worker crashed ({outcome})", "if the target is very large, raise --max-memory")
        if isinstance(outcome, GraderError):
            raise outcome
        return outcome

    def close(self) -> None:
        for worker in self._all:
            worker.close()


class _Worker:
    def __init__(self, scratch_root: Path | None) -> None:
        self._scratch_root = scratch_root
        self._process: BaseProcess | subprocess.Popen[bytes] | None = None
        self._closed = False
        self._lock = threading.RLock()

    def fork(self, others: Sequence[Connection]) -> Connection:
        """Gives the driver's end of its pipe. `others` are those of the earlier forks."""
        with self._prepare() as far_end:
            arguments = far_end, self._scratch, [*others, self._connection]
            self._process = multiprocessing.get_context("fork").Process(target=serve_fork, args=arguments, daemon=True)
            self._process.start()
        return self._connection

    def run(self, job: Job) -> Analysis | Unchanged | GraderError | MemoryError | ChildProcessError:
        with self._lock:
            if self._closed:
                return GraderError("the run was stopped")
            if self._process is None:
                self._start_afresh()
        try:
            self._connection.send(job)
            outcome: Analysis | Unchanged | GraderError | MemoryError = self._connection.recv()
        except (EOFError, OSError):
            code = self._stop()
            if code == -signal.SIGALRM:
                return LimitError(f"it took longer than {job.limits.seconds:g} s", "raise --timeout")
            return ChildProcessError(signal.strsignal(-code) if code < 0 else f"exit code {code}")
        if isinstance(outcome, MemoryError):
            self._stop()
        return outcome

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._stop()

    def _prepare(self) -> Connection:
        """Gives the worker's end of a new pipe."""
        self._scratch = Path(tempfile.mkdtemp(prefix="grader-", dir=self._scratch_root))
        self._connection, far_end = multiprocessing.Pipe()
        return far_end

    def _start_afresh(self) -> None:
        # -P, since the working folder may be the graded code.
        with self._prepare() as far_end:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", serve_fork.__module__, str(self._scratch)],
                stdin=far_end.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

    def _stop(self) -> int:
        """Asks first, so that the worker can stop the git that it started."""
        with self._lock:
            process, self._process = self._process, None
            if process is None:
                return 0
            process.terminate()
            if (code := _exit_code(process, _STOP_WAIT_SECONDS)) is None:
                process.kill()
                code = _exit_code(process, None)
            self._connection.close()
            shutil.rmtree(self._scratch, ignore_errors=True)
            return code or 0


def _exit_code(process: BaseProcess | subprocess.Popen[bytes], seconds: float | None) -> int | None:
    if isinstance(process, BaseProcess):
        process.join(seconds)
        return process.exitcode
    with suppress(subprocess.TimeoutExpired):
        process.wait(seconds)
    return process.returncode
