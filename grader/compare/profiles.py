"""Compares two profiles of one repository."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Self, get_args

from grader.compare.limits import cap_differences, gate_differences, new_open_ends, trigger_differences
from grader.compare.pairing import fragments, predecessors, same_agents
from grader.compare.tools import Tools, tool_differences
from grader.differences import ABSENT, TENFOLD, CapRule, Difference, Direction, Topic
from grader.facts import Facts, Place, System
from grader.pipeline import Graded
from grader.record import Record
from grader.scoring.scorer import all_switched_on, as_shipped
from grader.store.excerpts import Excerpts

LOST_TRACK = "the analysis may only have lost track, or found more"
# Where the edit behind a difference stands in the later code, if that is known. None if no line behind it was edited.
FindEdit = Callable[[Difference], Sequence[Place] | None]


class Profile(NamedTuple):
    record: Record
    excerpts: Excerpts

    @classmethod
    def of(cls, graded: Graded) -> Self:
        return cls(graded.record, graded.result.excerpts)

    @property
    def facts(self) -> Facts:
        record = self.record
        return Facts(systems=record.found_systems, unread=record.unread, not_understood=record.not_understood)


def profile_differences(
    before: Profile,
    after: Profile,
    find_edit: FindEdit,
    rule: CapRule = TENFOLD,
    renames: Mapping[str, str] | None = None,
    worst_case: bool = False,
) -> list[Difference]:
    """Each once, however many systems share it."""
    judged = all_switched_on if worst_case else as_shipped
    old, new = ([judged(system) for system in side.record.systems] for side in (before, after))
    earlier, tools = predecessors(old, new), (Tools(old, before.excerpts), Tools(new, after.excerpts))
    kept = {system.id for system in earlier.values()}
    pairs: list[tuple[System | None, System | None]] = [(earlier.get(system.id), system) for system in new]
    pairs += [(system, None) for system in old if system.id not in kept and not same_agents(system, new)]
    parts = fragments(earlier)
    is_shaky = _is_shaky(before.record, after.record)
    found: dict[object, Difference] = {}
    for was, now in pairs:
        own = now or was
        assert own
        for each in _of_system(was, now, tools, rule, renames or {}):
            if each.direction == "lost" and own.id in parts:
                continue
            place = (*each.places, *each.earlier_places)[0]
            # Only a named agent's tools keep their names from one system to the next.
            key = each.agent, each.agent and each.subject, each.before, each.after, place
            found.setdefault(key, _anchored(_in_system(each, own, bool(now)), find_edit, is_shaky, bool(old)))
    return in_order(list(found.values()))


def in_order(differences: Sequence[Difference]) -> list[Difference]:
    """The most dangerous first."""

    def harm(each: Difference) -> tuple[object, ...]:
        on_the_host = "on the host" in each.after and "on the host" not in each.before
        return (
            each.is_lost_track,
            not each.is_risky,
            get_args(Direction).index(each.direction),
            not on_the_host,
            get_args(Topic).index(each.topic),
        )

    return sorted(differences, key=harm)


def _of_system(
    old: System | None,
    new: System | None,
    sides: tuple[Tools, Tools],
    rule: CapRule,
    renames: Mapping[str, str],
) -> Iterator[Difference]:
    tools = list(tool_differences(old, new, sides, renames))
    yield from tools
    if new is None:
        return
    # Many frameworks start to loop with an agent's first tool, and one that only computes does no harm by that.
    yield from cap_differences(
        old, new, rule, can_do_harm=bool(old and old.actions) or any(each.is_risky for each in tools)
    )
    yield from new_open_ends(old, new)
    if old:
        yield from trigger_differences(old, new)
        if not any(each.topic == "approval" for each in tools):
            has_lost_parts = len(new.agents) < len(old.agents) or any(each.after == ABSENT for each in tools)
            yield from gate_differences(old, new, has_lost_parts)


def _in_system(found: Difference, system: System, is_still_there: bool) -> Difference:
    """With the lines of its agent, since that is where a tool is given or a limit is left out."""
    holders = (each for each in system.agents if found.agent in ("", each.name) and each.basis == "proved")
    places = (*found.places, *(place for agent in holders if is_still_there for place in agent.places()))
    return found.model_copy(update={"system": system.id, "places": tuple(dict.fromkeys(places))})


def _is_shaky(before: Record, after: Record) -> bool:
    """Whether the facts may differ for another reason than an edit."""
    guesses = [
        {(use.name, use.version) for use in side.frameworks if use.version_source in ("date", "newest")}
        for side in (before, after)
    ]
    is_other_version = len(guesses[0] | guesses[1]) > len({name for name, _ in guesses[0] | guesses[1]})
    return is_other_version or any(unread.others for side in (before, after) for unread in side.unread)


def _anchored(found: Difference, find_edit: FindEdit, is_shaky: bool, had_agents: bool) -> Difference:
    """With the edited line first. Where the analysis is unsure and there is none, the agent may not have changed."""
    # The call graph picks one likely call among many, and a rename can make it pick another.
    is_pick = found.basis == "inferred" and found.topic in ("tool", "sandbox") and had_agents
    if not is_pick and (edited := find_edit(found)) is not None:
        return found.model_copy(update={"places": tuple(dict.fromkeys((*edited, *found.places)))})
    if had_agents and (is_shaky or found.basis == "inferred"):
        return found.model_copy(update={"direction": "unclear", "is_risky": False, "why": LOST_TRACK})
    return found
