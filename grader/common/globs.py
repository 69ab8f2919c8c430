"""The path patterns that users type, in options and in a policy."""

import posixpath
from collections.abc import Iterable
from fnmatch import fnmatchcase


def matches(path: str, patterns: Iterable[str]) -> bool:
    """From the repository's root. `*` crosses folders, `**/` may be none, and a folder covers all that is in it."""
    return any(_matches(path, posixpath.normpath(pattern.replace("\\", "/")).lstrip("/")) for pattern in patterns)


def _matches(path: str, pattern: str) -> bool:
    if pattern in ("", ".", path):  # a real name may hold brackets, as Next.js routes do
        return True
    spellings = {pattern, pattern.replace("**/", "")}
    return path.startswith(f"{pattern}/") or any(
        fnmatchcase(path, f"{s}{end}") for s in spellings for end in ("", "/*")
    )
