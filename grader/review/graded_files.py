"""The files that a result was made from, opened again so that a reviewer can read and search them, masked."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path, PurePath
from typing import NamedTuple

from grader.errors import GraderError
from grader.masking import mask
from grader.pipeline.redaction import shown_lines
from grader.sources import SourceError, Target, open_snapshot, parse_target
from grader.store.excerpts import Excerpts
from grader.store.results import Result

HIT_WIDTH = 240
REMEMBERED = 3  # repositories whose text stays in memory
_CHANGED = "The folder has changed since it was graded."
# These are searched last, since what a reviewer looks for is seldom there.
_ASIDE = re.compile(r"(^|/)_*(tests?|docs?|examples?|locales?)_*/|(^|/)test_|[._](test|spec)\.|\.(md|txt|lock|json)$")


class Hit(NamedTuple):
    path: str
    line: int
    text: str


@dataclass(frozen=True)
class GradedFiles:
    kept: Excerpts
    texts: Mapping[str, str]  # not masked, so only `lines` and `search` may show any of it
    notice: str = ""  # why these are not just the files that were graded

    @property
    def paths(self) -> list[str]:
        """Those with evidence first."""
        return sorted(
            self.texts or self.kept, key=lambda path: (path not in self.kept, bool(_ASIDE.search(path)), path)
        )

    def __contains__(self, path: str) -> bool:
        return path in (self.texts or self.kept)

    def length(self, path: str) -> int:
        return self.raw(path).removesuffix("\n").count("\n") + 1

    def raw(self, path: str) -> str:
        """For finding places, never for showing. Where only the kept lines are at hand, the others are blank."""
        if self.texts:
            return self.texts[path]
        kept = self.kept[path]
        return "\n".join(kept.get(number, "") for number in range(1, max(kept, default=0) + 1))

    def lines(self, path: str, numbers: Collection[int]) -> dict[int, str]:
        if self.texts:
            return shown_lines(path, self.texts[path], {number for number in numbers if number > 0})
        return {number: self.kept[path][number] for number in sorted(numbers) if number in self.kept[path]}

    def search(self, text: str, pattern: re.Pattern[str] | None = None, within: str = "") -> Iterator[Hit]:
        """The lines that have the text, in any case, and match the pattern. No search finds what masking hides."""
        text = text.lower()

        def matches(line: str) -> bool:
            return text in line.lower() and (pattern is None or bool(pattern.search(line)))

        for path in self.paths:
            if within.lower() in path.lower() and text in (raw := self.raw(path)).lower():
                numbers = [number for number, line in enumerate(raw.split("\n"), 1) if matches(line)]
                shown = self.lines(path, numbers) if numbers else {}
                yield from (Hit(path, number, _near(text, line)) for number, line in shown.items() if matches(line))


def _near(text: str, line: str) -> str:
    """Of a long line, the part that has the text."""
    line = line.strip()
    start = max(line.lower().find(text) - HIT_WIDTH // 2, 0) if len(line) > HIT_WIDTH else 0
    return "…" * bool(start) + line[start : start + HIT_WIDTH] + "…" * (start + HIT_WIDTH < len(line))


def graded_files(result: Result) -> GradedFiles:
    """Fetches a remote's commit again. If the files can't be had as they were, there are the lines that were kept."""
    try:
        texts, notice = _as_graded(result)
    except GraderError as error:
        notice = f"Only the result's own lines are here. The files can't be opened: {mask(error.message)}."
        return GradedFiles(result.excerpts, {}, notice)
    return GradedFiles(result.excerpts, texts, notice)


def _as_graded(result: Result) -> tuple[Mapping[str, str], str]:
    record, target = result.record, _target_of(result)
    at_commit = replace(target, ref=record.commit, ref_may_go_on=False)
    if target.kind == "archive":
        if _has_kept_lines(texts := _texts(target, record.content_id), result.excerpts):
            return texts, ""
        raise SourceError("the archive has changed since it was graded")
    if target.is_remote or target.ref:
        return _texts(replace(at_commit, subfolder=record.subfolder) if target.is_remote else at_commit), ""
    with open_snapshot(target) as snapshot:
        content_id = snapshot.content_id
    if content_id == record.content_id:
        return _texts(target, content_id), ""
    # A folder's files need not have been its commit's, so the lines that were kept show which files will do.
    if record.commit:
        with suppress(SourceError):
            if _has_kept_lines(texts := _texts(at_commit), result.excerpts):
                return texts, f"{_CHANGED} These are the files of its commit {record.commit[:12]}."
    if _has_kept_lines(texts := _texts(target, content_id), result.excerpts):
        return texts, f"{_CHANGED} The evidence is the same, but other lines may be newer."
    raise SourceError("they have changed since they were graded")


def _target_of(result: Result) -> Target:
    """A path was typed from some other folder, so its key finds it. A remote's key lacks the way to reach it."""
    if PurePath(result.key).is_absolute():
        return parse_target(result.key)
    return parse_target(result.record.target, base=Path(__file__).parent)  # where no folder is named like `owner/name`


@lru_cache(maxsize=REMEMBERED)
def _texts(target: Target, _content_id: str | None = None) -> dict[str, str]:
    """The content's id keeps a folder that has changed from being taken from memory."""
    with open_snapshot(target) as snapshot:
        return {path: snapshot.skim(path).decode() for path in snapshot.paths}


def _has_kept_lines(texts: Mapping[str, str], kept: Excerpts) -> bool:
    """A kept line may have been cut, so only the starts are compared."""
    for path, lines in kept.items():
        found = shown_lines(path, texts.get(path, ""), set(lines))
        if any(found.get(number, "")[:HIT_WIDTH] != line[:HIT_WIDTH] for number, line in lines.items()):
            return False
    return True
