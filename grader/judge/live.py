"""Sends one request to the provider, and again while its faults may pass."""

import os
import threading
from typing import Any

import tenacity

from grader.common.text import counted
from grader.judge.calls import Call, Meter, dollars, input_tokens
from grader.judge.faults import Fault, diagnose
from grader.judge.libraries import litellm
from grader.judge.limits import Limits, Postponed, SchemaRefusedError, Unanswered, total
from grader.judge.model_specs import TOKENIZER_MARGIN, ModelSpecs
from grader.judge.model_table import count_tokens
from grader.judge.parameters import Parameters
from grader.judge.settings import JudgeSettings
from grader.record import Usage

TRIES = 5
FIRST_DELAY = 1.0  # seconds; it doubles
OUTAGE = 3  # this many requests in a row that used up their tries mean that the provider is down
CACHE_WRITE_PREMIUM = 1.25
SERVE_CLAUDE = ("bedrock", "vertex_ai", "azure_ai", "openrouter")


class LiveModel:
    def __init__(self, settings: JudgeSettings, specs: ModelSpecs, limits: Limits) -> None:
        # This asks about the provider, since litellm says no for every model that it doesn't list.
        known = None if settings.is_local else litellm.get_supported_openai_params(specs.name, specs.provider)
        self.takes_schemas = known is None or "response_format" in known
        self._settings = settings
        self._specs = specs
        self._limits = limits
        self._parameters = specs.parameters
        self._failures_in_a_row = 0
        self._timed_out = Usage()
        self._lock = threading.Lock()

    def complete(self, name: str, call: Call, meter: Meter) -> Any:
        faults: list[Fault] = []
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_result(lambda got: isinstance(got, Fault) and got.kind in ("passing", "mended")),
            stop=tenacity.stop_after_attempt(TRIES),
            wait=tenacity.wait_exponential(FIRST_DELAY) + tenacity.wait_random(0, FIRST_DELAY / 2),
            sleep=lambda seconds: self._pause(faults[-1], seconds),
            retry_error_callback=lambda _: faults[-1],
        )
        try:
            outcome = retrying(self._try_once, call, meter, faults)
        except Postponed:
            # A request that timed out has failed, even if --max-cost then leaves nothing for another try.
            outcome = next((fault for fault in faults if fault.timed_out), None)
            if outcome is None:
                raise
        if isinstance(outcome, Fault):
            raise self._give_up(outcome)
        return outcome

    def summary(self) -> list[str]:
        calls, cost = self._timed_out.calls, self._timed_out.cost
        at_most = f", at up to {dollars(cost)}" if cost else ""
        return [f"{counted(calls, 'call')} timed out and may still be billed{at_most}."] if calls else []

    def _try_once(self, call: Call, meter: Meter, faults: list[Fault]) -> Any:
        """The response, or else the fault, which is also added to `faults`."""
        with self._limits.turn(self._worst_cost(call) if self._settings.max_cost is not None else 0):
            sent = self._parameters
            try:
                response = litellm.completion(**self._arguments(sent.applied_to(call)))
            except Exception as error:  # litellm lets the errors of many client libraries through
                fault = diagnose(error, self._specs)
                if fault.timed_out:
                    self._account_for_time_out(call)
                elif fault.kind in ("this_request", "no_schema") and self._learns_from(str(error), sent):
                    fault = fault._replace(kind="mended")
                faults.append(fault)
                return fault
            self._account(response, call, meter)
            return response

    def _worst_cost(self, call: Call) -> float:
        most_input = int(input_tokens(call) * TOKENIZER_MARGIN * CACHE_WRITE_PREMIUM)
        return self._specs.cost(most_input, call["max_tokens"]) or 0

    def _learns_from(self, complaint: str, sent: Parameters) -> bool:
        """Whether the next try will differ. What one call has learnt holds for all."""
        with self._lock:
            self._parameters = self._parameters.after_refusal(complaint)
            return self._parameters != sent

    def _pause(self, fault: Fault, back_off: float) -> None:
        if fault.asked_wait is not None:
            self._limits.hold_everyone(fault.asked_wait)
        elif fault.kind == "passing":
            self._limits.sleep(back_off)

    def _arguments(self, call: Call) -> dict[str, Any]:
        provider = self._specs.provider
        arguments = {
            **call,
            "model": self._specs.route,
            "api_base": self._settings.api_base,
            "timeout": self._settings.timeout,
            "num_retries": 0,  # litellm's own retries come at once, whatever the error and Retry-After say
            "drop_params": True,  # those that litellm knows the provider not to have
        }
        # Claude caches only what is marked, whoever serves it. The others cache a repeated start by themselves.
        if provider == "anthropic" or (provider in SERVE_CLAUDE and "claude" in self._specs.name):
            instructions, *rest = call["messages"]
            cached = [{"type": "text", "text": instructions["content"], "cache_control": {"type": "ephemeral"}}]
            arguments["messages"] = [{"role": "system", "content": cached}, *rest]
        elif provider in ("ollama", "ollama_chat"):
            arguments["model"] = f"ollama_chat/{self._specs.name}"  # the other route hides that a reply was cut short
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
        if cost and not self._settings.price:
            cost = response._hidden_params.get("response_cost") or cost  # this one knows of cached input
        self._limits.charge(cost or 0)
        meter(Usage(calls=1, input_tokens=read, output_tokens=written, cost=cost))

    def _account_for_time_out(self, call: Call) -> None:
        """The provider may finish, and bill, a request that we stopped waiting for."""
        cost = self._worst_cost(call)
        self._limits.charge(cost)
        with self._lock:
            self._timed_out = total([self._timed_out, Usage(calls=1, cost=cost)])

    def _give_up(self, fault: Fault) -> Unanswered:
        failure = (SchemaRefusedError if fault.kind == "no_schema" else Unanswered)(fault.message, fault.hint)
        self._failures_in_a_row += fault.kind == "passing"
        if fault.kind == "every_request" or self._failures_in_a_row >= OUTAGE:
            self._limits.stop(failure)
        return failure
