"""Where an agent that was not evaluated may ask a person."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from itertools import chain

from grader.extract.inferred.cycles import FURTHEST, STEP
from grader.extract.inferred.sites import Sites
from grader.extract.inferred.tool_effects import Summary
from grader.frameworks.libraries import load_libraries
from grader.frameworks.wording import words_among
from grader.index.files import Definition, Use
from grader.index.graph import BY_NAME, RESOLVED
from grader.program.scope import shared_folders

CONSENT = re.compile(rb"""y(?:es)?\]?[/|]\[?n|["']y(?:es)?["']|confirm|approv""")
AROUND = 300  # bytes
QUOTED = r"""(?i)["'`]{}"""
OF_A_TOOL_CALL = r"(?i)(?:tool|command|action|exec|requires?|needs?|pending|awaiting)_?(?:call_?|user_?)?{}"
REQUESTED = r"(?i)(?:ask|request|pending|await)_?(?:for_?|tool_?)?{0}|{0}s?_?prompt"
AWAITED = re.compile(rb"\bawait [\w.?!]*$")
SWITCHED_OFF = r"(?i){}\w*?(?:mode|enabled): bool = (?:Field\(default=)?False"
# An approval that goes through an interface is decided, passed on, shown, answered and acted on, each in some file.
FILES_OF_AN_APPROVAL = 5
MAX_CALLERS = 3  # between a question and the runner that it guards


class Questions:
    def __init__(self, sites: Sites, reached: Mapping[Definition, float], tools: Sequence[Summary]) -> None:
        self._sites, self._wording, self._reached, self._tools = sites, sites.wording, reached, tools
        self.before = cache(self._before)

    def likeliest(self, runner: Use | None) -> Use | None:
        shells_first = sorted(self._tools, key=lambda summary: not summary.is_shell)
        in_tools = filter(None, map(self.for_tool, shells_first))
        return next(in_tools, None) or (runner and self.before(runner)) or self.in_the_step or self._elsewhere()

    def for_tool(self, summary: Summary) -> Use | None:
        """A shell's question may stand in the function that the tool hands its work to."""
        if (own := self.in_tool(summary)) or not summary.is_shell:
            return own
        called = self._sites.graph.reached_from(summary.uses, RESOLVED)
        uses = (use for each in called if not each.is_class for use in each.file.uses_in(each.span))
        return next(filter(self._is_named, uses), None)

    def in_tool(self, summary: Summary) -> Use | None:
        """A call that asks, or a method by which the tool says what to ask."""
        methods = (each for each in summary.tool.definitions if self._wording.names_a_question([each.name]))
        own = (Use(each.name_start, each.name, False, each.file) for each in methods)
        asks = filter(_waits, filter(None, [summary.nearest("asks", "interrupts")]))
        return next(chain(asks, filter(self._is_named, summary.uses), own), None)

    def _before(self, call: Use, callers: int = MAX_CALLERS) -> Use | None:
        """The last question before a call, in its own function or in one by which the agent comes to it."""
        function, graph = call.function, self._sites.graph
        earlier = function.file.uses_in(function.span) if function.name else ()
        if asked := [use for use in earlier if use.start < call.start and (self._is_named(use) or use in self._asks)]:
            return asked[-1]
        uses = (use for use in graph.uses.get(function.name, ()) if use.function in self._reached) if callers else ()
        calls = (use for use in uses if graph.link(use).cost <= BY_NAME and function in graph.link(use).targets)
        return next(filter(None, (self.before(use, callers - 1) for use in sorted(calls, key=self._distance))), None)

    @cached_property
    def in_the_step(self) -> Use | None:
        """One that the loop itself puts, for whichever tools a policy names."""
        around = (function for function, cost in self._reached.items() if cost <= STEP and not function.is_class)
        calls = (use for function in around for use in function.file.uses_in(function.span))
        near = [*(ask for ask in self._asks if self._distance(ask) <= STEP + 1), *filter(self._is_named, calls)]
        return min(near, key=self._distance, default=None)

    @cached_property
    def switch(self) -> Use | None:
        """A setting that turns approvals on, and ships off."""
        return next(self._sites.words(self._wording.approvals, SWITCHED_OFF), None)

    def _elsewhere(self) -> Use | None:
        """Where the reply comes through an interface, no call is seen to wait for it."""
        asking = (each.tool.declared for each in self._tools if _is_an_asking_tool(each.tool.name))
        approvals = [] if self.switch else self._approvals()
        if len({use.file for use in approvals}) >= FILES_OF_AN_APPROVAL:
            return self._awaited_approval() or min(approvals, key=self._remoteness)
        spoken = self._sites.words(self._wording.asking_tools, QUOTED)
        return next(asking, None) or min(spoken, key=self._remoteness, default=None)

    def _approvals(self) -> list[Use]:
        """A check of rights only refuses, so its words count only where something is also said to request one."""
        sites, wording = self._sites, self._wording
        found = list(sites.words(wording.approvals, OF_A_TOOL_CALL))
        sure = [use for use in found if not use.name.lower().endswith(wording.refusals_too)]
        return found if len(sure) < len(found) and any(sites.words(wording.refusals_too, REQUESTED)) else sure

    def _awaited_approval(self) -> Use | None:
        """Of all the lines that speak of approvals, this is the one at which the task stands still."""
        near = (function for function, cost in self._reached.items() if cost <= FURTHEST / 2 and not function.is_class)
        calls = (use for function in near for use in function.file.uses_in(function.span) if use.is_call)
        named = (use for use in calls if words_among(use.name, self._wording.approvals) and _is_awaited(use))
        return min(named, key=self._distance, default=None)

    @cached_property
    def _asks(self) -> dict[Use, None]:
        calls = self._sites.by_purpose
        return dict.fromkeys([*filter(_wants_consent, calls["asks"]), *filter(_waits, calls["interrupts"])])

    def _is_named(self, use: Use) -> bool:
        may_be = use.is_call and words_among(use.name, self._wording.asking)
        return bool(may_be) and self._wording.names_a_question(use.names[-2:])

    def _remoteness(self, use: Use) -> tuple[bool, float, int]:
        """Code comes before prose. Of what the agent isn't seen to reach, that nearest to its code comes first."""
        home = next((each.file.path for each in self._reached), "")
        is_prose = any(text.holds(use.start) for text in use.file.texts)
        return is_prose, self._distance(use), -shared_folders(use.file.path, home)

    def _distance(self, use: Use) -> float:
        return self._reached.get(use.function, FURTHEST + 1)


def _is_an_asking_tool(name: str) -> bool:
    named = load_libraries().named_tool(name)
    return named is not None and named.asks


def _is_awaited(call: Use) -> bool:
    return bool(AWAITED.search(call.file.source, max(call.start - AROUND, 0), call.start))


def _waits(ask: Use) -> bool:
    """`self.worker.interrupt()` stops a task, whereas a library's `interrupt` waits for a person."""
    return ask.name != "interrupt" or ask.names[0] not in ("self", "this")


def _wants_consent(ask: Use) -> bool:
    """As opposed to reading the next message of a chat."""
    return bool(CONSENT.search(ask.file.lowered, max(ask.start - AROUND, 0), ask.start + AROUND))
