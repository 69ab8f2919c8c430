"""Writes the site."""

import multiprocessing
import shutil
import sqlite3
from collections.abc import Iterable
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from grader.report.site.chart_data import ChartData, chart_data
from grader.report.site.entries import Entry
from grader.report.site.findings import Findings
from grader.report.site.folder import claim_folder, remove_leftovers
from grader.report.site.index_page import index_page
from grader.report.site.lists import write_lists
from grader.report.site.reader import Reader
from grader.report.site.selection import Selection, Stored
from grader.report.site.study import Study
from grader.report.site.tables import write_tables
from grader.report.site.trend import trend
from grader.review.audits import audited_grades

MANY = 2000  # repositories


def build_site(
    db: sqlite3.Connection, store: Path, selection: Selection, out: Path, title: str, *, with_reviewers: bool = False
) -> Findings:
    claim_folder(out)
    rubric = selection.rubric
    reader = Reader(store, rubric, frozenset(selection.platforms), with_reviewers, out / "repositories")
    entries: dict[Stored, Entry] = {}
    with (out / "data" / "records.jsonl").open("w", encoding="utf-8") as records:
        for stored, summary in zip(selection.results, reader.read(selection.results), strict=True):
            entries[stored] = summary.entry
            records.write(f"{summary.line}\n")
    current = _by_name(entries.values())

    past = list({each: None for _, results in selection.series for each in results if each not in entries})
    entries |= zip(past, (summary.entry for summary in replace(reader, pages=None).read(past)), strict=True)
    sweeps = [
        (f"{run.day} #{run.id}", run.day, {entry.key: entry for entry in _by_name(map(entries.__getitem__, results))})
        for run, results in selection.series
    ]
    findings = Findings(selection, current, trend(db, sweeps, rubric), audited_grades(db, rubric.name))

    study = Study(findings, title)
    with _beside(is_large=len(current) >= MANY) as executor:
        drawing = executor.submit(_draw_charts, chart_data(findings), out / "charts")
        write_tables(findings, out / "data")
        study.write(out / "data")
        lists = write_lists(findings, out / "lists")
        charts = drawing.result()
    for file in Path(__file__).with_name("static").iterdir():
        shutil.copyfile(file, out / "static" / file.name)
    (out / "index.html").write_text(index_page(findings, study, title, charts), encoding="utf-8")
    remove_leftovers(out, {*lists, *(entry.page for entry in current)}, charts)
    return findings


def _by_name(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.name.casefold(), entry.key))


def _beside(*, is_large: bool) -> Executor:
    """The charts take seconds, and so do a large report's tables. Only then is another process worth starting."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) if is_large else ThreadPoolExecutor(1)


def _draw_charts(data: ChartData, folder: Path) -> set[str]:
    from grader.report.site.charts import draw_charts  # only this process needs matplotlib

    return draw_charts(data, folder)
