"""The event of a model being called, and how to tell which calls a value came from."""

from dataclasses import field

from grader.extract.components.membership import Run
from grader.extract.events import Event, Tool
from grader.program.syntax import record
from grader.program.values import FIXED, Origin, Source, Value


@record
class Generation(Event):
    """A call to a model, or the start of a framework's agents."""

    inputs: Origin = FIXED
    run: Run | None = None
    offers_tools: bool = False  # a bare call that lists tools for the model
    tools: list[Tool] = field(default_factory=list)
    has_unknown_tools: bool = False
    is_handed_on: bool = False  # its tool calls are given to something that wasn't followed
    has_lost_answer: bool = False  # its text is only guessed to arrive where it is run
    blind_branches: int = 0  # how many the evaluator had come to by then
    may_consent_itself: bool = False
    consents_itself: bool = False  # when the run pauses, the program says yes without asking anybody
    timeout: Value | None = None
    withheld_by: Origin = FIXED  # the limits past which it is offered no tools
    own_cap: tuple[str, Value] | None = None  # of a bare call that runs its tools and goes on by itself
    source: Source = field(init=False)

    def __post_init__(self) -> None:
        self.source = Source("model", self)


def authors(origin: Origin) -> set[Event]:
    """The generations and tool calls that something contains or depends on."""
    return {source.event for source in origin if isinstance(source.event, (Generation, Tool))}


def offer_tools(origin: Origin) -> bool:
    return any(isinstance(author, Generation) and author.offers_tools for author in authors(origin))


def deciders(event: Event) -> list[Generation]:
    """The model calls that the branches and loops around an event depend on."""
    origins = (frame.depends_on for frame in event.context.frames())
    return [author for origin in origins for author in authors(origin) if isinstance(author, Generation)]
