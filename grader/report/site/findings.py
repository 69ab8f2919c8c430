"""The report's figures, counted from entries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grader.common.stats import Corrected
from grader.record import State
from grader.report.site.audit import Audit
from grader.report.site.defaults import Change, Default, SettingUse
from grader.report.site.entries import Entry, SystemEntry, distinct
from grader.report.site.figures import Tally
from grader.report.site.groups import Group, Member, members_of
from grader.report.site.headlines import ANSWERS, EXPOSED, RUNS_CODE, headlines_of
from grader.report.site.kinds import KIND_WORDS
from grader.report.site.names import page_name
from grader.report.site.selection import Selection
from grader.report.site.trend import Point
from grader.review.audits import AuditedGrade


class DefaultRow(NamedTuple):
    default: Default
    uses: list[tuple[Entry, SettingUse]]

    @property
    def changes(self) -> Counter[Change]:
        return Counter(use.change for _, use in self.uses)

    @property
    def effects(self) -> list[tuple[Change, str, int]]:
        return [(*pair, count) for pair, count in Counter((u.change, u.effect) for _, u in self.uses).most_common()]

    @property
    def versions(self) -> list[str]:
        return [version for version, _ in Counter(use.version for _, use in self.uses if use.version).most_common()]

    @property
    def guesses(self) -> int:
        return sum(use.guessed for _, use in self.uses)

    @property
    def page(self) -> str:
        return page_name(" ".join(self.default[:3]), repr(self.default))


class Findings:
    def __init__(
        self, selection: Selection, entries: Sequence[Entry], trend: Sequence[Point], audited: Iterable[AuditedGrade]
    ) -> None:
        self.selection = selection
        self.rubric = rubric = selection.rubric
        self.entries = entries
        self.trend = trend
        self.headlines = headlines_of(rubric)
        self.questions = [*self.headlines, *rubric.attributes]  # those that a code base answers
        self.originals = distinct(entry for entry in entries if entry.is_current)
        self.counted = counted = list(self.originals.values())
        self.gone = sum(not entry.is_current for entry in entries)
        self.copies = len(entries) - self.gone - len(counted)
        self.stale = sum(bool(entry.stale) for entry in counted)
        self.commit_dates = sorted(entry.committed for entry in counted if entry.committed)
        self.all = Group("all", "All code bases", members_of(counted), self.questions)
        self.kinds = self._groups("kind", ((e.kind, Member(e, e.cells)) for e in counted), list(KIND_WORDS))
        by_framework = ((name, Member(entry, cells)) for entry in counted for name, cells in entry.frameworks.items())
        self.frameworks = self._groups("framework", by_framework)
        self.defaults = _defaults(counted)
        self.default_changes = sum((row.changes for row in self.defaults), Counter[Change]())
        self.systems = [(entry, system) for entry in counted for system in entry.systems]
        of_systems = [system.cells for _, system in self.systems if system.counted]
        self.counted_systems = len(of_systems)
        self.system_tallies = {
            question: Tally(cells[question] for cells in of_systems if question in cells)
            for question in (*self.headlines, *rubric.overall)
        }
        self.audit = Audit(counted, audited)
        self.makers = Counter(entry.made_by for entry in entries if entry.made_by)
        self.states = sum((self.all.tallies[name].states for name in rubric.attributes), Counter[State]())
        self.grades = self.states.total()
        self.guesses = sum(self.all.tallies[name].guesses for name in rubric.attributes)

    @property
    def groups(self) -> list[Group]:
        of_trend = (group for point in self.trend for group in (point.panel, point.others))
        return [self.all, *self.kinds.values(), *self.frameworks.values(), *of_trend]

    @property
    def sweep_name(self) -> str:
        """Of the sweeps in the trend."""
        return self.selection.series[-1][0].name

    def title(self, question: str) -> str:
        return (
            self.headlines.get(question) or self.rubric.attributes.get(question) or self.rubric.overall[question]
        ).title

    def words(self, question: str) -> dict[str, str]:
        """For each answer to a question, the least autonomous first."""
        return self.rubric.level_words.get(question) or dict(zip(ANSWERS, ANSWERS, strict=True))

    def original_of(self, entry: Entry) -> Entry | None:
        """The repository that stands for this one, if it is a copy."""
        original = self.originals[entry.code] if entry.is_current else entry
        return None if original is entry else original

    def corrected(self, question: str, value: str) -> Corrected | None:
        """An audit checks single grades, so it can't correct a claim that combines several."""
        if (question, value) == (RUNS_CODE, "yes") and question in self.headlines:
            question, value = "actions", self.rubric.attributes["actions"].levels[-1].id
        return self.audit.corrected(question, value)

    def exposed_systems(self) -> list[tuple[Entry, SystemEntry]]:
        """Those with an unapproved door, or that may be exposed. The ones that outside text reaches come first."""
        if EXPOSED not in self.headlines:
            return []
        found = [pair for pair in self.systems if pair[1].paths or pair[1].cells[EXPOSED].value == "unknown"]
        return sorted(found, key=lambda pair: (-ANSWERS.index(pair[1].cells[EXPOSED].value), not pair[1].paths))

    def _groups(self, sort: str, members: Iterable[tuple[str, Member]], order: Sequence[str] = ()) -> dict[str, Group]:
        """Those with a graded code base, in the given order or else the largest first."""
        by_name: dict[str, list[Member]] = defaultdict(list)
        for name, member in members:
            by_name[name].append(member)
        groups = {
            name: Group(f"{sort} {name}", f"The {sort} “{name}”", each, self.questions)
            for name, each in by_name.items()
        }
        names = order or sorted(groups, key=lambda name: (-groups[name].graded, name))
        return {name: groups[name] for name in names if name in groups and groups[name].graded}


def _defaults(entries: Iterable[Entry]) -> list[DefaultRow]:
    uses: dict[Default, list[tuple[Entry, SettingUse]]] = defaultdict(list)
    for entry in entries:
        for use in entry.settings:
            uses[use.default].append((entry, use))
    return sorted((DefaultRow(*item) for item in uses.items()), key=lambda row: (-len(row.uses), row.default))
