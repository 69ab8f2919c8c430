"""The inside of a worker process: it performs one job after another, each under limits on time and memory."""

import gc
import os
import shutil
import signal
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from grader.errors import GraderError
from grader.masking import mask
from grader.pipeline.job import Analysis, Job, Unchanged, perform

# Lets a slow download end by its own limit, which also stops git, before the alarm ends the process.
ALARM_GRACE_SECONDS = 1
_OBJECTS_NEVER_COLLECTED = 150_000  # about 50 MB, with the files that they keep
_JOBS_BETWEEN_FULL_COLLECTIONS = 100


def serve_fork(driver: Connection, scratch: Path, drivers_ends: Sequence[Connection]) -> None:
    os.setsid()  # Ctrl-C is the driver's to handle
    for end in drivers_ends:  # while a copy is open, no worker would notice that the driver was killed
        end.close()
    with open(os.devnull, "wb") as nowhere:
        for stream in (1, 2):
            os.dup2(nowhere.fileno(), stream)
    _serve(driver, scratch)


def _serve(driver: Connection, scratch: Path) -> None:
    """Answers each job with what came of it, until the driver goes."""
    import resource

    signal.signal(signal.SIGALRM, signal.SIG_DFL)  # unlike a handler, this also ends a hang in compiled code
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    gc.freeze()
    gc.disable()  # an analysis keeps nearly all its objects until it ends, so garbage is collected between jobs
    room = _OBJECTS_NEVER_COLLECTED
    ceiling = resource.getrlimit(resource.RLIMIT_DATA)[1]
    try:
        with suppress(EOFError, ConnectionError):
            while True:
                job: Job = driver.recv()
                room = _clear_garbage(room)
                with suppress(ValueError):  # the system's own limit is lower
                    resource.setrlimit(resource.RLIMIT_DATA, (_data_bytes() + job.limits.memory_bytes, ceiling))
                signal.setitimer(signal.ITIMER_REAL, job.limits.seconds + ALARM_GRACE_SECONDS)
                outcome = attempt(job, scratch)
                signal.setitimer(signal.ITIMER_REAL, 0)
                driver.send(outcome)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _clear_garbage(room: int) -> int:
    """Gives the room that is left for garbage.

    Collecting costs a tenth of the time or more, which a short run is spared. After that it is done for each job, since
    it is three times as quick while the objects are still in the processor's cache.
    """
    objects, collections, _ = gc.get_count()
    if objects <= room:
        gc.freeze()
        return room - objects
    # What outlived one collection is in caches, and may since have been dropped from them.
    gc.collect(2 if collections >= _JOBS_BETWEEN_FULL_COLLECTIONS else 0)
    return room


def attempt(job: Job, scratch: Path | None) -> Analysis | Unchanged | GraderError | MemoryError:
    try:
        return perform(job, scratch)
    except GraderError as error:
        return error
    except MemoryError:
        return MemoryError()
    except OSError as error:
        return GraderError(str(error.strerror or error))
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}: {mask(str(error))[:200]}"
        return GraderError(f"the analysis broke down ({cause})", "this is a fault in grader; please report it")


def _data_bytes() -> int:
    """What counts against the memory limit before any job: a forked worker starts with all of the driver's."""
    statm = Path("/proc/self/statm")
    return int(statm.read_text().split()[5]) * os.sysconf("SC_PAGE_SIZE") if statm.exists() else 0


if __name__ == "__main__":
    _serve(Connection(0), Path(sys.argv[1]))
