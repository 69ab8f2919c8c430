"""What an analysis learnt from each file, and so whether its facts still hold for another version of the project."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.program.glances import GlancedFile, Question, answer_to, log_of, numbers_in
from grader.sources.snapshot import Snapshot

IN_FULL = ""  # in place of the questions that were put to a file


class Learnt(NamedTuple):
    """Of one file."""

    blob_id: str
    asked: str = IN_FULL  # a hexadecimal number, with one bit for each question
    answers: str = ""  # their digest


class Dependence(NamedTuple):
    """It is all text and lists, so it can be kept as JSON, and it holds nothing of a file's text but `words`."""

    questions: Sequence[tuple[str, Sequence[str]]]  # each glance, with its words
    files: Sequence[Learnt | None]  # in the order of the snapshot's paths; None for one that was not looked at

    @classmethod
    def on(cls, snapshot: Snapshot) -> "Dependence":
        """Once it has been analysed."""
        log = log_of(snapshot)

        def learnt(path: str) -> Learnt | None:
            if path in snapshot.read_in_full:
                return Learnt(snapshot.blob_id(path))
            if path in log.asked:
                return Learnt(snapshot.blob_id(path), f"{log.asked[path]:x}", _digest(log.answers_of(path)))
            return None

        questions = [(name, [word.decode("latin-1") for word in words]) for name, words in log.numbers]
        return cls(questions, list(map(learnt, snapshot.paths)))

    @property
    def words(self) -> set[str]:
        """Those that were looked for. Some are the project's own names."""
        return {word for _, words in self.questions for word in words}

    def holds_for(self, snapshot: Snapshot) -> bool:
        """Whether this snapshot, which has the same paths, would tell the analysis just what the first one did."""
        files = ((path, Learnt(*each)) for path, each in zip(snapshot.paths, self.files, strict=True) if each)
        changed = ((path, learnt) for path, learnt in files if learnt.blob_id != snapshot.blob_id(path))
        return all(learnt.asked != IN_FULL and self._answers_alike(snapshot, path, learnt) for path, learnt in changed)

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
