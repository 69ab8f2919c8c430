"""Lines that seem to start a ready-made agent. They are leads wherever `started/` made no system of them."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from grader.extract.leads.shell import (
    may_start_a_program,
    mentions_a_program,
    program_named,
    started_by,
    started_in,
    starts_a_task,
)
from grader.facts import Unread
from grader.frameworks.ungraded import load_ungraded
from grader.program.file_text import FileText
from grader.program.glances import glance
from grader.program.modules import Module
from grader.program.prose import split_prose
from grader.program.scalars import Scalar, scalars_in
from grader.program.syntax import words_in
from grader.sources.searching import holds_any
from grader.sources.selection import HOOK_NAMES, OTHER_SOURCES, PYTHON_SUFFIXES, SHELL_NAMES, SHELL_SUFFIXES, typed_path

# What shows that a file starts processes: a package that it imports, with any one of these texts.
PROCESS_PACKAGES = {
    **dict.fromkeys(("subprocess", "pexpect", "plumbum", "child_process", "execa", "zx", "shelljs"), (b"",)),
    **dict.fromkeys(("cross-spawn", "node-pty", "bun", "@actions/exec"), (b"",)),
    **dict.fromkeys(("asyncio", "anyio"), (b"create_subprocess", b"_process(")),
    "os": (b"system(", b"popen(", b"execvp("),
}
SCRIPT_PROCESSES = (b"Bun.", b"Deno.Command")  # these need no import
OTHER_PROCESSES = (
    b"exec.Command",
    b"Command::new",
    b"ProcessBuilder",
    b"ProcessStart",
    b"Open3",
    b"system(",
    b"_exec(",
)
TEXT = re.compile(r'''"""(?s:.*?)"""|"(?<!\\")(?:[^"\\\n]|\\.)*+"|'(?<!\\')(?:[^'\\\n]|\\.)*+'|`[^`]*+`''')
# These look at what comes before a text.
IS_RUN = re.compile(
    r"(?:run|call|output|[pP]open|system|spawn|exec|Command|Builder|shell|shlex\.split|::new)"
    r"\w*\(\s*(?:ctx, *)?\[?\s*f?$|\$$"
)
IS_KEPT = re.compile(
    r"(?i)(?:cmd|command|args|argv|bin|cli|exe|path|program|filename)\w*[\"']?\s*(?::[^=\n]{0,30})?"
    r"[=:](?:[^\n]{0,80}(?:env[^\n]{0,60},| or|\|\||\?\?| else|:))?\s*f?$"
    r"""|(?:which\(|\[|-c["'],)\s*f?$"""
)
ASSIGNED = re.compile(r"\b(\w+)(?:: *\w+)? *= *$")
NOTEBOOK_SHELL = re.compile(rb"  # !(.*)")
BETWEEN_ARGUMENTS = re.compile(r"[\s,\[)]*(?:\.args?\(&?\[?)?")
MAX_ARGUMENTS = 12


def _lead(path: str, line: int, agent: str) -> Unread:
    return Unread(path=path, line=line, why=f"starts {agent}, a ready-made agent whose settings are not graded")


def is_launch_of(lead: Unread, agent: str) -> bool:
    return lead == _lead(lead.path, lead.line or 1, agent)


def launches_in_file(path: str, source: bytes) -> Iterator[Unread]:
    """In any file but Python, TypeScript and JavaScript."""
    typed, name = typed_path(path, source), posixpath.basename(path)
    if (
        typed.endswith(SHELL_SUFFIXES)
        or name in HOOK_NAMES
        or (name.startswith(SHELL_NAMES) and not name.endswith((".yml", ".yaml", ".md")))
    ):
        yield from (_lead(path, line, program) for line, program in started_in(source.decode()))
    elif typed.endswith(tuple(OTHER_SOURCES)):
        yield from _in_code(path, source, OTHER_PROCESSES)
    elif name.endswith((".yml", ".yaml")) or name in ("package.json", "deno.json", "composer.json"):
        if "lock." not in name and _may_start_an_agent(source):
            yield from _in_settings(path, source.decode())
    elif name.endswith(".toml") and may_start_a_program(source):
        yield from _in_toml(path, source.decode())


def _may_start_an_agent(source: bytes) -> bool:
    """A quick look, which spares most files the parsing."""
    return may_start_a_program(source) and not load_ungraded().command_keys.isdisjoint(words_in(source))


def _in_settings(path: str, text: str) -> Iterator[Unread]:
    data, lines = load_ungraded(), text.split("\n")
    for _, group in groupby(scalars_in(text), _list_or_key):
        scalars = list(group)
        first, keys = scalars[0], scalars[0].keys
        if data.command_keys.intersection(keys[-1:]) or keys[-2:-1] == ["scripts"]:
            # The items of a list are commands, or else the words of one.
            are_words = "script" not in keys[-1] and " " not in first.value
            for each in [first._replace(value=" ".join(word.value for word in scalars))] if are_words else scalars:
                for line, program in started_in(each.value):
                    is_block = lines[each.line - 2].rstrip("+- ").endswith("|")
                    yield _lead(path, each.line + (line - 1) * is_block, program)


def _list_or_key(scalar: Scalar) -> tuple[str | int, ...]:
    return scalar.path[:-1] if scalar.path and isinstance(scalar.path[-1], int) else scalar.path


def _in_toml(path: str, text: str) -> Iterator[Unread]:
    """The tasks of a task runner, such as poe, pixi or mise."""
    keys, is_in_tasks = load_ungraded().command_keys, False
    for number, line in enumerate(text.split("\n"), 1):
        if line.startswith("["):
            names_functions = line.startswith(("[project.", "[tool.poetry."))
            is_in_tasks = not (names_functions or keys.isdisjoint(re.findall(r"\w+", line)))
        elif is_in_tasks and not line.startswith("#"):
            started = (started_by(quoted[1:-1]) for quoted in TEXT.findall(line) if " " in quoted)
            yield from (_lead(path, number, program) for program in started if program)


def process_signs(module: Module) -> list[bytes]:
    """If the module has any of these texts, it starts processes."""
    signs = [
        sign for package in sorted(module.packages & PROCESS_PACKAGES.keys()) for sign in PROCESS_PACKAGES[package]
    ]
    return signs if module.is_python else [*signs, *SCRIPT_PROCESSES]


def launches_in_module(module: Module, signs: Sequence[bytes]) -> Iterator[Unread]:
    yield from _in_module(module, *signs) if signs else ()
    for escape in NOTEBOOK_SHELL.finditer(module.source) if module.path.endswith(".ipynb") else ():
        if program := started_by(escape[1].decode()):
            yield _lead(module.path, module.source.count(b"\n", 0, escape.start()) + 1, program)


@glance
def _in_module(text: FileText, *signs: bytes) -> list[Unread]:
    return list(_in_code(text.path, text.source, signs))


def _in_code(path: str, source: bytes, signs: Sequence[bytes]) -> Iterator[Unread]:
    if not (holds_any(source, tuple(signs)) and may_start_a_program(source)):
        return
    is_python = typed_path(path, source).endswith(PYTHON_SUFFIXES)
    forms = split_prose(source, path)
    code = (forms.parsable if is_python else forms.code).decode(errors="replace")  # a long string may be a command
    texts = list(TEXT.finditer(code))
    values = [text[0].strip("\"'`") for text in texts]
    every_text = set(values)
    for index, (text, value) in enumerate(zip(texts, values, strict=True)):
        if mentions_a_program(value.encode()):
            before = code[max(0, text.start() - 120) : text.start()]
            if " " in value.strip():
                program = _whole_command(value, before)
            else:
                later = texts[index + 1 : index + 2]
                is_followed = later and BETWEEN_ARGUMENTS.fullmatch(code, text.end(), later[0].start())
                arguments = values[index + 1 : index + MAX_ARGUMENTS] if is_followed else ()
                if (variable := ASSIGNED.search(before)) and re.search(
                    rf"\[\s*{variable[1]},|\({variable[1]}, \[", code
                ):
                    before = "["  # the variable is the first word of a command
                program = _first_word(value, before, arguments, every_text)
            if program:
                yield _lead(path, code.count("\n", 0, text.start()) + 1, program)


def _whole_command(text: str, before: str) -> str | None:
    """A text that is not handed to a process at once must have a command's options, or it is taken for a message."""
    if IS_RUN.search(before) or (IS_KEPT.search(before) and re.match(r"\S+ (?:-|exec |run )|.*[|&] ", text)):
        return next((program for _, program in started_in(text)), None)
    return None


def _first_word(text: str, before: str, arguments: Sequence[str], every_text: set[str]) -> str | None:
    """If the arguments don't follow the program's name, they may be anywhere in the file."""
    program, is_run = program_named(text), bool(IS_RUN.search(before))
    if program is None or arguments:
        return program if program and starts_a_task(program, arguments, is_run) else None
    agent = load_ungraded().programs[program]
    if is_run and agent.distinctive:
        return program
    is_kept = is_run or (len(program) > 2 and IS_KEPT.search(before))
    # `run` and `-p` are in any file that starts processes, and tell something only beside a name that no other has.
    telling = (each for each in agent.starts if each.startswith("--") or (agent.distinctive and each in ("-p", "exec")))
    return program if is_kept and not every_text.isdisjoint(telling) else None
