"""The facts of the agent whose loop the call graph found."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from grader.extract.inferred.abilities import Abilities, inferred
from grader.extract.inferred.caps import (
    Limit,
    Texts,
    cap_of,
    is_limit,
    limits_in,
    limits_named_in,
    own_limit,
    setting_of,
)
from grader.extract.inferred.cycles import FURTHEST, MOST_DOUBT_OF_A_LOOP, STEP, Cycle, Cycles
from grader.extract.loops.facts import explained
from grader.facts import Action, Agent, Loop, Setting
from grader.frameworks.wording import load_wording, words_among
from grader.index.files import Definition, Use


class MainAgent:
    def __init__(self, cycles: Cycles, candidates: Sequence[Cycle], texts: Texts) -> None:
        self.cycles, self.candidates, self.texts = cycles, candidates, texts
        self.cycle = cycle = self.candidates[0]
        self.name = cycle.definition.name or "agent"
        self.reached = {**cycles.graph.reached_from(cycle.uses, FURTHEST), cycle.definition: 0.0}
        self.abilities = Abilities(cycles.sites, cycle.place, self.reached)

    @cached_property
    def callers(self) -> Collection[Definition]:
        """The functions that may come to the loop."""
        start = Use(self.cycle.span.start, "", False, self.cycle.definition.file)
        return self.cycles.graph.ways_to([start], FURTHEST)

    @property
    def is_an_agent(self) -> bool:
        cycle = self.cycle
        abilities = self.abilities
        has_a_sandbox = abilities.sandbox_default or (cycle.counts_steps and abilities.sandbox)
        acts = cycle.handles_tool_calls or bool(has_a_sandbox)
        # With nothing to act by, a loop only asks again until the answer is well formed.
        is_likely = cycle.is_likely and (acts or cycle.to_runner is not None or bool(self.abilities.tools))
        return (acts and cycle.doubt <= MOST_DOUBT_OF_A_LOOP) or is_likely or self.abilities.has_evident_runner

    def agent(self) -> Agent:
        is_sure = self.cycle.is_evident
        fields = inferred(self.name, self.cycle.place, "a loop reaches both a model and tools", not is_sure)
        return Agent(**fields, related=(self.cycle.to_model.goal.place,), framework="custom", construct_name="loop")

    def loop(self) -> Loop:
        how = ", through an event, a queue or a route," * (self.cycle.kind == "event")
        fields = inferred(self.name, self.cycle.place, f"the model is called again{how} until it is done")
        fields["needs_person"] = self.cycle.reads_requests
        if (setting := self._setting()) is None:
            return explained(Loop(**fields))
        if cap := cap_of(setting):
            return explained(Loop(**fields, caps=(cap,), settings=(setting,)))
        fields["note"] += f", since {setting.name} ships switched off"
        return explained(Loop(**fields, settings=(setting,)))

    def _setting(self) -> Setting | None:
        if limit := next(self._limits(), None):
            return setting_of(limit, self.texts)
        if self.cycle.is_likely:
            return None
        # The loop may not be the one that drives the agent, so the project's commonest limit stands in.
        everywhere = list(limits_in(each.top for each in self.cycles.graph.files.values()))
        loops = (own_limit(each.definition.file, each.span) for each in self.candidates if each.kind == "loop")
        everywhere += [limit for limit in loops if limit and is_limit(limit.name.encode())]
        counts = Counter(limit.name.lower() for limit in everywhere)
        commonest = max(everywhere, key=lambda limit: counts[limit.name.lower()], default=None)
        return commonest and setting_of(commonest, self.texts)

    def _limits(self) -> Iterator[Limit]:
        """The nearest first."""
        cycle, file = self.cycle, self.cycle.definition.file
        if cycle.kind == "loop" and (own := own_limit(file, cycle.span)):
            yield from () if words_among(own.name, load_wording().unlikely_loops) else [own]
        yield from limits_in(definition for definition, cost in self._nearest if cost <= STEP)
        yield from limits_in(user for cost, user in self.cycles.graph.users_of(cycle.definition) if cost < 2)
        if cycle.kind in ("step", "event"):
            yield from limits_named_in(file)

    @cached_property
    def _nearest(self) -> Sequence[tuple[Definition, float]]:
        return sorted(self.reached.items(), key=lambda item: item[1])

    def _is_for_a_person(self) -> bool:
        """A shell escape stands in the class that starts the agent, which the agent's loop never comes back to."""
        runner = self.abilities.runner
        if not (runner and (owner := runner.function.owner) and self.cycle.is_evident and self.abilities.tools):
            return False
        methods = self.cycles.graph.children(owner)
        return self.reached.keys().isdisjoint(methods) and not self.cycles.to_model.keys().isdisjoint(methods)

    def _runner_of_a_second_loop(self) -> Use | None:
        """A product may have a second agent, which runs code though none of the declared tools does."""
        others = (each for each in self.candidates if each.definition is not self.cycle.definition)
        second = next((each for each in others if each.is_likely and each.to_runner and not each.reads_requests), None)
        reached = self.cycles.graph.reached_from(second.uses, FURTHEST / 2) if second else {}
        runners = (use for use, is_code in self.cycles.sites.runners.items() if is_code and use.function in reached)
        return min(runners, key=lambda use: reached[use.function], default=None)

    def actions(self) -> Iterator[Action]:
        abilities = self.abilities
        yield from abilities.declared_actions()
        for action in abilities.code_execution() if abilities.may_hide_a_runner and not self._is_for_a_person() else ():
            # A loop that isn't seen to handle tool calls may come to a runner for a person's commands.
            yield action if self.cycle.handles_tool_calls else action.model_copy(update={"guessed": True})
        is_ruled_out = not (abilities.may_hide_a_runner or abilities.declares_a_runner)
        if is_ruled_out and (runner := self._runner_of_a_second_loop()):
            yield abilities.guessed_execution(runner)
        yield abilities.unknown_tools("its loop may call tools that were not followed")
