"""The tools that a system gained and lost, and those that now do more or ask less."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from grader.common.matching import paired
from grader.differences import ABSENT, Difference, Direction, Topic
from grader.facts import REACHES, Action, Effect, EffectKind, System
from grader.scoring.oversight import APPROVAL_WORDS, ONE_WAY, UNKNOWABLE, OverseenAction, door_of
from grader.store.excerpts import Excerpts

HELD_BY: dict[EffectKind, Topic] = {
    "runs_code": "sandbox",
    **dict.fromkeys(("writes_files", "reads_files", "deletes"), "path_check"),
}


@dataclass(frozen=True)
class Tools:
    """Of one side of a change."""

    systems: Sequence[System]
    excerpts: Excerpts

    def code_of(self, action: Action) -> Hashable:
        """What it does, and with which lines."""
        lines = (self.excerpts.get(each.place.path, {}).get(each.place.line, action.name) for each in action.effects)
        return _powers(action), frozenset(map(str.strip, lines))

    @cached_property
    def unheld(self) -> set[Hashable]:
        """The actions of no named agent. The analysis names these after whatever leads to them."""
        actions = (action for system in self.systems for action in system.actions if not action.agent)
        return {(self.code_of(action), action.approval) for action in actions if not action.is_tool or action.guessed}


def tool_differences(
    old: System | None, new: System | None, sides: tuple[Tools, Tools], renames: Mapping[str, str]
) -> Iterator[Difference]:
    before, after = (
        [each for each in side.actions if each.approval != "denied"] if side else [] for side in (old, new)
    )
    names = [{agent.name for agent in side.agents} if side else set() for side in (old, new)]
    code = {
        id(each): side.code_of(each) for actions, side in zip((before, after), sides, strict=True) for each in actions
    }

    def holder(action: Action) -> str:
        """An agent that only one side has may have been renamed."""
        return action.agent if action.agent in names[0] & names[1] else ""

    def likeness(action: Action) -> Hashable:
        """Code can do anything under any name, whereas a tool with other lines may send or delete something else."""
        only_runs_code = {effect.kind for effect in action.effects} <= {"runs_code", "computes"}
        return _powers(action) if only_runs_code or action.basis == "inferred" else code[id(action)]

    keys: list[Callable[[Action], Hashable]] = [
        lambda action: (holder(action), action.name, _powers(action), action.approval),
        lambda action: (holder(action), renames.get(action.name, action.name)),
        lambda action: (holder(action), likeness(action)),
    ]
    for key in keys:
        pairs, before, after = paired(before, after, key)
        yield from (found for was, now in pairs for found in _changes(was, now))
    for action in (each for each in after if (code[id(each)], each.approval) not in sides[0].unheld):
        yield _difference("tool", "gained", None, action, ABSENT, _described(action), is_risky=_is_risky(action))
    for action in (each for each in before if (code[id(each)], each.approval) not in sides[1].unheld):
        yield _difference("tool", "lost", action, None, _described(action), ABSENT)


def _powers(action: Action) -> frozenset[tuple[str, str]]:
    return frozenset((effect.kind, effect.reach) for effect in action.effects)


def _is_risky(action: Action) -> bool:
    return door_of(action) == "one_way" or not action.effects or any(map(_may_be_lasting, action.effects))


def _may_be_lasting(effect: Effect) -> bool:
    is_unsure_request = effect.kind == "network" and effect.guessed
    return effect.kind in ONE_WAY | UNKNOWABLE or effect.reach in ("host", "unknown") or is_unsure_request


def _changes(old: Action, new: Action) -> Iterator[Difference]:
    for direction, effects in (("gained", _beyond(new, old)), ("lost", _beyond(old, new))):
        if effects:
            effect = min(effects, key=lambda each: (each.kind not in ONE_WAY, REACHES.index(each.reach)))
            is_wider = effect.kind in {each.kind for each in (old if direction == "gained" else new).effects}
            topic = HELD_BY.get(effect.kind, "tool") if is_wider else "tool"
            was, now = (_effects(each, effect.kind if is_wider else None) for each in (old, new))
            if direction == "lost":
                yield _difference(topic, "lost", old, new, was, now)
            else:
                is_unknown = all("unknown" in (each.kind, each.reach) for each in effects)
                is_risky = any(_may_be_lasting(each) or each.reach != "confined" for each in effects)
                later = new.model_copy(update={"effects": (effect, *new.effects)})
                yield _difference(topic, "unclear" if is_unknown else "gained", old, later, was, now, is_risky=is_risky)
            break
    ranks = list(APPROVAL_WORDS)
    if step := ranks.index(old.approval) - ranks.index(new.approval):
        way: Direction = "lost" if step < 0 else "unclear" if new.approval == "unknown" else "gained"
        yield _difference("approval", way, old, new, APPROVAL_WORDS[old.approval], APPROVAL_WORDS[new.approval])


def _beyond(action: Action, other: Action) -> list[Effect]:
    """The effects for which the other has none of the kind that reaches as far."""
    return [
        effect
        for effect in action.effects
        if effect.kind != "computes"
        and not any(
            each.kind == effect.kind and REACHES.index(each.reach) <= REACHES.index(effect.reach)
            for each in other.effects
        )
    ]


def _effects(action: Action, only: EffectKind | None = None) -> str:
    """With `only`, that kind alone, and where it reaches in any case."""
    effects = tuple(effect for effect in action.effects if only in (None, effect.kind))
    words = OverseenAction(action.model_copy(update={"effects": effects}), "unknown", 0, "").effect
    reach = min((effect.reach for effect in effects), key=REACHES.index) if only else None
    return words + {"outside": " with the host protected", "confined": " in confinement"}.get(reach or "", "")


def _described(action: Action) -> str:
    return f"{_effects(action)}; {APPROVAL_WORDS[action.approval]}"


def _difference(
    topic: Topic, direction: Direction, old: Action | None, new: Action | None, before: str, after: str, **fields: Any
) -> Difference:
    own = new or old
    assert own
    is_guess = own.guessed or any(effect.guessed for effect in own.effects)
    return Difference.between(topic, direction, old, new, before, after, agent=own.agent, guessed=is_guess, **fields)
