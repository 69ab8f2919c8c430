"""Prints records to standard output. JSON, JSON Lines and CSV come out as each record does."""

import csv
import sys
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

from typer import Option, echo

from grader.cli.table import frameworks_of, table_lines
from grader.common.text import spreadsheet_cell
from grader.record import Record
from grader.scoring.rubric import Rubric


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    JSONL = "jsonl"
    CSV = "csv"
    MARKDOWN = "markdown"
    SARIF = "sarif"


FormatOption = Annotated[Format, Option("--format", "-f", case_sensitive=False, help="How to print the records.")]


def print_records(records: Iterable[Record], rubric: Rubric, form: Format) -> None:
    match form:
        case Format.TABLE:
            echo("\n".join(table_lines(records, rubric)))
        case Format.JSONL:
            for record in records:
                print(record.model_dump_json(ensure_ascii=True), flush=True)
        case Format.JSON:
            print("[", end="")
            for number, record in enumerate(records):
                print("," if number else "")
                print(record.model_dump_json(indent=2, ensure_ascii=True), end="")
            print("\n]", flush=True)
        case Format.CSV:
            _print_csv(records, rubric)
        case Format.MARKDOWN:
            from grader.report.markdown import records_markdown

            echo(records_markdown(records, rubric))
        case Format.SARIF:
            from grader.report.sarif import records_sarif

            echo(records_sarif(records, rubric))


def _print_csv(records: Iterable[Record], rubric: Rubric) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")

    def write(*cells: object) -> None:
        writer.writerow(spreadsheet_cell("" if cell is None else str(cell)) for cell in cells)

    columns = [column for name in rubric.attributes for column in (name, f"{name}_state")]
    write("target", "commit", "date", "status", "frameworks", *columns, "unread", "stale", "error", "agent_state")
    for record in records:
        grades = map(record.grades.get, rubric.attributes)
        levels = [cell for grade in grades for cell in ((grade.level, grade.state) if grade else (None, None))]
        start = record.target, record.commit, record.date, record.status, frameworks_of(record)
        write(*start, *levels, len(record.unread), record.stale, record.error, record.agent and record.agent.state)
    sys.stdout.flush()
