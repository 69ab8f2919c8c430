"""The parts of `grader explain` that say what strangers can reach, who starts an agent, and when it stops."""

from collections.abc import Iterator, Sequence

from grader.cli.layout import heading, wrapped
from grader.cli.tool_table import tool_table
from grader.facts import Cap, Fact, Loop, System
from grader.record import GradedSystem
from grader.scoring.exposure import CAVEAT, STARTER_WORDS, ExposedPath, exposure_of, harm_of
from grader.scoring.oversight import ONE_WAY, OverseenAction, listed_once
from grader.scoring.rubric import Thresholds
from grader.scoring.rules import is_bounded, is_real_cap

MOST_LINES = 2  # of each list on the first screen
# By whether there is an unapproved door, and whether something is left open.
WITHOUT_A_PATH = {
    (True, True): "Whether text that strangers wrote can reach the agent is not known.",
    (True, False): "No text that strangers wrote was seen to reach the agent.",
    (False, True): "Not known: a tool may do something that can't be undone, and outside text may reach it.",
    (False, False): "No text that strangers wrote was seen to reach an unapproved action that can't be undone.",
}


def exposure_summary(systems: Sequence[System], *, in_full: bool) -> Iterator[str]:
    """Of all the systems, since the main one may not be the one that strangers reach."""
    exposures = list(map(exposure_of, systems))
    paths = sorted((path for each in exposures for path in each.paths), key=lambda p: harm_of(p.door), reverse=True)
    reached = {path.door.action.name for path in paths}
    doors = listed_once(systems, lambda each: each.is_unapproved_door and each.action.name not in reached)
    if paths:
        yield from heading("Text that strangers wrote can reach an action that can't be undone", colour="red")
        yield from _listed(list(map(_path, paths)), in_full)
        yield from wrapped(CAVEAT)
    if doors:
        yield from heading("Actions that can't be undone, and can run unapproved", colour="red")
        yield from _listed([_door(door) for door in sorted(doors, key=harm_of, reverse=True)], in_full)
    if not paths:
        yield from () if doors else heading("What strangers can reach")
        yield from wrapped(WITHOUT_A_PATH[bool(doors), any(each.exposed == "unknown" for each in exposures)])
    doubtful = listed_once(systems, lambda each: each.is_doubtful_door)
    if (in_full or not (paths or doors)) and (
        lines := [f"{each.action.name} ({each.place}) {each.effect}." for each in doubtful]
    ):
        yield from heading("Actions whose effect or approval is not known", colour="yellow")
        yield from _listed(lines, in_full)


def system_summary(system: GradedSystem, thresholds: Thresholds, *, in_full: bool) -> Iterator[str]:
    triggers = list(exposure_of(system).triggers)
    # A command-line product may have many routes beside its command, and they must not crowd it out.
    if not in_full and (own := next((each for each in triggers[1:] if each.who == "operator"), None)):
        triggers.insert(1, own)
    starters = [
        f"{STARTER_WORDS[each.who]}, through {each.name} ({each.place})"
        + (f": {each.note}" if each.note else "")
        + _said_by(each)
        for each in triggers
    ]
    unknown = "not known. " + (
        "No caller of it was found" if system.started else "It is built here, and started elsewhere"
    )
    yield from _listed([f"Started by: {text}." for text in starters or [unknown]], in_full)
    loops = [loop for loop in system.loops if loop.presence != "off"]
    freest_first = sorted(loops, key=lambda loop: (is_bounded(loop, thresholds), not loop.repeats))
    lines = [f"Loop: {_loop(loop, thresholds)}{_said_by(loop)}." for loop in freest_first]
    yield from _listed(
        (lines if in_full else lines[:1]) or ["Loop: none was found, so the developer fixed the flow."], in_full
    )
    yield ""
    yield from tool_table(system, in_full=in_full)
    if system.overruled:
        yield ""
        yield from _listed(list(map(str, system.overruled)), in_full)


def _path(path: ExposedPath) -> str:
    inlet = f"{path.inlet.words} ({path.inlet.fact.place})"
    return f"{inlet[0].upper()}{inlet[1:]} can reach {_door(path.door, ', which')}"


def _door(door: OverseenAction, joint: str = "") -> str:
    approval = "Nobody approves it." if door.action.approval == "allowed" else "Some calls run unasked."
    grave = tuple(effect for effect in door.action.effects if effect.kind in ONE_WAY) or door.action.effects
    does = door._replace(action=door.action.model_copy(update={"effects": grave})).effect
    return f"{door.action.name} ({door.place}){joint} {does}. {approval}"


def _loop(loop: Loop, thresholds: Thresholds) -> str:
    if not loop.repeats:
        return f"the model chooses a step once, and nothing repeats ({loop.place})"
    start = f"the model goes on until it is done ({loop.place})"
    if real := [cap for cap in loop.caps if is_real_cap(cap, thresholds)]:
        return f"{start}, within {' and '.join(dict.fromkeys(map(_cap, real)))}"
    if loop.needs_person:
        return f"{start}, and a person must reply at every turn"
    unset = (each.name for each in loop.settings if each.source == "set" and each.value is None)
    if not loop.caps and loop.basis == "inferred" and (limit := next(unset, None)):
        return f"{start}, with no cap, since {limit} ships switched off"
    return f"{start}, with no cap" + (f" but a backstop of {_cap(loop.caps[0])}" if loop.caps else "")


def _cap(cap: Cap) -> str:
    setting = cap.setting
    if not isinstance(setting.value, int | float):
        return f"a cap whose size is not known ({setting.name})"
    origin = ", the framework's default" if setting.source == "default" else ""
    amount = f"a cost of {setting.value:,}" if cap.unit == "cost" else f"{setting.value:,} {cap.unit}"
    return f"{amount} ({setting.name}{origin})"


def _said_by(fact: Fact) -> str:
    if fact.basis in ("cited", "decided"):
        return f". So says {'the model' if fact.basis == 'cited' else 'a reviewer'}"
    return ". This is a guess" if fact.guessed else ""


def _listed(items: Sequence[str], in_full: bool) -> Iterator[str]:
    distinct = list(dict.fromkeys(items))
    shown = distinct if in_full else distinct[:MOST_LINES]
    if len(distinct) > len(shown):
        shown[-1] += f" (--all shows {len(distinct) - len(shown):,} more.)"
    yield from (line for item in shown for line in wrapped(item))
