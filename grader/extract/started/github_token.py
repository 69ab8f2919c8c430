"""What the token that a GitHub step gives its agent may change."""

import re
from collections.abc import Iterator, Sequence

from grader.extract.started.jobs import Part
from grader.extract.started.options import FLAG, Chosen

JOBS_TOKEN = re.compile(r"\$\{\{ *(?:github\.token|secrets\.GITHUB_TOKEN) *\}\}", re.I)
STEPS_TOKEN = re.compile(r"\$\{\{ *steps\.([\w-]+)\.outputs\.token *\}\}")


def token_scopes(workflow: Part, job: Part, step: Part) -> Iterator[Chosen]:
    """Nothing if they aren't known: an action with no token gets its own, and a secret may allow anything."""
    given = _tokens(step["with"])
    if step["uses"] and not given:
        return
    tokens = [*given, *_tokens(workflow["env"]), *_tokens(job["env"]), *_tokens(step["env"])]
    grants = [_granted(token, job["permissions"] or workflow["permissions"], job["steps"].items()) for token in tokens]
    if grants and None not in grants:
        scopes = " ".join(scope for each in grants for scope in each or ())
        yield Chosen("token_scopes", step.given._replace(text=scopes), "the job's token", FLAG)


def _tokens(part: Part) -> list[str]:
    named = part.entries().items()
    return [each.given.text for name, each in named if name.lower().replace("-", "_") in ("gh_token", "github_token")]


def _granted(token: str, permissions: Part, steps: Sequence[Part]) -> list[str] | None:
    if JOBS_TOKEN.fullmatch(token):
        is_listed = permissions.entries() or permissions.given.text in ("", "read-all")
        return _writable(permissions.entries()) if permissions and is_listed else None
    made = STEPS_TOKEN.fullmatch(token)
    for step in (step for step in steps if made and step["id"].given.text == made[1]):
        inputs = step["with"].entries()
        asked = {name.removeprefix("permission-"): inputs[name] for name in inputs if name.startswith("permission-")}
        if asked and step["uses"].given.text.startswith("actions/create-github-app-token@"):
            return _writable(asked)
    return None


def _writable(scopes: dict[str, Part]) -> list[str]:
    return [scope for scope, access in scopes.items() if access.given.text not in ("read", "none")]
