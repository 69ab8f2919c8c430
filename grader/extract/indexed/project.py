"""One language's files in a project, as a call graph."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import PurePosixPath

from grader.extract.inferred.requests import built_requests
from grader.extract.inferred.sites import Sites
from grader.extract.project.settings_files import settings_files, settings_holding
from grader.extract.project.survey import Survey
from grader.frameworks.catalog import Framework
from grader.frameworks.languages import load_language
from grader.frameworks.libraries import load_libraries
from grader.frameworks.wording import any_of, load_wording
from grader.index.files import File, Use, indexed
from grader.index.graph import Graph
from grader.index.languages import GRAMMARS
from grader.sources.searching import encoded, holds_any

OWN_ROOTS = ("crate", "self", "super")
MAX_BYTES_READ_WHOLE = 1_000_000  # of a larger project, only the files that speak of an agent's parts are indexed


class Project:
    def __init__(self, survey: Survey, language: str, paths: Sequence[str]) -> None:
        self.survey, self.snapshot, self.paths = survey, survey.snapshot, paths
        self.language_name, self.language = language, load_language(language)
        self._stems = {PurePosixPath(path).stem for path in paths}
        self.graph = Graph(self._files(), lambda *_: None, self._is_outside, self.language.plain_methods)
        self.sites = Sites(self.graph, self.language.table, self._requests())

    def _files(self) -> Iterator[File]:
        sources = {path: self.snapshot.source(path) for path in self.paths}
        is_small = sum(map(len, sources.values())) <= MAX_BYTES_READ_WHOLE
        subjects = [subject.encode() for subject in (*load_wording().subjects, "command", "chat")]
        for path, source in sources.items():
            if is_small or any(map(source.lower().__contains__, subjects)):
                yield indexed(self.snapshot, path, source, GRAMMARS[PurePosixPath(path).suffix])

    @property
    def own_files(self) -> list[str]:
        return [*self.paths, *self._manifests]

    @cached_property
    def _manifests(self) -> list[str]:
        return [path for path in self.snapshot.paths if path.endswith(self.language.manifests)]

    def _is_outside(self, imported: str, _: str) -> bool:
        if self.language.own_packages:
            return not f"{imported.replace('::', '/')}/".startswith(self._own_prefixes)
        return self._stems.isdisjoint(imported.split(".")[-2:])  # Java keeps a class in a file of its name

    @cached_property
    def _own_prefixes(self) -> tuple[str, ...]:
        manifests = map(self.snapshot.text, self._manifests)
        names = [name for text in manifests for name in re.findall(self.language.own_packages, text)]
        return tuple(f"{name}/" for name in (*OWN_ROOTS, *names, *(name.replace("-", "_") for name in names)))

    def _requests(self) -> Iterator[Use]:
        urls = load_libraries().data.model_urls
        addresses, lowered = any_of(urls), tuple(url.lower().encode() for url in urls)
        for file in self.graph.files.values():
            yield from (use for use in file.words(addresses, near=lowered) if not use.function.is_class)
            yield from built_requests(file)

    @cached_property
    def frameworks(self) -> dict[Framework, list[File]]:
        """Those that it imports, each with the files that do."""
        found = {}
        for framework in self.survey.catalog.frameworks.values():
            if framework.header.language == self.language_name:
                imports, spelled = any_of(framework.header.imports, r"\b{}"), encoded(framework.header.imports)
                holding = (each for each in self.graph.files.values() if holds_any(each.source, spelled))
                if files := [file for file in holding if imports.search(file.source)]:
                    is_global = any(b"global using" in file.source for file in files)  # C#'s holds for every file
                    found[framework] = list(self.graph.files.values()) if is_global else files
        return found

    def texts(self, words: tuple[bytes, ...]) -> dict[str, bytes]:
        """Of the settings files and the code in which a default may be written, those that hold any of the words."""
        code = {path: file.source for path, file in self.graph.files.items() if holds_any(file.source, words)}
        return settings_holding(self.snapshot, self._settings_files, words) | code

    @cached_property
    def _settings_files(self) -> list[str]:
        return settings_files(self.survey, ["shipped"])
