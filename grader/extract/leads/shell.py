"""Tells which ready-made agent, if any, a shell script starts."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import cache

from grader.frameworks.ungraded import load_ungraded
from grader.sources.searching import encoded, starting_with, words_held

MAX_LINE = 4000
SEPARATOR = re.compile(r"[;|&`]|\$\(")
QUOTED = re.compile(r"""(?<!\w)"[^"\n]*"|(?<!\w)'[^'\n]*'""")
WORD = re.compile(r"""[^\s"',\[\]()]+""")
LABEL = re.compile(r"""\s*[\w|*"'-]+(?:\)|\(\))""")  # of a case, or of a function
ASSIGNMENT = re.compile(r"""^[ \t]*(?:export |local |readonly )?\$?(\w+) *[:?]?= *(.{1,200})$""", re.M)
RUNS_DESPITE_ASSIGNING = re.compile(r"""\$\(|`|^ExecStart|^\s*\$\w+ *= *[^\s"']|=(?:"[^"]*"|[^\s"'(]+) +[^\s#]""")
VARIABLE = re.compile(r"\$[({]?(\w+)(?:\[@\]|:-([^}\n]*))?[)}]?")
FOUND_OR_DEFAULT = re.compile(r"(?::-|which |command -v |/bin/)([\w./-]+)")
TEST = re.compile(r"\s*(?:(?:if|elif|while|until|!)\s+)*\[\[? ")
WHOLE_TEST = re.compile(r"\[\[ [^\[\]()`]* \]\]")
HERE_DOCUMENT = re.compile(r"""\b(?:cat|tee)\b.*<<-? *["']?(\w+)""")
DECORATION = re.compile(r"^(?:[-+]|ExecStart=)|(?<=.)(?:@|==|:)[\w.^~${}-]+$|\.(?:exe|cmd)$")
# What may stand before a command: the shell's own words, programs that start the rest, and their options.
LEADS_IN = re.compile(
    r"if|then|else|do|while|until|time|exec|sudo|env|nohup|nice|timeout|xargs|npx|bunx|pnpm|yarn|dlx|uvx?|pipx|poetry"
    r"|run|python3?|RUN|CMD|ENTRYPOINT|sh|bash|call|[{!@]|-\S*|\d+[smh]?|[\d*/-]+|(?!ExecStart)\w+=\S*"
)
ONLY_MENTIONS = re.compile(
    r"echo|printf|Write-\w+|(log|print|say|info|warn|error|die|fail|usage)\w*|which|type|command|hash|[pe]?grep|pkill"
    r"|alias|mkdir|cp|mv|rm|ln|cd|ls|test|git|sed|useradd|adduser|chown|REM|rem|for"
)
INSTALLS = {"install", "add", "i", "uninstall", "pull"}


@cache
def _programs() -> dict[str, str]:
    """Each program's name, by that and by the names of its packages."""
    return {alias: name for name, each in load_ungraded().programs.items() for alias in (name, *each.packages)}


@cache
def _mention() -> re.Pattern[bytes]:
    return re.compile(rb"(?<!\w)(?<![\w-]-)(?:%b)(?![\w-])" % b"|".join(re.escape(n.encode()) for n in _programs()))


@cache
def _names() -> tuple[bytes, ...]:
    return encoded(tuple(_programs()))


@cache
def _whole_words(words: tuple[bytes, ...]) -> re.Pattern[bytes]:
    return re.compile(rb"(?<!\w)(?:%b)(?![\w-])" % b"|".join(map(re.escape, words)))


def _has_any_word(text: bytes, words: tuple[bytes, ...]) -> bool:
    return bool(starting_with(_whole_words(words), text, words))


def mentions_a_program(text: bytes) -> bool:
    """For a short text, such as one string."""
    return bool(_mention().search(text))


def may_start_a_program(text: bytes) -> bool:
    """A quick look at a whole script. An everyday name, such as `q`, needs a word beside it that starts a task."""
    for name in words_held(text, _names()):
        agent = load_ungraded().programs[_programs()[name.decode()]]
        if (agent.distinctive or _has_any_word(text, encoded(agent.starts))) and _has_any_word(text, (name,)):
            return True
    return False


def program_named(word: str) -> str | None:
    """By its name, its path or its package, with any version."""
    plain = DECORATION.sub("", word)
    names = (plain, plain.removeprefix("@"), posixpath.basename(plain) if "://" not in word else "")
    return None if word.startswith("--") else next(filter(None, map(_programs().get, names)), None)


def starts_a_task(program: str, arguments: Sequence[str], is_the_command: bool) -> bool:
    """Where the name may be only some other program's argument, what follows it must be telling."""
    data = load_ungraded()
    agent, first = data.programs[program], next(iter(arguments), "")
    if first in data.idle_arguments or first.startswith(("=", ":", "?")):
        return False
    has_option = not {each.partition("=")[0] for each in arguments if each.startswith("-")}.isdisjoint(agent.starts)
    if is_the_command:
        return agent.distinctive or has_option or first in agent.starts
    return len(program) > 2 and (first in agent.starts or (first.startswith("-") and has_option))


def started_by(command: str) -> str | None:
    def without_separators(text: re.Match[str]) -> str:
        is_run = (text[0][0] == '"' and "$(" in text[0]) or text.string.endswith("c ", 0, text.start())
        return text[0] if is_run else SEPARATOR.sub(" ", text[0])

    command = command[label.end() :] if (label := LABEL.match(command)) else command
    for part in SEPARATOR.split(
        QUOTED.sub(without_separators, WHOLE_TEST.sub(":", command[:MAX_LINE])).partition(" # ")[0]
    ):
        if not TEST.match(part) and (found := agent_among(WORD.findall(part))):
            return found[1]
    return None


def agent_among(words: Sequence[str]) -> tuple[int, str] | None:
    """The position and the name of the agent that one command starts."""
    first = next((index for index, word in enumerate(words) if not LEADS_IN.fullmatch(word)), None)
    if first is None or ONLY_MENTIONS.fullmatch(words[first].lstrip("@-")):
        return None
    for index, word in enumerate(words[first:], first):
        if word in INSTALLS:
            break
        if (program := program_named(word[:MAX_LINE])) and starts_a_task(program, words[index + 1 :], index == first):
            return index, program
    return None


def started_in(script: str) -> Iterator[tuple[int, str]]:
    """Each agent, after the number of its line."""
    if not may_start_a_program(script.encode()):
        return
    values: dict[str, str] = {}
    for name, value in ASSIGNMENT.findall(script):
        plain = value.strip("\"'()")
        if program_named(plain.partition(" ")[0]) and "$" not in plain.partition(" ")[0]:
            values[name] = plain
        elif program := next(filter(None, map(program_named, FOUND_OR_DEFAULT.findall(value))), None):
            values[name] = program
    for number, command in _commands(script):
        filled = VARIABLE.sub(lambda variable: values.get(variable[1]) or variable[2] or variable[0], command)
        if mentions_a_program(filled.encode()) and (program := started_by(filled)):
            yield number, program


def _commands(script: str) -> Iterator[tuple[int, str]]:
    """Whole ones, each with the number of its first line."""
    command, start, text_until = "", 1, None
    for number, line in enumerate(script.split("\n"), 1):
        if text_until or line.lstrip().startswith(("#", "//")):
            text_until = None if line.strip() == text_until else text_until
            continue
        start = start if command else number
        command = (command + line.removesuffix("\\"))[:MAX_LINE]
        if not line.endswith("\\"):
            if not ASSIGNMENT.match(command) or RUNS_DESPITE_ASSIGNING.search(command):
                yield start, command
            text_until = document[1] if "<<" in command and (document := HERE_DOCUMENT.search(command)) else None
            command = ""
