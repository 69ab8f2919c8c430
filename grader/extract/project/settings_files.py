"""The files in which a project writes its settings."""

import re
from collections.abc import Iterable, Sequence

from grader.extract.project.survey import Category, Survey
from grader.frameworks.wording import load_wording, words_among
from grader.program.documents import DOCUMENT_SUFFIXES
from grader.program.glances import GlancedFile, has_any
from grader.sources.snapshot import Snapshot

SETTINGS_SUFFIXES = (*DOCUMENT_SUFFIXES, ".properties")
LOCK_FILE = re.compile(r"(?<![a-z])lock\.\w+$")


def settings_files(survey: Survey, categories: Sequence[Category]) -> list[str]:
    paths = (path for path in survey.snapshot.paths if path.endswith(SETTINGS_SUFFIXES))
    return [path for path in paths if survey.category_of(path) in categories and not LOCK_FILE.search(path)]


def settings_holding(snapshot: Snapshot, paths: Iterable[str], words: tuple[bytes, ...]) -> dict[str, bytes]:
    """The texts of those that hold any of the words, and may give a default."""
    own = (path for path in paths if not path.startswith(".github/"))  # a CI job's settings are no defaults
    holding = (path for path in own if has_any(GlancedFile(snapshot, path), *words))
    return {path: snapshot.skim(path) for path in holding if not words_among(path, load_wording().side_files)}
