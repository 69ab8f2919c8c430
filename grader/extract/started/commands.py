"""What a rule such as `Bash(npm test:*)` lets a model do."""

import posixpath
import re

from grader.extract.given import UNKNOWN
from grader.facts import Effect, OutsideText, Place
from grader.frameworks.commands import load_commands

OPTION_OR_VARIABLE = re.compile(r"-\S+|\d+[smh]?|\w+=\S*")
# Every path is written out, and lies below the working folder.
REMOVES_NAMED_FILES = re.compile(r"(?:rm|rmdir)(?: -\w+)*(?: (?:\./)?\w[\w.-]*(?:/\w[\w.-]*)*/?)+")
MAX_WORDS = 40


def effect_of_commands(pattern: str, edits_files: bool, at: Place) -> tuple[Effect, OutsideText | None]:
    """Also the outside text that they bring."""
    data, is_open = load_commands(), "*" in pattern
    words = pattern.partition("*")[0].rstrip(": ").split()[:MAX_WORDS]
    is_script = bool(words) and words[0].startswith(("./", "scripts/", "bin/", ".github/"))
    while wrapper := next((size for size in (2, 1) if words and " ".join(words[:size]) in data.wrappers), 0):
        words = words[wrapper:]
        while words and OPTION_OR_VARIABLE.fullmatch(words[0]):
            words.pop(0)
    if not words or (words[0].endswith("/") and edits_files):
        return Effect(kind="runs_code", reach="host", place=at, note="the model chooses the program"), None
    kind = data.kind_of([posixpath.basename(words[0]).partition("@")[0], *words[1:]], is_open)
    if edits_files and (kind.runs_the_project if kind else is_script):
        return Effect(kind="runs_code", reach="host", place=at, note="it runs files that the agent can edit"), None
    if kind is None or UNKNOWN in words[0]:
        return Effect(
            kind="unknown", reach="unknown", place=at, note="what this program does is not known", guessed=True
        ), None
    note = "some of its arguments run commands" if kind.may_run_code else "a fixed command"
    note = "it runs any code" if kind.effect == "runs_code" else note
    return Effect(kind=kind.effect, reach=kind.reach, place=at, note=note, guessed=kind.may_run_code), kind.brings


def within_limits(effect: Effect, pattern: str, token_scopes: list[str] | None) -> Effect:
    """Without the harm that the rule or the job's token leaves no room for. Unknown scopes are None."""
    if REMOVES_NAMED_FILES.fullmatch(pattern):
        return effect.model_copy(
            update={"kind": "writes_files", "note": "it removes only the files that the rule names"}
        )
    needed = load_commands().token_scopes.get(" ".join(pattern.partition("*")[0].rstrip(": ").split()[:2]))
    if effect.kind == "sends" and needed and token_scopes is not None and needed.isdisjoint(token_scopes):
        return effect.model_copy(update={"kind": "network", "note": "the job's token may not make that change"})
    return effect
