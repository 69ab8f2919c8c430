"""Records a bare call to a model, with the tools that it offers."""

from grader.extract.actions.dispatch import Dispatch
from grader.extract.actions.requests import bodies, starts_hosted_agent
from grader.extract.actions.tools import Tools
from grader.extract.generations import Generation, deciders
from grader.extract.recording import Recording
from grader.frameworks.libraries import load_libraries
from grader.frameworks.wording import load_wording
from grader.program.values import (
    Arguments,
    Choice,
    ClassValue,
    Closure,
    Const,
    Items,
    Mapping,
    Opaque,
    Value,
    options_of,
    truth,
    unknown_from,
)


def call_model(recording: Recording, tools: Tools, dispatch: Dispatch, callee: Opaque, arguments: Arguments) -> Value:
    generation = recording.note(Generation(arguments.at, recording.context, inputs=arguments.origin))
    calls = (arguments, *(link.arguments for link in callee.lineage() if link.arguments))  # a client may hold the tools
    for body in (body for given in calls for body in bodies(given)):
        listed = body.get("tools") or body.get("functions") or body.get("toolConfig")
        # Forcing one function is only a way to get structured output.
        forced = isinstance(body.get("tool_choice") or body.get("function_call"), Mapping)
        if listed and not forced and not all(map(_is_empty, options_of(listed))):
            generation.offers_tools = True
            offer = listed.origin | body.get("tool_choice", listed).origin
            generation.withheld_by |= {source for source in offer if source.kind == "limit"}
            known = Choice([option for option in options_of(listed) if not isinstance(option, Opaque)])
            found = tools.listed_in(known, arguments.at)
            given = [tool for tool, optional in found if not optional]
            generation.tools += [tool for tool in given if not tool.guessed]
            generation.has_unknown_tools |= not given or any(tool.guessed for tool in given)
    if starts_hosted_agent(callee, arguments):
        generation.offers_tools = generation.has_unknown_tools = True
        dispatch.note_tools_elsewhere(frozenset([generation.source]))
    method, loops = callee.name.rpartition(".")[2], load_libraries().data.tool_loops
    if method.startswith(load_wording().tool_answers):  # so the run that asked for them had tools too
        for asking in (generation, *deciders(generation)):
            asking.offers_tools = True
    switches = (key for given in calls for key, value in given.keywords.items() if truth(value))
    if loop := next((loops[name] for name in (method, *switches) if name in loops), None):
        setting, default = loop
        generation.own_cap = setting, next((b[setting] for b in bodies(arguments) if setting in b), Const(default))
    answer = unknown_from(frozenset([generation.source]))
    if callee.name.startswith("http.client.") and callee.owner:  # the answer is read from the connection
        callee.owner.origin |= answer.origin
    for callback in (value for value in arguments.positional if isinstance(value, Closure)):
        recording.evaluator.calls.call_with(callback, answer)
    if isinstance(shape := arguments.keywords.get("response_model"), ClassValue):  # instructor gives an instance
        return recording.evaluator.objects.validate(shape, answer, arguments.at)
    return answer


def _is_empty(listed: Value) -> bool:
    return (isinstance(listed, Items) and not listed.items) or truth(listed) is False
