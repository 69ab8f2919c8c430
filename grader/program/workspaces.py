"""What package.json and tsconfig.json say about the paths that a script's bare import may mean."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache, cached_property
from typing import Any, NamedTuple

from grader.program.manifests import read_manifest, table, texts
from grader.program.scalars import scalars_in
from grader.program.scope import shared_folders
from grader.sources.snapshot import Snapshot

SUFFIX = re.compile(r"(\.d)?\.[cm]?[jt]sx?$")
BUILD_FOLDER = re.compile(r"(dist|build|lib|out|bundle|esm?|cjs|types|src)(-\w+)?")
DEPENDENCIES = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")
COMPILER_SETTINGS = ("tsconfig.json", "jsconfig.json")
MAX_EXTENDED = 20  # files of compiler settings, for one folder


class Aliases(NamedTuple):
    base: str | None
    paths: dict[str, list[str]]  # the targets are from the repository's root


def package_of(imported: str) -> str:
    """Of a script's import, such as `@acme/core/tools`."""
    return "/".join(imported.split("/")[: 2 if imported[0] == "@" else 1])


def joined(folder: str, *parts: str) -> str:
    path = posixpath.normpath(posixpath.join(folder, *parts))
    return "" if path == "." else path


def sources_of(folder: str, built: str) -> list[str]:
    """The stems that a package's file, such as `dist/esm/cli.js`, may be built from. The likeliest comes first."""
    parts = SUFFIX.sub("", joined("", built)).split("/")
    depth = next((depth for depth, part in enumerate(parts[:-1]) if not BUILD_FOLDER.fullmatch(part)), len(parts) - 1)
    rests = ["/".join(parts[start:]) for start in range(1, depth + 1)]
    stems = [*(f"src/{rest}" for rest in rests), "/".join(parts), *rests, "/".join(["src", *parts])]
    return [joined(folder, stem) for stem in stems]


def _mapped(name: str, patterns: dict[str, Any]) -> list[str]:
    """The targets of the exact key, or else of the pattern with the longest start."""
    if name in patterns:
        return texts(patterns[name])
    for pattern in sorted(patterns, key=lambda pattern: -pattern.find("*")):
        start, star, end = pattern.partition("*")
        if star and name.startswith(start) and name[len(start) :].endswith(end):
            return [target.replace("*", name[len(start) :].removesuffix(end)) for target in texts(patterns[pattern])]
    return []


def _upwards(folder: str) -> Iterator[str]:
    yield folder
    while folder:
        yield (folder := folder.rpartition("/")[0])


class Workspaces:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._aliases = cache(self._read_aliases)

    @cached_property
    def _files(self) -> frozenset[str]:
        listed = (path for path in self._snapshot.paths if path.endswith((".json", "pnpm-workspace.yaml")))
        return frozenset(path for path in listed if "node_modules/" not in path)

    @cached_property
    def manifests(self) -> dict[str, dict[str, Any]]:
        """Each package.json, by its folder."""
        paths = sorted(path for path in self._files if posixpath.basename(path) == "package.json")
        return {posixpath.dirname(path): read_manifest(self._snapshot, path) for path in paths}

    @cached_property
    def _members(self) -> dict[str, list[str]]:
        """The folders of the packages that an installer links to, and doesn't download, by their names."""
        patterns = list(self._member_patterns())
        members = defaultdict(list)
        needs = [
            (folder, name, version)
            for folder, manifest in self.manifests.items()
            for kind in DEPENDENCIES
            for name, version in table(manifest, kind).items()
            if isinstance(version, str)
        ]
        linked = {name for _, name, version in needs if version.startswith("workspace:")}
        for folder, name, version in needs:
            if version.startswith(("file:", "link:")):
                members[name].append(joined(folder, version.partition(":")[2]))
        for folder, manifest in self.manifests.items():
            fitting = [wanted for pattern, wanted in patterns if _fits(folder, pattern)]
            if isinstance(own := manifest.get("name"), str) and (own in linked or (fitting and all(fitting))):
                members[own].append(folder)
        return members

    def _member_patterns(self) -> Iterator[tuple[str, bool]]:
        """Each with whether it takes folders in, as opposed to leaving them out."""
        listed = [(folder, texts(manifest.get("workspaces"))) for folder, manifest in self.manifests.items()]
        for path in self._files:
            if posixpath.basename(path) in ("pnpm-workspace.yaml", "lerna.json"):
                values = scalars_in(self._snapshot.skim(path).decode())
                listed.append((posixpath.dirname(path), [each.value for each in values if each.keys == ["packages"]]))
        for folder, patterns in listed:
            yield from ((joined(folder, pattern.removeprefix("!")), pattern[:1] != "!") for pattern in patterns)

    def aliased(self, name: str, folder: str) -> Iterator[str]:
        """The stems that the compiler's `paths` and `baseUrl`, or a package's own `imports`, give for an import."""
        aliases = self._aliases(folder)
        yield from (SUFFIX.sub("", target) for target in _mapped(name, aliases.paths))
        if aliases.base is not None:
            yield joined(aliases.base, SUFFIX.sub("", name))
        if name.startswith("#") and (own := self._package_around(folder)) is not None:
            for target in _mapped(name, table(self.manifests[own], "imports")):
                yield from sources_of(own, target)

    def exported(self, name: str, folder: str) -> Iterator[str]:
        """The stems that an import may mean in another package of the workspace, or by its own package's name."""
        package, own = package_of(name), self._package_around(folder)
        homes = list(self._members.get(package, ()))
        if own is not None and self.manifests[own].get("name") == package and "exports" in self.manifests[own]:
            homes.append(own)
        if homes:
            nearest = max(homes, key=lambda home: shared_folders(f"{home}/", f"{folder}/"))
            yield from self.files_of(nearest, name[len(package) :])

    def files_of(self, home: str, subpath: str = "") -> Iterator[str]:
        """The stems that a package's folder may mean, with what follows its name, such as `/tools`."""
        manifest = self.manifests.get(home, {})
        exports = manifest.get("exports")
        has_subpaths = any(key.startswith(".") for key in table(exports))
        targets = _mapped(f".{subpath}", table(exports) if has_subpaths else {".": exports})
        named = texts([manifest.get(key) for key in ("source", "module", "main", "types")])
        for target in (*targets, *([f".{subpath}"] if subpath else [*named, "src/index", "index"])):
            yield from sources_of(home, target)

    def _package_around(self, folder: str) -> str | None:
        return next(filter(self.manifests.__contains__, _upwards(folder)), None)

    def _read_aliases(self, folder: str) -> Aliases:
        path = next((path for name in COMPILER_SETTINGS if (path := joined(folder, name)) in self._files), None)
        if path is None:
            return self._aliases(folder.rpartition("/")[0]) if folder else Aliases(None, {})
        chain = [(home, table(settings, "compilerOptions")) for home, settings in self._extended(path)]
        base = next((joined(home, url) for home, options in chain for url in texts(options.get("baseUrl"))), None)
        home, paths = next(((home, table(options, "paths")) for home, options in chain if "paths" in options), ("", {}))
        root = home if base is None else base
        return Aliases(base, {key: [joined(root, target) for target in texts(paths[key])] for key in paths})

    def _extended(self, first: str) -> Iterator[tuple[str, dict[str, Any]]]:
        """A file's settings and those that it takes over, each with its folder. Earlier ones overrule later ones."""
        pending, seen = [first], {first}
        while pending and len(seen) <= MAX_EXTENDED:
            path = pending.pop()
            folder, settings = posixpath.dirname(path), read_manifest(self._snapshot, path)
            yield folder, settings
            # A file that only refers to others beside it, as Vite's does, has its aliases there.
            beside = [name for name in texts(settings.get("references")) if "/" not in name.removeprefix("./")]
            for name in (*(name for name in beside if name.endswith(".json")), *texts(settings.get("extends"))):
                if (other := self._settings_file(name, folder)) and other not in seen:
                    seen.add(other)
                    pending.append(other)

    def _settings_file(self, name: str, folder: str) -> str | None:
        package = package_of(name or ".")
        stems = [joined(folder, name), *(home + name[len(package) :] for home in self._members.get(package, ()))]
        paths = (stem + ending for stem in stems for ending in ("", ".json", "/tsconfig.json"))
        return next(filter(self._files.__contains__, paths), None)


def _fits(folder: str, pattern: str) -> bool:
    return fnmatchcase(folder, pattern) and ("**" in pattern or folder.count("/") == pattern.count("/"))
