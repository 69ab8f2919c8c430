"""Opens any kind of target. Archives and package indexes are imported only when they are needed."""

import datetime
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from grader.sources.faults import SourceError
from grader.sources.folder import folder_snapshot
from grader.sources.limits import Allowance, Limits
from grader.sources.listed import ListedSnapshot
from grader.sources.parsing import is_ref
from grader.sources.remote import remote_commit, remote_snapshot
from grader.sources.repository import Repository, is_bare
from grader.sources.snapshot import Snapshot
from grader.sources.target import Target


@contextmanager
def open_snapshot(
    target: Target, *, as_of: datetime.date | None = None, limits: Limits | None = None, scratch: Path | None = None
) -> Iterator[Snapshot]:
    """Raises SourceError. Downloads go under `scratch`, or else the temporary folder, and are removed on leaving.

    `as_of` takes the last commit or release before that day, in UTC.
    """
    with ExitStack() as stack:
        snapshot = _open(target, as_of, Allowance(limits or Limits(), scratch), stack)
        if target.kind != "folder" or (target.subfolder and target.ref):
            snapshot.require_subfolder()
        yield snapshot


def current_commit(target: Target, *, limits: Limits | None = None) -> str | None:
    """The `commit` that a snapshot would have now, from one look and no download. None if only opening can tell."""
    allowance = Allowance(limits or Limits())
    if target.kind == "git":
        return remote_commit(target, allowance)
    if target.kind in ("pypi", "npm"):
        from grader.sources.packages import find_release

        return find_release(target, None, allowance).version
    return None


def _open(target: Target, as_of: datetime.date | None, allowance: Allowance, stack: ExitStack) -> ListedSnapshot[Any]:
    if target.ref and not is_ref(target.ref):
        raise SourceError(f'"{target.ref}" is not the name of a branch, tag or commit')
    if target.kind == "git":
        return remote_snapshot(target, as_of, allowance, stack)
    if target.kind == "folder":
        return _open_folder(target, as_of, allowance, stack)
    if target.kind == "archive" and (as_of or target.ref):
        raise SourceError("an archive has no history", "grade its repository instead")
    from grader.sources.packages import packed_snapshot

    return packed_snapshot(target, as_of, allowance, stack)


def _open_folder(
    target: Target, as_of: datetime.date | None, allowance: Allowance, stack: ExitStack
) -> ListedSnapshot[Any]:
    location = Path(target.location)
    path = location / target.subfolder
    if not (target.ref or as_of or target.staged or is_bare(location)):
        if not path.resolve().is_relative_to(location):
            raise SourceError(f'"{target.subfolder}" is a link to outside the target')
        return folder_snapshot(path.resolve(), location if target.subfolder else None)
    repository = Repository.holding(location)
    if repository is None:
        raise SourceError(f"{location} is not in a git repository, so it has no history")
    return repository.snapshot(path, target.ref or "HEAD", as_of, allowance, stack, target.staged)
