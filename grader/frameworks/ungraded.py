"""The names by which an agent is recognised where it can't be graded."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import model_validator

from grader.datafiles import Strict, load_yaml

UNGRADED_FILE = Path(__file__).with_name("ungraded.yaml")


class Vendors(Strict):
    distinct: tuple[str, ...]  # these tell of a language model wherever they stand
    ambiguous: tuple[str, ...]  # these only where a model or its key is expected

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.distinct, *self.ambiguous)

    @property
    def pattern(self) -> str:
        """An ambiguous name must start a word."""
        starting = "|".join(re.escape(name).replace(r"\.", "(?![a-z])") for name in self.ambiguous)
        return f"(?:{self.distinct_pattern}|(?<![a-z])(?:{starting}))"

    @property
    def distinct_pattern(self) -> str:
        return "|".join(map(re.escape, self.distinct))


class Words(Strict):
    """How any library's agents are built and started. Each is compared in lower case, without `_`."""

    agent: tuple[str, ...]  # in the name of a class, function or package
    model: frozenset[str]  # arguments
    tools: frozenset[str]
    prompt: frozenset[str]  # arguments that only a language model's agent takes
    starts: frozenset[str]  # methods
    task: tuple[str, ...]  # how the name of what they are given ends
    model_names: re.Pattern[str]


class ReadyMadeAgent(Strict):
    """A program that works on a task by itself."""

    packages: tuple[str, ...] = ()  # as a package runner or a container engine is given them
    starts: tuple[str, ...]  # arguments that start a task
    distinctive: bool = False  # no other program has its name, so it counts with any argument that isn't idle


class Ungraded(Strict):
    vendors: Vendors
    words: Words
    agent_packages: dict[str, tuple[str, ...]]
    programs: dict[str, ReadyMadeAgent]
    idle_arguments: frozenset[str]
    actions: tuple[str, ...]
    model_keys: re.Pattern[str]
    task_inputs: frozenset[str]
    command_keys: frozenset[str]
    model_code: tuple[str, ...]

    @model_validator(mode="before")
    @classmethod
    def _with_vendors(cls, data: dict[str, Any]) -> dict[str, Any]:
        vendor = Vendors.model_validate(data["vendors"]).pattern
        words = data["words"] | {"model_names": data["words"]["model_names"].replace("VENDOR", vendor)}
        return data | {"words": words, "model_keys": data["model_keys"].replace("VENDOR", vendor)}


@cache
def load_ungraded() -> Ungraded:
    return load_yaml(UNGRADED_FILE, Ungraded)
