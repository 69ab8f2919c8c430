"""What the code says and where. Facts know nothing of levels."""

from collections.abc import Container, Iterator
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict

Scalar = str | bool | int | float | None

# "on" and "off" depend on a setting that ships that way; both count towards a grade's range.
Presence = Literal["always", "on", "off"]
# proved: values were followed from an entry point, or a configuration says so. inferred: the call graph says that it
# may happen. cited: a model says so, and quotes the lines. decided: a person says so.
Basis = Literal["proved", "inferred", "cited", "decided"]
FactKind = Literal["agent", "action", "loop", "gate", "output"]
EffectKind = Literal[
    "runs_code", "writes_files", "deletes", "reads_files", "network", "sends", "pays", "queries", "computes", "unknown"
]
# host: this machine is exposed. outside: it is protected, but something else is reachable. confined: nothing is.
Reach = Literal["host", "unknown", "outside", "confined"]
REACHES: tuple[Reach, ...] = get_args(Reach)  # from the most freedom to the least
# The most that a guessed effect could turn out to be: code that is run, a change to the host's files, or less.
WorstCase = Literal["runs_code", "host", "outside"]
WORST_CASES: tuple[WorstCase, ...] = get_args(WorstCase)  # from the gravest
Approval = Literal["allowed", "unknown", "sometimes", "asked", "denied"]
# What an open end could change: it may add tools or limits, make or undo a gate or a sandbox, or show steps.
Aspect = Literal["tools", "reach", "cap", "approval", "steps", "sandbox"]
Starter = Literal["anyone", "unknown", "signed_in", "operator", "schedule"]
STARTERS: tuple[Starter, ...] = get_args(Starter)  # from the most people to the fewest
# Where text that strangers wrote comes from.
OutsideText = Literal["web", "mail", "issues", "chat", "uploads"]
CapUnit = Literal["steps", "tokens", "cost", "seconds", "milliseconds"]
MODEL_CALL = "model call"  # the `construct_name` of an agent that the application writes around a bare call
EXPORT_SUFFIXES = (".json", ".yaml", ".yml", ".txt")  # of the files that a workflow export may be in
# The names of the notices that say what sort of repository it is.
PLATFORM_NOTICE, EXAMPLES_NOTICE = "platform", "examples"

UNNAMED_IN = "unnamed, in "  # shown before the name of an action that has none of its own


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Place(Frozen):
    """A path from the repository's root. `end_line` closes the whole call, loop or function."""

    path: str
    line: int
    end_line: int | None = None

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"

    def holds(self, other: "Place") -> bool:
        """Whether the other starts inside it."""
        return self.path == other.path and self.line <= other.line <= (self.end_line or self.line)


class Link(Frozen):
    """One place that a value came through, such as `default of the parameter rounds`."""

    place: Place
    note: str


class Setting(Frozen):
    """A raw setting. `set` with a value of None, `default` and `unknown` are three different things."""

    name: str
    value: Scalar = None
    source: Literal["set", "default", "unknown"]
    framework: str = ""
    framework_default: Scalar = None
    chain: tuple[Link, ...] = ()  # from the use back to the literal


class Fact(Frozen):
    name: str  # has no line number in it, so it survives edits
    place: Place
    note: str = ""  # in plain words, with no level: "no max_round given; AutoGen stops after 10"
    settings: tuple[Setting, ...] = ()
    related: tuple[Place, ...] = ()
    presence: Presence = "always"
    guessed: bool = False
    basis: Basis = "proved"

    def places(self) -> Iterator[Place]:
        yield self.place
        yield from (link.place for setting in self.settings for link in setting.chain)
        yield from self.related

    def all_settings(self) -> tuple[Setting, ...]:
        return self.settings


class Agent(Fact):
    """An agent, a team or a chain. `settings` has every setting that its framework gives a default."""

    framework: str  # "custom" for a hand-written one
    construct_name: str  # the framework's class or function
    role: Literal["agent", "team", "chain"] = "agent"
    members: tuple[str, ...] = ()


class Effect(Frozen):
    kind: EffectKind
    reach: Reach
    place: Place
    note: str = ""
    guessed: bool = False
    worst_case: WorstCase = "runs_code"


class Action(Fact):
    """A tool, an executor, or a path on which the program acts on what a model wrote."""

    agent: str = ""
    effects: tuple[Effect, ...]
    approval: Approval = "allowed"
    is_tool: bool = True  # False when the program only forwards the model's output, to a post or a file
    brings: OutsideText | None = None  # what it returns to the model
    has_name: bool = True  # False where the model calls it by no known name, and `name` says whose action it is
    toolset: str = ""
    risk: str = ""  # as its framework rates it, in the framework's own words

    def places(self) -> Iterator[Place]:
        yield from (effect.place for effect in self.effects)
        yield from super().places()


class Cap(Frozen):
    unit: CapUnit = "steps"
    setting: Setting  # source "default" is the framework's; "unknown" is a limit whose size is not known
    adjustable: bool = False


class Loop(Fact):
    """A choice that a model makes about the flow, once or repeatedly. The tightest cap holds."""

    repeats: bool = True
    caps: tuple[Cap, ...] = ()
    needs_person: bool = False  # a person must reply at every turn

    def all_settings(self) -> tuple[Setting, ...]:
        return (*(cap.setting for cap in self.caps), *self.settings)


class Gate(Fact):
    """Whether an agent that stands for the person, or an action, pauses the task for a person."""

    asks: Literal["always", "sometimes", "never"]


class Output(Fact):
    """A place where steps come out. `final` is an interface or log that gets only the answer."""

    channel: Literal["interface", "log", "final"]


class Trigger(Fact):
    """A way in which a task is started: a command, a route, a message, a schedule."""

    who: Starter
    brings: OutsideText | None = None


class OpenEnd(Fact):
    """Something that an agent is given, whose meaning is not known."""

    aspects: tuple[Aspect, ...]


class System(Frozen):
    """The agents, tools and loops that one entry point runs together."""

    id: str  # survives edits
    entry: Place
    started: bool = True  # False when it is only built and exported
    automation: bool = False  # a CI job or a maintenance script, which gives the grade only if no other agent ships
    speaks_of_asking: bool = True  # False where no word in the project's code suggests that a person is asked
    triggers: tuple[Trigger, ...] = ()
    agents: tuple[Agent, ...]
    actions: tuple[Action, ...] = ()
    loops: tuple[Loop, ...] = ()
    gates: tuple[Gate, ...] = ()
    outputs: tuple[Output, ...] = ()
    open_ends: tuple[OpenEnd, ...] = ()

    def of_kind(self, kind: FactKind) -> tuple[Fact, ...]:
        facts: tuple[Fact, ...] = getattr(self, f"{kind}s")
        return facts

    def all_facts(self) -> tuple[Fact, ...]:
        return (*self.agents, *self.actions, *self.loops, *self.gates, *self.outputs, *self.open_ends, *self.triggers)


class FrameworkUse(Frozen):
    name: str
    version: str | None
    version_source: Literal["lock", "pin", "date", "newest"]  # the last two are guesses
    place: Place | None = None
    data_ends_at: str | None = None  # the newest release that the framework's data knows, if `version` is newer

    @property
    def drift(self) -> str:
        """In words, for whoever is shown the version."""
        newer = f"{self.name} {self.version} is newer than grader's data on it, which ends at {self.data_ends_at}"
        return newer if self.data_ends_at else ""


class LeftOut(Frozen):
    """A file that builds an agent which is not graded."""

    place: Place
    why: Literal["test", "demo", "docs", "vendored", "dead", "switched off", "excluded"]


class Unread(Frozen):
    """A file that could change a grade, and that was not read or not understood."""

    path: str
    why: str
    line: int | None = None  # where it shows signs of an agent
    others: tuple[str, ...] = ()  # further files of which the same is true


class Facts(Frozen):
    frameworks: tuple[FrameworkUse, ...] = ()
    systems: tuple[System, ...] = ()
    model_calls: tuple[Place, ...] = ()  # traces of a model, whether or not they make an agent
    not_understood: tuple[Place, ...] = ()  # signs of an agent that led to no system
    leads: tuple[Unread, ...] = ()  # why, for those of them that are not uses of a framework's data
    left_out: tuple[LeftOut, ...] = ()
    unread: tuple[Unread, ...] = ()
    notices: tuple[Fact, ...] = ()  # reported, and graded by no built-in rule
    flags: tuple[Fact, ...] = ()  # literal occurrences of the names that a framework lists under `flags`

    @property
    def has_own_agent(self) -> bool:
        """Apart from automation."""
        return not all(system.automation for system in self.systems)


def without_fields(dumped: Any, names: Container[str]) -> Any:
    """A dumped fact, less these fields at every depth."""
    if isinstance(dumped, dict):
        return {name: without_fields(value, names) for name, value in dumped.items() if name not in names}
    return [without_fields(value, names) for value in dumped] if isinstance(dumped, list | tuple) else dumped
