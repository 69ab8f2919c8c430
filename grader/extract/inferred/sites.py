"""The places in a call graph where a model is called, code is run, or a person is asked."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from grader.extract.project.survey import Seed
from grader.frameworks.libraries import Use as Purpose
from grader.frameworks.libraries import load_libraries
from grader.frameworks.wording import any_of, load_wording
from grader.index.files import File, Span, Use
from grader.index.graph import Graph

# A command that starts with a fixed word, and what follows that.
FIXED_START = rb"""\s*\[?\s*(?:sys\.(executable)|[fr]?["'`](?:[\w./-]*/)?([\w.-]+))([^"'`{]*["'`]\s*\]?\s*\))?"""
GIVEN_FIXED = re.compile(rb"\w*\(" + FIXED_START)
ASSIGNED_FIXED = re.compile(rb"\s*=" + FIXED_START)
VARIABLE = re.compile(rb"\w*\(\s*\*?(\w+)\s*[,)]")
THROUGH_A_SHELL = re.compile(rb"""shell\s*[=:]\s*[Tt]rue|["']-l?c["']""")
RUNS_INLINE = re.compile(rb"""["' ]-(?:l?c|e|i|Command)["' ]""")
RUNNING: tuple[Purpose, ...] = ("shell", "spawns", "evaluates")
MAX_ARGUMENTS = 300  # bytes
KEY = r"""\b{}["']?\s*[:=,]"""


class Sites:
    def __init__(self, graph: Graph, seeds: Mapping[str, Seed]) -> None:
        self.graph = graph
        self.seeds = seeds
        self.wording = load_wording()
        self.by_purpose: dict[Purpose | None, list[Use]] = defaultdict(list)
        libraries = load_libraries()
        for file in graph.files.values():
            aliases = {local for local, imported in file.imports.items() if imported.name in libraries.last_names}
            for use in file.uses:
                if (use.name in libraries.last_names or use.name in aliases) and (
                    use.is_call or use.names[0] in file.imports
                ):
                    # A lazy proxy is a variable of the project's that has its package's name.
                    name = graph.outside_name(use) or ".".join(use.names)
                    is_own_function = not use.receiver and graph.link(use).targets
                    self.by_purpose[None if is_own_function else libraries.use_of(name)].append(use)

    @cached_property
    def models(self) -> list[Use]:
        return [*self.by_purpose["model"], *(use for file in self.graph.files.values() for use in self._requests(file))]

    def _requests(self, file: File) -> Iterator[Use]:
        """Of a framework's models, and of clients that aren't known."""
        if seed := self.seeds.get(file.path):
            is_plain_http = bool({"/", ":"} & set(seed.model_trace)) and not seed.model_trace.startswith("@")
            methods = {name for framework in seed.frameworks for name in framework.run_methods}
            methods |= seed.words if seed.frameworks or is_plain_http else set()
            for use in file.uses if seed.calls_models else ():
                is_listed = use.name in methods or (use.name in seed.words and not use.receiver)
                if use.is_call and is_listed and not self.graph.link(use).targets:
                    yield use
            first, *others = (any_of(keys, KEY) for keys in reversed(self.wording.request_keys))
            for use in self.words_in(file, first):
                around = file.text(Span(max(use.start - MAX_ARGUMENTS, 0), use.start + MAX_ARGUMENTS))
                if all(other.search(around) for other in others):
                    yield use

    def words_in(self, file: File, pattern: re.Pattern[bytes]) -> Iterator[Use]:
        return (Use(found.start(), found[0].decode(), False, file) for found in pattern.finditer(file.source))

    def words(self, words: tuple[str, ...], template: str = "{}", files: Iterable[File] | None = None) -> Iterator[Use]:
        """In all the files, unless some are given."""
        pattern, lowered = any_of(words, template), {word.lower().encode() for word in words}
        stems = [word for word in lowered if not any(other in word for other in lowered - {word})]
        for file in self.graph.files.values() if files is None else files:
            if any(map(file.lowered.__contains__, stems)):
                yield from self.words_in(file, pattern)

    @cached_property
    def runners(self) -> dict[Use, bool]:
        """The calls that run something which is not fixed, each with whether that is surely code, not a program."""
        runners = {}
        for purpose in RUNNING:
            for use in self.by_purpose[purpose]:
                program, has_more = _program(use)
                arguments = use.file.text(Span(use.start, use.start + MAX_ARGUMENTS))
                if program in self.wording.interpreters and has_more:
                    runners[use] = bool(RUNS_INLINE.search(arguments)) or purpose == "shell"
                elif program is None:
                    runners[use] = purpose != "spawns" or bool(THROUGH_A_SHELL.search(arguments))
        return runners

    @cached_property
    def sandboxes(self) -> list[Use]:
        packages = self.wording.sandbox_packages
        found = []
        for file in self.graph.files.values():
            names = {
                local for local, (module, _) in file.imports.items() if {module, module.split(".")[0]} & {*packages}
            }
            found += [use for use in file.uses if use.is_call and use.names[0] in names] if names else []
        return [*found, *self.words(self.wording.sandbox_programs, r"""["'`]{}["'`]?,?\s*\[?\s*["'`]?(?:run|exec|-)""")]


def _program(use: Use) -> tuple[str | None, bool]:
    """What a call starts, if that is written out, and whether it is given more than one fixed text."""
    source = use.file.source
    fixed = GIVEN_FIXED.match(source, use.start)
    if not fixed and (variable := VARIABLE.match(source, use.start)):
        start = use.function.span.start
        assigned = source.rfind(b" %b =" % variable[1], start, use.start)
        fixed = ASSIGNED_FIXED.match(source, assigned + len(variable[1]) + 1) if assigned >= 0 else None
    return (("python" if fixed[1] else fixed[2].decode()), not fixed[3]) if fixed else (None, True)
