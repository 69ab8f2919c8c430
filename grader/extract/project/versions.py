"""Which version of a framework a project uses: its lock file's, its pin, or the newest that fits at its date."""

import re
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from grader.facts import FrameworkUse, Place
from grader.frameworks.catalog import Framework
from grader.frameworks.languages import INDEXED_LANGUAGES, load_language
from grader.program.file_text import FileText
from grader.program.glances import GlancedFile, glance
from grader.program.scope import classify, shared_folders
from grader.sources.snapshot import Snapshot

LOCKS = ("uv.lock", "poetry.lock", "pdm.lock", "pylock.toml", "Pipfile.lock")
SCRIPT_LOCKS = ("package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock")
MANIFESTS = (
    "pyproject.toml",
    "setup.py",
    "setup.cfg",
    "Pipfile",
    "environment.yml",
    "environment.yaml",
    "METADATA",
    "PKG-INFO",
)
MANIFEST_ENDINGS = (*LOCKS, *SCRIPT_LOCKS, *MANIFESTS, "package.json")
REQUIREMENTS = re.compile(r"(requirements|constraints|reqs).*\.(txt|in)$")
NUMBER = r"\d{1,9}(?:\.\d{1,9}){0,4}(?:\.?(?:a|b|rc|dev|post)\d{1,9})?(?!\d)"
NEWEST = Version("9999")
parse_version = lru_cache(maxsize=1024)(Version)


class Requirement(NamedTuple):
    specifiers: SpecifierSet
    place: Place


class Versions:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.used_in: dict[str, str] = {}  # a file that uses each framework, to choose among a monorepo's manifests
        self._found: dict[str, FrameworkUse] = {}

    @cached_property
    def _manifests(self) -> list[str]:
        named = (path for path in self.snapshot.paths if path.endswith(MANIFEST_ENDINGS) or REQUIREMENTS.search(path))
        return [path for path in named if classify(path) != "vendored"]

    def of(self, framework: Framework) -> Version:
        version = self.use(framework).version
        return parse_version(version) if version else NEWEST

    def use(self, framework: Framework) -> FrameworkUse:
        if framework.name not in self._found:
            use = self._find(framework)
            newest = max(framework.body.releases, key=parse_version, default=None)
            if use.version and newest and parse_version(use.version) > parse_version(newest):
                use = use.model_copy(update={"data_ends_at": newest})
            self._found[framework.name] = use
        return self._found[framework.name]

    def is_required(self, distribution: str) -> bool:
        return any(_starts_a_line(self._file(path), distribution.encode()) for path in self._manifests)

    def _file(self, path: str) -> GlancedFile:
        return GlancedFile(self.snapshot, path).list_if_unreadable()

    def _requirements(self, framework: Framework) -> list[Requirement]:
        """Those of the first of its distributions that the project names, the nearest to the agents first."""
        language = framework.header.language
        user = self.used_in.get(framework.name, self.snapshot.subfolder)

        def distance(path: str) -> tuple[bool, int, bool]:
            return not user.startswith(path.rpartition("/")[0]), -shared_folders(path, user), not _is_lock(path)

        if language in INDEXED_LANGUAGES:
            endings = load_language(language).manifests
            manifests, read = [path for path in self.snapshot.paths if path.endswith(endings)], _pinned_beside_name
        else:
            is_script, scripts = language == "typescript", (*SCRIPT_LOCKS, "package.json")
            manifests, read = [path for path in self._manifests if path.endswith(scripts) == is_script], _requirement
        paths = sorted(manifests, key=distance)
        for name in framework.body.distributions:
            if found := [need for path in paths if (need := read(self._file(path), name.encode()))]:
                return found
        return []

    def _find(self, framework: Framework) -> FrameworkUse:
        requirements = self._requirements(framework)
        for specifiers, place in requirements:
            if pin := next((s.version for s in specifiers if s.operator == "==" and "*" not in s.version), None):
                source: Literal["lock", "pin"] = "lock" if _is_lock(place.path) else "pin"
                return FrameworkUse(name=framework.name, version=pin, version_source=source, place=place)
        wanted = requirements[0].specifiers if requirements else SpecifierSet()
        date = self.snapshot.date
        releases = {parse_version(version): day for version, day in framework.body.releases.items()}
        floors = [Version(s.version.removesuffix(".*")) for s in wanted if s.operator in (">=", "~=", "==")]
        released = [version for version, day in releases.items() if date is None or day <= date]
        fitting = [version for version in (*released, *floors) if wanted.contains(version, True)] or sorted(releases)[
            :1
        ]
        return FrameworkUse(
            name=framework.name,
            version=str(max(fitting)) if fitting else None,
            version_source="date" if date else "newest",
            place=requirements[0].place if requirements else None,
        )


def _is_lock(path: str) -> bool:
    return path.endswith((*LOCKS, *SCRIPT_LOCKS, "Cargo.lock"))


@glance
def _starts_a_line(manifest: FileText, distribution: bytes) -> bool:
    return bool(re.search(rf"(?m)^[^\w\n]*{_spelled(distribution.decode())}(?![\w-])", manifest.whole.decode()))


@glance
def _requirement(manifest: FileText, distribution: bytes) -> Requirement | None:
    path, text = manifest.path, manifest.whole.decode()
    if not (match := _search(path, text, distribution.decode())):
        return None
    return Requirement(
        _specifiers(match[1], exact=_is_lock(path)), Place(path=path, line=text.count("\n", 0, match.end(1)) + 1)
    )


@glance
def _pinned_beside_name(manifest: FileText, distribution: bytes) -> Requirement | None:
    """Go, Cargo, Maven, Gradle and NuGet all write the version after the name, or after a property that has it."""
    path, text = manifest.path, manifest.whole.decode()
    name = _spelled(distribution.decode().rpartition(":")[2]).replace("]", "]?")
    between = r"""(?:[-.][a-z]\w*)*(?:[\s"'>:=,{]|</artifactId>|<?version){1,80}v?"""
    if not (match := re.search(rf"(?i)\b{name}{between}({NUMBER})", text)):
        return None
    return Requirement(_specifiers(match[1], exact=True), Place(path=path, line=text.count("\n", 0, match.end()) + 1))


def _spelled(distribution: str) -> str:
    return re.sub(r"\\?[-_.]", "[-_.]", re.escape(distribution))


def _search(path: str, text: str, distribution: str) -> re.Match[str] | None:
    if max(re.split("[-_.]", distribution), key=len) not in text.lower():  # spares compiling the patterns
        return None
    name = _spelled(distribution)
    if path.endswith((".json", "Pipfile.lock")) and _is_lock(path):
        patterns = [rf'{name}(?:(?<="{name})|(?<="node_modules/{name}))": \{{[^{{}}]*?"version": "=*({NUMBER})']
    elif path.endswith(LOCKS):
        patterns = [rf'name = "{name}"\nversion = "({NUMBER})']
    elif path.endswith(SCRIPT_LOCKS):
        patterns = [
            rf"""\n"?{name}@[^\n]*:\n  version:? "?({NUMBER})""",
            rf"""{name}(?:(?<=[ '"\[]{name})|(?<=\s/{name}))@({NUMBER})[:'"(]""",
        ]
    else:
        text, start = text.lower(), rf"{name}(?<![\w/.#-]{name})(?<!# {name})"
        clause = rf"[<>=!~^]=? *{NUMBER}(?:\.\*)?"
        patterns = [
            rf"{start}(?:\[[^\]\n]{{0,200}}\])? *\(?((?:{clause} *,? *)+)",
            rf'{start}"? *[=:] *(?:\{{[^}}\n]{{0,200}}version *= *)?"([^"\n]{{0,60}})"',
        ]
    return next(filter(None, (re.search(pattern, text) for pattern in patterns)), None)


def _specifiers(written: str, exact: bool) -> SpecifierSet:
    """Reads pip's, Poetry's and npm's ways to write a range."""
    written = written.strip(" ,")
    try:
        if exact or re.fullmatch(f"=?{NUMBER}", written):
            return SpecifierSet(f"=={Version(written.lstrip('='))}")
        if match := re.match(rf"([\^~])({NUMBER})", written):
            floor = Version(match[2])
            whole_major = match[1] == "^" and floor.major > 0
            return SpecifierSet(
                f">={floor},<{floor.major + 1}" if whole_major else f">={floor},<{floor.major}.{floor.minor + 1}"
            )
        return SpecifierSet(written)
    except (InvalidSpecifier, InvalidVersion):
        return SpecifierSet()
