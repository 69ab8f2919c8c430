"""Parts of a project that are not analysed, and that seem to use a model."""

import posixpath
import re
from collections.abc import Iterator

from grader.extract.survey import Survey
from grader.facts import Unread
from grader.program.modules import ASSETS, BUNDLED
from grader.program.scope import as_source
from grader.sources.selection import OTHER_MANIFESTS

NAMES_A_MODEL = re.compile(
    rb"openai|anthropic|ollama|langchain|semantic.?kernel|spring-ai|genai|generative-ai|bedrock.?runtime|chatgpt"
    rb"|\b(llms?|gpt-?\d)\b",
    re.I,
)


def in_bundles(survey: Survey) -> Iterator[Unread]:
    """Only where no source uses a model, since a bundle is otherwise taken to be built from that."""
    for module in survey.modules("shipped") if survey.built_code_counts else ():
        was_skipped = not module.source and not ASSETS.search(as_source(module.path))
        if was_skipped and NAMES_A_MODEL.search(survey.snapshot.source(module.path)):
            yield Unread(path=module.path, why=BUNDLED)


def in_other_languages(survey: Survey, has_agent: bool) -> Iterator[Unread]:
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
