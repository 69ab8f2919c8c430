"""Packages that only wrap a compiled program, whose source is elsewhere."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.facts import Unread
from grader.frameworks.ungraded import load_ungraded
from grader.sources.snapshot import Snapshot

# An npm package gets its program from a package for each platform, or downloads it.
GETS_A_PROGRAM = re.compile(rb'darwin|"postinstall": *"node ')
FOR_ONE_PLATFORM = re.compile(rb"^Tag: \S+-(?!any$)\w+$", re.M)
# These look at package.json, and at the head of a wheel's METADATA.
NAME = re.compile(r'"name": *"([^"]{1,214})"|^Name: (\S+)', re.M)
SAYS_AGENT = re.compile(r'(?:"description": *"|^Summary: )[^"\n]{0,300}?\b(?:agent|agentic|assistant)\b', re.I | re.M)
REPOSITORY = re.compile(
    r'"repository": *(?:\{[^{}]{0,500}?"url": *)?"([^"]{1,300})"'
    r"|^Project-URL: (?:repository|source(?: code)?|code|github), *(\S{1,300})",
    re.I | re.M,
)
HOME_PAGE = re.compile(
    r'(?:"homepage": *"|^Home-page: |^Project-URL: home\w*, *)(https://(?:github|gitlab)\.com/[^"\s]+)', re.I | re.M
)
ADDRESS = re.compile(r"(?:git\+)?(?:\w+://(?:git@)?|git@)([\w.-]+)[:/]([\w.-]+/[\w.-]+?)(?:\.git)?(?:[/#].*)?")


class Wrapper(NamedTuple):
    manifest: Unread
    is_an_agent: bool  # by its name, or by its own description


def wrappers(snapshot: Snapshot) -> Iterator[Wrapper]:
    known = {package for program in load_ungraded().programs.values() for package in program.packages}
    for path in _manifests(snapshot):
        text = snapshot.text(path)
        name = NAME.search(text)
        is_an_agent = bool(SAYS_AGENT.search(text)) or bool(name and (name[1] or name[2]) in known)
        what = "agent, which is not analysed" if is_an_agent else "program, which may use a model and is not analysed"
        source = f"; its source is at {repository}" if (repository := _repository(text)) else ""
        yield Wrapper(Unread(path=path, why=f"only wraps a compiled {what}{source}"), is_an_agent)


def _manifests(snapshot: Snapshot) -> Iterator[str]:
    manifest = posixpath.join(snapshot.subfolder, "package.json")
    if manifest in snapshot.paths and b'"bin"' in (text := snapshot.source(manifest)) and GETS_A_PROGRAM.search(text):
        yield manifest
    wheel = next((path for path in snapshot.paths if path.endswith(".dist-info/WHEEL") and path.count("/") == 1), "")
    metadata = posixpath.join(posixpath.dirname(wheel), "METADATA")
    if wheel and metadata in snapshot.paths and FOR_ONE_PLATFORM.search(snapshot.source(wheel)):
        yield metadata


def _repository(metadata: str) -> str | None:
    """As an address that can be graded."""
    found = REPOSITORY.search(metadata) or HOME_PAGE.search(metadata)
    written = found[found.lastindex or 0] if found else ""
    if short := re.fullmatch(r"(?:github:)?([\w.-]+/[\w.-]+)", written):
        return f"https://github.com/{short[1]}"
    return f"https://{address[1]}/{address[2]}" if (address := ADDRESS.fullmatch(written)) else None
