"""Which indexes pip and uv are set to use, and in what order.

Settings come from the user's files and environment. The working folder may be a graded repository, so it has no say.
"""

import configparser
import os
import re
import sys
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs

from grader.sources.decoding import decode
from grader.sources.download import Server, basic_authorization
from grader.sources.faults import SourceError

_PYPI = "https://pypi.org/simple"
_YES = ("1", "true", "yes", "on")


@dataclass(frozen=True)
class Index(Server):
    is_flat: bool = False  # one page lists the files of all packages
    ignored_statuses: tuple[int, ...] = ()

    @property
    def host(self) -> str | None:
        return urlsplit(self.url).hostname

    def page_of(self, package: str) -> str:
        return self.url if self.is_flat else f"{self.url.rstrip('/')}/{package}/"

    def means_absent(self, status: int) -> bool:
        """Whether this refusal only says that it has no such package, as PyTorch's 403 does."""
        return status in self.ignored_statuses or (status, self.host) == (403, "download.pytorch.org")


@dataclass(frozen=True)
class _UvSettings:
    """From the variables, or from one file."""

    indexes: list[Index]
    defaults: list[Index]
    find_links: list[Index]
    no_index: bool


def configured_indexes() -> list[list[Index]]:
    """In groups. The first group that has a package is the only one that counts for it.

    uv stops at its first index that has the package, so each of its indexes is a group. pip pools all of its own.
    """
    pip, uv = _pip_settings(), [_uv_variables(), *_uv_files()]
    uv_default = [index for settings in uv for index in settings.defaults][:1]
    pip_urls = pip.get("index-url", "" if uv_default else _PYPI).split() + pip.get("extra-index-url", "").split()
    defaults = [uv_default, [Index(_address(url)) for url in pip_urls]]
    if os.environ.get("PIP_INDEX_URL") and not uv[0].defaults:
        defaults.reverse()  # a variable outranks a file
    # Where only one of the two tools is set to a private index, the other must not lead to PyPI first.
    defaults.sort(key=lambda group: any(index.host == "pypi.org" for index in group))
    groups = [*([index] for settings in uv for index in settings.indexes), *defaults]
    if pip.get("no-index", "").lower() in _YES or any(settings.no_index for settings in uv):
        groups = []
    *earlier, last = [group for group in groups if group] or [[]]
    links = [Index(_address(url), is_flat=True) for url in pip.get("find-links", "").split()]
    groups = [*earlier, [*last, *links, *(index for settings in uv for index in settings.find_links)]]
    return [[replace(index, certificates=pip.get("cert")) for index in group] for group in groups]


def _address(url_or_path: str, base: Path = Path()) -> str:
    return url_or_path if "://" in url_or_path else (base / os.path.expanduser(url_or_path)).resolve().as_uri()


def _user_config() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or os.environ.get("APPDATA") or Path.home() / ".config")


def _pip_settings() -> dict[str, str]:
    variables = {"REQUESTS_CA_BUNDLE": "cert"}
    for setting in ("index-url", "extra-index-url", "find-links", "no-index", "cert"):
        variables[f"PIP_{setting.upper().replace('-', '_')}"] = setting
    return _pip_files() | {setting: os.environ[name] for name, setting in variables.items() if os.environ.get(name)}


def _pip_files() -> dict[str, str]:
    """In pip's order, where later files win."""
    named = os.environ.get("PIP_CONFIG_FILE", "")
    if named == os.devnull:
        return {}
    system = [*platformdirs.site_config_dir("pip", False, multipath=True).split(os.pathsep), "/etc"]
    user = [Path.home() / ".pip", _user_config() / "pip", platformdirs.user_config_path("pip", False, roaming=True)]
    folders: list[str | Path] = [*system, *([] if os.path.exists(named) else user), sys.prefix]
    parser = configparser.RawConfigParser()
    try:
        parser.read(
            [*(Path(folder, "pip.ini" if os.name == "nt" else "pip.conf") for folder in folders), named], "utf-8-sig"
        )
    except (configparser.Error, UnicodeError):  # its text would quote the line, credentials and all
        raise SourceError("pip's configuration can't be read", "`pip config list` says what is wrong") from None
    sections = (parser[section] for section in ("global", "install", "download") if section in parser)
    return {key.replace("_", "-"): value for section in sections for key, value in section.items()}


def _uv_variables() -> _UvSettings:
    def indexes(*variables: str) -> list[dict[str, str]]:
        """Each is `URL` or `NAME=URL`."""
        words = " ".join(os.environ.get(variable, "") for variable in variables)
        return [found.groupdict("") for found in re.finditer(r"(?:(?P<name>[\w.-]+)=)?(?P<url>\S+)", words)]

    defaults = [index | {"default": True} for index in indexes("UV_DEFAULT_INDEX", "UV_INDEX_URL")]
    links = os.environ.get("UV_FIND_LINKS", "").replace(",", " ").split()
    return _uv_table({"index": [*indexes("UV_INDEX", "UV_EXTRA_INDEX_URL"), *defaults], "find-links": links}, Path())


def _uv_files() -> Iterator[_UvSettings]:
    """In uv's order, where earlier files win."""
    if named := os.environ.get("UV_CONFIG_FILE"):
        paths = [Path(named)]
    elif os.environ.get("UV_NO_CONFIG", "").lower() in _YES:
        paths = []
    else:
        system = (os.environ.get("XDG_CONFIG_DIRS") or os.environ.get("PROGRAMDATA") or "/etc/xdg").split(os.pathsep)
        paths = [Path(folder, "uv", "uv.toml") for folder in (str(_user_config()), *system, "/etc") if folder]
    for path in filter(os.path.isfile, paths):
        try:
            yield _uv_table(tomllib.loads(decode(path.read_bytes())), path.parent)
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            # To go on without it would be to ask PyPI for what may be a private package.
            raise SourceError(f"uv's configuration in {path} can't be read", "`uv pip list` says why") from None


def _uv_table(table: Mapping[str, Any], base: Path) -> _UvSettings:
    entries = list(table.get("index", ()))
    sections = (table.get("pip", {}), table)
    for section in sections:
        entries += ({"url": url} for url in section.get("extra-index-url", ()))
        entries += [{"url": section["index-url"], "default": True}] if "index-url" in section else []
    return _UvSettings(
        [_uv_index(entry, base) for entry in entries if not (entry.get("default") or entry.get("explicit"))],
        [_uv_index(entry, base) for entry in entries if entry.get("default")],
        [Index(_address(url, base), is_flat=True) for section in sections for url in section.get("find-links", ())],
        any(section.get("no-index") for section in sections),
    )


def _uv_index(entry: Mapping[str, Any], base: Path) -> Index:
    name = re.sub(r"[^A-Z0-9]", "_", entry.get("name", "").upper())
    user, password = (os.environ.get(f"UV_INDEX_{name}_{part}", "") for part in ("USERNAME", "PASSWORD"))
    return Index(
        _address(entry["url"], base),
        basic_authorization(user, password) if user or password else "",
        is_flat=entry.get("format") == "flat",
        ignored_statuses=tuple(entry.get("ignore-error-codes", ())),
    )
