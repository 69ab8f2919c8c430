"""Large products against Agent-Wiz: a first run, one with evidence for a model, and one after a small commit."""

import random
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from benchmarks.grading import TARGETS_HEADER, at_least, at_most, in_turns
from benchmarks.inputs import SMALL_APPLICATION, git
from benchmarks.measure import GRADER, Cost, grade, measure, median, on_empty_store, total
from benchmarks.scanners import AGENT_WIZ
from grader.report.markdown import table
from grader.sources.selection import in_skipped_folder
from tests.support.model_server import ModelServer

ADDED_LINES = {".py": "\nRELEASE = {}\n", ".ts": "\nconst release{} = 1;\n", ".md": "\nRelease {}.\n"}
FASTER = "times faster than Agent-Wiz"


def products(folders: Sequence[Path], scratch: Path, rounds: int) -> Iterable[str]:
    AGENT_WIZ.scan(SMALL_APPLICATION)  # installs it, and warms the disk cache
    copies = [_repository_of(folder, scratch / str(number)) for number, folder in enumerate(folders)]
    warm, chance = ("--rules-only", "--store", scratch / "store"), random.Random(0)
    megabytes = measure(GRADER, "run", *copies, *warm, "--jobs=1", memory=True).megabytes

    def after_a_commit() -> Cost:
        for copy in copies:
            _commit_a_line(copy, chance)
        return measure(GRADER, "run", *copies, *warm)

    def check(copy: Path) -> Cost:
        _commit_a_line(copy, chance)
        return measure(GRADER, "check", copy, "--baseline", "HEAD~1", *warm, codes=(0, 1))

    with ModelServer() as model:
        wiz, first, with_evidence, later, checked = in_turns(
            rounds,
            lambda: total(AGENT_WIZ.scan(copy)[0] for copy in copies),
            lambda: grade(*copies),
            lambda: on_empty_store("run", *copies, *model.options, "--dry-run"),
            after_a_commit,
            lambda: median(map(check, copies)),
        )
    rows = [
        at_least(f"A first run, rules only: {first.cpu:.1f} s", wiz.cpu / first.cpu, 2.5, FASTER),
        at_least(f"With evidence for a model: {with_evidence.cpu:.1f} s", wiz.cpu / with_evidence.cpu, 1.5, FASTER),
        at_least(f"After a commit that changes one file: {later.cpu:.1f} s", wiz.cpu / later.cpu, 10, FASTER),
        at_most("`check --baseline` after such a commit, the median product", checked.cpu, 1, "s"),
        at_most("Peak memory of a first run, with one worker", megabytes, 500, "MB"),
    ]
    yield table(TARGETS_HEADER, rows)
    yield (
        f"All are CPU times. {AGENT_WIZ} took {wiz.cpu:.1f} s on the {len(copies)} code bases. "
        f"Each commit adds a line to a file that is drawn at random from those that end in {', '.join(ADDED_LINES)}."
    )


def _repository_of(source: Path, folder: Path) -> Path:
    shutil.copytree(source, folder, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    for arguments in (
        ("init", "--quiet"),
        ("config", "core.safecrlf", "false"),
        ("add", "--all", "--force"),
        ("commit", "--message", "Start"),
    ):
        git(folder, *arguments)
    return folder


def _commit_a_line(folder: Path, chance: random.Random) -> None:
    files = (path for suffix in ADDED_LINES for path in folder.rglob(f"*{suffix}") if path.is_file())
    path = chance.choice(sorted(path for path in files if not (path.is_symlink() or in_skipped_folder(str(path)))))
    with path.open("a") as file:
        file.write(ADDED_LINES[path.suffix].format(chance.randrange(10**6)))
    git(folder, "commit", "--all", "--message", "Add a line")
