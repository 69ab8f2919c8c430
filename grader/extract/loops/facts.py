"""Loops and branches that the application writes around its model calls."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from grader.extract.components.setting_resolution import as_setting
from grader.extract.events import Act, Ask, Event, Tool, function_name, is_within_run, place
from grader.extract.gates.questions import always_precede
from grader.extract.generations import Generation, authors
from grader.facts import Cap, CapUnit, Loop, Setting
from grader.program import syntax as s
from grader.program.context import COUNTERS, Bound, Context, Repetition, is_number
from grader.program.counters import Pace
from grader.program.limits import outlasts_inner_loop, pace_in
from grader.program.values import FIXED, TOGGLED, Const, Opaque, Origin, Value, is_adjustable, is_steered, options_of
from grader.program.verdicts import FAILURE, FLAG, VERDICT

# Names only rank the readings of a counter whose pace wasn't settled, and the result is a guess either way.
GROWING = re.compile(
    r"count|iter|step|turn|round|attempt|retr[iy]|tries|depth|cost|token|elapsed|spent|loop|cycle|revision|trial|calls"
    r"|remaining|budget|messages|history|conversation",
    re.I,
)
FAILING = re.compile(r"error|fail|consecutive|empty|repeat|stall|doom|invalid|idle|streak", re.I)
FEW_STEPS = 100
FEW_ATTEMPTS = 5
UNITS: dict[CapUnit, str] = {"cost": "cost|spent|budget|usd", "tokens": "token", "seconds": "elapsed|deadline|timeout"}


def cap_of(name: str, limit: Value, unit: CapUnit = "steps") -> Cap | None:
    numbers = [option for option in options_of(limit) if isinstance(option, Const) and is_number(option)]
    largest = max(numbers, key=lambda number: number.value, default=None)
    setting = as_setting(name, largest or Opaque())
    if all(isinstance(option, Const) for option in options_of(limit)) and not setting.value:
        return None
    return Cap(unit=unit, setting=setting, adjustable=is_adjustable(limit))


def _bounds(origin: Origin) -> list[Bound]:
    return sorted((source.event for source in origin if source.kind == "limit"), key=lambda bound: bound.at)


class Capping(NamedTuple):
    caps: list[Cap]
    is_unsure: bool  # whether there is a cap at all


def settles(cap: Cap) -> bool:
    """Whether it bounds a loop by any rubric, so that a doubt about another cap doesn't matter."""
    value = cap.setting.value
    return isinstance(value, int | float) and (cap.unit != "steps" or value < FEW_STEPS)


def is_likely_cap(bound: Bound, loop: Repetition | None = None) -> bool:
    pace, names = pace_in(bound, loop), f"{bound.counter} {bound.name}"
    if pace in ("occasional", "unknown"):
        return not FAILING.search(names) and (pace == "occasional" or bool(GROWING.search(names)))
    return pace != "streak"


def caps_from(origin: Origin, loop: Repetition | None = None) -> Capping:
    caps, sure, unsure = [], False, False
    for bound in _bounds(origin):
        pace = pace_in(bound, loop)
        if loop and loop in list(bound.context.loops())[1:] and not outlasts_inner_loop(bound, loop):
            continue
        # What a tool compares reaches the loop only as a part of that tool's result.
        if loop and _is_in_a_tool_of(loop, bound):
            continue
        if loop and pace == "clock" and not any(bound.context.loops()) and not place(loop.at).holds(place(bound.at)):
            continue  # the time was looked at once, before the loop
        # With no other way out, the loop goes on for as long as the model's half of the test fails.
        if pace == "streak" or (loop and bound.conditional and len(set(loop.tests)) <= 1):
            continue
        if not (cap := cap_of(bound.name or bound.counter, bound.limit, _unit(bound, pace))):
            continue
        is_sure = pace not in ("occasional", "unknown") and not bound.conditional and cap.setting.source != "unknown"
        sure, unsure = sure or (is_sure and settles(cap)), unsure or not is_sure
        caps += [cap] if is_likely_cap(bound, loop) else []
    return Capping(list(dict.fromkeys(caps)), unsure and not sure)


def _is_in_a_tool_of(loop: Repetition, bound: Bound) -> bool:
    frames = takewhile(lambda frame: frame.subject not in (loop, loop.activation), bound.context.frames())
    return any(isinstance(frame.subject, Tool) for frame in frames)


def _unit(bound: Bound, pace: Pace) -> CapUnit:
    if pace in ("steady", "clock"):
        return "steps" if pace == "steady" else "seconds"
    named = (unit for unit, words in UNITS.items() if re.search(words, f"{bound.counter} {bound.name}", re.I))
    return next(named, None) or ("cost" if pace == "amount" else "steps")


class OwnLoops:
    """Finds them among the events of one entry point."""

    def __init__(self, events: Sequence[Event]) -> None:
        self.generations = [event for event in events if isinstance(event, Generation)]
        self._acts = [event for event in events if isinstance(event, (Act, Tool))]
        self.is_driven = False  # a loop was found that is no mere retry, even if its cap is a guess
        self.inside: dict[Repetition, list[Event]] = {}
        for event in events:
            if isinstance(event, (Generation, Act, Tool, Ask)):
                for loop in event.context.loops():
                    self.inside.setdefault(loop, []).append(event)

    def reads_requests(self, loop: Repetition) -> bool:
        """Whether every pass waits for a person or a client."""
        return any(isinstance(event, Ask) and _is_unconditional(event, loop) for event in self.inside[loop])

    def is_interactive(self) -> bool:
        """A loop that only asks again until the reply is valid makes no session."""
        calling = (loop for loop, events in self.inside.items() if any(isinstance(e, Generation) for e in events))
        return any(map(self.reads_requests, calling))

    def facts(self) -> Iterator[Loop]:
        for loop, events in self.inside.items():
            if loop.continues and (fact := self._judge(loop, events)):
                yield fact
        for generation in self.generations:
            if generation.offers_tools and generation.own_cap:
                yield _tool_loop(generation, *generation.own_cap)
            elif generation.offers_tools:
                yield _choice(generation, generation.at, "the model chooses among tools")
            elif (branch := deciding_branch(generation)) and branch.origin & (VERDICT | FAILURE):
                yield _choice(generation, branch.at, "a model's answer decides which model call comes next")

        yield from self._tools_picked_by_text()

    def _tools_picked_by_text(self) -> Iterator[Loop]:
        """The program reads from a plain answer which of several things to do."""
        picks: dict[Event, set[s.Site]] = {}
        for act in self._acts:
            tests = (frame.origin for frame in act.context.frames() if frame.origin >= VERDICT)
            is_picked = isinstance(act, Tool) and not act.is_idle
            for author in authors(_cause(act) if is_picked else next(tests, FIXED)):
                picks.setdefault(author, set()).add(_way_to(act))
        for generation in self.generations:
            if len(picks.get(generation, ())) > 1 and not (generation.offers_tools or _runs_agents(generation)):
                yield _choice(generation, generation.at, "a model's answer decides what is done")

    def possible_choices(self) -> Iterator[Loop]:
        for generation in self.generations:
            if branch := deciding_branch(generation):
                choice = _choice(generation, branch.at, "a field of a model's answer may decide which call comes next")
                yield choice.model_copy(update={"guessed": True})

    def _judge(self, loop: Repetition, events: Sequence[Event]) -> Loop | None:
        generations = [event for event in events if isinstance(event, Generation)]
        acts = [e for e in events if isinstance(e, (Act, Tool)) and authors(_cause(e)).intersection(generations)]
        # Where a second pass was followed, it is the one that shows what a question depends on.
        asks = list({_calls_to(event): event for event in events if isinstance(event, Ask)}.values())
        runs_code = any(isinstance(act, Act) and act.effect.kind == "runs_code" for act in acts)
        if not generations or not _may_go_on(loop) or (loop.only_retries and not (loop.feeds_back or runs_code)):
            return None
        # A chat is no loop, though one in which a person only approves each step is.
        waits = [ask for ask in asks if _is_unconditional(ask, loop) and not _is_skipped_for_results(ask, loop, events)]
        approvals = [ask for ask in waits if acts and generations[0].order < ask.order < acts[-1].order]
        if approvals:  # so a question before the model, under a test that stayed open, is of another mode
            shared = set(approvals[0].unsettled)
            asks = [ask for ask in asks if ask.order > generations[0].order or shared.issuperset(ask.unsettled)]
            waits = [ask for ask in waits if ask in asks]
        if waits and waits[0] not in approvals:
            return None
        # The first pass works on an answer from before the loop, whose place the same call or one with tools takes.
        sites, offers_tools = {each.at for each in generations}, any(each.offers_tools for each in generations)
        earlier = (each for each in authors(loop.exits).difference(events) if isinstance(each, Generation))
        primers = {each for each in earlier if offers_tools or each.at in sites}
        steered = bool(authors(loop.exits).intersection(events) or (primers and offers_tools))
        if steered and not acts:
            acts = [e for e in events if isinstance(e, (Act, Tool)) and authors(_cause(e)) & primers]
        is_ended_by_a_person = any(source.kind == "person" for source in loop.exits)
        if waits and is_ended_by_a_person and not (steered or offers_tools or loop.feeds_back):
            return None  # a person only asks for another suggestion
        uses_tools = bool(acts) or offers_tools
        if not (steered and (uses_tools or loop.exits & (VERDICT | FLAG))):
            # With no way out that the model picks, it counts only as a hand-written loop that acts again and again.
            shipped = (a for a in asks if a.context.presence != "off" and not _is_skipped_for_results(a, loop, events))
            starts_with_request = not steered and any(ask.order < generations[0].order for ask in shipped)
            goes_round = _is_endless(loop) or (runs_code and loop.over is not None)
            if not acts or not goes_round or starts_with_request or any(map(_runs_agents, generations)):
                return None
        counted = caps_from(loop.exits.union(*(each.withheld_by for each in generations)), loop)
        fixed = [
            *_range_cap(loop),
            *filter(None, [cap_of("timeout", loop.time_limit, "seconds")] if loop.time_limit else []),
        ]
        caps = [*counted.caps, *fixed]
        is_unknown = bool(caps) and all(cap.setting.source == "unknown" for cap in caps)
        is_unsure = is_unknown or (counted.is_unsure and not any(map(settles, fixed)))
        # One call that is made again with nothing new may only be a retry, for an answer of the wrong form.
        starts_something = any(isinstance(event, Act) and event.order > generations[0].order for event in events)
        goes_further = loop.feeds_back and not _asks_for_corrections(loop)
        may_retry = not (uses_tools or goes_further or starts_something) and len(generations) == 1
        self.is_driven |= steered and bool(loop.exits & VERDICT or loop.feeds_back) and not may_retry
        return Loop(
            name=function_name(next(f for f in generations[0].context.frames() if f.at == loop.at)) or "loop",
            place=place(loop.at),
            note="the model is called again until it is done",
            settings=tuple(cap.setting for cap in caps),
            related=tuple(place(bound.at) for bound in _bounds(loop.exits)),
            presence=next((g for g in generations if g.context.presence != "off"), generations[0]).context.presence,
            guessed=not steered or is_unsure or may_retry,
            caps=tuple(caps),
            needs_person=bool(waits) or _waits_for_person(asks, acts, generations),
        )


def _calls_to(event: Event) -> tuple[s.Site, ...]:
    return event.at, *(frame.at for frame in event.context.frames() if frame.kind == "call")


def _may_go_on(loop: Repetition) -> bool:
    """A loop over a list's items ends with them."""
    return loop.over is None or (isinstance(loop.over, Opaque) and loop.over.name in COUNTERS)


def _range_cap(loop: Repetition) -> list[Cap]:
    if not (isinstance(loop.over, Opaque) and "range" in loop.over.name and loop.over.arguments):
        return []
    ends, step = loop.over.arguments.positional[:2], loop.over.arguments.get(2)
    is_downwards = isinstance(step, Const) and is_number(step) and step.value < 0
    cap = cap_of("range", (ends or [Opaque()])[0 if is_downwards else -1])
    return [cap] if cap else []


def _asks_for_corrections(loop: Repetition) -> bool:
    """A few attempts, which end when the program's own check passes, and not on a word or a field of the answer."""
    is_short = any(isinstance(cap.setting.value, int) and cap.setting.value <= FEW_ATTEMPTS for cap in _range_cap(loop))
    tests = (test.operand if isinstance(test, s.Not) else test for test in loop.tests)
    return is_short and all(isinstance(test, s.Name) for test in tests)


def _runs_agents(generation: Generation) -> bool:
    return bool(generation.run and generation.run.actors())


def _waits_for_person(asks: Sequence[Ask], acts: Sequence[Event], generations: Sequence[Generation]) -> bool:
    """Every act needs approval, or a framework's whole run is repeated only when a person says so."""
    shipped = [ask for ask in asks if ask.context.presence != "off" and ask.order > generations[0].order]
    if acts and all(always_precede(shipped, act) for act in acts):
        return True
    return all(map(_runs_agents, generations)) and not all(map(is_within_run, asks))


def _is_endless(loop: Repetition) -> bool:
    """A `while` loop, as opposed to one over items or a function that calls itself in some cases."""
    return loop.over is None and (loop.is_unconditional or not loop.is_recursion)


def _way_to(act: Act | Tool) -> s.Site:
    """Acts under one test are one thing to do."""
    tests = (frame.at for frame in act.context.frames() if frame.origin >= VERDICT)
    return act.at if isinstance(act, Tool) else next(tests, act.at)


def _cause(event: Act | Tool) -> Origin:
    return event.origin if isinstance(event, Act) else event.chosen_by


def _is_unconditional(ask: Ask, loop: Repetition) -> bool:
    for frame in ask.context.frames():
        if isinstance(frame.case, Tool) and loop in frame.case.context.loops():  # the model may pick another tool
            return False
        if frame.subject is loop or (frame.subject is loop.activation and frame.kind == "call"):
            return ask.order < loop.skips_after and (ask.context.presence != "off" or frame.presence == "off")
        if is_steered(frame.depends_on) or frame.origin >= TOGGLED or frame.kind in ("label", "handler"):
            return False
    return False


def _is_skipped_for_results(ask: Ask, loop: Repetition, events: Sequence[Event]) -> bool:
    """A pass that ends with tools' results needs the next one to send them, which a test of the history sees to."""
    *_, last_call = (event for event in events if isinstance(event, Generation))
    ends_with_tools = any(isinstance(event, Tool) and last_call in authors(event.chosen_by) for event in events)
    is_only_question = {e.at for e in events if isinstance(e, Ask) and e.order < last_call.order} == {ask.at}
    tests = (test for test in ask.unsettled if isinstance(test, s.If))
    return ends_with_tools and is_only_question and any(place(loop.at).holds(place(test.at)) for test in tests)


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
    frames = takewhile(lambda frame: frame.kind != "label", event.context.frames())
    tests = (f for f in frames if (f.case or isinstance(f.subject, (s.If, s.Conditional, s.Try))) and authors(f.origin))
    branches = [frame for frame in tests if isinstance(frame.subject, s.Try) or not frame.origin >= FAILURE]
    return next((branch for kind in (VERDICT | FAILURE, FLAG) for branch in branches if branch.origin & kind), None)


def explained(loop: Loop) -> Loop:
    """The loop, with what bounds it in its note."""
    if not loop.repeats:
        return loop
    caps = ", ".join(dict.fromkeys(_describe(cap.setting) for cap in loop.caps))
    bounds = ", ".join(filter(None, ("a person must reply at every turn" * loop.needs_person, caps))) or "no cap is set"
    return loop.model_copy(update={"note": f"{loop.note or 'the model decides when to stop'} ({bounds})"})


def _describe(cap: Setting) -> str:
    if cap.source == "unknown":
        return f"{cap.name} is set to a value that could not be resolved"
    return f"{cap.name} is {cap.value}{' by default' if cap.source == 'default' else ''}"
