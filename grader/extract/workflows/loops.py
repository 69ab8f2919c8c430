"""The choices that models make about a flow: calling tools, picking a branch, and going round a cycle."""

from collections.abc import Iterator, Mapping, Sequence

from grader.exports.document import text, texts_in
from grader.exports.flow import Node
from grader.extract.workflows.actions import Repository
from grader.extract.workflows.wiring import Wiring, is_model
from grader.facts import Cap, Link, Loop, Setting

MAX_DIGITS = 12


class Loops:
    def __init__(self, wiring: Wiring, repository: Repository) -> None:
        self._wiring = wiring
        self._flow = wiring.flow
        self._repository = repository

    def all(self, tools: Mapping[Node, Sequence[Node]]) -> Iterator[Loop]:
        for agent, given in tools.items():
            if given or agent.meaning.repeats or (agent.meaning.effect and agent.meaning.role == "agent"):
                yield self._of_agent(agent, given)
        if branches := list(filter(self._wiring.is_steered, self._wiring.steps)):
            yield from self._of_branches(branches)

    def _of_branches(self, branches: Sequence[Node]) -> Iterator[Loop]:
        """A branch counts if models follow it, here or in a workflow that is called. A missing one may have some."""
        wiring, repository = self._wiring, self._repository
        calls = {
            node: repository.called_by(node, self._flow) for node in wiring.steps if node.meaning.role == "subflow"
        }
        surely = wiring.before([*wiring.models, *(node for node in calls if calls[node] in repository.with_models)])
        perhaps = wiring.before(node for node in calls if calls[node] is None)
        steered = [node for node in branches if node in surely or node in perhaps]
        yield from self._of_cycles(set(steered))
        for node in steered:
            note = f"what a model says decides which {'model calls' if node in surely else 'other workflows'} follow"
            at = repository.place(self._flow, node)
            yield Loop(name=node.name, place=at, note=note, repeats=False, guessed=node not in surely)

    def _of_agent(self, agent: Node, tools: Sequence[Node]) -> Loop:
        meaning, caps = agent.meaning, self._caps(agent)
        calls_back = meaning.repeats or any(not tool.kind.startswith("hosted ") for tool in tools)
        repeats = meaning.role != "chain" and (calls_back or bool(caps))
        note = (
            f"the model calls tools until it is done; {self._in_words(caps)}" if repeats else "the model picks a call"
        )
        return Loop(
            name=agent.name,
            place=self._repository.place(self._flow, agent),
            note=note,
            repeats=repeats,
            caps=caps,
            guessed=meaning.role == "unknown" or any(cap.setting.source == "unknown" for cap in caps),
            needs_person=bool(tools) and all(tool.needs_approval for tool in tools),
        )

    def _of_cycles(self, steered: set[Node]) -> Iterator[Loop]:
        wiring, counter = self._wiring, self._flow.platform.counter
        gates = {node for node in wiring.steps if node.meaning.role == "gate"}
        for cycle in wiring.cycles(without=gates):
            branch = next((node for node in cycle if node in steered), None)
            if branch is None or not any(map(is_model, cycle)):
                continue
            caps = tuple(cap for node in cycle if not is_model(node) for cap in self._caps(node))
            tests = (each for node in cycle if node.meaning.branches for each in texts_in(node.settings))
            is_counted = bool(counter and any(map(counter.search, tests)))
            if is_counted:
                caps = (Cap(setting=Setting(name="a counter in the cycle", source="unknown")), *caps)
            yield Loop(
                name=f"the cycle through {branch.name}",
                place=self._repository.place(self._flow, branch),
                note=f"what a model says sends the flow round again; {self._in_words(caps)}",
                caps=caps,
                guessed=is_counted or (not caps and any(node.meaning.code for node in cycle)),
                related=tuple(self._repository.place(self._flow, node) for node in cycle if is_model(node))[:3],
            )

    def _caps(self, node: Node) -> tuple[Cap, ...]:
        if (cap := node.meaning.cap) is None:
            return ()
        written, platform = text(node.setting(cap.setting)).removeprefix("="), self._flow.platform.name
        setting = Setting(
            name=cap.setting, value=cap.default, source="default", framework=platform, framework_default=cap.default
        )
        if written:
            is_number = written.isdecimal() and len(written) <= MAX_DIGITS
            link = Link(place=self._repository.place(self._flow, node, cap.setting), note="set in the node")
            found = {"value": int(written), "source": "set"} if is_number else {"value": None, "source": "unknown"}
            setting = setting.model_copy(update=found | {"chain": (link,)})
        return () if cap.zero_lifts and setting.value == 0 else (Cap(setting=setting),)

    def _in_words(self, caps: Sequence[Cap]) -> str:
        if not caps:
            return "nothing caps the rounds"
        setting = caps[0].setting
        if setting.source == "default":
            return f"no {setting.name} is given, and {self._flow.platform.title} stops after {setting.value}"
        return f"{setting.name} is {setting.value}" if setting.source == "set" else f"{setting.name} limits it"
