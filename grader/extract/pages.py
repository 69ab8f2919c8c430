"""Interfaces that the evaluator can't follow steps into, such as a page in another language, judged by their words."""

import re
from collections.abc import Sequence, Set
from functools import cached_property
from typing import NamedTuple

from grader.facts import Output, Place
from grader.program.modules import Module
from grader.program.prose import without_prose
from grader.program.scope import classify
from grader.sources.snapshot import Snapshot

PAGE = re.compile(r"\.(tsx|jsx|html|vue|svelte)$|(static|frontend|public|ui)/(js/)?[\w-]+\.js$")
MAX_PAGE_BYTES, MAX_BYTES = 200_000, 1_500_000
# Each is a sign that a page renders steps. They are searched for in lower case.
SIGNS = [
    re.compile(sign)
    for sign in (
        rb"tool[-_]?(?:call|use|invocation|result|name|start|input|output|uipart)",
        rb"""tool(?<=["'`]tool)["'`_-]""",
        rb"agent(?:_?(?:name|message|step|output|log)|(?<=\.agent)\b)",
        rb"reasoning",
        rb"thought",
        rb"steps\??\.(?:map|foreach|length)",
        rb"\.(?:map|foreach)(?:(?<=events\.map)|(?<=logs\.map)|(?<=events\.foreach)|(?<=iterations\.foreach))"
        rb"(?!.{0,80}\.type ==)",  # a list of events that is shown whole
        rb"""action(?:(?<=["']action)["']|(?<=\.action)\b)""",
    )
]
SURE_SIGNS = (b"usecopilotaction", b"userendertool", b"onupdateevent", b"runs.stream(", b"toolinvocation")
MANY = 5
REDIRECTED = re.compile(rb"sys\.stdout *= *(?!sys\.|orig|old|io\.TextIOW|codecs)|redirect_stdout\(")
DRAWS_STEPS = re.compile(
    rb"(def|function) _?(render|print|show|display|draw|format)_?[tT]ool"
    rb"|(class|function|const) (Tool\w*|Code)(Block|Panel|Widget|View|Display)"
)
SESSION_PACKAGES = {"prompt_toolkit", "textual", "ink"}
TERMINAL_PACKAGES = {*SESSION_PACKAGES, "rich", "boxen"}
PAGE_PACKAGES = {"streamlit", "gradio", "chainlit", "panel", "tkinter", "PyQt5", "PyQt6", "PySide6", "nicegui"}


class Signs(NamedTuple):
    place: Place | None
    strong: bool  # enough by themselves, even if no step is seen to leave the server


class Pages:
    def __init__(self, snapshot: Snapshot, shipped: Sequence[Module]) -> None:
        self.snapshot = snapshot
        self.shipped = shipped

    def likely_outputs(self, agent: Place, some_followed: bool = False) -> list[Output]:
        """Guesses for an agent whose steps were not followed. If some were, only strong signs of an interface count."""
        strong = (self.signs.strong and self.signs.place) or self.terminal_view or self.terminal_session
        if shown := strong or (not some_followed and (self.signs.place or self.python_page)):
            note = "an interface is taken to show the steps"
            return [Output(name="interface", place=shown, note=note, guessed=True, channel="interface")]
        logged = Output(name="log", place=agent, note="steps are taken to be logged", guessed=True, channel="log")
        return [] if some_followed else [logged]

    @cached_property
    def paths(self) -> list[str]:
        clients = (
            m for m in self.shipped if m.imports.keys() & PAGE_PACKAGES and m.imports.keys() & {"requests", "httpx"}
        )
        pages = (path for path in self.snapshot.paths if PAGE.search(path) and "components/ui/" not in path)
        own_server = (module.path for module in clients if not module.relevant_words or b"//localhost" in module.source)
        return [*own_server] + [path for path in pages if classify(path) == "shipped"]

    @cached_property
    def signs(self) -> Signs:
        counts, first, budget = dict.fromkeys(SIGNS, 0), None, MAX_BYTES
        for path in self.paths:
            text = without_prose(self.snapshot.source(path)[:MAX_PAGE_BYTES], path).lower()
            if sure := next((sign for sign in SURE_SIGNS if sign in text), None):
                return Signs(_place(path, text, text.index(sure)), True)
            for sign in SIGNS:
                if found := [match.start() for match in sign.finditer(text)]:
                    counts[sign] += len(found)
                    first = first or _place(path, text, found[0])
            if sum(map(bool, counts.values())) > 1 or max(counts.values()) > MANY:
                return Signs(first, True)
            if (budget := budget - len(text)) < 0:
                break
        return Signs(first, False)

    @cached_property
    def terminal_view(self) -> Place | None:
        drawing = (m for m in self.shipped if any(name.partition(".")[0] in TERMINAL_PACKAGES for name in m.imports))
        return next(filter(None, (_find(DRAWS_STEPS, module) for module in drawing)), None)

    @cached_property
    def terminal_session(self) -> Place | None:
        return self._importing(SESSION_PACKAGES)

    @cached_property
    def python_page(self) -> Place | None:
        return self._importing(PAGE_PACKAGES)

    def _importing(self, packages: Set[str]) -> Place | None:
        found = ((m, name) for m in self.shipped for name in m.imports if name.partition(".")[0] in packages)
        return next((_place(m.path, m.source, max(m.source.find(name.encode()), 0)) for m, name in found), None)

    @cached_property
    def redirect(self) -> Place | None:
        """Where what is printed is sent to a page."""
        pages = (module for module in self.shipped if module.imports.keys() & PAGE_PACKAGES)
        return next(filter(None, (_find(REDIRECTED, module) for module in pages)), None)


def _find(pattern: re.Pattern[bytes], module: Module) -> Place | None:
    match = pattern.search(module.code)
    return module.place_of(match.start()) if match else None


def _place(path: str, source: bytes, offset: int) -> Place:
    return Place(path=path, line=source.count(b"\n", 0, offset) + 1)
