"""What can be said of a project in which no agent was found."""

from grader.extract.indexed.project import Project
from grader.extract.indexed.symbols import Symbols
from grader.extract.inferred.cycles import Cycle
from grader.extract.inferred.tools import Tools
from grader.extract.readers import Found
from grader.facts import Unread


def without_an_agent(project: Project, symbols: Symbols, cycles: list[Cycle]) -> Found:
    """Files that are not accounted for stay leads, and so make the project `not_understood`."""
    calls = [*project.sites.models, *(used.use for used in symbols.used if used.symbol.role == "model")]
    places = [use.place for use in calls]
    if _builds_an_unknown_agent(project):
        return Found(model_calls=places)
    has_tools = bool(Tools(project.graph).declared)
    if not calls:
        only_serves_tools = project.frameworks and has_tools
        return Found(accounted_for=project.own_files if only_serves_tools else ())
    made = next((use.place for use in calls if use.function.name or use.is_call), None)
    if made is None or has_tools or _may_act(project) or any(cycle.kind != "step" for cycle in cycles):
        return Found(model_calls=places)
    why = f"calls a model, and in {project.language.title} its answer is not followed"
    return Found(accounted_for=project.own_files, model_calls=places, unread=[Unread(path=made.path, why=why)])


def _builds_an_unknown_agent(project: Project) -> bool:
    return any(not use.receiver for name, uses in project.graph.uses.items() if "Agent" in name for use in uses)


def _may_act(project: Project) -> bool:
    sites, wording = project.sites, project.sites.wording
    handles_tools = any(sites.words((*wording.reads_tool_calls, *wording.offers_tools)))
    return bool(sites.runners or sites.by_purpose["sql"] or handles_tools)
