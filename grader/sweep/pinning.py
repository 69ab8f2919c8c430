"""Writes a sweep's list with every target at the commit that was graded, so that others can repeat it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self

from grader import __version__
from grader.common.text import printable
from grader.errors import UsageError
from grader.pipeline import Graded, Settings
from grader.sources import BadLine


class PinnedList:
    """The file appears only when the sweep is complete, so it may be the list that is swept."""

    def __init__(self, path: Path, settings: Settings) -> None:
        self._path = path
        self._draft = path.with_name(f"{path.name}.partial")
        self._as_of = settings.as_of
        try:
            self._file = self._draft.open("w", encoding="utf-8", errors="backslashreplace")
        except OSError as error:
            raise UsageError(f"{path}: {error.strerror}") from error
        model = f"the model {settings.judge.model}" if settings.judge else "no model"
        model += " as an adviser" if settings.judge and settings.judge.only_advises else ""
        self._comment(f"Graded by grader {__version__}, with the rubric {settings.rubric.name} and {model}.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self._file.close()
        if failure:
            self._draft.unlink()
        else:
            self._draft.replace(self._path)

    def noting(self, results: Iterable[Graded]) -> Iterator[Graded]:
        for graded in results:
            target, record = graded.target, graded.record
            if isinstance(target, BadLine) or record.status == "failed":
                self._comment(f"{record.target}: {record.error}")
            elif target.is_remote or target.ref or self._as_of:
                print(target.pinned(record.commit, record.subfolder), file=self._file)
            else:
                print(target.pinned(None), " # not pinned: graded as it was on disk", file=self._file)
            yield graded

    def _comment(self, text: str) -> None:
        print("#", printable(text), file=self._file)
