"""Finds the ready-made agents that a repository starts, and makes a system of each launch."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Literal

from grader.extract.leads.shell import may_start_a_program
from grader.extract.project.survey import Survey
from grader.extract.readers import Found
from grader.extract.started.files import Files
from grader.extract.started.github import Workflow
from grader.extract.started.github_actions import may_use_an_agent
from grader.extract.started.gitlab import Pipeline
from grader.extract.started.jobs import Part, Project, word_for
from grader.extract.started.launch import Launch
from grader.extract.started.limits import LimitError
from grader.extract.started.processes import launches_in_code, may_launch
from grader.extract.started.scripts import is_makefile, is_shell_script, launches_in_file
from grader.extract.started.system import system_of
from grader.extract.systems import numbered
from grader.facts import FrameworkUse, Place, System, Unread, without_fields
from grader.program.documents import load_document
from grader.program.file_text import FileText
from grader.program.glances import GlancedFile, glance, has_any
from grader.sources.searching import encoded
from grader.sources.selection import has_no_suffix

MAX_LAUNCHES = 200
USES_OWN_FILE = re.compile(rb"""uses: *["']?\./""")
NOT_A_COMMENT = re.compile(rb"(?m)^[^#\s]")


def read_started(survey: Survey, paths: Sequence[str]) -> Found:
    return Reading(survey, paths).found()


class Reading:
    def __init__(self, survey: Survey, paths: Sequence[str]) -> None:
        self._survey, self._files = survey, Files(survey.snapshot)
        self._code = [path for path in paths if path in survey.program.modules]
        self._others = [path for path in paths if path not in survey.categories]
        self._unread: list[Unread] = []

    def found(self) -> Found:
        own = list(dict.fromkeys([*self._in_scripts(), *self._in_code()]))[: MAX_LAUNCHES + 1]
        project = Project(self._files, self._survey.catalog, own)
        in_jobs = self._in_jobs(project)
        launches = [*(launch for launch in own if launch not in project.run_by_jobs), *in_jobs]
        if len(launches) > MAX_LAUNCHES:
            why = f"starts an agent that was not graded, as there are more than {MAX_LAUNCHES} launches"
            self._unread.append(Unread(path=launches[MAX_LAUNCHES].place.path, why=why))
        systems = []
        for launch in launches[:MAX_LAUNCHES]:
            with self._within_limits(launch.place.path):
                systems.append(system_of(launch, self._files))
        return Found(list(numbered(_distinct(systems))), list(self._frameworks(launches)), unread=self._unread)

    @contextmanager
    def _within_limits(self, path: str) -> Iterator[None]:
        try:
            yield
        except LimitError:
            self._unread.append(Unread(path=path, why="may start an agent, and is too large or deep to be followed"))

    def _in_scripts(self) -> list[Launch]:
        launches: list[Launch] = []
        for path in self._others:
            may_be_script = _holds_scripts(path) or has_no_suffix(path) or is_shell_script(path, b"")
            if may_be_script and _is_script_naming_a_program(GlancedFile(self._survey.snapshot, path)):
                with self._within_limits(path):
                    launches += launches_in_file(path, self._files, self._survey.catalog)
        return launches

    def _in_code(self) -> list[Launch]:
        survey = self._survey
        # A ready-made agent that starts itself has been graded from its source.
        programs = [name for name in survey.catalog.programs if f"{name}/__init__.py" not in survey.categories]
        if suspects := [path for path in self._code if may_launch(survey.module(path), programs)]:
            with self._within_limits(suspects[0]):
                return launches_in_code(survey, self._code, suspects)
        return []

    def _in_jobs(self, project: Project) -> list[Launch]:
        snapshot = self._survey.snapshot
        files = (GlancedFile(snapshot, path) for path in self._others if path.endswith((".yml", ".yaml")))
        ci_files = {file.path: file for file in files if _is_ci_file(file)}
        named = [path for path, file in ci_files.items() if _may_start_an_agent(file)]
        words = encoded(frozenset(map(word_for, project.own_launches)))
        runs_own_launches = any(has_any(file, *words) for file in ci_files.values())
        for path, file in ci_files.items():
            if path in named or runs_own_launches or (named and _uses_own_file(file)):
                document = Part(load_document(self._survey.snapshot, path), Place(path=path, line=1))
                project.ci_files[path] = document
                if path in named and not document.entries() and NOT_A_COMMENT.search(snapshot.skim(path)):
                    self._unread.append(Unread(path=path, why="may start an agent, and is not well-formed YAML"))
        found: dict[str, list[Launch]] = {path: [] for path in project.ci_files}
        for path, document in project.ci_files.items():
            jobs = Workflow(document, project) if _is_github(snapshot.skim(path)) else Pipeline(document, project)
            with self._within_limits(path):
                found[path] += islice(jobs.launches(), MAX_LAUNCHES + 1)
        return [
            launch
            for path, launches in found.items()
            for launch in launches
            if path not in project.called or any(trigger.name != "workflow_call" for trigger in launch.triggers)
        ]

    def _frameworks(self, launches: Sequence[Launch]) -> Iterator[FrameworkUse]:
        unpinned: Literal["date", "newest"] = "date" if self._survey.snapshot.date else "newest"
        for launch in launches:
            if launch.framework:
                name, version, at = launch.framework.name, launch.version, launch.place
                yield FrameworkUse(name=name, version=version, version_source="pin" if version else unpinned, place=at)


def _holds_scripts(path: str) -> bool:
    return is_makefile(path) or posixpath.basename(path) == "package.json"


@glance
def _is_script_naming_a_program(text: FileText) -> bool:
    return (_holds_scripts(text.path) or is_shell_script(text.path, text.whole)) and may_start_a_program(text.whole)


@glance
def _is_ci_file(text: FileText) -> bool:
    return _is_github(text.whole) or _is_gitlab(text.path, text.whole)


@glance
def _may_start_an_agent(text: FileText) -> bool:
    return may_use_an_agent(text.whole) or may_start_a_program(text.whole)


@glance
def _uses_own_file(text: FileText) -> bool:
    return bool(USES_OWN_FILE.search(text.whole))


def _is_github(source: bytes) -> bool:
    return (b"steps:" in source or b"uses:" in source) and (b"jobs:" in source or b"composite" in source)


def _is_gitlab(path: str, source: bytes) -> bool:
    return b"script:" in source and "gitlab" in path.lower()


def _distinct(systems: Iterable[System]) -> Iterable[System]:
    """One line may be reached in several ways, which count apart only if they give the agent other freedoms."""
    kept: dict[str, System] = {}
    for system in systems:
        conduct = without_fields(system.model_dump(exclude={"id"}), ("related", "chain", "place"))
        kept.setdefault(repr(conduct), system)
    return kept.values()
