"""What the user chooses about a run."""

import datetime
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from grader.scoring.rubric import Rubric
from grader.sources.limits import MB, Limits

if TYPE_CHECKING:
    from grader.judge import JudgeSettings


@dataclass(frozen=True)
class Scope:
    """What, beside the code, decides the facts."""

    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    framework_files: tuple[Path, ...] = ()
    entries: tuple[str, ...] = ()  # each is PATH or PATH:FUNCTION; the first is the main system


@dataclass(frozen=True)
class CachePlace:
    folder: Path
    analysis: str  # names the analyser and the scope


@dataclass(frozen=True)
class TargetLimits:
    seconds: float = Limits.seconds
    memory_bytes: int = 2048 * MB
    download_bytes: int = Limits.download_bytes


@dataclass(frozen=True)
class ClusterSettings:
    address: str
    ca_file: Path | None = None
    certificate: Path | None = None
    key: Path | None = None


@dataclass(frozen=True)
class Settings:
    rubric: Rubric
    judge: "JudgeSettings | None" = None
    scope: Scope = field(default_factory=Scope)
    limits: TargetLimits = field(default_factory=TargetLimits)
    as_of: datetime.date | None = None
    keep_evidence: bool = False  # choose what a model would be shown, even with no model
    jobs: int | None = None
    per_host: int = 8
    retries: int = 2
    cluster: ClusterSettings | None = None
    scratch: Path | None = None  # where downloads go; by default the temporary folder
