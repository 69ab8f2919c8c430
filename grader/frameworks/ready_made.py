"""The part of a framework's data file that describes a ready-made agent: its tools, flags, settings and CI actions."""

import datetime
from typing import Literal, Self

from pydantic import Field, model_validator

from grader.datafiles import Strict
from grader.facts import EffectKind, OutsideText, Reach

Verdict = Literal["allow", "ask", "deny"]
# Every agent's flags, settings and inputs are translated to these options.
Option = Literal[
    "allow",  # this and the next two list rules, such as `Bash(git log:*)`
    "ask",
    "deny",
    "rule_table",  # rules as a mapping from tools, and then patterns, to verdicts
    "rule_list",  # rules as records
    "rule_files",
    "only",  # the only tools that it has
    "mode",
    "default_mode",  # holds while no `mode` is given
    "headless",  # it asks nobody, even on a terminal
    "attended",  # whoever answers is a person
    "answered",  # a tool that may get a yes when the agent asks about it
    "answering_tool",  # an MCP tool that answers its questions
    "hooks",
    "hooks_off",
    "sandboxed",
    "sandbox_approves",  # commands in the sandbox need no approval
    "may_leave_sandbox",  # an approved command may run outside it
    "outside_sandbox",  # commands that always do
    "sandbox_opening",  # a path, socket or switch that may leave the host open
    "max_turns",
    "max_cost",
    "max_minutes",
    "servers",  # MCP servers, by their names
    "server_files",
    "only_servers",
    "not_servers",
    "strict_servers",  # the project's own file of servers is not loaded
    "arguments",  # a command line, as one text
    "override",  # one setting, as key=value
    "settings",  # a file's path, or JSON
    "sources",  # which of the project's files are loaded
    "token_scopes",  # all that its GitHub token may write to, as one text
    "section",  # the profile or named agent to use
    "elsewhere",  # it works in another folder
    "prompt",
    "prints_steps",
    "output_format",
    "transcript",  # it saves the session where it runs
    "extra_users",  # who may start an action without write access
    "extra_bots",
    "addition",  # something that is not analysed, and so an open end
]
Sets = dict[Option, str]


class BuiltInTool(Strict):
    effect: EffectKind
    reach: Reach = "outside"
    default: Verdict | None = None  # without one, the agent's `otherwise` holds
    also_called: tuple[str, ...] = ()
    takes_commands: bool = False  # a rule for it may name a command
    only_if_named: bool = False  # it is listed only where a rule or the list of tools names it
    in_sandbox: bool = False  # the agent's sandbox holds it, and it can't leave
    doubt: str = ""  # why it may not reach the host after all
    brings: OutsideText | None = None


class Mode(Strict):
    allow: tuple[str, ...] = ()
    deny: tuple[str, ...] = ()
    sandboxed: bool = False
    working_folder_only: bool = False  # what it allows is checked to stay there
    never_asks: bool = False
    left_by: str | None = None  # whoever approves this tool ends the mode
    also_called: tuple[str, ...] = ()


class Preset(Strict):
    """Options that hold although nobody gave them."""

    sets: Sets
    given: tuple[str, ...] = ()  # one of these inputs of the action must be given
    unless_given: tuple[str, ...] = ()
    since: datetime.date = datetime.date.min
    before: datetime.date = datetime.date.max
    doubt: str = ""  # why it may not hold


class CiAction(Strict):
    uses: tuple[str, ...]  # in lower case, without a version
    before: datetime.date = datetime.date.max  # later releases are described by a later entry
    releases: dict[str, datetime.date] = Field(default_factory=dict)  # the newest, and each that changed something
    branches: dict[str, datetime.date] = Field(default_factory=dict)  # those that no longer move
    checks_write_access: bool = False
    replaces_settings: bool = False  # its `settings` are written over the project's file
    steps_output: str | None = None  # the output that is the path of a file with every step
    servers: dict[str, str] = Field(
        default_factory=dict
    )  # those that it starts once a rule names them -> their package
    inputs: dict[str, Option | Sets] = Field(default_factory=dict)
    presets: tuple[Preset, ...] = ()


class ReadyMade(Strict):
    tools: dict[str, BuiltInTool]
    order: Literal["strictest", "last"] = "strictest"  # which of the rules that match wins
    otherwise: Verdict = "ask"
    prefix_rules: bool = False  # a command in a rule may always be followed by more
    only_also_allows: bool = False  # what the list of its only tools names needs no approval
    says_yes_unattended: bool = False  # at the end of input its questions take their default, which is yes
    servers_need_approval: bool = True
    server_tool_prefix: str = "mcp__"  # with `server_tool_separator`, how a rule names an MCP server's tool
    server_tool_separator: str = "__"
    modes: dict[str, Mode]  # from the most freedom to the least
    presets: tuple[Preset, ...] = ()
    # Flags and subcommands. A key may hold several spellings, with spaces between. `null` has no bearing on a grade.
    switches: dict[str, Sets | None] = Field(default_factory=dict)
    flags: dict[str, Option | None] = Field(default_factory=dict)  # each takes one value
    list_flags: dict[str, Option | None] = Field(default_factory=dict)  # each takes the values up to the next flag
    settings_files: dict[str, str] = Field(default_factory=dict)  # path -> its name among the `sources`
    server_files: tuple[str, ...] = ()
    rule_folder: str | None = None  # holds files of `prefix_rule(...)`
    keys: dict[str, Option | Sets] = Field(default_factory=dict)  # dotted keys of settings, and environment variables
    sections: str | None = None  # the key under which the sections stand that the option `section` chooses from
    section_files: tuple[str, ...] = ()  # Markdown with such a section as front matter; {} is its name
    command_files: tuple[str, ...] = ()  # the same for a prompt that starts with /NAME
    actions: tuple[CiAction, ...] = ()

    @model_validator(mode="after")
    def _check(self) -> Self:
        always = (each for each in self.presets if (each.since, each.before) == (datetime.date.min, datetime.date.max))
        if not any(each.sets.get("default_mode") in self.modes and not each.doubt for each in always):
            raise ValueError("a preset with no dates must set default_mode to one of the modes")
        return self

    def start_of_tools(self, server: str) -> str:
        """How the names of an MCP server's tools start in a rule."""
        return f"{self.server_tool_prefix}{server}{self.server_tool_separator}"


class Drives(Strict):
    """A library's symbol that starts a ready-made agent."""

    agent: str  # the framework's name
    options: dict[str, str]  # the path of an argument -> an option, or a key of the agent's settings
