"""What happens during an abstract run, before it is grouped into systems."""

from collections.abc import Container
from dataclasses import field
from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from grader.extract.components.model import Component
from grader.facts import EffectKind, OutsideText, Place, Reach, WorstCase
from grader.frameworks.conventions import load_conventions
from grader.program.context import Context
from grader.program.syntax import ANONYMOUS, Site, record
from grader.program.values import FIXED, WRITTEN, Const, Mapping, Opaque, Origin, Source, Value, is_steered


@record
class Event:
    at: Site
    context: Context
    order: int = 0


@record
class Tool(Event):
    """A function or object that a model can call. What its body does happens under a frame that names it."""

    name: str = ""
    component: Component | None = None
    chosen_by: Origin = FIXED  # when the application itself dispatches to it
    guessed: bool = False
    removable: bool = False  # a setting can take it away
    waits: bool = False  # its body waits for something that another part of the program completes
    unseen: bool = False  # its code wasn't found, so it may ask a person by itself
    is_assumed: bool = False  # all that is known of it comes from its name or its type
    is_idle: bool = False  # a branch or a method that was tried as the tool's body, and in which nothing happened
    names: set[str] = field(default_factory=set)  # by which the model calls it; none if that is not known
    acts: "list[Act]" = field(default_factory=list)
    lost: "list[Act]" = field(default_factory=list)  # the calls in its body that could not be followed
    asks: "list[Ask]" = field(default_factory=list)
    source: Source = field(init=False)

    def __post_init__(self) -> None:
        self.source = Source("step", self)

    @property
    def called_by_model(self) -> str:
        """The name of its function or class stands in where the project gives no other."""
        return self.name if self.name in self.names or not self.names else ", ".join(sorted(self.names))

    def assume(self, effect: "Effect") -> None:
        """For an effect that is not seen at any line of its own."""
        self.acts.append(Act(self.at, self.context, effect=effect))


class Effect(NamedTuple):
    kind: EffectKind = "unknown"
    reach: Reach = "unknown"
    note: str = ""
    origin: Origin = FIXED  # of the model's text that it acts on
    guessed: bool = False
    brings: OutsideText | None = None
    worst_case: WorstCase = "runs_code"
    # The function of the project's that may stand behind a guess. It is empty if that could be any of them.
    own_function: str | None = None
    may_be_own_server: bool = False  # of a request whose address names no public host


def unknown_effect(why: str) -> Effect:
    return Effect("unknown", "unknown", why, guessed=True)


@record
class Act(Event):
    effect: Effect = field(default_factory=Effect)
    unsettled: tuple[object, ...] = ()  # the tests around it of which nothing is known

    @property
    def origin(self) -> Origin:
        return self.effect.origin


@record
class Ask(Event):
    """The program waits for a person, or for the next request from outside."""

    prompt: str = ""
    guessed: bool = False  # no question was seen, and only a name or a handler suggests one
    is_yes_or_no: bool = False  # by the way it asks, whatever the prompt says
    is_models_question: bool = False  # a model wrote what the person is shown
    is_request: bool = False
    is_button: bool = False  # it stands only before what is under a test of it
    is_pause: bool = False  # the run stops, and it is for the code that started it to get the reply
    answers_pause: bool = False  # it gets the reply for such a pause
    unsettled: tuple[object, ...] = ()  # the tests around it of which nothing is known
    skipped_in: tuple[Context, ...] = ()  # the calls around it that may have consented before they came to it


@record
class Doubt(Event):
    """Whether a person is asked here is not known."""

    note: str = ""
    before_acts: bool = False  # it matters only if the program acts afterwards


# log: printed or saved. element: a box in a terminal. stream and reply: sent to a client, as they come or at the end.
Channel = Literal["log", "file", "element", "interface", "stream", "reply"]


@record
class Show(Event):
    channel: Channel = "log"
    origin: Origin = FIXED


@lru_cache(maxsize=4096)
def place(at: Site) -> Place:
    return Place(path=at.path, line=at.line, end_line=at.end_line)


def written(origin: Origin) -> Origin:
    """The part of an origin that is a model's own text."""
    return frozenset(source for source in origin if source.kind in WRITTEN)


def enclosing_tool(context: Context) -> Tool | None:
    """The tool whose body this is, unless a run inside it is nearer."""
    if isinstance(context.case, Tool) and not context.case.is_idle:
        return context.case
    return context.label if isinstance(context.label, Tool) else None


def is_within_run(event: Event) -> bool:
    """In a tool, a hook or a graph's node."""
    return event.context.label is not None


def is_refusal(verdict: Value) -> bool:
    """Whether what an approver returns keeps the tool from running."""
    refusals = load_conventions().results.refusals
    if isinstance(verdict, Mapping):
        flags = [entry.value for entry in verdict.entries.values() if isinstance(entry, Const)]
        inner = (entry for entry in verdict.entries.values() if isinstance(entry, Mapping))
        return any(flag is False or flag in refusals for flag in flags[:2]) or any(map(is_refusal, inner))
    if isinstance(verdict, Const):
        return verdict.value is False or verdict.value in refusals
    return isinstance(verdict, Opaque) and any(word in verdict.short_name.lower() for word in refusals)


def skippable_by(ask: Ask, shared: Container[Context]) -> list[Context]:
    """The branches and early returns that let the model get round a question, but for the shared ones."""
    frames = takewhile(lambda frame: frame not in shared, ask.context.frames())
    return [frame for frame in frames if is_steered(frame.origin) or frame in ask.skipped_in]


def function_name(context: Context) -> str:
    return next((function.name for function in context.functions() if function.name not in ANONYMOUS), "")
