"""A comparison, as `--format json` prints it."""

from typing import Literal

from grader.differences import Difference
from grader.facts import Frozen, Place
from grader.record import Ground, State, Status

# "unknown": one side has no level, so the direction can't be told. "lost_track": the level is another, but on a guess.
Kind = Literal["rose", "appeared", "unknown", "fell", "vanished", "lost_track"]
CauseKind = Literal["code", "framework_default", "guessed_version", "grader", "model", "review", "list"]


class Cause(Frozen):
    kind: CauseKind
    detail: str


class Line(Frozen):
    side: Literal["before", "after"]
    place: Place
    text: str
    changed: bool = True  # False for a line that stayed, and now means something else


class Change(Frozen):
    """Of one attribute, or else of whether there is an agent. With `system`, of that agent system alone."""

    kind: Kind
    attribute: str | None = None
    system: str | None = None
    before: str | None = None  # a level, or a status
    after: str | None = None
    state: State | None = None  # of the later grade
    stands_by: Ground | None = None  # likewise
    summary: str
    reason: str = ""
    causes: tuple[Cause, ...]
    lines: tuple[Line, ...] = ()


class Version(Frozen):
    status: Status
    commit: str | None
    web_url: str | None


class RepositoryChanges(Frozen):
    target: str
    before: Version | None
    after: Version | None
    changes: tuple[Change, ...]
    differences: tuple[Difference, ...] = ()  # what each agent gained and lost
    since: str | None = None  # the sweep of the last good grade, where the earlier one failed


class Comparison(Frozen):
    before: str
    after: str
    unchanged: int
    not_compared: int  # no side could be graded, or the later one is an earlier result that stands in
    repositories: tuple[RepositoryChanges, ...]
