"""Joins the agent that the call graph found with the systems that the evaluator proved."""

from dataclasses import dataclass

from grader.extract.inferred.main_agent import MainAgent
from grader.extract.inferred.unexplained import Followed, is_hand_written
from grader.extract.outputs.pages import Pages
from grader.facts import Action, Loop, Output, System


def tools_of(system: System) -> list[Action]:
    return [action for action in system.actions if action.is_tool and action.presence != "off"]


@dataclass
class Merger:
    main: MainAgent
    proved: list[System]
    followed: Followed
    pages: Pages

    def merged(self) -> list[System]:
        is_added = self._is_an_agent() and self._is_news()
        systems = self._with_main() if is_added else [self._with_lost_runner(system) for system in self.proved]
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
        runs_code = (
            self.main.abilities.runner is not None and self.main.abilities.sites.runners[self.main.abilities.runner]
        )
        return self.main.is_an_agent or (bool(self.proved) and runs_code and not self.followed.is_whole)

    def _is_news(self) -> bool:
        """Where the evaluator passed nothing over, only a loop whose way to the model or the tools it lost is."""
        cycle = self.main.cycle
        if not self.followed.is_whole or (not self.proved and cycle.handles_tool_calls):
            return True
        is_settled = bool(self.proved) and self.followed.has_run(cycle.definition)
        is_likely = cycle.is_likely and not is_settled and all(map(is_hand_written, self.proved))
        return self.is_unseen_loop() and (cycle.is_evident or is_likely or (self._is_runner_open() and not self.proved))

    def _with_lost_runner(self, system: System) -> System:
        """A runner that the evaluator never came to is taken to be among the tools that it lost."""
        kinds, runner = (
            {effect.kind for action in tools_of(system) for effect in action.effects},
            self.main.abilities.runner,
        )
        if "unknown" not in kinds or "runs_code" in kinds:
            return system
        if not (runner and self.main.abilities.has_evident_runner) or self.followed.has_run(runner.function):
            return system
        guesses = (action.model_copy(update={"guessed": True}) for action in self.main.abilities.code_execution())
        return system.model_copy(update={"actions": (*system.actions, *guesses)})

    def _with_main(self) -> list[System]:
        """The main system comes first, with what was proved of the parts that it runs."""
        main, start = self.main, self.main.cycle.place
        paths = {system.entry.path for system in self.proved}
        reached = {(each.file.path, each.place.line) for each in main.reached if each.file.path in paths}
        parts = [
            system
            for system in filter(is_hand_written, self.proved)
            if (system.entry.path, system.entry.line) in reached or any(loop.place == start for loop in system.loops)
        ]
        others = [system for system in self.proved if system not in parts]
        gates = [gate for part in parts for gate in part.gates if gate.asks != "never"]
        # The main agent has its own stand-in for the tools that were lost.
        actions = (action for part in parts for action in part.actions)
        proved = dict.fromkeys(each for each in actions if any(effect.kind != "unknown" for effect in each.effects))
        names = {action.name for action in proved}
        if main.abilities.sandbox_default:  # so what runs on the host is another mode
            proved = dict.fromkeys(_switched_off(each) if _runs_on_the_host(each) else each for each in proved)
        system = System(
            id=f"{start.path}:{main.name}",
            entry=start,
            agents=(main.agent(),),
            actions=(*proved, *(action for action in main.actions() if action.name not in names)),
            loops=tuple(dict.fromkeys(self._loops(parts, others))),
            gates=tuple(dict.fromkeys(gates or main.abilities.gates())),
            outputs=tuple(dict.fromkeys(self._outputs(parts))),
        )
        return [system, *others]

    def _loops(self, parts: list[System], others: list[System]) -> list[Loop]:
        if self.followed.is_whole and (proved := [loop for part in parts for loop in part.loops if loop.repeats]):
            return proved
        # What repeats a step is more likely a loop that was found than one that wasn't.
        cycle = self.main.cycle
        is_repeated = cycle.kind == "step" and any(loop.repeats for other in others for loop in other.loops)
        is_repeated &= not cycle.acts
        return [] if is_repeated else [self.main.loop()]

    def _outputs(self, parts: list[System]) -> list[Output]:
        proved, start = [output for part in parts for output in part.outputs], self.main.cycle.place
        if any(output.channel == "interface" for output in proved):
            return proved
        # A page that draws tool calls, beside a loop that evidently makes them, is no guess.
        certainty = {
            "guessed": not (self.main.cycle.is_evident or self.main.abilities.has_evident_runner),
            "basis": "inferred",
        }
        drawn = [output.model_copy(update=certainty) for output in self.pages.likely_outputs(start, True)]
        return [*proved, *(drawn or self.pages.likely_outputs(start, bool(parts) and self.followed.is_whole))]


def _runs_on_the_host(action: Action) -> bool:
    return any((effect.kind, effect.reach) == ("runs_code", "host") for effect in action.effects)


def _switched_off(action: Action) -> Action:
    return action.model_copy(update={"presence": "off"})
