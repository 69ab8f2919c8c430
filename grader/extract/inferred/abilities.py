"""What an agent that was not evaluated may do, and whether it asks a person first."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from grader.extract.inferred.cycles import FURTHEST
from grader.extract.inferred.questions import Questions
from grader.extract.inferred.sites import Sites, runs_a_parameter
from grader.extract.inferred.tool_effects import NEAR, Summaries, Summary
from grader.facts import Action, Approval, Effect, Gate, OpenEnd, Place, Reach
from grader.frameworks.libraries import load_libraries
from grader.frameworks.wording import load_wording, words_among
from grader.index.files import Definition, Use

# A runner that the loop is not seen to reach must surely run code, or be named like a tool; both, to be evident.
MOST_DOUBT, EVIDENT = 6, 2.5
MANY_TOOLS = 5  # so many are unlikely all to be look-alikes
# A field's default, or the fallback of a look-up, for a setting whose name speaks of where things run.
DEFAULT_MODE = r"""(?i)(?:runtime|sandbox|mode|executor)(?::[^\n=]{{1,40}}= (?:\w+\((?:default=)?)?|["'], )["']{}["']"""
MODES_FILE = re.compile(r"([a-z\d]+)[_-](?:runtime|sandbox|executor)\.\w+$")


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
        return next(filter(self._may_be_the_agents, sorted(likely, key=self._doubt)), None)

    def _may_be_the_agents(self, runner: Use) -> bool:
        is_within_reach = self.distance(runner) <= FURTHEST or self.sites.may_be_hidden_from(self.start, runner)
        return is_within_reach and not self.sites.is_only_handed_fixed_commands(runner)

    def _is_plain(self, runner: Use) -> bool:
        """It surely runs code, and either the agent reaches it or it runs what it is handed. No name undoes that."""
        return self.sites.runners[runner] and (self.distance(runner) <= FURTHEST / 2 or runs_a_parameter(runner))

    @property
    def has_evident_runner(self) -> bool:
        return self.runner is not None and self._doubt(self.runner) <= EVIDENT

    @property
    def _has_plain_runner(self) -> bool:
        """Beside tools that were read, one that the agent isn't seen to reach may well be a person's."""
        plain = filter(self._is_plain, self.sites.runners)
        return any(not self.tools or self.distance(runner) <= FURTHEST for runner in plain)

    def _doubt(self, runner: Use) -> float:
        return self.distance(runner) / 3 + self.sites.doubt_of(runner)

    @cached_property
    def sandbox(self) -> Use | None:
        """One that only a test bench or a script starts holds no agent."""
        sandboxes, side_files = self.sites.sandboxes, self.wording.side_files
        own = (use for use in sandboxes if use.function in self.reached or not words_among(use.file.path, side_files))
        return min(own, key=self.distance, default=None)

    @cached_property
    def sandbox_default(self) -> Use | None:
        """Where a setting ships with a sandbox as its value, or with the name of a file that starts one."""
        if not self.sandbox:
            return None
        files = (MODES_FILE.search(use.file.path) for use in self.sites.sandboxes)
        own_modes = sorted({found[1] for found in files if found} - self.wording.host_modes)
        return next(self.sites.words((*self.wording.sandbox_modes, *own_modes), DEFAULT_MODE), None)

    def as_sandboxed(self, effect: Effect) -> Effect:
        """Where a sandbox is the default, a way to the host is more likely another mode's."""
        if effect.reach != "host" or not self.sandbox_default:
            return effect
        note = f"it may happen in the sandbox that {self.sandbox_default.place} chooses"
        return effect.model_copy(update={"reach": "outside", "guessed": True, "note": note})

    def declared_actions(self) -> Iterator[Action]:
        return map(self._action_of, self.tools)

    def shell_actions(self) -> Iterator[Action]:
        return (self._action_of(summary) for summary in self.tools if summary.is_shell)

    def _action_of(self, summary: Summary) -> Action:
        tool, runner = summary.tool, summary.runner
        effects = list(map(self.as_sandboxed, summary.effects()))
        # Beside a shell tool, what another tool starts is more likely a helper than the model's command.
        may_be_a_helper = not summary.is_shell and any(each.is_shell for each in self.tools)
        is_its_own = runner is not None and runner.cost < NEAR and load_libraries().named_tool(tool.name) is None
        if summary.is_shell or (is_its_own if may_be_a_helper else runner):
            is_sure = summary.surely_runs_code and not may_be_a_helper
            running = self._running(runner.use if runner else None, tool.declared.place, is_sure, summary.sandbox)
            effects.insert(0, running)
        if not effects or _lacks_its_writing(summary, effects):
            effects.append(_without_effect(summary))
        approval, related = self._approval(self.questions.for_tool(summary), summary.is_shell)
        fields = inferred(
            tool.name, tool.declared.place, effects[0].note, not (tool.is_described or summary.surely_runs_code)
        )
        return Action(**fields, related=related, effects=tuple(effects), approval=approval)

    def _approval(self, own_question: Use | None, is_shell: bool) -> tuple[Approval, tuple[Place, ...]]:
        """Of the tools that a question in the loop may be about, a shell is the one that it surely is."""
        if own_question:
            return "asked", (own_question.place,)
        if is_shell and self.questions.in_the_step:
            return "sometimes", (self.questions.in_the_step.place,)
        return "unknown" if self.question else "allowed", ()

    def _running(self, runner: Use | None, tool: Place, is_sure: bool, own_sandbox: Use | None = None) -> Effect:
        reach: Reach = "host"
        own_sandbox = own_sandbox or (runner if runner and self.sites.is_to_a_sandbox(runner) else None)
        if sandbox := own_sandbox or (self.sandbox if self.sandbox_default or not (runner and self.runner) else None):
            reach, at, note = "outside", sandbox.place, "the model's code may run in this sandbox"
        elif runner:
            at, note = runner.place, f"{runner.name} runs something that is not fixed"
        else:
            reach, at, note = "unknown", tool, "it is named like a tool that runs code, and what runs it was not found"
        return Effect(kind="runs_code", reach=reach, place=at, note=note, guessed=not is_sure or reach != "host")

    def code_execution(self) -> Iterator[Action]:
        """For where no declared tool runs code."""
        if use := self.sandbox if self.sandbox_default or not self.runner else self.runner:
            effect = self._running(self.runner, use.place, self.has_evident_runner and self._has_plain_runner)
            yield self._running_at(use, effect)

    def guessed_execution(self, runner: Use) -> Action:
        return self._running_at(runner, self._running(runner, runner.place, is_sure=False))

    def _running_at(self, use: Use, effect: Effect) -> Action:
        definition = use.function
        name = ".".join(each.name for each in (definition.owner, definition) if each and each.name) or use.name
        fields = inferred(name, use.place, f"{effect.note}, and the agent may reach it", effect.guessed)
        question = self.questions.before(use)
        related = (question.place, self.start) if question else (self.start,)
        return Action(**fields, related=related, effects=(effect,), approval="asked" if question else "unknown")

    @property
    def declares_a_runner(self) -> bool:
        return any(summary.runner or summary.is_shell for summary in self.tools)

    @property
    def may_hide_a_runner(self) -> bool:
        """Where the tools' code was read and none of it runs anything, only an evident runner is taken for another."""
        are_known = sum(summary.has_code for summary in self.tools) >= MANY_TOOLS
        nearest = self.runner or self.sandbox
        is_likely = self.has_evident_runner or self.sandbox_default or (nearest and self.distance(nearest) <= FURTHEST)
        return not self.declares_a_runner and (not are_known or bool(is_likely))

    def unknown_tools(self, note: str) -> Action:
        effect = Effect(kind="unknown", reach="unknown", place=self.start, note=note, guessed=True)
        return Action(**inferred("other tools", self.start, note), effects=(effect,), approval="unknown")

    def gates(self) -> Iterator[Gate]:
        if question := self.question:
            fields = inferred("question", question.place, "a person seems to be asked here")
            yield Gate(**fields, asks="always" if self._guards_all(question) else "sometimes")
        elif switch := self.questions.switch:
            fields = inferred("question", switch.place, "this setting seems to turn approvals on")
            yield Gate(**fields, asks="sometimes", presence="off")

    def _guards_all(self, question: Use) -> bool:
        """With no tools to tell apart, a question that stands beside the runner stands before every action."""
        if self.tools:
            return all(map(self.questions.in_tool, self.tools))
        return self.runner is not None and question.function is self.runner.function

    @cached_property
    def questions(self) -> Questions:
        return Questions(self.sites, self.reached, self.tools)

    @cached_property
    def question(self) -> Use | None:
        return self.questions.likeliest(self.runner)

    def open_ends(self) -> Iterator[OpenEnd]:
        if self.sandbox:
            fields = inferred("sandbox", self.sandbox.place, "a sandbox is started here, and may be the default")
            yield OpenEnd(**fields, aspects=("sandbox",))
        elif self.runner and words_among(self.runner.file.path, ("sandbox",)):
            fields = inferred("sandbox", self.runner.place, "this may be one of several places where code can run")
            yield OpenEnd(**fields, aspects=("sandbox",))


def _is_named_as_writing(name: str) -> bool:
    wording = load_wording()
    return bool(words_among(name, wording.editing) or (_is_about_files(name) and words_among(name, wording.writing)))


def _is_about_files(name: str) -> bool:
    return bool(words_among(name, ("file",)))


def _lacks_its_writing(summary: Summary, effects: Sequence[Effect]) -> bool:
    """An editor that is only seen to read hands its work to something that was lost."""
    return all(effect.kind == "reads_files" for effect in effects) and _is_named_as_writing(summary.tool.name)


def _without_effect(summary: Summary) -> Effect:
    place, name = summary.tool.declared.place, summary.tool.name
    named = load_libraries().named_tool(name)
    # A handler may only queue its work, so a name that promises an effect outweighs the silence of its code.
    if (named and named.reach != "confined") or _is_named_as_writing(name) or _is_about_files(name):
        note = "its name suggests an effect that was not found in its code"
        return Effect(kind="unknown", reach="unknown", place=place, note=note, guessed=True)
    if summary.has_code:
        return Effect(kind="computes", reach="confined", place=place, note="no call with an effect was seen")
    return Effect(kind="unknown", reach="unknown", place=place, note="its code was not found", guessed=True)
