"""What evidence is gathered for, and the places that the facts point to for each, with a share of up to 1."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from grader.evidence.terms import general_terms
from grader.facts import Action, Agent, Fact, Facts, Gate, Loop, Output, Place
from grader.scoring.agent_question import AGENT
from grader.scoring.oversight import door_of
from grader.scoring.rubric import Rubric

LATER_FACT, LATER_PLACE = 0.5, 0.15  # how fast the share fades
MAX_LEADS, MAX_LEADS_BESIDE_AGENTS = 40, 6
MAX_TOOLS, MAX_OTHERS = 30, 4  # of the main system's facts that are always shown
TOOLS, TRIGGERS = "the tools", "the triggers"  # the model lists these; no attribute's name has a space
TOPIC_WORTH = {AGENT: 0.3, TOOLS: 0.6, TRIGGERS: 0.1}  # an attribute's is 1

Pointer = tuple[Place, float]


class Topic(NamedTuple):
    terms: Sequence[str]
    pointers: Sequence[Pointer]


def lead_places(facts: Facts) -> list[Place]:
    """The signs of agents that the rules couldn't grade."""
    unread = (Place(path=each.path, line=each.line) for each in facts.unread if each.line)
    return [*facts.not_understood, *unread][: MAX_LEADS_BESIDE_AGENTS if facts.systems else MAX_LEADS]


def main_places(facts: Facts) -> Iterator[Place]:
    """What the model must see to list the main system's entry point, triggers, caps and irreversible tools."""
    for system in facts.systems[:1]:
        yield system.entry
        for kind in (system.agents, system.triggers, system.loops, system.gates):
            yield from (fact.place for fact in kind[:MAX_OTHERS])
        caps = [cap for loop in system.loops for cap in loop.caps][:MAX_OTHERS]
        yield from (link.place for cap in caps for link in cap.setting.chain[-1:])
        for action in [action for action in system.actions if door_of(action) != "undoable"][:MAX_TOOLS]:
            yield from (action.place, *(effect.place for effect in action.effects[:2]))


def topics_of(facts: Facts, rubric: Rubric) -> dict[str, Topic]:
    systems, terms = facts.systems, general_terms()
    agents = (agent.place for system in systems for agent in system.agents)
    entries = (system.entry for system in systems)
    topics = {
        AGENT: Topic(terms.agent, _in_order([*agents, *lead_places(facts), *facts.model_calls])),
        TOOLS: Topic(terms.tools, list(_fading(action for system in systems for action in system.actions))),
        TRIGGERS: Topic(terms.triggers, _in_order([*entries, *(t.place for s in systems for t in s.triggers)])),
    }
    for name, attribute in rubric.attributes.items():
        named = (fact for kind in attribute.facts for system in systems for fact in system.of_kind(kind))
        topics[name] = Topic(attribute.search, list(_fading(named)))
    return topics


def _in_order(places: Iterable[Place]) -> list[Pointer]:
    return [(place, 1 / (1 + LATER_PLACE * rank)) for rank, place in enumerate(dict.fromkeys(places))]


def _fading(facts: Iterable[Fact]) -> Iterator[Pointer]:
    """The twentieth fact of one sort says less than the first of another."""
    seen = Counter[Hashable]()
    for fact in dict.fromkeys(facts):
        sort = type(fact), _sort(fact)
        yield from ((place, share / (1 + LATER_FACT * seen[sort])) for place, share in _in_order(fact.places()))
        seen[sort] += 1


def _sort(fact: Fact) -> Hashable:
    match fact:
        case Agent():
            return fact.construct_name
        case Action():
            return fact.approval, frozenset((effect.kind, effect.reach) for effect in fact.effects)
        case Loop():
            return fact.repeats, tuple(cap.setting.value for cap in fact.caps)
        case Gate():
            return fact.asks
        case Output():
            return fact.channel
    return None
