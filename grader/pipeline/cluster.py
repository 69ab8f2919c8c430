"""Runs jobs on an existing Dask cluster. All of it needs grader, and its workers git, but no shared disk or store."""

import logging
import tempfile
import threading
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from grader.errors import GraderError, UsageError
from grader.extract import analyser_digest
from grader.pipeline.job import Analysis, Job, Unchanged
from grader.pipeline.settings import ClusterSettings
from grader.pipeline.workers import Runner, RunnerLostError, Workers
from grader.sources import GoneError

CONNECT_SECONDS = 15
# Dask waits for ever for a worker, so a job gets this long in its queue.
QUEUE_SECONDS = 300
# Nor does it give up on a silent scheduler, or on a cluster whose workers are all gone.
SILENCE_SECONDS = 25
CHECK_SECONDS = 5
MIN_WINDOW = 16
MAX_WINDOW = 512

_INSTALL = "install the same version of grader on the scheduler and on every worker"
_RESUME = "what was finished is stored; start the cluster again, and run the same command for the rest"

FrameworkData = tuple[tuple[str, bytes], ...]  # each file's name and content


class Cluster:
    def __init__(
        self, settings: ClusterSettings, analyser: str, framework_files: tuple[Path, ...], local: Runner
    ) -> None:
        """`local` takes the targets that are on this machine's disk."""
        self._local = local
        self._analyser = analyser
        self._frameworks = tuple((path.name, path.read_bytes()) for path in framework_files)
        self._client = _connect(settings)
        self.capacity = min(max(2 * sum(self._client.nthreads().values()), MIN_WINDOW), MAX_WINDOW)
        self._closed = threading.Event()
        self._last_heartbeat = self._last_answer = time.monotonic()
        threading.Thread(target=self._listen, name="cluster watch", daemon=True).start()

    def run(self, job: Job) -> Analysis | Unchanged:
        if not job.target.is_remote:
            return self._local.run(job)
        outcome = self._run_remotely(job)
        if isinstance(outcome, GoneError) and not job.target.host:  # a file URL that only this machine can see
            return self._local.run(job)
        if isinstance(outcome, GraderError):
            raise outcome
        return outcome

    def close(self) -> None:
        from distributed.utils import silence_logging_cmgr

        self._closed.set()
        # A scheduler that is gone can't be told, and Dask would log a traceback for its own try to reconnect.
        with suppress(OSError), silence_logging_cmgr(logging.CRITICAL):
            self._client.close(timeout=CHECK_SECONDS)

    def _listen(self) -> None:
        """A machine that is switched off closes no connection, so only fresh heartbeats show that workers live."""
        latest = None
        while not self._closed.wait(1):
            with suppress(Exception):  # whatever Dask raises, there was no answer
                workers = self._client.sync(self._client.scheduler.identity, callback_timeout=CHECK_SECONDS)["workers"]
                self._last_answer = time.monotonic()
                previous, latest = latest, max((worker["last_seen"] for worker in workers.values()), default=None)
                if latest not in (None, previous):
                    self._last_heartbeat = self._last_answer

    def _check_alive(self) -> None:
        now = time.monotonic()
        if self._closed.is_set() or self._client.status != "running":
            raise _scheduler_lost()
        if now - self._last_heartbeat > SILENCE_SECONDS:
            if now - self._last_answer > 2 * CHECK_SECONDS:
                raise _scheduler_lost()
            raise RunnerLostError(f"the Dask cluster has had no live worker for {SILENCE_SECONDS} s", _RESUME)

    def _run_remotely(self, job: Job) -> Analysis | Unchanged | GraderError:
        from distributed import KilledWorker
        from distributed.comm.core import CommClosedError

        self._check_alive()
        give_up = time.monotonic() + 4 * job.limits.seconds + QUEUE_SECONDS
        try:
            # Dask drops the task when its future goes out of scope.
            future = self._client.submit(_perform, job, self._analyser, self._frameworks, pure=False)
            while time.monotonic() < give_up:
                with suppress(TimeoutError):
                    outcome: Analysis | Unchanged | GraderError = future.result(timeout=2 * CHECK_SECONDS)
                    return outcome
                self._check_alive()
        except RunnerLostError:
            raise
        except KilledWorker:
            return GraderError("several Dask workers died while they had it")
        except (CancelledError, CommClosedError):
            raise _scheduler_lost() from None
        except Exception as error:
            self._check_alive()
            return GraderError(f"Dask could not run it: {error!r}", _INSTALL)
        return GraderError("no Dask worker finished it in time", "check that the cluster has enough workers")


def _scheduler_lost() -> RunnerLostError:
    return RunnerLostError("the connection to the Dask scheduler was lost", _RESUME)


def _connect(settings: ClusterSettings) -> Any:
    try:
        from distributed import Client, Security
    except ImportError as error:
        raise UsageError("--scheduler needs Dask", "in grader's folder, run: pip install '.[dask]'") from error
    address = settings.address
    if "://" not in address:
        address = f"{'tls' if settings.ca_file else 'tcp'}://{address}"
    files = {"tls_ca_file": settings.ca_file, "tls_client_cert": settings.certificate, "tls_client_key": settings.key}
    try:
        security = Security(**{name: str(path) for name, path in files.items() if path})
        # Dask's own configuration may hold the certificates too.
        has_certificates = bool(security.get_connection_args("client")["ssl_context"])
        if address.startswith("tls://") and not has_certificates:
            raise UsageError(f"{address} needs certificates", "give --tls-ca-file and --tls-cert")
        if settings.ca_file and not address.startswith(("tls://", "wss://")):
            raise UsageError(f"{address} is not encrypted", "write it with tls://, or leave out the TLS options")
        client = Client(address, security=security, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        hint = "check the address, and any certificates"
        raise UsageError(f"can't use the Dask scheduler at {address}: {error}", hint) from error
    try:
        client.run_on_scheduler(_import_grader)
    except ImportError as error:
        client.close()
        raise UsageError(f"the Dask scheduler can't import grader: {error}", _INSTALL) from error
    return client


def _import_grader() -> None:
    """To be sent this function, the scheduler must import this module, as it must to unpack each task."""


def _perform(job: Job, analyser: str, frameworks: FrameworkData) -> Analysis | Unchanged | GraderError:
    """On a Dask worker, which has no time-out of its own: the job goes to a process that can be stopped."""
    files, own_analyser = _unpacked(frameworks)
    if own_analyser != analyser:
        return GraderError("a Dask worker has another version of grader", _INSTALL)
    try:
        return _processes().run(replace(job, scope=replace(job.scope, framework_files=files)))
    except GraderError as error:
        return error


@cache
def _processes() -> Workers:
    from distributed import get_worker

    worker = get_worker()
    return Workers(worker.state.nthreads, Path(worker.local_directory))


@cache
def _unpacked(frameworks: FrameworkData) -> tuple[tuple[Path, ...], str]:
    from distributed import get_worker

    files = []
    for name, content in frameworks:
        files.append(Path(tempfile.mkdtemp(dir=get_worker().local_directory), name))
        files[-1].write_bytes(content)
    return tuple(files), analyser_digest(files)
