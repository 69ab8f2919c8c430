"""One commit, read from git's object store with no checkout."""

import datetime
import hashlib
import os
import re
import select
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path

from grader.sources.faults import LimitError, SourceError
from grader.sources.git import MissingRefError, run_git, running
from grader.sources.limits import MAX_EXPANDED_BYTES, MB, Allowance, check_entries, size_limit
from grader.sources.listed import LINK_OUTSIDE, SUBMODULE, ListedSnapshot, Listing, UnreadableError, too_large
from grader.sources.selection import in_skipped_folder, link_hides_code, may_be_listed, points_outside

OBJECT_ID = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
_LINK_MODE, _SUBMODULE_MODE = "120000", "160000"
_MAX_LISTING_BYTES = 128 * MB
ANSWER_SECONDS = 20


def commit_date(commit: bytes) -> datetime.date | None:
    found = re.search(rb"^committer .*> (\d{1,11}) ", commit, re.MULTILINE)
    return datetime.datetime.fromtimestamp(int(found[1]), datetime.UTC).date() if found else None


def last_commit_before(git_dir: Path, revision: str, date: datetime.date, allowance: Allowance) -> str:
    """Follows first parents: a side branch's commits were not in the branch until they were merged."""
    before = f"--before={date - datetime.timedelta(days=1)}T23:59:59Z"
    commit = run_git(git_dir, allowance, "rev-list", "-1", "--first-parent", before, revision, "--").strip()
    if not commit:
        raise SourceError(f"it has no commit before {date}")
    return commit


def _stopped() -> SourceError:
    return SourceError("git stopped while reading it", "check the repository with `git fsck`")


class Objects:
    """One `git cat-file` that answers every read until `stack` closes."""

    def __init__(self, git_dir: Path, stack: ExitStack, has_submodules: bool = False) -> None:
        self.git_dir = git_dir
        self.has_submodules = has_submodules  # whether the objects of any are at hand
        self._running = stack.enter_context(ExitStack())
        self._process: subprocess.Popen[bytes] | None = None

    def read(self, name: str, limit: int = MB) -> tuple[str, bytes]:
        """The object's id and content."""
        if self._process is None:
            self._process = self._running.enter_context(running(self.git_dir, "cat-file", "--batch"))
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        os.write(requests.fileno(), os.fsencode(name) + b"\n")
        # A pipe planted among a local repository's refs or packs would block git for ever.
        if os.name == "posix" and not select.select([replies], [], [], ANSWER_SECONDS)[0]:
            raise _stopped()
        header = replies.readline().split()
        if not header:
            raise _stopped()
        size = int(header[2]) if len(header) == 3 and header[2].isdigit() else None
        if size is None or size > limit:
            self._running.close()
            self._process = None
            raise UnreadableError("missing from the repository") if size is None else too_large(limit)
        content = replies.read(size + 1)
        if len(content) <= size:
            raise _stopped()
        return header[0].decode(), content[:-1]

    def commit(self, revision: str) -> tuple[str, datetime.date | None]:
        try:
            commit, content = self.read(f"{revision}^{{commit}}")
        except UnreadableError as error:
            raise MissingRefError(
                f'it has no branch, tag or commit "{revision}"',
                "check the spelling; a shallow clone must fetch it first",
            ) from error
        return commit, commit_date(content)


class CommitSnapshot(ListedSnapshot[tuple[str, int]]):
    def __init__(self, objects: Objects, revision: str, subfolder: str, root: str = "", staged: bool = False) -> None:
        """`root` is a folder of the commit that stands for the whole. With `staged`, the files are the index's."""
        self._objects = objects
        commit, date = objects.commit(revision)
        files: dict[str, tuple[str, int]] = {}
        skipped: dict[str, str] = {}
        for mode, object_id, size, path in _with_submodules(objects, commit, staged):
            if root and not path.startswith(root + "/"):
                continue
            path = path.removeprefix(root + "/")
            if mode == _SUBMODULE_MODE:
                if not in_skipped_folder(path):
                    skipped[path] = SUBMODULE
            elif mode == _LINK_MODE:
                if link_hides_code(path, self._destination(object_id)):
                    skipped[path] = LINK_OUTSIDE
            elif mode.startswith("100") and may_be_listed(path) and not points_outside(path):
                files[path] = object_id, size
        listing = Listing.of_all(files, skipped)
        if sum(size for path, (_, size) in listing.files.items() if size <= size_limit(path)) > MAX_EXPANDED_BYTES:
            raise LimitError(f"its source files are larger than {MAX_EXPANDED_BYTES // MB} MB in all")
        super().__init__(listing, subfolder)
        self.commit, self.date = commit, date
        self._listing = self._files, skipped

    def _destination(self, link: str) -> str:
        try:
            return os.fsdecode(self._objects.read(link)[1])
        except UnreadableError:
            return "/"

    def _load(self, handle: tuple[str, int], limit: int) -> bytes:
        object_id, size = handle
        if size > limit:
            raise too_large(limit)
        return self._objects.read(object_id, limit)[1]

    def blob_id(self, path: str) -> str:
        return self._files[path][0]

    @cached_property
    def content_id(self) -> str:
        return hashlib.sha256(ascii(self._listing).encode()).hexdigest()


def _with_submodules(objects: Objects, commit: str, staged: bool) -> list[tuple[str, str, int, str]]:
    """A submodule's files take its place if its commit is at hand, as they do in a work tree."""
    entries, pending = [], list(_tree(objects.git_dir, commit, staged))
    for mode, object_id, size, path in pending:
        if mode == _SUBMODULE_MODE and objects.has_submodules:
            with suppress(MissingRefError):
                inside = _tree(objects.git_dir, objects.commit(object_id)[0], staged=False)
                pending += [(*entry[:3], f"{path}/{entry[3]}") for entry in inside]
                check_entries(len(pending))
                continue
        entries.append((mode, object_id, size, path))
    return entries


def _tree(git_dir: Path, commit: str, staged: bool) -> Iterator[tuple[str, str, int, str]]:
    """Mode, id, size and path. A few nested trees can name billions of entries, so the listing is cut off."""
    listing = ("ls-files", "--stage", "-z") if staged else ("ls-tree", "-r", "-t", "-l", "-z", commit)
    with running(git_dir, *listing) as process:
        assert process.stdout
        chunks, count, size = [], 0, 0
        while chunk := process.stdout.read(MB):
            chunks.append(chunk)
            count += chunk.count(b"\0")
            size += len(chunk)
            check_entries(count)
            if size > _MAX_LISTING_BYTES:
                raise LimitError(f"its file names take more than {_MAX_LISTING_BYTES // MB} MB")
        if process.wait():
            raise SourceError(f"the files of commit {commit[:12]} can't be listed", "the clone is partial or damaged")
    for entry in b"".join(chunks).decode(errors="surrogateescape").split("\0")[:-1]:
        fields, _, path = entry.partition("\t")
        mode, *others = fields.split()
        object_id, length = (others[0], "") if staged else others[1:]  # the index has no sizes
        yield mode, object_id, int(length) if length.isdigit() else 0, path
