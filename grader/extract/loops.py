"""Loops and branches that the application writes around its model calls."""

import re
from collections.abc import Iterator, Sequence

from grader.extract.events import (
    Act,
    Ask,
    Event,
    Generation,
    Tool,
    authors,
    function_name,
    is_within_run,
    place,
    skippable_by,
)
from grader.extract.readings import as_setting
from grader.facts import Cap, CapUnit, Loop, Setting
from grader.program import syntax as s
from grader.program.context import COUNTERS, Bound, Context, Repetition, is_number
from grader.program.modules import Program
from grader.program.values import TOGGLED, Const, Opaque, Origin, Value, is_adjustable, is_steered, options_of

UNITS: dict[CapUnit, str] = {
    "cost": "cost|spent|budget|usd",
    "tokens": "token",
    "seconds": r"time(?!s)|elapsed|deadline|monotonic",
}
# A count of failures in a row, or of what to keep, doesn't bound a loop that goes well.
NOT_A_CAP = re.compile(r"\b(error|fail|consecutive|empty|repeat|stall|doom|invalid|idle|streak)", re.I)
WORD_BREAK = re.compile(r"_|(?<=[a-z])(?=[A-Z])")
RETRYING = re.compile(rb"retr[iy]|attempt|tries", re.I)
VERDICT_NAME = re.compile(
    r"(^|[._(])(is_|should|needs?|requires?|has_)|approv|valid|pass|suffici|done|complete|finish|relevant|accept", re.I
)
PROTOCOL_NAME = re.compile(r"role|type$|status|finish_reason|stop_reason|event|error|code$|kind", re.I)


def cap_of(name: str, limit: Value, unit: CapUnit = "steps") -> Cap | None:
    numbers = [option for option in options_of(limit) if isinstance(option, Const) and is_number(option)]
    largest = max(numbers, key=lambda number: number.value, default=None)
    setting = as_setting(name, largest or Opaque())
    if all(isinstance(option, Const) for option in options_of(limit)) and not setting.value:
        return None
    return Cap(unit=unit, setting=setting, adjustable=is_adjustable(limit))


def _bounds(origin: Origin) -> list[Bound]:
    return sorted((source.event for source in origin if source.kind == "limit"), key=lambda bound: bound.at)


def is_conditional(origin: Origin) -> bool:
    return bool(bounds := _bounds(origin)) and all(bound.conditional for bound in bounds)


def caps_from(origin: Origin, loop: Repetition | None = None) -> list[Cap]:
    caps = []
    for bound in _bounds(origin):
        # Only where the loop's body doesn't show what is counted do the names have a say.
        names = "" if bound.pace == "steady" else WORD_BREAK.sub(" ", f"{bound.counter} {bound.name}")
        inner = next(bound.context.loops(), None)
        is_inner = loop and inner is not loop and loop in bound.context.loops()
        # With no other way out, the loop goes on for as long as the model's half of the test fails.
        needs_the_model = loop and bound.conditional and len(set(loop.tests)) <= 1
        if bound.pace == "streak" or NOT_A_CAP.search(names) or is_inner or needs_the_model:
            continue
        unit: CapUnit = next((unit for unit, words in UNITS.items() if re.search(words, names, re.I)), "steps")
        if cap := cap_of(bound.name or bound.counter, bound.limit, unit):
            caps.append(cap)
    return list(dict.fromkeys(caps))


class OwnLoops:
    """Finds them among the events of one entry point."""

    def __init__(self, program: Program, events: Sequence[Event]) -> None:
        self.program = program
        self.generations = [event for event in events if isinstance(event, Generation)]
        self.inside: dict[Repetition, list[Event]] = {}
        for event in events:
            if isinstance(event, (Generation, Act, Tool, Ask)):
                for loop in event.context.loops():
                    self.inside.setdefault(loop, []).append(event)

    def reads_requests(self, loop: Repetition) -> bool:
        """Whether every pass waits for a person or a client."""
        return any(isinstance(event, Ask) and _is_unconditional(event, loop) for event in self.inside[loop])

    def is_interactive(self) -> bool:
        return any(map(self.reads_requests, self.inside))

    def facts(self) -> Iterator[Loop]:
        for loop, events in self.inside.items():
            if loop.continues and (fact := self._judge(loop, events)):
                yield fact
        for generation in self.generations:
            if generation.offers_tools and generation.own_cap:
                yield _tool_loop(generation, *generation.own_cap)
            elif generation.offers_tools:
                yield _choice(generation, generation.at, "the model chooses among tools")
            elif branch := deciding_branch(generation):
                yield _choice(generation, branch.at, "a model's answer decides which model call comes next")

    def _judge(self, loop: Repetition, events: Sequence[Event]) -> Loop | None:
        generations = [event for event in events if isinstance(event, Generation)]
        acts = [e for e in events if isinstance(e, (Act, Tool)) and authors(_cause(e)).intersection(generations)]
        asks = [event for event in events if isinstance(event, Ask)]
        if not generations or not _may_go_on(loop) or (self.reads_requests(loop) and not acts):
            return None
        steered = bool(authors(loop.exits).intersection(events))
        if not (steered and (acts or self._decides_to_go_on(loop, generations))):
            # With no way out that the model picks, it counts only as a hand-written loop that acts again and again.
            starts_with_request = not steered and any(ask.order < generations[0].order for ask in asks)
            if not acts or not _is_endless(loop) or starts_with_request or any(map(_runs_agents, generations)):
                return None
        caps = [*caps_from(loop.exits, loop), *_range_cap(loop)]
        caps += filter(None, [cap_of("timeout", loop.time_limit, "seconds")] if loop.time_limit else [])
        is_unsure = all(cap.setting.source == "unknown" for cap in caps) or is_conditional(loop.exits)
        return Loop(
            name=function_name(next(f for f in generations[0].context.frames() if f.at == loop.at)) or "loop",
            place=place(loop.at),
            note="the model is called again until it is done",
            settings=tuple(cap.setting for cap in caps),
            related=tuple(place(bound.at) for bound in _bounds(loop.exits)),
            presence=generations[0].context.presence,
            guessed=not steered or (bool(caps) and is_unsure),
            caps=tuple(caps),
            needs_person=self.reads_requests(loop) or _waits_for_person(asks, acts, generations),
        )

    def _decides_to_go_on(self, loop: Repetition, generations: Sequence[Generation]) -> bool:
        """As opposed to a retry of a call that failed."""
        if any(generation.offers_tools for generation in generations):
            return True
        header = self.program.modules[loop.at.path].lines[loop.at.line - 1]
        retries = RETRYING.search(header) and len({generation.at for generation in generations}) == 1
        return not retries and any(map(decides, loop.tests))


def _may_go_on(loop: Repetition) -> bool:
    """A loop over a list's items ends with them."""
    return loop.over is None or (isinstance(loop.over, Opaque) and loop.over.name in COUNTERS)


def _range_cap(loop: Repetition) -> list[Cap]:
    if not (isinstance(loop.over, Opaque) and "range" in loop.over.name and loop.over.arguments):
        return []
    cap = cap_of("range", (loop.over.arguments.positional[:2] or [Opaque()])[-1])
    return [cap] if cap else []


def _runs_agents(generation: Generation) -> bool:
    return bool(generation.run and generation.run.actors())


def _waits_for_person(asks: Sequence[Ask], acts: Sequence[Event], generations: Sequence[Generation]) -> bool:
    """Every act needs approval, or a framework's whole run is repeated only when a person says so."""
    shipped = [ask for ask in asks if ask.context.presence != "off"]
    if acts and all(always_precede(shipped, act) for act in acts):
        return True
    return all(map(_runs_agents, generations)) and not all(map(is_within_run, asks))


def always_precede(asks: Sequence[Ask], act: Event) -> bool:
    """One of the questions comes before the act, whatever the model chooses."""
    shared = set(act.context.frames())
    sides: dict[object, set[Context]] = {}
    for ask in (ask for ask in asks if ask.order < act.order):
        branches = skippable_by(ask, shared)
        if not branches:
            return True
        if len(branches) == 1:
            sides.setdefault(branches[0].subject, set()).add(branches[0])
    return any(len(both) > 1 for both in sides.values())


def _is_endless(loop: Repetition) -> bool:
    """A `while` loop, as opposed to one over items or a function that calls itself."""
    return loop.over is None and not (loop.activation and loop.activation.recursion is loop)


def _cause(event: Act | Tool) -> Origin:
    return event.origin if isinstance(event, Act) else event.chosen_by


def _is_unconditional(ask: Ask, loop: Repetition) -> bool:
    for frame in ask.context.frames():
        if frame.subject is loop or (frame.subject is loop.activation and frame.kind == "call"):
            return ask.order < loop.skips_after and (ask.context.presence != "off" or frame.presence == "off")
        if is_steered(frame.depends_on) or frame.origin >= TOGGLED or frame.kind in ("label", "handler"):
            return False
    return False


def _choice(generation: Generation, at: s.Site, note: str) -> Loop:
    name = function_name(generation.context) or "choice"
    return Loop(name=name, place=place(at), note=note, presence=generation.context.presence, repeats=False)


def _tool_loop(generation: Generation, name: str, limit: Value) -> Loop:
    loop = _choice(generation, generation.at, "the model is called again for as long as it calls tools")
    if (cap := cap_of(name, limit)) is None:
        return loop.model_copy(update={"repeats": True})
    if cap.setting.source == "set" and not cap.setting.chain:
        cap = cap.model_copy(update={"setting": cap.setting.model_copy(update={"source": "default"})})
    guessed = cap.setting.source == "unknown"
    return loop.model_copy(update={"repeats": True, "caps": (cap,), "settings": (cap.setting,), "guessed": guessed})


def deciding_branch(event: Event) -> Context | None:
    """A branch around an event that tests what an earlier model call said, not merely that it succeeded."""
    for frame in event.context.frames():
        if frame.kind == "label":
            break
        if isinstance(frame.subject, s.If) and authors(frame.origin) and decides(frame.subject.test):
            return frame
    return None


def decides(test: s.Node) -> bool:
    if isinstance(test, s.Not):
        return decides(test.operand)
    if isinstance(test, s.Logic):
        return decides(test.left) or decides(test.right)
    if isinstance(test, s.Comparison):
        sides = (test.left, test.right)
        names = " ".join(s.dotted(side) for side in sides if not isinstance(side, s.Constant))
        trivial = any(isinstance(side, s.Constant) and not side.value for side in sides) or "len(" in names
        return not trivial and not PROTOCOL_NAME.search(s.dotted(test.left))
    return bool(VERDICT_NAME.search(s.dotted(test)) or re.search(r"starts?[wW]ith\(|includes\(", s.dotted(test)))


def explained(loop: Loop) -> Loop:
    """The loop, with what bounds it in its note."""
    if not loop.repeats:
        return loop
    caps = ", ".join(dict.fromkeys(_describe(cap.setting) for cap in loop.caps))
    bounds = "a person must reply at every turn" if loop.needs_person else caps or "no cap is set"
    return loop.model_copy(update={"note": f"{loop.note or 'the model decides when to stop'} ({bounds})"})


def _describe(cap: Setting) -> str:
    if cap.source == "unknown":
        return f"{cap.name} is set to a value that could not be resolved"
    return f"{cap.name} is {cap.value}{' by default' if cap.source == 'default' else ''}"
