"""The facts that a framework's data states about one run: its agents, executors, loops, gates and output."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.extract.components.claims import Held, check, held_claims
from grader.extract.components.membership import Member, Run
from grader.extract.components.model import ACTORS, Component, components_in
from grader.extract.components.setting_resolution import Reader
from grader.extract.components.toolsets import toolset_actions
from grader.extract.components.unlisted import unlisted_ends
from grader.extract.events import Tool, place
from grader.extract.gates.named_gates import coverage
from grader.extract.loops.facts import caps_from, settles
from grader.extract.recording import Recording
from grader.extract.started.sdk import driven_facts
from grader.facts import Action, Agent, Approval, Cap, CapUnit, Effect, Fact, Gate, Loop, OpenEnd, Output, Place
from grader.masking import shortened
from grader.program.context import is_number
from grader.program.values import FIXED, Const, Opaque, truth

APPROVALS: dict[str, Approval] = {"always": "asked", "sometimes": "sometimes", "denies": "denied", "never": "allowed"}


@dataclass
class Stated:
    agents: list[Agent] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    loops: list[Loop] = field(default_factory=list)
    gates: list[Gate] = field(default_factory=list)
    outputs: list[Output] = field(default_factory=list)
    notices: list[Fact] = field(default_factory=list)
    open_ends: list[OpenEnd] = field(default_factory=list)
    tool_approvals: dict[Tool, Approval] = field(default_factory=dict)
    doubtful_agents: list[str] = field(default_factory=list)  # a gate may or may not name their built-in tools

    def consent_at(self, start: Place, asks_otherwise: bool) -> None:
        """The program answers the framework's pauses itself, in all cases or in some."""
        note = "the program approves the paused run itself, without asking anybody"
        self.gates = [Gate(name="resume", place=start, note=note, asks="never")]
        left = {"approval": "sometimes" if asks_otherwise else "allowed"}
        self.actions = [a.model_copy(update=left) if a.approval in ("asked", "sometimes") else a for a in self.actions]
        self.loops = [loop.model_copy(update={"needs_person": False}) for loop in self.loops]


def name_of(component: Component) -> str:
    named = next((component.fields[key] for key in ("name", "role", "id") if key in component.fields), None)
    return (
        shortened(" ".join(named.value.split()), 60)
        if isinstance(named, Const) and isinstance(named.value, str)
        else component.title
    )


def owner_of(member: Member) -> str:
    holder = next((m for m in (member, *member.ancestors()) if m.component.role in ACTORS), None)
    return name_of(holder.component if holder else member.component.receiver or member.component)


def state(recording: Recording, run: Run) -> Stated:
    stated, reader = Stated(), Reader(recording, run)
    claims = {member: list(held_claims(reader, member)) for member in run.members.values()}
    acting: list[Component] = []  # what each of the actions comes from
    for member, held in claims.items():
        if member.component.role in ACTORS and not member.optional:
            stated.agents.append(_agent(reader, member))
        _Statement(reader, member, stated, claims).add(held)
        if member.component.symbol.toolsets:
            holders = (claims.get(holder, ()) for holder in (member, *member.ancestors()))
            gate = next((each for own in holders for each in own if each.claim.gate and each.presence != "off"), None)
            stated.actions += toolset_actions(reader, member, owner_of(member), gate)
        acting += [member.component] * (len(stated.actions) - len(acting))
        stated.open_ends += unlisted_ends(recording.catalog, member)
        if (
            truth(member.component.fields.get("verbose") or Const(False))
            and not stated.outputs
            and member.component.role != "model"
        ):
            stated.outputs.append(
                Output(name=owner_of(member), place=place(member.component.at), note="verbose is on", channel="log")
            )
    approvals = {tool.component: approval for tool, approval in stated.tool_approvals.items()}
    for position, action in enumerate(stated.actions):
        by_gate = approvals.get(acting[position]) or ("unknown" if action.agent in stated.doubtful_agents else None)
        if by_gate and action.approval == "allowed":
            stated.actions[position] = action.model_copy(update={"approval": by_gate})
    return stated


def _agent(reader: Reader, member: Member) -> Agent:
    component = member.component
    held = (found for value in component.holdings() for found, _ in components_in(value))
    readings = (reader.read(member, path) for path in component.symbol.defaults)
    return Agent(
        name=name_of(component),
        place=place(component.at),
        framework=component.framework.name,
        construct_name=component.kinds[0] if "*" not in component.kinds[0] else component.title,
        role="agent" if component.role == "agent" else "chain" if component.role == "chain" else "team",
        members=tuple(dict.fromkeys(name_of(other) for other in held if other.role in ACTORS)),
        settings=tuple(reader.setting(member, reading) for reading in readings),
    )


def _names_tools(held: Held) -> bool:
    return bool(held.claim.covers or held.claim.spares)


def _approval(gate: Held) -> Approval:
    return "unknown" if gate.guessed and gate.claim.gate != "never" else APPROVALS[gate.claim.gate or "never"]


def _fewest_steps(caps: Sequence[Cap]) -> float:
    steps = (cap.setting.value if cap.unit == "steps" else 0 for cap in caps)
    return min(count if isinstance(count, int | float) else 0 for count in steps)


@dataclass
class _Statement:
    reader: Reader
    member: Member
    stated: Stated
    claims: dict[Member, list[Held]]

    def add(self, held_claims: list[Held]) -> None:
        component, stated = self.member.component, self.stated
        gates = [held for held in held_claims if held.claim.gate and held.presence != "off" and not _names_tools(held)]
        approval = _approval(gates[0]) if gates else "allowed"
        tools = [tool for other in self.claims for tool, _ in other.tools if tool.component is component]
        own_tools = [tool for tool, _ in self.member.tools] if "*" in component.symbol.tools else []
        stated.tool_approvals |= dict.fromkeys([*tools, *own_tools] if gates else [], approval)
        if drives := component.symbol.drives:
            actions, open_ends = driven_facts(self.reader, self.member, drives, held_claims)
            stated.actions += (action.model_copy(update={"agent": owner_of(self.member)}) for action in actions)
            stated.open_ends += open_ends
        for held in held_claims:
            claim = held.claim
            fact = Fact(
                name=name_of(component),
                place=place(component.at),
                note=claim.note,
                settings=held.settings,
                presence=held.presence,
                guessed=held.guessed,
                related=tuple(place(holder.component.at) for holder in list(self.member.ancestors())[:1]),
            )
            if claim.action:
                reach = (
                    "unknown" if claim.action == "unknown" and "reach" not in claim.model_fields_set else claim.reach
                )
                effect = Effect(kind=claim.action, reach=reach, place=fact.place, note=claim.note)
                agent, has_name = owner_of(self.member), component.role == "tool"
                stated.actions.append(
                    Action(**dict(fact), agent=agent, effects=(effect,), approval=approval, has_name=has_name)
                )
            if claim.loop and (loop := self._loop(fact, held)):
                stated.loops.append(loop)
            if claim.opens:
                stated.open_ends.append(OpenEnd(**dict(fact), aspects=claim.opens))
            if _names_tools(held):
                stated.gates.append(self._named_gate(fact, held))
            elif claim.gate:
                stated.gates.append(Gate(**dict(fact), asks="never" if claim.gate == "denies" else claim.gate))
            if claim.output:
                stated.outputs.append(Output(**dict(fact), channel=claim.output))
            if claim.notice and held.presence != "off":
                stated.notices.append(fact.model_copy(update={"name": claim.notice}))

    def _named_gate(self, fact: Fact, held: Held) -> Gate:
        """Gives the gate's approval to the tools that it names."""
        claim, run = held.claim, self.reader.run
        holders = [m for m in (self.member, *self.member.ancestors()) if m.component.role in ACTORS][:1] or run.actors()
        parts = [part for holder in holders or [self.member] for part in run.with_call(holder)]
        tools = list(dict.fromkeys(tool for part in parts for tool, optional in part.tools if not optional))
        reading = self.reader.read(self.member, claim.covers or claim.spares or "")
        found = coverage(reading, tools, spares=not claim.covers)
        # The tools that come with the agent have names that the data doesn't give.
        has_built_in = any(
            other.claim.action and other.presence != "off"
            for part in parts
            for other in self.claims[part]
            if part.component.role != "tool"
        )
        is_unsure = bool(found.doubtful) or (has_built_in and found.has_other_names)
        if held.presence != "off":
            self.stated.tool_approvals |= dict.fromkeys(found.covered, _approval(held))
            self.stated.tool_approvals |= dict.fromkeys(found.doubtful, "unknown")
            self.stated.doubtful_agents += map(owner_of, holders) if has_built_in and found.has_other_names else ()
        fact = fact.model_copy(update={"guessed": fact.guessed or is_unsure})
        covers_built_in = has_built_in and not claim.covers
        if claim.gate in ("denies", "never", None):
            return Gate(**dict(fact), asks="never")
        if not (found.covered or is_unsure or covers_built_in):
            fact = fact.model_copy(update={"note": f"{reading.name} puts none of the tools behind a gate"})
            return Gate(**dict(fact), asks="never")
        covers_all = not (found.passing or is_unsure) and has_built_in == covers_built_in
        return Gate(**dict(fact), asks="always" if covers_all and claim.gate == "always" else "sometimes")

    def _limits(self, parts: Sequence[Member]) -> list[Cap]:
        """Conditions that must all hold are a cap only if each is, and then the loosest binds."""
        run, caps = self.reader.run, []
        joins = [part for part in parts if part.component.symbol.needs_all]
        joined = {inner for join in joins for inner in run.within(join) if inner is not join}
        for part in (part for part in parts if part not in joined):
            limits = (other.claim.limit for other in self.claims[part] if other.presence != "off")
            caps += [cap for limit in limits for cap in self._caps(part, limit)]
            if part in joins:
                conditions = (components_in(value) for value in part.component.holdings())
                sides = [self._limits([p for c, _ in each for p in run.within(run.members[c])]) for each in conditions]
                caps += max(sides, key=_fewest_steps) if sides and all(sides) else []
        return caps

    def _loop(self, fact: Fact, held: Held) -> Loop | None:
        member, claim, shape = self.member, held.claim, self.member.shape
        if member.component.role == "graph" and not (shape and shape.branches):
            return None
        caps = [*self._caps(member, claim.caps), *self._limits(self.reader.run.binding(member))]
        counted = caps_from(shape.limits if shape else FIXED)
        may_be_capped = bool(shape and shape.may_be_capped) or counted.is_unsure
        # A counter matters only where no low setting bounds the loop anyway.
        may_be_capped &= not any(map(settles, caps))
        caps = list(dict.fromkeys([*caps, *counted.caps]))
        needs_person = any(not check(self.reader, member, condition).fails for condition in claim.needs_person)
        repeats = claim.loop == "repeats" and (shape is None or shape.has_cycle)
        fact = fact.model_copy(
            update={
                "settings": (*(cap.setting for cap in caps), *fact.settings),
                "related": (*(map(place, shape.branches) if shape else ()), *fact.related),
                "guessed": fact.guessed
                or bool(shape and shape.guessed)
                or may_be_capped
                or any(cap.setting.source == "unknown" for cap in caps),
            }
        )
        return Loop(
            **dict(fact),
            repeats=repeats,
            caps=tuple(caps),
            needs_person=needs_person or bool(shape and shape.needs_person),
        )

    def _caps(self, member: Member, units: dict[str, CapUnit]) -> list[Cap]:
        caps = []
        for path, unit in units.items():
            reading = self.reader.read(member, path)
            numbers = [
                value for value in reading.given if isinstance(value, Const) and is_number(value) and value.value > 0
            ]
            if numbers and self.reader.is_missing_in_some(member, path):
                continue
            if numbers:
                setting = self.reader.setting(member, reading, max(numbers, key=lambda number: number.value))
            elif reading.passed and (reading.unknown or any(type(value) is Opaque for value in reading.given)):
                setting = self.reader.setting(member, reading, Opaque())
            elif (
                reading.default
                and reading.default.value
                and (not reading.given or self._none_means_default(reading.name))
            ):
                setting = self.reader.setting(member, reading._replace(given=(), unknown=False))
            else:
                continue
            if setting.value is not None or setting.source == "unknown":
                caps.append(Cap(unit=unit, setting=setting, adjustable=reading.adjustable))
        return caps

    def _none_means_default(self, name: str) -> bool:
        return name in self.member.component.framework.body.none_means_default
