"""Stops a run whose model gives nothing of use, since every reply is paid for and a failure is never cached."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from grader.judge.limits import Limits, Unanswered, UnusableReply

SUSPICIOUS, HOPELESS = 3, 12  # requests in a row that got no usable reply


class GarbageWatch:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._in_a_row = 0
        self._lock = threading.Lock()

    @contextmanager
    def watching(self, try_sample: Callable[[], None]) -> Iterator[None]:
        """Around one request.

        A few repositories can derail a sound model every night, and must not keep all others from being graded.
        So before the run is stopped, `try_sample` asks the model about a line of our own.
        """
        with self._lock:
            pass  # no new request starts while the sample is being tried
        try:
            yield
        except UnusableReply as failure:
            self._count(failure, try_sample)
            raise
        with self._lock:
            self._in_a_row = 0

    def _count(self, failure: UnusableReply, try_sample: Callable[[], None]) -> None:
        with self._lock:
            self._in_a_row += 1
            if self._in_a_row >= HOPELESS or (self._in_a_row == SUSPICIOUS and _gets_garbage(try_sample)):
                message = f"{self._in_a_row} requests in a row got no usable reply, so no more are paid for"
                hint = "choose a stronger model; `grader doctor --model NAME` tries one"
                self._limits.stop(Unanswered(f"{message}: {failure.message}", hint))


def _gets_garbage(ask: Callable[[], None]) -> bool:
    try:
        ask()
    except Unanswered as error:
        return isinstance(error, UnusableReply)
    return False
