"""What a reader finds. A reader makes systems from files that the evaluator doesn't run, such as a CI job."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from grader.extract.project.survey import Survey
from grader.facts import Facts, FrameworkUse, LeftOut, Place, System, Unread

CI_FOLDERS = (".github/", ".gitlab/", ".circleci/", ".buildkite/", ".ci/")


class Found(NamedTuple):
    systems: Sequence[System] = ()  # the main one first
    frameworks: Sequence[FrameworkUse] = ()
    accounted_for: Sequence[str] = ()  # files that were understood in full, with an agent or without, and give no lead
    model_calls: Sequence[Place] = ()
    unread: Sequence[Unread] = ()
    left_out: Sequence[LeftOut] = ()


# It is given the paths of the shipped files, and later those of the demos if no agent ships.
Reader = Callable[[Survey, Sequence[str]], Found]


def with_found(facts: Facts, found: Sequence[Found], is_main_named: bool = False) -> Facts:
    """Unless the user named the main system, it is the one with the most tools of those that each reader puts first."""
    groups = [group for group in (facts.systems, *(each.systems for each in found)) if group]
    groups = groups if is_main_named else sorted(groups, key=lambda group: -len(group[0].actions))
    systems = [_by_its_folder(system) for group in groups for system in group]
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


def _by_its_folder(system: System) -> System:
    """A script that lies with the CI jobs is automation, whether it builds its agent or starts one."""
    return system.model_copy(update={"automation": True}) if system.entry.path.startswith(CI_FOLDERS) else system
