"""What the libraries of Go, Rust, Java and C# do. These languages are read through the index alone."""

from functools import cache, cached_property
from pathlib import Path
from typing import Literal, get_args

from grader.datafiles import Strict, load_yaml
from grader.frameworks.libraries import CallTable, Use

IndexedLanguage = Literal["go", "rust", "java", "csharp"]
INDEXED_LANGUAGES: tuple[IndexedLanguage, ...] = get_args(IndexedLanguage)


class Language(Strict):
    title: str
    example_file: str
    manifests: tuple[str, ...]  # the endings of the files that pin versions, locks first
    own_packages: str = ""  # a pattern for the names by which a manifest lets the project import itself
    calls: dict[Use, tuple[str, ...]]
    packages: dict[Use, tuple[str, ...]]
    sessions: tuple[str, ...]  # libraries for windows, pages and interactive terminals
    plain_methods: frozenset[str]  # of the language's own types, which are never linked by name

    @cached_property
    def table(self) -> CallTable:
        return CallTable(self.calls, self.packages)


@cache
def load_language(name: str) -> Language:
    return load_yaml(Path(__file__).with_name("language_data") / f"{name}.yaml", Language)
