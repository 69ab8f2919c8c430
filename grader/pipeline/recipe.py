"""Everything but the code that decides a result: the names of the stages' outputs, and the record made from them."""

import hashlib
from pathlib import Path
from typing import TYPE_CHECKING

from grader import __version__
from grader.errors import GraderError
from grader.extract import analyser_digest
from grader.masking import mask
from grader.pipeline.job import Analysis, EvidenceRequest, digest
from grader.pipeline.settings import Settings
from grader.record import Provenance, Record, Usage
from grader.scoring.verdict import SecondOpinion, verdict
from grader.store.results import Result
from grader.store.saving import NewResult

if TYPE_CHECKING:
    from grader.judge import Judgement
    from grader.judge.judge import Judge


class Recipe:
    def __init__(self, settings: Settings, judge: "Judge | None") -> None:
        self.rubric = rubric = settings.rubric
        self.made_by = Provenance(
            grader=__version__,
            analyser=analyser_digest(settings.scope.framework_files),
            rubric=rubric.name,
            rubric_digest=rubric.digest,
            model=settings.judge.model if settings.judge else None,
            prompt_digest=judge.prompt_digest if judge else None,
            advisory=bool(settings.judge and settings.judge.only_advises),
        )
        self.request: EvidenceRequest | None = None
        self.selector = ""
        if judge or settings.keep_evidence:
            from grader.evidence import Budget, selector_digest

            self.request = EvidenceRequest(rubric, judge.budget if judge else Budget())
            self.selector = selector_digest(rubric, self.request.budget)
        paths = sorted(settings.scope.include), sorted(settings.scope.exclude), settings.scope.entries
        self.analysis = digest(self.made_by.analyser, paths, _code("pipeline/redaction.py"))
        server = settings.judge and settings.judge.api_base
        self.digest = digest(self.analysis, self.selector, self.made_by, server, _code("scoring/*.py", "record.py"))

    def result(self, key: str, target: str, analysis: Analysis, judgement: "Judgement | None") -> NewResult:
        facts = analysis.facts
        second = SecondOpinion(judgement.agent, judgement.opinions, self.made_by.advisory) if judgement else None
        record = Record(
            target=target,
            **analysis.origin._asdict(),
            **verdict(facts, self.rubric, second)._asdict(),
            cited_system=judgement.cited_system if judgement else None,
            error=mask(judgement.error) if judgement and judgement.error else None,
            hint=judgement.hint if judgement else None,
            frameworks=facts.frameworks,
            unread=facts.unread,
            not_understood=facts.not_understood,
            left_out=facts.left_out,
            notices=facts.notices,
            usage=judgement.usage if judgement else Usage(),
            made_by=self.made_by,
        )
        return NewResult(
            key,
            record,
            self.rubric,
            facts,
            analysis.excerpts,
            analysis.evidence,
            revision=analysis.revision,
            analysis=self.analysis,
            selector=self.selector,
            recipe=self.digest,
            complete=judgement is None or judgement.is_final,
        )

    def resettled(self, checked: Result) -> NewResult | None:
        """A stored result with its model's opinions weighed as they would be now. None if that changes nothing."""
        from grader.judge.settings import is_embedded

        record, made_by = checked.record, checked.record.made_by
        if not (record.agent and made_by and made_by.model):
            return None
        advisory = made_by.advisory or is_embedded(made_by.model)
        opinions = {name: grade.model for name, grade in record.grades.items()}
        found = verdict(checked.facts, self.rubric, SecondOpinion(record.agent.model, opinions, advisory))
        if (settled := record.model_copy(update=found._asdict())) == record:
            return None
        made_by = made_by.model_copy(update={"grader": self.made_by.grader, "advisory": advisory})
        return NewResult(
            checked.key,
            settled.model_copy(update={"made_by": made_by, "usage": Usage(), "stale": None}),
            self.rubric,
            checked.facts,
            checked.excerpts,
            checked.evidence,
            revision=checked.revision,
            analysis=checked.analysis,
            selector=checked.selector,
            recipe=digest(checked.recipe, self.digest),
            complete=checked.complete,
        )

    def failure(self, key: str, target: str, error: GraderError) -> NewResult:
        message, hint = mask(error.message), mask(error.hint) or None
        record = Record(target=target, status="failed", error=message, hint=hint, made_by=self.made_by)
        return NewResult(key, record, self.rubric, recipe=self.digest, complete=False)


def _code(*patterns: str) -> bytes:
    """An install from git can change grader's code without changing its version."""
    package = Path(__file__).parent.parent
    paths = (path for pattern in patterns for path in sorted(package.glob(pattern)))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).digest()
