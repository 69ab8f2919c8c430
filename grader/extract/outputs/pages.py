"""Interfaces that the evaluator can't follow steps into, such as a page in another language."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from grader.extract.events import place
from grader.extract.outputs.outlets import drawing_packages
from grader.extract.outputs.step_flow import Sighting
from grader.extract.outputs.views import Views, likely_logged, seen
from grader.facts import Output, Place
from grader.frameworks.interfaces import load_interfaces
from grader.program.glances import GlancedFile, has_any
from grader.program.modules import Module
from grader.program.prose import without_prose
from grader.program.scope import classify
from grader.program.syntax import words_in
from grader.sources.searching import encoded, holds_any
from grader.sources.selection import PYTHON_SUFFIXES
from grader.sources.snapshot import Snapshot

MAX_PAGE_BYTES, MAX_BYTES = 200_000, 1_500_000
MANY = 5


class Signs(NamedTuple):
    place: Place | None
    strong: bool  # enough by themselves, even if no step is seen to leave the server


class Pages:
    def __init__(self, snapshot: Snapshot, shipped: Sequence[Module]) -> None:
        self.snapshot = snapshot
        self.shipped = shipped
        self.words = load_interfaces()
        self.toolkits = drawing_packages() - self.words.sessions - self.words.chat_packages

    def likely_outputs(self, agent: Place, some_followed: bool = False) -> list[Output]:
        """For an agent whose steps were not followed. If some were, only strong signs of an interface count."""
        if view := self.views.of_tool_calls or (not some_followed and self.likely_view):
            return [view]
        strong = (self.signs.strong and self.signs.place) or self.terminal_view or self.terminal_session
        if shown := strong or (not some_followed and (self.signs.place or self.toolkit)):
            return [seen("interface", shown, "an interface is taken to show the steps")]
        if some_followed:
            return []
        if log := self.likely_log(self.views.sightings("log")):
            return [log]
        if silent := next(self.views.sightings("log"), None):
            note = "steps seem to be logged only at the debug level, which is off"
            return [Output(name="log", place=place(silent.at), note=note, guessed=True, channel="final")]
        return [likely_logged(agent, "steps are taken to be logged")]

    def likely_log(self, logs: Iterable[Sighting]) -> Output | None:
        written = (log for log in logs if not self.words.debug_calls.search(log.call) or self.may_log_debug)
        return next((likely_logged(place(log.at), "what looks like a step is logged here") for log in written), None)

    @cached_property
    def may_log_debug(self) -> bool:
        naming = (module for module in self.shipped if has_any(module, b"DEBUG", b'debug"', b"debug'"))
        return any(_find(self.words.debug_levels, module) for module in naming)

    @cached_property
    def paths(self) -> list[str]:
        clients = (m for m in self.shipped if m.packages & self.toolkits and m.packages & self.words.http_clients)
        views = {module.path for module in self.shipped if module.packages & self.words.views and not module.is_python}
        pages = (path for path in self.snapshot.paths if path in views or self.words.page_paths.search(path))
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
    def views(self) -> Views:
        modules = {module.path: module for module in self.shipped}
        paths = [path for path in self.paths if not path.endswith(PYTHON_SUFFIXES) and self._is_in_use(path)]
        pages = [modules.get(path) or GlancedFile(self.snapshot, path) for path in paths]
        others = [module for module in self.shipped if module.is_python or not self._is_page(module)]
        drawing = drawing_packages() | self.words.store_packages
        windows = [module for module in others if module.packages & drawing]
        return Views(pages, windows, [module for module in others if not module.packages & drawing])

    @cached_property
    def likely_view(self) -> Output | None:
        if at := self._importing(self.words.step_components):
            return seen("page", at, "this package's chat draws tool calls")
        if at := self._step_server():
            return seen("page", at, "the framework's own page is served, which draws tool calls")
        return self.views.likely if self.has_interface else None

    def _step_server(self) -> Place | None:
        paths = filter(self.words.start_files.search, self.snapshot.paths)
        commands = encoded(self.words.step_servers)
        for path in (path for path in paths if has_any(GlancedFile(self.snapshot, path), *commands)):
            for line, text in enumerate(self.snapshot.source(path).splitlines(), 1):
                if holds_any(text.partition(b"#")[0], commands):
                    return Place(path=path, line=line)
        return None

    @property
    def has_interface(self) -> bool:
        return bool(self.paths or self.client or self.toolkit or self.terminal_session or self.chat)

    def _is_page(self, module: Module) -> bool:
        return bool(module.packages & self.words.views or self.words.page_paths.search(module.path))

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
        counts, first = dict.fromkeys(self.words.page_signs, 0), None
        for path, source in self._texts(self.paths):
            text = source.lower()
            for sign in counts:
                if found := [match.start() for match in _for_bytes(sign).finditer(text)]:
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
        return next(filter(None, (_find(self.words.step_views, module) for module in drawing)), None)

    @cached_property
    def terminal_session(self) -> Place | None:
        return self._importing(self.words.sessions)

    @cached_property
    def toolkit(self) -> Place | None:
        """Where a library for pages, windows or chats is imported."""
        return self._importing(self.toolkits)

    @cached_property
    def tracer(self) -> Place | None:
        importing = (module for module in self.shipped if module.packages & self.words.tracers)
        return next(filter(None, (_find(self.words.tracing, module) for module in importing)), None)

    @cached_property
    def chat(self) -> Place | None:
        return self._importing(self.words.chat_packages)

    def _importing(self, packages: Collection[str]) -> Place | None:
        for module in self.shipped:
            for name in sorted(module.packages.intersection(packages)):
                own = module.program.resolve(name, module)  # in a `streamlit.py`, `streamlit` is the library
                if (offset := module.code.find(name.encode())) >= 0 and own in (None, module.path.rpartition(".")[0]):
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
        return next(filter(None, (_find(self.words.redirects, module) for module in pages)), None)


@cache
def _for_bytes(pattern: re.Pattern[str]) -> re.Pattern[bytes]:
    return re.compile(pattern.pattern.encode())


def _find(pattern: re.Pattern[str], module: Module) -> Place | None:
    match = _for_bytes(pattern).search(module.code)
    return module.place_of(match.start()) if match else None


def _place(path: str, source: bytes, offset: int) -> Place:
    return Place(path=path, line=source.count(b"\n", 0, offset) + 1)
