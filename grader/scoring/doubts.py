"""Which findings could be overturned by what the analysis left open."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.facts import Aspect, Fact, Facts, Place, System, Unread, WorstCase

_OF_EFFECTS = frozenset({"no_tools", "tools", "confined", "outside", "unknown_reach"})
_OF_APPROVAL = frozenset({"always_asks", "sometimes_asks", "never_asks"})
# What was seen to run code is not undone by an unknown, and reach to the host only by a sandbox that may be in the way.
OVERTURNED_BY: dict[Aspect, frozenset[str]] = {
    "tools": _OF_EFFECTS | {"fixed_flow", "always_asks"},
    "reach": frozenset({"confined", "outside", "unknown_reach"}),
    "cap": frozenset({"bounded", "unbounded"}),
    "approval": _OF_APPROVAL,
    "steps": frozenset({"logged", "unrecorded"}),
    "sandbox": frozenset({"host"}),
}
_OVERTURNED_AT_WORST: dict[WorstCase, frozenset[str]] = {
    "runs_code": _OF_EFFECTS,
    "host": OVERTURNED_BY["reach"],
    "outside": frozenset({"confined", "unknown_reach"}),
}
# A file that wasn't read may hold more tools, a question, an interface, or a whole other agent.
_OVERTURNED_BY_UNREAD = OVERTURNED_BY["tools"] | OVERTURNED_BY["steps"] | {"bounded", "never_asks"}


class Doubt(NamedTuple):
    overturns: frozenset[str]  # the names of findings
    why: str
    place: Place | None = None


def doubts(shipped: System, unread: Sequence[Unread]) -> Iterator[Doubt]:
    # Code that wasn't seen is rarely where a person is asked, unless the project speaks of asking.
    unlikely = frozenset() if shipped.speaks_of_asking else frozenset({"never_asks"})
    for end in shipped.open_ends:
        yield _about(end, frozenset().union(*(OVERTURNED_BY[aspect] for aspect in end.aspects)))
    for action in (action for action in shipped.actions if action.approval != "denied"):
        unsure = [e for e in action.effects if e.guessed or "unknown" in (e.kind, e.reach)]
        yield from (Doubt(_OVERTURNED_AT_WORST[e.worst_case], f"{action.name}: {e.note}", e.place) for e in unsure)
        if action.guessed and not unsure:
            yield _about(action, _OF_EFFECTS)
        if action.approval == "unknown":
            yield Doubt(_OF_APPROVAL - unlikely, f"whether {action.name} asks a person is not known", action.place)
    yield from (_about(loop, frozenset({"bounded"})) for loop in shipped.loops if loop.guessed)
    if not _is_surely_mixed(shipped):
        yield from (_about(gate, _OF_APPROVAL) for gate in shipped.gates if gate.guessed)
    yield from (Doubt(_OVERTURNED_BY_UNREAD - unlikely, f"{file.path} was not read in full") for file in unread[:1])


def doubt_of_automation(facts: Facts) -> Doubt | None:
    """An agent that was missed would give the grade in the place of a project's automation."""
    everything = frozenset({"runs_code"}).union(*OVERTURNED_BY.values())
    for place in facts.not_understood:
        return Doubt(everything, f"{place.path} may hold an agent that was not understood", place)
    return next((Doubt(everything, f"{file.path} {file.why}") for file in facts.unread), None)


def _is_surely_mixed(system: System) -> bool:
    sure = {gate.asks for gate in system.gates if not gate.guessed}
    return sure >= {"always", "never"} or sure >= {"sometimes", "never"}


def _about(fact: Fact, overturns: frozenset[str]) -> Doubt:
    return Doubt(overturns, fact.note or fact.name, fact.place)
