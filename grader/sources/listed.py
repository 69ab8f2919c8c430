"""What folders, commits and archives share: one listing, size limits, decoding and the record of unread files."""

import hashlib
import os
import posixpath
import re
import stat
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from grader.facts import Unread
from grader.sources.decoding import as_utf8, decode
from grader.sources.faults import SourceError
from grader.sources.installed import imported_parts
from grader.sources.limits import MB, size_limit
from grader.sources.notebook import notebook_code
from grader.sources.selection import (
    CODE_SUFFIXES,
    COMPONENT_SUFFIXES,
    NEVER_IMPORTED,
    SHEBANG_BYTES,
    has_no_suffix,
    is_listed_name,
    is_within,
    skipped_folder_of,
    storable,
    typed_path,
)
from grader.sources.snapshot import Snapshot

Handle = TypeVar("Handle")

LINK_OUTSIDE = "a link to outside the target"
SUBMODULE = "a submodule, which is not fetched"
_CACHE_BYTES = 160 * MB
_LFS_POINTER = re.compile(rb"version https://git-lfs\.github\.com/spec/v\d+\r?\n")
_SUBMODULE_PATH = re.compile(r"^[ \t]*path[ \t]*=[ \t]*\"?([^\"\n]+)", re.M)
# A file may have become a link or a pipe since it was listed.
_OPEN_FLAGS = os.O_RDONLY | sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


class UnreadableError(Exception):
    """Says why, in words for the user."""


def too_large(limit: int) -> UnreadableError:
    return UnreadableError(f"larger than {limit // MB} MB")


def read_regular_file(path: str | Path, limit: int, first_bytes: int | None = None) -> bytes:
    try:
        descriptor = os.open(path, _OPEN_FLAGS)
        try:
            status = os.fstat(descriptor)
            if not stat.S_ISREG(status.st_mode):
                raise UnreadableError("not a regular file")
            if status.st_size > limit:
                raise too_large(limit)
            return os.read(descriptor, first_bytes or status.st_size)
        finally:
            os.close(descriptor)
    except OSError as error:
        raise UnreadableError(error.strerror) from error


@dataclass
class Listing(Generic[Handle]):
    files: dict[str, Handle]  # what `_load` needs for each path
    skipped: dict[str, str]  # why a path is not among them
    unlisted: Collection[str]  # the folders of installers and caches
    files_below: Callable[[str], Mapping[str, Handle]]  # lists a part of one of those
    empty_folders: Collection[str] = field(default_factory=tuple)

    @classmethod
    def of_all(
        cls, files: Mapping[str, Handle], skipped: dict[str, str], empty_folders: Collection[str] = ()
    ) -> "Listing[Handle]":
        """From files that include those of installers and caches."""
        by_folder: dict[str | None, dict[str, Handle]] = defaultdict(dict)
        for path, handle in files.items():
            by_folder[skipped_folder_of(path)][path] = handle

        def files_below(part: str) -> dict[str, Handle]:
            inside = by_folder[skipped_folder_of(f"{part}/")].items()
            return {path: each for path, each in inside if is_within(path, part) and not skipped_folder_of(path, part)}

        unlisted = [folder for folder in by_folder if folder and posixpath.basename(folder) not in NEVER_IMPORTED]
        return cls(by_folder[None], skipped, unlisted, files_below, empty_folders)


class ListedSnapshot(Snapshot, Generic[Handle]):
    def __init__(self, listing: Listing[Handle], subfolder: str) -> None:
        self._files: dict[str, Handle] = {}
        self.scripts: dict[str, str] = {}
        self._failed: set[str] = set()
        self.read_in_full: set[str] = set()
        self.looked_up: set[str] = set()
        self._cache: dict[str, bytes] = {}
        self._texts: dict[str, bytes] = {}  # mostly the very objects that are in `_cache`
        self._cache_room = _CACHE_BYTES
        self._take_in(listing)
        self.paths = sorted(self._files)
        skipped = listing.skipped | dict.fromkeys(self._submodules_among(listing.empty_folders), SUBMODULE)
        self.subfolder = storable(subfolder)
        self.commit = self.date = self.web_url = None
        self.unread = [
            Unread(path=storable(path), why=why) for path, why in sorted(skipped.items()) if is_within(path, subfolder)
        ]

    def _take_in(self, listing: Listing[Handle]) -> None:
        """The listed files, and what they import from the other folders."""
        pending, opened = self._add(listing.files), set[str]()
        while pending and listing.unlisted:
            path = pending.pop()
            if self.scripts.get(path, path).endswith((*CODE_SUFFIXES, *COMPONENT_SUFFIXES)):
                for part in sorted(set(imported_parts(path, self.peek(path), listing.unlisted)) - opened):
                    opened.add(part)
                    pending += self._add(listing.files_below(part))

    def _add(self, files: Mapping[str, Handle]) -> list[str]:
        added = []
        for name, handle in files.items():
            path = storable(name)
            if has_no_suffix(path):
                with suppress(UnreadableError):
                    if (typed := typed_path(path, self._start_of(handle, size_limit(path)))) != path:
                        self.scripts[path] = typed
                if path not in self.scripts and not is_listed_name(path.rpartition("/")[2]):
                    continue
            self._files[path] = handle
            added.append(path)
        return added

    def _submodules_among(self, empty_folders: Collection[str]) -> Iterator[str]:
        for path in (path for path in self.paths if empty_folders and path.endswith(".gitmodules")):
            for written in _SUBMODULE_PATH.findall(self.skim(path).decode()):
                folder = posixpath.normpath(posixpath.join(posixpath.dirname(path), written.strip()))
                if folder in empty_folders:
                    yield folder

    def _start_of(self, handle: Handle, limit: int) -> bytes:
        return self._load(handle, limit)[:SHEBANG_BYTES]

    @abstractmethod
    def _load(self, handle: Handle, limit: int) -> bytes:
        """Raises UnreadableError rather than return more than `limit` bytes."""

    def _cached(self, path: str) -> bytes:
        data = self._cache.get(path)
        if data is None:
            if path not in self._files:
                raise UnreadableError("no such file")
            data = self._load(self._files[path], size_limit(path))
            if _LFS_POINTER.match(data):
                raise UnreadableError("a Git LFS pointer, whose content is not fetched")
            if len(data) <= min(self._cache_room, MB):
                self._cache[path] = data
                self._cache_room -= len(data)
        return data

    def has(self, path: str) -> bool:
        self.looked_up.add(path)
        return path in self._files

    def blob_id(self, path: str) -> str:
        with suppress(UnreadableError):
            data = self._cached(path)
            return hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest()
        return ""

    def mark_unread(self, path: str, why: str) -> None:
        if path not in self._failed:
            self._failed.add(path)
            self.unread.append(Unread(path=path, why=why))

    def read(self, path: str) -> bytes:
        self.read_in_full.add(path)
        try:
            return self._cached(path)
        except UnreadableError as error:
            self.mark_unread(path, str(error))
            return b""

    def source(self, path: str) -> bytes:
        self.read_in_full.add(path)
        try:
            return self._decoded(path)
        except UnreadableError as error:
            self.mark_unread(path, str(error))
            return b""

    def skim(self, path: str) -> bytes:
        self.read_in_full.add(path)
        return self.peek(path)

    def peek(self, path: str) -> bytes:
        try:
            return self._decoded(path)
        except UnreadableError:
            return b""

    def _decoded(self, path: str) -> bytes:
        text = self._texts.get(path)
        if text is None:
            data = self._cached(path)
            text = self._decode(path, data)
            text, more_bytes = (data, 0) if text == data else (text, len(text))
            if path in self._cache and more_bytes <= self._cache_room:
                self._texts[path] = text
                self._cache_room -= more_bytes
        return text

    def _decode(self, path: str, data: bytes) -> bytes:
        if not path.endswith(".ipynb") or not data.strip():
            return as_utf8(self.scripts.get(path, path), data)
        try:
            return notebook_code(decode(data)).encode(errors="replace")
        except ValueError as error:
            raise UnreadableError("not a valid notebook") from error

    def require_subfolder(self) -> None:
        if self.subfolder and not self.unread and not any(is_within(path, self.subfolder) for path in self.paths):
            raise SourceError(f'it has no source files at "{self.subfolder}"', "check the path's spelling and the ref")
