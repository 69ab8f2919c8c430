"""The places in a call graph where a model is called, code is run, or a person is asked."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from itertools import filterfalse

from grader.facts import Place
from grader.frameworks.libraries import RUNS_SOMETHING, CallTable
from grader.frameworks.libraries import Use as Purpose
from grader.frameworks.wording import any_of, load_wording, words_among
from grader.index.files import File, Span, Use
from grader.index.graph import Graph
from grader.program.scope import shared_folders

# A command that starts with a fixed word, and what follows that.
FIXED_START = (
    rb"""\s*+\[?\s*+(?:sys\.(executable)|[fr]?["'`](?:[\w./-]*/)?([\w.-]++))"""
    rb"""([^"'`{]*["'`]\s*+\]?\s*+\)(?!\s*\.args?\())?"""
)
# Go puts a context before the command, C# may name it as a field, and `to_thread(run, "ls")` puts it after a comma.
GIVEN_FIXED = re.compile(
    rb"""\w*(?:(?:\(\))?\s*\{\s*FileName =|\((?:\w*[cC]tx,|context\.\w+\(\),)?|,(?!\s*["']\w*["']:))""" + FIXED_START
)
ASSIGNED_FIXED = re.compile(rb"\s*=" + FIXED_START)
VARIABLE = re.compile(rb"\w*\(\s*\*?(\w+)\s*[,)]")
FIXED_FLAGS = re.compile(rb"""\w*\(\s*[\w.]+,\s*\[?\s*["']-""")
THROUGH_A_SHELL = re.compile(rb"""\bshell\s*[=:]\s*+(?![Ff]alse|str)|["'](?:-l?c|/[cC])["' ]""")
RUNS_INLINE = re.compile(rb"""["' ](?:-l?c|-e|-i|-Command|/[cC])["' ]""")
MAX_ARGUMENTS = 300  # bytes


class _ByPurpose(dict[Purpose, list[Use]]):
    """The calls for a purpose are looked for when they are first asked for."""

    def __init__(self, find: Callable[[Purpose], list[Use]]) -> None:
        self._find = find

    def __missing__(self, purpose: Purpose) -> list[Use]:
        return self.setdefault(purpose, self._find(purpose))


class Sites:
    def __init__(self, graph: Graph, table: CallTable, requests: Iterable[Use]) -> None:
        """`requests` are the calls to a model that the table doesn't list."""
        self.graph, self._table, self._requests = graph, table, requests
        self.wording = load_wording()
        self.purpose_of = cache(self._purpose_of)
        self.by_purpose = _ByPurpose(self._calls_for)

    def _calls_for(self, purpose: Purpose) -> list[Use]:
        names, found = self._table.last_names_for(purpose), []
        for file in self.graph.files.values():
            aliases = (local for local, imported in file.imports.items() if imported.name in names)
            found += [use for use in file.uses_of(names.union(aliases)) if self.purpose_of(use) == purpose]
        return found

    def _purpose_of(self, use: Use) -> Purpose | None:
        is_imported, is_listed = use.names[0] in use.file.imports, use.name in self._table.last_names
        if not (is_imported or (use.is_call and (use.receiver or is_listed))):
            return None
        if not use.receiver and self.graph.link(use).targets:  # the project's own function
            return None
        # A lazy proxy is a variable of the project's that has its package's name.
        return self._table.use_of(self.graph.outside_name(use) or ".".join(use.names))

    @cached_property
    def models(self) -> list[Use]:
        return [*self.by_purpose["model"], *self._requests]

    def words(self, words: tuple[str, ...], template: str = "{}", files: Iterable[File] | None = None) -> Iterator[Use]:
        """In all the files, unless some are given. The template may only reach a line or two from the word."""
        pattern, lowered = any_of(words, template), {word.lower().encode() for word in words}
        stems = tuple(sorted(word for word in lowered if not any(other in word for other in lowered - {word})))
        for file in self.graph.files.values() if files is None else files:
            yield from file.words(pattern, near=stems)

    @cached_property
    def runners(self) -> dict[Use, bool]:
        """The calls that run something which is not fixed, each with whether that is surely code, not a program."""
        runners = {}
        for purpose in RUNS_SOMETHING:
            for use in filterfalse(_starts_what_was_prepared, self.by_purpose[purpose]):
                program, has_more = _program(use)
                arguments = use.file.text(Span(use.start, use.start + MAX_ARGUMENTS))
                if program in self.wording.interpreters and has_more:
                    runners[use] = (
                        bool(RUNS_INLINE.search(arguments) or THROUGH_A_SHELL.search(arguments)) or purpose == "shell"
                    )
                elif program is None:
                    runners[use] = purpose != "spawns" or bool(THROUGH_A_SHELL.search(arguments))
        return runners

    def is_to_a_sandbox(self, runner: Use) -> bool:
        """It is a method of some client, as opposed to the language's own way to run things, in a sandbox's code."""
        is_a_clients = (self.graph.outside_name(runner) or "?").startswith("?") and bool(runner.receiver)
        return is_a_clients and bool(words_among(runner.file.path, ("sandbox",)))

    def may_be_hidden_from(self, caller: Place, runner: Use) -> bool:
        """A registry may hide the way to a runner, but not to one in another language or in a side script."""
        is_python = {path.endswith((".py", ".ipynb")) for path in (caller.path, runner.file.path)}
        folders = runner.file.path.split("/")[shared_folders(caller.path, runner.file.path) : -1]
        return len(is_python) == 1 and "scripts" not in folders

    def is_only_handed_fixed_commands(self, runner: Use) -> bool:
        """As an installer's `run("git pull")` is. A function that nothing is seen to call may be handed anything."""
        function = runner.function
        named = self.graph.uses.get(function.name, ()) if runs_a_parameter(runner) else ()
        programs = [_program(use)[0] for use in named if function in self.graph.link(use).targets]
        return bool(programs) and not any(each is None or each in self.wording.interpreters for each in programs)

    def doubt_of(self, runner: Use) -> float:
        """How unlike the runner of a model's commands it is by itself, wherever it stands."""
        names = f"{runner.file.path} {runner.function.name}"
        hints = min(len(words_among(names, self.wording.likely_runners)), 3)
        hints -= 2 * bool(words_among(names, self.wording.unlikely_runners))
        has_own_flags = not self.runners[runner] and FIXED_FLAGS.match(runner.file.source, runner.start)
        return 3 * (not self.runners[runner]) + 3 * bool(has_own_flags) - 2 * hints - runs_a_parameter(runner)

    @cached_property
    def sandboxes(self) -> list[Use]:
        package = any_of(self.wording.sandbox_packages, r"{}(?![\w-])")
        found = []
        for file in self.graph.files.values():
            names = {local for local, (module, _) in file.imports.items() if package.match(module.encode())}
            found += [use for use in file.uses if use.is_call and use.names[0] in names] if names else []
        return [
            *found,
            *self.words(self.wording.sandbox_programs, r"""["'`]{}["'`]?,?\s*\[?\s*["'`]?(?:run|exec|(?<!\w)-)"""),
        ]


def runs_a_parameter(runner: Use) -> bool:
    """It runs whatever its function is handed, as opposed to a setting or something that it builds."""
    function, given = runner.function, VARIABLE.match(runner.file.source, runner.start)
    signature = runner.file.source[function.name_start : runner.start].partition(b")")[0] if function.name else b""
    return bool(given and given[1] in signature)


def _starts_what_was_prepared(use: Use) -> bool:
    """As C#'s `Process.Start(info)` does. Its `StartInfo` says what is run."""
    return use.name in ("Process", "Start") and b"StartInfo" in use.file.source


def _program(use: Use) -> tuple[str | None, bool]:
    """What a call starts, if that is written out, and whether it is given more than one fixed text."""
    source = use.file.source
    fixed = GIVEN_FIXED.match(source, use.start)
    if not fixed and (variable := VARIABLE.match(source, use.start)):
        start = use.function.span.start
        assigned = source.rfind(b" %b =" % variable[1], start, use.start)
        fixed = ASSIGNED_FIXED.match(source, assigned + len(variable[1]) + 1) if assigned >= 0 else None
    return (("python" if fixed[1] else fixed[2].decode()), not fixed[3]) if fixed else (None, True)
