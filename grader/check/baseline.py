"""Finds what each system was before a change, and which of its one-way doors are new."""

from collections.abc import Iterator, Sequence

from grader.check.standing import Standing
from grader.facts import REACHES, Action, System
from grader.scoring.oversight import APPROVAL_WORDS, ONE_WAY, OverseenAction


def predecessors(before: Sequence[Standing], after: Sequence[Standing]) -> dict[str, Standing]:
    """By the id of the later system. One that was moved or renamed is known by its agents and tools."""
    gone = {old.system.id: old for old in before}
    found = {new.system.id: gone.pop(new.system.id) for new in after if new.system.id in gone}
    for new in after:
        if new.system.id not in found and gone:
            names = _names(new.system)
            closest = max(gone.values(), key=lambda old: len(names & _names(old.system)))
            if names & _names(closest.system):
                found[new.system.id] = gone.pop(closest.system.id)
    return found


def new_doors(before: Sequence[OverseenAction], after: Sequence[OverseenAction]) -> Iterator[OverseenAction]:
    """Each earlier door accounts for one later one, so a second of the same name is new."""
    unused = [door.action for door in before]
    names = {action.name for action in unused}

    def claim(door: OverseenAction) -> tuple[bool, int]:
        """Doors that kept their names choose first, and of those the freest, which fewer can account for."""
        return door.action.name not in names, min(REACHES.index(effect.reach) for effect in door.action.effects)

    for door in sorted(after, key=claim):
        if earlier := [action for action in unused if _accounts_for(action, door.action)]:
            unused.remove(max(earlier, key=lambda action: _likeness(action, door.action)))
        else:
            yield door


def _likeness(old: Action, new: Action) -> tuple[bool, bool]:
    return old.name == new.name, old.agent == new.agent


def _names(system: System) -> set[str]:
    return {fact.name for fact in (*system.agents, *system.actions)}


def _accounts_for(old: Action, new: Action) -> bool:
    approvals = list(APPROVAL_WORDS)
    # Code can do anything under any name, whereas a tool of another name may send or delete something else.
    only_runs_code = {effect.kind for effect in new.effects} & ONE_WAY == {"runs_code"}
    if (old.name != new.name and not only_runs_code) or approvals.index(new.approval) < approvals.index(old.approval):
        return False
    return all(
        any(was.kind == effect.kind and REACHES.index(was.reach) <= REACHES.index(effect.reach) for was in old.effects)
        for effect in new.effects
        if effect.kind in (*ONE_WAY, "unknown")
    )
