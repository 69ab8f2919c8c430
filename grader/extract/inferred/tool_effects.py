"""What a declared tool may do: the calls to libraries that its code comes to in the call graph."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from grader.extract.inferred.dispatch import is_shell_name
from grader.extract.inferred.sites import Sites
from grader.extract.inferred.tools import Tool, Tools
from grader.facts import Effect, EffectKind, Reach
from grader.frameworks.libraries import Use as Purpose
from grader.frameworks.wording import any_of, load_wording, words_among
from grader.index.files import Definition, Use
from grader.index.graph import BY_NAME
from grader.program.scope import shared_folders

# The further a call is from a tool, the likelier it is the program's own: a log file, a cache, a version check.
NEAR, FAR = 2, 6
UNLIKELY = 3  # the doubt of a call that only starts a program that it builds, in code that is named like no tool
FIXED_PATH = re.compile(rb"""\w+\(\s*(?:["'][^"'{$]*["']|[A-Z][A-Z_]+)\s*[,)]""")
GIVEN_A_FIELD = re.compile(rb"\w+\(&?(?!self|this)\w+\.(?:file_?)?path\b")
OPENS_TO_WRITE = re.compile(rb"""\w+\([^\n]{1,120}?,\s*(?:mode ?= ?)?["'](?:[wax][bt+]*|r[bt]?\+b?)["']""")
GIVEN = r"""\w+\([^"'\n]{{0,60}}{}"""
EFFECTS: dict[Purpose, tuple[EffectKind, Reach]] = {
    "writes_path": ("writes_files", "host"),
    "writes_own_path": ("writes_files", "host"),
    "writes_second_path": ("writes_files", "host"),
    "deletes_path": ("deletes", "host"),
    "deletes_own_path": ("deletes", "host"),
    "reads_path": ("reads_files", "outside"),
    "reads_own_path": ("reads_files", "outside"),
    "http": ("network", "outside"),
    "service": ("network", "outside"),
    "sql": ("queries", "confined"),
    "searches": ("queries", "confined"),
    "controls_desktop": ("runs_code", "host"),
    "runs_in_sandbox": ("runs_code", "outside"),
}
OF_FILES = ("writes_files", "deletes", "reads_files")


class Call(NamedTuple):
    cost: float
    purpose: Purpose
    use: Use


class Summary(NamedTuple):
    tool: Tool
    calls: Sequence[Call]  # the nearest first
    uses: Sequence[Use]  # in its own code
    runner: Call | None  # the call that runs the model's code or command
    surely_runs_code: bool
    is_shell: bool  # going by the name that the model calls it by
    has_code: bool

    def nearest(self, *purposes: Purpose, within: float = NEAR) -> Use | None:
        return next((call.use for call in self.calls if call.purpose in purposes and call.cost <= within), None)

    @property
    def sandbox(self) -> Use | None:
        """Where a shell tool that isn't seen to run anything itself hands its command to a sandbox."""
        if not self.is_shell or (self.runner and self.runner.cost < NEAR):
            return None
        running = (use for use in self.uses if use.is_call and words_among(use.name, load_wording().running))
        return next((use for use in running if words_among(" ".join(use.names), ("sandbox",))), None)

    def effects(self) -> Iterator[Effect]:
        """Apart from the runner's. One of each kind."""
        kinds: set[EffectKind] = set()
        for cost, purpose, use in (call for call in self.calls if call.purpose in EFFECTS):
            kind, reach = EFFECTS[purpose]
            if kind not in kinds and cost <= (NEAR if kind in OF_FILES else FAR - NEAR):
                kinds.add(kind)
                reach = "confined" if kind in OF_FILES and not self._takes_any_path(use) else reach
                yield Effect(kind=kind, reach=reach, place=use.place, note=f"it calls {use.name}")

    def _takes_any_path(self, access: Use) -> bool:
        """The tool speaks of a path, the call's is not written out, and nothing tests where it leads."""
        checks = (call.use for call in self.calls if call.purpose == "checks_path" and call.cost <= NEAR + 1)
        wording = load_wording()
        confining = any_of(wording.roots, GIVEN), any_of(wording.confining_calls)
        return (
            bool(self.tool.says(any_of(wording.paths)) or GIVEN_A_FIELD.match(access.file.lowered, access.start))
            and not FIXED_PATH.match(access.file.source, access.start)
            and not any(each.match(check.file.lowered, check.start) for check in checks for each in confining)
        )


class Summaries:
    def __init__(self, sites: Sites) -> None:
        self.sites, self.tools = sites, Tools(sites.graph)
        self._calls_in = cache(self._own_calls)

    def of_tools(self) -> list[Summary]:
        summaries = map(self._summary, self.tools.declared)
        # A prompt may show a made-up tool as an example.
        return [each for each in summaries if each.has_code or not each.tool.is_in_a_text]

    def _summary(self, tool: Tool) -> Summary:
        uses = tool.uses
        calls = self._calls_from(uses)
        if not any(call.purpose in EFFECTS or call.use in self.sites.runners for call in calls):
            uses = [*uses, *self.tools.handlers(tool)]
            calls = self._calls_from(uses)
        is_shell = is_shell_name(tool.name)
        runner = self._runner(tool, calls, is_shell)
        has_code = bool(calls) or self.tools.has_code(tool)
        return Summary(tool, calls, uses, runner, self._surely_runs(tool, runner, is_shell), is_shell, has_code)

    def _surely_runs(self, tool: Tool, runner: Call | None, is_shell: bool) -> bool:
        """It takes a way from the tool to the runner, which no name replaces."""
        if runner is None or runner.cost > (FAR if is_shell else NEAR):
            return False
        is_code = self.sites.runners[runner.use]
        if is_shell and runner.cost <= NEAR:  # a shell is often started by a variable, as in `spawn(shell, args)`
            return tool.is_described or is_code
        return tool.is_described and is_code

    def _runner(self, tool: Tool, calls: Sequence[Call], is_shell: bool) -> Call | None:
        """A tool that is named like a shell has one somewhere, though the way there may be lost."""
        runners = self.sites.runners
        if not is_shell:
            return next((call for call in calls if runners.get(call.use) and call.cost <= NEAR), None)
        costs = {call.use: call.cost for call in reversed(calls) if call.use in runners}
        hidden = (use for use in runners if self.sites.may_be_hidden_from(tool.declared.place, use))
        possible = dict.fromkeys([*costs, *(use for use in hidden if self.sites.doubt_of(use) < UNLIKELY)])
        candidates = (Call(costs.get(use, FAR + NEAR), "shell", use) for use in possible)

        def doubt(call: Call) -> float:
            nearness = shared_folders(call.use.file.path, tool.declared.file.path) / 2
            return call.cost + self.sites.doubt_of(call.use) - nearness

        return min(candidates, key=doubt, default=None)

    def _calls_from(self, uses: Sequence[Use]) -> list[Call]:
        reached = self.sites.graph.reached_from(uses, FAR, least_sure=BY_NAME)
        own = (Call(0, purpose, use) for use in uses if (purpose := self._purpose_of(use)))
        further = (Call(cost, *found) for function, cost in reached.items() for found in self._calls_in(function))
        return [*own, *further]

    def _own_calls(self, function: Definition) -> list[tuple[Purpose, Use]]:
        uses = () if function.is_class else function.file.uses_in(function.span)
        return [(purpose, use) for use in uses if (purpose := self._purpose_of(use))]

    def _purpose_of(self, use: Use) -> Purpose | None:
        """What `open` does depends on its mode."""
        if (purpose := self.sites.purpose_of(use)) != "opens":
            return purpose
        return "writes_path" if OPENS_TO_WRITE.match(use.file.source, use.start) else "reads_path"
