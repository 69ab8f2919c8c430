"""Sweeps: runs that have a name and a history."""

import sqlite3
from typing import NamedTuple

from grader.errors import UsageError
from grader.store.database import now

NOT_REACHED = "not reached within the time budget"  # why a result is stale, though its repository is still there


class Run(NamedTuple):
    id: int
    name: str
    rubric: str
    model: str | None
    as_of: str | None
    started_at: str
    finished_at: str | None

    @property
    def label(self) -> str:
        """What `find_sweep` takes."""
        return f"{self.name}#{self.id}"

    @property
    def day(self) -> str:
        """The day whose code it graded."""
        return (self.as_of or self.started_at)[:10]


def start_run(
    db: sqlite3.Connection, name: str, rubric: str, model: str | None = None, as_of: str | None = None
) -> Run:
    insert = "INSERT INTO runs (name, rubric, model, as_of, started_at) VALUES (?, ?, ?, ?, ?) RETURNING *"
    [row] = db.execute(insert, (name, rubric, model, as_of, now()))
    return Run(*row)


def finish_run(db: sqlite3.Connection, run_id: int) -> None:
    db.execute("UPDATE runs SET finished_at = ? WHERE id = ?", (now(), run_id))


def note_visit(db: sqlite3.Connection, name: str, repository_id: int) -> None:
    db.execute("REPLACE INTO visits VALUES (?, ?, ?)", (name, repository_id, now()))


def last_visit(db: sqlite3.Connection, name: str, key: str) -> str:
    """Empty if no sweep of this name has finished with the repository."""
    query = "SELECT at FROM visits JOIN repositories ON id = repository_id WHERE name = ? AND key = ?"
    return max((at for (at,) in db.execute(query, (name, key))), default="")


def sweeps(db: sqlite3.Connection, name: str | None = None) -> list[Run]:
    """The finished sweeps, of one name or of any, oldest first."""
    query = "SELECT * FROM runs WHERE name = coalesce(?, name) AND finished_at IS NOT NULL ORDER BY id"
    return [Run(*row) for row in db.execute(query, (name,))]


def find_sweep(db: sqlite3.Connection, text: str) -> Run:
    """`nightly` is the last sweep of that name, `nightly~1` the one before it, and `nightly#12` or `12` number 12."""
    known = sweeps(db)
    name, _, back = text.partition("~")
    matches = [run for run in known if name in (run.name, run.label)] or [run for run in known if name == str(run.id)]
    steps = int(back) if back.isdecimal() else len(matches) if back else 0
    if steps < len(matches):
        return matches[-1 - steps]
    latest = ", ".join(run.label for run in known[-5:])
    raise UsageError(f'no sweep "{text}"', f"the latest are {latest}" if known else "run `grader sweep` first")


def series(db: sqlite3.Connection, last: Run) -> list[Run]:
    """The sweeps of one name and rubric up to this one, in the order of their days.

    A look back that was repeated, as with a batch's answers or a newer analyser, replaces the earlier one.
    """
    runs = (run for run in sweeps(db, last.name) if run.rubric == last.rubric and run.id <= last.id)
    return sorted({run.as_of or run.id: run for run in runs}.values(), key=lambda run: run.as_of or run.started_at)
