"""What each kind of correction does to a profile's facts."""

from collections.abc import Sequence
from typing import cast

from grader.facts import Action, EffectKind, Reach
from grader.record import Correction, CorrectionKind, GradedSystem, Record
from grader.scoring.overruling import Ruling, amended, counts, with_gates
from grader.scoring.oversight import EFFECT_WORDS, ONE_WAY
from grader.scoring.rubric import Rubric
from grader.scoring.rules import HIGHER, LOWER, MIDDLE, human_in_the_loop
from grader.scoring.scorer import as_shipped, system_grades

# Everything that a person can say, by its kind and value, as the rest of a sentence about the tool or the system.
STATEMENTS: dict[tuple[CorrectionKind, str], str] = {
    ("approval", "asked"): "is approved by a person",
    ("approval", "sometimes"): "is approved by a person in some cases",
    ("approval", "allowed"): "is approved by nobody",
    ("reach", "outside"): "runs in a sandbox, or reaches only outside services",
    ("reach", "confined"): "runs in a sandbox with no network, or reaches nothing outside",
    ("reach", "host"): "reaches the host",
    **{("effect", kind): words for kind, words in EFFECT_WORDS.items() if kind != "unknown"},
    ("not_given", ""): "isn't given to the agent",
    ("main", ""): "is the main system",
    ("no_system", ""): "is no agent system",
}
OF_SYSTEMS: tuple[CorrectionKind, ...] = ("main", "no_system")


def in_words(correction: Correction) -> str:
    return f"{correction.tool or correction.system} {STATEMENTS[correction.kind, correction.value]}"


def in_full(correction: Correction) -> str:
    said = f"Correction {correction.id}, by {correction.reviewer} on {correction.at:%Y-%m-%d}: {in_words(correction)}."
    reopened = "Reopened: the code has changed since, so correct it again or undo it." * correction.reopened
    return " ".join(filter(None, (said, correction.note, reopened)))


def applies(correction: Correction) -> bool:
    """Like a reopened decision, a reopened correction can only show more freedom."""
    return not correction.reopened or correction.value in ("allowed", "host", *ONE_WAY)


def main_first(record: Record) -> Record:
    """With the system that a person called the main one first, so that levels of no known system go to it."""
    named = [each.system for each in record.corrections if each.kind == "main" and applies(each)][-1:]
    systems = sorted(record.systems, key=lambda system: system.id not in named)
    return record.model_copy(update={"systems": tuple(systems)})


def with_correction(record: Record, correction: Correction, known: Sequence[GradedSystem], rubric: Rubric) -> Record:
    """The systems with the fact changed. `known` has the tools that a level overruled, which a person may restore."""
    if (system := next((each for each in record.systems if each.id == correction.system), None)) is None:
        return record
    ruling = Ruling("reviewer", in_words(correction), system.entry)
    if correction.kind == "no_system":
        gone = system.dismissed(ruling.why)
        others = tuple(each for each in record.systems if each is not system)
        return record.model_copy(update={"systems": others, "overruled": (*record.overruled, gone)})
    if correction.kind == "main":
        changed = system.model_copy(update={"automation": False})
    else:
        found = (action for each in known if each.id == system.id for action in each.actions)
        changed = _with_tool(
            system, correction, [each for each in found if each.name == correction.tool], ruling, rubric
        )
        changed = _regraded(record, system, changed, rubric)
    return record.model_copy(update={"systems": tuple(changed if each is system else each for each in record.systems)})


def _with_tool(
    system: GradedSystem, correction: Correction, known: Sequence[Action], ruling: Ruling, rubric: Rubric
) -> GradedSystem:
    others = [action for action in system.actions if action.name != correction.tool]
    tools = [action for action in system.actions if action.name == correction.tool]
    if correction.kind == "not_given":
        return _with_gates_following(system, amended(system, ruling, actions=others), ruling, rubric)
    if not tools:
        overruled = tuple(each for each in system.overruled if each.name != correction.tool)
        system = system.model_copy(update={"actions": (*others, *known), "overruled": overruled})
    actions = (
        _corrected(each, correction, ruling) if each.name == correction.tool else each for each in system.actions
    )
    return _with_gates_following(system, amended(system, ruling, actions=actions), ruling, rubric)


def _corrected(tool: Action, correction: Correction, ruling: Ruling) -> Action:
    if correction.kind == "approval":
        return ruling.changed(tool, approval=correction.value, basis="decided")
    if correction.kind == "reach":
        reach = cast(Reach, correction.value)
        effects = tuple(each.model_copy(update={"reach": reach, "note": ruling.why}) for each in tool.effects)
        return ruling.changed(tool, effects=effects)
    kind = cast(EffectKind, correction.value)
    return ruling.changed(tool, effects=(ruling.effect(kind, _reach_of(kind, tool), tool.place),), guessed=False)


def _reach_of(kind: EffectKind, tool: Action) -> Reach:
    """Where a tool reaches once it is known what it does. What only reads the host's files leaves the host safe."""
    if kind == "computes":
        return "confined"
    if kind in ("network", "sends", "pays"):
        return "outside"
    reaches = {effect.reach for effect in tool.effects}
    if "host" in reaches:
        return "outside" if kind in ("reads_files", "queries") else "host"
    # That a tool's old effect stayed inside says nothing of the new one.
    return next((effect.reach for effect in tool.effects if effect.kind == kind), "unknown")


def _with_gates_following(before: GradedSystem, after: GradedSystem, ruling: Ruling, rubric: Rubric) -> GradedSystem:
    """Whether the system asks a person follows from its tools' approvals, where those have changed."""
    was, now = ({each.approval for each in filter(counts, system.actions)} for system in (before, after))
    asking = {"asked", "sometimes"}
    rank = current = human_in_the_loop(as_shipped(after), rubric.thresholds).rank
    if now == was or not now:
        return after
    if now == {"asked"}:
        # A model lists only the tools that matter, and the others may well run unasked.
        is_listed_whole = not after.open_ends and all(agent.basis == "proved" for agent in after.agents)
        rank = LOWER if is_listed_whole or current == LOWER else MIDDLE
    elif now & asking:
        rank = MIDDLE
    elif was & asking or current == LOWER:
        rank = HIGHER
    return after if rank == current else with_gates(after, rank, ruling, rubric.thresholds)


def _regraded(record: Record, before: GradedSystem, after: GradedSystem, rubric: Rubric) -> GradedSystem:
    """Only the levels that the change of facts moves are replaced, since a level may rest on no fact."""
    was, now = (system_grades(system, rubric, record.unread) for system in (before, after))
    moved = {
        name: opinion
        for name, opinion in now.items()
        if opinion.level and (opinion.level != was[name].level or opinion.level == after.grades[name].level)
    }
    return after.model_copy(update={"grades": after.grades | moved})
