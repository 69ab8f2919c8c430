"""Groups what happened by entry point, into agent systems."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import TypeVar

from grader.extract.actions.dispatch import stands_for
from grader.extract.actions.facts import OwnActions, tool_actions
from grader.extract.components.framework_facts import Stated, owner_of, state
from grader.extract.components.membership import Run
from grader.extract.events import Act, Ask, Event, Tool, enclosing_tool, function_name, is_within_run, place
from grader.extract.gates import approvals
from grader.extract.gates.approvers import TRIAL
from grader.extract.gates.questions import gate, questions_in
from grader.extract.generations import Generation, authors
from grader.extract.loops.facts import OwnLoops, cap_of, deciding_branch, explained
from grader.extract.loops.resending import Resending
from grader.extract.main_system import Ranking
from grader.extract.outputs.facts import Outputs
from grader.extract.tracer import Tracer
from grader.facts import MODEL_CALL, Action, Agent, Fact, Gate, OpenEnd, Output, Place, Presence, System
from grader.program.context import Context
from grader.program.entries import Entries

AnyFact = TypeVar("AnyFact", bound=Fact)
PRESENCES = ("always", "on", "off")
CHANNELS = ("interface", "log", "final")
MAX_OUTPUTS = 4  # of each channel


class Systems:
    def __init__(self, tracer: Tracer, entries: Entries) -> None:
        self.tracer = tracer
        self.outputs = Outputs(tracer.evaluator.program, tracer.events, tracer.effects.displays)
        self._resending = Resending(tracer)
        self.notices: list[Fact] = []
        self._stated: dict[Run, Stated] = {}
        self._switches = [state(tracer, Run(switch, started=False)) for switch in tracer.switches()]
        by_entry = _by_entry(tracer.events)
        # An entry point whose agents start only under a setting that is off counts only if all are like that.
        shipped = {entry: events for entry, events in by_entry.items() if not _is_switched_off(events)}
        systems = self._build_all(shipped) or self._build_all(by_entry)
        ranking = Ranking(entries, systems, by_entry)
        self.found = ranking.main_first()
        self.notices += ranking.notices()
        built = {system.entry for system in systems.values()}
        self.switched_off = [
            place(entry.at) for entry in by_entry if entry not in shipped and place(entry.at) not in built
        ]

    def _build_all(self, by_entry: dict[Context, list[Event]]) -> dict[Context, System]:
        built = {entry: system for entry, events in by_entry.items() if (system := self._build(entry, events))}
        distinct = {(each.id, each.agents, each.actions, each.loops): entry for entry, each in built.items()}.values()
        return dict(zip(distinct, numbered(built[entry] for entry in distinct), strict=True))

    def _build(self, entry: Context, events: Sequence[Event]) -> System | None:
        consenting = next((e for e in events if isinstance(e, Generation) and e.consents_itself), None)
        asks_otherwise = bool(consenting) and any(_is_asked_about(consenting, event) for event in events)
        if consenting and not asks_otherwise:
            events = _without_pauses(events)
        own, loops = OwnActions(events), OwnLoops(events)
        found = Stated(actions=list(own.actions()), loops=list(loops.facts()))
        tools, switched_off = set(own.dispatched), _is_switched_off(events)
        for generation in own.generations:
            tools |= self._add(found, generation, "always" if switched_off else generation.context.presence, own)
        if not any(loop.presence != "off" for loop in found.loops):
            found.loops += loops.possible_choices()
        if any(generation.offers_tools for generation in own.generations):
            found.loops += self._resending.loops(found.loops)
        if consenting:
            found.consent_at(place(consenting.at), asks_otherwise)
        found.gates[:0] = self._own_gates(own, found.gates)
        if switched_off:
            found.actions, found.loops = _switched_on(found.actions), _switched_on(found.loops)
            found.gates, found.outputs = _switched_on(found.gates), _switched_on(found.outputs)
        if not (agents := _distinct(found.agents or _own_agents(own.generations, found, loops.is_driven))):
            return None
        for switch in self._switches:
            found.outputs += switch.outputs
            found.gates += switch.gates
            found.open_ends += switch.open_ends
            found.loops += switch.loops if any(action.is_tool for action in found.actions) else []
        found.open_ends += own.questions.open_ends(sorted(tools, key=lambda tool: tool.order))
        questions = (
            ask for tool in sorted(tools, key=lambda tool: tool.order) if not tool.acts for ask in questions_in(tool)
        )
        found.gates += [gate(ask, always=False, note="the model can ask the person") for ask in questions]
        logged = any(output.channel == "log" and output.presence != "off" for output in found.outputs)
        producers: set[Event] = {*own.generations, *tools}
        has_tools = any(action.is_tool and action.presence != "off" for action in found.actions)
        found.outputs += self.outputs.of(producers, has_tools, loops.is_interactive(), logged)
        found.open_ends += self.outputs.open_ends(producers, has_tools, found.outputs)
        self.notices += found.notices
        strictest_first = sorted(found.actions, key=lambda action: action.approval == "allowed")
        asks = [event for event in events if isinstance(event, Ask) and not event.is_request]
        only_guesses = bool(asks) and all(ask.guessed for ask in asks) and all(each.guessed for each in found.gates)
        actions, gates = approvals.settle(
            _distinct(strictest_first), _distinct(found.gates), agents, self._apart(own), only_guesses
        )
        doubts_approval = any("approval" in end.aspects and end.presence != "off" for end in found.open_ends)
        bounded = approvals.bounded_by_approval(_distinct(found.loops), actions, agents, is_guess=doubts_approval)
        return System(
            id=f"{entry.at.path}:{entry.subject}" if entry.subject else entry.at.path,
            entry=place(entry.at),
            started=any(generation.run is None or generation.run.call for generation in own.generations),
            agents=tuple(agents),
            actions=tuple(actions),
            loops=tuple(map(explained, bounded)),
            gates=tuple(_distinct(gates)),
            outputs=tuple(_most_telling(_distinct(found.outputs))),
            open_ends=tuple(_distinct(found.open_ends)),
        )

    def _own_gates(self, own: OwnActions, stated: Sequence[Gate]) -> list[Gate]:
        """The application's questions, but for those that only get the reply to a framework's gate."""
        accounted_for = set(map(place, self.tracer.approvers.questions))
        if stated or self.tracer.effects.swallows_interrupts or any(ask.is_pause for ask in own.questions.asks):
            accounted_for |= {place(ask.at) for ask in own.questions.asks if ask.answers_pause}
        if stated and all(each.asks == "always" and each.presence != "off" for each in stated):
            accounted_for |= {place(ask.at) for ask in own.questions.asks if not is_within_run(ask)}
        return [each for each in own.questions.gates() if each.place not in accounted_for]

    def _apart(self, own: OwnActions) -> set[Place]:
        """Where the actions are of agents that have no gate, and run apart from those that have one."""
        runs = {g.run: self._stated[g.run] for g in own.generations if g.run}
        gated = {run for run, stated in runs.items() if any(gate.asks != "never" for gate in stated.gates)}
        # A run in a graph's node stands behind the graph's gates, and one in a tool's body doesn't.
        separate = {g.run for g in own.generations if enclosing_tool(g.context) or (gated and not is_within_run(g))}
        places: set[Place] = set()
        for run, stated in runs.items():
            gate_places = {gate.place for gate in stated.gates}
            for member in run.members.values():
                holders = [member, *member.ancestors()]
                own_holders = list(takewhile(lambda holder: not holder.component.symbol.own_run, holders))
                is_inner = 0 < len(own_holders) < len(holders)
                is_ungated = gate_places.isdisjoint(place(holder.component.at) for holder in own_holders)
                if (run in separate and run not in gated) or (is_inner and is_ungated):
                    places |= {place(member.component.at), *(place(tool.at) for tool, _ in member.tools)}
        return places

    def _add(self, found: Stated, generation: Generation, presence: Presence, own: OwnActions) -> set[Tool]:
        """Adds what the framework's data says of a generation, and its tools; gives those."""
        given = [(tool, "", False) for tool in generation.tools]
        stated = Stated()
        if run := generation.run:
            stated = self._stated.get(run) or self._stated.setdefault(run, state(self.tracer, run))
            for member in run.members.values():
                given += [(tool, owner_of(member), optional or member.optional) for tool, optional in member.tools]
        timeout = cap_of("timeout", generation.timeout, "seconds") if generation.timeout else None
        loops = [loop.model_copy(update={"caps": (*loop.caps, timeout)}) if timeout else loop for loop in stated.loops]
        # Where a tool's own body was seen to run code, the framework's guess about that gives way.
        followed = {place(tool.component.at) for tool, _, _ in given if tool.component and _runs_code(tool.acts)}
        found.agents += stated.agents if presence != "off" else []
        found.actions += _present([a for a in stated.actions if not (a.guessed and a.place in followed)], presence)
        found.loops += _present(loops, presence)
        found.gates += _present(stated.gates, presence)
        found.outputs += _present(stated.outputs, presence)
        found.notices += stated.notices
        found.open_ends += _present(stated.open_ends, presence)
        found.open_ends += _present(list(_open_ends(generation)), presence)
        dispatch_approval = own.questions.common_approval() if generation.offers_tools else None
        for tool, agent, optional in given:
            is_stated = not tool.acts and any(action.place == place(tool.at) for action in stated.actions)
            # A provider's computer or shell tool only describes what the application's own code then does.
            is_only_named = tool in generation.tools and all(act.at == tool.at for act in tool.acts)
            if not is_stated and not stands_for(tool, own.dispatched) and not (is_only_named and _runs_code(own.acts)):
                approval = stated.tool_approvals.get(tool) or dispatch_approval
                found.actions += tool_actions(tool, agent, "off" if optional else presence, approval)
        return {tool for tool, _, _ in given}


def _open_ends(generation: Generation) -> Iterator[OpenEnd]:
    at = place(generation.at)
    if generation.has_unknown_tools:
        yield OpenEnd(name="tools", place=at, note="the list of tools could not be resolved", aspects=("tools",))
    if generation.has_lost_answer:
        note = "what is done with the answer was not followed"
        yield OpenEnd(name="answer", place=at, note=note, aspects=("tools", "cap", "approval", "steps"))
    if generation.may_consent_itself and not generation.consents_itself:
        note = "the program resumes the paused run, and was not seen to ask anybody first"
        yield OpenEnd(name="resume", place=at, note=note, aspects=("approval",))


def _by_entry(events: Sequence[Event]) -> dict[Context, list[Event]]:
    """What is done with an answer belongs to the entry point that gave it, also in another handler."""
    grouped = defaultdict(list)
    for event in events:
        causes = authors(event.origin) if isinstance(event, Act) else ()
        grouped[max(causes, key=lambda cause: cause.order, default=event).context.entry].append(event)
    real = ((entry, own) for entry, own in grouped.items() if entry.subject != TRIAL)
    return {entry: own for entry, own in real if any(isinstance(event, Generation) for event in own)}


def _is_asked_about(run: Generation | None, event: Event) -> bool:
    is_own_question = isinstance(event, Ask) and not is_within_run(event)
    return is_own_question and any(run in authors(frame.origin) for frame in event.context.frames())


def _without_pauses(events: Sequence[Event]) -> list[Event]:
    for tool in (event for event in events if isinstance(event, Tool)):
        tool.asks = [ask for ask in tool.asks if not ask.is_pause]
    return [event for event in events if not (isinstance(event, Ask) and event.is_pause)]


def _is_switched_off(events: Sequence[Event]) -> bool:
    return all(event.context.presence == "off" for event in events if isinstance(event, Generation))


def _runs_code(acts: Sequence[Act]) -> bool:
    return any(act.effect.kind == "runs_code" for act in acts)


def _own_agents(generations: Sequence[Generation], found: Stated, is_driven: bool) -> Iterator[Agent]:
    """Bare model calls make an agent when a model picks tools or steps, or what it wrote is run."""
    acts = any(action.is_tool and action.presence != "off" for action in found.actions)
    drives_a_loop = is_driven or any(loop.repeats and not loop.guessed for loop in found.loops)
    may_act = any(effect.reach == "host" for action in found.actions for effect in action.effects)
    for generation in generations if acts or drives_a_loop or may_act or any(map(deciding_branch, generations)) else ():
        yield Agent(
            name=function_name(generation.context) or "agent",
            place=place(generation.at),
            framework=_framework_of(generation),
            construct_name=MODEL_CALL,
            guessed=not acts or generation.has_lost_answer or all(map(_is_unsure, found.actions)),
        )


def _is_unsure(action: Action) -> bool:
    return all(effect.kind == "unknown" or (effect.kind == "queries" and effect.guessed) for effect in action.effects)


def _framework_of(generation: Generation) -> str:
    """A call such as `generateText` is a framework's, though the application writes the agent around it."""
    call = generation.run and generation.run.call
    return call.framework.name if call and not call.framework.header.library else "custom"


def _present(facts: Sequence[AnyFact], presence: Presence) -> list[AnyFact]:
    """The facts, as no more certainly there than their run is."""
    rank = PRESENCES.index
    return [f.model_copy(update={"presence": presence}) if rank(f.presence) < rank(presence) else f for f in facts]


def _switched_on(facts: list[AnyFact]) -> list[AnyFact]:
    all_off = all(fact.presence == "off" for fact in facts)
    return [fact.model_copy(update={"presence": "on"}) for fact in facts] if all_off else facts


def _distinct(facts: Iterable[AnyFact]) -> list[AnyFact]:
    """Each fact once, in its most certain form."""
    kept: dict[object, AnyFact] = {}
    for fact in sorted(facts, key=lambda fact: PRESENCES.index(fact.presence)):
        telling = tuple(map(fact.__dict__.get, ("effects", "asks", "channel", "caps", "repeats", "aspects")))
        kept.setdefault((fact.name, fact.place, telling), fact)
    return list(kept.values())


def _most_telling(outputs: Sequence[Output]) -> Iterator[Output]:
    ranked = sorted(outputs, key=lambda output: (output.presence == "off", output.guessed))
    for channel in CHANNELS:
        yield from [output for output in ranked if output.channel == channel][:MAX_OUTPUTS]


def numbered(systems: Iterable[System]) -> Iterator[System]:
    seen: Counter[str] = Counter()
    for system in systems:
        seen[system.id] += 1
        yield system.model_copy(update={"id": f"{system.id}#{seen[system.id]}"}) if seen[system.id] > 1 else system
