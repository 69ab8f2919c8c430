"""The changed lines that a model is shown: those that touch the profile or its open ends, masked."""

from collections.abc import Iterator, Sequence

from grader.compare.versions import Comparison, Versions
from grader.evidence.model import FileLines, Line
from grader.extract.edits.changed_files import IDENTIFIER, ChangedFile, Hunk, Version
from grader.facts import Facts, Place
from grader.frameworks.safeguards import is_cap, load_safeguards, sense_of, vocabulary_of
from grader.pipeline.redaction import shown_lines

CONTEXT = 6  # lines on each side of a hunk
MAX_LINES = 120  # shown together
MAX_WIDTH = 240


def hunks_to_review(versions: Versions, comparison: Comparison, before: Facts, after: Facts) -> list[FileLines]:
    places = [_places(before), _places(after)]
    places[1] += [place for each in comparison.differences for place in each.places[:1]]
    is_thin = not after.systems or any(fact.basis != "proved" for each in after.systems for fact in each.all_facts())
    found: list[FileLines] = []
    for file in comparison.files:
        if hunks := [hunk for hunk in file.hunks if _touches(file, hunk, places, is_thin)]:
            lines = list(_lines(versions, file, hunks))
            parts = (lines[start : start + MAX_LINES] for start in range(0, len(lines), MAX_LINES))
            found += (FileLines(path=file.after.path, lines=tuple(part)) for part in parts)
    return found


def _places(facts: Facts) -> list[Place]:
    """What was not read or not understood is open from its first line to its last."""
    open_files = [*(each.path for each in facts.unread), *(each.path for each in facts.not_understood)]
    places = [place for system in facts.systems for fact in system.all_facts() for place in fact.places()]
    return [*places, *(Place(path=path, line=1, end_line=10**9) for path in open_files)]


def _touches(file: ChangedFile, hunk: Hunk, places: Sequence[Sequence[Place]], is_thin: bool) -> bool:
    """In a thin profile, whatever speaks of tools, safeguards or caps may be a part of its open ends."""
    sides = zip((file.before, file.after), hunk, places, strict=True)
    for version, numbers, cited in sides:
        own = [place for place in cited if place.path == version.path]
        for number in filter(version.has_code_at, numbers):
            if any(place.line - 2 <= number <= (place.end_line or place.line) + 1 for place in own):
                return True
            if (is_thin or own) and _speaks_of_freedom(version, number, is_thin):
                return True
    return False


def _speaks_of_freedom(version: Version, number: int, is_thin: bool) -> bool:
    if is_thin and vocabulary_of(version.path) & (load_safeguards().tool_homes | {"agent", "agents"}):
        return True
    around = " ".join(version.line(each) for each in range(number - 3 * is_thin, number + 3 * is_thin + 1))
    return any(
        sense_of(name) or is_cap(name) for name in IDENTIFIER.findall(f"{version.path if is_thin else ''} {around}")
    )


def _lines(versions: Versions, file: ChangedFile, hunks: Sequence[Hunk]) -> Iterator[Line]:
    before, after = file.before, file.after
    shown = {each for hunk in hunks for each in range(max(hunk.added.start - CONTEXT, 1), hunk.added.stop + CONTEXT)}
    removed = {hunk.added.start: hunk.removed for hunk in file.hunks if hunk.added.start in shown}
    old = shown_lines(
        before.path, versions.before.skim(before.path).decode(), {n for each in removed.values() for n in each}
    )
    new = shown_lines(after.path, after.text, shown)
    for number in sorted(shown):
        line = after.place(number).line
        yield from (Line(number=line, text=f"- {old.get(each, '')[:MAX_WIDTH]}") for each in removed.get(number, ()))
        if number in new:
            text = f"{'+' if number in after.changed else '='} {new[number][:MAX_WIDTH]}"
            yield Line(number=line, text=text, gap_after=number + 1 not in shown)
