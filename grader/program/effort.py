"""Decides which calls are worth following, so that the work stays in proportion to the agents' own code.

A run starts with the full allowances. After `FULL_STEPS` it goes on with the reduced ones, so that it still comes to
every entry point.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from grader.program.context import Activation
from grader.program.syntax import Definition, Function
from grader.program.values import Closure, Instance, Origin, Scope, Value, is_steered, options_of


class Allowance(NamedTuple):
    reach: int  # calls away from code that has to do with agents
    steps: int  # for all the calls of one function together
    size: int  # of a function, in bytes


# For calls that carry a model's text or a framework's object, and for the others.
FULL = Allowance(16, 1800, 10**6), Allowance(3, 150, 5000)
REDUCED = Allowance(2, 20, 10**6), Allowance(1, 5, 600)
FULL_STEPS = 7_000
MAX_CHARGE = 720  # with effort to spare, even a long function is followed three times
INITIALISER_SHARE = 4


class Summary(NamedTuple):
    """What an earlier call gave, and between which of the host's times it ran."""

    result: Value
    since: int
    until: int


class Plan(NamedTuple):
    step: Summary | Literal["follow", "skip"]
    account: tuple[Function, bool]
    remoteness: int


class Effort:
    def __init__(self) -> None:
        self.tracing = 0  # above zero, a tool's body or a hook is running, and every call matters
        self._spent: Counter[tuple[Function, bool]] = Counter()
        self._leading: dict[tuple[Instance, int], set[str]] = {}
        self._summaries: dict[tuple[Function, bool], Summary] = {}

    def plan(self, closure: Closure, origin: Origin, caller: Activation, steps_taken: int) -> Plan:
        function, scope, steered = closure.function, closure.scope, is_steered(origin)
        relevant = is_relevant(function, scope) or any(source.kind == "object" for source in origin)
        relevant = relevant or function.name in self._leading_methods(closure.receiver)
        nested = scope.parent is not None and bool(scope.module.relevant_words)
        traced = relevant or nested or steered or self.tracing > 0 or reads_traced_field(closure)
        allowance = (REDUCED if steps_taken > FULL_STEPS else FULL)[not traced]
        account = (function, steered)
        remoteness = 0 if relevant else caller.remoteness + 1
        initialises = function.name == "__init__"
        if self._spent[account] > allowance.steps * (INITIALISER_SHARE if initialises else 1):
            return Plan(self._summaries[account], account, remoteness)
        too_far = remoteness > allowance.reach * (2 if self.tracing else 1)
        too_long = len(function.source) > allowance.size and not initialises
        return Plan("skip" if too_far or too_long else "follow", account, remoteness)

    def _leading_methods(self, holder: Value | None) -> set[str]:
        """Of an object that was handed a model's client, and so needn't import one: the methods that lead to it."""
        if not isinstance(holder, Instance) or holder.cls.scope.module.relevant_words:
            return set()
        if (key := (holder, len(holder.fields))) not in self._leading:
            held = (each for value in holder.fields.values() for each in options_of(value))
            clients = (each for each in held if isinstance(each, Instance) and each.cls.scope.module.relevant_words)
            names = {m.function.name for each in clients for m in _methods(each) if is_relevant(m.function, m.scope)}
            names.discard("__init__")
            waiting = [method.function for method in _methods(holder)] if names else []
            leading = self._leading[key] = set()
            while found := {method for method in waiting if not names.isdisjoint(method.words)}:
                waiting = [method for method in waiting if method not in found]
                leading.update(method.name for method in found if method.name != "__init__")
                names |= leading
        return self._leading[key]

    def charge(self, plan: Plan, steps: int, summary: Summary) -> None:
        """A call in which little happened does not replace the summary of one in which much did."""
        self._spent[plan.account] += min(steps, MAX_CHARGE)
        earlier = self._summaries.get(plan.account, summary)
        if summary.until - summary.since >= (earlier.until - earlier.since) // 2:
            self._summaries[plan.account] = summary


def is_relevant(definition: Definition, scope: Scope) -> bool:
    words = scope.module.relevant_words
    return bool(words) and not words.isdisjoint(definition.words)


def reads_traced_field(method: Closure) -> bool:
    receiver = method.receiver
    if not isinstance(receiver, Instance) or not receiver.origin:
        return False
    if receiver.base and receiver.base.origin:
        return True
    return any(value.origin and name in method.function.words for name, value in receiver.fields.items())


def _methods(instance: Instance) -> Iterator[Closure]:
    members = (member for cls in instance.cls.ancestry for member in (cls.members or {}).values())
    return (member for member in members if isinstance(member, Closure))
