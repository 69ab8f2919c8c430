"""Grades what a check needs, compares it with its baseline, and gathers the outcome."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from grader.check.gate import Baseline, Gate
from grader.check.notes import change_notes, notes
from grader.check.own_rules import edited_rules, policy_of_baseline
from grader.check.policy import Policy, load_policy
from grader.check.readings import more_autonomous
from grader.check.unread import without_files
from grader.common.globs import matches
from grader.compare.profiles import Profile, in_order
from grader.compare.versions import Comparison, Versions, compare_versions, open_versions
from grader.errors import GraderError, UsageError
from grader.pipeline import Graded, Settings
from grader.pipeline.job import load_analyser
from grader.pipeline.redaction import cut_excerpts
from grader.report.notes import Note, Subject
from grader.report.outcome import Outcome
from grader.sources import SourceError, Target
from grader.store.excerpts import merged
from grader.store.queue import with_decisions

if TYPE_CHECKING:
    from grader.judge.judge import Judge


@dataclass(frozen=True)
class Check:
    grade: Callable[[Target], Graded]  # it leaves no standing result
    settings: Settings
    limits: Mapping[str, str]
    policy_file: Path | None = None
    worst_case: bool = False

    def against_limits(self, target: Target) -> Outcome:
        gate = self._gate(load_policy(self.policy_file, self.settings.rubric) if self.policy_file else Policy())
        if not (gate.limits or gate.policy.limits):
            raise UsageError("there is nothing to check against", "give --max, --baseline, or a --policy with limits")
        outcome = self._outcome(gate, self.grade(target), None)
        if outcome.record.systems and not outcome.checked:
            hint = f"match the file where one starts, such as {outcome.record.systems[0].entry.path}"
            raise UsageError(f"no limit of {self.policy_file} applies to any agent system", hint)
        return outcome

    def against_baseline(
        self, target: Target, ref: str, judge: "Judge | None", rule_files: Sequence[Path], accept_policy: bool
    ) -> Outcome:
        """`rule_files` are the user's rubric and framework files."""
        load_analyser(self.settings.scope)  # else both gradings and the comparison would each load it
        before = self.grade(target.at(ref))
        if before.record.status == "failed":
            raise GraderError("the baseline could not be graded, so nothing was checked")
        before = before._replace(record=with_decisions(before.result.db, before.result, version_of=target.identity))
        try:
            with open_versions(target.at(ref), target, self.settings) as versions:
                policy, note = Policy(), None
                if self.policy_file:
                    policy, note = policy_of_baseline(
                        self.policy_file, target, versions, self.settings.rubric, accept_policy
                    )
                outcome = self._compared(self._gate(policy), target, before, versions, judge)
                edited = [] if accept_policy else list(edited_rules(rule_files, target, versions))
        except SourceError:
            if (graded := self.grade(target)).record.status != "failed":
                raise
            return self._outcome(self._gate(Policy()), graded, None)
        return replace(outcome, alerts=[*outcome.alerts, *edited], notes=[*filter(None, [note]), *outcome.notes])

    def _compared(
        self, gate: Gate, target: Target, before: Graded, versions: Versions, judge: "Judge | None"
    ) -> Outcome:
        if versions.are_equal:
            origin = {"target": target.text, "commit": versions.after.commit, "web_url": versions.after.web_url}
            now = before._replace(record=before.record.model_copy(update=origin))
        elif (now := self.grade(target)).record.status == "failed":
            return self._outcome(gate, now, None)
        comparison = compare_versions(
            versions, Profile.of(before), Profile.of(now), self.settings.scope, gate.policy.caps.rule, self.worst_case
        )
        remarks: list[Note] = []
        error = None
        if judge and comparison.files:
            comparison, remarks, error = self._reviewed(judge, gate, versions, comparison, before, now)
        moved = {file.after.path: file.before.path for file in comparison.files}
        outcome = self._outcome(gate, now, Baseline(before.record, comparison.differences, moved))
        return replace(
            outcome,
            notes=[*change_notes(comparison.differences), *remarks, *outcome.notes],
            differences=comparison.differences,
            excerpts=merged(outcome.excerpts, comparison.excerpts),
            earlier_excerpts=comparison.earlier_excerpts,
            error=outcome.error or error,
        )

    def _reviewed(
        self, judge: "Judge", gate: Gate, versions: Versions, comparison: Comparison, before: Graded, now: Graded
    ) -> tuple[Comparison, list[Note], str | None]:
        """With what the model adds, the notes on its answer, and what kept it from giving one."""
        from grader.compare.hunks import hunks_to_review
        from grader.judge.change import review_change

        hunks = hunks_to_review(versions, comparison, before.result.facts, now.result.facts)
        review = review_change(judge, hunks, gate.policy.caps.rule)
        known = {each.places[0] for each in comparison.differences if each.is_risky}
        findings = [each for each in review.findings if each.places[0] not in known]
        remarks = []
        if unanswered := tuple(Subject(name=path) for path in review.unanswered):
            remarks.append(Note(kind="unanswered", lead="the model has not answered on", subjects=unanswered))
        if findings and self.settings.judge and self.settings.judge.only_advises:
            advice = tuple(Subject(name=f"{each.summary} ({each.why})", place=each.places[0]) for each in findings)
            remarks.append(Note(kind="disputed", lead="the model only advises, and sees a gain in", subjects=advice))
            findings = []
        lines = cut_excerpts(versions.after, (each.places[0] for each in findings))
        differences = in_order([*comparison.differences, *findings])
        comparison = comparison._replace(differences=differences, excerpts=merged(comparison.excerpts, lines))
        return comparison, remarks, review.error.message if review.error else None

    def _gate(self, policy: Policy) -> Gate:
        return Gate(self.settings.rubric, self.limits, policy, self.worst_case)

    def _outcome(self, gate: Gate, graded: Graded, baseline: Baseline | None) -> Outcome:
        excluded = self.settings.scope.exclude
        record = without_files(graded.record, lambda path: matches(path, excluded))
        alerts = gate.alerts(record, baseline, datetime.datetime.now(datetime.UTC).date())
        judged = more_autonomous(record, gate.rubric)
        return Outcome(
            record=judged,
            alerts=alerts,
            notes=list(notes(gate, record, bool(baseline), excluded)),
            checked=sum(bool(baseline or gate.limits_for(system)) for system in judged.systems),
            excerpts=graded.result.excerpts,
            error=record.error if graded.failed else None,
        )
