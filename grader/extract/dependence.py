"""What an analysis learnt from each file, and so whether its facts still hold for another version of the project."""

import hashlib
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from grader.program.glances import GlancedFile, GlanceLog, Question, answer_to, numbers_in
from grader.sources.snapshot import Snapshot

IN_FULL = ""  # in place of the questions that were put to a file
# The analysis picks the files with these names out of all the paths, whatever their suffix.
SOUGHT_NAMES = re.compile(r"(?i)readme\.md$|dockerfile|containerfile|\.env\b")


class Learnt(NamedTuple):
    """Of one file."""

    blob_id: str | None  # None for one that is missing
    asked: str = IN_FULL  # a hexadecimal number, with one bit for each question
    answers: str = ""  # their digest


def layout_of(snapshot: Snapshot) -> object:
    """The paths, which the analysis goes through in many ways. Of the pages, only their folders count."""
    paths = dict.fromkeys(posixpath.dirname(path) + "/" if _is_page(path) else path for path in snapshot.paths)
    return sorted(paths), sorted(snapshot.scripts.items()), snapshot.subfolder


def _is_page(path: str) -> bool:
    """A Markdown file, which the analysis only glances at or asks for by name, so it may come and go."""
    return path.endswith(".md") and not SOUGHT_NAMES.search(path)


class Dependence(NamedTuple):
    """It is all text and lists, so it can be kept as JSON, and it holds nothing of a file's text but `words`."""

    questions: Sequence[tuple[str, Sequence[str]]]  # each glance, with its words
    files: Mapping[str, Learnt]  # those that were looked at, and every page
    new_page: Learnt  # what is asked of one, and it must answer nothing

    @classmethod
    def on(cls, snapshot: Snapshot) -> "Dependence":
        """Once it has been analysed."""
        log, listed, pages = snapshot.kept(GlanceLog), set(snapshot.paths), list(filter(_is_page, snapshot.paths))
        files = {
            path: Learnt(snapshot.blob_id(path), f"{log.asked[path]:x}", _digest(log.answers_of(path)))
            for path in listed.intersection([*log.asked, *pages]) - snapshot.read_in_full
        }
        for path in {*snapshot.read_in_full, *filter(_is_page, snapshot.looked_up)}:
            files[path] = Learnt(snapshot.blob_id(path) if path in listed else None)
        questions = [(name, [word.decode("latin-1") for word in words]) for name, words in log.numbers]
        return cls(questions, files, Learnt(None, f"{reduce(or_, (log.asked[path] for path in pages), 0):x}"))

    @property
    def words(self) -> set[str]:
        """Those that were looked for, and the paths that were in vain. Some come from the project's text."""
        missing = (path for path, (blob_id, *_) in self.files.items() if blob_id is None)
        return {*missing, *(word for _, words in self.questions for word in words)}

    def holds_for(self, snapshot: Snapshot) -> bool:
        """Whether this snapshot, which has the same layout, would tell the analysis just what the first one did."""
        listed = set(snapshot.paths)
        for path, kept in {**dict.fromkeys(filter(_is_page, listed), self.new_page), **self.files}.items():
            learnt, blob_id = Learnt(*kept), snapshot.blob_id(path) if path in listed else None
            if learnt.blob_id == blob_id:
                continue
            if learnt.asked == IN_FULL or (blob_id is None and learnt.answers):
                return False
            if blob_id is not None and not self._answers_alike(snapshot, path, learnt):
                return False
        return True

    def _answers_alike(self, snapshot: Snapshot, path: str, learnt: Learnt) -> bool:
        text = GlancedFile(snapshot, path).text
        answers = ((number, answer_to(question, text)) for number, question in self._among(int(learnt.asked, 16)))
        return text.is_ordinary and _digest({number: each for number, each in answers if each}) == learnt.answers

    def _among(self, bits: int) -> Iterator[tuple[int, Question]]:
        for number in numbers_in(bits):
            name, words = self.questions[number]
            yield number, Question(name, tuple(word.encode("latin-1") for word in words))


def _digest(answers: Mapping[int, object]) -> str:
    return hashlib.sha256(repr(sorted(answers.items())).encode()).hexdigest()[:32] if answers else ""
