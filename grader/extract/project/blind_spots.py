"""Parts of a project that are not analysed, and that seem to use a model."""

import posixpath
import re
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache

from grader.extract.leads import doubtful_leads, find_leads
from grader.extract.leads.wrappers import Wrapper, wrappers
from grader.extract.project.survey import Category, Survey
from grader.facts import Facts, Place, Unread
from grader.frameworks.ungraded import load_ungraded
from grader.program.documents import DOCUMENT_SUFFIXES
from grader.program.file_text import FileText
from grader.program.glances import GlancedFile, glance
from grader.program.modules import ASSETS, BUNDLED
from grader.program.scope import as_source
from grader.sources.selection import OTHER_MANIFESTS, OTHER_SOURCES, SHELL_NAMES, SHELL_SUFFIXES

# Besides a vendor's name.
MODEL_WORDS = r"langchain|semantic.?kernel|spring-ai|bedrock.?runtime|\b(llms?|gpt-?\d)\b"
AI_WORDS = re.compile(rb"\bai\b|coding agent", re.I)
# A chat's message, and the way that nearly every system prompt starts.
FOR_A_MODEL = (
    re.compile(rb"""role["']? ?[:=] ?["'](?:user|system)["'],\s{0,80}["']?content"""),
    re.compile(rb"""You are a(?<=["'`\n]You are a)n? """),
)


def with_blind_spots(facts: Facts, survey: Survey, graded: Sequence[Category], accounted_for: Container[str]) -> Facts:
    """Leads make a project with no agent `not_understood`. Beside an agent, other than automation, they are unread."""
    has_agent = facts.has_own_agent
    counted: Sequence[Category] = graded if has_agent else ("shipped", "demo")
    leads = find_leads(survey, facts, counted, accounted_for)
    unread = [*facts.unread, *_unreadable(survey, counted), *survey.program.unread(), *_bundles(survey)]
    compiled = [] if has_agent else list(_wrappers(survey))
    unread += (each.manifest for each in compiled)
    leads[:0] = (each.manifest for each in compiled if each.is_an_agent)
    if has_agent:
        unread += _one_for_each_file(leads)
        why = "uses an agent framework in a way that was not understood"
        unread += [Unread(path=place.path, line=place.line, why=why) for place in facts.not_understood]
        facts = facts.model_copy(update={"not_understood": ()})
    elif leads or facts.not_understood:
        leads = _first_of_each_file_first(leads)
        places = (*facts.not_understood, *(Place(path=lead.path, line=lead.line or 1) for lead in leads))
        facts = facts.model_copy(update={"not_understood": tuple(dict.fromkeys(places)), "leads": tuple(leads)})
    else:
        unread += () if facts.model_calls else _unknown_clients(survey)
        unread += [*_announced_languages(survey), *_one_for_each_file(doubtful_leads(survey))]
    return facts.model_copy(update={"unread": tuple(dict.fromkeys(unread))})


@cache
def _model_pattern() -> re.Pattern[bytes]:
    return re.compile(f"{load_ungraded().vendors.distinct_pattern}|{MODEL_WORDS}".encode(), re.I)


def _names_a_model(text: bytes) -> bool:
    return bool(_model_pattern().search(text))


def _names_ai(text: bytes) -> bool:
    return _names_a_model(text) or bool(AI_WORDS.search(text))


def _one_for_each_file(leads: Iterable[Unread]) -> list[Unread]:
    first: dict[str, Unread] = {}
    for lead in leads:
        first.setdefault(lead.path, lead)
    return list(first.values())


def _first_of_each_file_first(leads: Sequence[Unread]) -> list[Unread]:
    """Only the first few are shown, and they should tell of as many files as they can."""
    return list(dict.fromkeys([*_one_for_each_file(leads), *leads]))


def _unreadable(survey: Survey, counted: Sequence[Category]) -> Iterator[Unread]:
    """Without the tests, documentation and installed packages, unless graded code imports them."""
    for path in survey.snapshot.paths:
        is_code = path.endswith((*OTHER_SOURCES, *SHELL_SUFFIXES, *SHELL_NAMES))
        if is_code and survey.category_in_effect(path) in counted:
            GlancedFile(survey.snapshot, path).list_if_unreadable()
    for each in survey.snapshot.unread:
        is_file = each.path in survey.snapshot.paths or "." in posixpath.basename(each.path)
        path = each.path if is_file else f"{each.path}/"
        is_aside = survey.category_in_effect(path) in ("test", "docs", "vendored")
        was_loaded = each.path.endswith(DOCUMENT_SUFFIXES) and each.path in survey.snapshot.paths
        if was_loaded or not (is_aside and survey.layout.surely_does_not_ship(path)) or _is_imported(survey, each.path):
            yield each


def _is_imported(survey: Survey, path: str) -> bool:
    """Going by its name alone, since what can't be read may not be listed either."""
    name = re.compile(rf"(?<![\w-]){re.escape(posixpath.basename(path).partition('.')[0])}(?![\w-])")
    is_installed = survey.layout.in_environment(path)
    imports = (f"{key} {names}" for module in survey.modules("shipped") for key, names in module.imports.items())
    return not is_installed and any(map(name.search, imports))


def _unknown_clients(survey: Survey) -> Iterator[Unread]:
    """No call to a model was seen, yet a file has text that is meant for one."""
    for module in survey.modules("shipped"):
        if line := _line_for_a_model(module):
            yield Unread(path=module.path, line=line, why="may call a model through a client that is not known")
            return


@glance
def _line_for_a_model(text: FileText) -> int | None:
    found = next(filter(None, (pattern.search(text.source) for pattern in FOR_A_MODEL)), None)
    return text.source.count(b"\n", 0, found.start()) + 1 if found else None


def _wrappers(survey: Survey) -> Iterator[Wrapper]:
    for wrapper in wrappers(survey.snapshot):
        path = wrapper.manifest.path
        if survey.category_of(path) == "shipped" and _names_ai(survey.snapshot.source(path)):
            yield wrapper


def _bundles(survey: Survey) -> Iterator[Unread]:
    """One that nothing imports counts only where no source uses a model, since it is taken to be built from that."""
    for module in (m for m in survey.modules("shipped") if survey.built_code_counts or m.path in survey.imported):
        was_skipped = _was_skipped(module) and not ASSETS.search(as_source(module.path))
        if was_skipped and _names_a_model(survey.snapshot.source(module.path)):
            yield Unread(path=module.path, why=BUNDLED)


@glance
def _was_skipped(text: FileText) -> bool:
    return not text.source


def _announced_languages(survey: Survey) -> Iterator[Unread]:
    """One for each language whose code shows no model, though the README or its manifest speaks of one."""
    snapshot, endings = survey.snapshot, tuple(OTHER_MANIFESTS)
    manifests = [path for path in snapshot.paths if path.endswith(endings) and survey.category_of(path) == "shipped"]
    readme = posixpath.join(snapshot.subfolder, "README.md")
    readmes = (path for path in snapshot.paths if path.lower() == readme.lower()) if manifests else ()
    is_announced = any(_names_a_model(snapshot.source(path)) for path in readmes)
    for language in dict.fromkeys(OTHER_MANIFESTS.values()):
        own = tuple(ending for ending in endings if OTHER_MANIFESTS[ending] == language)
        for path in (path for path in manifests if path.endswith(own)):
            if is_announced or _names_a_model(snapshot.source(path)):
                yield Unread(path=path, why=f"belongs to {language} code, which may use a model and is not analysed")
                break
