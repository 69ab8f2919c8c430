"""Parts of a project that are in a language which is not analysed, and that seem to use a model."""

import posixpath
import re
from collections.abc import Iterator

from grader.extract.survey import Survey
from grader.facts import Unread
from grader.sources.selection import OTHER_MANIFESTS

NAMES_A_MODEL = re.compile(
    rb"openai|anthropic|ollama|langchain|semantic.?kernel|spring-ai|genai|generative-ai|bedrock.?runtime|chatgpt"
    rb"|\b(llms?|gpt-?\d)\b",
    re.I,
)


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
