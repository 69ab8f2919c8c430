"""A set of code bases that the report gives figures for."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from grader.report.site.cells import Cells
from grader.report.site.entries import Entry
from grader.report.site.figures import Tally
from grader.report.site.names import page_name


class Member(NamedTuple):
    entry: Entry
    cells: Cells  # the entry's own, or those of one framework's systems, or those of a trend


class Group:
    def __init__(self, name: str, title: str, members: Iterable[Member], questions: Iterable[str]) -> None:
        """`name` is for the data files, and `title` for the pages."""
        self.name = name
        self.title = title
        self.members = list(members)
        self.statuses = Counter(member.entry.status for member in self.members)
        self.graded = self.statuses["graded"]
        self.tallies = {
            question: Tally(cells[question] for _, cells in self.members if question in cells) for question in questions
        }

    def page(self, question: str) -> str:
        """The page that lists its code bases by their answers."""
        return page_name(f"{self.name} {question}", f"{self.name}\n{question}")


def members_of(entries: Iterable[Entry]) -> list[Member]:
    return [Member(entry, entry.cells) for entry in entries]
