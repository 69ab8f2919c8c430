"""Reads a target as a person wrote it: LOCATION[@REF][#SUBFOLDER]."""

import os
import posixpath
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from grader.errors import UsageError
from grader.masking import mask
from grader.sources.selection import CODE_SUFFIXES, points_outside, storable
from grader.sources.target import FORGES, SCP_ADDRESS, Kind, Target, without_credentials

ARCHIVE_SUFFIXES = (".zip", ".whl", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tbz2", ".tar.xz", ".txz")
_FILE_SUFFIXES = (*CODE_SUFFIXES, ".yaml", ".yml", ".json")
_MAX_LENGTH = 4096
_FORMS = "write it as owner/name, a git URL, pypi:name or npm:name, or give a path that exists"

_PYPI = re.compile(r"([A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?)(?:\[[\w, -]*\])?(?:\s*(?:==|@)\s*(\w[\w.!+-]*))?", re.ASCII)
_NPM = re.compile(r"((?:@\w[\w.-]*/)?\w[\w.-]*)(?:@(\w[\w.+-]*))?", re.ASCII)
_PACKAGE_PAGE = re.compile(
    r"https://(?:www\.)?(?:(pypi)\.org/project/([^/]+)(?:/([^/]+))?|npmjs\.com/package/(.+?)(?:/v/([^/]+))?)/?"
)
_SHORTHAND = re.compile(r"([A-Za-z0-9][\w-]*)/([\w.-]+)(?:/([^@]*))?(?:@(.+))?", re.ASCII)
_URL = re.compile(r"(?:git\+)?((?:https?|ssh|git|file)://[^/]*)(/.*)", re.IGNORECASE)
_HOST_FIRST = re.compile(r"[A-Za-z0-9][\w-]*(?:\.[\w-]+)*\.[a-z]{2,}/[^/]+/.+")
_REF = re.compile(r"[^\s:?*\[\\^+-][^\s:?*\[\\]*")


def parse_target(text: str, base: Path | None = None) -> Target:
    """Relative paths start from `base`. Raises UsageError, with a hint; nothing is fetched."""
    text = text.strip()
    if len(text) > _MAX_LENGTH:
        raise UsageError(f"a target is at most {_MAX_LENGTH} characters long", "give one target a line")
    shown = storable(without_credentials(text))
    try:
        if not text or "\0" in text:
            raise _MistakeError("is not a target")
        return _local(text, shown, base or Path.cwd()) or _remote(text, shown, base or Path.cwd())
    except _MistakeError as mistake:
        raise UsageError(f'"{mask(shown)}" {mistake}', mistake.hint) from None
    except (ValueError, OSError):  # from urlsplit, or a name that no file can have
        raise UsageError(f'"{mask(shown)}" is not a valid target', _FORMS) from None


class _MistakeError(Exception):
    def __init__(self, problem: str, hint: str = _FORMS) -> None:
        super().__init__(problem)
        self.hint = hint


def is_ref(text: str) -> bool:
    """Git must not take it for an option or a refspec. `HEAD~1` passes, for local repositories."""
    return bool(_REF.fullmatch(text)) and text.isprintable()


def _ref(ref: str | None) -> str | None:
    if ref is not None and not is_ref(ref):
        raise _MistakeError("has no valid ref after its @", "write LOCATION@REF#SUBFOLDER; both parts are optional")
    return ref


def _subfolder(text: str) -> str:
    path = posixpath.normpath(text.removeprefix("subdirectory=").strip("/"))
    if points_outside(path):
        raise _MistakeError("names a subfolder outside the target", "write the subfolder from the root, without ..")
    return "" if path == "." else path


def _local(text: str, shown: str, base: Path) -> Target | None:
    """A path that exists wins, whatever characters it has."""
    if "://" in text:
        return None
    head, _, fragment = text.rpartition("#") if "#" in text else (text, "", "")
    readings: list[tuple[str, str | None, str]] = [(text, None, ""), (head, None, fragment)]
    readings += [(head[: at.start()], head[at.end() :], fragment) for at in re.finditer("@", head)]
    if "\\" in text:
        readings.append((text.replace("\\", "/"), None, ""))
    for location, ref, subfolder in readings:
        path = base / os.path.expanduser(location)
        # `git@host:name` is an address, even beside a folder named git.
        if location and os.path.exists(path) and ":" not in (ref or ""):
            return _path_target(shown, path.resolve(), _ref(ref), _subfolder(subfolder))
    return None


def _path_target(shown: str, path: Path, ref: str | None, subfolder: str) -> Target:
    if path.is_file() and path.name.lower().endswith(ARCHIVE_SUFFIXES):
        if ref:
            raise _MistakeError("is an archive, which has no refs", "leave out the @ and what follows it")
        return Target(shown, "archive", str(path), None, subfolder)
    if path.is_file() and path.name.endswith((".txt", ".list", ".csv", ".tsv", ".md")):
        raise _MistakeError("is not source code", "pass a list of targets with --corpus")
    if not path.is_dir() and not (path.is_file() and path.name.endswith(_FILE_SUFFIXES)):
        raise _MistakeError(
            "is not a folder, an archive or a source file", "a file may be Python, TypeScript, a notebook, YAML or JSON"
        )
    return Target(shown, "folder", str(path), ref, subfolder)


def _remote(text: str, shown: str, base: Path) -> Target:
    if not text.isprintable():
        raise _MistakeError("has an invisible character in it", "type it again, with one target a line")
    head, _, fragment = text.partition("#")
    prefix, _, name = head.partition(":")
    if page := _PACKAGE_PAGE.fullmatch(head.partition("?")[0]):
        name = "@".join(filter(None, page.groups()[1:]))
        return _package("pypi" if page[1] else "npm", name, shown, "")
    if prefix.lower() in ("pypi", "npm"):
        return _package("pypi" if prefix.lower() == "pypi" else "npm", name.strip(), shown, fragment)
    if prefix.lower() in ("github", "gh"):
        head = f"https://github.com/{name}"
    elif _HOST_FIRST.fullmatch(head):
        head = f"https://{head}"
    if url := _URL.fullmatch(head):
        return _url(url[1], url[2], fragment, shown)
    if (address := SCP_ADDRESS.fullmatch(head)) and (address["user"] or "." in address["host"]):
        path, at, ref = address["path"].partition("@")
        if not path or path.startswith("-") or " " in path:
            raise _MistakeError("is not a valid address")
        location = head[: address.start("path")] + path
        return Target(shown, "git", location, _ref(ref if at else None), _subfolder(fragment))
    if (short := _SHORTHAND.fullmatch(head)) and short[2].strip("."):
        owner, name, folder, ref = short.groups()
        if os.path.isdir(base / owner) or name.lower().endswith(ARCHIVE_SUFFIXES):
            raise _MistakeError(f"does not exist in {base}", "check the path; for GitHub, write github:owner/name")
        subfolder = _subfolder(f"{folder or ''}/{fragment.removeprefix('subdirectory=')}")
        return Target(shown, "git", f"https://github.com/{owner}/{name}", _ref(ref), subfolder)
    if "://" in head or "::" in head:
        raise _MistakeError("is not an https, ssh or file URL of a repository")
    if head.startswith((".", "/", "~")):
        raise _MistakeError("does not exist", f"check the path; a relative one starts from {base}")
    raise _MistakeError("is neither a folder nor a repository")


def _package(kind: Kind, text: str, shown: str, fragment: str) -> Target:
    found = (_PYPI if kind == "pypi" else _NPM).fullmatch(text)
    if not found:
        form = "pypi:name or pypi:name==1.2.3" if kind == "pypi" else "npm:name or npm:@scope/name@1.2.3"
        raise _MistakeError("is not a package with an exact version, or none", f"write it as {form}")
    name = re.sub(r"[-_.]+", "-", found[1]).lower() if kind == "pypi" else found[1]
    return Target(shown, kind, name, found[2], _subfolder(fragment))


def _url(origin: str, path: str, fragment: str, shown: str) -> Target:
    url = urlsplit(origin)
    origin = f"{url.scheme}://{url.netloc}"
    host = (url.hostname or "").removeprefix("www.")
    if url.scheme == "file":
        return _file_url(url.netloc, path, fragment, shown)
    if not host or url.netloc.startswith("-") or host.startswith("-") or url.port == 0 or url.query:
        raise _MistakeError("has no valid host")
    if " " in origin + path:
        raise _MistakeError("has a space in it", "give one target a line, and start a comment with #")
    if url.scheme in ("http", "https"):
        path, _, query = path.partition("?")
        if link := _browsed(host, path):
            ref, subfolder = _ref(unquote(link["ref"])), _subfolder(unquote(link["path"] or ""))
            return Target(shown, "git", origin + link["repository"], ref, subfolder, ref_may_go_on=True)
        if path.lower().endswith(ARCHIVE_SUFFIXES):
            return Target(shown, "archive", origin + path + (query and f"?{query}"), None, _subfolder(fragment))
        if query or fragment == "readme":  # copied from a browser, where it is a place on the page
            fragment = ""
    path, at, named = path.partition("@")
    parts = path.strip("/").split("/")
    if host in FORGES and len(parts) < 2:
        raise _MistakeError("names no repository", "add the repository's name; `grader discover` lists an owner's")
    if host in FORGES and not re.fullmatch(r"[\w.-]+/[\w.-]+", "/".join(parts[:2])):
        raise _MistakeError("has a character that no repository's name has", "leave out what follows the name")
    if host == "github.com" and len(parts) > 2:  # a tab of its page, such as /issues
        path, fragment = f"/{parts[0]}/{parts[1]}", ""
        if parts[2] == "pull" and parts[3:4]:
            at, named = "@", f"refs/pull/{parts[3]}/head"
    return Target(shown, "git", origin + path.rstrip("/"), _ref(named if at else None), _subfolder(fragment))


def _browsed(host: str, path: str) -> re.Match[str] | None:
    """The parts of a link to a folder, a file or a commit on a forge's site."""
    if "/-/" in path or host == "gitlab.com":  # groups nest, so only the dash shows where the repository ends
        pages = "-/(?:tree|blob|commits?|tags)"
    elif host in ("codeberg.org", "bitbucket.org"):
        pages = "src/(?:branch|tag|commit)|src|commits?"
    else:
        pages = "tree|blob|commits?|releases/tag"
    return re.fullmatch(f"(?P<repository>/[^/@]+/[^@]+?)/(?:{pages})/(?P<ref>[^/]+)(?:/(?P<path>.*))?", path)


def _file_url(host: str, path: str, fragment: str, shown: str) -> Target:
    if host not in ("", "localhost"):
        raise _MistakeError("is not a file URL", "write file:// and then an absolute path")
    if os.path.isfile(unquote(path)):
        return _path_target(shown, Path(unquote(path)).resolve(), None, _subfolder(fragment))
    # A folder's name may hold an @ too.
    ends = [len(path), *reversed([at.start() for at in re.finditer("@", path)])]
    end = next((end for end in ends if os.path.exists(unquote(path[:end]))), ends[-1])
    ref = _ref(path[end + 1 :] if end < len(path) else None)
    return Target(shown, "git", f"file://{path[:end].rstrip('/')}", ref, _subfolder(fragment))
