"""Comparisons of a counter, a cost or a clock with its bound, and what the program does to such counters."""

from collections import defaultdict
from itertools import islice, takewhile
from typing import NamedTuple

from grader.program import syntax as s
from grader.program.base_evaluator import BaseEvaluator
from grader.program.context import Bound, Change, Context, Repetition, is_number
from grader.program.counters import Pace, adds_steps, is_count, is_length, stepped_in, word_of
from grader.program.operators import ORDERINGS, settled
from grader.program.values import COUNTED, FIXED, Const, Opaque, Origin, Source, Value, is_steered, options_of

SPAN = " span"  # the field of a time that says how far ahead it was set
MAX_CHANGES = 40  # that are kept of one word


class Side(NamedTuple):
    """Of a comparison."""

    node: s.Node
    value: Value
    word: str
    pace: Pace | None
    signs: str  # with which the file steps its word

    @property
    def is_counter(self) -> bool:
        return bool(self.pace or self.signs) or self.value.origin >= COUNTED

    @property
    def rank(self) -> tuple[bool, ...]:
        """How much more like the counter it is than like the bound."""
        is_fixed = type(self.value) is Const and self.value.value not in (0, 1)
        is_counted = bool(self.pace) or self.value.origin >= COUNTED
        is_deadline = isinstance(self.value, Opaque) and SPAN in self.value.fields
        return type(self.node) is not s.Constant, is_counted, not is_deadline, bool(self.signs), not is_fixed


class Limits:
    def __init__(self, evaluator: BaseEvaluator) -> None:
        self.evaluator = evaluator
        self._changes: dict[str, list[Change]] = defaultdict(list)
        self._started: dict[Value, Change] = {}  # where the clock was read from which a time is measured

    def note_assignment(self, node: s.Assign, value: Value) -> None:
        if self._is_time(value):
            self._started.setdefault(value, Change("reset", True, *self._here()))
        if isinstance(node.value, s.Arithmetic) and is_count(node):
            self._note(word_of(node), Change("count", adds_steps(node.value), *self._here()))
        elif isinstance(node.value, s.Constant):
            if node.value.value == 0:
                self._note(word_of(node), Change("reset", True, *self._here(), isinstance(node.target, s.Name)))
        elif isinstance(node.target, s.Name) and (word := word_of(node.value)):
            self.evaluator.activation.aliases[node.target.name] = word

    def _here(self) -> tuple[Context, int]:
        return self.evaluator.context, self.evaluator.uncertain

    def _note(self, word: str, change: Change) -> None:
        changes = self._changes[word]
        changes.append(change)
        del changes[:-MAX_CHANGES]

    def note_arithmetic(self, node: s.Arithmetic, left: Value, right: Value) -> Value | None:
        """Gives the result if it is a time."""
        if node.operator in ("+", "-") and getattr(node.right, "value", None) == 1:
            word = word_of(node)
            self._note(self.evaluator.activation.aliases.get(word, word), Change("next", True, *self._here()))
        if not (isinstance(left, Opaque) and self._is_time(left)):
            return None
        time = Opaque(left.name)
        if node.operator == "+":
            time.fields[SPAN] = right
        if starts := [self._started[start] for start in (*options_of(right), left) if start in self._started]:
            self._started[time] = starts[0]
        return time

    def _is_time(self, value: Value) -> bool:
        return type(value) is Opaque and value.name.startswith(self.evaluator.idioms.clocks)

    def _side(self, node: s.Node, value: Value) -> Side:
        evaluator, written = self.evaluator, "" if is_length(node) else word_of(node)
        if any(map(self._is_time, options_of(value))):
            return Side(node, value, "", "clock", "")
        pace = next((loop.paces[written] for loop in evaluator.context.loops() if written in loop.paces), None)
        word = written if pace else evaluator.activation.aliases.get(written, written)
        stepped = stepped_in(evaluator.scope.module.source) if word else frozenset()
        signs = "".join(sign for sign in "+-" if not stepped.isdisjoint((sign + word, sign + written)))
        return Side(node, value, word, pace, signs)

    def of(self, node: s.Comparison, left: Value, right: Value) -> Origin:
        """Marks a comparison that may end a loop once something has grown enough."""
        is_ordering = node.operator in ORDERINGS
        if not (is_ordering or node.operator in ("==", "!=")):
            return FIXED
        if any(type(value) is Const and not is_number(value) for value in (left, right)):
            return FIXED
        first, second = self._side(node.left, left), self._side(node.right, right)
        counter, bound, past = (second, first, "<") if second.rank > first.rank else (first, second, ">")
        is_past = node.operator == "==" or node.operator.startswith(past)
        limit = bound.value.fields.get(SPAN, bound.value) if isinstance(bound.value, Opaque) else bound.value
        numbers = [option.value for option in options_of(limit) if isinstance(option, Const) and is_number(option)]
        is_floor = numbers == [0] or (numbers == [1] and counter.signs == "-")
        if is_floor and type(bound.node) is s.Constant:
            return self.countdown(counter, node.at, node.operator == "==" or (is_ordering and not is_past))
        if numbers and max(numbers) <= (0 if is_ordering or type(bound.node) is not s.Constant else 1):
            return FIXED
        if not (counter.is_counter or (is_ordering and self._may_grow(counter, bool(numbers)))):
            return FIXED
        return (
            FIXED if not numbers and is_steered(limit.origin) else self._mark(counter, bound, limit, node.at, is_past)
        )

    def _may_grow(self, counter: Side, is_known: bool) -> bool:
        """Of something that nothing here counts: a field that another file may change, a length, a library's figure."""
        if type(counter.value) is Const:
            return isinstance(counter.node, s.Attribute) and counter.value.value == 0 and not counter.value.adjustable
        if is_steered(counter.value.origin) and not is_length(counter.node):  # a score that a model gave
            return counter.word.lower().endswith("tokens")
        context = self.evaluator.context
        return is_known or context.label is not None or any(context.loops())

    def left_over(self, node: s.Node, value: Value, at: s.Site) -> Origin:
        """Of a test such as `while left:` or `if not left:`."""
        return self.countdown(self._side(node, value), at, False) if value.origin >= COUNTED else FIXED

    def countdown(self, counter: Side, at: s.Site, ran_out: bool) -> Origin:
        start = settled(counter.value)
        numbers = [option.value for option in options_of(start) if isinstance(option, Const) and is_number(option)]
        if (
            "-" not in counter.signs
            or (numbers and max(numbers) <= 0)
            or not (numbers or counter.value.origin >= COUNTED)
        ):
            return FIXED
        return self._mark(counter, counter, start, at, ran_out)

    def _mark(self, counter: Side, other: Side, limit: Value, at: s.Site, exceeded: bool) -> Origin:
        names = s.dotted(counter.node) or counter.word, s.dotted(other.node)
        changes = self._changes[counter.word]
        if counter.pace == "clock":
            starts = (time for time in (other.value, counter.value) if time in self._started)
            changes = [self._started[time] for time in islice(starts, 1)]
        bound = Bound(*names, limit, at, self.evaluator.context, counter.pace, changes, exceeded)
        return frozenset([Source("limit", bound)])


def pace_in(bound: Bound, loop: Repetition | None) -> Pace:
    """How the bound's counter moved in a loop, or with none, in a graph."""
    # Clearing a variable `cost` leaves the field `self.cost` as it is.
    own = (change for change in bound.changes if not (change.clears_a_variable and "." in bound.counter))
    inside = [change for change in own if loop is None or loop in change.context.loops()]
    if bound.pace == "clock" and loop and inside:  # the time of one pass, or since the last success
        return "streak"
    counts = [change for change in inside if change.kind != "reset"]
    # The loop's own statements may count only failures, while a function that it calls counts the rest.
    if bound.pace and not (bound.pace == "streak" and any("call" in _kinds_between(each, loop) for each in counts)):
        return bound.pace
    if not counts:
        return "unknown"
    pace: Pace = "steady" if all(change.by_number for change in counts) else "amount"
    if all("handler" in _kinds_between(change, loop) for change in counts):
        return "streak"
    # A recursion or a graph counts on the branch that goes round.
    if loop is None or loop.is_recursion:
        return pace
    depths = (c.depth - _kinds_between(c, loop).count("loop") for c in counts if c.kind == "count")
    in_every_pass, is_reset = any(depth <= loop.depth for depth in depths), len(counts) < len(inside)
    if is_reset:
        return "occasional" if in_every_pass else "streak"
    return pace if in_every_pass else "occasional"


def _kinds_between(change: Change, loop: Repetition | None) -> list[str]:
    frames = takewhile(lambda frame: loop is None or frame.subject is not loop, change.context.frames())
    return [frame.kind for frame in frames]


def outlasts_inner_loop(bound: Bound, loop: Repetition) -> bool:
    """Whether a counter that an inner loop tests goes on counting from one pass of this loop to the next."""
    kinds = {change.kind for change in bound.changes if loop in change.context.loops()}
    return bound.pace == "clock" or ("count" in kinds and "reset" not in kinds)
