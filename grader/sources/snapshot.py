"""A read-only view of one target's files."""

import datetime
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from grader.facts import Unread

Kept = TypeVar("Kept")


class Snapshot(ABC):
    paths: Sequence[str]  # sorted, with forward slashes, from the repository's root; regular files only
    scripts: Mapping[str, str]  # the paths with no suffix that start with `#!`, each as it would be with a suffix
    subfolder: str  # the folder or single file that is graded; "" for everything
    commit: str | None
    date: datetime.date | None
    web_url: str | None
    unread: list[Unread]  # grows as files turn out to be unreadable
    read_in_full: set[str]  # the paths that `read`, `source` or `skim` were asked for
    looked_up: set[str]  # those that `has` was asked for

    @property
    @abstractmethod
    def content_id(self) -> str:
        """Changes whenever a file that grading may read does."""

    @abstractmethod
    def has(self, path: str) -> bool:
        """Whether it is among the paths. Use this for a path that the graded code names."""

    @abstractmethod
    def blob_id(self, path: str) -> str:
        """Git's name for the file's bytes, by which two snapshots are compared without reading a commit's files."""

    @abstractmethod
    def read(self, path: str) -> bytes:
        """The file's bytes; empty, and listed in `unread`, if it can't be read."""

    @abstractmethod
    def source(self, path: str) -> bytes:
        """The file as valid UTF-8 with LF line ends. Of a notebook, its code alone, on the lines of its JSON."""

    @abstractmethod
    def skim(self, path: str) -> bytes:
        """As `source`, for a file that may not matter: if it can't be read, it is not listed in `unread`."""

    @abstractmethod
    def peek(self, path: str) -> bytes:
        """As `skim`, for a caller that itself notes what it learns: the file is not listed in `read_in_full`."""

    @abstractmethod
    def mark_unread(self, path: str, why: str) -> None:
        """Lists a file in `unread`, once."""

    def text(self, path: str) -> str:
        return self.source(path).decode()

    def kept(self, kind: type[Kept]) -> Kept:
        """The snapshot's one object of this class, in which a stage keeps its work until the snapshot is freed."""
        if kind not in self._kept:
            self._kept[kind] = kind()
        found: Kept = self._kept[kind]
        return found

    @cached_property
    def _kept(self) -> dict[type, Any]:
        return {}
