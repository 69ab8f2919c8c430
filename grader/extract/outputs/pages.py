"""Interfaces that the evaluator can't follow steps into, such as a page in another language."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from grader.extract.outputs.markup import Markup
from grader.facts import Output, Place
from grader.frameworks.libraries import load_libraries
from grader.program.file_text import FileText
from grader.program.glances import GlancedFile, glance, has_any
from grader.program.modules import Module
from grader.program.prose import without_prose
from grader.program.scope import classify
from grader.program.syntax import words_in
from grader.sources.searching import holds_any
from grader.sources.selection import PYTHON_SUFFIXES
from grader.sources.snapshot import Snapshot

PAGE = re.compile(r"\.(tsx|jsx|html|vue|svelte)$|(static|frontend|public|ui)/(js/)?[\w-]+\.js$")
MAX_PAGE_BYTES, MAX_BYTES = 200_000, 1_500_000
MAX_PARSED_BYTES = 300_000
# Words that projects like to use in a page that renders steps, in lower case. They only ever make a guess.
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
MANY = 5
REDIRECTED = re.compile(rb"sys\.stdout *= *+(?!sys\.|io\.TextIOW|codecs)|redirect_stdout\(")
DRAWS_STEPS = re.compile(
    rb"(def|function) _?(render|print|show|display|draw|format)_?[tT]ool"
    rb"|(class|function|const) (Tool\w*|Code)(Block|Panel|Widget|View|Display)"
)


class Signs(NamedTuple):
    place: Place | None
    strong: bool  # enough by themselves, even if no step is seen to leave the server


class Pages:
    def __init__(self, snapshot: Snapshot, shipped: Sequence[Module]) -> None:
        self.snapshot = snapshot
        self.shipped = shipped
        self.words = load_libraries().data.interfaces
        self.toolkits = frozenset(load_libraries().data.packages["shows"]) - self.words.sessions

    def likely_outputs(self, agent: Place, some_followed: bool = False) -> list[Output]:
        """For an agent whose steps were not followed. If some were, only strong signs of an interface count."""
        if self.tool_view:
            return [self.tool_view]
        strong = (self.signs.strong and self.signs.place) or self.terminal_view or self.terminal_session
        if shown := strong or (not some_followed and (self.signs.place or self.toolkit)):
            note = "an interface is taken to show the steps"
            return [Output(name="interface", place=shown, note=note, guessed=True, channel="interface")]
        logged = Output(name="log", place=agent, note="steps are taken to be logged", guessed=True, channel="log")
        return [] if some_followed else [logged]

    @cached_property
    def paths(self) -> list[str]:
        clients = (m for m in self.shipped if m.packages & self.toolkits and m.packages & {"requests", "httpx"})
        views = {module.path for module in self.shipped if module.packages & self.words.views and not module.is_python}
        pages = (path for path in self.snapshot.paths if path in views or PAGE.search(path))
        own_server = (module.path for module in clients if not module.relevant_words or has_any(module, b"//localhost"))
        return [*own_server] + [path for path in pages if "components/ui/" not in path and classify(path) == "shipped"]

    @cached_property
    def client(self) -> Place | None:
        """Where a page gets something from a program, as a saved report or a landing page does not."""
        if not self.paths:
            return self._markup_in_text()
        helpers = (m.path for m in self.shipped if not m.is_python and not m.relevant_words)
        words = [word.encode() for word in self.words.clients]
        for path, text in self._texts([*self.paths, *helpers]):
            if word := next(filter(text.__contains__, words), None):
                return _place(path, text, text.index(word))
        return self._importing(self.words.views) or self._markup_in_text()

    def _markup_in_text(self) -> Place | None:
        """A page that the agent's own code holds as a string."""
        holders = (module for module in self.shipped if module.relevant_words and b"</script>" in module.source)
        return next((_place(m.path, m.source, m.source.index(b"</script>")) for m in holders), None)

    @cached_property
    def tool_view(self) -> Output | None:
        """A page that is in use, and that is seen to draw tool calls."""
        types = (*self.words.tool_types, *self.words.tool_type_prefixes)
        words = [word.encode() for word in (*self.words.tool_names, *(q + each for each in types for q in "\"'"))]
        files = (GlancedFile(self.snapshot, path) for path in self.paths if not path.endswith(PYTHON_SUFFIXES))
        pages = ((file.path, self.snapshot.source(file.path)) for file in files if _may_hold(file, *words))
        budget = MAX_PARSED_BYTES
        for path, source in sorted(pages, key=lambda page: len(page[1])):  # any one will do, so the quickest first
            if any(map(source.__contains__, words)) and self._is_in_use(path):
                if (budget := budget - len(source)) < 0:
                    break
                if at := Markup(path, source).tool_calls_drawn():
                    return Output(name="page", place=at, note="a page draws each tool call", channel="interface")
        return None

    def _is_in_use(self, path: str) -> bool:
        """Starter kits leave components behind that nothing imports."""
        name = path.rpartition(".")[0].removesuffix("/index").rpartition("/")[2]
        return "components/" not in path or name in self._imported_names

    @cached_property
    def _imported_names(self) -> set[str]:
        scripts = (module for module in self.shipped if not module.is_python)
        return {name.rpartition("/")[2].partition(".")[0] for module in scripts for name in module.imports}

    @cached_property
    def signs(self) -> Signs:
        counts, first = dict.fromkeys(SIGNS, 0), None
        for path, source in self._texts(self.paths):
            text = source.lower()
            for sign in SIGNS:
                if found := [match.start() for match in sign.finditer(text)]:
                    counts[sign] += len(found)
                    first = first or _place(path, text, found[0])
            if sum(map(bool, counts.values())) > 1 or max(counts.values()) > MANY:
                return Signs(first, True)
        return Signs(first, False)

    def _texts(self, paths: Sequence[str]) -> Iterator[tuple[str, bytes]]:
        budget = MAX_BYTES
        for path in paths:
            text = without_prose(self.snapshot.source(path)[:MAX_PAGE_BYTES], path)
            yield path, text
            if (budget := budget - len(text)) < 0:
                return

    @cached_property
    def terminal_view(self) -> Place | None:
        drawing = (module for module in self.shipped if module.packages & (self.words.sessions | self.words.terminals))
        return next(filter(None, (_find(DRAWS_STEPS, module) for module in drawing)), None)

    @cached_property
    def terminal_session(self) -> Place | None:
        return self._importing(self.words.sessions)

    @cached_property
    def toolkit(self) -> Place | None:
        """Where a library for pages, windows or chats is imported."""
        return self._importing(self.toolkits)

    def _importing(self, packages: Collection[str]) -> Place | None:
        for module in self.shipped:
            for name in sorted(module.packages.intersection(packages)):
                if (offset := module.code.find(name.encode())) >= 0 and module.program.resolve(name, module) is None:
                    return module.place_of(offset)
        return None

    @cached_property
    def has_relay(self) -> bool:
        """Whether the agents' code makes a queue or an emitter."""
        return any(m.relevant_words and words_in(m.code) & self.words.relays for m in self.shipped)

    @cached_property
    def redirect(self) -> Place | None:
        """Where what is printed is sent to a page."""
        pages = (module for module in self.shipped if module.packages & self.toolkits)
        return next(filter(None, (_find(REDIRECTED, module) for module in pages)), None)


@glance
def _may_hold(text: FileText, *words: bytes) -> bool:
    """A page that can't be read may hold anything."""
    return not text.whole or holds_any(text.whole, words)


def _find(pattern: re.Pattern[bytes], module: Module) -> Place | None:
    match = pattern.search(module.code)
    return module.place_of(match.start()) if match else None


def _place(path: str, source: bytes, offset: int) -> Place:
    return Place(path=path, line=source.count(b"\n", 0, offset) + 1)
