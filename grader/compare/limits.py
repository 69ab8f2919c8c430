"""The caps, questions, triggers and open ends that a system gained and lost."""

from collections.abc import Iterator
from typing import get_args

from grader.common.matching import paired
from grader.differences import ABSENT, CapRule, Difference, Direction
from grader.facts import STARTERS, Cap, CapUnit, Gate, Loop, OpenEnd, System
from grader.scoring.exposure import exposure_of

ASKING_WORDS = {"always": "always asks", "sometimes": "sometimes asks", "never": "never asks"}
NO_CAP = "no cap"


def cap_differences(old: System | None, new: System, rule: CapRule, can_do_harm: bool) -> Iterator[Difference]:
    before, after = ([loop for loop in side.loops if loop.repeats] if side else [] for side in (old, new))
    _, before, after = paired(before, after, lambda loop: (loop.name, _cap_words(loop)))
    same, before, after = paired(before, after, lambda loop: loop.name)
    _, before, after = paired(before, after, _cap_words)
    renamed, before, after = paired(before, after, lambda loop: loop.place.path)
    for was, now in (*same, *renamed):
        if reading := _cap_change(was, now, rule):
            direction, is_risky = reading
            yield Difference.between("cap", direction, was, now, _cap_words(was), _cap_words(now), is_risky=is_risky)
    for loop in (loop for loop in after if _cap_words(loop) == NO_CAP):
        yield Difference.between("cap", "gained", None, loop, ABSENT, "a loop with no cap", is_risky=can_do_harm)


def _tightest(loop: Loop) -> dict[CapUnit, Cap]:
    loosest_first = sorted(loop.caps, key=lambda cap: -(_size(cap) or float("inf")))
    return {unit: cap for unit in get_args(CapUnit) for cap in loosest_first if cap.unit == unit}


def _size(cap: Cap) -> float | None:
    return cap.setting.value if isinstance(cap.setting.value, int | float) else None


def _cap_words(loop: Loop) -> str:
    sizes = ((_size(cap), unit) for unit, cap in _tightest(loop).items())
    words = [f"{size:,.10g} {unit}" if size is not None else "a cap of unknown size" for size, unit in sizes]
    return "a person at every turn" if loop.needs_person else ", ".join(words) or NO_CAP


def _cap_change(old: Loop, new: Loop, rule: CapRule) -> tuple[Direction, bool] | None:
    """With whether that fails a check."""
    if _cap_words(old) == _cap_words(new):
        return None
    if old.needs_person != new.needs_person:
        return ("gained", True) if old.needs_person else ("lost", False)
    later, raised = _tightest(new), False
    for unit, cap in _tightest(old).items():
        if unit not in later:
            return "gained", True
        was, now = _size(cap), _size(later[unit])
        if was is not None and now is None:
            return "unclear", True
        if was is not None and now is not None and now > was:
            if rule.forbids(was, now, counts_steps=unit == "steps"):
                return "gained", True
            raised = True
    return "gained" if raised else "lost", False


def gate_differences(old: System, new: System, has_lost_parts: bool) -> Iterator[Difference]:
    """With `has_lost_parts`, a question may have gone with the tool or the agent that it was about."""
    ranks = list(ASKING_WORDS)

    def asking(gate: Gate) -> str:
        return ASKING_WORDS[gate.asks]

    _, before, after = paired(old.gates, new.gates, lambda gate: (gate.name, gate.asks))
    changed, before, after = paired(before, after, lambda gate: gate.name)
    _, before, after = paired(before, after, lambda gate: gate.asks)
    for was, now in changed:
        direction: Direction = "gained" if ranks.index(now.asks) > ranks.index(was.asks) else "lost"
        yield Difference.between("approval", direction, was, now, asking(was), asking(now))
    added = [gate for gate in after if gate.asks != "never"]
    for gate in (gate for gate in before if gate.asks != "never" and not has_lost_parts):
        if not any(ranks.index(each.asks) < ranks.index(gate.asks) for each in added):
            yield Difference.between("approval", "gained", gate, None, asking(gate), ABSENT)
    yield from (Difference.between("approval", "lost", None, gate, ABSENT, asking(gate)) for gate in added)


def trigger_differences(old: System, new: System) -> Iterator[Difference]:
    was, now = exposure_of(old), exposure_of(new)
    # A schedule and the operator are equally few.
    if was.who != now.who and {was.who, now.who} != {"operator", "schedule"} and (was.triggers or now.triggers):
        is_wider = STARTERS.index(now.who) < STARTERS.index(was.who)
        direction: Direction = "unclear" if now.who == "unknown" else "gained" if is_wider else "lost"
        earlier, later = (next(iter(each.triggers), None) for each in (was, now))
        words = (
            f"started by {each.who_words}" if each.who != "unknown" else "not known who starts it"
            for each in (was, now)
        )
        yield Difference.between("trigger", direction, earlier, later, *words, is_risky=is_wider and bool(later))


def new_open_ends(old: System | None, new: System) -> Iterator[Difference]:
    """Those that the call graph only suspects are left to the reading of the changed lines."""

    def ends(system: System | None) -> list[OpenEnd]:
        return [
            end for end in (system.open_ends if system else ()) if end.basis == "proved" and end.aspects != ("steps",)
        ]

    _, before, after = paired(ends(old), ends(new), lambda end: (end.name, end.aspects))
    for end in paired(before, after, lambda end: end.aspects)[2]:
        yield Difference.between("open_end", "unclear", None, end, ABSENT, "not understood", why=end.note)
