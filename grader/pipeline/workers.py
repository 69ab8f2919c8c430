"""Worker processes on this machine. One that hangs or crashes costs one target, and is replaced.

The standard library's pools can't stop one task, and don't start inside a Dask worker.
"""

import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import LifoQueue
from typing import Protocol

from grader.errors import GraderError
from grader.pipeline.job import Analysis, Job, Unchanged
from grader.pipeline.worker import attempt, serve
from grader.sources import LimitError
from grader.sources.limits import MB

_STOP_WAIT_SECONDS = 1


class Runner(Protocol):
    capacity: int  # how many jobs keep it busy

    def run(self, job: Job) -> Analysis | Unchanged:
        """Blocks, and may be called from many threads. Raises GraderError."""


class Workers:
    def __init__(self, capacity: int, scratch: Path | None = None) -> None:
        self.capacity = capacity
        self._all = [_Worker(scratch) for _ in range(capacity)]
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self._all:
            # A fork has all its imports already, but is only safe with no other thread.
            if sys.platform == "linux" and threading.active_count() == 1:
                worker.start(fork=True)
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
        self._process: _Fork | subprocess.Popen[bytes] | None = None
        self._closed = False
        self._lock = threading.RLock()

    def start(self, *, fork: bool = False) -> None:
        self._scratch = Path(tempfile.mkdtemp(prefix="grader-", dir=self._scratch_root))
        jobs, sending = os.pipe()
        receiving, outcomes = os.pipe()
        if fork:
            self._process = _Fork(jobs, outcomes, self._scratch)
        else:
            # -P, since the working folder may be the graded code.
            command = [sys.executable, "-P", "-m", serve.__module__, str(self._scratch)]
            self._process = subprocess.Popen(
                command, stdin=jobs, stdout=outcomes, stderr=subprocess.DEVNULL, start_new_session=True
            )
        os.close(jobs)
        os.close(outcomes)
        self._jobs, self._outcomes = open(sending, "wb"), open(receiving, "rb")  # noqa: SIM115

    def run(self, job: Job) -> Analysis | Unchanged | GraderError | MemoryError | ChildProcessError:
        with self._lock:
            if self._closed:
                return GraderError("the run was stopped")
            if self._process is None:
                self.start()
        try:
            self._jobs.write(pickle.dumps(job))
            self._jobs.flush()
            outcome: Analysis | Unchanged | GraderError | MemoryError = pickle.load(self._outcomes)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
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

    def _stop(self) -> int:
        """Asks first, so that the worker can stop the git that it started."""
        with self._lock:
            process, self._process = self._process, None
            if process is None:
                return 0
            os.kill(process.pid, signal.SIGTERM)
            give_up = time.monotonic() + _STOP_WAIT_SECONDS
            while (code := process.poll()) is None:
                if time.monotonic() > give_up:
                    os.kill(process.pid, signal.SIGKILL)
                time.sleep(0.001)
            for pipe in (self._jobs, self._outcomes):
                with suppress(OSError):
                    pipe.close()
            shutil.rmtree(self._scratch, ignore_errors=True)
            return code


class _Fork:
    """A forked worker, with as much of `subprocess.Popen` as is used here."""

    def __init__(self, jobs: int, outcomes: int, scratch: Path) -> None:
        self.pid = os.fork()
        if self.pid == 0:
            try:
                os.setsid()  # Ctrl-C is the driver's to handle
                for stream, descriptor in enumerate((jobs, outcomes, os.open(os.devnull, os.O_WRONLY))):
                    os.dup2(descriptor, stream)
                os.closerange(3, os.sysconf("SC_OPEN_MAX"))
                serve(scratch)
            finally:
                os._exit(1)

    def poll(self) -> int | None:
        pid, status = os.waitpid(self.pid, os.WNOHANG)
        return os.waitstatus_to_exitcode(status) if pid else None
