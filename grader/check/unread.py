"""Which of the files that were not graded fail a check."""

import datetime
from collections.abc import Callable, Iterator, Sequence

from grader.check.policy import Policy
from grader.facts import Unread
from grader.record import Record
from grader.report.alerts import NOT_GRADED, Alert


def without_files(record: Record, is_accepted: Callable[[str], bool]) -> Record:
    """An entry that stands for several files goes on with the next of them."""
    return record.model_copy(update={"unread": tuple(_narrowed(record.unread, is_accepted))})


def unwaived(record: Record, policy: Policy, today: datetime.date) -> Record:
    """With an entry of their own for the files that a waived one stood for, and that no waiver names."""

    def is_waived(path: str) -> bool:
        return bool(policy.waive(Alert(topic=NOT_GRADED, message="", path=path), today).waived)

    rest = _narrowed([each for each in record.unread if is_waived(each.path)], is_waived)
    return record.model_copy(update={"unread": (*record.unread, *rest)})


def _narrowed(unread: Sequence[Unread], is_accepted: Callable[[str], bool]) -> Iterator[Unread]:
    for each in unread:
        if paths := [path for path in (each.path, *each.others) if not is_accepted(path)]:
            yield each.model_copy(update={"path": paths[0], "others": tuple(paths[1:])})
