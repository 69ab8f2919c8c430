"""Records a call that puts a question to a person, or waits for a request."""

from grader.extract.actions import requests
from grader.extract.events import Ask, is_refusal, written
from grader.extract.gates.waits import is_about_an_answer, possible_decision
from grader.extract.recording import Recording
from grader.frameworks.conventions import load_conventions
from grader.frameworks.libraries import Use
from grader.program.context import Activation, Context
from grader.program.values import (
    Arguments,
    Closure,
    Const,
    Items,
    Opaque,
    Partial,
    Source,
    Value,
    is_steered,
    is_written,
    join,
    options_of,
    origin_of,
    texts_in,
    unknown_from,
    walk,
)


def reads_the_terminal(arguments: Arguments) -> bool:
    """Of a call that takes a stream or a file's number, and perhaps the name of an event."""
    stream, event = arguments.get(0), arguments.get(1)
    if isinstance(event, Const) and event.value not in ("line", "data", "keypress"):
        return False
    if isinstance(stream, Opaque):
        opened = texts_in(Items(stream.arguments.values())) if stream.arguments else ()
        return stream.name.startswith(("process.stdin", "readline")) or bool({"/dev/tty", "/dev/stdin"} & set(opened))
    return isinstance(stream, Const) and stream.value == 0


def note_question(recording: Recording, callee: Opaque, arguments: Arguments, use: Use) -> Value:
    """Gives the person's reply."""
    if use == "receives" and is_about_an_answer(recording.context) and not recording.context.label:
        return possible_decision(recording, arguments.at)
    given = [value for link in callee.lineage() if link.arguments for value in link.arguments.values()]
    prompt = " ".join(text for value in (*arguments.values(), *given) for text in texts_in(value))
    skipped_in = tuple(filter(_has_consented, recording.context.frames()))
    ask = recording.note(Ask(arguments.at, recording.context, prompt=prompt, skipped_in=skipped_in))
    ask.is_request, ask.is_pause = use == "receives", use == "interrupts"
    ask.is_yes_or_no = bool(load_conventions().questions.yes_or_no.search(callee.name))
    ask.is_models_question = is_written(arguments.origin)
    ask.unsettled = recording.evaluator.control.unsettled
    # A suggestion that the person may edit or pick is still the model's text.
    calls = (arguments, *(link.arguments for link in callee.lineage() if link.arguments))
    offered = [
        body[key]
        for call in calls
        for body in requests.bodies(call)
        for key in load_conventions().questions.suggestions
        if key in body
    ]
    answer = unknown_from(written(origin_of(offered)) | {Source("person", ask)})
    if callee.name.endswith(".readSync") and isinstance(buffer := arguments.get(1), Opaque):
        buffer.origin |= answer.origin
    for callback in (value for value in arguments.positional if isinstance(value, (Closure, Partial))):
        recording.evaluator.calls.call_with(callback, answer)
    actions = [item for item, _ in walk(Items(offered)) if isinstance(item, Closure)]  # a menu of functions
    return join([answer, *actions])


def _has_consented(frame: Context) -> bool:
    """Whether a running function may already have returned something other than a refusal, as the model chose."""
    if not isinstance(frame.subject, Activation) or not is_steered(frame.subject.exits):
        return False
    verdicts = (option for returned in frame.subject.returns for option in options_of(returned))
    return any(not (is_refusal(each) or (isinstance(each, Const) and each.value is not True)) for each in verdicts)
