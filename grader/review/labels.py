"""A labels file: JSON Lines with the known grades of one repository on each line."""

import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field, ValidationError, model_validator

from grader.datafiles import reading
from grader.errors import UsageError
from grader.facts import Frozen
from grader.sources.decoding import decode

DEFAULT_LABEL_SET = "labels"


def _as_citation(text: str) -> str:
    if not text.rpartition(":")[2].isdecimal():
        raise ValueError(f'"{text}" is not path:line')
    return text


class Label(Frozen):
    level: str | None  # None: the repository has no grade for this attribute
    sure: bool = True  # False: the rubric allows a second level
    evidence: tuple[Annotated[str, AfterValidator(_as_citation)], ...] = ()
    why: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_bare_level(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"level": data}


class LabelledRepository(Frozen):
    model_config = ConfigDict(str_strip_whitespace=True)

    repo: str = Field(min_length=1)  # any target that `grader run` takes
    commit: str | None = None
    subdir: str | None = None  # evidence paths start from here
    frameworks: tuple[str, ...] | None = None  # with None, results are grouped by the frameworks that were found
    agent: bool | None = None  # None: not labelled
    labels: dict[str, Label] = Field(default_factory=dict)

    def as_line(self) -> str:
        """In ASCII, since JSON leaves some characters as they are that a terminal obeys."""
        return json.dumps(self.model_dump(mode="json", exclude_defaults=True))


def read_labels(path: Path, label_set: str = DEFAULT_LABEL_SET) -> dict[int, LabelledRepository]:
    """The repositories by line number. `label_set` is the key that holds each line's labels."""
    with reading(path):
        lines = decode(path.read_bytes()).split("\n")
    rows = {number: _parsed(f"{path}:{number}", line) for number, line in enumerate(lines, 1) if line.strip()}
    if not rows:
        raise UsageError(f"{path} has no labels")
    if label_set != DEFAULT_LABEL_SET and not any(label_set in row for row in rows.values()):
        sets = sorted({key for row in rows.values() for key, value in row.items() if isinstance(value, dict)})
        raise UsageError(f'{path} has no label set "{label_set}"', f"it has {', '.join(sets) or 'none'}")
    return {number: _validated(f"{path}:{number}", row, label_set) for number, row in rows.items()}


def _parsed(where: str, line: str) -> dict[str, Any]:
    hint = 'put one object on each line: {"repo": "owner/name", "labels": {"actions": "higher"}}'
    try:
        row = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = f": {error.msg} at column {error.colno}" if isinstance(error, json.JSONDecodeError) else ""
        raise UsageError(f"{where}: the line is not JSON{cause}", hint) from error
    if not isinstance(row, dict):
        raise UsageError(f"{where}: the line is not a JSON object", hint)
    return row


def _validated(where: str, row: dict[str, Any], label_set: str) -> LabelledRepository:
    try:
        return LabelledRepository.model_validate(row | {"labels": row.get(label_set) or {}})
    except ValidationError as error:
        first = error.errors()[0]
        raise UsageError(f"{where}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from error
