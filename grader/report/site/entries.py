"""Boils one stored result down to what the report's figures and index need."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from grader.excerpts import KEPT_CONTEXT, Excerpts
from grader.record import Grade, GradedSystem, Provenance, Record, State, Status
from grader.report.site.defaults import SettingUse, setting_uses
from grader.report.site.figures import Cell
from grader.scoring.overall import overall_levels, system_levels, traits
from grader.scoring.oversight import overseen_actions
from grader.scoring.rubric import Rubric
from grader.scoring.scorer import as_shipped

UNATTENDED = "unattended"  # runs code on the host, unbounded and unasked
HAS_DOOR = "unapproved_door"
HAS_DOOR_WORDS = {"unapproved": "yes", "unknown": "unknown"}
UNATTENDED_RULES = frozenset({"actions", "environment", "orchestration", "human_in_the_loop"})
WEAKEST_FIRST: tuple[State, ...] = ("disputed", "unchecked", "reviewed", "agreed")


class ActionRow(NamedTuple):
    name: str
    effect: str
    door: str
    approval: str
    rung: int
    is_unapproved_door: bool
    place: str


class SystemEntry(NamedTuple):
    id: str
    place: str
    levels: dict[str, str]
    cells: dict[str, Cell]  # the overall scales, HAS_DOOR and, where the rubric can tell, UNATTENDED
    actions: list[ActionRow]


class Entry(NamedTuple):
    key: str
    target: str
    commit: str | None
    status: Status
    stale: bool
    is_platform: bool
    frameworks: tuple[str, ...]
    code: str  # the same for copies of one code base
    cells: dict[str, Cell]
    ranges: dict[str, tuple[str, str]]
    systems: list[SystemEntry]
    settings: dict[tuple[str, str], SettingUse]
    made_by: Provenance | None

    @property
    def name(self) -> str:
        return self.target.removeprefix("https://github.com/")

    @property
    def page(self) -> str:
        slug = "-".join(re.findall(r"[a-z0-9]+", self.name.lower()))[-60:].lstrip("-")
        return f"{slug or 'target'}-{hashlib.sha256(self.key.encode()).hexdigest()[:12]}.html"


def summarise(key: str, record: Record, excerpts: Excerpts, rubric: Rubric, is_platform: bool) -> Entry:
    """`record` has its overall levels."""
    graded = record.status == "graded"
    agent_in_doubt = record.agent is not None and record.agent.state == "disputed"
    kind = record.grades.get("kind")
    systems = record.systems
    settlements = _settlements(record, rubric)
    frameworks = {use.name for use in record.frameworks} | {a.framework for system in systems for a in system.agents}
    return Entry(
        key=key,
        target=record.target,
        commit=record.commit,
        status=record.status,
        stale=bool(record.stale),
        is_platform=is_platform or (kind is not None and kind.level == "platform"),
        frameworks=tuple(sorted(frameworks)),
        code=_code_digest(systems, excerpts) or key,
        cells={name: _cell(grade, graded, agent_in_doubt) for name, grade in record.grades.items()},
        ranges={name: grade.rules.range for name, grade in record.grades.items() if grade.rules.range},
        systems=[_system_entry(system, settlements, rubric, agent_in_doubt) for system in systems],
        settings=setting_uses(systems),
        made_by=record.made_by,
    )


def distinct(entries: Iterable[Entry]) -> dict[str, Entry]:
    """One entry for each code base, by its digest: the copy that was reviewed most, or else the first."""
    chosen: dict[str, Entry] = {}
    for entry in entries:
        chosen[entry.code] = max(chosen.get(entry.code, entry), entry, key=_reviews)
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


def _open_levels(grade: Grade) -> list[str]:
    levels = (grade.level, grade.rules.level, grade.model.level) if grade.state == "disputed" else (grade.level,)
    return [level for level in levels if level]


def _cell(grade: Grade, graded: bool, agent_in_doubt: bool) -> Cell:
    value = grade.level if graded else None
    possible = {value, *(_open_levels(grade) if graded else ())}
    if agent_in_doubt:
        return Cell(value, "disputed", frozenset(possible | {None, value or grade.model.level or grade.rules.level}))
    return Cell(value, grade.state, frozenset(possible))


def _settlements(record: Record, rubric: Rubric) -> list[Record]:
    """The record as it stands, and with its disputes settled down and up."""
    disputed = {name: grade for name, grade in record.grades.items() if grade.state == "disputed"}

    def settled(pick: Callable[..., str]) -> Record:
        levels = {name: pick(_open_levels(grade), key=rubric.attributes[name].rank) for name, grade in disputed.items()}
        grades = {
            name: disputed[name].model_copy(update={"level": levels[name], "state": "reviewed"}) for name in levels
        }
        return record.model_copy(update={"grades": record.grades | grades})

    return [record, settled(min), settled(max)] if disputed else [record]


def _system_entry(system: GradedSystem, settlements: list[Record], rubric: Rubric, in_doubt: bool) -> SystemEntry:
    record = settlements[0]
    actions = [
        ActionRow(a.action.name, a.effect, a.door_words, a.approval, a.rung, a.is_unapproved_door, str(a.place))
        for a in overseen_actions(system)
        if a.action.presence != "off"
    ]
    has_door = {HAS_DOOR: HAS_DOOR_WORDS.get(traits(system)["one_way_doors"], "no")}
    levels = [system_levels(each, system, rubric) for each in settlements]
    overall = [system.overall, *(overall_levels(each, system, rubric) for each in settlements[1:])]
    answers = [
        {name: derived.level for name, derived in scales.items()} | has_door | _unattended(system, each, rubric)
        for each, scales in zip(levels, overall, strict=True)
    ]

    def cell(question: str) -> Cell:
        inputs = rubric.overall[question].inputs if question in rubric.overall else UNATTENDED_RULES
        states = {record.grades[name].state for name in inputs if name in record.grades and question != HAS_DOOR}
        state: State = next((each for each in WEAKEST_FIRST if each in states), "unchecked")
        possible = frozenset(each.get(question) for each in answers)
        value = answers[0][question]
        return Cell(value, "disputed", possible | {None}) if in_doubt else Cell(value, state, possible)

    cells = {name: cell(name) for name in answers[0]}
    return SystemEntry(system.id, str(system.entry), levels[0], cells, actions)


def _unattended(system: GradedSystem, levels: dict[str, str], rubric: Rubric) -> dict[str, str]:
    if not all(name in levels and rubric.attributes[name].rule == name for name in UNATTENDED_RULES):
        return {}
    at_the_top = all(levels[name] == rubric.attributes[name].levels[-1].id for name in UNATTENDED_RULES)
    return {UNATTENDED: "yes" if at_the_top and not _runs_code_only_elsewhere(system) else "no"}


def _runs_code_only_elsewhere(system: GradedSystem) -> bool:
    """Code that runs in a sandbox, beside a tool that writes on the host, has both top levels all the same."""
    effects = [effect for action in as_shipped(system).actions for effect in action.effects]
    running = {effect.reach for effect in effects if effect.kind == "runs_code"}
    return bool(running) and "host" not in running and any(effect.reach == "host" for effect in effects)
