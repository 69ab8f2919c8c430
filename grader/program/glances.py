"""Glances: narrow questions that are put to many files, such as "does it hold one of these words?".

The analysis learns of a file either by reading it in full or by glances, and both are noted. If a file that was only
glanced at changes, and still gives the same answers, then the analysis would take the same course and find the same
facts. So a search through all files should be a glance. Reading them instead is never wrong, and only spares less work.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache, wraps
from importlib import import_module
from typing import NamedTuple, TypeVar

from grader.program.file_text import FileText
from grader.program.syntax import count_word
from grader.sources.searching import holds_any
from grader.sources.snapshot import Snapshot

Answer = TypeVar("Answer")


class Question(NamedTuple):
    glance: str
    words: tuple[bytes, ...]


class GlanceLog:
    """What was asked of each file of one snapshot, and what it answered."""

    def __init__(self) -> None:
        self.numbers: dict[tuple[str, tuple[bytes, ...]], int] = {}  # of each question
        self.asked: dict[str, int] = defaultdict(int)  # by path, with one bit for each question
        self.answers: dict[int, dict[str, object]] = defaultdict(dict)  # by question and path, unless false or empty

    def answers_of(self, path: str) -> dict[int, object]:
        numbers = (number for number in numbers_in(self.asked[path]) if number in self.answers)
        return {number: answer for number in numbers if (answer := self.answers[number].get(path))}


@lru_cache(maxsize=1024)
def numbers_in(bits: int) -> tuple[int, ...]:
    return tuple(digit.start() for digit in re.finditer("1", f"{bits:b}"[::-1]))


class GlancedFile:
    def __init__(self, snapshot: Snapshot, path: str) -> None:
        self.snapshot, self.path, self.log = snapshot, path, snapshot.kept(GlanceLog)

    @property
    def text(self) -> FileText:
        """For glances only, since nothing notes that it was read."""
        return FileText(self.path, self.snapshot.scripts.get(self.path, self.path), self.snapshot.peek(self.path))

    def list_if_unreadable(self) -> "GlancedFile":
        """Among the snapshot's `unread`, as reading it in full would."""
        if not has_text(self):
            self.snapshot.source(self.path)
        return self


_looks: dict[str, Callable[..., object]] = {}


def glance(look: Callable[..., Answer]) -> Callable[..., Answer]:
    """Makes a glance of a function of a `FileText`, and of any words as bytes. It is then called with a `GlancedFile`.

    The function may use nothing else but grader's own data. Its answers are compared as text, so it returns no set.
    """
    name = f"{look.__module__}.{look.__name__}".removeprefix("grader.")
    _looks[name] = look

    @wraps(look)
    def ask(file: GlancedFile, *words: bytes) -> Answer:
        log = file.log
        number = log.numbers.setdefault((name, words), len(log.numbers))
        log.asked[file.path] |= 1 << number
        if answer := look(file.text, *words):
            log.answers[number][file.path] = answer
        return answer

    return ask


def answer_to(question: Question, text: FileText) -> object:
    import_module(f"grader.{question.glance.rpartition('.')[0]}")
    return _looks[question.glance](text, *question.words)


@glance
def has_text(text: FileText) -> bool:
    """A file that can't be read has none."""
    return bool(text.whole)


@glance
def is_longer_than(text: FileText, length: bytes) -> bool:
    return len(text.source) > int(length)


@glance
def has_any(text: FileText, *words: bytes) -> bool:
    return holds_any(text.source, words)


@glance
def whole_words_held(text: FileText, *words: bytes) -> list[str]:
    """Those that it holds as whole words."""
    return [name for name in map(bytes.decode, words) if name in text.words]


@glance
def has_any_lowered(text: FileText, *words: bytes) -> bool:
    """In any case. The words are in lower case."""
    return holds_any(text.source.lower(), words)


@glance
def has_any_in_code(text: FileText, *words: bytes) -> bool:
    """Outside comments and docstrings."""
    return holds_any(text.source, words) and holds_any(text.code, words)


@glance
def has_word_in_code(text: FileText, word: bytes) -> bool:
    """As a whole word, outside comments and docstrings."""
    return holds_any(text.source, (word,)) and count_word(word.decode(), text.code) > 0
