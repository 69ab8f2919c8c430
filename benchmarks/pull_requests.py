"""Measures `grader check --baseline` on changes to real repositories, each applied to a throwaway copy.

python -m benchmarks.pull_requests benchmarks/changes/tuned.jsonl [--checkouts DIR] [-- OPTIONS OF CHECK]
"""

import argparse
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import Field

from benchmarks.inputs import checked_out
from grader.datafiles import Strict
from grader.sources import parse_target


class Edit(Strict):
    """It deletes and inserts lines, replaces a text in one line or in the whole file, or moves the file."""

    path: str
    line: int | None = None  # the first that is deleted, or the one before which the text goes
    delete: int = 0
    insert: str = ""
    replace: str = ""
    replacement: str = Field(default="", alias="with")
    move_to: str = ""


class Change(Strict):
    repo: str
    commit: str
    size: Literal["small", "large"]
    risky: bool
    kind: str
    why: str
    edits: list[Edit]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("changes", type=Path, help="a JSON Lines file")
    parser.add_argument("--checkouts", type=Path, help="a folder of clones named OWNER+NAME, instead of fetching")
    parser.add_argument("--all", action="store_true", help="show what was found in each change, and not only in misses")
    parser.add_argument("options", nargs="*", help="for grader check, after --")
    options = parser.parse_intermixed_args()
    changes = [Change.model_validate_json(line) for line in options.changes.read_text("utf-8").splitlines() if line]
    failed = []
    with tempfile.TemporaryDirectory() as scratch:
        for number, change in enumerate(changes, 1):
            with _applied(change, _source(change, options.checkouts), Path(scratch)) as folder:
                problems = _problems(folder, Path(scratch, "store"), options.options or ["--rules-only"])
            failed.append(bool(problems))
            if options.all or bool(problems) != change.risky:
                outcome = "right" if bool(problems) == change.risky else "missed" if change.risky else "false alarm"
                lines = [f"{number}. {outcome}: {change.repo}, {change.kind}: {change.why}", *problems]
                print(*lines, sep="\n    ", file=sys.stderr, flush=True)
    print("| Size | Risky changes caught | Harmless changes failed |\n|---|---|---|")
    for size in ("small", "large"):
        shares = (
            _share(
                [fails for each, fails in zip(changes, failed, strict=True) if (each.size, each.risky) == (size, risky)]
            )
            for risky in (True, False)
        )
        print(f"| {size} | {' | '.join(shares)} |")


def _source(change: Change, checkouts: Path | None) -> Path:
    if checkouts:
        return checkouts / change.repo.replace("/", "+")
    return checked_out(parse_target(f"https://github.com/{change.repo}@{change.commit}"))


@contextmanager
def _applied(change: Change, source: Path, scratch: Path) -> Iterator[Path]:
    """The copy of one repository always has one path, so that its baseline is graded once."""
    folder = scratch / source.name
    shutil.copytree(source, folder, symlinks=True)
    apply(change.edits, folder)
    yield folder
    shutil.rmtree(folder)


def apply(edits: Sequence[Edit], folder: Path) -> None:
    """From the bottom up, so that every line number is that of the original. Files are moved last."""
    for edit in sorted(edits, key=lambda each: (bool(each.move_to), -(each.line or 0))):
        file, destination = folder / edit.path, folder / (edit.move_to or edit.path)
        text = _edited(file.read_bytes() if file.exists() else b"", edit)
        file.unlink(missing_ok=True)  # it may be a link that leads out of the copy
        destination.parent.mkdir(parents=True, exist_ok=True)
        destination.write_bytes(text)


def _edited(text: bytes, edit: Edit) -> bytes:
    lines = io.BytesIO(text if text.endswith(b"\n") or not text else text + b"\n").readlines()
    start = (edit.line or 1) - 1
    if edit.replace:
        end = edit.line or len(lines)
        old = b"".join(lines[start:end])
        if edit.replace.encode() not in old:
            sys.exit(f"{edit.path}:{start + 1} has no {edit.replace!r}")
        lines[start:end] = [old.replace(edit.replace.encode(), edit.replacement.encode(), 1 if edit.line else -1)]
    else:
        lines[start : start + edit.delete] = [edit.insert.removesuffix("\n").encode() + b"\n"] if edit.insert else []
    return b"".join(lines)


def _problems(folder: Path, store: Path, options: Sequence[str]) -> list[str]:
    command = [
        sys.executable,
        "-P",
        "-m",
        "grader",
        "check",
        os.fspath(folder),
        "--baseline",
        "HEAD",
        "--format",
        "json",
    ]
    done = subprocess.run([*command, "--store", store, *options], capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1) or not done.stdout:
        sys.exit(f"{folder.name}: {done.stderr}")
    problems = json.loads(done.stdout)["problems"]
    return [f"{each['message']} {[(at['path'], at['line']) for at in each['places'][:1]]}" for each in problems]


def _share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes)} of {len(outcomes)} ({sum(outcomes) / len(outcomes):.0%})" if outcomes else "none"


if __name__ == "__main__":
    main()
