"""Tells what a provider's error means: try again, give up on this request, or stop every call."""

import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Literal, NamedTuple

from grader.errors import GraderError
from grader.judge.calls import safe_text
from grader.judge.libraries import litellm
from grader.judge.model_specs import CHOOSE_A_CURRENT_MODEL, ModelSpecs

LONGEST_WAIT = 600  # seconds

# Providers report these under several status codes: a spent quota is a 429 at OpenAI and a 400 at Anthropic.
# Google uses OpenAI's words for a minute's quota too, and then says when to retry; a day's has PerDay in its name.
_SPENT_QUOTA = re.compile(
    r"insufficient_quota|exceeded your current quota(?!.*retry)|quotaId\W+\w*PerDay"
    r"|credit balance is too low|reached your [\w ]{0,30}usage limits",
    re.I | re.S,
)
_BAD_KEY = re.compile(
    r"(missing|invalid|incorrect|unable to locate) (\w+ )?(api.key|credentials)|api.key (is )?not valid"
    r"|credentials were not found",
    re.I,
)
_BAD_MODEL = re.compile(
    r"model_not_found|(invalid|unknown) model"
    r"|model\b.{0,100}(not found|does not exist|has been (deprecated|retired|decommissioned)|end of its life)",
    re.I,
)
_NO_SCHEMA = re.compile(r"response_format|json_schema|output_format|structured output", re.I)
_RETRY_DELAY = re.compile(r"retryDelay\W+(\d+(?:\.\d+)?)s")
_LIBRARY_PREFIX = re.compile(r"^(litellm\.\w+: |\w+Error: |\w+Exception - )+")

_AWS_KEYS = "AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY,"
# Where litellm doesn't read PROVIDER_API_KEY.
_KEY_VARIABLES = {
    "bedrock": f"AWS_BEARER_TOKEN_BEDROCK, {_AWS_KEYS}",
    "sagemaker": _AWS_KEYS,
    "vertex_ai": "VERTEXAI_PROJECT, and set GOOGLE_APPLICATION_CREDENTIALS",
}


class Fault(NamedTuple):
    # `mended` is a refused parameter, which the next try leaves out.
    kind: Literal["passing", "mended", "this_request", "every_request", "no_schema"]
    message: str
    hint: str = ""
    asked_wait: float | None = None  # seconds
    timed_out: bool = False


def diagnose(error: Exception, specs: ModelSpecs) -> Fault:
    fault = _fault(error, specs)
    if fault.kind == "passing" and (wait := _asked_wait(error)) is not None:
        too_long = Fault("every_request", f"the provider asks to wait {wait:,.0f} s", "run again then")
        fault = fault._replace(asked_wait=wait) if wait <= LONGEST_WAIT else too_long
    return fault._replace(message=f"{specs.retirement}; {fault.message}") if specs.is_retired else fault


def _fault(error: Exception, specs: ModelSpecs) -> Fault:
    if own := _own_cause(error):
        return Fault("every_request", safe_text(own.message), own.hint)
    text, status = str(error), getattr(error, "status_code", None)
    said = safe_text(_LIBRARY_PREFIX.sub("", text))
    if isinstance(error, litellm.ContextWindowExceededError):
        return Fault("this_request", f"the request is too long for the model: {said}", "give its --context-tokens")
    if status == 402 or _SPENT_QUOTA.search(text):
        hint = "add credit or raise the limit, then run again"
        return Fault("every_request", f"the provider's quota is spent: {said}", hint)
    if status in (401, 403) or _BAD_KEY.search(text):
        provider = str(specs.provider).removesuffix("_chat")
        variables = _KEY_VARIABLES.get(provider, f"{provider.upper()}_API_KEY")
        hint = f"set {variables} to a key that may use {specs.name}"
        return Fault("every_request", f"the key is missing or was refused: {said}", hint)
    if status in (404, 410) or _BAD_MODEL.search(text):
        hint = "check --model, and that --api-base has its whole path, which often ends in /v1"
        hint = CHOOSE_A_CURRENT_MODEL if specs.is_retired else hint
        return Fault("every_request", f'the provider has no model "{specs.name}": {said}', hint)
    if isinstance(error, litellm.Timeout):
        hint = "raise --model-timeout, or lower --concurrency"
        return Fault("passing", "the model did not answer in time", hint, timed_out=True)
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


def _asked_wait(error: Exception) -> float | None:
    """In seconds. Retry-After holds a number or a date, and Google gives its wait in the body."""
    value = (getattr(error, "litellm_response_headers", None) or {}).get("retry-after", "")
    with suppress(ValueError):
        return max(0, float(value))
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(value).timestamp() - time.time())
    in_body = _RETRY_DELAY.search(str(error))
    return float(in_body[1]) if in_body else None
