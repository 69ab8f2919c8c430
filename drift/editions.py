"""Which distributions are read together: each release of a framework, with its companions of that day."""

import datetime
from collections.abc import Iterator

from drift.hints import Hints
from drift.registry import Kind, Published, Registry
from grader.frameworks.catalog import Framework
from grader.sources.faults import SourceError

_COMPANION_DELAY = datetime.timedelta(days=2)  # packages of one release don't all go up on the same day


def numbered_distributions(framework: Framework, hints: Hints) -> tuple[str, ...]:
    return framework.body.distributions if hints.distributions is None else hints.distributions


def editions(framework: Framework, hints: Hints, registry: Registry) -> Iterator[list[Published]]:
    """The newest comes first, and in each the framework's own distribution does."""
    kind: Kind = "npm" if framework.header.language == "typescript" else "pypi"
    numbered = numbered_distributions(framework, hints)
    unpinned = [name for name in hints.companions if "==" not in name]

    def exactly(names: tuple[str, ...], version: str) -> Published:
        if release := next(filter(None, (registry.find(kind, name, version) for name in names)), None):
            return release
        raise SourceError(f"the index has no release {version} of {' or '.join(names)}")

    newest = [registry.newest(kind, name) for name in (*numbered[:1], *unpinned)]
    yield newest
    for version, date in reversed(framework.body.releases.items() if numbered else {}.items()):
        if (release := exactly(numbered, version)) != newest[0]:
            companions = (registry.find(kind, name, before=date + _COMPANION_DELAY) for name in unpinned)
            yield [release, *(each for each in companions if each and each.name != release.name)]
    for name, _, version in (companion.partition("==") for companion in hints.companions):
        if version:
            yield [exactly((name,), version)]
