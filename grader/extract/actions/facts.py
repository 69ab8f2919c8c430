"""Actions: tools, and the paths on which the program acts on a model's text; and who approves them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from grader.extract import events
from grader.extract.actions.dispatch import dispatched
from grader.extract.events import (
    Act,
    Ask,
    Doubt,
    Event,
    Tool,
    enclosing_tool,
    function_name,
    is_within_run,
    place,
    unknown_effect,
)
from grader.extract.generations import Generation, authors
from grader.extract.loops.facts import always_precede
from grader.facts import REACHES, Action, Approval, Effect, Gate, OpenEnd, OutsideText, Presence
from grader.program.syntax import Comparison, If, dotted
from grader.program.values import is_steered, is_written

CONSULTING = re.compile(
    r"approv|confirm|feedback|proceed|accept|revis|review|satisf|clarif|allow|execute|\by(es)?/n", re.I
)
STARTING_OVER = re.compile(r"another|again|more questions|new (query|question|task)|\bsave\b|exit|quit", re.I)
TOOL_KINDS = ("runs_code", "queries", "network")  # these make a tool of what the model wrote, declared or not
ONLY_COMPUTES = events.Effect("computes", "confined", "it only computes")


def _effects(acts: Sequence[Act]) -> tuple[Effect, ...]:
    """The gravest first, one of each kind and reach."""
    distinct: dict[object, Effect] = {}
    for act in sorted(acts, key=lambda act: (act.effect.kind != "runs_code", REACHES.index(act.effect.reach))):
        kind, reach, note, _, guessed, _ = act.effect
        if (kind, reach) not in distinct or (distinct[kind, reach].guessed and not guessed):
            distinct[kind, reach] = Effect(kind=kind, reach=reach, place=place(act.at), note=note, guessed=guessed)
    return tuple(distinct.values())


def _brought(acts: Sequence[Act]) -> OutsideText | None:
    return next(filter(None, (act.effect.brings for act in acts)), None)


def tool_actions(tool: Tool, agent: str, presence: Presence, approval: Approval | None) -> Iterator[Action]:
    """One action for what the tool does as shipped, and one for what other settings make it do."""
    shipped = [act for act in tool.acts if act.context.presence != "off" or tool.context.presence == "off"]
    optional = [act for act in tool.acts if act not in shipped]
    presence = "on" if tool.removable and presence == "always" else presence
    if tool.lost or tool.guessed:
        why = "it could not be followed" if tool.guessed else "it calls something that could not be followed"
        shipped.append(Act(tool.at, tool.context, effect=unknown_effect(why)))
    nothing = Act(tool.at, tool.context, effect=ONLY_COMPUTES)
    yield _tool_action(tool, shipped or [nothing], agent, presence, approval)
    if optional:
        yield _tool_action(tool, optional, agent, "off", approval)


def _tool_action(tool: Tool, acts: Sequence[Act], agent: str, presence: Presence, approval: Approval | None) -> Action:
    gravest, *_ = effects = _effects(acts)
    return Action(
        name=tool.called_by_model,
        place=place(tool.at),
        note=f"{tool.called_by_model}: {gravest.note}",
        presence=presence,
        guessed=tool.guessed or all(effect.guessed for effect in effects),
        agent=agent,
        effects=effects,
        approval=approval or _own_approval(tool),
        brings=_brought(acts),
    )


def _own_approval(tool: Tool) -> Approval:
    asks = [ask for ask in tool.asks if ask.context.presence != "off"]
    if not asks or not tool.acts:
        return "unknown" if tool.unseen and not asks else "allowed"
    return (
        "asked"
        if all(always_precede(asks, act) for act in tool.acts if act.effect.reach != "confined")
        else "sometimes"
    )


class OwnActions:
    """What the application itself does with its models' answers, within one entry point."""

    def __init__(self, happenings: Sequence[Event]) -> None:
        self.generations = [event for event in happenings if isinstance(event, Generation)]
        first = min((generation.order for generation in self.generations), default=0)
        self.asks = [
            event for event in happenings if isinstance(event, Ask) and event.order > first and not event.is_request
        ]
        self._has_buttons = any(isinstance(event, Ask) and event.is_button for event in happenings)
        self._doubts = [event for event in happenings if isinstance(event, Doubt) and event.order > first]
        self._tool_names = {event.called_by_model for event in happenings if isinstance(event, Tool)}
        self.dispatched = dispatched(happenings)
        self.acts = [event for event in happenings if isinstance(event, Act) and self._is_models_doing(event)]

    @property
    def _all(self) -> list[Act | Tool]:
        return [*self.dispatched, *self.acts]

    def common_approval(self) -> Approval | None:
        """Where the application dispatches calls itself, the tools that it lists stand behind its own questions."""
        approvals = {self.approval(act) for act in self._all}
        return approvals.pop() if len(approvals) == 1 else None

    def _is_models_doing(self, act: Act) -> bool:
        if enclosing_tool(act.context):
            return False
        return (bool(act.origin) and act.effect.kind != "computes") or any(
            author.offers_tools for author in _deciders(act)
        )

    def _approving(self, act: Act | Tool) -> list[Ask]:
        if not (asks := [*self.asks, *(self._buttons_before(act) if self._has_buttons else ())]):
            return []
        causes = authors(act.origin if isinstance(act, Act) else act.chosen_by) | set(_deciders(act))
        written_at = max((cause.order for cause in causes if cause.order < act.order), default=act.order)
        return [ask for ask in asks if written_at < ask.order < act.order and not enclosing_tool(ask.context)]

    def _buttons_before(self, act: Act | Tool) -> list[Ask]:
        """A button that exports the answer, or does again what was done unasked, starts a request of its own."""
        is_export = isinstance(act, Act) and act.effect.kind == "network"
        is_repeat = any(other.at == act.at and not _buttons_around(other) for other in self._all)
        return [] if is_export or is_repeat else _buttons_around(act)

    def open_ends(self, tools: Iterable[Tool]) -> Iterator[OpenEnd]:
        acts = [*self.acts, *(act for tool in self.dispatched for act in tool.acts)]
        for doubt in self._doubts:
            if not doubt.before_acts or any(act.order > doubt.order for act in acts):
                yield _about_approval(doubt, doubt.note)
        approved = [(act, self._approving(act)) for act in acts] + [(act, t.asks) for t in tools for act in t.acts]
        for act, asks in approved:
            shipped = [ask for ask in asks if ask.context.presence != "off" and ask.order < act.order]
            if len(shipped) == 1 and not set(shipped[0].unsettled) <= set(act.unsettled):
                yield _about_approval(shipped[0], "the question stands under a test that could not be settled")

    def approval(self, act: Act | Tool) -> Approval | None:
        asks = [ask for ask in self._approving(act) if ask.context.presence != "off"]
        return None if not asks else "asked" if always_precede(asks, act) else "sometimes"

    def actions(self) -> Iterator[Action]:
        for tool in self.dispatched:
            yield from tool_actions(tool, "", tool.context.presence, self.approval(tool))
        for act in self.acts:
            kind = act.effect.kind
            is_tool = kind in TOOL_KINDS or any(generation.offers_tools for generation in _deciders(act))
            author = max(authors(act.origin), key=lambda event: event.order, default=None)
            if is_tool or kind != "reads_files":
                yield Action(
                    name=function_name(act.context) or kind.replace("_", " "),
                    place=place(act.at),
                    note=act.effect.note,
                    related=(place(author.at),) if author else (),
                    presence=act.context.presence,
                    guessed=act.effect.guessed,
                    effects=_effects([act]),
                    approval=self.approval(act) or "allowed",
                    is_tool=is_tool,
                    has_name=function_name(act.context) in self._tool_names,
                    brings=_brought([act]),
                )

    def gates(self) -> Iterator[Gate]:
        approving = {act: self._approving(act) for act in self._all}
        buttons = dict.fromkeys(ask for asks in approving.values() for ask in asks if ask.is_button)
        for ask in (ask for ask in (*self.asks, *buttons) if not enclosing_tool(ask.context)):
            if acts := [act for act, asks in approving.items() if ask in asks]:
                always = any(always_precede(approving[act], act) for act in acts)
                yield gate(ask, always, f"a person is asked before {'the action' if always else 'some actions'}")
            elif _reviews_tool_calls(ask):
                yield gate(ask, always=True, note="a person reviews each tool call")
            elif self._consults(ask):
                yield gate(ask, always=False, note="the task pauses for a person")

    def _consults(self, ask: Ask) -> bool:
        """As opposed to reading the next request."""
        frames = list(ask.context.frames())
        if any(frame.kind == "handler" for frame in frames):
            return False
        if is_within_run(ask):
            return _seeks_consent(ask) or not STARTING_OVER.search(ask.prompt)
        typed = any(source.kind == "person" for frame in frames[:3] for source in frame.origin)
        if typed and not is_steered(frames[0].origin):
            return False  # part of a command that the person typed
        loops = set(ask.context.loops())
        goes_on = any(g.order > ask.order or not loops.isdisjoint(g.context.loops()) for g in self.generations)
        invited = any(is_steered(frame.origin) for frame in frames) or any(
            is_written(loop.over.origin)
            for loop in loops
            if loop.over  # a list of questions that the model wrote
        )
        return goes_on and not STARTING_OVER.search(ask.prompt) and (invited or _seeks_consent(ask))


def _buttons_around(event: Event) -> list[Ask]:
    tested = (source.event for frame in event.context.frames() for source in frame.origin)
    return [ask for ask in tested if isinstance(ask, Ask) and ask.is_button]


def _about_approval(event: Event, note: str) -> OpenEnd:
    at, presence = place(event.at), event.context.presence
    return OpenEnd(name="approval", place=at, note=note, presence=presence, aspects=("approval",))


def _reviews_tool_calls(ask: Ask) -> bool:
    """A question in a graph's node or a hook that is put for every tool call, whichever tool it is."""
    frames = takewhile(lambda frame: frame.kind != "label", ask.context.frames())
    tests = (frame.subject.test for frame in frames if isinstance(frame.subject, If))
    by_name = any("name" in dotted(test.left if isinstance(test, Comparison) else test) for test in tests)
    source = next((function.source for function in ask.context.functions()), b"")
    return is_within_run(ask) and not by_name and bool(re.search(rb"tool_?[cC]all", source))


def gate(ask: Ask, always: bool, note: str) -> Gate:
    return Gate(
        name=function_name(ask.context) or "question",
        place=place(ask.at),
        note=note,
        presence=ask.context.presence,
        asks="always" if always else "sometimes",
    )


def _deciders(event: Event) -> list[Generation]:
    """The model calls that the branches and loops around an event depend on."""
    origins = (frame.depends_on for frame in event.context.frames())
    return [author for origin in origins for author in authors(origin) if isinstance(author, Generation)]


def _seeks_consent(ask: Ask) -> bool:
    return ask.is_yes_or_no or bool(CONSULTING.search(ask.prompt))
