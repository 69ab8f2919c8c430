"""Says what a framework's data lacks: where each name is, then the names as lists to paste."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator

from drift.comparing import Drift, Unlisted
from drift.hints import Hints

_WIDTH = 120


def lines(name: str, drift: Drift, hints: Hints, with_places: bool) -> Iterator[str]:
    if hints.unpublished:
        yield f"{name}: not checked, since {hints.unpublished}"
        return
    yield f"{name}: {'BEHIND' if drift else 'up to date'} ({len(drift.read)} downloads read)"
    yield from (f"  {fault}" for fault in dict.fromkeys(drift.faults))
    for title, unlisted in (("arguments", drift.arguments), ("names", drift.names), ("environment", drift.environment)):
        if unlisted:
            yield f"  {title} that are neither modelled nor irrelevant ({len(unlisted)}):"
            yield from _groups(unlisted, with_places)


def _groups(unlisted: dict[str, Unlisted], with_places: bool) -> Iterator[str]:
    groups = defaultdict(list)
    for name, found in sorted(unlisted.items()):
        groups[found.group].append(name)
    for group, names in sorted(groups.items()):
        listed = f"{group}: [{', '.join(names)}]"
        yield textwrap.fill(listed, _WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 6, break_on_hyphens=False)
        yield from (f"      # {name}  {unlisted[name].place}" for name in names if with_places)
