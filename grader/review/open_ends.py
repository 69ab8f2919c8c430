"""What the rules left open, and the level that each way of settling it would give."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from grader.facts import Action, Aspect, Cap, Effect, EffectKind, Fact, Gate, Output, Reach, Setting, System
from grader.scoring.scorer import as_shipped, score
from grader.store.results import Result

_SOME_CAP = Cap(setting=Setting(name="limit", source="unknown"))


class Side(NamedTuple):
    supposing: str
    level: str


class OpenPoint(NamedTuple):
    question: str
    facts: list[Fact]  # the code that would answer it
    sides: tuple[Side, Side]


class _Kind(NamedTuple):
    question: str
    facts: Callable[[System], Sequence[Fact]]
    settle: Callable[[System, Sequence[Fact], bool], System]  # True: in the more autonomous way
    safer: str
    riskier: str


def open_points(result: Result, attribute: str) -> Iterator[OpenPoint]:
    """Those on which the rules' level for the attribute turns."""
    rubric = result.rubric.model_copy(update={"attributes": {attribute: result.rubric.attributes[attribute]}})
    systems = [as_shipped(system) for system in result.facts.systems]
    for kind in _KINDS:
        left_open = [kind.facts(system) for system in systems]
        if not any(left_open):
            continue
        sides = []
        for supposing, risky in ((kind.safer, False), (kind.riskier, True)):
            pairs = zip(systems, left_open, strict=True)
            settled = tuple(kind.settle(system, facts, risky) if facts else system for system, facts in pairs)
            level = score(result.facts.model_copy(update={"systems": settled}), rubric).grades[attribute].level
            sides.append(Side(supposing, level or ""))
        if sides[0].level != sides[1].level:
            distinct = {(fact.name, fact.place): fact for facts in left_open for fact in facts}
            yield OpenPoint(kind.question, list(distinct.values()), (sides[0], sides[1]))


def _ends(system: System, *aspects: Aspect) -> list[Fact]:
    return [end for end in system.open_ends if set(aspects) & set(end.aspects)]


def _is_unknown(effect: Effect) -> bool:
    return "unknown" in (effect.kind, effect.reach)


def _unknown_tools(system: System) -> list[Fact]:
    return [*(each for each in system.actions if any(map(_is_unknown, each.effects))), *_ends(system, "tools", "reach")]


def _settle_tools(system: System, facts: Sequence[Fact], risky: bool) -> System:
    kind: EffectKind = "runs_code" if risky else "computes"
    reach: Reach = "host" if risky else "confined"

    def settled(effect: Effect) -> Effect:
        known = {"kind": kind if effect.kind == "unknown" else effect.kind, "reach": reach}
        return effect.model_copy(update=known) if _is_unknown(effect) else effect

    actions = [each.model_copy(update={"effects": tuple(map(settled, each.effects))}) for each in system.actions]
    if risky and (ends := [fact for fact in facts if not isinstance(fact, Action)]):
        effect = Effect(kind=kind if _ends(system, "tools") else "writes_files", reach=reach, place=ends[0].place)
        actions.append(Action(name=ends[0].name, place=ends[0].place, effects=(effect,)))
    return system.model_copy(update={"actions": tuple(actions)})


def _guessed_actions(system: System) -> list[Fact]:
    known = (each for each in system.actions if not all(map(_is_unknown, each.effects)))
    return [each for each in known if _is_unproved(each) or any(effect.guessed for effect in each.effects)]


def _is_unproved(action: Action) -> bool:
    return action.guessed or action.basis == "inferred"


def _settle_guessed_actions(system: System, facts: Sequence[Fact], risky: bool) -> System:
    sure = (
        each.model_copy(update={"effects": tuple(effect for effect in each.effects if not effect.guessed)})
        for each in system.actions
        if not (_is_unproved(each) and each in facts)
    )
    return system if risky else system.model_copy(update={"actions": tuple(sure)})


def _settle_sandbox(system: System, _: Sequence[Fact], risky: bool) -> System:
    def protected(action: Action) -> Action:
        effects = (e.model_copy(update={"reach": "outside"}) if e.reach == "host" else e for e in action.effects)
        return action.model_copy(update={"effects": tuple(effects)})

    return system if risky else system.model_copy(update={"actions": tuple(map(protected, system.actions))})


def _unsure_limits(system: System) -> list[Fact]:
    return [*(loop for loop in system.loops if loop.guessed), *_ends(system, "cap")]


def _settle_limits(system: System, _: Sequence[Fact], risky: bool) -> System:
    caps = {"caps": () if risky else (_SOME_CAP,)}
    loops = (loop.model_copy(update=caps) if loop.guessed or _ends(system, "cap") else loop for loop in system.loops)
    return system.model_copy(update={"loops": tuple(loops)})


def _unsure_approvals(system: System) -> list[Fact]:
    unknown = (action for action in system.actions if action.approval == "unknown")
    return [*(gate for gate in system.gates if gate.guessed), *unknown, *_ends(system, "approval")]


def _settle_approvals(system: System, facts: Sequence[Fact], risky: bool) -> System:
    gate = Gate(name=facts[0].name, place=facts[0].place, asks="never" if risky else "always")
    return system.model_copy(update={"gates": (*(each for each in system.gates if not each.guessed), gate)})


def _unsure_outputs(system: System) -> list[Fact]:
    return [*(output for output in system.outputs if output.guessed), *_ends(system, "steps")]


def _settle_outputs(system: System, facts: Sequence[Fact], risky: bool) -> System:
    sure = tuple(output for output in system.outputs if not output.guessed)
    shown = (
        each if isinstance(each, Output) else Output(name=each.name, place=each.place, channel="interface")
        for each in facts
    )
    return system.model_copy(update={"outputs": sure if risky else (*sure, *shown)})


def _sandbox_ends(system: System) -> list[Fact]:
    return _ends(system, "sandbox")


_KINDS = (
    _Kind("What does this do?", _unknown_tools, _settle_tools, "it is harmless", "it acts freely on the host"),
    _Kind("Can the model do this?", _guessed_actions, _settle_guessed_actions, "it can't", "it can"),
    _Kind("Is this a sandbox?", _sandbox_ends, _settle_sandbox, "it protects the host", "it doesn't"),
    _Kind("Is there a limit?", _unsure_limits, _settle_limits, "there is one", "there is none"),
    _Kind("Is a person asked here?", _unsure_approvals, _settle_approvals, "they always are", "they never are"),
    _Kind("Do the steps come out here?", _unsure_outputs, _settle_outputs, "they do", "they don't"),
)
