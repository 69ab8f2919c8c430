"""Adds what the judge asked for. Its words only choose among the files that were searched anyway."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from grader.evidence.files import Files
from grader.evidence.model import Budget, Evidence, FileLines, Packet
from grader.evidence.outline import MAX_LINE, Outline, Passage
from grader.evidence.packing import lay_out, pack
from grader.evidence.ranking import Worth
from grader.evidence.terms import spelled_out
from grader.sources.snapshot import Snapshot

SECOND_ROUND_GROWTH = 1.5  # of the budget's tokens, at most
MAX_ADDED = 4000  # tokens
MAX_FILES_FOR_A_NEED = 12
MAX_NEED = 200  # characters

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
        self._outlines: dict[str, Outline] = {}

    def enlarge(self, packet: Packet, needs: Iterable[str], tokens: int) -> Packet:
        notes = {(file.path, line.number): list(line.notes) for file in packet.files for line in file.lines}
        shown = {passage for file in packet.files for passage in self._passages_of(file)}
        worth: Worth = defaultdict(float)
        for need in needs:
            self._look_for(need, worth)
        chosen = pack(worth, tokens, notes, shown)
        if chosen == shown:
            return packet
        return packet.model_copy(update={"files": lay_out(chosen, notes), "other_paths": ()})

    def _passages_of(self, file: FileLines) -> Iterator[Passage]:
        outline, texts = self._outline(file.path), {line.text[:MAX_LINE] for line in file.lines}
        for number in {line.number for line in file.lines}:
            passages = outline.at(number)
            for passage in passages:
                if len(passages) == 1 or all(texts.issuperset(each.text.split("\n")) for each in passage.lineage()):
                    yield passage

    def _outline(self, path: str) -> Outline:
        if path not in self._outlines:
            self._outlines[path] = self._files.outline(path)
        return self._outlines[path]

    def _look_for(self, need: str, worth: Worth) -> None:
        paths = []
        for name in _PATH.findall(need):
            if named := [path for path in self._files.weights if f"/{path}".endswith(f"/{name.removeprefix('./')}")]:
                paths += named[:MAX_FILES_FOR_A_NEED]
                need = need.replace(name, "")
        for path in paths:
            _raise(worth, self._outline(path).passages, 0.5)
        need = need.strip(" :#`")
        for text in dict.fromkeys([need, *_IDENTIFIER.findall(need)]):
            if len(text) > 2:
                self._search(text, paths or self._holding(text), worth)

    def _holding(self, text: str) -> list[str]:
        paths = [path for path in self._files.weights if text.lower() in self._files.text(path).lower()]
        defining = re.compile(rf"(?:def|class|function|const) {re.escape(text)}\b|^{re.escape(text)} ?[:=]", re.M)
        paths.sort(key=lambda path: (-self._files.weights[path], not defining.search(self._files.text(path))))
        return paths[:MAX_FILES_FOR_A_NEED]

    def _search(self, text: str, paths: Sequence[str], worth: Worth) -> None:
        spelled = spelled_out(text)
        for passage in (passage for path in paths for passage in self._outline(path).passages):
            if passage.defines == text:
                _raise(worth, [passage, *passage.descendants()], 3)
            elif spelled in spelled_out(passage.text):
                _raise(worth, [passage], 2)
                _raise(worth, passage.children, 1)


def _raise(worth: Worth, passages: Iterable[Passage], value: float) -> None:
    for passage in passages:
        worth[passage] = max(worth[passage], value / 10 if passage.is_prose or passage.is_import else value)
