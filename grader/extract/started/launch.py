"""One start of an agent: what it is given, where it runs, and who can set it off."""

import datetime
from dataclasses import dataclass
from typing import Literal

from grader.extract.given import Given
from grader.extract.started.options import Chosen
from grader.facts import Cap, Fact, Gate, OpenEnd, Place, Trigger
from grader.frameworks.catalog import Framework

# host: the user's machine, or a runner of their own. hosted: a CI service's. unknown: a runner that may be either.
Machine = Literal["host", "hosted", "container", "unknown"]
NEWEST = datetime.date(9000, 1, 1)  # the date of a target that has none


@dataclass(frozen=True)
class Launch:
    framework: Framework | None  # None for an agent that has no data
    command: str  # the program or the CI action
    place: Place
    name: str = ""  # of the job, target or function that it is in
    arguments: tuple[Given, ...] = ()
    environment: tuple[Given, ...] = ()
    options: tuple[Chosen, ...] = ()  # those that an action or the surroundings add
    version: str | None = None  # of the agent, where it is pinned
    date: datetime.date | None = None  # of the release that is started, where that is not the commit's
    machine: Machine = "host"
    has_terminal: bool = False
    caps: tuple[Cap, ...] = ()  # on the agent itself
    outer_caps: tuple[Cap, ...] = ()  # on the job, which hold however often the agent is started
    restart: Fact | None = None  # a loop with no bound that starts it again
    discards_output: bool = False
    captures_output: bool = False  # a program takes it, and may not pass it on
    may_be_restarted: bool = False  # a program calls it inside a `while` loop, which may only wait for new tasks
    triggers: tuple[Trigger, ...] = ()
    related: tuple[Place, ...] = ()  # other lines that name the program
    gates: tuple[Gate, ...] = ()  # of the program around it
    open_ends: tuple[OpenEnd, ...] = ()
