"""Limits by path, and waivers."""

import datetime
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from pydantic import Field, StringConstraints, field_validator

from grader.check.scales import level_words
from grader.common.globs import matches
from grader.datafiles import read_yaml, reading
from grader.differences import TENFOLD, CapRule
from grader.errors import UsageError
from grader.record import Record
from grader.report.alerts import POLICY, TOPICS, Alert
from grader.scoring.rubric import Rubric, Worded

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Limit(Worded):
    path: Text = "*"
    max: dict[str, str] = Field(min_length=1)


class Waiver(Worded):
    path: Text
    topic: str = Field(alias="attribute")
    tool: Text | None = None  # narrows it to one tool, setting or function
    reason: Text
    expires: datetime.date  # the last day on which it holds

    @field_validator("expires", mode="before")
    @classmethod
    def _read_date(cls, typed: object) -> datetime.date:
        try:
            return datetime.date.fromisoformat(str(typed))
        except ValueError:
            raise ValueError(f'write "{typed}" as year-month-day, such as 2030-06-30') from None

    def covers(self, alert: Alert) -> bool:
        same_tool = self.tool is None or alert.subject.endswith(f"/{self.tool}")
        return alert.topic == self.topic and same_tool and matches(alert.path, [self.path])


class Caps(Worded):
    factor: float = Field(default=TENFOLD.factor, ge=1)
    max_steps: int | None = Field(default=None, gt=0)

    @property
    def rule(self) -> CapRule:
        return CapRule(self.factor, self.max_steps)


class Policy(Worded):
    caps: Caps = Field(default_factory=Caps)
    limits: tuple[Limit, ...] = ()
    waivers: tuple[Waiver, ...] = ()

    def limits_for(self, path: str) -> dict[str, str]:
        """A later entry overrides an earlier one."""
        return {
            name: level for limit in self.limits if matches(path, [limit.path]) for name, level in limit.max.items()
        }

    def unused_paths(self, record: Record) -> list[str]:
        """A limit that matches no system may be a typing mistake."""
        paths = [system.entry.path for system in record.systems]
        return [limit.path for limit in self.limits if paths and not any(matches(path, [limit.path]) for path in paths)]

    def waive(self, alert: Alert, today: datetime.date) -> Alert:
        waiver = max(filter(lambda each: each.covers(alert), self.waivers), key=lambda each: each.expires, default=None)
        if waiver is None:
            return alert
        if waiver.expires < today:
            return alert.model_copy(update={"message": f"{alert.message} Its waiver expired on {waiver.expires}."})
        return alert.model_copy(update={"waived": f"{waiver.reason} (until {waiver.expires})"})


def load_policy(path: Path, rubric: Rubric) -> Policy:
    with reading(path):
        return read_policy(path.read_bytes(), path, rubric)


def read_policy(content: bytes, path: Path, rubric: Rubric) -> Policy:
    policy = read_yaml(content, path, Policy)
    topics = [topic for topic in dict.fromkeys([*rubric.level_words, *TOPICS]) if topic != POLICY]
    for waiver in policy.waivers:
        if waiver.topic not in topics:
            raise UsageError(f'{path}: a waiver names "{waiver.topic}"', f"use one of {', '.join(topics)}")
    limits = (Limit(path=limit.path, max=_checked(limit.max.items(), rubric, str(path))) for limit in policy.limits)
    return policy.model_copy(update={"limits": tuple(limits)})


def parse_limits(options: Iterable[str], rubric: Rubric) -> dict[str, str]:
    """From `--max ATTRIBUTE=LEVEL` options, each of which may hold several with commas between."""
    pairs = [text.partition("=") for option in options for text in option.split(",")]
    if bad := [name for name, equals, _ in pairs if not equals]:
        raise UsageError(f'--max "{bad[0]}" has no level', "write it as ATTRIBUTE=LEVEL, such as environment=middle")
    return _checked(((name, level) for name, _, level in pairs), rubric, "--max")


def _checked(limits: Iterable[tuple[str, str]], rubric: Rubric, where: str) -> dict[str, str]:
    """Takes a level's words for its id, since those are what a table shows. Of two limits, the tighter holds."""
    checked: dict[str, str] = {}
    for typed_name, typed_level in limits:
        name = typed_name.strip().replace("-", "_")
        if not (levels := level_words(rubric).get(name)):
            raise UsageError(f'{where}: no attribute "{typed_name}"', f"use one of {', '.join(level_words(rubric))}")
        ids = {spelling.casefold(): level for level, words in levels.items() for spelling in (words, level)}
        if not (level := ids.get(typed_level.strip().casefold())):
            choices = ", ".join(f"{level} ({words})" for level, words in levels.items())
            raise UsageError(f'{where}: {name} has no level "{typed_level}"', f"use one of {choices}")
        checked[name] = min(level, checked.get(name, level), key=list(levels).index)
    return checked
