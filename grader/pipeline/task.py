"""One target's way through the stages: planned from the store, then carried out in a thread of its own."""

import sqlite3
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from grader.errors import GraderError
from grader.pipeline.job import Analysis, Job, Origin, Unchanged
from grader.pipeline.recipe import Recipe
from grader.pipeline.settings import CachePlace, Settings
from grader.pipeline.workers import Runner
from grader.sources import Target
from grader.store.database import folder_of
from grader.store.excerpts import merged
from grader.store.results import Result, finished_revisions, last_analysed
from grader.store.saving import NewResult

if TYPE_CHECKING:
    from grader.judge import Judgement
    from grader.judge.judge import Judge


@dataclass(frozen=True)
class Task:
    job: Job
    recipe: Recipe
    finished: dict[str, int]  # the stored result's id, by revision

    def carry_out(self, runner: Runner, judge: "Judge | None") -> NewResult | int:
        """A new result, or the id of a stored one that still holds. Raises GraderError."""
        analysis = runner.run(self.job)
        if isinstance(analysis, Unchanged):
            if analysis.revision in self.finished:
                return self.finished[analysis.revision]
            assert self.job.earlier
            analysis = self.job.earlier
        judgement = None
        if judge and analysis.evidence:
            judgement = judge.submit(analysis.evidence).result()
            if judgement.needs:
                analysis, judgement = self._second_round(analysis, judgement, runner, judge)
        return self.recipe.result(self.job.target.identity, self.job.target.text, analysis, judgement)

    def _second_round(
        self, analysis: Analysis, first: "Judgement", runner: Runner, judge: "Judge"
    ) -> tuple[Analysis, "Judgement"]:
        try:
            more = runner.run(self.job.second_round(analysis, first.needs))
        except GraderError as error:
            message = f"the lines that the model asked for could not be fetched: {error.message}"
            return analysis, first.model_copy(update={"error": message, "hint": error.hint or None})
        if isinstance(more, Unchanged) or more.evidence is None:
            return analysis, first.model_copy(update={"needs": {}})
        excerpts = merged(analysis.excerpts, more.excerpts)
        return replace(analysis, excerpts=excerpts), judge.submit(more.evidence, earlier=first).result()


def plan(db: sqlite3.Connection, target: Target, settings: Settings, recipe: Recipe) -> Task:
    key = target.identity
    finished = finished_revisions(db, key, recipe.digest)
    known = set(finished)
    earlier = None
    as_of = settings.as_of.isoformat() if settings.as_of else None
    if (last := last_analysed(db, key, recipe.analysis, recipe.selector, as_of)) and last.revision not in finished:
        earlier = _stored_analysis(last, recipe)
        if earlier.evidence or not recipe.request:
            known.add(last.revision)
    # A cluster's workers can't reach this machine's store.
    cache = None if settings.cluster else CachePlace(folder_of(db) / "cache", recipe.analysis)
    job = Job(target, settings.scope, settings.limits, settings.as_of, frozenset(known), earlier, recipe.request, cache)
    return Task(job, recipe, finished)


def _stored_analysis(result: Result, recipe: Recipe) -> Analysis:
    origin = Origin(*(getattr(result.record, name) for name in Origin._fields))
    evidence = result.evidence if recipe.request and result.selector == recipe.selector else None
    return Analysis(result.revision, origin, result.facts, result.excerpts, evidence)
