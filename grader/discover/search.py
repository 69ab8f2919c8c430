"""Asks the services what the user asked for, and keeps whatever was found if one of them fails."""

import datetime
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from grader.discover import ecosystems, github
from grader.discover.listing import Found, Listing, Wanted
from grader.discover.service import Service, ServiceError
from grader.errors import UsageError
from grader.frameworks.catalog import Framework, load_catalog
from grader.sources import parse_target

_ECOSYSTEMS = {"python": "pypi", "typescript": "npm"}
_MANIFESTS = {"pypi": ("requirements.txt", "pyproject.toml"), "npm": ("package.json",)}


class Package(NamedTuple):
    ecosystem: str
    name: str


def named_framework(name: str) -> Framework:
    """`name` is a shipped framework's, or the path of a data file."""
    known = {key: each for key, each in load_catalog().frameworks.items() if not each.header.library}
    framework = Framework(Path(name)) if name.endswith((".yaml", ".yml")) else known.get(name.lower())
    if framework is None:
        raise UsageError(f'no framework "{name}"', f"name one of {', '.join(sorted(known))}, or use --package")
    if not (framework_packages(framework) or framework.body.searches):
        raise UsageError(f"{framework.header.title} names no package", "use --package or --code")
    return framework


def framework_packages(framework: Framework) -> list[Package]:
    ecosystem = _ECOSYSTEMS.get(framework.header.language)
    return [Package(ecosystem, distribution) for distribution in framework.body.distributions] if ecosystem else []


def named_package(text: str) -> Package:
    target = parse_target(text) if text.lower().startswith(("pypi:", "npm:")) else None
    if target is None or target.ref or target.subfolder:
        raise UsageError(f'"{text}" is not a package', "write it as pypi:name or npm:name, with no version")
    return Package(target.kind, target.location)


def manifest_queries(packages: Iterable[Package]) -> list[str]:
    return [f'"{name}" filename:{manifest}' for ecosystem, name in packages for manifest in _MANIFESTS[ecosystem]]


@dataclass(frozen=True)
class Question:
    """The listing is the union of the answers. With nothing else, it is the owner's repositories."""

    packages: Sequence[Package]
    queries: Sequence[str]
    code_queries: Sequence[str]
    wanted: Wanted


class Discovery:
    def __init__(
        self, question: Question, github_api: Service, ecosystems_api: Service, on_found: Callable[[int], object]
    ) -> None:
        self._question = question
        self._listing = Listing(_with_own_qualifiers(question))
        self._github = github_api
        self._ecosystems = ecosystems_api
        self._on_found = on_found
        self._failures: list[ServiceError] = []
        self._can_look_up = True

    def run(self) -> Listing:
        """Raises if it failed before anything was found."""
        listing = self._listing
        try:
            self._ask(self._question)
        except KeyboardInterrupt:
            listing.gaps.append("interrupted")
            self._can_look_up = False
        if self._failures and not listing.found:
            raise self._failures[0]
        listing.choose(self._look_up)
        return listing

    def _ask(self, question: Question) -> None:
        listing, wanted = self._listing, self._listing.wanted
        if question.packages:
            listing.credits.append(ecosystems.CREDIT)
        for ecosystem, name in question.packages:
            dependents = ecosystems.Dependents(self._ecosystems, ecosystem, name, wanted)
            self._gather(f"ecosyste.ms, dependents of {ecosystem}:{name}", dependents)
            if age := dependents.age(datetime.datetime.now(datetime.UTC).date()):
                listing.notes.append(age)
        searches: dict[github.SearchKind, Sequence[str]] = {
            "repositories": question.queries,
            "code": question.code_queries,
        }
        for kind, queries in searches.items():
            for query in (github.narrowed(query, kind, wanted) for query in queries):
                self._gather(f"GitHub {kind}: {query}", github.Search(self._github, kind, query, listing.gaps.append))
        if wanted.owner and not listing.queries:
            self._gather(f"GitHub, repositories of {wanted.owner}", github.owned_by(self._github, wanted.owner))

    def _gather(self, query: str, results: Iterable[Found]) -> None:
        self._listing.queries.append(query)
        with self._noting_failure():
            found = None
            for found in results:
                self._listing.add(found)
                self._on_found(len(self._listing.found))
            if found is None:
                self._listing.notes.append(f"nothing was found by {query}")

    def _look_up(self, found: Found) -> Found | None:
        if self._can_look_up:
            try:
                with self._noting_failure():
                    return github.details(self._github, found)
            except KeyboardInterrupt:
                self._listing.gaps.append("interrupted")
        self._can_look_up = False
        return None

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except (KeyError, TypeError, ValueError, AttributeError):
            self._note(ServiceError("the answer is not a list of repositories", "check the service's address"))
        except ServiceError as failure:
            self._note(failure)

    def _note(self, failure: ServiceError) -> None:
        self._failures.append(failure)
        self._listing.gaps.append(failure.message)


def _with_own_qualifiers(question: Question) -> Wanted:
    """A query that asks for forks or archived repositories gets them."""
    words = " ".join([*question.queries, *question.code_queries]).lower()
    wanted = question.wanted
    return replace(
        wanted,
        forks=wanted.forks or bool(re.search(r"(^|\s)fork:(true|only)", words)),
        archived=wanted.archived or "archived:true" in words.split(),
    )
