"""Whether a ready-made agent may use a tool, under its mode, rules and hooks. The same for a command and for an SDK."""

from fnmatch import fnmatchcase
from typing import NamedTuple

from grader.extract.given import UNKNOWN, Given
from grader.extract.started.files import Files
from grader.extract.started.hooks import approving_hooks
from grader.extract.started.options import MAX_NAME, PRESET, Chosen, Options, as_setting, preset
from grader.extract.started.rules import Rule, Rules
from grader.facts import Action, Approval, Effect, OutsideText, Place
from grader.frameworks.ready_made import ReadyMade, Verdict
from grader.masking import shortened

VERDICT_WORDS: dict[Verdict, str] = {"allow": "allows", "ask": "asks about", "deny": "denies"}
MEANS_EVERY_TOOL = ("default", "claude_code", "preset", UNKNOWN)  # in a list of the only tools


class Outcome(NamedTuple):
    approval: Approval
    cause: Chosen | None  # None if nothing that was set decides it
    why: str


class Permissions:
    def __init__(self, agent: ReadyMade, options: Options, files: Files, at: Place) -> None:
        self.agent, self.files, self.at = agent, files, at
        self.options = Options([*options.chosen, *approving_hooks(options, files)])
        for each in options.every("answering_tool"):
            unsure = each.given._replace(doubt="its answers are not known")
            self.options.chosen += preset({"answered": "*"}, unsure, each.name, each.layer)
        self.rules = Rules(self.options, agent, files)
        self.mode_names = {alias: name for name, mode in agent.modes.items() for alias in (name, *mode.also_called)}
        self.chosen_mode = self._freest_mode()
        self.mode = agent.modes[self.mode_names[self.chosen_mode.given.text]]
        only = self.options.every("only")
        self.only_tools = [rule for each in only for rule in self.rules.listed_in(each, "allow")]
        self.has_every_tool = not only or any(rule.tool in MEANS_EVERY_TOOL for rule in self.only_tools)

    def _freest_mode(self) -> Chosen:
        """Of those that may hold. A default counts only while no mode is surely set."""
        candidates: list[Chosen] = []
        for option in ("mode", "default_mode"):
            known = Options(each for each in self.options.every(option) if each.given.text in self.mode_names)
            top = known.top(option)
            lowest = top[0].layer if top else PRESET
            candidates += [*top, *(each for each in known.chosen if each.given.doubt and each.layer >= lowest)]
            if top:
                break
        order = list(self.agent.modes)
        return min(candidates, key=lambda each: (order.index(self.mode_names[each.given.text]), bool(each.given.doubt)))

    def outcome(self, tool: str, pattern: str = "", default: Verdict | None = None) -> Outcome:
        """`default` is the tool's own verdict, which holds if no rule or mode says more."""
        if tool in self.mode.deny and not (self.mode.left_by and self._answerer(self.mode.left_by)):
            return Outcome("denied", None, f"the mode {self.chosen_mode.given.text} denies it")
        verdict, cause, why = self._verdict(tool, self.rules.winner(tool, pattern), default or self.agent.otherwise)
        if verdict != "ask":
            return Outcome("allowed" if verdict == "allow" else "denied", cause, why)
        if (answerer := self._answerer(tool)) is None:
            return Outcome("denied", cause, f"{why}, and nobody can answer")
        attended = self.options.every("attended")
        approval: Approval = "allowed" if not attended else "unknown" if attended[-1].given.doubt else "asked"
        return Outcome(approval, answerer, f"{answerer.name} decides")

    def _verdict(self, tool: str, rule: Rule | None, default: Verdict) -> tuple[Verdict, Chosen | None, str]:
        is_freed = any(fnmatchcase(tool, name) for name in self.mode.allow)
        is_surely_allowed = default == "allow" or (is_freed and not self.chosen_mode.given.doubt)
        if rule and not (rule.cause.given.doubt and is_surely_allowed):
            return rule.verdict, rule.cause, f"{rule.cause.name} {VERDICT_WORDS[rule.verdict]} it"
        if default != "allow" and is_freed:
            return "allow", self.chosen_mode, f"the mode {self.chosen_mode.given.text} allows it"
        return default, None, f"it needs {'no ' * (default == 'allow')}approval"

    def _answerer(self, tool: str) -> Chosen | None:
        answering = () if self.mode.never_asks else self.options.every("answered")
        fitting = (each for each in answering if fnmatchcase(tool, each.given.text))
        return min(fitting, key=lambda each: bool(each.given.doubt), default=None)

    def place_of(self, outcome: Outcome) -> Place:
        return outcome.cause.given.place if outcome.cause else self.at

    def action(self, name: str, outcome: Outcome, effects: list[Effect], brings: OutsideText | None) -> Action:
        """It stands on the line of whatever decided it."""
        given = outcome.cause.given if outcome.cause else Given("", self.at)
        name = shortened(name, MAX_NAME)
        details = filter(None, (outcome.why, given.doubt, effects[0].note))
        return Action(
            name=name,
            place=given.place,
            note=f"{name}: {'; '.join(details)}",
            settings=(as_setting(self.chosen_mode),) if outcome.cause == self.chosen_mode else (),
            related=() if given.place == self.at else (self.at,),
            presence=given.presence,
            guessed=bool(given.doubt),
            effects=tuple(effects),
            approval=outcome.approval,
            brings=brings,
        )
