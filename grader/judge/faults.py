"""Tells what a provider's error means: try again, give up on this request, or stop every call."""

import os
import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Literal, NamedTuple

from grader.errors import GraderError
from grader.judge.libraries import litellm
from grader.judge.model_specs import ModelSpecs
from grader.masking import mask
from grader.text import printable

# Providers report these under several status codes: a spent quota is a 429 at OpenAI and a 400 at Anthropic.
_SPENT_QUOTA = re.compile(
    r"insufficient_quota|exceeded your current quota(?!.*retry)|credit balance is too low", re.I | re.S
)
_BAD_KEY = re.compile(r"(missing|invalid|incorrect) (\w+ )?(api.key|credentials)|api.key (is )?not valid", re.I)
_BAD_MODEL = re.compile(r"model_not_found|(invalid|unknown) model|model\b.{0,100}(not found|does not exist)", re.I)
_NO_SCHEMA = re.compile(r"response_format|json_schema|output_format|structured output", re.I)
_LIBRARY_PREFIX = re.compile(r"^(litellm\.\w+: |\w+Error: |\w+Exception - )+")


class Fault(NamedTuple):
    kind: Literal["passing", "this_request", "every_request", "no_schema"]
    message: str
    hint: str = ""


def diagnose(error: Exception, specs: ModelSpecs) -> Fault:
    if own := _own_cause(error):
        return Fault("every_request", safe_text(own.message), own.hint)
    text, status = str(error), getattr(error, "status_code", None)
    said = safe_text(_LIBRARY_PREFIX.sub("", text))
    if isinstance(error, litellm.ContextWindowExceededError):
        return Fault("this_request", f"the request is too long for the model: {said}", "give its --context-tokens")
    if status == 402 or _SPENT_QUOTA.search(text):
        return Fault("every_request", f"the provider's quota is spent: {said}", "add credit, then run again")
    if status in (401, 403) or _BAD_KEY.search(text):
        hint = f"set {str(specs.provider).upper().removesuffix('_CHAT')}_API_KEY to a key that may use {specs.name}"
        return Fault("every_request", f"the key is missing or was refused: {said}", hint)
    if status == 404 or _BAD_MODEL.search(text):
        hint = "check --model, and that --api-base has its whole path, which often ends in /v1"
        return Fault("every_request", f'the provider has no model "{specs.name}": {said}', hint)
    if isinstance(error, litellm.Timeout):
        return Fault("passing", "the model did not answer in time", "raise --model-timeout, or lower --concurrency")
    if status == 429:
        return Fault("passing", f"the provider's rate limit was reached: {said}", "set --requests-per-minute")
    if isinstance(status, int) and status >= 500:
        return Fault(
            "passing", f"the provider failed or was not reached: {said}", "check --api-base, or run again later"
        )
    return Fault("no_schema" if _NO_SCHEMA.search(text) else "this_request", f"the request was rejected: {said}")


def _own_cause(error: BaseException | None) -> GraderError | None:
    """litellm wraps what the local provider raises."""
    while error is not None and not isinstance(error, GraderError):
        error = error.__cause__ or error.__context__
    return error


def retry_after(error: Exception) -> float | None:
    """The seconds that the provider asked for, as a number or as a date."""
    value = (getattr(error, "litellm_response_headers", None) or {}).get("retry-after", "")
    with suppress(ValueError):
        return max(0, float(value))
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(value).timestamp() - time.time())
    return None


def safe_text(text: str) -> str:
    """A provider's words, short and without keys: some servers repeat the key that they refuse."""
    for name, value in os.environ.items():
        if name.endswith(("_KEY", "_TOKEN", "_SECRET")) and len(value) >= 8:
            text = text.replace(value, "***")
    return printable(" ".join(mask(text[:2000]).partition("Traceback (most recent")[0].split()))[:300]
