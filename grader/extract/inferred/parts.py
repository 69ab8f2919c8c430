"""The proved systems that are only pieces of the agent whose loop the call graph found."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from grader.common.words import words_of
from grader.extract.inferred.abilities import inferred
from grader.extract.inferred.main_agent import MainAgent
from grader.extract.inferred.unexplained import is_hand_written
from grader.extract.loops.resending import RESEND
from grader.facts import Action, Effect, Gate, OpenEnd, Place, System


def tools_of(system: System) -> list[Action]:
    return [action for action in system.actions if action.is_tool and action.presence != "off"]


def _has_known_tools(system: System) -> bool:
    return any(map(_is_known, tools_of(system)))


class Parts:
    def __init__(self, main: MainAgent, proved: Sequence[System], is_whole: bool) -> None:
        """Unless `is_whole`, the evaluator passed code over, and started at functions in the middle of the agent."""
        self._main, self._proved, self._is_whole = main, proved, is_whole
        self.systems = [system for system in proved if is_hand_written(system) and self._is_part(system)]
        self.others = [system for system in proved if system not in self.systems]

    def _is_part(self, system: System) -> bool:
        cycle, entry = self._main.cycle, (system.entry.path, system.entry.line)
        if entry in self._run_by_the_loop or any(loop.place == cycle.place for loop in system.loops):
            return True
        if self._is_whole or not cycle.is_likely:
            return False
        if any(loop.repeats and loop.name != RESEND for loop in system.loops):
            # With nothing to act by, its loop is a provider's retry.
            return cycle.is_evident and not _has_known_tools(system) and self._is_reached(system)
        # With no loop of its own, it starts the main one, or only wraps a provider.
        acts_apart = any(
            _is_proof(action) and action.place.path not in self._reached_files for action in system.actions
        )
        return (entry in self._running_the_loop and not acts_apart) or not _has_known_tools(system)

    @cached_property
    def _reached_files(self) -> set[str]:
        return {each.file.path for each in self._main.reached}

    def _is_reached(self, system: System) -> bool:
        return all(loop.place.path in self._reached_files for loop in system.loops if loop.repeats)

    def as_side_system(self, system: System) -> System:
        """Beside a product's main agent, another may be a script, or a mode that the evaluator didn't see chosen."""
        if self._is_whole or not self._main.cycle.is_likely:
            return system
        if _is_a_script(system.entry) and not _is_a_script(self._main.cycle.place):
            return system.model_copy(update={"automation": True})
        fields = inferred("mode", system.entry, "it may be only another way to run the main agent, and be off")
        end = OpenEnd(**fields, aspects=("cap", "approval"))
        actions = tuple(map(self._in_the_sandbox, system.actions))
        return system.model_copy(update={"actions": actions, "open_ends": (*system.open_ends, end)})

    def _in_the_sandbox(self, action: Action) -> Action:
        """A product that ships with a sandbox is likely to put its other agents there too."""
        moved = self._main.abilities.as_sandboxed
        effects = (moved(effect) if _runs_on_the_host(effect) else effect for effect in action.effects)
        return action.model_copy(update={"effects": tuple(effects)})

    @cached_property
    def _run_by_the_loop(self) -> set[tuple[str, int]]:
        paths = {system.entry.path for system in self._proved}
        return {(each.file.path, each.place.line) for each in self._main.reached if each.file.path in paths}

    @cached_property
    def _running_the_loop(self) -> set[tuple[str, int]]:
        paths = {system.entry.path for system in self._proved}
        return {(each.file.path, each.place.line) for each in self._main.callers if each.file.path in paths}

    def actions(self) -> Iterator[Action]:
        """The main agent has its own stand-in for the tools that were lost."""
        inferred = list(self._main.actions())
        declared = {(e.kind, e.reach) for action in self._main.abilities.declared_actions() for e in action.effects}
        proved: dict[object, Action] = {}
        for action in filter(_is_known, (action for part in self.systems for action in part.actions)):
            # What is known only by the function that it happened in is some declared tool's doing.
            is_accounted_for = not action.has_name and {(e.kind, e.reach) for e in action.effects} <= declared
            if not is_accounted_for or _is_proof(action):
                proved.setdefault((action.name, action.effects, action.presence), self._as_shipped(action))
        yield from proved.values()
        names = {action.name for action in proved.values()}
        yield from (action for action in inferred if action.name not in names)

    def _as_shipped(self, action: Action) -> Action:
        """Where a sandbox is the default, what runs on the host is another mode."""
        is_off = any(map(_runs_on_the_host, action.effects)) and self._main.abilities.sandbox_default
        return action.model_copy(update={"presence": "off"}) if is_off else action

    def gates(self) -> list[Gate]:
        abilities = self._main.abilities
        proved = {gate.place: gate for part in self.systems for gate in part.gates if gate.asks != "never"}
        if abilities.tools and not self._is_whole:  # a piece says nothing of the tools that it never came to
            return [*abilities.gates()] or [_unsure(gate) for gate in proved.values()]
        return list(proved.values()) or list(abilities.gates())


def _is_a_script(place: Place) -> bool:
    return not set(words_of(place.path)).isdisjoint(("scripts", "test", "tests", "evals", "benchmarks"))


def _runs_on_the_host(effect: Effect) -> bool:
    return effect.kind == "runs_code" and effect.reach == "host"


def _is_known(action: Action) -> bool:
    return any(effect.kind != "unknown" for effect in action.effects)


def _is_proof(action: Action) -> bool:
    return any(effect.kind == "runs_code" and not effect.guessed for effect in action.effects)


def _unsure(gate: Gate) -> Gate:
    return gate.model_copy(update={"asks": "sometimes", "guessed": True})
