"""The places that the facts point to for each question, each with a share of up to 1."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from grader.agent_question import AGENT
from grader.facts import Action, Agent, Fact, Facts, Gate, Loop, Output, Place
from grader.scoring.rubric import Rubric

LATER_FACT, LATER_PLACE = 0.5, 0.15  # how fast the share fades
MAX_LEADS, MAX_LEADS_BESIDE_AGENTS = 40, 6


def lead_places(facts: Facts) -> list[Place]:
    """The signs of agents that the rules couldn't grade."""
    unread = (Place(path=each.path, line=each.line) for each in facts.unread if each.line)
    return [*facts.not_understood, *unread][: MAX_LEADS_BESIDE_AGENTS if facts.systems else MAX_LEADS]


def places_by_question(facts: Facts, rubric: Rubric) -> dict[str, list[tuple[Place, float]]]:
    traces = [*(system.entry for system in facts.systems), *lead_places(facts), *facts.model_calls]
    places = {AGENT: [(place, 0.5 / (1 + LATER_PLACE * rank)) for rank, place in enumerate(traces)]}
    for name, attribute in rubric.attributes.items():
        named = (fact for kind in attribute.facts for system in facts.systems for fact in system.of_kind(kind))
        places[name] = list(_fading(named))
    return places


def _fading(facts: Iterable[Fact]) -> Iterator[tuple[Place, float]]:
    """The twentieth fact of one sort says less than the first of another."""
    seen = Counter[Hashable]()
    for fact in dict.fromkeys(facts):
        sort = type(fact), _sort(fact)
        for index, place in enumerate(dict.fromkeys(fact.places())):
            yield place, 1 / (1 + LATER_FACT * seen[sort]) / (1 + LATER_PLACE * index)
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
