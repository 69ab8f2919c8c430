"""What an agent gained or lost between two versions of its code. Differences know nothing of levels."""

from typing import Any, Literal, NamedTuple, Self

from grader.facts import Basis, Fact, Frozen, Place

# From the most dangerous to the least.
Topic = Literal["tool", "approval", "sandbox", "path_check", "deny_rule", "trigger", "cap", "open_end"]
TOPIC_WORDS: dict[Topic, str] = {
    "tool": "tool",
    "approval": "approval",
    "sandbox": "sandbox",
    "path_check": "path check",
    "deny_rule": "allow or deny rule",
    "trigger": "trigger",
    "cap": "cap",
    "open_end": "open end",
}
# "unclear": the analysis lost track, or can't tell which way the change goes.
Direction = Literal["gained", "unclear", "lost"]
ABSENT = "absent"


class Difference(Frozen):
    topic: Topic
    direction: Direction = "gained"
    subject: str  # a tool, a setting or a function
    before: str
    after: str
    why: str = ""  # what a person should look at, where that is not plain
    is_risky: bool = True  # False for what fails no check, such as a new tool that only computes
    basis: Basis = "inferred"
    guessed: bool = False
    system: str = ""  # empty for what was read from the changed lines alone
    agent: str = ""
    places: tuple[Place, ...] = ()  # in the later code, the most telling first
    earlier_places: tuple[Place, ...] = ()

    @classmethod
    def between(
        cls,
        topic: Topic,
        direction: Direction,
        old: Fact | None,
        new: Fact | None,
        before: str,
        after: str,
        **fields: Any,
    ) -> Self:
        own = new or old
        assert own
        return cls(
            topic=topic,
            direction=direction,
            subject=own.name,
            before=before,
            after=after,
            basis="inferred" if old and old.basis == "inferred" else own.basis,
            places=tuple(new.places()) if new else (),
            earlier_places=tuple(old.places()) if old else (),
            **{"is_risky": direction != "lost", "guessed": any(each.guessed for each in (old, new) if each), **fields},
        )

    @property
    def is_lost_track(self) -> bool:
        """The facts differ, but perhaps the agent doesn't."""
        return self.direction == "unclear" and not self.is_risky

    @property
    def summary(self) -> str:
        return f"{self.subject}: {self.before} -> {self.after}"


class CapRule(NamedTuple):
    """How far a cap may be raised."""

    factor: float = 10
    most_steps: int | None = None

    def forbids(self, old: float, new: float, counts_steps: bool = True) -> bool:
        is_too_high = counts_steps and self.most_steps is not None and new > self.most_steps
        return new > old and (new >= old * self.factor or is_too_high)


TENFOLD = CapRule()
