"""Facts about a project's agents, grouped in systems."""

import gc
import hashlib
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from grader.facts import Facts
from grader.sources.snapshot import Snapshot

RECURSION_LIMIT = 6000
ANALYSER_PACKAGES = ("common", "masking", "sources", "index", "program", "frameworks", "exports", "extract")


def extract(
    snapshot: Snapshot,
    *,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
    entries: Sequence[str] = (),
    framework_files: Sequence[Path] = (),
) -> Facts:
    from grader.extract.analysis import analyse
    from grader.extract.project.purpose import with_purpose
    from grader.extract.project.survey import Survey
    from grader.frameworks.catalog import load_catalog

    def work() -> Facts:
        survey = Survey(snapshot, load_catalog(tuple(framework_files)), include, exclude, entries)
        return with_purpose(analyse(survey), survey)

    return _with_room(work)


def _with_room(work: Callable[[], Facts]) -> Facts:
    """The evaluator recurses as the program does, and collecting cycles while it runs frees next to nothing."""
    limit, collecting = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(max(limit, RECURSION_LIMIT))
    gc.disable()
    try:
        return work()
    finally:
        sys.setrecursionlimit(limit)
        if collecting:
            gc.enable()


def analyser_digest(framework_files: Sequence[Path] = ()) -> str:
    """Changes whenever the code or the data that facts come from does."""
    package = Path(__file__).parent.parent
    own = (
        path
        for name in ANALYSER_PACKAGES
        for path in (package / name).rglob("*")
        if path.suffix in (".py", ".yaml", ".scm")
    )
    digest = hashlib.sha256()
    for path in (*sorted(own), package / "facts.py", *framework_files):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
