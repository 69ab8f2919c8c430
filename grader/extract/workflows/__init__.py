"""Workflow exports as agent systems: one for each flow that has an agent or a chain of model calls."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence

from grader.exports import flows_of
from grader.extract.project.survey import Survey
from grader.extract.readers import Found
from grader.extract.workflows.actions import Repository
from grader.extract.workflows.systems import FlowFacts
from grader.extract.workflows.wiring import Wiring, is_model
from grader.facts import FrameworkUse, LeftOut, Place, System
from grader.frameworks.platforms import load_exports, load_platform, may_be_export


def read_workflows(survey: Survey, paths: Sequence[str]) -> Found:
    # A malformed export is not accounted for, so a sign of a model in it becomes a lead.
    flows = {flow: path for path in filter(may_be_export, paths) for flow in flows_of(survey.snapshot, path)}
    repository = Repository(survey.catalog, flows)
    settings = {name: _server_settings(survey, paths, name) for name in {flow.platform.name for flow in flows}}
    systems: list[System] = []
    model_calls: list[Place] = []
    left_out: list[LeftOut] = []
    doubtful, names = set[str](), Counter[str]()
    for flow, path in flows.items():
        wiring = Wiring(flow)
        names[path] += 1
        name = path if names[path] == 1 else f"{path}#{names[path]}"
        if system := FlowFacts(wiring, repository).system(name, settings[flow.platform.name]):
            systems.append(system)
        else:
            model_calls += [repository.place(flow, model) for model in wiring.models]
        dead = (
            node for node in flow.nodes.values() if node.meaning.role in ("agent", "chain") and node not in wiring.live
        )
        left_out += [
            LeftOut(place=repository.place(flow, node), why="switched off" if node.disabled else "dead")
            for node in dead
        ]
        if _may_hide_an_agent(wiring, has_system=system is not None):
            doubtful.add(path)
    used = {system.agents[0].framework: system.entry for system in reversed(systems)}
    return Found(
        systems=_varied_first(systems),
        frameworks=[
            FrameworkUse(name=name, version=None, version_source="newest", place=at) for name, at in used.items()
        ],
        accounted_for=[path for path in names if path not in doubtful],
        model_calls=model_calls,
        left_out=left_out,
    )


def _may_hide_an_agent(wiring: Wiring, has_system: bool) -> bool:
    """A model may be cut off only because the export is damaged, and a node of an unknown type may be one."""
    flow = wiring.flow
    is_cut_off = flow.has_loose_wires and any(
        is_model(node) and node not in wiring.live for node in flow.nodes.values()
    )
    unknown = (node.type for node in wiring.live if node.meaning.role == "unknown" and not has_system)
    return is_cut_off or any(map(load_exports().model_words.search, unknown))


def _server_settings(survey: Survey, paths: Sequence[str], platform: str) -> dict[str, str]:
    """What a shipped compose file sets for all of the platform's flows."""
    found = {}
    for path in (path for path in paths if "compose" in path.rpartition("/")[2]):
        for variable, setting in load_platform(platform).environment.items():
            line = rf"""^[ \t"'-]{{0,40}}{variable}["']?[=:] ?["']?(?:\$\{{\w+:?-)?(\w+)"""
            if value := re.search(line, survey.snapshot.skim(path).decode(), re.M):
                found[setting] = value[1]
    return found


def _varied_first(systems: Sequence[System]) -> list[System]:
    """The one that can do most is the main one. Flows that are much alike come last, as few readers get that far."""
    seen, ranks = Counter[Hashable](), {}
    by_power = sorted(systems, key=lambda system: [-count for count in _power(system)])
    for system in by_power:
        sort = (
            frozenset(
                (effect.kind == "runs_code", effect.reach) for action in system.actions for effect in action.effects
            ),
            frozenset((loop.repeats, bool(loop.caps)) for loop in system.loops),
            frozenset(gate.asks for gate in system.gates),
            system.outputs[0].channel,
        )
        ranks[system.id] = seen[sort]
        seen[sort] += 1
    return sorted(by_power, key=lambda system: ranks[system.id])


def _power(system: System) -> tuple[bool, bool, int, int]:
    runs_code = any(effect.kind == "runs_code" for action in system.actions for effect in action.effects)
    return system.started, runs_code, sum(action.is_tool for action in system.actions), len(system.agents)
