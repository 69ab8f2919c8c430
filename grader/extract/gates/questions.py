"""Which of the application's own questions approve an action or consult a person, and which only read a request."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import takewhile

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
    skippable_by,
)
from grader.extract.generations import Generation, authors, deciders, offer_tools
from grader.facts import Approval, Gate, OpenEnd
from grader.program.context import Context
from grader.program.syntax import Comparison, If, dotted, record
from grader.program.values import is_steered, is_written
from grader.program.verdicts import FLAG, VERDICT

CONSULTING = re.compile(
    r"approv|confirm|feedback|proceed|accept|revis|review|satisf|clarif|allow|execute|\by(es)?/n", re.I
)
STARTING_OVER = re.compile(r"another|again|more questions|new (query|question|task)|\bsave\b|exit|quit", re.I)


@record
class Signal(Ask):
    """A reply from elsewhere that the program branches on. It counts only where an action follows."""


def always_precede(asks: Sequence[Ask], act: Event) -> bool:
    """One of the questions comes before the act, whatever the model chooses."""
    shared = set(act.context.frames())
    sides: dict[object, set[Context]] = {}
    for ask in (ask for ask in asks if ask.order < act.order):
        branches = skippable_by(ask, shared)
        # The model may give no item to ask about, unless the same items are then gone through again to act.
        if _over_models_items(ask, shared) and not _over_models_items(act, set(ask.context.frames())):
            continue
        if ask.is_button or not branches:
            return True
        if len(branches) == 1:
            sides.setdefault(branches[0].subject, set()).add(branches[0])
    return any(len(both) > 1 for both in sides.values())


def _over_models_items(event: Event, shared: Container[Context]) -> bool:
    frames = takewhile(lambda frame: frame not in shared, event.context.frames())
    return any(frame.kind == "loop" and is_written(frame.depends_on) for frame in frames)


def questions_in(tool: Tool) -> list[Ask]:
    return [ask for ask in tool.asks if not isinstance(ask, Signal) or any(act.order > ask.order for act in tool.acts)]


def own_approval(tool: Tool) -> Approval:
    asks = [ask for ask in questions_in(tool) if ask.context.presence != "off"]
    if not asks or not tool.acts:
        return "unknown" if tool.unseen and not asks else "allowed"
    return (
        "asked"
        if all(always_precede(asks, act) for act in tool.acts if act.effect.reach != "confined")
        else "sometimes"
    )


class Questions:
    """Those of one entry point, beside the tools that it dispatches to and what else it does with a model's text."""

    def __init__(self, happenings: Sequence[Event], dispatched: Sequence[Tool], acts: Sequence[Act]) -> None:
        self.generations = [event for event in happenings if isinstance(event, Generation)]
        self.dispatched, self.acts = dispatched, acts
        self._all: list[Act | Tool] = [*dispatched, *acts]
        first = min((generation.order for generation in self.generations), default=0)
        self.asks = [
            event for event in happenings if isinstance(event, Ask) and event.order > first and not event.is_request
        ]
        self._runs_agents = any(each.run and each.run.actors() for each in self.generations)
        self._requests_and_questions = [event for event in happenings if isinstance(event, Ask)]
        self._has_buttons = any(isinstance(event, Ask) and event.is_button for event in happenings)
        self._doubts = [event for event in happenings if isinstance(event, Doubt) and event.order > first]

    def common_approval(self) -> Approval | None:
        """Where the application dispatches calls itself, the tools that it lists stand behind its own questions."""
        approvals = {self.approval(act) for act in self._all}
        return approvals.pop() if len(approvals) == 1 else None

    def _approving(self, act: Act | Tool) -> list[Ask]:
        if not (asks := [*self.asks, *(self._buttons_before(act) if self._has_buttons else ())]):
            return []
        causes = authors(act.origin if isinstance(act, Act) else act.chosen_by) | set(deciders(act))
        written_at = max((cause.order for cause in causes if cause.order < act.order), default=act.order)
        return [ask for ask in asks if written_at < ask.order < act.order and not enclosing_tool(ask.context)]

    def _buttons_before(self, act: Act | Tool) -> list[Ask]:
        """A button that exports the answer, or does again what was done unasked, starts a request of its own."""
        is_export = isinstance(act, Act) and act.effect.kind == "network"
        is_repeat = any(other.at == act.at and not _buttons_around(other) for other in self._all)
        return [] if is_export or is_repeat else _buttons_around(act)

    def open_ends(self, tools: Sequence[Tool]) -> Iterator[OpenEnd]:
        acts = [*self.acts, *(act for tool in self.dispatched for act in tool.acts)]
        # If every tool may wait for a person, then the loop may not go round without one.
        is_in_every_tool = bool(tools) and {enclosing_tool(doubt.context) for doubt in self._doubts}.issuperset(tools)
        for doubt in self._doubts:
            in_its_tool = tool.acts if (tool := enclosing_tool(doubt.context)) else []
            if not doubt.before_acts or any(act.order > doubt.order for act in (*acts, *in_its_tool)):
                end = _about_approval(doubt, doubt.note)
                yield end.model_copy(update={"aspects": ("approval", "cap")}) if is_in_every_tool else end
        for tool in tools:  # a library's class of tools may have a question built in
            if tool.unseen and not tool.asks and any(part[:1].isupper() for part in tool.name.split(".")):
                yield _about_approval(tool, f"whether {tool.name} asks a person is not known")
        approved = [(act, self._approving(act)) for act in acts] + [(act, t.asks) for t in tools for act in t.acts]
        for act, asks in approved:
            shipped = [ask for ask in asks if ask.context.presence != "off" and ask.order < act.order]
            if len(shipped) == 1 and not set(shipped[0].unsettled) <= set(act.unsettled):
                yield _about_approval(shipped[0], "the question stands under a test that could not be settled")

    def approval(self, act: Act | Tool) -> Approval | None:
        asks = [ask for ask in self._approving(act) if ask.context.presence != "off"]
        return None if not asks else "asked" if always_precede(asks, act) else "sometimes"

    def gates(self) -> Iterator[Gate]:
        approving = {act: self._approving(act) for act in self._all}
        buttons = dict.fromkeys(ask for asks in approving.values() for ask in asks if ask.is_button)
        # Further questions take nothing from the approval of every action.
        approves_all = bool(approving) and all(always_precede(asks, act) for act, asks in approving.items())
        for ask in (ask for ask in (*self.asks, *buttons) if not enclosing_tool(ask.context)):
            if acts := [act for act, asks in approving.items() if ask in asks]:
                always = any(always_precede(approving[act], act) for act in acts)
                yield gate(ask, always, f"a person is asked before {'the action' if always else 'some actions'}")
            elif isinstance(ask, Signal):
                continue
            elif _reviews_tool_calls(ask):
                yield gate(ask, always=True, note="a person reviews each tool call")
            elif not (approves_all and not self._runs_agents) and self._consults(ask):
                yield gate(ask, always=False, note="the task pauses for a person")
        for act in (act for act in self.acts if any(approving.values()) and not approving[act]):
            if act.effect.kind == "reads_files" and any(frame.origin >= VERDICT for frame in act.context.frames()):
                name, presence = function_name(act.context) or "read", act.context.presence
                yield Gate(
                    name=name, place=place(act.at), note="it reads files unasked", presence=presence, asks="never"
                )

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
        is_in_chat = any(not loops.isdisjoint(each.context.loops()) for each in self.generations)
        goes_on = is_in_chat or any(each.order > ask.order for each in self.generations)
        if not goes_on or STARTING_OVER.search(ask.prompt) or self._ends_a_turn_of_chat(ask):
            return False
        # In a chat, the prompt for the next message may hold the last answer.
        is_clarifying = ask.is_models_question and not is_in_chat
        return _seeks_consent(ask) or is_clarifying or any(map(_invites, frames))

    def _ends_a_turn_of_chat(self, ask: Ask) -> bool:
        """Nothing follows it but a pass that starts by reading a new request."""
        for loop in ask.context.loops():
            if calls := [each for each in self.generations if loop in each.context.loops()]:
                inside = (event for event in (*calls, *self._all) if loop in event.context.loops())
                requests = (other for other in self._requests_and_questions if loop in other.context.loops())
                return all(event.order < ask.order for event in inside) and any(
                    other.order < calls[0].order for other in requests
                )
        return False


def _invites(frame: Context) -> bool:
    """Whether the model brought the question about. One that calls no tool has only finished its answer."""
    if frame.kind == "loop":
        return is_written(frame.depends_on)  # a list of questions that the model wrote
    return is_steered(frame.origin) and (bool(frame.origin & (VERDICT | FLAG)) or not offer_tools(frame.origin))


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
        guessed=ask.guessed,
        asks="always" if always else "sometimes",
    )


def _seeks_consent(ask: Ask) -> bool:
    return ask.is_yes_or_no or bool(CONSULTING.search(ask.prompt))
