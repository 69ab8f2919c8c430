"""A store that the first release wrote opens whole, and its decisions carry into the profile."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from grader.scoring.exposure import exposure_of
from grader.store.database import DATABASE_NAME, open_store
from grader.store.queue import with_decisions
from grader.store.results import current_result

SHELL = "/projects/handwritten-shell"


@pytest.fixture
def old_rows(store):
    """Fills the store, and gives what each table held by the names of its columns."""
    store.mkdir()
    with closing(sqlite3.connect(store / DATABASE_NAME)) as db:
        db.executescript(Path(__file__).with_name("first_release.sql").read_text(encoding="utf-8"))
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {name: rows_of(db, name) for name in tables}


def rows_of(db, table):
    cursor = db.execute(f"SELECT * FROM {table}")
    return [{column[0]: value for column, value in zip(cursor.description, row, strict=True)} for row in cursor]


def test_every_row_is_kept(old_rows, store):
    assert (len(old_rows["decisions"]), len(old_rows["undos"]), len(old_rows["results"])) == (3, 1, 2)
    with open_store(store) as db:
        for table, rows in old_rows.items():
            kept = rows_of(db, table)
            assert all(any(row.items() <= each.items() for each in kept) for row in rows), table


def test_its_decisions_overrule_its_facts(old_rows, store):
    with open_store(store) as db:
        record = with_decisions(db, current_result(db, SHELL))
    [main] = record.systems
    decided = {name: (grade.level, grade.decision.reviewer) for name, grade in record.grades.items() if grade.decision}
    assert decided == {"actions": ("lower", "ann"), "environment": ("lower", "bob")}
    assert (exposure_of(main).doors, main.overall["impact"].level) == ((), "low")
    assert "runs code on the host" in main.overruled[0].claim


def test_its_results_can_be_explained_reported_and_corrected(old_rows, grader, tmp_path):
    assert "Overruled by a reviewer" in " ".join(grader("explain", "./handwritten-shell").stdout.split())
    grader("review", "correct", "./autogen-editors", "--system", "app.py", "--no-system")
    grader("report", "--out", tmp_path / "site")
    [page] = (tmp_path / "site").glob("*/handwritten-shell-*.html")
    assert "Overruled facts" in page.read_text(encoding="utf-8")
