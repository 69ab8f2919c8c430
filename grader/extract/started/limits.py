"""Stops the reading of files that were made to keep it busy."""

MAX_WORK = 10_000  # a step of a CI job or a rule counts as one, and a large repository has a few thousand


class LimitError(Exception):
    """What was being read is reported as unread."""


class Budget:
    def __init__(self) -> None:
        self._left = MAX_WORK

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            raise LimitError
