"""What a framework does when an application sets nothing: its defaults, and the grades of its example."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from packaging.version import Version

from grader.facts import Scalar
from grader.frameworks.catalog import Framework
from grader.frameworks.languages import load_language
from grader.frameworks.schema import ByVersion, Symbol
from grader.pipeline.session import open_pipeline
from grader.pipeline.settings import Scope, Settings
from grader.record import Record
from grader.scoring.rubric import Rubric
from grader.sources import parse_target

EXAMPLE_FILES = {"python": "app.py", "typescript": "app.ts", "shell": "app.sh", "json": "flow.json", "yaml": "flow.yml"}
FROM_THE_START = "0"


class Default(NamedTuple):
    symbol: str
    setting: str
    since: Mapping[str, Scalar]

    @property
    def words(self) -> str:
        return "; ".join(
            json.dumps(value) + ("" if version == FROM_THE_START else f" from {version}")
            for version, value in self.since.items()
        )


@dataclass(frozen=True)
class Overview:
    framework: Framework
    record: Record | None  # of its example, if it has one

    @property
    def releases(self) -> list[str]:
        return sorted(self.framework.body.releases, key=Version)

    @property
    def label(self) -> str:
        return " ".join([self.framework.name, *self.releases[-1:]])

    @property
    def defaults(self) -> list[Default]:
        return list(_defaults(self.framework.body.symbols))

    def as_data(self) -> dict[str, object]:
        header, body = self.framework.header, self.framework.body
        return {
            **header.model_dump(include={"name", "title", "language", "imports", "library"}),
            **body.model_dump(mode="json", include={"distributions", "releases", "example"}),
            "grades": {name: grade.level for name, grade in self.record.grades.items()} if self.record else None,
            "defaults": [default._asdict() for default in self.defaults],
        }


def overviews(frameworks: Sequence[Framework], rubric: Rubric, framework_files: tuple[Path, ...]) -> list[Overview]:
    """Grades the examples as `grader run` would, in a store that is thrown away."""
    with_example = [framework for framework in frameworks if framework.body.example]
    settings = Settings(rubric, scope=Scope(framework_files=framework_files))
    with TemporaryDirectory() as scratch, open_pipeline(settings, Path(scratch, "store")) as opened:
        folders = [_written(framework, Path(scratch, str(number))) for number, framework in enumerate(with_example)]
        graded = opened.pipeline.grade([parse_target(str(folder)) for folder in folders])
        records = {framework.name: each.record for framework, each in zip(with_example, graded, strict=True)}
    ordered = sorted(frameworks, key=lambda framework: (framework.header.language, framework.name))
    return [Overview(framework, records.get(framework.name)) for framework in ordered]


def _written(framework: Framework, folder: Path) -> Path:
    folder.mkdir()
    language = framework.header.language
    (folder / (EXAMPLE_FILES.get(language) or load_language(language).example_file)).write_text(
        framework.body.example, encoding="utf-8"
    )
    return folder


def _defaults(symbols: Mapping[str, Symbol], owner: str = "") -> Iterator[Default]:
    """An inherited default is listed once, with the symbol that states it."""
    for name, symbol in symbols.items():
        for setting, value in symbol.defaults.items():
            yield Default(
                owner + name, setting, value.since if isinstance(value, ByVersion) else {FROM_THE_START: value}
            )
        yield from _defaults(symbol.methods, f"{owner}{name}.")
