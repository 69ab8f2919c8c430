"""Things that a check passed over or had to guess. They fail nothing, and every format lists them."""

from typing import Literal

from grader.facts import Frozen, Place

MAX_NAMED = 3
MAX_LISTED = 50  # for a reader; JSON and SARIF have them all

NoteKind = Literal[
    "unused_limit", "no_limit", "guessed", "disputed", "unanswered", "left_out", "excluded", "policy", "lost_track"
]


class Subject(Frozen):
    name: str
    place: Place | None = None


class Note(Frozen):
    kind: NoteKind
    lead: str  # the subjects' names complete the sentence
    subjects: tuple[Subject, ...] = ()

    @property
    def sentence(self) -> str:
        names = list(dict.fromkeys(subject.name for subject in self.subjects))
        more = f" and {len(names) - MAX_NAMED:,} more" if len(names) > MAX_NAMED else ""
        return f"{self.lead} {', '.join(names[:MAX_NAMED])}{more}".rstrip()

    @property
    def unlisted(self) -> list[str]:
        """The line that follows the first MAX_LISTED subjects, if there are more."""
        more = len(self.subjects) - MAX_LISTED
        return [f"and {more:,} more, listed by --format json"] if more > 0 else []
