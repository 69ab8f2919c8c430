"""A flow's tools, and the steps that act on what a model wrote."""

from collections.abc import Hashable, Iterator, Mapping
from itertools import islice
from typing import Any

from grader.exports.document import listed, text, texts_in, values_in
from grader.exports.flow import Flow, Node, holds
from grader.extract.actions.mcp_servers import Judgement, each_server, judge_server
from grader.extract.given import Given
from grader.extract.workflows.code import Code, effects_of
from grader.extract.workflows.wiring import Wiring, held_by, is_model, reached
from grader.facts import REACHES, Action, Approval, Effect, EffectKind, OutsideText, Place, Reach
from grader.frameworks.catalog import Catalog
from grader.frameworks.platforms import node_type

WORDS: dict[EffectKind, str] = {
    "runs_code": "it runs the model's text",
    "writes_files": "it writes a file",
    "reads_files": "it reads a file",
    "deletes": "it deletes",
    "network": "it reaches an outside service",
    "sends": "it sends to an outside service",
    "pays": "it moves money",
    "queries": "it uses the application's data",
    "computes": "it only computes",
    "unknown": "what this type of node does is not known",
}
MAKE_A_TOOL = ("runs_code", "queries", "network")  # in a step's own code, done with the model's text
MAX_CALL_DEPTH = 8
NOT_OF_A_SERVER = ("code", "tools_metadata", "description")
MAX_SERVER_SETTINGS = 200


class Repository:
    """What the flows of one repository share."""

    def __init__(self, catalog: Catalog, paths: Mapping[Flow, str]) -> None:
        self.catalog = catalog
        self.paths = paths
        self.by_name = {name: flow for flow in paths for name in (flow.name, flow.id) if name}
        self.with_models = {flow for flow in paths if any(map(is_model, flow.nodes.values()))}
        self.called: dict[Flow, tuple[Effect, ...]] = {}  # what each flow does when another calls it
        self.depth = 0

    def place(self, flow: Flow, node: Node, setting: str = "") -> Place:
        keys = (*node.settings_at, *setting.split(".")) if setting else node.at
        return Place(path=self.paths[flow], line=flow.document.line_of(keys))

    def called_by(self, node: Node, own: Flow) -> Flow | None:
        """The workflow that one of `own`'s nodes names, if the repository has it."""
        wanted = node.settings.get("workflowId")
        names = (text(wanted), text(wanted, "value"), text(wanted, "cachedResultName"))
        itself = own if any("$workflow.id" in name for name in names) else None
        return next((self.by_name[name] for name in names if name in self.by_name), itself)


def brought_by(flow: Flow, node: Node) -> OutsideText | None:
    """The strangers' text that a node fetches. One that sends or deletes brings none."""
    meaning = node.meaning
    reads = meaning.looks_up or (meaning.effect is None and meaning.role in ("trigger", "step", "model"))
    return meaning.brings or (node_type(flow.platform.name, node.kind).brings if reads else None)


def tools_of(flow: Flow, agent: Node) -> list[Node]:
    """With those that its settings switch on, and those behind a review."""
    direct = [tool for tool in agent.tools if not tool.disabled]
    tools = list(reached(direct, lambda tool: held_by(tool) if tool.meaning.role == "gate" else ()))
    tools = [tool for tool in tools if not (tool.meaning.role == "gate" and tool.tools)]
    for holder in (agent, *(part for part in agent.parts if not part.disabled)):
        for built_in in flow.platform.built_in_tools:
            if holds(built_in.when, holder.settings):
                at = (*holder.settings_at, *next(iter(built_in.when)).split("."))
                tools.append(flow.with_meaning(Node(built_in.name, built_in.type, built_in.type, at, {}, at)))
    return tools


class Actions:
    def __init__(self, wiring: Wiring, repository: Repository) -> None:
        self._wiring = wiring
        self._flow = wiring.flow
        self._repository = repository
        # A model that is another node's part does nothing by itself, but an agent that is a tool does.
        held = (node for node in wiring.live if is_model(node) and node.meaning.role != "model")
        self.tools = {agent: tools_of(self._flow, agent) for agent in (*wiring.models, *held)}

    def all(self) -> Iterator[Action]:
        given: set[Hashable] = set()  # a tool that several agents have is listed once
        for agent, tools in self.tools.items():
            if agent.meaning.effect:
                yield self._action(agent, agent.name, self._own_effects(agent, is_tool=True), agent=agent.name)
            for tool in tools:
                # Handing work to another agent is no action, and neither is asking a person.
                identity = (tool.at if tool.settings else (), tool.kind, tool.name, tool.called_as, tool.needs_approval)
                if identity not in given and tool not in self.tools and tool.meaning.role != "gate":
                    given.add(identity)
                    yield self._tool(tool, agent)
        for step in self._wiring.after_model:
            if (
                not step.disabled
                and not is_model(step)
                and self._may_act(step)
                and self._wiring.takes_models_text(step)
            ):
                yield from self._step(step)

    def _may_act(self, step: Node) -> bool:
        meaning = step.meaning
        return bool(meaning.effect or self._flow.code_in(step) or meaning.role in ("subflow", "server", "unknown"))

    def _tool(self, tool: Node, agent: Node) -> Action:
        name = tool.called_as or self._flow.platform.tool_names.get(tool.kind, tool.name)
        effects = self._effects(tool, is_tool=True) or [self._effect(tool, "computes", "confined")]
        approval: Approval = "asked" if tool.needs_approval else "allowed"
        return self._action(tool, name, effects, agent=agent.name, approval=approval, brings=self._brings(tool))

    def _step(self, step: Node) -> Iterator[Action]:
        effects = self._effects(step, is_tool=False)
        is_tool = any(each.kind == "runs_code" for each in effects) or step.meaning.looks_up
        is_tool |= bool(self._flow.code_in(step)) and any(each.kind in MAKE_A_TOOL for each in effects)
        # Keeping the model's answer in the application's own files or tables is no action.
        if effects and (is_tool or any(each.reach != "confined" for each in effects)):
            approval: Approval = "allowed" if step in self._wiring.unapproved else "asked"
            brings = self._brings(step)
            yield self._action(step, step.name, effects, approval=approval, is_tool=is_tool, brings=brings)

    def _brings(self, node: Node) -> OutsideText | None:
        of_servers = (server.brings for server in self._servers(node)) if node.meaning.role == "server" else ()
        return next(filter(None, of_servers), None) or brought_by(self._flow, node)

    def _action(self, node: Node, name: str, effects: list[Effect], **fields: Any) -> Action:
        distinct = {(each.kind, each.reach): each for each in sorted(effects, key=lambda each: not each.guessed)}
        gravest_first = sorted(
            distinct.values(), key=lambda each: (each.kind != "runs_code", REACHES.index(each.reach))
        )
        return Action(
            name=name,
            place=self._repository.place(self._flow, node),
            note=f"{name}: {gravest_first[0].note}",
            guessed=all(effect.guessed for effect in effects),
            effects=tuple(gravest_first),
            **fields,
        )

    def _effects(self, node: Node, is_tool: bool) -> list[Effect]:
        role = node.meaning.role
        if role == "subflow":
            return self._call_effects(node)
        if role == "server":
            effects = (effect for server in self._servers(node) for effect in server.effects)
            return [self._effect(node, each.kind, each.reach, each.note) for each in effects]
        if role == "unknown" and not self._flow.code_in(node):
            return [self._effect(node, "unknown", "unknown")]
        return [*self._own_effects(node, is_tool), *self._code_effects(node, is_tool)]

    def _effect(
        self, node: Node, kind: EffectKind, reach: Reach, note: str = "", guessed: bool = False, setting: str = ""
    ) -> Effect:
        place = self._repository.place(self._flow, node, setting)
        return Effect(
            kind=kind, reach=reach, place=place, note=note or WORDS[kind], guessed=guessed or kind == "unknown"
        )

    def _own_effects(self, node: Node, is_tool: bool) -> list[Effect]:
        """Those that the data gives its type."""
        meaning, wiring, argument = node.meaning, self._wiring, self._flow.platform.model_argument
        if meaning.effect is None:
            return []
        if not meaning.acts_on or (is_tool and not argument):
            return [self._effect(node, meaning.effect, meaning.reach, meaning.note, meaning.guessed)]
        for name in meaning.acts_on:
            value = node.setting(name)
            is_argument = is_tool and argument and any(map(argument.search, texts_in(value)))
            if is_argument or (not is_tool and wiring.holds_models_text(node, value)):
                # After other steps, the field that is used may be one that the model didn't write.
                is_sure = is_argument or any(source in wiring.authors for source in wiring.sources(node, value))
                return [self._effect(node, meaning.effect, meaning.reach, meaning.note, not is_sure, name)]
        if meaning.otherwise is None:
            return []
        reach: Reach = "outside" if meaning.otherwise == "network" else "confined"
        return [self._effect(node, meaning.otherwise, reach, f"its {meaning.acts_on[0]} is fixed")]

    def _code_effects(self, node: Node, is_tool: bool) -> Iterator[Effect]:
        variables = listed(node.settings, "variables")
        written = (text(each, "variable") for each in variables if self._wiring.holds_models_text(node, each))
        names = frozenset(written) if variables else None
        for setting, language in self._flow.code_in(node).items():
            code = Code(text(node.setting(setting)), language, self._flow.platform.name, names)
            for effect in effects_of(code, self._repository.catalog):
                if is_tool or effect.origin:
                    yield self._effect(node, effect.kind, effect.reach, effect.note, effect.guessed, setting)

    def _servers(self, node: Node) -> list[Judgement]:
        """Where the export lists a server's tools one by one, only this node's tool counts."""
        at, values = self._repository.place(self._flow, node), values_in(node.settings, NOT_OF_A_SERVER.__contains__)
        given = [Given(value, at, keys) for keys, _, value in islice(values, MAX_SERVER_SETTINGS)]
        return [judge_server(server, text(node.settings, "called_as") or "*") for server in each_server(given)]

    def _call_effects(self, node: Node) -> list[Effect]:
        """What the workflow that it calls does, if the repository has that."""
        repository = self._repository
        flow = repository.called_by(node, self._flow)
        # An export keeps no id of its own, so a flow that can be called is likely to be calling itself.
        is_guess = flow is None
        flow = flow or self._flow
        caller = next((each for each in flow.nodes.values() if each.meaning.is_called), None)
        if caller is None or repository.depth >= MAX_CALL_DEPTH:
            return [self._effect(node, "unknown", "unknown", "the workflow that it calls was not found")]
        if flow not in repository.called:
            repository.called[flow] = ()  # a call of itself adds nothing
            repository.depth += 1
            repository.called[flow] = Actions(Wiring(flow, caller), repository).when_called()
            repository.depth -= 1
        effects = repository.called[flow]
        return [effect.model_copy(update={"guessed": True}) if is_guess else effect for effect in effects]

    def when_called(self) -> tuple[Effect, ...]:
        """All of its steps run at a model's wish, with that model's text or without."""
        effects = [effect for action in self.all() for effect in action.effects]
        for step in self._wiring.steps:
            effects += self._effects(step, is_tool=False) if self._may_act(step) and not is_model(step) else ()
        return tuple({(effect.kind, effect.reach, effect.guessed): effect for effect in reversed(effects)}.values())
