"""Things that a check passed over or had to guess. They fail nothing, and every format lists them."""

from collections.abc import Iterable
from typing import Literal

from grader.facts import Frozen, Place

MAX_NAMED = 3
MAX_LISTED = 50  # for a reader; JSON and SARIF have them all

NoteKind = Literal[
    "unused_limit", "no_limit", "guessed", "disputed", "unanswered", "left_out", "excluded", "policy", "lost_track"
]


def listed(names: Iterable[str]) -> str:
    """The first few, each once, and how many more there are."""
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - MAX_NAMED:,} more" if len(distinct) > MAX_NAMED else ""
    return ", ".join(distinct[:MAX_NAMED]) + more


class Subject(Frozen):
    name: str
    place: Place | None = None


class Note(Frozen):
    kind: NoteKind
    lead: str  # the subjects' names complete the sentence
    subjects: tuple[Subject, ...] = ()

    @property
    def sentence(self) -> str:
        return f"{self.lead} {listed(subject.name for subject in self.subjects)}".rstrip()

    @property
    def unlisted(self) -> list[str]:
        """The line that follows the first MAX_LISTED subjects, if there are more."""
        more = len(self.subjects) - MAX_LISTED
        return [f"and {more:,} more, listed by --format json"] if more > 0 else []
