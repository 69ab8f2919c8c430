"""What a report calls things. It is made to be published, so it names no folder above a repository, and no reviewer."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import PurePath

from grader.common.text import printable
from grader.errors import UsageError
from grader.record import Grade, Record
from grader.sources import parse_target

ANONYMOUS = "a reviewer"
_FOLDERS = re.compile(r"""(?<![^\s"'(])(?:file://|~|[A-Za-z]:)?[/\\](?:[^/\\:"']+[/\\])+""")


def shown_name(target: str) -> str:
    return target.removeprefix("https://github.com/")


def page_name(words: str, identity: str) -> str:
    slug = "-".join(re.findall(r"[a-z0-9]+", words.lower()))[-60:].lstrip("-")
    return f"{slug or 'target'}-{hashlib.sha256(identity.encode()).hexdigest()[:12]}.html"


def local_names(keys: Iterable[str]) -> dict[str, str]:
    """For each repository on this machine, as little of the end of its path as tells it from the others."""
    paths = {}
    for key in keys:
        location, mark, subfolder = key.removeprefix("file://").partition("#")
        if (path := PurePath(location)).is_absolute():
            paths[key] = (*path.parts[1:-1], path.name + mark + subfolder)
    endings = Counter(parts[start:] for parts in set(paths.values()) for start in range(len(parts)))
    names: dict[str, str] = {}
    seen: Counter[str] = Counter()
    for key, parts in paths.items():
        start = next((start for start in reversed(range(len(parts))) if endings[parts[start:]] == 1), 0)
        name = "/".join(parts[start:])
        seen[name] += 1  # one folder may have been graded both as it is and as a git remote
        names[key] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return names


def published(record: Record, name: str | None, *, with_reviewers: bool) -> Record:
    messages = {"error": record.error, "hint": record.hint, "stale": record.stale}
    update: dict[str, object] = {field: _FOLDERS.sub("", text) for field, text in messages.items() if text}
    if not with_reviewers:
        update["grades"] = {name: _anonymous(grade) for name, grade in record.grades.items()}
        update["corrections"] = tuple(each.model_copy(update={"reviewer": ANONYMOUS}) for each in record.corrections)
        update["agent"] = record.agent and _anonymous(record.agent)
    return record.model_copy(update={"target": name or record.target, **update})


def _anonymous(grade: Grade) -> Grade:
    if grade.decision is None:
        return grade
    return grade.model_copy(update={"decision": grade.decision.model_copy(update={"reviewer": ANONYMOUS})})


def pinned_line(record: Record, is_local: bool) -> str:
    """A line of a list that grades the same code again, or else a comment that says why there is none."""
    why = record.stale or (record.error if record.status == "failed" else None)
    if is_local:
        why = why or f"on the author's machine{f', at commit {record.commit}' if record.commit else ''}"
    try:
        line = (
            f"# {record.target}: {why}" if why else parse_target(record.target).pinned(record.commit, record.subfolder)
        )
    except UsageError as error:
        line = f"# {error.message}"
    return printable(line)
