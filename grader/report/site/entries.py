"""Boils one stored result down to what the report's figures and index need."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from grader.common.links import line_url
from grader.facts import Place
from grader.record import GradedSystem, Provenance, Record, Status
from grader.report.site.cells import Answers, Cells, SystemAnswers, frameworks_of, is_guessed_action
from grader.report.site.defaults import SettingUse, setting_uses
from grader.report.site.kinds import Kind, kind_of
from grader.report.site.names import page_name, pinned_line, shown_name
from grader.scoring.exposure import TEXT_WORDS
from grader.scoring.oversight import OverseenAction, overseen_actions
from grader.scoring.rubric import Rubric
from grader.store.excerpts import KEPT_CONTEXT, Excerpts
from grader.store.results import Result
from grader.store.runs import NOT_REACHED


class ActionRow(NamedTuple):
    name: str
    effect: str
    door: str
    approval: str
    rung: int
    is_unapproved_door: bool
    place: str
    guessed: bool


class PathRow(NamedTuple):
    """An unapproved one-way door, and one way in which outside text reaches it, if there is any."""

    door: str
    effect: str
    door_place: str
    door_url: str | None
    outside_text: str = ""
    inlet: str = ""
    inlet_place: str = ""
    inlet_url: str | None = None


class SystemEntry(NamedTuple):
    id: str
    place: str
    frameworks: tuple[str, ...]
    automation: bool
    counted: bool  # False for automation beside another agent
    started_by: str
    cells: Cells
    actions: list[ActionRow]
    paths: list[PathRow]


class Reason(NamedTuple):
    text: str
    place: str = ""
    url: str | None = None


class Entry(NamedTuple):
    result_id: int
    key: str
    target: str
    page: str
    pinned: str  # its line in a list that repeats the study
    commit: str | None
    committed: date | None
    content_id: str | None
    status: Status
    error: str | None
    stale: str | None
    kind: Kind
    code: str  # the same for copies of one code base
    cells: Cells
    frameworks: dict[str, Cells]  # each from its own systems
    ranges: dict[str, tuple[str, str]]
    machine_levels: dict[str, str]  # before anybody decided
    reasons: dict[str, Reason]  # for each level, and for each headline that holds
    systems: list[SystemEntry]
    settings: list[SettingUse]
    made_by: Provenance | None
    recipe: tuple[str, bool]  # differs if anything but the code does, or if a model's answer is missing

    @property
    def name(self) -> str:
        return shown_name(self.target)

    @property
    def is_current(self) -> bool:
        """An earlier grade still counts for a repository that a sweep had no time for, but not for one that is gone."""
        return self.stale in (None, NOT_REACHED)

    def value(self, question: str) -> str | None:
        return self.cells[question].value if question in self.cells else None

    def has_same_code(self, other: "Entry") -> bool:
        return self.content_id is not None and self.content_id == other.content_id


def summarise(result: Result, record: Record, rubric: Rubric, *, is_platform: bool, is_local: bool) -> Entry:
    """`record` is the result's profile, as it is published."""
    answers = Answers(record, rubric)
    machine = result.record.grades if result.status == "graded" else {}
    return Entry(
        result_id=result.id,
        key=result.key,
        target=record.target,
        page=page_name(shown_name(record.target), result.key),
        pinned=pinned_line(record, is_local),
        commit=record.commit,
        committed=record.date if record.commit else None,
        content_id=record.content_id,
        status=record.status,
        error=record.error,
        stale=record.stale,
        kind="platform" if is_platform else kind_of(record),
        code=_code_digest(result.record.found_systems if record.systems else (), result.excerpts) or result.key,
        cells=answers.code_base,
        frameworks=answers.by_framework(),
        ranges={name: grade.range for name, grade in record.grades.items() if grade.range},
        machine_levels={name: grade.level for name, grade in machine.items() if grade.level},
        reasons=dict(_reasons(record, answers)),
        systems=[_system_entry(answers, each, record.web_url) for each in answers.systems],
        settings=setting_uses([each.system for each in answers.systems], record.frameworks),
        made_by=record.made_by,
        recipe=(result.recipe, bool(result.complete)),
    )


def distinct(entries: Iterable[Entry]) -> dict[str, Entry]:
    """One entry for each code base, by its digest: the copy that was reviewed most, or else the first."""
    chosen: dict[str, Entry] = {}
    for entry in entries:
        first = chosen.setdefault(entry.code, entry)
        if first is not entry and _reviews(entry) > _reviews(first):
            chosen[entry.code] = entry
    return chosen


def _reviews(entry: Entry) -> int:
    return sum(cell.state == "reviewed" for cell in entry.cells.values())


def _code_digest(systems: Sequence[GradedSystem], excerpts: Excerpts) -> str | None:
    """Of the agents' code and the rules' levels, wherever the files lie and whatever else the repository holds."""
    spans: dict[str, set[int]] = defaultdict(set)
    for place in (fact.place for system in systems for fact in (*system.agents, *system.actions, *system.loops)):
        spans[place.path].update(range(place.line - KEPT_CONTEXT, (place.end_line or place.line) + KEPT_CONTEXT + 1))
    code = {text.strip() for path in spans for line, text in excerpts.get(path, {}).items() if line in spans[path]}
    levels = (repr([grade.level for grade in system.grades.values()]) for system in systems)
    return hashlib.sha256("\n".join(sorted((*code, *levels))).encode()).hexdigest() if code else None


def _reasons(record: Record, answers: Answers) -> Iterator[tuple[str, Reason]]:
    def reason(text: str, places: Sequence[Place]) -> Reason:
        return Reason(text, *_located(places[0], record.web_url)) if places else Reason(text)

    for name, grade in record.grades.items():
        # Where the model confirms a guess, its reason says more than the rules' doubt.
        opinions = (grade.model, grade.rules) if grade.rules.guessed else (grade.rules, grade.model)
        if opinion := next((each for each in opinions if each.level == grade.level), None):
            yield name, reason(opinion.reason, opinion.evidence)
        else:
            yield name, Reason("A reviewer decided so.")
    for name, headline in answers.headlines.items():
        if found := next((each for each in answers.counted if each.settlements[0][name] == "yes"), None):
            door = next(iter(found.exposure.doors), None)
            if door and not headline.top_levels:
                yield name, reason(f"{door.action.name} {door.effect}.", [door.place])
            else:
                yield name, reason("It holds for the system that starts here.", [found.system.entry])


def _located(place: Place, web_url: str | None) -> tuple[str, str | None]:
    return str(place), line_url(web_url, place.path, place.line)


def _action_row(each: OverseenAction) -> ActionRow:
    oversight = each.effect, each.door_words, each.approval, each.rung, each.is_unapproved_door
    return ActionRow(each.action.name, *oversight, str(each.place), is_guessed_action(each.action))


def _system_entry(answers: Answers, of_system: SystemAnswers, web_url: str | None) -> SystemEntry:
    system, exposure = of_system.system, of_system.exposure
    actions = (_action_row(each) for each in overseen_actions(system) if each.action.presence != "off")
    reached = [
        PathRow(
            *(door.action.name, door.effect, *_located(door.place, web_url)),
            *(TEXT_WORDS[inlet.text], inlet.fact.name, *_located(inlet.fact.place, web_url)),
        )
        for inlet, door in exposure.paths
    ]
    doors = (PathRow(door.action.name, door.effect, *_located(door.place, web_url)) for door in exposure.doors)
    return SystemEntry(
        id=system.id,
        place=str(system.entry),
        frameworks=tuple(sorted(frameworks_of(system))),
        automation=system.automation,
        counted=any(each is of_system for each in answers.counted),
        started_by=exposure.who_words,
        cells=answers.of_system(of_system),
        actions=list(dict.fromkeys(actions)),  # several agents may be given one tool
        paths=list(dict.fromkeys(reached or doors)),
    )
