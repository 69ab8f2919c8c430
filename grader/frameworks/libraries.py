"""What ordinary libraries do: call a model, run a command, touch files, use the network, ask, show."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from grader.datafiles import Strict, load_yaml
from grader.facts import EffectKind, Reach

LIBRARIES_FILE = Path(__file__).with_name("libraries.yaml")
PACKAGE_END = re.compile(r"[./]|$")

Use = Literal[
    "model",
    "evaluates",
    "imports_file",
    "shell",
    "spawns",
    "runs_in_sandbox",
    "feeds",
    "controls_desktop",
    "opens",
    "writes_path",
    "writes_own_path",
    "writes_second_path",
    "deletes_path",
    "deletes_own_path",
    "reads_path",
    "reads_own_path",
    "writes_content",
    "sql",
    "procedure",
    "searches",
    "http",
    "service",
    "asks",
    "reads_stream",
    "waits",
    "clicks",
    "serves_tool",
    "connects_to_server",
    "calls_server",
    "interrupts",
    "receives",
    "logs",
    "draws",
    "shows",
    "emits",
    "replies",
    "cleans",
    "checks_path",
    "times_out",
    "nothing",
]


RUNS_SOMETHING: tuple[Use, ...] = ("shell", "spawns", "evaluates")


class NamedTool(Strict):
    """What a tool does, going by its name or its type."""

    pattern: str
    effect: EffectKind
    reach: Reach = "outside"
    known: bool = False  # the name settles it, and is no guess
    asks: bool = False


class ServedTools(Strict):
    """How to find the files in which a project runs tools apart from its agent."""

    server_packages: tuple[str, ...]
    server_classes: tuple[str, ...]
    registering_words: tuple[str, ...]
    page_handlers: tuple[str, ...]
    click_handlers: tuple[str, ...]


class LibraryData(Strict):
    model_packages: dict[str, tuple[str, ...]]
    model_traces: dict[str, tuple[str, ...]]
    model_urls: tuple[str, ...]
    tool_loops: dict[str, tuple[str, int | None]]
    hosted_agents: frozenset[str]
    next_turns: tuple[str, ...]
    calls: dict[Use, tuple[str, ...]]
    packages: dict[Use, tuple[str, ...]]
    data_programs: frozenset[str]
    served_tools: ServedTools
    named_tools: tuple[NamedTool, ...]
    answer_events: frozenset[str]
    resumes: dict[str, str | None]
    continues: frozenset[str]
    asking_methods: tuple[str, ...]
    pause_errors: frozenset[str]
    script_methods: frozenset[str]


class CallTable:
    """What a call is for, by how the callee is reached or else by its package."""

    def __init__(self, calls: Mapping[Use, Sequence[str]], packages: Mapping[Use, Sequence[str]]) -> None:
        self._by_last_name: dict[str, list[tuple[str, Use]]] = defaultdict(list)
        for use, patterns in calls.items():
            for pattern in patterns:
                self._by_last_name[pattern.rpartition(".")[2]].append((pattern, use))
        self.last_names = self._by_last_name.keys()
        self._by_package = {package: use for use, names in packages.items() for package in names}
        self.use_of = lru_cache(maxsize=4096)(self._use_of)

    def last_names_for(self, use: Use) -> set[str]:
        """A call with any other last name is for something else, or else is known only by its package."""
        return {name for name, patterns in self._by_last_name.items() if any(each == use for _, each in patterns)}

    def _use_of(self, name: str) -> Use | None:
        """`name` is how the callee was reached, such as `openai.OpenAI().chat.completions.create`."""
        parts = (bare := name.replace("()", "")).split(".")
        if use := (name.endswith("()") and self._listed([*parts, "__call__"])) or self._listed(parts):
            return use
        packages = (bare[: end.start()] for end in reversed(list(PACKAGE_END.finditer(bare))))
        return next(filter(None, map(self._by_package.get, packages)), None)

    def _listed(self, parts: list[str]) -> Use | None:
        name, patterns = ".".join(parts), self._by_last_name.get(parts[-1], ())
        return next((use for each, use in patterns if each == name or ("*" in each and fnmatchcase(name, each))), None)


class Libraries(CallTable):
    """Those of Python and TypeScript."""

    def __init__(self) -> None:
        self.data = load_yaml(LIBRARIES_FILE, LibraryData)
        super().__init__(self.data.calls, self.data.packages)
        plain_types = (str, bytes, list, dict, set, float, datetime, re.Pattern, re.Match)
        self.plain_methods = self.data.script_methods.union(*map(dir, plain_types))

    def named_tool(self, name: str) -> NamedTool | None:
        return next((tool for tool in self.data.named_tools if re.search(tool.pattern, name, re.I)), None)


@cache
def load_libraries() -> Libraries:
    return Libraries()
