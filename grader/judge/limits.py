"""What all calls of one run share: the money, the pace, and the order to stop."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from grader.errors import GraderError
from grader.record import Usage


class Unanswered(GraderError):  # noqa: N818
    """A request got no usable reply."""


class Postponed(Unanswered):
    """Nothing went wrong: the request was only counted, written to a batch, or is left for the next run."""


class UnusableReply(Unanswered):
    """The model did reply, and was paid for it."""


class SchemaRefusedError(Unanswered):
    """The provider has no structured output."""


def total(usages: Iterable[Usage]) -> Usage:
    used = [usage for usage in usages if usage.calls]
    costs = [usage.cost for usage in used if usage.cost is not None]
    return Usage(
        calls=sum(usage.calls for usage in used),
        input_tokens=sum(usage.input_tokens for usage in used),
        output_tokens=sum(usage.output_tokens for usage in used),
        cost=sum(costs) if costs else None,
    )


class Limits:
    def __init__(self, max_cost: float | None, requests_per_minute: float | None) -> None:
        self.stopped: Unanswered | None = None
        self._max_cost = max_cost
        self._interval = 60 / requests_per_minute if requests_per_minute else 0
        self._changed = threading.Condition()
        self._next_start = 0.0
        self._spent = 0.0
        self._reserved: list[float] = []

    def stop(self, why: Unanswered) -> None:
        with self._changed:
            self.stopped = self.stopped or why
            self._changed.notify_all()

    def hold_everyone(self, seconds: float) -> None:
        with self._changed:
            self._next_start = max(self._next_start, time.monotonic() + seconds)

    def sleep(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.stopped, seconds)

    def charge(self, dollars: float) -> None:
        with self._changed:
            self._spent += dollars

    @contextmanager
    def turn(self, worst_cost: float) -> Iterator[None]:
        """Waits until one request may start. Its dearest outcome is set aside while it runs."""
        with self._changed:
            while not self._may_start(worst_cost):
                delay = self._next_start - time.monotonic()
                self._changed.wait(delay if delay > 0 else 1)
            self._next_start = time.monotonic() + self._interval
            self._reserved.append(worst_cost)
        try:
            yield
        finally:
            with self._changed:
                self._reserved.remove(worst_cost)
                self._changed.notify_all()

    def _may_start(self, worst_cost: float) -> bool:
        left = float("inf") if self._max_cost is None else self._max_cost - self._spent
        if worst_cost > left:
            message = f"the next call to the model could pass --max-cost ${self._max_cost:g}"
            self.stop(Postponed(message, "run again to go on; no answer is paid for twice"))
        if self.stopped:
            raise type(self.stopped)(self.stopped.message, self.stopped.hint)
        return time.monotonic() >= self._next_start and worst_cost + sum(self._reserved) <= left
