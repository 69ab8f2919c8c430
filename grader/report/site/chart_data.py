"""What the charts show, without the code bases behind it, so that it passes quickly to another process."""

from collections import Counter
from typing import NamedTuple

from grader.report.site.defaults import Change, Default
from grader.report.site.figures import Tally
from grader.report.site.findings import Findings
from grader.report.site.groups import Group
from grader.report.site.headlines import Headline
from grader.scoring.rubric import Rubric


class Counts(NamedTuple):
    graded: int
    tallies: dict[str, Tally]


class Day(NamedTuple):
    day: str
    panel: Counts
    others: Counts


class ChartData(NamedTuple):
    rubric: Rubric
    headlines: dict[str, Headline]
    all: Counts
    frameworks: dict[str, Counts]
    defaults: list[tuple[Default, Counter[Change]]]
    trend: list[Day]
    sweep_name: str


def chart_data(findings: Findings) -> ChartData:
    return ChartData(
        findings.rubric,
        findings.headlines,
        _counts(findings.all),
        {name: _counts(group) for name, group in findings.frameworks.items()},
        [(row.default, row.changes) for row in findings.defaults],
        [Day(point.day, _counts(point.panel), _counts(point.others)) for point in findings.trend],
        findings.sweep_name if findings.trend else "",
    )


def _counts(group: Group) -> Counts:
    return Counts(group.graded, group.tallies)
