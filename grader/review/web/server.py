"""Serves the pages, with a link for each reviewer."""

import ipaddress
import logging
import secrets
import socket
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from urllib.parse import urlsplit

from waitress.server import create_server

from grader.errors import UsageError
from grader.review.independence import independent_review
from grader.review.reviewer import Reviewer
from grader.review.web.access import Access
from grader.review.web.app import create_app
from grader.store.database import connect

MAX_REQUEST_BYTES = 64 * 1024


class ReviewServer:
    """Listens from the moment that it is made, so its links work as soon as they are printed."""

    def __init__(self, store: Path, reviewers: Sequence[Reviewer], host: str, port: int, public_url: str | None):
        connect(store).close()
        public = _public_address(public_url) if public_url else None
        listener = _listen(host, port)
        address, port = ipaddress.ip_address(listener.getsockname()[0]), listener.getsockname()[1]
        name = socket.gethostname() if address.is_unspecified else host
        base = public or f"http://{f'[{name}]' if ':' in name else name}:{port}"

        tokens = {secrets.token_urlsafe(24): reviewer for reviewer in reviewers}
        self._store, self._is_independent = store, any(reviewer.independent for reviewer in reviewers)
        self.is_loopback = address.is_loopback
        self.links = {reviewer.name: f"{base}/?token={token}" for token, reviewer in tokens.items()}
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns whenever a request waits for a thread
        self._server = create_server(
            create_app(store, Access(tokens, base, port)),
            sockets=[listener],
            ident="grader",
            max_request_body_size=MAX_REQUEST_BYTES,
        )

    def run(self) -> None:
        with independent_review(self._store) if self._is_independent else nullcontext():
            self._server.run()


def _listen(host: str, port: int) -> socket.socket:
    if not host.strip():
        raise UsageError("--host is empty")  # which the socket library would take for every interface
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        hint = "choose another --port (0 picks a free one), or check --host"
        raise UsageError(f"can't listen on {host}, port {port}: {error.strerror}", hint) from error


def _public_address(text: str) -> str:
    problem = UsageError(f'"{text}" is not the address of a site', "write it like https://review.example.org")
    try:
        url = urlsplit(text.strip())
    except ValueError as error:
        raise problem from error
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/") or "@" in url.netloc:
        raise problem
    return f"{url.scheme}://{url.netloc.lower()}"
