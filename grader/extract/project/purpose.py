"""Notices whether a repository is a platform or a collection of examples. No grade depends on it."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from grader.extract.project.survey import Survey
from grader.facts import EXAMPLES_NOTICE, PLATFORM_NOTICE, Fact, Facts, Place
from grader.program.documents import DOCUMENT_SUFFIXES
from grader.program.file_text import FileText
from grader.program.glances import glance
from grader.program.scope import hints_at_a_demo
from grader.sources.searching import on_lines_with
from grader.sources.selection import CODE_SUFFIXES, OTHER_MANIFESTS, OTHER_SOURCES

MANIFESTS = ("requirements.txt", "pyproject.toml", "setup.py", "package.json", *OTHER_MANIFESTS)
MIN_PROJECTS = 5  # in a collection, each with a manifest of its own
MIN_FILES = 10  # in a collection of notebooks or workflow exports
DELETES = re.compile(rb"elete_?(?i:(agent|assistant|(?:work|chat)?flow))s?\b")
# A keyword, then perhaps a receiver or a type, and then the name.
DEFINES = rb"(?i)\b(?:def|class|function|func|fn|const|async|public) (?:\([\w *]+\) )?(?:[\w<>?]+ ){0,3}(?:%s)_?%ss?\b"


def with_purpose(facts: Facts, survey: Survey) -> Facts:
    entries = [system.entry for system in facts.systems if not system.automation]
    notice = entries and (_examples(entries, survey) or next(_platforms(survey), None))
    return facts.model_copy(update={"notices": (*facts.notices, notice)}) if notice else facts


def _examples(entries: Sequence[Place], survey: Survey) -> Fact | None:
    paths = {entry.path for entry in entries}
    demos = [path for path in paths if survey.category_of(path) == "demo" or _is_named_like_a_demo(path, survey)]
    single_files = [path for path in paths if path.endswith((".ipynb", *DOCUMENT_SUFFIXES))]
    if len(demos) * 2 > len(paths):
        note = "most of its agents are examples"
    elif _is_many_projects(paths, survey) or len(single_files) >= max(MIN_FILES, len(paths) / 2):
        note = "it is a collection of separate small projects"
    else:
        return None
    return Fact(name=EXAMPLES_NOTICE, place=Place(path=entries[0].path, line=entries[0].line), note=note)


def _is_named_like_a_demo(path: str, survey: Survey) -> bool:
    """A folder that was asked for by name is the project, whatever it is called."""
    return hints_at_a_demo(path.removeprefix(survey.snapshot.subfolder))


def _is_many_projects(paths: set[str], survey: Survey) -> bool:
    """The packages of one product have a manifest above them."""
    if len(paths) < MIN_PROJECTS:
        return False
    roots = {PurePosixPath(posixpath.dirname(path)) for path in survey.snapshot.paths if path.endswith(MANIFESTS)}
    outermost = {
        next((each for each in reversed(PurePosixPath(path).parents) if each in roots), None) for path in paths
    }
    return len(outermost - {None}) >= MIN_PROJECTS


def _platforms(survey: Survey) -> Iterator[Fact]:
    """Where agents are created and deleted as records are, the users define them."""
    for path in survey.snapshot.paths:
        if path.endswith((*CODE_SUFFIXES, *OTHER_SOURCES)) and survey.category_in_effect(path) == "shipped":
            for noun, line in _managed_in(survey.file(path)):
                note = f"its users create and delete {noun}s"
                yield Fact(name=PLATFORM_NOTICE, place=Place(path=path, line=line), note=note)


@glance
def _managed_in(file: FileText) -> list[tuple[str, int]]:
    """What the file both creates and deletes, with the line where it creates it."""
    text, found = file.whole, []
    for noun in sorted({found[1].lower() for found in on_lines_with(DELETES, text, (b"elete",))}):
        creates = re.search(DEFINES % (b"create|add|save|upsert", noun), text)
        if creates and re.search(DEFINES % (b"delete", noun), text):
            found.append((noun.decode(), text.count(b"\n", 0, creates.start()) + 1))
    return found
