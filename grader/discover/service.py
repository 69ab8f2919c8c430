"""A JSON API, asked one request at a time and never sooner than it allows."""

import re
import time
from collections.abc import Callable, Mapping
from typing import Any

import httpx
import tenacity

from grader.errors import GraderError, UsageError
from grader.sources import web

TRIES = 5
FIRST_PAUSE_SECONDS = 0.25
SECONDARY_LIMIT_SECONDS = 60


class ServiceError(GraderError):
    """The service gave no answer that can be used."""


class NotFoundError(ServiceError):
    pass


class _TryLaterError(Exception):
    """Its text says why. `pause` gives the wait before the next try."""

    def __init__(self, why: str, pause: tenacity.wait.wait_base | None = None) -> None:
        super().__init__(why)
        self.pause = pause or tenacity.wait_exponential(FIRST_PAUSE_SECONDS)


class Service:
    def __init__(
        self, name: str, url: str, max_wait: float, tell: Callable[[str], None], headers: Mapping[str, str] = {}
    ) -> None:
        if not re.fullmatch(r"https?://[\w.:\[\]-]+(/\S*)?", url):
            raise UsageError(f"the address of {name} must be an http or https URL, without credentials")
        self.name = name
        self._max_wait = max_wait
        self._tell = tell
        self._url = url.rstrip("/")
        self._headers = headers
        self._spent_until: dict[str, float] = {}

    def get(self, path: str, **parameters: str | int) -> Any:
        quota = path if path.startswith("search/") else "core"  # GitHub counts each kind of search apart
        if (pause := self._spent_until.pop(quota, 0) - time.time()) > 0:
            self._announce_wait(pause, "its rate limit is used up")
            time.sleep(pause)
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(_TryLaterError),
            stop=tenacity.stop_after_attempt(TRIES),
            wait=lambda tries: _last_fault(tries).pause(tries),
            before_sleep=lambda tries: self._announce_wait(tries.upcoming_sleep, str(_last_fault(tries))),
            reraise=True,
        )
        try:
            reply = retrying(self._ask, path, parameters)
        except _TryLaterError as why:
            raise ServiceError(f"gave up on {self.name} after {TRIES} tries: {why}", "try again later") from None
        self._spent_until[quota] = _reset_time(reply)
        return self._json(reply)

    def _ask(self, path: str, parameters: Mapping[str, str | int]) -> httpx.Response:
        try:
            reply = web.client().get(f"{self._url}/{path}", params=parameters, headers=self._headers)
        except httpx.HTTPError as error:
            raise _TryLaterError(f"it can't be reached ({str(error) or type(error).__name__})") from None
        if not reply.is_success:
            raise self._fault(reply)
        return reply

    def _announce_wait(self, seconds: float, why: str) -> None:
        if seconds > self._max_wait:
            raise ServiceError(
                f"{self.name} needs a wait of {seconds:.0f} s: {why}", "allow that with --max-wait, or try again later"
            )
        if seconds >= 5:
            self._tell(f"Waiting {seconds:.0f} s for {self.name}: {why}")

    def _json(self, reply: httpx.Response) -> Any:
        try:
            return reply.json()
        except ValueError:
            raise ServiceError(f"{self.name} did not answer in JSON", "check its address") from None

    def _fault(self, reply: httpx.Response) -> Exception:
        status, message = reply.status_code, _message(reply)
        retry_after = reply.headers.get("retry-after", "")
        asked = tenacity.wait_fixed(int(retry_after)) if retry_after.isdecimal() else None
        if status in (403, 429):
            if not asked and (reset := _reset_time(reply)):
                return _TryLaterError("its rate limit is used up", tenacity.wait_exponential(min=reset - time.time()))
            if asked or status == 429 or "rate limit" in message.lower():
                pause = asked or tenacity.wait_exponential(SECONDARY_LIMIT_SECONDS)
                return _TryLaterError("it asks for fewer requests", pause)
        if web.is_passing(status):
            return _TryLaterError(f"it answered {status}: {message}", asked)
        if status in (404, 410, 451):
            return NotFoundError(f"{self.name} knows nothing at {reply.url.path}", "check the name")
        hint = "check GITHUB_TOKEN" if status in (401, 403) and "Authorization" in self._headers else ""
        return ServiceError(f"{self.name} answered {status}: {message}", hint)


def _last_fault(tries: tenacity.RetryCallState) -> _TryLaterError:
    fault = tries.outcome and tries.outcome.exception()
    assert isinstance(fault, _TryLaterError)
    return fault


def _reset_time(reply: httpx.Response) -> float:
    """When requests are allowed again, or 0 if they still are."""
    reset = reply.headers.get("x-ratelimit-reset", "")
    return int(reset) + 1 if reply.headers.get("x-ratelimit-remaining") == "0" and reset.isdecimal() else 0


def _message(reply: httpx.Response) -> str:
    try:
        body = reply.json()
        return "; ".join(each["message"] for each in (body, *body.get("errors", ())) if "message" in each)[:500]
    except (ValueError, TypeError, AttributeError):
        return reply.reason_phrase
