"""Corrects the report's shares by what people found in a random sample of its grades."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grader.common.stats import Corrected, corrected_share
from grader.report.site.entries import Entry
from grader.review.audits import AuditedGrade
from grader.scoring.agent_question import NO_AGENT


class Checked(NamedTuple):
    entry: Entry
    attribute: str
    machine_level: str
    person_level: str


class Audit:
    def __init__(self, counted: Sequence[Entry], audited: Iterable[AuditedGrade]) -> None:
        """Only grades of this report's code bases count, and only while the person's answer is true of their code."""
        by_key = {entry.key: entry for entry in counted}
        checked = {}
        for key, attribute, _, person in audited:
            if (entry := by_key.get(key)) and attribute in entry.machine_levels:
                cell = entry.cells.get(attribute)
                is_decided = cell is not None and (cell.state, cell.value) == ("reviewed", person)
                if is_decided or (person == NO_AGENT and entry.status == "no_agent"):
                    checked[key, attribute] = Checked(entry, attribute, entry.machine_levels[attribute], person)
        self.checked = list(checked.values())
        self.wrong = sum(each.machine_level != each.person_level for each in self.checked)
        # Ordinary review picks the doubtful grades, so the share that is corrected is that before any decision.
        self._machine = Counter(pair for entry in counted for pair in entry.machine_levels.items())

    def corrected(self, attribute: str, level: str) -> Corrected | None:
        """Its `more_to_halve` counts the grades of every attribute, since an audit draws from them all."""
        sample = [each for each in self.checked if each.attribute == attribute]
        if not sample:
            return None
        total = sum(count for (name, _), count in self._machine.items() if name == attribute)
        errors = Counter((each.person_level == level) - (each.machine_level == level) for each in sample)
        found = corrected_share(self._machine[attribute, level], total, len(sample), errors[1], errors[-1])
        grades = self._machine.total()
        more = min(-(-found.more_to_halve * grades // total), grades - len(self.checked))
        return found._replace(more_to_halve=more)
