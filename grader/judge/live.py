"""Sends one request to the provider, with the only back-off loop."""

import json
import os
import random
from collections.abc import Callable
from typing import Any

from grader.judge.faults import Fault, diagnose, retry_after
from grader.judge.libraries import litellm
from grader.judge.limits import Limits, Unanswered
from grader.judge.model_specs import TOKENIZER_MARGIN, ModelSpecs, count_tokens
from grader.judge.settings import JudgeSettings
from grader.record import Usage

Call = dict[str, Any]  # the body of a chat completion request, without the model
Meter = Callable[[Usage], None]

TRIES = 5
FIRST_DELAY = 1.0  # seconds; it doubles
LONGEST_WAIT = 600
OUTAGE = 3  # this many requests in a row that used up their tries mean that the provider is down
CACHE_WRITE_PREMIUM = 1.25
SERVE_CLAUDE = ("bedrock", "vertex_ai", "openrouter")


class SchemaRefusedError(Unanswered):
    """The provider has no structured output."""


def input_tokens(call: Call) -> int:
    texts = [message["content"] or "" for message in call["messages"]]
    return count_tokens("\n".join([*texts, json.dumps(call.get("response_format", ""), separators=(",", ":"))]))


class LiveModel:
    def __init__(self, settings: JudgeSettings, specs: ModelSpecs, limits: Limits) -> None:
        self._settings = settings
        self._specs = specs
        self._limits = limits
        self._failures_in_a_row = 0

    def complete(self, name: str, call: Call, meter: Meter) -> Any:
        worst_cost = 0.0
        if self._settings.max_cost is not None:
            most_input = int(input_tokens(call) * TOKENIZER_MARGIN * CACHE_WRITE_PREMIUM)
            worst_cost = self._specs.cost(most_input, call["max_tokens"]) or 0
        for attempt in range(TRIES):
            with self._limits.turn(worst_cost):
                try:
                    response = litellm.completion(**self._arguments(call))
                except Exception as error:  # litellm lets the errors of many client libraries through
                    fault, asked_wait = diagnose(error, self._specs), retry_after(error)
                    # A request that we stopped waiting for may still be billed.
                    self._limits.charge(worst_cost if isinstance(error, litellm.Timeout) else 0)
                else:
                    self._account(response, call, meter)
                    return response
            if fault.kind != "passing" or attempt == TRIES - 1:
                break
            if asked_wait is None:
                self._limits.sleep(FIRST_DELAY * 2**attempt * random.uniform(0.75, 1.25))
            elif asked_wait <= LONGEST_WAIT:
                self._limits.hold_everyone(asked_wait)
            else:
                fault = Fault("every_request", f"the provider asks to wait {asked_wait:,.0f} s", "run again then")
                break
        raise self._give_up(fault)

    def _arguments(self, call: Call) -> dict[str, Any]:
        provider = self._specs.provider
        arguments = {
            **call,
            "model": self._specs.route,
            "api_base": self._settings.api_base,
            "timeout": self._settings.timeout,
            "num_retries": 0,  # litellm's own retries come at once, whatever the error and Retry-After say
            "drop_params": True,  # reasoning models take no temperature
        }
        # Claude caches only what is marked, whoever serves it. The others cache a repeated start by themselves.
        if provider == "anthropic" or (provider in SERVE_CLAUDE and "claude" in self._specs.name):
            instructions, *rest = call["messages"]
            cached = [{"type": "text", "text": instructions["content"], "cache_control": {"type": "ephemeral"}}]
            arguments["messages"] = [{"role": "system", "content": cached}, *rest]
        elif provider in ("ollama", "ollama_chat"):
            arguments["num_ctx"] = self._specs.context  # Ollama silently cuts what passes its small default
        elif provider == "openai" and self._settings.api_base and not os.environ.get("OPENAI_API_KEY"):
            arguments["api_key"] = "none"  # one's own server needs no key, but the client insists on one
        return arguments

    def _account(self, response: Any, call: Call, meter: Meter) -> None:
        self._failures_in_a_row = 0
        # Some servers report no usage, which must not make their calls look free.
        read = response.usage.prompt_tokens or input_tokens(call)
        written = response.usage.completion_tokens or sum(
            count_tokens(choice.message.content or "") for choice in response.choices
        )
        cost = self._specs.cost(read, written)
        if cost:
            cost = response._hidden_params.get("response_cost") or cost  # this one knows of cached input
        self._limits.charge(cost or 0)
        meter(Usage(calls=1, input_tokens=read, output_tokens=written, cost=cost))

    def _give_up(self, fault: Fault) -> Unanswered:
        failure = (SchemaRefusedError if fault.kind == "no_schema" else Unanswered)(fault.message, fault.hint)
        self._failures_in_a_row += fault.kind == "passing"
        if fault.kind == "every_request" or self._failures_in_a_row >= OUTAGE:
            self._limits.stop(failure)
        return failure
