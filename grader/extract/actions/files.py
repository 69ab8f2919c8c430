"""Which paths a model chooses, and what of its text is saved to files."""

import re
from pathlib import Path

from grader.extract.actions.acts import note_act
from grader.extract.actions.requests import bodies
from grader.extract.events import Act, Channel, Effect, Event, Show, Tool, enclosing_tool, written
from grader.extract.generations import authors, offer_tools
from grader.extract.recording import Recording
from grader.facts import EffectKind, Reach
from grader.frameworks.conventions import load_conventions
from grader.frameworks.libraries import Use
from grader.program.prose import without_prose
from grader.program.settings import paths_behind
from grader.program.syntax import Function, Site, words_in
from grader.program.values import (
    FIXED,
    NONE,
    Arguments,
    Const,
    Items,
    Mapping,
    Opaque,
    Origin,
    Value,
    argument_names,
    is_steered,
    is_written,
    origin_of,
    text_of,
    walk,
)

RECEIVER = -1
# The effect, and which argument is the path.
PATH_USES: dict[Use | None, tuple[EffectKind, int]] = {
    "writes_path": ("writes_files", 0),
    "writes_own_path": ("writes_files", RECEIVER),
    "writes_second_path": ("writes_files", 1),
    "deletes_path": ("deletes", 0),
    "deletes_own_path": ("deletes", RECEIVER),
    "reads_path": ("reads_files", 0),
    "reads_own_path": ("reads_files", RECEIVER),
}
PARENT_CHECK = re.compile(rb"""["']\.\./?["']\s+(not )?in |includes\(["']\.\.""")
PATH_CHECK = re.compile(
    rb"in \S+\.parents\b|Path\(\w+\)\.name\b|\.isalnum\(\)|\.indexOf\(\w+\) [!=]==? 0"
    rb"""|fullmatch\(r?["']\[[^]/^]+\]\+["']|\^\[[^]/^]+\]\+\$"""  # the whole text is of characters other than a slash
)
# A start that shows where a path may be. `/`, `./` and the system's own folders only show where it may not.
FOLDER = re.compile(r"\.\.[/\\]?$|/(?!(etc|usr|s?bin|sys|proc|dev|boot|root|var)/?$)\w|(\./)?\w[\w.-]*/(?!/)")
MAX_CHECKER_BYTES = 4000
PREFIXED_NAME = re.compile(r"/[^/{}]+\{\}[^/]*$")  # after a fixed start of the file's name, `../` leads nowhere
LOG_FILE = re.compile(r"(?<![a-z])logs?(?![a-z])")
DOCUMENT = re.compile(r"log|\.(jsonl?|md|txt|csv|html|ya?ml|pdf|srt)$")

SCRIPT_METHODS = (
    "startsWith endsWith includes trim toString toLowerCase replaceAll slice substring indexOf match length get"
)
TEXT_MEMBERS = frozenset([*dir(str), *dir(Path), *SCRIPT_METHODS.split()])
ANY = ""  # in place of an argument's name, where that is not known

Writer = tuple[Event, Tool | None]  # who wrote a path, and for which tool
Checked = dict[Writer, set[str]]  # the names of the arguments that were tested


def is_whole_input(origin: Origin, key: str) -> bool:
    """Whether a key picks one argument out of all that a model gave, and is no method of a text or a path."""
    return is_written(origin) and key not in TEXT_MEMBERS and not argument_names(origin)


class Files:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.saved: list[tuple[str, Show]] = []
        self.launches: list[Act] = []  # of an interpreter, before anything was saved
        self._confined: Checked = {}
        self._without_parents: Checked = {}
        self._checks: dict[Function, list[tuple[Checked, set[str]]]] = {}  # each with the words of its lines

    def open(self, callee: Opaque, arguments: Arguments) -> Value | None:
        if of_path := callee.name == "text.open" and callee.owner:
            arguments = arguments.after(of_path.arguments)
        path = arguments.get(0, "file") or NONE
        if is_steered(path.origin) or self.recording.evaluator.effort.tracing:
            writes = re.search("[wax+]", text_of(arguments.get(1, "mode") or Const("r")))
            self._touch(arguments.at, "writes_files" if writes else "reads_files", path)
        held = self.contents_of(text_of(path))
        return Opaque(f"{callee.name}()", held, callee, arguments) if held or of_path else None

    def handle(self, use: Use | None, callee: Opaque, arguments: Arguments) -> bool:
        """Whether this is a call on a file."""
        own_path = next(iter(paths_behind(callee)), "{}") if use == "writes_content" or use in PATH_USES else ""
        if use == "writes_content":
            is_text = callee.name.endswith(("write", "writelines"))
            dumped_to = next(filter(DOCUMENT.search, paths_behind(arguments.get(1, "fp") or NONE)), "dump.json")
            self.save(arguments.at, own_path if is_text else dumped_to, arguments.get(0) or NONE)
        elif use in PATH_USES:
            kind, position = PATH_USES[use]
            path = callee if position == RECEIVER else arguments.get(position, "path", "dst") or NONE
            self._touch(arguments.at, kind, path)
            if kind == "writes_files":
                content, is_tool = arguments.get(position + 1) or NONE, offer_tools(written(path.origin))
                self.save(arguments.at, own_path if path is callee else text_of(path), content, is_tool)
        return bool(own_path)

    def note_saved_page(self, callee: Opaque, arguments: Arguments) -> None:
        """A browser saves a picture of its page, or a download, if it is given a path."""
        if callee.name.rpartition(".")[2] in load_conventions().services.saving_methods:
            named = (body["path"] for body in bodies(arguments) if "path" in body)
            if (path := next(named, arguments.get(0))) and not isinstance(path, Mapping):
                self._touch(arguments.at, "writes_files", path)

    def _writers(self, origin: Origin) -> set[Writer]:
        tool = enclosing_tool(self.recording.context)
        return {(author, tool) for author in authors(origin)}

    def note_comparison(self, callee: Opaque, arguments: Arguments) -> None:
        """A path is compared with a folder, unless this only tests how some text starts."""
        starts = [item for item, _ in walk(Items(arguments.values())) if not isinstance(item, Items)]
        tested = next(iter(paths_behind(callee)), "")
        is_word = all(
            isinstance(start, Const) and not (FOLDER.match(text_of(start)) or tested.startswith(f"{start.value}/"))
            for start in starts
        )
        if not (is_word and callee.name.lower().endswith("startswith")):
            origin = callee.origin | arguments.origin
            self._note(self._confined, origin, argument_names(origin))

    def _note(self, checked: Checked, origin: Origin, names: set[str]) -> None:
        for writer in self._writers(origin):
            checked.setdefault(writer, set()).update(names or [ANY])

    def note_checks(self, function: Function, origin: Origin) -> None:
        """Of a function that has returned: whatever it was given may have been tested."""
        for checked, _ in self._checks_in(function) if is_steered(origin) else ():
            self._note(checked, origin, argument_names(origin))

    def _note_running_checks(self, function: Function, origin: Origin) -> None:
        """Of a function that is still running, the variables on a test's line show what it tests."""
        variables = self.recording.evaluator.scope.variables
        for checked, words in self._checks_in(function):
            tested = origin_of(variables[word] for word in words & variables.keys())
            self._note(checked, origin, argument_names(tested) | (argument_names(origin) & words))

    def _checks_in(self, function: Function) -> list[tuple[Checked, set[str]]]:
        if function not in self._checks:
            self._checks[function] = []
            for pattern, checked in ((PATH_CHECK, self._confined), (PARENT_CHECK, self._without_parents)):
                if len(function.source) < MAX_CHECKER_BYTES and pattern.search(function.source):
                    code = without_prose(function.source, function.at.path)
                    if lines := list(filter(pattern.search, code.split(b"\n"))):
                        self._checks[function].append((checked, set(words_in(b" ".join(lines)))))
        return self._checks[function]

    def _touch(self, at: Site, kind: EffectKind, path: Value) -> None:
        context, chosen, known = self.recording.context, written(path.origin), text_of(path)
        verb = {"writes_files": "writes", "deletes": "deletes"}.get(kind, "reads")
        for function in list(context.functions())[:2] if chosen else ():
            self._note_running_checks(function, path.origin)
        checks = (self._confined, self._without_parents) if "/" in known else (self._confined,)
        tested = {name for checked in checks for writer in self._writers(chosen) for name in checked.get(writer, ())}
        untested = set() if ANY in tested else argument_names(path.origin) - tested
        listed = {source.event for source in path.origin if source.kind == "listed"}
        if listed and listed >= argument_names(path.origin):
            # Where the model's arguments can't be told apart, another one may be in the path too.
            note = f"it {verb} at a path that is checked against a fixed list"
            note_act(self.recording, at, Effect(kind, "confined", note, guessed=ANY in listed, worst_case="host"))
        elif chosen and (untested or not tested) and not PREFIXED_NAME.search(known):
            reach: Reach = "outside" if kind == "reads_files" else "host"
            note = f"it {verb} at a path that the model chooses"
            # The test of the other argument may bear on this one in a way that wasn't followed.
            note += f", and no test of {min(untested)} was found" if tested else ""
            note_act(self.recording, at, Effect(kind, reach, note, chosen, guessed=bool(tested), worst_case="host"))
        elif enclosing_tool(context):
            note_act(self.recording, at, Effect(kind, "confined", f"it {verb} only in a place that the program fixes"))

    def save(self, at: Site, path: str, content: Value, is_tool: bool = False) -> None:
        """What a tool writes at a path that the model chose is its work, and no record of the steps."""
        if not is_steered(content.origin):
            return
        recording, code = self.recording, written(content.origin)
        channel: Channel = "log" if LOG_FILE.search(path) else "file"
        show = Show(at, recording.context, channel=channel, origin=content.origin)
        self.saved.append((path, show if is_tool else recording.note(show)))
        loops = set(recording.context.loops())
        for launch in self.launches if code and not DOCUMENT.search(path) else ():
            if not loops.isdisjoint(launch.context.loops()):  # the next pass runs what this one saved
                note = "the model's changes to a file are run on the host"
                note_act(recording, launch.at, Effect("runs_code", "host", note, code, guessed=True))

    def contents_of(self, path: str) -> Origin:
        same = (show for saved, show in self.saved if saved == path and path.strip("{}/"))
        return FIXED.union(*(written(show.origin) for show in same))

    def code_written(self) -> Origin:
        """The models whose text this entry point has so far saved to a file that may be a program."""
        entry = self.recording.context.entry
        own = (show for path, show in self.saved if show.context.entry is entry and not DOCUMENT.search(path))
        return FIXED.union(*(written(show.origin) for show in own))
