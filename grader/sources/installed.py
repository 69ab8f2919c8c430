"""Which parts of the folders that are not listed, such as `node_modules`, the project's code imports by their path."""

import posixpath
import re
from collections.abc import Collection, Iterator

from grader.sources.selection import is_within

_RELATIVE_IMPORT = re.compile(rb"""\b(?:from|import|require)\s{0,9}\(?\s{0,9}["'`](\.\.?/[^"'`\n]+)["'`]""")
_DOTTED_IMPORT = re.compile(
    rb"""(?:^[ \t]*(?:from|import)[ \t]+|(?:import_module|__import__)\(\s*["'])([\w.]+)""", re.M
)
_LOADS_BY_PATH = re.compile(rb"(?:sys\.path\b|addsitedir\(|run_path\(|spec_from_file_location\()[^\n]*")
_PATH_PART = re.compile(rb"[\w.-]+")


def imported_parts(path: str, source: bytes, folders: Collection[str]) -> Iterator[str]:
    """The folders, among or below `folders`, that the file at `path` takes code from."""
    names = {posixpath.basename(folder) for folder in folders}
    if not any(name.encode(errors="replace") in source for name in names):
        return
    for written in _RELATIVE_IMPORT.findall(source):
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), written.decode()))
        yield from (_package_of(target, folder) for folder in folders if is_within(target, folder))
    named = {part.decode() for dotted in _DOTTED_IMPORT.findall(source) for part in dotted.split(b".")}
    named |= {part.decode() for line in _LOADS_BY_PATH.findall(source) for part in _PATH_PART.findall(line)}
    # Putting a virtual environment on the search path only finds the project's dependencies.
    yield from (folder for folder in folders if posixpath.basename(folder) in named - {".venv", ".conda", ".pixi"})


def _package_of(target: str, folder: str) -> str:
    inside = target.removeprefix(folder).split("/")[1:-1]
    return "/".join([folder, *inside[: 2 if inside and inside[0].startswith("@") else 1]])
