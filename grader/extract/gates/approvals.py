"""Reconciles a system's gates with its actions' own approvals."""

from collections.abc import Container, Sequence
from typing import Literal

from grader.facts import Action, Agent, Approval, Gate, Loop, Place

ASKS: dict[Approval, Literal["always", "sometimes", "never"]] = {
    "asked": "always",
    "sometimes": "sometimes",
    "allowed": "never",
    "unknown": "never",
}
NOTES: dict[Approval, str] = {"allowed": "runs unasked", "unknown": "was not seen to ask"}


def settle(
    actions: list[Action], gates: list[Gate], agents: Sequence[Agent], apart: Container[Place], is_guess: bool
) -> tuple[list[Action], list[Gate]]:
    """A gate that stands before everything approves every action; otherwise each action is a gate of its own.

    The actions at the places in `apart` belong to agents that no other agent's gate stands before. With `is_guess`,
    every question that an action waits for is only a guess.
    """
    shipped = [gate for gate in gates if gate.presence != "off"]
    removable = bool(shipped) and all(gate.presence == "on" for gate in shipped)
    possible = [action for action in actions if action.is_tool and action.approval != "denied"]
    on_agent = not {(g.name, g.place) for g in shipped}.isdisjoint((agent.name, agent.place) for agent in agents)
    if on_agent or all(action.approval in ("allowed", "unknown", "denied") for action in actions):
        if not (shipped and all(gate.asks == "always" for gate in shipped)):
            return actions, gates
        approval: Approval = "unknown" if all(gate.guessed for gate in shipped) else "asked"
        settled = [action if action.place in apart else _approved(action, approval) for action in actions]
        return settled, [
            *gates,
            *(_gate_of(action, removable, is_guess) for action in possible if action.place in apart),
        ]
    return actions, [*gates, *(_gate_of(action, removable, is_guess) for action in possible)]


def _approved(action: Action, approval: Approval) -> Action:
    return action.model_copy(update={"approval": approval}) if action.approval in ("allowed", "unknown") else action


def _gate_of(action: Action, removable: bool, is_guess: bool) -> Gate:
    return Gate(
        name=action.name,
        place=action.place,
        note=f"{action.name} {NOTES.get(action.approval, 'asks for approval')}",
        guessed=action.approval == "unknown" or (is_guess and action.approval != "allowed"),
        presence="on" if removable and action.presence == "always" else action.presence,
        asks=ASKS[action.approval],
    )


def bounded_by_approval(
    loops: list[Loop], actions: Sequence[Action], agents: Sequence[Agent], is_guess: bool
) -> list[Loop]:
    """A lone agent whose every tool call waits for a person can't go round without one."""
    approvals = {action.approval for action in actions if action.is_tool and action.presence != "off"}
    if approvals != {"asked"} or sum(agent.role == "agent" for agent in agents) != 1:
        return loops
    return [
        loop.model_copy(update={"needs_person": True, "guessed": loop.guessed or (is_guess and not loop.caps)})
        for loop in loops
    ]
