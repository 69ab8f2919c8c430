"""The unit of work: everything that needs a target's files. It runs in a worker, on any machine."""

import datetime
import hashlib
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from grader.extract import extract
from grader.facts import Facts
from grader.pipeline.redaction import cut_excerpts, fact_places, masked_facts
from grader.pipeline.settings import CachePlace, Scope, TargetLimits
from grader.scoring.rubric import Rubric
from grader.sources import Limits, Snapshot, SourceError, Target, current_commit, open_snapshot
from grader.store.excerpts import Excerpts

if TYPE_CHECKING:
    from grader.evidence import Budget, Evidence
    from grader.pipeline.cache import Cache


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


class Origin(NamedTuple):
    """Which code was graded. These are fields of the record."""

    commit: str | None
    date: datetime.date | None
    web_url: str | None
    subfolder: str
    content_id: str | None


@dataclass(frozen=True)
class Analysis:
    revision: str
    origin: Origin
    facts: Facts
    excerpts: Excerpts
    evidence: "Evidence | None" = None


class Unchanged(NamedTuple):
    revision: str


class EvidenceRequest(NamedTuple):
    rubric: Rubric
    budget: "Budget"
    needs: Mapping[str, Sequence[str]] | None = None  # in the second round, what the judge asked for


@dataclass(frozen=True)
class Job:
    target: Target
    scope: Scope
    limits: TargetLimits
    as_of: datetime.date | None = None
    known: frozenset[str] = frozenset()  # revisions for which there is nothing to do
    earlier: Analysis | None = None  # its facts still hold, if its revision does
    request: EvidenceRequest | None = None
    cache: CachePlace | None = None

    def second_round(self, first: Analysis, needs: Mapping[str, Sequence[str]]) -> "Job":
        """Opens the same code again, even if its branch has moved since."""
        assert self.request
        job = replace(self, known=frozenset(), earlier=first, request=self.request._replace(needs=needs))
        if not _has_commits(self.target):
            return job
        pinned = replace(self.target, ref=first.origin.commit, subfolder=first.origin.subfolder, ref_may_go_on=False)
        return replace(job, target=pinned, as_of=None)


def load_analyser(scope: Scope) -> None:
    """Ahead of its first use: forked workers then share the work, and a mistake in a user's file shows at once."""
    from grader.frameworks.catalog import load_catalog
    from grader.frameworks.libraries import load_libraries

    import_module("grader.extract.analysis")
    import_module("grader.pipeline.cache")
    load_catalog(scope.framework_files)
    load_libraries()


def perform(job: Job, scratch: Path | None = None) -> Analysis | Unchanged:
    started = time.monotonic()
    limits = Limits(download_bytes=job.limits.download_bytes, seconds=job.limits.seconds)
    if job.known and not job.as_of:
        commit = current_commit(job.target, limits=limits)
        if commit and commit in job.known:
            return Unchanged(commit)
        limits = replace(limits, seconds=limits.seconds - int(time.monotonic() - started))
    with open_snapshot(job.target, as_of=job.as_of, limits=limits, scratch=scratch) as snapshot:
        origin = Origin(snapshot.commit, snapshot.date, snapshot.web_url, snapshot.subfolder, snapshot.content_id)
        revision = str(origin.commit) if _has_commits(job.target) else digest(origin)
        if revision in job.known:
            return Unchanged(revision)
        earlier = job.earlier if job.earlier and job.earlier.revision == revision else None
        from grader.pipeline.cache import opened_cache

        with opened_cache(job.cache, job.target, snapshot, job.scope) as cache:
            analyse = partial(_facts, snapshot, job.scope)
            facts = earlier.facts if earlier else cache.facts(analyse) if cache else analyse()
            evidence = job.request and _evidence(snapshot, facts, job.scope, job.request, earlier, cache)
            places = [*fact_places(facts), *(evidence.places() if evidence else ())]
            excerpts = cache.excerpts(places) if cache else cut_excerpts(snapshot, places)
        return Analysis(revision, origin, facts, excerpts, evidence)


def _has_commits(target: Target) -> bool:
    """Whether a commit or version names the content. A folder's files may differ from its commit."""
    return target.kind in ("git", "pypi", "npm")


def _facts(snapshot: Snapshot, scope: Scope) -> Facts:
    facts = extract(
        snapshot,
        include=scope.include,
        exclude=scope.exclude,
        entries=scope.entries,
        framework_files=scope.framework_files,
    )
    return masked_facts(facts)


def _evidence(
    snapshot: Snapshot,
    facts: Facts,
    scope: Scope,
    request: EvidenceRequest,
    earlier: Analysis | None,
    cache: "Cache | None",
) -> "Evidence | None":
    from grader.evidence import extend, select

    if request.needs is None:
        keeper = cache.evidence if cache else None
        return select(
            snapshot, facts, request.rubric, request.budget, include=scope.include, exclude=scope.exclude, keeper=keeper
        )
    if earlier is None or earlier.evidence is None:
        raise SourceError("its files changed while it was graded")
    return extend(
        snapshot, earlier.evidence, request.needs, request.budget, include=scope.include, exclude=scope.exclude
    )
