"""Finds the edited line that is behind a difference of two profiles."""

from collections.abc import Sequence
from itertools import chain, islice

from grader.differences import Difference
from grader.extract.edits.changed_files import IDENTIFIER, ChangedFile, Version
from grader.facts import Place
from grader.index.languages import grammar_of

MAX_SPAN = 200  # lines of a fact in which an edit is looked for


class EditFinder:
    def __init__(self, files: Sequence[ChangedFile]) -> None:
        self._later = {file.after.path: file for file in files}
        self._earlier = {file.before.path: file for file in files if file.before.text}

    def __call__(self, found: Difference) -> list[Place] | None:
        """A line that a fact names comes before one inside a fact, and that before one which names its subject."""
        for is_whole in (False, True) if found.basis != "inferred" else (False,):
            for place in found.places:
                file = self._later.get(place.path)
                if file and (line := _first_edit(place, file.after, is_whole)):
                    return [file.after.place(line)]
            for place in found.earlier_places:
                file = self._earlier.get(place.path)
                if file and (line := _first_edit(place, file.before, is_whole)):
                    return [file.place_after(line)]
        naming = (
            file.after.place(line)
            for file in self._may_hold(found)
            for line in file.after.changed
            if found.basis != "inferred" and found.subject in IDENTIFIER.findall(file.after.line(line))
        )
        return list(islice(naming, 1)) or None

    def leading(self, found: Difference, of_lines: Sequence[Difference]) -> Difference:
        """With an edited line first, even where the edit is in a helper or a constant that no fact names."""
        if not found.is_risky or self(found):
            return found
        files = self._may_hold(found)
        paths = [file.after.path for file in files]
        alike = (each for each in of_lines if each.topic == found.topic and each.places[0].path in paths)
        candidates = chain(
            (each.places[0] for each in alike if each.is_risky or each.places[0].path == paths[0]),
            (file.after.place(hunk.added.start) for file in files for hunk in file.hunks if file.has_code_in(hunk)),
        )
        return found.model_copy(update={"places": (*islice(candidates, 1), *found.places)})

    def _may_hold(self, found: Difference) -> list[ChangedFile]:
        """Its own files first. What only documents declare takes nothing from another that has the same names."""
        own = {place.path for place in found.places}
        files = sorted(self._later.values(), key=lambda file: file.after.path not in own)
        is_declared = not any(map(grammar_of, own)) and not own.isdisjoint(self._later)
        return [file for file in files if file.after.path in own or not is_declared]


def _first_edit(place: Place, version: Version, is_whole: bool) -> int | None:
    last = min(place.end_line or place.line, place.line + MAX_SPAN) if is_whole else place.line
    lines = (line for line in range(place.line, last + 1) if line in version.changed)
    return next((line for line in lines if version.has_code_at(line)), None)
