"""What the services found, the choice among it, and the list that records both."""

import datetime
import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from grader import __version__
from grader.common.text import counted, printable
from grader.masking import mask

_WEB_ADDRESS = re.compile(r"https?://[\w.-]+(:\d+)?(/[\w.~-]+){2,}", re.ASCII)


@dataclass(frozen=True)
class Found:
    url: str
    name: str
    fork: bool
    archived: bool
    removed: bool
    stars: int | None  # None from code search, which also leaves out `archived`

    @classmethod
    def from_json(cls, item: Mapping[str, Any]) -> "Found":
        """ecosyste.ms names its fields as GitHub does."""
        return cls(
            url=str(item.get("html_url")),
            name=str(item["full_name"]),
            fork=bool(item.get("fork")),
            archived=bool(item.get("archived")),
            removed=item.get("status") == "Removed" or bool(item.get("disabled")),
            stars=int(item["stargazers_count"] or 0) if "stargazers_count" in item else None,
        )


@dataclass(frozen=True)
class Wanted:
    owner: str | None = None
    min_stars: int = 0
    forks: bool = False
    archived: bool = False
    sample: int | None = None
    seed: int = 0

    def objection(self, found: Found) -> str | None:
        reasons = {
            "with no usable address": not _WEB_ADDRESS.fullmatch(found.url),
            "of other owners": self.owner and found.name.partition("/")[0].lower() != self.owner.lower(),
            "removed": found.removed,
            "forks": found.fork and not self.forks,
            "archived": found.archived and not self.archived,
            "with too few stars": found.stars is not None and found.stars < self.min_stars,
        }
        return next((reason for reason, holds in reasons.items() if holds), None)

    def rank(self, found: Found) -> bytes:
        """Depends on nothing else that was found, so a sample keeps most of its members as the ecosystem grows."""
        return hashlib.sha256(f"{self.seed} {found.url.lower()}".encode(errors="replace")).digest()


@dataclass
class Listing:
    wanted: Wanted
    queries: list[str] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # how old the data is, and which queries found nothing
    gaps: list[str] = field(default_factory=list)  # why the listing is cut short
    found: dict[str, Found] = field(default_factory=dict)
    chosen: list[Found] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)

    def add(self, found: Found) -> None:
        known = self.found.get(found.url.lower())
        if known is None or known.stars is None:
            self.found[found.url.lower()] = found

    def choose(self, look_up: Callable[[Found], Found | None]) -> None:
        """`look_up` completes what code search found, or gives None. It is asked only until the sample is full."""
        wanted = self.wanted
        needs_details = wanted.min_stars > 0 or not wanted.archived
        for found in sorted(self.found.values(), key=wanted.rank):
            if found.stars is None and needs_details and not wanted.objection(found) and not self._is_full():
                complete = look_up(found)
                if complete is None:
                    self.left_out["that could not be looked up"] += 1
                    continue
                found = complete
            if reason := wanted.objection(found) or ("outside the sample" if self._is_full() else None):
                self.left_out[reason] += 1
            else:
                self.chosen.append(found)

    def _is_full(self) -> bool:
        return len(self.chosen) == self.wanted.sample

    def counts(self) -> str:
        left_out = ", ".join(f"{count:,} {reason}" for reason, count in sorted(self.left_out.items()))
        return f"{len(self.chosen):,} of {len(self.found):,} found" + (left_out and f"; left out {left_out}")

    def lines(self, now: datetime.datetime) -> Iterator[str]:
        for line in self._header(now):
            yield f"# {printable(mask(line))}"
        for found in sorted(self.chosen, key=lambda found: found.url.lower()):
            yield found.url if found.stars is None else f"{found.url}  # {counted(found.stars, 'star')}"

    def _header(self, now: datetime.datetime) -> Iterator[str]:
        wanted = self.wanted
        yield f"Written by grader discover {__version__} on {now:%Y-%m-%d at %H:%M} UTC"
        yield from (f"Query: {query}" for query in self.queries)
        exclusions = {
            "forks": not wanted.forks,
            "archived repositories": not wanted.archived,
            f"fewer than {counted(wanted.min_stars, 'star')}": wanted.min_stars,
            f"owners other than {wanted.owner}": wanted.owner,
        }
        yield f"Excluded: {', '.join(words for words, holds in exclusions.items() if holds) or 'nothing'}"
        if wanted.sample:
            yield f"Sample: {wanted.sample:,}, with seed {wanted.seed}"
        yield f"Listed: {self.counts()}"
        yield from (f"Note: {note}" for note in self.notes)
        yield from (f"CUT SHORT: {gap}" for gap in self.gaps)
        yield from self.credits
