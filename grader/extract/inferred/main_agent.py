"""The facts of the agent whose loop the call graph found."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from grader.extract.inferred.abilities import STEP, Abilities, inferred
from grader.extract.inferred.caps import Limit, Texts, cap_from, is_limit, limits_in, limits_named_in, own_limit
from grader.extract.inferred.cycles import FURTHEST, Cycle, Cycles
from grader.extract.loops.facts import explained
from grader.facts import Action, Agent, Loop
from grader.frameworks.wording import load_wording, words_among
from grader.index.files import Definition

MOST_DOUBT_OF_A_LOOP = 5


class MainAgent:
    def __init__(self, cycles: Cycles, candidates: Sequence[Cycle], texts: Texts) -> None:
        self.cycles, self.candidates, self.texts = cycles, candidates, texts
        self.cycle = cycle = self.candidates[0]
        self.name = cycle.definition.name or "agent"
        self.reached = {**cycles.graph.reached_from(cycle.uses, FURTHEST), cycle.definition: 0.0}
        self.abilities = Abilities(cycles.sites, cycle.place, self.reached)

    @property
    def is_an_agent(self) -> bool:
        cycle = self.cycle
        acts = cycle.handles_tool_calls or self.abilities.sandbox_default is not None
        return (acts and cycle.doubt <= MOST_DOUBT_OF_A_LOOP) or cycle.is_likely or self.abilities.has_evident_runner

    def agent(self) -> Agent:
        is_sure = self.cycle.is_evident
        fields = inferred(self.name, self.cycle.place, "a loop reaches both a model and tools", not is_sure)
        return Agent(**fields, related=(self.cycle.to_model.goal.place,), framework="custom", construct_name="loop")

    def loop(self) -> Loop:
        cap = next((cap_from(limit, self.texts) for limit in self._limits()), None)
        caps = (cap,) if cap else ()
        fields = inferred(self.name, self.cycle.place, "the model is called again until it is done")
        return explained(Loop(**fields, caps=caps, settings=tuple(cap.setting for cap in caps)))

    def _limits(self) -> Iterator[Limit]:
        """The nearest first."""
        cycle, file = self.cycle, self.cycle.definition.file
        if cycle.kind == "loop" and (own := own_limit(file, cycle.span)):
            yield from () if words_among(own.name, load_wording().unlikely_loops) else [own]
        yield from limits_in(definition for definition, cost in self._nearest if cost <= STEP)
        yield from limits_in(user for cost, user in self.cycles.graph.users_of(cycle.definition) if cost < 2)
        if cycle.kind == "step":
            yield from limits_named_in(file)
        if not cycle.is_evident:  # the loop may not be the one that drives the agent
            everywhere = list(limits_in(each.top for each in self.cycles.graph.files.values()))
            loops = (own_limit(each.definition.file, each.span) for each in self.candidates if each.kind == "loop")
            everywhere += [limit for limit in loops if limit and is_limit(limit.name.encode())]
            counts = Counter(limit.name.lower() for limit in everywhere)
            yield from sorted(everywhere, key=lambda limit: -counts[limit.name.lower()])[:1]

    @cached_property
    def _nearest(self) -> Sequence[tuple[Definition, float]]:
        return sorted(self.reached.items(), key=lambda item: item[1])

    def actions(self) -> Iterator[Action]:
        abilities = self.abilities
        yield from abilities.declared_actions()
        yield from () if abilities.declares_a_runner else abilities.code_execution()
        yield abilities.unknown_tools("its loop may call tools that were not followed")
