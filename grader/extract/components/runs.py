"""Starts a framework's agents: finds their tools, and calls the hooks and graph nodes that the framework would."""

from collections.abc import Iterator

from grader.extract.actions.acts import note_act
from grader.extract.actions.files import Files
from grader.extract.actions.tools import Tools
from grader.extract.bodies import call_as_framework
from grader.extract.components.given_tools import tools_of
from grader.extract.components.graphs import is_marked, run_graph
from grader.extract.components.membership import Member, Run
from grader.extract.components.model import ACTORS, Component, component_of
from grader.extract.components.setting_resolution import Reader
from grader.extract.events import Effect, written
from grader.extract.gates.pauses import note_resumption
from grader.extract.generations import Generation
from grader.extract.recording import Recording
from grader.frameworks.conventions import load_conventions
from grader.program.context import Context
from grader.program.values import (
    Arguments,
    Choice,
    Closure,
    Const,
    Instance,
    Items,
    Opaque,
    Text,
    Value,
    options_of,
    text_of,
    unknown_from,
    walk,
)


class Runs:
    def __init__(self, recording: Recording, tools: Tools, files: Files) -> None:
        self._tools, self._files = tools, files
        self.recording = recording
        self._running: set[Component] = set()

    def start(self, call: Component, arguments: Arguments, started: bool = True) -> Value:
        recording, evaluator = self.recording, self.recording.evaluator
        receiver = call.receiver
        if receiver in self._running and receiver and receiver.answer:  # a hook calls back into its own run
            return unknown_from(frozenset([receiver.answer.as_kind("step")]))
        given = arguments.get(0, "input")
        if receiver and receiver.answer and isinstance(given, Const) and given.value is None:
            note_resumption(recording, says_yes=True)  # started again with no input, a paused graph goes on
        run = Run(call, started)
        if not any(component.role in (*ACTORS, "model") for component in run.members):
            # The agent came by a way that wasn't followed: it is one of those that nothing else has started.
            call.unnamed += (
                c for c in recording.components if c.framework is call.framework and c.role in ACTORS and not c.answer
            )
            run = Run(call, started)
        self._note_retrieval(run, arguments)
        recording.shared = {
            name: arguments.keywords[name]
            for name in load_conventions().runs.shared_arguments
            if name in arguments.keywords
        }
        # What a task or an agent was told when it was made is input too.
        told = (value.origin for member in run.members for value in member.fields.values() if type(value) is Text)
        inputs = frozenset(source for source in arguments.origin.union(*told) if source.kind != "object")
        generation = recording.note(Generation(call.at, recording.context, inputs=inputs, run=run))
        result: Value = unknown_from(
            frozenset([generation.source.as_kind("step") if call.symbol.streams_steps else generation.source])
        )
        fresh = [member for component, member in run.members.items() if component not in self._running]
        self._running.update(member.component for member in fresh)
        outer = evaluator.context
        evaluator.context = Context(outer, "label", call.at, generation)
        evaluator.uncertain += 1
        reader = Reader(recording, run)
        for member in list(run.members.values()):
            member.component.answer = generation.source
            if (
                isinstance(transcript := member.component.fields.get("messages"), Items)
                and member.component.role == "team"
            ):
                transcript.add(unknown_from(frozenset([generation.source.as_kind("step")])))
            if path := member.component.fields.get(member.component.symbol.saves or ""):
                self._files.save(member.component.at, text_of(path), result)
            member.tools = tools_of(reader, self._tools, member)
            for tool, optional in member.tools:
                if tool.component:
                    run.members.setdefault(tool.component, Member(tool.component, member, optional))
        for member in fresh:
            if member.component.role == "graph":
                state = run_graph(recording, member, generation, given)
                result = (
                    state
                    if member.component is receiver and not receiver.instance and not call.symbol.streams_steps
                    else result
                )
            self._call_hooks(run, member, generation)
        evaluator.uncertain -= 1
        evaluator.context = outer
        self._running.difference_update(member.component for member in fresh)
        generation.offers_tools = not run.actors() and any(member.tools for member in run.members.values())
        wrapper = call if call.symbol.wraps else receiver
        if wrapper and isinstance(body := wrapper.fields.get(wrapper.symbol.wraps or ""), Closure):
            return evaluator.calls.trace(body, arguments)
        return result

    def overridden_start(self, method: Closure) -> Opaque | None:
        """The framework's way to start that a method overrides. Such a subclass still starts its agents."""
        name, receiver = method.function.name, component_of(method.receiver) if method.receiver else None
        listed = receiver.symbol.methods.get(name) if receiver and receiver not in self._running else None
        if (
            not receiver
            or not listed
            or listed.role != "run"
            or "loop" not in listed.facts
            or b"super" in method.function.source
            or "_" not in name
        ):
            return None
        return Opaque(name, owner=receiver)

    def _note_retrieval(self, run: Run, arguments: Arguments) -> None:
        """A chain that retrieves, given a query that another model call wrote."""
        query = arguments.get(0)
        if not isinstance(query, (Opaque, Choice)) or not (origin := written(query.origin)):
            return
        held = (item for component in run.members for value in component.holdings() for item, _ in walk(value))
        if any(isinstance(item, Opaque) and load_conventions().runs.retrievers.search(item.name) for item in held):
            note = "a query that the model wrote is run against the application's index"
            note_act(self.recording, arguments.at, Effect("queries", "confined", note, origin))

    def _call_hooks(self, run: Run, member: Member, generation: Generation) -> None:
        if member.optional or member.component.role == "tool" or member.component.symbol.shape:
            return
        ends = {member.component.fields.get(name): key for name, key in load_conventions().runs.end_hooks.items()}
        for hook in self._hooks(member.component):
            if hook in ends:
                self._call_at_end(hook, ends[hook], generation)
                continue
            gets_answer = load_conventions().runs.answer_hooks.search(hook.function.name)
            made = call_as_framework(
                self.recording, hook, frozenset([generation.source.as_kind("model" if gets_answer else "step")])
            )
            for part in filter(None, map(component_of, options_of(made))):  # a factory for a backend or an executor
                if part.acts:
                    run.members.setdefault(part, Member(part, member, False))

    def _call_at_end(self, hook: Closure, answer_key: str | None, generation: Generation) -> None:
        outcome = Opaque(origin=frozenset([generation.source.as_kind("step" if answer_key else "choice")]))
        if answer_key:
            outcome.fields[answer_key] = Opaque(origin=frozenset([generation.source]))
        self.recording.evaluator.calls.trace(hook, Arguments(hook.function.at, [outcome]))

    def _hooks(self, component: Component) -> Iterator[Closure]:
        tools = component.symbol.tools
        named = [
            value
            for name, value in component.fields.items()
            if name not in (*tools, component.symbol.wraps, *load_conventions().runs.not_hooks)
        ]
        given = [] if "*" in tools else [*named, *component.unnamed]
        wrappers = (
            link
            for value in given
            if isinstance(value, Opaque) and load_conventions().runs.hook_wrappers.search(value.name)
            for link in value.lineage()
        )
        given += [value for link in wrappers if link.arguments for value in link.arguments.values()]
        for value, optional in (found for argument in given for found in walk(argument)):
            if isinstance(value, Closure) and not optional:
                yield value
            elif isinstance(value, Instance) and not optional and not component_of(value) and _is_handler(value):
                yield from self._overrides(value)
        if component.instance:
            yield from self._overrides(component.instance, decorated=component.role in ("agent", "team", "chain"))

    def _overrides(self, instance: Instance, decorated: bool = False) -> Iterator[Closure]:
        for method in self.recording.evaluator.objects.methods(instance):
            if (decorated and is_marked(method)) or load_conventions().runs.hook_methods.fullmatch(
                method.function.name
            ):
                yield method


def _is_handler(instance: Instance) -> bool:
    return any(load_conventions().runs.handler_bases.search(base.name) for base in instance.cls.externals)
