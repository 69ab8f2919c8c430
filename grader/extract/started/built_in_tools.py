"""The actions of a ready-made agent's own tools, and how far its sandbox lets them reach."""

import re
from collections.abc import Iterator
from functools import cached_property

from grader.extract.started.commands import effect_of_commands, within_limits
from grader.extract.started.permissions import Outcome, Permissions
from grader.extract.started.rules import Rule
from grader.facts import Action, Effect
from grader.frameworks.ready_made import BuiltInTool

OPENS_THE_HOST = re.compile(r"true|/+|~/?|.*docker\.sock")
APPROVED_BY_SANDBOX = Outcome("allowed", None, "commands in the sandbox need no approval")


class BuiltInTools:
    def __init__(self, permissions: Permissions) -> None:
        self._permissions, self._options, self._tools = permissions, permissions.options, permissions.agent.tools
        self._is_sandboxed = permissions.mode.sandboxed or self._options.is_on("sandboxed")

    def actions(self) -> list[Action]:
        actions = [action for name, tool in self._tools.items() for action in self._of_tool(name, tool)]
        # Once one tool surely reaches the host, a doubt about whether another does changes no grade.
        return list(map(_without_doubt_of_reach, actions)) if any(map(_surely_reaches_the_host, actions)) else actions

    def _is_given(self, name: str) -> bool:
        return self._permissions.has_every_tool or any(rule.tool == name for rule in self._permissions.only_tools)

    def _of_tool(self, name: str, tool: BuiltInTool) -> Iterator[Action]:
        """The tool as a whole, and then each rule about a part of it."""
        permissions = self._permissions
        listed = [rule for rule in permissions.only_tools if rule.tool == name]
        named = [*listed, *(rule for rule in permissions.rules.all if rule.tool == name)]
        if not self._is_given(name) or (tool.only_if_named and not named):
            return
        if permissions.has_every_tool or any(not rule.pattern for rule in listed):
            whole = permissions.outcome(name, default=tool.default)
            if whole.approval == "denied" and not whole.cause and tool.takes_commands and self._sandbox_approves(name):
                whole = APPROVED_BY_SANDBOX
            if whole.approval != "denied" or whole.cause:
                yield permissions.action(name, whole, [self._effect(tool, whole)], tool.brings)
        for rule in (rule for rule in named if rule.pattern):
            outcome = permissions.outcome(name, rule.pattern, tool.default)
            if rule.verdict == "allow" and outcome.approval == "allowed":
                outcome = outcome._replace(why=f"{rule.cause.name} allows it")
            is_undone = rule.verdict == "deny" and outcome.approval != "denied"  # by a later rule
            if not is_undone:
                yield self._of_rule(rule, tool, outcome._replace(cause=rule.cause))

    def _of_rule(self, rule: Rule, tool: BuiltInTool, outcome: Outcome) -> Action:
        effect, brings = self._effect(tool, outcome), tool.brings
        if tool.takes_commands:
            narrow, brings = effect_of_commands(rule.pattern, self._edits_files, effect.place)
            token = next((each.given.text.split() for each in self._options.every("token_scopes")), None)
            narrow = within_limits(narrow, rule.pattern, token)
            effect = narrow if narrow.reach != "host" else narrow.model_copy(update={"reach": effect.reach})
        elif effect.reach == "host" and not rule.pattern.startswith(("//", "~")):
            effect = effect.model_copy(update={"guessed": True, "note": "it changes the files that the rule names"})
        return self._permissions.action(str(rule), outcome, [effect], brings)

    @cached_property
    def _edits_files(self) -> bool:
        """With a tool for that, or with a command such as `tee`."""
        permissions = self._permissions
        parts = [*((name, "") for name in self._tools), *((rule.tool, rule.pattern) for rule in permissions.rules.all)]
        for name, pattern in parts:
            if (tool := self._tools.get(name)) is None or not self._is_given(name):
                continue
            is_command = tool.takes_commands and pattern
            effect = effect_of_commands(pattern, False, permissions.at)[0] if is_command else None
            edits = (effect.kind, effect.reach) == ("writes_files", "host") if effect else tool.effect == "writes_files"
            if edits and permissions.outcome(name, pattern, tool.default).approval != "denied":
                return True
        return False

    def _sandbox_approves(self, name: str) -> bool:
        perhaps = any(each.given.is_true and each.given.doubt for each in self._options.every("sandboxed"))
        is_on = (self._is_sandboxed or perhaps) and self._options.is_on("sandbox_approves")
        return is_on and name not in self._permissions.mode.deny

    def _effect(self, tool: BuiltInTool, outcome: Outcome) -> Effect:
        permissions, options = self._permissions, self._options
        effect = Effect(kind=tool.effect, reach=tool.reach, place=permissions.place_of(outcome))
        if tool.reach != "host":
            return effect
        is_approved_inside = outcome == APPROVED_BY_SANDBOX
        if is_approved_inside or (self._is_sandboxed and (tool.takes_commands or tool.in_sandbox)):
            has_way_out = options.is_on("may_leave_sandbox") or options.names("outside_sandbox")
            if any(OPENS_THE_HOST.fullmatch(each.given.text) for each in options.every("sandbox_opening")):
                return effect.model_copy(update={"note": "its sandbox leaves the host open"})
            if tool.in_sandbox or is_approved_inside or not has_way_out:
                return effect.model_copy(
                    update={"reach": "outside", "note": "" if is_approved_inside else "in a sandbox"}
                )
            return effect.model_copy(update={"note": "the model may take a command out of the sandbox"})
        is_checked = outcome.cause == permissions.chosen_mode and permissions.mode.working_folder_only
        doubt = "the mode keeps it in the working folder" if is_checked else tool.doubt
        return effect.model_copy(update={"guessed": bool(doubt), "note": doubt})


def _surely_reaches_the_host(action: Action) -> bool:
    effect = action.effects[0]
    return effect.reach == "host" and not (effect.guessed or action.guessed) and action.approval != "denied"


def _without_doubt_of_reach(action: Action) -> Action:
    effects = (each.model_copy(update={"guessed": False}) if each.reach == "host" else each for each in action.effects)
    return action.model_copy(update={"effects": tuple(effects)})
