"""Where the evaluator is: its variables, and the calls, branches and loops around it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import field
from typing import Literal, NamedTuple

from grader.program.counters import Pace
from grader.program.syntax import Function, Node, Site, Try, record
from grader.program.values import FIXED, Closure, Const, Items, Origin, Value

COUNTERS = ("range()", "itertools.count()", "tqdm.trange()")


class Change(NamedTuple):
    """What was done to a counter. `next` is as in `depth + 1`, wherever that goes."""

    kind: Literal["count", "next", "reset"]
    by_number: bool
    context: "Context"
    depth: int  # how many of the branches and loops around it may not be taken
    clears_a_variable: bool = False  # as opposed to a field or a key


@record
class Bound:
    """A comparison of something that grows with a limit."""

    counter: str
    name: str
    limit: Value
    at: Site
    context: "Context"
    pace: Pace | None = None  # None if no loop around counts with that name itself
    changes: Sequence[Change] = ()  # to its counter, later ones too
    exceeded: bool = False  # the test holds once the limit is reached, as opposed to until then
    conditional: bool = False  # it ends a loop only together with a test of the model's answer


@record
class Repetition:
    """One run of a loop, or of a function that calls itself."""

    at: Site
    over: Value | None = None  # what a `for` loop goes through
    exits: Origin = FIXED  # what its ending depends on
    tests: list[Node] = field(default_factory=list)  # those of its tests that look at a model's answer
    skips_after: float = math.inf  # the time from which a model's answer may start the next pass early
    continues: bool = False  # it can go round again
    activation: "Activation | None" = None  # of the function that it is in
    time_limit: Value | None = None  # in seconds, on the whole loop
    paces: dict[str, Pace] = field(default_factory=dict)
    depth: int = 0  # how many branches and loops are around its body, itself included
    feeds_back: bool = False  # a pass leaves a model's text for the next
    replaced: Origin = FIXED  # what its variables held before a pass put a model's text in their place
    own_names: Sequence[str] = ()  # the variables that each pass has for itself
    only_retries: bool = False  # it goes round only after an exception
    is_timer: bool = False
    is_unconditional: bool = False  # of a recursion: no branch is around the call

    @property
    def is_recursion(self) -> bool:
        return self.activation is not None and self.activation.recursion is self


@record
class Activation:
    """One run of a function."""

    closure: Closure | None
    returns: list[Value] = field(default_factory=list)
    yields: Items | None = None
    guards: Origin = FIXED  # what the branches that are open in this function depend on
    exits: Origin = FIXED  # what its returns depend on
    recursion: Repetition | None = None
    remoteness: int = 0  # calls since the last function that has to do with agents
    attempts: list[Try] = field(default_factory=list)  # those whose body is running
    aliases: dict[str, str] = field(default_factory=dict)  # the field or key that a variable was read from
    depth: int = 0  # how many branches and loops are around its body


FrameKind = Literal["entry", "call", "branch", "handler", "loop", "label"]


class Context:
    """A frame, and through `parent` all those around it."""

    __slots__ = ("at", "case", "entry", "kind", "label", "leaves", "origin", "parent", "presence", "sole", "subject")

    def __init__(
        self,
        parent: "Context | None",
        kind: FrameKind,
        at: Site,
        subject: object = None,
        origin: Origin = FIXED,
        presence: Literal["always", "on", "off"] = "always",
    ) -> None:
        self.parent = parent
        self.kind = kind
        self.at = at
        self.subject = subject  # an entry's name, a call's Activation, a loop's Repetition, or the caller's label
        self.origin = origin  # of a branch's test
        self.leaves = False  # a branch that ends in a break or a return
        self.sole = False  # the side of a branch that a loop must take in order to go on
        self.entry: Context = parent.entry if parent else self
        self.label: object = subject if kind == "label" else parent and parent.label  # the innermost
        self.case: object = None if kind == "label" else parent and parent.case  # the caller's name for a branch
        inherits = parent is not None and (presence == "always" or parent.presence == "off")
        self.presence: Literal["always", "on", "off"] = parent.presence if parent and inherits else presence

    @property
    def depends_on(self) -> Origin:
        """The origin of a branch's test, or of what a loop goes through."""
        return self.subject.over.origin if isinstance(self.subject, Repetition) and self.subject.over else self.origin

    def frames(self) -> Iterator["Context"]:
        """From the innermost outwards."""
        frame: Context | None = self
        while frame:
            yield frame
            frame = frame.parent

    def loops(self) -> Iterator[Repetition]:
        for frame in self.frames():
            if isinstance(frame.subject, Repetition):
                yield frame.subject
            elif isinstance(frame.subject, Activation) and frame.subject.recursion:
                yield frame.subject.recursion

    def functions(self) -> Iterator[Function]:
        for frame in self.frames():
            if isinstance(frame.subject, Activation) and frame.subject.closure:
                yield frame.subject.closure.function


def is_number(value: Value) -> bool:
    return isinstance(value, Const) and isinstance(value.value, (int, float)) and not isinstance(value.value, bool)
