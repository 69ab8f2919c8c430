"""Agents that are defined in YAML or JSON files."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from grader.extract.recording import Recording
from grader.frameworks.catalog import Catalog, Framework
from grader.frameworks.schema import Document as DocumentKind
from grader.program.documents import DOCUMENT_SUFFIXES, MAX_BYTES, TOO_LARGE, Document
from grader.program.glances import GlancedFile, has_any, has_text
from grader.program.values import Arguments, Const, Items, Mapping, Value, contents
from grader.sources.searching import encoded
from grader.sources.snapshot import Snapshot

Declaration = tuple[str, Framework, DocumentKind]


def find_declarations(snapshot: Snapshot, catalog: Catalog, paths: Sequence[str]) -> Iterator[Declaration]:
    kinds = [(framework, kind) for framework in catalog.frameworks.values() for kind in framework.header.documents]
    markers = encoded(tuple(kind.marker for _, kind in kinds))
    for path in (path for path in paths if "lock" not in path[-12:]):
        file, name = GlancedFile(snapshot, path), path.rpartition("/")[2]
        # JSON that can't be read is mostly data. If the code loads it, that lists it as unread.
        if not (path.endswith(".json") or has_text(file)):
            snapshot.source(path)
        for framework, kind in kinds if has_any(file, *markers) else ():
            if fnmatchcase(name, kind.files) and has_any(file, kind.marker.encode()):
                if len(snapshot.source(path)) <= MAX_BYTES:
                    yield path, framework, kind
                else:
                    snapshot.mark_unread(path, TOO_LARGE)
                break


class Builder:
    """Makes the components that one file describes."""

    def __init__(self, recording: Recording, declaration: Declaration) -> None:
        self.recording = recording
        self.path, self.framework, self.kind = declaration
        self._built: dict[Value, Value] = {}

    def build(self) -> None:
        self._convert(self.recording.evaluator.documents.load(self.path), self.kind.root)

    def _convert(self, value: Value, implied: str | None) -> Value:
        if value not in self._built:  # an alias is built once
            if isinstance(value, Items):
                self._built[value] = Items(self._convert(item, implied) for item in value.items)
            else:
                self._built[value] = self._convert_mapping(value, implied) if isinstance(value, Document) else value
        return self._built[value]

    def _convert_mapping(self, document: Document, implied: str | None) -> Value:
        kind = self.kind
        named = document.entries.get(kind.type_key)
        name = kind.types.get(named.value, str(named.value)) if isinstance(named, Const) else implied
        settings = document.entries.get(kind.settings_key) if name else None
        entries = settings.entries if isinstance(settings, Mapping) else document.entries
        converted = {str(key): self._convert_entry(str(key), value) for key, value in entries.items()}
        if name and (key := self.framework.key_of(name)):
            made = self.recording.make(self.framework, key, name, Arguments(document.at, (), converted))
            return self.recording.declared.setdefault(document, made)
        return Mapping(dict(converted))

    def _convert_entry(self, key: str, value: Value) -> Value:
        if child := self.kind.children.get(key):
            return Items(self._convert(self._named_file(key, item) or item, child) for item in contents(value))
        return self._convert(value, None)

    def _named_file(self, key: str, name: Value) -> Value | None:
        if key not in self.kind.folders or not isinstance(name, Const):
            return None
        documents = self.recording.evaluator.documents
        found = (documents.matching(f"{key}/{name.value}{suffix}", self.path) for suffix in DOCUMENT_SUFFIXES)
        return next(filter(None, found), None)
