"""Joins the main system that a model reported with the rules' systems. It settles what they left open."""

from collections.abc import Iterator, Sequence

from grader.facts import REACHES, Action, Aspect, Effect, Gate, Loop, OpenEnd, System, Trigger
from grader.record import GradedSystem
from grader.scoring.overruling import Ruling, amended, counts
from grader.scoring.oversight import ONE_WAY, UNASKED, door_of


def with_cited_facts(systems: Sequence[GradedSystem], cited: System, *, only_adds: bool) -> list[GradedSystem]:
    """The model's main system comes first, and is yet to be graded. With `only_adds`, it changes no fact."""
    if (found := _same_system(systems, cited)) is None:
        taken = any(system.id == cited.id for system in systems)
        fields = {**dict(cited), "id": f"{cited.id}:main" if taken else cited.id, "gates": tuple(_gates(cited.actions))}
        main = GradedSystem(**fields, grades={})
    elif only_adds:
        new = (tool for tool in cited.actions if not any(_is_same(each, tool) for each in found.actions))
        main = found.model_copy(
            update={"actions": (*found.actions, *new), "triggers": found.triggers or cited.triggers}
        )
    else:
        main = _joined(found, cited)
    others = (system for system in systems if system is not found)
    return [main, *(system if only_adds else _with_paths_in_doubt(system, cited) for system in others)]


def _with_paths_in_doubt(system: GradedSystem, cited: System) -> GradedSystem:
    """Of a system beside the main one, whose tools the model was not asked to list."""

    def is_in_doubt(action: Action) -> bool:
        return counts(action) and _may_be_plumbing(action) and not any(_is_same(action, tool) for tool in cited.actions)

    actions = (_unconfirmed(action) if is_in_doubt(action) else action for action in system.actions)
    return amended(system, Ruling("model", "it does not confirm it", cited.entry), actions=actions)


def _may_be_plumbing(action: Action) -> bool:
    """A model's text also reaches error notices, usage meters and other models, and values can't tell these apart."""
    return not action.has_name and all(effect.kind not in ("runs_code", "pays") for effect in action.effects)


def _same_system(systems: Sequence[GradedSystem], cited: System) -> GradedSystem | None:
    """The one that shares the most with it, or else the call graph's guess at the main one."""
    paths = {place.path for fact in cited.all_facts() for place in fact.places()}

    def shared(system: System) -> tuple[bool, int, int]:
        tools = sum(any(_is_same(action, tool) for action in system.actions) for tool in cited.actions)
        files = paths & {system.entry.path, *(fact.place.path for fact in (*system.agents, *system.loops))}
        return system.entry.path == cited.entry.path, tools, len(files)

    guessed = (system for system in systems if _is_inferred(system))
    best = max(systems, key=shared, default=None)
    return best if best and any(shared(best)) else next(guessed, None)


def _is_inferred(system: System) -> bool:
    return all(agent.basis == "inferred" for agent in system.agents)


def _is_same(action: Action, tool: Action) -> bool:
    return action.name.casefold() == tool.name.casefold() or action.place.holds(tool.place)


def _joined(found: GradedSystem, cited: System) -> GradedSystem:
    ruling = Ruling("model", "it read the code otherwise", cited.entry)
    open_aspects = {aspect for end in found.open_ends for aspect in end.aspects}
    actions = list(_actions(found, cited, may_be_sandboxed="sandbox" in open_aspects))
    asks = any(gate.asks != "never" and counts(gate) for gate in found.gates)
    gates = found.gates if asks else (*found.gates, *_gates(cited.actions))
    system = amended(found, ruling, actions=actions, gates=gates, loops=_loops(found, cited, "cap" in open_aspects))
    update = {"triggers": tuple(_triggers(found, cited)), "open_ends": (*_left_open(found, cited), *cited.open_ends)}
    return system.model_copy(update=update | ({"entry": cited.entry} if _is_inferred(found) else {}))


def _actions(found: System, cited: System, *, may_be_sandboxed: bool) -> Iterator[Action]:
    unmatched = list(cited.actions)
    names = {action.name.casefold() for action in found.actions}
    for action in found.actions:
        # Tools can share a line, so a match by name comes first, and a tool with such a match takes no other.
        same = [tool for tool in cited.actions if tool.name.casefold() == action.name.casefold()]
        same += (tool for tool in unmatched if tool.name.casefold() not in names and _acts_alike(action, tool))
        if not counts(action):
            yield action
            if action.approval == "denied":
                unmatched = [tool for tool in unmatched if tool not in same[:1]]
        elif same and action.basis != "inferred":
            unmatched = [tool for tool in unmatched if tool is not same[0]]
            yield _settled(action, same[0], may_be_sandboxed)
        elif not same and not _is_placeholder(action, found):
            yield _unconfirmed(action)
    yield from unmatched


def _acts_alike(action: Action, tool: Action) -> bool:
    """Whether the rules know the tool under another name, such as that of its function."""
    kinds = {effect.kind for effect in action.effects}
    is_there = any(mine.holds(theirs) for mine in action.places() for theirs in tool.places())
    return is_there and bool("unknown" in kinds or kinds & {effect.kind for effect in tool.effects})


def _is_placeholder(action: Action, system: System) -> bool:
    """The call graph's guess at what runs code, or at the tools that it lost. The model's list takes its place."""
    at_the_loop = any(action.place == agent.place for agent in system.agents)
    is_runner = any(effect.kind == "runs_code" and effect.place == action.place for effect in action.effects)
    return action.basis == "inferred" and (at_the_loop or is_runner)


def _settled(action: Action, tool: Action, may_be_sandboxed: bool) -> Action:
    """What was proved stays, unless the model sees it reach further. The rest is as the model says."""
    said = {effect.kind: effect for effect in tool.effects}

    def kept(effect: Effect) -> Effect:
        reach = said[effect.kind].reach if effect.kind in said else "unknown"
        is_open = effect.reach == "unknown" or (may_be_sandboxed and effect.kind == "runs_code")
        if reach in ("unknown", effect.reach) or not (is_open or REACHES.index(reach) < REACHES.index(effect.reach)):
            return effect
        return effect.model_copy(update={"reach": reach, "note": ""})

    sure = [kept(each) for each in action.effects if not (action.guessed or each.guessed or each.kind == "unknown")]
    effects = (*sure, *(effect for kind, effect in said.items() if all(each.kind != kind for each in sure)))
    approval = action.approval if tool.approval == "unknown" else tool.approval
    update = {"name": action.name if tool.guessed else tool.name, "brings": action.brings or tool.brings}
    if (effects, approval) == (action.effects, action.approval):
        return action.model_copy(update=update)
    changes = {"effects": effects, "approval": approval, "basis": "cited", "guessed": False, "note": ""}
    return action.model_copy(update=update | changes | {"related": (*action.related, *tool.places())})


def _unconfirmed(action: Action) -> Action:
    """A guess at a one-way door that the model doesn't list is no longer made, but nor is the tool known to be safe."""
    is_guess = action.guessed or action.basis == "inferred" or _may_be_plumbing(action)
    is_sure = not is_guess and any(each.kind in ONE_WAY and not each.guessed for each in action.effects)
    if is_sure or door_of(action) != "one_way":
        return action
    note = "the model does not list it among the tools that do something irreversible"
    effects = tuple(
        each.model_copy(update={"kind": "unknown", "note": note}) if each.kind in ONE_WAY else each
        for each in action.effects
    )
    # Its name alone would keep it among the doors that nobody approves.
    approval = "unknown" if action.approval in UNASKED else action.approval
    return action.model_copy(update={"effects": effects, "approval": approval, "note": note})


def _gates(tools: Sequence[Action]) -> Iterator[Gate]:
    """The model lists only some tools, so it takes its level to say that a person is always asked."""
    for tool in [tool for tool in tools if tool.approval in ("asked", "sometimes")][:1]:
        note = f"a person is asked before {tool.name}"
        yield Gate(name=tool.name, place=tool.place, related=tool.related, note=note, basis="cited", asks="sometimes")


def _loops(found: System, cited: System, is_cap_open: bool) -> Sequence[Loop]:
    def is_open(loop: Loop) -> bool:
        return counts(loop) and (loop.guessed or loop.basis == "inferred" or (is_cap_open and not loop.caps))

    kept = [loop for loop in found.loops if not is_open(loop)]
    is_settled = len(kept) == len(found.loops) and any(loop.repeats and counts(loop) for loop in kept)
    return found.loops if is_settled or not cited.loops else (*kept, *cited.loops)


def _triggers(found: System, cited: System) -> Iterator[Trigger]:
    unmatched = list(cited.triggers)
    for trigger in found.triggers:
        same = next((each for each in unmatched if trigger.place.holds(each.place)), None)
        is_open = trigger.who == "unknown" or trigger.guessed or trigger.basis == "inferred"
        if same:
            unmatched.remove(same)
        yield same if same and is_open else trigger
    # Where the rules proved how it starts, the model adds only ways that let in other people or other text.
    known = {(trigger.who, trigger.brings) for trigger in found.triggers if trigger.presence != "off"}
    yield from (each for each in unmatched if (each.who, each.brings) not in known)


def _left_open(found: System, cited: System) -> Iterator[OpenEnd]:
    settled: set[Aspect] = {"cap"} if any(not loop.guessed for loop in cited.loops) else set()
    if not cited.open_ends:
        settled.add("tools")
        if all(effect.reach != "unknown" for tool in cited.actions for effect in tool.effects):
            settled |= {"reach", "sandbox"}
        if cited.actions and all(tool.approval != "unknown" for tool in cited.actions):
            settled.add("approval")
    for end in found.open_ends:
        aspects = tuple(aspect for aspect in end.aspects if aspect not in settled or not counts(end))
        if aspects:
            yield end.model_copy(update={"aspects": aspects})
