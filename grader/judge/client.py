"""Gets a validated reply to one request, from the cache or else through instructor."""

import hashlib
import re
import threading
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from pydantic import ValidationError

from grader.errors import GraderError, UsageError
from grader.judge.cache import AnswerCache
from grader.judge.faults import safe_text
from grader.judge.libraries import InstructorRetryException, instructor, litellm
from grader.judge.limits import Limits, Postponed, Unanswered
from grader.judge.live import Call, LiveModel, Meter, SchemaRefusedError
from grader.judge.model_specs import ModelSpecs
from grader.judge.offline import Batch, DryRun
from grader.judge.prompt import Request
from grader.judge.settings import JudgeSettings
from grader.masking import mask

_FENCE = re.compile(r"\A[^{]*```(?:json)?|```\s*\Z")
MORE_ROOM = 4  # for a reply that was cut short, which mostly means a model that thinks aloud first


class Client:
    def __init__(self, settings: JudgeSettings, specs: ModelSpecs, limits: Limits) -> None:
        self.cache_hits = 0
        self._settings = settings
        self._specs = specs
        self._limits = limits
        self._transport = _transport(settings, specs, limits)
        self._cache = AnswerCache(settings.cache_folder)
        self._has_schemas = not self._is_hosted or _takes_schemas(specs)
        self._lock = threading.Lock()
        self._in_flight: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def reply(self, request: Request, meter: Meter) -> dict[str, Any]:
        """Raises Unanswered. Copies of one code base wait for each other, and pay once."""
        name = request.name(self._specs.route)
        address = self._settings.api_base or ""
        # An address with a secret in it is not stored, yet must not share a key with another such.
        key = f"{name} {address if mask(address) == address else hashlib.sha256(address.encode()).hexdigest()}"
        with self._lock:
            turn = self._in_flight.setdefault(name, threading.Lock())
        with turn:
            with suppress(ValidationError):
                reply = request.form.model_validate(self._cache.get(key)).model_dump(by_alias=True)
                with self._lock:
                    self.cache_hits += 1
                return reply
            reply = self.fresh_reply(request, meter)
            try:
                self._cache.put(key, reply)
            except GraderError as error:  # further answers would be paid for and lost
                self._limits.stop(Unanswered(error.message, error.hint))
            return reply

    def fresh_reply(self, request: Request, meter: Meter) -> dict[str, Any]:
        if self._has_schemas:
            with suppress(SchemaRefusedError):
                return self._validated(request, instructor.Mode.JSON_SCHEMA, meter)
        reply = self._validated(request, instructor.Mode.MD_JSON, meter)
        self._has_schemas = False
        return reply

    def summary(self) -> list[str]:
        return self._transport.summary() if isinstance(self._transport, Batch) else []

    def close(self) -> None:
        self._cache.close()

    def _validated(self, request: Request, mode: instructor.Mode, meter: Meter) -> dict[str, Any]:
        name = request.name(self._specs.route)
        calls: list[Call] = []

        def complete(**call: Any) -> Any:
            calls.append({**call, "messages": list(call["messages"])})  # instructor goes on to extend the list
            return self._whole_response(name, call, meter)

        try:
            # No `context`: with one, instructor would render the repository's text as a Jinja template.
            reply = instructor.from_litellm(complete, mode=mode).create(
                response_model=request.form,
                messages=[
                    {"role": "system", "content": request.instructions},
                    {"role": "user", "content": request.evidence},
                ],
                temperature=0,
                max_tokens=self._specs.reply_room(request),
                max_retries=1 if self._is_hosted else 0,
            )
        except InstructorRetryException as error:
            failure = _failure(error.__cause__)
        else:
            return {key: _masked(value) for key, value in reply.model_dump(by_alias=True).items()}
        if calls and isinstance(self._transport, Batch) and not isinstance(failure, Postponed):
            self._transport.queue(name, calls[0])
        raise failure  # outside the handler, so that it keeps no link to instructor's error and its arguments

    @property
    def _is_hosted(self) -> bool:
        """Whether asking again could help."""
        return isinstance(self._transport, LiveModel) and not self._settings.is_local

    def _whole_response(self, name: str, call: Call, meter: Meter) -> Any:
        """Catches what instructor would take for bad JSON and pay for again."""
        response = self._transport.complete(name, call, meter)
        if not response.choices:
            raise Unanswered("the model's reply was empty")
        if response.choices[0].finish_reason == "length" and self._is_hosted:
            room = min(call["max_tokens"] * MORE_ROOM, self._specs.listed.get("max_output_tokens") or 1 << 20)
            response = self._transport.complete(name, {**call, "max_tokens": room}, meter)
        choice = response.choices[0]
        if choice.finish_reason == "length":
            raise Unanswered("the model's reply was cut short", "choose a model that thinks less, or has more room")
        extras = getattr(choice.message, "provider_specific_fields", None) or {}
        refusal = getattr(choice.message, "refusal", None) or extras.get("refusal")
        if refusal or choice.finish_reason == "content_filter":
            raise Unanswered(f"the model refused: {safe_text(refusal or 'its content filter stopped the reply')}")
        # Some servers, and whoever answers a batch by hand, put the JSON in a Markdown fence.
        choice.message.content = _FENCE.sub("", choice.message.content or "")
        return response


def _masked(value: Any) -> Any:
    """The free text of a reply may repeat a secret."""
    if isinstance(value, dict):
        return {key: mask(each) if key in ("reason", "name") else _masked(each) for key, each in value.items()}
    return list(map(_masked, value)) if isinstance(value, list) else value


def _failure(cause: BaseException | None) -> Unanswered:
    if isinstance(cause, Unanswered):
        return type(cause)(cause.message, cause.hint)
    if isinstance(cause, OSError):
        return Unanswered(f"can't write the batch file: {cause.strerror}")
    problem = str(cause)
    if isinstance(cause, ValidationError):
        first = cause.errors()[0]
        problem = f"{'.'.join(map(str, first['loc']))} {first['msg']}"
    return Unanswered(f"the model's reply is not valid: {safe_text(problem)}", "run again, or choose a stronger model")


def _takes_schemas(specs: ModelSpecs) -> bool:
    """Asks about the provider, since litellm says no for every model that it doesn't list."""
    parameters = litellm.get_supported_openai_params(specs.name, specs.provider)
    return parameters is None or "response_format" in parameters


def _transport(settings: JudgeSettings, specs: ModelSpecs, limits: Limits) -> LiveModel | Batch | DryRun:
    if settings.batch_in or settings.batch_out:
        if settings.dry_run or settings.max_cost is not None:
            option = "--dry-run" if settings.dry_run else "--max-cost"
            raise UsageError(f"{option} doesn't go with a batch", "estimate with --dry-run alone; a batch costs half")
        return Batch(specs, settings.batch_in, settings.batch_out)
    if settings.dry_run:
        return DryRun(specs)
    if settings.max_cost is not None and specs.cost(1, 1) is None:
        raise UsageError(f'--max-cost needs a price, and none is known for "{settings.model}"', "leave it out")
    if settings.is_local:
        from grader.judge.local import register

        register()
    return LiveModel(settings, specs, limits)
