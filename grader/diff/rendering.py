"""A comparison for the terminal and for Markdown."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from typing import get_args

from grader.common.text import counted, printable
from grader.diff.model import Change, Comparison, Kind, Line, RepositoryChanges
from grader.record import GROUND_WORDS
from grader.report.gains import gain_lines
from grader.report.markdown import escaped, gains_table, link, table

# The details of the other causes speak for themselves.
_CAUSE_WORDS = {"framework_default": "framework default", "guessed_version": "guessed version", "grader": "grader"}
_INDENT = " " * 12
_MAX_CODE_WIDTH = 160


def summary(comparison: Comparison) -> str:
    counts = Counter(change.kind for found in comparison.repositories for change in found.changes)
    differences = Counter(each.direction for found in comparison.repositories for each in found.differences)
    changes = ", ".join(f"{counts[kind]:,} {_kind_words(kind)}" for kind in get_args(Kind) if counts[kind])
    changes = changes or ", ".join(f"{number:,} {direction}" for direction, number in differences.items())
    changed = counted(len(comparison.repositories), "repository", "repositories")
    parts = [
        f"{changes} in {changed}" if changes else "no change",
        f"{comparison.unchanged:,} unchanged" if comparison.unchanged else "",
        f"{comparison.not_compared:,} not compared (failed or stale)" if comparison.not_compared else "",
    ]
    return f"{comparison.before} -> {comparison.after}: {'; '.join(filter(None, parts))}."


def table_lines(comparison: Comparison, width: int) -> Iterator[str]:
    def wrapped(text: str, first: str = _INDENT) -> list[str]:
        return textwrap.wrap(printable(text), width, initial_indent=first, subsequent_indent=_INDENT)

    for found in comparison.repositories:
        yield printable(f"{found.target}{_commits(found)}")
        for change in (change for change in found.changes if change.kind != "lost_track"):
            yield from wrapped(_headline(change), f"  {change.kind:<10}")
            yield from wrapped(change.reason if change.kind != "fell" or change.state == "reviewed" else "")
            yield from wrapped(_ground(change))
            yield from wrapped(f"cause: {_causes(change)}" if change.causes else "")
            for line in change.lines:
                yield printable(f"{_INDENT}{_mark(line)} {line.place}  {line.text[:_MAX_CODE_WIDTH]}")
        if lost := ", ".join(_headline(change) for change in found.changes if change.kind == "lost_track"):
            yield from wrapped(f"the analysis lost track, so the agent may be as it was: {lost}", "  ")
        yield from gain_lines(found.differences)
        yield ""
    yield printable(summary(comparison))


def markdown(comparison: Comparison) -> str:
    rows = [
        [
            escaped(found.target),
            _kind_words(change.kind),
            escaped("; ".join(filter(None, [_headline(change), _ground(change)]))),
            escaped(_causes(change) or change.reason),
            "<br>".join(_linked(line, found) for line in change.lines),
        ]
        for found in comparison.repositories
        for change in found.changes
    ]
    parts = ["## Changes in agent autonomy", escaped(summary(comparison))]
    for found in (found for found in comparison.repositories if found.differences):
        urls = (version.web_url if version else None for version in (found.after, found.before))
        parts += [f"### {escaped(found.target)}", gains_table(found.differences, *urls)]
    return "\n\n".join([*parts, table(["Target", "Change", "What", "Cause", "Lines"], rows)] if rows else parts)


def _commits(found: RepositoryChanges) -> str:
    old, new = (version.commit[:12] if version and version.commit else "" for version in (found.before, found.after))
    since = f"  (since its last good grade, in {found.since})" if found.since else ""
    return (f"  {old} -> {new}" if old and new and old != new else "") + since


def _kind_words(kind: Kind) -> str:
    return kind.replace("_", " ")


def _headline(change: Change) -> str:
    subject = " of ".join(filter(None, [change.attribute, change.system and f"system {change.system}"]))
    state = f" ({change.state})" if change.state in ("disputed", "reviewed") else ""
    return f"{subject}: {change.summary}{state}" if subject else f"{change.summary}{state}"


def _ground(change: Change) -> str:
    return GROUND_WORDS[change.stands_by] if change.stands_by else ""


def _causes(change: Change) -> str:
    return "; ".join(": ".join(filter(None, [_CAUSE_WORDS.get(cause.kind), cause.detail])) for cause in change.causes)


def _mark(line: Line) -> str:
    return " " if not line.changed else "-" if line.side == "before" else "+"


def _linked(line: Line, found: RepositoryChanges) -> str:
    version = found.before if line.side == "before" else found.after
    place = link(line.place, version.web_url if version else None)
    return f"{_mark(line)} {place} {escaped(line.text[:_MAX_CODE_WIDTH])}".strip()
