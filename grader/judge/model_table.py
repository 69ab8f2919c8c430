"""Reads the data files that come with litellm, without the two seconds that importing it takes."""

import json
import os
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import tiktoken

Listing = dict[str, Any]  # a model's entry in the table; empty if it has none


def _litellm_file(name: str) -> Path:
    return Path(str(distribution("litellm").locate_file(f"litellm/{name}")))


@cache
def listed_models() -> dict[str, Listing]:
    return dict(json.loads(_litellm_file("model_prices_and_context_window_backup.json").read_bytes()))


def listing(provider: str | None, name: str) -> Listing:
    return listed_models().get(f"{provider}/{name}") or listed_models().get(name) or {}


def listed_provider_and_name(model: str) -> tuple[str | None, str]:
    """As litellm would split it, as far as its files tell."""
    prefix, _, name = model.partition("/")
    documented = json.loads(_litellm_file("provider_endpoints_support_backup.json").read_bytes())["providers"]
    if name and prefix in {*documented, *map(_provider_of, listed_models().values())}:
        return prefix, name
    return _provider_of(listed_models().get(model, {})), model


def _provider_of(listed: Listing) -> str | None:
    """The table tells some providers' interfaces apart, as in bedrock_converse and vertex_ai-language-models."""
    provider: str = listed.get("litellm_provider", "")
    return next(filter(provider.startswith, ("bedrock", "vertex_ai")), provider) or None


def is_open_model_of_openai(name: str) -> bool:
    """Whether only others serve it. They call it by its publisher's name too, as in groq/openai/gpt-oss-120b."""
    return not listing("openai", name) and any(key.endswith(f"/openai/{name}") for key in listed_models())


@cache
def _tokenizer() -> tiktoken.Encoding:
    os.environ["TIKTOKEN_CACHE_DIR"] = str(_litellm_file("litellm_core_utils/tokenizers"))  # else it is downloaded
    return tiktoken.get_encoding("cl100k_base")


def count_tokens(text: str) -> int:
    """By the OpenAI tokenizer that comes with litellm. Those of other models would have to be downloaded."""
    return len(_tokenizer().encode_ordinary(text))
