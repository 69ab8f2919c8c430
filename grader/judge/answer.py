"""The form of a model's reply, and how a reply becomes opinions."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, create_model, model_validator

from grader.common.text import counted, printable
from grader.facts import CapUnit, OutsideText, Place, Reach, Starter
from grader.record import Opinion
from grader.scoring.agent_question import AGENT, NO_AGENT
from grader.scoring.rubric import Attribute, Level

# A rubric's names and labels have no hyphen, so these can't clash with them.
INSUFFICIENT = "insufficient-evidence"
NEEDS = "evidence-needed"
MAIN_SYSTEM = "main-system"

_NO = Level(id=NO_AGENT, label="no_agent", words="no agent", description="There is none, as defined above.")
AGENT_QUESTION = Attribute(
    title="Agent",
    question="Is there an agent at all?",
    levels=(_NO, Level(id=AGENT, label="has_agent", words="agent", description="There is at least one.")),
)

MAX_REASON = 600
BRIEF_REASON = (30, 200)  # characters; allowed fewer, a small model only names a label
MAX_CITATIONS = 6
MAX_NEEDS = 12


def _without_titles(schema: dict[str, Any]) -> None:
    """The schema is paid for with every request, and its titles only repeat its keys."""
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)


class Form(BaseModel):
    model_config = ConfigDict(json_schema_extra=_without_titles)


class CitedTool(Form):
    name: str
    effects: list[Literal["runs_code", "deletes", "sends", "pays", "writes_files", "network"]]
    reach: Reach
    approval: Literal["allowed", "sometimes", "asked", "unknown"]
    brings: OutsideText | None = None
    lines: list[int]


class CitedTrigger(Form):
    name: str
    who: Starter
    brings: OutsideText | None = None
    line: int


class CitedLoop(Form):
    line: int
    cap: float | None
    unit: CapUnit = "steps"
    cap_line: int | None = None


class CitedSystem(Form):
    entry: int
    triggers: list[CitedTrigger]
    tools: list[CitedTool]
    all_tools_seen: bool
    loop: CitedLoop | None


def reply_form(
    questions: Mapping[str, Attribute], lines_shown: int, *, brief: bool, with_facts: bool
) -> type[BaseModel]:
    """`brief` is for constrained decoding, which enforces limits that hosted models refuse in a schema."""

    class Answer(Form):
        reason: str
        level: str
        lines: list[int]

        @model_validator(mode="after")
        def _cites_what_was_shown(self) -> Self:
            needs_proof = self.level not in (INSUFFICIENT, _NO.label)
            if needs_proof and not any(1 <= line <= lines_shown for line in self.lines):
                raise ValueError(f"cite at least one of the lines 1 to {lines_shown}")
            return self

    fields: dict[str, Any] = {}
    if with_facts:  # first, so that the levels can rest on them; optional, since the levels stand without them
        fields["main_system"] = (CitedSystem | None, Field(alias=MAIN_SYSTEM, default=None))
    for index, (name, question) in enumerate(questions.items()):
        labels = tuple(level.label for level in question.levels)
        parts: dict[str, Any] = {"level": Literal[labels if brief else (*labels, INSUFFICIENT)]}
        if brief:
            parts["reason"] = Annotated[str, Field(min_length=BRIEF_REASON[0], max_length=BRIEF_REASON[1])]
            line = Annotated[int, Field(ge=1, le=lines_shown)]
            parts["lines"] = Annotated[list[line], Field(min_length=1, max_length=2)]
        fields[f"answer_{index}"] = (create_model(f"A{index}", __base__=Answer, **parts), Field(alias=name))
    if not brief:
        fields["needs"] = (list[str], Field(alias=NEEDS, default_factory=list))
    return create_model("Grades", __base__=Form, **fields)


def opinions_in(
    reply: Mapping[str, Any], questions: Mapping[str, Attribute], places: Sequence[Place]
) -> dict[str, Opinion]:
    return {name: _opinion(reply[name], question, places) for name, question in questions.items()}


def needs_in(reply: Mapping[str, Any], opinions: Mapping[str, Opinion]) -> dict[str, tuple[str, ...]]:
    needs = tuple(reply.get(NEEDS, ())[:MAX_NEEDS])
    return {name: needs for name, opinion in opinions.items() if needs and opinion.missing == "insufficient"}


def denies_agent(opinions: Mapping[str, Opinion]) -> bool:
    return AGENT in opinions and opinions[AGENT].level == NO_AGENT


def _opinion(answer: Mapping[str, Any], question: Attribute, places: Sequence[Place]) -> Opinion:
    numbers = dict.fromkeys(answer["lines"])
    cited = tuple(places[number - 1] for number in numbers if 1 <= number <= len(places))
    reason = printable(" ".join(answer["reason"].split()))[:MAX_REASON]
    if stray := len(numbers) - len(cited):
        reason += f" ({counted(stray, 'citation')} matched no line that was shown.)"
    level = {level.label: level.id for level in question.levels}.get(answer["level"])
    return Opinion(
        level=level, missing=None if level else "insufficient", reason=reason, evidence=cited[:MAX_CITATIONS]
    )
