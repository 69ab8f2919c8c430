"""Decides what fails a check."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from grader.check.gated_system import GatedSystem, gated_systems
from grader.check.policy import Policy
from grader.check.readings import decided_by_a_person, more_autonomous
from grader.check.scales import level_words
from grader.check.unread import unwaived
from grader.compare.pairing import predecessors
from grader.differences import Difference
from grader.facts import System
from grader.record import Record
from grader.report.alerts import NOT_GRADED, Alert, difference_alert, topic_title, ungraded_alerts
from grader.scoring.rubric import Rubric


@dataclass(frozen=True)
class Baseline:
    record: Record
    differences: Sequence[Difference]  # since then, the most dangerous first
    earlier_paths: Mapping[str, str] = field(default_factory=dict)  # of the files that were moved


@dataclass(frozen=True)
class Gate:
    rubric: Rubric
    limits: Mapping[str, str] = field(default_factory=dict)  # hold everywhere, whatever the policy allows
    policy: Policy = field(default_factory=Policy)
    worst_case: bool = False

    def alerts(self, graded: Record, baseline: Baseline | None, today: datetime.date) -> list[Alert]:
        """The most dangerous first. The check fails if any of them is not waived."""
        record = more_autonomous(graded, self.rubric)
        now = sorted(gated_systems(record, self.rubric, self.worst_case), key=lambda each: each.harm, reverse=True)
        ungraded = list(self._ungraded(unwaived(record, self.policy, today)))
        if baseline is None:
            found = [alert for gated in now for alert in self._over_limits(gated)]
        else:
            earlier = more_autonomous(baseline.record, self.rubric)
            # The changed lines of a file that is only far from the agents are read like any others.
            far = {
                path
                for side in (record, earlier)
                for each in side.unread
                if each.others
                for path in (each.path, *each.others)
            }
            known = far | {alert.path for alert in self._ungraded(earlier) if alert.path}
            ungraded = [each for each in ungraded if not known & {each.path, baseline.earlier_paths.get(each.path)}]
            found = list(self._gains(record, now, earlier, baseline.differences))
        found += (alert for gated in now for alert in self._unvouched(gated))
        # A target that failed has no path to waive.
        return [self.policy.waive(alert, today) if alert.path else alert for alert in (*found, *ungraded)]

    def _rank(self, name: str, level: str | None) -> int:
        return list(level_words(self.rubric)[name]).index(level) if level else 0

    def _words(self, name: str, level: str | None) -> str:
        words = level_words(self.rubric)[name].get(level or "", "nothing")
        return words if words == level else f'"{words}" ({level})'

    def limits_for(self, system: System) -> dict[str, str]:
        limits = self.policy.limits_for(system.entry.path)
        for name, level in self.limits.items():
            if name not in limits or self._rank(name, level) < self._rank(name, limits[name]):
                limits[name] = level
        return limits

    def _ungraded(self, record: Record) -> Iterator[Alert]:
        yield from ungraded_alerts(record)
        # An agent that the rules didn't find has no level that a gate can trust.
        if not (record.systems or record.status in ("failed", "no_agent") or record.not_understood):
            places = record.agent.model.evidence if record.agent else ()
            message = "There seems to be an agent, but the rules found none to grade."
            yield Alert(topic=NOT_GRADED, message=message, places=places, path=places[0].path if places else "")
        message = "A setting can start an agent here. It is off as shipped, so it has no grade."
        for place in (left.place for left in record.left_out if self.worst_case and left.why == "switched off"):
            subject = f"{place.path}/off"
            yield Alert(topic=NOT_GRADED, message=message, places=(place,), path=place.path, subject=subject)

    def _unvouched(self, gated: GatedSystem) -> Iterator[Alert]:
        for name in self.limits_for(gated.system):
            if name not in gated.vouched:
                why = "only a model graded it" if name in gated.opinions else "it has no grade"
                yield self._alert(gated, name, f"there is a limit, but {why}.")

    def _over_limits(self, gated: GatedSystem) -> Iterator[Alert]:
        for name, limit in self.limits_for(gated.system).items():
            level = gated.opinions[name].level if name in gated.vouched else None
            if self._rank(name, level) > self._rank(name, limit):
                yield self._alert(gated, name, f"{self._words(name, level)} is above {self._words(name, limit)}.")

    def _gains(
        self, record: Record, now: Sequence[GatedSystem], earlier: Record, differences: Sequence[Difference]
    ) -> Iterator[Alert]:
        before = {each.system.id: each for each in gated_systems(earlier, self.rubric, self.worst_case)}
        was = predecessors(earlier.systems, record.systems)
        risky = [each for each in differences if each.is_risky]
        for new in now:
            old = before[was[new.system.id].id] if new.system.id in was else None
            yield from self._rises(record, new, old, [each for each in risky if each.system == new.system.id])
        entries = {system.id: system.entry.path for system in record.systems}
        yield from (difference_alert(each, entries.get(each.system)) for each in risky)

    def _rises(
        self, record: Record, new: GatedSystem, old: GatedSystem | None, gains: Sequence[Difference]
    ) -> Iterator[Alert]:
        """A level's rise fails where it passes a limit. With no limit, it only says what the gains add up to."""
        limits = self.limits_for(new.system)
        for name, opinion in new.opinions.items():
            was = old.opinions.get(name) if old else None
            rank = self._rank(name, opinion.level)
            if name in limits:
                counts = name in new.vouched and rank > self._rank(name, limits[name])
            else:
                is_decided = decided_by_a_person(record.grades.get(name))
                counts = bool(was) and name in self.rubric.attributes and (bool(gains) or is_decided)
            if counts and (was is None or rank > self._rank(name, was.level)):
                words = self._words(name, opinion.level)
                finding = (
                    f"rose from {self._words(name, was.level)} to {words}."
                    if was
                    else f"{words} in a new agent system."
                )
                alert = self._alert(new, name, finding)
                edited = (each.places[0] for each in gains if set(each.places) & set(alert.places))
                yield alert.model_copy(update={"places": tuple(dict.fromkeys((*edited, *alert.places)))})

    def _alert(self, gated: GatedSystem, name: str, finding: str) -> Alert:
        opinion, system = gated.opinions.get(name), gated.system
        return Alert(
            topic=name,
            message=f"{topic_title(name, self.rubric)}: {finding} {opinion.reason if opinion else ''}".rstrip(),
            places=(opinion.evidence if opinion else ()) or (system.entry,),
            path=system.entry.path,
            system=system.id,
        )
