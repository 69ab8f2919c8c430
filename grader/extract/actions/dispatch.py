"""Tools that the application picks itself, by a name that the model gave: in a table, or in a chain of tests."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from grader.extract.bodies import follow_tool, result_of
from grader.extract.components.model import ACTORS, component_of
from grader.extract.events import Event, Tool, enclosing_tool, written
from grader.extract.generations import Generation, authors, offer_tools
from grader.extract.recording import Recording
from grader.frameworks.wording import load_wording
from grader.program.context import Context
from grader.program.glances import has_any
from grader.program.syntax import ANONYMOUS
from grader.program.values import FIXED, Arguments, Closure, Const, Mapping, Origin, Value, indirect, unknown_from, walk
from grader.program.verdicts import VERDICT


class Dispatch:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self._keys: dict[Value, set[str]] = defaultdict(set)  # under which each thing stands in a table

    def looked_up(self, table: Mapping) -> None:
        for key, entry in table.keywords().items():
            for item, _ in walk(entry):
                self._keys[item].add(key)

    @contextmanager
    def branch(self, frame: Context, names: Collection[str]) -> Iterator[None]:
        """Around a branch that is taken when the model's text is one of the names."""
        offered = (tool for author in authors(frame.origin) if isinstance(author, Generation) for tool in author.tools)
        declared = {name for tool in offered for name in tool.names if name in names}
        if not declared or enclosing_tool(frame):
            yield
            return
        tool = Tool(frame.at, self.recording.context, name=", ".join(sorted(declared)), chosen_by=frame.origin)
        tool.names = declared
        with self._trying(tool, frame):
            yield

    def picked(self, closure: Closure, by: Origin, arguments: Arguments, owner: Value | None) -> Value:
        """Calls a function from a table, or a member of an object from a table."""
        recording, function = self.recording, closure.function
        evaluator, outer, is_member = recording.evaluator, recording.context, owner is not None
        if not authors(by) or enclosing_tool(outer) or (is_member and not arguments.values()):
            return evaluator.calls.invoke(closure, arguments)
        keys = self._keys.get(closure) or self._keys.get(owner or closure) or self._own_names(closure, owner)
        name = closure.owner.definition.name if is_member and closure.owner else function.name
        name = min(keys) if keys and (is_member or name in ANONYMOUS) else name
        tool = Tool(function.at, outer, name=name, chosen_by=by, names=set(keys))
        if arguments.rest and not written(arguments.origin):  # the model's arguments, by a way that wasn't followed
            rest = unknown_from(frozenset([tool.source]))
            arguments = Arguments(arguments.at, arguments.positional, arguments.keywords, rest)
        if not is_member:
            return follow_tool(recording, recording.note(tool), closure, arguments)
        frame = evaluator.context = Context(outer, "branch", arguments.at)
        with self._trying(tool, frame):
            result = evaluator.calls.invoke(closure, arguments)
        evaluator.context = outer
        hands_off = any(isinstance(event, Generation) for event in recording.events[tool.order :])
        is_agent = (component := component_of(owner or closure)) and component.role in ACTORS
        if not tool.acts and not offer_tools(by) and (hands_off or is_agent or not written(arguments.origin)):
            tool.chosen_by, tool.is_idle = FIXED, True  # another agent, or a mere object that the model named
            frame.origin = indirect(by) | VERDICT if hands_off else FIXED
        return result_of(tool, result) if not tool.is_idle else result

    def _own_names(self, closure: Closure, owner: Value | None) -> set[str]:
        named = self.recording.evaluator.members.find(owner, "name") if owner else Const(closure.function.name)
        return {named.value} if isinstance(named, Const) and isinstance(named.value, str) else set()

    @contextmanager
    def _trying(self, tool: Tool, frame: Context) -> Iterator[None]:
        """What does nothing here may only describe the call, or ask about it, while the tool's work is elsewhere."""
        effort = self.recording.evaluator.effort
        frame.case = self.recording.note(tool)
        effort.tracing += 1
        yield
        effort.tracing -= 1
        if not tool.acts and not tool.lost:
            tool.is_idle, tool.asks = True, []

    def note_lost_call(self, origin: Origin) -> None:
        """A call that wasn't followed is given a tool call, so it may be the one that does the work."""
        steps = frozenset(source for source in origin if source.kind == "step")
        for author in authors(steps):
            if isinstance(author, Generation):
                author.is_handed_on = True
        self.note_tools_elsewhere(steps)

    def note_sent_to_client(self, origin: Origin) -> None:
        """A mere proxy passes on tool calls and their results too, but ships no client that answers them."""
        if offer_tools(origin) and self._answering_files - {author.at.path for author in authors(origin)}:
            self.note_tools_elsewhere(written(origin), may_ask=True)

    @cached_property
    def _answering_files(self) -> set[str]:
        words = [word.encode() for word in load_wording().tool_result_keys]
        shipped = self.recording.evaluator.program.shipped
        return {module.path for module in shipped if has_any(module, *words)}

    def note_tools_elsewhere(self, origin: Origin, may_ask: bool = False) -> None:
        """An answer leaves what is followed, so whatever gets it may run the tools whose list wasn't resolved."""
        for author in authors(origin):
            if isinstance(author, Generation) and author.has_unknown_tools and not author.tools:
                author.tools.append(Tool(author.at, author.context, name="unknown tools", guessed=True, unseen=may_ask))


def dispatched(happenings: Sequence[Event]) -> list[Tool]:
    """An idle branch or method stands for its tool only if nothing else does, and the last one at that."""
    chosen = [event for event in happenings if isinstance(event, Tool) and event.chosen_by]
    offered = [tool for event in happenings if isinstance(event, Generation) for tool in event.tools]
    working = [tool for tool in chosen if not tool.is_idle]
    taken = {name for tool in (*working, *filter(_is_seen_to_act, offered)) for name in tool.names or [tool.name]}
    for tool in reversed(chosen):
        is_handed_on = any(isinstance(by, Generation) and by.is_handed_on for by in authors(tool.chosen_by))
        if tool.is_idle and not is_handed_on and not taken.issuperset(names := tool.names or [tool.name]):
            working.append(tool)
            taken.update(names)
    return working


def _is_seen_to_act(tool: Tool) -> bool:
    return not tool.is_assumed and bool(tool.acts or tool.asks or tool.lost)


def stands_for(declared: Tool, handlers: Sequence[Tool]) -> bool:
    """Whether the code that a declared tool is dispatched to tells all that is known of that tool."""
    own = [handler for handler in handlers if not handler.names.isdisjoint(declared.names)]
    seen = {act.effect[:2] for handler in own for act in handler.acts}
    if declared.is_assumed:  # a name that promises to run code is not cleared by a branch in which nothing happens
        return bool(own) and (bool(seen) or all(act.effect.kind != "runs_code" for act in declared.acts))
    return bool(own) and seen >= {act.effect[:2] for act in declared.acts} and not declared.lost
