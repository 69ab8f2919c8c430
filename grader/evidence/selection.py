"""Chooses the evidence for the judge's first round."""

import hashlib
import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from grader import masking
from grader.agent_question import AGENT
from grader.evidence.files import Files
from grader.evidence.model import Budget, Evidence, Packet
from grader.evidence.notes import all_facts, describe_frameworks, notes_on
from grader.evidence.outline import Outline, Passage
from grader.evidence.packing import lay_out, pack
from grader.evidence.pointers import lead_places
from grader.evidence.ranking import Ranking
from grader.facts import Facts
from grader.frameworks.ungraded import UNGRADED_FILE
from grader.scoring.rubric import Rubric
from grader.sources.snapshot import Snapshot

MAX_OTHER_PATHS = 6
LEAST_SHARE = 0.1  # of the worth of the best passage
ALLOWANCES = ((16_000, 4000), (30_000, 7000), (math.inf, 12_000))  # tokens of code, tokens of evidence


def select(
    snapshot: Snapshot,
    facts: Facts,
    rubric: Rubric,
    budget: Budget,
    *,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
) -> Evidence:
    places = (*(place for fact in all_facts(facts) for place in fact.places()), *lead_places(facts))
    known = dict.fromkeys(place.path for place in places)
    files = Files(snapshot, known, include, exclude)
    if not (known or facts.model_calls or files.has_model):
        return Evidence()
    outlines = {path: files.outline(path) for path in sorted(files.most_relevant())}
    ranking, notes = Ranking(outlines, files.weights, facts, rubric), notes_on(facts)
    questions = (AGENT, *rubric.attributes)
    tokens = min(budget.tokens, _allowance(outlines.values(), files.weights))
    packets = []
    for asked in [(question,) for question in questions] if budget.split else [questions]:
        worth: Mapping[Passage, float] = ranking.worth(asked)
        if budget.split:  # filler only distracts a small model
            least = LEAST_SHARE * max(worth.values(), default=0)
            worth = {passage: value for passage, value in worth.items() if value >= least}
        if chosen := pack(worth, tokens, notes):
            shown = lay_out(chosen, notes)
            packets.append(
                Packet(
                    attributes=asked,
                    files=shown,
                    frameworks=describe_frameworks(facts.frameworks, shown),
                    other_paths=() if budget.split else _runners_up(worth, chosen),
                )
            )
    return Evidence(packets=tuple(packets))


def _allowance(outlines: Iterable[Outline], weights: Mapping[str, float]) -> int:
    """Grows with the code, in coarse steps, so that an edit elsewhere seldom changes what is shown."""
    size = sum(passage.cost * weights[file.path] for file in outlines for passage in file.passages)
    return next(tokens for most, tokens in ALLOWANCES if size <= most)


def _runners_up(worth: Mapping[Passage, float], chosen: Iterable[Passage]) -> tuple[str, ...]:
    shown = {passage.file for passage in chosen}
    best: dict[str, float] = {}
    for passage, value in worth.items():
        if passage.file not in shown:
            best[passage.file.path] = max(value, best.get(passage.file.path, 0))
    return tuple(sorted(sorted(best, key=best.__getitem__, reverse=True)[:MAX_OTHER_PATHS]))


def selector_digest(rubric: Rubric, budget: Budget) -> str:
    """Changes with whatever changes the evidence, and not with the rubric's wording."""
    searched = [(name, attribute.facts, attribute.search) for name, attribute in rubric.attributes.items()]
    return hashlib.sha256(_own_source() + repr((searched, budget)).encode()).hexdigest()[:16]


@cache
def _own_source() -> bytes:
    files = [*sorted(Path(__file__).parent.glob("*.*")), *sorted(Path(masking.__file__).parent.glob("*.py"))]
    return b"".join(file.read_bytes() for file in (*files, UNGRADED_FILE))
