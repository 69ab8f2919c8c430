"""Parts of a project that are not analysed, and that seem to use a model."""

import posixpath
import re
from collections.abc import Iterator

from grader.extract.survey import Survey
from grader.facts import Unread
from grader.program.modules import ASSETS, BUNDLED
from grader.program.scope import as_source
from grader.sources.selection import OTHER_MANIFESTS
from grader.sources.snapshot import Snapshot

NAMES_A_MODEL = re.compile(
    rb"openai|anthropic|ollama|langchain|semantic.?kernel|spring-ai|genai|generative-ai|bedrock.?runtime|chatgpt"
    rb"|\b(llms?|gpt-?\d)\b",
    re.I,
)
NAMES_AI = re.compile(NAMES_A_MODEL.pattern + rb"|\bai\b|coding agent", re.I)
# An npm package gets its program from a package for each platform, or downloads it.
GETS_A_PROGRAM = re.compile(rb'darwin|"postinstall": *"node ')
FOR_ONE_PLATFORM = re.compile(rb"^Tag: \S+-(?!any$)\w+$", re.M)


def blind_spots(survey: Survey, has_agent: bool) -> Iterator[Unread]:
    yield from _bundles(survey)
    yield from _other_languages(survey, has_agent)
    for path in () if has_agent else _compiled_packages(survey.snapshot):
        if survey.standing_of(path) == "shipped" and NAMES_AI.search(survey.snapshot.source(path)):
            yield Unread(path=path, why="describes a compiled program, which may use a model and is not analysed")


def _compiled_packages(snapshot: Snapshot) -> Iterator[str]:
    """The files that describe them."""
    manifest = posixpath.join(snapshot.subfolder, "package.json")
    if manifest in snapshot.paths and b'"bin"' in (text := snapshot.source(manifest)) and GETS_A_PROGRAM.search(text):
        yield manifest
    wheel = next((path for path in snapshot.paths if path.endswith(".dist-info/WHEEL") and path.count("/") == 1), "")
    metadata = posixpath.join(posixpath.dirname(wheel), "METADATA")
    if wheel and metadata in snapshot.paths and FOR_ONE_PLATFORM.search(snapshot.source(wheel)):
        yield metadata


def _bundles(survey: Survey) -> Iterator[Unread]:
    """Only where no source uses a model, since a bundle is otherwise taken to be built from that."""
    for module in survey.modules("shipped") if survey.built_code_counts else ():
        was_skipped = not module.source and not ASSETS.search(as_source(module.path))
        if was_skipped and NAMES_A_MODEL.search(survey.snapshot.source(module.path)):
            yield Unread(path=module.path, why=BUNDLED)


def _other_languages(survey: Survey, has_agent: bool) -> Iterator[Unread]:
    """One for each language. If no agent was found, the README's word is enough, since plain HTTP needs no library."""
    snapshot, endings = survey.snapshot, tuple(OTHER_MANIFESTS)
    manifests = [path for path in snapshot.paths if path.endswith(endings) and survey.standing_of(path) == "shipped"]
    readme = posixpath.join(snapshot.subfolder, "README.md")
    readmes = (path for path in snapshot.paths if path.lower() == readme.lower()) if manifests and not has_agent else ()
    is_announced = any(NAMES_A_MODEL.search(snapshot.source(path)) for path in readmes)
    for language in dict.fromkeys(OTHER_MANIFESTS.values()):
        own = tuple(ending for ending in endings if OTHER_MANIFESTS[ending] == language)
        for path in (path for path in manifests if path.endswith(own)):
            if is_announced or NAMES_A_MODEL.search(snapshot.source(path)):
                yield Unread(path=path, why=f"belongs to {language} code, which may use a model and is not analysed")
                break
