"""What the call graph says may happen, and the evaluator neither proved nor ruled out."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.extract.inferred.cycles import Cycle, Cycles
from grader.extract.inferred.main_agent import MainAgent, inferred
from grader.extract.inferred.project import graph_of
from grader.extract.inferred.sites import RUNNING, Sites
from grader.extract.inferred.unexplained import Followed, unexplained_ends
from grader.extract.pages import Pages
from grader.extract.survey import Seed
from grader.facts import Action, OpenEnd, Place, System
from grader.frameworks.libraries import load_libraries
from grader.frameworks.wording import load_wording, words_among
from grader.program.modules import Module, Program

BUILT_IN_SITES = (b"exec(", b"eval(", b"input(", b"os.system", b"os.popen")


class Inference(NamedTuple):
    systems: list[System]
    suspect: Place | None = None  # a loop that may be an agent's, where none was found


def infer(
    program: Program, seeds: Mapping[Module, Seed], documents: Sequence[str], systems: list[System], followed: Followed
) -> Inference:
    if not any(seed.calls_models for seed in seeds.values()):
        return Inference(systems)
    by_path = {module.path: seed for module, seed in seeds.items()}
    # Where frameworks make every call to a model, their data describes the loops.
    has_own_calls = any(seed.model_trace for seed in seeds.values())
    if any(map(_tools, systems)) and not has_own_calls and not any(map(_is_hand_written, systems)):
        sites = Sites(graph_of(program, _worth_indexing(program, ())), by_path)
        ends = list(unexplained_ends(program, sites, systems, followed))
        return Inference([_left_open(system, ends, followed) for system in systems])
    sites = Sites(graph_of(program, _worth_indexing(program, load_wording().subjects)), by_path)
    cycles = Cycles(sites)
    texts = {module.path: module.source for module in program.shipped}
    texts |= {path: program.snapshot.skim(path) for path in documents if "lock" not in path[-12:]}
    texts = {path: text for path, text in texts.items() if not words_among(path, load_wording().side_files)}
    main = MainAgent(cycles, cycles.likeliest_first(), texts) if cycles.to_model else None
    ends = [*unexplained_ends(program, sites, systems, followed)]
    # Beside an agent that was followed only in part, any likely runner may be its own.
    is_an_agent = main and (main.is_an_agent or (systems and main.runner and not followed.is_whole))
    if main and is_an_agent and _adds_something(main, systems, followed):
        systems = _with_main(main, systems, Pages(program.snapshot, program.shipped), followed)
    elif main and not systems:
        return Inference([], main.cycle.place if _is_suspect(main, followed) else None)
    elif main and main.has_evident_runner:
        systems = [_with_lost_runner(system, main, followed) for system in systems]
    if main and main.sandbox and (not followed.is_whole or systems[0].agents[0].basis == "inferred"):
        ends += main.open_ends()
    return Inference([_left_open(system, ends, followed) for system in systems])


def _worth_indexing(program: Program, subjects: Sequence[str]) -> Iterator[Module]:
    """The files that may run code or ask a person, and those that speak of one of the subjects."""
    calls = load_libraries().data.calls
    patterns = (pattern for purpose in (*RUNNING, "asks") for pattern in calls.get(purpose, ()))
    packages = {pattern.partition(".")[0].strip("*") for pattern in patterns if "." in pattern}
    spelled = [*BUILT_IN_SITES, *(subject.encode() for subject in subjects)]
    for module in program.shipped:
        if module.packages & (packages - {"os", "sys"}) or any(map(module.source.lower().__contains__, spelled)):
            yield module


def _with_lost_runner(system: System, main: MainAgent, followed: Followed) -> System:
    """A runner that the evaluator never came to is taken to be among the tools that it lost."""
    kinds = {effect.kind for action in _tools(system) for effect in action.effects}
    if not (main.runner and "unknown" in kinds) or "runs_code" in kinds or followed.has_run(main.runner):
        return system
    guesses = (action.model_copy(update={"guessed": True}) for action in main.code_execution())
    return system.model_copy(update={"actions": (*system.actions, *guesses)})


def _left_open(system: System, ends: Sequence[OpenEnd], followed: Followed) -> System:
    if not followed.is_whole and _is_hand_written(system):
        note = "some of the calls that it makes were not followed"
        ends = [*ends, OpenEnd(**inferred("calls", system.entry, note), aspects=("cap", "approval"))]
    return system.model_copy(update={"open_ends": (*system.open_ends, *ends)})


def _adds_something(main: MainAgent, systems: Sequence[System], followed: Followed) -> bool:
    """Where the evaluator passed nothing over, only a loop whose way to the model it lost is news."""
    cycle = main.cycle
    if not followed.is_whole:
        return True
    if cycle.kind == "step" or followed.came_to_a_model_in(cycle.place):
        return False
    is_runner_open = main.runner is not None and not followed.has_settled(main.runner)
    is_likely = cycle.is_likely and all(map(_is_hand_written, systems))
    return cycle.is_evident or is_likely or (is_runner_open and not systems)


def _is_suspect(main: MainAgent, followed: Followed) -> bool:
    """Where no agent was found: something that an agent would have, and that the evaluator didn't see through."""
    cycle, wording = main.cycle, main.wording
    is_unseen_loop = cycle.kind != "step" and not followed.came_to_a_model_in(cycle.place)
    answers_calls = main.sites.words(wording.reads_tool_calls) and main.sites.words(wording.sends_tool_results)
    is_runner_open = main.runner is not None and not followed.has_settled(main.runner)
    return is_unseen_loop or bool(answers_calls) or is_runner_open


def _is_hand_written(system: System) -> bool:
    return all(agent.framework == "custom" for agent in system.agents)


def _tools(system: System) -> list[Action]:
    return [action for action in system.actions if action.is_tool and action.presence != "off"]


def _is_in(cycle: Cycle, system: System) -> bool:
    return any(loop.place == cycle.place for loop in system.loops)


def _with_main(main: MainAgent, systems: Sequence[System], pages: Pages, followed: Followed) -> list[System]:
    """The main system comes first, with what was proved of the parts that it runs."""
    reached = {(each.place.path, each.place.line) for each in main.reached}
    parts = [
        system
        for system in filter(_is_hand_written, systems)
        if _is_in(main.cycle, system) or (system.entry.path, system.entry.line) in reached
    ]
    proved_loops = [loop for part in parts for loop in part.loops if loop.repeats and followed.is_whole]
    gates = [gate for part in parts for gate in part.gates if gate.asks != "never"]
    outputs = [output for part in parts for output in part.outputs]
    if not any(output.channel == "interface" for output in outputs):
        # A page that draws tool calls, beside a loop that evidently makes them, is no guess.
        is_sure = {"guessed": not (main.cycle.is_evident or main.has_evident_runner), "basis": "inferred"}
        strong = [output.model_copy(update=is_sure) for output in pages.likely_outputs(main.cycle.place, True)]
        outputs += strong or pages.likely_outputs(main.cycle.place, some_followed=bool(parts) and followed.is_whole)
    loops = proved_loops or [main.loop()]
    others = [other for other in systems if other not in parts]
    if main.cycle.kind == "step" and any(loop.repeats for other in others for loop in other.loops):
        loops = []  # what repeats the step is more likely a loop that was found than one that wasn't
    system = System(
        id=f"{main.cycle.place.path}:{main.name}",
        entry=main.cycle.place,
        agents=(main.agent(),),
        actions=tuple(dict.fromkeys((*(action for part in parts for action in part.actions), *main.actions()))),
        loops=tuple(dict.fromkeys(loops)),
        gates=tuple(dict.fromkeys(gates or main.gates())),
        outputs=tuple(dict.fromkeys(outputs)),
    )
    return [system, *others]
