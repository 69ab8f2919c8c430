"""The folder that a report is written to. Other files may lie in it, and none of those is replaced or removed."""

import re
from collections.abc import Collection
from pathlib import Path

from grader.errors import UsageError

MARKER = ".grader-report"
FOLDERS = ("repositories", "lists", "charts", "data", "static")
_PAGE = re.compile(r"[a-z0-9-]+-[0-9a-f]{12}\.html")
_CHART = re.compile(r"(headlines|levels|frameworks|defaults|trend|trend-levels)\.(svg|pdf|png)")


def check_folder(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise UsageError(f"{out} is a file", "name a folder for the report")
    if not (out / MARKER).exists() and (taken := [name for name in ("index.html", *FOLDERS) if (out / name).exists()]):
        raise UsageError(f"{out / taken[0]} exists, and is no part of an earlier report", "name another folder")


def claim_folder(out: Path) -> None:
    check_folder(out)
    for name in FOLDERS:
        (out / name).mkdir(parents=True, exist_ok=True)
    (out / MARKER).touch()


def remove_leftovers(out: Path, pages: Collection[str], charts: Collection[str]) -> None:
    """What an earlier report said of other repositories must not be published with this one."""
    for file in (*(out / "repositories").iterdir(), *(out / "lists").iterdir()):
        if _PAGE.fullmatch(file.name) and file.name not in pages:
            file.unlink()
    for file in (out / "charts").iterdir():
        if _CHART.fullmatch(file.name) and file.stem not in charts:
            file.unlink()
