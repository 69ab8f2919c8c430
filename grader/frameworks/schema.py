"""The format of a framework's data file: a short header, `---`, and its symbols."""

import datetime
from collections.abc import Iterator
from typing import Literal, Self

from packaging.specifiers import SpecifierSet
from packaging.version import Version
from pydantic import Field, field_validator, model_validator

from grader.datafiles import Strict
from grader.facts import Aspect, CapUnit, EffectKind, Reach, Scalar
from grader.frameworks.languages import IndexedLanguage
from grader.frameworks.ready_made import Drives, ReadyMade, Sets
from grader.frameworks.toolsets import Toolsets

Role = Literal[
    "agent",  # calls a model, or stands for the person or the executor
    "team",  # runs agents together
    "chain",  # a fixed pipeline around a model: a chain, a query engine
    "graph",  # nodes and edges that the application writes
    "model",  # a bare model client; calling it is no agent unless it is given tools
    "tool",  # built in, or wrapped around a function; it also acts when the program calls it with a model's text
    "part",  # anything else that an agent is given: a task, an executor, a limit, options
    "run",  # starts whatever is among its arguments, and its receiver
    "switch",  # holds for the whole program once called: tracing, a console printer
]


class Test(Strict):
    """What a setting must be. A bare value or a list of values stands for `one_of`."""

    one_of: tuple[Scalar, ...] | None = None
    given: bool | None = None  # the application passes something other than None
    truthy: bool | None = None
    contains: tuple[str, ...] | None = None  # any of these is among its items, keys or nested texts
    lists: tuple[str, ...] | None = None  # all of these are among them, whole: "Bash(rm:*)" is not "Bash"
    only: tuple[str, ...] | None = None  # it has items, and each is one of these texts or symbols
    made_by: tuple[str, ...] | None = None  # it is or holds one of these symbols, or one that is `like` them
    above: float | None = None
    asks: bool | None = None  # it is a callback whose body waits for a person
    allows: tuple[str, ...] | None = None  # it is a callback that, given one of these tools' names, may let it run
    returns: tuple[str, ...] | None = None  # it is a callback whose result may hold one of these texts

    @model_validator(mode="before")
    @classmethod
    def _from_shorthand(cls, raw: object) -> object:
        return raw if isinstance(raw, dict) else {"one_of": raw if isinstance(raw, list) else [raw]}


class Condition(Strict):
    """Everything named here must hold.

    A setting is a dotted path. It starts among the arguments of the call, of the methods called on its result, or
    the attributes assigned to it, and goes on through dicts and other symbols, with their defaults. `self.` starts
    at a method's receiver, `run.` at the call that starts the system, `parent.` at what holds this symbol,
    and `seen.NAME.` at a switch that is called anywhere.
    """

    settings: dict[str, Test] = Field(default_factory=dict)
    version: str | None = None  # such as ">=0.2.8,<1"
    has_tools: bool | None = None
    has_cycle: bool | None = None  # among the edges that its `edge` methods add
    inside: tuple[str, ...] | None = None  # one of these symbols holds it, however deeply
    beside: tuple[str, ...] | None = None  # one of these symbols is part of the same run
    seen: tuple[str, ...] | None = None  # one of these switches is called anywhere
    depends_on: tuple[str, ...] | None = None  # one of these distributions is among the project's requirements

    @model_validator(mode="before")
    @classmethod
    def _gather_settings(cls, raw: object) -> object:
        if not isinstance(raw, dict) or "settings" in raw:
            return raw
        own = {key: value for key, value in raw.items() if key in cls.model_fields}
        return own | {"settings": {key: value for key, value in raw.items() if key not in own}}

    @field_validator("version")
    @classmethod
    def _check_version(cls, version: str) -> str:
        return str(SpecifierSet(version))


class Claim(Strict):
    """One fact that a symbol gives rise to. With none of the kinds below, it says that there is nothing."""

    when: Condition | None = None
    unless: Condition | None = None
    note: str = ""
    guessed: bool = False  # the code can't settle it

    action: EffectKind | None = None
    reach: Reach = "outside"
    loop: Literal["repeats", "once"] | None = None
    caps: dict[str, CapUnit] = Field(default_factory=dict)  # settings that bound the loop; None or 0 is no cap
    needs_person: tuple[Condition, ...] = ()  # any of these makes a person reply at every turn
    limit: dict[str, CapUnit] = Field(default_factory=dict)  # settings that bound the loop of whatever holds this
    gate: Literal["always", "sometimes", "never", "denies"] | None = None  # on a tool, its own approval
    covers: str | None = None  # the setting that names the tools behind the gate
    spares: str | None = None  # the setting that names the tools which pass it; it covers all others
    opens: tuple[Aspect, ...] = ()  # what may be otherwise than the other claims say
    output: Literal["interface", "log"] | None = None
    notice: str | None = None  # the name of a fact that is reported and not graded
    sets: Sets = Field(default_factory=dict)  # options of the ready-made agent that the symbol `drives`

    def setting_paths(self) -> Iterator[str]:
        for condition in filter(None, (self.when, self.unless, *self.needs_person)):
            yield from condition.settings
        yield from (*self.caps, *self.limit, *filter(None, (self.covers, self.spares)))


class ByVersion(Strict):
    """A default that changed: each value holds from that release on."""

    since: dict[str, Scalar]

    @field_validator("since")
    @classmethod
    def _in_order(cls, since: dict[str, Scalar]) -> dict[str, Scalar]:
        return dict(sorted(since.items(), key=lambda item: Version(item[0])))

    def at(self, version: Version) -> Scalar:
        current = [value for since, value in self.since.items() if Version(since) <= version]
        return current[-1] if current else next(iter(self.since.values()))


class Symbol(Strict):
    """A class, function or method. A method that isn't listed only adds its arguments to its receiver."""

    like: str | None = None  # inherits every field; `defaults`, `facts` and `methods` are merged by key
    role: Role = "part"
    starts: bool = False  # making it also runs it, as with `generateText`
    streams_steps: bool = False  # a run's result is its steps, not only the answer
    own_run: bool = False  # it runs the agents that it holds by itself, so for them `run.` starts here
    needs_all: bool = False  # it joins conditions, and stops a loop only when all of them hold
    takes_inputs: bool = False  # arguments that aren't listed are the task's inputs
    params: tuple[str, ...] = ()  # names of the positional arguments; in TypeScript an object in `options` is spread
    spreads: tuple[str, ...] = ()  # arguments whose keys count as settings too
    saves: str | None = None  # the argument that is the path of a file to which the answer is written
    reads: str | None = None  # the argument that is the path of a file whose keys count as settings
    defaults: dict[str, Scalar | ByVersion] = Field(default_factory=dict)
    tools: tuple[str, ...] = ()  # settings whose contents the model is given; "*" is every argument
    tool_methods: frozenset[str] = frozenset()  # decorators that make a subclass's methods its tools
    picks_tools: dict[str, tuple[str, ...]] = Field(default_factory=dict)  # a list of names -> the tables of them
    finds_tools: tuple[str, ...] = ()  # given one of these settings, it gathers the tools that the project declares
    fields_are_arguments: bool = False  # the model fills in the fields of a subclass
    body_named_by: str | None = None  # this field of a subclass names the agent's method that does its work
    takes_attributes: bool = False  # what is assigned to the object that it hangs off counts as settings
    wraps: str | None = None  # the argument that is the application's own function, which starting it calls
    toolsets: Toolsets | None = None  # the named tools that come with it
    ignores: tuple[str, ...] = ()  # arguments whose agents and tools are no part of it
    facts: dict[str, tuple[Claim, ...]] = Field(default_factory=dict)  # in each topic the first that holds counts
    methods: dict[str, "Symbol"] = Field(default_factory=dict)
    shape: Literal["node", "edge", "branch"] | None = None  # a method that wires a graph or a workflow
    loads: dict[str, str] = Field(default_factory=dict)  # class decorator: attribute -> its default config file
    collects: dict[str, str] = Field(default_factory=dict)  # class decorator: attribute -> the methods' decorator
    drives: Drives | None = None  # the ready-made agent that it starts, whose rules then decide its built-in tools

    @property
    def runs(self) -> bool:
        """Whether calling it starts agents."""
        return self.role == "run" or self.starts

    def default_at(self, name: str, version: Version) -> Scalar:
        default = self.defaults.get(name)
        return default.at(version) if isinstance(default, ByVersion) else default

    def claims(self) -> Iterator[Claim]:
        return (claim for topic in self.facts.values() for claim in topic)

    def setting_paths(self) -> Iterator[str]:
        """Every setting that it, or one of its methods, gives a meaning to."""
        yield from (*self.defaults, *self.tools, *self.spreads, *self.ignores, *self.loads)
        yield from (*self.picks_tools, *self.finds_tools)
        yield from filter(None, (self.reads, self.wraps))
        yield from (self.toolsets.chosen_by, self.toolsets.without) if self.toolsets else ()
        yield from self.params if self.shape else ()
        yield from self.drives.options if self.drives else ()
        yield from (path for claim in self.claims() for path in claim.setting_paths())
        yield from (path for method in self.methods.values() for path in method.setting_paths())


class Document(Strict):
    """A YAML or JSON file that defines agents. Each mapping in it that names a symbol counts as a call of it."""

    files: str = "*"  # a pattern for the file's name
    marker: str  # text that the file must contain
    type_key: str | None = None  # holds the symbol's name, perhaps after dots
    settings_key: str | None = None  # holds the arguments, where they aren't beside `type_key`
    types: dict[str, str] = Field(default_factory=dict)  # a value of `type_key` -> symbol, where they differ
    root: str | None = None  # the symbol of a top mapping that names none
    children: dict[str, str] = Field(default_factory=dict)  # key -> the symbol of each of its entries
    folders: tuple[str, ...] = ()  # keys whose entries are the names of files in a folder that is called the same


class Header(Strict):
    """Read for every framework, so it stays short."""

    name: str
    title: str
    language: Literal["python", "typescript", "shell", "json", "yaml"] | IndexedLanguage = "python"
    imports: tuple[str, ...] = ()  # module prefixes; a trailing * matches any ending
    markers: tuple[str, ...] = ()  # where the import name is a common one, the importing file must have one of these
    documents: tuple[Document, ...] = ()
    program: str | None = None  # the command that starts a ready-made agent
    library: bool = False  # tools or sandboxes only: no sign of an agent, and not listed among a record's frameworks


class Irrelevant(Strict):
    """What was looked at in the framework's source, and has no bearing on tools, approval, caps or sandboxes."""

    arguments: frozenset[str] = frozenset()
    names: tuple[str, ...] = ()  # of classes and functions; * matches any text
    environment: frozenset[str] = frozenset()


class Body(Strict):
    distributions: tuple[str, ...] = ()  # the first one found gives the version
    releases: dict[str, datetime.date] = Field(default_factory=dict)  # the first, the newest, and each that changed
    flags: tuple[str, ...] = ()  # names whose literal occurrences are reported as they stand
    # By last name, or last two (`Runner.run`); * matches any text.
    symbols: dict[str, Symbol] = Field(default_factory=dict)
    none_means_default: tuple[str, ...] = ()  # caps that None leaves at their default instead of lifting
    example: str = ""  # the smallest application, at the defaults; `grader frameworks` grades it
    searches: tuple[str, ...] = ()  # GitHub code searches that find its users, where no manifest names it
    borrows: tuple[str, ...] = ()  # frameworks whose symbols this one re-exports
    holders: frozenset[str] = frozenset()  # arguments that hold agents, executors, middleware or other parts
    started: ReadyMade | None = None  # of a ready-made agent
    irrelevant: Irrelevant = Field(default_factory=Irrelevant)

    @model_validator(mode="after")
    def _check(self) -> Self:
        for version in self.releases:
            Version(version)
        for name, symbol in self.symbols.items():
            if symbol.like and symbol.like not in self.symbols:
                raise ValueError(f"{name} is like {symbol.like}, which is not defined")
        return self
