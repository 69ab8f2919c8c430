"""What the call graph says may happen, and the evaluator neither proved nor ruled out."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from grader.extract.inferred.cycles import Cycles
from grader.extract.inferred.main_agent import MainAgent
from grader.extract.inferred.merging import Merger
from grader.extract.inferred.parts import tools_of
from grader.extract.inferred.project import graph_of, texts_of
from grader.extract.inferred.requests import built_requests, seeded_requests
from grader.extract.inferred.sites import Sites
from grader.extract.inferred.unexplained import Followed, is_hand_written, signs_of_an_agent, with_unexplained_ends
from grader.extract.outputs.pages import Pages
from grader.extract.project.survey import Seed
from grader.facts import Place, System
from grader.frameworks.libraries import load_libraries
from grader.frameworks.wording import words_among
from grader.program.modules import Module, Program
from grader.program.starts import Start


class Inference(NamedTuple):
    systems: list[System]
    suspect: Place | None = None  # what may be a part of an agent, where none was found
    callers: Collection[str] = ()  # the paths of the files that may lead to the inferred loop


def infer(
    program: Program,
    seeds: Mapping[Module, Seed],
    documents: Sequence[str],
    systems: list[System],
    followed: Followed,
    starts: Sequence[Start],
) -> Inference:
    if not any(seed.calls_models for seed in seeds.values()):
        return Inference(systems)
    # Where frameworks make every call to a model, their data describes the loops.
    has_own_calls = any(seed.model_trace for seed in seeds.values()) or any(map(is_hand_written, systems))
    may_hide_a_loop = has_own_calls or not any(map(tools_of, systems))
    if not (may_hide_a_loop or followed.is_whole):
        return Inference(systems)  # all that an unexplained call could change is a guess already
    graph = graph_of(program, may_hide_a_loop)
    sites = Sites(
        graph, load_libraries(), seeded_requests(graph, {module.path: seed for module, seed in seeds.items()})
    )
    if not (systems or sites.models):  # the address is in one file, and the request in another
        sites = Sites(graph, load_libraries(), (use for file in graph.files.values() for use in built_requests(file)))
    found, unseen_loop = systems, None
    callers: set[str] = set()
    command = next((each.path for each in starts if not words_among(each.path, sites.wording.side_files)), "")
    if may_hide_a_loop and (candidates := (cycles := Cycles(sites)).likeliest_first(command)):
        main = MainAgent(cycles, candidates, partial(texts_of, program, documents))
        merger = Merger(main, systems, followed, Pages(program.snapshot, program.shipped))
        found, unseen_loop = merger.merged(), main.cycle.place if merger.is_unseen_loop() else None
        callers = {each.file.path for each in main.callers} if found != systems else callers
    if not found:
        signs = (use.place for use in signs_of_an_agent(program, sites, followed))
        return Inference([], unseen_loop or next(signs, None))
    return Inference(with_unexplained_ends(found, program, sites, followed), callers=callers)
