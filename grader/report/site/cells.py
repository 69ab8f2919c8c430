"""Answers the report's questions for one record: for each system, for the code base, and for each framework in it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from grader.facts import Action
from grader.record import Grade, GradedSystem, Record, State
from grader.report.site.figures import Cell, shared_cell
from grader.report.site.headlines import ANSWERS, EXPOSED, HAS_DOOR, NESTED, RUNS_CODE, headlines_of
from grader.scoring.exposure import Exposure, exposure_of
from grader.scoring.overall import traits
from grader.scoring.profile import before_profile, profile
from grader.scoring.rubric import Rubric
from grader.scoring.scorer import giving_the_grade

WEAKEST_FIRST: tuple[State, ...] = ("disputed", "unchecked", "reviewed", "agreed")
AS_ANSWER = {"unapproved": "yes", "reached": "yes", "unknown": "unknown"}
NO_FRAMEWORK = "custom"

Cells = dict[str, Cell]  # by question


class SystemAnswers(NamedTuple):
    system: GradedSystem
    exposure: Exposure
    settlements: list[dict[str, str]]  # by question: as things stand, and then with any disputes settled down and up
    guessed: set[str]  # questions


def is_guess(grade: Grade) -> bool:
    """The level rests on the rules' guess, which neither a model nor a person has confirmed or replaced."""
    is_the_rules = grade.state in ("unchecked", "disputed") and grade.level == grade.rules.level
    return grade.stands_by == "unconfirmed" or (is_the_rules and grade.rules.guessed)


def is_guessed_action(action: Action) -> bool:
    return action.guessed or action.basis == "inferred" or all(effect.guessed for effect in action.effects)


def frameworks_of(system: GradedSystem) -> set[str]:
    """A model call of its own beside a framework's agents doesn't make a system hand-written."""
    return {agent.framework for agent in system.agents} - {NO_FRAMEWORK} or {NO_FRAMEWORK}


class Answers:
    def __init__(self, record: Record, rubric: Rubric) -> None:
        self._record = record
        self._rubric = rubric
        self.headlines = headlines_of(rubric)
        self._agent_in_doubt = record.agent is not None and record.agent.state == "disputed"
        self._states = self._states_by_question()
        settled = [{system.id: system for system in each.systems} for each in _settled_records(record, rubric)]
        self.systems = [self._of_system(system, settled) for system in record.systems]
        self.counted = _counted(self.systems)
        self.code_base = self._of_code_base()

    def of_system(self, answers: SystemAnswers) -> Cells:
        return {
            question: self._cell(
                question, [each.get(question) for each in answers.settlements], question in answers.guessed
            )
            for question in answers.settlements[0]
        }

    def by_framework(self) -> dict[str, Cells]:
        """From each framework's own systems. Where none was found, a framework shares the record's doubt."""
        if not self.systems:
            names = {use.name for use in self._record.frameworks} or {NO_FRAMEWORK}
            return dict.fromkeys(sorted(names), self.code_base)
        own: dict[str, list[SystemAnswers]] = {}
        for each in self.systems:
            for name in frameworks_of(each.system):
                own.setdefault(name, []).append(each)
        counted = {name: _counted(own[name]) for name in sorted(own)}
        return {name: self.code_base if each == self.counted else self._joined(each) for name, each in counted.items()}

    def _states_by_question(self) -> dict[str, State]:
        inputs: dict[str, Iterable[str]] = {name: [name] for name in self._rubric.attributes}
        inputs |= {name: scale.inputs for name, scale in self._rubric.overall.items()}
        inputs |= {name: headline.attributes for name, headline in self.headlines.items()}
        grades = self._record.grades
        return {
            question: min(
                (grades[name].state for name in names if name in grades), key=WEAKEST_FIRST.index, default="unchecked"
            )
            for question, names in inputs.items()
        }

    def _cell(self, question: str, values: Sequence[str | None], guessed: bool) -> Cell:
        """The first value stands."""
        if self._agent_in_doubt:
            return shared_cell(values[0], "disputed", guessed, frozenset([*values, None]))
        return shared_cell(values[0], self._states[question], guessed, frozenset(values))

    def _answers(self, system: GradedSystem, exposure: Exposure) -> dict[str, str]:
        levels = {name: grade.level for name, grade in system.grades.items() if grade.level}
        scales = {name: derived.level for name, derived in system.overall.items()}
        doors = {
            HAS_DOOR: "unapproved" if exposure.doors else traits(system)["one_way_doors"],
            EXPOSED: exposure.exposed,
        }
        of_doors = {name: AS_ANSWER.get(value, "no") for name, value in doors.items() if name in self.headlines}
        return levels | scales | self._nested(system, levels) | of_doors

    def _of_system(self, system: GradedSystem, settled: Sequence[Mapping[str, GradedSystem]]) -> SystemAnswers:
        rubric, exposure = self._rubric, exposure_of(system)
        answers = self._answers(system, exposure)
        others = (systems.get(system.id, system) for systems in settled)
        settlements = [answers]
        settlements += (
            answers if each is system else answers | self._answers(each, exposure_of(each)) for each in others
        )

        guessed = {
            name for name in rubric.attributes if name in answers and self._is_guess(system, name, answers[name])
        }
        guessed |= {name for name, scale in rubric.overall.items() if not guessed.isdisjoint(scale.inputs)}
        for question, headline in self.headlines.items():
            if headline.top_levels:
                is_ruled_out = any(
                    name in answers and name not in guessed and answers[name] != self._top(name)
                    for name in headline.top_levels
                )
                is_open = not is_ruled_out and not guessed.isdisjoint(headline.top_levels)
            elif answers[question] == "yes":
                is_open = all(is_guessed_action(door.action) for door in exposure.doors)
            else:  # a tool that was missed may be a door
                is_open = "actions" in guessed
            if is_open or answers[question] == "unknown":
                guessed.add(question)
        return SystemAnswers(system, exposure, settlements, guessed)

    def _is_guess(self, system: GradedSystem, name: str, level: str) -> bool:
        own, grade = system.grades.get(name), self._record.grades.get(name)
        if own is None or grade is None:
            return False
        if is_guess(grade):  # automation gives the grade only for as long as no other agent turns up
            return own.guessed or len(self._record.systems) == 1 or system.automation
        is_confirmed = level == grade.level and (grade.state == "reviewed" or level == grade.model.level)
        return own.guessed and not is_confirmed

    def _top(self, name: str) -> str:
        return self._rubric.attributes[name].levels[-1].id

    def _nested(self, system: GradedSystem, levels: dict[str, str]) -> dict[str, str]:
        answers = {}
        for question in (name for name in NESTED if name in self.headlines):
            needed = NESTED[question].top_levels
            if any(levels.get(name, self._top(name)) != self._top(name) for name in needed) or (
                "environment" in needed and _runs_code_only_elsewhere(system)
            ):
                answers[question] = "no"
            else:
                answers[question] = "yes" if all(name in levels for name in needed) else "unknown"
        return answers

    def _of_code_base(self) -> Cells:
        """Its levels are the record's grades, and its headlines come from its systems."""
        record = self._record
        if record.status == "failed":
            return {}
        is_open = record.status == "not_understood"
        if record.status != "graded":
            cells = {}
            for question, values in self._values().items():
                grade = record.grades.get(question)
                if_any = [grade.model.level or grade.rules.level] if grade else values
                cells[question] = self._cell(question, [None, *(if_any if self._agent_in_doubt else ())], is_open)
            return cells
        cells = {name: self._cell(name, _open_levels(grade), is_guess(grade)) for name, grade in record.grades.items()}
        unknown = {name: self._cell(name, ["unknown"], True) for name in self.headlines}
        cells |= unknown | self._joined(self.counted, self.headlines)
        if RUNS_CODE in self.headlines and (actions := cells.get("actions")) and actions.value:
            # It is the top level of actions by another name, so the two must agree.
            levels = _open_levels(record.grades["actions"])
            answers = ["yes" if level == self._top("actions") else "no" for level in levels]
            cells[RUNS_CODE] = self._cell(RUNS_CODE, answers, actions.guessed)
        return cells

    def _values(self) -> dict[str, Sequence[str]]:
        """Of each question that a code base answers, from the least autonomous up."""
        levels = {name: list(self._rubric.level_words[name]) for name in self._rubric.attributes}
        return {**levels, **dict.fromkeys(self.headlines, ANSWERS)}

    def _joined(self, systems: Sequence[SystemAnswers], questions: Iterable[str] = ()) -> Cells:
        cells, every = {}, self._values()
        for question in questions or every:
            if not (having := [each for each in systems if question in each.settlements[0]]):
                continue
            attribute = self._rubric.attributes.get(question)
            join = attribute.combined if attribute else _any_says
            columns = zip(*(each.settlements for each in having), strict=True)
            values = [join(answers[question] for answers in column) for column in columns]
            sure = [each.settlements[0][question] for each in having if question not in each.guessed]
            guessed = len(sure) < len(having) and any(join([*sure, each]) != values[0] for each in every[question])
            cells[question] = self._cell(question, values, guessed)
        return cells


def _any_says(answers: Iterable[str]) -> str:
    return max(answers, key=ANSWERS.index)


def _counted(systems: Sequence[SystemAnswers]) -> list[SystemAnswers]:
    giving = {id(system) for system in giving_the_grade([each.system for each in systems])}
    return [each for each in systems if id(each.system) in giving]


def _open_levels(grade: Grade) -> list[str | None]:
    others = (grade.rules.level, grade.model.level) if grade.state == "disputed" else ()
    return [grade.level, *filter(None, others)]


def _settled_records(record: Record, rubric: Rubric) -> list[Record]:
    """The profile with its disputes settled down, and up."""
    disputed = {name: grade for name, grade in record.grades.items() if grade.state == "disputed"}

    def settled(pick: Callable[..., str]) -> Record:
        changed = {}
        for name, grade in disputed.items():
            level = pick(filter(None, _open_levels(grade)), key=rubric.attributes[name].rank)
            if level != grade.level:
                changed[name] = grade.model_copy(update={"level": level, "state": "reviewed"})
        source = before_profile(record)
        return profile(source.model_copy(update={"grades": source.grades | changed}), rubric) if changed else record

    return [settled(min), settled(max)] if disputed and record.systems else []


def _runs_code_only_elsewhere(system: GradedSystem) -> bool:
    """Code that runs in a sandbox, beside a tool that writes on the host, has both top levels all the same."""
    given = (action for action in system.actions if action.presence != "off" and action.approval != "denied")
    effects = [effect for action in given for effect in action.effects]
    running = {effect.reach for effect in effects if effect.kind == "runs_code"}
    return bool(running) and "host" not in running and any(effect.reach == "host" for effect in effects)
