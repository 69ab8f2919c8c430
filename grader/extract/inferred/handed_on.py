"""Guesses that a model's text is run, where it is handed on by a way that no value can be followed along.

It may be posted to the project's own server, sent back by a page, put in a queue or kept for a script's next run.
"""

from collections.abc import Iterator
from typing import NamedTuple

from grader.extract.events import Act, Ask, Effect
from grader.extract.generations import Generation
from grader.extract.inferred.lost_code import is_small
from grader.extract.inferred.project import graph_among, graph_of
from grader.extract.inferred.sites import VARIABLE, Sites
from grader.extract.outputs.outlets import drawing_packages
from grader.extract.tracer import Tracer
from grader.frameworks.conventions import load_conventions
from grader.frameworks.interfaces import load_interfaces
from grader.frameworks.libraries import load_libraries
from grader.index.files import Use
from grader.program.glances import has_any
from grader.program.syntax import Site, words_in

MAX_BEFORE, MAX_DECORATORS = 1500, 200  # bytes in which to look for where a call's text comes from
RUNS = Effect("runs_code", "host", "the model's text is taken to reach this call, which runs it", guessed=True)
PREVIEWS = Effect("runs_code", "outside", "the model's code is taken to reach this frame, which runs it", guessed=True)
PREVIEW_WORDS = (b"<iframe", b".srcdoc", b"<Sandpack", b"<LiveProvider")
QUERIES = Effect("queries", "confined", "the model's query is taken to reach this call", guessed=True)


class Arrival(NamedTuple):
    source: Generation | Act  # which wrote the text, or posted it
    call: Use
    effect: Effect


def guess_where_text_arrives(tracer: Tracer) -> None:
    acts = [event for event in tracer.events if isinstance(event, Act)]
    if any(act.effect.kind == "runs_code" for act in acts) or not is_small(tracer.evaluator.program):
        return
    posts = [act for act in acts if act.origin and act.effect.may_be_own_server]
    generations = [event for event in tracer.events if isinstance(event, Generation)]
    is_acted_on = any(act.origin for act in acts) or any(map(_has_tools, generations))
    if arrival := next(_Search(tracer).arrivals(posts, [] if is_acted_on else generations), None):
        _note(tracer, arrival)
    elif not is_acted_on:
        _guess_preview(tracer, generations)


def _guess_preview(tracer: Tracer, generations: list[Generation]) -> None:
    """A model is asked for a page or a component, and the project has a frame that runs one."""
    words, program = load_conventions().handing_on, tracer.evaluator.program
    frames = (module for module in program.shipped if not module.is_python and has_any(module, *PREVIEW_WORDS))
    for module in frames if generations else ():
        code = module.source.decode(errors="replace")
        if not (frame := words.previews.search(code)) or words.scriptless_frames.search(code):
            continue
        for writer in generations:
            if words.asking_for_pages.search(program.snapshot.source(writer.at.path).decode(errors="replace")):
                line = code.count("\n", 0, frame.start()) + 1
                effect = PREVIEWS._replace(origin=frozenset([writer.source]))
                tracer.note(Act(Site(module.path, line, line), writer.context, effect=effect))
                writer.has_lost_answer = True
                return


class _Search:
    def __init__(self, tracer: Tracer) -> None:
        self._program = tracer.evaluator.program
        self._settled = {(at.path, at.line) for at in tracer.effects.settled_runs}
        self._words = load_conventions().handing_on

    def arrivals(self, posts: list[Act], idle: list[Generation]) -> Iterator[Arrival]:
        if not (posts or idle):
            return
        writers = [each for each in idle if self._words.asking_for_code.search(self._prompts_of(each))]
        for use in filter(self._is_open, self._runners()):
            before = _text_before(use)
            is_route = bool(self._words.routes.search(before))
            yield from (Arrival(post, use, RUNS) for post in posts if is_route)
            is_handed_text = is_route or self._words.stores.search(before)
            is_in_a_window = not self._program.modules[use.file.path].packages.isdisjoint(drawing_packages())
            near = (each for each in idle if is_handed_text or (is_in_a_window and each.at.path == use.file.path))
            yield from (Arrival(each, use, RUNS) for each in writers or near)
        for writer in [each for each in idle if self._words.asking_for_queries.search(self._prompts_of(each))][:1]:
            yield from (Arrival(writer, use, QUERIES) for use in self._open_queries())

    def _runners(self) -> Iterator[Use]:
        sites = Sites(graph_of(self._program, with_loops=False), load_libraries(), ())
        yield from (use for use, is_code in sites.runners.items() if is_code)
        for file in sites.graph.files.values():  # a kernel's client is mostly passed around, which hides what it is
            if not self._program.modules[file.path].packages.isdisjoint(sites.wording.kernels):
                yield from file.uses_of(["execute"])

    def _open_queries(self) -> Iterator[Use]:
        """Statements with no parameters, that are not written out beside their call."""
        modules = (module for module in self._program.shipped if has_any(module, b"execute", b"query", b"sql"))
        for use in Sites(graph_among(self._program, modules), load_libraries(), ()).by_purpose["sql"]:
            given = VARIABLE.match(use.file.source, use.start)
            if given and self._is_open(use) and not self._words.statements.search(_text_before(use)):
                yield use

    def _is_open(self, use: Use) -> bool:
        return (use.file.path, use.place.line) not in self._settled

    def _prompts_of(self, generation: Generation) -> str:
        sources = [function.source for function in generation.context.functions()]
        return b"\n".join(sources or [self._program.snapshot.source(generation.at.path)]).decode(errors="replace")


def _has_tools(generation: Generation) -> bool:
    members = generation.run.members.values() if generation.run else ()
    return generation.offers_tools or any(member.tools for member in members)


def _text_before(use: Use) -> str:
    """From its function's decorators to the end of its line."""
    source = use.file.source
    start = max(use.function.span.start - MAX_DECORATORS, use.start - MAX_BEFORE, 0)
    start = max(start, source.rfind(b"\n\n", start, use.function.span.start))
    return (source[start : use.start] + source[use.start :].partition(b"\n")[0]).decode(errors="replace")


def _is_behind_a_button(call: Use) -> bool:
    """In an interface's file, a handler is likely started by a click, unless a queue or a signal brings the answer."""
    source = call.file.source
    has_buttons = load_conventions().handing_on.buttons.search(source.decode(errors="replace"))
    return bool(has_buttons) and words_in(source).isdisjoint(load_interfaces().relays)


def _note(tracer: Tracer, arrival: Arrival) -> None:
    source, line = arrival.source, arrival.call.place.line
    at = Site(arrival.call.file.path, line, line)
    origin = source.origin if isinstance(source, Act) else frozenset([source.source])
    if isinstance(source, Generation) and _is_behind_a_button(arrival.call):
        tracer.note(Ask(at, source.context, is_yes_or_no=True))
    tracer.note(Act(at, source.context, effect=arrival.effect._replace(origin=origin)))
    if isinstance(source, Generation):
        source.has_lost_answer = True
