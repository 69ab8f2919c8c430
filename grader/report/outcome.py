"""What came of a check. Every format is written from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.differences import Difference
from grader.record import Record
from grader.report.alerts import Alert
from grader.report.notes import Note
from grader.store.excerpts import Excerpts


@dataclass(frozen=True)
class Outcome:
    record: Record
    alerts: Sequence[Alert]
    notes: Sequence[Note]
    checked: int  # agent systems
    excerpts: Excerpts
    error: str | None = None  # what kept the check from being finished
    differences: Sequence[Difference] = ()  # since the baseline
    earlier_excerpts: Excerpts = field(default_factory=dict)

    @property
    def failing(self) -> list[Alert]:
        return [alert for alert in self.alerts if not alert.waived]
