"""Downloads distributions and lists them, keeping both in a cache. Nothing is installed, imported or run."""

import datetime
import hashlib
import pickle
import zlib
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar, cast

import diskcache

from drift import listing, python, typescript
from drift.listing import Module
from grader.sources.faults import GoneError, PassingError, SourceError
from grader.sources.limits import Allowance, Limits
from grader.sources.packages import find_release, packed_snapshot
from grader.sources.target import Target

Value = TypeVar("Value")
Kind = Literal["pypi", "npm"]

_NEWEST_SECONDS = 3600  # how long the index's word on the newest release is kept
_READ = (".py", ".d.ts", ".d.mts", ".d.cts", ".js", ".mjs", ".cjs", "package.json")
_READERS = {"pypi": python, "npm": typescript}


@dataclass(frozen=True)
class Published:
    kind: Kind
    name: str
    version: str
    date: datetime.date | None

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


class Registry:
    def __init__(self, cache_folder: Path) -> None:
        self._cache = diskcache.Cache(cache_folder, size_limit=4 << 30)

    def newest(self, kind: Kind, name: str) -> Published:
        return self._kept(("newest", kind, name), lambda: _find(kind, name, None, None), _NEWEST_SECONDS)

    def find(
        self, kind: Kind, name: str, version: str | None = None, before: datetime.date | None = None
    ) -> Published | None:
        """None if the index has the distribution, but no such release of it."""

        def ask() -> Published | None:
            try:
                return _find(kind, name, version, before)
            except (GoneError, PassingError):
                raise
            except SourceError:
                return None

        return self._kept(("release", kind, name, version, before), ask)

    def modules(self, release: Published) -> list[Module]:
        reader = _READERS[release.kind]
        code = b"".join(Path(module.__file__ or "").read_bytes() for module in (reader, listing))

        def read() -> list[Module]:
            return list(reader.list_modules(self._kept(("files", release), lambda: _download(release))))

        return self._kept(("listed", release, hashlib.sha256(code).hexdigest()), read)

    def _kept(self, key: tuple[object, ...], make: Callable[[], Value], seconds: float | None = None) -> Value:
        if packed := self._cache.get(repr(key)):
            return cast(Value, pickle.loads(zlib.decompress(packed)))
        value = make()
        expire = _NEWEST_SECONDS if value is None else seconds  # what is missing may yet be published
        self._cache.set(repr(key), zlib.compress(pickle.dumps(value), 1), expire)
        return value


def _find(kind: Kind, name: str, version: str | None, before: datetime.date | None) -> Published:
    release = find_release(Target(name, kind, name, version), before, Allowance(Limits()))
    return Published(kind, name, release.version or "", release.date)


def _download(release: Published) -> dict[str, str | None]:
    """None stands for a file that couldn't be read."""
    target = Target(release.name, release.kind, release.name, release.version)
    with ExitStack() as stack:
        snapshot = packed_snapshot(target, None, Allowance(Limits()), stack)
        files = {path: snapshot.text(path) for path in snapshot.paths if path.endswith(_READ)}
        return files | {unread.path: None for unread in snapshot.unread}
