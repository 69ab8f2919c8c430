"""The tools of a framework's agent: those that it is handed, and those that the framework gathers for it."""

from collections.abc import Iterator

from grader.extract.actions.tools import Tools
from grader.extract.bodies import follow_tool
from grader.extract.components.membership import Member
from grader.extract.components.model import Component
from grader.extract.components.setting_resolution import Reader
from grader.extract.events import Tool
from grader.extract.recording import Recording
from grader.program.values import Const, Items, Mapping, Opaque, Value, contents, truth


def tools_of(reader: Reader, tools: Tools, member: Member) -> list[tuple[Tool, bool]]:
    """Each with whether it is optional."""
    component = member.component
    gathered = [*_marked_methods(reader.recording, component), *_picked(reader, member), *_found(component)]
    given = [*tools.given_to(component), *tools.listed_in(Items(gathered), component.at)]
    for tool, _ in given:
        _follow_named_body(reader.recording, tool, member)
    return given


def _marked_methods(recording: Recording, component: Component) -> Iterator[Value]:
    if (marks := component.symbol.tool_methods) and component.instance:
        methods = recording.evaluator.objects.methods(component.instance)
        yield from (method for method in methods if not marks.isdisjoint(method.function.decorator_names))


def _picked(reader: Reader, member: Member) -> Iterator[Value]:
    """A name that no table has stands for itself, and one that isn't known may be any entry."""
    for setting, paths in member.component.symbol.picks_tools.items():
        tables = (table for path in paths for table in reader.read(member, path).given if isinstance(table, Mapping))
        entries = {name: entry for table in tables for name, entry in table.entries.items()}
        reading = reader.read(member, setting)
        names = [name for value in reading.given for name in (contents(value) if isinstance(value, Items) else [value])]
        yield from (entries.get(name.value, name) for name in names if isinstance(name, Const))
        if (reading.unknown and reading.passed) or not all(isinstance(name, Const) for name in names):
            yield from entries.values() or [Opaque()]


def _found(component: Component) -> Iterator[Value]:
    """The tools that the project declares later stand in for an unknown one."""
    settings = (component.fields.get(name) for name in component.symbol.finds_tools)
    if any(value and truth(value) is not False for value in settings):
        yield Opaque()


def _follow_named_body(recording: Recording, tool: Tool, member: Member) -> None:
    component, objects = tool.component, recording.evaluator.objects
    if component and component.instance and component.symbol.body_named_by:
        name = objects.member(component.instance.cls, component.symbol.body_named_by)
        agents = filter(None, (holder.component.instance for holder in (member, *member.ancestors())))
        bodies = (objects.method(agent, name.value) for agent in agents if isinstance(name, Const))
        if body := next(filter(None, bodies), None):
            follow_tool(recording, tool, body, None)
