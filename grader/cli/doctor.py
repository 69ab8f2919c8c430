"""`grader doctor`"""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from typer import Exit, echo, style

from grader import __version__
from grader.cli.console import ExitCode
from grader.cli.options import ApiBaseOption, ModelOption, StoreOption
from grader.common.text import counted, printable
from grader.errors import GraderError
from grader.masking import mask
from grader.sources.limits import MB
from grader.store.database import DATABASE_NAME, open_store, store_folder, transaction

OLDEST_GIT = (2, 29)  # for `fetch --no-write-fetch-head`
LOW_DISK_BYTES = 200 * MB


def doctor(store: StoreOption = None, model: ModelOption = None, api_base: ApiBaseOption = None) -> None:
    """Check git, the store and the model. The model gets one small request, with none of your code."""
    checks: dict[str, Callable[[], str]] = {
        "grader": lambda: f"{__version__} on Python {sys.version.split()[0]}",
        "git": _git,
        "store": lambda: _store(store),
        "model": lambda: _model(model, api_base, store) if model else "none named, so the rules grade alone",
    }
    passed = [_report(name, check) for name, check in checks.items()]
    raise Exit(ExitCode.DONE if all(passed) else ExitCode.FAILED)


def _report(name: str, check: Callable[[], str]) -> bool:
    try:
        echo(f"{style('ok', fg='green')}      {name:<7}{printable(check())}")
    except GraderError as error:
        echo(f"{style('FAILED', fg='red')}  {name:<7}{printable(mask(error.message))}")
        if error.hint:
            echo(f"{'':15}hint: {printable(error.hint)}")
        return False
    return True


def _git() -> str:
    try:
        printed = subprocess.run(["git", "--version"], capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError) as error:
        raise GraderError("git can't be run", "install it; folders and archives can be graded without") from error
    if tuple(map(int, re.findall(r"\d+", printed)[:2])) < OLDEST_GIT:
        raise GraderError(f"{printed} is too old", f"install {OLDEST_GIT[0]}.{OLDEST_GIT[1]} or later")
    return printed.removeprefix("git version ")


def _store(store: Path | None) -> str:
    folder = store_folder(store)
    with open_store(folder) as db:
        try:
            [(problem,)] = db.execute("PRAGMA quick_check(1)")
            with transaction(db):
                [(count,)] = db.execute("SELECT count(DISTINCT repository_id) FROM standings")
        except db.DatabaseError as error:
            problem = str(error)
    if problem != "ok":
        raise GraderError(f"{folder}: {problem}", "restore it from a backup, or name another folder with --store")
    free = shutil.disk_usage(folder).free
    if free < LOW_DISK_BYTES:
        raise GraderError(f"{folder} has only {free // MB} MB free", "make room, or name another folder with --store")
    size = (folder / DATABASE_NAME).stat().st_size / MB
    return f"{folder}: {counted(count, 'repository', 'repositories')}, {size:,.1f} MB"


def _model(model: str, api_base: str | None, store: Path | None) -> str:
    from grader.judge import JudgeSettings
    from grader.judge.judge import Judge
    from grader.pipeline.session import answers_folder
    from grader.scoring.rubric import load_rubric

    with Judge(
        JudgeSettings(model=model, api_base=api_base, cache_folder=answers_folder(store)), load_rubric()
    ) as judge:
        judge.check()
    return "; ".join(filter(None, (f"{model} gave a valid answer", judge.specs.retirement)))
