"""One system's levels, and the overall levels that a rubric derives from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from grader.facts import System
from grader.record import GradedSystem, OverallLevel, Record
from grader.scoring.oversight import overseen_actions
from grader.scoring.rubric import Rubric, Scale
from grader.scoring.scorer import giving_the_grade

TRAIT_WORDS = {
    "single": "a single step",
    "sequence": "a sequence of steps",
    "choice": "a choice with no loop",
    "loop": "a loop",
    "none": "no one-way door",
    "approved": "every one-way door approved",
    "unknown": "an action that may be an unapproved one-way door",
    "unapproved": "an unapproved one-way door",
}


@dataclass(frozen=True, eq=False)
class _Same:
    """A record as a cache's key. It is told by its identity, since comparing it would take as long as the work."""

    record: Record

    def __hash__(self) -> int:
        return id(self.record)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.record is self.record


def system_levels(record: Record, system: GradedSystem, rubric: Rubric) -> dict[str, str]:
    """The system's levels under the record's grades. In a profile, they are its own."""
    own = {name: opinion.level for name, opinion in system.grades.items()}
    levels = own | _shares(_Same(record), rubric).get(system.id, {})
    return {name: level for name in rubric.attributes if (level := levels.get(name))}


@lru_cache(maxsize=2)
def _shares(same: _Same, rubric: Rubric) -> dict[str, dict[str, str | None]]:
    """By system and attribute. They are worked out together, as a collection of workflows has thousands of systems."""
    record, counted = same.record, giving_the_grade(same.record.systems)
    shares: dict[str, dict[str, str | None]] = {each.id: {} for each in counted}
    for name in rubric.attributes:
        if counted and (grade := record.grades.get(name)) and grade.level:
            own = tuple([each.grades[name].level if name in each.grades else None for each in counted])
            for each, level in zip(counted, _shared_out(grade.level, own, name, rubric), strict=True):
                shares[each.id].setdefault(name, level)
    return shares


@lru_cache(maxsize=1024)
def _shared_out(level: str, own: Sequence[str | None], name: str, rubric: Rubric) -> Sequence[str | None]:
    """A repository's level bounds those of its systems. If none of them then has it, it is the main one's."""
    attribute = rubric.attributes[name]
    if attribute.combine != "shared":
        bound = min if attribute.combine == "highest" else max
        own = [each and bound(each, level, key=attribute.rank) for each in own]
    elif level in (attribute.levels[0].id, attribute.levels[-1].id):
        own = [each and level for each in own]
    return own if any(own) and attribute.combined(filter(None, own)) == level else [level, *own[1:]]


def traits(system: System) -> dict[str, str]:
    loops = [loop for loop in system.loops if loop.presence != "off"]
    if loops:
        flow = "loop" if any(loop.repeats for loop in loops) else "choice"
    else:
        flow = "single" if [agent.role for agent in system.agents] == ["agent"] else "sequence"
    shipped = [each for each in overseen_actions(system) if each.action.presence != "off"]
    if any(each.is_unapproved_door for each in shipped):
        doors = "unapproved"
    elif any(each.is_doubtful_door for each in shipped):
        doors = "unknown"
    else:
        approved = (each.door == "one_way" and each.action.approval == "asked" for each in shipped)
        doors = "approved" if any(approved) else "none"
    return {"flow": flow, "one_way_doors": doors}


def overall_levels(record: Record, system: GradedSystem, rubric: Rubric) -> dict[str, OverallLevel]:
    return derive(system_levels(record, system, rubric) | traits(system), rubric)


def derive(values: Mapping[str, str], rubric: Rubric) -> dict[str, OverallLevel]:
    """From levels and traits. A scale that asks about an ungraded attribute is left out."""
    return dict(_derived(tuple(values.items()), rubric))


@lru_cache(maxsize=4096)  # many systems have the same few combinations
def _derived(pairs: tuple[tuple[str, str], ...], rubric: Rubric) -> dict[str, OverallLevel]:
    values = dict(pairs)
    return {
        name: _first_fit(scale, values, rubric) for name, scale in rubric.overall.items() if scale.inputs <= set(values)
    }


def _first_fit(scale: Scale, values: Mapping[str, str], rubric: Rubric) -> OverallLevel:
    asked: set[str] = set()  # a case also rests on whatever ruled out those before it
    for case in scale.cases:
        asked.update(case.when)
        if all(values[name] in among for name, among in case.when.items()):
            break
    inputs = [name for name in values if name in asked]
    words = (
        rubric.attributes[name].level(values[name]).words if name in rubric.attributes else TRAIT_WORDS[values[name]]
        for name in inputs
    )
    derivation = f"{case.because} ({', '.join(words)})" if inputs else case.because
    return OverallLevel(title=scale.title, level=case.level, words=scale.levels[case.level], derivation=derivation)
