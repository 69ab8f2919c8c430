"""Each action's oversight: what it does, whether that can be undone, and who is asked or told."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from grader.common.words import words_of
from grader.facts import REACHES, Action, Approval, Effect, EffectKind, Place, Reach, System

Door = Literal["one_way", "unknown", "undoable"]

ONE_WAY: frozenset[EffectKind] = frozenset({"runs_code", "deletes", "sends", "pays"})
# A query that a model wrote may read or may drop a table.
UNKNOWABLE: frozenset[EffectKind] = frozenset({"unknown", "queries"})
UNASKED: frozenset[Approval] = frozenset({"allowed", "sometimes"})
ONE_WAY_NAMES = frozenset({"delete", "erase", "purge", "trash", "send", "publish", "tweet", "pay", "refund", "buy"})
READING_NAMES = frozenset({"get", "fetch", "read", "list", "search", "find", "lookup", "retrieve", "scrape", "check"})

EFFECT_WORDS: dict[EffectKind, str] = {
    "runs_code": "runs code",
    "pays": "pays",
    "deletes": "deletes",
    "sends": "sends",
    "writes_files": "writes files",
    "reads_files": "reads files",
    "network": "uses the network",
    "queries": "runs queries",
    "computes": "computes",
    "unknown": "has an unknown effect",
}
REACH_WORDS: dict[Reach, str] = {"host": " on the host", "unknown": " in a place that is not known"}
DOOR_WORDS: dict[Door, str] = {"one_way": "one-way door", "unknown": "unknown", "undoable": "can be undone"}
# From the most freedom to the least.
APPROVAL_WORDS: dict[Approval, str] = {
    "allowed": "allowed",
    "unknown": "approval unknown",
    "sometimes": "sometimes asked about",
    "asked": "asked about",
    "denied": "denied",
}


class OverseenAction(NamedTuple):
    action: Action
    door: Door
    rung: int  # on the earned-autonomy ladder, 1 to 5
    rung_words: str

    @property
    def effect(self) -> str:
        freest_last = sorted(self.action.effects, key=lambda effect: -REACHES.index(effect.reach))
        # The call graph can be sure that some call runs the model's code, and still pick the wrong one.
        is_guess = self.action.guessed or self.action.basis == "inferred"
        worded = {effect.kind: _effect_words(effect, is_guess) for effect in freest_last}
        return ", ".join(worded[kind] for kind in EFFECT_WORDS if kind in worded) or EFFECT_WORDS["unknown"]

    @property
    def door_words(self) -> str:
        return DOOR_WORDS[self.door]

    @property
    def approval(self) -> str:
        return APPROVAL_WORDS[self.action.approval]

    @property
    def place(self) -> Place:
        return self.action.place

    @property
    def is_unapproved_door(self) -> bool:
        """As the code ships, so not behind a setting that is off."""
        return self.door == "one_way" and self.action.approval in UNASKED and self.action.presence != "off"

    @property
    def is_doubtful_door(self) -> bool:
        """It may be an unapproved one-way door: what it does, or who approves it, is not known."""
        action = self.action
        may_be_door = self.door == "one_way" or any(effect.kind == "unknown" for effect in action.effects)
        may_be_unasked = action.approval in (*UNASKED, "unknown") and action.presence != "off"
        return may_be_door and may_be_unasked and not self.is_unapproved_door


def effect_words(kind: EffectKind, reach: Reach) -> str:
    return EFFECT_WORDS[kind] + REACH_WORDS.get(reach, "")


def _effect_words(effect: Effect, is_guess: bool) -> str:
    if effect.kind == "unknown":
        return EFFECT_WORDS["unknown"]
    return "probably " * (is_guess or effect.guessed) + effect_words(effect.kind, effect.reach)


def overseen_actions(system: System) -> list[OverseenAction]:
    """Every action of the system, with the one-way doors that nobody approves first."""
    channels = {output.channel for output in system.outputs if output.presence != "off"}
    overseen = (OverseenAction(action, door_of(action), *_rung(action.approval, channels)) for action in system.actions)
    return sorted(
        overseen,
        key=lambda each: (
            not each.is_unapproved_door,
            list(DOOR_WORDS).index(each.door),
            list(APPROVAL_WORDS).index(each.action.approval),
        ),
    )


def listed_once(systems: Iterable[System], wanted: Callable[[OverseenAction], bool]) -> list[OverseenAction]:
    """Systems often share a tool, and CI jobs often repeat one rule, each on a line of its own."""
    first: dict[tuple[str, Place | tuple[str, str]], OverseenAction] = {}
    for system in systems:
        for each in filter(wanted, overseen_actions(system)):
            is_rule = system.automation and each.action.has_name
            first.setdefault((each.action.name, (each.effect, each.approval) if is_rule else each.place), each)
    return list(first.values())


def door_of(action: Action) -> Door:
    kinds = {effect.kind for effect in action.effects}
    if kinds & ONE_WAY:
        return "one_way"
    # What a call to a service does there isn't in the code, so the tool's name is the best sign of it.
    words = set(words_of(action.name))
    if words & ONE_WAY_NAMES and not words & READING_NAMES:
        return "one_way" if kinds & {"network", *UNKNOWABLE} else "unknown"
    is_guess = action.guessed or any(effect.guessed for effect in action.effects)
    if is_guess or kinds & UNKNOWABLE or not kinds or ("network" in kinds and not words & READING_NAMES):
        return "unknown"
    return "undoable"


def _rung(approval: Approval, channels: set[Literal["interface", "log", "final"]]) -> tuple[int, str]:
    if approval == "denied":
        return 1, "can only suggest"
    if approval == "asked":
        return 2, "prepares, and a person approves"
    if approval == "unknown":
        return 5, "was not seen to ask"
    if approval == "sometimes":
        return 5, "acts, and asks only in some cases"
    if "interface" in channels:
        return 3, "acts and tells"
    return (4, "acts and leaves a record") if "log" in channels else (5, "acts and tells nobody")
