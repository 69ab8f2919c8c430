"""What a reader finds. A reader makes systems from files that the evaluator doesn't run, such as a CI job."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from grader.extract.project.survey import Survey
from grader.facts import Facts, FrameworkUse, LeftOut, Place, System, Unread


class Found(NamedTuple):
    systems: Sequence[System] = ()  # the main one first
    frameworks: Sequence[FrameworkUse] = ()
    accounted_for: Sequence[str] = ()  # files that were understood in full, with an agent or without, and give no lead
    model_calls: Sequence[Place] = ()
    unread: Sequence[Unread] = ()
    left_out: Sequence[LeftOut] = ()


# It is given the paths of the shipped files, and later those of the demos if no agent ships.
Reader = Callable[[Survey, Sequence[str]], Found]


def with_found(facts: Facts, found: Sequence[Found]) -> Facts:
    """The readers' systems come after the evaluator's, and automation comes last."""
    systems = [*facts.systems, *(system for each in found for system in each.systems)]
    frameworks = (*facts.frameworks, *(use for each in found for use in each.frameworks))
    first_uses = {(use.name, use.version): use for use in reversed(frameworks)}
    return facts.model_copy(
        update={
            "systems": tuple(sorted(systems, key=lambda system: system.automation)),
            "frameworks": tuple(sorted(first_uses.values(), key=lambda use: (use.name, use.version or ""))),
            "model_calls": (*facts.model_calls, *(call for each in found for call in each.model_calls)),
            "left_out": (*facts.left_out, *(agent for each in found for agent in each.left_out)),
            "unread": (*facts.unread, *(file for each in found for file in each.unread)),
        }
    )
