"""The calls that a change adds and removes, without those that only moved."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.extract.edits.change import Change, Side, uncancelled
from grader.extract.edits.changed_files import Version
from grader.extract.edits.effects import Act, FileCalls
from grader.extract.edits.outline import Scope
from grader.extract.edits.reach import Reach
from grader.facts import EffectKind
from grader.index.files import File, Use
from grader.index.languages import grammar_of

BARE_DECORATOR = re.compile(rb"(?<=@)\w+(?=\s)")


class Call(NamedTuple):
    """Or a name that is handed on, or a decorator."""

    version: Version
    line: int
    use: Use
    calls: FileCalls

    @property
    def act(self) -> Act | None:
        return self.calls.acts.get(self.use)

    @property
    def effect(self) -> tuple[EffectKind, bool] | None:
        """With whether it runs any code."""
        return (self.act.kind, self.act.runs_any_code) if self.act else None

    @property
    def is_decorator(self) -> bool:
        return self.version.line(self.line).startswith(("@", "[", "#["))

    @property
    def scope(self) -> Scope:
        """Of a decorator, the function that it stands on."""
        function = self.use.function
        if self.is_decorator:
            function = self.use.file.definition_after(self.use.start) or function
        place = function.place
        return Scope(function.name, range(place.line, (place.end_line or place.line) + 1))


class EditedCalls(NamedTuple):
    removed: list[Call]
    added: list[Call]

    def acting(self) -> "EditedCalls":
        """Those with an effect, less those that another with the same effect took the place of."""
        old, new = ([call for call in calls if call.act] for calls in self)
        return EditedCalls(*uncancelled(old, new, lambda call: call.effect))


def edited_calls(change: Change, reach: Reach) -> EditedCalls:
    old, new = list(_calls(change, "before", reach)), list(_calls(change, "after", reach))
    old, new = uncancelled(old, new, lambda call: (call.use.name, call.effect, call.version.line(call.line)))
    return EditedCalls(*uncancelled(old, new, lambda call: (call.use.name, call.effect)))


def _calls(change: Change, side: Side, reach: Reach) -> Iterator[Call]:
    for version in change.versions(side):
        if not (version.changed and (grammar := grammar_of(version.typed_path))):
            continue
        if side == "after":
            calls = reach.calls_in(version.path)
        else:
            calls = FileCalls(File(version.path, version.text.encode(), grammar))
        uses = (*calls.file.uses, *calls.file.annotations, *calls.file.words(BARE_DECORATOR))
        yield from (Call(version, line, use, calls) for use in uses if (line := use.place.line) in version.changed)
