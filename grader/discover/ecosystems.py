"""The repositories that ecosyste.ms knows to depend on a package.

It has two tables. `dependent_repositories` is paged in a fixed order, but has not been written to since January 2026
(see app/models/repository_usage.rb in ecosyste-ms/repos). `dependencies` gains a row for each manifest that is read,
but is paged in no fixed order, so it could skip a row. The two are joined.
"""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from grader.common.text import counted
from grader.discover.listing import Found, Wanted
from grader.discover.service import NotFoundError, Service, ServiceError

CREDIT = "Data from ecosyste.ms (https://repos.ecosyste.ms), under CC BY-SA 4.0"
PAGE_SIZE = 100  # it allows 1,000, but a repository's entry is large
MAX_PAGES = 1000  # its own limit
FROZEN_ON = datetime.date(2026, 1, 10)
STALE_AFTER_DAYS = 90


class Dependents:
    def __init__(self, service: Service, ecosystem: str, package: str, wanted: Wanted) -> None:
        self._service = service
        self._name = f"{ecosystem}:{package}"
        self._path = f"usage/{ecosystem}/{quote(package, safe='@/')}"
        self._wanted = wanted
        self._newest: datetime.date | None = None

    def __iter__(self) -> Iterator[Found]:
        # The frozen table goes first, since asking for it makes the service register a package that is new to it.
        with suppress(NotFoundError):
            yield from self._frozen()
            yield from self._current()

    def age(self, today: datetime.date) -> str | None:
        """A sentence on how old the data is that has been read, if there was any."""
        if self._newest is None:
            return None
        days = max((today - self._newest).days, 0)
        advice = "; later users are missing, so try --source github" if days > STALE_AFTER_DAYS else ""
        return f"ecosyste.ms's data on {self._name} ends on {self._newest}, {counted(days, 'day')} ago{advice}"

    def _frozen(self) -> Iterator[Found]:
        wanted = self._wanted
        parameters: dict[str, str | int] = {"per_page": PAGE_SIZE}
        parameters |= {} if wanted.forks else {"fork": "false"}
        parameters |= {} if wanted.archived else {"archived": "false"}
        parameters |= {"min_stars": wanted.min_stars} if wanted.min_stars else {}
        last = 0
        while page := self._service.get(f"{self._path}/dependent_repositories", **parameters):
            self._newest = FROZEN_ON
            yield from map(Found.from_json, page)
            previous, last = last, max(item["id"] for item in page)
            if last <= previous:
                raise self._repeated_page()
            parameters["after_id"] = last

    def _current(self) -> Iterator[Found]:
        previous: Any = None
        for number in range(1, MAX_PAGES + 1):
            page = self._service.get(f"{self._path}/dependencies", per_page=PAGE_SIZE, page=number)
            if not page:
                return
            if page == previous:
                raise self._repeated_page()
            for item in page:
                read_on = datetime.date.fromisoformat(item["manifest"]["updated_at"][:10])
                self._newest = max(self._newest or read_on, read_on)
                yield Found.from_json(item["repository"])
            previous = page
        raise ServiceError(f"{self._service.name} gives only {MAX_PAGES * PAGE_SIZE:,} manifests for {self._name}")

    def _repeated_page(self) -> ServiceError:
        return ServiceError(f"{self._service.name} gave the same page twice")
