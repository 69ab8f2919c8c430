"""An agent that is known by its tools alone, since its loop is at a provider or goes round through a connection."""

from collections.abc import Iterator, Sequence
from functools import partial

from grader.extract.inferred.abilities import Abilities, inferred
from grader.extract.inferred.caps import cap_from, limits_in
from grader.extract.inferred.cycles import FURTHEST
from grader.extract.inferred.project import graph_of, texts_of
from grader.extract.inferred.sites import Sites
from grader.extract.loops.facts import explained
from grader.extract.outputs.pages import Pages
from grader.extract.readers import Found
from grader.facts import Action, Agent, Loop, System, Unread
from grader.frameworks.libraries import load_libraries
from grader.frameworks.wording import load_wording
from grader.index.files import Use
from grader.program.glances import has_any_in_code
from grader.program.modules import Program
from grader.sources.searching import encoded


def agent_by_its_tools(program: Program, documents: Sequence[str]) -> Found:
    """For a project in which no other agent was found."""
    wording = load_wording()
    spoken = encoded((*wording.reads_tool_calls, *wording.tool_result_keys))
    if not any(has_any_in_code(module, *spoken) for module in program.shipped):
        return Found()
    sites = Sites(graph_of(program, with_loops=True), load_libraries(), ())
    if (handling := next(_handling_tool_calls(sites), None)) is None:
        return Found()
    function = handling.function
    reached = {**sites.graph.reached_from(function.file.uses_in(function.span), FURTHEST), function: 0.0}
    abilities = Abilities(sites, handling.place, reached)
    # A proxy and a viewer of transcripts handle tool calls too, but have no tools. An MCP server's are another's.
    has_own_tools = bool(abilities.tools) and not sites.by_purpose["serves_tool"]
    if not (has_own_tools or sites.by_purpose["connects_to_server"]):
        return Found()
    name, place = function.name or "agent", handling.place
    limits = limits_in([function])
    caps = tuple(filter(None, (cap_from(limit, partial(texts_of, program, documents)) for limit in limits)))[:1]
    agent = inferred(name, place, "a model's tool calls are handled here")
    loop = inferred(name, place, "the model goes on after each tool's result")
    system = System(
        id=f"{place.path}:{name}",
        entry=place,
        agents=(Agent(**agent, framework="custom", construct_name="loop"),),
        actions=tuple(_actions(abilities)),
        loops=(explained(Loop(**loop, caps=caps, settings=tuple(cap.setting for cap in caps))),),
        gates=tuple(abilities.gates()),
        outputs=tuple(Pages(program.snapshot, program.shipped).likely_outputs(place)),
        open_ends=tuple(abilities.open_ends()),
    )
    why = "handles a model's tool calls, and the way to that model was not followed"
    return Found([system], unread=[Unread(path=place.path, line=place.line, why=why)])


def _handling_tool_calls(sites: Sites) -> Iterator[Use]:
    """Where a tool's result is sent back, and failing that where its call is read."""
    for words in (sites.wording.tool_result_keys, sites.wording.reads_tool_calls):
        yield from (use for use in sites.words(words) if use.function.name and not use.function.is_class)


def _actions(abilities: Abilities) -> Iterator[Action]:
    yield from abilities.declared_actions()
    if abilities.has_evident_runner and not abilities.declares_a_runner:
        yield from abilities.code_execution()
    if not abilities.tools:
        yield abilities.unknown_tools("the tools of an MCP server are not known")
