"""Guesses the parts of a large hand-written agent that the evaluation did not connect to a model call.

Between such an agent's loop and its model lie providers, registries and injected services, where the trail is often
lost. Without these guesses it would count as having no agent, or as a tame one.
"""

import re
from collections.abc import Sequence
from typing import Any

from grader.extract.loops import explained
from grader.extract.pages import Pages
from grader.extract.signs import Sign, Signs
from grader.facts import Action, Agent, Cap, Effect, EffectKind, Facts, Gate, Link, Loop, Reach, Setting, System
from grader.program.modules import Module
from grader.sources.snapshot import Snapshot

# Of shipped source. In a smaller project the evaluation is trusted to have seen what there is.
MIN_BYTES_WITHOUT_AGENTS, MIN_BYTES_BESIDE_AGENTS = 100_000, 300_000
DISPATCHES = re.compile(r"(execute|exec|run|call|dispatch|invoke)_tool(s|_\w+)?|tool_(executor|dispatcher|scheduler)")
RUNS_CODE = re.compile(
    r"(execute|exec|run)_(code(?!_review|_gen)|python|shell|bash)(_\w+)?|code_interpreter"
    r"|(code|python|shell)_execut(e|or)"
    r"|(bash|shell|terminal|i?python|code_execution|(execute|run)_commands?)_tool"
)
ASKS = re.compile(
    r"(?!.*(button|dialog|modal|mail))(\w+_)?(approval|confirmation|clarification|ask_(user|human|followup)"
    r"|human_(input|feedback|review|node))(_\w+)?|confirm_(ask|action|tool\w*|command|exec\w*)|(question|human)_tool"
)


def with_unfollowed_parts(facts: Facts, snapshot: Snapshot, shipped: Sequence[Module]) -> Facts:
    """The guesses join the main system that was followed, or else make one of their own."""
    least = MIN_BYTES_BESIDE_AGENTS if facts.systems else MIN_BYTES_WITHOUT_AGENTS
    if not facts.model_calls or sum(len(module.source) for module in shipped) < least:
        return facts
    with_tools = (system for system in facts.systems if system.loops and any(a.is_tool for a in system.actions))
    main = max(with_tools, key=lambda system: len(system.actions), default=None)
    if main and all(agent.framework != "custom" for agent in main.agents):  # a framework's data describes it
        return facts
    signs = Signs(shipped)
    dispatch, executor = signs.first_named(DISPATCHES), signs.first_named(RUNS_CODE)
    if (start := dispatch or executor) is None:
        return facts
    followed = [fact for system in facts.systems for fact in system.all_facts() if fact.presence != "off"]
    reaches = [e.reach for fact in followed if isinstance(fact, Action) for e in fact.effects if e.kind == "runs_code"]
    system = main or _system_at(start, dispatch, signs)
    actions, gates, outputs = list(system.actions), list(system.gates), list(system.outputs)
    if executor and not (main and reaches):
        actions.append(_action(executor, "runs_code", next(iter(reaches), "host"), "runs the model's code"))
    if not any(isinstance(fact, Gate) and fact.asks != "never" for fact in followed) and (
        ask := signs.first_named(ASKS)
    ):
        gates.append(Gate(**_by_name(ask, "asks a person"), asks="sometimes"))
    if not any(output.channel == "interface" for output in outputs):
        outputs += Pages(snapshot, shipped).likely_outputs(start.place, some_followed=main is not None)
    system = system.model_copy(update={"actions": tuple(actions), "gates": tuple(gates), "outputs": tuple(outputs)})
    systems = [system if other is main else other for other in facts.systems] if main else [*facts.systems, system]
    return facts.model_copy(update={"systems": tuple(systems), "not_understood": ()})


def _by_name(sign: Sign, does: str) -> dict[str, Any]:
    return {"name": sign.name, "place": sign.place, "note": f"going by its name, {sign.name} {does}", "guessed": True}


def _system_at(start: Sign, dispatch: Sign | None, signs: Signs) -> System:
    agent = Agent(**_by_name(start, "acts for a model"), framework="custom", construct_name="model call")
    actions = (_action(dispatch, "unknown", "unknown", "calls the model's tools"),) if dispatch else ()
    name, loops = f"{start.place.path}:{start.name}", (_loop(start, signs),)
    return System(id=name, entry=start.place, agents=(agent,), actions=actions, loops=loops)


def _action(sign: Sign, kind: EffectKind, reach: Reach, does: str) -> Action:
    fields = _by_name(sign, does)
    effect = Effect(kind=kind, reach=reach, place=sign.place, note=fields["note"], guessed=True)
    return Action(**fields, effects=(effect,), approval="unknown")


def _loop(start: Sign, signs: Signs) -> Loop:
    caps = []
    if usual := signs.usual_cap():
        sign, number = usual
        chain = (Link(place=sign.place, note="written under this name"),)
        caps.append(Cap(setting=Setting(name=sign.name, value=number, source="set", chain=chain)))
    note = "the model is taken to be called again until it is done"
    settings = tuple(cap.setting for cap in caps)
    return explained(Loop(name="loop", place=start.place, note=note, guessed=True, settings=settings, caps=tuple(caps)))
