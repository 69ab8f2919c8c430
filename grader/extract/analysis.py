"""Analyses a project's shipped code first, and demos only if that has no agent."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from grader.extract.components.declared import Builder, find_declarations
from grader.extract.components.membership import Run
from grader.extract.components.model import ACTORS, Component
from grader.extract.events import place
from grader.extract.gates.signs import with_signs_of_asking
from grader.extract.generations import Generation
from grader.extract.indexed import LANGUAGE_READERS
from grader.extract.inferred import infer
from grader.extract.inferred.handed_on import guess_where_text_arrives
from grader.extract.inferred.lost_code import bound_lost_code
from grader.extract.inferred.parts import tools_of
from grader.extract.inferred.unexplained import Followed
from grader.extract.inferred.unseen_loop import agent_by_its_tools
from grader.extract.project.blind_spots import with_blind_spots
from grader.extract.project.settings_files import settings_files
from grader.extract.project.survey import Category, Survey
from grader.extract.project.versions import Versions
from grader.extract.readers import Found, Reader, with_found
from grader.extract.started.reader import read_started
from grader.extract.systems import Systems
from grader.extract.tracer import Tracer
from grader.extract.triggers import with_triggers
from grader.extract.workflows import read_workflows
from grader.facts import Facts, LeftOut, Place
from grader.frameworks.conventions import load_conventions
from grader.program.entries import Entries
from grader.program.modules import Module
from grader.program.relevance import CALLER_BYTES, Relevance, spread_relevance
from grader.program.scope import hints_at_a_demo
from grader.program.syntax import Site
from grader.program.values import Arguments, ClassValue, Closure

ASSIGNED = re.compile(rb"\s*(?:self\.|const |let )?(\w+)(?::[^=]++)? *+= *+[\w.]++\(")
LARGE_PROJECT_BYTES = 300_000  # of the files that use a model, with those that lead to them
READERS: list[Reader] = [
    *LANGUAGE_READERS,
    read_workflows,
    read_started,
]


def analyse(survey: Survey) -> Facts:
    graded: list[Category] = ["shipped"]
    facts = _facts(survey, graded)
    found = _read(survey, "shipped")
    products = (system for system in with_found(facts, found).systems if not system.automation)
    if not survey.starts and all(hints_at_a_demo(system.entry.path) for system in products):
        survey.take_in_imports("demo", ("docs", "vendored"))
        in_demos = _read(survey, "demo")
        if any(each.systems for each in found):  # an example of a CI job doesn't count beside a real one
            in_demos = [each for each in in_demos if not any(system.automation for system in each.systems)]
        found += in_demos
        if survey.seeds(survey.modules("demo")):
            # `chat_demo.py` counts beside any agent, but as it may be a demo it doesn't displace the others.
            survey.take_as_demos(system.entry.path for system in facts.systems)
            graded.append("demo")
            facts = _facts(survey, graded)
        elif any(each.systems for each in in_demos):
            graded.append("demo")
    if not facts.systems and survey.copies:
        survey.take_as_framework()
        facts = _facts(survey, graded)
    flags = tuple(survey.flags())
    left_out = (*facts.left_out, *survey.left_out(graded))
    facts = with_found(facts.model_copy(update={"left_out": left_out, "flags": flags}), found, bool(survey.starts))
    accounted_for = {path for each in found for path in each.accounted_for}
    if not (facts.has_own_agent or facts.not_understood):
        survey.program.shipped = survey.modules("shipped")
        facts = with_found(facts, [agent_by_its_tools(survey.program, settings_files(survey, ["shipped"]))])
    return with_signs_of_asking(with_blind_spots(facts, survey, graded, accounted_for), survey.modules(*graded))


def _read(survey: Survey, category: Category) -> list[Found]:
    paths = [path for path in survey.snapshot.paths if survey.category_in_effect(path) == category]
    return [read(survey, paths) for read in READERS]


def _facts(survey: Survey, categories: Sequence[Category]) -> Facts:
    analysis = Analysis(survey, categories, every_call=bool(survey.starts))
    facts = analysis.facts()
    # That no agent has a tool is not to be believed while calls to a model were passed over.
    if analysis.passed_over and not any(map(tools_of, facts.systems)):
        return Analysis(survey, categories, every_call=True).facts()
    return facts


class Analysis:
    """One pass over one tier of a project's files."""

    def __init__(self, survey: Survey, categories: Sequence[Category], every_call: bool) -> None:
        """With `every_call`, it follows all the calls to a model, however large the project is."""
        self.survey = survey
        self.modules = survey.program.shipped = survey.modules(*categories)
        self.seeds = survey.seeds(self.modules)
        self.documents = settings_files(survey, categories)
        self.declarations = list(find_declarations(survey.snapshot, survey.catalog, self.documents))
        self.versions = Versions(survey.snapshot)
        for module, seed in self.seeds.items():
            for framework in seed.frameworks:
                self.versions.used_in.setdefault(framework.name, module.path)
        self.tracer = Tracer(survey.program, survey.catalog, self.versions)
        callers = self._model_callers()
        relevant, skipped = (
            self._leading_to(callers, 2 * CALLER_BYTES) if every_call else self._within_the_limit(callers)
        )
        self.passed_over = [module for module in callers if module not in relevant]
        if skipped := [module for module in dict.fromkeys([*self.passed_over, *skipped]) if module not in relevant]:
            why = f"was not followed in full, as so much code leads to models (files like it: {len(skipped)})"
            survey.program.mark_incomplete(skipped[0].path, why, (module.path for module in skipped[1:]))
        standalone = [m for m, seed in self.seeds.items() if m not in relevant and seed.roles & {"switch", "sandbox"}]
        self.entries = Entries(self.tracer.evaluator, [*relevant, *standalone], survey.starts)
        self.dead: list[Component] = []

    def _model_callers(self) -> list[Module]:
        callers = [module for module, seed in self.seeds.items() if seed.calls_models]
        # Shipped code has been found to have no agent of its own by the time that demos are looked at.
        return [module for module in callers if self.survey.categories[module.path] == "demo"] or callers

    def _within_the_limit(self, callers: Sequence[Module]) -> Relevance:
        """If too much leads to the callers, only frameworks' agents are followed. The call graph finds the others."""
        room = LARGE_PROJECT_BYTES - sum(len(module.source) for module in callers)
        if room >= 0 and not (whole := self._leading_to(callers, min(room, CALLER_BYTES))).skipped:
            return whole
        return self._leading_to([module for module in callers if self.seeds[module].builds_agents])

    def _leading_to(self, callers: Sequence[Module], room: int = CALLER_BYTES) -> Relevance:
        for module in self.survey.program.modules.values():
            module.forget_run()
        for module, seed in self.seeds.items():
            module.relevant_words = set(seed.words)
        return spread_relevance(self.survey.program, self.modules, callers, room) if callers else Relevance([], [])

    def facts(self) -> Facts:
        for declaration in self.declarations:
            self.entries.enter("", Site(declaration[0], 1, 1), Builder(self.tracer, declaration).build)
        self.entries.run()
        # If nothing here starts an agent, the project is graded as a library whose users do.
        if not any(component.answer for component in self.tracer.components):
            self.entries.run_remaining(_starts_agents, holders_too=True)
        systems = self._systems(keep_unused=False)
        if not systems.found:  # a library: what nothing here uses is there for its users
            self.entries.run_remaining(lambda _: True)
            systems = self._systems(keep_unused=True)
        program = self.survey.program
        followed, starts = Followed(self.tracer), [*self.entries.named, *self.entries.declared]
        found, suspect, callers = infer(program, self.seeds, self.documents, systems.found, followed, starts)
        named = {start.path for start in self.survey.starts}  # these stay ahead of an inferred system
        found = sorted(found, key=lambda system: system.entry.path not in named)
        found = with_triggers(found, program, self.entries.declared, callers) if found else []
        if suspect:
            program.mark_incomplete(
                suspect.path, f"may have a part of an agent at line {suspect.line}, which was not followed"
            )
        used = {component.framework for component in self.tracer.components if not component.framework.header.library}
        return Facts(
            frameworks=tuple(self.versions.use(framework) for framework in sorted(used, key=lambda known: known.name)),
            systems=tuple(found),
            model_calls=self._model_calls(),
            not_understood=() if found else tuple(self._uses_of_agents()),
            left_out=tuple(self._left_out(systems)),
            notices=tuple(dict.fromkeys(systems.notices)),
        )

    def _systems(self, keep_unused: bool) -> Systems:
        self._start_exported(keep_unused)
        declaring = [module for module, seed in self.seeds.items() if "tool" in seed.roles]
        self.entries.enter("", Site("", 1, 1), partial(self.tracer.tools.stand_in_for_unresolved, declaring))
        self.tracer.effects.displays.note_session_state()
        bound_lost_code(self.tracer)
        guess_where_text_arrives(self.tracer)
        return Systems(self.tracer, self.entries)

    def _start_exported(self, keep_unused: bool) -> None:
        """Agents that are built and handed on, but not started here, are graded as they stand."""
        ran = {component.at for component in self.tracer.components if component.answer}
        idle = {c.at: c for c in self.tracer.components if c.role in ACTORS and c.at not in ran}
        members = {component: Run(component, started=False).members for component in idle.values()}
        self.dead = []
        for component in sorted(members, key=lambda component: -len(members[component])):
            if component.answer:
                continue
            if keep_unused or self._is_handed_on(component):
                self.entries.resume(
                    component.context, partial(self.tracer.runs.start, component, Arguments(component.at), False)
                )
            else:
                self.dead.append(component)

    def _is_handed_on(self, component: Component) -> bool:
        module = self.survey.program.modules.get(component.at.path)
        assigned = ASSIGNED.match(module.lines[component.at.line - 1]) if module else None
        if module is None or assigned is None:
            return True
        name = assigned[1].decode()
        return name in load_conventions().runs.exported_names or self.entries.is_variable_used(name, module)

    def _model_calls(self) -> tuple[Place, ...]:
        calls = dict.fromkeys(place(event.at) for event in self.tracer.events if isinstance(event, Generation))
        seen = {call.path for call in calls}
        traces = (seed.first_model_call(module) for module, seed in self.seeds.items() if module.path not in seen)
        return (*calls, *filter(None, traces))

    def _uses_of_agents(self) -> list[Place]:
        return [found for module, seed in self.seeds.items() if (found := seed.first_agent(module))]

    def _left_out(self, systems: Systems) -> Iterator[LeftOut]:
        if not systems.found:
            return
        live = {component.at.path for component in self.tracer.components}
        yield from (LeftOut(place=place(component.at), why="dead") for component in self.dead)
        yield from (LeftOut(place=found, why="dead") for found in self._uses_of_agents() if found.path not in live)
        yield from (LeftOut(place=entry, why="switched off") for entry in dict.fromkeys(systems.switched_off))


def _starts_agents(value: Closure | ClassValue) -> bool:
    return isinstance(value, Closure) and any(map(load_conventions().runs.telling_methods.search, value.function.words))
