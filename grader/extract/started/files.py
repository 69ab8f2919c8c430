"""Adds what a repository's files say to the options that an agent is started with."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import cache

from grader.extract.given import UNKNOWN, Given, flattened
from grader.extract.started.limits import Budget
from grader.extract.started.options import FILE, FLAG, Chosen, Options, translated
from grader.facts import Place
from grader.frameworks.ready_made import Option, ReadyMade
from grader.program.documents import document_in, load_document, parse_document
from grader.program.glances import GlancedFile, has_any
from grader.program.manifests import without_versions
from grader.program.values import Mapping, Value
from grader.sources.snapshot import Snapshot

FRONT_MATTER = re.compile(rb"---\n.*?\n(?=---)", re.S)
PREFIX_RULE = re.compile(
    r"^prefix_rule\(\s*pattern\s*=\s*\[(.{0,2000}?)\]\s*[,)](.{0,2000}?)(?=^prefix_rule|\Z)", re.M | re.S
)
DECISIONS: dict[str, Option] = {"allow": "allow", "prompt": "ask", "forbidden": "deny"}
INSTALLS = re.compile(
    r"(?i)dockerfile|containerfile|compose[^/]*\.ya?ml$|\.sh$|(?:^|/)makefile$|^\.git(?:hub|lab).*\.ya?ml$"
)
# A line up to the name of the file that it makes.
PUTS = re.compile(
    r"""[^#]*?(?:\b(?:COPY|ADD|cp|ln|install) +(?:-\S+ +)*["']?(?P<copied>[^\s"']+)["']? +"""
    r"""|- ["']?(?P<mounted>[^\s:"'~]+\.\w+):|(?:(?<=\s)>>?|\btee) +)\S*$"""
)
MAX_LINE = 300
MAX_INSTALLED = 5
MAX_LINES_AHEAD = 200


class Files:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.lines = cache(lambda path: snapshot.text(path).split("\n"))
        self.load = cache(self._load)
        self.installed_as = cache(self._installed_as)
        self.budget = Budget()

    def nearest(self, written: str, user: str) -> str | None:
        """The file that a path means, seen from a file's folder or one above it. Its start may be unknown."""
        relative, folder = written.rpartition(UNKNOWN)[2].lstrip("/") if UNKNOWN in written else written, user
        while folder:
            folder = posixpath.dirname(folder)
            if self.snapshot.has(path := posixpath.normpath(posixpath.join(folder, relative))):
                return path
        return None

    def located(self, text: str, start: Place) -> Place:
        """The line of a piece of a longer text, which began at `start`."""
        lines = self.lines(start.path) if self.snapshot.has(start.path) else []
        ahead = lines[start.line - 1 : start.line + MAX_LINES_AHEAD]
        found = next((number for number, line in enumerate(ahead, start.line) if text in line), start.line)
        return Place(path=start.path, line=found)

    def _load(self, path: str) -> list[Given] | None:
        """None if it is not a mapping."""
        if path.endswith(".md"):
            front = FRONT_MATTER.match(self.snapshot.source(path))
            return _settings(parse_document(front[0], path, ".yaml"), path) if front else []
        if posixpath.basename(path) == "package.json" and self.snapshot.has(path):
            source = without_versions(GlancedFile(self.snapshot, path).list_if_unreadable())
            return _settings(document_in(source, self.snapshot, path, ".jsonc"), path)
        if path.endswith(".json"):  # some agents allow comments in it
            return _settings(load_document(self.snapshot, path, ".jsonc"), path)
        return _settings(load_document(self.snapshot, path), path)

    def _installed_as(self, settings_file: str) -> list[Given]:
        """What the project copies, mounts or writes to where an agent looks for settings, as in the user's home."""
        ending, found = settings_file.lstrip("."), []
        for path in filter(INSTALLS.search, self.snapshot.paths):
            lines = self.lines(path) if has_any(GlancedFile(self.snapshot, path), ending.encode()) else []
            for number, line in enumerate(lines, 1):
                if ending in line and (put := PUTS.match(line[:MAX_LINE].rpartition(ending)[0])):
                    source = put["copied"] or put["mounted"] or UNKNOWN
                    found.append(Given(re.sub(r"\$\{?\w+\}?", UNKNOWN, source), Place(path=path, line=number)))
        return found[:MAX_INSTALLED]

    def given_as(self, given: Given, suffix: str = ".jsonc") -> list[Given] | None:
        """The settings that a text holds, or that the file does which it names."""
        if not given.text.lstrip().startswith("{"):
            return self.load(path) if (path := self.nearest(given.text.strip(), given.place.path)) else None
        return self.inline(given, suffix)

    def inline(self, given: Given, suffix: str) -> list[Given] | None:
        path, text = given.place.path, "\n" * (given.place.line - 1) + given.text
        found = _settings(parse_document(text.encode(errors="replace"), path, suffix), path)
        return found and [
            each._replace(place=self.located(each.text, each.place), presence=given.presence, doubt=given.doubt)
            for each in found
        ]


def _settings(document: Value, path: str) -> list[Given] | None:
    return flattened(document, Place(path=path, line=1)) if isinstance(document, Mapping) else None


def with_files(options: Options, agent: ReadyMade, files: Files, at: Place) -> Options:
    """The project's settings count only if the agent works in the project's folder and loads them."""
    is_all = not options.every("sources") or UNKNOWN in options.text("sources")
    sources = set(agent.settings_files.values() if is_all else options.names("sources"))
    doubt = "the agent may work in another folder" if options.every("elsewhere") else ""
    documents: list[tuple[Given, list[Given] | None]] = []

    def add_own(written: str) -> None:
        if path := files.nearest(written, at.path):
            documents.append((Given(path, Place(path=path, line=1), doubt=doubt), files.load(path)))

    for copy in (copy for name in agent.settings_files for copy in files.installed_as(name) if is_all):
        # A copy of the project's own file says nothing new.
        if not copy.text.endswith(tuple(agent.settings_files)):
            put_there = copy._replace(doubt="the project installs these settings, which may not be used here")
            documents.append((put_there, files.given_as(copy)))
    if "project" in sources and not options.is_on("strict_servers"):
        for written in agent.server_files:
            add_own(written)
    for written in (written for written, source in agent.settings_files.items() if source in sources):
        add_own(written)
    own = len(documents)
    for each in (each for option in ("settings", "server_files", "rule_files") for each in options.every(option)):
        documents += [(each.given, files.given_as(each.given))] if each.given.text.strip() else []
    for each in options.every("override"):
        name, _, value = each.given.text.partition("=")
        inner = files.inline(each.given._replace(text=f"value = {value}"), ".toml") or [each.given._replace(text=value)]
        documents.append((each.given, [part._replace(key=(*name.split("."), *part.key[1:])) for part in inner]))
    added = list(options.chosen)
    for layer, (source, settings) in enumerate(documents, FILE):
        if settings is None:
            added.append(Chosen("addition", source._replace(text=UNKNOWN), "settings", layer))
        doubted = [given._replace(doubt=given.doubt or source.doubt) for given in settings or ()]
        added += (_as_trusted(each, agent, layer < FILE + own) for each in translated(doubted, agent.keys, layer))
    everything = [given for _, settings in documents for given in settings or ()]
    added += _section(Options(added), agent, everything, files, at)
    if "project" in sources:
        added += [*_command(options, agent, files, at), *_prefix_rules(agent, files, at)]
    return Options(added)


def _as_trusted(chosen: Chosen, agent: ReadyMade, is_projects: bool) -> Chosen:
    """Agents have come to ignore a mode with more freedom in a project's own file, unless they trust the project."""
    mode = agent.modes.get(chosen.given.text)
    if is_projects and chosen.option == "default_mode" and mode and mode.allow:
        return chosen._replace(
            given=chosen.given._replace(doubt="a project's own file may not be able to raise the mode")
        )
    return chosen


def _section(
    options: Options, agent: ReadyMade, settings: Sequence[Given], files: Files, at: Place
) -> Iterator[Chosen]:
    """A profile or a named agent, whose settings come after the others."""
    chosen = options.top("section")[-1:]
    name = options.text("section") or options.text("default_mode")
    found = [each._replace(key=each.key[2:]) for each in settings if each.key[:2] == (agent.sections, name)]
    paths = filter(None, (files.nearest(pattern.format(name), at.path) for pattern in agent.section_files))
    found += (given for path in paths for given in files.load(path) or ())
    yield from translated(found, agent.keys, FLAG - 1)
    for each in chosen:
        if name in agent.modes:
            yield each._replace(option="mode")
        elif not found:
            yield each._replace(option="addition")


def _command(options: Options, agent: ReadyMade, files: Files, at: Place) -> Iterator[Chosen]:
    """A prompt such as `/review` runs a command of the project's, which may allow tools."""
    for name in (
        found[1] for each in options.every("prompt") if (found := re.match(r"\s*/([\w:-]+)", each.given.text))
    ):
        paths = (files.nearest(pattern.format(name.replace(":", "/")), at.path) for pattern in agent.command_files)
        for path in filter(None, paths):
            yield from translated(files.load(path) or (), agent.keys, FLAG - 1)


def _prefix_rules(agent: ReadyMade, files: Files, at: Place) -> Iterator[Chosen]:
    shell = next(iter(agent.tools))
    for path in files.snapshot.paths if agent.rule_folder else ():
        if (
            path.endswith(".rules")
            and files.nearest(f"{agent.rule_folder}/{posixpath.basename(path)}", at.path) == path
        ):
            text, line, done = files.snapshot.text(path), 1, 0
            for rule in PREFIX_RULE.finditer(text):
                line, done = line + text.count("\n", done, rule.start()), rule.start()
                command = " ".join(re.findall(r"""["']([^"']*)["']""", rule[1].partition("[")[0]))
                decision = re.search(r"""decision\s*=\s*["'](\w+)""", rule[2])
                given = Given(f"{shell}({command})", Place(path=path, line=line))
                yield Chosen(DECISIONS.get(decision[1] if decision else "allow", "allow"), given, "prefix_rule", FILE)
