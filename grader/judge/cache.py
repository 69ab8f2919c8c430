"""Validated replies, kept as JSON under the name of their request."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from grader.common.plain_cache import open_cache, row_of
from grader.errors import GraderError

MAX_BYTES = 1 << 30  # past this, the oldest answers go


class AnswerCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with self._writing():
            self._cache = open_cache(folder, MAX_BYTES)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            hint = "check the folder and its disk; deleting it loses only answers that can be asked for again"
            raise GraderError(f"can't write the cache of answers in {self._folder}: {error}", hint) from error

    def get(self, key: str) -> Any:
        """None for a row that is missing or damaged; the next answer overwrites it."""
        return row_of(self._cache, key)

    def put(self, key: str, reply: dict[str, Any]) -> None:
        with self._writing():
            self._cache.set(key, reply, retry=True)

    def close(self) -> None:
        self._cache.close()
