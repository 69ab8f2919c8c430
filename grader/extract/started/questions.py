"""Where the program around a started agent waits for a person. Whether that is part of the task is only guessed."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from grader.extract.started.launch import Launch
from grader.extract.started.shell import Command
from grader.facts import Gate, OpenEnd, Place
from grader.program.modules import Module
from grader.sources.searching import on_lines_with

# A program that keeps a task until someone replies has a name for that state.
WAITS = (b"need", b"require", b"wait", b"pending")
WAITING_STATE = re.compile(
    rb"(?:needs?|requires?|awaiting|wait(?:ing|s)?_?for|pending)_?(?:user_?|human_?)?"
    rb"(?:input|approval|clarification|confirmation|answer|feedback|human)"
)
ASKING = (b"input(", b"confirm(", b"question(", b"ask(", b"prompt(")
ASKS = re.compile(rb"(?<![\w.])(?:input|confirm)\(|\.(?:confirm|question|ask)\(|\b(?:click|typer|inquirer)\.prompt\(")


def questions_around(commands: Sequence[Command]) -> Iterator[tuple[Gate, ...]]:
    """For each of a script's commands, the last question that is put after it. One before it takes the request."""
    last = max((position for position, command in enumerate(commands) if _asks(command)), default=0)
    for position in range(len(commands)):
        note = "the script waits for a person after the agent has run"
        yield (_gate(commands[last].words[0].place, note),) if position < last else ()


def _asks(command: Command) -> bool:
    name, *others = (word.text for word in command.words)
    has_prompt = any(re.fullmatch(r"-\w*p", word) for word in others)
    return (name == "read" and (has_prompt or command.surroundings.has_terminal)) or (name, *others[:1]) == (
        "gum",
        "confirm",
    )


def with_questions_in_code(launches: Sequence[Launch], modules: Sequence[Module]) -> list[Launch]:
    """`modules` start the agents, or name a module that does."""
    if not launches:
        return []
    if at := _first(modules, lambda code: on_lines_with(WAITING_STATE, code.lower(), WAITS)):
        gate = _gate(at, "the program around the agent seems to keep a task until a person replies")
        return [replace(launch, gates=(*launch.gates, gate)) for launch in launches]
    if at := _first(modules, lambda code: on_lines_with(ASKS, code, ASKING)):
        note = "the program around the agent asks a person, perhaps during a task"
        end = OpenEnd(name="question", place=at, note=note, aspects=("approval",))
        return [replace(launch, open_ends=(*launch.open_ends, end)) for launch in launches]
    return list(launches)


def _first(modules: Sequence[Module], matches: Callable[[bytes], Iterator[re.Match[bytes]]]) -> Place | None:
    for module in modules:
        if found := next(matches(module.code), None):
            return module.place_of(found.start())
    return None


def _gate(at: Place, note: str) -> Gate:
    return Gate(name="question", place=at, note=note, asks="sometimes", guessed=True)
