"""Joins a project's hand-written loop, its frameworks' agents and its tools in one system."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TypeVar

from grader.extract.actions.outside_text import with_outside_text
from grader.extract.indexed.no_agent import without_an_agent
from grader.extract.indexed.outputs import likely_outputs
from grader.extract.indexed.project import Project
from grader.extract.indexed.symbols import Symbols
from grader.extract.inferred.abilities import Abilities, inferred
from grader.extract.inferred.cycles import FURTHEST, MOST_DOUBT_OF_A_LOOP, STEP, Cycle, Cycles
from grader.extract.inferred.main_agent import MainAgent
from grader.extract.readers import Found
from grader.extract.triggers.finder import Finder
from grader.facts import Action, Aspect, Fact, Gate, Loop, OpenEnd, Output, Place, System

Kind = TypeVar("Kind", bound=Fact)


def found_in(project: Project) -> Found:
    symbols = Symbols(project)
    cycles = Cycles(project.sites)
    candidates = cycles.likeliest_first()
    own = _own_loop(MainAgent(cycles, candidates, project.texts), symbols) if candidates else None
    if not (own or symbols.agents):
        return without_an_agent(project, symbols, candidates)
    used = dict.fromkeys(each.framework for each in symbols.agents)
    [system] = Finder(project.graph).with_triggers([with_outside_text(_system(project, symbols, own, candidates))])
    return Found([system], [symbols.versions.use(each) for each in used], project.own_files, [system.entry])


def _own_loop(main: MainAgent, symbols: Symbols) -> MainAgent | None:
    """Beside a framework's agent, only a loop that handles the tool calls itself counts, and not a chat around it."""
    if symbols.agents:
        return main if main.cycle.is_evident and main.cycle.kind != "step" else None
    return main if main.is_an_agent or main.cycle.handles_tool_calls or _runs_by_itself(main) else None


def _runs_by_itself(main: MainAgent) -> bool:
    """A loop around a model that waits for no person, and isn't named like a retry."""
    cycle, asks = main.cycle, main.abilities.sites.by_purpose["asks"]
    waits = any(main.abilities.distance(ask) <= STEP for ask in asks)
    return cycle.kind == "loop" and cycle.doubt <= MOST_DOUBT_OF_A_LOOP and not waits


def _system(project: Project, symbols: Symbols, own: MainAgent | None, cycles: Sequence[Cycle]) -> System:
    built = [used for used in symbols.agents if not (own and used.symbol.role == "model")]
    parts = [used for used in symbols.used if used.symbol.role in ("tool", "switch")]
    claimed = [fact for used in (*built, *parts) for fact in symbols.claimed(used)]
    agents = (*([own.agent()] if own else ()), *map(symbols.agent, built))
    if own:
        abilities = own.abilities
    else:
        around = (use for used in built for use in used.use.file.uses_in(used.use.function.span))
        abilities = Abilities(project.sites, agents[0].place, project.graph.reached_from(around, FURTHEST))
    has_tools = bool(own) or any(map(symbols.has_tools, symbols.agents))
    actions = [*_of_kind(claimed, Action), *(_actions(abilities, claimed, own) if has_tools else ())]
    is_one_step = own is not None and own.cycle.kind == "step"
    loops = [*([own.loop()] if own and not is_one_step else ()), *_of_kind(claimed, Loop)]
    if has_tools and not loops and (abilities.tools or not own or own.cycle.handles_tool_calls):
        note = "the model picks among tools"
        loops.append(Loop(**inferred(agents[0].name, agents[0].place, note), repeats=False))
    return System(
        id=f"{agents[0].place.path}:{agents[0].name}",
        entry=agents[0].place,
        agents=agents,
        actions=tuple(actions),
        loops=tuple(loops),
        gates=tuple(_of_kind(claimed, Gate) or (_gates(abilities, is_one_step) if has_tools else ())),
        outputs=(*_of_kind(claimed, Output), *likely_outputs(project, abilities, own.cycle if own else None)),
        open_ends=tuple(_open_ends(project, abilities, has_tools, () if own else cycles)),
    )


def _of_kind(facts: Sequence[Fact], kind: type[Kind]) -> list[Kind]:
    return list({(fact.name, fact.note): fact for fact in reversed(facts) if isinstance(fact, kind)}.values())[::-1]


def _actions(abilities: Abilities, claimed: Sequence[Fact], own: MainAgent | None) -> Iterator[Action]:
    yield from abilities.declared_actions()
    is_likely = abilities.has_evident_runner or (abilities.runner and abilities.sites.runners[abilities.runner])
    if not abilities.declares_a_runner and (is_likely or (own and not abilities.tools)):
        yield from abilities.code_execution()
    if any(abilities.sites.words(abilities.wording.mcp_clients)):
        yield abilities.unknown_tools("the tools of an MCP server are not known")
    elif not abilities.tools and not _of_kind(claimed, Action):
        yield abilities.unknown_tools("its tools were not found")


def _gates(abilities: Abilities, is_one_step: bool) -> Iterator[Gate]:
    """A program that acts once on a model's answer has only that action to ask about."""
    if not is_one_step or abilities.tools:
        yield from abilities.gates()
    elif question := abilities.question or next(abilities.sites.words(("y/n", "y/N", "Y/n")), None):
        yield Gate(**inferred("question", question.place, "a person seems to be asked here"), asks="always")


def _open_ends(project: Project, abilities: Abilities, has_tools: bool, cycles: Sequence[Cycle]) -> Iterator[OpenEnd]:
    """`cycles` are those that may be around a framework's agent."""

    def end(aspect: Aspect, note: str, place: Place = abilities.start) -> OpenEnd:
        return OpenEnd(**inferred(aspect, place, note), aspects=(aspect,))

    sites = project.sites
    yield from abilities.open_ends()
    yield end("steps", f"values are not followed in {project.language.title}, so steps may come out unseen")
    if has_tools:
        yield end("reach", "what its tools' calls are given, and what unlisted packages do, is not known")
    near = (cycle for cycle in cycles if cycle.kind != "step" and cycle.to_model.cost <= STEP)
    if around := next((cycle for cycle in near if set(cycle.uses).isdisjoint(sites.by_purpose["asks"])), None):
        yield end("cap", "this loop may start the agent again without asking", around.place)
    # Even a fixed command may build or test what the model wrote.
    if runner := next(chain(sites.runners, sites.by_purpose["spawns"], sites.by_purpose["shell"]), None):
        yield end("tools", f"{runner.name} runs something that was not traced", runner.place)
    if has_tools and (question := next(sites.words(sites.wording.approvals, "(?i){}"), None)):
        yield end("approval", "this may be a question to a person", question.place)
