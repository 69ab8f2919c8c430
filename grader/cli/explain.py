"""`grader explain`"""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, echo

from grader.cli.console import ExitCode, say
from grader.cli.explanation import Explanation
from grader.cli.options import StoreOption
from grader.errors import GraderError, UsageError
from grader.scoring.agent_question import AGENT
from grader.scoring.rubric import DEFAULT_RUBRIC, load_rubric, stored_name
from grader.sources import open_snapshot, parse_target
from grader.store.database import open_store
from grader.store.queue import with_decisions
from grader.store.results import Result, current_result, keys_typed_as, last_checked


def explain(
    target: Annotated[str, Argument(metavar="TARGET", help="As it was given to `grader run`.")],
    attribute: Annotated[
        str | None, Argument(metavar="ATTRIBUTE", help="Show this one in full, such as orchestration, or agent.")
    ] = None,
    everything: Annotated[
        bool, Option("--all", help="Show every agent system and tool, and each grade with its lines.")
    ] = False,
    rubric: Annotated[
        str | None, Option("--rubric", metavar="NAME|FILE", help="Default: the one that it was last graded by.")
    ] = None,
    store: StoreOption = None,
) -> None:
    """Show on one screen who starts a target's agent, what its tools do and who approves them, and its grades.

    It shows the stored result, with no download. A target that has none is first graded by the rules.
    """
    with open_store(store) as db:
        result = stored_result(db, target, rubric) or _graded_now(db, target, rubric)
        explanation = Explanation(result, with_decisions(db, result))
        if attribute:
            lines = explanation.of(_attribute_named(attribute, result))
        else:
            lines = explanation.whole() if everything else explanation.first_screen()
        echo("\n".join(lines))
        if changed := _changed_on_disk(result):
            say(f"{changed} has changed since this result was made. `grader run` grades it again.")
    raise Exit(ExitCode.FAILED if result.status == "failed" else ExitCode.DONE)


def stored_result(db: sqlite3.Connection, target: str, rubric: str | None) -> Result | None:
    """A folder may have been moved since, or listed from another one, so the words of the table are tried too."""
    name = stored_name(rubric)
    keys = keys_typed_as(db, target)
    with suppress(UsageError):
        parsed = parse_target(target)
        keys = [parsed.identity, *(keys if parsed.is_remote else ())]
    return next(filter(None, (current_result(db, key, name) for key in keys)), None)


def _graded_now(db: sqlite3.Connection, target: str, rubric: str | None) -> Result:
    from grader.pipeline import Pipeline, Settings

    parsed, settings = parse_target(target), Settings(load_rubric(rubric or DEFAULT_RUBRIC))
    say(f"{parsed.text} has no stored result, so the rules grade it now.")
    [graded] = Pipeline(db, settings).grade([parsed])
    return graded.result


def _changed_on_disk(result: Result) -> str | None:
    """Of a local folder, one of the cited files that has changed, or the folder itself if their kept lines haven't."""
    location, checked = Path(result.key), last_checked(result.db, result).timestamp()
    if not location.is_absolute():
        return None
    root = location.joinpath(*[".."] * len(Path(result.record.subfolder).parts))
    cited = {path: Path(os.path.normpath(root / path)) for path in result.excerpts}
    # A file's time is quick to read, but `git restore` and `git switch` renew it without any change.
    touched = [path for path, file in cited.items() if os.path.exists(file) and file.stat().st_mtime > checked]
    if not touched:
        return None
    from grader.pipeline.redaction import excerpt_of

    with suppress(GraderError), open_snapshot(parse_target(result.key)) as snapshot:
        if snapshot.content_id != result.record.content_id:
            kept = result.excerpts
            changed = (path for path in touched if excerpt_of(snapshot, path, set(kept[path])) != kept[path])
            return next(changed, "The folder")
    return None


def _attribute_named(text: str, result: Result) -> str:
    names = [*result.rubric.attributes, AGENT]
    typed = text.strip().lower().replace("-", "_").replace(" ", "_")
    matches = [name for name in names if name.lower() == typed] or [n for n in names if n.lower().startswith(typed)]
    if len(matches) != 1:
        raise UsageError(f'"{text}" names no one attribute', f"choose from {', '.join(names)}")
    return matches[0]
