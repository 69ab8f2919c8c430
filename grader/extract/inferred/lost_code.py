"""Bounds what a tool's lost code can do. If that code is the project's own, it can do no more than the project does."""

import re
from collections.abc import Iterator
from functools import cached_property

from grader.common.words import words_of
from grader.extract.events import Effect, Tool
from grader.extract.inferred.project import graph_among
from grader.extract.inferred.sites import Sites
from grader.extract.inferred.unexplained import Followed
from grader.extract.tracer import Tracer
from grader.facts import WORST_CASES, WorstCase
from grader.frameworks.conventions import load_conventions
from grader.frameworks.libraries import Use as Purpose
from grader.frameworks.libraries import load_libraries
from grader.index.files import Use
from grader.program.file_text import FileText
from grader.program.glances import glance
from grader.program.modules import Program

ANYWHERE: tuple[Purpose, ...] = ("imports_file", "runs_in_sandbox", "controls_desktop", "calls_server")
ON_THE_HOST: tuple[Purpose, ...] = (
    "writes_path",
    "writes_own_path",
    "writes_second_path",
    "deletes_path",
    "deletes_own_path",
)
OUTSIDE: tuple[Purpose, ...] = ("http", "service", "reads_path", "reads_own_path", "opens", "shell", "spawns")
FIXED_PATH = re.compile(rb"""\w+\(\s*["'][^"'{$]*["']\s*[,)]""")
FOR_WRITING = re.compile(rb"""\w+\([^\n]{0,200}["'][rbt]?[wax+][bt+]?["']""")
OWN_ROUTE = re.compile(rb"""\w+\(\s*["'`]/api/""")
# A larger project nearly always has a way to run code, so it isn't indexed to find one.
MAX_FILES, MAX_KILOBYTES = 150, 400


def bound_lost_code(tracer: Tracer) -> None:
    tools = (event for event in tracer.events if isinstance(event, Tool))
    acts = [act for tool in tools for act in (*tool.acts, *tool.lost) if act.effect.own_function is not None]
    program = tracer.evaluator.program
    if acts and not program.partly_read and is_small(program):
        code = _UnfollowedCode(tracer)
        for act in acts:
            act.effect = code.bounded(act.effect)


def is_small(program: Program) -> bool:
    return len(program.shipped) <= MAX_FILES and sum(map(_kilobytes, program.shipped)) < MAX_KILOBYTES


@glance
def _kilobytes(text: FileText) -> int:
    """Rounded, so that stored facts outlast most edits."""
    return round(len(text.source) / 1000)


class _UnfollowedCode:
    def __init__(self, tracer: Tracer) -> None:
        program = tracer.evaluator.program
        self._followed = Followed(tracer)
        self._sites = Sites(graph_among(program, program.shipped), load_libraries(), ())
        self._files = self._sites.graph.files.values()

    def bounded(self, effect: Effect) -> Effect:
        if effect.own_function and effect.own_function not in self._function_names:
            return effect  # it is a library's
        if effect.kind == "runs_code":  # with no way to run it here, the project must send it elsewhere
            return effect if self._sites.runners else effect._replace(reach="outside")
        worst_case = self._worst_case
        return effect._replace(reach=effect.reach if worst_case else "confined", worst_case=worst_case or "outside")

    @cached_property
    def _function_names(self) -> set[str]:
        return {definition.name for file in self._files for definition in file.definitions}

    @cached_property
    def _worst_case(self) -> WorstCase | None:
        """None if nothing in it was seen to reach anything outside."""
        if self._sites.runners or self._sites.sandboxes:
            return "runs_code"
        return min(filter(None, map(self._worst_case_of, self._calls())), key=WORST_CASES.index, default=None)

    def _calls(self) -> Iterator[Use]:
        calls = (use for file in self._files for use in file.uses if use.is_call)
        return (use for use in calls if not self._followed.has_run(use.function))

    def _worst_case_of(self, call: Use) -> WorstCase | None:
        purpose, source = self._sites.purpose_of(call), call.file.source
        if purpose in ANYWHERE:
            return "runs_code"
        if purpose is None:
            return None if self._sites.graph.link(call).targets else self._of_unlisted(call)
        if purpose != "http" and FIXED_PATH.match(source, call.start):
            return None
        if purpose in ON_THE_HOST or (purpose == "opens" and FOR_WRITING.match(source, call.start)):
            return "host"
        return "outside" if purpose in OUTSIDE and not OWN_ROUTE.match(source, call.start) else None

    def _of_unlisted(self, call: Use) -> WorstCase | None:
        name, words = self._sites.graph.outside_name(call) or "", load_conventions().unlisted_calls
        if not words.running_code.isdisjoint(words_of(call.name)):
            return "runs_code"
        is_imported = not name.startswith("?") and "." in name
        return "outside" if is_imported and not words.reaching_out.isdisjoint(words_of(name)) else None
