"""A git repository on this machine, read as data: git never sees its config, hooks or attributes."""

import datetime
import os
import re
import tempfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from grader.sources.commit import OBJECT_ID, CommitSnapshot, Objects, commit_date, last_commit_before
from grader.sources.faults import SourceError
from grader.sources.git import create_git_dir
from grader.sources.limits import MB, Allowance
from grader.sources.listed import UnreadableError, read_regular_file
from grader.sources.selection import SKIPPED_FOLDERS, points_outside

# What lies below these is a project of its own, whatever repository holds it.
_BOUNDARIES = SKIPPED_FOLDERS | {"fixtures", "__fixtures__", "testdata"}
_GIT_DIR_ENTRY = re.compile(
    r"[A-Z_]+|objects|refs|packed-refs|reftable|shallow|config|description|hooks|info|branches|logs|index|lfs|modules"
    r"|worktrees|rr-cache|gc\.\w+|git-daemon-export-ok|\.DS_Store"
)
# The mode of a submodule, then its owner, size, object and flags, then its path.
_INDEXED_SUBMODULE = re.compile(rb"\x00\x00\xe0\x00(?=.{34}([^\x00]{1,4096})\x00)", re.DOTALL)
_EXTENSIONS = re.compile(r"^[ \t]*+(objectformat|refstorage)\s*=\s*(sha256|reftable)", re.IGNORECASE | re.MULTILINE)


def _bytes(path: Path, limit: int = 256 * MB) -> bytes:
    try:
        return read_regular_file(path, limit)
    except (UnreadableError, ValueError):  # ValueError: a name from the repository holds a null byte
        return b""


def _text(path: Path) -> str:
    return _bytes(path).decode(errors="replace").replace("\0", "").strip()


def is_bare(path: Path) -> bool:
    """Whether `path` is a git directory and nothing more: files beside those would go ungraded."""
    if not all(os.path.exists(path / name) for name in ("HEAD", "objects", "refs")):
        return False
    return all(_GIT_DIR_ENTRY.fullmatch(name) for name in os.listdir(path))


@dataclass(frozen=True)
class Repository:
    root: Path
    git_dir: Path

    @classmethod
    def holding(cls, path: Path) -> "Repository | None":
        """The nearest repository at or above `path`."""
        if is_bare(path):
            return cls(path, path)
        for folder in (path, *path.parents):
            marker = folder / ".git"
            if os.path.isdir(marker):
                return cls(folder, marker)
            if os.path.isfile(marker):  # a linked work tree or a submodule
                return cls(folder, folder / _text(marker).removeprefix("gitdir: "))
        return None

    @classmethod
    def around(cls, path: Path) -> "Repository | None":
        """The repository whose code `path` shares. A home folder of dotfiles, or one that ignores it, is not that."""
        found = cls.holding(path)
        if found is None or found.root == path:
            return found
        folder = (path if path.is_dir() else path.parent).relative_to(found.root)
        if Path(os.path.expanduser("~")).resolve().is_relative_to(found.root) or _BOUNDARIES & set(folder.parts):
            return None
        return found if not folder.parts or found._tracks(folder) else None

    def _tracks(self, folder: Path) -> bool:
        index = _bytes(self.git_dir / "index")
        has_whole_paths = index[4:8] != b"\0\0\0\4" and not any(self.git_dir.glob("sharedindex.*"))
        return not index or not has_whole_paths or os.fsencode(folder.as_posix() + "/") in index

    def submodules_among(self, folders: Collection[str]) -> list[str]:
        """As the index has them, which also knows those that `.gitmodules` leaves out."""
        return [folder for folder in self._submodule_folders() if folder in folders]

    def _submodule_folders(self) -> list[str]:
        return list(map(os.fsdecode, _INDEXED_SUBMODULE.findall(_bytes(self.git_dir / "index"))))

    def _checked_out_submodules(self) -> Iterator["Repository"]:
        for path in (self.root / folder for folder in self._submodule_folders() if not points_outside(folder)):
            is_below = path != self.root and os.path.realpath(path) == str(path)
            if is_below and (inner := Repository.holding(path)) and inner.root == path:
                yield inner
                yield from inner._checked_out_submodules()

    @property
    def _common_dir(self) -> Path:
        return self.git_dir / _text(self.git_dir / "commondir")

    def head(self) -> tuple[str | None, datetime.date | None]:
        """Starts git only if the commit is packed."""
        name = _text(self.git_dir / "HEAD").removeprefix("ref: ")
        commit = _text(self._common_dir / name) if name.startswith("refs/") and not points_outside(name) else name
        if OBJECT_ID.fullmatch(commit):
            with suppress(zlib.error):
                loose = _bytes(self._common_dir / "objects" / commit[:2] / commit[2:], MB)
                if date := commit_date(zlib.decompressobj().decompress(loose, MB)):
                    return commit, date
        with ExitStack() as stack, suppress(SourceError, OSError):
            return self._objects(stack).commit("HEAD")
        return None, None

    def snapshot(
        self, path: Path, ref: str, as_of: datetime.date | None, allowance: Allowance, stack: ExitStack, staged: bool
    ) -> CommitSnapshot:
        """`path` as it was at `ref`, or as it is staged, with the same root as it has in the work tree."""
        objects = self._objects(stack, allowance.scratch)
        if staged:
            self._share_index(objects.git_dir)
        if as_of:
            ref = last_commit_before(objects.git_dir, objects.commit(ref)[0], as_of, allowance)
        inside = path.relative_to(self.root)
        if path.exists() and not Repository.around(path):
            root, subfolder = (inside, "") if path.is_dir() else (inside.parent, path.name)
            return CommitSnapshot(objects, ref, subfolder, "/".join(root.parts), staged)
        return CommitSnapshot(objects, ref, "/".join(inside.parts), staged=staged)

    def _share_index(self, view: Path) -> None:
        """For `git commit --all`, git tells its hooks of a temporary index."""
        named = Path(os.environ.get("GIT_INDEX_FILE", "")).resolve()
        index = named if named.parent == self.git_dir.resolve() else self.git_dir / "index"
        (view / "index").write_bytes(_bytes(index))
        for part in self.git_dir.glob("sharedindex.*"):
            (view / part.name).write_bytes(_bytes(part))

    def _objects(self, stack: ExitStack, scratch: Path | None = None) -> Objects:
        """Reads through a scratch git directory that shares only objects and refs with the real one."""
        common = self._common_dir
        extensions = {name.lower(): value.lower() for name, value in _EXTENSIONS.findall(_text(common / "config"))}
        view = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="grader-", dir=scratch)))
        create_git_dir(view, **extensions)
        for name in ("objects", "refs"):
            (view / name).rmdir()
        for name in ("objects", "refs", "reftable", "packed-refs", "shallow"):
            if os.path.isdir(common / name) or os.path.isfile(common / name):
                (view / name).symlink_to(common / name)
        for name in ("HEAD", "ORIG_HEAD", "FETCH_HEAD"):
            if content := _bytes(self.git_dir / name):
                (view / name).write_bytes(content)
        if inner := [each._common_dir / "objects" for each in self._checked_out_submodules()]:
            (view / "objects").unlink(missing_ok=True)
            (view / "objects/info").mkdir(parents=True)
            (view / "objects/info/alternates").write_bytes(b"\n".join(map(os.fsencode, [common / "objects", *inner])))
        return Objects(view, stack, bool(inner))
