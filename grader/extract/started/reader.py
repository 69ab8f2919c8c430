"""Finds the ready-made agents that a repository starts, and makes a system of each launch."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal

from grader.extract.leads.shell import mentions_a_program
from grader.extract.project.survey import Survey
from grader.extract.readers import Found
from grader.extract.started.files import Files
from grader.extract.started.github import Workflow
from grader.extract.started.github_actions import may_use_an_agent
from grader.extract.started.gitlab import Pipeline
from grader.extract.started.jobs import Part
from grader.extract.started.launch import Launch
from grader.extract.started.processes import launches_in_code, may_launch
from grader.extract.started.scripts import is_makefile, is_shell_script, launches_in_file
from grader.extract.started.system import system_of
from grader.extract.systems import numbered
from grader.facts import FrameworkUse, Place, Unread
from grader.program.documents import load_document
from grader.sources.selection import has_no_suffix

MAX_LAUNCHES = 200


def read_started(survey: Survey, paths: Sequence[str]) -> Found:
    files, unread = Files(survey.snapshot), list[Unread]()
    others = [path for path in paths if path not in survey.standing]
    own = list(dict.fromkeys([*_in_scripts(survey, others, files), *_in_code(survey, paths)]))[: MAX_LAUNCHES + 1]
    in_jobs: list[Launch] = []
    run_by_jobs: set[Launch] = set()
    for path in (path for path in others if path.endswith((".yml", ".yaml"))):
        source = survey.snapshot.skim(path)
        is_github = b"steps:" in source and (b"jobs:" in source or b"composite" in source)
        is_gitlab = b"script:" in source and "gitlab" in path.lower()
        is_named = (is_github and may_use_an_agent(source)) or ((is_github or is_gitlab) and mentions_a_program(source))
        if is_named or (own and (is_github or is_gitlab)):
            document = Part(load_document(survey.snapshot, path), Place(path=path, line=1))
            if is_named and not document.entries() and re.search(rb"(?m)^[^#\s]", source):  # not all commented out
                unread.append(Unread(path=path, why="may start an agent, and is not well-formed YAML"))
            jobs = (Pipeline if is_gitlab else Workflow)(document, files, survey.catalog, own)
            in_jobs += islice(jobs.launches(), MAX_LAUNCHES + 1)
            run_by_jobs |= jobs.scripts_run
    launches = [*(launch for launch in own if launch not in run_by_jobs), *in_jobs]
    # A ready-made agent that starts itself has been graded from its source.
    launches = [launch for launch in launches if f"{launch.command}/__init__.py" not in survey.standing]
    if len(launches) > MAX_LAUNCHES:
        why = f"starts an agent that was not graded, as there are more than {MAX_LAUNCHES} launches"
        unread.append(Unread(path=launches[MAX_LAUNCHES].place.path, why=why))
    # Each once, since a function may be called several times with other prompts.
    systems = numbered(dict.fromkeys(system_of(launch, files) for launch in launches[:MAX_LAUNCHES]))
    return Found(list(systems), list(_frameworks(launches, survey)), unread=unread)


def _in_scripts(survey: Survey, paths: Sequence[str], files: Files) -> Iterator[Launch]:
    for path in paths:
        may_be_script = has_no_suffix(path) or is_shell_script(path, b"")
        if may_be_script or is_makefile(path) or posixpath.basename(path) == "package.json":
            source = survey.snapshot.skim(path)
            if (not may_be_script or is_makefile(path) or is_shell_script(path, source)) and mentions_a_program(source):
                yield from launches_in_file(path, files, survey.catalog)


def _in_code(survey: Survey, paths: Sequence[str]) -> list[Launch]:
    modules = [survey.module(path) for path in paths if path in survey.program.modules]
    suspects = [module.path for module in modules if may_launch(module, survey.catalog)]
    return launches_in_code(survey, [module.path for module in modules], suspects) if suspects else []


def _frameworks(launches: Sequence[Launch], survey: Survey) -> Iterator[FrameworkUse]:
    for launch in launches:
        if launch.framework:
            unpinned: Literal["date", "newest"] = "date" if survey.snapshot.date else "newest"
            name, version, at = launch.framework.name, launch.version, launch.place
            yield FrameworkUse(name=name, version=version, version_source="pin" if version else unpinned, place=at)
