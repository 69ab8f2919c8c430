"""What the calls in an indexed file do, by the library data or else by their names."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from grader.common.words import first_word
from grader.extract.inferred.sites import Sites
from grader.facts import EffectKind
from grader.frameworks.commands import load_commands
from grader.frameworks.conventions import load_conventions
from grader.frameworks.languages import load_language
from grader.frameworks.libraries import Use as Purpose
from grader.frameworks.libraries import load_libraries
from grader.frameworks.safeguards import listing, load_safeguards, vocabulary_of
from grader.index.files import File, Span, Use
from grader.index.graph import SELVES, Graph

MAX_ARGUMENTS = 600  # bytes
EFFECTS: dict[Purpose | None, EffectKind] = {
    **dict.fromkeys(("evaluates", "shell", "spawns", "runs_in_sandbox", "controls_desktop"), "runs_code"),
    **dict.fromkeys(("writes_path", "writes_own_path", "writes_second_path"), "writes_files"),
    **dict.fromkeys(("deletes_path", "deletes_own_path"), "deletes"),
}
DOING: dict[EffectKind, str] = {
    "runs_code": "runs commands or code",
    "writes_files": "writes files",
    "deletes": "deletes",
    "sends": "sends",
    "pays": "pays",
    "unknown": "changes something",
}
BRACKET = re.compile(rb"[()]")
FIXED_COMMAND = re.compile(r"""\s*+[\[(]?\s*+(?:sys\.executable|[fr]?["'`](?:[\w./-]*/)?([\w.-]+))""")
QUOTED = re.compile(r"""["'`]([^"'`]*)["'`]""")
PASTED = re.compile(r"""\$\{|^\s*f["']|^\s*["'][^"']*["']\s*[+%]""")  # something is pasted into a command line
WRITING_MODE = re.compile(r"""["'][wxa][bt+]*["']""")
HTTP_METHOD = re.compile(r"""(?:method["']?\s*[:=]\s*|^\s*)["'`](post|put|patch|delete)["'`]""", re.I)
CHANGING_SQL = re.compile(r"""["'`]\s*(?:delete from|drop |truncate |update \w+ set|insert into|alter )""", re.I)
CONTEXT = re.compile(r"^\s*(?:\w*[cC]tx|context\.\w+\(\)),")
CHAINED = re.compile(r"\.args?\(([^()]*)")
COMMAND_END = re.compile(r"[|;&\n]")
SHELL_FILLER = re.compile(r"""\{%.{0,500}?%\}|'[^']*'|"[^"]*"|\\\n|\d?>&\d|(?m:^[ \t]*+#.*)""")
PROMISIFIED = re.compile(rb"\b(\w++) *+= *+(?:util\.)?promisify\((?:\w+\.)?(\w+)\)")


class Act(NamedTuple):
    use: Use
    kind: EffectKind
    is_sure: bool  # the library data says so, and not only the name
    runs_any_code: bool = False  # what it runs is not fixed, and goes through a shell or an interpreter


class FileCalls:
    def __init__(self, file: File) -> None:
        self.file = file
        language = file.grammar.language
        table = load_libraries() if language in ("python", "typescript") else load_language(language).table
        self._sites = Sites(Graph([file], lambda *_: None, lambda module, _: not module.startswith("."), ()), table, ())
        self._promisified = {new.decode(): old.decode() for new, old in PROMISIFIED.findall(file.source)}

    def purpose_of(self, use: Use) -> Purpose | None:
        if use.name in self._promisified:
            return load_libraries().use_of(f"child_process.{self._promisified[use.name]}")
        return self._sites.purpose_of(use)

    @cached_property
    def acts(self) -> dict[Use, Act]:
        return {use: act for use in self.file.uses if use.is_call for act in self._acts_of(use)}

    def _acts_of(self, use: Use) -> Iterator[Act]:
        purpose = self.purpose_of(use)
        kind = EFFECTS.get(purpose)
        if kind == "runs_code":
            given = _command_of(use)
            fixed = FIXED_COMMAND.match(given)
            if not (fixed and _only_looks(given)):
                is_shell = purpose != "spawns" or bool(re.search(r"""shell\s*[=:]\s*[Tt]rue|["']-l?c["']""", given))
                yield Act(use, kind, True, is_shell and (not fixed or "-c" in re.findall(r"[\w-]+", given)))
        elif kind or (kind := self._by_arguments(use, purpose)):
            yield Act(use, kind, True)
        elif purpose in (None, "service", "nothing") and (kind := _by_name(use)):
            yield Act(use, kind, False)
        elif purpose is None and _changes_something(use):
            yield Act(use, "unknown", False)

    def _by_arguments(self, use: Use, purpose: Purpose | None) -> EffectKind | None:
        if purpose == "opens" or use.name == "open":
            return "writes_files" if WRITING_MODE.search(arguments_of(use)) else None
        if purpose == "sql" or use.name in ("execute", "query", "exec", "run", "prepare"):
            return "deletes" if CHANGING_SQL.search(arguments_of(use)) else None
        is_request = use.name.lower() in ("post", "put", "patch", "request") and use.receiver and purpose is None
        if purpose not in ("http", "service") and not is_request:
            return None
        given = arguments_of(use)
        method = f"{use.name} {found[1] if (found := HTTP_METHOD.search(given)) else ''}"
        target = f"{'.'.join(use.names)} {given.partition(',')[0]}"
        if "delete" in method.lower():
            return "deletes"
        is_sent = (
            load_conventions().services.sending.search(method)
            and not load_conventions().services.searching.search(target)
            and not _is_kept_inside(use)
        )
        return (
            ("pays" if load_conventions().services.paying.search(target) else "sends")
            if is_sent and "draft" not in target.lower()
            else None
        )


def arguments_of(use: Use) -> str:
    """The text between a call's brackets."""
    text, depth = use.file.text(Span(use.start, use.start + MAX_ARGUMENTS)), 0
    for bracket in BRACKET.finditer(text):
        depth += 1 if bracket[0] == b"(" else -1
        if depth == 0:
            text = text[: bracket.start()]
            break
    return text.partition(b"(")[2].decode(errors="replace")


def _command_of(use: Use) -> str:
    """Without the context that Go puts first, and with the arguments that Rust chains on."""
    statement = use.file.text(Span(use.start, use.start + MAX_ARGUMENTS)).partition(b";")[0].decode(errors="replace")
    return ", ".join([CONTEXT.sub("", arguments_of(use)), *CHAINED.findall(statement)])


def changing_commands(script: str) -> set[str]:
    """The first words of each command in a shell script that may do more than look."""
    lines = COMMAND_END.split(SHELL_FILLER.sub("", script))
    commands = (line.split() for line in lines if re.search(r"\w", line))
    return {
        " ".join(words[:2])
        for words in commands
        if words[0] not in load_safeguards().shell_words and not _only_looks(f'"{" ".join(words)}"')
    }


def effect_by_name(name: str) -> EffectKind | None:
    data, words = load_safeguards(), vocabulary_of(name)
    is_reading = first_word(name) in data.reading
    return None if is_reading or words & data.cosmetic else listing(data.verbs, words)


def is_harmless_by_name(tool: str) -> bool:
    """As a tool that only computes or reads."""
    known, data = load_libraries().named_tool(tool), load_safeguards()
    words = vocabulary_of(re.split("[.:]", tool)[-1])
    is_mild = (known and known.effect == "computes") or words & data.reading
    is_acting = bool(words & (data.acting | data.powers - data.tool_homes)) or listing(data.verbs, words) is not None
    return bool(is_mild) and not is_acting


def _by_name(use: Use) -> EffectKind | None:
    kind = effect_by_name(use.name)
    if not kind and use.name == "create":  # as in `refunds.create`
        kind = effect_by_name("".join(use.receiver[-1:]))
    return None if _is_kept_inside(use) else kind


def _changes_something(use: Use) -> bool:
    data, words, owners = (
        load_safeguards(),
        vocabulary_of(use.name),
        [name for name in use.receiver if name not in SELVES],
    )
    if not owners or _is_kept_inside(use) or words & (data.cosmetic | data.reading):
        return False
    verb = first_word(use.name)
    if vocabulary_of(" ".join(owners)) & data.services:
        is_of_a_label = vocabulary_of(" ".join(owners)) & {"labels", "drafts"}
        return not is_of_a_label and verb in data.changing | data.changing_at_a_service
    return verb in data.changing and use.name not in load_libraries().plain_methods


def _is_kept_inside(use: Use) -> bool:
    return not load_safeguards().own_things.isdisjoint(word for name in use.names[-2:] for word in vocabulary_of(name))


def _only_looks(command: str) -> bool:
    """Going by its program and that program's first fixed arguments."""
    words = re.findall(r"[\w.-]+", " ".join(QUOTED.findall(command)))[:3]
    kind = load_commands().kind_of(words, is_open=False) if words else None
    if PASTED.search(command) or not words or (kind and kind.reach == "host"):
        return False
    only_reads = bool(kind and kind.effect == "reads_files" and not kind.runs_the_project)
    is_harmless = only_reads or words[0] in load_libraries().data.data_programs
    return is_harmless or not load_safeguards().looking_arguments.isdisjoint(words)
