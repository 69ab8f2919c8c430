"""What is kept of a snapshot: its facts and the lines around them, with secrets masked."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from grader.exports import flows_of
from grader.exports.flow import Flow
from grader.facts import Fact, Facts, Place, Setting
from grader.frameworks.platforms import load_exports
from grader.masking import mask, mask_value, masked_lines
from grader.sources import Snapshot
from grader.store.excerpts import KEPT_CONTEXT, Excerpts

MAX_LINE_LENGTH = 400
MAX_LISTED_PLACES = 20  # of the lists that only illustrate, such as the agents left out

_mask_value = lru_cache(maxsize=4096)(mask_value)


@lru_cache(maxsize=4096)
def _mask_text(text: str) -> str:
    return mask(text.encode(errors="backslashreplace").decode())


def masked_facts(facts: Facts) -> Facts:
    result: Facts = _masked(facts, {})
    return result


def _masked(value: Any, done: dict[int, Any]) -> Any:
    """The same object, unless something inside it is a secret. Facts share many parts, so each is `done` once."""
    if type(value) is str:
        return _mask_text(value)
    if type(value) is tuple:
        return tuple([_masked(item, done) for item in value])
    if isinstance(value, (int, float, Place)):  # a path must still lead to its file
        return value
    if id(value) not in done:
        old = vars(value)
        fields = {name: _masked(field, done) if field else field for name, field in old.items()}
        if type(value) is Setting and isinstance(fields["value"], str):
            fields["value"] = _mask_value(value.name, fields["value"])
        if isinstance(value, Fact) and fields["name"] != value.name:  # a name that was cut shows less inside a note
            fields["note"] = _mask_text(value.note.replace(value.name, fields["name"]))
        done[id(value)] = value if fields == old else value.model_copy(update=fields)
    return done[id(value)]


def fact_places(facts: Facts) -> Iterator[Place]:
    for system in facts.systems:
        yield system.entry
        yield from (place for fact in system.all_facts() for place in fact.places())
        yield from (link.place for loop in system.loops for cap in loop.caps for link in cap.setting.chain)
    for fact in (*facts.notices, *facts.flags):
        yield from fact.places()
    yield from (use.place for use in facts.frameworks if use.place)
    yield from facts.model_calls[:MAX_LISTED_PLACES]
    yield from facts.not_understood[:MAX_LISTED_PLACES]
    yield from [Place(path=each.path, line=each.line) for each in facts.unread if each.line][:MAX_LISTED_PLACES]
    yield from (left.place for left in facts.left_out[:MAX_LISTED_PLACES] if not facts.systems)


def cut_excerpts(snapshot: Snapshot, places: Iterable[Place]) -> Excerpts:
    """Each place is kept whole, because a reviewer's decision lasts only while none of its lines changes."""
    wanted: dict[str, set[int]] = defaultdict(set)
    for path, line, end_line in {(place.path, place.line, place.end_line) for place in places}:
        wanted[path].update(range(max(line - KEPT_CONTEXT, 1), (end_line or line) + KEPT_CONTEXT + 1))
    return {path: excerpt_of(snapshot, path, wanted[path]) for path in sorted(wanted.keys() & snapshot.paths)}


def excerpt_of(snapshot: Snapshot, path: str, numbers: set[int]) -> dict[int, str]:
    lines = shown_lines(path, snapshot.text(path), numbers, flows_of(snapshot, path))
    return {number: _cut(text) for number, text in lines.items()}


def _cut(line: str) -> str:
    """A long line ends in a digest of all of it, so that a change in what is cut off is seen too."""
    if len(line) <= MAX_LINE_LENGTH:
        return line
    ending = f"… [{hashlib.sha256(line.encode()).hexdigest()[:8]}]"
    return line[: MAX_LINE_LENGTH - len(ending)] + ending


def shown_lines(path: str, text: str, numbers: set[int], flows: Sequence[Flow] = ()) -> dict[int, str]:
    """Masked. Of a workflow export, only what a model is shown: no pinned data and no credentials."""
    shown = None
    if flows or load_exports().platforms_of(path, text.encode()):
        from grader.evidence.exports import lines_of

        shown = lines_of(path, text, numbers, flows)
    if shown is None:
        return masked_lines(text, numbers)
    count = text.removesuffix("\n").count("\n") + 1
    return {number: shown.get(number, "") for number in sorted(numbers) if number <= count}
