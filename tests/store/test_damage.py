"""Stores that are damaged, or that may only be read."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from grader.errors import UsageError
from grader.store.database import DATABASE_NAME, MIGRATIONS, open_store, transaction
from tests.support.apps import team


def overwrite_results(file):
    with closing(sqlite3.connect(file)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'results'")
        [(size,)] = db.execute("PRAGMA page_size")
    with file.open("r+b") as stream:
        stream.seek((page - 1) * size)
        stream.write(b"\xff" * size)


def garble_documents(file):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE documents SET body = substr(body, 1, 20)")


@pytest.mark.parametrize(
    ("damage", "code"), [(overwrite_results, 3), (garble_documents, 3), (lambda file: file.write_text("x" * 999), 2)]
)
def test_damage_is_named(grader, make_folder, store, tmp_path, damage, code):
    folder = make_folder(team())
    grader("run", folder)
    damage(store / DATABASE_NAME)
    for command in (("run", folder), ("report", "--out", tmp_path / "site")):
        assert f"the store in {store} is damaged" in grader(*command, code=code).stderr


@pytest.mark.parametrize("is_current", [True, False])
def test_a_read_only_store_is_read_and_left_as_it_is(store, monkeypatch, is_current):
    store.mkdir()
    with closing(sqlite3.connect(store / DATABASE_NAME)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.executescript(Path(__file__).with_name("first_release.sql").read_text())
        [(results,)] = db.execute("SELECT count(*) FROM results")
    if is_current:
        with open_store(store):
            pass
    before = (store / DATABASE_NAME).read_bytes()
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions don't bind root, who may run the tests
    with open_store(store) as db:
        assert db.execute("SELECT count(*) FROM results").fetchone()[0] == results > 0
        assert db.execute("SELECT count(*) FROM migrations").fetchone()[0] == len(list(MIGRATIONS.glob("*.sql")))
        assert os.listdir(store) == [DATABASE_NAME]
        with pytest.raises(UsageError, match="read-only"), transaction(db):
            pass
    assert (store / DATABASE_NAME).read_bytes() == before
