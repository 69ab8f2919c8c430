"""Keeps a change from loosening its own check."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.check.policy import Policy, load_policy, read_policy
from grader.compare.versions import Versions
from grader.errors import UsageError
from grader.facts import Place
from grader.report.alerts import POLICY, Alert
from grader.report.notes import Note, Subject
from grader.scoring.rubric import Rubric
from grader.sources import Target
from grader.sources.selection import is_listed_name


def policy_of_baseline(
    file: Path, target: Target, versions: Versions, rubric: Rubric, accept: bool
) -> tuple[Policy, Note | None]:
    """With a note if the change edits it. A file outside the repository is no part of the change."""
    path = _path_in(file, target, versions)
    if path is None or not (path in versions.before.paths or path in versions.after.paths):
        return load_policy(file, rubric), None
    note = None
    if path in versions.paths:
        outcome = "--accept-policy applies the new one" if accept else "the baseline's applies until that is merged"
        subject = Subject(name=path, place=Place(path=path, line=1))
        note = Note(kind="policy", lead=f"the policy was changed, and {outcome}:", subjects=(subject,))
    applied = versions.after if accept else versions.before
    return (read_policy(applied.read(path), file, rubric) if path in applied.paths else Policy()), note


def edited_rules(files: Sequence[Path], target: Target, versions: Versions) -> Iterator[Alert]:
    """A rubric or a framework file grades both sides, so an edit to one could hide a gain."""
    for path in (path for file in files if (path := _path_in(file, target, versions)) in versions.paths):
        message = "The check's own rules were changed. Once a person has read that, pass --accept-policy."
        yield Alert(topic=POLICY, message=message, places=(Place(path=str(path), line=1),), subject=str(path))


def _path_in(file: Path, target: Target, versions: Versions) -> str | None:
    """As it is named, since the change may have put a link in its place."""
    if target.kind != "folder":
        return None
    depth = len(Path(versions.after.subfolder).parts)
    root = Path(target.location, target.subfolder, *[".."] * depth).resolve()
    named = Path(os.path.abspath(file))
    outermost = next((each for each in reversed(named.parents) if each.resolve() == root), None)
    if outermost is None:
        return None
    if not is_listed_name(named.name):
        raise UsageError(f"{file} can't be read from the baseline", "give it a name that ends in .yaml")
    return named.relative_to(outermost).as_posix()
