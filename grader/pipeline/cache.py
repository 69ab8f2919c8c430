"""Keeps the work on a large project's files for its next commit. Whatever goes wrong here only costs time."""

import hashlib
import sqlite3
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grader.common.plain_cache import open_cache, row_of
from grader.extract.dependence import Dependence, layout_of
from grader.facts import Facts, Place
from grader.frameworks.catalog import load_catalog
from grader.index.files import keeping_captures
from grader.index.languages import Captures
from grader.masking import mask
from grader.pipeline.redaction import cut_excerpts
from grader.pipeline.settings import CachePlace, Scope
from grader.sources import Snapshot, Target
from grader.sources.limits import MB
from grader.store.excerpts import Excerpts

if TYPE_CHECKING:
    from grader.evidence import Evidence

MAX_BYTES = 512 * MB
MIN_FILES = 100  # a smaller project is analysed in about the time that the cache would take
KEPT_VERSIONS = 3  # of one project's facts, so that a branch doesn't displace its baseline
FAULTS = (OSError, sqlite3.Error)


class Cache:
    """Rows are named by the repository too, so no repository can have a say in another's facts."""

    def __init__(self, rows: Any, name: str, snapshot: Snapshot, scope: Scope) -> None:
        self._rows, self._name, self._snapshot = rows, name, snapshot
        date = snapshot.date and load_catalog(scope.framework_files).last_change_by(snapshot.date)
        self._facts_key = self._key(ascii((layout_of(snapshot), snapshot.unread, date)).encode())
        self._new: dict[str, object] = {}

    def _key(self, content: bytes) -> str:
        return hashlib.sha256(self._name.encode() + content).hexdigest()

    def _get(self, key: str) -> Any:
        with suppress(*FAULTS):
            return row_of(self._rows, key)

    def facts(self, analyse: Callable[[], Facts]) -> Facts:
        """An earlier version's, if no change since can bear on them. `analyse` gives masked facts."""
        versions = self._get(self._facts_key) or []
        for dependence, facts in versions:
            if Dependence(*dependence).holds_for(self._snapshot):
                return Facts.model_validate_json(facts)
        facts, dependence = analyse(), Dependence.on(self._snapshot)
        if mask(words := "\n".join(sorted(dependence.words))) == words:
            self._new[self._facts_key] = [(dependence, facts.model_dump_json()), *versions][:KEPT_VERSIONS]
        return facts

    def _kept(self, inputs: bytes, work: Callable[[], Any]) -> Any:
        """What the work gives, which follows from these inputs alone and can be written as JSON."""
        key = self._key(inputs)
        if (found := self._get(key)) is None:
            found = self._new[key] = work()
        return found

    def captures(self, source: bytes, grammar: str, parse: Callable[[], Captures]) -> Captures:
        """These are offsets, with none of the file's text."""
        found: Captures = self._kept(grammar.encode() + b"\0" + source, parse)
        return found

    def evidence(self, inputs: object, choose: Callable[[], "Evidence"]) -> "Evidence":
        from grader.evidence import Evidence

        kept = self._kept(ascii(("evidence", inputs)).encode(), lambda: choose().model_dump_json())
        return Evidence.model_validate_json(kept)

    def excerpts(self, places: Collection[Place]) -> Excerpts:
        """Masking them takes longer than all else that is done for facts that stand."""
        snapshot, spans = self._snapshot, [(place.path, place.line, place.end_line) for place in places]
        cited = {path for path, _, _ in spans}
        blobs = [(path, snapshot.blob_id(path)) for path in snapshot.paths if path in cited]
        kept = self._kept(ascii(("excerpts", spans, blobs)).encode(), lambda: cut_excerpts(snapshot, places))
        return {path: {int(number): text for number, text in lines.items()} for path, lines in kept.items()}

    def save(self) -> None:
        with suppress(*FAULTS), self._rows.transact(retry=True):
            for key, value in self._new.items():
                self._rows.set(key, value)


@contextmanager
def opened_cache(place: CachePlace | None, target: Target, snapshot: Snapshot, scope: Scope) -> Iterator[Cache | None]:
    rows = None
    if place and len(snapshot.paths) >= MIN_FILES and not _is_in_repository(place.folder, target, snapshot):
        with suppress(*FAULTS):
            rows = open_cache(place.folder, MAX_BYTES)
    if place is None or rows is None:
        yield None
        return
    with rows:
        cache = Cache(rows, ascii((place.analysis, target.repository)), snapshot, scope)
        with keeping_captures(snapshot, cache.captures):
            yield cache
        cache.save()


def _is_in_repository(folder: Path, target: Target, snapshot: Snapshot) -> bool:
    """Then the graded code's authors may have written it."""
    if target.kind != "folder":
        return False
    graded = Path(target.location).resolve() / target.subfolder
    root = [graded, *graded.parents][len(Path(snapshot.subfolder).parts)]
    return folder.absolute().is_relative_to(root) or folder.resolve().is_relative_to(root)
