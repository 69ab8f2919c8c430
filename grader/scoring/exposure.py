"""Who can start a system, and where text that strangers wrote meets a one-way door that nobody approves."""

from typing import Literal, NamedTuple

from grader.facts import STARTERS, Action, OutsideText, Starter, System, Trigger
from grader.scoring.oversight import OverseenAction, overseen_actions

# reached: outside text and an unapproved door meet. unknown: they may, as something about either is not known.
Exposed = Literal["reached", "unknown", "not_reached"]

CAVEAT = "This is reach, not a proven exploit."
STARTER_WORDS: dict[Starter, str] = {
    "anyone": "anyone",
    "unknown": "not known",
    "signed_in": "signed-in users",
    "operator": "the operator",
    "schedule": "a schedule",
}
TEXT_WORDS: dict[OutsideText, str] = {
    "web": "web pages",
    "mail": "mail",
    "issues": "issues",
    "chat": "chat messages",
    "uploads": "uploads",
}


class Inlet(NamedTuple):
    """A trigger or a tool through which text that strangers wrote comes to the model."""

    fact: Trigger | Action
    text: OutsideText

    @property
    def words(self) -> str:
        return f"{TEXT_WORDS[self.text]} through {self.fact.name}"


class ExposedPath(NamedTuple):
    inlet: Inlet
    door: OverseenAction

    @property
    def words(self) -> str:
        return f"{self.inlet.words} can reach {self.door.action.name}, which {self.door.effect}"


class Exposure(NamedTuple):
    """Of a system as it ships, so with nothing that is behind a setting that is off."""

    who: Starter  # the widest group that can start it
    triggers: tuple[Trigger, ...]  # the widest first
    inlets: tuple[Inlet, ...]  # the triggers first, since a stranger can use those at will
    doors: tuple[OverseenAction, ...]  # one-way and unapproved, the most dangerous first
    exposed: Exposed

    @property
    def who_words(self) -> str:
        return STARTER_WORDS[self.who]

    @property
    def paths(self) -> list[ExposedPath]:
        """One for each door and each kind of outside text, the most dangerous door first."""
        first_of_kind = [
            next(inlet for inlet in self.inlets if inlet.text == text)
            for text in dict.fromkeys(inlet.text for inlet in self.inlets)
        ]
        return [ExposedPath(inlet, door) for door in self.doors for inlet in first_of_kind]


def exposure_of(system: System) -> Exposure:
    shipped = (trigger for trigger in system.triggers if trigger.presence != "off")
    triggers = tuple(sorted(shipped, key=lambda trigger: STARTERS.index(trigger.who)))
    overseen = overseen_actions(system)
    given = [each.action for each in overseen if each.action.presence != "off" and each.action.approval != "denied"]
    facts: list[Trigger | Action] = [*triggers, *given]
    inlets = tuple(Inlet(fact, text) for fact in facts if (text := _text_of(fact)))
    doors = tuple(sorted((each for each in overseen if each.is_unapproved_door), key=harm_of, reverse=True))
    who = triggers[0].who if triggers else "unknown"

    has_unseen_tools = any("tools" in end.aspects and end.presence != "off" for end in system.open_ends)
    may_have_door = has_unseen_tools or any(each.is_doubtful_door for each in overseen)
    may_have_inlet = has_unseen_tools or who == "unknown" or any(map(_may_bring_text, given))
    exposed: Exposed = "not_reached"
    if inlets and doors:
        exposed = "reached"
    elif (inlets or may_have_inlet) and (doors or may_have_door):
        exposed = "unknown"
    return Exposure(who, triggers, inlets, doors, exposed)


def _text_of(fact: Trigger | Action) -> OutsideText | None:
    """Where anyone may start the agent, the request itself is a stranger's message."""
    return fact.brings or ("chat" if isinstance(fact, Trigger) and fact.who == "anyone" else None)


def _may_bring_text(action: Action) -> bool:
    """What a service answers, or what code fetches where there is a network, may have been written by anybody."""
    return action.is_tool and any(
        effect.kind in ("unknown", "network") or (effect.kind == "runs_code" and effect.reach != "confined")
        for effect in action.effects
    )


def harm_of(door: OverseenAction) -> tuple[bool, ...]:
    effects = door.action.effects
    runs_on_host = any(effect.kind == "runs_code" and effect.reach == "host" for effect in effects)
    kinds = {effect.kind for effect in effects}
    return runs_on_host, "pays" in kinds, "deletes" in kinds, "sends" in kinds, door.action.approval == "allowed"
