"""The environment variables that a project ships: in its compose file, or in a committed .env that it loads."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from grader.program.documents import MAX_BYTES, load_document
from grader.program.file_text import FileText
from grader.program.glances import GlancedFile, glance
from grader.program.modules import Module, Program
from grader.program.syntax import Site
from grader.program.values import Const, Mapping, Step, Value, contents, join, text_of, texts_in
from grader.sources.selection import is_within

COMPOSE_FILES = ("compose.yaml", "compose.yml", "docker-compose.yaml", "docker-compose.yml")
LOADS = re.compile(rb"load_dotenv\(|dotenv/config|dotenv['\")]{0,2}\.config\(|env_file\b|decouple|loadEnvFile\(")
STARTS_WITH_IT = re.compile(rb'"next"\s*:|--env-file|dotenv/config')  # in package.json
ENV_FILE = re.compile(r"(^|/)(\.env(\.(?!example|sample|template|dist)\w+)?|(?!example|sample)[\w-]+\.env)$")
ASSIGNMENT = re.compile(r"""\s*(?:export )?(\w+) *= *(?:"([^"]*)"|'([^']*)'|([^\s#]*))""")
FALLBACK = re.compile(r"\$\{\w+:?-([^${}]*)\}")
# Switches, modes and numbers. Anything longer may be a secret, and is of no use for a grade.
PLAIN = re.compile(r"-?\d{1,7}(\.\d{1,4})?|[a-z_-]{1,20}|[A-Z_]{1,20}|[A-Z][a-z]{1,9}")
# Whoever runs the program supplies these, so being unset says nothing, and a value may be a secret.
SUPPLIED = re.compile(
    r"KEY|TOKEN$|SECRET|PASS|CRED|URL|URI|ENDPOINT|HOST|_ID$|USER|MODEL|BASE|DEPLOY|PATH|DIR|EMAIL|NAME|CONN"
)

Variables = dict[str, Value]


class Supply(NamedTuple):
    folder: str  # whose code gets the variables
    variables: Variables


class ShippedEnvironment:
    def __init__(self, program: Program) -> None:
        self.program = program

    def get(self, name: str, reader: str) -> Value | None:
        """As the file at that path sees it. What the container sets comes first, and then the nearest file."""
        for supplies in (self._services, self._loaded):
            found = [each for each in supplies if name in each.variables and is_within(reader, each.folder)]
            if found:
                nearest = max(len(each.folder) for each in found)
                return join(each.variables[name] for each in found if len(each.folder) == nearest)
        return None

    @cached_property
    def _services(self) -> list[Supply]:
        paths = (path for path in self.program.snapshot.paths if path.endswith(COMPOSE_FILES))
        return [
            supply for path in paths if posixpath.basename(path) in COMPOSE_FILES for supply in self._built_by(path)
        ]

    def _built_by(self, path: str) -> Iterator[Supply]:
        """The services that run the project's own code."""
        services = _entry(load_document(self.program.snapshot, path), "services")
        for service in contents(services) if services else ():
            if not (build := _entry(service, "build")) or _entry(service, "profiles"):
                continue
            variables: Variables = {}
            for file in texts_in(_entry(service, "env_file") or Mapping()):
                variables |= self._read(_beside(path, file))
            variables |= _listed(_entry(service, "environment") or Mapping())
            context = build if isinstance(build, Const) else _entry(build, "context") or Const(".")
            yield Supply(_beside(path, text_of(context)), variables)

    @cached_property
    def _loaded(self) -> list[Supply]:
        paths = (path for path in self.program.snapshot.paths if ".env" in path and ENV_FILE.search(path))
        return [Supply(posixpath.dirname(path), self._read(path)) for path in paths if self._is_loaded(path)]

    def _is_loaded(self, path: str) -> bool:
        folder, name = posixpath.split(path)
        loaders = [module.code for module in self._loaders if is_within(module.path, folder)]
        if name != ".env":
            return any(re.search(rb"""["'/]%b["']""" % re.escape(name.encode()), code) for code in loaders)
        manifest, snapshot = _beside(path, "package.json"), self.program.snapshot
        return bool(loaders) or (manifest in snapshot.paths and _starts_with_it(GlancedFile(snapshot, manifest)))

    @cached_property
    def _loaders(self) -> list[Module]:
        return [module for module in self.program.shipped if _loads_variables(module)]

    def _read(self, path: str) -> Variables:
        snapshot = self.program.snapshot
        text = snapshot.source(path)[:MAX_BYTES].decode(errors="replace") if snapshot.has(path) else ""
        variables: Variables = {}
        for number, line in enumerate(text.split("\n"), 1):
            if found := ASSIGNMENT.match(line):
                step = Step(Site(path, number, number), "in this file")
                variables |= _variable(found[1], found[2] or found[3] or found[4] or "", (step,))
        return variables


def _listed(environment: Value) -> Variables:
    """A service's, which may be a mapping or a list of `NAME=value`."""
    variables: Variables = {}
    entries = (
        environment.keywords().items() if isinstance(environment, Mapping) else (("", v) for v in contents(environment))
    )
    for name, value in entries:
        if isinstance(value, Const) and value.value is not None:
            text = str(value.value).lower() if isinstance(value.value, bool) else str(value.value)
            key, _, text = (name, "", text) if name else text.partition("=")
            variables |= _variable(key, text, value.trail)
    return variables


def _variable(name: str, text: str, trail: tuple[Step, ...]) -> Variables:
    text = fallback[1] if (fallback := FALLBACK.fullmatch(text)) else text
    return {name: Const(text, trail, adjustable=True)} if PLAIN.fullmatch(text) and not SUPPLIED.search(name) else {}


def _entry(holder: Value, key: str) -> Value | None:
    return holder.entries.get(key) if isinstance(holder, Mapping) else None


def _beside(path: str, relative: str) -> str:
    joined = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
    return "" if joined == "." else joined


@glance
def _starts_with_it(manifest: FileText) -> bool:
    return bool(STARTS_WITH_IT.search(manifest.whole))


@glance
def _loads_variables(text: FileText) -> bool:
    return bool(LOADS.search(text.source) and LOADS.search(text.code))
