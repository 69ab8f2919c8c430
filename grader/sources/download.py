"""Downloads from an index or an archive's address, within a target's limits."""

import base64
import io
import netrc
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO
from urllib.parse import SplitResult, unquote, urlsplit
from urllib.request import url2pathname

import httpx

from grader.sources import web
from grader.sources.faults import GoneError, LimitError, PassingError, SourceError
from grader.sources.limits import MB, Allowance
from grader.sources.target import without_credentials

_MAX_PAGE_BYTES = 128 * MB


class RefusedError(GoneError):
    """The server wants other credentials, so it may well have what was asked for."""

    def __init__(self, message: str, hint: str, status: int = 401) -> None:
        super().__init__(message, hint)
        self.status = status


def _origin(url: SplitResult) -> tuple[str, str]:
    return url.scheme, url.netloc.rpartition("@")[2].lower()


def basic_authorization(user: str, password: str) -> str:
    return "Basic " + base64.b64encode(f"{user}:{password}".encode()).decode()


def local_path(url: str) -> Path:
    """What a file URL names."""
    return Path(url2pathname(urlsplit(url).path))


@dataclass(frozen=True)
class Server:
    """An address that the user gave. Its credentials go to its own host only, even after a redirect."""

    url: str = field(repr=False)
    authorization: str = field(default="", repr=False)
    certificates: str | None = None

    def page(self, url: str, accept: str, allowance: Allowance) -> tuple[str, bytes]:
        """The address after redirects, and the body."""
        body = io.BytesIO()
        with self._opened(url, {"Accept": accept}, allowance) as (final_url, chunks):
            for chunk in chunks:
                body.write(chunk)
                allowance.seconds_left()
                if body.tell() > _MAX_PAGE_BYTES:
                    raise LimitError(f"{without_credentials(url)} is larger than {_MAX_PAGE_BYTES // MB} MB")
        return final_url, body.getvalue()

    def download(self, url: str, file: IO[bytes], allowance: Allowance) -> None:
        with self._opened(url, {"Accept-Encoding": "identity"}, allowance, raw=True) as (_, chunks):
            for chunk in chunks:
                allowance.seconds_left()
                allowance.check_download(file.tell() + len(chunk))
                file.write(chunk)

    @contextmanager
    def _opened(
        self, url: str, headers: Mapping[str, str], allowance: Allowance, raw: bool = False
    ) -> Iterator[tuple[str, Iterable[bytes]]]:
        """`raw` keeps the bytes as they are sent, since some servers call a .tar.gz a tar with gzip encoding."""
        shown = without_credentials(url)
        try:
            own, wanted = urlsplit(self.url), urlsplit(url)
            if wanted.scheme == own.scheme == "file":
                if not local_path(url).is_file():
                    raise GoneError(f"{shown} does not exist")
                with local_path(url).open("rb") as file:
                    yield url, iter(lambda: file.read(MB), b"")
                return
            if wanted.scheme not in ("http", "https"):
                raise SourceError(f"the index links to {shown}, which is not a web address")
            if _origin(own) == _origin(wanted) and (authorization := self.authorization or _login(own)):
                headers = {**headers, "Authorization": authorization}
            address = wanted._replace(netloc=_origin(wanted)[1], fragment="").geturl()
            seconds = min(web.TIMEOUT_SECONDS, allowance.seconds_left())
            with web.client(self.certificates).stream("GET", address, headers=headers, timeout=seconds) as reply:
                if not reply.is_success:
                    raise _http_fault(shown, reply.status_code)
                yield str(reply.url), reply.iter_raw() if raw else reply.iter_bytes()
        except (ValueError, httpx.InvalidURL, httpx.UnsupportedProtocol, httpx.LocalProtocolError):
            raise SourceError(f"{shown} is not a valid address, or its credentials are not valid text") from None
        except httpx.RemoteProtocolError:
            raise PassingError(f"the download of {shown} was cut short", "try again") from None
        except httpx.HTTPError as error:
            raise PassingError(f"{shown}: {error}", "check the network, and try again") from None


def _login(url: SplitResult) -> str:
    if url.username:
        return basic_authorization(unquote(url.username), unquote(url.password or ""))
    with suppress(OSError, netrc.NetrcParseError):
        if entry := netrc.netrc(os.environ.get("NETRC")).hosts.get(url.hostname or ""):
            return basic_authorization(entry[0], entry[2] or "")
    return ""


def _http_fault(url: str, status: int) -> SourceError:
    message = f"{url} answered {status}"
    if web.is_passing(status):
        return PassingError(message, "try again later")
    if status in (401, 403):
        return RefusedError(message, "check your credentials for it", status)
    if status in (404, 410, 451):
        return GoneError(message, "check the name")
    return SourceError(message)
