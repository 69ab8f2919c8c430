"""A cache on disk that holds JSON, and never unpickles."""

import zlib
from pathlib import Path
from typing import Any

import diskcache


class _PlainJSON(diskcache.JSONDisk):  # type: ignore[misc]
    """JSONDisk still unpickles a row that is marked as a pickle, so a planted cache could run code."""

    def get(self, key: Any, raw: bool) -> Any:
        if not raw:
            raise ValueError("the key is a pickle")
        return super().get(key, raw)

    def fetch(self, mode: int, filename: str | None, value: Any, read: bool) -> Any:
        if mode == diskcache.core.MODE_PICKLE:
            raise ValueError("the value is a pickle")
        return super().fetch(mode, filename, value, read)


def open_cache(folder: Path, max_bytes: int) -> Any:
    """Past `max_bytes`, the oldest rows go. Raises OSError and sqlite3.Error."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return diskcache.Cache(folder, disk=_PlainJSON, size_limit=max_bytes)


def row_of(cache: Any, key: str) -> Any:
    """None for a row that is missing or damaged."""
    try:
        return cache.get(key, retry=True)
    except (ValueError, TypeError, zlib.error):
        return None
