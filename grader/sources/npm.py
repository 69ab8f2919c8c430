"""Finds a package on the registry that npm is set to use."""

import base64
import datetime
import json
import os
import re
import shutil
from pathlib import Path
from urllib.parse import quote, urlsplit

from packaging.version import Version

from grader.sources.decoding import decode
from grader.sources.download import Server, basic_authorization
from grader.sources.faults import GoneError, SourceError
from grader.sources.limits import Allowance
from grader.sources.release import Release, upload_date


def find_release(name: str, version: str | None, as_of: datetime.date | None, allowance: Allowance) -> Release:
    """`version` may be a tag, and is `latest` if None."""
    server = _registry(name)
    # Only the full document has the dates.
    package = json.loads(server.page(server.url + quote(name, safe="@"), "application/json", allowance)[1])
    versions, tags, times = (package.get(key) or {} for key in ("versions", "dist-tags", "time"))
    if not versions:
        raise GoneError("the package has been unpublished")
    chosen = tags.get(version or "latest", (version or "").removeprefix("v"))
    if as_of:
        earlier = [number for number in versions if (upload_date(times.get(number)) or as_of) < as_of]
        if chosen not in earlier:
            stable = [number for number in earlier if re.fullmatch(r"\d+\.\d+\.\d+", number)]
            if version or not stable:
                raise SourceError(f"the registry shows no such release from before {as_of}")
            chosen = max(stable, key=Version)
    if chosen not in versions:
        raise SourceError(f"the registry has no version {version or 'latest'}", f"the latest is {tags.get('latest')}")
    dist = versions[chosen]["dist"]
    return Release(server, dist["tarball"], chosen, upload_date(times.get(chosen)), _checksum(dist))


def _checksum(dist: dict[str, str]) -> tuple[str, str] | None:
    if found := re.match(r"(sha512|sha256)-(\S+)", dist.get("integrity") or ""):
        return found[1], base64.b64decode(found[2]).hex()
    return ("sha1", dist["shasum"]) if dist.get("shasum") else None


def _registry(name: str) -> Server:
    settings = _settings()
    scope = name.partition("/")[0]
    url = settings.get(f"{scope}:registry") or settings.get("registry") or "https://registry.npmjs.org"
    url = url.rstrip("/") + "/"
    return Server(url, _authorization(url, settings), settings.get("cafile"))


def _authorization(registry: str, settings: dict[str, str]) -> str:
    """Credentials are set for an address or for any folder above it, as in `//host/path/:_authToken`."""
    url = urlsplit(registry)
    folders = url.path.rstrip("/").split("/")
    for end in range(len(folders), 0, -1):
        address = f"//{url.netloc}{'/'.join(folders[:end])}"
        for prefix in (f"{address}/:", f"{address}:"):
            if token := settings.get(f"{prefix}_authToken"):
                return f"Bearer {token}"
            if login := settings.get(f"{prefix}_auth"):
                return f"Basic {login}"
            if password := settings.get(f"{prefix}_password"):
                return basic_authorization(settings.get(f"{prefix}username", ""), base64.b64decode(password).decode())
    return ""


def _settings() -> dict[str, str]:
    """From npm's own, global and user's files and the environment, where later ones win.

    The working folder may be a graded repository, so it has no say.
    """
    variables = {
        key if key.startswith("//") else key.lower(): value
        for name, value in os.environ.items()
        if name.lower().startswith("npm_config_") and value and (key := name[len("npm_config_") :])
    }
    built_in = _read_npmrc(_built_in_file())
    own = _read_npmrc((built_in | variables).get("userconfig") or "~/.npmrc") | variables
    known = built_in | own
    global_file = known.get("globalconfig") or Path(known.get("prefix") or _default_prefix(), "etc", "npmrc")
    return built_in | _read_npmrc(global_file) | own


def _installed(program: str) -> Path | None:
    found = shutil.which(program)
    return Path(found).resolve() if found else None


def _built_in_file() -> Path | None:
    """Debian and Homebrew say in it where the global file is."""
    npm = _installed("npm")
    return npm and (npm.parent / "node_modules" / "npm" if os.name == "nt" else npm.parent.parent) / "npmrc"


def _default_prefix() -> str | Path:
    node = _installed("node") or Path("/usr/local/bin/node")
    return os.environ.get("PREFIX") or (node.parent if os.name == "nt" else node.parent.parent)


def _read_npmrc(path: str | Path | None) -> dict[str, str]:
    if not path or not os.path.isfile(file := os.path.expanduser(path)):
        return {}
    text = re.sub(r"\$\{(\w+)\??\}", lambda name: os.environ.get(name[1], ""), decode(Path(file).read_bytes()))
    settings = re.findall(r"""(?m)^[ \t]*([^\s;#=]+)[ \t]*=[ \t]*["']?([^\n"';#]*)""", text)
    return {key: value.strip() for key, value in settings}
