"""The format of a framework's named tools, which come in sets and which it rates by risk."""

from grader.datafiles import Strict
from grader.facts import EffectKind, OutsideText, Reach


class RatedTools(Strict):
    """Tools of one toolset that do the same and have the same risk."""

    names: tuple[str, ...]  # by which the model calls them
    toolset: str
    risk: str  # in the framework's own words
    action: EffectKind
    reach: Reach = "outside"
    note: str
    brings: OutsideText | None = None
    rated_by_call: bool = False  # some calls have this risk, and the others wait for a person


class Declaration(Strict):
    """How code declares a tool: a call that is given its name first, and these keywords."""

    call: str
    toolset: str
    risk: str


class Toolsets(Strict):
    chosen_by: str  # the setting that lists the toolsets which are on
    default: frozenset[str]  # those that are on where it is not given
    without: str  # the setting that lists single tools which are off
    unasked: frozenset[str]  # the risks that pass the agent's gate
    declared_by: Declaration
    tools: tuple[RatedTools, ...]
