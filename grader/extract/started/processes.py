"""Launches in Python and TypeScript: the evaluator follows the values that reach a subprocess call."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.extract.actions.requests import bodies
from grader.extract.events import function_name, place
from grader.extract.given import UNKNOWN, Given, flattened
from grader.extract.leads.launches import process_signs
from grader.extract.leads.shell import program_named
from grader.extract.project.survey import Survey
from grader.extract.project.versions import Versions
from grader.extract.started.launch import Launch
from grader.extract.started.options import FLAG, Chosen, cap_of
from grader.extract.started.process_words import agent_by_flags, command_lines, with_doubts
from grader.extract.started.programs import launches_in_script, launches_of
from grader.extract.started.questions import with_questions_in_code
from grader.extract.started.shell import Command, Surroundings
from grader.extract.tracer import Tracer
from grader.facts import CapUnit, OpenEnd, Trigger
from grader.frameworks.ungraded import load_ungraded
from grader.program.entries import Entries
from grader.program.file_text import FileText
from grader.program.glances import glance, has_any
from grader.program.modules import Module, Program
from grader.program.relevance import spread_relevance
from grader.program.values import Arguments, Const, Instance, Opaque, Value, text_of, truth
from grader.sources.searching import words_held

# Any of these takes the terminal away from the process. Node.js does so unless it is told to inherit it.
REDIRECTIONS = ("stdin", "stdout", "input", "capture_output")
STOPS_IN_TIME = re.compile(
    rb"wait_for\(|(?:communicate|wait)\([^()]{0,200}timeout|(?:asyncio|AbortSignal)\.timeout\(|setTimeout\((?s:.){0,400}?(?:kill|abort)"
)


class ProcessWatcher(Tracer):
    """Notes the processes that a program starts, and nothing else."""

    def __init__(self, program: Program, survey: Survey) -> None:
        super().__init__(program, survey.catalog, Versions(survey.snapshot))
        self.launches: list[Launch] = []

    def call(self, callee: Opaque, arguments: Arguments, subclass: Instance | None = None) -> Value | None:
        method, last = callee.name.rpartition(".")[2], next(reversed(arguments.positional), Opaque())
        # `which("claude")` gives the program's path, and `settings.get("path", "claude")` its default.
        if (method == "which" or "get" in method) and isinstance(last, Const) and program_named(text_of(last)):
            return last
        if callee.name == "shlex.split":
            return arguments.get(0)
        if self.effects.libraries.use_of(callee.name) in ("shell", "spawns"):
            self.launches += (self._as_called(each, callee, arguments) for each in self._launches(arguments))
        return None

    def _launches(self, arguments: Arguments) -> Iterator[Launch]:
        at = place(arguments.at)
        for words in command_lines(arguments, at, self.evaluator.program.modules):
            if len(words) == 1 and " " in words[0].text:
                yield from launches_in_script(words[0].text, at, self.catalog)
            elif words:
                if words[0].text == UNKNOWN and (
                    name := agent_by_flags(words, self.evaluator.scope.module.code, self.catalog)
                ):
                    words[0] = words[0]._replace(text=name)
                words = with_doubts(words, at, map(place, self.evaluator.control.open_tests))
                yield from launches_of(Command(words, [], Surroundings()), self.catalog)

    def _as_called(self, launch: Launch, callee: Opaque, arguments: Arguments) -> Launch:
        at, is_python = place(arguments.at), self.evaluator.scope.module.is_python
        options = {name: value for body in bodies(arguments) for name, value in body.items()} | arguments.keywords
        if is_python:
            has_terminal = "output" not in callee.name and not any(
                truth(options[name]) is not False for name in REDIRECTIONS if name in options
            )
        else:
            has_terminal = text_of(options.get("stdio") or Opaque()) == "inherit"
        unit: CapUnit = "seconds" if is_python else "milliseconds"
        limits = flattened(options["timeout"], at)[:1] if "timeout" in options else []
        open_ends = []
        if not limits and any(STOPS_IN_TIME.search(function.source) for function in self.context.functions()):
            limits, note = [Given(UNKNOWN, at)], "a timer beside the call is taken to stop the agent"
            open_ends.append(OpenEnd(name="timeout", place=at, note=note, aspects=("cap",)))
        caps = filter(None, (cap_of(Chosen("max_minutes", given, "timeout", FLAG), unit) for given in limits))
        trigger = Trigger(name="call", place=at, note="whatever leads the program to this call", who="unknown")
        elsewhere = [Chosen("elsewhere", Given(UNKNOWN, at), "cwd", FLAG)] if "cwd" in options else []
        return replace(
            launch,
            place=at,
            name=function_name(self.context),
            options=tuple(elsewhere),
            has_terminal=launch.has_terminal and has_terminal,
            captures_output=not has_terminal,
            may_be_restarted=any(loop.over is None and not loop.is_timer for loop in self.context.loops()),
            caps=(*launch.caps, *caps),
            triggers=(trigger,),
            related=(launch.place,),
            open_ends=(*launch.open_ends, *open_ends),
        )


def may_launch(module: Module, programs: Sequence[str]) -> bool:
    """A quick look: it starts processes, names an agent, and has a text that starts one of that agent's tasks."""
    signs = process_signs(module)
    return bool(signs) and has_any(module, *signs) and _starts_any(module, *map(str.encode, programs))


@glance
def _starts_any(text: FileText, *programs: bytes) -> bool:
    for program in words_held(text.source.lower(), programs):
        name = program.decode()
        is_quoted = re.search(rf"""{name}(?<=["'`/]{name})(?:\.exe|\.cmd)?["'`]""".encode(), text.code)
        tasks = agent.starts if (agent := load_ungraded().programs.get(name)) else ()
        starts = "|".join(re.escape(word) for word in tasks if is_quoted or word.startswith("-"))
        patterns = (rf"""["'`](?:{starts or name})["'`=]""", rf"{name} (?:-|exec |run )")
        if agent and any(re.search(pattern.encode(), text.code) for pattern in patterns):
            return True
    return False


def launches_in_code(survey: Survey, paths: Sequence[str], suspects: Sequence[str]) -> list[Launch]:
    """`suspects` name an agent's program. They are run in a program of their own, apart from the project's agents."""
    program = survey.program.apart()
    stems = {
        posixpath.basename(posixpath.splitext(path)[0].removesuffix("/index").removesuffix("/__init__")).encode()
        for path in suspects
    }
    nearby = [
        program.modules[path] for path in paths if path in suspects or has_any(survey.module(path), *sorted(stems))
    ]
    seeds = [program.modules[path] for path in suspects]
    watcher = ProcessWatcher(program, survey)
    calls = (name.rpartition(".")[2] for use in ("shell", "spawns") for name in watcher.words.calls[use])
    words = {*calls, "subprocess", "child_process"}
    for module in seeds:
        module.relevant_words = words & module.words
    program.shipped = nearby
    entries = Entries(watcher.evaluator, spread_relevance(program, nearby, seeds).modules)
    entries.run()
    if not watcher.launches:  # nothing here calls it, so it is there for the project's users
        entries.run_remaining(lambda _: True)
    return with_questions_in_code(watcher.launches, nearby)
