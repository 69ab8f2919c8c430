"""Decides what fails a check."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from grader.check.baseline import new_doors, predecessors
from grader.check.policy import Policy
from grader.check.readings import by_the_rules, more_autonomous
from grader.check.standing import Standing, standings
from grader.facts import System
from grader.record import Record
from grader.report.alerts import NOT_GRADED, Alert, door_alert, topic_title, ungraded_alerts
from grader.scoring.rubric import Rubric
from grader.scoring.scorer import as_shipped


@dataclass(frozen=True)
class Gate:
    rubric: Rubric
    limits: Mapping[str, str] = field(default_factory=dict)  # hold everywhere, whatever the policy allows
    policy: Policy = field(default_factory=Policy)
    worst_case: bool = False

    def alerts(self, record: Record, baseline: Record | None, today: datetime.date) -> list[Alert]:
        """The check fails if any of them is not waived."""
        found = self._judge(more_autonomous(record, self.rubric), baseline and more_autonomous(baseline, self.rubric))
        if baseline:
            # A model that grades the baseline high would hide a rise that the rules see.
            known = {alert.fingerprint for alert in found}
            alone = self._judge(by_the_rules(record, self.rubric), by_the_rules(baseline, self.rubric))
            found += (alert for alert in alone if alert.fingerprint not in known)
        # A target that failed has no path to waive.
        return [self.policy.waive(alert, today) if alert.path else alert for alert in found]

    def _judge(self, record: Record, baseline: Record | None) -> list[Alert]:
        now = standings(record, self.rubric, self.worst_case)
        found = [*ungraded_alerts(record), *self._without_systems(record), *self._switched_off(record)]
        found += (alert for standing in now for alert in self._unvouched(standing))
        if baseline is None:
            found += (alert for standing in now for alert in self._over_limits(standing))
        else:
            before = standings(baseline, self.rubric, self.worst_case)
            earlier = predecessors(before, now)
            found += (alert for new in now for alert in self._rises(new, earlier.get(new.system.id), before))
        return found

    def _rank(self, name: str, level: str | None) -> int:
        return list(self.rubric.level_words[name]).index(level) if level else 0

    def _words(self, name: str, level: str | None) -> str:
        words = self.rubric.level_words[name].get(level or "", "nothing")
        return words if words == level else f'"{words}" ({level})'

    def limits_for(self, system: System) -> dict[str, str]:
        limits = self.policy.limits_for(system.entry.path)
        for name, level in self.limits.items():
            if name not in limits or self._rank(name, level) < self._rank(name, limits[name]):
                limits[name] = level
        return limits

    def _without_systems(self, record: Record) -> Iterator[Alert]:
        """An agent that the rules didn't find has no level that a gate can trust."""
        if record.systems or record.status in ("failed", "no_agent") or record.not_understood:
            return
        places = record.agent.model.evidence if record.agent else ()
        message = "There seems to be an agent, but the rules found none to grade."
        yield Alert(topic=NOT_GRADED, message=message, places=places, path=places[0].path if places else "")

    def _switched_off(self, record: Record) -> Iterator[Alert]:
        message = "A setting can start an agent here. It is off as shipped, so it has no grade."
        for place in (left.place for left in record.left_out if self.worst_case and left.why == "switched off"):
            yield Alert(
                topic=NOT_GRADED, message=message, places=(place,), path=place.path, subject=f"{place.path}/off"
            )

    def _unvouched(self, standing: Standing) -> Iterator[Alert]:
        for name in self.limits_for(standing.system):
            if name not in standing.vouched:
                why = "only a model graded it" if name in standing.opinions else "it has no grade"
                yield self._alert(standing, name, f"there is a limit, but {why}.")

    def _over_limits(self, standing: Standing) -> Iterator[Alert]:
        for name, limit in self.limits_for(standing.system).items():
            level = standing.opinions[name].level if name in standing.vouched else None
            if self._rank(name, level) > self._rank(name, limit):
                yield self._alert(standing, name, f"{self._words(name, level)} is above {self._words(name, limit)}.")

    def _rises(self, new: Standing, old: Standing | None, before: Sequence[Standing]) -> Iterator[Alert]:
        limits = self.limits_for(new.system)
        for name, opinion in new.opinions.items():
            rank, words = self._rank(name, opinion.level), self._words(name, opinion.level)
            if name in limits:
                if name not in new.vouched or rank <= self._rank(name, limits[name]):
                    continue
            elif name not in self.rubric.attributes:
                continue  # an overall level only repeats the rise of an attribute
            if old is None:
                if name in limits or self._is_notable(new, name, before):
                    yield self._alert(new, name, f"{words} in a new agent system.")
            elif (was := old.opinions.get(name)) and rank > self._rank(name, was.level):
                yield self._alert(new, name, f"rose from {self._words(name, was.level)} to {words}.")
        for door in new_doors(old.doors if old else (), new.doors):
            yield door_alert(new.system, door, "A new or wider one-way door")

    def _is_notable(self, new: Standing, name: str, before: Sequence[Standing]) -> bool:
        """Whether a new system's level is a rise: it passes every earlier system's, or is dangerous in itself."""
        attribute, rank = self.rubric.attributes[name], self._rank(name, new.opinions[name].level)
        ceiling = max((self._rank(name, old.opinions[name].level) for old in before if name in old.opinions), default=0)
        if attribute.combine == "highest":
            return rank > ceiling or rank == len(attribute.levels) - 1
        # Asking and showing matter only in a system that acts.
        return rank > ceiling and bool((new.system if self.worst_case else as_shipped(new.system)).actions)

    def _alert(self, standing: Standing, name: str, finding: str) -> Alert:
        opinion, system = standing.opinions.get(name), standing.system
        return Alert(
            topic=name,
            message=f"{topic_title(name, self.rubric)}: {finding} {opinion.reason if opinion else ''}".rstrip(),
            places=(opinion.evidence if opinion else ()) or (system.entry,),
            path=system.entry.path,
            system=system.id,
        )
