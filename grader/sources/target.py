"""What is to be graded, and its names."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from grader.sources.selection import storable

Kind = Literal["folder", "archive", "git", "pypi", "npm"]

SCP_ADDRESS = re.compile(r"(?P<user>\w[\w.-]*@)?(?P<host>\w[\w.-]+):(?!//|:)(?P<path>.+)")
# The hosts whose links are known, with what stands between a repository and a commit in them.
FORGES = {"github.com": "blob", "gitlab.com": "-/blob", "codeberg.org": "src/commit", "huggingface.co": "blob"}


def without_credentials(text: str) -> str:
    """An ssh URL keeps its user's name, which is part of the address."""
    text = re.sub(r"(?i)(ssh://[^/:@]*):[^/]*@", r"\1@", text)
    text = re.sub(r"(?i)(?<!ssh)://[^/]*@", "://", text)
    text = re.sub(r"://[^/:@\[]+:(?!\d+/)[^@]*@", "://", text)  # a password with an unescaped slash
    return re.sub(r"(?i)(https?://[^?#]*)\?[^#]*", r"\1", text, count=1)


@dataclass(frozen=True)
class Target:
    text: str  # as the user gave it, less any credentials
    kind: Kind
    location: str = field(repr=False)  # an absolute path, a package's name, or a URL that may hold credentials
    ref: str | None = None  # a branch, tag or commit, or a package's version. A folder with none is read as it is now
    subfolder: str = ""
    ref_may_go_on: bool = False  # a browser's link doesn't show where the ref ends and the subfolder begins
    staged: bool = False  # a folder is read as git's index has it

    @property
    def is_remote(self) -> bool:
        return self.kind != "folder" and not (self.kind == "archive" and Path(self.location).is_absolute())

    @property
    def host(self) -> str:
        """What a limit on requests is counted against; empty for this machine."""
        if self.kind in ("pypi", "npm"):
            return self.kind
        return self._host_and_path()[0].partition(":")[0] if self.is_remote else ""

    @property
    def identity(self) -> str:
        """The same for every spelling of one target, and free of credentials."""
        return storable(self._with(self.repository, self.ref, self.subfolder))

    @property
    def repository(self) -> str:
        """The identity without ref and subfolder."""
        if self.kind in ("pypi", "npm"):
            return f"{self.kind}:{self.location}"
        if not self.is_remote:
            return self.location
        host, path = self._host_and_path()
        if not host:
            return f"file://{path}"
        path = path.strip("/").removesuffix(".git")
        return f"{host}/{path.lower() if host in FORGES else path}"

    def at(self, ref: str) -> "Target":
        """The same target at another branch, tag, commit or version."""
        return replace(self, text=self.pinned(ref), ref=ref, ref_may_go_on=False, staged=False)

    def pinned(self, commit: str | None, subfolder: str | None = None) -> str:
        """A list line for exactly this commit or version. The snapshot's `subfolder` settles a browser's link."""
        location = self.repository if self.kind in ("pypi", "npm") else without_credentials(self.location)
        ref = None if self.kind == "archive" else commit or self.ref
        return self._with(location, ref, self.subfolder if subfolder is None or not self.is_remote else subfolder)

    def web_url(self, commit: str) -> str | None:
        host, path = self._host_and_path()
        if self.kind != "git" or host not in FORGES:
            return None
        return f"https://{host}/{path.strip('/').removesuffix('.git')}/{FORGES[host]}/{commit}"

    def _with(self, location: str, ref: str | None, subfolder: str) -> str:
        mark = "==" if self.kind == "pypi" else "@"
        return location + (f"{mark}{ref}" if ref else "") + (f"#{subfolder}" if subfolder else "")

    def _host_and_path(self) -> tuple[str, str]:
        if address := SCP_ADDRESS.fullmatch(self.location):
            return address["host"].lower(), address["path"]
        url = urlsplit(self.location)
        port = f":{url.port}" if url.port not in (None, 22, 80, 443) else ""
        return (url.hostname or "").removeprefix("www.") + port, url.path.rstrip("/")
