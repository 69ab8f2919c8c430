"""The HTTP client for package indexes, archives and the services that list repositories."""

import ssl
from functools import cache

import httpx

TIMEOUT_SECONDS = 60


@cache
def client(certificates: str | None = None) -> httpx.Client:
    """Follows the user's proxy settings, and trusts the system's certificates unless a file of others is named."""
    return httpx.Client(
        headers={"User-Agent": "grader"},
        verify=ssl.create_default_context(cafile=certificates),
        timeout=TIMEOUT_SECONDS,
        follow_redirects=True,
    )


def is_passing(status: int) -> bool:
    """Whether the same request may work later."""
    return status in (408, 429) or status >= 500
