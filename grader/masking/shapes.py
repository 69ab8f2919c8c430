"""Secrets that their issuers give a shape. Most look random too; these are found even where they don't."""

import re
import warnings
from collections.abc import Iterator
from functools import cache

from grader.masking.values import Span

# Model providers and their neighbours, whose keys the library doesn't know.
_PREFIXED = [
    re.compile(rf"{prefix}(?:(?<![A-Za-z0-9]{prefix})|(?<=\\[nt]{prefix}))(?=[\w-]{{0,200}}[A-Z0-9]|[a-z]{{20}}){rest}")
    for prefixes, rest in (
        (("sk-", "glpat-"), r"[\w-]{16,}"),
        (("xai-", "pplx-", "tvly-", "nvapi-", "AIza"), r"[\w-]{24,}"),
        (("hf_", "gsk_"), r"[A-Za-z0-9]{28,}"),
    )
    for prefix in prefixes
]
_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----((?:(?!-----)[\w\s+/=\\\"',:#-])*+)")
_KEY_LINE = re.compile(r"\\n|([A-Za-z0-9+/=]{16,}|[A-Za-z0-9+/]{2,15}+=+)")
# The library's shapes that lie wholly inside one word, and so can be asked about a word.
_PLUGINS = (
    "aws",
    "discord",
    "github_token",
    "mailchimp",
    "npm",
    "sendgrid",
    "slack",
    "square_oauth",
    "stripe",
    "twilio",
)


def known_shapes(text: str) -> Iterator[Span]:
    for pattern in _PREFIXED:
        yield from (found.span() for found in pattern.finditer(text))
    for key in _PRIVATE_KEY.finditer(text):
        yield from (found.span() for found in _KEY_LINE.finditer(text, *key.span(1)) if found[1])


def has_published_shape(word: str) -> bool:
    return any(pattern.search(word) for pattern in _published())


@cache
def _published() -> list[re.Pattern[str]]:
    """The import takes longer than masking a project does, so only a word that is in doubt pays for it."""
    with warnings.catch_warnings():  # the library sends all warnings to its log as it loads
        from detect_secrets.core.plugins.util import get_mapping_from_secret_type_to_class

        plugins = get_mapping_from_secret_type_to_class().values()
    chosen = [plugin for plugin in plugins if plugin.__module__.rpartition(".")[2] in _PLUGINS]
    return [pattern for plugin in chosen for pattern in getattr(plugin, "denylist", ())]
