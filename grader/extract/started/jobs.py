"""What CI services have in common: a job, whose scripts may start an agent or run a script of the project that does."""

import posixpath
import re
from collections import abc
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from grader.extract.events import place
from grader.extract.given import Given, flattened
from grader.extract.started.files import Files
from grader.extract.started.launch import Launch, Machine
from grader.extract.started.options import Chosen
from grader.extract.started.programs import VERSION, launches_in_script, with_version
from grader.extract.started.scripts import is_makefile
from grader.facts import Cap, Place, Trigger
from grader.frameworks.catalog import Catalog
from grader.program.documents import Document
from grader.program.values import Items, Mapping, Value

BEFORE_A_SCRIPT = r"(?m)^(?! *(?:#|chmod|shellcheck|cat|echo)).{0,300}?(?<![\w.-])"


@dataclass(frozen=True)
class Part:
    """A part of a CI file, which is empty where the file doesn't have it."""

    value: Value | None
    place: Place

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: object) -> Self:
        return self._inner(self.value.entries.get(key) if isinstance(self.value, Mapping) else None)

    def _inner(self, value: Value | None) -> Self:
        return type(self)(value, place(value.at) if isinstance(value, Document) else self.place)

    def entries(self) -> dict[str, Self]:
        return {str(key): self[key] for key in self.value.entries} if isinstance(self.value, Mapping) else {}

    def items(self) -> list[Self]:
        return list(map(self._inner, self.value.items)) if isinstance(self.value, Items) else []

    def texts(self) -> list[Given]:
        return flattened(self.value, self.place) if self.value else []

    @property
    def given(self) -> Given:
        return next(iter(self.texts()), Given("", self.place))


@dataclass(frozen=True)
class Job:
    name: str
    machine: Machine
    caps: tuple[Cap, ...]
    triggers: tuple[Trigger, ...]
    scripts: str  # all of them so far, in which an agent may have been installed
    options: tuple[Chosen, ...] = ()

    def running(self, launch: Launch) -> Launch:
        package = launch.framework.body.distributions[:1] if launch.framework else ()
        installs = (re.search(re.escape(name) + VERSION.pattern, self.scripts) for name in package)
        version = launch.version or next((found[1] for found in installs if found), None)
        return replace(
            launch if launch.date else with_version(launch, version),
            name=self.name,
            machine=launch.machine if launch.machine == "container" else self.machine,
            has_terminal=False,
            options=(*self.options, *launch.options),
            outer_caps=self.caps,
            triggers=self.triggers,
        )


@dataclass(frozen=True)
class Project:
    """What a job can use of the rest of the repository."""

    files: Files
    catalog: Catalog
    own_launches: Sequence[Launch]  # those of its scripts, targets and package scripts
    ci_files: dict[str, Part] = field(default_factory=dict)  # those that may start an agent
    # These are graded as part of the jobs that use them: launches in scripts, and the paths of CI files.
    run_by_jobs: set[Launch] = field(default_factory=set)
    called: set[str] = field(default_factory=set)

    def launches_of(self, script: str, start: Place, variables: abc.Mapping[str, Given]) -> Iterator[Launch]:
        """Those of a job's script, and of the project's scripts that it runs."""
        yield from launches_in_script(script, start, self.catalog, variables)
        for launch in _named_in(script, self.own_launches):
            self.run_by_jobs.add(launch)
            yield replace(launch, related=(*launch.related, start))


def word_for(launch: Launch) -> str:
    """What a job's script says in order to run it: a target's name, a package script's, or a file's."""
    path = launch.place.path
    return launch.name if is_makefile(path) or path.endswith("package.json") else posixpath.basename(path)


def _named_in(script: str, launches: Sequence[Launch]) -> Iterator[Launch]:
    for launch in launches:
        path, name = launch.place.path, re.escape(word_for(launch))
        if is_makefile(path):
            pattern = rf"\b(?:make|just) (?:\S+ ){{0,6}}{name}"
        elif path.endswith("package.json"):
            pattern = rf"\b(?:npm|pnpm|yarn|bun) (?:run )?{name}"
        else:
            pattern = BEFORE_A_SCRIPT + name
        if word_for(launch) in script and re.search(rf"{pattern}(?![\w.:-])", script):
            yield launch
