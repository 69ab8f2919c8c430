"""Who may ask, from where, and what a browser may do with the answer."""

import hashlib
from collections.abc import Mapping
from urllib.parse import urlencode, urlsplit

from flask import abort, g, redirect, request
from werkzeug import Response

from grader.review.reviewer import Reviewer

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
TAB_OWNER = "as"  # in an address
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
        self._is_shared = len(tokens) > 1

    def admit(self) -> Response | None:
        """Runs before every request, and sets `g.reviewer`."""
        if _host_name(request.headers.get("Host", "")) not in (*LOOPBACK_NAMES, self._base.hostname):
            abort(400, "This server doesn't answer to that name. Start it with --public-url to give it one.")
        bearer = request.authorization.token if request.authorization else None
        token = request.args.get("token") or bearer or self._token_of_tab()
        if (reviewer := self._reviewers.get(_digest(token))) is None:
            abort(401, "Open your link, which `grader review serve` printed. Each start prints new ones.")
        if request.method not in ("GET", "HEAD") and not self._is_from_own_page(by_script=token == bearer):
            abort(403, "This request did not come from one of this server's pages.")
        if request.method == "GET" and "token" in request.args:
            return self._sign_in(token, reviewer)
        g.reviewer = reviewer
        return None

    def name_reviewer(self, endpoint: str, values: dict[str, object]) -> None:
        """A browser's tabs share their cookies, so each link says whose page it is on."""
        if self._is_shared and endpoint != "static" and "reviewer" in g:
            values[TAB_OWNER] = g.reviewer.name

    def _token_of_tab(self) -> str:
        """A colleague's address opens as one's own page. Nothing is ever saved under another name than the page's."""
        latest = request.cookies.get(self._cookie, "")
        if (owner := request.args.get(TAB_OWNER)) is None:
            return latest
        return request.cookies.get(self._cookie_of(owner), latest if request.method == "GET" else "")

    def _cookie_of(self, name: str) -> str:
        return f"{self._cookie}-{_digest(name).hex()[:12]}"

    def _is_from_own_page(self, by_script: bool) -> bool:
        if request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin":
            return False
        origin = request.headers.get("Origin")
        if origin is None:
            return by_script  # no other site can make a browser send the Authorization header
        return origin.partition("://")[2] in (request.headers["Host"], self._base.netloc)

    def _sign_in(self, token: str, reviewer: Reviewer) -> Response:
        """Moves the token from the address, which is copied and shared, to a cookie."""
        kept = {name: value for name, value in request.args.items() if name not in ("token", TAB_OWNER)}
        query = urlencode(kept | {TAB_OWNER: reviewer.name} if self._is_shared else kept)
        path = request.path if request.url_rule else "/"
        response = redirect(f"{path}?{query}" if query else path, 303)
        for name in (self._cookie, self._cookie_of(reviewer.name)):
            response.set_cookie(name, token, httponly=True, samesite="Lax", secure=self._base.scheme == "https")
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
