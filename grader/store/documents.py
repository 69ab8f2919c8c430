"""JSON documents, compressed and named by their content, so that equal ones are kept once."""

import hashlib
import sqlite3
import zlib


def put_document(db: sqlite3.Connection, text: str) -> int:
    body = text.encode()
    digest = hashlib.sha256(body).digest()[:16]
    row = db.execute("SELECT id FROM documents WHERE digest = ?", (digest,)).fetchone()
    if row is None:
        insert = "INSERT INTO documents (digest, body) VALUES (?, ?) RETURNING id"
        row = db.execute(insert, (digest, zlib.compress(body, level=3))).fetchone()
    return int(row["id"])


def get_document(db: sqlite3.Connection, document_id: int) -> bytes:
    row = db.execute("SELECT body FROM documents WHERE id = ?", (document_id,)).fetchone()
    try:
        return zlib.decompress(row["body"])
    except (zlib.error, TypeError) as error:  # SQLite has no checksum of its own on what a row holds
        raise sqlite3.DatabaseError(f"document {document_id} can't be read") from error
