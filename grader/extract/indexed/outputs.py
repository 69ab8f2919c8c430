"""Where the steps of an agent that was not evaluated may come out."""

from collections.abc import Iterator

from grader.extract.indexed.project import Project
from grader.extract.inferred.abilities import Abilities, inferred
from grader.extract.inferred.cycles import Cycle
from grader.extract.inferred.tool_effects import NEAR
from grader.extract.outputs.pages import Pages
from grader.facts import Output
from grader.frameworks.interfaces import load_interfaces
from grader.frameworks.wording import any_of
from grader.index.files import Use


def likely_outputs(project: Project, abilities: Abilities, cycle: Cycle | None) -> Iterator[Output]:
    pages = Pages(project.snapshot, project.survey.modules("shipped"))
    drawn = pages.views.of_tool_calls
    shown = (drawn and drawn.place) or (pages.signs.strong and pages.signs.place)
    if place := shown or ((view := _view_of_tools(project)) and view.place):
        yield Output(**inferred("interface", place, "an interface is taken to show the steps"), channel="interface")
    if logged := next(_logs(project, abilities, cycle), None):
        yield Output(**inferred("log", logged.place, "a step seems to be printed or logged here"), channel="log")


def _view_of_tools(project: Project) -> Use | None:
    """Where a project that has a window or an interactive terminal speaks of tool calls in the code that draws."""
    sessions, tools = any_of(project.language.sessions), any_of(load_interfaces().tool_call_parts, "(?i){}")
    drawing = (file for file in project.graph.files.values() if sessions.search(file.source))
    return next((use for file in drawing for use in file.words(tools)), None)


def _logs(project: Project, abilities: Abilities, cycle: Cycle | None) -> Iterator[Use]:
    yield from filter(None, (summary.nearest("logs", within=1) for summary in abilities.tools))
    logs = project.sites.by_purpose["logs"]
    if cycle:
        yield from (use for use in logs if use.file is cycle.definition.file and cycle.span.holds(use.start))
        yield from (use for use in logs if 0 < abilities.distance(use) <= NEAR)
    tools = any_of(load_interfaces().tool_call_parts, "(?i){}")
    yield from (use for use in logs if tools.search(use.file.source, use.start, use.file.block_at(use.start).end))
