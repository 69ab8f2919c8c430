"""Adds what the judge asked for. Its words only choose among the files that were searched anyway."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from grader.evidence.cleaning import shortened
from grader.evidence.files import Files
from grader.evidence.model import Budget, Evidence, FileLines, Packet
from grader.evidence.outline import MAX_LINE
from grader.evidence.packing import Row, lay_out, pack
from grader.evidence.terms import squeezed
from grader.sources.snapshot import Snapshot

SECOND_ROUND_GROWTH = 1.5  # of the budget's tokens, at most
MAX_ADDED = 4000  # tokens
MAX_FILES_FOR_A_NEED = 12
MAX_NEED = 200  # characters
DEFINITION, MENTION, UNDER_A_MENTION, IN_A_NAMED_FILE = 3, 2, 1, 0.5  # what a row is worth

_PATH = re.compile(r"[\w./@\[\]-]+\.\w{2,6}\b")
_IDENTIFIER = re.compile(r"\w*(?:_|[a-z][A-Z])\w*|\w+(?=\()|(?<=[`:#])\w+")


def extend(
    snapshot: Snapshot,
    evidence: Evidence,
    needs: Mapping[str, Sequence[str]],
    budget: Budget,
    *,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
) -> Evidence | None:
    """The packets that lacked evidence, enlarged. None if nothing is to be added."""
    shown_paths = dict.fromkeys(file.path for packet in evidence.packets for file in packet.files)
    finder = _Finder(Files(snapshot, shown_paths, include, exclude))
    tokens = min(MAX_ADDED, int(budget.tokens * (SECOND_ROUND_GROWTH - 1)))
    packets = []
    for packet in evidence.packets:
        wanted = dict.fromkeys(need[:MAX_NEED] for name in packet.attributes for need in needs.get(name, ()))
        if wanted:
            packets.append(finder.enlarge(packet, wanted, tokens))
    larger = Evidence(packets=tuple(packets), extended=True)
    return None if all(packet in evidence.packets for packet in packets) else larger


class _Finder:
    def __init__(self, files: Files) -> None:
        self._files = files

    def enlarge(self, packet: Packet, needs: Iterable[str], tokens: int) -> Packet:
        notes = {(file.path, line.number): list(line.notes) for file in packet.files for line in file.lines}
        shown = {(file.path, row) for file in packet.files for row in self._rows_of(file)}
        worth: dict[Row, float] = defaultdict(float)
        for row, value in (found for need in needs for found in self._look_for(need)):
            worth[row] = max(worth[row], value)
        chosen = pack(self._files, worth, tokens, notes, shown)
        if chosen == shown:
            return packet
        return packet.model_copy(update={"files": lay_out(self._files, chosen, notes), "other_paths": ()})

    def _rows_of(self, file: FileLines) -> Iterator[int]:
        """An export may have many rows on one line, so there the text tells which were shown."""
        outline, on_line = self._files.outline(file.path), defaultdict(list)
        for row, number in enumerate(outline.numbers):
            on_line[number].append(row)
        texts = {line.text[:MAX_LINE] for line in file.lines}
        for rows in map(on_line.__getitem__, {line.number for line in file.lines}):
            for row in rows:
                if len(rows) == 1 or all(shortened(outline.lines[r])[:MAX_LINE] in texts for r in outline.lineage(row)):
                    yield row

    def _look_for(self, need: str) -> Iterator[tuple[Row, float]]:
        paths = []
        for name in _PATH.findall(need):
            if named := [path for path in self._files.weights if f"/{path}".endswith(f"/{name.removeprefix('./')}")]:
                paths += named[:MAX_FILES_FOR_A_NEED]
                need = need.replace(name, "")
        for path in paths:
            yield from (((path, row), IN_A_NAMED_FILE) for row in range(len(self._files.outline(path).lines)))
        need = need.strip(" :#`")
        for text in dict.fromkeys([need, *_IDENTIFIER.findall(need)]):
            for path in (paths or self._holding(text)) if len(text) > 2 else ():
                yield from self._search(text, path)

    def _holding(self, text: str) -> list[str]:
        files = self._files
        paths = [path for path in files.weights if text.lower() in files.rows(path).text.lower()]
        paths.sort(key=lambda path: (-files.weights[path], not _defining(text).search(files.rows(path).text)))
        return paths[:MAX_FILES_FOR_A_NEED]

    def _search(self, text: str, path: str) -> Iterator[tuple[Row, float]]:
        outline, wanted = self._files.outline(path), squeezed(text.encode(errors="replace"))
        file = self._files.index(path)
        named = (each for each in (file.definitions if file else ()) if each.name == text)
        for place in (each.place for each in named):
            yield from (((path, row), DEFINITION) for row in range(place.line - 1, place.end_line or place.line))
        for head, line in enumerate(outline.lines):
            if wanted and wanted in squeezed(line.encode()):
                yield (path, head), MENTION
                value = DEFINITION if _defining(text).search(line) else UNDER_A_MENTION
                yield from (((path, row), value) for row in outline.block(head))


def _defining(name: str) -> re.Pattern[str]:
    """A quick guess that needs no grammar, for any language."""
    escaped = re.escape(name)
    return re.compile(rf"\b(?:def|class|fn|func?|function|const|let|va[lr]) {escaped}\b|^{escaped} ?[:=]", re.M)
