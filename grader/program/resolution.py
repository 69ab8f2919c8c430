"""Finds the project's file or folder that an import names. A stem is a path less its suffix."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from functools import cache, cached_property
from itertools import chain

from grader.program.scope import shared_folders
from grader.program.workspaces import SUFFIX, Workspaces, joined
from grader.sources.selection import COMPONENT_SUFFIXES, TYPESCRIPT_SUFFIXES

SCRIPT_ENDINGS = ("", *TYPESCRIPT_SUFFIXES, ".vue", *(f"/index{suffix}" for suffix in TYPESCRIPT_SUFFIXES))
USUAL_ALIAS = re.compile(r"(?:@|[~#$]\w*|src|lib|app)/(.+)")


class Resolver:
    def __init__(
        self,
        paths: Collection[str],
        scripts: Collection[str],
        workspaces: Workspaces,
        is_library: Callable[[str], bool],
    ) -> None:
        self._paths = paths
        self._scripts = scripts
        self._workspaces = workspaces
        self._is_library = is_library
        self.resolve = cache(self._resolve)
        self.file_at = cache(self._file_at)
        self._stems_ending_in = cache(self._find_stems)

    @cached_property
    def _by_last_name(self) -> dict[str, list[str]]:
        """Every module and folder, without its suffix, by its last name."""
        importable = (path for path in self._paths if not (path.endswith(".ipynb") or path in self._scripts))
        stems = {path if path.endswith(COMPONENT_SUFFIXES) else path.rpartition(".")[0] for path in importable}
        parents = stems
        while parents := {stem.rpartition("/")[0] for stem in parents} - stems:
            stems |= parents
        index = defaultdict(list)
        for stem in sorted(stems):
            index[stem.rpartition("/")[2]].append(stem)
        return index

    def _file_at(self, stem: str, python: bool) -> str | None:
        for ending in (".py", "/__init__.py") if python else SCRIPT_ENDINGS:
            if (path := (stem + ending).lstrip("/")) in self._paths:
                return path
        return None

    def exists(self, stem: str) -> bool:
        return stem in self._by_last_name.get(stem.rpartition("/")[2], ())

    def _resolve(self, name: str, folder: str, python: bool) -> str | None:
        return self._resolve_python(name, folder) if python else self._resolve_script(name, folder)

    def _resolve_python(self, name: str, folder: str) -> str | None:
        relative = name.lstrip(".").replace(".", "/")
        if name.startswith("."):
            stem = posixpath.normpath(posixpath.join(folder, "../" * (len(name) - len(relative) - 1), relative))
            return "" if stem == "." else stem if self.exists(stem) else None
        for stem in self._ending_in(relative, folder):
            # A module inside a package is not importable by its bare name, except from a script beside it.
            root = stem[: -len(relative)]
            if f"{root}__init__.py" not in self._paths or f"{folder}/".startswith(root):
                return stem
        return None

    def _resolve_script(self, name: str, folder: str) -> str | None:
        bare = SUFFIX.sub("", name)
        if name.startswith("."):
            stem = joined(folder, bare)
            is_package = self.file_at(stem, python=False) is None and stem in self._workspaces.manifests
            return (is_package and self._first(self._workspaces.files_of(stem))) or stem
        if not name or self._is_library(name):
            return None
        if found := self._first(chain(self._workspaces.aliased(name, folder), self._workspaces.exported(name, folder))):
            return found
        # A bundler's settings are code, so the usual aliases are taken to hold without being declared.
        usual = USUAL_ALIAS.match(bare)
        return next(iter(self._ending_in(usual[1], folder)), None) if usual else None

    def _first(self, stems: Iterable[str]) -> str | None:
        return next((stem for stem in stems if self.file_at(stem, python=False)), None)

    def _find_stems(self, ending: str) -> list[str]:
        named = self._by_last_name.get(posixpath.basename(ending), ())
        return [stem for stem in named if f"/{stem}".endswith(f"/{ending}")]

    def _ending_in(self, relative: str, folder: str) -> list[str]:
        """The nearest to the importer first."""
        stems = self._stems_ending_in(relative)
        if len(stems) < 2:
            return stems
        here = f"{folder}/"

        def distance(stem: str) -> tuple[bool, bool, bool, int, int]:
            root, is_folder = stem[: -len(relative)], not (self.file_at(stem, True) or self.file_at(stem, False))
            return (
                not here.startswith(root),
                is_folder,
                f"{root}__init__.py" in self._paths,
                -shared_folders(root, here),
                len(stem),
            )

        return sorted(stems, key=distance)
