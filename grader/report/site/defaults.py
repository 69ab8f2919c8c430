"""Whether an application keeps, tightens or loosens each default of its frameworks, and what comes of it."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from grader.common.globs import matches
from grader.datafiles import Strict, load_yaml
from grader.facts import REACHES, Action, Agent, Fact, FrameworkUse, Gate, Loop, Output, Scalar, Setting, System
from grader.scoring.oversight import EFFECT_WORDS, REACH_WORDS

# Where an application's agents differ, the first of these that any of them does stands for it.
Change = Literal["loosened", "tightened", "changed", "unknown", "kept"]
CHANGES: tuple[Change, ...] = get_args(Change)
NO_EFFECT = "adds nothing"


class Directions(Strict):
    limits: frozenset[str]
    frees: frozenset[str]
    restrains: frozenset[str]
    ordered: dict[str, tuple[Scalar, ...]]


class Default(NamedTuple):
    """One framework's default. Another class, or a version with another value, has a default of its own."""

    framework: str
    class_name: str  # or the name of a call, such as initiate_chat
    setting: str
    value: str


class SettingUse(NamedTuple):
    """What one code base does with one default."""

    default: Default
    version: str
    change: Change
    effect: str  # what comes of the setting, such as "runs code on the host"
    guessed: bool  # the effect, or the version that the default is read from


def setting_uses(systems: Iterable[System], frameworks: Iterable[FrameworkUse]) -> list[SettingUse]:
    """One for each default that matters to the code base."""
    versions = {use.name: use for use in frameworks if use.version}
    uses: dict[Default, SettingUse] = {}
    for system in systems:
        for agent, setting, fact in _settings_that_matter(system):
            is_cap = isinstance(fact, Loop) and any(cap.setting is setting for cap in fact.caps)
            # None is also the default of an argument that has none, such as an agent's tools.
            if setting.framework_default is None and _freedom(setting.name, None, is_cap) is None:
                continue
            class_name = agent.construct_name if agent else fact.name if fact else ""
            default = Default(setting.framework, class_name, setting.name, str(setting.framework_default))
            version = versions.get(setting.framework)
            guessed = bool(fact and fact.guessed) or bool(version and version.version_source in ("date", "newest"))
            shown = f"v{version.version}" if version else ""  # a spreadsheet would take 1.10 for a number
            use = SettingUse(default, shown, _change(setting, is_cap), _effect(fact, is_cap), guessed)
            uses[default] = min(uses.get(default, use), use, key=_prominence)
    return list(uses.values())


def _prominence(use: SettingUse) -> tuple[int, bool, bool]:
    return CHANGES.index(use.change), use.effect == NO_EFFECT, REACH_WORDS["host"] not in use.effect


def _settings_that_matter(system: System) -> Iterator[tuple[Agent | None, Setting, Fact | None]]:
    """Those that a tool, loop, gate or output rests on, and those that are the reason why there is none."""
    felt = set()
    having: dict[tuple[str, str, Scalar], list[tuple[Agent, Scalar]]] = defaultdict(list)
    for agent in system.agents:
        for setting in agent.settings:
            having[setting.framework, setting.name, setting.framework_default].append((agent, setting.value))
    for fact in (*system.actions, *system.loops, *system.gates, *system.outputs):
        for setting in fact.all_settings() if fact.presence != "off" else ():
            if setting.framework:
                owner = _owner(fact, setting, having[setting.framework, setting.name, setting.framework_default])
                felt.add((id(owner), setting.name))
                yield owner, setting, fact
    for agent in system.agents:
        for setting in agent.settings:
            if setting.framework and (id(agent), setting.name) not in felt and _may_prevent(setting):
                yield agent, setting, None


def _owner(fact: Fact, setting: Setting, having: Iterable[tuple[Agent, Scalar]]) -> Agent | None:
    """Of the agents that have such a setting, with their values for it, the one that the fact is about."""

    def likeness(pair: tuple[Agent, Scalar]) -> tuple[bool, ...]:
        agent, value = pair
        return value == setting.value, agent.place.line == fact.place.line, agent.name == fact.name

    found = max(having, key=likeness, default=None)
    return found[0] if found else None


def _may_prevent(setting: Setting) -> bool:
    """A switch that is off does, as may a changed value. `use_docker` does nothing on an agent that runs no code."""
    name, directions = _plain_name(setting.name), _directions()
    is_off = not setting.value and (name in directions.frees or name in directions.restrains)
    return is_off or (setting.source == "set" and setting.value != setting.framework_default)


def _effect(fact: Fact | None, is_cap: bool) -> str:
    match fact:
        case Action(effects=[*effects]) if effects:
            effect = min(effects, key=lambda each: (each.kind != "runs_code", REACHES.index(each.reach)))
            sandbox = " in a container or sandbox" if effect.kind == "runs_code" else ""
            return EFFECT_WORDS[effect.kind] + REACH_WORDS.get(effect.reach, sandbox)
        case Loop():
            return "limits a loop" if is_cap else "lets a model steer the flow"
        case Gate():
            return f"{fact.asks} asks"
        case Output():
            return {"interface": "shows steps", "log": "logs steps", "final": "shows only the answer"}[fact.channel]
    return NO_EFFECT


def _change(setting: Setting, is_cap: bool) -> Change:
    if setting.source == "unknown":
        return "unknown"
    if setting.source == "default" or setting.value == setting.framework_default:
        return "kept"
    now, default = (_freedom(setting.name, value, is_cap) for value in (setting.value, setting.framework_default))
    if now is None or default is None:
        return "changed"
    return "kept" if now == default else "loosened" if now > default else "tightened"


@lru_cache(maxsize=4096, typed=True)
def _freedom(name: str, value: Scalar, is_cap: bool) -> float | None:
    """Larger for a value that lets the agent do more, or be seen less. None where that isn't known."""
    directions, name = _directions(), _plain_name(name)
    if order := directions.ordered.get(name):
        return order.index(value) if value in order else None
    if name in directions.frees:
        return bool(value)
    if name in directions.restrains:
        return not value
    if isinstance(value, str) or not (is_cap or matches(name, directions.limits)):
        return None
    return math.inf if value is None or value < 0 else value


@lru_cache(maxsize=4096)
def _plain_name(name: str) -> str:
    return re.sub(r"[A-Z]", r"_\g<0>", name.rpartition(".")[2]).lower()


@cache
def _directions() -> Directions:
    return load_yaml(Path(__file__).with_name("directions.yaml"), Directions)
