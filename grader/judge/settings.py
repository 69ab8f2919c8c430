"""What the user chooses about the judge, and what it hands back."""

from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from grader.facts import Frozen, System
from grader.record import Opinion, Usage

LOCAL = "local"


def is_embedded(model: str) -> bool:
    return model.partition("/")[0] == LOCAL


class Price(NamedTuple):
    """US dollars for a million tokens."""

    input: float
    output: float


class JudgeSettings(Frozen):
    model: str  # a litellm name, `local`, or `local/` and a Hugging Face name or a folder
    cache_folder: Path
    api_base: str | None = None
    advisory: bool = False
    concurrency: int = Field(default=8, gt=0)
    requests_per_minute: float | None = Field(default=None, gt=0)
    max_cost: float | None = Field(default=None, ge=0)  # US dollars, for this run
    price: Price | None = None  # in place of the one that litellm lists
    timeout: float = Field(default=180, gt=0)  # seconds, for each request
    context_tokens: int | None = Field(default=None, gt=0)  # where litellm doesn't know the model's
    dry_run: bool = False
    batch_out: Path | None = None
    batch_in: Path | None = None

    @property
    def is_local(self) -> bool:
        return is_embedded(self.model)

    @property
    def is_batch(self) -> bool:
        return bool(self.batch_in or self.batch_out)

    @property
    def only_advises(self) -> bool:
        """Whether its dissent changes no level. The embedded model is too weak for more."""
        return self.advisory or self.is_local


class Judgement(Frozen):
    """The model's opinions of one target."""

    agent: Opinion  # its level is "agent" or "none"
    opinions: dict[str, Opinion]
    cited_system: System | None = None
    needs: dict[str, tuple[str, ...]] = Field(default_factory=dict)  # by attribute; empty after the second round
    usage: Usage = Field(default_factory=Usage)  # paid in this run; in a dry run, the estimate
    error: str | None = None
    hint: str | None = None

    @property
    def is_final(self) -> bool:
        """Whether asking again would give the same."""
        opinions = (self.agent, *self.opinions.values())
        return not self.needs and all(opinion.missing not in ("failed", "pending") for opinion in opinions)
