"""One call to a model, and what can take it: a provider, a batch or an estimate."""

import json
import os
from collections.abc import Callable
from typing import Any, Protocol

from grader.common.text import printable
from grader.judge.model_table import count_tokens
from grader.masking import mask
from grader.record import Usage

Call = dict[str, Any]  # the body of a chat completion request, without the model
Meter = Callable[[Usage], None]


class Transport(Protocol):
    takes_schemas: bool

    def complete(self, name: str, call: Call, meter: Meter) -> Any:
        """A chat completion. Raises Unanswered."""

    def summary(self) -> list[str]:
        """What the user should know at the end of the run, besides the usage."""


def input_tokens(call: Call) -> int:
    texts = [message["content"] or "" for message in call["messages"]]
    return count_tokens("\n".join([*texts, json.dumps(call.get("response_format", ""), separators=(",", ":"))]))


def dollars(amount: float | None) -> str:
    if amount is None:
        return "at a price that is not known"
    return f"${amount:,.2f}" if amount >= 1 else f"${amount:.4f}"


def safe_text(text: str) -> str:
    """A provider's words, short and without keys: some servers repeat the key that they refuse."""
    for name, value in os.environ.items():
        if name.endswith(("_KEY", "_TOKEN", "_SECRET")) and len(value) >= 8:
            text = text.replace(value, "***")
    return printable(" ".join(mask(text[:2000]).partition("Traceback (most recent")[0].split()))[:300]
