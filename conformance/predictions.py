"""What the trials read from a system's facts."""

from collections.abc import Iterable

from grader.facts import Action, Loop, System


def tightest_cap(loops: Iterable[Loop]) -> int | None:
    caps = (cap.setting.value for loop in loops for cap in loop.caps if cap.unit == "steps")
    return min((cap for cap in caps if isinstance(cap, int)), default=None)


def asks(system: System) -> str:
    modes = {gate.asks for gate in system.gates} or {"never"}
    return modes.pop() if len(modes) == 1 else "sometimes"


def running_code(system: System) -> list[Action]:
    return [action for action in system.actions if any(effect.kind == "runs_code" for effect in action.effects)]
