"""Chooses the evidence for the judge's first round."""

import hashlib
import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from grader import masking
from grader.evidence.files import Files
from grader.evidence.model import Budget, Evidence, Packet
from grader.evidence.notes import all_facts, describe_frameworks, notes_on
from grader.evidence.packing import Row, Worth, lay_out, pack, price_of
from grader.evidence.pointers import lead_places
from grader.evidence.weights import load_weights
from grader.facts import Facts
from grader.frameworks.ungraded import UNGRADED_FILE
from grader.scoring.agent_question import AGENT
from grader.scoring.rubric import Rubric
from grader.sources.snapshot import Snapshot

if TYPE_CHECKING:
    from grader.evidence.table import Table

# It is given all that the choice depends on and the way to make it, and may know the outcome already.
Keeper = Callable[[object, Callable[[], Evidence]], Evidence]

MAX_OTHER_PATHS = 6
ROSTER_SHARE = 0.2  # of the tokens, at most
LEAST_SHARE = 0.01  # of the worth of the best line
# Lines of code, and tokens of evidence. The steps are coarse, so that an edit elsewhere seldom changes what is shown.
ALLOWANCES = (
    (1500, 3400),
    (3000, 7000),
    (15_000, 11_400),
    (50_000, 22_000),
    (100_000, 25_000),
    (math.inf, Budget().tokens),
)


def select(
    snapshot: Snapshot,
    facts: Facts,
    rubric: Rubric,
    budget: Budget,
    *,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
    keeper: Keeper | None = None,
) -> Evidence:
    files = files_for(snapshot, facts, include, exclude)
    if not (files.known or facts.model_calls or files.has_model):
        return Evidence()
    from grader.evidence.shortlist import shortlist  # a run with no model doesn't wait for numpy
    from grader.evidence.table import Table

    if not (table := Table(files, shortlist(files, facts, rubric, load_weights().files))).size:
        return Evidence()
    # The files that are not on the shortlist are taken to have lines of the same length.
    scale = files.weighted_size(files.weights) / files.weighted_size(table.paths)
    size = scale * table.by_path(files.weights.__getitem__).sum()
    tokens = min(budget.tokens, next(tokens for most, tokens in ALLOWANCES if size <= most))
    allowed = budget.model_copy(update={"tokens": tokens})
    if keeper is None:
        return _chosen(table, facts, rubric, allowed)
    listed = [(path, snapshot.blob_id(path), files.weights[path]) for path in table.paths]
    inputs = selector_digest(rubric, allowed), facts.model_dump_json(), listed
    return keeper(inputs, lambda: _chosen(table, facts, rubric, allowed))


def _chosen(table: "Table", facts: Facts, rubric: Rubric, budget: Budget) -> Evidence:
    """It reads no file but those of the table."""
    from grader.evidence.ranking import Ranking

    ranking, notes = Ranking(table, facts, rubric, load_weights()), notes_on(facts)
    files, tokens, questions = table.files, budget.tokens, (AGENT, *rubric.attributes)
    packets = []
    for asked in [(question,) for question in questions] if budget.split else [questions]:
        worth = ranking.worth(asked)
        if budget.split:  # filler only distracts a small model
            least = LEAST_SHARE * max(worth.values(), default=0)
            worth = {row: value for row, value in worth.items() if value >= least}
        first = set() if budget.split else pack(files, ranking.roster(), int(ROSTER_SHARE * tokens), notes)
        if chosen := pack(files, worth, tokens - price_of(files, first, notes), notes, first):
            shown = lay_out(files, chosen, notes)
            packets.append(
                Packet(
                    attributes=asked,
                    files=shown,
                    frameworks=describe_frameworks(facts.frameworks, shown),
                    other_paths=() if budget.split else _runners_up(worth, chosen),
                )
            )
    return Evidence(packets=tuple(packets))


def files_for(snapshot: Snapshot, facts: Facts, include: Sequence[str], exclude: Sequence[str]) -> Files:
    places = (*(place for fact in all_facts(facts) for place in fact.places()), *lead_places(facts))
    entries = (system.entry.path for system in facts.systems[:1] if system.entry.path in snapshot.paths)
    return Files(snapshot, dict.fromkeys([*(place.path for place in places), *entries]), include, exclude)


def _runners_up(worth: Worth, chosen: Iterable[Row]) -> tuple[str, ...]:
    """`worth` has the best rows first."""
    shown = {path for path, _ in chosen}
    return tuple(sorted([*dict.fromkeys(path for path, _ in worth if path not in shown)][:MAX_OTHER_PATHS]))


def selector_digest(rubric: Rubric, budget: Budget) -> str:
    """Changes with whatever changes the evidence, and not with the rubric's wording."""
    searched = [(name, attribute.facts, attribute.search) for name, attribute in rubric.attributes.items()]
    return hashlib.sha256(_own_source() + repr((searched, budget)).encode()).hexdigest()[:16]


@cache
def _own_source() -> bytes:
    files = [*sorted(Path(__file__).parent.glob("*.*")), *sorted(Path(masking.__file__).parent.glob("*.py"))]
    return b"".join(file.read_bytes() for file in (*files, UNGRADED_FILE))
