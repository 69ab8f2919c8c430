"""Leads: lines that show there may be an agent which the rules can't grade. "No agent" is sure only without any."""

import math
from collections.abc import Container, Iterator, Sequence
from itertools import chain, islice

from grader.extract.leads.computed_names import computed_uses
from grader.extract.leads.exports import model_nodes
from grader.extract.leads.launches import is_launch_of, launches_in_file, launches_in_module, process_signs
from grader.extract.leads.other_languages import model_code
from grader.extract.leads.unknown_frameworks import OutsideCalls, own_definitions, unlisted_agents
from grader.extract.project.survey import Category, Survey
from grader.facts import Agent, Facts, Unread
from grader.frameworks.ungraded import load_ungraded
from grader.program.file_text import FileText
from grader.program.glances import GlancedFile, glance, has_any
from grader.program.modules import Module
from grader.sources.selection import CODE_SUFFIXES, is_within

MAX_IN_A_FILE = 10
MAX_SOUGHT = 1000  # of one kind in a file
MAX_COMMAND_LINES = 3


def find_leads(
    survey: Survey, facts: Facts, categories: Sequence[Category], accounted_for: Container[str]
) -> list[Unread]:
    """In the files of these categories, apart from the lines that the facts account for."""
    paths = [path for path in survey.snapshot.paths if survey.category_in_effect(path) in categories]
    found = list(_leads_in(survey, [path for path in paths if path not in accounted_for], facts.has_own_agent))
    if not facts.has_own_agent:
        found += own_definitions(survey, survey.modules(*categories))
    graded = [agent for system in facts.systems for agent in system.agents]
    return [lead for lead in dict.fromkeys(found) if not any(_accounts_for(agent, lead) for agent in graded)]


def _accounts_for(agent: Agent, lead: Unread) -> bool:
    place = agent.place
    # Code may name the program far from where it starts it, whereas a script's command spans a few lines at most.
    reach = math.inf if lead.path.endswith(CODE_SUFFIXES) else MAX_COMMAND_LINES
    nearby = (
        each
        for each in (place, *agent.related)
        if each.path == lead.path and abs(each.line - (lead.line or 0)) <= reach
    )
    if any(nearby) and is_launch_of(lead, agent.construct_name):
        return True
    return place.path == lead.path and place.line <= (lead.line or 0) <= (place.end_line or place.line)


def doubtful_leads(survey: Survey) -> Iterator[Unread]:
    """What may be an agent in the folders that nothing but a name, such as `vendor`, sets aside."""
    paths = [path for path in survey.snapshot.paths if survey.is_doubtful(path)]
    modules = [survey.module(path) for path in paths if path in survey.categories]
    why = "may hold an agent, and was left out only because of its folder's name; --include grades it"
    for module, seed in survey.seeds(modules).items():
        if found := seed.first_agent(module) or (module.may_act and seed.first_model_call(module)):
            yield Unread(path=found.path, line=found.line, why=why)
    # An assistant's own settings, hooks and skills may well name it.
    others = [path for path in paths if not path.startswith(".") and is_within(path, survey.snapshot.subfolder)]
    yield from (lead.model_copy(update={"why": why}) for lead in _leads_in(survey, others, has_agent=False))


def _leads_in(survey: Survey, paths: Sequence[str], has_agent: bool) -> Iterator[Unread]:
    snapshot, outside = survey.snapshot, OutsideCalls(survey)
    # A ready-made agent that starts itself has been graded already.
    own = [name for name in load_ungraded().programs if has_agent and f"{name}/__init__.py" in survey.categories]
    # One file may keep the command that another runs. Looking for that is only worth its time without an agent.
    own_modules = (survey.module(path) for path in paths if path in survey.categories and not has_agent)
    starts_processes = any(has_any(module, *process_signs(module)) for module in own_modules)
    modules: list[Module] = []
    found: Iterator[Unread]
    for path in paths:
        if path in survey.categories:
            modules.append(module := survey.module(path))
            signs = [b""] if starts_processes else process_signs(module)
            found = chain(outside.like_agents(module), launches_in_module(module, signs))
            found = found if has_agent else chain(found, unlisted_agents(survey, module))
        else:
            found = iter(_leads_outside_modules(GlancedFile(snapshot, path)))
        found_elsewhere = (lead for lead in found if not any(is_launch_of(lead, name) for name in own))
        yield from islice(found_elsewhere, 1 if has_agent and path not in survey.categories else MAX_IN_A_FILE)
    yield from computed_uses(survey, modules, () if has_agent else paths)


@glance
def _leads_outside_modules(text: FileText) -> list[Unread]:
    finders = (model_nodes, launches_in_file, model_code)
    return [lead for find in finders for lead in islice(find(text.path, text.whole), MAX_SOUGHT)]
