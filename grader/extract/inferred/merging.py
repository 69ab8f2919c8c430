"""Joins the agent that the call graph found with the systems that the evaluator proved."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from grader.extract.inferred.cycles import STEP
from grader.extract.inferred.main_agent import MainAgent
from grader.extract.inferred.parts import Parts, tools_of
from grader.extract.inferred.unexplained import Followed, is_hand_written
from grader.extract.loops.resending import RESEND
from grader.extract.outputs.pages import Pages
from grader.facts import Action, Gate, Loop, Output, System

UNSEEN_LOOP = "the model chooses what is done, and the loop that repeats this was not found"


@dataclass
class Merger:
    main: MainAgent
    proved: list[System]
    followed: Followed
    pages: Pages

    def merged(self) -> list[System]:
        is_added = self._is_an_agent() and self._is_news()
        if not is_added:
            systems = [self._without_resending(system) for system in self._with_lost_tools()]
        elif host := self._frameworks_agent:
            systems = [self._completed(system) if system is host else system for system in self.proved]
        else:
            systems = self._with_main()
        ends = tuple(self.main.abilities.open_ends()) if is_added or not self.followed.is_whole else ()
        return [system.model_copy(update={"open_ends": (*system.open_ends, *ends)}) for system in systems]

    def is_unseen_loop(self) -> bool:
        cycle = self.main.cycle
        function = cycle.definition
        is_unused = function.parent is function.file.top and function.name not in self.main.abilities.sites.graph.uses
        is_dead = is_unused and bool(self.proved)
        return cycle.kind != "step" and not is_dead and not self.followed.came_to_a_model_in(cycle.place)

    def _is_runner_open(self) -> bool:
        return self.main.abilities.runner is not None and not self.followed.has_settled(self.main.abilities.runner)

    def _is_an_agent(self) -> bool:
        """Beside an agent that was followed only in part, any likely runner may be its own."""
        abilities = self.main.abilities
        runs_code = abilities.runner is not None and abilities.sites.runners[abilities.runner]
        may_act = any(tools_of(system) or any(loop.repeats for loop in system.loops) for system in self.proved)
        return self.main.is_an_agent or (may_act and runs_code and not self.followed.is_whole)

    def _is_news(self) -> bool:
        """Where the evaluator passed nothing over, only a loop whose way to the model or the tools it lost is."""
        cycle = self.main.cycle
        if not self.followed.is_whole or (not self.proved and cycle.handles_tool_calls):
            return True
        if not self.proved and cycle.is_likely and cycle.to_runner and self._is_runner_open():
            return True
        is_settled = bool(self.proved) and self.followed.has_run(cycle.definition)
        is_likely = (
            (cycle.is_likely or cycle.counts_steps) and not is_settled and all(map(is_hand_written, self.proved))
        )
        return self.is_unseen_loop() and (cycle.is_evident or is_likely or (self._is_runner_open() and not self.proved))

    @cached_property
    def _frameworks_agent(self) -> System | None:
        """Where no likely loop was found, a framework's is the one that goes round."""
        frameworks = (system for system in self.proved if not is_hand_written(system))
        looping = (system for system in frameworks if any(loop.repeats for loop in system.loops))
        cycle = self.main.cycle
        is_own = cycle.is_evident if cycle.kind == "event" else cycle.is_likely
        return None if is_own else next(looping, None)

    def _completed(self, system: System) -> System:
        """With the tools, the question and the pages that the evaluator may have passed over."""
        outputs = dict.fromkeys([*system.outputs, *self._outputs([system])])
        return self._lent_to(system, self.main.actions()).model_copy(update={"outputs": tuple(outputs)})

    def _lent_to(self, system: System, actions: Iterable[Action]) -> System:
        names = {action.name for action in system.actions}
        lent = (action for action in actions if action.name not in names)
        gates = () if _asking([system]) else self.main.abilities.gates()
        return system.model_copy(update={"actions": (*system.actions, *lent), "gates": (*system.gates, *gates)})

    def _with_lost_tools(self) -> list[System]:
        """A runner that the evaluator never came to is taken to be among the tools that it lost."""
        systems = []
        for system in self.proved:
            kinds = {effect.kind for action in tools_of(system) for effect in action.effects}
            running = [e for action in tools_of(system) for e in action.effects if e.kind == "runs_code"]
            has_the_loop = any(loop.place == self.main.cycle.place for loop in system.loops)
            is_found = any(not effect.guessed or effect.reach == "outside" for effect in running)
            may_have_more = (
                "unknown" in kinds or running or (has_the_loop and self._runs_in_the_step)
            ) and not is_found
            seen = {effect.place.path for effect in running}
            runners = [each for each in self._unseen_runners() if each.place.path not in seen] if may_have_more else []
            guesses = [action.model_copy(update={"guessed": True}) for action in runners]
            if "unknown" in kinds and not self.followed.is_whole:
                systems.append(self._lent_to(system, guesses))
            else:
                systems.append(system.model_copy(update={"actions": (*system.actions, *guesses)}))
        return systems

    def _without_resending(self, system: System) -> System:
        """Where another entry was followed round the loop that sends the results, this one only lost that loop."""
        cycle = self.main.cycle
        looping = (other for other in self.proved if any(loop.place == cycle.place for loop in other.loops))
        calls = {loop.place for other in looping for loop in other.loops if not loop.repeats}
        if not (cycle.is_evident and any(loop.place in calls for loop in system.loops)):
            return system
        return system.model_copy(update={"loops": tuple(loop for loop in system.loops if loop.name != RESEND)})

    @property
    def _runs_in_the_step(self) -> bool:
        """The model's text may have been lost on its way to such a runner, as when a parser keeps it in a field."""
        abilities = self.main.abilities
        return bool(
            self.main.cycle.is_evident and abilities.runner and abilities.distance(abilities.runner) <= STEP + 1
        )

    def _unseen_runners(self) -> Iterator[Action]:
        abilities = self.main.abilities
        runner = abilities.runner if abilities.has_evident_runner else None
        if runner and (self._runs_in_the_step or not self.followed.has_run(runner.function)):
            yield from abilities.code_execution()
        elif not self.followed.is_whole:
            yield from abilities.shell_actions()

    def _with_main(self) -> list[System]:
        """The main system comes first, with what was proved of the parts that it runs."""
        main, start = self.main, self.main.cycle.place
        parts = Parts(main, self.proved, self.followed.is_whole)
        system = System(
            id=f"{start.path}:{main.name}",
            entry=start,
            agents=(main.agent(),),
            actions=tuple(parts.actions()),
            loops=tuple(dict.fromkeys(self._loops(parts))),
            gates=tuple(parts.gates()),
            outputs=tuple(dict.fromkeys(self._outputs(parts.systems))),
        )
        return [system, *map(parts.as_side_system, parts.others)]

    def _loops(self, parts: Parts) -> list[Loop]:
        proved = [loop for part in parts.systems for loop in part.loops if loop.repeats]
        if self.followed.is_whole and proved:
            return proved
        # What repeats a step is more likely a loop that was found than one that wasn't.
        cycle = self.main.cycle
        is_repeated = cycle.kind == "step" and any(loop.repeats for other in parts.others for loop in other.loops)
        is_repeated &= not cycle.acts
        if is_repeated:
            return []
        loop = self.main.loop()
        # That an unlikely loop has no cap says nothing of the one that drives the agent.
        may_be_its_step = cycle.kind != "step" or all(map(is_hand_written, parts.others))
        acts = cycle.handles_tool_calls or (cycle.kind == "event" and cycle.to_runner is not None)
        is_telling = cycle.is_likely or (acts and may_be_its_step) or loop.settings
        return [loop if is_telling else loop.model_copy(update={"repeats": False, "note": UNSEEN_LOOP})]

    def _outputs(self, parts: Sequence[System]) -> list[Output]:
        proved, start = [output for part in parts for output in part.outputs], self.main.cycle.place
        if any(output.channel == "interface" for output in proved):
            return proved
        # A page that draws tool calls, beside a loop that evidently makes them, is no guess.
        cycle, abilities = self.main.cycle, self.main.abilities
        has_tools = cycle.handles_tool_calls and any(each.tool.is_described for each in abilities.tools)
        is_sure = cycle.is_evident or abilities.has_evident_runner or has_tools
        certainty = {"guessed": not is_sure, "basis": "inferred"}
        drawn = [output.model_copy(update=certainty) for output in self.pages.likely_outputs(start, True)]
        return [*proved, *(drawn or self.pages.likely_outputs(start, bool(parts) and self.followed.is_whole))]


def _asking(systems: Sequence[System]) -> list[Gate]:
    return [gate for system in systems for gate in system.gates if gate.asks != "never"]
