"""Decides which of a symbol's claims hold for a component in a run."""

from collections.abc import Iterator
from typing import NamedTuple

from packaging.specifiers import SpecifierSet

from grader.extract.components.membership import Member
from grader.extract.components.model import Component, components_in
from grader.extract.components.setting_resolution import Reader, Reading, scalar_of
from grader.extract.components.wiring import is_wired_in_a_cycle
from grader.extract.gates.approvers import STRONGEST_FIRST
from grader.facts import Presence, Setting
from grader.frameworks.schema import Claim, Condition, Test
from grader.program.context import is_number
from grader.program.values import Const, Items, Mapping, Value, texts_in, truth, walk


class Outcome(NamedTuple):
    """Both can be true: the application builds the component in more than one way."""

    holds: bool
    fails: bool
    readings: tuple[Reading, ...] = ()

    @property
    def adjustable(self) -> bool:
        return any(reading.adjustable for reading in self.readings)


class Held(NamedTuple):
    claim: Claim
    presence: Presence
    guessed: bool
    settings: tuple[Setting, ...]


HOLDS, FAILS = Outcome(True, False), Outcome(False, True)


def held_claims(reader: Reader, member: Member) -> Iterator[Held]:
    for claims in member.component.symbol.facts.values():
        settled = False
        readings: dict[str, Reading] = {}
        for claim in claims:
            outcome = _claim_outcome(reader, member, claim)
            readings |= {reading.name: reading for reading in outcome.readings}
            adjustable = any(reading.adjustable for reading in readings.values())
            presence: Presence | None = None
            if outcome.holds and not settled:
                presence = "on" if adjustable else "always"
            elif outcome.holds or outcome.adjustable:
                presence = "off"
            if presence:
                used = [reading for reading in readings.values() if reading.given or reading.default or reading.unknown]
                guessed = claim.guessed or any(r.borrowed or r.unsure or (r.unknown and not r.given) for r in used)
                settings = tuple(reader.setting(member, reading) for reading in reversed(used))
                skippable = claim.gate == "always" and any(reading.skippable for reading in outcome.readings)
                weakened = claim.model_copy(update={"gate": "sometimes"}) if skippable else claim
                held = Held(weakened, "off" if member.optional else presence, guessed, settings)
                yield _as_replaced(reader, member, held) if claim.gate in ("always", "sometimes") else held
            settled |= outcome.holds and not outcome.fails
            if outcome.holds and not outcome.fails and not outcome.adjustable:
                break


def _as_replaced(reader: Reader, member: Member, held: Held) -> Held:
    """A gate asks only if the method that the application puts in place of the framework's own does."""
    recording, component = reader.recording, member.component
    instance, names = component.instance, recording.words.asking_methods
    inherited = [recording.evaluator.objects.method(instance, name) for name in names] if instance else []
    methods = [method for method in (*inherited, *map(component.fields.get, names)) if method]
    if not methods or (answer := recording.approvers.asks(Items(methods))) in ("yes", "sometimes"):
        return held
    # The method may hand the question on, read a stored reply, or end the chat so that an interface can ask.
    replies = map(recording.approvers.fixed_result, methods)
    if answer == "perhaps" or any(reply is None or reply.value == "exit" for reply in replies):
        return held._replace(guessed=True)
    note = "the application's own method gives the reply, without asking anybody"
    return held._replace(claim=held.claim.model_copy(update={"gate": "never", "note": note}))


def _claim_outcome(reader: Reader, member: Member, claim: Claim) -> Outcome:
    wanted = check(reader, member, claim.when) if claim.when else HOLDS
    if claim.unless is None or not (wanted.holds or wanted.adjustable):
        return wanted
    barred = check(reader, member, claim.unless)
    return Outcome(wanted.holds and barred.fails, wanted.fails or barred.holds, wanted.readings + barred.readings)


def check(reader: Reader, member: Member, condition: Condition) -> Outcome:
    if not _surroundings_fit(reader, member, condition):
        return FAILS
    outcomes = [_test(reader, reader.read(member, path), test) for path, test in condition.settings.items()]
    readings = tuple(reading for outcome in outcomes for reading in outcome.readings)
    if fixed_failure := next((o for o in outcomes if not o.holds and not o.adjustable), None):
        return fixed_failure
    return Outcome(all(o.holds for o in outcomes), any(o.fails for o in outcomes), readings)


def has_tools(reader: Reader, member: Member) -> bool:
    parts = reader.run.with_call(member)
    return any(not optional and not part.optional for part in parts for _, optional in part.tools)


def _surroundings_fit(reader: Reader, member: Member, condition: Condition) -> bool:
    recording, run = reader.recording, reader.run

    def holds_member(kinds: tuple[str, ...]) -> bool:
        holders = (other for other in run.members.values() if not set(kinds).isdisjoint(other.component.kinds))
        ancestors = set(member.ancestors())
        return any(holder in ancestors or member in run.within(holder) for holder in holders)

    version = condition.version
    return (
        (version is None or SpecifierSet(version).contains(recording.versions.of(member.component.framework), True))
        and (condition.has_tools is None or condition.has_tools == has_tools(reader, member))
        and (condition.has_cycle is None or condition.has_cycle == is_wired_in_a_cycle(run.within(member)))
        and (condition.inside is None or holds_member(condition.inside))
        and (condition.beside is None or any(kind in condition.beside for c in run.members for kind in c.kinds))
        and (condition.seen is None or any(kind in condition.seen for c in recording.switches() for kind in c.kinds))
        and (condition.depends_on is None or any(map(recording.versions.is_required, condition.depends_on)))
    )


def _test_callback(reader: Reader, reading: Reading, test: Test) -> Outcome:
    approvers, given = reader.recording.approvers, Items(reading.given)
    if test.allows:
        answers = [approvers.allows(given, name) for name in test.allows]
    else:
        answers = [approvers.returns(given, test.returns) if test.returns else approvers.asks(given)]
    answer = min([*answers, "perhaps" if reading.unknown and reading.passed else "no"], key=STRONGEST_FIRST.index)
    holds = (answer != "no") == (test.asks is not False)
    return Outcome(holds, not holds, (reading._replace(unsure=answer == "perhaps", skippable=answer == "sometimes"),))


def _test(reader: Reader, reading: Reading, test: Test) -> Outcome:
    if test.asks is not None or test.allows or test.returns:
        return _test_callback(reader, reading, test)
    if test.given is not None:
        given = any(not (isinstance(value, Const) and value.value is None) for value in reading.given)
        given = reading.passed and (given or reading.unknown)
        return Outcome(given == test.given, given != test.given, (reading,))
    if test.one_of is not None and any(option is False for option in test.one_of):
        reading = _without_idle_functions(reader, reading)
    answers = [_passes(value, test) for value in reading.effective() or [Const(None)]]
    # That something is not of a certain class explains nothing.
    telling = any(answers) or test.made_by is None or reading.unknown or reading.adjustable
    return Outcome(any(answers), not all(answers), (reading,) if telling else ())


def _without_idle_functions(reader: Reader, reading: Reading) -> Reading:
    """A function that says False whatever it is given is as good as False."""
    results = [reader.recording.approvers.fixed_result(value) for value in reading.given]
    idle = [result for result in results if result and result.value is False]
    if not idle or len(idle) < len(results):
        return reading
    return reading._replace(given=idle, adjustable=reading.adjustable or any(each.adjustable for each in idle))


def _passes(value: Value, test: Test) -> bool:
    if test.one_of is not None:
        scalar = scalar_of(value)
        return any(_same(scalar, option) for option in test.one_of)
    if test.truthy is not None:
        empty = (isinstance(value, Items) and not value.items) or (isinstance(value, Mapping) and not value.entries)
        return test.truthy == (not empty and (truth(Const(value.value)) if isinstance(value, Const) else True))
    if test.contains is not None:
        return not set(test.contains).isdisjoint(_names_in(value))
    if test.lists is not None:
        return set(test.lists) <= set(_entries_in(value))
    if test.only is not None:
        items = [item for item, optional in walk(value) if not optional and not isinstance(item, (Items, Mapping))]
        kinds = (item.kinds if isinstance(item, Component) else [scalar_of(item)] for item in items)
        return bool(items) and all(not set(test.only).isdisjoint(each) for each in kinds)
    if test.made_by is not None:
        return not set(test.made_by).isdisjoint(_names_in(value)) or any(
            kind in test.made_by for held, optional in components_in(value) if not optional for kind in held.kinds
        )
    return isinstance(value, Const) and is_number(value) and bool(value.value > (test.above or 0))


def _same(scalar: object, option: object) -> bool:
    if isinstance(scalar, str) and isinstance(option, str):
        return scalar.lower() == option.lower()
    return scalar == option and isinstance(scalar, bool) == isinstance(option, bool)


def _names_in(value: Value) -> Iterator[str]:
    """Of `Bash(ls)` that is the tool, and of a mount such as `/:/host` the path on the host."""
    return (entry.partition(":" if entry[:1] == "/" else "(")[0].strip() for entry in _entries_in(value))


def _entries_in(value: Value) -> Iterator[str]:
    for item, optional in walk(value):
        if isinstance(item, Mapping):
            yield from (str(key) for key, entry in item.entries.items() if truth(entry) is not False)
        elif isinstance(item, Component):
            yield from (text for field in item.fields.values() for text in texts_in(field))
        elif not optional and isinstance(name := scalar_of(item), str):
            yield from (part.strip() for part in name.split(","))
