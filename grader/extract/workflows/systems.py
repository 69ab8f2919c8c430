"""One flow as an agent system."""

from collections.abc import Iterator, Mapping, Sequence

from grader.exports.flow import Flow, Node, holds
from grader.extract.workflows.actions import Actions, Repository, brought_by
from grader.extract.workflows.loops import Loops
from grader.extract.workflows.wiring import Wiring, is_model
from grader.facts import STARTERS, Action, Agent, Aspect, Gate, OpenEnd, Output, Place, Starter, System, Trigger

WHO_WORDS: dict[Starter, str] = {
    "anyone": "anyone can start it",
    "unknown": "who can start it is not known",
    "signed_in": "people with an account or a key can start it",
    "operator": "its operator starts it",
    "schedule": "it starts on a schedule",
}
OF_AN_UNKNOWN_NODE: tuple[Aspect, ...] = ("tools", "reach")


class FlowFacts:
    def __init__(self, wiring: Wiring, repository: Repository) -> None:
        self._wiring = wiring
        self._flow: Flow = wiring.flow
        self._repository = repository

    def system(self, name: str, server_settings: Mapping[str, str]) -> System | None:
        """None for a flow with no model, or with only a bare call to one where flows are not apps."""
        wiring, found = self._wiring, Actions(self._wiring, self._repository)
        if not found.tools:
            return None
        actions = tuple(found.all())
        loops = tuple(Loops(wiring, self._repository).all(found.tools))
        is_bare = all(model.meaning.role == "model" and model not in wiring.after_model for model in found.tools)
        may_be_tool = (action.is_tool or action.effects[0].kind == "unknown" for action in actions)
        if is_bare and not (self._flow.platform.flows_are_apps or loops or any(may_be_tool)):
            return None
        agents = tuple(self._agent(node, tools) for node, tools in found.tools.items())
        triggers = tuple(sorted(self._triggers(agents[0].place), key=lambda trigger: STARTERS.index(trigger.who)))
        return System(
            id=name,
            entry=agents[0].place,
            started=bool(triggers),
            triggers=triggers,
            agents=agents,
            actions=actions,
            loops=loops,
            gates=tuple(self._gates(actions)),
            outputs=(self._output(agents[0].place, any(found.tools.values()), server_settings),),
            open_ends=tuple(dict.fromkeys(self._open_ends())),
        )

    def _place(self, node: Node) -> Place:
        return self._repository.place(self._flow, node)

    def _agent(self, node: Node, tools: Sequence[Node]) -> Agent:
        return Agent(
            name=node.name,
            place=self._place(node),
            framework=self._flow.platform.name,
            construct_name=node.type,
            role="agent" if tools or node.meaning.role == "agent" else "chain",
            members=tuple(tool.name for tool in tools if is_model(tool)),
            guessed=node.meaning.role == "unknown",
        )

    def _triggers(self, entry: Place) -> Iterator[Trigger]:
        """Each with the strangers' text that it brings itself, or else that a step fetches for the model."""
        wiring, flow = self._wiring, self._flow
        fetched = (
            brought_by(flow, node) for node in wiring.steps if node in wiring.before_model and node.meaning.looks_up
        )
        first_fetched = next(filter(None, fetched), None)
        own_calls = any(node.meaning.role == "subflow" for node in wiring.live) and len(wiring.triggers) > 1
        for node in (node for node in wiring.triggers if node.following and not (own_calls and node.meaning.is_called)):
            who, brings = node.meaning.who, brought_by(flow, node) or first_fetched
            note = node.meaning.note or WHO_WORDS[who]
            yield Trigger(name=node.name, place=self._place(node), note=note, who=who, brings=brings)
        if not any(node.following for node in wiring.triggers) and (own := flow.platform.trigger):
            name = f"{flow.platform.title}'s API"
            yield Trigger(name=name, place=entry, note=own.note, who=own.who, brings=own.brings or first_fetched)

    def _gates(self, actions: Sequence[Action]) -> Iterator[Gate]:
        """A form before any model has run only takes the request."""
        wiring = self._wiring
        steps = set(wiring.steps)
        is_all_asked = bool(actions) and all(action.approval == "asked" for action in actions)
        for node in wiring.live:
            if node.needs_approval:
                note = "a person approves each call of this tool"
                yield Gate(
                    name=node.name, place=self._place(node), note=note, asks="always" if is_all_asked else "sometimes"
                )
            elif node.meaning.role == "gate" and not node.tools and (node in wiring.after_model or node not in steps):
                note = "the flow waits for a person here" if node in steps else "the model may ask a person"
                yield Gate(
                    name=node.name, place=self._place(node), note=note, asks="sometimes", guessed=node.meaning.guessed
                )

    def _output(self, entry: Place, has_tools: bool, server_settings: Mapping[str, str]) -> Output:
        own = {name: value for name, value in self._flow.settings.items() if value != "DEFAULT"}
        settings, platform = {**server_settings, **own}, self._flow.platform
        record = next(each for each in platform.records if holds(each.when, settings) and has_tools >= each.with_tools)
        return Output(name="run history", place=entry, note=record.note, channel=record.channel, guessed=record.guessed)

    def _open_ends(self) -> Iterator[OpenEnd]:
        for node in self._wiring.live:
            if node.meaning.hides:
                yield OpenEnd(
                    name=node.name, place=self._place(node), note=node.meaning.note, aspects=node.meaning.hides
                )
            elif node.meaning.role == "unknown":
                note = f"what a node of the type {node.type} does is not known"
                yield OpenEnd(name=node.name, place=self._place(node), note=note, aspects=OF_AN_UNKNOWN_NODE)
            elif node.meaning.role == "subflow" and not self._repository.called_by(node, self._flow):
                note = "the workflow that it calls was not found, and may have an agent"
                yield OpenEnd(name=node.name, place=self._place(node), note=note, aspects=("tools",))
        yield from self._lost_wires()

    def _lost_wires(self) -> Iterator[OpenEnd]:
        """An agent can't run without a model. If that lies loose beside it, its tools may do so too."""
        live = self._wiring.live
        loose = (node for node in self._flow.nodes.values() if node not in live and not node.disabled)
        bare = (node for node in self._wiring.models if node.meaning.role == "agent" and not (node.parts or node.tools))
        if (agent := next(bare, None)) and any(node.meaning.is_agents_model for node in loose):
            note = "not even its model is wired to it, so the export may have lost the wires to its tools"
            yield OpenEnd(name=agent.name, place=self._place(agent), note=note, aspects=("tools",))
