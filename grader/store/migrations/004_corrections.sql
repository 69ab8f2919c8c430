-- A person's word on one fact. Facts are the same under every rubric, so a correction belongs to none.
CREATE TABLE corrections (
    id INTEGER PRIMARY KEY,
    repository_id INTEGER NOT NULL REFERENCES repositories,
    result_id INTEGER NOT NULL REFERENCES results,  -- the code that it was made on
    system TEXT NOT NULL,
    tool TEXT NOT NULL,  -- empty where it is about the system
    kind TEXT NOT NULL,
    value TEXT NOT NULL,
    reviewer TEXT NOT NULL,
    at TEXT NOT NULL,
    note TEXT NOT NULL
);
CREATE INDEX corrections_by_repository ON corrections (repository_id);
CREATE INDEX corrections_by_result ON corrections (result_id);

CREATE TABLE correction_undos (
    correction_id INTEGER PRIMARY KEY REFERENCES corrections,
    reviewer TEXT NOT NULL,
    at TEXT NOT NULL
);

CREATE VIEW live_corrections AS
SELECT * FROM corrections WHERE id NOT IN (SELECT correction_id FROM correction_undos);

CREATE TRIGGER corrections_never_change BEFORE UPDATE ON corrections
BEGIN SELECT raise(ABORT, 'corrections are append-only'); END;
CREATE TRIGGER corrections_never_go BEFORE DELETE ON corrections
BEGIN SELECT raise(ABORT, 'corrections are append-only'); END
