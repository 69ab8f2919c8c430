"""Finds a Python package on the indexes that pip or uv is set to use, through the simple repository API."""

import datetime
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import parse_sdist_filename, parse_wheel_filename
from packaging.version import Version

from grader.sources.download import RefusedError, Server, local_path
from grader.sources.faults import GoneError, SourceError
from grader.sources.limits import Allowance
from grader.sources.python_indexes import Index, configured_indexes
from grader.sources.release import Release, upload_date
from grader.sources.target import without_credentials

_ACCEPT = "application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html;q=0.2, text/html;q=0.1"


@dataclass(frozen=True)
class _Link:
    url: str
    yanked: bool = False
    uploaded: str | None = None
    sha256: str | None = None


class _Offer(NamedTuple):
    version: Version
    yanked: bool
    preference: int
    release: Release


def find_release(name: str, version: str | None, as_of: datetime.date | None, allowance: Allowance) -> Release:
    """The newest that is neither yanked nor a pre-release, as pip would choose. A wheel is preferred to source."""
    releases = _releases(name, allowance)
    try:
        wanted = SpecifierSet(f"=={version}" if version else "")
    except InvalidSpecifier:
        raise SourceError(f'"{version}" is not a version', "write it as pypi:name==1.2.3") from None
    fitting = [
        (not yanked, not number.is_prerelease, number, preference, -order, release)
        for order, (number, yanked, preference, release) in enumerate(releases)
        if wanted.contains(number, prereleases=True)
        and (version or not yanked)
        and (as_of is None or (release.date is not None and release.date < as_of))
    ]
    if fitting:
        return max(fitting)[-1]
    if as_of:
        raise SourceError(f"the index shows no such release from before {as_of}")
    newest = max(number for number, *_ in releases)
    if version:
        raise SourceError(f"the index has no version {version}", f"the newest is {newest}")
    raise GoneError("every release has been yanked", f"name one, as in pypi:{name}=={newest}")


def _releases(name: str, allowance: Allowance) -> list[_Offer]:
    groups = configured_indexes()
    for group in groups:
        if offers := [offer for index in group for offer in _offers(index, name, allowance)]:
            return offers
    indexes = ", ".join(without_credentials(index.url) for group in groups for index in group) or "no index"
    raise GoneError(f"no such package on {indexes}", "check the name")


def _offers(index: Index, name: str, allowance: Allowance) -> Iterator[_Offer]:
    try:
        links = _links(index, index.page_of(name), allowance)
    except GoneError as error:
        # After an expired login, the next index might give a public package of the same name.
        if isinstance(error, RefusedError) and not index.means_absent(error.status):
            raise
        return
    for link in links:
        if described := _describe(unquote(urlsplit(link.url).path.rpartition("/")[2]), name):
            number, preference = described
            checksum = ("sha256", link.sha256) if link.sha256 else None
            release = Release(index, link.url, str(number), upload_date(link.uploaded), checksum)
            yield _Offer(number, link.yanked, preference, release)


def _describe(filename: str, name: str) -> tuple[Version, int] | None:
    """The file's version, and how much it is preferred: a pure wheel, any wheel, source."""
    with suppress(ValueError):
        if filename.endswith(".whl"):
            project, version, _, tags = parse_wheel_filename(filename)
            preference = 2 if any(tag.platform == "any" for tag in tags) else 1
        else:
            (project, version), preference = parse_sdist_filename(filename), 0
        return (version, preference) if project == name else None
    return None


def _links(server: Server, url: str, allowance: Allowance) -> list[_Link]:
    if url.startswith("file:") and (folder := local_path(url)).is_dir():
        if not (folder / "index.html").exists():
            return [_Link(file.as_uri()) for file in sorted(folder.iterdir())]
        url = (folder / "index.html").as_uri()
    url, body = server.page(url, _ACCEPT, allowance)
    if body.lstrip().startswith(b"{"):
        return [
            _Link(
                urljoin(url, file["url"]),
                bool(file.get("yanked")),
                file.get("upload-time"),
                file["hashes"].get("sha256"),
            )
            for file in json.loads(body)["files"]
        ]
    page = _HtmlPage(url)
    page.feed(body.decode(errors="replace"))
    return page.links


class _HtmlPage(HTMLParser):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._url = url
        self.links: list[_Link] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag == "a" and (href := attributes.get("href")):
            sha256 = href.partition("#sha256=")[2]
            self.links.append(
                _Link(urljoin(self._url, href), "data-yanked" in attributes, attributes.get("data-upload-time"), sha256)
            )
