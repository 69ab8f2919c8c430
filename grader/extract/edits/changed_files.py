"""The files that differ between two snapshots, and the lines that differ in each."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from grader.facts import Place
from grader.sources.snapshot import Snapshot

MAX_ALIGNED_LINES = 10_000  # past it, all between the first and the last difference counts as changed
MAX_NAMESAKES = 20  # a line that more files have says nothing of which one was moved
NEARLY_ALL = 0.8
IDENTIFIER = re.compile(r"[A-Za-z_]\w*")


class Hunk(NamedTuple):
    removed: range  # line numbers
    added: range


@dataclass(eq=False)
class Version:
    """A file on one side of a change. It has no text on the side that lacks it."""

    path: str
    text: str
    typed_path: str = ""  # with the suffix that a script's first line stands for
    changed: dict[int, Hunk] = field(default_factory=dict)  # by line

    @cached_property
    def lines(self) -> list[str]:
        return self.text.removesuffix("\n").split("\n") if self.text else []

    @cached_property
    def edited_text(self) -> str:
        return "\n".join(map(self.line, self.changed))

    def line(self, number: int) -> str:
        return self.lines[number - 1].strip() if 0 < number <= len(self.lines) else ""

    def place(self, line: int) -> Place:
        return Place(path=self.path, line=max(min(line, len(self.lines)), 1))

    def has_code_at(self, number: int) -> bool:
        line = self.line(number)
        return bool(re.search(r"\w", line)) and not line.startswith(("# ", "//", "/*", "* "))

    def is_all_changed(self, lines: range) -> bool:
        """From the first on, but for a few: a diff may match a bit of boilerplate with any other."""
        code, edited = self._code_lines, self._edited_code_lines
        first, last = (bisect_left(code, number) for number in (lines.start, lines.stop))
        count = bisect_left(edited, lines.stop) - bisect_left(edited, lines.start)
        return first == last or (code[first] in self.changed and count >= NEARLY_ALL * (last - first))

    @cached_property
    def _code_lines(self) -> list[int]:
        return list(filter(self.has_code_at, range(1, len(self.lines) + 1)))

    @cached_property
    def _edited_code_lines(self) -> list[int]:
        return list(filter(self.changed.__contains__, self._code_lines))


class ChangedFile:
    def __init__(self, before: Version, after: Version) -> None:
        self.before, self.after = before, after
        self.hunks = list(_hunks(before.lines, after.lines))
        before.changed = {line: hunk for hunk in self.hunks for line in hunk.removed}
        after.changed = {line: hunk for hunk in self.hunks for line in hunk.added}

    def has_code_in(self, hunk: Hunk) -> bool:
        return any(map(self.before.has_code_at, hunk.removed)) or any(map(self.after.has_code_at, hunk.added))

    def place_after(self, earlier_line: int) -> Place:
        """Where a line of the earlier version, or what took its place, now stands."""
        if not (position := bisect_right(self.hunks, earlier_line, key=lambda each: each.removed.start)):
            return self.after.place(earlier_line)
        hunk = self.hunks[position - 1]
        if earlier_line in hunk.removed:
            return self.after.place(
                hunk.added.start + min(earlier_line - hunk.removed.start, max(len(hunk.added) - 1, 0))
            )
        return self.after.place(earlier_line + hunk.added.stop - hunk.removed.stop)


def changed_paths(before: Snapshot, after: Snapshot) -> list[str]:
    """With those that one side lacks. A change of encoding or of line ends is none."""
    old, new = set(before.paths), set(after.paths)
    differing = (path for path in old & new if before.blob_id(path) != after.blob_id(path))
    return sorted({path for path in differing if before.skim(path) != after.skim(path)} | (old ^ new))


def changed_files(before: Snapshot, after: Snapshot, paths: Sequence[str]) -> list[ChangedFile]:
    """A file that was moved is compared with what it was."""

    def version(snapshot: Snapshot, path: str) -> Version:
        return Version(path, snapshot.skim(path).decode(), snapshot.scripts.get(path, path))

    old, new = ({path: version(side, path) for path in paths} for side in (before, after))
    gone, come = (
        [each for path, each in own.items() if not other[path].text] for own, other in ((old, new), (new, old))
    )
    for earlier, later in _moves(gone, come):
        old[later.path] = old.pop(earlier.path)
    return [ChangedFile(earlier, new[path]) for path, earlier in old.items()]


def _moves(gone: Sequence[Version], come: Sequence[Version]) -> Iterator[tuple[Version, Version]]:
    holders = defaultdict(list)
    for version in gone:
        for line in set(version.lines):
            holders[line].append(version)
    taken = set()
    for later in come:
        lines = sorted(set(later.lines))
        shared = Counter(each for line in lines if len(holders[line]) <= MAX_NAMESAKES for each in holders[line])
        for earlier, count in shared.most_common(1):
            if 2 * count > len(lines) and earlier not in taken:
                taken.add(earlier)
                yield earlier, later


def _hunks(before: Sequence[str], after: Sequence[str]) -> Iterator[Hunk]:
    """Indentation is ignored, so that the body of a removed `if` counts as kept."""
    old, new = [line.strip() for line in before], [line.strip() for line in after]
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    steps: Sequence[tuple[str, int, int, int, int]] = [("replace", 0, len(old), 0, len(new))]
    if max(len(old), len(new)) <= MAX_ALIGNED_LINES:
        steps = SequenceMatcher(None, old, new).get_opcodes()
    for kind, *offsets in steps:
        if kind != "equal":
            first, last, later_first, later_last = (offset + start + 1 for offset in offsets)
            yield Hunk(range(first, last), range(later_first, later_last))


def _shared_start(old: Sequence[str], new: Sequence[str]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(old), len(new)))
