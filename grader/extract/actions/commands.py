"""Whether starting a process runs code that a model wrote."""

import re
from itertools import dropwhile, islice, takewhile

from grader.extract.actions.requests import bodies
from grader.extract.events import Effect, unknown_effect, written
from grader.facts import REACHES, WorstCase
from grader.frameworks.commands import load_commands
from grader.frameworks.conventions import load_conventions
from grader.frameworks.libraries import load_libraries
from grader.program.values import (
    FIXED,
    MAX_TEXT,
    NONE,
    Arguments,
    Items,
    Mapping,
    Opaque,
    Origin,
    Value,
    options_of,
    origin_of,
    text_of,
    truth,
)

MAX_WORDS = 200


class Command:
    def __init__(self, arguments: Arguments, given: Value, through_shell: bool) -> None:
        options = (body["shell"] for body in bodies(arguments) if "shell" in body)
        self.through_shell = through_shell or truth(next(options, NONE)) is not False
        listed = next((option for option in options_of(given) if isinstance(option, Items)), None)
        more = () if through_shell else tuple(v for v in arguments.positional[1:] if not isinstance(v, Mapping))
        more = (
            *more,
            *(body["args"] for body in bodies(arguments) if "args" in body and body["args"] is not given),
        )  # Deno
        parts = list(listed.items) if listed else [given, *(part for value in more for part in _items(value))]
        parts = [part for part in parts if options_of(part)]  # the others are added only under another setting
        self.origin = origin_of([*parts, given])
        every_word = ((word, part) for part in parts for word in _spelling(part)[:MAX_TEXT].split())
        words = list(islice(every_word, MAX_WORDS)) or [("", given)]
        words = list(dropwhile(lambda pair: load_conventions().commands.launchers.fullmatch(pair[0]), words)) or words
        self.words, self.program_origin = [word for word, _ in words], words[0][1].origin
        self.program = _base_name(self.words[0])
        self.line = " ".join([self.program, *self.words[1:]])

    @property
    def is_unknown(self) -> bool:
        """Which program it starts."""
        return self.program.endswith(("{}", ")")) or self.program == "None"

    def quoted_code(self) -> Origin:
        """Quoting makes an argument safe, but not the one that is run."""
        sources = self.origin if load_conventions().commands.inline_code.search(self.line) else FIXED
        return frozenset(source.as_kind("model") for source in sources if source.kind == "choice")


def _items(value: Value) -> list[Value]:
    return value.items if isinstance(value, Items) else [value]


def _spelling(part: Value) -> str:
    return part.name if isinstance(part, Opaque) and not part.is_unknown else text_of(part)


def _base_name(word: str) -> str:
    return re.split(r"[/.](?!exe$|\d)", word)[-1]


def may_interpret(method: Opaque) -> bool:
    """Whether what is written to a process may be run: it may, unless the program is known to take only data."""
    start = _start_of(method)
    program = Command(start, start.get(0, "args") or Opaque(), False).program if start else ""
    return program not in load_libraries().data.data_programs


def _start_of(method: Opaque) -> Arguments | None:
    return next((link.arguments for link in method.lineage() if link.arguments), None)


def fed_to_sandbox(method: Opaque, text: Origin) -> Effect | None:
    """What is written to a process runs where that process does."""
    if not (text and (start := _start_of(method))):
        return None
    effect = judge_command(start, start.get(0, "args") or Opaque(), False, text)
    return effect if effect.kind == "runs_code" and effect.reach != "host" else None


def asks_a_model(arguments: Arguments) -> bool:
    """Whether a command only has a local model answer a prompt."""
    return " ".join(map(text_of, _items(arguments.get(0, "args") or NONE)[:2])).startswith("ollama run")


def judge_command(arguments: Arguments, given: Value, through_shell: bool, saved: Origin) -> Effect:
    """`saved` is the origin of the files that were written before. Of several command lines, the gravest counts."""
    lists = [option for option in options_of(given) if isinstance(option, Items)]
    effects = (_judge_line(arguments, line, through_shell, saved) for line in (lists if len(lists) > 1 else [given]))
    return min(effects, key=lambda effect: (effect.kind != "runs_code", REACHES.index(effect.reach)))


def _judge_line(arguments: Arguments, given: Value, through_shell: bool, saved: Origin) -> Effect:
    command = Command(arguments, given, through_shell)
    program, line, chosen = command.program, command.line, written(command.origin)
    code = chosen | command.quoted_code() | written((arguments.get(-1, "input") or Opaque()).origin) | saved
    shutting = next(
        (closed for start, closed in load_conventions().commands.sandboxes.items() if start.match(line)), None
    )
    # The host's shell reads unescaped text before any sandbox does.
    if code and shutting and not (chosen and command.through_shell):
        if load_conventions().commands.host_powers.search(line):
            return Effect("runs_code", "host", "it runs in a container that has power over the host", code)
        closed = shutting.search(line)
        note = f"it runs in {program}'s sandbox, with {'no network' if closed else 'its network open'}"
        return Effect("runs_code", "confined" if closed else "outside", note, code)
    if chosen and (
        command.through_shell
        or written(command.program_origin)
        or load_conventions().commands.remote_shells.match(line)
    ):
        return Effect("runs_code", "host", "the model's text is run as a command on the host", chosen)
    interprets = any(map(_is_interpreter, line.split() if command.through_shell else [program]))
    fixed_script = re.match(r"\S+ \S*\w\.(py|js|sh)\b", line) and not saved
    if saved and not chosen and command.words[0].startswith("{}"):
        return Effect("runs_code", "host", "a command is run after the model's code was saved", saved, guessed=True)
    if interprets and code and not fixed_script:
        return Effect("runs_code", "host", f"{program} runs the model's code on the host", code, not chosen)
    if chosen and command.is_unknown and load_conventions().commands.inline_code.search(line):
        return Effect("runs_code", "host", "the model's text is given to what seems an interpreter", chosen, True)
    return _judge_fixed_program(command) or Effect(
        "computes", "confined", "it starts a fixed program", guessed=bool(interprets and not fixed_script)
    )


def _is_interpreter(word: str) -> bool:
    return bool(load_conventions().commands.interpreters.fullmatch(word.removesuffix(".exe")))


def _judge_fixed_program(command: Command) -> Effect | None:
    program, chosen = command.program, written(command.origin)
    words = [program, *takewhile(lambda word: "{}" not in word, command.words[1:])]
    kind = load_commands().kind_of(words, is_open=bool(chosen))
    if kind and kind.effect in ("network", "sends") and not kind.may_run_code:
        return Effect(kind.effect, kind.reach, f"it starts {program}", chosen)
    note = f"{program} is given arguments that the model chooses"
    if not chosen or (kind is None and program in load_libraries().data.data_programs):
        return None
    if kind is None or kind.runs_the_project:
        return unknown_effect(note)
    # Which of the arguments are paths or code, and whether they were checked, is not known.
    without_options = load_commands().kind_of([program, *(w for w in words[1:] if w[0] != "-")], True) or kind
    may_run_code = kind.may_run_code or without_options.may_run_code or kind.effect == "runs_code"
    is_sure = kind.reach == "confined" and not may_run_code
    worst_case: WorstCase = "runs_code" if may_run_code else "host" if kind.reach == "host" else "outside"
    if is_sure and kind.effect != "queries":  # it only keeps or shows the text, as `git commit -m` does
        return Effect(kind.effect, kind.reach, note)
    return Effect(kind.effect, kind.reach, note, chosen, guessed=not is_sure, worst_case=worst_case)
