"""Open ends: calls that could matter to a grade, and that no fact accounts for."""

import posixpath
from collections.abc import Iterable, Iterator, Sequence

from grader.extract.generations import Generation
from grader.extract.inferred.abilities import inferred
from grader.extract.inferred.sites import Sites
from grader.extract.tracer import Tracer
from grader.facts import MODEL_CALL, Aspect, OpenEnd, Place, System
from grader.index.files import Definition, Use
from grader.program.file_text import FileText
from grader.program.glances import glance
from grader.program.modules import Program
from grader.program.syntax import Site, count_word


class Followed:
    """Where the evaluator has been."""

    def __init__(self, tracer: Tracer) -> None:
        program = tracer.evaluator.program
        self.is_whole = not program.partly_read  # it passed nothing over
        frames = (frame for e in tracer.events if isinstance(e, Generation) for frame in e.context.frames())
        self._around_models = {(frame.at.path, frame.at.line) for frame in frames}
        self.came_to_a_model = bool(self._around_models)
        self._ends = {(function.at.path, function.at.end_line) for function in tracer.evaluator.calls.followed}
        self._files = {module.path for module in tracer.evaluator.scopes}
        self._blind = _lines(tracer.effects.blind_runs)

    def came_to_a_model_in(self, place: Place) -> bool:
        return (place.path, place.line) in self._around_models

    def has_loaded(self, path: str) -> bool:
        return path in self._files

    def has_run(self, function: Definition) -> bool:
        return (function.file.path, function.place.end_line) in self._ends

    def has_settled(self, use: Use) -> bool:
        """It ran the code around a call, and so either ruled the call out or saw what it is given."""
        was_run = self.has_loaded(use.file.path) and (self.is_whole or self.has_run(use.function))
        return was_run and (use.file.path, use.place.line) not in self._blind


def _lines(places: Iterable[Site | Place]) -> set[tuple[str, int]]:
    return {(at.path, line) for at in places for line in range(at.line, (at.end_line or at.line) + 1)}


def signs_of_an_agent(program: Program, sites: Sites, followed: Followed) -> Iterator[Use]:
    """What an application that only calls a model has no need of. A word in a comment is no sign."""
    # If no call to the model was seen, nothing is known of where its text goes.
    runners = (use for use, is_code in sites.runners.items() if is_code or not followed.came_to_a_model)
    yield from (use for use in runners if not followed.has_settled(use))
    yield from sites.sandboxes
    words = sites.words((*sites.wording.reads_tool_calls, *sites.wording.offers_tools, *sites.wording.kernels))
    yield from (use for use in words if program.modules[use.file.path].code.startswith(use.name.encode(), use.start))


def is_hand_written(system: System) -> bool:
    return all(agent.framework == "custom" or agent.construct_name == MODEL_CALL for agent in system.agents)


def with_unexplained_ends(
    systems: Sequence[System], program: Program, sites: Sites, followed: Followed
) -> list[System]:
    shared, opened = list(_unexplained_ends(program, sites, systems, followed)), []
    for system in systems:
        ends = [*system.open_ends, *shared]
        # Of several frameworks in one system, a setting that was not followed may choose just one.
        is_mixed = len({agent.framework for agent in system.agents} - {"custom"}) > 1
        if not followed.is_whole and (is_hand_written(system) or is_mixed):
            note = "some of the calls that it makes were not followed"
            ends.append(OpenEnd(**inferred("calls", system.entry, note), aspects=("cap", "approval")))
        agents = system.agents
        if not followed.is_whole and is_hand_written(system) and _does_nothing(system):
            agents = tuple(agent.model_copy(update={"guessed": True}) for agent in agents)
        opened.append(system.model_copy(update={"open_ends": tuple(ends), "agents": agents}))
    return opened


def _does_nothing(system: System) -> bool:
    """Nothing repeats and nothing has an effect, so what looks like a tool may be a helper that an answer picks."""
    acts = any(effect.kind != "computes" for action in system.actions for effect in action.effects)
    return not (acts or any(loop.repeats for loop in system.loops))


def _unexplained_ends(
    program: Program, sites: Sites, systems: Sequence[System], followed: Followed
) -> Iterator[OpenEnd]:
    effects = (effect for system in systems for action in system.actions for effect in action.effects)
    explained = _lines(effect.place for effect in effects if effect.kind != "computes")
    runners = (use for use, is_code in sites.runners.items() if is_code)
    kinds: list[tuple[Iterable[Use], str, Aspect]] = [
        (runners, "runs something that was not traced", "tools"),
        (sites.by_purpose["asks"], "asks a person, in code that was not followed", "approval"),
    ]
    for uses, does, aspect in kinds:
        left = (use for use in uses if (use.place.path, use.place.line) not in explained)
        if use := next(
            (use for use in left if not followed.has_settled(use) and _may_run(program, use, followed)), None
        ):
            yield OpenEnd(**inferred(use.name, use.place, f"{use.name} {does}"), aspects=(aspect,))


def _may_run(program: Program, use: Use, followed: Followed) -> bool:
    """Not in a file that nothing imports, nor in a function that nothing mentions and no decorator registers."""
    stem = posixpath.splitext(use.file.path)[0].removesuffix("/__init__").removesuffix("/index").rpartition("/")[2]
    imports = (f"{name} {listed}" for module in program.shipped for name, listed in module.imports.items())
    if not followed.has_loaded(use.file.path) and not any(count_word(stem, each.encode()) for each in imports):
        return False
    definition = use.function
    line_before = use.file.source[max(definition.span.start - 200, 0) : definition.span.start].rstrip()
    if not definition.name or definition.parent is not use.file.top or b"@" in line_before.rpartition(b"\n")[2]:
        return True
    return sum(_occurrences(module, definition.name.encode()) for module in program.shipped) > 1


@glance
def _occurrences(text: FileText, word: bytes) -> int:
    return count_word(word.decode(), text.source)
