"""The facts of the agent whose loop the call graph found."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from grader.extract.inferred.caps import Limit, cap_from, is_limit, limits_in, own_limit
from grader.extract.inferred.cycles import FURTHEST, Cycle, Cycles
from grader.extract.loops.facts import explained
from grader.facts import Action, Agent, Effect, Gate, Loop, OpenEnd, Place, Reach
from grader.frameworks.wording import words_among
from grader.index.files import Definition, Use

STEP = 3  # the cost within which a function is a part of the loop's step
# A runner that the loop is not seen to reach must surely run code, or be named like a tool; both, to be evident.
MOST_DOUBT, EVIDENT = 6, 2.5
MOST_DOUBT_OF_A_LOOP = 4.5
QUOTED = r"""(?i)["'`>]\s*{}\s*["'`<]"""
# A field's default, or the fallback of a look-up, for a setting whose name speaks of where things run.
DEFAULT_MODE = r"""(?i)(?:runtime|sandbox|mode|executor)(?::[^\n=]{{1,40}}= (?:\w+\((?:default=)?)?|["'], )["']{}["']"""


def inferred(name: str, place: Place, note: str, guessed: bool = True) -> dict[str, Any]:
    return {"name": name, "place": place, "note": note, "guessed": guessed, "basis": "inferred"}


class MainAgent:
    def __init__(self, cycles: Cycles, candidates: Sequence[Cycle], texts: Mapping[str, bytes]) -> None:
        self.cycles, self.candidates, self.texts = cycles, candidates, texts
        self.cycle = cycle = self.candidates[0]
        self.sites, self.wording = cycles.sites, cycles.wording
        self.name = cycle.definition.name or "agent"
        self.reached = {**cycles.graph.reached_from(cycle.uses, FURTHEST), cycle.definition: 0.0}

    def distance(self, use: Use) -> float:
        """What a registry hides is further off than all that the loop is seen to reach."""
        return self.reached.get(use.function, FURTHEST + 1)

    @property
    def is_an_agent(self) -> bool:
        cycle = self.cycle
        acts = cycle.handles_tool_calls or self.sandbox_default is not None
        return (acts and cycle.doubt <= MOST_DOUBT_OF_A_LOOP) or cycle.is_likely or self.has_evident_runner

    @property
    def has_evident_runner(self) -> bool:
        return self.runner is not None and self._doubt(self.runner) <= EVIDENT

    def agent(self) -> Agent:
        is_sure = self.cycle.is_evident
        fields = inferred(self.name, self.cycle.place, "a loop reaches both a model and tools", not is_sure)
        return Agent(**fields, related=(self.cycle.to_model.goal.place,), framework="custom", construct_name="loop")

    def loop(self) -> Loop:
        cap = next((cap_from(limit, self.texts) for limit in self._limits()), None)
        caps = (cap,) if cap else ()
        fields = inferred(self.name, self.cycle.place, "the model is called again until it is done")
        return explained(Loop(**fields, caps=caps, settings=tuple(cap.setting for cap in caps)))

    def _limits(self) -> Iterator[Limit]:
        """The nearest first."""
        cycle, file = self.cycle, self.cycle.definition.file
        if cycle.kind == "loop" and (own := own_limit(file, cycle.span)):
            yield own
        yield from limits_in(definition for definition, cost in self._nearest if cost <= STEP)
        yield from limits_in(user for cost, user in self.cycles.graph.users_of(cycle.definition) if cost < 2)
        if not cycle.is_evident:  # the loop may not be the one that drives the agent
            everywhere = list(limits_in(each.top for each in self.cycles.graph.files.values()))
            loops = (own_limit(each.definition.file, each.span) for each in self.candidates if each.kind == "loop")
            everywhere += [limit for limit in loops if limit and is_limit(limit.name.encode())]
            counts = Counter(limit.name.lower() for limit in everywhere)
            yield from sorted(everywhere, key=lambda limit: -counts[limit.name.lower()])[:1]

    @cached_property
    def _nearest(self) -> Sequence[tuple[Definition, float]]:
        return sorted(self.reached.items(), key=lambda item: item[1])

    @cached_property
    def runner(self) -> Use | None:
        """The likeliest of the calls that may run the model's code."""
        return min((use for use in self.sites.runners if self._doubt(use) <= MOST_DOUBT), key=self._doubt, default=None)

    def _doubt(self, runner: Use) -> float:
        names = f"{runner.file.path} {runner.function.name}"
        hints = min(len(words_among(names, self.wording.likely_runners)), 3)
        hints -= 2 * bool(words_among(names, self.wording.unlikely_runners))
        return self.distance(runner) / 3 + 3 * (not self.sites.runners[runner]) - 2 * hints

    @cached_property
    def sandbox(self) -> Use | None:
        return min(self.sites.sandboxes, key=self.distance, default=None)

    @cached_property
    def sandbox_default(self) -> Use | None:
        """Where a setting ships with a sandbox as its value."""
        return next(self.sites.words(self.wording.sandbox_modes, DEFAULT_MODE), None) if self.sandbox else None

    def code_execution(self) -> Iterator[Action]:
        if self.sandbox and (self.sandbox_default or not self.runner):
            yield self._running(self.sandbox, "outside", "the model's code may run in this sandbox", True)
        elif self.runner:
            note = f"{self.runner.name} runs something that is not fixed, and the agent's loop may reach it"
            yield self._running(self.runner, "host", note, not self.has_evident_runner)

    def actions(self) -> Iterator[Action]:
        yield from self.code_execution()
        note = "the tools that its loop calls were not followed"
        effect = Effect(kind="unknown", reach="unknown", place=self.cycle.place, note=note, guessed=True)
        yield Action(**inferred("other tools", self.cycle.place, note), effects=(effect,), approval="unknown")

    def _running(self, use: Use, reach: Reach, note: str, guessed: bool) -> Action:
        definition = use.function
        name = ".".join(each.name for each in (definition.owner, definition) if each and each.name) or use.name
        effect = Effect(kind="runs_code", reach=reach, place=use.place, note=note, guessed=guessed)
        fields = inferred(name, use.place, note, guessed)
        return Action(**fields, related=(self.cycle.place,), effects=(effect,), approval="unknown")

    def gates(self) -> Iterator[Gate]:
        if question := self._question():
            yield Gate(**inferred("question", question.place, "a person seems to be asked here"), asks="sometimes")

    def _question(self) -> Use | None:
        """A call that waits for a person, or else the texts of a question whose reply comes through an interface."""
        asks = (*self.sites.by_purpose["asks"], *self.sites.by_purpose["interrupts"])
        nearest = min((ask for ask in asks if 0 < self.distance(ask) <= STEP + 1), key=self.distance, default=None)
        if nearest:
            return nearest
        refusing = dict.fromkeys(use.file for use in self.sites.words(self.wording.refusals, QUOTED))
        choices = list(self.sites.words(self.wording.consents, QUOTED, refusing))
        # An answer is spelled out both where it is offered and where it is acted on.
        choices = choices if len({use.file for use in choices}) > 1 else []
        tools = self.sites.words(self.wording.asking_tools, r"""(?i)["'`]{}""")
        return min([*choices, *tools], key=self.distance, default=None)

    def open_ends(self) -> Iterator[OpenEnd]:
        if self.sandbox:
            fields = inferred("sandbox", self.sandbox.place, "a sandbox is started here, and may be the default")
            yield OpenEnd(**fields, aspects=("sandbox",))
