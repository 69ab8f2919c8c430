"""Runs git with the user's credentials, no prompts, and nothing of a graded repository's configuration."""

import os
import re
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from grader.masking import mask
from grader.sources.faults import GoneError, PassingError, SourceError
from grader.sources.limits import Allowance
from grader.sources.target import without_credentials

# Hooks such as pre-commit export these for the repository that they run in.
_REPOSITORY_VARIABLES = {
    f"GIT_{name}"
    for name in (
        *("WORK_TREE", "COMMON_DIR", "INDEX_FILE", "OBJECT_DIRECTORY", "ALTERNATE_OBJECT_DIRECTORIES"),
        *("GRAFT_FILE", "SHALLOW_FILE", "NAMESPACE", "PREFIX", "QUARANTINE_PATH"),
    )
}
_VARIABLES = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
    "GIT_ALLOW_PROTOCOL": "https:http:ssh:git:file",
    "GIT_NO_REPLACE_OBJECTS": "1",
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_HTTP_LOW_SPEED_LIMIT": "1",
    "GIT_HTTP_LOW_SPEED_TIME": "120",
    "LC_ALL": "C",  # messages are matched below
}
_SETTINGS = (
    f"core.hooksPath={os.devnull}",
    "core.fsync=none",
    "fetch.unpackLimit=1",
    "gc.auto=0",
    "maintenance.auto=0",
)
_OPTIONS = [word for setting in _SETTINGS for word in ("-c", setting)]

_GONE = re.compile(
    r"repository.*(not found|disabled|not exist)|could not be found|does not appear to be a git repository"
    r"|could not read (username|password)|authentication failed|permission denied \(|access denied"
    r"|returned error: (401|403|404|410|451)",
    re.IGNORECASE,
)
_DAMAGED = re.compile(
    r"(?:unable to read(?: tree)?|could not read|bad (?:tree )?object|missing \w+ object) [(']?([0-9a-f]{12})"
    r"|(?:loose|packed) object (\w{12}).* is corrupt",
    re.IGNORECASE,
)
_PASSING = re.compile(
    r"could not resolve|timed out|too slow|connection (refused|reset|closed)|(failed|couldn't|unable) to connect"
    r"|unreachable|returned error: (408|429|5\d\d)|rate limit|early eof|hung up|rpc failed|unexpected disconnect"
    r"|empty reply|recv failure|tls connection|handshake|no space left",
    re.IGNORECASE,
)


class MissingRefError(SourceError):
    """The repository is there, but the branch, tag or commit is not."""


def create_git_dir(path: Path, **extensions: str) -> Path:
    """An empty bare repository, without the cost of `git init`."""
    path.mkdir(exist_ok=True)
    (path / "objects").mkdir()
    (path / "refs").mkdir()
    (path / "HEAD").write_text("ref: refs/heads/main\n")
    lines = "".join(f"{name} = {value}\n" for name, value in extensions.items())
    (path / "config").write_text(f"[core]\nrepositoryformatversion = 1\nbare = true\n[extensions]\n{lines}")
    return path


@cache
def _executable() -> str:
    if found := shutil.which("git"):
        return found
    raise SourceError("git is not installed", "install git, or grade a folder or an archive")


@contextmanager
def running(
    git_dir: Path | None, *arguments: str, stderr: int = subprocess.DEVNULL
) -> Iterator[subprocess.Popen[bytes]]:
    """`git_dir` is always a scratch one. With none, git must not find the working folder's either."""
    environment = {name: value for name, value in os.environ.items() if name not in _REPOSITORY_VARIABLES}
    environment |= _VARIABLES | {"GIT_DIR": str(git_dir or os.devnull)}
    process = subprocess.Popen(
        [_executable(), *_OPTIONS, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        env=environment,
        start_new_session=True,  # ssh finds no terminal to prompt on, and git's helpers can be stopped with it
    )
    with process:
        try:
            yield process
        finally:
            if process.poll() is None:
                if hasattr(os, "killpg"):
                    with suppress(ProcessLookupError, PermissionError):
                        os.killpg(process.pid, signal.SIGKILL)
                process.kill()


def run_git(git_dir: Path | None, allowance: Allowance, *arguments: str) -> str:
    with running(git_dir, *arguments, stderr=subprocess.PIPE) as process:
        while process.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                output, errors = process.communicate(timeout=min(0.1, allowance.seconds_left()))
            if git_dir and arguments[0] == "fetch":
                allowance.check_download(_bytes_under(git_dir / "objects"))
    if process.returncode:
        raise _fault(errors.decode(errors="replace"))
    return output.decode(errors="replace")


def _bytes_under(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):  # git renames a pack once it is complete
                total += os.path.getsize(os.path.join(parent, name))
    return total


def _fault(errors: str) -> SourceError:
    errors = re.sub(r"\S+", lambda word: without_credentials(word[0]), errors)
    lines = [line for line in mask(errors).splitlines() if line.strip() and not line.lower().startswith("warning")]
    cause = re.sub(r"^(fatal|error|remote): ", "", lines[0] if lines else "git failed", flags=re.IGNORECASE)[:300]
    if re.search("couldn't find remote ref|not our ref|unadvertised object", errors):
        return MissingRefError(cause)
    if damage := _DAMAGED.search(errors):  # git also reports the broken transfer that follows from it
        return SourceError(
            f"the repository lacks the git object {damage[1] or damage[2]}, so it is a partial clone or damaged",
            "run `git fsck` where it is kept; a partial clone on this machine can be graded by its path",
        )
    if _GONE.search(errors) and "rate limit" not in errors.lower():
        return GoneError(
            f"the repository is private or does not exist ({cause})",
            "check that it is a repository's address; a private one needs `git ls-remote` to work without a prompt",
        )
    if _PASSING.search(errors):
        return PassingError(cause, "check the network, and try again")
    return SourceError(cause)
