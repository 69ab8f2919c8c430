"""One change to a project, with its renames undone and each changed file outlined."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, Literal, Protocol, TypeVar

from grader.differences import ABSENT, Difference, Direction, Topic
from grader.extract.edits.changed_files import IDENTIFIER, ChangedFile, Version
from grader.extract.edits.code_outline import code_outline
from grader.extract.edits.outline import Outline, Scope
from grader.extract.edits.renames import renames_in, with_new_names
from grader.extract.edits.settings_outline import settings_outline
from grader.frameworks.safeguards import load_safeguards
from grader.index.languages import grammar_of

Side = Literal["before", "after"]
MIN_NAME, MAX_NAME = 5, 60  # letters, for one name to be recognised inside another


class Located(Protocol):
    @property
    def version(self) -> Version: ...
    @property
    def line(self) -> int: ...


Item = TypeVar("Item", bound=Located)


class Change:
    def __init__(self, files: Sequence[ChangedFile]) -> None:
        self._earlier_words = {word for file in files for word in IDENTIFIER.findall(file.before.text)}
        self._added_words = Counter(word for file in files for word in IDENTIFIER.findall(file.after.edited_text))
        self.renames = renames_in(files, self.brings_in)
        self.files = [each for file in files if (each := with_new_names(file, self.renames)).hunks]
        self.file_of = {version: file for file in self.files for version in (file.before, file.after)}
        self._outlines = {version: _outline(version) for version in self.file_of}
        self._scopes = {
            side: {name for each in self.outlines(side) for name in each.scopes} for side in ("before", "after")
        }

    def versions(self, side: Side) -> list[Version]:
        return [getattr(file, side) for file in self.files]

    def outlines(self, side: Side) -> list[Outline]:
        return [self._outlines[version] for version in self.versions(side)]

    def comes_or_goes_whole(self, version: Version, scope: Scope) -> bool:
        """What is inside a function that is new, or gone, loosens nothing that was there."""
        file = self.file_of[version]
        other = file.after if version is file.before else file.before
        if not other.text:
            return True
        is_on_both_sides = not scope.name or scope.name in other.edited_text
        return not is_on_both_sides and version.is_all_changed(scope.lines)

    def is_new_word(self, name: str) -> bool:
        return name.rpartition(".")[2] not in self._earlier_words

    def brings_in(self, name: str) -> bool:
        """Whether the change both declares and uses a name that its files didn't have."""
        return self.is_new_word(name) and self._added_words[name.rpartition(".")[2]] > 1

    def declares(self, name: str) -> bool:
        """Whether a function or a class of this name is new."""
        return name in self._scopes["after"] and name not in self._scopes["before"]

    def is_new_name(self, name: str) -> bool:
        """Whether it names, in any spelling, something that this change declares."""
        own = _squashed(name)[:MAX_NAME]
        parts = (own[start:end] for start in range(len(own)) for end in range(start + MIN_NAME, len(own) + 1))
        is_inside = len(own) >= MIN_NAME and own in self._all_new_names
        return own in self._new_names or is_inside or not self._new_names.isdisjoint(parts)

    @cached_property
    def _all_new_names(self) -> str:
        return " ".join(self._new_names)

    @cached_property
    def _new_names(self) -> set[str]:
        def declared(side: Side) -> set[str]:
            bindings = (each for outline in self.outlines(side) for each in outline.bindings)
            named = (
                each.labels[0].text
                for each in bindings
                if each.form == "expression" and each.holder == each.scope.lines
            )
            return {*map(_squashed, self._scopes[side]), *map(_squashed, named)}

        return declared("after") - declared("before") - load_safeguards().tool_methods

    def difference(
        self, topic: Topic, direction: Direction, subject: str, old: Located | None, new: Located | None, **fields: Any
    ) -> Difference:
        """Unless `before` and `after` are given, they are the two lines."""
        if new:
            place = new.version.place(new.line)
        else:
            assert old
            place = self.file_of[old.version].place_after(old.line)
        lines = {
            name: each.version.line(each.line) if each else ABSENT for name, each in (("before", old), ("after", new))
        }
        return Difference(
            topic=topic,
            direction=direction,
            subject=subject,
            places=(place,),
            earlier_places=(old.version.place(old.line),) if old else (),
            **{"is_risky": direction != "lost", **lines, **fields},
        )


def _squashed(name: str) -> str:
    return re.sub(r"[\W_]|tools?", "", name.lower())


def uncancelled(
    old: Iterable[Item], new: Iterable[Item], key: Callable[[Item], Hashable]
) -> tuple[list[Item], list[Item]]:
    """What each side has more of than the other. Those on lines that stayed cancel first."""
    old, new = list(old), list(new)
    return list(_surplus(old, new, key)), list(_surplus(new, old, key))


def _surplus(own: Sequence[Item], other: Sequence[Item], key: Callable[[Item], Hashable]) -> Iterator[Item]:
    counts = Counter(map(key, other))
    for item in sorted(own, key=lambda each: each.line in each.version.changed):
        counts[name := key(item)] -= 1
        if counts[name] < 0:
            yield item


def _outline(version: Version) -> Outline:
    grammar = grammar_of(version.typed_path)
    return code_outline(version, grammar) if grammar else settings_outline(version)
