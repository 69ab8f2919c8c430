"""Changes a system's facts as little as it takes for them to give a level that a model or a person chose."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from grader.facts import (
    Action,
    Approval,
    Basis,
    Cap,
    Effect,
    EffectKind,
    Fact,
    Gate,
    Loop,
    Output,
    Place,
    Reach,
    Setting,
)
from grader.record import Authority, GradedSystem, Overruled
from grader.scoring.oversight import APPROVAL_WORDS, ONE_WAY, effect_words
from grader.scoring.rubric import Thresholds
from grader.scoring.rules import HIGHER, LOWER, MIDDLE, is_bounded

AnyFact = TypeVar("AnyFact", bound=Fact)

BASES: dict[Authority, Basis] = {"rules": "inferred", "model": "cited", "reviewer": "decided"}
UNNAMED_TOOL = "an unnamed tool"
_OUTWARD: frozenset[EffectKind] = frozenset({"network", "sends", "pays"})
# Both are in the order of their levels.
_GATE_CLAIMS: dict[Literal["always", "sometimes", "never"], str] = {
    "always": "always asks",
    "sometimes": "sometimes asks",
    "never": "never asks",
}
_OUTPUT_CLAIMS: dict[Literal["interface", "log", "final"], str] = {
    "interface": "shows the steps",
    "log": "logs the steps",
    "final": "gives only the answer",
}


class Ruling(NamedTuple):
    """Who says that the facts are otherwise, why, and at which line."""

    by: Authority
    why: str
    place: Place

    def new(self, name: str) -> dict[str, Any]:
        """The fields of a fact that only this ruling vouches for."""
        return {"name": name, "place": self.place, "note": self.why, "basis": BASES[self.by]}

    def changed(self, fact: AnyFact, **fields: object) -> AnyFact:
        if all(getattr(fact, name) == value for name, value in fields.items()):
            return fact
        return fact.model_copy(update={"note": self.why, "basis": BASES[self.by], **fields})

    def effect(self, kind: EffectKind, reach: Reach, place: Place) -> Effect:
        return Effect(kind=kind, reach=reach, place=place, note=self.why)

    def unnamed_tool(self, kind: EffectKind, reach: Reach) -> Action:
        return Action(**self.new(UNNAMED_TOOL), effects=(self.effect(kind, reach, self.place),), approval="unknown")


def counts(fact: Fact) -> bool:
    """What is switched off or refused gives no level, so no level overrules it."""
    return fact.presence != "off" and not (isinstance(fact, Action) and fact.approval == "denied")


def amended(system: GradedSystem, ruling: Ruling, **facts: Iterable[Fact]) -> GradedSystem:
    """The system with these facts in place of its own, and a note of each claim that is gone."""
    update = {kind: tuple(new) for kind, new in facts.items()}
    overruled = [
        Overruled(name=fact.name, place=fact.place, claim=claim, by=ruling.by, why=ruling.why)
        for kind, new in update.items()
        for fact, claim in _lost_claims(getattr(system, kind), new)
    ]
    return system.model_copy(update={**update, "overruled": tuple(dict.fromkeys((*system.overruled, *overruled)))})


def _lost_claims(old: Iterable[Fact], new: Sequence[Fact]) -> Iterator[tuple[Fact, str]]:
    """A tool keeps a claim under another name or at another line, and any other fact wherever it is still made."""
    kept = {(key, claim) for fact in new for claim in _claims(fact) for key in (fact.place, fact.name, None)}
    for fact in old:
        keys = (fact.place, fact.name) if isinstance(fact, Action) else (None,)
        if lost := [claim for claim in _claims(fact) if not any((key, claim) in kept for key in keys)]:
            yield fact, ", ".join(lost)


def _claims(fact: Fact) -> list[str]:
    """What it says in words. To say that something is not known is no claim."""
    match fact:
        case Action():
            known = [effect for effect in fact.effects if effect.kind != "unknown"]
            grave = [effect for effect in known if effect.kind in ONE_WAY or effect.reach == "host"]
            claims = [effect_words(each.kind, each.reach) for each in grave or known]
            return list(
                dict.fromkeys([*claims, *[f"is {APPROVAL_WORDS[fact.approval]}"] * (fact.approval != "unknown")])
            )
        case Loop(repeats=False):
            return ["lets the model choose a step"]
        case Loop():
            limits = [_cap_claim(cap) for cap in fact.caps]
            return limits + ["needs a person at every turn"] * fact.needs_person or ["repeats with no cap"]
        case Gate():
            return [_GATE_CLAIMS[fact.asks]]
        case Output():
            return [_OUTPUT_CLAIMS[fact.channel]]
    return []


def _cap_claim(cap: Cap) -> str:
    return f"stops at {cap.setting.value} {cap.unit}" if isinstance(cap.setting.value, int | float) else "has a cap"


def _each(facts: Iterable[AnyFact], change: Callable[[AnyFact], AnyFact | None]) -> list[AnyFact]:
    """Changes each fact that counts, and drops it where the change gives None."""
    return [kept for fact in facts if (kept := change(fact) if counts(fact) else fact)]


def _actions(system: GradedSystem, rank: int, ruling: Ruling, _: Thresholds) -> GradedSystem:
    if rank == HIGHER:
        return amended(system, ruling, actions=[*system.actions, ruling.unnamed_tool("runs_code", "unknown")])

    def without_code(action: Action) -> Action | None:
        if rank == LOWER and action.is_tool:
            return None
        effects = tuple(effect for effect in action.effects if effect.kind != "runs_code")
        if effects == action.effects:
            return action
        if action.is_tool and action.basis != "inferred":  # it is still a tool, but what it does is no longer known
            effects = effects or tuple(ruling.effect("unknown", each.reach, each.place) for each in action.effects)
        return ruling.changed(action, effects=effects) if effects else None

    actions = _each(system.actions, without_code)
    if rank == MIDDLE and not any(action.is_tool and counts(action) for action in actions):
        actions.append(ruling.unnamed_tool("unknown", "unknown"))
    return amended(system, ruling, actions=actions)


def _environment(system: GradedSystem, rank: int, ruling: Ruling, _: Thresholds) -> GradedSystem:
    reach: Reach = "confined" if rank == LOWER else "outside" if rank == MIDDLE else "host"
    effects = [effect for action in filter(counts, system.actions) for effect in action.effects]
    is_lowered = rank == LOWER or any(effect.reach == "host" for effect in effects)
    # Code is the likeliest way to reach further, and then a tool whose effect is not known.
    widened = "runs_code" if any(effect.kind == "runs_code" for effect in effects) else "unknown"

    def moved(effect: Effect) -> Effect:
        is_wrong = (rank == LOWER or effect.reach == "host") if is_lowered else effect.kind == widened
        kind = "computes" if rank == LOWER and effect.kind in _OUTWARD else effect.kind
        if not is_wrong or (kind, reach) == (effect.kind, effect.reach):
            return effect
        return effect.model_copy(update={"kind": kind, "reach": reach, "note": ruling.why})

    actions = _each(system.actions, lambda action: ruling.changed(action, effects=tuple(map(moved, action.effects))))
    # A system with no tool is given none for the sake of this level.
    if tuple(actions) == system.actions and any(action.is_tool and counts(action) for action in actions):
        actions.append(ruling.unnamed_tool("unknown", reach))
    return amended(system, ruling, actions=actions)


def _orchestration(system: GradedSystem, rank: int, ruling: Ruling, thresholds: Thresholds) -> GradedSystem:
    cap = Cap(setting=Setting(name="an unnamed limit", source="unknown"))

    def changed(loop: Loop) -> Loop | None:
        if rank == MIDDLE:
            return loop if is_bounded(loop, thresholds) else ruling.changed(loop, caps=(cap,), settings=())
        return None if rank == LOWER else loop

    loops = _each(system.loops, changed)
    repeating = [loop for loop in loops if loop.repeats and counts(loop)]
    if rank == HIGHER and len(repeating) == 1:
        loops[loops.index(repeating[0])] = ruling.changed(repeating[0], caps=(), needs_person=False, settings=())
    elif rank == HIGHER or (rank == MIDDLE and not any(map(counts, loops))):
        loops.append(Loop(**ruling.new("an unnamed loop"), caps=(cap,) * (rank == MIDDLE)))
    return amended(system, ruling, loops=loops)


def with_gates(system: GradedSystem, rank: int, ruling: Ruling, _: Thresholds) -> GradedSystem:
    asks = list(_GATE_CLAIMS)[rank]
    if rank == MIDDLE:
        gates = _each(system.gates, lambda gate: gate if gate.asks == "never" else ruling.changed(gate, asks=asks))
    else:
        gates = _each(system.gates, lambda gate: gate if gate.asks == asks else None)
    if rank != HIGHER and not any(gate.asks == asks and counts(gate) for gate in gates):
        gates.append(Gate(**ruling.new("an unnamed question"), asks=asks))
    return amended(system, ruling, gates=gates)


def with_approvals(system: GradedSystem, rank: int, ruling: Ruling, among: Callable[[Action], bool]) -> GradedSystem:
    """Where a person is always or never asked, that goes for each action. "Sometimes" says nothing of any one."""
    if rank == MIDDLE:
        return system
    approval: Approval = "asked" if rank == LOWER else "allowed"

    def changed(action: Action) -> Action:
        # The level says who approves the action, and makes a guess at what it does no surer.
        basis = action.basis if action.basis == "inferred" or ruling.by == "rules" else BASES[ruling.by]
        is_wrong = among(action) and action.approval != approval
        return action.model_copy(update={"approval": approval, "basis": basis}) if is_wrong else action

    return amended(system, ruling, actions=_each(system.actions, changed))


def _observability(system: GradedSystem, rank: int, ruling: Ruling, _: Thresholds) -> GradedSystem:
    channels = list(_OUTPUT_CLAIMS)
    outputs = _each(system.outputs, lambda output: output if channels.index(output.channel) >= rank else None)
    if rank != HIGHER and not any(output.channel == channels[rank] and counts(output) for output in outputs):
        outputs.append(Output(**ruling.new("an unnamed output"), channel=channels[rank]))
    return amended(system, ruling, outputs=outputs)


# By rule, in the order to apply them: where the tools reach can be settled only once it is known which there are.
AMENDMENTS: dict[str, Callable[[GradedSystem, int, Ruling, Thresholds], GradedSystem]] = {
    "actions": _actions,
    "environment": _environment,
    "orchestration": _orchestration,
    "human_in_the_loop": with_gates,
    "observability": _observability,
}
