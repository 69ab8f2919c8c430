"""What can be limited beside a rubric's levels: unapproved doors, exposure, and who can start the agent."""

from grader.facts import STARTERS, Place, System
from grader.record import Opinion
from grader.report.alerts import DOORS, EXPOSURE, TRIGGER, door_places
from grader.scoring.exposure import CAVEAT, STARTER_WORDS, exposure_of
from grader.scoring.overall import TRAIT_WORDS, traits
from grader.scoring.oversight import overseen_actions
from grader.scoring.rubric import TRAITS, Rubric

SCALES: dict[str, dict[str, str]] = {
    DOORS: {level: TRAIT_WORDS[level] for level in TRAITS[DOORS]},
    EXPOSURE: {"none": "not reached", "unknown": "perhaps reached", "reached": "reached"},
    TRIGGER: {who: STARTER_WORDS[who] for who in reversed(STARTERS)},
}


def level_words(rubric: Rubric) -> dict[str, dict[str, str]]:
    """The levels of everything that can be limited, the tightest first."""
    return SCALES | rubric.level_words


def scale_opinions(system: System) -> dict[str, Opinion]:
    exposure = exposure_of(system)
    others = (each for each in overseen_actions(system) if each.door != "undoable" and each.action.presence != "off")
    doors = [*exposure.doors, *sorted(others, key=lambda each: not each.is_doubtful_door)][:1]
    places: tuple[Place, ...] = tuple(place for door in doors for place in door_places(door)[:1])
    worst = "".join(f"{door.action.name} {door.effect} ({door.approval})." for door in doors)
    path = next(iter(exposure.paths), None)
    reach = f"{path.words[0].upper()}{path.words[1:]}. {CAVEAT}" if path else "What it reads or does is not all known."
    triggers = exposure.triggers[:1]
    return {
        DOORS: Opinion(level=traits(system)[DOORS], reason=worst, evidence=places),
        EXPOSURE: Opinion(
            level="none" if exposure.exposed == "not_reached" else exposure.exposed,
            reason=reach,
            evidence=(*places, *(inlet.fact.place for inlet in exposure.inlets[:1])),
        ),
        TRIGGER: Opinion(
            level=exposure.who,
            reason="".join(f"It is started through {each.name}." for each in triggers),
            evidence=tuple(each.place for each in triggers),
        ),
    }
