"""A rubric: attributes, their levels and wording, and the rules' thresholds."""

import hashlib
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from grader.datafiles import Strict, load_yaml, reading, shipped_folder
from grader.errors import UsageError
from grader.facts import FactKind

DEFAULT_RUBRIC = "cihon"

RuleName = Literal[
    "actions",
    "environment",
    "orchestration",
    "human_in_the_loop",
    "observability",
    "table5_actions",
    "table5_environment",
    "table5_orchestration",
    "table5_human_in_the_loop",
    "table5_observability",
]


# What an overall level may ask of a system's facts, beside its grades.
TRAITS = {
    "flow": ("single", "sequence", "choice", "loop"),
    "one_way_doors": ("none", "approved", "unknown", "unapproved"),
}

Name = Annotated[str, Field(pattern=r"^\w+$")]
OneOrMore = Annotated[
    tuple[str, ...], BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])
]


class Worded(Strict):
    """Levels may be named by numbers, which YAML doesn't read as text."""

    model_config = ConfigDict(coerce_numbers_to_str=True)


class Level(Worded):
    id: Name
    label: Name  # what a model answers: it mixes up lower, middle and higher
    words: str  # for a table's cell
    description: str
    to_lower: str = ""  # advice for the report
    finding: str = ""  # for the report too, after "12 of 40 code bases"


class Attribute(Strict):
    title: str
    question: str
    guidance: str = ""
    levels: tuple[Level, ...] = Field(min_length=2)  # least autonomous first
    rule: RuleName | None = None  # with none, only a model grades it
    combine: Literal["highest", "lowest", "shared"] = "highest"  # from systems to the repository
    facts: tuple[FactKind, ...] = ()  # the kinds of fact whose lines are its evidence
    search: tuple[str, ...] = ()  # words for the broad text search

    @model_validator(mode="after")
    def _check_levels(self) -> Self:
        if any(len({getattr(level, key) for level in self.levels}) < len(self.levels) for key in ("id", "label")):
            raise ValueError("each level needs an id and a label of its own")
        if self.rule and len(self.levels) != 3:
            raise ValueError("an attribute with a rule needs three levels")
        return self

    @cached_property
    def level_ids(self) -> tuple[str, ...]:
        return tuple(level.id for level in self.levels)

    def rank(self, level: str) -> int:
        return self.level_ids.index(level)

    def level(self, level: str) -> Level:
        return self.levels[self.rank(level)]

    def combined(self, levels: Iterable[str]) -> str:
        """The level of several systems together."""
        ranks = set(map(self.rank, levels))
        if self.combine == "shared" and len(ranks) > 1:
            return self.levels[len(self.levels) // 2].id
        return self.levels[min(ranks) if self.combine == "lowest" else max(ranks)].id


class Thresholds(Strict):
    """A limit on steps is a cap only below these; above, it is a backstop."""

    application_cap: int = Field(default=1000, gt=0)
    default_cap: int = Field(default=100, gt=0)


class Case(Worded):
    when: dict[str, OneOrMore] = Field(default_factory=dict)  # every attribute or trait must have one of its values
    level: str
    because: str


class Scale(Worded):
    """An overall level, derived from one system's grades and facts by the first case that fits."""

    title: str
    source: str = ""
    levels: dict[str, str] = Field(min_length=2)  # id and words, least autonomous first
    cases: tuple[Case, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _check_cases(self) -> Self:
        if unknown := [case.level for case in self.cases if case.level not in self.levels]:
            raise ValueError(f'"{unknown[0]}" is not one of the levels {", ".join(self.levels)}')
        if self.cases[-1].when:
            raise ValueError('the last case must have no "when", so that every system gets a level')
        return self

    @cached_property
    def inputs(self) -> frozenset[str]:
        return frozenset(name for case in self.cases for name in case.when)


class Rubric(Strict):
    name: str
    title: str
    scope: str  # what is graded, and what is no agent
    thresholds: Thresholds = Field(default_factory=Thresholds)
    attributes: dict[Name, Attribute] = Field(min_length=1)
    overall: dict[Name, Scale] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        if taken := sorted(self.attributes.keys() & {"agent", *TRAITS, *self.overall}):
            raise ValueError(f'the name "{taken[0]}" is taken, so give the attribute another')
        known = {name: tuple(level.id for level in each.levels) for name, each in self.attributes.items()} | TRAITS
        for scale_name, scale in self.overall.items():
            for name, values in (condition for case in scale.cases for condition in case.when.items()):
                if name not in known:
                    raise ValueError(f'overall.{scale_name} asks about "{name}", not one of {", ".join(known)}')
                if not set(values) <= set(known[name]):
                    raise ValueError(f"overall.{scale_name}: {name} can only be {', '.join(known[name])}")
        return self

    @model_validator(mode="after")
    def _check_rules(self) -> Self:
        rules = [each.rule for each in self.attributes.values() if each.rule]
        if self.reads_flags and not all(rule.startswith("table5_") for rule in rules):
            raise ValueError("the table5 rules grade a repository as one system, so they can't be mixed with others")
        return self

    @property
    def reads_flags(self) -> bool:
        return any(each.rule and each.rule.startswith("table5_") for each in self.attributes.values())

    @cached_property
    def level_words(self) -> dict[str, dict[str, str]]:
        """Of each attribute and overall scale, the levels' ids and words, least autonomous first."""
        graded = {name: {level.id: level.words for level in each.levels} for name, each in self.attributes.items()}
        return graded | {name: scale.levels for name, scale in self.overall.items()}

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:16]

    def __hash__(self) -> int:
        return hash(self.digest)


class RubricFile(Strict):
    """A file as written. Its other keys are validated once they are merged with the rubric that it extends."""

    model_config = ConfigDict(extra="allow")

    extends: str | None = None


def load_rubric(name_or_path: str = DEFAULT_RUBRIC) -> Rubric:
    path = _locate(name_or_path, Path())
    data = _read_with_base(path, ())
    with reading(path):
        return Rubric.model_validate(data)


def stored_name(name_or_path: str | None) -> str | None:
    """The name that a rubric's results are stored under. A bare name need not be a shipped rubric's."""
    return load_rubric(name_or_path).name if name_or_path and Path(name_or_path).is_file() else name_or_path


def _locate(name_or_path: str, folder: Path) -> Path:
    shipped = {path.stem: path for path in shipped_folder("rubrics").glob("*.yaml")}
    path = shipped.get(name_or_path, folder / name_or_path)
    if not path.is_file():
        raise UsageError(f'no rubric "{name_or_path}"', f"give a YAML file, or one of {', '.join(sorted(shipped))}")
    return path


def _read_with_base(path: Path, extending: tuple[Path, ...]) -> dict[str, Any]:
    if path.resolve() in extending:
        raise UsageError(f"{path} extends itself", 'remove one of the "extends" lines')
    file = load_yaml(path, RubricFile)
    data = file.model_extra or {}
    if file.extends is None:
        return data
    inherited = _read_with_base(_locate(file.extends, path.parent), (*extending, path.resolve()))
    inherited.pop("name", None)  # results are stored under the name, so each rubric gives its own
    return _merged(inherited, data)


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Mappings merge key by key, anything else replaces, and null removes."""
    merged = dict(base)
    for key, change in changes.items():
        if change is None:
            merged.pop(key, None)
        elif isinstance(change, dict) and isinstance(base.get(key), dict):
            merged[key] = _merged(base[key], change)
        else:
            merged[key] = change
    return merged
