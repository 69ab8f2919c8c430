"""A zip or tar archive. Nothing is extracted by its own name: listed members are copied into one scratch file."""

import bz2
import datetime
import gzip
import hashlib
import io
import lzma
import os
import posixpath
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Literal

from grader.sources.faults import LimitError, SourceError
from grader.sources.limits import (
    MAX_EXPANDED_BYTES,
    MAX_EXPANSION_RATIO,
    MAX_NOTEBOOK_BYTES,
    MB,
    Allowance,
    check_entries,
    size_limit,
)
from grader.sources.listed import LINK_OUTSIDE, ListedSnapshot, Listing, UnreadableError, too_large
from grader.sources.selection import (
    CODE_SUFFIXES,
    in_skipped_folder,
    is_listed_name,
    link_hides_code,
    may_be_listed,
    points_outside,
)

_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)
_DECOMPRESSORS: dict[bytes, Callable[..., io.BufferedIOBase]] = {
    b"\x1f\x8b": gzip.open,
    b"BZ": bz2.open,
    b"\xfd7": lzma.open,
}
# Reproducible builds stamp every member with a fixed day in 1980, 1985 or 2020.
_FIRST_REAL_YEAR = 2021


@dataclass(frozen=True)
class _Member:
    name: str
    kind: Literal["file", "link", "folder", "other"]
    size: int
    day: tuple[int, int, int]
    read: Callable[[], bytes]  # a file's content, or a link's destination


class ArchiveSnapshot(ListedSnapshot[tuple[int, int]]):
    def __init__(self, archive: Path, spool: IO[bytes], subfolder: str, allowance: Allowance) -> None:
        self._spool = spool
        self._digests: dict[tuple[int, int], bytes] = {}
        try:
            listing, newest = self._unpack(archive, allowance)
        except (*_DAMAGE, RecursionError, NotImplementedError) as error:
            raise SourceError(f"it is not a zip or tar archive that can be read ({error})") from error
        super().__init__(listing, subfolder)
        with suppress(ValueError):
            self.date = datetime.date(*newest) if newest[0] >= _FIRST_REAL_YEAR else None
        self._listing = [(path, self._digests.get(self._files[path])) for path in self.paths], list(self.unread)

    @property
    def content_id(self) -> str:
        return hashlib.sha256(ascii(self._listing).encode()).hexdigest()

    def _load(self, handle: tuple[int, int], limit: int) -> bytes:
        offset, size = handle
        if size > limit:
            raise too_large(limit)
        self._spool.seek(offset)
        return self._spool.read(size)

    def _unpack(self, archive: Path, allowance: Allowance) -> tuple[Listing[tuple[int, int]], tuple[int, int, int]]:
        files: dict[str, tuple[int, int]] = {}
        skipped: dict[str, str] = {}
        top_names: set[str] = set()
        folders: set[str] = set()
        parents: set[str] = set()
        newest, expanded = (1, 1, 1), 0
        room = _expansion_limit(archive)
        for count, member in enumerate(_members(archive), 1):
            check_entries(count)
            allowance.seconds_left()
            expanded += member.size
            _check_expansion(expanded, room)
            path = posixpath.normpath(member.name.replace("\\", "/"))
            parents.add(posixpath.dirname(path))
            if member.kind == "folder":
                folders.add(path)
                continue
            if points_outside(path):
                skipped[path] = "its name points outside the archive"
                continue
            top_names.add("".join(path.partition("/")[:2]))
            newest = max(newest, member.day)
            try:
                if member.kind == "file" and may_be_listed(path):
                    files[path] = self._keep(member) if member.size <= size_limit(path) else (0, member.size)
                elif member.kind == "link" and member.size < MB and link_hides_code(path, os.fsdecode(member.read())):
                    skipped[path] = LINK_OUTSIDE
                elif member.kind == "other" and path.endswith(CODE_SUFFIXES):
                    skipped[path] = "not a regular file"
            except UnreadableError as error:
                if member.kind == "link" or (is_listed_name(posixpath.basename(path)) and not in_skipped_folder(path)):
                    skipped[path] = str(error)
        top = _wrapper(top_names, files)
        listing = Listing.of_all(
            {path.removeprefix(top): handle for path, handle in files.items()},
            {path.removeprefix(top): why for path, why in skipped.items()},
            {folder.removeprefix(top) for folder in folders - parents},
        )
        return listing, newest

    def _keep(self, member: _Member) -> tuple[int, int]:
        content = member.read()
        handle = self._spool.tell(), len(content)
        self._spool.write(content)
        self._digests[handle] = hashlib.sha256(content).digest()
        return handle


def _wrapper(top_names: set[str], files: dict[str, tuple[int, int]]) -> str:
    """The one folder around everything, as in `name-1.0/`, unless it is a Python package."""
    names = [name for name in top_names if name not in ("__MACOSX/", ".DS_Store") and not name.startswith("._")]
    return names[0] if len(names) == 1 and names[0].endswith("/") and f"{names[0]}__init__.py" not in files else ""


def _expansion_limit(archive: Path) -> int:
    return min(MAX_EXPANDED_BYTES, max(2 * MAX_NOTEBOOK_BYTES, archive.stat().st_size * MAX_EXPANSION_RATIO))


def _check_expansion(size: int, limit: int) -> None:
    if size > limit:
        raise LimitError(
            f"the archive expands to more than {limit // MB} MB", "unpack it yourself and grade the folder"
        )


def _members(archive: Path) -> Iterator[_Member]:
    with archive.open("rb") as stream:
        magic = stream.read(2)
        stream.seek(0)
        if magic == b"PK" and zipfile.is_zipfile(stream):
            yield from _zip_members(stream)
        else:
            stream.seek(0)
            expanded = _DECOMPRESSORS[magic](stream) if magic in _DECOMPRESSORS else stream
            yield from _tar_members(_Bounded(expanded, _expansion_limit(archive)))


def _zip_members(stream: IO[bytes]) -> Iterator[_Member]:
    def read(info: zipfile.ZipInfo) -> bytes:
        if info.flag_bits & 1:
            raise UnreadableError("encrypted")
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # the others expand without bound
            raise UnreadableError("compressed by another method than deflate")
        with archive.open(info) as content:
            return content.read(info.file_size)

    with zipfile.ZipFile(stream) as archive:
        for info in archive.infolist():
            is_folder, is_link = info.filename.endswith(("/", "\\")), stat.S_ISLNK(info.external_attr >> 16)
            kind: Literal["file", "link", "folder"] = "folder" if is_folder else "link" if is_link else "file"
            yield _Member(info.filename, kind, info.file_size, info.date_time[:3], partial(read, info))


class _Bounded(io.RawIOBase):
    """tarfile reads a long name's header whole, however large it claims to be."""

    def __init__(self, stream: io.BufferedIOBase, limit: int) -> None:
        self._stream = stream
        self._limit = limit
        self.last_read = b""

    def read(self, size: int = -1) -> bytes:
        if not 0 <= size < MB:  # newer Pythons read it in pieces of exactly this size
            raise LimitError("the archive has a header of 1 MB or more")
        _check_expansion(self.tell() + size, self._limit)
        self.last_read = self._stream.read(size)
        return self.last_read

    def seek(self, offset: int, whence: int = 0) -> int:
        if offset < self.tell():  # a negative size would send tarfile round for ever
            raise tarfile.ReadError("a member's size is wrong")
        _check_expansion(offset, self._limit)
        return self._stream.seek(offset)

    def tell(self) -> int:
        return self._stream.tell()


def _tar_members(stream: _Bounded) -> Iterator[_Member]:
    def read(info: tarfile.TarInfo) -> bytes:
        if not info.isfile():
            # A hard link's destination starts from the archive's root.
            return os.fsencode("../" * info.name.count("/") * info.islnk() + info.linkname)
        content = archive.extractfile(info)
        assert content
        return b"".join(iter(partial(content.read, MB // 2), b""))

    with tarfile.open(fileobj=stream, mode="r:") as archive:
        for info in archive:
            kind: Literal["file", "link", "folder", "other"] = "other"
            if info.isfile() or info.isdir():
                kind = "file" if info.isfile() else "folder"
            elif info.issym() or info.islnk():
                kind = "link"
            day = datetime.datetime.fromtimestamp(min(max(info.mtime, 0), 2**33), datetime.UTC).timetuple()[:3]
            yield _Member(info.name, kind, max(info.size, 0), day, partial(read, info))
    if stream.last_read.strip(b"\0"):  # tarfile takes a damaged header for the end
        raise tarfile.ReadError("a member's header is damaged")
