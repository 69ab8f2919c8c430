"""Opens the store and brings its schema up to date."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from grader.errors import GraderError, UsageError

MIGRATIONS = Path(__file__).parent / "migrations"
DATABASE_NAME = "grader.db"
LOCK_WAIT_SECONDS = 60
DAMAGE_HINT = "restore it from a backup, or name another folder with --store; `grader doctor` checks a store"
_WRITING_HINT = "make it writable, or name another folder with --store"


def store_folder(chosen: Path | None = None) -> Path:
    if chosen:
        return chosen.expanduser()
    from platformdirs import user_data_path

    return user_data_path("grader", appauthor=False)


def folder_of(db: sqlite3.Connection) -> Path:
    return Path(db.execute("PRAGMA database_list").fetchone()[2]).parent


def connect(folder: Path | None = None) -> sqlite3.Connection:
    """A connection for one thread. Writes belong in `transaction`. A store that can't be written can still be read."""
    folder = store_folder(folder)
    file = folder / DATABASE_NAME
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        is_read_only = file.exists() and not (os.access(file, os.W_OK) and os.access(folder, os.W_OK))
        db = _open_for_reading(file) if is_read_only else _open_for_writing(file)
    except (OSError, sqlite3.DatabaseError) as error:
        if _is_damage(error):
            raise UsageError(f"the store in {folder} is damaged: {error}", DAMAGE_HINT) from error
        raise UsageError(f"can't open the store in {folder}: {error}", "name another folder with --store") from error
    db.row_factory = sqlite3.Row
    return db


@contextmanager
def open_store(folder: Path | None = None) -> Iterator[sqlite3.Connection]:
    """SQLite finds most damage only when it comes to read that page."""
    with closing(connect(folder)) as db:
        try:
            yield db
        except sqlite3.DatabaseError as error:
            if _is_damage(error):
                raise GraderError(f"the store in {store_folder(folder)} is damaged: {error}", DAMAGE_HINT) from error
            raise


def require_writable(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA query_only").fetchone()[0]:
        raise UsageError("the store is read-only, and this command writes to it", _WRITING_HINT)


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Takes the write lock at once, so that what is read inside still holds at the commit."""
    require_writable(db)
    _when_free(db, "BEGIN IMMEDIATE")
    with db:
        yield


def now() -> str:
    """The time as it is stored: UTC, in a form that sorts."""
    return datetime.now(UTC).isoformat(timespec="microseconds")


def _is_damage(error: Exception) -> bool:
    """SQLite's two codes for damage are the only ones that Python gives no narrower class."""
    return type(error) is sqlite3.DatabaseError


def _open_for_writing(file: Path) -> sqlite3.Connection:
    db = sqlite3.connect(file, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
    _when_free(db, "PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")
    _migrate(db, file.parent)
    return db


def _open_for_reading(file: Path) -> sqlite3.Connection:
    # With no write-ahead log there is no writer, and SQLite must be kept from trying to make one.
    mode = "mode=ro" if file.with_name(f"{file.name}-wal").exists() else "immutable=1"
    uri = f"{file.absolute().as_uri()}?{mode}"
    db = sqlite3.connect(uri, uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
    if _missing_migrations(db, file.parent):
        with closing(db) as original:
            db = sqlite3.connect("", isolation_level=None)  # a temporary file
            original.backup(db)
        db.execute("PRAGMA foreign_keys = ON")
        _migrate(db, file.parent)
    db.execute("PRAGMA query_only = ON")
    return db


def _when_free(db: sqlite3.Connection, statement: str) -> None:
    """SQLite's own wait sleeps ever longer, so a busy run would starve a reviewer. Some locks it doesn't wait for."""
    give_up = time.monotonic() + LOCK_WAIT_SECONDS
    db.execute("PRAGMA busy_timeout = 0")
    try:
        while True:
            try:
                db.execute(statement)
                return
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > give_up:
                    raise
            time.sleep(0.001)
    finally:
        db.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")


def _missing_migrations(db: sqlite3.Connection, folder: Path) -> list[tuple[int, Path]]:
    applied = {version for (version,) in db.execute("SELECT version FROM migrations")}
    scripts = {int(path.name.partition("_")[0]): path for path in MIGRATIONS.glob("*.sql")}
    if applied - scripts.keys():
        raise UsageError(f"the store in {folder} was written by a newer grader", "upgrade grader")
    return [(version, scripts[version]) for version in sorted(scripts.keys() - applied)]


def _migrate(db: sqlite3.Connection, folder: Path) -> None:
    db.execute("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)")
    for version, path in _missing_migrations(db, folder):
        script = path.read_text(encoding="utf-8")
        try:
            db.executescript(f"BEGIN IMMEDIATE; INSERT INTO migrations VALUES ({version}); {script}\n; COMMIT;")
        except sqlite3.IntegrityError:
            db.rollback()
            # Another process may have applied it while this one waited for the lock.
            if not db.execute("SELECT 1 FROM migrations WHERE version = ?", (version,)).fetchone():
                raise
