"""The result for one target, as `--format jsonl` prints it."""

from datetime import date as Date  # noqa: N812
from datetime import datetime
from typing import Literal

from pydantic import ConfigDict, Field

from grader.facts import Basis, Fact, FrameworkUse, Frozen, LeftOut, Place, System, Unread

Status = Literal["graded", "no_agent", "not_understood", "failed"]
State = Literal["agreed", "disputed", "reviewed", "unchecked"]
# Why a level stands that the graders didn't agree on and nobody has decided.
Ground = Literal["model", "proof", "suspect", "unconfirmed", "advisory", "not_understood", "reviewers", "reopened"]
GROUND_WORDS: dict[Ground, str] = {
    "model": "the model's answer stands until a person decides",
    "proof": "the rules' answer stands: they proved that code is run or the host is reached",
    "suspect": "the rules' level stands: the model denied a proof elsewhere, so its answer lowers nothing",
    "unconfirmed": "nothing confirms this level: the model that gave it denied a proof elsewhere",
    "advisory": "the rules' answer stands: the model only advises",
    "not_understood": 'some code was not understood, so only a person can say "no agent"',
    "reviewers": "a reviewer's more autonomous answer stands until this is settled",
    "reopened": "the graders' level stands: a reviewer's decision was reopened, since the code behind it has changed",
}


CorrectionKind = Literal["approval", "reach", "effect", "not_given", "main", "no_system"]
Authority = Literal["rules", "model", "reviewer"]
AUTHORITY_WORDS: dict[Authority, str] = {"rules": "the rules", "model": "the model", "reviewer": "a reviewer"}


class Opinion(Frozen):
    """One grader's answer. With no level, `missing` says why."""

    level: str | None = None
    missing: Literal["insufficient", "failed", "pending", "not_asked", "no_rule", "no_agent"] | None = None
    reason: str = ""
    evidence: tuple[Place, ...] = ()


class RulesOpinion(Opinion):
    range: tuple[str, str] | None = None  # the lowest and highest level that other settings reach
    guessed: bool = False
    basis: Basis = "proved"  # of the facts that decided
    rule: str = ""  # the stable name of the rule that fired


class Decision(Frozen):
    level: str
    reviewer: str
    at: datetime
    note: str = ""
    automatic: bool = False


class Grade(Frozen):
    level: str | None
    state: State
    rules: RulesOpinion
    model: Opinion
    decision: Decision | None = None
    stands_by: Ground | None = None
    range: tuple[str, str] | None = None  # what other settings reach in the profile, so it always holds `level`

    @property
    def why(self) -> str:
        """Empty where the state says it all."""
        return GROUND_WORDS[self.stands_by] if self.stands_by else ""

    def decided(self, decision: Decision) -> "Grade":
        update = {"level": decision.level, "state": "reviewed", "decision": decision, "stands_by": None}
        return self.model_copy(update=update)


class OverallLevel(Frozen):
    title: str
    level: str
    words: str
    derivation: str


class Overruled(Frozen):
    """What a fact said before it was set aside. It is shown, and counts nowhere."""

    name: str
    place: Place
    claim: str  # "runs code on the host"
    by: Authority
    why: str

    def __str__(self) -> str:
        return f"{self.name} ({self.place}): {self.claim}. Overruled by {AUTHORITY_WORDS[self.by]}: {self.why}."


class Correction(Frozen):
    """A person's word on one fact: a tool's approval, reach or effect, that it isn't given, or what a system is."""

    id: int = 0
    system: str
    tool: str = ""  # empty where it is about the system
    kind: CorrectionKind
    value: str = ""
    reviewer: str
    at: datetime
    note: str = ""
    reopened: bool = False  # the code that it was made on has changed since


class GradedSystem(System):
    """In a profile, its facts and grades agree with the levels that stand. As stored, they are the rules' alone."""

    grades: dict[str, RulesOpinion]
    overall: dict[str, OverallLevel] = Field(default_factory=dict)  # never stored, since a decision can move them
    overruled: tuple[Overruled, ...] = ()

    def dismissed(self, why: str) -> Overruled:
        return Overruled(name=self.id, place=self.entry, claim="is an agent system", by="reviewer", why=why)


class Usage(Frozen):
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None  # US dollars; None when the model's price is not known


class Provenance(Frozen):
    grader: str
    analyser: str
    rubric: str
    rubric_digest: str
    model: str | None = None
    prompt_digest: str | None = None
    advisory: bool = False  # the model's dissent changed no level


class Record(Frozen):
    model_config = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    schema_version: Literal[1] = Field(default=1, alias="schema")
    target: str
    commit: str | None = None
    date: Date | None = None
    web_url: str | None = None  # add "/path#L41" to reach a line on its host, at this commit
    subfolder: str = ""  # what was graded, from the repository's root
    content_id: str | None = None  # equal for copies of one code base
    status: Status
    error: str | None = None
    hint: str | None = None
    stale: str | None = None  # why this is an earlier result: the repository is gone, or was not reached
    frameworks: tuple[FrameworkUse, ...] = ()
    systems: tuple[GradedSystem, ...] = ()
    denied_systems: tuple[GradedSystem, ...] = ()  # the rules' systems, while the model's "no agent" stands
    cited_system: System | None = None  # the main system as the model reported it, before it went into `systems`
    agent: Grade | None = None  # whether there is an agent at all, with the levels "none" and "agent"
    grades: dict[str, Grade] = Field(default_factory=dict)
    corrections: tuple[Correction, ...] = ()  # oldest first
    overruled: tuple[Overruled, ...] = ()  # whole systems, which a person says are none
    unread: tuple[Unread, ...] = ()
    not_understood: tuple[Place, ...] = ()  # uses of a framework that led to no agent
    left_out: tuple[LeftOut, ...] = ()
    notices: tuple[Fact, ...] = ()
    usage: Usage = Field(default_factory=Usage)  # what this run paid
    made_by: Provenance | None = None
    # In a profile, the record that it was derived from, so that it can be derived again under other levels.
    source: "Record | None" = Field(default=None, exclude=True, repr=False)

    @property
    def found_systems(self) -> tuple[GradedSystem, ...]:
        """Those that the rules found, whether or not the model denies them."""
        return self.systems or self.denied_systems

    def all_overruled(self) -> list[Overruled]:
        """Systems often share a tool, which is listed once."""
        return list(dict.fromkeys((*self.overruled, *(fact for system in self.systems for fact in system.overruled))))

    def all_grades(self) -> list[Grade]:
        """With that of whether there is an agent."""
        return [grade for grade in (self.agent, *self.grades.values()) if grade]
