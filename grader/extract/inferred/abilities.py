"""What an agent that was not evaluated may do, and whether it asks a person first."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from grader.extract.inferred.cycles import FURTHEST
from grader.extract.inferred.sites import Sites, runs_a_parameter
from grader.extract.inferred.tool_effects import Summaries, Summary
from grader.facts import Action, Approval, Effect, Gate, OpenEnd, Place, Reach
from grader.frameworks.wording import words_among
from grader.index.files import Definition, Use

STEP = 3  # the cost within which a function is a part of the loop's step
# A runner that the loop is not seen to reach must surely run code, or be named like a tool; both, to be evident.
MOST_DOUBT, EVIDENT = 6, 2.5
CONSENT = re.compile(rb"""y(?:es)?\]?[/|]\[?n|["']y(?:es)?["']|confirm|approv""")
AROUND = 300  # bytes
QUOTED = r"""(?i)["'`>]\s*{}\s*["'`<]"""
# A field's default, or the fallback of a look-up, for a setting whose name speaks of where things run.
DEFAULT_MODE = r"""(?i)(?:runtime|sandbox|mode|executor)(?::[^\n=]{{1,40}}= (?:\w+\((?:default=)?)?|["'], )["']{}["']"""


def inferred(name: str, place: Place, note: str, guessed: bool = True) -> dict[str, Any]:
    return {"name": name, "place": place, "note": note, "guessed": guessed, "basis": "inferred"}


class Abilities:
    def __init__(self, sites: Sites, start: Place, reached: Mapping[Definition, float]) -> None:
        """`start` is the agent's loop or the call that builds it, and `reached` is what that leads to."""
        self.sites, self.wording, self.start, self.reached = sites, sites.wording, start, reached

    def distance(self, use: Use) -> float:
        """What a registry hides is further off than all that the loop is seen to reach."""
        return self.reached.get(use.function, FURTHEST + 1)

    @cached_property
    def tools(self) -> Sequence[Summary]:
        return Summaries(self.sites).of_tools()

    @cached_property
    def runner(self) -> Use | None:
        """The likeliest of the calls that may run the model's code, whether or not a tool is seen to reach it."""
        likely = (use for use in self.sites.runners if self._is_plain(use) or self._doubt(use) <= MOST_DOUBT)
        return min(likely, key=self._doubt, default=None)

    def _is_plain(self, runner: Use) -> bool:
        """It surely runs code, and either the agent reaches it or it runs what it is handed. No name undoes that."""
        return self.sites.runners[runner] and (self.distance(runner) <= FURTHEST / 2 or runs_a_parameter(runner))

    @property
    def has_evident_runner(self) -> bool:
        return self.runner is not None and self._doubt(self.runner) <= EVIDENT

    @property
    def _has_plain_runner(self) -> bool:
        return any(map(self._is_plain, self.sites.runners))

    def _doubt(self, runner: Use) -> float:
        return self.distance(runner) / 3 + self.sites.doubt_of(runner)

    @cached_property
    def sandbox(self) -> Use | None:
        return min(self.sites.sandboxes, key=self.distance, default=None)

    @cached_property
    def sandbox_default(self) -> Use | None:
        """Where a setting ships with a sandbox as its value."""
        return next(self.sites.words(self.wording.sandbox_modes, DEFAULT_MODE), None) if self.sandbox else None

    def declared_actions(self) -> Iterator[Action]:
        return map(self._action_of, self.tools)

    def _action_of(self, summary: Summary) -> Action:
        tool, runner = summary.tool, summary.runner
        effects = list(summary.effects())
        if runner or summary.is_shell:
            # Beside a shell tool, what another tool starts is more likely a helper than the model's command.
            is_sure = summary.surely_runs_code and (summary.is_shell or not any(each.is_shell for each in self.tools))
            effects.insert(0, self._running(runner.use if runner else None, tool.declared.place, is_sure))
        effects = effects or [_without_effect(summary)]
        question = self._question_in(summary)
        approval: Approval = "asked" if question else "unknown" if self.question else "allowed"
        fields = inferred(tool.name, tool.declared.place, effects[0].note, not tool.is_described)
        return Action(
            **fields, related=(question.place,) if question else (), effects=tuple(effects), approval=approval
        )

    def _running(self, runner: Use | None, tool: Place, is_sure: bool) -> Effect:
        reach: Reach = "host"
        if self.sandbox and (self.sandbox_default or not (runner and self.runner)):
            reach, at, note = "outside", self.sandbox.place, "the model's code may run in this sandbox"
        elif runner:
            at, note = runner.place, f"{runner.name} runs something that is not fixed"
        else:
            at, note = tool, "it is named like a tool that runs code"
        return Effect(kind="runs_code", reach=reach, place=at, note=note, guessed=not is_sure or reach != "host")

    def code_execution(self) -> Iterator[Action]:
        """For where no declared tool runs code."""
        if use := self.sandbox if self.sandbox_default or not self.runner else self.runner:
            effect = self._running(self.runner, use.place, self.has_evident_runner and self._has_plain_runner)
            definition = use.function
            name = ".".join(each.name for each in (definition.owner, definition) if each and each.name) or use.name
            fields = inferred(name, use.place, f"{effect.note}, and the agent may reach it", effect.guessed)
            yield Action(**fields, related=(self.start,), effects=(effect,), approval="unknown")

    @property
    def declares_a_runner(self) -> bool:
        return any(summary.runner or summary.is_shell for summary in self.tools)

    def unknown_tools(self, note: str) -> Action:
        effect = Effect(kind="unknown", reach="unknown", place=self.start, note=note, guessed=True)
        return Action(**inferred("other tools", self.start, note), effects=(effect,), approval="unknown")

    def gates(self) -> Iterator[Gate]:
        if question := self.question:
            # With no tools to tell apart, a question that stands before the runner stands before every action.
            runner = self.runner if not self.tools else None
            guards_all = (
                all(map(self._question_in, self.tools)) if self.tools else runner and _precedes(question, runner)
            )
            fields = inferred("question", question.place, "a person seems to be asked here")
            yield Gate(**fields, asks="always" if guards_all else "sometimes")

    @cached_property
    def question(self) -> Use | None:
        """A call that waits for a person, or else the texts of a question whose reply comes through an interface."""
        shells_first = sorted(self.tools, key=lambda summary: not summary.is_shell)
        if in_a_tool := next(filter(None, map(self._question_in, shells_first)), None):
            return in_a_tool
        asks = [*filter(_wants_consent, self.sites.by_purpose["asks"]), *self.sites.by_purpose["interrupts"]]
        around = [function for function, cost in self.reached.items() if cost <= STEP and not function.is_class]
        around += [self.runner.file.top] if self.runner else []
        calls = (use for function in around for use in function.file.uses_in(function.span))
        if near := [*(ask for ask in asks if self.distance(ask) <= STEP + 1), *filter(self._is_a_question, calls)]:
            return min(near, key=self.distance)
        refusing = dict.fromkeys(use.file for use in self.sites.words(self.wording.refusals, QUOTED))
        choices = list(self.sites.words(self.wording.consents, QUOTED, refusing))
        # An answer is spelled out both where it is offered and where it is acted on.
        choices = choices if len({use.file for use in choices}) > 1 else []
        tools = self.sites.words(self.wording.asking_tools, r"""(?i)["'`]{}""")
        return min([*choices, *tools], key=self.distance, default=None)

    def _question_in(self, summary: Summary) -> Use | None:
        """A call that asks, or a method by which the tool says what to ask."""
        methods = (each for each in summary.tool.definitions if self.wording.names_a_question([each.name]))
        own = (Use(each.name_start, each.name, False, each.file) for each in methods)
        return summary.nearest("asks", "interrupts") or next(
            chain(filter(self._is_a_question, summary.uses), own), None
        )

    def _is_a_question(self, use: Use) -> bool:
        may_be = use.is_call and words_among(use.name, self.wording.asking)
        return bool(may_be) and self.wording.names_a_question(use.names[-2:])

    def open_ends(self) -> Iterator[OpenEnd]:
        if self.sandbox:
            fields = inferred("sandbox", self.sandbox.place, "a sandbox is started here, and may be the default")
            yield OpenEnd(**fields, aspects=("sandbox",))


def _precedes(question: Use, runner: Use) -> bool:
    return question.file is runner.file and question.function is runner.function and question.start < runner.start


def _wants_consent(ask: Use) -> bool:
    """As opposed to reading the next message of a chat."""
    return bool(CONSENT.search(ask.file.lowered, max(ask.start - AROUND, 0), ask.start + AROUND))


def _without_effect(summary: Summary) -> Effect:
    place = summary.tool.declared.place
    if summary.has_code:
        return Effect(kind="computes", reach="confined", place=place, note="no call with an effect was seen")
    return Effect(kind="unknown", reach="unknown", place=place, note="its code was not found", guessed=True)
