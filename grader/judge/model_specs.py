"""What is known of the chosen model: its provider, its room and its price."""

import difflib
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from grader.errors import UsageError
from grader.evidence import Budget
from grader.evidence.follow_up import SECOND_ROUND_GROWTH
from grader.judge.libraries import litellm
from grader.judge.prompt import Request
from grader.judge.settings import LOCAL, JudgeSettings

DEFAULT_LOCAL_MODEL = "ibm-granite/granite-3.3-2b-instruct"
LOCAL_CONTEXT = 1600  # more is slow on a processor, and a small model makes no use of it
ASSUMED_CONTEXT = 32_768
TOKENIZER_MARGIN = 1.3  # another model's tokenizer may cut code this much finer than the one counted with
ANSWER_TOKENS = 300  # room for each question
FACT_TOKENS = 2400  # room for the main system, with some forty tools
THINKING_TOKENS = 8000
LEAST_FOR_ALL, LEAST_FOR_ONE, MOST_FOR_ONE = 4000, 250, 2500  # tokens of evidence


@dataclass(frozen=True)
class ModelSpecs:
    provider: str | None  # None for a name that only a batch file can carry
    name: str  # as the provider knows it
    context: int
    listed: dict[str, Any]  # its entry in litellm's table; empty if it has none

    @property
    def route(self) -> str:
        return f"{self.provider}/{self.name}"

    def cost(self, input_tokens: int, output_tokens: int) -> float | None:
        if self.provider == LOCAL:
            return 0
        prices = self.listed.get("input_cost_per_token"), self.listed.get("output_cost_per_token")
        return None if prices[0] is None or prices[1] is None else input_tokens * prices[0] + output_tokens * prices[1]

    def reply_room(self, request: Request) -> int:
        thinks = self.listed.get("supports_reasoning") and "claude" not in self.name  # Claude does only when told to
        room = (
            ANSWER_TOKENS * len(request.questions)
            + FACT_TOKENS * request.asks_for_facts
            + (THINKING_TOKENS if thinks else 0)
        )
        return min(room, self.listed.get("max_output_tokens") or room)

    def budget(self, whole: Request, singles: Iterable[Request]) -> Budget:
        """One request for all questions if it fits, the second round included; else one for each."""

        def room(empty: Request) -> int:
            free = (self.context - self.reply_room(empty)) / TOKENIZER_MARGIN - count_tokens(empty.instructions)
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


def count_tokens(text: str) -> int:
    """By the OpenAI tokenizer that comes with litellm. Those of other models would have to be downloaded."""
    return int(litellm.token_counter(text=text))


def specs_of(settings: JudgeSettings) -> ModelSpecs:
    if settings.is_local:
        name = os.path.expanduser(settings.model.partition("/")[2]) or DEFAULT_LOCAL_MODEL
        return ModelSpecs(LOCAL, name, settings.context_tokens or LOCAL_CONTEXT, {})
    provider, name = _provider_and_name(settings)
    listed = litellm.model_cost.get(f"{provider}/{name}") or litellm.model_cost.get(name) or {}
    context = settings.context_tokens or listed.get("max_input_tokens") or ASSUMED_CONTEXT
    return ModelSpecs(provider, name, context, listed)


def _provider_and_name(settings: JudgeSettings) -> tuple[str | None, str]:
    try:
        name, provider, *_ = litellm.get_llm_provider(settings.model)
    except litellm.BadRequestError:
        if settings.api_base:
            return "openai", settings.model
        if settings.batch_out or settings.batch_in:
            return None, settings.model
        close = difflib.get_close_matches(settings.model, litellm.model_cost, n=1, cutoff=0.8)
        hint = "write it as provider/name, such as anthropic/claude-sonnet-4-5 or ollama_chat/qwen3, or give --api-base"
        raise UsageError(f'unknown model "{settings.model}"', f"did you mean {close[0]}?" if close else hint) from None
    return provider, name
