"""Gets a validated reply to one request, from the cache or else through instructor."""

import hashlib
import logging
import re
import threading
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

import instructor
from instructor.core import InstructorRetryException
from pydantic import ValidationError

from grader.errors import GraderError, UsageError
from grader.judge.cache import AnswerCache
from grader.judge.calls import Call, Meter, Transport, safe_text
from grader.judge.garbage import GarbageWatch
from grader.judge.limits import Limits, Postponed, SchemaRefusedError, Unanswered, UnusableReply
from grader.judge.model_specs import ModelSpecs
from grader.judge.offline import Batch, DryRun
from grader.judge.prompt import Request
from grader.judge.settings import JudgeSettings
from grader.masking import mask

_FENCE = re.compile(r"\A[^{]*```(?:json)?|```\s*\Z")
MORE_ROOM = 4  # for a reply that was cut short, which mostly means a model that thinks aloud first

# Failures are reported once, masked, by the judge. This log would repeat them with the request's details.
logging.getLogger("instructor").setLevel(logging.CRITICAL)


class Client:
    def __init__(self, settings: JudgeSettings, specs: ModelSpecs, limits: Limits, sample: Request) -> None:
        """`sample` is a small request that any sound model can answer."""
        self.cache_hits = 0
        self._settings = settings
        self._specs = specs
        self._limits = limits
        self._transport = _transport(settings, specs, limits)
        self._cache = AnswerCache(settings.cache_folder)
        self._has_schemas = self._transport.takes_schemas
        self._room_factor = 1
        self._sample = sample
        self._garbage = GarbageWatch(limits)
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
            reply = self._watched_reply(request, meter)
            try:
                self._cache.put(key, reply)
            except GraderError as error:  # further answers would be paid for and lost
                self._limits.stop(Unanswered(error.message, error.hint))
            return reply

    def try_sample(self, meter: Meter) -> None:
        """Raises Unanswered."""
        self._fresh_reply(self._sample, meter)

    def _watched_reply(self, request: Request, meter: Meter) -> dict[str, Any]:
        if not self._is_hosted:
            return self._fresh_reply(request, meter)
        with self._garbage.watching(lambda: self.try_sample(meter)):
            return self._fresh_reply(request, meter)

    def _fresh_reply(self, request: Request, meter: Meter) -> dict[str, Any]:
        if self._has_schemas:
            with suppress(SchemaRefusedError):
                return self._validated(request, instructor.Mode.JSON_SCHEMA, meter)
        reply = self._validated(request, instructor.Mode.MD_JSON, meter)
        self._has_schemas = False
        return reply

    def summary(self) -> list[str]:
        return self._transport.summary()

    def close(self) -> None:
        self._cache.close()

    def _validated(self, request: Request, mode: instructor.Mode, meter: Meter) -> dict[str, Any]:
        name = request.name(self._specs.route)
        calls: list[Call] = []
        most_room = self._specs.most_room(request)

        def complete(**call: Any) -> Any:
            calls.append({**call, "messages": list(call["messages"])})  # instructor goes on to extend the list
            return self._whole_response(name, call, most_room, meter)

        try:
            # No `context`: with one, instructor would render the repository's text as a Jinja template.
            reply = instructor.from_litellm(complete, mode=mode).create(
                response_model=request.form,
                messages=[
                    {"role": "system", "content": request.instructions},
                    {"role": "user", "content": request.evidence},
                ],
                temperature=0,
                max_tokens=min(self._specs.reply_room(request) * self._room_factor, most_room),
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
        return not (self._settings.is_batch or self._settings.dry_run or self._settings.is_local)

    def _whole_response(self, name: str, call: Call, most_room: int, meter: Meter) -> Any:
        """Catches what instructor would take for bad JSON and pay for again."""
        response = self._transport.complete(name, call, meter)
        was_cut_short = response.choices and response.choices[0].finish_reason == "length"
        if was_cut_short and self._is_hosted and call["max_tokens"] < most_room:
            room = min(call["max_tokens"] * MORE_ROOM, most_room)
            response = self._transport.complete(name, {**call, "max_tokens": room}, meter)
            if response.choices and response.choices[0].finish_reason != "length":
                self._room_factor = MORE_ROOM  # so that the other targets aren't paid for twice
        if not response.choices:
            raise UnusableReply("the model's reply was empty")
        choice = response.choices[0]
        if choice.finish_reason == "length":
            hint = "give its --context-tokens, or choose a model that thinks less"
            raise UnusableReply("the model's reply was cut short", hint)
        extras = getattr(choice.message, "provider_specific_fields", None) or {}
        refusal = getattr(choice.message, "refusal", None) or extras.get("refusal")
        if refusal or choice.finish_reason == "content_filter":
            raise UnusableReply(f"the model refused: {safe_text(refusal or 'its content filter stopped the reply')}")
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
    return UnusableReply(
        f"the model's reply is not valid: {safe_text(problem)}", "run again, or choose a stronger model"
    )


def _transport(settings: JudgeSettings, specs: ModelSpecs, limits: Limits) -> Transport:
    if settings.is_batch:
        if settings.dry_run or settings.max_cost is not None:
            option = "--dry-run" if settings.dry_run else "--max-cost"
            raise UsageError(f"{option} doesn't go with a batch", "estimate with --dry-run alone; a batch costs half")
        return Batch(specs, settings.batch_in, settings.batch_out)
    if settings.dry_run:
        return DryRun(specs)
    if settings.max_cost is not None and specs.cost(1, 1) is None:
        hint = "give --price INPUT,OUTPUT, in US dollars for a million tokens"
        raise UsageError(f'--max-cost needs a price, and none is known for "{settings.model}"', hint)
    from grader.judge.live import LiveModel  # a batch doesn't wait for litellm's import

    if settings.is_local:
        from grader.judge.local import register

        register()
    return LiveModel(settings, specs, limits)
