"""Links each use of a name to the definitions that it may mean, and measures how far apart things are."""

import heapq
import posixpath
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import count
from typing import NamedTuple

from grader.index.bridges import Bridges, Channel
from grader.index.files import Definition, File, Span, Use

# A link costs more the less sure it is, so that the cheapest way between two definitions is the likeliest.
RESOLVED, INHERITED, BY_NAME, BRIDGED, BY_COMMON_NAME = 1, 1.5, 2, 2.5, 3
FEW, MAX_TARGETS = 4, 300
SELVES = ("self", "this", "cls", "super", "Self", "base")
CONSTRUCTORS = ("__init__", "constructor", "__post_init__")
MAX_HOPS = 6  # through re-exports, variables and base classes


class Link(NamedTuple):
    cost: float
    targets: Sequence[Definition]


class Way(NamedTuple):
    """How a definition comes to a goal."""

    cost: float
    goal: Use
    through: Definition | None  # the next definition on the way, unless the goal is in this one


class Ways(dict[Definition, Way]):
    """The summary of every definition that may come to a goal: its cheapest way there."""

    def __init__(self) -> None:
        self.of_uses: dict[Use, Way] = {}  # those that may run one of these definitions

    def onward_from(self, file: File, span: Span) -> Iterator[tuple[Use, Way]]:
        """The uses in a stretch of code that may come to a goal, without looking at the others."""
        uses = self._by_file.get(file, [])
        return (
            (use, self.of_uses[use]) for use in uses[bisect_left(uses, (span.start,)) : bisect_left(uses, (span.end,))]
        )

    @cached_property
    def _by_file(self) -> dict[File, list[Use]]:
        return by_file(self.of_uses)


class Users(NamedTuple):
    """Uses that have the same link. A common name has hundreds, and as many targets."""

    cost: float
    uses: list[Use]


NO_LINK = Link(0, ())
Locate = Callable[[str, str], str | None]  # the path of the file that an import in a file names
IsOutside = Callable[[str, str], bool]  # whether an import in a file names a package from outside


class UsesByName(Mapping[str, list[Use]]):
    """A name's uses are looked for when they are first asked for, and only in the files that hold it."""

    def __init__(self, files: Collection[File]) -> None:
        self._files, self._found = files, cache(self._find)

    @cached_property
    def _holders(self) -> dict[str, list[File]]:
        holders = defaultdict(list)
        for file in self._files:
            for name in file.names:
                holders[name].append(file)
        return holders

    def _find(self, name: str) -> list[Use]:
        return [use for file in self._holders.get(name, ()) for use in file.uses_of((name,))]

    def __getitem__(self, name: str) -> list[Use]:
        if not (uses := self._found(name)):
            raise KeyError(name)
        return uses

    def __iter__(self) -> Iterator[str]:
        return filter(self._found, sorted(self._holders))

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Graph:
    def __init__(
        self,
        files: Iterable[File],
        locate: Locate,
        is_outside: IsOutside,
        plain: Container[str],
        channels: Iterable[Channel] = (),
    ) -> None:
        """`plain` holds the languages' own methods, which are never linked by name alone."""
        self.files = {file.path: file for file in files}
        self._locate, self._is_outside, self._plain = locate, cache(is_outside), plain
        self._named: dict[str, list[Definition]] = defaultdict(list)
        self._local: dict[tuple[File, str], list[Definition]] = defaultdict(list)  # what a bare name can mean
        self._subclasses: dict[str, list[Definition]] = defaultdict(list)
        self._children: dict[Definition, list[Definition]] = defaultdict(list)
        self.uses = UsesByName(self.files.values())
        self._aliases: dict[str, set[str]] = defaultdict(set)
        for file in self.files.values():
            for definition in file.definitions:
                self._named[definition.name].append(definition)
                if not (definition.parent and definition.parent.is_class):
                    self._local[file, definition.name].append(definition)
                self._children[definition.parent or file.top].append(definition)
                for base in definition.bases:
                    self._subclasses[base].append(definition)
            for local, imported in file.imports.items():
                if imported.name and imported.name != local:
                    self._aliases[imported.name].add(local)
        self.link = cache(self._link)
        self._by_name = cache(self._link_by_name)
        self._visible = cache(self._look_up)
        self._methods = cache(self._find_methods)
        self._family = cache(self._relatives)
        self._onward = cache(self._steps_from)
        self._callers = cache(self._uses_by_target)
        self._channels = channels

    @cached_property
    def bridges(self) -> Bridges:
        def linked(use: Use) -> Sequence[Definition]:
            cost, targets = self.link(use)
            return targets if cost <= BY_NAME else ()

        return Bridges(self.files.values(), self._channels, linked, self._called)

    def outside_name(self, use: Use) -> str | None:
        """How a use reaches into a package from outside or a built-in, such as `openai.OpenAI.responses.create`."""
        names, file = use.names, use.file
        for _ in range(MAX_HOPS):
            names = names[1:] if names[0] in SELVES and names[1:] else names
            if imported := file.imports.get(names[0]):
                is_outside = self._is_outside(imported.module, file.path)
                start = [imported.module.removeprefix("node:").replace("::", "."), *filter(None, [imported.name])]
                return ".".join([*start, *names[1:]]) if is_outside else None
            if not names[1:] or (made := file.types.get(names[0])) is None or made.partition(".")[0] == names[0]:
                break
            names = [*made.split("."), *names[1:]]
        if not use.receiver:
            return None if self.link(use).targets else use.name
        return ".".join(["?", *names])

    def _link(self, use: Use) -> Link:
        if use.name not in self._named and use.name not in use.file.imports:
            return NO_LINK
        receiver, file = use.receiver, use.file
        if not receiver:
            owner = file.definition_at(use.start).owner if file.grammar.omits_self else None
            return Link(RESOLVED, (owner and self._methods(owner, use.name)) or self._visible(use.name, file))
        if receiver[-1] in SELVES and (owner := file.definition_at(use.start).owner):
            if methods := self._methods(owner, use.name):
                return Link(RESOLVED if len(methods) == 1 else INHERITED, methods)
        elif (imported := file.imports.get(receiver[0])) and self._is_outside(imported.module, file.path):
            return NO_LINK
        declared = file.types.get(receiver[-1], receiver[-1]).split(".")
        if (imported := file.imports.get(declared[0])) and self._is_outside(imported.module, file.path):
            return NO_LINK
        classes = [each for each in self._visible(declared[-1], file) if each.is_class]
        if methods := [method for each in classes for method in self._methods(each, use.name)]:
            return Link(RESOLVED if len(methods) == 1 else INHERITED, methods)
        elsewhere = self._called(use.name) if file.grammar.sees_other_files else ()
        if in_module := [each for each in elsewhere if _is_in_module(each, receiver[-1])]:
            return Link(RESOLVED, in_module)
        if use.name in self._plain or not use.is_call:
            return NO_LINK
        return self._by_name(use.name, receiver[0] in file.imports)

    def _link_by_name(self, name: str, may_be_of_a_module: bool) -> Link:
        named = self._called(name)
        if not may_be_of_a_module:  # so only an object's own functions
            named = [each for each in named if each.parent is not each.file.top] or named
        return Link(BY_NAME if len(named) <= FEW else BY_COMMON_NAME, named)

    def _called(self, name: str) -> list[Definition]:
        """None if there are so many that the name says nothing."""
        named = self._named.get(name, [])
        return named if len(named) <= MAX_TARGETS else []

    def _look_up(self, name: str, file: File, hops: int = 0) -> Sequence[Definition]:
        """What a bare name means in a file."""
        if (imported := file.imports.get(name)) is None:
            local = self._local.get((file, name), [])[:MAX_TARGETS]
            return self._nearest(name, file) if file.grammar.sees_other_files else local
        if self._is_outside(imported.module, file.path):
            return []
        source = self.files.get(self._locate(imported.module, file.path) or "")
        if source and hops < MAX_HOPS and (found := self._visible(imported.name or name, source, hops + 1)):
            return found
        # Through a barrel, a path alias or another package of the workspace.
        return [each for each in self._called(imported.name or name) if each.parent is each.file.top]

    def _nearest(self, name: str, file: File) -> Sequence[Definition]:
        """Where files see each other, what the file's own folder defines hides the rest."""
        named = [each for each in self._called(name) if each.is_class or not (each.parent and each.parent.is_class)]
        folder = posixpath.dirname(file.path)
        return [each for each in named if posixpath.dirname(each.file.path) == folder] or named

    def _find_methods(self, cls: Definition, name: str) -> list[Definition]:
        in_family = [each for each in self._called(name) if each.parent in self._family(cls)]
        return in_family or [each for each in self._children[cls][:MAX_TARGETS] if each.name == name]

    def _relatives(self, cls: Definition) -> set[Definition]:
        """A class with its ancestors and descendants, any of which may hold the method that is meant."""
        above = below = [cls, *(self._visible(cls.name, cls.file) if cls.file.grammar.sees_other_files else ())]
        for _ in range(MAX_HOPS):
            above = list(
                {*above, *(b for each in above for name in each.bases for b in self._visible(name, each.file))}
            )
            below = list({*below, *(sub for each in below for sub in self._subclasses.get(each.name, ()))})
        return {*above, *below}

    def _uses_by_target(self, name: str) -> dict[Definition, list[Users]]:
        alike: dict[tuple[float, *tuple[Definition, ...]], list[Use]] = defaultdict(list)
        for use in (use for each in (name, *sorted(self._aliases.get(name, ()))) for use in self.uses.get(each, ())):
            cost, targets = self.link(use)
            alike[cost + (not use.is_call), *targets].append(use)
        users = defaultdict(list)
        for (cost, *targets), uses in alike.items():
            for target in targets:
                users[target].append(Users(cost, uses))
        return users

    def _users(self, definition: Definition) -> Sequence[Users]:
        callers = self._callers(definition.name).get(definition, ()) if definition.name else ()
        return [*callers, *(Users(BRIDGED, [use]) for use in self.bridges.senders.get(definition, ()))]

    def users_of(self, definition: Definition) -> Iterator[tuple[float, Definition]]:
        """The definitions that may run it, each with the cost of the link."""
        yield from ((cost, use.function) for cost, uses in self._users(definition) for use in uses)
        if outer := _run_by_outer(definition):
            yield RESOLVED, outer

    def ways_to(self, goals: Iterable[Use], most: float) -> Ways:
        ways, order = Ways(), count()
        followed: set[tuple[float, Use]] = set()
        pending = [(0.0, next(order), goal.function, Way(0, goal, None)) for goal in goals]

        def offer(user: Definition | None, way: Way) -> None:
            if user and user not in ways and way.cost <= most:
                heapq.heappush(pending, (way.cost, next(order), user, way))

        while pending:
            cost, _, definition, way = heapq.heappop(pending)
            if definition in ways:
                continue
            ways[definition] = way
            for step, uses in self._users(definition):
                if (step, uses[0]) not in followed:  # or else they have a cheaper way, through another of their targets
                    followed.add((step, uses[0]))
                    onward = Way(cost + step, way.goal, definition)
                    for use in uses:
                        ways.of_uses.setdefault(use, onward)
                        offer(use.function, onward)
            offer(_run_by_outer(definition), Way(cost + RESOLVED, way.goal, definition))
        return ways

    def children(self, definition: Definition) -> Sequence[Definition]:
        return self._children[definition]

    def is_extended(self, cls: Definition) -> bool:
        return cls.name in self._subclasses

    def reached_from(
        self, uses: Iterable[Use], most: float, least_sure: float = BY_COMMON_NAME
    ) -> Mapping[Definition, float]:
        """Every definition that these uses may run, with the cost of the cheapest way to it, the cheapest first."""
        reached: dict[Definition, float] = {}
        order = count()
        pending: list[tuple[float, int, Definition]] = []

        def follow(cost: float, steps: Mapping[Definition, float]) -> None:
            for target, step in steps.items():
                if target not in reached and cost + step <= most:
                    heapq.heappush(pending, (cost + step, next(order), target))

        follow(0, self._steps(uses, least_sure))
        while pending:
            cost, _, definition = heapq.heappop(pending)
            if definition not in reached:
                reached[definition] = cost
                follow(cost, self._onward(definition, least_sure))
        return reached

    def _steps(self, uses: Iterable[Use], least_sure: float) -> dict[Definition, float]:
        steps: dict[Definition, float] = {}
        for use in uses:
            cost, targets = self.link(use)
            for target in targets if cost <= least_sure else ():
                steps[target] = min(cost + (not use.is_call), steps.get(target, BY_COMMON_NAME + 1))
            for target in self.bridges.receivers.get(use, ()) if least_sure >= BRIDGED else ():
                steps[target] = min(BRIDGED, steps.get(target, BRIDGED))
        return steps

    def _steps_from(self, definition: Definition, least_sure: float) -> dict[Definition, float]:
        """Making a class runs its constructors."""
        run = filter(is_constructor, self._children[definition]) if definition.is_class else [definition]
        return self._steps((use for each in run for use in each.file.uses_in(each.span)), least_sure)


def by_file(uses: Iterable[Use]) -> dict[File, list[Use]]:
    """In the order of the text."""
    grouped: dict[File, list[Use]] = {}
    for use in sorted(uses, key=lambda use: use.start):
        grouped.setdefault(use.file, []).append(use)
    return grouped


def _run_by_outer(definition: Definition) -> Definition | None:
    """A function may run those that it defines, and making a class runs its constructor."""
    outer = definition.parent
    return outer if outer and outer.parent and (is_constructor(definition) or not outer.is_class) else None


def is_constructor(method: Definition) -> bool:
    return method.name in CONSTRUCTORS or (method.parent is not None and method.name == method.parent.name)


def _is_in_module(definition: Definition, module: str) -> bool:
    """Whether it stands at the top of a file or a folder of this name, as `tools.Run` and `tools::run` say."""
    file = definition.file
    return definition.parent is file.top and module in posixpath.splitext(file.path)[0].split("/")[-2:]
