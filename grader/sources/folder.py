"""A folder on this machine, as it is now."""

import hashlib
import os
import re
from collections.abc import Container
from functools import cached_property, partial
from pathlib import Path

from grader.sources.faults import GoneError, SourceError
from grader.sources.limits import MAX_DEPTH, MAX_FILE_BYTES, MB, check_entries
from grader.sources.listed import LINK_OUTSIDE, SUBMODULE, ListedSnapshot, Listing, UnreadableError, read_regular_file
from grader.sources.repository import Repository
from grader.sources.selection import (
    CODE_SUFFIXES,
    NEVER_IMPORTED,
    SHEBANG_BYTES,
    SKIPPED_FOLDERS,
    link_hides_code,
    may_be_listed,
)

_HASHED_DATA_BYTES = MB // 4


class FolderSnapshot(ListedSnapshot[str]):
    def _load(self, handle: str, limit: int) -> bytes:
        return read_regular_file(handle, limit)

    def _start_of(self, handle: str, limit: int) -> bytes:
        return read_regular_file(handle, limit, SHEBANG_BYTES)

    @cached_property
    def content_id(self) -> str:
        digest = hashlib.sha256(repr(self.unread[: len(self.unread) - len(self._failed)]).encode())
        for path in self.paths:
            content = self._content_or_stamp(path)
            digest.update(f"{path}\0{len(content)}\0".encode())
            digest.update(content)
        return digest.hexdigest()

    def _content_or_stamp(self, path: str) -> bytes:
        """Large data files are seldom read for grading, so their size and time stand for them."""
        try:
            if not path.endswith(CODE_SUFFIXES):
                status = os.lstat(self._files[path])
                if status.st_size > _HASHED_DATA_BYTES:
                    return f"{status.st_size} {status.st_mtime_ns}".encode()
            return self._cached(path)
        except (UnreadableError, OSError) as error:
            return str(error).encode()


def folder_snapshot(path: Path, root: Path | None = None) -> FolderSnapshot:
    """`path` is a folder or one file. The rest of its repository is listed too, or else of `root`."""
    if not os.path.exists(path):
        raise GoneError(f"{path} does not exist")
    if not os.access(path, os.R_OK):
        raise SourceError(f"{path} can't be read", "check its permissions")
    repository = Repository.around(root or path)
    top_folders = None
    if repository:
        root = repository.root
    elif root is None:
        root, top_folders = _standalone_root(path)
    subfolder = path.relative_to(root).as_posix() if path != root else ""
    listing = _walk(root, top_folders)
    if repository and listing.empty_folders:
        listing.skipped |= dict.fromkeys(repository.submodules_among(listing.empty_folders), SUBMODULE)
    snapshot = FolderSnapshot(listing, subfolder)
    if repository:
        snapshot.commit, snapshot.date = repository.head()
    return snapshot


def _standalone_root(path: Path) -> tuple[Path, Container[str] | None]:
    """A lone file may lie in a download folder: it gets its package, its siblings and the folders that it names."""
    if path.is_dir():
        return path, None
    root = path.parent
    while (root / "__init__.py").is_file() and root != root.parent:
        root = root.parent
    try:
        words = re.findall(rb"[\w-]+", read_regular_file(path, MAX_FILE_BYTES))
    except UnreadableError:
        words = []
    return root, {path.relative_to(root).parts[0], *(word.decode() for word in set(words))}


def _files_below(root: Path, part: str) -> dict[str, str]:
    is_link = os.path.realpath(root / part) != os.path.join(os.path.realpath(root), part)
    return {} if is_link else _walk(root, None, f"{part}/").files


def _walk(root: Path, top_folders: Container[str] | None, start: str = "") -> Listing[str]:
    files: dict[str, str] = {}
    skipped: dict[str, str] = {}
    unlisted: list[str] = []
    empty_folders: set[str] = set()
    pending = [(str(root / start), start)]
    count = 0
    while pending:
        folder, prefix = pending.pop()
        if prefix.count("/") > MAX_DEPTH:
            skipped[prefix[:-1]] = f"more than {MAX_DEPTH} folders deep"
            continue
        try:
            with os.scandir(folder) as listing:
                entries = list(listing)
        except OSError as error:
            skipped[prefix[:-1]] = str(error.strerror)
            continue
        if not entries:
            empty_folders.add(prefix[:-1])
        count += len(entries)
        check_entries(count)
        for entry in entries:
            name = entry.name
            if entry.is_file(follow_symlinks=False):
                if may_be_listed(name):
                    files[prefix + name] = entry.path
            elif entry.is_dir(follow_symlinks=False):
                if name in SKIPPED_FOLDERS:
                    unlisted += [prefix + name] if name not in NEVER_IMPORTED else []
                elif prefix or top_folders is None or name in top_folders:
                    pending.append((entry.path, f"{prefix}{name}/"))
            elif entry.is_symlink():
                if link_hides_code(prefix + name, os.readlink(entry).removeprefix(f"{root}{os.sep}")):
                    skipped[prefix + name] = LINK_OUTSIDE
            elif name.endswith(CODE_SUFFIXES):
                skipped[prefix + name] = "not a regular file"
    return Listing(files, skipped, unlisted, partial(_files_below, root), empty_folders)
