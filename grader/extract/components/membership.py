"""Which components take part in one run, and which of them holds which."""

from collections.abc import Iterator
from dataclasses import field

from grader.extract.components.model import ACTORS, Component, components_in
from grader.extract.events import Tool
from grader.program.syntax import Site, record
from grader.program.values import (
    FIXED,
    Origin,
)


@record
class GraphShape:
    branches: list[Site] = field(default_factory=list)  # those that a model decides
    has_cycle: bool = False
    limits: Origin = FIXED  # counters, if every cycle passes one or waits for a person
    may_be_capped: bool = False  # every cycle passes a bound, of which some are unlikely to be caps
    needs_person: bool = False
    guessed: bool = False


@record
class Member:
    """A component's place in one run."""

    component: Component
    parent: "Member | None"
    optional: bool
    tools: list[tuple[Tool, bool]] = field(default_factory=list)  # each with whether it is optional
    shape: GraphShape | None = None

    def ancestors(self) -> Iterator["Member"]:
        member = self.parent
        while member:
            yield member
            member = member.parent


class Run:
    """Everything that one call starts. With no call, it is an agent that is only built and exported."""

    def __init__(self, root: Component, started: bool) -> None:
        self.call = root if started else None
        self._parts: dict[tuple[Member, int], list[Member]] = {}
        self.members: dict[Component, Member] = {}
        pending = [Member(root, None, False)]
        while pending:
            member = pending.pop(0)
            if member.component in self.members:
                continue
            self.members[component := member.component] = member
            holdings = [*([component.receiver] if component.receiver else ()), *component.holdings()]
            for held, optional in (found for value in holdings for found in components_in(value)):
                optional |= member.optional or (held.context.presence == "off" and root.context.presence != "off")
                pending.append(Member(held, member, optional))
            if root.role == "switch":  # the agents that it is given have runs of their own
                pending = [waiting for waiting in pending if waiting.component.role not in ACTORS]
            pending.sort(key=lambda waiting: waiting.optional)

    def actors(self) -> list[Member]:
        return [member for member in self.members.values() if member.component.role in ACTORS]

    def within(self, member: Member) -> list[Member]:
        """A member's own parts: itself and what it holds, short of other agents."""
        key = (member, len(self.members))  # tools join a run after it is made
        if key not in self._parts:
            separate = ("team", "agent") if member.component.role == "agent" else ("team",)
            self._parts[key] = list(self._parts_of(member, separate))
        return self._parts[key]

    def with_call(self, member: Member) -> list[Member]:
        """A member's own parts, and the call that starts the run, which may bring tools and limits too."""
        return [*self.within(member), *filter(None, [self.starter_of(member)])]

    def starter_of(self, member: Member) -> Member | None:
        """The call that starts a member. An agent that serves as a tool is not started by the outer call."""
        inner = next((holder for holder in member.ancestors() if holder.component.symbol.own_run), None)
        return inner or (self.members[self.call] if self.call else None)

    def binding(self, member: Member) -> list[Member]:
        """The parts whose limits bind a member's own loop, and not that of an agent in it."""
        return [*self._parts_of(member, short_of=ACTORS), *filter(None, [self.starter_of(member)])]

    def _parts_of(self, member: Member, short_of: tuple[str, ...]) -> Iterator[Member]:
        seen, pending = {member.component}, [member]
        while pending:
            yield (current := pending.pop())
            for held, _ in (found for value in current.component.holdings() for found in components_in(value)):
                if held not in seen and held.role not in short_of and held in self.members:
                    seen.add(held)
                    pending.append(self.members[held])
