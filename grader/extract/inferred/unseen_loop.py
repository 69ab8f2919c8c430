"""An agent that is known by its tools alone, since its model is behind a connection or a client that is not known."""

from collections.abc import Iterator, Sequence
from functools import partial

from grader.extract.inferred.abilities import Abilities
from grader.extract.inferred.cycles import Cycles
from grader.extract.inferred.main_agent import MainAgent
from grader.extract.inferred.project import graph_of, texts_of
from grader.extract.inferred.sites import Sites
from grader.extract.outputs.pages import Pages
from grader.extract.readers import Found
from grader.facts import Action, System, Unread
from grader.frameworks.libraries import load_libraries
from grader.frameworks.wording import any_of, load_wording
from grader.program.glances import has_any_in_code
from grader.program.modules import Program
from grader.sources.searching import encoded


def agent_by_its_tools(program: Program, documents: Sequence[str]) -> Found:
    """For a project in which no other agent was found. The code that handles tool calls stands in for the model."""
    words = (*load_wording().reads_tool_calls, *load_wording().tool_result_keys)
    if not any(has_any_in_code(module, *encoded(words)) for module in program.shipped):
        return Found()
    graph = graph_of(program, with_loops=True)
    handling = (use for file in graph.files.values() for use in file.words(any_of(words), near=encoded(words)))
    cycles = Cycles(sites := Sites(graph, load_libraries(), handling))
    if not (candidates := cycles.likeliest_first()):
        return Found()
    main = MainAgent(cycles, candidates, partial(texts_of, program, documents))
    # A proxy and a viewer of transcripts handle tool calls too, but have no tools. An MCP server's are another's.
    has_own_tools = bool(main.abilities.tools) and not sites.by_purpose["serves_tool"]
    if not (has_own_tools or sites.by_purpose["connects_to_server"]):
        return Found()
    start = main.cycle.place
    system = System(
        id=f"{start.path}:{main.name}",
        entry=start,
        agents=(main.agent().model_copy(update={"guessed": True}),),
        actions=tuple(_actions(main.abilities)),
        loops=(main.loop(),),
        gates=tuple(main.abilities.gates()),
        outputs=tuple(Pages(program.snapshot, program.shipped).likely_outputs(start)),
        open_ends=tuple(main.abilities.open_ends()),
    )
    why = "handles a model's tool calls, and the way to that model was not followed"
    return Found([system], unread=[Unread(path=start.path, line=start.line, why=why)])


def _actions(abilities: Abilities) -> Iterator[Action]:
    yield from abilities.declared_actions()
    if abilities.has_evident_runner and not abilities.declares_a_runner:
        yield from abilities.code_execution()
    if not abilities.tools:
        yield abilities.unknown_tools("the tools of an MCP server are not known")
