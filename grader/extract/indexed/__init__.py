"""Agents in Go, Rust, Java and C#, which the index reads and the evaluator doesn't."""

from collections.abc import Sequence
from functools import partial

from grader.extract.indexed.project import Project
from grader.extract.indexed.system import found_in
from grader.extract.leads.other_languages import model_code
from grader.extract.project.survey import Survey
from grader.extract.readers import Found, Reader
from grader.frameworks.languages import INDEXED_LANGUAGES
from grader.index.languages import GRAMMARS
from grader.program.file_text import FileText
from grader.program.glances import GlancedFile, glance


@glance
def _uses_a_model(text: FileText) -> bool:
    return any(model_code(text.path, text.whole))


def _read(language: str, survey: Survey, paths: Sequence[str]) -> Found:
    suffixes = tuple(suffix for suffix, grammar in GRAMMARS.items() if grammar.language == language)
    own = [path for path in paths if path.endswith(suffixes)]
    uses_a_model = any(_uses_a_model(GlancedFile(survey.snapshot, path)) for path in own)
    return found_in(Project(survey, language, own)) if uses_a_model else Found()


LANGUAGE_READERS: list[Reader] = [partial(_read, language) for language in INDEXED_LANGUAGES]
