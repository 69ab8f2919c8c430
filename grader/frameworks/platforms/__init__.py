"""Data on the platforms that export workflows: how an export is recognised, and what each type of node does."""

import re
from fnmatch import translate
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from grader.datafiles import Strict, load_yaml
from grader.facts import EXPORT_SUFFIXES, Aspect, EffectKind, OutsideText, Reach, Starter
from grader.sources.searching import holds_any

FOLDER = Path(__file__).parent

# A setting's dotted path, and a pattern for its whole text. One that is missing, empty or false has the text "".
Condition = dict[str, re.Pattern[str]]
Language = Literal["python", "javascript"]
Role = Literal[
    "trigger",  # starts a run
    "agent",  # a model that may call tools
    "chain",  # a framework's chain, which is a system even by itself
    "model",  # a bare call to a model
    "step",  # does one thing, as a step of the flow or as a tool
    "gate",  # waits for a person
    "each",  # repeats other steps for each item of a list
    "subflow",  # runs another workflow
    "server",  # gives the tools of an MCP server
    "note",  # is never run
    "unknown",
]


class Recognition(Strict):
    marks: tuple[tuple[str, ...], ...]  # an export has all the texts of one of these lists
    model_sign: re.Pattern[str]  # shows a model in an export that could not be read


class Exports(Strict):
    """Read for every repository, so it stays short."""

    platforms: dict[str, Recognition]
    model_words: re.Pattern[str]  # in the name of an unknown type of node that may call a model
    acting_code: re.Pattern[str]  # code acts only through an import or a few built-in names; the rest reshapes data
    private_keys: re.Pattern[str]  # what is under these is never shown or kept
    layout_keys: frozenset[str]  # these only draw the editor

    def platforms_of(self, path: str, source: bytes) -> list[str]:
        """Those that a file may be an export of."""
        if not may_be_export(path) or (path.endswith(".txt") and not source[:100].lstrip().startswith((b"{", b"["))):
            return []
        return [
            name
            for name, platform in self.platforms.items()
            if any(all(holds_any(source, (text.encode(),)) for text in texts) for texts in platform.marks)
        ]


def may_be_export(path: str) -> bool:
    """Going by its name. A flow is often shared by pasting its JSON in a text file."""
    return path.endswith(EXPORT_SUFFIXES)


class CapSetting(Strict):
    setting: str
    default: int | None = None  # None is no cap
    zero_lifts: bool = False


class Meaning(Strict):
    """What some types of node do. The first entry whose types and condition fit a node counts."""

    types: tuple[str, ...] = ()  # * matches any text
    when: Condition = Field(default_factory=dict)
    role: Role = "step"
    note: str = ""
    guessed: bool = False
    who: Starter = "unknown"  # may start a trigger
    is_called: bool = False  # a trigger by which another workflow, or the flow itself, calls it
    brings: OutsideText | None = None
    effect: EffectKind | None = None
    reach: Reach = "outside"
    looks_up: bool = False  # with the model's text it is a query that the model wrote, and so a tool
    acts_on: tuple[str, ...] = ()  # the effect needs the model's text in one of these settings
    otherwise: EffectKind | None = None  # the effect where these settings are fixed
    code: dict[str, Language] = Field(default_factory=dict)  # the settings that hold the node's own code
    is_agents_model: bool = False  # it does nothing until it is wired to an agent or a chain
    branches: bool = False  # it picks the steps that follow
    repeats: bool = False  # it calls the model again and again, even with no tool
    cap: CapSetting | None = None
    hides: tuple[Aspect, ...] = ()  # what is kept outside the export


class Defaults(Strict):
    """Values that an export leaves out."""

    types: tuple[str, ...]
    settings: dict[str, str]


class BuiltInTool(Strict):
    """A tool that a setting of a model's node switches on."""

    name: str
    when: Condition
    type: str


class Record(Strict):
    """Where a run's steps come out. The first entry that fits counts."""

    when: Condition = Field(default_factory=dict)  # on the flow's own settings
    with_tools: bool = False  # only where the model calls tools
    channel: Literal["interface", "log", "final"]
    note: str
    guessed: bool = False


class CodeRunner(Strict):
    """How the platform runs the code in a node."""

    reach: Reach  # of the model's text, if that code runs it
    place: str  # in words
    inputs: tuple[str, ...] = ()  # variables that hold the node's input, besides those that start with $
    is_function_body: bool = False  # Python code ends in `return`, as JavaScript always may
    aliases: dict[str, str] = Field(default_factory=dict)  # the platform's helpers, as ordinary functions


class Platform(Strict):
    name: str
    title: str
    flows_are_apps: bool = False  # each is published as a model's app, and so is a chain even with one call
    runs_from_triggers: bool = True  # else every connected node runs
    trigger: Meaning | None = None  # of a flow that has no trigger node
    passes_items: bool = False  # a node hands its input on, whatever its settings refer to
    reference: re.Pattern[str]  # to another node's output; the group that matches is that node's key
    previous: re.Pattern[str] | None = None  # a reference to the node's own input
    state: re.Pattern[str] | None = None  # a reference to what any earlier node may have stored
    model_argument: re.Pattern[str] | None = None  # marks a tool's setting that the model fills in
    messages: tuple[str, ...] = ()  # settings that hold all that a node sends
    counter: re.Pattern[str] | None = None  # in a branch that may count a cycle's rounds
    environment: dict[str, str] = Field(default_factory=dict)  # a server's variable -> the flow's setting it stands for
    embeds_code: bool = False  # every node holds its type's Python, in the setting `code`
    runner: CodeRunner
    records: tuple[Record, ...]
    defaults: tuple[Defaults, ...] = ()
    brings: dict[OutsideText, tuple[str, ...]] = Field(default_factory=dict)  # types that read such text
    built_in_tools: tuple[BuiltInTool, ...] = ()
    tool_names: dict[str, str] = Field(default_factory=dict)  # by type, where the platform fixes them
    nodes: tuple[Meaning, ...]

    @cached_property
    def deciding_settings(self) -> frozenset[str]:
        """The paths of the settings that the data gives a meaning to."""
        paths = {path for tool in self.built_in_tools for path in tool.when}
        for meaning in self.nodes:
            paths.update(meaning.when, meaning.acts_on, [meaning.cap.setting] if meaning.cap else ())
        return frozenset(paths)


class NodeType:
    """All that the data says of one type."""

    def __init__(self, platform: Platform, kind: str) -> None:
        self.meanings = [meaning for meaning in platform.nodes if _pattern(meaning.types).match(kind)]
        fitting = (each.settings for each in platform.defaults if _pattern(each.types).match(kind))
        self.defaults = {name: value for settings in fitting for name, value in settings.items()}
        self.brings = next((text for text, types in platform.brings.items() if _pattern(types).match(kind)), None)


@cache
def _pattern(types: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, types)))


@lru_cache(maxsize=4096)
def node_type(platform: str, kind: str) -> NodeType:
    return NodeType(load_platform(platform), kind)


@cache
def load_exports() -> Exports:
    return load_yaml(FOLDER / "exports.yaml", Exports)


@cache
def load_platform(name: str) -> Platform:
    return load_yaml(FOLDER / f"{name}.yaml", Platform)
