"""A system's triggers, from a call graph in any language: who can start it, and what outside text they bring."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import islice

from grader.extract.actions.outside_text import text_named
from grader.extract.inferred.abilities import inferred
from grader.extract.triggers.callers import SCRIPT, Callers, Route
from grader.extract.triggers.checks import Check
from grader.extract.triggers.entrances import Opening, Openings
from grader.extract.triggers.guards import Guards
from grader.facts import STARTERS, OutsideText, Place, Starter, System, Trigger
from grader.frameworks.exposure import Entrance, EntranceKind, load_exposure
from grader.frameworks.wording import any_of, is_for_developers
from grader.index.files import Definition, File, Span, Use
from grader.index.graph import BY_NAME, Graph, is_constructor
from grader.sources.searching import encoded, words_held

MAX_TRIGGERS = 40
MAX_CALLS_DEEP, MAX_FUNCTIONS = 4, 60  # from a handler, in looking for what it reads
UNGUARDED: dict[EntranceKind, tuple[Starter, str]] = {
    "route": ("anyone", "no check of the caller was seen"),
    "page": ("anyone", "no sign-in was seen"),
    "chat": ("anyone", "no list of allowed senders was seen"),
    "relay": ("unknown", "another program hands it its work"),
    "command": ("operator", ""),
    "schedule": ("schedule", "it starts by itself"),
}
POLLED: tuple[OutsideText, ...] = ("mail", "chat", "issues")
LISTENS_AT = r"""(?:\bhost(?:name)? ?[=:] ?|\.listen\([\w.]+, ?|ListenAndServe\(|\.bind\(\(?)["']{}\b"""


def is_script(system: System) -> bool:
    """Whether it starts at the top of a file, and not in a function."""
    return system.id.partition("#")[0] == system.entry.path and system.entry.line == 1


def by_command(place: Place) -> Trigger:
    who, note = UNGUARDED["command"]
    return Trigger(name="the command line", place=place, note=note, who=who)


class Finder:
    def __init__(self, graph: Graph, commands: Collection[tuple[str, str]] = (), command: Place | None = None) -> None:
        """`commands` are all the declared entry points, and `command` is the one that the project installs."""
        self._declared, self._command = {path for path, _ in commands}, command
        self.graph, self.words, self.openings = graph, load_exposure(), Openings()
        self.callers, self.guards = Callers(graph, self.openings, commands), Guards(graph, self.openings)
        self._readings, self._is_local = cache(self._readings_in), cache(self._listens_locally)

    def with_triggers(self, systems: Sequence[System]) -> list[System]:
        """A system whose callers weren't found is given none, which says that nothing is known."""
        routes = [list(islice(self._routes(system), MAX_TRIGGERS)) for system in systems]
        taken = {route.opening for own in routes for route in own}
        return [
            system.model_copy(update={"triggers": self._triggers(system, own, taken)})
            for system, own in zip(systems, routes, strict=True)
        ]

    def _routes(self, system: System) -> Iterator[Route]:
        if not (file := self.graph.files.get(system.entry.path)):
            return
        if not is_script(system):
            start = _start_of(file, system.entry)
            yield from self.callers.routes_to([start, *(_sharing(start) if is_inferred(system) else ())])
        elif (route := self.callers.of_script(file)).opening.listens or system.started:
            yield route

    def _triggers(self, system: System, routes: Sequence[Route], taken: Collection[Opening]) -> tuple[Trigger, ...]:
        if is_inferred(system):  # so many ways lead to a product's agent that the telling ones must be picked
            routes = [route for route in routes if not _is_a_developers(route.opening, system)]
            routes = sorted(routes, key=lambda route: route.opening.at.file.path not in self._declared)
        found = [trigger for route in routes for trigger in self._of_route(system, route)]
        if is_inferred(system) or (routes and not any(route.opening.listens for route in routes)):
            known = {route.opening.entrance.title for route in routes}
            found += (trigger for trigger in self._unfollowed(system, taken) if trigger.name not in known)
        if not any(route.opening.listens for route in routes) and all(each.who == "operator" for each in found):
            found += islice(self._servers(routes), 1)
        if is_inferred(system) and self._command and not any(each.name == SCRIPT.title for each in found):
            note = "the project declares this command, and its way to the agent was not found"
            found.append(Trigger(**inferred(SCRIPT.title, self._command, note), who="operator"))
        if found and not routes:
            found.append(Trigger(name="its callers", place=system.entry, note="none was found", who="unknown"))
        widest_first = sorted(found, key=lambda trigger: (STARTERS.index(trigger.who), trigger.guessed))
        distinct: dict[object, Trigger] = {}
        for trigger in widest_first:
            distinct.setdefault((trigger.name, trigger.who, trigger.brings), trigger)
        return tuple(distinct.values())

    def _of_route(self, system: System, route: Route) -> Iterator[Trigger]:
        """One for each kind of text that comes this way."""
        opening, kind = route.opening, route.opening.entrance.kind
        read = self._texts_read(system, self._own_code(system, route, MAX_CALLS_DEEP))
        if kind == "route" and (hooked := self._hooked(opening)):
            read.setdefault(hooked, opening.at)
        polled = (
            next((text for text in POLLED if text in read), None) if read and self._repeats(system, route) else None
        )
        # A webhook's request is an issue, a mail or a chat's message, and nothing that its caller wrote.
        is_hook = kind == "route" and not set(read).isdisjoint(POLLED)
        has_senders = kind == "chat" or is_hook or bool(polled)
        checks = self.guards.on(route, has_senders) if opening.listens or polled else []
        who, note = self._who(opening, checks, polled)
        texts: list[OutsideText | None] = [text for text in read if (kind, text) != ("chat", "chat")]
        if (who == "anyone" or (kind, who) == ("chat", "unknown")) and not (is_hook or polled):
            texts.insert(0, "chat")
        for text in dict.fromkeys(texts or [None]):
            yield Trigger(
                name=f"a poll for {polled}" if polled else opening.name,
                place=opening.at.place,
                note=note,
                related=tuple(dict.fromkeys(use.place for use in (*(c.at for c in checks[:3]), *read.values()))),
                guessed=not route.is_sure,
                basis="proved" if len(route.through) == 1 and not is_inferred(system) else "inferred",
                who=who,
                brings=text,
            )

    def _hooked(self, opening: Opening) -> OutsideText | None:
        """What a webhook is sent, going by its path or by the fields that it reads."""
        code = opening.at.file.text(opening.span)
        by_fields = (text for text, each in self.words.texts.items() if any(w.encode() in code for w in each.payloads))
        return next(by_fields, None) or text_named(opening.path)

    def _who(self, opening: Opening, checks: Sequence[Check], polled: OutsideText | None) -> tuple[Starter, str]:
        if checks:
            return "signed_in" if checks[0].is_sure else "unknown", checks[0].note
        if polled:
            return UNGUARDED["chat"]
        if opening.listens and self._is_local(opening.at.file, opening.entrance):
            return "unknown", "it has no sign-in, and listens only on this machine unless it is started otherwise"
        return UNGUARDED[opening.entrance.kind]

    def _listens_locally(self, file: File, entrance: Entrance) -> bool:
        source, opened_by = file.source, entrance.opened_by
        if opened_by:
            return not any(text.encode() in source for text in opened_by)
        is_bound = entrance.kind == "route" and any_of(self.words.loopback, LISTENS_AT).search(source)
        return bool(is_bound) and b"0.0.0.0" not in source

    def _own_code(self, system: System, route: Route, depth: int) -> list[tuple[File, Span]]:
        """A handler, and the functions that it calls or hands on, nearest first, apart from the agent's tools."""
        opening, file = route.opening, route.opening.at.file
        found = dict.fromkeys(route.functions)
        uses = [use for use in file.uses_in(opening.span) if opening.span != file.top.span or use.function is file.top]
        uses += [use for function in found for use in function.file.uses_in(function.span)]
        for _ in range(depth):
            links = (link for link in map(self.graph.link, uses) if link.cost <= BY_NAME)
            called = (each for link in links for target in link.targets for each in self._run_by(target))
            fresh = [
                each for each in dict.fromkeys(called) if each not in found and not _is_a_tools(system, each.place)
            ]
            fresh = fresh[: max(MAX_FUNCTIONS - len(found), 0)]
            found |= dict.fromkeys(fresh)
            uses = [use for function in fresh for use in function.file.uses_in(function.span)]
        return [(file, opening.span), *((each.file, each.span) for each in found)]

    def _run_by(self, target: Definition) -> list[Definition]:
        """To make a class is to run its constructor."""
        return list(filter(is_constructor, self.graph.children(target))) if target.is_class else [target]

    def _texts_read(self, system: System, pieces: Sequence[tuple[File, Span]]) -> dict[OutsideText, Use]:
        """What the program itself reads on the way, each with the first place where it does."""
        read: dict[OutsideText, Use] = {}
        for file, span in pieces:
            for text, use in (reading for reading in self._readings(file) if span.holds(reading[1].start)):
                # A file's span holds all its functions, and those that run are pieces of their own.
                is_run = span != file.top.span or (use.function is file.top and use.name not in file.imports)
                if is_run and not _is_a_tools(system, use.place):
                    read.setdefault(text, use)
        return read

    def _readings_in(self, file: File) -> list[tuple[OutsideText, Use]]:
        found: list[tuple[OutsideText, Use]] = []
        for text, source in self.words.texts.items():
            held = words_held(file.source, encoded(source.signs))
            if signs := tuple(sign for sign in source.signs if sign.encode() in held):
                found += [(text, use) for use in file.words(any_of(signs))]
            if not self.openings.packages_of(file).isdisjoint(source.packages):
                packages = tuple(f"{package}." for package in source.packages)
                calls = (use for use in file.uses if use.is_call)
                found += [(text, use) for use in calls if f"{self.graph.outside_name(use)}.".startswith(packages)]
        return found

    def _repeats(self, system: System, route: Route) -> bool:
        """Whether nobody has to start each reading. A loop that waits deep inside the program is no poll."""
        if (kind := route.opening.entrance.kind) != "command":
            return kind == "schedule"
        loops = ((file, loop) for file, span in self._own_code(system, route, 1) for loop in span.among(file.loops))
        endless = ((file, loop) for file, loop in loops if re.match(rb"while|loop|for ?[{(];?", file.text(loop)))
        return any(use.name in self.words.pauses for file, loop in endless for use in file.uses_in(loop))

    def _servers(self, routes: Sequence[Route]) -> Iterator[Trigger]:
        note = "the program starts one, and whether that leads to the agent is not known"
        for file in dict.fromkeys(use.file for route in routes for use in route.through):
            for use in file.words(any_of(self.words.serving)):
                yield Trigger(**inferred("a server", use.place, note), who="unknown")

    def _unfollowed(self, system: System, taken: Collection[Opening]) -> Iterator[Trigger]:
        """A queue or a bus may lead to the agent from a place that listens, where no call does."""
        files = self.graph.files.values() if is_inferred(system) else [self.graph.files[system.entry.path]]
        stray = (each for file in files for each in self.openings.in_file(file) if each.listens and each not in taken)
        stray = (each for each in stray if _is_evident(each) and not _is_a_developers(each, system))
        for opening in {each.entrance.title: each for each in stray}.values():
            checks = self.guards.on(Route(opening, (), False), opening.entrance.kind == "chat")
            note = "the program listens here too, and whether that leads to the agent is not known"
            yield Trigger(
                **inferred(opening.entrance.title, opening.at.place, note),
                related=tuple(check.at.place for check in checks[:1]),
                who="signed_in" if checks and checks[0].is_sure else "unknown",
            )


def _start_of(file: File, entry: Place) -> Use:
    """The name of the function that the entry is, or else the end of its first line, which is inside a callback."""
    own = file.definition_at(file.end_of_line(entry.end_line or entry.line))
    while own.parent and own.parent.place.line >= entry.line and own.parent.parent:
        own = own.parent
    is_entry = own.parent and not own.is_class and own.place.line >= entry.line
    start = own.name_start if is_entry else file.end_of_line(entry.line)
    return Use(start, "", False, file)


def _sharing(start: Use) -> Iterator[Use]:
    """An agent that is built in a constructor or a field is there for each method of the class to run."""
    function, file = start.function, start.file
    owner = function if function.is_class else function.parent if is_constructor(function) else None
    methods = (each for each in file.definitions if owner and each.parent is owner and each is not function)
    return (Use(method.name_start, "", False, file) for method in methods)


def is_inferred(system: System) -> bool:
    return any(agent.basis == "inferred" for agent in system.agents)


def _is_a_developers(opening: Opening, system: System) -> bool:
    """As a debugging server or a fixture is, beside an agent that lies elsewhere."""
    return is_for_developers(opening.at.file.path) and not is_for_developers(system.entry.path)


def _is_evident(opening: Opening) -> bool:
    """As opposed to a client's `post("/path")`, which looks like a route until a handler is seen in it."""
    return bool(opening.entrance.packages) or not opening.at.is_call or b"=>" in opening.at.file.text(opening.span)


def _is_a_tools(system: System, place: Place) -> bool:
    bodies = (action.place for action in system.actions if action.is_tool)
    return any(body.holds(place) for body in bodies)
