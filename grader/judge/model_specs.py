"""What is known of the chosen model: its provider, its room and its price."""

import difflib
import os
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from grader.errors import UsageError
from grader.evidence import Budget
from grader.evidence.follow_up import SECOND_ROUND_GROWTH
from grader.judge.current_models import CHEAP, STRONG
from grader.judge.model_table import (
    Listing,
    count_tokens,
    is_open_model_of_openai,
    listed_models,
    listed_provider_and_name,
    listing,
)
from grader.judge.parameters import Parameters
from grader.judge.prompt import Request
from grader.judge.settings import LOCAL, JudgeSettings, Price

DEFAULT_LOCAL_MODEL = "ibm-granite/granite-3.3-2b-instruct"
LOCAL_CONTEXT = 1600  # more is slow on a processor, and a small model makes no use of it
ASSUMED_CONTEXT = 32_768
TOKENIZER_MARGIN = 1.3  # another model's tokenizer may cut code this much finer than the one counted with
ANSWER_TOKENS = 300  # room for each question
FACT_TOKENS = 2400  # room for the main system, with some forty tools
THINKING_TOKENS = 8000
MILLION = 1_000_000
CHOOSE_A_CURRENT_MODEL = f"choose a current model, such as {STRONG} or {CHEAP}"
LEAST_FOR_ALL, LEAST_FOR_ONE, MOST_FOR_ONE = 4000, 250, 2500  # tokens of evidence


@dataclass(frozen=True)
class ModelSpecs:
    provider: str | None  # None for a name that only a batch file can carry
    name: str  # as the provider knows it
    context: int
    listed: Listing
    price: Price | None

    @property
    def route(self) -> str:
        return f"{self.provider}/{self.name}"

    @property
    def last_day(self) -> date | None:
        return date.fromisoformat(day) if (day := self.listed.get("deprecation_date")) else None

    @property
    def is_retired(self) -> bool:
        """This stops nothing, since a gateway or a contract may keep the model going."""
        return self.last_day is not None and self.last_day <= date.today()

    @property
    def retirement(self) -> str:
        """Empty if no day is set."""
        verb = "was" if self.is_retired else "will be"
        return f"{self.name} {verb} retired on {self.last_day}, by litellm's table" if self.last_day else ""

    @property
    def may_think(self) -> bool:
        return bool(self.listed.get("supports_reasoning")) if self.listed else self.provider != LOCAL

    @property
    def parameters(self) -> Parameters:
        """Models that think refuse a temperature, or go round in circles at 0. OpenAI's also refuse `max_tokens`."""
        on_azure = self.provider == "azure"
        thinks = self.may_think and (bool(self.listed) or on_azure or "gemini" in self.name)
        renames = thinks and (on_azure or self.provider == "openai")
        return Parameters(not thinks, "max_completion_tokens" if renames else "max_tokens")

    def cost(self, input_tokens: int, output_tokens: int) -> float | None:
        return self.price and (input_tokens * self.price.input + output_tokens * self.price.output) / MILLION

    def reply_room(self, request: Request) -> int:
        return min(_answer_room(request) + THINKING_TOKENS * self.may_think, self.most_room(request))

    def most_room(self, request: Request) -> int:
        """An unlisted model gets what the request leaves of its context, so that thinking costs it no evidence."""
        if most := self.listed.get("max_output_tokens"):
            return int(most)
        left = self.context - TOKENIZER_MARGIN * count_tokens(request.instructions + request.evidence)
        return max(_answer_room(request), int(left))

    def budget(self, whole: Request, singles: Iterable[Request]) -> Budget:
        """One request for all questions if it fits, the second round included; else one for each."""

        def room(empty: Request) -> int:
            reply = self.reply_room(empty) if self.listed.get("max_output_tokens") else _answer_room(empty)
            free = (self.context - reply) / TOKENIZER_MARGIN - count_tokens(empty.instructions)
            return int(free if self.provider == LOCAL else free / SECOND_ROUND_GROWTH)

        if room(whole) >= LEAST_FOR_ALL:
            return Budget(tokens=min(room(whole), Budget().tokens))
        tokens = min(MOST_FOR_ONE, *map(room, singles))
        if tokens < LEAST_FOR_ONE:
            raise UsageError(
                f"a context of {self.context:,} tokens leaves no room for code beside the rubric",
                "raise --context-tokens, or choose a larger model",
            )
        return Budget(tokens=tokens, split=True)


def _answer_room(request: Request) -> int:
    return ANSWER_TOKENS * len(request.questions) + FACT_TOKENS * request.asks_for_facts


def specs_of(settings: JudgeSettings) -> ModelSpecs:
    if settings.is_local:
        name = os.path.expanduser(settings.model.partition("/")[2]) or DEFAULT_LOCAL_MODEL
        return ModelSpecs(LOCAL, name, settings.context_tokens or LOCAL_CONTEXT, {}, Price(0, 0))
    provider, name = listed_provider_and_name(settings.model)
    # Importing litellm takes two seconds. A dry run only needs it to say what is wrong with a name.
    if not (settings.is_batch or (settings.dry_run and provider)):
        provider, name = _route_of(settings)
    provider = provider or ("openai" if settings.api_base else None)
    if settings.model == f"openai/{name}" and is_open_model_of_openai(name):
        name = settings.model
    listed = listing(provider, name)
    context = settings.context_tokens or listed.get("max_input_tokens") or ASSUMED_CONTEXT
    return ModelSpecs(provider, name, context, listed, settings.price or _listed_price(listed))


def _listed_price(listed: Listing) -> Price | None:
    read, written = listed.get("input_cost_per_token"), listed.get("output_cost_per_token")
    return None if read is None or written is None else Price(read * MILLION, written * MILLION)


def _route_of(settings: JudgeSettings) -> tuple[str | None, str]:
    from grader.judge.libraries import litellm

    try:
        name, provider, *_ = litellm.get_llm_provider(settings.model)
    except litellm.BadRequestError:
        if settings.api_base:
            return None, settings.model
        close = difflib.get_close_matches(settings.model, listed_models(), n=1, cutoff=0.8)
        hint = f"write it as provider/name, such as {STRONG} or ollama_chat/qwen3, or give --api-base"
        raise UsageError(f'unknown model "{settings.model}"', f"did you mean {close[0]}?" if close else hint) from None
    return provider, name
