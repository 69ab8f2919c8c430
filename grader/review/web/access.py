"""Who may ask, from where, and what a browser may do with the answer."""

import hashlib
from collections.abc import Mapping
from urllib.parse import urlencode, urlsplit

from flask import abort, g, redirect, request
from werkzeug import Response

from grader.review.reviewer import Reviewer

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # with no-referrer, a browser sends "Origin: null" on its own forms
    "X-Content-Type-Options": "nosniff",
}


class Access:
    def __init__(self, tokens: Mapping[str, Reviewer], base_url: str, port: int) -> None:
        # Looking up a digest takes a time that says nothing about the token.
        self._reviewers = {_digest(token): reviewer for token, reviewer in tokens.items()}
        self._base = urlsplit(base_url)
        self._cookie = f"grader-{port}"  # a host's ports share their cookies

    def mark_incomplete(self) -> Response | None:
        """Runs before every request, and sets `g.reviewer`."""
        if _host_name(request.headers.get("Host", "")) not in (*LOOPBACK_NAMES, self._base.hostname):
            abort(400, "This server doesn't answer to that name. Start it with --public-url to give it one.")
        bearer = request.authorization.token if request.authorization else None
        token = request.args.get("token") or bearer or request.cookies.get(self._cookie, "")
        if (reviewer := self._reviewers.get(_digest(token))) is None:
            abort(401, "Open your link, which `grader review serve` printed. Each start prints new ones.")
        if request.method not in ("GET", "HEAD") and not self._is_from_own_page(by_script=token == bearer):
            abort(403, "This request did not come from one of this server's pages.")
        if request.method == "GET" and "token" in request.args:
            return self._sign_in(token)
        g.reviewer = reviewer
        return None

    def _is_from_own_page(self, by_script: bool) -> bool:
        if request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin":
            return False
        origin = request.headers.get("Origin")
        if origin is None:
            return by_script  # no other site can make a browser send the Authorization header
        return origin.partition("://")[2] in (request.headers["Host"], self._base.netloc)

    def _sign_in(self, token: str) -> Response:
        """Moves the token from the address, which is copied and shared, to a cookie."""
        query = urlencode([(name, value) for name, value in request.args.items() if name != "token"])
        path = request.path if request.url_rule else "/"
        response = redirect(f"{path}?{query}" if query else path, 303)
        response.set_cookie(self._cookie, token, httponly=True, samesite="Lax", secure=self._base.scheme == "https")
        return response


def protect(response: Response) -> Response:
    response.headers.update(HEADERS)
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def _host_name(header: str) -> str | None:
    try:
        url = urlsplit(f"//{header}")
    except ValueError:
        return None
    return url.hostname if url.netloc == header and "@" not in header else None
