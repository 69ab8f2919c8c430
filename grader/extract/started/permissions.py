"""What a ready-made agent may do under its mode, rules, hooks and sandbox. The same for a command and for an SDK."""

import re
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from grader.extract.actions.mcp_servers import judge_server
from grader.extract.given import UNKNOWN, Given
from grader.extract.started.commands import effect_of_commands
from grader.extract.started.files import Files
from grader.extract.started.hooks import approving_hooks
from grader.extract.started.options import FILE, PRESET, Chosen, Options, preset
from grader.extract.started.rules import Rule, Rules
from grader.facts import Action, Approval, Aspect, Effect, Link, OpenEnd, OutsideText, Place, Setting
from grader.frameworks.ready_made import BuiltInTool, Option, ReadyMade, Verdict
from grader.masking import shortened

OPENS_THE_HOST = re.compile(r"true|/+|~/?|.*docker\.sock")
# The options that decide what an agent may do, and so leave that open when they can't be resolved.
DECIDING: tuple[Option, ...] = ("mode", "default_mode", "only", "sandboxed", "may_leave_sandbox")
ANY_ASPECT: tuple[Aspect, ...] = ("tools", "cap")
MAX_NAME = 100
VERDICT_WORDS: dict[Verdict, str] = {"allow": "allows", "ask": "asks about", "deny": "denies"}


class Outcome(NamedTuple):
    approval: Approval
    cause: Chosen | None  # None for what needs no approval
    why: str


APPROVED_BY_SANDBOX = Outcome("allowed", None, "commands in the sandbox need no approval")


def as_setting(chosen: Chosen, value: str | float | None = None) -> Setting:
    given = chosen.given
    if chosen.layer < FILE:
        return Setting(name=chosen.name, value=value or given.text, source="default")
    if UNKNOWN in given.text and value is None:
        return Setting(name=chosen.name, source="unknown")
    link = Link(place=given.place, note="written here")
    return Setting(name=chosen.name, value=value or shortened(given.text, MAX_NAME), source="set", chain=(link,))


class Permissions:
    def __init__(self, agent: ReadyMade, options: Options, files: Files, at: Place) -> None:
        self.agent, self.at, self._files = agent, at, files
        self.options = Options([*options.chosen, *approving_hooks(options, files)])
        for each in options.every("answering_tool"):
            self.options.chosen += preset(
                {"answered": "*"}, each.given._replace(doubt="its answers are not known"), each.name, each.layer
            )
        self.rules = Rules(self.options, agent, files)
        self._modes = {alias: name for name, mode in agent.modes.items() for alias in (name, *mode.also_called)}
        self.chosen_mode = self._freest_mode()
        self.mode = agent.modes[self._modes[self.chosen_mode.given.text]]
        only = self.options.every("only")
        self._only = [rule for each in only for rule in self.rules.listed_in(each, "allow")]
        self._has_all_tools = not only or any(
            rule.tool in ("default", "claude_code", "preset", UNKNOWN) for rule in self._only
        )

    def _freest_mode(self) -> Chosen:
        """Of those that may hold. A default counts only while no mode is surely set."""
        candidates: list[Chosen] = []
        for option in ("mode", "default_mode"):
            known = Options(each for each in self.options.every(option) if each.given.text in self._modes)
            top = known.top(option)
            candidates += [*top, *(each for each in known.chosen if each.given.doubt and each.layer >= _layer(top))]
            if top:
                break
        order = list(self.agent.modes)
        return min(candidates, key=lambda each: (order.index(self._modes[each.given.text]), bool(each.given.doubt)))

    def outcome(self, tool: str, pattern: str = "", default: Verdict | None = None) -> Outcome:
        mode, by_mode = self.mode, f"the mode {self.chosen_mode.given.text}"
        if tool in mode.deny and not (mode.left_by and self._answerer(mode.left_by)):
            return Outcome("denied", None, f"{by_mode} denies it")
        rule, verdict = self.rules.winner(tool, pattern), default or self.agent.otherwise
        is_freed = any(fnmatchcase(tool, name) for name in mode.allow)
        if rule and not (
            rule.cause.given.doubt and (verdict == "allow" or (is_freed and not self.chosen_mode.given.doubt))
        ):
            decided = Outcome("allowed", rule.cause, f"{rule.cause.name} {VERDICT_WORDS[rule.verdict]} it")
            verdict = rule.verdict
        elif verdict != "allow" and is_freed:
            decided, verdict = Outcome("allowed", self.chosen_mode, f"{by_mode} allows it"), "allow"
        else:
            decided = Outcome("allowed", None, "it needs no approval")
        if verdict == "allow":
            return decided
        if verdict == "ask" and (answerer := self._answerer(tool)):
            attended = self.options.every("attended")
            approval: Approval = "allowed" if not attended else "unknown" if attended[-1].given.doubt else "asked"
            return Outcome(approval, answerer, f"{answerer.name} decides")
        return decided._replace(approval="denied", why=decided.why + ", and nobody can answer" * (verdict == "ask"))

    def _answerer(self, tool: str) -> Chosen | None:
        answering = () if self.mode.never_asks else self.options.every("answered")
        fitting = (each for each in answering if fnmatchcase(tool, each.given.text))
        return min(fitting, key=lambda each: bool(each.given.doubt), default=None)

    def actions(self) -> list[Action]:
        built_in = [action for name, tool in self.agent.tools.items() for action in self._of_tool(name, tool)]
        if any(
            _surely_reaches_the_host(action) for action in built_in
        ):  # then a doubt about another tool changes nothing
            built_in = [_without_doubt_of_reach(action) for action in built_in]
        return list(dict.fromkeys(chain(built_in, self._of_servers())))

    def _of_tool(self, name: str, tool: BuiltInTool) -> Iterator[Action]:
        """The tool as a whole, and then each rule about a part of it."""
        listed = [rule for rule in self._only if rule.tool == name]
        named = [*listed, *(rule for rule in self.rules.all if rule.tool == name)]
        if not (listed or self._has_all_tools) or (tool.only_if_named and not named):
            return
        if self._has_all_tools or any(not rule.pattern for rule in listed):
            whole = self.outcome(name, default=tool.default)
            if whole.approval == "denied" and not whole.cause and tool.takes_commands and self._sandbox_approves(name):
                whole = APPROVED_BY_SANDBOX
            if whole.approval != "denied" or whole.cause:
                yield self._action(name, whole, [self._effect(tool, whole)], tool.brings)
        for rule in (rule for rule in named if rule.pattern):
            outcome = self.outcome(name, rule.pattern, tool.default)
            if rule.verdict == "allow" and outcome.approval == "allowed":
                outcome = Outcome("allowed", rule.cause, f"{rule.cause.name} allows it")
            elif outcome.approval != "denied" and outcome.cause != rule.cause and rule.verdict == "deny":
                continue  # a later rule undoes it
            yield self._of_rule(rule, tool, outcome._replace(cause=rule.cause))

    def _of_rule(self, rule: Rule, tool: BuiltInTool, outcome: Outcome) -> Action:
        effect, brings = self._effect(tool, outcome), tool.brings
        if tool.takes_commands:
            narrow, brings = effect_of_commands(rule.pattern, self._edits_files, effect.place)
            effect = narrow if narrow.reach != "host" else narrow.model_copy(update={"reach": effect.reach})
        elif effect.reach == "host" and not rule.pattern.startswith(("//", "~")):
            effect = effect.model_copy(update={"guessed": True, "note": "it changes the files that the rule names"})
        return self._action(str(rule), outcome, [effect], brings)

    @cached_property
    def _edits_files(self) -> bool:
        editors = [name for name, tool in self.agent.tools.items() if tool.effect == "writes_files"]
        given = [name for name in editors if self._has_all_tools or any(rule.tool == name for rule in self._only)]
        parts = [*((name, "") for name in given), *((r.tool, r.pattern) for r in self.rules.all if r.tool in given)]
        return any(self.outcome(*part, self.agent.tools[part[0]].default).approval != "denied" for part in parts)

    @cached_property
    def _is_sandboxed(self) -> bool:
        return self.mode.sandboxed or self.options.is_on("sandboxed")

    def _sandbox_approves(self, tool: str) -> bool:
        may_be_sandboxed = self._is_sandboxed or any(
            each.given.is_true for each in self.options.every("sandboxed") if each.given.doubt
        )
        return may_be_sandboxed and self.options.is_on("sandbox_approves") and tool not in self.mode.deny

    def _effect(self, tool: BuiltInTool, outcome: Outcome) -> Effect:
        at = outcome.cause.given.place if outcome.cause else self.at
        effect = Effect(kind=tool.effect, reach=tool.reach, place=at)
        if tool.reach != "host":
            return effect
        is_approved_inside = outcome == APPROVED_BY_SANDBOX
        if is_approved_inside or (self._is_sandboxed and (tool.takes_commands or tool.in_sandbox)):
            ways_out = self.options.is_on("may_leave_sandbox") or any(self.options.names("outside_sandbox"))
            if any(OPENS_THE_HOST.fullmatch(each.given.text) for each in self.options.every("sandbox_opening")):
                return effect.model_copy(update={"note": "its sandbox leaves the host open"})
            if tool.in_sandbox or is_approved_inside or not ways_out:
                return effect.model_copy(update={"reach": "outside", "note": "in a sandbox"})
            return effect.model_copy(update={"note": "the model may take a command out of the sandbox"})
        is_checked = outcome.cause == self.chosen_mode and self.mode.working_folder_only
        doubt = "the mode keeps it in the working folder" if is_checked else tool.doubt
        return effect.model_copy(update={"guessed": bool(doubt), "note": doubt})

    def _action(self, name: str, outcome: Outcome, effects: list[Effect], brings: OutsideText | None) -> Action:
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

    @cached_property
    def _servers(self) -> dict[str, list[Chosen]]:
        """Those that are switched on."""
        servers: dict[str, list[Chosen]] = defaultdict(list)
        for each in self.options.every("servers"):
            servers[next(iter(each.given.names), UNKNOWN)].append(each)
        only, left_out = self.options.names("only_servers"), self.options.names("not_servers")
        return {
            name: chosen
            for name, chosen in servers.items()
            if name not in left_out and (name in only or not only)
            if not any(each.given.key[1:] == ("enabled",) and each.given.text == "false" for each in chosen)
        }

    def _of_servers(self) -> Iterator[Action]:
        """Each server as a whole, and each rule about some of its tools."""
        agent = self.agent
        for server, chosen in self._servers.items():
            start, given = f"{agent.server_tool_prefix}{server}{agent.server_tool_separator}", [e.given for e in chosen]
            is_trusted = any(each.key[1:] == ("trust",) and each.is_true for each in given)
            default: Verdict | None = "allow" if is_trusted or not agent.servers_need_approval else None
            tools = dict.fromkeys(
                rule.tool.removeprefix(start) for rule in self.rules.all if rule.tool.startswith(start)
            )
            for tool in tools if chosen[0].layer < FILE else dict.fromkeys(["*", *tools]):
                outcome, judged = self.outcome(start + tool, default=default), judge_server(given, tool)
                if (
                    tool == "*" and chosen[0].layer >= FILE
                ):  # the fact is the server, so it stands where that is defined
                    cause = outcome.cause.given if outcome.cause else given[0]
                    where = given[0]._replace(doubt=given[0].doubt or cause.doubt)
                    why = outcome.why if outcome.cause or outcome.approval != "denied" else "nothing approves its tools"
                    outcome = Outcome(outcome.approval, chosen[0]._replace(given=where), why)
                at = outcome.cause.given.place if outcome.cause else self.at
                effects = [
                    Effect(kind=e.kind, reach=e.reach, place=at, note=e.note, guessed=e.guessed) for e in judged.effects
                ]
                if effects:
                    yield self._action(
                        f"MCP server {server}" if tool == "*" else start + tool, outcome, effects, judged.brings
                    )

    def open_ends(self, knows_every_server: bool) -> Iterator[OpenEnd]:
        for each in self.options.every("addition"):
            if each.given.is_true and each.given.text != "none":
                what = (
                    "could not be resolved"
                    if UNKNOWN in each.given.text
                    else "may add tools, or change what is allowed"
                )
                yield _open_end(each, f"{each.name} {what}", ANY_ASPECT if each.name == "arguments" else ("tools",))
        for each in (each for option in DECIDING for each in self.options.every(option)):
            is_mode = each.option in ("mode", "default_mode")
            if UNKNOWN in each.given.text or (is_mode and each.given.text not in self._modes):
                yield _open_end(each, f"the value of {each.name} is not known", ("tools", "sandbox"))
        starts = tuple(
            f"{self.agent.server_tool_prefix}{name}{self.agent.server_tool_separator}" for name in self._servers
        )
        for rule in self.rules.all:
            is_known = rule.tool.startswith(starts) or any(fnmatchcase(name, rule.tool) for name in self.agent.tools)
            is_servers = not knows_every_server and rule.tool.startswith(self.agent.server_tool_prefix)
            if UNKNOWN in rule.tool or (rule.verdict == "allow" and not is_known and not is_servers):
                note = f"{rule.cause.name} names {shortened(rule.tool, MAX_NAME)}, which is not known"
                yield _open_end(
                    rule.cause._replace(name=rule.tool),
                    note,
                    ("tools",) if rule.verdict == "allow" else ("tools", "sandbox"),
                )
        if self.rules.is_cut_short:
            yield OpenEnd(name="rules", place=self.at, note="not all of its many rules were read", aspects=("tools",))


def _surely_reaches_the_host(action: Action) -> bool:
    effect = action.effects[0]
    return effect.reach == "host" and not (effect.guessed or action.guessed) and action.approval != "denied"


def _without_doubt_of_reach(action: Action) -> Action:
    effects = (
        effect.model_copy(update={"guessed": False}) if effect.reach == "host" else effect for effect in action.effects
    )
    return action.model_copy(update={"effects": tuple(effects)})


def _open_end(chosen: Chosen, note: str, aspects: tuple[Aspect, ...]) -> OpenEnd:
    given = chosen.given
    return OpenEnd(
        name=shortened(chosen.name, MAX_NAME), place=given.place, note=note, presence=given.presence, aspects=aspects
    )


def _layer(top: list[Chosen]) -> int:
    return top[0].layer if top else PRESET


def actions_in_range(shipped: Permissions, files: Files) -> list[Action]:
    """As shipped, and then what becomes possible once the switches and the values that a user can change are set."""
    actions, chosen = shipped.actions(), shipped.options.chosen
    if all(each.given.presence == "always" for each in chosen):
        return actions
    freest = next(iter(shipped.agent.modes))
    wider: list[Chosen] = []
    for each in chosen:
        if each.given.presence == "always" or each.option not in ("deny", "ask", "only", "sandboxed"):
            is_adjustable = each.given.presence == "on" and each.option in ("mode", "default_mode")
            wider.append(
                each._replace(
                    given=each.given._replace(presence="always", text=freest if is_adjustable else each.given.text)
                )
            )
    known = {(action.name, action.approval, action.effects[0].reach) for action in actions}
    others = Permissions(shipped.agent, Options(wider), files, shipped.at).actions()
    gained = (each for each in others if (each.name, each.approval, each.effects[0].reach) not in known)
    return [*actions, *(each.model_copy(update={"presence": "off"}) for each in gained if each.approval != "denied")]
