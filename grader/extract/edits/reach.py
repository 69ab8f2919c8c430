"""Whether an agent may come to a function, and what a named thing does. Only the files that name it are indexed."""

import re
from collections.abc import Iterator, Sequence, Set
from functools import cache, cached_property
from itertools import islice

from grader.extract.edits.effects import Act, FileCalls
from grader.extract.edits.stances import guard_topic
from grader.facts import Place, System
from grader.frameworks.safeguards import load_safeguards, vocabulary_of
from grader.frameworks.wording import any_of, load_wording
from grader.index.files import Definition, Span, Use, indexed
from grader.index.languages import grammar_of
from grader.sources.snapshot import Snapshot

MAX_FILES = 12  # a name that more files have is too common to follow
MAX_HOPS = 3
MAX_FOLLOWED = 30  # functions, on the way from one call to a tool
DECLARES = rb"(?:\b(?:def|class|function|const|let|var|fn|func|struct|type|async) +|^)%b\b\s*[(=:<{;es]"
# An assignment, or a function that does nothing but return the value.
GIVEN = rb"""\b(\w{4,80})(?: = |\(\)[^\n]{0,40}\s+(?:"{3}[^"]{0,400}"{3}\s+)?return )[^\n]{0,80}\b%b\b"""
TOOL_MARK = re.compile(
    rb"@[\w.]*(?:tool|action|kernel_function|register_for)|\b\w*[tT]ool\w*\(\{|#\[tool"
    rb"|\[(?:KernelFunction|McpServerTool)",
    re.I,
)


class Reach:
    def __init__(self, snapshot: Snapshot, paths: Sequence[str], systems: Sequence[System], given: Set[str]) -> None:
        """`paths` are the files that count, and `given` the names that the change hands to an agent as tools."""
        self._snapshot, self._given = snapshot, given
        self._paths = [path for path in paths if grammar_of(path)]
        actions = [action for system in systems for action in system.actions]
        self._tools = [action.place for action in actions if action.basis == "proved" and action.is_tool]
        sure = (action for action in actions if not action.guessed)
        self._computing = {each.name for each in sure if {effect.kind for effect in each.effects} == {"computes"}}
        self._loops = [loop.place for system in systems for loop in system.loops]
        open_ends = [end for system in systems for end in system.open_ends if "tools" in end.aspects]
        self.has_unknown_tools = (
            not systems or bool(open_ends) or any(a.guessed or a.basis != "proved" for a in actions)
        )
        self.calls_in = cache(self._calls_in)
        self.acts_behind_a_question = cache(self._acts_behind_a_question)
        self.leads_to_a_tool = cache(self._leads_to_a_tool)

    def _calls_in(self, path: str) -> FileCalls:
        grammar = grammar_of(self._snapshot.scripts.get(path, path))
        assert grammar
        return FileCalls(indexed(self._snapshot, path, self._snapshot.skim(path), grammar))

    @cached_property
    def _sources(self) -> dict[str, bytes]:
        return {path: self._snapshot.skim(path) for path in self._paths}

    def _files_with(self, name: str, pattern: bytes = rb"\b%b\b") -> list[FileCalls]:
        word = name.encode()
        search = re.compile(pattern % re.escape(word), re.MULTILINE).search
        paths = [path for path, source in self._sources.items() if word in source and search(source)]
        return [self.calls_in(path) for path in paths] if len(paths) <= MAX_FILES else []

    def is_in_a_tool(self, use: Use) -> bool:
        """Going by the profile, by a mark that libraries put on tools, or else by where it lies."""
        if _holds(self._tools, use.place):
            return True
        homes, file, outer = load_safeguards().tool_homes, use.file, use.function
        names = [file.path] if self.has_unknown_tools else []
        while outer.parent:
            if not self._given.isdisjoint(_names_of(outer)):
                return True
            names += [outer.name, *outer.bases]
            above = file.source[max(outer.span.start - 200, 0) : outer.span.start].rpartition(b"\n\n")[2]
            if TOOL_MARK.search(above + file.source[outer.span.start : outer.name_start]):
                return True
            outer = outer.parent
        return use.function is not file.top and any(vocabulary_of(name) & homes for name in names)

    def is_a_tool(self, path: str, function: str) -> bool:
        uses = self.calls_in(path).file.uses
        return any(self.is_in_a_tool(use) for use in islice((use for use in uses if use.function.name == function), 1))

    def is_in_a_loop(self, use: Use) -> bool:
        dispatches = any_of(load_wording().reads_tool_calls).search(use.file.text(use.function.span))
        return _holds(self._loops, use.place) or bool(dispatches and use.function.name)

    def _leads_to_a_tool(self, function: Definition) -> bool:
        """Whether a tool calls it, within a few steps."""
        seen, latest = {function}, [function]
        for _ in range(MAX_HOPS):
            uses = [use for each in latest if each.name for use in self._uses_of(each)]
            if any(map(self.is_in_a_tool, uses)):
                return True
            latest = [each for each in dict.fromkeys(use.function for use in uses) if each not in seen]
            seen.update(latest)
            if len(seen) > MAX_FOLLOWED:
                break
        return False

    def _uses_of(self, function: Definition) -> Iterator[Use]:
        own = self.calls_in(function.file.path)
        for calls in self._files_with(function.name) or [own]:
            yield from (use for use in calls.file.uses if use.name == function.name)

    def _acts_behind_a_question(self, path: str, function: str) -> list[Act]:
        """Those of a function that asks a person, if they run something or the function is a tool."""
        calls = self.calls_in(path)
        uses = [use for use in calls.file.uses if use.is_call and use.function.name == function]
        asking = {
            use.function for use in uses if calls.purpose_of(use) == "asks" or guard_topic(use.name) == "approval"
        }
        acts = (calls.acts[use] for use in uses if use in calls.acts and use.function in asking)
        return [act for act in acts if act.kind == "runs_code" or self.is_in_a_tool(act.use)]

    def tests_of(self, variable: str) -> Iterator[str]:
        """The lines that test an environment variable, or a name that is given its value."""
        names = {variable}
        for calls in self._files_with(variable):
            names.update(name.decode() for name in re.findall(GIVEN % re.escape(variable.encode()), calls.file.source))
        for name in names:
            lines = (line for calls in self._files_with(name) for line in calls.file.source.splitlines())
            yield from (line.decode() for line in lines if name.encode() in line and re.search(rb"\bif\b", line))

    def only_computes(self, tool: str) -> bool:
        """As the profile has proved."""
        return tool in self._computing

    def declaring(self, name: str) -> list[FileCalls]:
        return self._files_with(name, DECLARES)

    def acts_of(self, name: str) -> list[Act] | None:
        """Of the function, class or variable of this name. None if the project is not seen to declare one."""
        found: list[Act] | None = None
        for calls in self.declaring(name):
            file = calls.file
            spans: list[Span] = [each.span for each in file.definitions if name in _names_of(each)]
            spans = spans or [
                file.block_at(use.start) for use in file.words(re.compile(DECLARES % re.escape(name.encode()), re.M))
            ]
            called = {use.name for span in spans for use in file.uses_in(span)}
            spans += [each.span for each in file.definitions if each.name in called]
            found = [
                *(found or ()),
                *(act for act in calls.acts.values() if any(span.holds(act.use.start) for span in spans)),
            ]
        return found


def _names_of(definition: Definition) -> list[str]:
    """With that of a method's type, which Go and Rust declare apart from it."""
    return [each.name for each in (definition, definition.owner) if each]


def _holds(places: Sequence[Place], inner: Place) -> bool:
    return any(each.holds(inner) for each in places)
