"""All the lines that the graders saw of a repository, whichever question they bear on."""

from collections import Counter, defaultdict
from typing import NamedTuple

from grader.facts import Place
from grader.pipeline.redaction import fact_places
from grader.store.excerpts import KEPT_CONTEXT, lines_around
from grader.store.results import Result


class EvidenceFile(NamedTuple):
    path: str
    lines: dict[int, str]
    notes: dict[int, tuple[str, ...]]  # resolved values and framework defaults, as the model was told them


def all_evidence(result: Result) -> list[EvidenceFile]:
    """What the model was shown, or with no model the code of every fact. The files with most facts come first."""
    numbers: defaultdict[str, set[int]] = defaultdict(set)
    notes: defaultdict[str, dict[int, tuple[str, ...]]] = defaultdict(dict)
    places = list(dict.fromkeys(fact_places(result.facts)))
    if result.evidence and result.evidence.packets:
        numbers.update(_asked_for(result, [*places, *result.evidence.places()]))
        for file in (file for packet in result.evidence.packets for file in packet.files):
            numbers[file.path].update(line.number for line in file.lines)
            notes[file.path].update({line.number: line.notes for line in file.lines if line.notes})
    else:
        for place in places:
            numbers[place.path].update(lines_around(result.excerpts, place))
    facts_in = Counter(place.path for place in places)
    files = (
        EvidenceFile(path, {number: kept[number] for number in sorted(numbers[path] & kept.keys())}, notes[path])
        for path, kept in result.excerpts.items()
    )
    return sorted((file for file in files if file.lines), key=lambda file: (-facts_in[file.path], -len(file.lines)))


def _asked_for(result: Result, known: list[Place]) -> dict[str, set[int]]:
    """The lines of the model's second round are those that nothing else was kept for."""
    left = {path: set(lines) for path, lines in result.excerpts.items()}
    for place in known:
        left.get(place.path, set()).difference_update(lines_around(result.excerpts, place, KEPT_CONTEXT))
    return left
